//! The tasks that work through a lane's share of the input.
//!
//! A worker takes one pair after another from the lane's cursor, so that the cost of starting a
//! thread is paid once. Several are alive, to overlap their waits. One that finds the lane crowded
//! goes to the back of the task queue, which lets split tasks in and lets a pause take hold.

use core::marker::PhantomData;

use super::plan::{self, Job};
use super::steal::{self, Giver, cursor};
use super::{Map, Reduction, Total, tally, termination, throttle, tree};
use crate::event::no_wait::{no_wait_in_get_next, no_wait_in_total};
use crate::event::{BALANCES, Class, Event, lane_local, note_key, this_lane};
use crate::kvset::{KVSet, Share};
use crate::raw::csr;

type Place<J> = <<J as Job>::Input as KVSet>::Place;

lane_local! {
    static NEXT_PART: u64 = 0;
    /// Workers that have not yet seen the end of the current part.
    static WORKERS: u64 = 0;
}

#[inline(always)]
fn start<M: Copy + 'static>(handler: Event<M>, message: M, times: u64) {
    let task = handler.on(this_lane(), Class::Task);
    (0..times).for_each(|_| task.send(message));
}

/// Its message says whether it must first open the next part.
#[inline(always)]
fn worker<J: Job>() -> Event<bool> {
    if J::PLACED { Event::starting(place_pair::<J>) } else { Event::starting(map_pairs::<J>) }
}

#[inline(always)]
pub fn start_mapping<J: Job>() {
    NEXT_PART.set(0);
    start(worker::<J>(), true, 1);
}

const fn steals<J: Job>() -> bool {
    BALANCES && !J::PLACED
}

#[inline(always)]
fn share() -> Share {
    let lanes = tree::lanes();
    Share { index: this_lane() - lanes.first, count: lanes.count }
}

/// Sets the cursor to the next part of the lane's share that has pairs, or else to some of another lane's. The caller
/// becomes one of that part's workers. If there is no part, it has no more to do.
#[inline(always)]
fn open_part<J: Job>() -> bool {
    while plan::get::<J>().input().may_have_part(share(), NEXT_PART.get()) {
        match take_own_part::<J>() {
            Some(0) => {}
            Some(_) => return true,
            None => break,
        }
    }
    let has_stolen =
        steals::<J>() && steal::has_donor() && steal_part(steal::giver::<J::Input>(), worker::<J>());
    if !has_stolen {
        termination::count_acknowledgement();
    }
    has_stolen
}

/// Says about how many pairs it has.
#[inline(never)]
fn take_own_part<J: Job>() -> Option<u64> {
    let (first, pairs) = plan::get::<J>().input().get_part(share(), NEXT_PART.get())?;
    NEXT_PART.set(NEXT_PART.get() + 1);
    if pairs > 0 {
        cursor::<J::Input>().set(first);
        start_other_workers(worker::<J>(), pairs, steals::<J>());
    }
    Some(pairs)
}

#[inline(never)]
fn steal_part(giver: Giver, worker: Event<bool>) -> bool {
    let pairs = steal::fill_cursor(giver);
    if pairs > 0 {
        start_other_workers(worker, pairs, true);
    }
    pairs > 0
}

#[inline(always)]
fn start_other_workers(worker: Event<bool>, pairs: u64, may_offer: bool) {
    if may_offer {
        steal::offer(pairs > throttle::task_limit());
    }
    WORKERS.set(pairs.min(throttle::task_limit()));
    start(worker, false, WORKERS.get() - 1);
}

#[inline(always)]
fn next_place<J: Job>() -> Option<Place<J>> {
    no_wait_in_get_next(
        #[inline(always)]
        || {
            steal::with_cursor::<J::Input, _>(
                #[inline(always)]
                |cursor| plan::get::<J>().input().get_next(cursor),
            )
        },
    )
}

/// A worker has found the end of the part. The last to do so must open the next.
#[inline(always)]
fn retires_last<J: Job>() -> bool {
    if steals::<J>() {
        steal::offer(false);
    }
    WORKERS.set(WORKERS.get() - 1);
    WORKERS.get() == 0
}

#[inline(always)]
fn map_pair<J: Job>(place: Place<J>) -> J::Total {
    let job = plan::get::<J>();
    let (key, value) = job.input().get_values(place);
    note_key!(key);
    job.map(Map(PhantomData), key, value)
}

#[inline(always)]
fn map_pairs<J: Job>(mut opens_part: bool) {
    let mut total = J::Total::NOTHING;
    'parts: while !opens_part || open_part::<J>() {
        while let Some(place) = next_place::<J>() {
            let part = map_pair::<J>(place);
            total = no_wait_in_total(|| total.merge(part));
            if csr!(Crowded) != 0 {
                start(worker::<J>(), false, 1);
                break 'parts;
            }
        }
        opens_part = retires_last::<J>();
        if !opens_part {
            break;
        }
    }
    tally::add_of_maps(total);
}

/// The worker travels with its pair and comes home when the task starts, which bounds the tasks in flight.
fn place_pair<J: Job>(opens_part: bool) {
    if opens_part && !open_part::<J>() {
        return;
    }
    let Some(place) = next_place::<J>() else {
        return start(worker::<J>(), true, retires_last::<J>().into());
    };
    let job = plan::get::<J>();
    let task = Event::starting(|(home, place): (u64, Place<J>)| {
        termination::engage(home);
        Event::starting(place_pair::<J>).on(home, Class::Task).send(false);
        tally::add_of_maps(map_pair::<J>(place));
    });
    termination::expect_acknowledgement();
    task.on(job.lane(job.input().get_key(place)), Class::Task).send((this_lane(), place));
}

/// Reduces the pairs that the lane has merged, at least one, and then runs `done`, which captures nothing.
#[inline(always)]
pub fn flush_then<R: Reduction>(done: impl Fn() + Copy) {
    WORKERS.set(R::held().min(throttle::default_threads()));
    let flush = move |()| {
        while R::flush_one() {}
        WORKERS.set(WORKERS.get() - 1);
        if WORKERS.get() == 0 {
            done();
        }
    };
    start(Event::starting(flush), (), WORKERS.get());
}
