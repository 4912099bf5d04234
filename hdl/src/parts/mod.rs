//! Small parts that the rest of the machine is built from.

mod assertion;
mod cursors;
mod fifo;
mod name;
mod optional;
mod param;
mod passive;
mod ram;
mod tally;

pub use assertion::Assertion;
pub use cursors::Cursors;
pub use fifo::Fifo;
pub use name::Name;
pub use optional::Optional;
pub use param::Param;
pub use ram::Ram;
use rust_hdl::prelude::Bits;
pub use tally::Tally;

use self::passive::passive_block;

/// Extends the sign. `#[hdl_gen]` knows functions by how their names start, and rust-hdl's own
/// `signed_bit_cast` extends only in its simulator.
pub fn signed_cast_to<const M: usize, const N: usize>(value: Bits<N>) -> Bits<M> {
    (0..M).fold(Bits::default(), |wide, bit| wide.replace_bit(bit, value.get_bit(bit.min(N - 1))))
}

/// A list of new signals or blocks.
pub fn several<T: Default>(count: usize) -> Vec<T> {
    std::iter::repeat_with(T::default).take(count).collect()
}
