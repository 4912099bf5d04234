//! The keys that DRAMsim3 reads, and the values of each that it can run with.

use anyhow::{Context, Result, ensure};

pub enum Rule {
    Whole(u64, u64),
    PowerOfTwo(u64, u64),
    Real(f64, f64),
    Switch,
    OneOf(&'static [&'static str]),
    /// The six fields of an address, from the highest.
    Mapping,
}

pub struct Key {
    pub section: &'static str,
    pub name: &'static str,
    rule: &'static Rule,
}

pub const FIELDS: [&str; 6] = ["ch", "ra", "bg", "ba", "ro", "co"];

const PROTOCOLS: &[&str] =
    &["DDR3", "DDR4", "GDDR5", "GDDR5X", "GDDR6", "LPDDR", "LPDDR3", "LPDDR4", "HBM", "HBM2"];
/// Under `BANK_LEVEL_STAGGERED`, DRAMsim3 holds some reads up for many refreshes, and an idle channel never settles.
const REFRESH_POLICIES: &[&str] = &["RANK_LEVEL_STAGGERED", "RANK_LEVEL_SIMULTANEOUS"];

/// Each row has a section, and the names of keys that share a rule.
const KEYS: &[(&str, &str, Rule)] = &[
    ("dram_structure", "protocol", Rule::OneOf(PROTOCOLS)),
    ("dram_structure", "bankgroups banks_per_group", Rule::PowerOfTwo(1, 16)),
    ("dram_structure", "rows", Rule::PowerOfTwo(1 << 10, 1 << 20)),
    ("dram_structure", "columns", Rule::PowerOfTwo(16, 1 << 13)),
    ("dram_structure", "device_width", Rule::PowerOfTwo(4, 256)),
    ("dram_structure", "BL", Rule::PowerOfTwo(2, 32)),
    ("dram_structure", "bankgroup_enable hbm_dual_cmd", Rule::Switch),
    ("timing", "tCK", Rule::Real(0.05, 100.0)),
    ("timing", "CL tRP tRAS tRCD tRCDRD tRCDWR tRFC", Rule::Whole(1, 10_000)),
    ("timing", "AL CWL tCCD_L tCCD_S tRTRS tRTP tWTR_L tWTR_S tWR tRRD_L tRRD_S", Rule::Whole(0, 10_000)),
    ("timing", "tFAW t32AW tRPRE tWPRE tPPD", Rule::Whole(0, 10_000)),
    ("timing", "tREFI", Rule::Whole(16, 1_000_000)),
    ("power", "VDD", Rule::Real(0.0, 10.0)),
    ("power", "IDD0 IDD2N IDD3N IDD4W IDD4R IDD5AB", Rule::Real(0.0, 100_000.0)),
    ("system", "channel_size", Rule::Whole(1, 1 << 20)),
    ("system", "channels", Rule::PowerOfTwo(1, 64)),
    ("system", "bus_width", Rule::PowerOfTwo(8, 1024)),
    ("system", "address_mapping", Rule::Mapping),
    ("system", "queue_structure", Rule::OneOf(&["PER_BANK", "PER_RANK"])),
    ("system", "row_buf_policy", Rule::OneOf(&["OPEN_PAGE", "CLOSE_PAGE"])),
    ("system", "refresh_policy", Rule::OneOf(REFRESH_POLICIES)),
    ("system", "cmd_queue_size trans_queue_size", Rule::Whole(1, 1024)),
    ("system", "unified_queue enable_self_refresh", Rule::Switch),
];

/// What DRAMsim3 takes where a file is silent, for the keys that a device's shape follows from.
pub const DEFAULTS: &[(&str, u64)] = &[
    ("bus_width", 64),
    ("BL", 8),
    ("channels", 1),
    ("columns", 1 << 10),
    ("tRCDRD", 24),
    ("tRCD", 10),
    ("CL", 12),
    ("device_width", 8),
    ("rows", 1 << 16),
    ("bankgroups", 2),
    ("banks_per_group", 2),
    ("channel_size", 1024),
    ("tREFI", 7800),
    ("tRFC", 74),
    ("tRAS", 24),
    ("tRP", 10),
];

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        KEYS.iter()
            .flat_map(|(section, names, rule)| names.split(' ').map(move |name| Self { section, name, rule }))
    }

    /// The value as DRAMsim3 must be given it: it takes 010 for octal, and a word in the wrong case for another.
    pub fn spell(&self, value: &str) -> Result<String> {
        let must_be = |what: String| format!("{} = {value}: it must be {what}", self.name);
        let whole = |least, most| value.parse::<u64>().ok().filter(|number| (least..=most).contains(number));
        let lower = value.to_ascii_lowercase();
        match *self.rule {
            Rule::Whole(least, most) => whole(least, most)
                .map(|number| number.to_string())
                .with_context(|| must_be(format!("a whole number from {least} to {most}"))),
            Rule::PowerOfTwo(least, most) => whole(least, most)
                .filter(|number| number.is_power_of_two())
                .map(|number| number.to_string())
                .with_context(|| must_be(format!("a power of two from {least} to {most}"))),
            Rule::Real(least, most) => (value.parse::<f64>().ok())
                .filter(|number| (least..=most).contains(number))
                .map(|number| number.to_string())
                .with_context(|| must_be(format!("a number from {least} to {most}"))),
            Rule::Switch => match lower.as_str() {
                "true" | "yes" | "on" | "1" => Some("true".into()),
                "false" | "no" | "off" | "0" => Some("false".into()),
                _ => None,
            }
            .with_context(|| must_be("true or false".into())),
            Rule::OneOf(words) => (words.iter().find(|word| word.eq_ignore_ascii_case(value)))
                .map(|&word| word.into())
                .with_context(|| must_be(format!("one of {}", words.join(", ")))),
            Rule::Mapping => {
                let has = |field: &&str| lower.as_bytes().chunks(2).any(|pair| pair == field.as_bytes());
                ensure!(
                    lower.len() == 2 * FIELDS.len() && FIELDS.iter().all(has),
                    must_be(format!("{}, each once and in any order", FIELDS.join(", ")))
                );
                Ok(lower)
            }
        }
    }
}
