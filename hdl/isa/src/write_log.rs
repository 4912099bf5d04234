//! What firmware that is built for `--debug` records of its writes, so that the host can find races.
//!
//! Each lane appends to a part of the log of its own. The part's first word counts its entries, which follow from the second place on.

/// The most words of a write that one entry holds. A longer write takes several.
pub const ENTRY_VALUES: usize = 3;

/// The words of an entry: the global address, the number of values, the writer, the cycle, the packed
/// [`Site`](crate::host::Site), and the values.
pub const ENTRY_WORDS: usize = 5 + ENTRY_VALUES;

/// Set in the writer of a reduce, whose other bits stand for its key. A key's reduces take turns, so they count as one writer.
pub const BY_REDUCE: u64 = 1 << 63;
