//! Where a job's pairs go: straight to their key's owner, or first to a lane of the sender's group.
//!
//! In each group one lane stands in for the owner: the one in the same place. So a key's pairs meet in that lane's
//! merge unit, and only their result is *in transit* over the slow links between groups.

use kvmsr_isa::message::EventWord;

use super::reduce::Pair;
use super::tree;
use crate::Record;
use crate::event::{AnyEvent, Class, Event, Owners, fold, lane_local, mechanisms, this_lane};

lane_local! {
    static OWNERS: Owners = Owners::DEALT;
    /// The handler of an arriving pair, on the job's first lane.
    static FIRST_ARRIVAL: AnyEvent = AnyEvent::NONE;
    /// The bits of a lane's number that tell its group. It is 0 if the job's lanes are one group.
    static GROUP_MASK: u64 = 0;
    /// The event word for the emit instructions, or 0 if the job cannot use them.
    static EMIT_EVENT: u64 = 0;
}

/// `arrival` starts the pairs' handler. Only keys that are dealt may have groups, of `group_lanes` unless that is 0.
#[inline(never)]
pub fn prepare(arrival: AnyEvent, key_bits: u32, group_lanes: u64) {
    let lanes = tree::lanes();
    OWNERS.set(Owners::new(key_bits, lanes.count));
    FIRST_ARRIVAL.set(arrival.typed::<()>().on(lanes.first, Class::Reduce).untyped());
    GROUP_MASK.set(if group_lanes == 0 { 0 } else { lanes.count - group_lanes });
    // Keys are dealt only on the whole machine, whose first lane is 0.
    let may_emit = Owners::deals(key_bits, lanes.count) && mechanisms().emit_instruction;
    EMIT_EVENT.set(if may_emit { FIRST_ARRIVAL.get().word() | GROUP_MASK.get() } else { 0 });
}

#[inline(always)]
pub fn first_arrival<K: Copy + 'static, V: Copy + 'static>() -> Event<Pair<K, V>> {
    FIRST_ARRIVAL.get().typed()
}

/// It is 0 if the job cannot use the emit instructions.
#[inline(always)]
pub fn emit_event() -> u64 {
    EMIT_EVENT.get()
}

#[inline(always)]
pub fn has_groups() -> bool {
    GROUP_MASK.get() != 0
}

/// In a job with groups.
#[inline(always)]
pub fn is_own<K: Record>(key: K) -> bool {
    Owners::DEALT.add_to(0, fold(&key)) == this_lane()
}

#[inline(always)]
fn to_owner<K: Record, V: Copy + 'static>(key: K) -> Event<Pair<K, V>> {
    first_arrival().redirected(
        #[inline(always)]
        |first| OWNERS.get().add_to(first, fold(&key)),
    )
}

#[inline(always)]
pub fn send_to_owner<K: Record, V: Copy + 'static>(pair: Pair<K, V>) {
    to_owner(pair.0).send(pair);
}

/// What the emit instructions do for a pair in a job with groups.
#[inline(always)]
pub fn send_within_group<K: Record, V: Copy + 'static>(pair: Pair<K, V>) {
    let event = to_owner(pair.0);
    let distance = (event.word() ^ this_lane()) & GROUP_MASK.get();
    let in_transit = EventWord { generation: (distance != 0).into(), ..EventWord::unpack(0) }.pack();
    event.redirected(|word| (word ^ distance) | in_transit).send(pair);
}
