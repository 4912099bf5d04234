//! The five stages that run a handler on a narrow lane.
//!
//! ```text
//!    fetch        decode         read           execute           commit
//!  ┌────────┐   ┌─────────┐   ┌───────────┐   ┌────────────┐   ┌────────────────┐
//!  │next pc │──▶│next part│──▶│ two ports │──▶│ ALU, branch│──▶│ aligner, CSR,  │──▶ register file
//!  │        │   │         │   │           │   │ address    │   │ send, fault    │──▶ outbox
//!  └────────┘   └─────────┘   └─────▲─────┘   └─────┬──────┘   └───────┬────────┘
//!                                   └─ forwarding ──┴──────────────────┘
//! ```

use kvmsr_isa::instruction::Kind as IsaKind;

use super::aligner::Aligner;
use super::alu::NarrowAlu;
use super::constant::ConstantOperand;
use super::decode::NarrowDecode;
use super::parts::Part;
use super::registers::NarrowRegisters;
use crate::MachineConfig;
use crate::lane::bundles::{Bubble, Handler, HostWrite, Op, Settings, Stop};
use crate::lane::pipeline::address::AddressAdder;
use crate::lane::pipeline::branch::BranchUnit;
use crate::lane::pipeline::fetch::{CodeRead, Fetch};
use crate::lane::pipeline::locator::Locator;
use crate::lane::pipeline::scratchpad::Scratchpad;
use crate::opcodes::kinds;
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct NarrowPipeline {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host: Signal<In, HostWrite>,
    pub settings: Signal<In, Settings>,
    pub code_read: Signal<Out, CodeRead>,
    pub code_word: Signal<In, Bits<32>>,
    /// The lane stops now, or has stopped. That settles late, so it only keeps the next instruction from the commit stage.
    pub halt: Signal<In, Bit>,
    pub is_halted: Signal<In, Bit>,

    /// The scheduler has `handler` ready, until the cycle after it begins in the read stage.
    pub is_ready: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    /// In that stage, if it starts a thread.
    pub stack: Signal<In, Bits<20>>,
    pub slot_addresses: [Signal<Out, Bits<16>>; 2],
    pub slot_words: [Signal<In, Bits<64>>; 2],
    /// The outbox is nearly full.
    pub is_blocked: Signal<In, Bit>,
    pub result_arrives: Signal<In, Bit>,

    /// The instruction in the read stage.
    pub reading: Signal<Out, Op>,
    /// That in the execute stage, and its operands.
    pub executing: Signal<Out, Op>,
    pub part: Signal<Out, Part>,
    pub values: [Signal<Out, Bits<64>>; 2],
    pub dynamic_rounding: Signal<In, Bits<3>>,

    /// That in the commit stage, and what the ALU gave it.
    pub committing: Signal<Out, Op>,
    pub result: Signal<Out, Bits<64>>,
    pub csr_value: Signal<In, Bits<64>>,
    /// The lane that an emitted key is dealt to.
    pub owner: Signal<Out, LaneNumber>,
    pub stop: Signal<Out, Stop>,
    /// The register that the last cycle wrote, or 0.
    pub written_rd: Signal<Out, RegisterNumber>,
    pub written_value: Signal<Out, Bits<64>>,

    floats: Param<Bits<64>>,
    fetch: Fetch,
    decode: NarrowDecode,
    constant: ConstantOperand,
    registers: NarrowRegisters,
    address: AddressAdder,
    alu: NarrowAlu,
    branch: BranchUnit,
    locator: Locator,
    scratchpad: Scratchpad,
    aligner: Aligner,
    in_execute: DFF<Op>,
    executing_part: DFF<Part>,
    in_commit: DFF<Op>,
    computed: DFF<Bits<64>>,
    last_rd: DFF<RegisterNumber>,
}

impl NarrowPipeline {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            floats: kinds(IsaKind::is_float),
            fetch: Fetch::without_code(config),
            decode: NarrowDecode::new(),
            constant: ConstantOperand::new(),
            registers: NarrowRegisters::new(config),
            alu: NarrowAlu::new(),
            branch: BranchUnit::new(config),
            locator: Locator::new(),
            scratchpad: Scratchpad::plain(config),
            ..Self::default()
        }
    }
}

