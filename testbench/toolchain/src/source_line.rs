//! Finds the source of an instruction in the debug information.

use addr2line::gimli::{self, Dwarf, EndianSlice, LittleEndian};
use object::read::elf::ElfFile64;
use object::{Object, ObjectSection};

/// How the paths start that are not the program's own.
const LIBRARY_FOLDERS: [&str; 4] = ["library/", "/rustc/", "hdl/isa/src/", "kvmsr-firmware/"];

/// Whether a `file:line` lies outside the program's own source.
pub fn is_library(line: &str) -> bool {
    LIBRARY_FOLDERS.iter().any(|folder| line.starts_with(folder))
}

/// The innermost line at `pc` and, if that is a library's, the program's line that it was inlined at.
pub fn find(elf: &Elf, pc: u64) -> Option<String> {
    let mut lines = inlined_at(elf, pc)?.into_iter();
    let innermost = lines.next()?;
    Some(match lines.find(|line| !is_library(line)) {
        Some(own) if is_library(&innermost) => format!("{innermost}, inlined at {own}"),
        _ => innermost,
    })
}

/// The line at `pc`, the line that it was inlined at, and so on outwards.
pub fn inlined_at(elf: &Elf, pc: u64) -> Option<Vec<String>> {
    Some(frames(&context(elf)?, pc).into_iter().map(|frame| frame.line).collect())
}

/// A function's part in an instruction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// The function's own name, without its path or its types.
    pub function: String,
    /// As `file:line`.
    pub line: String,
}

type Context<'a> = addr2line::Context<EndianSlice<'a, LittleEndian>>;
type RawFrame<'a, 'elf> = addr2line::Frame<'a, EndianSlice<'elf, LittleEndian>>;

pub fn context<'a>(elf: &Elf<'a>) -> Option<Context<'a>> {
    let dwarf = Dwarf::load(|section| {
        let bytes = elf.section_by_name(section.name()).and_then(|section| section.data().ok());
        Ok::<_, gimli::Error>(EndianSlice::new(bytes.unwrap_or_default(), LittleEndian))
    });
    addr2line::Context::from_dwarf(dwarf.ok()?).ok()
}

/// The functions that an instruction lies in, from the innermost outwards, whether or not it has a line in them.
pub fn functions(context: &Context, pc: u64) -> Vec<String> {
    raw_frames(context, pc).map(|frame| function_name(&frame)).collect()
}

/// From the innermost outwards.
pub fn frames(context: &Context, pc: u64) -> Vec<Frame> {
    let frames = raw_frames(context, pc).filter_map(|frame| {
        let location = frame.location.as_ref()?;
        // An instruction that the optimiser merged from several lines has none.
        let line = format!(
            "{}:{}",
            location.file?.trim_start_matches("./"),
            location.line.filter(|&line| line != 0)?
        );
        Some(Frame { function: function_name(&frame), line })
    });
    frames.collect()
}

fn raw_frames<'a, 'elf>(context: &'a Context<'elf>, pc: u64) -> impl Iterator<Item = RawFrame<'a, 'elf>> {
    let mut frames = context.find_frames(pc).skip_all_loads().ok();
    std::iter::from_fn(move || frames.as_mut()?.next().ok()?)
}

fn function_name(frame: &RawFrame) -> String {
    let name = frame.function.as_ref().and_then(|function| function.raw_name().ok()).unwrap_or_default();
    name.split('<').next().unwrap_or_default().into()
}

pub type Elf<'a> = ElfFile64<'a, object::LittleEndian>;
