// Generated from kvmsr_hdl::lane::pipeline::Pipeline. Do not edit.
`timescale 1ns / 1ps
/// The six stages that run a handler.
///
/// ```text
///    fetch        decode         read          execute           commit          write
///  ┌────────┐   ┌──────────┐   ┌──────────┐   ┌────────────┐   ┌────────────┐   ┌──────────┐
///  │next pc,│──▶│scoreboard│──▶│ register │──▶│ ALU, branch│──▶│ load, CSR, │──▶│ register │
///  │code RAM│   │  issue   │   │ file or  │   │ address    │   │ send, fault│   │   file   │
///  └────────┘   └──────────┘   │ operands │   └──┬──┬───┬──┘   └─────┬──────┘   └───▲──┬───┘
///    ▲    ▲ prediction │       └────▲─────┘      │  │   └─ units ────│──────────────┘  │
///    │    └────────────┘            └─ forwarding┴──│────────────────┴─────────────────┘
///    └─────────────────────── misprediction ────────┘
/// ```
///
/// Only decode ever holds an instruction. It issues one once its operands, its write slot and its credit are
/// sure to be there in time, and the later stages then move every cycle. So no stall signal crosses the lane.
///
/// An instruction retires in the commit stage, in order, and a fault there cancels all behind it. A long
/// result is written later still, while the scoreboard holds back the instructions that need it.
module kvmsr_pipeline (
    input  wire clock,
    input  wire reset,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
    input  wire [24:0] settings_lane,
    input  wire [24:0] settings_lanes,
    input  wire [8:0] settings_threads,
    input  wire [19:0] settings_stack_floor,
    input  wire [15:0] settings_stack_bytes,
    input  wire [48:0] settings_memory_end,
    input  wire [57:0] settings_spill_base,
    input  wire [4:0] settings_spill_log2,
    input  wire [31:0] settings_backlog_mark,
    input  wire [3:0] settings_stack_lanes_log2,
    input  wire [3:0] settings_node_lanes_log2,
    /// The lane stops now, or has stopped. No instruction moves on.
    input  wire halt,
    /// The scheduler has `handler` ready, until the cycle after it begins in the read stage.
    input  wire is_ready,
    /// It starts a thread, rather than resuming one.
    input  wire handler_starts,
    input  wire [15:0] handler_pc,
    input  wire [7:0] handler_thread,
    input  wire [6:0] handler_generation,
    /// The class that started the thread.
    input  wire [1:0] handler_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire handler_queued,
    input  wire [8:0] handler_slot,
    input  wire [63:0] handler_event_word,
    input  wire [63:0] handler_continuation,
    /// In that stage, if it starts a thread.
    input  wire [19:0] stack,
    output wire operand_reads_0_valid,
    /// The message's place in the event queue.
    output wire [8:0] operand_reads_0_slot,
    /// Which of its flits.
    output wire [1:0] operand_reads_0_part,
    output wire operand_reads_1_valid,
    /// The message's place in the event queue.
    output wire [8:0] operand_reads_1_slot,
    /// Which of its flits.
    output wire [1:0] operand_reads_1_part,
    output wire operand_reads_2_valid,
    /// The message's place in the event queue.
    output wire [8:0] operand_reads_2_slot,
    /// Which of its flits.
    output wire [1:0] operand_reads_2_part,
    input  wire [63:0] pairs_0_even,
    input  wire [63:0] pairs_0_odd,
    input  wire [63:0] pairs_1_even,
    input  wire [63:0] pairs_1_odd,
    input  wire [63:0] pairs_2_even,
    input  wire [63:0] pairs_2_odd,
    input  wire credit_event,
    input  wire credit_request,
    /// The instruction in the read stage.
    output wire reading_valid,
    output wire [2:0] reading_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    output wire reading_begins,
    output wire [5:0] reading_kind,
    /// The register it writes, or 0.
    output wire [4:0] reading_rd,
    /// Known from the execute stage on.
    output wire [11:0] reading_place,
    output wire [2:0] reading_latency,
    /// It puts a flit on the link.
    output wire reading_sends,
    output wire reading_writes_csr,
    output wire [2:0] reading_funct3,
    output wire [6:0] reading_funct7,
    output wire [4:0] reading_rs1,
    output wire [4:0] reading_rs2,
    /// That of the I or the S type.
    output wire [11:0] reading_immediate,
    /// How many operands a send or a write has.
    output wire [3:0] reading_count,
    /// It is an instruction on 32 bits.
    output wire reading_is_word,
    /// The ALU's adder subtracts, or compares.
    output wire reading_subtracts,
    output wire [15:0] reading_pc,
    /// Where a branch, a jump or a label leads.
    output wire [21:0] reading_target,
    /// Fetch has gone on at the target.
    output wire reading_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    output wire [1:0] reading_part,
    output wire reading_last_part,
    /// That in the execute stage, and its operands.
    output reg  executing_valid,
    output reg  [2:0] executing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    output reg  executing_begins,
    output wire [5:0] executing_kind,
    /// The register it writes, or 0.
    output reg  [4:0] executing_rd,
    /// Known from the execute stage on.
    output reg  [11:0] executing_place,
    output reg  [2:0] executing_latency,
    /// It puts a flit on the link.
    output reg  executing_sends,
    output reg  executing_writes_csr,
    output reg  [2:0] executing_funct3,
    output reg  [6:0] executing_funct7,
    output reg  [4:0] executing_rs1,
    output reg  [4:0] executing_rs2,
    /// That of the I or the S type.
    output reg  [11:0] executing_immediate,
    /// How many operands a send or a write has.
    output reg  [3:0] executing_count,
    /// It is an instruction on 32 bits.
    output reg  executing_is_word,
    /// The ALU's adder subtracts, or compares.
    output reg  executing_subtracts,
    output reg  [15:0] executing_pc,
    /// Where a branch, a jump or a label leads.
    output reg  [21:0] executing_target,
    /// Fetch has gone on at the target.
    output reg  executing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    output reg  [1:0] executing_part,
    output reg  executing_last_part,
    output wire [63:0] values_0,
    output wire [63:0] values_1,
    output wire [63:0] values_2,
    input  wire [2:0] dynamic_rounding,
    output wire unit_request_valid,
    output reg  [5:0] unit_request_kind,
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    output reg  [2:0] unit_request_funct3,
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    output wire [1:0] unit_request_integer_type,
    output wire [63:0] unit_request_a,
    output wire [63:0] unit_request_b,
    output wire [63:0] unit_request_c,
    /// That in the commit stage, and its `rs1` if it is a CSR instruction.
    output reg  committing_valid,
    output reg  [2:0] committing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    output reg  committing_begins,
    output reg  [5:0] committing_kind,
    /// The register it writes, or 0.
    output reg  [4:0] committing_rd,
    /// Known from the execute stage on.
    output reg  [11:0] committing_place,
    output reg  [2:0] committing_latency,
    /// It puts a flit on the link.
    output reg  committing_sends,
    output reg  committing_writes_csr,
    output reg  [2:0] committing_funct3,
    output reg  [6:0] committing_funct7,
    output reg  [4:0] committing_rs1,
    output reg  [4:0] committing_rs2,
    /// That of the I or the S type.
    output reg  [11:0] committing_immediate,
    /// How many operands a send or a write has.
    output reg  [3:0] committing_count,
    /// It is an instruction on 32 bits.
    output reg  committing_is_word,
    /// The ALU's adder subtracts, or compares.
    output reg  committing_subtracts,
    output reg  [15:0] committing_pc,
    /// Where a branch, a jump or a label leads.
    output reg  [21:0] committing_target,
    /// Fetch has gone on at the target.
    output reg  committing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    output reg  [1:0] committing_part,
    output reg  committing_last_part,
    output reg  [63:0] csr_operand,
    input  wire [63:0] csr_value,
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    output wire [24:0] location_twin,
    /// The offset's bits that may change within a block.
    output wire [47:0] location_within_block,
    /// The lane that an emitted key is dealt to.
    output wire [24:0] location_owner,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    /// The address or word at fault.
    output reg  [63:0] stop_value,
    /// For the merge unit.
    output wire free_ports_read,
    output wire free_ports_write,
    input  wire row_access_reads,
    input  wire [15:0] row_access_read_row,
    input  wire row_access_writes,
    input  wire [15:0] row_access_write_row,
    input  wire [63:0] row_access_key,
    input  wire [63:0] row_access_value,
    output wire [63:0] row_even,
    output wire [63:0] row_odd,
    input  wire unit_reply_valid,
    input  wire [63:0] unit_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] unit_reply_flags,
    input  wire slow_reply_valid,
    input  wire [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] slow_reply_flags,
    /// The register that is written now, or 0.
    output wire [4:0] written_rd,
    output wire [63:0] written_value,
    output wire written_is_slow,
    /// No write to a memory or a register is under way.
    output wire idle
);
    localparam [2:0] Bubble_Branch = 3'd3;
    localparam [5:0] Kind_Load = 6'd6;
    localparam [5:0] Kind_Store = 6'd7;
    localparam [5:0] Kind_Fence = 6'd16;
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    localparam [5:0] Kind_Spread = 6'd23;
    localparam [5:0] Kind_Locate = 6'd24;
    localparam [2:0] Latency_One = 3'd0;
    localparam [63:0] NEEDS_UNIT = 64'h7fff0000f000;
    localparam [63:0] FLOATS = 64'h7fff00000000;
    wire rounds_dynamically;
    reg  [63:0] committed_value;
    wire fetch_is_loading;
    wire [1:0] fetch_fetched_state;
    wire [15:0] fetch_fetched_pc;
    /// Where it leads, if it is a branch, `jal` or `label`.
    wire [21:0] fetch_fetched_target;
    wire [5:0] fetch_instruction_kind;
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    wire fetch_instruction_is_predicted_taken;
    wire [4:0] fetch_instruction_rd;
    wire [2:0] fetch_instruction_funct3;
    wire [4:0] fetch_instruction_rs1;
    /// For a CSR instruction, the register's place in `Csr`.
    wire [4:0] fetch_instruction_rs2;
    /// Its top five bits are also `rs3`.
    wire [6:0] fetch_instruction_funct7;
    wire [4:0] decode_sources_0;
    wire [4:0] decode_sources_1;
    wire [4:0] decode_sources_2;
    wire decode_advances;
    wire decode_begins;
    /// The registers that it may neither read nor write, as they await a short result or another.
    /// They go by number, whichever thread's they are.
    wire [31:0] scoreboard_hazards_pending_short;
    wire [31:0] scoreboard_hazards_pending_long;
    /// A unit's result is on its way, and comes too late for an access to the flags, or may have taken a write slot.
    wire scoreboard_hazards_has_late_result;
    wire scoreboard_hazards_has_slow;
    /// The write slot of a short result, and that of a result of latency 4.
    wire scoreboard_hazards_short_slot_is_taken;
    wire scoreboard_hazards_slot_of_four_is_taken;
    wire scoreboard_due_valid;
    /// Both are 0 unless it is valid.
    wire [4:0] scoreboard_due_rd;
    wire [11:0] scoreboard_due_place;
    wire scoreboard_slow_valid;
    /// Both are 0 unless it is valid.
    wire [4:0] scoreboard_slow_rd;
    wire [11:0] scoreboard_slow_place;
    wire scoreboard_is_empty;
    wire registers_begins;
    wire [11:0] registers_destination;
    reg  [63:0] registers_committed_value;
    wire [63:0] address_sum;
    wire [63:0] address_last_sum;
    wire [63:0] alu_result;
    wire branch_lacks_rounding;
    wire branch_redirects;
    wire [15:0] branch_redirect_pc;
    wire branch_stop_valid;
    wire [3:0] branch_stop_cause;
    /// The address or word at fault.
    wire [63:0] branch_stop_value;
    wire [24:0] locator_home;
    wire [24:0] locator_spread;
    wire [63:0] scratchpad_loaded;
    wire scratchpad_stop_valid;
    wire [3:0] scratchpad_stop_cause;
    /// The address or word at fault.
    wire [63:0] scratchpad_stop_value;
    reg  [63:0] write_committed_value;
    wire write_takes_slow;
    /// 0 for none.
    wire [11:0] write_writeback_place;
    wire write_idle;

    kvmsr_fetch fetch (
        .clock(clock),
        .reset(reset),
        .host_code(host_code),
        .host_data(host_data),
        .host_address(host_address),
        .host_value(host_value),
        .is_loading(fetch_is_loading),
        .halt(halt),
        .redirects(branch_redirects),
        .redirect_pc(branch_redirect_pc),
        .begins(decode_begins),
        .entry(handler_pc),
        .advances(decode_advances),
        .fetched_state(fetch_fetched_state),
        .fetched_pc(fetch_fetched_pc),
        .fetched_target(fetch_fetched_target),
        .instruction_kind(fetch_instruction_kind),
        .instruction_is_predicted_taken(fetch_instruction_is_predicted_taken),
        .instruction_rd(fetch_instruction_rd),
        .instruction_funct3(fetch_instruction_funct3),
        .instruction_rs1(fetch_instruction_rs1),
        .instruction_rs2(fetch_instruction_rs2),
        .instruction_funct7(fetch_instruction_funct7)
    );

    kvmsr_decode decode (
        .clock(clock),
        .reset(reset),
        .fetched_state(fetch_fetched_state),
        .fetched_pc(fetch_fetched_pc),
        .fetched_target(fetch_fetched_target),
        .instruction_kind(fetch_instruction_kind),
        .instruction_is_predicted_taken(fetch_instruction_is_predicted_taken),
        .instruction_rd(fetch_instruction_rd),
        .instruction_funct3(fetch_instruction_funct3),
        .instruction_rs1(fetch_instruction_rs1),
        .instruction_rs2(fetch_instruction_rs2),
        .instruction_funct7(fetch_instruction_funct7),
        .is_ready(is_ready),
        .handler_starts(handler_starts),
        .handler_pc(handler_pc),
        .handler_thread(handler_thread),
        .handler_generation(handler_generation),
        .handler_thread_class(handler_thread_class),
        .handler_queued(handler_queued),
        .handler_slot(handler_slot),
        .handler_event_word(handler_event_word),
        .handler_continuation(handler_continuation),
        .hazards_pending_short(scoreboard_hazards_pending_short),
        .hazards_pending_long(scoreboard_hazards_pending_long),
        .hazards_has_late_result(scoreboard_hazards_has_late_result),
        .hazards_has_slow(scoreboard_hazards_has_slow),
        .hazards_short_slot_is_taken(scoreboard_hazards_short_slot_is_taken),
        .hazards_slot_of_four_is_taken(scoreboard_hazards_slot_of_four_is_taken),
        .credit_event(credit_event),
        .credit_request(credit_request),
        .redirects(branch_redirects),
        .halt(halt),
        .sources_0(decode_sources_0),
        .sources_1(decode_sources_1),
        .sources_2(decode_sources_2),
        .advances(decode_advances),
        .begins(decode_begins),
        .op_valid(reading_valid),
        .op_bubble(reading_bubble),
        .op_begins(reading_begins),
        .op_kind(reading_kind),
        .op_rd(reading_rd),
        .op_place(reading_place),
        .op_latency(reading_latency),
        .op_sends(reading_sends),
        .op_writes_csr(reading_writes_csr),
        .op_funct3(reading_funct3),
        .op_funct7(reading_funct7),
        .op_rs1(reading_rs1),
        .op_rs2(reading_rs2),
        .op_immediate(reading_immediate),
        .op_count(reading_count),
        .op_is_word(reading_is_word),
        .op_subtracts(reading_subtracts),
        .op_pc(reading_pc),
        .op_target(reading_target),
        .op_is_predicted_taken(reading_is_predicted_taken),
        .op_part(reading_part),
        .op_last_part(reading_last_part)
    );

    kvmsr_scoreboard scoreboard (
        .clock(clock),
        .reset(reset),
        .reading_valid(reading_valid),
        .reading_bubble(reading_bubble),
        .reading_begins(reading_begins),
        .reading_kind(reading_kind),
        .reading_rd(reading_rd),
        .reading_place(reading_place),
        .reading_latency(reading_latency),
        .reading_sends(reading_sends),
        .reading_writes_csr(reading_writes_csr),
        .reading_funct3(reading_funct3),
        .reading_funct7(reading_funct7),
        .reading_rs1(reading_rs1),
        .reading_rs2(reading_rs2),
        .reading_immediate(reading_immediate),
        .reading_count(reading_count),
        .reading_is_word(reading_is_word),
        .reading_subtracts(reading_subtracts),
        .reading_pc(reading_pc),
        .reading_target(reading_target),
        .reading_is_predicted_taken(reading_is_predicted_taken),
        .reading_part(reading_part),
        .reading_last_part(reading_last_part),
        .executing_valid(executing_valid),
        .executing_bubble(executing_bubble),
        .executing_begins(executing_begins),
        .executing_kind(unit_request_kind),
        .executing_rd(executing_rd),
        .executing_place(executing_place),
        .executing_latency(executing_latency),
        .executing_sends(executing_sends),
        .executing_writes_csr(executing_writes_csr),
        .executing_funct3(executing_funct3),
        .executing_funct7(executing_funct7),
        .executing_rs1(executing_rs1),
        .executing_rs2(executing_rs2),
        .executing_immediate(executing_immediate),
        .executing_count(executing_count),
        .executing_is_word(executing_is_word),
        .executing_subtracts(executing_subtracts),
        .executing_pc(executing_pc),
        .executing_target(executing_target),
        .executing_is_predicted_taken(executing_is_predicted_taken),
        .executing_part(executing_part),
        .executing_last_part(executing_last_part),
        .halt(halt),
        .hazards_pending_short(scoreboard_hazards_pending_short),
        .hazards_pending_long(scoreboard_hazards_pending_long),
        .hazards_has_late_result(scoreboard_hazards_has_late_result),
        .hazards_has_slow(scoreboard_hazards_has_slow),
        .hazards_short_slot_is_taken(scoreboard_hazards_short_slot_is_taken),
        .hazards_slot_of_four_is_taken(scoreboard_hazards_slot_of_four_is_taken),
        .due_valid(scoreboard_due_valid),
        .due_rd(scoreboard_due_rd),
        .due_place(scoreboard_due_place),
        .slow_valid(scoreboard_slow_valid),
        .slow_rd(scoreboard_slow_rd),
        .slow_place(scoreboard_slow_place),
        .slow_is_taken(write_takes_slow),
        .is_empty(scoreboard_is_empty)
    );

    kvmsr_registers registers (
        .clock(clock),
        .reset(reset),
        .lane(settings_lane),
        .begins(registers_begins),
        .handler_starts(handler_starts),
        .handler_pc(handler_pc),
        .handler_thread(handler_thread),
        .handler_generation(handler_generation),
        .handler_thread_class(handler_thread_class),
        .handler_queued(handler_queued),
        .handler_slot(handler_slot),
        .handler_event_word(handler_event_word),
        .handler_continuation(handler_continuation),
        .sources_0(decode_sources_0),
        .sources_1(decode_sources_1),
        .sources_2(decode_sources_2),
        .operand_reads_0_valid(operand_reads_0_valid),
        .operand_reads_0_slot(operand_reads_0_slot),
        .operand_reads_0_part(operand_reads_0_part),
        .operand_reads_1_valid(operand_reads_1_valid),
        .operand_reads_1_slot(operand_reads_1_slot),
        .operand_reads_1_part(operand_reads_1_part),
        .operand_reads_2_valid(operand_reads_2_valid),
        .operand_reads_2_slot(operand_reads_2_slot),
        .operand_reads_2_part(operand_reads_2_part),
        .reading_valid(reading_valid),
        .reading_bubble(reading_bubble),
        .reading_begins(reading_begins),
        .reading_kind(reading_kind),
        .reading_rd(reading_rd),
        .reading_place(reading_place),
        .reading_latency(reading_latency),
        .reading_sends(reading_sends),
        .reading_writes_csr(reading_writes_csr),
        .reading_funct3(reading_funct3),
        .reading_funct7(reading_funct7),
        .reading_rs1(reading_rs1),
        .reading_rs2(reading_rs2),
        .reading_immediate(reading_immediate),
        .reading_count(reading_count),
        .reading_is_word(reading_is_word),
        .reading_subtracts(reading_subtracts),
        .reading_pc(reading_pc),
        .reading_target(reading_target),
        .reading_is_predicted_taken(reading_is_predicted_taken),
        .reading_part(reading_part),
        .reading_last_part(reading_last_part),
        .stack(stack),
        .destination(registers_destination),
        .pairs_0_even(pairs_0_even),
        .pairs_0_odd(pairs_0_odd),
        .pairs_1_even(pairs_1_even),
        .pairs_1_odd(pairs_1_odd),
        .pairs_2_even(pairs_2_even),
        .pairs_2_odd(pairs_2_odd),
        .executing_valid(executing_valid),
        .executing_bubble(executing_bubble),
        .executing_begins(executing_begins),
        .executing_kind(unit_request_kind),
        .executing_rd(executing_rd),
        .executing_place(executing_place),
        .executing_latency(executing_latency),
        .executing_sends(executing_sends),
        .executing_writes_csr(executing_writes_csr),
        .executing_funct3(executing_funct3),
        .executing_funct7(executing_funct7),
        .executing_rs1(executing_rs1),
        .executing_rs2(executing_rs2),
        .executing_immediate(executing_immediate),
        .executing_count(executing_count),
        .executing_is_word(executing_is_word),
        .executing_subtracts(executing_subtracts),
        .executing_pc(executing_pc),
        .executing_target(executing_target),
        .executing_is_predicted_taken(executing_is_predicted_taken),
        .executing_part(executing_part),
        .executing_last_part(executing_last_part),
        .executed_place(executing_place),
        .executed_value(alu_result),
        .committed_place(committing_place),
        .committed_value(registers_committed_value),
        .writeback_place(write_writeback_place),
        .writeback_value(written_value),
        .values_0(unit_request_a),
        .values_1(unit_request_b),
        .values_2(unit_request_c)
    );

    kvmsr_address_adder address (
        .clock(clock),
        .reset(reset),
        .op_valid(executing_valid),
        .op_bubble(executing_bubble),
        .op_begins(executing_begins),
        .op_kind(unit_request_kind),
        .op_rd(executing_rd),
        .op_place(executing_place),
        .op_latency(executing_latency),
        .op_sends(executing_sends),
        .op_writes_csr(executing_writes_csr),
        .op_funct3(executing_funct3),
        .op_funct7(executing_funct7),
        .op_rs1(executing_rs1),
        .op_rs2(executing_rs2),
        .op_immediate(executing_immediate),
        .op_count(executing_count),
        .op_is_word(executing_is_word),
        .op_subtracts(executing_subtracts),
        .op_pc(executing_pc),
        .op_target(executing_target),
        .op_is_predicted_taken(executing_is_predicted_taken),
        .op_part(executing_part),
        .op_last_part(executing_last_part),
        .a(unit_request_a),
        .sum(address_sum),
        .last_sum(address_last_sum)
    );

    kvmsr_alu alu (
        .op_valid(executing_valid),
        .op_bubble(executing_bubble),
        .op_begins(executing_begins),
        .op_kind(unit_request_kind),
        .op_rd(executing_rd),
        .op_place(executing_place),
        .op_latency(executing_latency),
        .op_sends(executing_sends),
        .op_writes_csr(executing_writes_csr),
        .op_funct3(executing_funct3),
        .op_funct7(executing_funct7),
        .op_rs1(executing_rs1),
        .op_rs2(executing_rs2),
        .op_immediate(executing_immediate),
        .op_count(executing_count),
        .op_is_word(executing_is_word),
        .op_subtracts(executing_subtracts),
        .op_pc(executing_pc),
        .op_target(executing_target),
        .op_is_predicted_taken(executing_is_predicted_taken),
        .op_part(executing_part),
        .op_last_part(executing_last_part),
        .a(unit_request_a),
        .b(unit_request_b),
        .c(unit_request_c),
        .result(alu_result)
    );

    kvmsr_branch_unit branch (
        .clock(clock),
        .reset(reset),
        .op_valid(executing_valid),
        .op_bubble(executing_bubble),
        .op_begins(executing_begins),
        .op_kind(unit_request_kind),
        .op_rd(executing_rd),
        .op_place(executing_place),
        .op_latency(executing_latency),
        .op_sends(executing_sends),
        .op_writes_csr(executing_writes_csr),
        .op_funct3(executing_funct3),
        .op_funct7(executing_funct7),
        .op_rs1(executing_rs1),
        .op_rs2(executing_rs2),
        .op_immediate(executing_immediate),
        .op_count(executing_count),
        .op_is_word(executing_is_word),
        .op_subtracts(executing_subtracts),
        .op_pc(executing_pc),
        .op_target(executing_target),
        .op_is_predicted_taken(executing_is_predicted_taken),
        .op_part(executing_part),
        .op_last_part(executing_last_part),
        .a(unit_request_a),
        .b(unit_request_b),
        .address(address_sum),
        .lacks_rounding(branch_lacks_rounding),
        .redirects(branch_redirects),
        .redirect_pc(branch_redirect_pc),
        .committing_valid(committing_valid),
        .committing_bubble(committing_bubble),
        .committing_begins(committing_begins),
        .committing_kind(committing_kind),
        .committing_rd(committing_rd),
        .committing_place(committing_place),
        .committing_latency(committing_latency),
        .committing_sends(committing_sends),
        .committing_writes_csr(committing_writes_csr),
        .committing_funct3(committing_funct3),
        .committing_funct7(committing_funct7),
        .committing_rs1(committing_rs1),
        .committing_rs2(committing_rs2),
        .committing_immediate(committing_immediate),
        .committing_count(committing_count),
        .committing_is_word(committing_is_word),
        .committing_subtracts(committing_subtracts),
        .committing_pc(committing_pc),
        .committing_target(committing_target),
        .committing_is_predicted_taken(committing_is_predicted_taken),
        .committing_part(committing_part),
        .committing_last_part(committing_last_part),
        .committed_address(address_last_sum),
        .result(csr_operand),
        .stop_valid(branch_stop_valid),
        .stop_cause(branch_stop_cause),
        .stop_value(branch_stop_value)
    );

    kvmsr_locator locator (
        .clock(clock),
        .reset(reset),
        .settings_lane(settings_lane),
        .settings_lanes(settings_lanes),
        .settings_threads(settings_threads),
        .settings_stack_floor(settings_stack_floor),
        .settings_stack_bytes(settings_stack_bytes),
        .settings_memory_end(settings_memory_end),
        .settings_spill_base(settings_spill_base),
        .settings_spill_log2(settings_spill_log2),
        .settings_backlog_mark(settings_backlog_mark),
        .settings_stack_lanes_log2(settings_stack_lanes_log2),
        .settings_node_lanes_log2(settings_node_lanes_log2),
        .op_valid(executing_valid),
        .op_bubble(executing_bubble),
        .op_begins(executing_begins),
        .op_kind(unit_request_kind),
        .op_rd(executing_rd),
        .op_place(executing_place),
        .op_latency(executing_latency),
        .op_sends(executing_sends),
        .op_writes_csr(executing_writes_csr),
        .op_funct3(executing_funct3),
        .op_funct7(executing_funct7),
        .op_rs1(executing_rs1),
        .op_rs2(executing_rs2),
        .op_immediate(executing_immediate),
        .op_count(executing_count),
        .op_is_word(executing_is_word),
        .op_subtracts(executing_subtracts),
        .op_pc(executing_pc),
        .op_target(executing_target),
        .op_is_predicted_taken(executing_is_predicted_taken),
        .op_part(executing_part),
        .op_last_part(executing_last_part),
        .a(unit_request_a),
        .b(unit_request_b),
        .c(unit_request_c),
        .committing_valid(committing_valid),
        .committing_bubble(committing_bubble),
        .committing_begins(committing_begins),
        .committing_kind(committing_kind),
        .committing_rd(committing_rd),
        .committing_place(committing_place),
        .committing_latency(committing_latency),
        .committing_sends(committing_sends),
        .committing_writes_csr(committing_writes_csr),
        .committing_funct3(committing_funct3),
        .committing_funct7(committing_funct7),
        .committing_rs1(committing_rs1),
        .committing_rs2(committing_rs2),
        .committing_immediate(committing_immediate),
        .committing_count(committing_count),
        .committing_is_word(committing_is_word),
        .committing_subtracts(committing_subtracts),
        .committing_pc(committing_pc),
        .committing_target(committing_target),
        .committing_is_predicted_taken(committing_is_predicted_taken),
        .committing_part(committing_part),
        .committing_last_part(committing_last_part),
        .location_twin(location_twin),
        .location_within_block(location_within_block),
        .location_owner(location_owner),
        .home(locator_home),
        .spread(locator_spread)
    );

    kvmsr_scratchpad scratchpad (
        .clock(clock),
        .host_code(host_code),
        .host_data(host_data),
        .host_address(host_address),
        .host_value(host_value),
        .op_valid(executing_valid),
        .op_bubble(executing_bubble),
        .op_begins(executing_begins),
        .op_kind(unit_request_kind),
        .op_rd(executing_rd),
        .op_place(executing_place),
        .op_latency(executing_latency),
        .op_sends(executing_sends),
        .op_writes_csr(executing_writes_csr),
        .op_funct3(executing_funct3),
        .op_funct7(executing_funct7),
        .op_rs1(executing_rs1),
        .op_rs2(executing_rs2),
        .op_immediate(executing_immediate),
        .op_count(executing_count),
        .op_is_word(executing_is_word),
        .op_subtracts(executing_subtracts),
        .op_pc(executing_pc),
        .op_target(executing_target),
        .op_is_predicted_taken(executing_is_predicted_taken),
        .op_part(executing_part),
        .op_last_part(executing_last_part),
        .address(address_sum),
        .b(unit_request_b),
        .committing_valid(committing_valid),
        .committing_bubble(committing_bubble),
        .committing_begins(committing_begins),
        .committing_kind(committing_kind),
        .committing_rd(committing_rd),
        .committing_place(committing_place),
        .committing_latency(committing_latency),
        .committing_sends(committing_sends),
        .committing_writes_csr(committing_writes_csr),
        .committing_funct3(committing_funct3),
        .committing_funct7(committing_funct7),
        .committing_rs1(committing_rs1),
        .committing_rs2(committing_rs2),
        .committing_immediate(committing_immediate),
        .committing_count(committing_count),
        .committing_is_word(committing_is_word),
        .committing_subtracts(committing_subtracts),
        .committing_pc(committing_pc),
        .committing_target(committing_target),
        .committing_is_predicted_taken(committing_is_predicted_taken),
        .committing_part(committing_part),
        .committing_last_part(committing_last_part),
        .committed_address(address_last_sum),
        .loaded(scratchpad_loaded),
        .stop_valid(scratchpad_stop_valid),
        .stop_cause(scratchpad_stop_cause),
        .stop_value(scratchpad_stop_value),
        .free_ports_read(free_ports_read),
        .free_ports_write(free_ports_write),
        .row_access_reads(row_access_reads),
        .row_access_read_row(row_access_read_row),
        .row_access_writes(row_access_writes),
        .row_access_write_row(row_access_write_row),
        .row_access_key(row_access_key),
        .row_access_value(row_access_value),
        .row_even(row_even),
        .row_odd(row_odd)
    );

    kvmsr_write_stage write (
        .clock(clock),
        .reset(reset),
        .committing_valid(committing_valid),
        .committing_bubble(committing_bubble),
        .committing_begins(committing_begins),
        .committing_kind(committing_kind),
        .committing_rd(committing_rd),
        .committing_place(committing_place),
        .committing_latency(committing_latency),
        .committing_sends(committing_sends),
        .committing_writes_csr(committing_writes_csr),
        .committing_funct3(committing_funct3),
        .committing_funct7(committing_funct7),
        .committing_rs1(committing_rs1),
        .committing_rs2(committing_rs2),
        .committing_immediate(committing_immediate),
        .committing_count(committing_count),
        .committing_is_word(committing_is_word),
        .committing_subtracts(committing_subtracts),
        .committing_pc(committing_pc),
        .committing_target(committing_target),
        .committing_is_predicted_taken(committing_is_predicted_taken),
        .committing_part(committing_part),
        .committing_last_part(committing_last_part),
        .committed_value(write_committed_value),
        .due_valid(scoreboard_due_valid),
        .due_rd(scoreboard_due_rd),
        .due_place(scoreboard_due_place),
        .unit_reply_valid(unit_reply_valid),
        .unit_reply_value(unit_reply_value),
        .unit_reply_flags(unit_reply_flags),
        .slow_valid(scoreboard_slow_valid),
        .slow_rd(scoreboard_slow_rd),
        .slow_place(scoreboard_slow_place),
        .slow_reply_valid(slow_reply_valid),
        .slow_reply_value(slow_reply_value),
        .slow_reply_flags(slow_reply_flags),
        .takes_slow(write_takes_slow),
        .writeback_place(write_writeback_place),
        .writeback_value(written_value),
        .rd(written_rd),
        .is_slow(written_is_slow),
        .idle(write_idle)
    );

    assign executing_kind = unit_request_kind;
    assign values_0 = unit_request_a;
    assign values_1 = unit_request_b;
    assign values_2 = unit_request_c;
    assign unit_request_valid = NEEDS_UNIT[unit_request_kind];
    assign unit_request_integer_type = executing_rs2[1:0];
    assign idle = !fetch_is_loading && scoreboard_is_empty && write_idle;
    assign rounds_dynamically = FLOATS[unit_request_kind] && (&executing_funct3);
    assign registers_begins = decode_begins && !branch_redirects;
    assign branch_lacks_rounding = rounds_dynamically && (dynamic_rounding > 3'd4);

    always @* begin
        unit_request_funct3 = executing_funct3;
        if (rounds_dynamically) begin
            unit_request_funct3 = dynamic_rounding;
        end
    end

    always @* begin
        stop_valid = branch_stop_valid;
        if ((committing_kind == Kind_Load) || (committing_kind == Kind_Store)) begin
            stop_valid = scratchpad_stop_valid;
        end
    end

    always @* begin
        stop_cause = branch_stop_cause;
        if ((committing_kind == Kind_Load) || (committing_kind == Kind_Store)) begin
            stop_cause = scratchpad_stop_cause;
        end
    end

    always @* begin
        stop_value = branch_stop_value;
        if ((committing_kind == Kind_Load) || (committing_kind == Kind_Store)) begin
            stop_value = scratchpad_stop_value;
        end
    end

    always @* begin
        case (committing_kind)
            Kind_Load: committed_value = scratchpad_loaded;
            Kind_Csr: committed_value = csr_value;
            Kind_CsrImmediate: committed_value = csr_value;
            Kind_Spread: committed_value = csr_operand + {39'd0, locator_spread};
            Kind_Locate: committed_value = {39'd0, locator_home};
            default: committed_value = csr_operand;
        endcase
        registers_committed_value = committed_value;
        write_committed_value = committed_value;
    end

    always @(posedge clock) begin : step
        executing_valid <= reading_valid;
        executing_bubble <= reading_bubble;
        executing_begins <= reading_begins;
        unit_request_kind <= reading_kind;
        executing_rd <= reading_rd;
        executing_latency <= reading_latency;
        executing_sends <= reading_sends;
        executing_writes_csr <= reading_writes_csr;
        executing_funct3 <= reading_funct3;
        executing_funct7 <= reading_funct7;
        executing_rs1 <= reading_rs1;
        executing_rs2 <= reading_rs2;
        executing_immediate <= reading_immediate;
        executing_count <= reading_count;
        executing_is_word <= reading_is_word;
        executing_subtracts <= reading_subtracts;
        executing_pc <= reading_pc;
        executing_target <= reading_target;
        executing_is_predicted_taken <= reading_is_predicted_taken;
        executing_part <= reading_part;
        executing_last_part <= reading_last_part;
        executing_place <= registers_destination;
        if (branch_redirects || halt) begin
            executing_valid <= 1'd0;
            executing_bubble <= Bubble_Branch;
            executing_begins <= 1'd0;
            unit_request_kind <= Kind_Fence;
            executing_rd <= 5'd0;
            executing_place <= 12'd0;
            executing_latency <= Latency_One;
            executing_sends <= 1'd0;
        end
        csr_operand <= alu_result;
        committing_valid <= executing_valid;
        committing_bubble <= executing_bubble;
        committing_begins <= executing_begins;
        committing_kind <= unit_request_kind;
        committing_rd <= executing_rd;
        committing_place <= executing_place;
        committing_latency <= executing_latency;
        committing_sends <= executing_sends;
        committing_writes_csr <= executing_writes_csr;
        committing_funct3 <= executing_funct3;
        committing_funct7 <= executing_funct7;
        committing_rs1 <= executing_rs1;
        committing_rs2 <= executing_rs2;
        committing_immediate <= executing_immediate;
        committing_count <= executing_count;
        committing_is_word <= executing_is_word;
        committing_subtracts <= executing_subtracts;
        committing_pc <= executing_pc;
        committing_target <= executing_target;
        committing_is_predicted_taken <= executing_is_predicted_taken;
        committing_part <= executing_part;
        committing_last_part <= executing_last_part;
        if (executing_bubble == Bubble_Branch) begin
            committing_pc <= committing_pc;
        end
        if (halt) begin
            committing_valid <= 1'd0;
            committing_kind <= Kind_Fence;
            committing_rd <= 5'd0;
            committing_place <= 12'd0;
            committing_sends <= 1'd0;
        end
        if (reset) begin
            executing_valid <= 1'd0;
            executing_bubble <= 3'd0;
            executing_begins <= 1'd0;
            unit_request_kind <= 6'd0;
            executing_rd <= 5'd0;
            executing_place <= 12'd0;
            executing_latency <= 3'd0;
            executing_sends <= 1'd0;
            executing_writes_csr <= 1'd0;
            executing_funct3 <= 3'd0;
            executing_funct7 <= 7'd0;
            executing_rs1 <= 5'd0;
            executing_rs2 <= 5'd0;
            executing_immediate <= 12'd0;
            executing_count <= 4'd0;
            executing_is_word <= 1'd0;
            executing_subtracts <= 1'd0;
            executing_pc <= 16'd0;
            executing_target <= 22'd0;
            executing_is_predicted_taken <= 1'd0;
            executing_part <= 2'd0;
            executing_last_part <= 1'd0;
            committing_valid <= 1'd0;
            committing_bubble <= 3'd0;
            committing_begins <= 1'd0;
            committing_kind <= 6'd0;
            committing_rd <= 5'd0;
            committing_place <= 12'd0;
            committing_latency <= 3'd0;
            committing_sends <= 1'd0;
            committing_writes_csr <= 1'd0;
            committing_funct3 <= 3'd0;
            committing_funct7 <= 7'd0;
            committing_rs1 <= 5'd0;
            committing_rs2 <= 5'd0;
            committing_immediate <= 12'd0;
            committing_count <= 4'd0;
            committing_is_word <= 1'd0;
            committing_subtracts <= 1'd0;
            committing_pc <= 16'd0;
            committing_target <= 22'd0;
            committing_is_predicted_taken <= 1'd0;
            committing_part <= 2'd0;
            committing_last_part <= 1'd0;
            csr_operand <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_handler_never_begins_on_a_wrong_path;
        a_handler_never_begins_on_a_wrong_path = 1'd1;
        if (branch_redirects || halt) begin
            a_handler_never_begins_on_a_wrong_path = a_handler_never_begins_on_a_wrong_path && (halt || !reading_begins);
        end
        if (!reset) begin : assert_a_handler_never_begins_on_a_wrong_path assert (a_handler_never_begins_on_a_wrong_path); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
