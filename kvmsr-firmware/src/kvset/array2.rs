//! Records in rows and columns.

use core::marker::PhantomData;

use kvmsr_isa::Address;

use super::order::{Banded, Bound, Extent, Order};
use super::{Array, KVSet, Output, Share};
use crate::Record;
use crate::event::{DEBUG, fault_with, memory};
use crate::raw::library_record;

library_record! {
    /// A 2-D array in global memory, keyed by `[row, column]`. It has at most 2^30 records.
    ///
    /// Each row's records lie side by side, but one row need not follow another. Stripes are bands of whole rows.
    pub struct Array2<T> {
        address: Address,
        /// From the start of one row to that of the next.
        row_bytes: u64,
        rows: u64,
        columns: Divisor,
        records: PhantomData<T>,
    }
}

/// For the host, which lays arrays out.
#[doc(hidden)]
impl<T: Record> Array2<T> {
    pub const MAX_RECORDS: u64 = Divisor::LARGEST;

    pub fn at(address: Address, rows: u64, columns: u64, row_bytes: u64) -> Self {
        Self { address, row_bytes, rows, columns: Divisor::new(columns), records: PhantomData }
    }
}

impl<T: Record> Array2<T> {
    /// Its height.
    #[inline(always)]
    pub const fn rows(self) -> u64 {
        self.rows
    }

    /// Its width.
    #[inline(always)]
    pub const fn columns(self) -> u64 {
        self.columns.value
    }

    /// One row.
    #[inline(always)]
    #[track_caller]
    pub fn row(self, row: u64) -> Array<T> {
        if DEBUG && row >= self.rows {
            fault_with("row out of bounds: there are {} rows but the row is {}", [self.rows, row]);
        }
        Array::at(self.address + row * self.row_bytes, self.columns())
    }

    /// Reads a record. The thread waits for it.
    #[inline(always)]
    #[track_caller]
    pub fn get(self, [row, column]: [u64; 2]) -> T {
        self.row(row).get(column)
    }

    /// Writes a record. This lane sees it at once, and other lanes when the job is over.
    #[inline(always)]
    #[track_caller]
    pub fn set(self, [row, column]: [u64; 2], record: T) {
        self.row(row).set(column, record);
    }

    /// Writes the record under a window's top left corner. The window is of an array of this one's shape.
    ///
    /// Arrays of one shape are striped alike, so the record lies beside the window.
    #[inline(always)]
    #[track_caller]
    pub fn set_under<const ROWS: usize, const COLUMNS: usize>(
        self,
        window: Window<T, ROWS, COLUMNS>,
        record: T,
    ) {
        if DEBUG && (window.row_bytes != self.row_bytes || window.offset >= self.rows * self.row_bytes) {
            fault_with("the window is of an array that is not {} by {}", [self.rows, self.columns()]);
        }
        Array::at(self.address + window.offset, 1).set(0, record);
    }

    /// Every block of `ROWS` by `COLUMNS` records that lies wholly inside, as the input of a map.
    ///
    /// The keys count the blocks row by row, so they index an [`Array`] of results.
    #[inline(always)]
    pub fn windows<const ROWS: usize, const COLUMNS: usize>(self) -> Windows<T, ROWS, COLUMNS> {
        const { assert!(ROWS > 0 && COLUMNS > 0, "a window has at least one record") };
        const { assert!(size_of::<T>().is_power_of_two(), "a window's records have 1, 2, 4 or 8 words") };
        let down = self.rows.saturating_sub(ROWS as u64 - 1);
        let across = self.columns().saturating_sub(COLUMNS as u64 - 1);
        Windows {
            first: Window {
                address: self.address,
                offset: 0,
                row_bytes: self.row_bytes,
                records: PhantomData,
            },
            count: down * across,
            across: Divisor::new(across),
            gap_bytes: self.row_bytes - across * size_of::<T>() as u64,
        }
    }
}

/// The parts of a [`KVSet`] whose indices count along rows, with `$across` in each.
macro_rules! walk_rows {
    ($this:ident => pairs: $pairs:expr, across: $across:expr, first: $first:expr) => {
        type Cursor = Bound<Banded>;
        type Place = u64;

        #[inline(always)]
        fn get_part(&$this, share: Share, part: u64) -> Option<(Self::Cursor, u64)> {
            let rows_per_block = memory::block_bytes($first.address).checked_div($first.row_bytes).unwrap_or(1);
            let extent = Extent { pairs: $pairs, address: Some($first.address), block: rows_per_block * $across };
            (part == 0).then(|| Order::start(extent, share))
        }

        #[inline(always)]
        fn get_next(&$this, cursor: &mut Self::Cursor) -> Option<u64> {
            cursor.next($pairs)
        }

        #[inline(always)]
        fn split(cursor: &mut Self::Cursor) -> Option<(Self::Cursor, u64)> {
            cursor.split()
        }
    };
}

