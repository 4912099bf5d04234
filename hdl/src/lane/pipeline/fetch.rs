//! The fetch stage.

use kvmsr_isa::address::CODE_BASE;

use super::predecode::Predecoder;
use crate::MachineConfig;
use crate::lane::bundles::{CODE_ADDRESS_BITS, CodeAddress, HostWrite};
use crate::opcodes::Instruction;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum FetchState {
    /// The last handler has issued its `wait` or `end`, so the next may begin.
    Free,
    /// The code RAM shows an instruction.
    Fetched,
    /// Where to go on is unknown, after `jalr` or an instruction that stops the lane.
    Parked,
}

/// What decode knows of its instruction, beside the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Fetched {
    pub state: FetchState,
    pub pc: Label,
    /// Where it leads, if it is a branch, `jal` or `label`.
    pub target: CodeAddress,
}

/// The word shows from the next cycle on, until the next read.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct CodeRead {
    pub valid: Bit,
    pub pc: Label,
}

/// Predicts statically: `jal` and a branch backwards are taken, at no cost, and other branches are not.
#[derive(LogicBlock, Default)]
pub struct Fetch {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host: Optional<Signal<In, HostWrite>>,
    /// A word from the host is on its way into one of the lane's memories.
    pub is_loading: Optional<Signal<Out, Bit>>,
    /// A read port of a code RAM that lanes share.
    pub code_read: Optional<Signal<Out, CodeRead>>,
    pub code_word: Optional<Signal<In, Bits<32>>>,
    pub halt: Signal<In, Bit>,

    /// The execute stage has found that fetch must go on at `redirect_pc`.
    pub redirects: Signal<In, Bit>,
    pub redirect_pc: Signal<In, Label>,
    /// A handler begins, at `entry`.
    pub begins: Signal<In, Bit>,
    pub entry: Signal<In, Label>,
    /// Decode is done with its instruction.
    pub advances: Signal<In, Bit>,
    pub fetched: Signal<Out, Fetched>,
    pub instruction: Signal<Out, Instruction>,

    code_base: Param<CodeAddress>,
    has_code: Param<Bit>,
    predecoder: Optional<Predecoder>,
    code: Optional<Ram<Bits<32>, 1>>,
    state: DFF<FetchState>,
    pc: DFF<Label>,

    word: Signal<Local, Bits<32>>,
    shown: Signal<Local, Instruction>,
    address: Signal<Local, CodeAddress>,
    target: Signal<Local, CodeAddress>,
    next_pc: Signal<Local, Label>,
    reads: Signal<Local, Bit>,

    begins_only_when_free: Assertion,
}

impl Fetch {
    pub fn with_code(config: &MachineConfig) -> Self {
        Self::new(config, true)
    }

    pub fn without_code(config: &MachineConfig) -> Self {
        Self::new(config, false)
    }

    fn new(config: &MachineConfig, has_code: bool) -> Self {
        Self {
            host: Optional::present_if(has_code),
            is_loading: Optional::present_if(has_code),
            code_read: Optional::present_if(!has_code),
            code_word: Optional::present_if(!has_code),
            code_base: CODE_BASE.into(),
            has_code: Param(has_code),
            predecoder: Optional::made_if(has_code, Predecoder::new),
            code: Optional::made_if(has_code, || Ram::new("code", config.instruction_bytes / 4)),
            ..Self::default()
        }
    }
}

impl Logic for Fetch {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, state, pc);
        clock!(self, clock, predecoder, code);
        if self.has_code.val() {
            self.predecoder.host.next = self.host.val();
            self.code.write.next = self.predecoder.write.val();
            self.code.write_address.next = self.predecoder.address.val();
            self.code.write_data.next = self.predecoder.word.val();
            self.is_loading.next =
                self.predecoder.write.val() || self.host.val().code || self.host.val().data;
            self.word.next = self.code.read_data[0].val();
        } else {
            self.word.next = self.code_word.val();
        }

        self.shown.next = self.word.val().into();
        self.instruction.next = self.shown.val();
        // RISC-V's immediates of the B type and of the J type. Each has its own adder, so that neither waits for the kind.
        self.address.next =
            self.code_base.val() | (bit_cast::<CODE_ADDRESS_BITS, LABEL_BITS>(self.pc.q.val()) << 2);
        if self.shown.val().kind == Kind::Branch {
            self.target.next = self.address.val()
                + ((signed_cast_to::<CODE_ADDRESS_BITS, 1>(self.word.val().get_bits::<1>(31)) << 12)
                    | (bit_cast::<CODE_ADDRESS_BITS, 1>(self.word.val().get_bits::<1>(7)) << 11)
                    | (bit_cast::<CODE_ADDRESS_BITS, 6>(self.word.val().get_bits::<6>(25)) << 5)
                    | (bit_cast::<CODE_ADDRESS_BITS, 4>(self.word.val().get_bits::<4>(8)) << 1));
        } else {
            self.target.next = self.address.val()
                + ((signed_cast_to::<CODE_ADDRESS_BITS, 1>(self.word.val().get_bits::<1>(31)) << 20)
                    | (bit_cast::<CODE_ADDRESS_BITS, 8>(self.word.val().get_bits::<8>(12)) << 12)
                    | (bit_cast::<CODE_ADDRESS_BITS, 1>(self.word.val().get_bits::<1>(20)) << 11)
                    | (bit_cast::<CODE_ADDRESS_BITS, 10>(self.word.val().get_bits::<10>(21)) << 1));
        }
        self.fetched.next.state = self.state.q.val();
        self.fetched.next.pc = self.pc.q.val();
        self.fetched.next.target = self.target.val();

        if self.redirects.val() {
            self.next_pc.next = self.redirect_pc.val();
        } else if self.state.q.val() != FetchState::Fetched {
            self.next_pc.next = self.entry.val();
        } else if self.shown.val().is_predicted_taken {
            self.next_pc.next = self.target.val().get_bits::<LABEL_BITS>(2);
        } else {
            self.next_pc.next = self.pc.q.val() + 1;
        }
        self.reads.next = self.redirects.val() || self.begins.val() || self.advances.val();
        if self.has_code.val() {
            self.code.read[0].next = self.reads.val();
            self.code.read_address[0].next = self.next_pc.val();
        } else {
            self.code_read.next.valid = self.reads.val();
            self.code_read.next.pc = self.next_pc.val();
        }
        self.begins_only_when_free.next = !self.begins.val() || (self.state.q.val() == FetchState::Free);

        if self.reads.val() {
            self.pc.d.next = self.next_pc.val();
        }
        if self.halt.val() {
            self.state.d.next = FetchState::Parked;
        } else if self.redirects.val() || self.begins.val() {
            self.state.d.next = FetchState::Fetched;
        } else if self.advances.val() {
            // The word after these may never have been written.
            match self.shown.val().kind {
                Kind::Wait => self.state.d.next = FetchState::Free,
                Kind::End => self.state.d.next = FetchState::Free,
                Kind::Jalr => self.state.d.next = FetchState::Parked,
                Kind::Ecall => self.state.d.next = FetchState::Parked,
                Kind::Ebreak => self.state.d.next = FetchState::Parked,
                Kind::Illegal => self.state.d.next = FetchState::Parked,
                _ => {}
            }
        }
    }
}
