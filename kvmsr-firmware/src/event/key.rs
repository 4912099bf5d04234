//! Keeps a task's key on its stack, where the host finds it after a panic.
//!
//! The firmware build turns this on only for a program that can panic. Under `--debug` the note also says which task it is.

use core::cell::Cell;
use core::mem::MaybeUninit;

use kvmsr_isa::host::KeyTag;
use kvmsr_isa::write_log::BY_REDUCE;

use super::host::{self, DEBUG};
use crate::raw::{self, csr};

/// Whether this build of the library notes keys.
pub const NOTES_KEYS: bool = option_env!("KVMSR_KEYS").is_some();

#[repr(C)]
pub struct Note<K> {
    writer: [u64; DEBUG as usize],
    tag: Cell<u64>,
    key: K,
}

/// Wipes the tag when the key's work is done, lest the host find it under another thread.
pub struct Noted<'a>(Option<&'a Cell<u64>>);

impl<'a> Noted<'a> {
    #[inline(always)]
    pub fn new<K: Copy>(place: &'a mut MaybeUninit<Note<K>>, key: K, writer: impl FnOnce() -> u64) -> Self {
        if !NOTES_KEYS {
            return Self(None);
        }
        let name = core::any::type_name::<K>();
        let (name, name_bytes) = (name.as_ptr().addr() as u64, name.len() as u64);
        let mark = KeyTag::mark_at((place.as_ptr().addr() + core::mem::offset_of!(Note<K>, tag)) as u64);
        let tag = KeyTag { name, name_bytes, key_bytes: size_of::<K>() as u64, mark };
        let writer = [if DEBUG { writer() } else { 0 }; DEBUG as usize];
        let note: &Note<K> = place.write(Note { writer, tag: Cell::new(tag.pack()), key });
        raw::keep(note);
        Self(Some(&note.tag))
    }
}

impl Drop for Noted<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(tag) = self.0 {
            raw::store_now(tag, 0);
        }
    }
}

/// Tells a task that starts now from every other: no two start on one lane in one cycle.
#[inline(always)]
pub fn new_writer() -> u64 {
    (csr!(Cycle) << kvmsr_isa::message::HOST_LANE.count_ones() | csr!(fixed Lane)) & !BY_REDUCE
}

/// Under `--debug`, that of the running task or reduce. `main` has none.
#[inline(always)]
pub fn writer() -> Option<u64> {
    innermost_tag().map(|address| raw::peek(address - 8))
}

#[inline(always)]
fn innermost_tag() -> Option<u64> {
    let (mut address, top) = (raw::stack_pointer(), host::stack_top());
    while address < top {
        if KeyTag::unpack(raw::peek(address)).mark == KeyTag::mark_at(address) {
            return Some(address);
        }
        address += 8;
    }
    None
}

/// Remembers the key of the running task or reduce until the end of the block, for the message of a panic.
macro_rules! note_key {
    ($key:expr) => {
        $crate::event::note_key!($key, writer = $crate::event::key::new_writer());
    };
    ($key:expr, writer = $writer:expr) => {
        let mut place = core::mem::MaybeUninit::uninit();
        let _noted = $crate::event::key::Noted::new(&mut place, $key, || $writer);
    };
}
pub(crate) use note_key;

/// The key of the task that a part was split from, in the one word that its message has to spare.
#[derive(Clone, Copy)]
pub struct Inherited(pub u64);

impl Inherited {
    /// For a key of another size, or none.
    const UNKNOWN: Self = Self(u64::MAX);

    /// The running thread's key.
    #[inline(never)]
    pub fn find() -> Self {
        match innermost_tag() {
            Some(address) if KeyTag::unpack(raw::peek(address)).key_bytes == 8 => {
                Self(raw::peek(address + 8))
            }
            _ => Self::UNKNOWN,
        }
    }
}
