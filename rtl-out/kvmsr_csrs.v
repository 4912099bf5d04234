// Generated from kvmsr_hdl::lane::csrs::Csrs, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_csrs (
    input  wire clock,
    input  wire reset,
    input  wire op_valid,
    input  wire [5:0] op_kind,
    input  wire [2:0] op_funct3,
    input  wire [4:0] op_rd,
    input  wire op_late,
    input  wire [31:0] op_immediate,
    input  wire [15:0] op_pc,
    input  wire [19:0] op_target,
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    output reg  [63:0] value,
    input  wire [63:0] now,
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
    input  wire running_starts,
    input  wire [15:0] running_pc,
    input  wire [19:0] running_stack,
    input  wire [7:0] running_thread,
    input  wire [6:0] running_generation,
    input  wire [1:0] running_thread_class,
    input  wire running_queued,
    input  wire [8:0] running_slot,
    input  wire [63:0] running_event_word,
    input  wire [63:0] running_continuation,
    input  wire [63:0] own_event,
    input  wire crowded,
    input  wire float_reply_valid,
    input  wire [63:0] float_reply_value,
    input  wire [4:0] float_reply_flags,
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
    input  wire [63:0] donors
);
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    wire accessed;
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
    localparam [4:0] Csr_Lane = 5'd15;
    localparam [4:0] Csr_Lanes = 5'd16;
    localparam [4:0] Csr_Event = 5'd17;
    localparam [4:0] Csr_Continuation = 5'd18;
    localparam [4:0] Csr_Thread = 5'd19;
    localparam [4:0] Csr_Threads = 5'd20;
    localparam [4:0] Csr_StackFloor = 5'd21;
    localparam [4:0] Csr_Crowded = 5'd22;
    localparam [4:0] Csr_WritesPending = 5'd23;
    localparam [4:0] Csr_StackLanes = 5'd24;
    localparam [4:0] Csr_LessBusy = 5'd25;
    localparam [4:0] Csr_Donor = 5'd26;
    wire [4:0] chosen;
    reg  [63:0] old;
    reg  [63:0] picker_candidates;
    reg  picker_advance;
    wire [24:0] picker_picked;
    reg  [4:0] flags;
    reg  [47:0] opened;
    reg  [47:0] closed;
    reg  [31:0] unacknowledged;
    reg  [63:0] last_cycle;
    wire unused = &{1'b0, op_valid, op_funct3[2], op_rd, op_late,
            op_immediate[14:0], op_immediate[31:25], op_pc, op_target,
            op_part, op_last_part, settings_stack_bytes, settings_memory_end,
            settings_spill_base, settings_spill_log2, settings_backlog_mark, settings_node_lanes_log2,
            running_starts, running_pc, running_stack, running_thread,
            running_generation, running_thread_class, running_queued, running_slot,
            float_reply_value};

    kvmsr_picker picker (
        .clock(clock),
        .reset(reset),
        .lane(settings_lane),
        .candidates(picker_candidates),
        .advance(picker_advance),
        .picked(picker_picked)
    );

    assign writes_pending = |unacknowledged;
    assign accessed = (op_kind == Kind_Csr) || (op_kind == Kind_CsrImmediate);
    assign chosen = op_immediate[24:20];

    always @* begin
        picker_advance = 1'd0;
        if (accessed) begin
            if (chosen == Csr_LessBusy) begin
                picker_advance = 1'd1;
            end else if (chosen == Csr_Donor) begin
                picker_advance = 1'd1;
            end
        end
    end

    always @* begin
        picker_candidates = 64'd0;
        if (accessed) begin
            if (chosen == Csr_LessBusy) begin
                picker_candidates = sharing_helpers & ~busy_lanes;
            end else if (chosen == Csr_Donor) begin
                picker_candidates = sharing_helpers & donors;
            end
        end
    end

    always @* begin
        old = 64'd0;
        if (accessed) begin
            case (chosen)
                Csr_Fflags: old = {59'd0, flags};
                Csr_Frm: old = {61'd0, dynamic_rounding};
                Csr_Fcsr: old = ({61'd0, dynamic_rounding} << 3'd5) | {59'd0, flags};
                Csr_Cycle: old = last_cycle + 64'd1;
                Csr_Instret: old = {16'd0, retired};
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
                Csr_Crowded: old = 64'd0 + {63'd0, crowded};
                Csr_WritesPending: old = 64'd0 + {63'd0, |unacknowledged};
                Csr_Helpers: old = sharing_helpers;
                Csr_Offering: old = 64'd0 + {63'd0, sharing_offering};
                Csr_StackLanes: old = 64'd1 << settings_stack_lanes_log2;
                Csr_LessBusy: old = {39'd0, picker_picked};
                Csr_Donor: old = {39'd0, picker_picked};
                default: ;
            endcase
        end
        value = old;
    end

    always @(posedge clock) begin : step
        reg [63:0] operand;
        reg [63:0] written;
        reg [8:0] limit;
        reg [15:0] alarm_label;
        reg alarm_live;
        operand = 64'd0;
        written = 64'd0;
        limit = 9'd0;
        alarm_label = 16'd0;
        alarm_live = 1'd0;
        last_cycle <= now;
        if (float_reply_valid) begin
            flags <= flags | float_reply_flags;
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
        if (accessed && ((op_funct3[1:0] == 2'd1) || (|op_immediate[19:15]))) begin
            operand = a;
            if (op_kind == Kind_CsrImmediate) begin
                operand = {59'd0, op_immediate[19:15]};
            end
            case (op_funct3[1:0])
                2'd1: written = operand;
                2'd2: written = old | operand;
                default: written = old & ~operand;
            endcase
            limit = written[8:0];
            if (|written[63:9]) begin
                limit = ~9'd0;
            end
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
                default: ;
            endcase
        end
        if (reset) begin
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
            last_cycle <= 64'd0;
        end
    end
endmodule
