//! A folder of exported Verilog, which a user may have changed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kvmsr_formats::Ledger;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_hdl::{MachineConfig, Profile};
use serde::{Deserialize, Serialize};
use serde_json::Value;

const EXTENSIONS: [&str; 4] = ["v", "sv", "vh", "svh"];

/// Exporting takes time and memory in proportion to the lanes. This is one node.
const MOST_LANES: u64 = 2048;

/// An export that states no clock holds the Verilog of release 0.1.0, which reaches this one.
const UNSTATED_CLOCK_MHZ: u64 = 480;

/// Which machine a folder of Verilog holds.
#[derive(Serialize, Deserialize)]
pub struct Export {
    format: u32,
    #[serde(default)]
    pub profile: Profile,
    pub lanes: u64,
    pub prefix: String,
    pub config: MachineConfig,
}

/// Refuses text that would be more than the start of a name.
pub fn check_prefix(text: &str) -> Result<String> {
    let is_name = text.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    ensure!(
        is_name && !text.starts_with(|letter: char| letter.is_ascii_digit()) && text.len() <= 64,
        "a prefix is at most 64 letters, digits and `_`, and does not start with a digit"
    );
    Ok(text.into())
}

impl Export {
    pub const FILE: &str = "machine.json";
    /// The version of the layouts of an export's JSON files.
    pub const FORMAT: u32 = 1;

    pub fn check_size(lanes: u64) -> Result<()> {
        ensure!(lanes <= MOST_LANES, "--lanes {lanes}: one `kvmsr_top` holds at most {MOST_LANES} lanes");
        Ok(())
    }

    pub fn new(profile: Profile, config: MachineConfig, lanes: u64, prefix: String) -> Self {
        Self { format: Self::FORMAT, profile, lanes, prefix, config }
    }

    /// `None` if the folder does not say.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(Self::FILE);
        let read = || {
            Ledger::protect("--rtl", &path)?;
            let mut stored: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
            if let Some(config) = stored.get_mut("config").and_then(Value::as_object_mut) {
                // Verilog that is older than a key lacks its mechanism.
                let mut older = MachineConfig::default().without_mechanisms();
                older.clock_mhz = UNSTATED_CLOCK_MHZ;
                let Value::Object(older) = serde_json::to_value(older)? else {
                    unreachable!("it is a struct")
                };
                for (key, value) in older {
                    config.entry(key).or_insert(value);
                }
            }
            let export: Self = serde_json::from_value(stored)?;
            ensure!(
                export.format == Self::FORMAT,
                "format {} is not one that this kvmsr knows",
                export.format
            );
            check_prefix(&export.prefix).map(|_| export)
        };
        path.exists().then(read).transpose().with_context(|| path.display().to_string())
    }
}

/// The folder's modules, in place of those generated. Its top must have the same ports.
pub fn edited_verilog(folder: &Path, mut generated: Verilog) -> Result<Verilog> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    generated.files.clear();
    for entry in fs::read_dir(folder).with_context(|| cannot_read(folder))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default();
        if !name.starts_with('.') && EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
            // The names go into commands and a makefile.
            let is_plain = |letter: char| letter.is_alphanumeric() || "_.-".contains(letter);
            ensure!(
                name.chars().all(is_plain) && !name.starts_with('-'),
                "{}: a file's name may have only letters, digits, `_`, `.` and `-`",
                path.display()
            );
            Ledger::protect("--rtl", &path)?;
            let bytes = fs::read(&path).with_context(|| cannot_read(&path))?;
            generated.files.insert(name.into(), String::from_utf8_lossy(&bytes).into());
        }
    }
    generated.top.insert_str(0, &Export::in_folder(folder)?.map(|export| export.prefix).unwrap_or_default());
    ensure!(
        generated.files.values().any(|text| text.contains(&generated.top)),
        "--rtl {}: no file there has `{}`; `kvmsr verilog` writes it",
        folder.display(),
        generated.top
    );
    Ok(generated)
}
