// Generated from kvmsr_hdl::units::fpu::inspect::FloatInspect, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_inspect (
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
    localparam [5:0] Kind_FloatSign = 6'd37;
    localparam [5:0] Kind_FloatMinMax = 6'd38;
    localparam [5:0] Kind_FloatCompare = 6'd39;
    localparam [5:0] Kind_FloatClass = 6'd40;
    wire unused = &{1'b0, request_valid, request_integer_type, request_c};

    always @(posedge clock) begin : step
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [51:0] b_fraction;
        reg [10:0] b_exponent;
        reg b_sign;
        reg a_nan;
        reg b_nan;
        reg signalling;
        reg precedes;
        reg equal;
        reg holds;
        reg [1:0] rank;
        reg [63:0] value;
        reg flags_inexact;
        reg flags_underflow;
        reg flags_overflow;
        reg flags_divide_by_zero;
        reg flags_invalid;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_fraction = 52'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        a_nan = 1'd0;
        b_nan = 1'd0;
        signalling = 1'd0;
        precedes = 1'd0;
        equal = 1'd0;
        holds = 1'd0;
        rank = 2'd0;
        value = 64'd0;
        flags_inexact = 1'd0;
        flags_underflow = 1'd0;
        flags_overflow = 1'd0;
        flags_divide_by_zero = 1'd0;
        flags_invalid = 1'd0;
        reply_valid <= 1'd0;
        if (start && ((request_kind == Kind_FloatSign) || (request_kind == Kind_FloatMinMax) || (request_kind == Kind_FloatCompare) || (request_kind == Kind_FloatClass))) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_fraction = request_b[51:0];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            a_nan = (&a_exponent) && (|a_fraction);
            b_nan = (&b_exponent) && (|b_fraction);
            signalling = (a_nan && !a_fraction[51]) || (b_nan && !b_fraction[51]);
            precedes = (request_a < request_b) ^ (a_sign || b_sign);
            equal = (request_a == request_b) || !(|(request_a[62:0] | request_b[62:0]));
            value = request_a;
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            case (request_kind)
                Kind_FloatSign: begin
                    case (request_funct3)
                        3'd0: value[63] = b_sign;
                        3'd1: value[63] = !b_sign;
                        default: value[63] = a_sign ^ b_sign;
                    endcase
                end
                Kind_FloatMinMax: begin
                    if (a_nan && b_nan) begin
                        value = 64'h7ff8000000000000;
                    end else if (a_nan || (!b_nan && (precedes == request_funct3[0]))) begin
                        value = request_b;
                    end
                    flags_invalid = signalling;
                end
                Kind_FloatCompare: begin
                    case (request_funct3)
                        3'd0: holds = precedes || equal;
                        3'd1: holds = precedes && !equal;
                        default: holds = equal;
                    endcase
                    if (a_nan || b_nan) begin
                        holds = 1'd0;
                        flags_invalid = signalling || (request_funct3 != 3'd2);
                    end
                    value = {63'd0, holds};
                end
                default: begin
                    if (&a_exponent) begin
                        rank = 2'd3;
                    end else if (|a_exponent) begin
                        rank = 2'd2;
                    end else begin
                        rank = {1'd0, |a_fraction};
                    end
                    if (a_nan) begin
                        value = 64'h100 << a_fraction[51];
                    end else if (a_sign) begin
                        value = 64'd8 >> rank;
                    end else begin
                        value = 64'd16 << rank;
                    end
                end
            endcase
            reply_valid <= 1'd1;
            reply_value <= value;
            reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            reply_valid <= 1'd0;
            reply_value <= 64'd0;
            reply_flags <= 5'd0;
        end
    end
endmodule
