//! What the host, the linker and `core` find by name.

use super::local::LaneLocal;

/// The most hash tables, queues and lists in one run.
pub const MOST_STRUCTURES: usize = 16;

/// A packed `Mechanisms`.
#[cfg_attr(target_os = "none", unsafe(export_name = kvmsr_isa::mechanisms_symbol!()))]
#[cfg_attr(target_os = "none", unsafe(link_section = ".sdata.MECHANISMS"))]
pub static MECHANISMS: LaneLocal<u64> = LaneLocal::new(0);

/// The top of thread 0's stack, and the size of each other's.
#[cfg_attr(target_os = "none", unsafe(export_name = "__stacks"))]
pub static STACKS: LaneLocal<[u64; 2]> = LaneLocal::new([0; 2]);

/// The one word of each of them that a lane keeps. The host sets those of structures that start filled.
#[cfg_attr(target_os = "none", unsafe(export_name = "__table_lengths"))]
pub static LENGTHS: [LaneLocal<u64>; MOST_STRUCTURES] = [const { LaneLocal::new(0) }; MOST_STRUCTURES];

/// The most pairs and tasks that a lane may send in a job in which work starts further work.
#[cfg_attr(target_os = "none", unsafe(export_name = "__work_limit"))]
#[cfg_attr(target_os = "none", unsafe(link_section = ".sdata.WORK_LIMIT"))]
pub static WORK_LIMIT: LaneLocal<u64> = LaneLocal::new(0);

/// The global memory in which `main` makes arrays: its first offset, and its bytes.
#[cfg_attr(target_os = "none", unsafe(export_name = "__workspace"))]
pub static WORKSPACE: LaneLocal<[u64; 2]> = LaneLocal::new([0; 2]);

/// The words of the handle of the list that takes the pairs which are to be grouped.
#[cfg_attr(target_os = "none", unsafe(export_name = "__group_list"))]
pub static GROUP_LIST: LaneLocal<[u64; 2]> = LaneLocal::new([0; 2]);

/// The address of the [log of writes](kvmsr_isa::write_log), and the places of each lane's part.
#[cfg_attr(target_os = "none", unsafe(export_name = "__write_log"))]
pub static WRITE_LOG: LaneLocal<[u64; 2]> = LaneLocal::new([0; 2]);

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

/// Leaves the types of `main` in the ELF file. The firmware build writes this call for a file that runs alone.
#[doc(hidden)]
#[macro_export]
macro_rules! signature {
    ($main:path) => {
        #[used]
        #[unsafe(link_section = ".kvmsr.signature")]
        static SIGNATURE: [u8; $crate::SIGNATURE_BYTES] = $crate::signature($main);
    };
}
