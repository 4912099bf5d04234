// Generated from kvmsr_hdl::units::fpu::inspect::FloatInspect. Do not edit.
`timescale 1ns / 1ps
/// The instructions that never round: sign injection, min, max, compare and class.
///
/// The answer is known a cycle after the request. It waits one more, to be written in the same stage as an integer.
module kvmsr_float_inspect (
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
    output reg  reply_valid,
    output reg  [63:0] reply_value,
    /// Exception flags, laid out as in `fflags`.
    output reg  [4:0] reply_flags
);
    localparam [5:0] Kind_FloatSign = 6'd37;
    localparam [5:0] Kind_FloatMinMax = 6'd38;
    localparam [5:0] Kind_FloatCompare = 6'd39;
    localparam [5:0] Kind_FloatClass = 6'd40;
    localparam [1:0] SignInjection_Copy = 2'd0;
    localparam [1:0] SignInjection_Negate = 2'd1;
    localparam [1:0] FloatComparison_LessOrEqual = 2'd0;
    localparam [1:0] FloatComparison_Less = 2'd1;
    localparam [1:0] FloatComparison_Equal = 2'd2;
    reg  answer_valid;
    reg  [63:0] answer_value;
    /// Exception flags, laid out as in `fflags`.
    reg  [4:0] answer_flags;
    wire unused = &{1'b0, request_funct3[2], request_integer_type, request_c};

    always @(posedge clock) begin : step
        reg [1:0] injection;
        reg [1:0] comparison;
        reg wants_max;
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
        injection = 2'd0;
        comparison = 2'd0;
        wants_max = 1'd0;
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
        reply_valid <= answer_valid;
        reply_value <= answer_value;
        reply_flags <= answer_flags;
        answer_valid <= 1'd0;
        if (request_valid && ((request_kind == Kind_FloatSign) || (request_kind == Kind_FloatMinMax) || (request_kind == Kind_FloatCompare) || (request_kind == Kind_FloatClass))) begin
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
            injection = request_funct3[1:0];
            comparison = request_funct3[1:0];
            wants_max = request_funct3[0];
            value = request_a;
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            case (request_kind)
                Kind_FloatSign: begin
                    case (injection)
                        SignInjection_Copy: value[63] = b_sign;
                        SignInjection_Negate: value[63] = !b_sign;
                        default: value[63] = a_sign ^ b_sign;
                    endcase
                end
                Kind_FloatMinMax: begin
                    if (a_nan && b_nan) begin
                        value = 64'h7ff8000000000000;
                    end else if (a_nan || (!b_nan && (precedes == wants_max))) begin
                        value = request_b;
                    end
                    flags_invalid = signalling;
                end
                Kind_FloatCompare: begin
                    case (comparison)
                        FloatComparison_LessOrEqual: holds = precedes || equal;
                        FloatComparison_Less: holds = precedes && !equal;
                        default: holds = equal;
                    endcase
                    if (a_nan || b_nan) begin
                        holds = 1'd0;
                        flags_invalid = signalling || (comparison != FloatComparison_Equal);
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
            answer_valid <= 1'd1;
            answer_value <= value;
            answer_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            answer_valid <= 1'd0;
            answer_value <= 64'd0;
            answer_flags <= 5'd0;
            reply_valid <= 1'd0;
            reply_value <= 64'd0;
            reply_flags <= 5'd0;
        end
    end
endmodule
