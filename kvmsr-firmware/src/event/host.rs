//! What a program tells the host, and what the host has told it.

use core::panic::Location;

use kvmsr_isa::host::{Notice, Phase, Piece, Site};
use kvmsr_isa::mechanisms::Mechanisms;
use kvmsr_isa::message::{EventWord, HOST_LANE};

use crate::raw::symbols::{MECHANISMS, STACKS};
use crate::raw::{self, csr, pack};

/// Whether this build of the library is for `--debug`.
pub const DEBUG: bool = option_env!("KVMSR_DEBUG").is_some();

/// What the machine's configuration lets jobs use.
#[inline(always)]
pub fn mechanisms() -> Mechanisms {
    Mechanisms::unpack(MECHANISMS.get())
}

#[inline(always)]
pub(super) fn notify<M: Copy>(notice: Notice, message: M) {
    let event = EventWord { lane: HOST_LANE, label: notice as u64, live: true, ..EventWord::unpack(0) };
    raw::send::<M>(event.pack(), pack(message));
}

#[inline(never)]
pub fn begin_phase(phase: Phase) {
    notify(Notice::Phase, [phase as u64, csr!(Cycle)]);
}

/// The machine's count of cycles. It does not start at the launch, so take the difference of two readings.
#[inline(always)]
pub fn cycle_count() -> u64 {
    csr!(Cycle)
}

/// A packed [`Site`].
#[inline(always)]
pub fn site(place: &Location) -> u64 {
    let file = place.file();
    // No name or address is too long for its field, so nothing needs a mask.
    const FILE_BYTES: u64 = Site { file_bytes: 1, ..Site::unpack(0) }.pack();
    const FILE: u64 = Site { file: 1, ..Site::unpack(0) }.pack();
    file.as_ptr().addr() as u64 * FILE + file.len() as u64 * FILE_BYTES + u64::from(place.line())
}

#[inline(never)]
pub fn begin_job(place: &Location) {
    notify(Notice::Job, [site(place), csr!(Cycle)]);
}

#[inline(always)]
pub fn name_next_job(name: &'static str) {
    notify(Notice::Name, [name.as_ptr().addr() as u64, name.len() as u64]);
}

/// Sends a part of a line, or of a panic's message.
#[inline(never)]
pub fn piece(kind: Piece, first: u64, second: u64) {
    notify(Notice::Piece, [kind as u64 | second << 8, first]);
}

/// The text stays where it is. The host finds it in the program's statics.
#[inline(always)]
pub fn text_piece(kind: Piece, text: &str) {
    piece(kind, text.as_ptr().addr() as u64, text.len() as u64);
}

/// An operand follows for each placeholder.
#[inline(always)]
pub fn begin_text(format: &'static str) {
    text_piece(Piece::Format, format);
}

/// Has the host print the text since the last line.
#[inline(never)]
pub fn end_line() {
    notify(Notice::Line, [csr!(fixed Thread), csr!(Cycle)]);
}

/// Stops the run, and names the reason and the caller's line.
#[inline(always)]
#[track_caller]
pub fn fault(reason: &'static str) -> ! {
    fault_with(reason, [])
}

/// The same, with a number for each `{}` in the reason.
#[cold]
#[track_caller]
pub fn fault_with<const N: usize>(reason: &'static str, numbers: [u64; N]) -> ! {
    begin_text(reason);
    numbers.into_iter().for_each(|number| piece(Piece::Unsigned, number, 8));
    give_up(Some(Location::caller()))
}

/// Where the running thread's stack starts.
#[inline(always)]
pub fn stack_top() -> u64 {
    match EventWord::unpack(csr!(fixed Thread)).thread {
        0 => STACKS.get()[0],
        thread => csr!(fixed StackFloor) + thread * STACKS.get()[1],
    }
}

/// The host finds the task's key and the program's own line on the stack.
#[cold]
#[inline(never)]
fn give_up(place: Option<&Location>) -> ! {
    give_up_at(
        #[inline(always)]
        || {
            let (file, line) = place.map_or(("", 0), |place| (place.file(), place.line()));
            Site { line: line.into(), file_bytes: file.len() as u64, file: file.as_ptr().addr() as u64 }
        },
    )
}

/// Stops the run, with the text since the last line as its reason.
#[inline(always)]
pub fn give_up_at(site: impl FnOnce() -> Site) -> ! {
    let [pc, ra, sp] = raw::position();
    let mut address = sp;
    while address < stack_top() {
        notify(Notice::Stack, raw::peek(address));
        address += 8;
    }
    let Site { line, file_bytes, file } = site();
    notify(Notice::Panic, [file, file_bytes, line, csr!(fixed Thread), pc, ra, sp]);
    // Ending would free the thread, and let the job go on as if all were well.
    loop {
        raw::wait();
    }
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    let (text, count, numbers) = raw::symbols::panic_message();
    text_piece(if count == 0 { Piece::Plain } else { Piece::Format }, text);
    numbers.into_iter().take(count).for_each(|number| piece(Piece::Unsigned, number as u64, 8));
    give_up(info.location())
}
