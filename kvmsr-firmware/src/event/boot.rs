//! A program's start and end.

use kvmsr_isa::host::Notice;
use kvmsr_isa::message::MAX_OPERANDS;

use super::host::notify;
use super::memory;
use crate::raw::{self, Record};

/// Runs `main` on the arguments at a global address, and gives the host its answer.
#[inline(always)]
pub fn boot<A: Record, R: Record>(arguments: u64, main: impl FnOnce(A) -> R) -> ! {
    const { assert!(R::WORDS <= MAX_OPERANDS, "too many operands: the answer of `main` is at most eight words") };
    let answer = main(memory::read_long(arguments));
    memory::settle();
    notify(Notice::Result, answer);
    raw::end()
}
