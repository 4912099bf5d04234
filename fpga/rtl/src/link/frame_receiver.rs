//! Gathers bytes into frames, and checks them.

use kvmsr_hdl::prelude::*;
use kvmsr_isa::link::{ESCAPE, ESCAPED_BIT, FLAG, FRAME_BYTES};

use super::checksum::{Checksum, RESIDUE};

/// What the command processor sees of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Inbox {
    /// A sound frame waits.
    pub holding: Bit,
    /// Its next byte shows.
    pub showing: Bit,
    pub octet: Bits<8>,
    /// A damaged frame has come.
    pub damaged: Bit,
}

/// Nothing is done for a frame until all of it has passed its check. One that comes while another is
/// held is dropped in silence.
#[derive(LogicBlock, Default)]
pub struct FrameReceiver {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub arrives: Signal<In, Bit>,
    pub arrival: Signal<In, Bits<8>>,
    pub inbox: Signal<Out, Inbox>,
    pub take: Signal<In, Bit>,
    /// These lower `holding` and `damaged`.
    pub discard: Signal<In, Bit>,
    pub forgive: Signal<In, Bit>,

    flag: Param<Bits<8>>,
    escape: Param<Bits<8>>,
    escaped_bit: Param<Bits<8>>,
    residue: Param<Bits<32>>,
    buffer: Ram<Bits<8>, 1>,
    checksum: Checksum,
    length: DFF<Bits<16>>,
    position: DFF<Bits<16>>,
    escaped: DFF<Bit>,
    dropping: DFF<Bit>,
    holding: DFF<Bit>,
    showing: DFF<Bit>,
    damaged: DFF<Bit>,

    ends: Signal<Local, Bit>,
    stores: Signal<Local, Bit>,
    plain: Signal<Local, Bits<8>>,
}

impl FrameReceiver {
    pub fn new() -> Self {
        let [flag, escape, escaped_bit] = [FLAG, ESCAPE, ESCAPED_BIT].map(|byte| u64::from(byte).into());
        let buffer = Ram::new("frame", FRAME_BYTES);
        Self { flag, escape, escaped_bit, residue: RESIDUE.into(), buffer, ..Self::default() }
    }
}

impl Logic for FrameReceiver {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, length, position, escaped, dropping, holding, showing, damaged);
        clock!(self, clock, buffer, checksum);
        self.inbox.next.holding = self.holding.q.val();
        self.inbox.next.showing = self.showing.q.val();
        self.inbox.next.octet = self.buffer.read_data[0].val();
        self.inbox.next.damaged = self.damaged.q.val();
        self.buffer.read[0].next = self.holding.q.val();
        self.buffer.read_address[0].next = self.position.q.val();

        self.ends.next = self.arrives.val() && (self.arrival.val() == self.flag.val());
        self.stores.next = self.arrives.val()
            && !self.ends.val()
            && !self.holding.q.val()
            && (self.arrival.val() != self.escape.val());
        self.plain.next = self.arrival.val();
        if self.escaped.q.val() {
            self.plain.next = self.arrival.val() ^ self.escaped_bit.val();
        }
        self.buffer.write.next = self.stores.val();
        self.buffer.write_address.next = self.length.q.val();
        self.buffer.write_data.next = self.plain.val();
        self.checksum.clear.next = self.ends.val();
        self.checksum.take.next = self.stores.val();
        self.checksum.octet.next = self.plain.val();

        self.position.d.next = self.position.q.val() + self.take.val();
        self.showing.d.next = self.holding.q.val() && !self.take.val();
        self.length.d.next = self.length.q.val() + self.stores.val();
        if self.discard.val() {
            self.holding.d.next = false;
        }
        if self.forgive.val() {
            self.damaged.d.next = false;
        }
        if self.arrives.val() {
            self.escaped.d.next = self.arrival.val() == self.escape.val();
            self.dropping.d.next = !self.ends.val() && (self.dropping.q.val() || self.holding.q.val());
        }
        if self.ends.val() {
            self.length.d.next = 0.into();
            if self.length.q.val().any() && !self.dropping.q.val() {
                // An order and its checksum, at least.
                if (self.checksum.value.val() == self.residue.val()) && (self.length.q.val() >= 12) {
                    self.holding.d.next = true;
                    self.position.d.next = 0.into();
                } else {
                    self.damaged.d.next = true;
                }
            }
        }
    }
}
