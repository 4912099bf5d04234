//! How much global memory a program may use, and where each lane spills beyond it.

use kvmsr_hdl::BuildLimits;
use kvmsr_isa::address::DRAM_ACCESS_BYTES;
use kvmsr_isa::host::Setting;
use kvmsr_isa::message::Class;

/// A spill area has a ring for each class. These are the bytes of one flit in all of them.
const BYTES_A_FLIT: u64 = Class::ALL.len() as u64 * DRAM_ACCESS_BYTES;
/// In real memory, the lanes share out this much for their spills, and those that need more get more.
const SHARED_SPILL_BYTES: u64 = 32 << 20;
/// Pairs go on arriving after the backlog alarm, until all maps have paused. So a ring holds this many marks.
const MARKS_IN_A_RING: u64 = 4;
/// One spiller serves all of a small machine, so its maps do better to pause than to run ahead.
const SMALL_BACKLOG_MARK: u64 = 8;

/// The size of a lane's spill area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpillSize {
    /// Log2 of the flits that a class may spill.
    pub flits_log2: u64,
    /// The spilled reduce flits that raise the backlog alarm.
    pub backlog_mark: u64,
}

impl SpillSize {
    /// For simulated memory, which costs only where it is written. The mark is long enough that a pause is rare.
    pub const AMPLE: Self = Self { flits_log2: 24, backlog_mark: 1 << 14 };

    /// With at least this many flits. The mark is lowered to suit, but never raised.
    fn shrunk_to(self, flits: u64) -> Self {
        let flits_log2 = u64::from(flits.next_power_of_two().ilog2()).min(self.flits_log2);
        Self { flits_log2, backlog_mark: self.backlog_mark.min((1 << flits_log2) / MARKS_IN_A_RING) }
    }

    fn bytes(self) -> u64 {
        BYTES_A_FLIT << self.flits_log2
    }
}

/// ```text
/// the program's memory │ spill area of lane 0 │ of lane 1 │ …
/// ```
#[derive(Clone, Debug)]
pub struct MemoryMap {
    pub program_end: u64,
    spill_sizes: Vec<SpillSize>,
}

impl MemoryMap {
    pub fn new(program_end: u64, lanes: u64, size: SpillSize) -> Self {
        Self { program_end, spill_sizes: vec![size; lanes as usize] }
    }

    /// The lanes of a small machine share out what it keeps for spills.
    pub fn of_small(program_end: u64, limits: BuildLimits, size: SpillSize) -> Self {
        let size = SpillSize { backlog_mark: size.backlog_mark.min(SMALL_BACKLOG_MARK), ..size };
        Self::new(program_end, limits.lanes, size.shrunk_to(limits.spill_bytes() / BYTES_A_FLIT))
    }

    /// A map that fits real memory, for a run whose lanes spilled at most `peaks` flits of a class.
    ///
    /// No mark falls below its lane's peak, so that run takes the same cycles with it.
    pub fn fitted(&self, program_end: u64, peaks: &[u64]) -> Self {
        let share = SHARED_SPILL_BYTES / BYTES_A_FLIT / peaks.len() as u64;
        let shrink = |(size, peak): (&SpillSize, &u64)| size.shrunk_to(share.max(MARKS_IN_A_RING * peak));
        let spill_sizes = self.spill_sizes.iter().zip(peaks).map(shrink).collect();
        Self { program_end, spill_sizes }
    }

    /// All that a run may touch.
    pub fn bytes(&self) -> u64 {
        self.program_end + self.spill_sizes.iter().map(|size| size.bytes()).sum::<u64>()
    }

    /// What each lane must be told, in the order of the lanes. A lane sends its spills to its own stack.
    pub fn settings(&self) -> impl Iterator<Item = [(Setting, u64); 4]> {
        self.spill_sizes.iter().scan(self.program_end, |next, size| {
            let base = std::mem::replace(next, *next + size.bytes());
            Some([
                (Setting::MemoryEnd, self.program_end),
                (Setting::SpillBase, base),
                (Setting::SpillLog2, size.flits_log2),
                (Setting::BacklogMark, size.backlog_mark),
            ])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitted_areas_follow_each_other_and_grow_only_where_a_lane_spilled_much() {
        let map = MemoryMap::new(1 << 30, 4, SpillSize::AMPLE).fitted(0x2000, &[0, 100_000, 16_384, 3]);
        let values: Vec<_> = map.settings().map(|lane| lane.map(|(_, value)| value)).collect();
        let [small, large] = [8 << 20, 64 << 20];
        let expected = [(0, 16), (small, 19), (small + large, 16), (2 * small + large, 16)];
        assert_eq!(values, expected.map(|(base, log2)| [0x2000, 0x2000 + base, log2, 1 << 14]));
        assert_eq!(map.bytes(), 0x2000 + 3 * small + large);
    }

    #[test]
    fn many_lanes_share_the_same_room_and_lower_their_marks() {
        let map = MemoryMap::new(0, 2048, SpillSize::AMPLE).fitted(0, &[1; 2048]);
        assert_eq!(map.bytes(), SHARED_SPILL_BYTES);
        assert_eq!(map.spill_sizes[0], SpillSize { flits_log2: 7, backlog_mark: 32 });
    }
}
