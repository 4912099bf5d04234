//! Work stealing: a lane that has finished its share takes half of what another has left.
//!
//! The hardware tells each lane which neighbours have work to give. That may be stale, so the donor decides.

use core::cell::Cell;

use crate::event::no_wait::no_wait_in_split;
use crate::event::{Class, Event, lane_local, this_lane, wait_for};
use crate::kvset::KVSet;
use crate::raw::{Word, csr, words_of};

const CURSOR_WORDS: usize = 6;
/// Then the list of donors is too stale to be worth more round trips.
const MOST_REFUSALS: u32 = 4;

lane_local! {
    static CURSOR: [Word; CURSOR_WORDS] = [Word::uninit(); CURSOR_WORDS];
}

/// About how many pairs, which is 0 for a refusal, and their cursor.
type Gift = (u64, [Word; CURSOR_WORDS]);

/// The handler that splits a cursor of one kind of set.
pub type Giver = Event<Event<Gift>>;

/// How far the lane has got in its current part.
#[inline(always)]
pub fn cursor<I: KVSet>() -> &'static Cell<I::Cursor> {
    const { assert!(size_of::<I::Cursor>() <= 8 * CURSOR_WORDS, "a cursor is at most six words") };
    CURSOR.cell()
}

/// Changes the cursor in place. `change` must not wait.
#[inline(always)]
pub fn with_cursor<I: KVSet, T>(change: impl FnOnce(&mut I::Cursor) -> T) -> T {
    CURSOR.modify(change)
}

/// Says whether other lanes may take from the cursor.
#[inline(always)]
pub fn offer(is_open: bool) {
    csr!(Offering = is_open.into());
}

/// A quick test before [`fill_cursor`].
#[inline(always)]
pub fn has_donor() -> bool {
    csr!(Donor) != this_lane()
}

#[inline(always)]
pub fn giver<I: KVSet>() -> Giver {
    Event::starting(give::<I>)
}

/// Fills the cursor from another lane's, and returns about how many pairs that gave.
#[inline(always)]
pub fn fill_cursor(give: Giver) -> u64 {
    for _ in 0..MOST_REFUSALS {
        let donor = csr!(Donor);
        if donor == this_lane() {
            break;
        }
        let (pairs, cursor) = wait_for(|thief| give.on(donor, Class::Service).send(thief));
        if pairs > 0 {
            CURSOR.set(cursor);
            return pairs;
        }
    }
    0
}

/// The thief's task keeps the job open, and helpers are the job's own lanes. So an offer is this job's.
fn give<I: KVSet>(thief: Event<Gift>) {
    let mut gift = (0, [Word::uninit(); CURSOR_WORDS]);
    let split = || with_cursor::<I, _>(I::split);
    match (csr!(Offering) != 0).then(|| no_wait_in_split(split)).flatten() {
        Some((half, pairs)) => gift = (pairs.max(1), words_of(half)),
        None => offer(false),
    }
    thief.send(gift);
}
