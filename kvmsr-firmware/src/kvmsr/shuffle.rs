//! A pair's way from its emit to its reduce.
//!
//! With a named combiner and a merge unit:
//!
//! ```text
//!   emit ──────────────────────────────────────────▶ the owner's unit ─▶ reduce
//!     └─▶ in transit: a unit of the sender's group ───▲
//! ```
//!
//! Otherwise:
//!
//! ```text
//!   emit ───────────────────────────────────────▶ arrive ─▶ cache ─▶ reduce
//!     │ a moved reduce     │ a hot key, by hardware   ▲
//!     └────────────────────┴─▶ pass_through ─▶ proxy ─┘ where a hot key's sums may take another detour
//! ```

use core::hint::cold_path;

use kvmsr_isa::merge::{Drain, MergeOp};
use kvmsr_isa::message::EventWord;

use super::cache::{self, Lookup};
use super::loc::Placement;
use super::reduce::{Merge, Pair, Reduce, Reducer, Steps};
use super::{Total, emit, plan, proxy, stream, tally, tree, unit};
use crate::Record;
use crate::event::no_wait::{no_wait_in_combiner, no_wait_in_placement};
use crate::event::{
    BALANCES, Class, Event, Locks, NEAR_DATA, Owners, fault, finish_with, fold, jump, lane_local, mechanisms,
    note_key, this_lane,
};
use crate::kvset::{Array, Output};
use crate::raw::{self, csr};
use crate::record::pack;

lane_local! {
    static OWNERS: Owners = Owners::DEALT;
    /// The handler of an arriving pair, on the job's first lane.
    static FIRST_ARRIVAL: u64 = 0;
    /// The bits of a lane's number that tell its group. It is 0 if the job's lanes are one group.
    static GROUP_MASK: u64 = 0;
    /// What the merge unit gives up while the job's tasks run, and in its first finish.
    static DRAINS: (Drain, Drain) = (Drain::Nothing, Drain::All);
    /// The event word for the emit instructions, or 0 if the job cannot use them.
    static EMIT_EVENT: u64 = 0;
}

/// A lane forwards about this many pairs while the last tasks end and the first finish comes down the tree.
const FEW_IN_TRANSIT: u64 = 64;

/// A reduce holds its key's lock, so that another cannot run while it waits.
static KEY_LOCKS: Locks = Locks::new();

