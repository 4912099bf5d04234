//! All of the library's `unsafe` code. The compiler refuses any elsewhere.
//!
//! It is private, and rests on two facts that the compiler cannot see:
//!
//! 1. **A thread is never interrupted.** It has its lane, and so the scratchpad, until it waits.
//! 2. **A lane runs one job at a time.** A job keeps its state in statics that every job shares, so they have no type:
//!    words in a [`LaneLocal`], an [`AnyEvent`], or the [`slots`] of the cache. The layers above read each
//!    only with the type that the same job gave it, since all of a job's handlers are generic over that job.

mod c;
mod event;
mod instructions;
mod local;
mod lock;
pub mod math;
mod record;
mod shape;
mod signature;
pub mod slots;
pub mod symbols;

pub use event::{AnyEvent, Event, jump, wait_for, wait_for_both};
pub(crate) use instructions::csr;
pub use instructions::{
    any_word, emit, end, fmadd, fsqrt, keep, locate, peek, position, read, read_csr, read_fixed, send,
    send_tail, spread, stack_pointer, wait, wait_and_emit, write, write_csr,
};
pub(crate) use local::lane_local;
pub use local::{LaneLocal, store_now};
pub use lock::Lock;
pub use record::Record;
pub(crate) use record::{
    Operands, Word, library_record, pack, record_at, record_in_parts, same, tail_count, words_of,
};
pub use shape::{Described, Shape};
pub use signature::{SIGNATURE_BYTES, signature};
