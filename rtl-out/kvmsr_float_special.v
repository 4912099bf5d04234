// Generated from kvmsr_hdl::units::fpu::special::FloatSpecial. Do not edit.
`timescale 1ns / 1ps
/// Results that need no arithmetic: those of NaNs, infinities, and zeros in a division or a root.
///
/// The verdict appears in the cycle after the request. The other stages
/// treat every operand as finite, and the rounder lets the verdict overrule them.
module kvmsr_float_special (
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
    output reg  [2:0] verdict_outcome,
    /// The sign of a zero or an infinity.
    output reg  verdict_sign,
    output reg  [2:0] verdict_rounding
);
    localparam [5:0] Kind_FloatAdd = 6'd32;
    localparam [5:0] Kind_FloatSub = 6'd33;
    localparam [5:0] Kind_FloatDiv = 6'd35;
    localparam [5:0] Kind_FloatSqrt = 6'd36;
    localparam [5:0] Kind_FloatFromInt = 6'd42;
    localparam [5:0] Kind_FloatMulAdd = 6'd43;
    localparam [5:0] Kind_FloatMulSub = 6'd44;
    localparam [5:0] Kind_FloatNegMulSub = 6'd45;
    localparam [5:0] Kind_FloatNegMulAdd = 6'd46;
    localparam [2:0] Outcome_Ordinary = 3'd0;
    localparam [2:0] Outcome_Zero = 3'd1;
    localparam [2:0] Outcome_Infinity = 3'd2;
    localparam [2:0] Outcome_DivisionByZero = 3'd3;
    localparam [2:0] Outcome_QuietNan = 3'd4;
    localparam [2:0] Outcome_Invalid = 3'd5;
    wire unused = &{1'b0, request_integer_type};

    always @(posedge clock) begin : step
        reg [5:0] kind;
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [51:0] b_fraction;
        reg [10:0] b_exponent;
        reg b_sign;
        reg [51:0] c_fraction;
        reg [10:0] c_exponent;
        reg c_sign;
        reg a_is_zero;
        reg a_is_infinite;
        reg a_is_nan;
        reg a_is_signalling;
        reg b_is_zero;
        reg b_is_infinite;
        reg b_is_nan;
        reg b_is_signalling;
        reg c_is_infinite;
        reg c_is_nan;
        reg c_is_signalling;
        reg finite;
        reg fused;
        reg addend_sign;
        reg sign;
        reg [2:0] outcome;
        kind = 6'd0;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_fraction = 52'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        c_fraction = 52'd0;
        c_exponent = 11'd0;
        c_sign = 1'd0;
        a_is_zero = 1'd0;
        a_is_infinite = 1'd0;
        a_is_nan = 1'd0;
        a_is_signalling = 1'd0;
        b_is_zero = 1'd0;
        b_is_infinite = 1'd0;
        b_is_nan = 1'd0;
        b_is_signalling = 1'd0;
        c_is_infinite = 1'd0;
        c_is_nan = 1'd0;
        c_is_signalling = 1'd0;
        finite = 1'd0;
        fused = 1'd0;
        addend_sign = 1'd0;
        sign = 1'd0;
        outcome = 3'd0;
        if (request_valid) begin
            kind = request_kind;
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_fraction = request_b[51:0];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            c_fraction = request_c[51:0];
            c_exponent = request_c[62:52];
            c_sign = request_c[63];
            verdict_outcome <= Outcome_Ordinary;
            verdict_rounding <= request_funct3;
            if ((kind != Kind_FloatFromInt) && ((&a_exponent) || (&b_exponent) || (&c_exponent) || (kind == Kind_FloatDiv) || (kind == Kind_FloatSqrt))) begin
                fused = kind >= Kind_FloatMulAdd;
                a_is_zero = !(|a_exponent) && !(|a_fraction);
                b_is_zero = !(|b_exponent) && !(|b_fraction);
                finite = !(&a_exponent);
                a_is_infinite = !finite && !(|a_fraction);
                a_is_nan = !finite && (|a_fraction);
                a_is_signalling = a_is_nan && !a_fraction[51];
                finite = !(&b_exponent) || (kind == Kind_FloatSqrt);
                b_is_infinite = !finite && !(|b_fraction);
                b_is_nan = !finite && (|b_fraction);
                b_is_signalling = b_is_nan && !b_fraction[51];
                finite = !(&c_exponent) || !fused;
                c_is_infinite = !finite && !(|c_fraction);
                c_is_nan = !finite && (|c_fraction);
                c_is_signalling = c_is_nan && !c_fraction[51];
                outcome = Outcome_Ordinary;
                sign = a_sign ^ b_sign;
                if (a_is_nan || b_is_nan) begin
                    outcome = Outcome_QuietNan;
                end else if ((kind == Kind_FloatAdd) || (kind == Kind_FloatSub)) begin
                    addend_sign = b_sign ^ (kind == Kind_FloatSub);
                    if (a_is_infinite) begin
                        outcome = Outcome_Infinity;
                        sign = a_sign;
                        if (b_is_infinite && (addend_sign != sign)) begin
                            outcome = Outcome_Invalid;
                        end
                    end else if (b_is_infinite) begin
                        outcome = Outcome_Infinity;
                        sign = addend_sign;
                    end
                end else if (kind == Kind_FloatDiv) begin
                    if ((a_is_infinite && b_is_infinite) || (a_is_zero && b_is_zero)) begin
                        outcome = Outcome_Invalid;
                    end else if (a_is_infinite) begin
                        outcome = Outcome_Infinity;
                    end else if (b_is_zero) begin
                        outcome = Outcome_DivisionByZero;
                    end else if (a_is_zero || b_is_infinite) begin
                        outcome = Outcome_Zero;
                    end
                end else if (kind == Kind_FloatSqrt) begin
                    sign = a_sign;
                    if (a_is_zero) begin
                        outcome = Outcome_Zero;
                    end else if (a_sign) begin
                        outcome = Outcome_Invalid;
                    end else if (a_is_infinite) begin
                        outcome = Outcome_Infinity;
                    end
                end else begin
                    if ((kind == Kind_FloatNegMulSub) || (kind == Kind_FloatNegMulAdd)) begin
                        sign = !sign;
                    end
                    addend_sign = c_sign ^ ((kind == Kind_FloatMulSub) || (kind == Kind_FloatNegMulAdd));
                    if (a_is_infinite || b_is_infinite) begin
                        outcome = Outcome_Infinity;
                        if (a_is_zero || b_is_zero || (c_is_infinite && (addend_sign != sign))) begin
                            outcome = Outcome_Invalid;
                        end
                    end else if (c_is_infinite) begin
                        outcome = Outcome_Infinity;
                        sign = addend_sign;
                    end
                    if (c_is_nan && (outcome != Outcome_Invalid)) begin
                        outcome = Outcome_QuietNan;
                    end
                end
                if (a_is_signalling || b_is_signalling || c_is_signalling) begin
                    outcome = Outcome_Invalid;
                end
                verdict_outcome <= outcome;
                verdict_sign <= sign;
            end
        end
        if (reset) begin
            verdict_outcome <= 3'd0;
            verdict_sign <= 1'd0;
            verdict_rounding <= 3'd0;
        end
    end
endmodule
