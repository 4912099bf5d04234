//! From a list to an array.

use super::prefix_sum::prefix_sum;
use super::workspace::allocate;
use crate::Record;
use crate::event::{Lanes, memory};
use crate::kvmsr::kv_map;
use crate::kvset::{Array, List};

impl<T: Record> List<T> {
    /// Moves all its records to a new array, in no particular order. Only `main` may.
    #[track_caller]
    #[inline(never)]
    pub fn collect(self) -> Array<T> {
        let starts: Array<u64> = allocate(Lanes::all().count);
        kv_map(starts.keys(), move |_, lane, ()| starts.store(lane, memory::read(self.partition(lane))))
            .run();
        let records = allocate(prefix_sum(starts));
        let copy = move |_, key, record| {
            let (lane, index) = self.position(key);
            records.store(starts.get(lane) + index, record);
        };
        kv_map(self.drain(), copy).run();
        records
    }
}
