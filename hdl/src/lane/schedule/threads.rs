//! Which threads exist, and where each one waits.

use crate::MachineConfig;
use crate::lane::bundles::{Handler, Settings};
use crate::prelude::*;

/// What is known of a thread that is not running.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Parked {
    pub waiting: Bit,
    /// Its last `wait` or `end`.
    pub pc: Label,
    pub generation: Generation,
    pub thread_class: Class,
}

/// One use of a thread.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Lease {
    pub thread: ThreadNumber,
    pub generation: Generation,
}

/// Hands threads out and takes them back. Ended threads go on a stack and are used again first;
/// beyond those, threads are numbered upwards, so no RAM needs a reset.
#[derive(LogicBlock, Default)]
pub struct Threads {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    pub free: Signal<Out, ThreadCount>,
    /// The threads that are alive or leased.
    pub in_use: Signal<Out, ThreadCount>,
    /// Threads alive, in sixteen bits for each class that started them.
    pub alive: Signal<Out, Bits<64>>,

    pub allocate: Signal<In, Bit>,
    pub allocate_class: Signal<In, Class>,
    /// From the cycle after `allocate`.
    pub lease: Signal<Out, Lease>,

    /// The running handler executes `wait` or `end` at `pc`.
    pub waits: Signal<In, Bit>,
    pub ends: Signal<In, Bit>,
    pub pc: Signal<In, Label>,
    pub running: Signal<In, Handler>,

    /// One port for the scheduler and one for the host. Each answers in the next cycle.
    pub look: [Signal<In, Bit>; 2],
    pub look_thread: [Signal<In, ThreadNumber>; 2],
    pub found: [Signal<Out, Parked>; 2],
    /// The threads below this have run. The entries of the others are unwritten.
    pub used: Signal<Out, ThreadCount>,

    table_ram: Ram<Parked, 2>,
    returned: Ram<Lease, 1>,
    census: Tally,
    returned_count: DFF<ThreadCount>,
    numbered: DFF<ThreadCount>,
    lease_is_returned: DFF<Bit>,
    taken: DFF<ThreadCount>,
    pops: Signal<Local, Bit>,

    every_numbered_thread_is_taken_or_returned: Assertion,
}

impl Threads {
    pub fn new(config: &MachineConfig) -> Self {
        let threads = config.threads_per_lane;
        Self {
            table_ram: Ram::new("threads", threads),
            returned: Ram::new("free_threads", threads),
            census: Tally::new("threads", threads),
            ..Self::default()
        }
    }
}

impl Logic for Threads {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, returned_count, numbered, lease_is_returned, taken);
        clock!(self, clock, table_ram, returned, census);
        self.free.next = self.settings.val().threads - self.taken.q.val();
        self.every_numbered_thread_is_taken_or_returned.next =
            (self.taken.q.val() + self.returned_count.q.val()) == self.numbered.q.val();
        self.in_use.next = self.taken.q.val();
        self.alive.next = self.census.counts.val();
        self.used.next = self.numbered.q.val();

        self.table_ram.write.next = self.waits.val() || self.ends.val();
        self.table_ram.write_address.next = bit_cast::<16, THREAD_BITS>(self.running.val().thread);
        self.table_ram.write_data.next.waiting = self.waits.val();
        self.table_ram.write_data.next.pc = self.pc.val();
        self.table_ram.write_data.next.generation = self.running.val().generation;
        self.table_ram.write_data.next.thread_class = self.running.val().thread_class;
        self.table_ram.read_address[0].next = bit_cast::<16, THREAD_BITS>(self.look_thread[0].val());
        self.table_ram.read_address[1].next = bit_cast::<16, THREAD_BITS>(self.look_thread[1].val());
        for i in 0..2 {
            self.table_ram.read[i].next = self.look[i].val();
            self.found[i].next = self.table_ram.read_data[i].val();
        }

        self.pops.next = self.allocate.val() && self.returned_count.q.val().any();
        self.returned.read[0].next = self.pops.val();
        self.returned.read_address[0].next =
            bit_cast::<16, THREAD_COUNT_BITS>(self.returned_count.q.val() - 1);
        self.returned.write.next = self.ends.val();
        self.returned.write_address.next = bit_cast::<16, THREAD_COUNT_BITS>(self.returned_count.q.val());
        if self.pops.val() {
            self.returned.write_address.next =
                bit_cast::<16, THREAD_COUNT_BITS>(self.returned_count.q.val() - 1);
        }
        self.returned.write_data.next.thread = self.running.val().thread;
        self.returned.write_data.next.generation = self.running.val().generation + 1;
        if self.lease_is_returned.q.val() {
            self.lease.next = self.returned.read_data[0].val();
        } else {
            self.lease.next.thread = self.numbered.q.val().get_bits::<THREAD_BITS>(0) - 1;
            self.lease.next.generation = 0.into();
        }

        self.census.up.next =
            bit_cast::<4, 1>(self.allocate.val().into()) << self.allocate_class.val().to_bits();
        self.census.down.next =
            bit_cast::<4, 1>(self.ends.val().into()) << self.running.val().thread_class.to_bits();
        // `allocate` settles late, so it only chooses among sums.
        if self.allocate.val() {
            self.lease_is_returned.d.next = self.returned_count.q.val().any();
            self.taken.d.next = self.taken.q.val() + !self.ends.val();
            if !self.returned_count.q.val().any() {
                self.numbered.d.next = self.numbered.q.val() + 1;
                self.returned_count.d.next = self.returned_count.q.val() + self.ends.val();
            } else if !self.ends.val() {
                self.returned_count.d.next = self.returned_count.q.val() - 1;
            }
        } else if self.ends.val() {
            self.taken.d.next = self.taken.q.val() - 1;
            self.returned_count.d.next = self.returned_count.q.val() + 1;
        }
    }
}
