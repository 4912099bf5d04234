//! The six stages that run a handler.
//!
//! ```text
//!    fetch        decode         read          execute           commit          write
//!  ┌────────┐   ┌──────────┐   ┌──────────┐   ┌────────────┐   ┌────────────┐   ┌──────────┐
//!  │next pc,│──▶│scoreboard│──▶│ register │──▶│ ALU, branch│──▶│ load, CSR, │──▶│ register │
//!  │code RAM│   │  issue   │   │ file or  │   │ address    │   │ send, fault│   │   file   │
//!  └────────┘   └──────────┘   │ operands │   └──┬──┬───┬──┘   └─────┬──────┘   └───▲──┬───┘
//!    ▲    ▲ prediction │       └────▲─────┘      │  │   └─ units ────│──────────────┘  │
//!    │    └────────────┘            └─ forwarding┴──│────────────────┴─────────────────┘
//!    └─────────────────────── misprediction ────────┘
//! ```
//!
//! Only decode ever holds an instruction. It issues one once its operands, its write slot and its credit are
//! sure to be there in time, and the later stages then move every cycle. So no stall signal crosses the lane.
//!
//! An instruction retires in the commit stage, in order, and a fault there cancels all behind it. A long
//! result is written later still, while the scoreboard holds back the instructions that need it.

// In the order of the stages.
pub(super) mod fetch;
mod predecode;

mod decode;
mod register_test;
mod scoreboard;

mod operand;
pub(super) mod register_map;
mod registers;

pub(super) mod address;
mod alu;
pub(super) mod branch;
pub(super) mod locator;
mod shifter;

mod csrs;
pub(super) mod scratchpad;

mod write;

pub use self::csrs::Csrs;
pub use self::predecode::Predecoder;
use super::bundles::{
    Bubble, FreePorts, Handler, HostWrite, Latency, Location, Op, OperandPair, OperandRead, RowAccess,
    SendCredit, Settings, Stop,
};
use crate::MachineConfig;
use crate::opcodes::kinds;
use crate::prelude::*;

#[derive(LogicBlock, Default)]
pub struct Pipeline {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub host: Signal<In, HostWrite>,
    pub settings: Signal<In, Settings>,
    /// The lane stops now, or has stopped. No instruction moves on.
    pub halt: Signal<In, Bit>,

    /// The scheduler has `handler` ready, until the cycle after it begins in the read stage.
    pub is_ready: Signal<In, Bit>,
    pub handler: Signal<In, Handler>,
    /// In that stage, if it starts a thread.
    pub stack: Signal<In, Bits<20>>,
    pub operand_reads: [Signal<Out, OperandRead>; 3],
    pub pairs: [Signal<In, OperandPair>; 3],
    pub credit: Signal<In, SendCredit>,

    /// The instruction in the read stage.
    pub reading: Signal<Out, Op>,
    /// That in the execute stage, and its operands.
    pub executing: Signal<Out, Op>,
    pub values: [Signal<Out, Bits<64>>; 3],
    pub dynamic_rounding: Signal<In, Bits<3>>,
    pub unit_request: Signal<Out, UnitRequest>,

    /// That in the commit stage, and its `rs1` if it is a CSR instruction.
    pub committing: Signal<Out, Op>,
    pub csr_operand: Signal<Out, Bits<64>>,
    pub csr_value: Signal<In, Bits<64>>,
    pub location: Signal<Out, Location>,
    pub stop: Signal<Out, Stop>,

    /// For the merge unit.
    pub free_ports: Signal<Out, FreePorts>,
    pub row_access: Signal<In, RowAccess>,
    pub row: Signal<Out, OperandPair>,

    pub unit_reply: Signal<In, UnitReply>,
    pub slow_reply: Signal<In, UnitReply>,
    /// The register that is written now, or 0.
    pub written_rd: Signal<Out, RegisterNumber>,
    pub written_value: Signal<Out, Bits<64>>,
    pub written_is_slow: Signal<Out, Bit>,
    /// No write to a memory or a register is under way.
    pub idle: Signal<Out, Bit>,