impl<T: Record> KVSet for Array2<T> {
    type Key = [u64; 2];
    type Value = T;

    walk_rows!(self => pairs: self.rows * self.columns(), across: self.columns(), first: self);

    #[inline(always)]
    fn get_values(&self, index: u64) -> ([u64; 2], T) {
        let key = self.get_key(index);
        (key, self.get(key))
    }

    #[inline(always)]
    fn get_key(&self, index: u64) -> [u64; 2] {
        let row = self.columns.divide(index);
        [row, index - row * self.columns()]
    }
}

impl<T: Record> Output for Array2<T> {
    type Key = [u64; 2];
    type Value = T;

    #[inline(always)]
    #[track_caller]
    fn put(&self, key: [u64; 2], record: T) {
        self.set(key, record);
    }
}

/// The input that [`Array2::windows`] gives.
#[derive(Clone, Copy)]
pub struct Windows<T, const ROWS: usize, const COLUMNS: usize> {
    first: Window<T, ROWS, COLUMNS>,
    count: u64,
    /// How many windows start in each row.
    across: Divisor,
    /// The part of each row in which none starts.
    gap_bytes: u64,
}

impl<T: Record, const ROWS: usize, const COLUMNS: usize> KVSet for Windows<T, ROWS, COLUMNS> {
    type Key = u64;
    type Value = Window<T, ROWS, COLUMNS>;

    walk_rows!(self => pairs: self.count, across: self.across.value, first: self.first);

    #[inline(always)]
    fn get_values(&self, index: u64) -> (u64, Self::Value) {
        let passed_over = self.across.divide(index) * self.gap_bytes;
        (index, Window { offset: index * size_of::<T>() as u64 + passed_over, ..self.first })
    }
}

/// A block of an [`Array2`], not yet read. Each of its rows is at most eight words.
#[derive(Clone, Copy)]
pub struct Window<T, const ROWS: usize, const COLUMNS: usize> {
    /// Of the whole array.
    address: Address,
    offset: u64,
    row_bytes: u64,
    records: PhantomData<T>,
}

impl<T: Record, const ROWS: usize, const COLUMNS: usize> Window<T, ROWS, COLUMNS> {
    /// Its rows, from the top. The thread waits for each.
    #[inline(always)]
    pub fn rows(self) -> impl Iterator<Item = [T; COLUMNS]> {
        let mut next = self.address + self.offset;
        (0..ROWS).map(move |_| {
            let address = next;
            next += self.row_bytes;
            memory::read(address)
        })
    }
}

library_record! {
    /// Divides by multiplying, which takes a lane one cycle where its divider takes many.
    struct Divisor {
        value: u64,
        reciprocal: u64,
    }
}

impl Divisor {
    /// Up to this, for both numbers, the reciprocal's rounding cannot change a quotient.
    const LARGEST: u64 = 1 << 30;

    #[inline(always)]
    fn new(value: u64) -> Self {
        Self { value, reciprocal: (1u64 << 61).div_ceil(value.max(1)) }
    }

    /// Scales the number as an address does, so that the two share an instruction.
    #[inline(always)]
    const fn divide(self, number: u64) -> u64 {
        (((number * 8) as u128 * self.reciprocal as u128) >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn multiplying_divides_exactly() {
        let largest = Divisor::LARGEST;
        for value in [1, 2, 3, 7, 510, 512, 65_537, largest / 2, largest / 2 + 1, largest - 1, largest] {
            let last_multiple = largest / value * value;
            for number in [0, value - 1, value, last_multiple - 1, last_multiple, largest] {
                assert_eq!(Divisor::new(value).divide(number), number / value, "{number} / {value}");
            }
        }
    }

    #[test]
    fn windows_lie_wholly_inside() {
        let array = Array2::<u64>::at(800, 3, 4, 64);
        let windows = array.windows::<2, 3>();
        assert_eq!(windows.count, 4);
        assert_eq!([0, 1, 2, 3].map(|index| windows.get_values(index).1.offset), [0, 8, 64, 72]);
        assert_eq!((array.windows::<4, 1>().count, array.windows::<1, 6>().count), (0, 0));
    }
}
