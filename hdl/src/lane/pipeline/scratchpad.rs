//! The lane's data memory.

use kvmsr_isa::address::SCRATCHPAD_START;

use crate::MachineConfig;
use crate::lane::bundles::{FreePorts, HostWrite, Op, OperandPair, RowAccess, Stop};
use crate::opcodes::AccessWidth;
use crate::prelude::*;

/// Reads and writes the RAMs from the execute stage. In the commit stage it aligns what was loaded, and checks the address.
///
/// A RAM has no byte enables, so a store of less than 64 bits has two parts: one reads the word, and one writes it back.
///
/// Even and odd words lie in two banks, so that the merge unit can move a key and its value at once. It has the ports in the
/// cycles that the pipeline leaves free. A narrow lane has no such unit, so `even` holds all words, and it aligns its loads itself.
#[derive(LogicBlock, Default)]
pub struct Scratchpad {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host: Signal<In, HostWrite>,
    pub op: Signal<In, Op>,
    pub address: Signal<In, Bits<64>>,
    /// What a store writes.
    pub b: Signal<In, Bits<64>>,

    pub committing: Signal<In, Op>,
    pub committed_address: Signal<In, Bits<64>>,
    /// These two mean something only if `committing` is a load or a store.
    pub loaded: Signal<Out, Bits<64>>,
    pub stop: Signal<Out, Stop>,

    pub free_ports: Optional<Signal<Out, FreePorts>>,
    pub row_access: Optional<Signal<In, RowAccess>>,
    pub row: Optional<Signal<Out, OperandPair>>,

    is_plain: Param<Bit>,
    lowest: Param<Bits<64>>,
    size: Param<Bits<64>>,
    even: Ram<Bits<64>, 1>,
    odd: Optional<Ram<Bits<64>, 1>>,

    is_store: Signal<Local, Bit>,
    reads: Signal<Local, Bit>,
    read_row: Signal<Local, SlotNumber>,
    writes: Signal<Local, Bit>,
    write_row: Signal<Local, SlotNumber>,
    writes_odd: Signal<Local, Bit>,
    stored: Signal<Local, Bits<64>>,
    /// What the access in the commit stage has read.
    word: Signal<Local, Bits<64>>,
    stored_width: Signal<Local, AccessWidth>,
    /// Of the access in the commit stage, in bits.
    shift: Signal<Local, Bits<6>>,
    mask: Signal<Local, Bits<64>>,
    repeated: Signal<Local, Bits<64>>,
    width: Signal<Local, AccessWidth>,
    is_unsigned: Signal<Local, Bit>,
    shifted: Signal<Local, Bits<64>>,
}

impl Scratchpad {
    pub fn banked(config: &MachineConfig) -> Self {
        Self::new(config, 2)
    }

    pub fn plain(config: &MachineConfig) -> Self {
        Self::new(config, 1)
    }

    fn new(config: &MachineConfig, banks: u64) -> Self {
        let (bank, is_banked) = (|| Ram::new("scratchpad", config.scratchpad_bytes / 8 / banks), banks > 1);
        Self {
            free_ports: Optional::present_if(is_banked),
            row_access: Optional::present_if(is_banked),
            row: Optional::present_if(is_banked),
            is_plain: Param(!is_banked),
            lowest: SCRATCHPAD_START.into(),
            size: config.scratchpad_bytes.into(),
            even: bank(),
            odd: Optional::made_if(is_banked, bank),
            ..Self::default()
        }
    }
}

