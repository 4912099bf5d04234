//! A first-in, first-out queue on a RAM.

use crate::prelude::*;

/// An item pushed in one cycle shows at `front` two cycles later. Both ends move an item a cycle.
///
/// The user never pushes when `full`, and never pops unless `ready`.
#[derive(LogicBlock, Default)]
pub struct Fifo<T: Synth, const N: usize = 8> {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub push: Signal<In, Bit>,
    pub item: Signal<In, T>,
    pub full: Signal<Out, Bit>,
    pub pop: Signal<In, Bit>,
    pub front: Signal<Out, T>,
    pub ready: Signal<Out, Bit>,
    pub empty: Signal<Out, Bit>,
    /// The items behind `front`.
    pub level: Optional<Signal<Out, Bits<N>>>,

    tells_level: Param<Bit>,
    depth: Param<Bits<N>>,
    items: Ram<T, 1>,
    pushed: DFF<Bits<N>>,
    fetched: DFF<Bits<N>>,
    showing: DFF<Bit>,
    fetch: Signal<Local, Bit>,
    is_full: Signal<Local, Bit>,

    never_overflows: Assertion,
    pops_only_what_it_shows: Assertion,
}

impl<T: Synth, const N: usize> Fifo<T, N> {
    /// A queue of `depth` items, a power of two below 2^N, in the module `kvmsr_fifo_PURPOSE`.
    pub fn new(purpose: &'static str, depth: u64) -> Self {
        Self {
            name: Name::variant(purpose),
            depth: depth.into(),
            items: Ram::new(purpose, depth),
            ..Self::default()
        }
    }

    /// The same on a [packed](Ram::packed) RAM.
    pub fn packed(purpose: &'static str, depth: u64) -> Self {
        Self { items: Ram::packed(purpose, depth), ..Self::new(purpose, depth) }
    }

    #[must_use]
    pub fn with_level(self) -> Self {
        Self { level: Optional::present_if(true), tells_level: Param(true), ..self }
    }
}

impl<T: Synth, const N: usize> Logic for Fifo<T, N> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, pushed, fetched, showing);
        clock!(self, clock, items);
        self.fetch.next =
            (self.pushed.q.val() != self.fetched.q.val()) && (self.pop.val() || !self.showing.q.val());
        self.items.write.next = self.push.val();
        self.items.write_address.next = bit_cast::<16, N>(self.pushed.q.val());
        self.items.write_data.next = self.item.val();
        self.items.read[0].next = self.fetch.val();
        self.items.read_address[0].next = bit_cast::<16, N>(self.fetched.q.val());

        self.front.next = self.items.read_data[0].val();
        self.ready.next = self.showing.q.val();
        self.empty.next = !self.showing.q.val() && (self.pushed.q.val() == self.fetched.q.val());
        self.is_full.next =
            (self.pushed.q.val() - self.fetched.q.val() + self.showing.q.val()) == self.depth.val();
        self.full.next = self.is_full.val();
        if self.tells_level.val() {
            self.level.next = self.pushed.q.val() - self.fetched.q.val();
        }
        self.never_overflows.next = !(self.push.val() && self.is_full.val());
        self.pops_only_what_it_shows.next = !self.pop.val() || self.showing.q.val();

        self.pushed.d.next = self.pushed.q.val() + self.push.val();
        self.fetched.d.next = self.fetched.q.val() + self.fetch.val();
        self.showing.d.next = self.fetch.val() || (self.showing.q.val() && !self.pop.val());
    }
}
