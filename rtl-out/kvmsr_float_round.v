// Generated from kvmsr_hdl::units::fpu::round::FloatRound. Do not edit.
`timescale 1ns / 1ps
/// The rounder that every double result shares. It also raises the flags.
///
/// It replies in the next cycle. A special verdict replaces the number.
module kvmsr_float_round (
    input  wire clock,
    input  wire reset,
    input  wire sum_valid,
    input  wire sum_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    input  wire sum_may_cancel,
    input  wire [12:0] sum_exponent,
    input  wire [7:0] sum_shift,
    input  wire [63:0] sum_significand,
    input  wire [2:0] sum_verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire sum_verdict_sign,
    input  wire [2:0] sum_verdict_rounding,
    input  wire normalized_valid,
    input  wire normalized_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    input  wire normalized_may_cancel,
    input  wire [12:0] normalized_exponent,
    input  wire [7:0] normalized_shift,
    input  wire [63:0] normalized_significand,
    input  wire [2:0] normalized_verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire normalized_verdict_sign,
    input  wire [2:0] normalized_verdict_rounding,
    /// It waits for a cycle in which there is no other input.
    input  wire quotient_valid,
    input  wire quotient_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    input  wire quotient_may_cancel,
    input  wire [12:0] quotient_exponent,
    input  wire [7:0] quotient_shift,
    input  wire [63:0] quotient_significand,
    input  wire [2:0] quotient_verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire quotient_verdict_sign,
    input  wire [2:0] quotient_verdict_rounding,
    output wire takes_quotient,
    output reg  reply_valid,
    output wire [63:0] reply_value,
    /// Exception flags, laid out as in `fflags`.
    output wire [4:0] reply_flags,
    /// For a quotient.
    output reg  slow_reply_valid,
    output reg  [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    output reg  [4:0] slow_reply_flags
);
    localparam [2:0] Outcome_Ordinary = 3'd0;
    localparam [2:0] Outcome_Zero = 3'd1;
    localparam [2:0] Outcome_DivisionByZero = 3'd3;
    localparam [2:0] Outcome_QuietNan = 3'd4;
    localparam [2:0] Outcome_Invalid = 3'd5;
    localparam [2:0] Rounding_NearestEven = 3'd0;
    localparam [2:0] Rounding_Down = 3'd2;
    localparam [2:0] Rounding_Up = 3'd3;
    localparam [2:0] Rounding_NearestAway = 3'd4;
    wire is_free;

    assign takes_quotient = is_free;
    assign reply_value = slow_reply_value;
    assign reply_flags = slow_reply_flags;
    assign is_free = !sum_valid && !normalized_valid;

    always @(posedge clock) begin : step
        reg number_sign;
        reg number_may_cancel;
        reg [12:0] number_exponent;
        reg [7:0] number_shift;
        reg [63:0] number_significand;
        reg [2:0] number_verdict_outcome;
        reg number_verdict_sign;
        reg [2:0] number_verdict_rounding;
        reg [2:0] verdict_outcome;
        reg verdict_sign;
        reg [2:0] verdict_rounding;
        reg sign;
        reg [12:0] exponent;
        reg [63:0] significand;
        reg to_nearest;
        reg away_from_zero;
        reg increments;
        reg carries;
        reg reaches_normal;
        reg [62:0] magnitude;
        reg flags_inexact;
        reg flags_underflow;
        reg flags_overflow;
        reg flags_divide_by_zero;
        reg flags_invalid;
        number_sign = 1'd0;
        number_may_cancel = 1'd0;
        number_exponent = 13'd0;
        number_shift = 8'd0;
        number_significand = 64'd0;
        number_verdict_outcome = 3'd0;
        number_verdict_sign = 1'd0;
        number_verdict_rounding = 3'd0;
        verdict_outcome = 3'd0;
        verdict_sign = 1'd0;
        verdict_rounding = 3'd0;
        sign = 1'd0;
        exponent = 13'd0;
        significand = 64'd0;
        to_nearest = 1'd0;
        away_from_zero = 1'd0;
        increments = 1'd0;
        carries = 1'd0;
        reaches_normal = 1'd0;
        magnitude = 63'd0;
        flags_inexact = 1'd0;
        flags_underflow = 1'd0;
        flags_overflow = 1'd0;
        flags_divide_by_zero = 1'd0;
        flags_invalid = 1'd0;
        reply_valid <= !is_free;
        slow_reply_valid <= is_free && quotient_valid;
        if (!is_free || quotient_valid) begin
            if (sum_valid) begin
                number_sign = sum_sign;
                number_may_cancel = sum_may_cancel;
                number_exponent = sum_exponent;
                number_shift = sum_shift;
                number_significand = sum_significand;
                number_verdict_outcome = sum_verdict_outcome;
                number_verdict_sign = sum_verdict_sign;
                number_verdict_rounding = sum_verdict_rounding;
            end else if (normalized_valid) begin
                number_sign = normalized_sign;
                number_may_cancel = normalized_may_cancel;
                number_exponent = normalized_exponent;
                number_shift = normalized_shift;
                number_significand = normalized_significand;
                number_verdict_outcome = normalized_verdict_outcome;
                number_verdict_sign = normalized_verdict_sign;
                number_verdict_rounding = normalized_verdict_rounding;
            end else begin
                number_sign = quotient_sign;
                number_may_cancel = quotient_may_cancel;
                number_exponent = quotient_exponent;
                number_shift = quotient_shift;
                number_significand = quotient_significand;
                number_verdict_outcome = quotient_verdict_outcome;
                number_verdict_sign = quotient_verdict_sign;
                number_verdict_rounding = quotient_verdict_rounding;
            end
            verdict_outcome = number_verdict_outcome;
            verdict_sign = number_verdict_sign;
            verdict_rounding = number_verdict_rounding;
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            if (verdict_outcome == Outcome_Ordinary) begin
                significand = number_significand << number_shift[2:0];
                exponent = number_exponent - {5'd0, number_shift};
                sign = number_sign;
                if (number_may_cancel && !(|number_significand)) begin
                    sign = verdict_rounding == Rounding_Down;
                end
                to_nearest = (verdict_rounding == Rounding_NearestEven) || (verdict_rounding == Rounding_NearestAway);
                away_from_zero = ((verdict_rounding == Rounding_Down) && number_sign) || ((verdict_rounding == Rounding_Up) && !number_sign);
                flags_inexact = |significand[10:0];
                if (to_nearest) begin
                    increments = significand[10] && ((|significand[9:0]) || significand[11] || (verdict_rounding == Rounding_NearestAway));
                end else begin
                    increments = away_from_zero && flags_inexact;
                end
                carries = increments && (&significand[62:11]);
                magnitude = {11'd0, significand[62:11] + {51'd0, increments}};
                if (!significand[63]) begin
                    magnitude = magnitude | ({62'd0, carries} << 6'd52);
                    reaches_normal = (&significand[62:10]) && ((to_nearest && significand[9]) || (away_from_zero && (|significand[9:0])));
                    flags_underflow = flags_inexact && !reaches_normal;
                end else if (exponent >= 13'h7ff) begin
                    flags_overflow = 1'd1;
                    flags_inexact = 1'd1;
                    if (to_nearest || away_from_zero) begin
                        magnitude = 63'h7ff0000000000000;
                    end else begin
                        magnitude = 63'h7fefffffffffffff;
                    end
                end else if (carries) begin
                    magnitude = magnitude | ({52'd0, exponent[10:0] + 11'd1} << 6'd52);
                    flags_overflow = exponent == 13'h7fe;
                end else begin
                    magnitude = magnitude | ({52'd0, exponent[10:0]} << 6'd52);
                end
            end else begin
                sign = verdict_sign;
                magnitude = 63'h7ff0000000000000;
                flags_divide_by_zero = verdict_outcome == Outcome_DivisionByZero;
                flags_invalid = verdict_outcome == Outcome_Invalid;
                if (verdict_outcome == Outcome_Zero) begin
                    magnitude = 63'd0;
                end else if ((verdict_outcome == Outcome_QuietNan) || flags_invalid) begin
                    sign = 1'd0;
                    magnitude = 63'h7ff8000000000000;
                end
            end
            slow_reply_value <= ({63'd0, sign} << 6'd63) | {1'd0, magnitude};
            slow_reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            reply_valid <= 1'd0;
            slow_reply_value <= 64'd0;
            slow_reply_flags <= 5'd0;
            slow_reply_valid <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg has_one_input;
        has_one_input = 1'd1;
        if (!is_free || quotient_valid) begin
            has_one_input = has_one_input && !(sum_valid && normalized_valid);
        end
        if (!reset) begin : assert_has_one_input assert (has_one_input); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
