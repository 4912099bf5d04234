//! The sizes and encodings that benches use, as Verilog macros.

use heck::ToShoutySnakeCase;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::Field;
use kvmsr_isa::address::{CODE_BASE, SCRATCHPAD_START};
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::{INSTRUCTIONS, Kind};
use kvmsr_isa::merge::{Drain, MergeOp};
use kvmsr_isa::message::{Class, EventWord, HOST_LANE, Header, Net};

pub const FILE: &str = "definitions.svh";
/// The slots of the merge unit that is proved.
pub const MERGE_ROWS: u64 = 4;

/// `register_words` is the size of the default lane's register file.
pub fn text(config: &MachineConfig, register_words: u64) -> String {
    let plain = numbers(config, register_words).chain(words()).chain(fields()).chain(sets_of_kinds());
    let plain = plain.map(|(name, value)| (name.to_shouty_snake_case(), value));
    plain.chain(decoders()).map(|(name, value)| format!("`define {name} {value}\n")).collect()
}

fn numbers(config: &MachineConfig, register_words: u64) -> impl Iterator<Item = (String, String)> {
    let named = [
        ("host_lane", HOST_LANE),
        ("kind_bits", Kind::BITS.into()),
        ("net_event", Net::Event as u64),
        ("class_service", Class::Service as u64),
        ("merge_rows", MERGE_ROWS),
        ("merge_op_add", MergeOp::Add as u64),
        ("register_words", register_words),
    ];
    let mut numbers = Vec::from(named.map(|(name, value)| (name.to_string(), value)));
    numbers.extend(config.entries().into_iter().map(|(key, value)| (key.name.into(), value)));
    let defaults = MachineConfig::default().entries();
    numbers.extend(defaults.into_iter().map(|(key, value)| (format!("default_{}", key.name), value)));
    numbers.extend(Kind::ALL.iter().map(|&kind| (format!("kind_{kind:?}"), kind as u64)));
    numbers.extend(Drain::ALL.iter().map(|&drain| (format!("drain_{drain:?}"), drain as u64)));
    numbers.extend(Cause::ALL.iter().map(|&cause| (format!("cause_{cause:?}"), cause as u64)));
    numbers.extend(Csr::ALL.iter().map(|&csr| (format!("csr_{csr:?}"), csr as u64)));
    numbers.into_iter().map(|(name, value)| (name, value.to_string()))
}

fn words() -> impl Iterator<Item = (String, String)> {
    let pair = EventWord {
        class: Class::Reduce,
        thread: MergeOp::Add as u64,
        count: 2,
        live: true,
        ..EventWord::unpack(0)
    };
    let words = [
        ("pair_header", Header { valid: true, last: true, net: Net::Event, ..Header::default() }.pack()),
        ("pair_event", pair.pack()),
        ("pair_in_transit", EventWord { generation: 1, ..pair }.pack()),
        ("code_base", CODE_BASE),
        ("scratchpad_start", SCRATCHPAD_START),
    ];
    words.into_iter().map(|(name, word)| (name.into(), format!("64'h{word:x}")))
}

fn fields() -> impl Iterator<Item = (String, String)> {
    [("header", Header::FIELDS), ("event", EventWord::FIELDS)].into_iter().flat_map(|(layout, fields)| {
        Field::placed(fields).map(move |(field, low)| {
            (format!("{layout}_{}", field.name), format!("{}:{low}", low + field.bits - 1))
        })
    })
}

/// Each is a mask, with a bit for each kind.
fn sets_of_kinds() -> impl Iterator<Item = (String, String)> {
    let set = |name: &str, holds: &dyn Fn(Kind) -> bool| {
        let mask: u64 = Kind::ALL.iter().filter(|&&kind| holds(kind)).map(|&kind| 1 << kind as u64).sum();
        (format!("kinds_{name}"), format!("64'h{mask:x}"))
    };
    let mut sets = vec![
        set("writing", &Kind::writes),
        set("rounding", &Kind::rounds),
        set("for_a_unit", &Kind::needs_unit),
        set("slow", &|kind| kind.latency().is_none()),
    ];
    sets.extend([1, 2, 3].map(|rs| set(&format!("reading_rs{rs}"), &|kind| kind.sources() >= rs)));
    sets.extend([3, 4, 6].map(|due| set(&format!("latency_{due}"), &|kind| kind.latency() == Some(due))));
    sets.into_iter()
}

/// `DECODE` declares an instruction's `kind`, and a wire such as `is_ADD` for each row of the ISA's table.
fn decoders() -> [(String, String); 3] {
    let (mut wires, mut kinds) = (String::new(), String::new());
    for row in INSTRUCTIONS {
        let wire = format!("is_{}", row.name.to_shouty_snake_case());
        wires += &format!("wire {wire} = (word & 32'h{:x}) == 32'h{:x}; ", row.mask, row.bits);
        kinds += &format!("{wire} ? {} : ", row.kind as u8);
    }
    let is = |csr: &Csr| format!("(number) == {}", csr.number());
    let places = Csr::ALL.iter().map(|csr| format!("{} ? {} : ", is(csr), *csr as u8));
    [
        ("DECODE(word)".into(), format!("{wires}wire [`KIND_BITS-1:0] kind = {kinds}`KIND_ILLEGAL;")),
        ("IS_CSR(number)".into(), format!("({})", Vec::from_iter(Csr::ALL.iter().map(is)).join(" || "))),
        ("PLACE_OF_CSR(number)".into(), format!("({}0)", String::from_iter(places))),
    ]
}