    needs_unit: Param<Bits<64>>,
    floats: Param<Bits<64>>,
    fetch: fetch::Fetch,
    decode: decode::Decode,
    scoreboard: scoreboard::Scoreboard,
    registers: registers::Registers,
    address: address::AddressAdder,
    alu: alu::Alu,
    branch: branch::BranchUnit,
    locator: locator::Locator,
    scratchpad: scratchpad::Scratchpad,
    write: write::WriteStage,
    in_execute: DFF<Op>,
    in_commit: DFF<Op>,
    /// What the ALU gave the instruction in the commit stage.
    result: DFF<Bits<64>>,

    rounds_dynamically: Signal<Local, Bit>,
    committed_value: Signal<Local, Bits<64>>,

    a_handler_never_begins_on_a_wrong_path: Assertion,
}

impl Pipeline {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            needs_unit: kinds(|kind| kind.needs_unit()),
            floats: kinds(|kind| kind.is_float()),
            fetch: fetch::Fetch::with_code(config),
            decode: decode::Decode::new(),
            registers: registers::Registers::new(config),
            branch: branch::BranchUnit::new(config),
            locator: locator::Locator::new(),
            scratchpad: scratchpad::Scratchpad::banked(config),
            ..Self::default()
        }
    }
}

impl Logic for Pipeline {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, in_execute, in_commit, result);
        clock!(
            self, clock, fetch, decode, scoreboard, registers, address, branch, locator, scratchpad, write
        );
        self.reading.next = self.decode.op.val();
        self.executing.next = self.in_execute.q.val();
        self.committing.next = self.in_commit.q.val();
        self.idle.next =
            !self.fetch.is_loading.val() && self.scoreboard.is_empty.val() && self.write.idle.val();

        // Fetch
        self.fetch.host.next = self.host.val();
        self.fetch.halt.next = self.halt.val();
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
        self.decode.hazards.next = self.scoreboard.hazards.val();
        self.decode.credit.next = self.credit.val();
        self.decode.redirects.next = self.branch.redirects.val();
        self.decode.halt.next = self.halt.val();
        self.scoreboard.reading.next = self.decode.op.val();
        self.scoreboard.executing.next = self.in_execute.q.val();
        self.scoreboard.halt.next = self.halt.val();
        self.scoreboard.slow_is_taken.next = self.write.takes_slow.val();

        // Read
        self.registers.begins.next = self.decode.begins.val() && !self.branch.redirects.val();
        self.registers.handler.next = self.handler.val();
        self.registers.stack.next = self.stack.val();
        self.registers.lane.next = self.settings.val().lane;
        self.registers.reading.next = self.decode.op.val();
        self.registers.executing.next = self.in_execute.q.val();
        self.registers.executed.next.place = self.in_execute.q.val().place;
        self.registers.executed.next.value = self.alu.result.val();
        self.registers.writeback.next = self.write.writeback.val();
        for i in 0..3 {
            self.registers.sources[i].next = self.decode.sources[i].val();
            self.operand_reads[i].next = self.registers.operand_reads[i].val();
            self.registers.pairs[i].next = self.pairs[i].val();
            self.values[i].next = self.registers.values[i].val();
        }
        self.in_execute.d.next = self.decode.op.val();
        self.in_execute.d.next.place = self.registers.destination.val();
        if self.branch.redirects.val() || self.halt.val() {
            self.a_handler_never_begins_on_a_wrong_path.next =
                self.halt.val() || !self.decode.op.val().begins;
            self.in_execute.d.next.valid = false;
            self.in_execute.d.next.bubble = Bubble::Branch;
            self.in_execute.d.next.begins = false;
            self.in_execute.d.next.kind = Kind::Fence;
            self.in_execute.d.next.rd = 0.into();
            self.in_execute.d.next.place = 0.into();
            self.in_execute.d.next.latency = Latency::One;
            self.in_execute.d.next.sends = false;
        }

        // Execute
        self.alu.op.next = self.in_execute.q.val();
        self.alu.a.next = self.registers.values[0].val();
        self.alu.b.next = self.registers.values[1].val();
        self.alu.c.next = self.registers.values[2].val();
        self.address.op.next = self.in_execute.q.val();
        self.address.a.next = self.registers.values[0].val();
        self.branch.op.next = self.in_execute.q.val();
        self.branch.a.next = self.registers.values[0].val();
        self.branch.b.next = self.registers.values[1].val();
        self.branch.address.next = self.address.sum.val();
        self.scratchpad.host.next = self.host.val();
        self.scratchpad.op.next = self.in_execute.q.val();
        self.scratchpad.address.next = self.address.sum.val();
        self.scratchpad.b.next = self.registers.values[1].val();
        self.scratchpad.row_access.next = self.row_access.val();
        self.free_ports.next = self.scratchpad.free_ports.val();
        self.row.next = self.scratchpad.row.val();
        self.locator.settings.next = self.settings.val();
        self.locator.op.next = self.in_execute.q.val();
        self.locator.a.next = self.registers.values[0].val();
        self.locator.b.next = self.registers.values[1].val();
        self.locator.c.next = self.registers.values[2].val();

        // Only an instruction that rounds can have 7 in `funct3`.
        self.rounds_dynamically.next = self.floats.val().get_bit(self.in_execute.q.val().kind.index())
            && self.in_execute.q.val().funct3.all();
        self.branch.lacks_rounding.next = self.rounds_dynamically.val() && (self.dynamic_rounding.val() > 4);
        self.unit_request.next.valid = self.needs_unit.val().get_bit(self.in_execute.q.val().kind.index());
        self.unit_request.next.kind = self.in_execute.q.val().kind;
        self.unit_request.next.funct3 = self.in_execute.q.val().funct3;
        if self.rounds_dynamically.val() {
            self.unit_request.next.funct3 = self.dynamic_rounding.val();
        }
        self.unit_request.next.integer_type = self.in_execute.q.val().rs2.get_bits::<2>(0);
        self.unit_request.next.a = self.registers.values[0].val();
        self.unit_request.next.b = self.registers.values[1].val();
        self.unit_request.next.c = self.registers.values[2].val();

        self.result.d.next = self.alu.result.val();
        self.in_commit.d.next = self.in_execute.q.val();
        if self.in_execute.q.val().bubble == Bubble::Branch {
            // The host may ask where the thread is, and a wrong path is no answer.
            self.in_commit.d.next.pc = self.in_commit.q.val().pc;
        }
        if self.halt.val() {
            self.in_commit.d.next.valid = false;
            self.in_commit.d.next.kind = Kind::Fence;
            self.in_commit.d.next.rd = 0.into();
            self.in_commit.d.next.place = 0.into();
            self.in_commit.d.next.sends = false;
        }

        // Commit
        self.csr_operand.next = self.result.q.val();
        self.location.next = self.locator.location.val();
        self.branch.committing.next = self.in_commit.q.val();
        self.branch.committed_address.next = self.address.last_sum.val();
        self.branch.result.next = self.result.q.val();
        self.scratchpad.committing.next = self.in_commit.q.val();
        self.scratchpad.committed_address.next = self.address.last_sum.val();
        self.locator.committing.next = self.in_commit.q.val();
        self.stop.next = self.branch.stop.val();
        match self.in_commit.q.val().kind {
            Kind::Load => self.committed_value.next = self.scratchpad.loaded.val(),
            Kind::Csr => self.committed_value.next = self.csr_value.val(),
            Kind::CsrImmediate => self.committed_value.next = self.csr_value.val(),
            Kind::Spread => {
                self.committed_value.next =
                    self.result.q.val() + bit_cast::<64, LANE_BITS>(self.locator.spread.val());
            }
            Kind::Locate => self.committed_value.next = bit_cast::<64, LANE_BITS>(self.locator.home.val()),
            _ => self.committed_value.next = self.result.q.val(),
        }
        if (self.in_commit.q.val().kind == Kind::Load) || (self.in_commit.q.val().kind == Kind::Store) {
            self.stop.next = self.scratchpad.stop.val();
        }
        self.registers.committed.next.place = self.in_commit.q.val().place;
        self.registers.committed.next.value = self.committed_value.val();

        // Write
        self.write.committing.next = self.in_commit.q.val();
        self.write.committed_value.next = self.committed_value.val();
        self.write.due.next = self.scoreboard.due.val();
        self.write.slow.next = self.scoreboard.slow.val();
        self.write.unit_reply.next = self.unit_reply.val();
        self.write.slow_reply.next = self.slow_reply.val();
        self.written_rd.next = self.write.rd.val();
        self.written_value.next = self.write.writeback.val().value;
        self.written_is_slow.next = self.write.is_slow.val();
    }
}
