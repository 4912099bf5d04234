// Generated from kvmsr_hdl::units::fpu::sum::FloatSum. Do not edit.
`timescale 1ns / 1ps
/// An adder of doubles that stands alone.
///
/// The stages of the floating-point unit that a sum passes, rounding to nearest. Their other inputs are tied to zero,
/// so synthesis drops the logic behind those.
module kvmsr_float_sum (
    input  wire clock,
    input  wire reset,
    input  wire adds,
    input  wire [63:0] a,
    input  wire [63:0] b,
    /// Three cycles later.
    output wire has_sum,
    output wire [63:0] sum
);
    localparam NO_PRODUCT_valid = 1'd0;
    localparam NO_PRODUCT_sign = 1'd0;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    localparam NO_PRODUCT_may_cancel = 1'd0;
    /// The biased exponent of the top digit. It is at least 1.
    localparam [12:0] NO_PRODUCT_exponent = 13'd0;
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    localparam [7:0] NO_PRODUCT_headroom = 8'd0;
    localparam NO_QUOTIENT_valid = 1'd0;
    localparam NO_QUOTIENT_sign = 1'd0;
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    localparam NO_QUOTIENT_may_cancel = 1'd0;
    localparam [12:0] NO_QUOTIENT_exponent = 13'd0;
    localparam [7:0] NO_QUOTIENT_shift = 8'd0;
    localparam [63:0] NO_QUOTIENT_significand = 64'd0;
    localparam [2:0] NO_QUOTIENT_verdict_outcome = 3'd0;
    /// The sign of a zero or an infinity.
    localparam NO_QUOTIENT_verdict_sign = 1'd0;
    localparam [2:0] NO_QUOTIENT_verdict_rounding = 3'd0;
    localparam [5:0] Kind_FloatAdd = 6'd32;
    wire request_valid;
    wire [5:0] request_kind;
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    wire [2:0] request_funct3;
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    wire [1:0] request_integer_type;
    wire [63:0] request_a;
    wire [63:0] request_b;
    wire [63:0] request_c;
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
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] round_reply_flags;
    wire round_slow_reply_valid;
    wire [63:0] round_slow_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] round_slow_reply_flags;
    wire unused = &{1'b0, round_takes_quotient, round_reply_flags, round_slow_reply_valid, round_slow_reply_value,
            round_slow_reply_flags};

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
        .sum_valid(NO_PRODUCT_valid),
        .sum_sign(NO_PRODUCT_sign),
        .sum_may_cancel(NO_PRODUCT_may_cancel),
        .sum_exponent(NO_PRODUCT_exponent),
        .sum_headroom(NO_PRODUCT_headroom),
        .sum_digits(164'd0),
        .sum_verdict_outcome(special_verdict_outcome),
        .sum_verdict_sign(special_verdict_sign),
        .sum_verdict_rounding(special_verdict_rounding),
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
        .quotient_valid(NO_QUOTIENT_valid),
        .quotient_sign(NO_QUOTIENT_sign),
        .quotient_may_cancel(NO_QUOTIENT_may_cancel),
        .quotient_exponent(NO_QUOTIENT_exponent),
        .quotient_shift(NO_QUOTIENT_shift),
        .quotient_significand(NO_QUOTIENT_significand),
        .quotient_verdict_outcome(NO_QUOTIENT_verdict_outcome),
        .quotient_verdict_sign(NO_QUOTIENT_verdict_sign),
        .quotient_verdict_rounding(NO_QUOTIENT_verdict_rounding),
        .takes_quotient(round_takes_quotient),
        .reply_valid(has_sum),
        .reply_value(sum),
        .reply_flags(round_reply_flags),
        .slow_reply_valid(round_slow_reply_valid),
        .slow_reply_value(round_slow_reply_value),
        .slow_reply_flags(round_slow_reply_flags)
    );

    assign request_valid = adds;
    assign request_kind = Kind_FloatAdd;
    assign request_funct3 = 3'd0;
    assign request_integer_type = 2'd0;
    assign request_a = a;
    assign request_b = b;
    assign request_c = 64'd0;
endmodule
