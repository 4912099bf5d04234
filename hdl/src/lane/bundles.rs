//! What the parts of a lane tell each other.

use crate::prelude::*;
use crate::types::enumeration;

pub const PLACE_BITS: usize = THREAD_BITS + 4;
/// Where a register lies in the register file. That of `x0` is 0.
pub type RegisterPlace = Bits<PLACE_BITS>;

pub const CODE_ADDRESS_BITS: usize = 22;
/// A byte address as far from the code as a jump can reach.
pub type CodeAddress = Bits<CODE_ADDRESS_BITS>;

enumeration! {
    /// How many cycles after an instruction its result can be used.
    Latency {
        One,
        Two,
        Three,
        Four,
        Six,
        /// It depends on the operands, or on other lanes.
        Slow,
    }
}

/// Why a stage holds no instruction, for the counters.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Bubble {
    /// No handler runs, or one begins.
    Uncounted,
    Hazard,
    Unit,
    Branch,
    Send,
}

/// An instruction in a stage after decode. A bubble is a `Fence` that is not `valid`, and writes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Op {
    pub valid: Bit,
    pub bubble: Bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    pub begins: Bit,
    pub kind: Kind,
    /// The register it writes, or 0.
    pub rd: RegisterNumber,
    /// Known from the execute stage on.
    pub place: RegisterPlace,
    pub latency: Latency,
    /// It puts a flit on the link.
    pub sends: Bit,
    pub writes_csr: Bit,
    pub funct3: Bits<3>,
    pub funct7: Bits<7>,
    pub rs1: RegisterNumber,
    pub rs2: RegisterNumber,
    /// That of the I or the S type.
    pub immediate: Bits<12>,
    /// How many operands a send or a write has.
    pub count: Bits<4>,
    /// It is an instruction on 32 bits.
    pub is_word: Bit,
    /// The ALU's adder subtracts, or compares.
    pub subtracts: Bit,
    pub pc: Label,
    /// Where a branch, a jump or a label leads.
    pub target: CodeAddress,
    /// Fetch has gone on at the target.
    pub is_predicted_taken: Bit,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    pub part: Bits<2>,
    pub last_part: Bit,
}

/// A result on its way to the register file.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Writeback {
    /// 0 for none.
    pub place: RegisterPlace,
    pub value: Bits<64>,
}

/// A handler to run: the one that the scheduler has prepared, or the one in the pipeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Handler {
    /// It starts a thread, rather than resuming one.
    pub starts: Bit,
    pub pc: Label,
    pub thread: ThreadNumber,
    pub generation: Generation,
    /// The class that started the thread.
    pub thread_class: Class,
    /// Its message is in the queue, unless an alarm started it.
    pub queued: Bit,
    pub slot: Bits<9>,
    pub event_word: Bits<64>,
    pub continuation: Bits<64>,
}

/// A reason to stop the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Stop {
    pub valid: Bit,
    pub cause: Cause,
    /// The address or word at fault.
    pub value: Bits<64>,
}

/// Two words side by side: the operands that one flit carries, or a row of the scratchpad.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct OperandPair {
    pub even: Bits<64>,
    pub odd: Bits<64>,
}

/// A read of the running message's operands. The pair shows in the next cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct OperandRead {
    pub valid: Bit,
    /// The message's place in the event queue.
    pub slot: Bits<9>,
    /// Which of its flits.
    pub part: Bits<2>,
}

/// A flit on its way into a class of the event queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Piece {
    pub valid: Bit,
    pub queue: Bits<2>,
    /// Which flit of its message it is.
    pub part: Bits<2>,
    pub last: Bit,
    pub word0: Bits<64>,
    pub word1: Bits<64>,
    pub word2: Bits<64>,
}

/// A whole packet for the system network.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct SystemFlit {
    pub valid: Bit,
    pub word0: Bits<64>,
    pub word1: Bits<64>,
    pub word2: Bits<64>,
}

/// A word from the host for one of the lane's memories.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct HostWrite {
    pub code: Bit,
    pub data: Bit,
    pub address: Bits<32>,
    pub value: Bits<64>,
}

/// The lane's place in the machine, and what the host has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Settings {
    pub lane: LaneNumber,
    pub lanes: LaneNumber,
    pub threads: ThreadCount,
    pub stack_floor: Bits<20>,
    pub stack_bytes: Bits<16>,
    pub memory_end: Bits<49>,
    pub spill_base: Bits<58>,
    pub spill_log2: Bits<5>,
    pub backlog_mark: Bits<32>,
    pub stack_lanes_log2: Bits<4>,
    pub node_lanes_log2: Bits<4>,
}

/// What firmware has told the scheduler.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Policy {
    pub task_limit: ThreadCount,
    pub reduce_limit: ThreadCount,
    pub quiet_armed: Bit,
    pub quiet_label: Label,
    pub backlog_armed: Bit,
    pub backlog_label: Label,
}

/// What firmware has told the parts that share work with other lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Sharing {
    pub helpers: Bits<64>,
    pub offering: Bit,
    pub detour_armed: Bit,
    pub detour_from: Label,
    pub detour_to: Label,
}

/// What firmware has told the merge unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct MergeSetup {
    pub op: MergeOp,
    pub label: Label,
    pub first_row: SlotNumber,
    pub last_slot: SlotNumber,
    pub key_shift: Bits<5>,
    pub folds: Bit,
    pub drain: Drain,
}

/// The merge unit's use of the scratchpad's rows, of two words each. What it reads shows in the next cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct RowAccess {
    pub reads: Bit,
    pub read_row: SlotNumber,
    pub writes: Bit,
    pub write_row: SlotNumber,
    pub key: Bits<64>,
    pub value: Bits<64>,
}

/// The scratchpad's ports that the pipeline leaves free in this cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct FreePorts {
    pub read: Bit,
    pub write: Bit,
}

/// Where the read, write or emit in the commit stage leads.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Location {
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    pub twin: LaneNumber,
    /// The offset's bits that may change within a block.
    pub within_block: Bits<48>,
    /// The lane that an emitted key is dealt to.
    pub owner: LaneNumber,
}

/// Whether an instruction that issues now is sure of a credit when it sends.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct SendCredit {
    pub event: Bit,
    pub request: Bit,
}
