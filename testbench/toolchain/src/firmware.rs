//! A linked program, laid out as a lane holds it.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use kvmsr_isa::address::{CODE_BASE, MAX_CODE_BYTES, SCRATCHPAD_START};
use object::{
    Architecture, LittleEndian, Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, elf,
};

use super::source_line::Elf;
use crate::source_line::{self, Frame};

const CODE: Range<u64> = CODE_BASE..CODE_BASE + MAX_CODE_BYTES;
const SCRATCHPAD: Range<u64> = SCRATCHPAD_START..CODE_BASE;

/// A program for a lane: its ELF file, and the images of the lane's two memories.
#[derive(Clone)]
pub struct Firmware {
    elf: Vec<u8>,
    entry: u64,
    code: Vec<u32>,
    statics: Vec<u64>,
    pub(crate) sources: Vec<PathBuf>,
}

impl Firmware {
    /// Reads an executable that was linked with `lane.ld`. Its instructions are not [checked](Self::check).
    pub fn from_elf(bytes: Vec<u8>) -> Result<Self> {
        let file = parse(&bytes)?;
        let entry = file.entry();
        ensure!(entry != 0, "the program has no entry point; define `_start`");
        let (mut code, mut statics) = (Vec::new(), Vec::new());
        for segment in file.segments().filter(|segment| segment.size() > 0) {
            let (start, size) = (segment.address(), segment.size());
            let (image, space, name) = match segment.permissions().executable() {
                true => (&mut code, CODE, "code"),
                false => (&mut statics, SCRATCHPAD, "data"),
            };
            ensure!(
                space.contains(&start) && size <= space.end - start,
                "the {name} segment of {size} bytes at {start:#x} lies outside {:#x}..{:#x}; link with lane.ld",
                space.start,
                space.end
            );
            let content = segment.data().ok().filter(|content| content.len() as u64 <= size);
            let content =
                content.with_context(|| format!("the ELF file's segment at {start:#x} is damaged"))?;
            let offset = (start - space.start) as usize;
            image.resize(image.len().max(offset + size as usize), 0);
            image[offset..][..content.len()].copy_from_slice(content);
        }
        let firmware = Self {
            entry,
            code: words(code, u32::from_le_bytes),
            statics: words(statics, u64::from_le_bytes),
            elf: bytes,
            sources: Vec::new(),
        };
        ensure!(
            firmware.word_at(entry).is_some(),
            "the entry point {entry:#x} is not an instruction of the program"
        );
        Ok(firmware)
    }

    /// The ELF file.
    pub fn elf(&self) -> &[u8] {
        &self.elf
    }

    /// The user's files that it was built from.
    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    /// The address of the first instruction to run.
    pub fn entry(&self) -> u64 {
        self.entry
    }

    /// The instructions, from [`CODE_BASE`] on.
    pub fn code(&self) -> &[u32] {
        &self.code
    }

    /// The scratchpad's first words, from [`SCRATCHPAD_START`] to the last static, zeroed ones included.
    pub fn statics(&self) -> &[u64] {
        &self.statics
    }

    /// Where the instruction at `pc` came from, as `file:line`, if the ELF file says.
    ///
    /// Library code that was inlined into the program gives `file:line, inlined at file:line`.
    pub fn source_line(&self, pc: u64) -> Option<String> {
        self.word_at(pc)?;
        source_line::find(&Elf::parse(self.elf()).ok()?, pc)
    }

    /// For each instruction, the functions that it was inlined through, from the innermost outwards.
    pub fn frames(&self) -> Vec<Vec<Frame>> {
        let context = Elf::parse(self.elf()).ok().and_then(|elf| source_line::context(&elf));
        let at = |pc| context.as_ref().map_or_else(Vec::new, |context| source_line::frames(context, pc));
        (CODE_BASE..).step_by(4).take(self.code.len()).map(at).collect()
    }

    /// The string that the program's statics hold at an address.
    pub fn text(&self, address: u64, bytes: u64) -> Option<String> {
        let byte =
            |offset: u64| Some(self.statics.get(offset as usize / 8)?.to_le_bytes()[offset as usize % 8]);
        let start = if bytes == 0 { 0 } else { address.checked_sub(SCRATCHPAD_START)? };
        let text = (start..start.checked_add(bytes)?).map(byte).collect::<Option<Vec<_>>>()?;
        Some(String::from_utf8_lossy(&text).into_owned())
    }

    /// The types of `main`, as JSON, if it was [built to run alone](crate::Sources::build_alone).
    pub fn signature(&self) -> Option<&str> {
        let bytes = Elf::parse(self.elf()).ok()?.section_by_name(".kvmsr.signature")?.data().ok()?;
        Some(str::from_utf8(bytes).ok()?.trim_end_matches(['\0', ' ']))
    }

    /// The address of the symbol with this name, if the program has it.
    pub fn symbol(&self, name: &str) -> Option<u64> {
        Some(Elf::parse(self.elf()).ok()?.symbol_by_name(name)?.address())
    }

    /// The instruction at `pc`, if the program has one there.
    pub fn word_at(&self, pc: u64) -> Option<u32> {
        let offset = pc.checked_sub(CODE_BASE).filter(|offset| offset.is_multiple_of(4))?;
        self.code.get(usize::try_from(offset / 4).ok()?).copied()
    }
}

impl fmt::Debug for Firmware {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Firmware({} instructions, {} static words)", self.code.len(), self.statics.len())
    }
}

/// Parses an executable of a lane's architecture.
fn parse(bytes: &[u8]) -> Result<Elf<'_>> {
    ensure!(bytes.starts_with(&elf::ELFMAG), "not an ELF file");
    let file = Elf::parse(bytes).context("not a whole 64-bit little-endian ELF file")?;
    match file.architecture() {
        Architecture::Riscv64 => {}
        other => bail!("the ELF file is for {other:?}, but a lane runs 64-bit RISC-V"),
    }
    ensure!(file.kind() == ObjectKind::Executable, "the ELF file is not an executable; link it with lane.ld");
    ensure!(
        !file.elf_header().e_flags.get(LittleEndian).contains(elf::EF_RISCV_RVC),
        "the ELF file uses compressed instructions, which a lane lacks; build it without the C extension"
    );
    Ok(file)
}

fn words<const BYTES: usize, Word>(mut image: Vec<u8>, word: fn([u8; BYTES]) -> Word) -> Vec<Word> {
    image.resize(image.len().next_multiple_of(BYTES), 0);
    image.as_chunks().0.iter().copied().map(word).collect()
}
