//! Skips the stores with which a handler saves registers that it will never restore.
//!
//! LLVM saves `ra` and the `s` registers even in a function that never returns. A thread starts in such a function,
//! and most threads are short, so the stores would be a large part of their time.

use anyhow::{Context, Result};
use kvmsr_isa::instruction::{Kind, decode};
use object::{Object, ObjectSection, ObjectSymbol};

use crate::source_line::Elf;
use crate::word::{SP, THREAD_REGISTERS, Word};

/// The library starts every handler in an instance of this.
const ENTRY: &str = "kvmsr_firmware::raw::instructions::entry";
const RA: usize = 1;

/// Replaces the first of a handler's saves with a jump past the last, and takes their room off the top of its frame.
/// No instruction moves, and no variable from `sp`, so the debug information still holds.
pub fn skip_saves(elf: &mut [u8]) -> Result<()> {
    for start in handler_offsets(elf)? {
        let mut words = elf[start..].as_chunks().0.iter().map(|&bytes| Word(u32::from_le_bytes(bytes)));
        let Some(frame) = words.next().filter(|&word| is(word, "addi") && word.rd() == SP) else { continue };
        let frame_bytes = -(frame.immediate(Kind::AluImmediate) as i64);
        let saves =
            (1..).zip(words).take_while(|&(place, word)| is_save(word, frame_bytes - 8 * place)).count()
                as i64;
        if saves > 1 {
            // The stack stays aligned to two words.
            let smaller = frame.with_immediate(saves / 2 * 16 - frame_bytes);
            let jump = Word::named("jal").with_immediate(4 * saves);
            elf[start..][..8]
                .copy_from_slice([smaller, jump].map(|word| word.0.to_le_bytes()).as_flattened());
        }
    }
    Ok(())
}

/// Where each handler's code starts in the file.
fn handler_offsets(elf: &[u8]) -> Result<Vec<usize>> {
    let elf = Elf::parse(elf)?;
    let text = elf.section_by_name(".text").context("the program has no code")?;
    let (offset, _) = text.file_range().context("the program has no code")?;
    let is_handler = |name: &str| addr2line::demangle_auto(name.into(), None).starts_with(ENTRY);
    let handlers = elf.symbols().filter(|symbol| symbol.name().is_ok_and(is_handler));
    Ok(handlers.map(|symbol| (offset + symbol.address() - text.address()) as usize).collect())
}

fn is(word: Word, name: &str) -> bool {
    decode(word.0).is_some_and(|row| row.name == name)
}

/// These registers hold nothing at a handler's start.
fn is_save(word: Word, offset: i64) -> bool {
    let [base, saved, _] = word.sources();
    is(word, "sd")
        && base == SP
        && word.immediate(Kind::Store) as i64 == offset
        && saved != SP
        && (saved == RA || THREAD_REGISTERS.contains(&saved))
}