impl<O, V, F, C, L, T> Reducer<O, V, F, C, L>
where
    O: Output,
    V: Copy + 'static,
    F: Fn(Reduce<O>, O::Key, V) -> T + Copy + 'static,
    C: Merge<V>,
    L: Placement<O::Key>,
    T: Total,
{
    /// The program names each key's owner.
    const OWN_OWNERS: bool = L::OWN && !L::MOVES;
    const DENSE: bool = O::DENSE && !Self::OWN_OWNERS;
    const DETOURS: bool = BALANCES && C::MERGES;
    const FITS_A_FLIT: bool = O::Key::WORDS == 1 && size_of::<V>() <= 8;
    const SUITS_UNIT: bool = Self::FITS_A_FLIT && !matches!(C::CODE, MergeOp::Off);
    const SUITS_EMIT: bool = Self::FITS_A_FLIT && NEAR_DATA && O::DENSE && !L::OWN;
    /// Sparse keys seldom meet, so it would not pay to stop them on their way.
    const SUITS_GROUPS: bool = Self::SUITS_UNIT && Self::SUITS_EMIT && BALANCES;
    /// A sum gains nothing from an early reduce, as most of its keys get more pairs.
    const REDUCES_EARLY: bool = !matches!(C::CODE, MergeOp::Add | MergeOp::AddFloat);

    #[inline(always)]
    fn uses_unit() -> bool {
        if Self::SUITS_UNIT && !mechanisms().merge_unit {
            cold_path();
        }
        Self::SUITS_UNIT && mechanisms().merge_unit
    }

    #[inline(always)]
    fn has_groups() -> bool {
        Self::SUITS_GROUPS && GROUP_MASK.get() != 0
    }

    #[inline(always)]
    fn own_lane(key: O::Key) -> u64 {
        no_wait_in_placement(
            #[inline(always)]
            || plan::reducer::<Self>().placement.lane(key),
        )
    }

    /// `first` is a handler on the job's first lane.
    #[inline(always)]
    fn send_to_owner(first: Event<Pair<O::Key, V>>, pair: Pair<O::Key, V>) {
        if Self::OWN_OWNERS {
            return first.on(Self::own_lane(pair.0), Class::Reduce).send(pair);
        }
        // SAFETY: only the lane changes.
        unsafe { Event::from_word(OWNERS.get().add_to(first.word(), fold(&pair.0))) }.send(pair);
    }

    #[inline(always)]
    fn merge(held: V, arriving: V) -> V {
        no_wait_in_combiner(
            #[inline(always)]
            || plan::reducer::<Self>().combiner.merge(held, arriving),
        )
    }

    #[inline(always)]
    fn pass_through(pair: Pair<O::Key, V>) {
        if let Some(evicted) = proxy::merge(pair, Self::merge) {
            Self::send_home(evicted);
        }
    }

    #[inline(always)]
    fn send_home(pair: Pair<O::Key, V>) {
        // SAFETY: `prepare` made it from `arrive`.
        Self::send_to_owner(unsafe { Event::from_word(FIRST_ARRIVAL.get()) }, pair);
    }

    #[inline(never)]
    fn empty_proxy() {
        while let Some(pair) = proxy::take() {
            Self::send_home(pair);
        }
    }

    /// What the emit instructions do for a pair in a job with groups.
    #[inline(always)]
    fn send_within_group(pair: Pair<O::Key, V>) {
        let to_owner = OWNERS.get().add_to(FIRST_ARRIVAL.get(), fold(&pair.0));
        let distance = (to_owner ^ this_lane()) & GROUP_MASK.get();
        let in_transit = EventWord { generation: (distance != 0).into(), ..EventWord::unpack(0) }.pack();
        // SAFETY: only the lane and the mark change.
        unsafe { Event::from_word((to_owner ^ distance) | in_transit) }.send(pair);
    }

    #[inline(always)]
    fn emit_by_sending(pair: Pair<O::Key, V>) {
        if L::MOVES {
            Event::starting(Self::pass_through).on(Self::own_lane(pair.0), Class::Reduce).send(pair);
        } else if Self::has_groups() {
            Self::send_within_group(pair);
        } else {
            Self::send_home(pair);
        }
    }

    /// Out of line, where it only stands in for the instruction.
    #[inline(never)]
    fn emit_to_each_by_sending(keys: Array<O::Key>, value: V) {
        stream::visit(keys, |key| Self::emit_by_sending(Pair(key, value)));
    }

    #[inline(always)]
    fn check_owner(key: O::Key) {
        if Self::OWN_OWNERS && Self::own_lane(key) != this_lane() {
            note_key!(key);
            fault(
                "`get_reduce_loc` gave one key two lanes: a moved reduce needs a combiner, and `get_less_busy_lane()` as its lane",
            );
        }
    }

    /// The merge unit has given the pair up, or was not yet set up to take it.
    #[inline(always)]
    fn leave_unit(pair: Pair<O::Key, V>) {
        Self::check_owner(pair.0);
        if Self::has_groups() && Owners::DEALT.add_to(0, fold(&pair.0)) != this_lane() {
            return Self::send_home(pair);
        }
        Self::reduce_alone(pair.0, pair.1);
    }

    #[inline(always)]
    fn arrive(Pair(key, value): Pair<O::Key, V>) {
        Self::check_owner(key);
        if !C::MERGES {
            return Self::reduce_alone(key, value);
        }
        if let Lookup::Evicted(key, value) = cache::merge(key, value, Self::DENSE, Self::merge) {
            if Self::SUITS_UNIT {
                // It shares that copy of the reduce.
                jump(Self::leave_unit, Pair(key, value));
            }
            finish_with(move || Self::reduce_alone(key, value));
        }
    }

    #[inline(always)]
    fn reduce_alone(key: O::Key, value: V) {
        KEY_LOCKS.holding(
            fold(&key),
            #[inline(always)]
            || Self::reduce(key, value),
        );
    }

    #[inline(always)]
    fn reduce(key: O::Key, value: V) {
        let reducer = plan::reducer::<Self>();
        note_key!(key);
        tally::add_of_reduces((reducer.body)(Reduce(reducer.output), key, value));
    }
}

