//! Copies code and data from memory into all lanes.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::message as isa;

use crate::MachineConfig;
use crate::memory::{DramAnswer, DramRequest, most_unanswered_beats};
use crate::prelude::*;

/// A copy to begin. It is valid for one cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Load {
    pub valid: Bit,
    pub from: Bits<32>,
    pub to: Bits<32>,
    pub bytes: Bits<32>,
}

/// It reads each word once, and makes the commands that a host would have sent.
/// The small machine takes one command for all its lanes. On the full machine each lane gets its own, one a cycle.
#[derive(LogicBlock, Default)]
pub struct Loader {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub load: Signal<In, Load>,
    pub is_loading: Signal<Out, Bit>,
    pub dram: Signal<Out, DramRequest>,
    pub answer: Signal<In, DramAnswer>,
    /// Its header is valid until it is taken.
    pub flit: Signal<Out, Flit>,
    pub is_taken: Signal<In, Bit>,

    code_base: Param<Bits<32>>,
    command_header: Param<Bits<64>>,
    first_lane: Param<LaneNumber>,
    last_lane: Param<LaneNumber>,
    most_asked: Param<Bits<9>>,
    words: Fifo<Bits<64>, 9>,
    /// Both count words.
    source: DFF<Bits<29>>,
    unasked: DFF<Bits<30>>,
    /// The words that were asked for, and have not left `words`.
    asked: DFF<Bits<9>>,
    asking: DFF<DramRequest>,
    is_code: DFF<Bit>,
    destination: DFF<Bits<32>>,
    /// Instructions, or words of data.
    items_left: DFF<Bits<30>>,
    has_items: DFF<Bit>,
    is_high_half: DFF<Bit>,
    is_offering: DFF<Bit>,
    lane: DFF<LaneNumber>,
    is_last_lane: DFF<Bit>,
    address: DFF<Bits<32>>,
    value: DFF<Bits<64>>,

    asks: Signal<Local, Bit>,
    steps: Signal<Local, Bit>,
    pops: Signal<Local, Bit>,
    beat: Signal<Local, Beat>,
    header: Signal<Local, Header>,
    command: Signal<Local, Command>,
}

impl Loader {
    /// `lanes` is `None` for a machine that broadcasts.
    pub fn new(config: &MachineConfig, lanes: Option<u64>) -> Self {
        let (net, cargo, from) = (isa::Net::System, isa::Cargo::Command, isa::HOST_LANE);
        let [first_lane, last_lane] =
            lanes.map_or([isa::HOST_LANE; 2], |lanes| [0, lanes - 1]).map(Param::from);
        let most_asked = most_unanswered_beats(config).min(32);
        Self {
            code_base: CODE_BASE.into(),
            command_header: isa::Header { last: true, net, cargo, from, ..isa::Header::default() }
                .pack()
                .into(),
            first_lane,
            last_lane,
            most_asked: most_asked.into(),
            words: Fifo::new("loaded_words", most_asked),
            ..Self::default()
        }
    }
}

impl Logic for Loader {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, source, unasked, asked, asking, is_code, destination, items_left, has_items);
        dff_setup!(self, clock, is_high_half, is_offering, lane, is_last_lane, address, value);
        clock!(self, clock, words);
        self.is_loading.next = self.load.val().valid || self.has_items.q.val() || self.is_offering.q.val();
        self.dram.next = self.asking.q.val();
        self.words.push.next = self.answer.val().valid;
        self.words.item.next = self.answer.val().word1;
        self.header.next = self.command_header.val().into();
        self.header.next.valid = self.is_offering.q.val();
        self.header.next.to = self.lane.q.val();
        self.command.next = bits::<64>(0).into();
        self.command.next.address = self.address.q.val();
        self.command.next.verb = Verb::WriteData;
        if self.is_code.q.val() {
            self.command.next.verb = Verb::WriteCode;
        }
        self.flit.next.header = self.header.val().into();
        self.flit.next.word0 = self.command.val().into();
        self.flit.next.word1 = self.value.q.val();
        self.flit.next.word2 = 0.into();

        // It begins a run of reads only when half its room is free, so that they make bursts.
        self.asks.next = self.unasked.q.val().any()
            && (self.asked.q.val() != self.most_asked.val())
            && (self.asking.q.val().valid || (self.asked.q.val() <= (self.most_asked.val() >> 1)));
        self.beat.next = bits::<64>(0).into();
        self.beat.next.address = bit_cast::<58, 29>(self.source.q.val()) << 3;
        self.beat.next.words = 1.into();
        self.asking.d.next.valid = self.asks.val();
        self.asking.d.next.beat = self.beat.val().into();
        if self.asks.val() {
            self.source.d.next = self.source.q.val() + 1;
            self.unasked.d.next = self.unasked.q.val() - 1;
        }

        self.steps.next = self.words.ready.val()
            && (!self.is_offering.q.val() || (self.is_taken.val() && self.is_last_lane.q.val()));
        self.pops.next = self.steps.val()
            && (!self.is_code.q.val() || self.is_high_half.q.val() || (self.items_left.q.val() == 1));
        self.words.pop.next = self.pops.val();
        if self.asks.val() && !self.pops.val() {
            self.asked.d.next = self.asked.q.val() + 1;
        } else if self.pops.val() && !self.asks.val() {
            self.asked.d.next = self.asked.q.val() - 1;
        }
        if self.steps.val() {
            self.is_offering.d.next = true;
            self.lane.d.next = self.first_lane.val();
            self.is_last_lane.d.next = self.first_lane.val() == self.last_lane.val();
            self.address.d.next = self.destination.q.val();
            self.destination.d.next = self.destination.q.val() + 8;
            self.value.d.next = self.words.front.val();
            if self.is_code.q.val() {
                self.destination.d.next = self.destination.q.val() + 4;
                self.is_high_half.d.next = !self.is_high_half.q.val();
                if self.is_high_half.q.val() {
                    self.value.d.next = self.words.front.val() >> 32;
                }
            }
            self.items_left.d.next = self.items_left.q.val() - 1;
            self.has_items.d.next = self.items_left.q.val() != 1;
        } else if self.is_offering.q.val() && self.is_taken.val() {
            self.is_offering.d.next = !self.is_last_lane.q.val();
            self.lane.d.next = self.lane.q.val() + 1;
            self.is_last_lane.d.next = self.lane.q.val() == (self.last_lane.val() - 1);
        }

        if self.load.val().valid {
            self.source.d.next = self.load.val().from.get_bits::<29>(3);
            self.destination.d.next = self.load.val().to & !self.code_base.val();
            self.is_high_half.d.next = false;
            self.is_code.d.next = false;
            // A part of an item is left out.
            self.items_left.d.next = bit_cast::<30, 29>(self.load.val().bytes.get_bits::<29>(3));
            self.has_items.d.next = self.load.val().bytes.get_bits::<29>(3).any();
            self.unasked.d.next = bit_cast::<30, 29>(self.load.val().bytes.get_bits::<29>(3));
            if (self.load.val().to & self.code_base.val()).any() {
                self.is_code.d.next = true;
                self.items_left.d.next = self.load.val().bytes.get_bits::<30>(2);
                self.has_items.d.next = self.load.val().bytes.get_bits::<30>(2).any();
                self.unasked.d.next = bit_cast::<30, 29>(self.load.val().bytes.get_bits::<29>(3))
                    + self.load.val().bytes.get_bit(2);
            }
        }
    }
}