impl Logic for Scratchpad {
    #[hdl_gen]
    fn update(&mut self) {
        clock!(self, clock, even, odd);
        self.shift.next = self.committed_address.val().get_bits::<6>(0) << 3;
        self.is_store.next = self.op.val().kind == Kind::Store;
        self.reads.next =
            (self.op.val().kind == Kind::Load) || (self.is_store.val() && !self.op.val().last_part);
        if self.is_plain.val() {
            self.even.read[0].next = self.reads.val();
            self.even.read_address[0].next = self.address.val().get_bits::<16>(3);
            self.word.next = self.even.read_data[0].val();
        } else {
            self.free_ports.next.read = !self.reads.val();
            self.read_row.next = self.row_access.val().read_row;
            if self.reads.val() {
                self.read_row.next = self.address.val().get_bits::<SLOT_BITS>(4);
            }
            self.even.read[0].next =
                self.row_access.val().reads || (self.reads.val() && !self.address.val().get_bit(3));
            self.odd.read[0].next =
                self.row_access.val().reads || (self.reads.val() && self.address.val().get_bit(3));
            self.even.read_address[0].next = self.read_row.val();
            self.odd.read_address[0].next = self.read_row.val();
            self.row.next.even = self.even.read_data[0].val();
            self.row.next.odd = self.odd.read_data[0].val();
            self.word.next = self.even.read_data[0].val();
            if self.committed_address.val().get_bit(3) {
                self.word.next = self.odd.read_data[0].val();
            }
        }

        self.writes.next = self.host.val().data || (self.is_store.val() && self.op.val().last_part);
        self.write_row.next = self.address.val().get_bits::<SLOT_BITS>(4);
        self.writes_odd.next = self.address.val().get_bit(3);
        self.stored.next = self.b.val();
        if self.host.val().data {
            self.write_row.next = self.host.val().address.get_bits::<SLOT_BITS>(4);
            self.writes_odd.next = self.host.val().address.get_bit(3);
            self.stored.next = self.host.val().value;
        } else if self.is_store.val() && self.op.val().part.any() {
            // The first part is in the commit stage. The value is repeated over the word, so that only the mask need move.
            self.stored_width.next = self.op.val().funct3.get_bits::<2>(0).into();
            match self.stored_width.val() {
                AccessWidth::Byte => self.mask.next = 0xff.into(),
                AccessWidth::Half => self.mask.next = 0xffff.into(),
                _ => self.mask.next = 0xffff_ffff_u64.into(),
            }
            self.repeated.next = self.b.val() & self.mask.val();
            if self.stored_width.val() == AccessWidth::Byte {
                self.repeated.next = self.repeated.val() | (self.repeated.val() << 8);
            }
            if self.stored_width.val() != AccessWidth::Word {
                self.repeated.next = self.repeated.val() | (self.repeated.val() << 16);
            }
            self.repeated.next = self.repeated.val() | (self.repeated.val() << 32);
            self.mask.next = self.mask.val() << self.shift.val();
            self.stored.next = (self.word.val() & !self.mask.val()) | (self.repeated.val() & self.mask.val());
        }
        if self.is_plain.val() {
            self.even.write.next = self.writes.val();
            self.even.write_address.next =
                (self.write_row.val() << 1) | bit_cast::<16, 1>(self.writes_odd.val().into());
            self.even.write_data.next = self.stored.val();
        } else {
            self.free_ports.next.write = !self.writes.val();
            if self.writes.val() {
                self.even.write.next = !self.writes_odd.val();
                self.odd.write.next = self.writes_odd.val();
                self.even.write_data.next = self.stored.val();
                self.odd.write_data.next = self.stored.val();
            } else {
                self.write_row.next = self.row_access.val().write_row;
                self.even.write.next = self.row_access.val().writes;
                self.odd.write.next = self.row_access.val().writes;
                self.even.write_data.next = self.row_access.val().key;
                self.odd.write_data.next = self.row_access.val().value;
            }
            self.even.write_address.next = self.write_row.val();
            self.odd.write_address.next = self.write_row.val();
        }

        self.width.next = self.committing.val().funct3.get_bits::<2>(0).into();
        self.loaded.next = self.word.val();
        if self.is_plain.val() {
            // The word goes on whole.
        } else if (self.committing.val().kind == Kind::Load) && (self.width.val() != AccessWidth::Double) {
            self.shifted.next = self.word.val() >> self.shift.val();
            self.is_unsigned.next = self.committing.val().funct3.get_bit(2);
            match self.width.val() {
                AccessWidth::Byte => {
                    self.loaded.next = signed_cast_to::<64, 8>(self.shifted.val().get_bits::<8>(0));
                    if self.is_unsigned.val() {
                        self.loaded.next = bit_cast::<64, 8>(self.shifted.val().get_bits::<8>(0));
                    }
                }
                AccessWidth::Half => {
                    self.loaded.next = signed_cast_to::<64, 16>(self.shifted.val().get_bits::<16>(0));
                    if self.is_unsigned.val() {
                        self.loaded.next = bit_cast::<64, 16>(self.shifted.val().get_bits::<16>(0));
                    }
                }
                _ => {
                    self.loaded.next = signed_cast_to::<64, 32>(self.shifted.val().get_bits::<32>(0));
                    if self.is_unsigned.val() {
                        self.loaded.next = bit_cast::<64, 32>(self.shifted.val().get_bits::<32>(0));
                    }
                }
            }
        }

        self.stop.next.value = self.committed_address.val();
        if (self.committed_address.val() < self.lowest.val())
            || (self.committed_address.val() >= self.size.val())
        {
            self.stop.next.valid = true;
            self.stop.next.cause = Cause::BadScratchpad;
        } else {
            self.stop.next.valid = (self.committed_address.val().get_bits::<3>(0)
                & !(bits::<3>(7) << self.width.val().to_bits()))
            .any();
            self.stop.next.cause = Cause::MisalignedScratchpad;
        }
    }
}
