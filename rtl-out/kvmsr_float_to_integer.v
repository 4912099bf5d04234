// Generated from kvmsr_hdl::units::fpu::to_integer::FloatToInteger, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_to_integer (
    input  wire clock,
    input  wire reset,
    input  wire start,
    input  wire request_valid,
    input  wire [5:0] request_kind,
    input  wire [2:0] request_funct3,
    input  wire [1:0] request_integer_type,
    input  wire [63:0] request_a,
    input  wire [63:0] request_b,
    input  wire [63:0] request_c,
    output reg  reply_valid,
    output reg  [63:0] reply_value,
    output reg  [4:0] reply_flags
);
    localparam [5:0] Kind_FloatToInt = 6'd41;
    localparam [2:0] Rounding_NearestEven = 3'd0;
    localparam [2:0] Rounding_TowardZero = 3'd1;
    localparam [2:0] Rounding_Down = 3'd2;
    localparam [2:0] Rounding_Up = 3'd3;
    reg  rounded;
    wire unused = &{1'b0, request_valid, request_b, request_c};

    always @(posedge clock) begin : step
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [2:0] rounding;
        reg [10:0] distance;
        reg [64:0] halves;
        reg half;
        reg sticky;
        reg increment;
        reg negative;
        reg [63:0] limit;
        reg [63:0] value;
        reg flags_inexact;
        reg flags_underflow;
        reg flags_overflow;
        reg flags_divide_by_zero;
        reg flags_invalid;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        rounding = 3'd0;
        distance = 11'd0;
        halves = 65'd0;
        half = 1'd0;
        sticky = 1'd0;
        increment = 1'd0;
        negative = 1'd0;
        limit = 64'd0;
        value = 64'd0;
        flags_inexact = 1'd0;
        flags_underflow = 1'd0;
        flags_overflow = 1'd0;
        flags_divide_by_zero = 1'd0;
        flags_invalid = 1'd0;
        reply_valid <= rounded;
        rounded <= 1'd0;
        if (start && (request_kind == Kind_FloatToInt)) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            halves = {13'd0, a_fraction} << 4'd12;
            halves[64] = |a_exponent;
            distance = 11'h43e - a_exponent;
            sticky = |(halves & ~(~65'd0 << distance));
            halves = halves >> distance;
            half = halves[0];
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            flags_inexact = half || sticky;
            flags_invalid = a_exponent > 11'h43e;
            rounding = request_funct3;
            case (rounding)
                Rounding_NearestEven: increment = half && (sticky || halves[1]);
                Rounding_TowardZero: increment = 1'd0;
                Rounding_Down: increment = flags_inexact && a_sign;
                Rounding_Up: increment = flags_inexact && !a_sign;
                default: increment = half;
            endcase
            reply_value <= halves[64:1] + {63'd0, increment};
            reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
            rounded <= 1'd1;
        end else if (rounded) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            negative = a_sign && !((&a_exponent) && (|a_fraction));
            case (request_integer_type)
                2'd0: limit = 64'h7fffffff + {63'd0, negative};
                2'd1: limit = 64'hffffffff;
                2'd2: limit = 64'h7fffffffffffffff + {63'd0, negative};
                default: limit = ~64'd0;
            endcase
            if (negative && request_integer_type[0]) begin
                limit = 64'd0;
            end
            value = reply_value;
            flags_inexact = reply_flags[0];
            flags_underflow = reply_flags[1];
            flags_overflow = reply_flags[2];
            flags_divide_by_zero = reply_flags[3];
            flags_invalid = reply_flags[4];
            if (flags_invalid || (value > limit)) begin
                value = limit;
                flags_invalid = 1'd1;
                flags_inexact = 1'd0;
            end
            if (negative) begin
                value = ~value + 64'd1;
            end
            if (!request_integer_type[1]) begin
                value = {{32{value[31]}}, value[31:0]};
            end
            reply_value <= value;
            reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            reply_valid <= 1'd0;
            reply_value <= 64'd0;
            reply_flags <= 5'd0;
            rounded <= 1'd0;
        end
    end
endmodule
