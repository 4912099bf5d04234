//! The AXI4 master's signals, but for its data, and what passes between the parts behind it.

use crate::prelude::*;

/// No burst leaves its *line*, an aligned block of eight words. So none crosses 4 KB.
pub type PlaceInLine = Bits<3>;
/// A bus address, counted in words.
pub type WordAddress = Bits<61>;

/// Words that the bus has been asked for, or will be, and whose answers the machine still awaits.
pub const MOST_WORDS: u64 = 128;
/// Of each direction.
pub const MOST_BURSTS: u64 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct BusRequest {
    pub awid: Bit,
    pub awaddr: Bits<64>,
    pub awlen: Bits<8>,
    pub awsize: Bits<3>,
    pub awburst: Bits<2>,
    pub awcache: Bits<4>,
    pub awprot: Bits<3>,
    pub awvalid: Bit,
    pub wlast: Bit,
    pub wvalid: Bit,
    pub bready: Bit,
    pub arid: Bit,
    pub araddr: Bits<64>,
    pub arlen: Bits<8>,
    pub arsize: Bits<3>,
    pub arburst: Bits<2>,
    pub arcache: Bits<4>,
    pub arprot: Bits<3>,
    pub arvalid: Bit,
    pub rready: Bit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct BusReply {
    pub awready: Bit,
    pub wready: Bit,
    pub bid: Bit,
    pub bresp: Bits<2>,
    pub bvalid: Bit,
    pub arready: Bit,
    pub rid: Bit,
    pub rresp: Bits<2>,
    pub rlast: Bit,
    pub rvalid: Bit,
}

/// The words of a line that a burst moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Span {
    pub first: PlaceInLine,
    pub last: PlaceInLine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Burst {
    pub valid: Bit,
    pub writes: Bit,
    pub line: Bits<58>,
    pub first: PlaceInLine,
    pub last: PlaceInLine,
    /// The same words, a bit each.
    pub words: Bits<8>,
}

/// One word of a beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Transfer {
    /// A memory controller's number, or the loader's.
    pub client: Bits<16>,
    pub system: Bit,
    pub writes: Bit,
    pub is_second: Bit,
    pub ends_beat: Bit,
    /// A beat of no words needs no bus, but its answer must keep its place.
    pub on_bus: Bit,
    pub begins_burst: Bit,
}
