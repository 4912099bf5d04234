// Generated from kvmsr_hdl::lane::agent::HostAgent, which documents it. Do not edit.
`timescale 1ns / 1ps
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
    input  wire [15:0] found_pc,
    input  wire [6:0] found_generation,
    input  wire [1:0] found_thread_class,
    input  wire [8:0] used_threads,
    input  wire stops_0_valid,
    input  wire [3:0] stops_0_cause,
    input  wire [63:0] stops_0_value,
    input  wire stops_1_valid,
    input  wire [3:0] stops_1_cause,
    input  wire [63:0] stops_1_value,
    input  wire stops_2_valid,
    input  wire [3:0] stops_2_cause,
    input  wire [63:0] stops_2_value,
    input  wire stops_3_valid,
    input  wire [3:0] stops_3_cause,
    input  wire [63:0] stops_3_value,
    input  wire scheduler_stop_valid,
    input  wire [3:0] scheduler_stop_cause,
    input  wire [63:0] scheduler_stop_value,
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
    input  wire is_running,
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
    input  wire prepared_starts,
    input  wire [15:0] prepared_pc,
    input  wire [19:0] prepared_stack,
    input  wire [7:0] prepared_thread,
    input  wire [6:0] prepared_generation,
    input  wire [1:0] prepared_thread_class,
    input  wire prepared_queued,
    input  wire [8:0] prepared_slot,
    input  wire [63:0] prepared_event_word,
    input  wire [63:0] prepared_continuation,
    output wire halt,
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
    reg  halted;
    reg  untold_valid;
    reg  [63:0] untold_word0;
    reg  [63:0] untold_word1;
    reg  [63:0] untold_word2;
    reg  [15:0] last_pc;
    wire unused = &{1'b0, offer_header, offer_word2, found_generation, found_thread_class,
            op_valid, op_kind, op_funct3, op_rd,
            op_late, op_immediate, op_target, op_part,
            op_last_part, running_starts, running_pc, running_stack,
            running_generation, running_thread_class, running_queued, running_slot,
            running_event_word, running_continuation, prepared_starts, prepared_stack,
            prepared_generation, prepared_thread_class, prepared_queued, prepared_slot,
            prepared_event_word, prepared_continuation};

    assign ready = is_free;
    assign look = step_of_answer == 2'd1;
    assign halt = halted || stops_now;
    assign idle = is_free && !stops_now;
    assign is_free = !(|step_of_answer) && !report_valid && !untold_valid;
    assign stops_now = scheduler_stop_valid || stops_0_valid || stops_1_valid || stops_2_valid || stops_3_valid;

    always @(posedge clock) begin : step
        reg [31:0] order_address;
        reg [7:0] order_thread;
        reg [20:0] order_index;
        reg [2:0] order_verb;
        reg [3:0] setting;
        reg first_valid;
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
        first_valid = 1'd0;
        first_cause = 4'd0;
        first_value = 64'd0;
        told_address = 32'd0;
        told_thread = 8'd0;
        told_index = 21'd0;
        told_verb = 3'd0;
        last_pc <= op_pc;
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
        if (stops_now && !halted) begin
            first_valid = stops_3_valid;
            first_cause = stops_3_cause;
            first_value = stops_3_value;
            if (stops_2_valid) begin
                first_valid = stops_2_valid;
                first_cause = stops_2_cause;
                first_value = stops_2_value;
            end
            if (stops_1_valid) begin
                first_valid = stops_1_valid;
                first_cause = stops_1_cause;
                first_value = stops_1_value;
            end
            if (stops_0_valid) begin
                first_valid = stops_0_valid;
                first_cause = stops_0_cause;
                first_value = stops_0_value;
            end
            told_verb = Verb_Stopped;
            told_thread = running_thread;
            told_address = CODE_BASE + ({16'd0, last_pc} << 2'd2);
            if (!first_valid) begin
                first_valid = scheduler_stop_valid;
                first_cause = scheduler_stop_cause;
                first_value = scheduler_stop_value;
                told_thread = prepared_thread;
                told_address = CODE_BASE + ({16'd0, prepared_pc} << 2'd2);
            end
            told_index = {17'd0, first_cause};
            halted <= 1'd1;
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
            halted <= 1'd0;
            untold_valid <= 1'd0;
            untold_word0 <= 64'd0;
            untold_word1 <= 64'd0;
            untold_word2 <= 64'd0;
            last_pc <= 16'd0;
        end
    end
endmodule
