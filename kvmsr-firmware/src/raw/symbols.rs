//! What the host, the linker and `core` find by name.

use super::local::LaneLocal;

/// The most hash tables and queues in one run.
pub const MOST_STRUCTURES: usize = 16;

/// A packed `Mechanisms`.
#[cfg_attr(target_os = "none", unsafe(export_name = kvmsr_isa::mechanisms_symbol!()))]
#[cfg_attr(target_os = "none", unsafe(link_section = ".sdata.MECHANISMS"))]
pub static MECHANISMS: LaneLocal<u64> = LaneLocal::new(0);

/// The top of thread 0's stack, and the size of each other's.
#[cfg_attr(target_os = "none", unsafe(export_name = "__stacks"))]
pub static STACKS: LaneLocal<[u64; 2]> = LaneLocal::new([0; 2]);

/// The one word of each hash table and queue that its owner keeps. The host sets those of structures that start filled.
#[cfg_attr(target_os = "none", unsafe(export_name = "__table_lengths"))]
pub static LENGTHS: [LaneLocal<u64>; MOST_STRUCTURES] = [const { LaneLocal::new(0) }; MOST_STRUCTURES];

/// The text of the panic under way, how many of the numbers are for its placeholders, and the numbers.
///
/// Asking `PanicInfo` would link `core::fmt`. So a lane's `core` leaves the message here too, unformatted.
#[cfg(target_os = "none")]
#[inline(always)]
pub fn panic_message() -> (&'static str, usize, [usize; 3]) {
    unsafe extern "Rust" {
        static mut __panic_message: (*const str, usize, [usize; 3]);
    }
    // SAFETY: the text is one that the panicking function holds, and no other thread has run since.
    unsafe { (&*__panic_message.0, __panic_message.1, __panic_message.2) }
}

/// Makes `main` the program's entry point. The firmware build writes this call.
#[doc(hidden)]
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn _start(arguments: u64) -> ! {
            $crate::event::boot(arguments, $main)
        }
    };
}
