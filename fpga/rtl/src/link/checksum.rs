//! The CRC-32 of Ethernet and gzip.

use kvmsr_hdl::prelude::*;

/// The CRC of any bytes that end with their own.
pub const RESIDUE: u64 = 0x2144_df1c;

/// The CRC of the bytes that it has taken since it was last cleared.
#[derive(LogicBlock, Default)]
pub struct Checksum {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub clear: Signal<In, Bit>,
    pub take: Signal<In, Bit>,
    pub octet: Signal<In, Bits<8>>,
    pub value: Signal<Out, Bits<32>>,

    sum: DFF<Bits<32>>,
    remainder: Signal<Local, Bits<32>>,
}

impl Logic for Checksum {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, sum);
        self.value.next = self.sum.q.val();
        if self.clear.val() {
            self.sum.d.next = 0.into();
        } else if self.take.val() {
            self.remainder.next = !self.sum.q.val() ^ bit_cast::<32, 8>(self.octet.val());
            for _step in 0..8 {
                self.remainder.next = (self.remainder.val() >> 1)
                    ^ (signed_cast_to::<32, 1>(self.remainder.val().get_bits::<1>(0))
                        & bits::<32>(0xedb8_8320_u64));
            }
            self.sum.d.next = !self.remainder.val();
        }
    }
}
