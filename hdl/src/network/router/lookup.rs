//! The router's first stage: route computation.

use kvmsr_isa::message::HOST_LANE;

use crate::network::Routes;
use crate::prelude::*;

/// All that arbitration must know of a flit, but for its virtual network.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Hop {
    /// The output that it wants.
    pub port: Bits<4>,
    /// It ends its packet.
    pub last: Bit,
}

/// Finds a flit's bundle in the table, and picks one of the bundle's ports by a hash of the flit's ends.
#[derive(LogicBlock, Default)]
pub struct RouteLookup {
    name: Name<Self>,
    pub routes: Signal<In, Routes>,
    pub header: Signal<In, Header>,
    /// It means nothing unless the header is valid.
    pub hop: Signal<Out, Hop>,

    host_lane: Param<LaneNumber>,
    /// The part of this router's lanes that the flit is for. Its low six bits pick a near entry.
    part: Signal<Local, LaneNumber>,
    column: Signal<Local, Bits<3>>,
    near_entries: Signal<Local, Bits<64>>,
    /// A bundle: its first port, and above that a mask of the bits in which its ports differ.
    entry: Signal<Local, Bits<8>>,
    hash: Signal<Local, LaneNumber>,
}

impl RouteLookup {
    pub fn new() -> Self {
        Self { host_lane: HOST_LANE.into(), ..Self::default() }
    }
}

impl Logic for RouteLookup {
    #[hdl_gen]
    fn update(&mut self) {
        self.hop.next.last = self.header.val().last;
        self.hop.next.port = 0.into();
        if self.header.val().valid {
            if self.header.val().to == self.host_lane.val() {
                self.entry.next = self.routes.val().host;
            } else if (self.header.val().to >> self.routes.val().span) != self.routes.val().prefix {
                self.entry.next = self.routes.val().far;
            } else if self.header.val().to_memory && self.routes.val().turns_memory {
                self.entry.next = self.routes.val().memory;
            } else {
                self.part.next = self.header.val().to >> self.routes.val().shift;
                match self.part.val().get_bits::<3>(3).index() {
                    0 => self.near_entries.next = self.routes.val().near0,
                    1 => self.near_entries.next = self.routes.val().near1,
                    2 => self.near_entries.next = self.routes.val().near2,
                    3 => self.near_entries.next = self.routes.val().near3,
                    4 => self.near_entries.next = self.routes.val().near4,
                    5 => self.near_entries.next = self.routes.val().near5,
                    6 => self.near_entries.next = self.routes.val().near6,
                    _ => self.near_entries.next = self.routes.val().near7,
                }
                self.column.next = self.part.val().get_bits::<3>(0);
                self.entry.next = self.near_entries.val().get_bits::<8>(self.column.val().index() * 8);
            }
            self.hash.next = self.header.val().from;
            // A reply's ends are the same lane, and would cancel.
            if self.header.val().net == Net::Event {
                self.hash.next = self.hash.val() ^ self.header.val().to ^ (self.header.val().to >> 3);
            }
            self.hash.next = self.hash.val() >> self.routes.val().hash_shift;
            self.hop.next.port = self.entry.val().get_bits::<4>(0)
                | (self.hash.val().get_bits::<4>(0) & self.entry.val().get_bits::<4>(4));
        }
    }
}

/// Links at a router.
pub const PORTS: usize = 16;
/// A bit for each port.
pub type Ports = Bits<PORTS>;
