// Generated from kvmsr_hdl::lane::tile::LaneTile, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_lane_tile (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] number,
    input  wire [24:0] lanes,
    input  wire [63:0] now,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output wire [63:0] tx_header,
    output wire [63:0] tx_word0,
    output wire [63:0] tx_word1,
    output wire [63:0] tx_word2,
    output wire idle,
    output wire trace_retires,
    output wire [15:0] trace_pc,
    output wire trace_sends,
    output wire [4:0] trace_rd,
    output wire [63:0] trace_value,
    output wire trace_begins,
    output wire [7:0] trace_thread,
    output wire [63:0] trace_event_word,
    output wire trace_queued
);
    wire lane_float_request_valid;
    wire [5:0] lane_float_request_kind;
    wire [2:0] lane_float_request_funct3;
    wire [1:0] lane_float_request_integer_type;
    wire [63:0] lane_float_request_a;
    wire [63:0] lane_float_request_b;
    wire [63:0] lane_float_request_c;
    wire lane_divide_request_valid;
    wire [5:0] lane_divide_request_kind;
    wire [2:0] lane_divide_request_funct3;
    wire [1:0] lane_divide_request_integer_type;
    wire [63:0] lane_divide_request_a;
    wire [63:0] lane_divide_request_b;
    wire [63:0] lane_divide_request_c;
    wire fpu_reply_valid;
    wire [63:0] fpu_reply_value;
    wire [4:0] fpu_reply_flags;
    wire divider_reply_valid;
    wire [63:0] divider_reply_value;
    wire [4:0] divider_reply_flags;

    kvmsr_lane lane (
        .clock(clock),
        .reset(reset),
        .number(number),
        .lanes(lanes),
        .now(now),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .tx_header(tx_header),
        .tx_word0(tx_word0),
        .tx_word1(tx_word1),
        .tx_word2(tx_word2),
        .idle(idle),
        .trace_retires(trace_retires),
        .trace_pc(trace_pc),
        .trace_sends(trace_sends),
        .trace_rd(trace_rd),
        .trace_value(trace_value),
        .trace_begins(trace_begins),
        .trace_thread(trace_thread),
        .trace_event_word(trace_event_word),
        .trace_queued(trace_queued),
        .float_request_valid(lane_float_request_valid),
        .float_request_kind(lane_float_request_kind),
        .float_request_funct3(lane_float_request_funct3),
        .float_request_integer_type(lane_float_request_integer_type),
        .float_request_a(lane_float_request_a),
        .float_request_b(lane_float_request_b),
        .float_request_c(lane_float_request_c),
        .float_reply_valid(fpu_reply_valid),
        .float_reply_value(fpu_reply_value),
        .float_reply_flags(fpu_reply_flags),
        .divide_request_valid(lane_divide_request_valid),
        .divide_request_kind(lane_divide_request_kind),
        .divide_request_funct3(lane_divide_request_funct3),
        .divide_request_integer_type(lane_divide_request_integer_type),
        .divide_request_a(lane_divide_request_a),
        .divide_request_b(lane_divide_request_b),
        .divide_request_c(lane_divide_request_c),
        .divide_reply_valid(divider_reply_valid),
        .divide_reply_value(divider_reply_value),
        .divide_reply_flags(divider_reply_flags)
    );

    kvmsr_fpu fpu (
        .clock(clock),
        .reset(reset),
        .request_valid(lane_float_request_valid),
        .request_kind(lane_float_request_kind),
        .request_funct3(lane_float_request_funct3),
        .request_integer_type(lane_float_request_integer_type),
        .request_a(lane_float_request_a),
        .request_b(lane_float_request_b),
        .request_c(lane_float_request_c),
        .reply_valid(fpu_reply_valid),
        .reply_value(fpu_reply_value),
        .reply_flags(fpu_reply_flags)
    );

    kvmsr_divider divider (
        .clock(clock),
        .reset(reset),
        .request_valid(lane_divide_request_valid),
        .request_kind(lane_divide_request_kind),
        .request_funct3(lane_divide_request_funct3),
        .request_integer_type(lane_divide_request_integer_type),
        .request_a(lane_divide_request_a),
        .request_b(lane_divide_request_b),
        .request_c(lane_divide_request_c),
        .reply_valid(divider_reply_valid),
        .reply_value(divider_reply_value),
        .reply_flags(divider_reply_flags)
    );
endmodule
