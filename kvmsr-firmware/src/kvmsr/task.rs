//! Tasks that other tasks start: the parts of long arrays, and those that a program spawns.

use kvmsr_isa::LaneNumber;

use super::{Reduction, batch, termination, tree};
use crate::event::key::{Inherited, NOTES_KEYS};
use crate::event::{BALANCES, Class, Event, GOLDEN, note_key, this_lane};
use crate::raw::{self, csr};

/// The message that starts one. It may use nothing of the job's plan, as it can overtake the launch of a job without a reduce.
pub trait Task: Copy + 'static {
    fn sender(self) -> LaneNumber;

    /// The same, as this lane would send it.
    fn sent_from_here(self) -> Self;

    fn run(self);
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Spawned<W> {
    sender: LaneNumber,
    work: W,
}

impl<W: FnOnce() + Copy + 'static> Task for Spawned<W> {
    #[inline(always)]
    fn sender(self) -> LaneNumber {
        self.sender
    }

    #[inline(always)]
    fn sent_from_here(self) -> Self {
        Self { sender: this_lane(), ..self }
    }

    #[inline(always)]
    fn run(self) {
        (self.work)();
    }
}

/// Under `dynamic`, any of the job's lanes: consecutive numbers spread evenly. Otherwise it is this one.
///
/// Statuses would not do. Tasks come in bursts, which would all go to the one neighbour that was idle a moment ago, and none moves once it is queued.
#[inline(always)]
pub fn scattered_lane(number: u64) -> LaneNumber {
    let lanes = tree::lanes();
    if BALANCES { raw::spread(lanes.first, number.wrapping_mul(GOLDEN), lanes.count) } else { this_lane() }
}

/// Runs `work` as a task on one of the job's lanes.
#[inline(always)]
pub fn spawn<R: Reduction>(lane: LaneNumber, work: impl FnOnce() + Copy + 'static) {
    send::<R, _>(lane, lane != this_lane(), Spawned { sender: this_lane(), work });
}

/// `may_leave` is false if the lane is known to be this one.
#[inline(always)]
pub fn send<R: Reduction, T: Task>(lane: LaneNumber, may_leave: bool, task: T) {
    let start = match !R::EXISTS && may_leave && termination::closes_when_done() {
        true => Event::starting(reopen_for_task::<R, T>).on(lane, Class::Service),
        false => Event::starting(run_task::<R, T>).on(lane, Class::Task),
    };
    send_with_key::<R, T>(start, task, Inherited::find);
}

/// The key of its parent goes along, for the message of a panic.
///
/// In an asynchronous job a task may come from a reduce, long after the launch has come back. There the counts of the finish alone keep track of tasks.
#[inline(always)]
fn send_with_key<R: Reduction, T: Task>(to: Event<T>, task: T, key: impl FnOnce() -> Inherited) {
    if R::IS_ASYNC {
        batch::note_task()
    } else {
        termination::expect_acknowledgement()
    }
    if NOTES_KEYS { to.send_linked(task, key().0) } else { to.send(task) }
}

#[inline(always)]
fn run_task<R: Reduction, T: Task>(task: T) {
    note_key!(Inherited(if NOTES_KEYS { csr!(Continuation) } else { 0 }));
    if R::IS_ASYNC {
        batch::note_task()
    } else {
        termination::engage(task.sender())
    }
    task.run();
}

/// For a lane that may have closed, or not yet have opened, and so would hold a task in its queue.
fn reopen_for_task<R: Reduction, T: Task>(task: T) {
    termination::reopen(task.sender());
    let start = Event::starting(run_task::<R, T>).on(this_lane(), Class::Task);
    send_with_key::<R, T>(start, task.sent_from_here(), || Inherited(csr!(Continuation)));
}
