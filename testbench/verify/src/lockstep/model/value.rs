//! What the model computes with.

use kvmsr_isa::host::Cause;

/// A word, or `None` where the manual calls it undefined.
pub type Value = Option<u64>;

/// Why an instruction has no effect to compare.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// The lane must stop for this cause, with this value at fault.
    Stop(Cause, Value),
    /// The program is wrong: this is undefined.
    Undefined(&'static str),
}

pub fn fault<T>(cause: Cause, value: u64) -> Result<T, Halt> {
    Err(Halt::Stop(cause, Some(value)))
}