impl<O, V, F, C, L, T> Steps<O::Key, V> for Reducer<O, V, F, C, L>
where
    O: Output<Key: Record>,
    V: Copy + 'static,
    F: Fn(Reduce<O>, O::Key, V) -> T + Copy + 'static,
    C: Merge<V>,
    L: Placement<O::Key>,
    T: Total,
{
    const EXISTS: bool = true;
    const PLACED: bool = L::OWN;

    #[inline(always)]
    fn key_range() -> u64 {
        plan::reducer::<Self>().output.key_range()
    }

    #[inline(always)]
    fn prepare() {
        let (bits, lanes) = (plan::reducer::<Self>().output.key_bits(), tree::lanes());
        let dealt = Owners::deals(bits, lanes.count) && !Self::OWN_OWNERS;
        OWNERS.set(Owners::new(bits, lanes.count));
        // Any key may come to a lane that the program names.
        let mut sharers = if Self::OWN_OWNERS { 1 } else { lanes.count };
        let (mut group_mask, group_lanes) = (0, mechanisms().group_lanes);
        if Self::uses_unit() {
            let operation = EventWord { thread: C::CODE as u64, ..EventWord::unpack(0) }.pack();
            FIRST_ARRIVAL
                .set(Event::starting(Self::leave_unit).on(lanes.first, Class::Reduce).word() | operation);
            if Self::SUITS_GROUPS && dealt && group_lanes != 0 {
                (group_mask, sharers) = (sharers - group_lanes, group_lanes);
            }
            // Many pairs in transit need a wave of their own. Sent on early they would have met too few others, and
            // owners that drained as they came would reduce most keys several times.
            let has_many_in_transit = group_mask != 0 && 1 << bits > FEW_IN_TRANSIT * group_lanes;
            let drains = match has_many_in_transit || !mechanisms().cheap_jobs {
                true => (Drain::Nothing, if group_mask != 0 { Drain::InTransit } else { Drain::All }),
                false if Self::REDUCES_EARLY => (Drain::AllWhenIdle, Drain::All),
                false => (Drain::InTransitWhenIdle, Drain::All),
            };
            DRAINS.set(drains);
            unit::prepare(FIRST_ARRIVAL.get(), bits, sharers, dealt);
        } else {
            FIRST_ARRIVAL.set(Event::starting(Self::arrive).on(lanes.first, Class::Reduce).word());
            if C::MERGES {
                cache::prepare::<O::Key, V>(bits, sharers, Self::DENSE);
            }
            if Self::DETOURS {
                csr!(DetourTo = Event::starting(Self::pass_through).word());
            }
        }
        if Self::SUITS_GROUPS {
            GROUP_MASK.set(group_mask);
        }
        if Self::SUITS_EMIT {
            // Keys are dealt only on the whole machine, whose first lane is 0.
            EMIT_EVENT.set(if dealt && mechanisms().emit_instruction {
                FIRST_ARRIVAL.get() | group_mask
            } else {
                0
            });
        }
    }

    #[inline(always)]
    fn begin() {
        if Self::uses_unit() {
            unit::drain(DRAINS.get().0 as u64);
        } else if Self::DETOURS {
            csr!(DetourFrom = FIRST_ARRIVAL.get());
        }
    }

    #[inline(always)]
    fn emit(key: O::Key, value: V) {
        if Self::SUITS_EMIT && EMIT_EVENT.get() != 0 {
            return raw::emit(EMIT_EVENT.get(), pack(key)[0], pack(value)[0]);
        }
        if Self::SUITS_EMIT {
            cold_path();
        }
        Self::emit_by_sending(Pair(key, value));
    }

    #[inline(always)]
    fn emit_to_each(keys: Array<O::Key>, value: V) {
        if !Self::SUITS_EMIT {
            stream::visit(keys, |key| Self::emit_by_sending(Pair(key, value)));
        } else if EMIT_EVENT.get() != 0 {
            emit::to_each(EMIT_EVENT.get(), keys.address(0), keys.len(), pack(value)[0]);
        } else {
            cold_path();
            Self::emit_to_each_by_sending(keys, value);
        }
    }

    #[inline(always)]
    fn merged_before() -> u64 {
        if Self::uses_unit() { unit::last_count() } else { 0 }
    }

    #[inline(always)]
    fn first_drain() -> Drain {
        if Self::SUITS_UNIT { DRAINS.get().1 } else { Drain::All }
    }

    #[inline(always)]
    fn flush(drain: u64) {
        if Self::uses_unit() {
            unit::drain(drain);
        } else if Self::DETOURS {
            csr!(DetourFrom = 0);
        }
        Self::release();
    }

    #[inline(always)]
    fn end_flush() -> Option<u64> {
        if Self::uses_unit() {
            unit::drain(Drain::Nothing as u64);
            return Some(unit::count());
        }
        (Self::held() == 0).then_some(0)
    }

    #[inline(always)]
    fn release() {
        if (Self::DETOURS || L::MOVES) && !proxy::is_empty() {
            cold_path();
            Self::empty_proxy();
        }
    }

    #[inline(always)]
    fn held() -> u64 {
        if C::MERGES { cache::held() } else { 0 }
    }

    #[inline(always)]
    fn flush_one() -> bool {
        // Each key is in the cache once, so no lock is needed.
        cache::take().map(|(key, value)| Self::reduce(key, value)).is_some()
    }
}
