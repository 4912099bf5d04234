//! Reads and prints a machine's configuration, and reads its table of energies.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use kvmsr_hdl::{ConfigError, Key, MachineConfig, Profile};
use kvmsr_report::EnergyTable;
use toml::de::{DeTable, DeValue};

/// The version of the file's layout. A file without the `format` key has the first.
const FORMAT: u64 = 1;

#[derive(clap::Args)]
#[group(id = "configuration")]
pub struct Flags {
    /// A machine's configuration; `kvmsr config` prints the keys
    #[arg(long, global = true, value_name = "FILE.toml")]
    config: Option<PathBuf>,
    /// Change one key of the configuration
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl Flags {
    pub fn read(&self) -> Result<MachineConfig> {
        let config = self.read_unchecked()?;
        config.check()?;
        Ok(config)
    }

    /// Keys that are left out have that profile's defaults.
    pub fn read_for(&self, profile: Profile, lanes: u64) -> Result<MachineConfig> {
        let config = self.read_over(profile.default_config(lanes)?)?;
        profile.check(&config, lanes)?;
        Ok(config)
    }

    /// Each key is within its range, but they may clash with each other.
    pub fn read_unchecked(&self) -> Result<MachineConfig> {
        self.read_over(MachineConfig::default())
    }

    pub fn read_over(&self, mut config: MachineConfig) -> Result<MachineConfig> {
        if let Some(path) = &self.config {
            read_file(path, |key, value| set(&mut config, key, value))?;
        }
        for setting in &self.set {
            let place = format!("--set {setting}");
            let (name, value) =
                setting.split_once('=').with_context(|| format!("{place}: it must be KEY=VALUE"))?;
            apply_setting(name, value, &mut config, &place)?;
        }
        Ok(config)
    }

    /// Prints every key with its meaning, as TOML.
    pub fn print(&self) -> Result<()> {
        let (config, mut out) = (self.read()?, std::io::stdout().lock());
        writeln!(out, "# A kvmsr machine. Keys left out keep their defaults.\nformat = {FORMAT}")?;
        for (key, value) in config.entries() {
            let kind = if key.is_structural() { "structural: a new value is Verilated" } else { "run-time" };
            let (unit, value) = match key.words {
                [] => (format!("In {}; ", key.unit), value.to_string()),
                _ if key.is_switch() => ("Either ".into(), key.text(value)),
                _ => ("Either ".into(), format!("{:?}", key.text(value))),
            };
            writeln!(out, "\n# {}\n# {unit}{}; {kind}.\n{} = {value}", key.meaning, key.range(), key.name)?;
        }
        Ok(())
    }
}

/// One key's proper name, and its value as `--set` reads it. `place` names the flag.
pub fn read_setting(name: &str, value: &str, place: &str) -> Result<(&'static str, u64)> {
    let mut config = MachineConfig::default();
    apply_setting(name, value, &mut config, place)?;
    let entry = config.entries().into_iter().find(|(key, _)| key.name.eq_ignore_ascii_case(name.trim()));
    let (key, value) = entry.ok_or_else(|| ConfigError::Unknown(name.into())).context(place.to_owned())?;
    Ok((key.name, value))
}

/// A word needs no quotes here, as a shell would take them away.
fn apply_setting(name: &str, value: &str, config: &mut MachineConfig, place: &str) -> Result<()> {
    let quote = if value.trim().starts_with(char::is_alphabetic) { "'" } else { "" };
    apply(
        &format!("{name}={quote}{}{quote}", value.trim()),
        |key, value| set(config, key, value),
        |_| place.into(),
    )
}

/// The file gives every activity, lest figures of two technologies be mixed.
pub fn read_energy(path: &Path) -> Result<EnergyTable> {
    let mut given = serde_json::Map::new();
    read_file(path, |key, value| {
        let float = value.as_float().and_then(|float| float.as_str().parse::<f64>().ok());
        let number = float.or(whole_number(value).map(|number| number as f64));
        let number = number.filter(|number| number.is_finite() && *number >= 0.0);
        given.insert(
            key.into(),
            number.with_context(|| format!("{key} must be picojoules, 0 or more"))?.into(),
        );
        Ok(())
    })?;
    serde_json::from_value(given.into()).with_context(|| path.display().to_string())
}

fn read_file(path: &Path, take: impl FnMut(&str, &DeValue) -> Result<()>) -> Result<()> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    apply(&text, take, |offset| format!("{}:{}", path.display(), 1 + text[..offset].matches('\n').count()))
}

/// Hands over each key of some TOML, in lower case. `place` names an offset in it.
fn apply(
    text: &str,
    mut take: impl FnMut(&str, &DeValue) -> Result<()>,
    place: impl Fn(usize) -> String,
) -> Result<()> {
    let table = DeTable::parse(text).map_err(|error| {
        anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
    })?;
    for (key, value) in table.get_ref() {
        let taken = match (key.get_ref().to_ascii_lowercase().as_str(), value.get_ref()) {
            (name, value) if value.is_table() => {
                Err(anyhow!("keys stand at the top level, not under [{name}]"))
            }
            ("format", value) => check_format(value),
            (name, value) => take(name, value),
        };
        taken.with_context(|| place(key.span().start))?;
    }
    Ok(())
}

fn check_format(value: &DeValue) -> Result<()> {
    let format = whole_number(value).context("format must be a whole number")?;
    ensure!(format == FORMAT, "format {format} is not one that this kvmsr knows; the latest is {FORMAT}");
    Ok(())
}

fn whole_number(value: &DeValue) -> Option<u64> {
    value.as_integer().and_then(|integer| u64::from_str_radix(integer.as_str(), integer.radix()).ok())
}

fn set(config: &mut MachineConfig, name: &str, value: &DeValue) -> Result<()> {
    let key = Key::named(name)?;
    let given = value.as_str().map(String::from).or(value.as_bool().map(|flag| flag.to_string()));
    let is_given = |word: &&str| given.as_ref().is_some_and(|given| given.eq_ignore_ascii_case(word));
    let number = match key.words {
        [] => whole_number(value).with_context(|| format!("{name} must be a whole number, 0 or more"))?,
        words => {
            words.iter().position(is_given).with_context(|| format!("{name} must be {}", key.range()))? as u64
        }
    };
    Ok(config.set(name, number)?)
}
