//! The largest inputs that are accepted.

/// The most vertices in a graph, and the most rows or columns in a matrix.
///
/// A stated vertex takes memory even if no edge uses it, so this also bounds what a header can cost.
pub const MAX_VERTICES: u64 = 1 << 28;

/// The most edges or matrix entries in a file, repeats included. Twice as many still fit 32-bit offsets.
pub const MAX_EDGES: u64 = (1 << 31) - 1;

/// The largest vertex id in an edge list.
pub const MAX_VERTEX_ID: u64 = (1 << 63) - 1;

/// The longest line of a text file. METIS puts all of a vertex's neighbours on one.
pub const MAX_LINE_BYTES: usize = 1 << 28;

/// The most title and header lines above the data, not counting comments and blank lines.
pub const MAX_TITLE_LINES: usize = 5;

/// The largest R-MAT scale.
pub const MAX_RMAT_SCALE: u32 = MAX_VERTICES.ilog2();

/// The most pixels in an image.
pub const MAX_PIXELS: u64 = 1 << 28;

/// The most letters in a sequence file, and the most records.
pub const MAX_LETTERS: u64 = (1 << 31) - 1;

/// Refuses a `count` above its `limit`. The `noun` is in the plural.
#[inline]
pub(crate) fn check_limit(count: usize, limit: u64, noun: &str) -> Result<(), String> {
    if count as u64 <= limit { Ok(()) } else { Err(format!("more {noun} than the limit of {limit}")) }
}
