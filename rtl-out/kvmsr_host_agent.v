// Generated from kvmsr_hdl::lane::host::agent::HostAgent. Do not edit.
`timescale 1ns / 1ps
/// The host's agent in a lane.
///
/// Obeys the host's commands, and stops the lane at the first fault and reports it.
///
/// A stopped lane runs nothing more, but still takes messages and answers the host.
module kvmsr_host_agent (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [24:0] lanes,
    output reg  [24:0] settings_lane,
    output reg  [24:0] settings_lanes,
    output reg  [8:0] settings_threads,
    output reg  [19:0] settings_stack_floor,
    output reg  [15:0] settings_stack_bytes,
    output reg  [48:0] settings_memory_end,
    output reg  [57:0] settings_spill_base,
    output reg  [4:0] settings_spill_log2,
    output reg  [31:0] settings_backlog_mark,
    output reg  [3:0] settings_stack_lanes_log2,
    output reg  [3:0] settings_node_lanes_log2,
    output reg  write_code,
    output reg  write_data,
    output reg  [31:0] write_address,
    output reg  [63:0] write_value,
    input  wire command,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    output wire ready,
    output reg  report_valid,
    output reg  [63:0] report_word0,
    output reg  [63:0] report_word1,
    output reg  [63:0] report_word2,
    input  wire report_taken,
    output reg  [31:0] asked_address,
    output reg  [7:0] asked_thread,
    output reg  [20:0] asked_index,
    output reg  [2:0] asked_verb,
    output wire look,
    input  wire [47:0] counter_value,
    input  wire found_waiting,
    /// Its last `wait` or `end`.
    input  wire [15:0] found_pc,
    input  wire [6:0] found_generation,
    input  wire [1:0] found_thread_class,
    input  wire [8:0] used_threads,
    /// The instruction in the commit stage, and its reasons to stop: one if it sends, and one if it does not.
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
    input  wire send_stop_valid,
    input  wire [3:0] send_stop_cause,
    /// The address or word at fault.
    input  wire [63:0] send_stop_value,
    input  wire pipeline_stop_valid,
    input  wire [3:0] pipeline_stop_cause,
    /// The address or word at fault.
    input  wire [63:0] pipeline_stop_value,
    input  wire spiller_stop_valid,
    input  wire [3:0] spiller_stop_cause,
    /// The address or word at fault.
    input  wire [63:0] spiller_stop_value,
    /// It concerns `prepared`.
    input  wire scheduler_stop_valid,
    input  wire [3:0] scheduler_stop_cause,
    /// The address or word at fault.
    input  wire [63:0] scheduler_stop_value,
    input  wire is_running,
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
    /// It starts a thread, rather than resuming one.
    input  wire prepared_starts,
    input  wire [15:0] prepared_pc,
    input  wire [7:0] prepared_thread,
    input  wire [6:0] prepared_generation,
    /// The class that started the thread.
    input  wire [1:0] prepared_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire prepared_queued,
    input  wire [8:0] prepared_slot,
    input  wire [63:0] prepared_event_word,
    input  wire [63:0] prepared_continuation,
    /// The lane stops now, or has stopped.
    output wire halt,
    output reg  is_halted,
    output wire idle
);
    localparam [2:0] Verb_WriteCode = 3'd0;
    localparam [2:0] Verb_WriteData = 3'd1;
    localparam [2:0] Verb_WriteSetting = 3'd2;
    localparam [2:0] Verb_ReadCounter = 3'd3;
    localparam [2:0] Verb_Answer = 3'd5;
    localparam [2:0] Verb_Stopped = 3'd6;
    localparam [31:0] CODE_BASE = 32'h100000;
    localparam [3:0] Setting_Threads = 4'd0;
    localparam [3:0] Setting_StackFloor = 4'd1;
    localparam [3:0] Setting_StackBytes = 4'd2;
    localparam [3:0] Setting_MemoryEnd = 4'd3;
    localparam [3:0] Setting_SpillBase = 4'd4;
    localparam [3:0] Setting_SpillLog2 = 4'd5;
    localparam [3:0] Setting_BacklogMark = 4'd6;
    localparam [3:0] Setting_StackLanesLog2 = 4'd7;
    wire is_free;
    wire stops_now;
    reg  [1:0] step_of_answer;
    reg  untold_valid;
    reg  [63:0] untold_word0;
    reg  [63:0] untold_word1;
    reg  [63:0] untold_word2;
    wire unused = &{1'b0, offer_header, offer_word2, found_generation, found_thread_class,
            op_valid, op_bubble, op_begins, op_kind,
            op_rd, op_place, op_latency, op_writes_csr,
            op_funct3, op_funct7, op_rs1, op_rs2,
            op_immediate, op_count, op_is_word, op_subtracts,
            op_target, op_is_predicted_taken, op_part, op_last_part,
            running_starts, running_pc, running_generation, running_thread_class,
            running_queued, running_slot, running_event_word, running_continuation,
            prepared_starts, prepared_generation, prepared_thread_class, prepared_queued,
            prepared_slot, prepared_event_word, prepared_continuation};

    assign ready = is_free;
    assign look = step_of_answer == 2'd1;
    assign halt = is_halted || stops_now;
    assign idle = is_free && (is_halted || !spiller_stop_valid);
    assign is_free = !(|step_of_answer) && !report_valid && !untold_valid;
    assign stops_now = scheduler_stop_valid || spiller_stop_valid || send_stop_valid || pipeline_stop_valid;

    always @(posedge clock) begin : step
        reg [31:0] order_address;
        reg [7:0] order_thread;
        reg [20:0] order_index;
        reg [2:0] order_verb;
        reg [3:0] setting;
        reg [3:0] first_cause;
        reg [63:0] first_value;
        reg [31:0] told_address;
        reg [7:0] told_thread;
        reg [20:0] told_index;
        reg [2:0] told_verb;
        order_address = 32'd0;
        order_thread = 8'd0;
        order_index = 21'd0;
        order_verb = 3'd0;
        setting = 4'd0;
        first_cause = 4'd0;
        first_value = 64'd0;
        told_address = 32'd0;
        told_thread = 8'd0;
        told_index = 21'd0;
        told_verb = 3'd0;
        write_code <= 1'd0;
        write_data <= 1'd0;
        if (command) begin
            settings_lane <= lane;
            settings_lanes <= lanes;
            order_address = offer_word0[31:0];
            order_thread = offer_word0[39:32];
            order_index = offer_word0[60:40];
            order_verb = offer_word0[63:61];
            write_address <= order_address;
            write_value <= offer_word1;
            setting = order_index[3:0];
            case (order_verb)
                Verb_WriteCode: write_code <= 1'd1;
                Verb_WriteData: write_data <= 1'd1;
                Verb_WriteSetting: begin
                    case (setting)
                        Setting_Threads: settings_threads <= offer_word1[8:0];
                        Setting_StackFloor: settings_stack_floor <= offer_word1[19:0];
                        Setting_StackBytes: settings_stack_bytes <= offer_word1[15:0];
                        Setting_MemoryEnd: settings_memory_end <= offer_word1[48:0];
                        Setting_SpillBase: settings_spill_base <= offer_word1[57:0];
                        Setting_SpillLog2: settings_spill_log2 <= offer_word1[4:0];
                        Setting_BacklogMark: settings_backlog_mark <= offer_word1[31:0];
                        Setting_StackLanesLog2: settings_stack_lanes_log2 <= offer_word1[3:0];
                        default /* Setting_NodeLanesLog2 */: settings_node_lanes_log2 <= offer_word1[3:0];
                    endcase
                end
                default: begin
                    asked_address <= order_address;
                    asked_thread <= order_thread;
                    asked_index <= order_index;
                    asked_verb <= order_verb;
                    step_of_answer <= 2'd1;
                end
            endcase
        end
        if (report_valid) begin
            report_valid <= !report_taken;
        end else if (step_of_answer == 2'd1) begin
            step_of_answer <= 2'd2;
        end else if (step_of_answer == 2'd2) begin
            step_of_answer <= 2'd0;
            told_address = asked_address;
            told_thread = asked_thread;
            told_index = asked_index;
            told_verb = asked_verb;
            told_verb = Verb_Answer;
            report_valid <= 1'd1;
            report_word0 <= {told_verb, told_index, told_thread, told_address};
            report_word1 <= 64'd0;
            if (asked_verb == Verb_ReadCounter) begin
                report_word1 <= {16'd0, counter_value};
            end else if (is_running && (asked_thread == running_thread)) begin
                report_word1 <= {32'd0, CODE_BASE + ({16'd0, op_pc} << 2'd2)};
            end else if (({1'd0, asked_thread} < used_threads) && found_waiting) begin
                report_word1 <= {32'd0, CODE_BASE + ({16'd0, found_pc} << 2'd2)};
            end
        end else if (untold_valid && !command) begin
            report_valid <= untold_valid;
            report_word0 <= untold_word0;
            report_word1 <= untold_word1;
            report_word2 <= untold_word2;
            untold_valid <= 1'd0;
        end
        if (stops_now && !is_halted) begin
            told_verb = Verb_Stopped;
            told_thread = running_thread;
            told_address = CODE_BASE + ({16'd0, op_pc} << 2'd2);
            if (scheduler_stop_valid) begin
                first_cause = scheduler_stop_cause;
                first_value = scheduler_stop_value;
                told_thread = prepared_thread;
                told_address = CODE_BASE + ({16'd0, prepared_pc} << 2'd2);
            end else if (spiller_stop_valid) begin
                first_cause = spiller_stop_cause;
                first_value = spiller_stop_value;
            end else if (op_sends) begin
                first_cause = send_stop_cause;
                first_value = send_stop_value;
            end else begin
                first_cause = pipeline_stop_cause;
                first_value = pipeline_stop_value;
            end
            told_index = {17'd0, first_cause};
            is_halted <= 1'd1;
            untold_valid <= 1'd1;
            untold_word0 <= {told_verb, told_index, told_thread, told_address};
            untold_word1 <= first_value;
        end
        if (reset) begin
            settings_lane <= 25'd0;
            settings_lanes <= 25'd0;
            settings_threads <= 9'd0;
            settings_stack_floor <= 20'd0;
            settings_stack_bytes <= 16'd0;
            settings_memory_end <= 49'd0;
            settings_spill_base <= 58'd0;
            settings_spill_log2 <= 5'd0;
            settings_backlog_mark <= 32'd0;
            settings_stack_lanes_log2 <= 4'd0;
            settings_node_lanes_log2 <= 4'd0;
            write_code <= 1'd0;
            write_data <= 1'd0;
            write_address <= 32'd0;
            write_value <= 64'd0;
            asked_address <= 32'd0;
            asked_thread <= 8'd0;
            asked_index <= 21'd0;
            asked_verb <= 3'd0;
            step_of_answer <= 2'd0;
            report_valid <= 1'd0;
            report_word0 <= 64'd0;
            report_word1 <= 64'd0;
            report_word2 <= 64'd0;
            is_halted <= 1'd0;
            untold_valid <= 1'd0;
            untold_word0 <= 64'd0;
            untold_word1 <= 64'd0;
            untold_word2 <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg takes_a_command_only_when_ready;
        takes_a_command_only_when_ready = 1'd1;
        takes_a_command_only_when_ready = takes_a_command_only_when_ready && (!command || is_free);
        if (!reset) begin : assert_takes_a_command_only_when_ready assert (takes_a_command_only_when_ready); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
