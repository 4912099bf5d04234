//! Stops work that starts more work without end.
//!
//! No test can tell such work from work that is only long. So each lane may send only so much in one job. The host sets that limit by the size of the data.

use super::tree::Children;
use crate::event::{Class, Event, Lanes, fault_with, lane_local};
use crate::raw::csr;
use crate::raw::symbols::WORK_LIMIT;

lane_local! {
    /// The tasks that the lane has spawned in this job.
    static SPAWNED: u64 = 0;
    /// In an asynchronous job, the hardware's count of sends at the launch.
    static OPENED_AT_LAUNCH: u64 = 0;
}

/// Lets each lane send this many pairs and tasks in each later asynchronous job, and spawn as many tasks in any job.
///
/// Beyond that the run stops with a fault. The default is 65,536, and 256 more for each word of a lane's share of the
/// input. A machine of over 64 lanes has the limit of one of 64.
pub fn allow_work(most: u64) {
    Event::starting(set_limit).on(0, Class::Service).send(most);
}

fn set_limit(most: u64) {
    Children::among(Lanes::all()).tell(Event::starting(set_limit), |child| child.send(most));
    WORK_LIMIT.set(most);
}

/// At each launch, once the hardware's counts are set.
#[inline(always)]
pub fn begin(is_async: bool) {
    SPAWNED.set(0);
    if is_async {
        OPENED_AT_LAUNCH.set(csr!(Opened));
    }
}

/// Returns the count.
#[inline(always)]
pub fn count_spawn() -> u64 {
    SPAWNED.set(SPAWNED.get() + 1);
    check(SPAWNED.get());
    SPAWNED.get()
}

#[inline(always)]
pub fn check_sends() {
    check(csr!(Opened) - OPENED_AT_LAUNCH.get());
}

#[inline(always)]
fn check(work: u64) {
    if work > WORK_LIMIT.get() {
        fault_with(
            "runaway work: a lane has sent more than {} pairs and tasks in one job. \
             If the job does end, raise that limit with `allow_work`",
            [WORK_LIMIT.get()],
        );
    }
}
