//! A pair's way from its emit to its reduce.
//!
//! ```text
//!   emit ───────────────────────────────────────▶ arrive ─▶ cache ─▶ reduce
//!     │ a moved reduce     │ a hot key, by hardware   ▲
//!     └────────────────────┴─▶ pass_through ─▶ proxy ─┘ where a hot key's sums may take another detour
//! ```

use super::cache::{self, Lookup};
use super::loc::Placement;
use super::reduce::{Merge, Pair, Reduce, Reducer, Steps};
use super::{Total, job, plan, proxy};
use crate::Record;
use crate::event::no_wait::{no_wait_in_combiner, no_wait_in_placement};
use crate::event::{
    BALANCES, Class, Event, Locks, Owners, fault, finish_with, fold, lane_local, note_key, this_lane,
};
use crate::kvset::Output;
use crate::raw::csr;

lane_local! {
    static OWNERS: Owners = Owners::DEALT;
    /// `arrive` on the job's first lane.
    static FIRST_ARRIVAL: u64 = 0;
}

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

    #[inline(always)]
    fn arrive(Pair(key, value): Pair<O::Key, V>) {
        if Self::OWN_OWNERS && Self::own_lane(key) != this_lane() {
            note_key!(key);
            fault(
                "`get_reduce_loc` gave one key two lanes: a moved reduce needs a combiner, and `get_less_busy_lane()` as its lane",
            );
        }
        if !C::MERGES {
            return Self::reduce_alone(key, value);
        }
        if let Lookup::Evicted(key, value) = cache::merge(key, value, Self::DENSE, Self::merge) {
            finish_with(move || Self::reduce_alone(key, value));
        }
    }

    #[inline(always)]
    fn reduce_alone(key: O::Key, value: V) {
        KEY_LOCKS.holding(fold(&key), || Self::reduce(key, value));
    }

    #[inline(always)]
    fn reduce(key: O::Key, value: V) {
        let reducer = plan::reducer::<Self>();
        note_key!(key);
        job::add_to_reduce_total((reducer.body)(Reduce(reducer.output), key, value));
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
    fn prepare() {
        let (bits, lanes) = (plan::reducer::<Self>().output.key_bits(), plan::lanes());
        OWNERS.set(Owners::new(bits, lanes.count));
        FIRST_ARRIVAL.set(Event::starting(Self::arrive).on(lanes.first, Class::Reduce).word());
        if C::MERGES {
            // Any key may come to a lane that the program names.
            cache::prepare::<O::Key, V>(bits, if Self::OWN_OWNERS { 1 } else { lanes.count }, Self::DENSE);
        }
        if Self::DETOURS {
            csr!(DetourTo = Event::starting(Self::pass_through).word());
            csr!(DetourFrom = FIRST_ARRIVAL.get());
        }
    }

    #[inline(always)]
    fn emit(key: O::Key, value: V) {
        if L::MOVES {
            return Event::starting(Self::pass_through)
                .on(Self::own_lane(key), Class::Reduce)
                .send(Pair(key, value));
        }
        Self::send_home(Pair(key, value));
    }

    #[inline(always)]
    fn release() {
        if (Self::DETOURS || L::MOVES) && !proxy::is_empty() {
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
