//! A queue that all lanes share.
//!
//! One lane owns it, and runs each push and pop as a service. The records lie in a ring beside that lane.

use kvmsr_isa::LaneNumber;

use super::lengths::{self, MOST_STRUCTURES};
use super::{Array, polling};
use crate::Record;
use crate::event::{call, fault, memory};
use crate::raw::library_record;

library_record! {
    /// A first-in, first-out queue, which any task or reduce may push to and pop from. A record is at
    /// most six words.
    pub struct Queue<T> {
        /// The copy of the counts lies just before the ring.
        ring: u64,
        /// From the lowest bit: the queue's number and log2 of its capacity, a byte each, and its owner.
        shape: u64,
        records: core::marker::PhantomData<T>,
    }
}

/// How many records have been pushed and popped. Both wrap.
#[derive(Clone, Copy)]
struct Counts {
    pushed: u32,
    popped: u32,
}

impl Counts {
    #[inline(always)]
    const fn unpack(word: u64) -> Self {
        Self { pushed: word as u32, popped: (word >> 32) as u32 }
    }

    #[inline(always)]
    const fn pack(self) -> u64 {
        (self.popped as u64) << 32 | self.pushed as u64
    }

    #[inline(always)]
    const fn len(self) -> u32 {
        self.pushed.wrapping_sub(self.popped)
    }
}

/// For the host, which lays queues out.
#[doc(hidden)]
impl<T: Record> Queue<T> {
    /// Queue `number`. The ring's length is a power of two below 2^32.
    pub fn at(ring: Array<T>, number: usize, owner: LaneNumber) -> Option<Self> {
        let shape = owner << 16 | u64::from(ring.len().ilog2()) << 8 | number as u64;
        (number < MOST_STRUCTURES).then_some(Self {
            ring: ring.address(0),
            shape,
            records: core::marker::PhantomData,
        })
    }

    /// Where its counts are. Before the first pop, they are the number of pushes.
    #[inline(always)]
    pub const fn counts_address(self) -> u64 {
        self.ring - 8
    }

    /// The addresses of its records, oldest first.
    pub fn addresses(self, counts: u64) -> impl Iterator<Item = u64> {
        let counts = Counts::unpack(counts);
        (0..counts.len()).map(move |age| self.slot(counts.popped.wrapping_add(age)))
    }
}

impl<T: Record> Queue<T> {
    /// Adds a record at the back. The thread waits until it is there. The run stops if the queue is full.
    #[inline(always)]
    pub fn push(self, record: T) {
        call(self.owner(), move || {
            let counts = self.counts();
            if u64::from(counts.len()) == self.capacity() {
                fault("a queue is full");
            }
            memory::write(self.slot(counts.pushed), record);
            self.set_counts(Counts { pushed: counts.pushed.wrapping_add(1), ..counts });
            memory::settle_at(self.ring);
        })
    }

    /// Takes the record at the front, if there is one. The thread waits for the answer.
    #[inline(always)]
    pub fn pop(self) -> Option<T> {
        call(self.owner(), move || {
            let counts = self.counts();
            let record = if counts.len() == 0 {
                polling::yield_lane(self.counts_address());
                None
            } else {
                self.set_counts(Counts { popped: counts.popped.wrapping_add(1), ..counts });
                // A push that reuses the slot writes after this read.
                Some(memory::read(self.slot(counts.popped)))
            };
            polling::pace(self.counts_address());
            record
        })
    }

    #[inline(always)]
    const fn owner(self) -> u64 {
        self.shape >> 16
    }

    #[inline(always)]
    const fn capacity(self) -> u64 {
        1 << ((self.shape >> 8) % 64)
    }

    #[inline(always)]
    const fn slot(self, count: u32) -> u64 {
        Array::<T>::at(self.ring, 0).address(count as u64 & (self.capacity() - 1))
    }

    #[inline(always)]
    fn counts(self) -> Counts {
        Counts::unpack(lengths::of(self.shape).get())
    }

    #[inline(always)]
    fn set_counts(self, counts: Counts) {
        lengths::of(self.shape).set(counts.pack());
        memory::write(self.counts_address(), counts.pack());
    }
}
