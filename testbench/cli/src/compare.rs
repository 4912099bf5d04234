//! `kvmsr compare`.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{HumanCount, HumanFloatCount};
use kvmsr_report::{FORMAT, aligned};
use serde_json::{Map, Value};

/// These are too long to set side by side.
const LEFT_OUT: [&str; 8] = [
    "format",
    "args",
    "per_lane",
    "profile.bottleneck",
    "profile.remedy",
    "profile.thread_sizes",
    "profile.handlers",
    "profile.lines",
];
const HASH_LETTERS: usize = 12;

#[derive(clap::Args)]
pub struct Flags {
    /// Files from `--report`. The ratios are to the first
    #[arg(value_name = "REPORT.json", required = true)]
    reports: Vec<PathBuf>,
}

impl Flags {
    /// Of the configuration and the hashes it shows only what differs.
    pub fn print(&self) -> Result<()> {
        let reports: Vec<_> = self.reports.iter().map(|path| read(path)).collect::<Result<_>>()?;
        let names = self.reports.iter().map(|path| path.display().to_string());
        let ratios = (1..reports.len()).map(|place| format!("{} / A", letters(place)));
        let (mut rows, mut seen) =
            (vec![Vec::from_iter([String::new()].into_iter().chain(names).chain(ratios))], HashSet::new());
        for key in reports.iter().flat_map(Map::keys).filter(|&key| seen.insert(key)) {
            let values = Vec::from_iter(reports.iter().map(|report| report.get(key)));
            if values.iter().any(|value| *value != values[0])
                || !(key.starts_with("config.") || key.ends_with("sha256"))
            {
                let cells = values.iter().map(|&value| shown(key, value));
                let ratios = values[1..].iter().map(|&value| ratio(value, values[0]).unwrap_or_default());
                rows.push([key.escape_debug().to_string()].into_iter().chain(cells).chain(ratios).collect());
            }
        }
        let mut out = std::io::stdout().lock();
        Ok(aligned(&rows).iter().try_for_each(|line| writeln!(out, "{line}"))?)
    }
}

/// A report's letters, as a spreadsheet names its columns.
fn letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    if place < 26 { last.into() } else { format!("{}{last}", letters(place / 26 - 1)) }
}

fn ratio(value: Option<&Value>, first: Option<&Value>) -> Option<String> {
    let ratio = value?.as_f64()? / first?.as_f64()?;
    ratio.is_finite().then(|| format!("{ratio:.2}"))
}

/// The report's values, by their dotted keys.
fn read(path: &Path) -> Result<Map<String, Value>> {
    let name = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let report: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .with_context(|| format!("{name} is not JSON"))?;
    let format = report["format"].as_u64().filter(|_| report["cycles"].is_u64());
    let format =
        format.with_context(|| format!("{name} is not a report: `kvmsr run --report FILE` writes one"))?;
    ensure!(format <= u64::from(FORMAT), "{name} has format {format}, and this kvmsr knows up to {FORMAT}");
    let mut values = Map::new();
    flatten(String::new(), &report, &mut values);
    Ok(values)
}

fn flatten(key: String, value: &Value, values: &mut Map<String, Value>) {
    let within = |name: &str| if key.is_empty() { name.into() } else { format!("{key}.{name}") };
    match value {
        _ if LEFT_OUT.contains(&&*key) => {}
        Value::Object(parts) => parts.iter().for_each(|(name, part)| flatten(within(name), part, values)),
        // The phases, and the jobs. The runs of one job are added up.
        Value::Array(parts) => {
            for (name, cycles) in
                parts.iter().filter_map(|part| Some((part["name"].as_str()?, part["cycles"].as_u64()?)))
            {
                let sum = values.entry(within(name)).or_insert(0.into());
                *sum = sum.as_u64().unwrap_or(0).saturating_add(cycles).into();
            }
        }
        _ => _ = values.insert(key, value.clone()),
    }
}

fn shown(key: &str, value: Option<&Value>) -> String {
    match value {
        Some(Value::String(hash)) if key.ends_with("sha256") => {
            hash.escape_debug().take(HASH_LETTERS).collect()
        }
        Some(Value::String(text)) => text.escape_debug().collect(),
        Some(Value::Number(number)) => match number.as_u64() {
            Some(count) => HumanCount(count).to_string(),
            None if key == "simulated_seconds" => format!("{:.3e}", number.as_f64().unwrap_or_default()),
            None => format!("{:.2}", HumanFloatCount(number.as_f64().unwrap_or_default())),
        },
        None | Some(Value::Null) => "-".into(),
        Some(other) => other.to_string(),
    }
}
