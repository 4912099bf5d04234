//! `kvmsr disasm`.

use std::collections::BTreeSet;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use kvmsr_host::command::flags::bindings;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::binding::Binding;
use kvmsr_isa::instruction::Kind;
use kvmsr_report::CodeNames;
use kvmsr_toolchain::word::Word;
use kvmsr_toolchain::{Firmware, build_firmware};

use crate::{firmware_file, linked};

#[derive(clap::Args)]
pub struct Flags {
    /// An ELF file, a firmware's .rs or .c file, or the name of a built-in application
    program: PathBuf,
    /// The binding to build it with
    #[arg(long, default_value = Binding::default().name(), value_parser = bindings(), ignore_case = true)]
    binding: Binding,
}

impl Flags {
    fn firmware(&self) -> Result<Firmware> {
        let name = self.program.display().to_string();
        if !self.program.is_file() {
            return linked::firmware(&name, self.binding).with_context(|| format!("there is no file {name}"));
        }
        if firmware_file::is_firmware(&self.program) {
            return build_firmware(&self.program, self.binding);
        }
        Firmware::from_elf(std::fs::read(&self.program).context(name.clone())?).context(name)
    }

    /// Each handler gets a heading, and each new source line a comment.
    pub fn print(&self) -> Result<()> {
        let firmware = self.firmware()?;
        let words = (CODE_BASE..).step_by(4).zip(firmware.code().iter().copied().map(Word));
        let labels = words.clone().filter(|(_, word)| word.kind() == Some(Kind::Label));
        let handlers: BTreeSet<u64> =
            labels.map(|(pc, word)| word.jump_target(pc)).chain([firmware.entry()]).collect();
        let (names, mut out, mut last_line) =
            (CodeNames::of(&firmware), BufWriter::new(std::io::stdout().lock()), None);
        for (index, (pc, word)) in words.enumerate() {
            if handlers.contains(&pc) {
                writeln!(out, "\n{}:", names.handler(index as u64))?;
            }
            let line = names.line(index).filter(|&line| last_line.replace(line) != Some(line));
            let comment = line.map(|line| format!("# {line}")).unwrap_or_default();
            writeln!(
                out,
                "{}",
                format!("  {pc:#x}  {:08x}  {:<36}{comment}", word.0, word.text(pc)).trim_end()
            )?;
        }
        Ok(out.flush()?)
    }
}
