//! The places where a program's code must not wait, as the library is halfway through changing what
//! the lane's threads share.
//!
//! Each place calls the program through one of the functions here. They cost nothing, and the firmware
//! build finds them by name in the debug information. If a wait can be reached from one, it builds the
//! library again with guards, which make such a wait a fault.

use super::host::begin_text;
use super::{fault, lane_local};
use crate::raw;
use crate::raw::Operands;

/// Whether this build of the library has the guards.
const GUARDS: bool = option_env!("KVMSR_WAIT_GUARDS").is_some();

lane_local! {
    /// While the running thread must not wait: the message of the fault if it does.
    static FORBIDDEN: Option<&'static str> = None;
}

macro_rules! places {
    ($($name:ident: $code:literal,)*) => {$(
        #[inline(always)]
        pub fn $name<T>(work: impl FnOnce() -> T) -> T {
            if GUARDS {
                guarded(concat!($code, " must not wait, but reads memory or uses a table or queue"), work)
            } else {
                work()
            }
        }
    )*};
}

// The tool chain's `check/waits.rs` has the same list.
places! {
    no_wait_in_combiner: "a combiner",
    no_wait_in_update: "the closure of `update`",
    no_wait_in_total: "`Total::merge`",
    no_wait_in_placement: "the placement of `get_reduce_loc`",
    no_wait_in_get_next: "`KVSet::get_next`",
    no_wait_in_split: "`KVSet::split`",
}

/// It is a function of its own, so that the firmware build can tell whether every path through `work` waits.
#[inline(never)]
fn guarded<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let outer = FORBIDDEN.replace(Some(message));
    let result = work();
    FORBIDDEN.set(outer);
    result
}

/// Parks the thread until a message resumes it.
#[inline(always)]
pub fn wait() -> Operands {
    guard_wait();
    raw::wait()
}

/// Comes before every wait.
#[inline(always)]
pub fn guard_wait() {
    if GUARDS && FORBIDDEN.get().is_some() {
        fault_if_forbidden();
    }
}

/// The compiler merges calls that never return, and their lines are then lost. So this one seems to return.
#[cold]
#[inline(never)]
fn fault_if_forbidden() {
    if let Some(message) = FORBIDDEN.get() {
        // Only a call that returns makes it save `ra`, by which the host finds the program's line.
        begin_text(message);
        fault("");
    }
}
