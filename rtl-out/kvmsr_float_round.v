// Generated from kvmsr_hdl::units::fpu::round::FloatRound, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_round (
    input  wire clock,
    input  wire reset,
    input  wire [2:0] rounding,
    input  wire [2:0] verdict_outcome,
    input  wire verdict_sign,
    input  wire sum_valid,
    input  wire sum_sign,
    input  wire [12:0] sum_exponent,
    input  wire [63:0] sum_significand,
    input  wire normalized_valid,
    input  wire normalized_sign,
    input  wire [12:0] normalized_exponent,
    input  wire [63:0] normalized_significand,
    input  wire quotient_valid,
    input  wire quotient_sign,
    input  wire [12:0] quotient_exponent,
    input  wire [63:0] quotient_significand,
    output reg  reply_valid,
    output reg  [63:0] reply_value,
    output reg  [4:0] reply_flags
);
    localparam [2:0] Rounding_NearestEven = 3'd0;
    localparam [2:0] Rounding_Down = 3'd2;
    localparam [2:0] Rounding_Up = 3'd3;
    localparam [2:0] Rounding_NearestAway = 3'd4;
    localparam [2:0] Outcome_Ordinary = 3'd0;
    localparam [2:0] Outcome_Zero = 3'd1;
    localparam [2:0] Outcome_DivisionByZero = 3'd3;
    localparam [2:0] Outcome_QuietNan = 3'd4;
    localparam [2:0] Outcome_Invalid = 3'd5;

    always @(posedge clock) begin : step
        reg number_sign;
        reg [12:0] number_exponent;
        reg [63:0] number_significand;
        reg sign;
        reg [12:0] exponent;
        reg [63:0] significand;
        reg [12:0] distance;
        reg sticky;
        reg to_nearest;
        reg away_from_zero;
        reg increment;
        reg reaches_normal;
        reg [62:0] magnitude;
        reg flags_inexact;
        reg flags_underflow;
        reg flags_overflow;
        reg flags_divide_by_zero;
        reg flags_invalid;
        number_sign = 1'd0;
        number_exponent = 13'd0;
        number_significand = 64'd0;
        sign = 1'd0;
        exponent = 13'd0;
        significand = 64'd0;
        distance = 13'd0;
        sticky = 1'd0;
        to_nearest = 1'd0;
        away_from_zero = 1'd0;
        increment = 1'd0;
        reaches_normal = 1'd0;
        magnitude = 63'd0;
        flags_inexact = 1'd0;
        flags_underflow = 1'd0;
        flags_overflow = 1'd0;
        flags_divide_by_zero = 1'd0;
        flags_invalid = 1'd0;
        reply_valid <= 1'd0;
        if (normalized_valid || quotient_valid || (sum_valid && (|sum_significand[63:56]))) begin
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            if (verdict_outcome == Outcome_Ordinary) begin
                if (sum_valid) begin
                    number_sign = sum_sign;
                    number_exponent = sum_exponent;
                    number_significand = sum_significand;
                end else if (normalized_valid) begin
                    number_sign = normalized_sign;
                    number_exponent = normalized_exponent;
                    number_significand = normalized_significand;
                end else begin
                    number_sign = quotient_sign;
                    number_exponent = quotient_exponent;
                    number_significand = quotient_significand;
                end
                sign = number_sign;
                exponent = number_exponent;
                significand = number_significand;
                if (exponent[12] || !(|exponent)) begin
                    distance = 13'd1 - exponent;
                    sticky = |(significand & ~(~64'd0 << distance));
                    significand = (significand >> distance) | {63'd0, sticky};
                end else begin
                    if (!(|significand[63:60]) && (exponent > 13'd4)) begin
                        significand = significand << 3'd4;
                        exponent = exponent - 13'd4;
                    end
                    if (!(|significand[63:62]) && (exponent > 13'd2)) begin
                        significand = significand << 2'd2;
                        exponent = exponent - 13'd2;
                    end
                    if (!significand[63] && (exponent > 13'd1)) begin
                        significand = significand << 1'd1;
                        exponent = exponent - 13'd1;
                    end
                end
                to_nearest = (rounding == Rounding_NearestEven) || (rounding == Rounding_NearestAway);
                away_from_zero = ((rounding == Rounding_Down) && sign) || ((rounding == Rounding_Up) && !sign);
                flags_inexact = |significand[10:0];
                if (to_nearest) begin
                    increment = significand[10] && ((|significand[9:0]) || significand[11] || (rounding == Rounding_NearestAway));
                end else begin
                    increment = away_from_zero && flags_inexact;
                end
                if (!significand[63]) begin
                    exponent = 13'd0;
                    reaches_normal = (&significand[62:10]) && ((to_nearest && significand[9]) || (away_from_zero && (|significand[9:0])));
                    flags_underflow = flags_inexact && !reaches_normal;
                end
                magnitude = (({52'd0, exponent[10:0]} << 6'd52) | {11'd0, significand[62:11]}) + {62'd0, increment};
                if ((exponent >= 13'h7ff) || (&magnitude[62:52])) begin
                    flags_overflow = 1'd1;
                    flags_inexact = 1'd1;
                    if (to_nearest || away_from_zero) begin
                        magnitude = 63'h7ff0000000000000;
                    end else begin
                        magnitude = 63'h7fefffffffffffff;
                    end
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
            reply_valid <= 1'd1;
            reply_value <= ({63'd0, sign} << 6'd63) | {1'd0, magnitude};
            reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            reply_valid <= 1'd0;
            reply_value <= 64'd0;
            reply_flags <= 5'd0;
        end
    end
endmodule
