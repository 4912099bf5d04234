// Generated from kvmsr_hdl::lane::pipeline::csrs::Csrs. Do not edit.
`timescale 1ns / 1ps
/// Control and status registers.
///
/// Runs the CSR instructions in the commit stage, and counts the work that termination looks at.
module kvmsr_csrs (
    input  wire clock,
    input  wire reset,
    /// `LessBusy` and `Donor` choose their lane a stage early.
    input  wire executing_valid,
    input  wire [2:0] executing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire executing_begins,
    input  wire [5:0] executing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] executing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] executing_place,
    input  wire [2:0] executing_latency,
    /// It puts a flit on the link.
    input  wire executing_sends,
    input  wire executing_writes_csr,
    input  wire [2:0] executing_funct3,
    input  wire [6:0] executing_funct7,
    input  wire [4:0] executing_rs1,
    input  wire [4:0] executing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] executing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] executing_count,
    /// It is an instruction on 32 bits.
    input  wire executing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire executing_subtracts,
    input  wire [15:0] executing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] executing_target,
    /// Fetch has gone on at the target.
    input  wire executing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] executing_part,
    input  wire executing_last_part,
    input  wire op_valid,
    input  wire [2:0] op_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire op_begins,
    input  wire [5:0] op_kind,
    /// The register it writes, or 0.
    input  wire [4:0] op_rd,
    /// Known from the execute stage on.
    input  wire [11:0] op_place,
    input  wire [2:0] op_latency,
    /// It puts a flit on the link.
    input  wire op_sends,
    input  wire op_writes_csr,
    input  wire [2:0] op_funct3,
    input  wire [6:0] op_funct7,
    input  wire [4:0] op_rs1,
    input  wire [4:0] op_rs2,
    /// That of the I or the S type.
    input  wire [11:0] op_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] op_count,
    /// It is an instruction on 32 bits.
    input  wire op_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire op_subtracts,
    input  wire [15:0] op_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] op_target,
    /// Fetch has gone on at the target.
    input  wire op_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] op_part,
    input  wire op_last_part,
    /// Its `rs1`.
    input  wire [63:0] a,
    /// What it reads.
    output reg  [63:0] value,
    input  wire [63:0] now,
    /// The host writes code. A new program must inherit nothing that the last one set up.
    input  wire is_reloaded,
    input  wire [47:0] retired,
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
    /// It starts a thread, rather than resuming one.
    input  wire running_starts,
    input  wire [15:0] running_pc,
    input  wire [7:0] running_thread,
    input  wire [6:0] running_generation,
    /// The class that started the thread.
    input  wire [1:0] running_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire running_queued,
    input  wire [8:0] running_slot,
    input  wire [63:0] running_event_word,
    input  wire [63:0] running_continuation,
    input  wire [63:0] own_event,
    input  wire crowded,
    /// Their flags add to `fflags`.
    input  wire unit_reply_valid,
    input  wire [63:0] unit_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] unit_reply_flags,
    input  wire slow_reply_valid,
    input  wire [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] slow_reply_flags,
    output reg  [2:0] dynamic_rounding,
    output reg  [8:0] policy_task_limit,
    output reg  [8:0] policy_reduce_limit,
    output reg  policy_quiet_armed,
    output reg  [15:0] policy_quiet_label,
    output reg  policy_backlog_armed,
    output reg  [15:0] policy_backlog_label,
    input  wire quiet_fired,
    input  wire backlog_fired,
    input  wire work_sent,
    input  wire work_ended,
    input  wire write_sent,
    input  wire write_done,
    output wire writes_pending,
    output reg  [63:0] sharing_helpers,
    output reg  sharing_offering,
    output reg  sharing_detour_armed,
    output reg  [15:0] sharing_detour_from,
    output reg  [15:0] sharing_detour_to,
    input  wire [63:0] busy_lanes,
    input  wire [63:0] donors,
    output reg  [3:0] merge_setup_op,
    output reg  [15:0] merge_setup_label,
    output reg  [15:0] merge_setup_first_row,
    output reg  [15:0] merge_setup_last_slot,
    output reg  [4:0] merge_setup_key_shift,
    output reg  merge_setup_folds,
    output reg  [2:0] merge_setup_drain,
    input  wire [47:0] merged
);
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    localparam [3:0] MergeOp_Off = 4'd0;
    localparam [3:0] MergeOp_First = 4'd10;
    localparam [2:0] Drain_Nothing = 3'd0;
    localparam [2:0] Drain_AllWhenIdle = 3'd4;
    localparam [4:0] Csr_Fflags = 5'd0;
    localparam [4:0] Csr_Frm = 5'd1;
    localparam [4:0] Csr_Fcsr = 5'd2;
    localparam [4:0] Csr_Cycle = 5'd3;
    localparam [4:0] Csr_Instret = 5'd4;
    localparam [4:0] Csr_TaskLimit = 5'd5;
    localparam [4:0] Csr_ReduceLimit = 5'd6;
    localparam [4:0] Csr_Opened = 5'd7;
    localparam [4:0] Csr_Closed = 5'd8;
    localparam [4:0] Csr_OnQuiet = 5'd9;
    localparam [4:0] Csr_OnBacklog = 5'd10;
    localparam [4:0] Csr_Helpers = 5'd11;
    localparam [4:0] Csr_Offering = 5'd12;
    localparam [4:0] Csr_DetourFrom = 5'd13;
    localparam [4:0] Csr_DetourTo = 5'd14;
    localparam [4:0] Csr_Merge = 5'd15;
    localparam [4:0] Csr_MergeCache = 5'd16;
    localparam [4:0] Csr_MergeDrain = 5'd17;
    localparam [4:0] Csr_Lane = 5'd18;
    localparam [4:0] Csr_Lanes = 5'd19;
    localparam [4:0] Csr_Event = 5'd20;
    localparam [4:0] Csr_Continuation = 5'd21;
    localparam [4:0] Csr_Thread = 5'd22;
    localparam [4:0] Csr_Threads = 5'd23;
    localparam [4:0] Csr_StackFloor = 5'd24;
    localparam [4:0] Csr_Crowded = 5'd25;
    localparam [4:0] Csr_WritesPending = 5'd26;
    localparam [4:0] Csr_StackLanes = 5'd27;
    localparam [4:0] Csr_LessBusy = 5'd28;
    localparam [4:0] Csr_Donor = 5'd29;
    localparam [4:0] Csr_Merged = 5'd30;
    reg  [4:0] early;
    localparam [1:0] CsrOperation_Write = 2'd1;
    localparam [1:0] CsrOperation_Set = 2'd2;
    wire [4:0] chosen;
    reg  [63:0] old;
    reg  round_robin_picks;
    reg  [63:0] round_robin_candidates;
    wire [24:0] round_robin_picked;
    reg  [4:0] flags;
    reg  [47:0] opened;
    reg  [47:0] closed;
    reg  [31:0] unacknowledged;
    /// A copy of `now`, so that no path leads from that port through the lane.
    reg  [63:0] cycle;
    reg  was_crowded;
    wire unused = &{1'b0, executing_valid, executing_bubble, executing_begins, executing_rd,
            executing_place, executing_latency, executing_sends, executing_writes_csr,
            executing_funct3, executing_funct7, executing_rs1, executing_immediate,
            executing_count, executing_is_word, executing_subtracts, executing_pc,
            executing_target, executing_is_predicted_taken, executing_part, executing_last_part,
            op_bubble, op_begins, op_rd, op_place,
            op_latency, op_sends, op_funct3[2], op_funct7,
            op_immediate, op_count, op_is_word, op_subtracts,
            op_pc, op_target, op_is_predicted_taken, op_part,
            op_last_part, settings_stack_bytes, settings_memory_end, settings_spill_base,
            settings_spill_log2, settings_backlog_mark, settings_node_lanes_log2, running_starts,
            running_pc, running_thread, running_generation, running_thread_class,
            running_queued, running_slot, unit_reply_value, slow_reply_value};

    kvmsr_round_robin round_robin (
        .clock(clock),
        .reset(reset),
        .lane(settings_lane),
        .picks(round_robin_picks),
        .candidates(round_robin_candidates),
        .picked(round_robin_picked)
    );

    assign writes_pending = |unacknowledged;
    assign chosen = op_rs2;

    always @* begin
        early = 5'd0;
        round_robin_picks = 1'd0;
        if ((executing_kind == Kind_Csr) || (executing_kind == Kind_CsrImmediate)) begin
            early = executing_rs2;
            round_robin_picks = (early == Csr_LessBusy) || (early == Csr_Donor);
        end
    end

    always @* begin
        round_robin_candidates = 64'd0;
        if ((executing_kind == Kind_Csr) || (executing_kind == Kind_CsrImmediate)) begin
            round_robin_candidates = sharing_helpers & donors;
            if (early == Csr_LessBusy) begin
                round_robin_candidates = sharing_helpers & ~busy_lanes;
            end
        end
    end

    always @* begin
        old = 64'd0;
        if ((op_kind == Kind_Csr) || (op_kind == Kind_CsrImmediate)) begin
            case (chosen)
                Csr_Fflags: old = {59'd0, flags};
                Csr_Frm: old = {61'd0, dynamic_rounding};
                Csr_Fcsr: old = ({61'd0, dynamic_rounding} << 3'd5) | {59'd0, flags};
                Csr_Cycle: old = cycle;
                Csr_Instret: old = {16'd0, retired};
                Csr_Merged: old = {16'd0, merged};
                Csr_TaskLimit: old = {55'd0, policy_task_limit};
                Csr_ReduceLimit: old = {55'd0, policy_reduce_limit};
                Csr_Opened: old = {16'd0, opened};
                Csr_Closed: old = {16'd0, closed};
                Csr_Lane: old = {39'd0, settings_lane};
                Csr_Lanes: old = {39'd0, settings_lanes};
                Csr_Event: old = running_event_word;
                Csr_Continuation: old = running_continuation;
                Csr_Thread: old = own_event;
                Csr_Threads: old = {55'd0, settings_threads};
                Csr_StackFloor: old = {44'd0, settings_stack_floor};
                Csr_Crowded: old = 64'd0 + {63'd0, was_crowded};
                Csr_WritesPending: old = 64'd0 + {63'd0, |unacknowledged};
                Csr_Helpers: old = sharing_helpers;
                Csr_Offering: old = 64'd0 + {63'd0, sharing_offering};
                Csr_StackLanes: old = 64'd1 << settings_stack_lanes_log2;
                Csr_LessBusy: old = {39'd0, round_robin_picked};
                Csr_Donor: old = {39'd0, round_robin_picked};
                default: ;
            endcase
        end
        value = old;
    end

    always @(posedge clock) begin : step
        reg [1:0] operation;
        reg [4:0] raised;
        reg [63:0] operand;
        reg [63:0] written;
        reg [8:0] limit;
        reg [7:0] alarm_thread;
        reg [15:0] alarm_label;
        reg alarm_live;
        reg [19:0] cache_address;
        reg [15:0] cache_last_slot;
        reg [4:0] cache_key_shift;
        reg cache_folds;
        reg unused_here;
        operation = 2'd0;
        raised = 5'd0;
        operand = 64'd0;
        written = 64'd0;
        limit = 9'd0;
        alarm_thread = 8'd0;
        alarm_label = 16'd0;
        alarm_live = 1'd0;
        cache_address = 20'd0;
        cache_last_slot = 16'd0;
        cache_key_shift = 5'd0;
        cache_folds = 1'd0;
        cycle <= now + 64'd1;
        was_crowded <= crowded;
        if (unit_reply_valid || slow_reply_valid) begin
            raised = flags;
            if (unit_reply_valid) begin
                raised = raised | unit_reply_flags;
            end
            if (slow_reply_valid) begin
                raised = raised | slow_reply_flags;
            end
            flags <= raised;
        end
        if (quiet_fired) begin
            policy_quiet_armed <= 1'd0;
        end
        if (backlog_fired) begin
            policy_backlog_armed <= 1'd0;
        end
        if (work_sent) begin
            opened <= opened + 48'd1;
        end
        if (work_ended) begin
            closed <= closed + 48'd1;
        end
        if (write_sent != write_done) begin
            unacknowledged <= unacknowledged + ({{31{write_done}}, write_done} | 32'd1);
        end
        if (op_valid && op_writes_csr) begin
            operand = a;
            if (op_kind == Kind_CsrImmediate) begin
                operand = {59'd0, op_rs1};
            end
            operation = op_funct3[1:0];
            case (operation)
                CsrOperation_Write: written = operand;
                CsrOperation_Set: written = old | operand;
                default: written = old & ~operand;
            endcase
            limit = written[8:0];
            if (|written[63:9]) begin
                limit = ~9'd0;
            end
            alarm_thread = written[32:25];
            alarm_label = written[55:40];
            alarm_live = written[63];
            case (chosen)
                Csr_Fflags: flags <= written[4:0];
                Csr_Frm: dynamic_rounding <= written[2:0];
                Csr_Fcsr: begin
                    flags <= written[4:0];
                    dynamic_rounding <= written[7:5];
                end
                Csr_TaskLimit: policy_task_limit <= limit;
                Csr_ReduceLimit: policy_reduce_limit <= limit;
                Csr_Opened: opened <= written[47:0];
                Csr_Closed: closed <= written[47:0];
                Csr_OnQuiet: begin
                    policy_quiet_armed <= alarm_live;
                    policy_quiet_label <= alarm_label;
                end
                Csr_OnBacklog: begin
                    policy_backlog_armed <= alarm_live;
                    policy_backlog_label <= alarm_label;
                end
                Csr_Helpers: begin
                    sharing_helpers <= written;
                    if (settings_lanes < 25'd64) begin
                        sharing_helpers <= written & ~(~64'd0 << settings_lanes[5:0]);
                    end
                end
                Csr_Offering: sharing_offering <= written[0];
                Csr_DetourFrom: begin
                    sharing_detour_armed <= alarm_live;
                    sharing_detour_from <= alarm_label;
                end
                Csr_DetourTo: sharing_detour_to <= alarm_label;
                Csr_Merge: begin
                    merge_setup_label <= alarm_label;
                    merge_setup_op <= MergeOp_Off;
                    if (alarm_thread <= {4'd0, MergeOp_First}) begin
                        merge_setup_op <= alarm_thread[3:0];
                    end
                end
                Csr_MergeCache: begin
                    cache_address = written[19:0];
                    cache_last_slot = written[35:20];
                    cache_key_shift = written[40:36];
                    cache_folds = written[41];
                    merge_setup_first_row <= cache_address[19:4];
                    merge_setup_last_slot <= cache_last_slot;
                    merge_setup_key_shift <= cache_key_shift;
                    merge_setup_folds <= cache_folds;
                end
                Csr_MergeDrain: begin
                    merge_setup_drain <= Drain_Nothing;
                    if (written[2:0] <= Drain_AllWhenIdle) begin
                        merge_setup_drain <= written[2:0];
                    end
                end
                default: ;
            endcase
        end
        if (is_reloaded) begin
            flags <= 5'd0;
            dynamic_rounding <= 3'd0;
            policy_task_limit <= 9'd0;
            policy_reduce_limit <= 9'd0;
            policy_quiet_armed <= 1'd0;
            policy_backlog_armed <= 1'd0;
            opened <= 48'd0;
            closed <= 48'd0;
            sharing_helpers <= 64'd0;
            sharing_offering <= 1'd0;
            sharing_detour_armed <= 1'd0;
            merge_setup_op <= MergeOp_Off;
            merge_setup_drain <= Drain_Nothing;
        end
        unused_here = &{1'b0, cache_address[3:0]};
        if (reset) begin
            merge_setup_op <= 4'd0;
            merge_setup_label <= 16'd0;
            merge_setup_first_row <= 16'd0;
            merge_setup_last_slot <= 16'd0;
            merge_setup_key_shift <= 5'd0;
            merge_setup_folds <= 1'd0;
            merge_setup_drain <= 3'd0;
            sharing_helpers <= 64'd0;
            sharing_offering <= 1'd0;
            sharing_detour_armed <= 1'd0;
            sharing_detour_from <= 16'd0;
            sharing_detour_to <= 16'd0;
            flags <= 5'd0;
            dynamic_rounding <= 3'd0;
            policy_task_limit <= 9'd0;
            policy_reduce_limit <= 9'd0;
            policy_quiet_armed <= 1'd0;
            policy_quiet_label <= 16'd0;
            policy_backlog_armed <= 1'd0;
            policy_backlog_label <= 16'd0;
            opened <= 48'd0;
            closed <= 48'd0;
            unacknowledged <= 32'd0;
            cycle <= 64'd0;
            was_crowded <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg no_write_is_acknowledged_twice;
        no_write_is_acknowledged_twice = 1'd1;
        if (write_sent != write_done) begin
            no_write_is_acknowledged_twice = no_write_is_acknowledged_twice && (write_sent || (|unacknowledged));
        end
        if (!reset) begin : assert_no_write_is_acknowledged_twice assert (no_write_is_acknowledged_twice); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
