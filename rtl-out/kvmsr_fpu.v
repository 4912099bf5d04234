// Generated from kvmsr_hdl::units::fpu::Fpu. Do not edit.
`timescale 1ns / 1ps
/// The double-precision unit: all of Zdinx, with every rounding mode, flag and subnormal.
///
/// ```text
///  cycle               0            1            2        3           4
///  sign, compare     inspect ───▶ (wait)
///  to integer        shift ─────▶ round ─────▶ saturate
///  far add           align ─────▶ add ───────▶ ROUND
///  near add, from    subtract ──▶ NORMALIZE ─▶ ROUND
///  multiply, fused   exponent ──▶ align ─────▶ add ───▶ NORMALIZE ─▶ ROUND
///                    (the shared multiplier)
/// ```
///
/// The reply follows the last stage. The stages in capitals are shared, and since no two replies fall in one
/// cycle, neither is ever wanted twice. A quotient or a root takes the rounder in a cycle that is free.
///
/// Each stage's outputs are its registers and its inputs are plain wires, so a simulator skips an
/// idle stage after one test.
///
/// Runs every `Kind` that `is_float`.
module kvmsr_fpu (
    input  wire clock,
    input  wire reset,
    input  wire request_valid,
    input  wire [5:0] request_kind,
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    input  wire [2:0] request_funct3,
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    input  wire [1:0] request_integer_type,
    input  wire [63:0] request_a,
    input  wire [63:0] request_b,
    input  wire [63:0] request_c,
    /// That of the significands, two cycles after the request.
    input  wire [105:0] product,
    output reg  reply_valid,
    output reg  [63:0] reply_value,
    /// Exception flags, laid out as in `fflags`.
    output reg  [4:0] reply_flags,
    /// To a division or a square root.
    output wire slow_reply_valid,
    output wire [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    output wire [4:0] slow_reply_flags
);
    wire inspect_reply_valid;
    wire [63:0] inspect_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] inspect_reply_flags;
    wire to_integer_reply_valid;
    wire [63:0] to_integer_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] to_integer_reply_flags;
    wire [2:0] special_verdict_outcome;
    /// The sign of a zero or an infinity.
    wire special_verdict_sign;
    wire [2:0] special_verdict_rounding;
    wire add_difference_valid;
    wire add_difference_sign;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    wire add_difference_may_cancel;
    /// The biased exponent of the top digit. It is at least 1.
    wire [12:0] add_difference_exponent;
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    wire [7:0] add_difference_headroom;
    wire [63:0] add_difference_digits;
    wire add_sum_valid;
    wire add_sum_sign;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    wire add_sum_may_cancel;
    wire [12:0] add_sum_exponent;
    wire [7:0] add_sum_shift;
    wire [63:0] add_sum_significand;
    wire [2:0] add_sum_verdict_outcome;
    /// The sign of a zero or an infinity.
    wire add_sum_verdict_sign;
    wire [2:0] add_sum_verdict_rounding;
    wire fused_sum_valid;
    wire fused_sum_sign;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    wire fused_sum_may_cancel;
    /// The biased exponent of the top digit. It is at least 1.
    wire [12:0] fused_sum_exponent;
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    wire [7:0] fused_sum_headroom;
    wire [163:0] fused_sum_digits;
    wire [2:0] fused_sum_verdict_outcome;
    /// The sign of a zero or an infinity.
    wire fused_sum_verdict_sign;
    wire [2:0] fused_sum_verdict_rounding;
    wire divide_quotient_valid;
    wire divide_quotient_sign;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    wire divide_quotient_may_cancel;
    wire [12:0] divide_quotient_exponent;
    wire [7:0] divide_quotient_shift;
    wire [63:0] divide_quotient_significand;
    wire [2:0] divide_quotient_verdict_outcome;
    /// The sign of a zero or an infinity.
    wire divide_quotient_verdict_sign;
    wire [2:0] divide_quotient_verdict_rounding;
    wire normalize_normalized_valid;
    wire normalize_normalized_sign;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    wire normalize_normalized_may_cancel;
    wire [12:0] normalize_normalized_exponent;
    wire [7:0] normalize_normalized_shift;
    wire [63:0] normalize_normalized_significand;
    wire [2:0] normalize_normalized_verdict_outcome;
    /// The sign of a zero or an infinity.
    wire normalize_normalized_verdict_sign;
    wire [2:0] normalize_normalized_verdict_rounding;
    wire round_takes_quotient;
    wire round_reply_valid;
    wire [63:0] round_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] round_reply_flags;
    wire unused = &{1'b0, clock, reset};

    kvmsr_float_inspect inspect (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .reply_valid(inspect_reply_valid),
        .reply_value(inspect_reply_value),
        .reply_flags(inspect_reply_flags)
    );

    kvmsr_float_to_integer to_integer (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .reply_valid(to_integer_reply_valid),
        .reply_value(to_integer_reply_value),
        .reply_flags(to_integer_reply_flags)
    );

    kvmsr_float_special special (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .verdict_rounding(special_verdict_rounding)
    );

    kvmsr_float_add add (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .verdict_rounding(special_verdict_rounding),
        .difference_valid(add_difference_valid),
        .difference_sign(add_difference_sign),
        .difference_may_cancel(add_difference_may_cancel),
        .difference_exponent(add_difference_exponent),
        .difference_headroom(add_difference_headroom),
        .difference_digits(add_difference_digits),
        .sum_valid(add_sum_valid),
        .sum_sign(add_sum_sign),
        .sum_may_cancel(add_sum_may_cancel),
        .sum_exponent(add_sum_exponent),
        .sum_shift(add_sum_shift),
        .sum_significand(add_sum_significand),
        .sum_verdict_outcome(add_sum_verdict_outcome),
        .sum_verdict_sign(add_sum_verdict_sign),
        .sum_verdict_rounding(add_sum_verdict_rounding)
    );

    kvmsr_float_fused fused (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .verdict_rounding(special_verdict_rounding),
        .product(product),
        .sum_valid(fused_sum_valid),
        .sum_sign(fused_sum_sign),
        .sum_may_cancel(fused_sum_may_cancel),
        .sum_exponent(fused_sum_exponent),
        .sum_headroom(fused_sum_headroom),
        .sum_digits(fused_sum_digits),
        .sum_verdict_outcome(fused_sum_verdict_outcome),
        .sum_verdict_sign(fused_sum_verdict_sign),
        .sum_verdict_rounding(fused_sum_verdict_rounding)
    );

    kvmsr_float_divide divide (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .verdict_rounding(special_verdict_rounding),
        .quotient_valid(divide_quotient_valid),
        .quotient_sign(divide_quotient_sign),
        .quotient_may_cancel(divide_quotient_may_cancel),
        .quotient_exponent(divide_quotient_exponent),
        .quotient_shift(divide_quotient_shift),
        .quotient_significand(divide_quotient_significand),
        .quotient_verdict_outcome(divide_quotient_verdict_outcome),
        .quotient_verdict_sign(divide_quotient_verdict_sign),
        .quotient_verdict_rounding(divide_quotient_verdict_rounding),
        .is_taken(round_takes_quotient)
    );

    kvmsr_float_normalize normalize (
        .clock(clock),
        .reset(reset),
        .difference_valid(add_difference_valid),
        .difference_sign(add_difference_sign),
        .difference_may_cancel(add_difference_may_cancel),
        .difference_exponent(add_difference_exponent),
        .difference_headroom(add_difference_headroom),
        .difference_digits(add_difference_digits),
        .difference_verdict_outcome(special_verdict_outcome),
        .difference_verdict_sign(special_verdict_sign),
        .difference_verdict_rounding(special_verdict_rounding),
        .sum_valid(fused_sum_valid),
        .sum_sign(fused_sum_sign),
        .sum_may_cancel(fused_sum_may_cancel),
        .sum_exponent(fused_sum_exponent),
        .sum_headroom(fused_sum_headroom),
        .sum_digits(fused_sum_digits),
        .sum_verdict_outcome(fused_sum_verdict_outcome),
        .sum_verdict_sign(fused_sum_verdict_sign),
        .sum_verdict_rounding(fused_sum_verdict_rounding),
        .normalized_valid(normalize_normalized_valid),
        .normalized_sign(normalize_normalized_sign),
        .normalized_may_cancel(normalize_normalized_may_cancel),
        .normalized_exponent(normalize_normalized_exponent),
        .normalized_shift(normalize_normalized_shift),
        .normalized_significand(normalize_normalized_significand),
        .normalized_verdict_outcome(normalize_normalized_verdict_outcome),
        .normalized_verdict_sign(normalize_normalized_verdict_sign),
        .normalized_verdict_rounding(normalize_normalized_verdict_rounding)
    );

    kvmsr_float_round round (
        .clock(clock),
        .reset(reset),
        .sum_valid(add_sum_valid),
        .sum_sign(add_sum_sign),
        .sum_may_cancel(add_sum_may_cancel),
        .sum_exponent(add_sum_exponent),
        .sum_shift(add_sum_shift),
        .sum_significand(add_sum_significand),
        .sum_verdict_outcome(add_sum_verdict_outcome),
        .sum_verdict_sign(add_sum_verdict_sign),
        .sum_verdict_rounding(add_sum_verdict_rounding),
        .normalized_valid(normalize_normalized_valid),
        .normalized_sign(normalize_normalized_sign),
        .normalized_may_cancel(normalize_normalized_may_cancel),
        .normalized_exponent(normalize_normalized_exponent),
        .normalized_shift(normalize_normalized_shift),
        .normalized_significand(normalize_normalized_significand),
        .normalized_verdict_outcome(normalize_normalized_verdict_outcome),
        .normalized_verdict_sign(normalize_normalized_verdict_sign),
        .normalized_verdict_rounding(normalize_normalized_verdict_rounding),
        .quotient_valid(divide_quotient_valid),
        .quotient_sign(divide_quotient_sign),
        .quotient_may_cancel(divide_quotient_may_cancel),
        .quotient_exponent(divide_quotient_exponent),
        .quotient_shift(divide_quotient_shift),
        .quotient_significand(divide_quotient_significand),
        .quotient_verdict_outcome(divide_quotient_verdict_outcome),
        .quotient_verdict_sign(divide_quotient_verdict_sign),
        .quotient_verdict_rounding(divide_quotient_verdict_rounding),
        .takes_quotient(round_takes_quotient),
        .reply_valid(round_reply_valid),
        .reply_value(round_reply_value),
        .reply_flags(round_reply_flags),
        .slow_reply_valid(slow_reply_valid),
        .slow_reply_value(slow_reply_value),
        .slow_reply_flags(slow_reply_flags)
    );

    always @* begin
        reply_valid = round_reply_valid;
        reply_value = round_reply_value;
        reply_flags = round_reply_flags;
        if (inspect_reply_valid) begin
            reply_valid = inspect_reply_valid;
            reply_value = inspect_reply_value;
            reply_flags = inspect_reply_flags;
        end else if (to_integer_reply_valid) begin
            reply_valid = to_integer_reply_valid;
            reply_value = to_integer_reply_value;
            reply_flags = to_integer_reply_flags;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg replies_never_collide;
        replies_never_collide = 1'd1;
        if (inspect_reply_valid) begin
            replies_never_collide = replies_never_collide && (!to_integer_reply_valid && !round_reply_valid);
        end else if (to_integer_reply_valid) begin
            replies_never_collide = replies_never_collide && !round_reply_valid;
        end
        if (!reset) begin : assert_replies_never_collide assert (replies_never_collide); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
