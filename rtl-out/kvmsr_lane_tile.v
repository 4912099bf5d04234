// Generated from kvmsr_hdl::lane_tile::LaneTile. Do not edit.
`timescale 1ns / 1ps
/// A lane with units of its own.
///
/// What the array is tiled with: a lane with its multiplier, divider and floating-point unit, behind one link.
module kvmsr_lane_tile (
    input  wire clock,
    input  wire reset,
    /// Which lane this is, and of how many. They must not change.
    input  wire [24:0] number,
    input  wire [24:0] lanes,
    /// The machine's cycle count.
    input  wire [63:0] now,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output wire [63:0] tx_header,
    output wire [63:0] tx_word0,
    output wire [63:0] tx_word1,
    output wire [63:0] tx_word2,
    /// Nothing that matters changes until a flit or a credit arrives.
    output wire idle,
    /// For a checker to follow. Leave it open.
    /// The instruction at `pc` is in the commit stage, with its last part.
    output wire trace_retires,
    output wire [15:0] trace_pc,
    /// It sends a flit, which the link shows in the next cycle.
    output wire trace_sends,
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    output wire [4:0] trace_rd,
    output wire [63:0] trace_value,
    /// That is the result of a division or a square root.
    output wire trace_is_slow,
    /// A handler begins. The rest describe it from the next cycle on.
    output wire trace_begins,
    output wire [7:0] trace_thread,
    output wire [63:0] trace_event_word,
    /// A message began it, and not an alarm.
    output wire trace_queued,
    /// It took the flit whose credit is on the link.
    output wire trace_merge_took,
    output wire [1:0] trace_merge_step,
    output wire [15:0] trace_merge_slot,
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    output wire trace_merge_gave
);
    wire lane_unit_request_valid;
    wire [5:0] lane_unit_request_kind;
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    wire [2:0] lane_unit_request_funct3;
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    wire [1:0] lane_unit_request_integer_type;
    wire [63:0] lane_unit_request_a;
    wire [63:0] lane_unit_request_b;
    wire [63:0] lane_unit_request_c;
    wire units_reply_valid;
    wire [63:0] units_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] units_reply_flags;
    wire units_slow_reply_valid;
    wire [63:0] units_slow_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] units_slow_reply_flags;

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
        .trace_is_slow(trace_is_slow),
        .trace_begins(trace_begins),
        .trace_thread(trace_thread),
        .trace_event_word(trace_event_word),
        .trace_queued(trace_queued),
        .trace_merge_took(trace_merge_took),
        .trace_merge_step(trace_merge_step),
        .trace_merge_slot(trace_merge_slot),
        .trace_merge_gave(trace_merge_gave),
        .unit_request_valid(lane_unit_request_valid),
        .unit_request_kind(lane_unit_request_kind),
        .unit_request_funct3(lane_unit_request_funct3),
        .unit_request_integer_type(lane_unit_request_integer_type),
        .unit_request_a(lane_unit_request_a),
        .unit_request_b(lane_unit_request_b),
        .unit_request_c(lane_unit_request_c),
        .unit_reply_valid(units_reply_valid),
        .unit_reply_value(units_reply_value),
        .unit_reply_flags(units_reply_flags),
        .slow_reply_valid(units_slow_reply_valid),
        .slow_reply_value(units_slow_reply_value),
        .slow_reply_flags(units_slow_reply_flags)
    );

    kvmsr_units units (
        .clock(clock),
        .reset(reset),
        .request_valid(lane_unit_request_valid),
        .request_kind(lane_unit_request_kind),
        .request_funct3(lane_unit_request_funct3),
        .request_integer_type(lane_unit_request_integer_type),
        .request_a(lane_unit_request_a),
        .request_b(lane_unit_request_b),
        .request_c(lane_unit_request_c),
        .reply_valid(units_reply_valid),
        .reply_value(units_reply_value),
        .reply_flags(units_reply_flags),
        .slow_reply_valid(units_slow_reply_valid),
        .slow_reply_value(units_slow_reply_value),
        .slow_reply_flags(units_slow_reply_flags)
    );
endmodule
