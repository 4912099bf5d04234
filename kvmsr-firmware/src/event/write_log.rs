//! Under `--debug`, records the writes of tasks and reduces. The host looks for races among them after the run.

use kvmsr_isa::Address;
use kvmsr_isa::write_log::{ENTRY_VALUES, ENTRY_WORDS};

use super::lanes::this_lane;
use super::{key, memory};
use crate::raw::symbols::WRITE_LOG;
use crate::raw::{csr, lane_local};

const ENTRY_BYTES: u64 = 8 * ENTRY_WORDS as u64;

lane_local! {
    /// It goes on counting when the lane's part is full, which tells the host so.
    static ENTRIES: u64 = 0;
}

#[inline(never)]
pub fn record(mut address: Address, words: &[u64], site: u64) {
    let Some(writer) = key::writer() else { return };
    let [log, places] = WRITE_LOG.get();
    let part = log + this_lane() * places * ENTRY_BYTES;
    for values in words.chunks(ENTRY_VALUES) {
        let value = |index: usize| values.get(index).copied().unwrap_or(0);
        let entry: [u64; ENTRY_WORDS] =
            [address, values.len() as u64, writer, csr!(Cycle), site, value(0), value(1), value(2)];
        ENTRIES.set(ENTRIES.get() + 1);
        if ENTRIES.get() < places {
            memory::write(part + ENTRIES.get() * ENTRY_BYTES, entry);
        }
        if ENTRIES.get() <= places {
            memory::write(part, ENTRIES.get());
        }
        address += 8 * ENTRY_VALUES as u64;
    }
}
