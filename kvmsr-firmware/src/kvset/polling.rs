//! Keeps threads that poll a table or a queue from starving the other threads of its owner.
//!
//! A lane takes services before resumes, and resumes before new tasks. So an operation that can serve
//! as a poll must wait for memory, which gives each waiting thread its turn. Yet half a dozen pollers leave
//! the lane no idle cycle, and the task that they poll for would never start. So now and then they all pause.

use kvmsr_isa::Address;

use crate::event::{Lock, lane_local, memory, no_wait};

/// A pause then costs less than a hundredth of the time of the operations before it.
const OPERATIONS_BETWEEN_PAUSES: i64 = 4096;
/// Long enough for the operations that are under way to end, and the lane to fall idle.
const READS_IN_A_PAUSE: u64 = 8;

lane_local! {
    static UNTIL_PAUSE: i64 = OPERATIONS_BETWEEN_PAUSES;
}

static PAUSE: Lock = Lock::new();

/// Lets the lane's other threads run, in an operation that has nothing to read. Any valid address does.
#[inline(always)]
pub fn yield_lane(address: Address) {
    memory::read::<u64>(address);
}

/// Ends an operation that can serve as a poll.
#[inline(always)]
pub fn pace(address: Address) {
    UNTIL_PAUSE.set(UNTIL_PAUSE.get() - 1);
    if UNTIL_PAUSE.get() < 0 {
        pause(address);
    }
}

/// The first thread to come times the pause, and the others queue behind it.
#[cold]
#[inline(never)]
fn pause(address: Address) {
    PAUSE.holding(no_wait::guard_wait, || {
        if UNTIL_PAUSE.get() < 0 {
            (0..READS_IN_A_PAUSE).for_each(|_| yield_lane(address));
            UNTIL_PAUSE.set(OPERATIONS_BETWEEN_PAUSES);
        }
    })
}
