//! Ranges of lanes, and what the hardware says about where to run.

use core::ops::Range;

use kvmsr_isa::binding::Binding;
use kvmsr_isa::message::NEIGHBOURHOOD;
use kvmsr_isa::{Address, LaneNumber};

use super::fault_with;
use crate::raw::{self, csr};

/// The binding that this build of the library has.
pub const BINDING: Binding = match option_env!("KVMSR_BINDING") {
    Some(name) => Binding::named(name).expect("KVMSR_BINDING names a binding"),
    None => Binding::from_code(0),
};

/// Whether work runs beside its data.
pub const NEAR_DATA: bool = matches!(BINDING, Binding::Data | Binding::Dynamic);

/// Whether work moves to idle lanes.
pub const BALANCES: bool = matches!(BINDING, Binding::Dynamic);

/// The number of the lane that runs the caller.
#[inline(always)]
pub fn this_lane() -> LaneNumber {
    csr!(fixed Lane)
}

/// A lane beside the memory that holds a global address. The addresses of one stack spread over its lanes.
#[inline(always)]
pub fn get_location(address: Address) -> LaneNumber {
    raw::locate(address)
}

/// The next lane in turn that was not busy a moment ago, or this one if all were.
///
/// It is for `get_map_loc` and `get_reduce_loc`, and picks among the job's lanes in this lane's group of 64.
#[inline(always)]
pub fn get_less_busy_lane() -> LessBusyLane {
    LessBusyLane(csr!(LessBusy))
}

/// A lane that was picked for its load. The next pick may differ, so a reduce needs a combiner to go there.
#[derive(Clone, Copy, Debug)]
pub struct LessBusyLane(pub(crate) u64);

/// For a binding that picks by load only at times. There is no way back to a number, which would hide the move.
impl From<u64> for LessBusyLane {
    #[inline(always)]
    fn from(lane: LaneNumber) -> Self {
        Self(lane)
    }
}

/// Consecutive lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lanes {
    pub(crate) first: u64,
    pub(crate) count: u64,
}

impl Lanes {
    /// The whole machine.
    #[inline(always)]
    pub fn all() -> Self {
        Self { first: 0, count: csr!(fixed Lanes) }
    }

    /// The lanes with these numbers. The run stops if there are none, or the machine lacks one.
    #[track_caller]
    pub fn new(range: Range<u64>) -> Self {
        if range.is_empty() || range.end > Self::all().count {
            fault_with(
                "the lane range {}..{} is empty or lies outside the machine, which has {} lanes",
                [range.start, range.end, Self::all().count],
            );
        }
        Self { first: range.start, count: range.end - range.start }
    }

    /// How many there are.
    pub const fn count(self) -> u64 {
        self.count
    }

    /// The lane with this number if it is one of them. Any other number wraps round among them.
    #[inline(always)]
    pub(crate) fn wrap(self, lane: LaneNumber) -> u64 {
        if lane.wrapping_sub(self.first) < self.count {
            return lane;
        }
        self.first + lane.checked_rem(self.count).unwrap_or(0)
    }

    #[inline(always)]
    pub(crate) const fn overlaps(self, other: Self) -> bool {
        self.first < other.first + other.count && other.first < self.first + self.count
    }

    /// A bit for each of them in the neighbourhood of `lane`, which is one of them.
    #[inline(always)]
    pub(crate) fn neighbours_of(self, lane: LaneNumber) -> u64 {
        let base = lane - lane % NEIGHBOURHOOD;
        let (start, end) =
            (self.first.saturating_sub(base), (self.first + self.count - base).min(NEIGHBOURHOOD));
        u64::MAX >> (NEIGHBOURHOOD - (end - start)) << start
    }

    /// Those of them that the binding uses.
    #[inline(always)]
    pub(crate) fn bound(self) -> Self {
        if matches!(BINDING, Binding::Serial) { Self { count: 1, ..self } } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_the_lanes_of_the_range_in_one_group() {
        let lanes = Lanes { first: 60, count: 70 };
        assert_eq!([61, 64, 129].map(|lane| lanes.neighbours_of(lane)), [0xf << 60, u64::MAX, 3]);
    }

    #[test]
    fn any_number_wraps_into_the_range() {
        let lanes = Lanes { first: 4, count: 3 };
        assert_eq!([0, 4, 6, 7, u64::MAX].map(|lane| lanes.wrap(lane)), [4, 4, 6, 5, 4]);
    }
}