impl Logic for NarrowPipeline {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, in_execute, executing_part, in_commit, computed, last_rd);
        clock!(self, clock, fetch, decode, registers, address, alu, branch, locator, scratchpad, aligner);
        self.reading.next = self.decode.op.val();
        self.executing.next = self.in_execute.q.val();
        self.part.next = self.executing_part.q.val();
        self.committing.next = self.in_commit.q.val();
        self.result.next = self.computed.q.val();

        // Fetch
        self.code_read.next = self.fetch.code_read.val();
        self.fetch.code_word.next = self.code_word.val();
        self.fetch.halt.next = self.is_halted.val();
        self.fetch.redirects.next = self.branch.redirects.val();
        self.fetch.redirect_pc.next = self.branch.redirect_pc.val();
        self.fetch.begins.next = self.decode.begins.val();
        self.fetch.entry.next = self.handler.val().pc;
        self.fetch.advances.next = self.decode.advances.val();

        // Decode
        self.decode.fetched.next = self.fetch.fetched.val();
        self.decode.instruction.next = self.fetch.instruction.val();
        self.decode.is_ready.next = self.is_ready.val();
        self.decode.handler.next = self.handler.val();
        self.decode.is_blocked.next = self.is_blocked.val();
        self.decode.result_arrives.next = self.result_arrives.val();
        self.decode.redirects.next = self.branch.redirects.val();
        self.decode.is_halted.next = self.is_halted.val();

        // Read
        self.constant.op.next = self.decode.op.val();
        self.constant.lane.next = self.settings.val().lane;
        self.constant.stack.next = self.stack.val();
        self.constant.spread.next = self.locator.spread.val();
        self.registers.begins.next = self.decode.begins.val() && !self.branch.redirects.val();
        self.registers.handler.next = self.handler.val();
        self.registers.decoding.next = self.decode.decoding.val();
        self.registers.reading.next = self.decode.op.val();
        self.registers.part.next = self.decode.part.val();
        self.registers.constant.next = self.constant.value.val();
        self.registers.executing.next = self.in_execute.q.val();
        self.registers.executed.next.place = self.in_execute.q.val().place;
        self.registers.executed.next.value = self.alu.result.val();
        for i in 0..2 {
            self.slot_addresses[i].next = self.registers.slot_addresses[i].val();
            self.registers.slot_words[i].next = self.slot_words[i].val();
            self.values[i].next = self.registers.values[i].val();
        }
        self.alu.reading.next = self.decode.op.val();
        self.alu.passes_b.next = self.registers.reads_message.val() || self.decode.part.val().is_result;
        self.executing_part.d.next = self.decode.part.val();
        self.in_execute.d.next = self.decode.op.val();
        self.in_execute.d.next.place = self.registers.destination.val();
        if self.registers.reads_message.val() {
            // It has its result, so from here on it is no CSR instruction.
            self.in_execute.d.next.kind = Kind::Lui;
        }
        if self.branch.redirects.val() || self.is_halted.val() {
            self.in_execute.d.next.valid = false;
            self.in_execute.d.next.bubble = Bubble::Branch;
            self.in_execute.d.next.begins = false;
            self.in_execute.d.next.kind = Kind::Fence;
            self.in_execute.d.next.rd = 0.into();
            self.in_execute.d.next.place = 0.into();
            self.in_execute.d.next.sends = false;
        }

        // Execute
        self.alu.op.next = self.in_execute.q.val();
        self.alu.a.next = self.registers.values[0].val();
        self.alu.b.next = self.registers.values[1].val();
        self.address.op.next = self.in_execute.q.val();
        self.address.a.next = self.registers.values[0].val();
        self.branch.op.next = self.in_execute.q.val();
        self.branch.a.next = self.registers.values[0].val();
        self.branch.b.next = self.registers.values[1].val();
        self.branch.address.next = self.address.sum.val();
        // Only an instruction that rounds can have 7 in `funct3`.
        self.branch.lacks_rounding.next = self.floats.val().get_bit(self.in_execute.q.val().kind.index())
            && self.in_execute.q.val().funct3.all()
            && (self.dynamic_rounding.val() > 4);
        self.scratchpad.host.next = self.host.val();
        self.scratchpad.op.next = self.in_execute.q.val();
        self.scratchpad.address.next = self.address.sum.val();
        self.scratchpad.b.next = self.registers.values[1].val();
        self.locator.settings.next = self.settings.val();
        self.locator.op.next = self.in_execute.q.val();
        self.locator.a.next = self.registers.values[0].val();
        self.locator.b.next = self.registers.values[1].val();
        self.locator.c.next = self.registers.values[0].val();
        self.aligner.op.next = self.in_execute.q.val();
        self.aligner.shift.next = self.alu.shift.val();
        self.aligner.address.next = self.address.sum.val().get_bits::<3>(0);

        // The status of `ecall` stays until the outbox has it.
        if self.in_commit.q.val().kind != Kind::Ecall {
            self.computed.d.next = self.alu.result.val();
        }
        self.in_commit.d.next = self.in_execute.q.val();
        if self.in_execute.q.val().bubble == Bubble::Branch {
            // The host may ask where the thread is, and a wrong path is no answer.
            self.in_commit.d.next.pc = self.in_commit.q.val().pc;
        }
        if self.halt.val() {
            self.in_commit.d.next.valid = false;
            self.in_commit.d.next.kind = Kind::Fence;
            self.in_commit.d.next.sends = false;
        }

        // Commit
        self.branch.committing.next = self.in_commit.q.val();
        self.branch.committed_address.next = self.address.last_sum.val();
        self.branch.result.next = 0.into();
        self.scratchpad.committing.next = self.in_commit.q.val();
        self.scratchpad.committed_address.next = self.address.last_sum.val();
        self.locator.committing.next = self.in_commit.q.val();
        self.owner.next = self.locator.location.val().owner;
        self.stop.next = self.branch.stop.val();
        if (self.in_commit.q.val().kind == Kind::Load) || (self.in_commit.q.val().kind == Kind::Store) {
            self.stop.next = self.scratchpad.stop.val();
        }
        self.aligner.result.next = self.computed.q.val();
        self.aligner.loaded.next = self.scratchpad.loaded.val();
        self.aligner.other.next = self.csr_value.val() | bit_cast::<64, LANE_BITS>(self.locator.home.val());
        self.registers.committed.next.place = self.in_commit.q.val().place;
        self.registers.committed.next.value = self.aligner.value.val();
        self.last_rd.d.next = self.in_commit.q.val().rd;
        self.written_rd.next = self.last_rd.q.val();
        self.written_value.next = self.registers.written.val();
    }
}
