//! Where words from the lanes wait in the cluster.

use crate::prelude::*;

/// As many as two block RAMs hold.
const WORDS: u64 = 512;

/// A [`Fifo`] that says early when it fills, as the lanes hear of that late.
#[derive(LogicBlock, Default)]
pub struct Buffer<T: Synth> {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub push: Signal<In, Bit>,
    pub item: Signal<In, T>,
    /// It has room for at most 32 words. That covers the bus's registers, both ways, and a message that has begun.
    pub is_crowded: Signal<Out, Bit>,
    pub pop: Signal<In, Bit>,
    pub front: Signal<Out, T>,
    pub ready: Signal<Out, Bit>,
    pub empty: Signal<Out, Bit>,

    items: Fifo<T, 10>,
    is_filling: DFF<Bit>,
}

impl<T: Synth> Buffer<T> {
    /// In the module `kvmsr_buffer_PURPOSE`.
    pub fn new(purpose: &'static str) -> Self {
        Self {
            name: Name::variant(purpose),
            items: Fifo::packed(purpose, WORDS).with_level(),
            ..Self::default()
        }
    }
}

impl<T: Synth> Logic for Buffer<T> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, is_filling);
        clock!(self, clock, items);
        self.items.push.next = self.push.val();
        self.items.item.next = self.item.val();
        self.items.pop.next = self.pop.val();
        self.front.next = self.items.front.val();
        self.ready.next = self.items.ready.val();
        self.empty.next = self.items.empty.val();
        self.is_crowded.next = self.is_filling.q.val();
        self.is_filling.d.next = self.items.level.val().get_bits::<4>(5).all();
    }
}
