//! Verilog that a user has changed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kvmsr_formats::Ledger;
use kvmsr_hdl::verilog::Verilog;

use super::Export;

const EXTENSIONS: [&str; 4] = ["v", "sv", "vh", "svh"];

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
