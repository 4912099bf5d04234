//! Finds where a global address lives.

use kvmsr_isa::address::{DEAL_MULTIPLIER, LOCAL_GRAIN_BITS};
use kvmsr_isa::instruction::Kind as IsaKind;

use crate::lane::bundles::{Location, Op, Settings};
use crate::opcodes::kinds;
use crate::prelude::*;

/// [`Striping`](kvmsr_isa::address::Striping) in hardware, for reads, writes, emits, `locate` and `spread`.
///
/// Each takes two cycles. `locate` finds its grain in the first and hashes its block in the second. `spread` is given
/// its grain, so it hashes in the first, which leaves the second for its sum. So does an emit.
#[derive(LogicBlock, Default)]
pub struct Locator {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub settings: Signal<In, Settings>,
    /// In the execute stage.
    pub op: Signal<In, Op>,
    pub a: Signal<In, Bits<64>>,
    pub b: Signal<In, Bits<64>>,
    pub c: Signal<In, Bits<64>>,

    pub committing: Signal<In, Op>,
    pub location: Signal<Out, Location>,
    /// What `locate` gives.
    pub home: Signal<Out, LaneNumber>,
    /// What `spread` adds.
    pub spread: Signal<Out, LaneNumber>,

    take_an_address: Param<Bits<64>>,
    take_a_grain: Param<Bits<64>>,
    local_grain_bits: Param<Bits<6>>,
    of_spread: Dealer,
    of_locate: Dealer,
    grain: DFF<LaneNumber>,
    folded_block: DFF<Bits<16>>,
    within_block: DFF<Bits<48>>,
    spread_lane: DFF<LaneNumber>,

    has_grain: Signal<Local, Bit>,
    address: Signal<Local, GlobalAddress>,
    found_grain: Signal<Local, Bits<48>>,
    /// Both have the folded block in their low bits. Folding before the shift halves the shifter.
    found_block: Signal<Local, Bits<48>>,
    given_block: Signal<Local, Bits<32>>,
    within_stack: Signal<Local, Bits<48>>,
    scaled: Signal<Local, Bits<32>>,
}

/// Deals a grain to its lane.
#[derive(LogicBlock, Default)]
struct Dealer {
    name: Name<Self>,
    pub settings: Signal<In, Settings>,
    /// Otherwise the lane means nothing.
    pub is_asked: Signal<In, Bit>,
    pub grain: Signal<In, LaneNumber>,
    /// The number of its block, folded to sixteen bits.
    pub folded_block: Signal<In, Bits<16>>,
    pub lane: Signal<Out, LaneNumber>,

    multiplier: Param<Bits<16>>,
    hash: Signal<Local, Bits<32>>,
}

impl Locator {
    pub fn new() -> Self {
        use IsaKind::*;
        let dealer = || Dealer { multiplier: DEAL_MULTIPLIER.into(), ..Dealer::default() };
        Self {
            take_an_address: kinds(|kind| matches!(kind, Read | Write | WriteLong | Locate)),
            take_a_grain: kinds(|kind| matches!(kind, Spread | Emit | EmitLong)),
            local_grain_bits: u64::from(LOCAL_GRAIN_BITS).into(),
            of_spread: dealer(),
            of_locate: dealer(),
            ..Self::default()
        }
    }
}

impl Logic for Dealer {
    #[hdl_gen]
    fn update(&mut self) {
        self.lane.next = 0.into();
        if self.is_asked.val() {
            self.hash.next = self.folded_block.val() * self.multiplier.val();
            self.lane.next = (self.grain.val()
                ^ (bit_cast::<LANE_BITS, 8>(self.hash.val().get_bits::<8>(8))
                    & !(!bits::<LANE_BITS>(0) << self.settings.val().stack_lanes_log2)))
                & (self.settings.val().lanes - 1);
        }
    }
}

impl Logic for Locator {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, grain, folded_block, within_block, spread_lane);
        self.within_stack.next = !(!bits::<48>(0) << self.settings.val().stack_lanes_log2);
        self.of_spread.settings.next = self.settings.val();
        self.has_grain.next = self.take_a_grain.val().get_bit(self.op.val().kind.index());
        self.of_spread.is_asked.next = self.has_grain.val();
        self.of_spread.grain.next = self.b.val().get_bits::<LANE_BITS>(0);
        self.given_block.next = (self.b.val().get_bits::<32>(0) ^ self.b.val().get_bits::<32>(16))
            >> self.settings.val().stack_lanes_log2;
        self.of_spread.folded_block.next = self.given_block.val().get_bits::<16>(0);
        if self.has_grain.val() {
            self.spread_lane.d.next = self.of_spread.lane.val();
            if (self.op.val().kind == Kind::Spread) && self.c.val().get_bits::<16>(0).any() {
                self.scaled.next = self.b.val().get_bits::<16>(48) * self.c.val().get_bits::<16>(0);
                self.spread_lane.d.next = bit_cast::<LANE_BITS, 16>(self.scaled.val().get_bits::<16>(16));
            }
        } else if self.take_an_address.val().get_bit(self.op.val().kind.index()) {
            self.address.next = self.a.val().into();
            if self.address.val().striped {
                self.found_grain.next =
                    self.address.val().offset >> self.address.val().place.get_bits::<6>(0);
                self.within_block.d.next =
                    !(!self.within_stack.val() << self.address.val().place.get_bits::<6>(0));
            } else {
                self.found_grain.next = (bit_cast::<48, 9>(self.address.val().place)
                    << self.settings.val().stack_lanes_log2)
                    | ((self.address.val().offset >> self.local_grain_bits.val()) & self.within_stack.val());
                self.within_block.d.next = !bits::<48>(0);
            }
            self.grain.d.next = self.found_grain.val().get_bits::<LANE_BITS>(0);
            self.found_block.next = (self.found_grain.val() ^ (self.found_grain.val() >> 16))
                >> self.settings.val().stack_lanes_log2;
            self.folded_block.d.next = self.found_block.val().get_bits::<16>(0);
        }

        self.of_locate.settings.next = self.settings.val();
        self.of_locate.is_asked.next = self.committing.val().kind == Kind::Locate;
        self.of_locate.grain.next = self.grain.q.val();
        self.of_locate.folded_block.next = self.folded_block.q.val();
        self.home.next = self.of_locate.lane.val();
        self.spread.next = self.spread_lane.q.val();
        self.location.next.owner = self.spread_lane.q.val();
        self.location.next.within_block = self.within_block.q.val();
        self.location.next.twin = ((self.grain.q.val() & !self.within_stack.val().get_bits::<LANE_BITS>(0))
            | (self.settings.val().lane & self.within_stack.val().get_bits::<LANE_BITS>(0)))
            & (self.settings.val().lanes - 1);
    }
}
