//! A walk of a long array whose task waits for the total.
//!
//! The task must not wait for parts that have yet to start: all of a lane's tasks might, and no thread would be left for
//! the parts. So the array stays with the task's lane, its *home*. The task claims one piece after another, and so do the *helpers* that
//! it spawns. When no piece is left, it waits only for those that are claimed, and each of these has a thread.
//! A helper that starts later finds that its *ticket* has lapsed, and ends.

use kvmsr_isa::message::HOST_LANE;
use kvmsr_isa::{Address, LaneNumber};

use super::{Reduction, Total, stream, task};
use crate::Record;
use crate::event::no_wait::no_wait_in_total;
use crate::event::{AnyEvent, Event, LaneLocal, Lanes, call, lane_local, this_lane, wait_for};
use crate::kvset::{Array, bits_below};
use crate::raw::Word;

/// With more walks than this under way, a lane has enough to do without helpers.
const WALKS_AT_ONCE: u64 = 4;
/// Enough to hide the latency of memory.
const HELPERS_A_LANE: u64 = 8;
const TOTAL_WORDS: usize = 6;
const LANES: u64 = HOST_LANE + 1;

struct Walk {
    /// It is 0 while the place is free.
    ticket: LaneLocal<u64>,
    /// The address and the length of what is not claimed.
    rest: LaneLocal<(Address, u64)>,
    piece_len: LaneLocal<u64>,
    /// Helpers that may still be spawned, and pieces that are being walked.
    wanted: LaneLocal<u64>,
    claimed: LaneLocal<u64>,
    waiter: LaneLocal<AnyEvent>,
    total: LaneLocal<[Word; TOTAL_WORDS]>,
}

static WALKS: [Walk; WALKS_AT_ONCE as usize] = [const {
    Walk {
        ticket: LaneLocal::new(0),
        rest: LaneLocal::new((0, 0)),
        piece_len: LaneLocal::new(0),
        wanted: LaneLocal::new(0),
        claimed: LaneLocal::new(0),
        waiter: LaneLocal::new(AnyEvent::NONE),
        total: LaneLocal::new([Word::uninit(); TOTAL_WORDS]),
    }
}; WALKS_AT_ONCE as usize];

lane_local! {
    static TICKETS: u64 = 0;
}

/// From the lowest bit: the home, the walk's place there, and a serial number.
#[derive(Clone, Copy)]
struct Ticket(u64);

impl Ticket {
    #[inline(always)]
    fn take() -> Option<Self> {
        let place = WALKS.iter().position(|walk| walk.ticket.get() == 0)? as u64;
        TICKETS.set(TICKETS.get() + 1);
        let ticket = Self((TICKETS.get() * WALKS_AT_ONCE + place) * LANES + this_lane());
        ticket.walk().ticket.set(ticket.0);
        Some(ticket)
    }

    #[inline(always)]
    const fn home(self) -> LaneNumber {
        self.0 % LANES
    }

    #[inline(always)]
    fn walk(self) -> &'static Walk {
        &WALKS[(self.0 / LANES % WALKS_AT_ONCE) as usize]
    }
}

/// A piece, which is empty if none is left, and how many helpers were wanted before this claim.
type Claim<T> = (Array<T>, u64);

/// At the home. `done` is the total of the caller's last piece, if it had one.
#[inline(never)]
fn exchange<T: Record, U: Total>(ticket: Ticket, done: Option<U>) -> Claim<T> {
    let walk = ticket.walk();
    if walk.ticket.get() != ticket.0 {
        return (Array::at(0, 0), 0);
    }
    let (address, left) = walk.rest.get();
    let piece = Array::<T>::at(address, walk.piece_len.get().min(left));
    walk.rest.set((piece.address(piece.len()), left - piece.len()));
    walk.claimed.set(walk.claimed.get() + u64::from(left > 0) - u64::from(done.is_some()));
    if let Some(part) = done {
        let sum = walk.total.cell::<U>().get();
        walk.total.cell().set(no_wait_in_total(|| sum.merge(part)));
    }
    if walk.claimed.get() == 0 && walk.waiter.get() != AnyEvent::NONE {
        walk.waiter.replace(AnyEvent::NONE).typed().send(());
    }
    let wanted = if done.is_none() && left > piece.len() { walk.wanted.get() } else { 0 };
    walk.wanted.set(walk.wanted.get() - wanted.min(2));
    (piece, wanted)
}

#[inline(always)]
fn add_up<T: Record, U: Total>(records: Array<T>, body: impl Fn(T) -> U) -> U {
    let mut total = U::NOTHING;
    for record in records {
        let part = body(record);
        total = no_wait_in_total(|| total.merge(part));
    }
    total
}

/// Each one who gets a piece finds up to two more helpers, so their number doubles while there is work for them.
#[inline(never)]
fn help<R: Reduction, T: Record, U: Total>(ticket: Ticket, body: impl Fn(T) -> U + Copy + 'static) {
    let (mut piece, wanted): Claim<T> = call(ticket.home(), move || exchange::<T, U>(ticket, None));
    for helper in 0..wanted.min(2) {
        let lane = task::scattered_lane(ticket.0 + wanted - helper);
        task::spawn::<R>(lane, move || help::<R, T, U>(ticket, body));
    }
    while !piece.is_empty() {
        let done = add_up(piece, body);
        piece = call(ticket.home(), move || exchange(ticket, Some(done))).0;
    }
}

#[inline(always)]
pub fn total<R: Reduction, T: Record, U: Total>(
    mut records: Array<T>,
    body: impl Fn(T) -> U + Copy + 'static,
) -> U {
    const { assert!(size_of::<U>() <= 8 * TOTAL_WORDS, "the total of a `for_each_total` is at most six words") };
    let (mut total, piece) = (U::NOTHING, stream::per_task::<T>());
    while !records.is_empty() {
        let (part, count) = match (records.len() > piece).then(Ticket::take).flatten() {
            Some(ticket) => (share::<R, T, U>(ticket, records, body), records.len()),
            None => (add_up(records.slice(0..records.len().min(piece)), body), records.len().min(piece)),
        };
        total = no_wait_in_total(|| total.merge(part));
        records = records.slice(count..records.len());
    }
    total
}

#[inline(always)]
fn share<R: Reduction, T: Record, U: Total>(
    ticket: Ticket,
    records: Array<T>,
    body: impl Fn(T) -> U + Copy + 'static,
) -> U {
    let walk = ticket.walk();
    walk.rest.set((records.address(0), records.len()));
    // The home serves the claims one after another. Pieces of the length's root balance that time against a piece's own.
    let piece_bits = bits_below(records.len()).div_ceil(2).max(stream::per_task::<T>().ilog2());
    walk.piece_len.set(1 << piece_bits);
    walk.wanted.set(((records.len() - 1) >> piece_bits).min(HELPERS_A_LANE * Lanes::all().count));
    walk.total.cell().set(U::NOTHING);
    help::<R, T, U>(ticket, body);
    if walk.claimed.get() > 0 {
        wait_for(|wake: Event<()>| walk.waiter.set(wake.untyped()));
    }
    walk.ticket.set(0);
    walk.total.cell().get()
}
