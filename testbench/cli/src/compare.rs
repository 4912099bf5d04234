//! `kvmsr compare`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{HumanCount, HumanFloatCount};
use kvmsr_report::FORMAT;
use serde_json::{Map, Value};

/// These are too long to set side by side.
const LEFT_OUT: [&str; 7] = [
    "format",
    "args",
    "per_lane",
    "profile.bottleneck",
    "profile.thread_sizes",
    "profile.handlers",
    "profile.lines",
];
const HASH_LETTERS: usize = 12;

#[derive(clap::Args)]
pub struct Flags {
    /// Two files from `--report`
    #[arg(value_name = "A.json")]
    first: PathBuf,
    #[arg(value_name = "B.json")]
    second: PathBuf,
}

impl Flags {
    /// Of the configuration and the hashes it shows only what differs.
    pub fn print(&self) -> Result<()> {
        let (first, second) = (read(&self.first)?, read(&self.second)?);
        let mut rows = vec![[
            String::new(),
            self.first.display().to_string(),
            self.second.display().to_string(),
            "B / A".into(),
        ]];
        for key in first.keys().chain(second.keys().filter(|key| !first.contains_key(*key))) {
            let [a, b] = [first.get(key), second.get(key)];
            if a != b || !(key.starts_with("config.") || key.ends_with("sha256")) {
                let ratio = b.and_then(Value::as_f64).zip(a.and_then(Value::as_f64)).map(|(b, a)| b / a);
                let ratio = ratio.filter(|ratio| ratio.is_finite()).map(|ratio| format!("{ratio:.2}"));
                rows.push([
                    key.escape_debug().to_string(),
                    shown(key, a),
                    shown(key, b),
                    ratio.unwrap_or_default(),
                ]);
            }
        }
        let [names, left, right] =
            [0, 1, 2].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
        let mut out = std::io::stdout().lock();
        for [name, a, b, ratio] in rows {
            writeln!(out, "{}", format!("{name:<names$}  {a:>left$}  {b:>right$}  {ratio:>6}").trim_end())?;
        }
        Ok(())
    }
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
        // The phases.
        Value::Array(parts) => values.extend(
            parts.iter().filter_map(|part| Some((within(part["name"].as_str()?), part["cycles"].clone()))),
        ),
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
