//! Keeps the backlog of reduces bounded.
//!
//! When a lane's spilled reduces pass the backlog mark, it pauses the map tasks of all the job's
//! lanes, and queues a marker behind the backlog. When the marker's turn comes, it lets them go on.

use super::tree::{self, Children};
use crate::event::{Class, Event, Lanes, lane_local, spawn, this_lane};
use crate::raw::csr;

lane_local! {
    /// How many tasks the job keeps alive on a lane.
    pub static TASKS: u64 = 0;
    static TASK_LIMIT: u64 = 0;
    static LIMIT_IN_A_PAUSE: u64 = 0;
    /// How many lanes have asked for a pause.
    static PAUSES: u64 = 0;
}

/// How many tasks, and how many reduces, a lane keeps alive. Their replies then fit its queue.
#[inline(always)]
pub fn default_threads() -> u64 {
    (csr!(fixed Threads) + 7) >> 3
}

/// Sets how many tasks may be alive while no lane asks for a pause.
#[inline(always)]
pub fn set_task_limit(limit: u64) {
    TASK_LIMIT.set(limit);
    LIMIT_IN_A_PAUSE.set(0);
    apply();
}

/// Sets a limit that no pause changes. A flush needs one, as the lane that would end the pause may have reported.
#[inline(always)]
pub fn fix_task_limit(limit: u64) {
    TASK_LIMIT.set(limit);
    LIMIT_IN_A_PAUSE.set(limit);
    csr!(TaskLimit = limit);
}

#[inline(always)]
pub fn task_limit() -> u64 {
    TASK_LIMIT.get()
}

#[inline(always)]
fn apply() {
    csr!(TaskLimit = if PAUSES.get() == 0 { TASK_LIMIT.get() } else { LIMIT_IN_A_PAUSE.get() });
}

#[inline(always)]
pub fn watch_backlog() {
    csr!(OnBacklog = Event::starting(backlogged).word());
}

fn backlogged((): ()) {
    ask(1);
    spawn(this_lane(), Class::Reduce, || {
        ask(-1);
        watch_backlog();
    });
}

#[inline(always)]
fn ask(change: i64) {
    let lanes = tree::lanes();
    Event::starting(change_pauses).on(lanes.first, Class::Service).send((lanes, change));
}

/// The last of these may arrive after the job is over, so it brings its own lanes.
fn change_pauses((lanes, change): (Lanes, i64)) {
    Children::among(lanes).tell(Event::starting(change_pauses), |child| child.send((lanes, change)));
    PAUSES.set(PAUSES.get().wrapping_add_signed(change));
    apply();
}
