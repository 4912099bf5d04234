//! Drives the lane's merge unit.
//!
//! The unit stays set up after its job, so it may take the next job's first pairs before their launch arrives. It takes only
//! those for the same handler and operation, and a cache of another shape only changes which of them meet.

use kvmsr_isa::merge::{Drain, MergeCache, MergeOp, SLOT_BYTES};
use kvmsr_isa::message::EventWord;

use super::{cache, route, tree};
use crate::event::{AnyEvent, Owners, lane_local, mechanisms};
use crate::kvset::bits_below;
use crate::raw::{csr, slots};

/// A lane sends about this many pairs on while the last tasks end and the first finish comes down the tree.
const FEW_IN_TRANSIT: u64 = 64;

lane_local! {
    /// The unit's count at the lane's last report.
    static COUNTED: u64 = 0;
    /// What the unit gives up while the job's tasks run, and in its first finish.
    static DRAINS: (Drain, Drain) = (Drain::Nothing, Drain::All);
}

/// Which lanes a key's pairs may come to.
#[derive(Clone, Copy, PartialEq)]
pub enum Destinations {
    /// Any that the program names.
    Named,
    Owner,
    /// One in each group, if the keys are dealt and the machine has groups.
    Groups,
}

/// Sets the unit and the [`route`] up, for the pairs of the handler `arrival`.
#[inline(never)]
pub fn prepare(arrival: AnyEvent, op: MergeOp, key_bits: u32, destinations: Destinations) {
    let lanes = if destinations == Destinations::Named { 1 } else { tree::lanes().count };
    let dealt = Owners::deals(key_bits, lanes);
    let group_lanes =
        if dealt && destinations == Destinations::Groups { mechanisms().group_lanes } else { 0 };
    let op_bits = EventWord { thread: op as u64, ..EventWord::unpack(0) }.pack();
    let arrival = arrival.typed::<()>().redirected(|word| word | op_bits).untyped();
    route::prepare(arrival, key_bits, group_lanes);
    let cache = lay_out(key_bits, if group_lanes == 0 { lanes } else { group_lanes }, dealt);
    cache::invalidate();
    csr!(MergeCache = cache.pack());
    csr!(Merge = arrival.word());

    // Many pairs in transit need a wave of their own. Sent on early they would have met too few others, and owners
    // that drained as they came would reduce most keys several times.
    let has_many_in_transit = group_lanes != 0 && 1 << key_bits > FEW_IN_TRANSIT * group_lanes;
    DRAINS.set(match op {
        _ if has_many_in_transit || !mechanisms().cheap_jobs => {
            (Drain::Nothing, if group_lanes == 0 { Drain::All } else { Drain::InTransit })
        }
        // A sum gains nothing from an early reduce, as most of its keys get more pairs.
        MergeOp::Add | MergeOp::AddFloat => (Drain::InTransitWhenIdle, Drain::All),
        _ => (Drain::AllWhenIdle, Drain::All),
    });
}

/// `sharers` lanes share the keys out: by their low bits if they are `dealt`, and otherwise by a hash.
#[inline(always)]
fn lay_out(key_bits: u32, sharers: u64, dealt: bool) -> MergeCache {
    let (space, lane_bits) = (slots::free_space(), bits_below(sharers + 1) - 1);
    let fitting = space.len() as u64 / SLOT_BYTES;
    // Either way a lane's keys all differ in this many bits.
    let own_keys = 1u64 << key_bits.saturating_sub(lane_bits).min(u32::BITS);
    MergeCache {
        address: space.start as u64,
        last_slot: own_keys.min(fitting) - 1,
        key_shift: if dealt { lane_bits.into() } else { 0 },
        folds: own_keys >= 2 * fitting,
        reserved: 0,
    }
}

/// At each launch.
#[inline(always)]
pub fn begin() {
    drain(DRAINS.get().0 as u64);
}

#[inline(always)]
pub fn first_drain() -> Drain {
    DRAINS.get().1
}

/// `pairs` is the code of a [`Drain`].
#[inline(always)]
pub fn drain(pairs: u64) {
    csr!(MergeDrain = pairs);
}

/// All the pairs that the unit has ever merged into others, for a report. Each is as good as reduced.
#[inline(always)]
pub fn count() -> u64 {
    COUNTED.set(csr!(Merged));
    COUNTED.get()
}

/// Those of them that belong to earlier jobs. The unit may have merged more since.
#[inline(always)]
pub fn last_count() -> u64 {
    COUNTED.get()
}
