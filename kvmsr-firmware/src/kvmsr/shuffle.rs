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
use kvmsr_isa::write_log::BY_REDUCE;

use super::loc::Placement;
use super::reduce::{Merge, Pair, Reduce, Reducer, Steps};
use super::unit::{self, Destinations};
use super::{Total, batch, cache, emit, plan, proxy, route, stream, tally, tree};
use crate::Record;
use crate::event::no_wait::{no_wait_in_combiner, no_wait_in_placement};
use crate::event::{
    BALANCES, Class, Event, Locks, NEAR_DATA, fault, finish_with, fold, jump, mechanisms, note_key, this_lane,
};
use crate::kvset::{Array, Output};
use crate::raw::slots::{self, Lookup};
use crate::raw::{self, csr, pack};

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
    /// Sparse keys seldom meet, so it would not pay to stop them on their way. Nor would it for the pairs of an
    /// asynchronous job, which cannot be held for long.
    const SUITS_GROUPS: bool = Self::SUITS_UNIT && Self::SUITS_EMIT && BALANCES && !L::IS_ASYNC;

    #[inline(always)]
    fn uses_unit() -> bool {
        if Self::SUITS_UNIT && !mechanisms().merge_unit {
            cold_path();
        }
        Self::SUITS_UNIT && mechanisms().merge_unit
    }

    #[inline(always)]
    fn has_groups() -> bool {
        Self::SUITS_GROUPS && route::has_groups()
    }

    #[inline(always)]
    fn own_lane(key: O::Key) -> u64 {
        no_wait_in_placement(
            #[inline(always)]
            || plan::reducer::<Self>().placement.lane(key),
        )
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
        if Self::OWN_OWNERS {
            return route::first_arrival().on(Self::own_lane(pair.0), Class::Reduce).send(pair);
        }
        route::send_to_owner(pair);
    }

    #[inline(never)]
    fn empty_proxy() {
        while let Some(pair) = proxy::take() {
            Self::send_home(pair);
        }
    }

    #[inline(always)]
    fn emit_by_sending(pair: Pair<O::Key, V>) {
        if L::MOVES {
            Event::starting(Self::pass_through).on(Self::own_lane(pair.0), Class::Reduce).send(pair);
        } else if Self::has_groups() {
            route::send_within_group(pair);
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
        if Self::has_groups() && !route::is_own(pair.0) {
            return Self::send_home(pair);
        }
        if L::IS_ASYNC {
            return batch::within(
                plan::reducer::<Self>().placement.batch(),
                #[inline(always)]
                || Self::reduce_alone(pair.0, pair.1),
            );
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
        note_key!(key, writer = fold(&key) | BY_REDUCE);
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
    const IS_ASYNC: bool = L::IS_ASYNC;

    #[inline(always)]
    fn key_range() -> u64 {
        plan::reducer::<Self>().output.key_range()
    }

    #[inline(never)]
    fn prepare() {
        let bits = plan::reducer::<Self>().output.key_bits();
        if Self::uses_unit() {
            let destinations = match () {
                _ if Self::OWN_OWNERS => Destinations::Named,
                _ if Self::SUITS_GROUPS => Destinations::Groups,
                _ => Destinations::Owner,
            };
            return unit::prepare(Event::starting(Self::leave_unit).untyped(), C::CODE, bits, destinations);
        }
        route::prepare(Event::starting(Self::arrive).untyped(), bits, 0);
        if C::MERGES {
            // Any key may come to a lane that the program names.
            cache::prepare::<O::Key, V>(
                bits,
                if Self::OWN_OWNERS { 1 } else { tree::lanes().count },
                Self::DENSE,
            );
        }
        if Self::DETOURS {
            csr!(DetourTo = Event::starting(Self::pass_through).word());
        }
    }

    #[inline(always)]
    fn begin() {
        if Self::uses_unit() && L::IS_ASYNC {
            unit::drain(batch::drain() as u64);
        } else if Self::uses_unit() {
            unit::begin();
        } else if Self::DETOURS {
            csr!(DetourFrom = route::first_arrival::<O::Key, V>().word());
        }
    }

    #[inline(always)]
    fn emit(key: O::Key, value: V) {
        if Self::SUITS_EMIT && route::emit_event() != 0 {
            return raw::emit(route::emit_event(), pack(key)[0], pack(value)[0]);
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
        } else if route::emit_event() != 0 {
            emit::to_each(route::emit_event(), keys.address(0), keys.len(), pack(value)[0]);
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
        if Self::SUITS_UNIT { unit::first_drain() } else { Drain::All }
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
        if C::MERGES { slots::held() } else { 0 }
    }

    #[inline(always)]
    fn flush_one() -> bool {
        // Each key is in the cache once, so no lock is needed.
        slots::take().map(|(key, value)| Self::reduce(key, value)).is_some()
    }
}
