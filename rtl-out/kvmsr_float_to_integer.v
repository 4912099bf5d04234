// Generated from kvmsr_hdl::units::fpu::to_integer::FloatToInteger. Do not edit.
`timescale 1ns / 1ps
/// Conversion to `w`, `wu`, `l` and `lu`.
///
/// The request's cycle shifts the magnitude, the next rounds it, and the third saturates it and gives it a sign.
module kvmsr_float_to_integer (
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
    localparam [5:0] Kind_FloatToInt = 6'd41;
    localparam [1:0] IntegerType_Word = 2'd0;
    localparam [1:0] IntegerType_WordUnsigned = 2'd1;
    localparam [1:0] IntegerType_Long = 2'd2;
    localparam [2:0] Rounding_NearestEven = 3'd0;
    localparam [2:0] Rounding_TowardZero = 3'd1;
    localparam [2:0] Rounding_Down = 3'd2;
    localparam [2:0] Rounding_Up = 3'd3;
    reg  shifted_valid;
    reg  [1:0] shifted_integer_type;
    reg  [2:0] shifted_rounding;
    /// A NaN never is, so that it saturates upward.
    reg  shifted_negative;
    /// The magnitude is 2^64 or more.
    reg  shifted_is_huge;
    reg  [63:0] shifted_magnitude;
    /// The first bit after the point, and whether any later one is set.
    reg  shifted_half;
    reg  shifted_sticky;
    reg  rounded_valid;
    reg  [1:0] rounded_integer_type;
    reg  [2:0] rounded_rounding;
    /// A NaN never is, so that it saturates upward.
    reg  rounded_negative;
    /// The magnitude is 2^64 or more.
    reg  rounded_is_huge;
    reg  [63:0] rounded_magnitude;
    /// The first bit after the point, and whether any later one is set.
    reg  rounded_half;
    reg  rounded_sticky;
    wire unused = &{1'b0, request_b, request_c, rounded_rounding};

    always @(posedge clock) begin : step
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [10:0] distance;
        reg [64:0] halves;
        reg inexact;
        reg increments;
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
        distance = 11'd0;
        halves = 65'd0;
        inexact = 1'd0;
        increments = 1'd0;
        limit = 64'd0;
        value = 64'd0;
        flags_inexact = 1'd0;
        flags_underflow = 1'd0;
        flags_overflow = 1'd0;
        flags_divide_by_zero = 1'd0;
        flags_invalid = 1'd0;
        shifted_valid <= 1'd0;
        if (request_valid && (request_kind == Kind_FloatToInt)) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            halves = {13'd0, a_fraction} << 4'd12;
            halves[64] = |a_exponent;
            distance = 11'h43e - a_exponent;
            shifted_sticky <= |(halves & ~(~65'd0 << distance));
            halves = halves >> distance;
            shifted_valid <= 1'd1;
            shifted_integer_type <= request_integer_type;
            shifted_rounding <= request_funct3;
            shifted_negative <= a_sign && !((&a_exponent) && (|a_fraction));
            shifted_is_huge <= a_exponent > 11'h43e;
            shifted_magnitude <= halves[64:1];
            shifted_half <= halves[0];
        end
        rounded_valid <= 1'd0;
        if (shifted_valid) begin
            inexact = shifted_half || shifted_sticky;
            case (shifted_rounding)
                Rounding_NearestEven: increments = shifted_half && (shifted_sticky || shifted_magnitude[0]);
                Rounding_TowardZero: increments = 1'd0;
                Rounding_Down: increments = inexact && shifted_negative;
                Rounding_Up: increments = inexact && !shifted_negative;
                default: increments = shifted_half;
            endcase
            rounded_valid <= shifted_valid;
            rounded_integer_type <= shifted_integer_type;
            rounded_rounding <= shifted_rounding;
            rounded_negative <= shifted_negative;
            rounded_is_huge <= shifted_is_huge;
            rounded_half <= shifted_half;
            rounded_sticky <= shifted_sticky;
            rounded_magnitude <= shifted_magnitude + {63'd0, increments};
        end
        reply_valid <= rounded_valid;
        if (rounded_valid) begin
            if (rounded_negative) begin
                case (rounded_integer_type)
                    IntegerType_Word: limit = 64'h80000000;
                    IntegerType_Long: limit = 64'h8000000000000000;
                    default: limit = 64'd0;
                endcase
                value = ~rounded_magnitude + 64'd1;
            end else begin
                case (rounded_integer_type)
                    IntegerType_Word: limit = 64'h7fffffff;
                    IntegerType_WordUnsigned: limit = 64'hffffffff;
                    IntegerType_Long: limit = 64'h7fffffffffffffff;
                    default: limit = ~64'd0;
                endcase
                value = rounded_magnitude;
            end
            flags_inexact = 1'd0;
            flags_underflow = 1'd0;
            flags_overflow = 1'd0;
            flags_divide_by_zero = 1'd0;
            flags_invalid = 1'd0;
            if (rounded_is_huge || (rounded_magnitude > limit)) begin
                value = limit;
                flags_invalid = 1'd1;
            end else begin
                flags_inexact = rounded_half || rounded_sticky;
            end
            if ((rounded_integer_type == IntegerType_Word) || (rounded_integer_type == IntegerType_WordUnsigned)) begin
                value = {{32{value[31]}}, value[31:0]};
            end
            reply_value <= value;
            reply_flags <= {flags_invalid, flags_divide_by_zero, flags_overflow, flags_underflow, flags_inexact};
        end
        if (reset) begin
            shifted_valid <= 1'd0;
            shifted_integer_type <= 2'd0;
            shifted_rounding <= 3'd0;
            shifted_negative <= 1'd0;
            shifted_is_huge <= 1'd0;
            shifted_magnitude <= 64'd0;
            shifted_half <= 1'd0;
            shifted_sticky <= 1'd0;
            rounded_valid <= 1'd0;
            rounded_integer_type <= 2'd0;
            rounded_rounding <= 3'd0;
            rounded_negative <= 1'd0;
            rounded_is_huge <= 1'd0;
            rounded_magnitude <= 64'd0;
            rounded_half <= 1'd0;
            rounded_sticky <= 1'd0;
            reply_valid <= 1'd0;
            reply_value <= 64'd0;
            reply_flags <= 5'd0;
        end
    end
endmodule
