// Generated from kvmsr_hdl::units::fpu::add::FloatAdd. Do not edit.
`timescale 1ns / 1ps
/// Addition and subtraction, by two paths, and conversion from an integer.
///
/// A difference of numbers whose exponents are within one may lose any number of leading digits, but needs
/// next to no alignment. It takes the *near* path, with a converted integer, to the normalizer. All other sums
/// lose at most one digit, and take the *far* path, which spends that cycle on alignment.
module kvmsr_float_add (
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
    /// A cycle after the request.
    input  wire [2:0] verdict_outcome,
    /// The sign of a zero or an infinity.
    input  wire verdict_sign,
    input  wire [2:0] verdict_rounding,
    /// The near path's result, a cycle after the request. It is exact.
    output reg  difference_valid,
    output reg  difference_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    output reg  difference_may_cancel,
    /// The biased exponent of the top digit. It is at least 1.
    output reg  [12:0] difference_exponent,
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    output reg  [7:0] difference_headroom,
    output reg  [63:0] difference_digits,
    /// The far path's, a cycle later still.
    output reg  sum_valid,
    output reg  sum_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    output reg  sum_may_cancel,
    output reg  [12:0] sum_exponent,
    output reg  [7:0] sum_shift,
    output reg  [63:0] sum_significand,
    output reg  [2:0] sum_verdict_outcome,
    /// The sign of a zero or an infinity.
    output reg  sum_verdict_sign,
    output reg  [2:0] sum_verdict_rounding
);
    localparam [5:0] Kind_FloatAdd = 6'd32;
    localparam [5:0] Kind_FloatSub = 6'd33;
    localparam [5:0] Kind_FloatFromInt = 6'd42;
    localparam [1:0] IntegerType_Word = 2'd0;
    localparam [1:0] IntegerType_WordUnsigned = 2'd1;
    localparam [1:0] IntegerType_LongUnsigned = 2'd3;
    reg  aligned_valid;
    reg  aligned_sign;
    reg  aligned_subtracts;
    reg  [10:0] aligned_exponent;
    reg  [52:0] aligned_larger;
    reg  [63:0] aligned_smaller;
    wire unused = &{1'b0, request_funct3, request_c};

    always @(posedge clock) begin : step
        reg [1:0] integer_type;
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [51:0] b_fraction;
        reg [10:0] b_exponent;
        reg b_sign;
        reg [54:0] a_digits;
        reg [54:0] b_digits;
        reg subtracts;
        reg [11:0] a_over_b;
        reg [11:0] b_over_a;
        reg b_is_larger;
        reg [10:0] exponent;
        reg [10:0] distance;
        reg [54:0] gap;
        reg [63:0] digits;
        reg sticky;
        reg [63:0] total;
        integer_type = 2'd0;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_fraction = 52'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        a_digits = 55'd0;
        b_digits = 55'd0;
        subtracts = 1'd0;
        a_over_b = 12'd0;
        b_over_a = 12'd0;
        b_is_larger = 1'd0;
        exponent = 11'd0;
        distance = 11'd0;
        gap = 55'd0;
        digits = 64'd0;
        sticky = 1'd0;
        total = 64'd0;
        if (difference_valid) begin
            difference_valid <= 1'd0;
            difference_sign <= 1'd0;
            difference_may_cancel <= 1'd0;
            difference_exponent <= 13'd0;
            difference_headroom <= 8'd0;
            difference_digits <= 64'd0;
        end
        aligned_valid <= 1'd0;
        if (request_valid && (request_kind == Kind_FloatFromInt)) begin
            integer_type = request_integer_type;
            case (integer_type)
                IntegerType_Word: digits = {{32{request_a[31]}}, request_a[31:0]};
                IntegerType_WordUnsigned: digits = {32'd0, request_a[31:0]};
                default: digits = request_a;
            endcase
            subtracts = digits[63] && (integer_type != IntegerType_LongUnsigned);
            if (subtracts) begin
                digits = ~digits + 64'd1;
            end
            difference_digits <= digits;
            difference_valid <= 1'd1;
            difference_sign <= subtracts;
            difference_may_cancel <= 1'd0;
            difference_exponent <= 13'h43e;
            difference_headroom <= 8'd255;
        end else if (request_valid && ((request_kind == Kind_FloatAdd) || (request_kind == Kind_FloatSub))) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_fraction = request_b[51:0];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            b_sign = b_sign ^ (request_kind == Kind_FloatSub);
            subtracts = a_sign ^ b_sign;
            a_digits = {3'd0, a_fraction} | ({54'd0, |a_exponent} << 6'd52);
            b_digits = {3'd0, b_fraction} | ({54'd0, |b_exponent} << 6'd52);
            a_exponent = a_exponent | {10'd0, !(|a_exponent)};
            b_exponent = b_exponent | {10'd0, !(|b_exponent)};
            a_over_b = {1'd0, a_exponent} - {1'd0, b_exponent};
            b_over_a = {1'd0, b_exponent} - {1'd0, a_exponent};
            b_is_larger = a_over_b[11];
            if (b_is_larger) begin
                exponent = b_exponent;
                distance = b_over_a[10:0];
                digits = {9'd0, a_digits} << 4'd10;
                aligned_sign <= b_sign;
                aligned_larger <= b_digits[52:0];
            end else begin
                exponent = a_exponent;
                distance = a_over_b[10:0];
                digits = {9'd0, b_digits} << 4'd10;
                aligned_sign <= a_sign;
                aligned_larger <= a_digits[52:0];
            end
            sticky = |(digits & ~(~64'd0 << distance));
            aligned_smaller <= (digits >> distance) | {63'd0, sticky};
            aligned_exponent <= exponent;
            aligned_subtracts <= subtracts;
            if (!subtracts || (|distance[10:1])) begin
                aligned_valid <= 1'd1;
            end else begin
                difference_sign <= a_sign;
                if (b_is_larger) begin
                    gap = (b_digits << 1'd1) - a_digits;
                    difference_sign <= b_sign;
                end else if (b_over_a[11]) begin
                    gap = (a_digits << 1'd1) - b_digits;
                end else begin
                    gap = (a_digits << 1'd1) - (b_digits << 1'd1);
                    if (gap[54]) begin
                        gap = (b_digits << 1'd1) - (a_digits << 1'd1);
                        difference_sign <= b_sign;
                    end
                end
                difference_digits <= {10'd0, gap[53:0]} << 4'd10;
                difference_valid <= 1'd1;
                difference_may_cancel <= 1'd1;
                difference_exponent <= {2'd0, exponent};
                difference_headroom <= exponent[7:0] - 8'd1;
                if (|exponent[10:8]) begin
                    difference_headroom <= 8'd255;
                end
            end
        end
        sum_valid <= aligned_valid;
        if (aligned_valid) begin
            digits = aligned_smaller;
            if (aligned_subtracts) begin
                digits = ~digits;
            end
            total = ({11'd0, aligned_larger} << 4'd10) + digits + {63'd0, aligned_subtracts};
            sum_significand <= total;
            sum_sign <= aligned_sign;
            sum_may_cancel <= 1'd0;
            sum_exponent <= {2'd0, aligned_exponent} + 13'd1;
            sum_verdict_outcome <= verdict_outcome;
            sum_verdict_sign <= verdict_sign;
            sum_verdict_rounding <= verdict_rounding;
            if (total[63]) begin
                sum_shift <= 8'd0;
            end else if (total[62] || !aligned_subtracts) begin
                sum_shift <= 8'd1;
            end else begin
                sum_shift <= 8'd2;
            end
        end
        if (reset) begin
            difference_valid <= 1'd0;
            difference_sign <= 1'd0;
            difference_may_cancel <= 1'd0;
            difference_exponent <= 13'd0;
            difference_headroom <= 8'd0;
            difference_digits <= 64'd0;
            aligned_valid <= 1'd0;
            aligned_sign <= 1'd0;
            aligned_subtracts <= 1'd0;
            aligned_exponent <= 11'd0;
            aligned_larger <= 53'd0;
            aligned_smaller <= 64'd0;
            sum_valid <= 1'd0;
            sum_sign <= 1'd0;
            sum_may_cancel <= 1'd0;
            sum_exponent <= 13'd0;
            sum_shift <= 8'd0;
            sum_significand <= 64'd0;
            sum_verdict_outcome <= 3'd0;
            sum_verdict_sign <= 1'd0;
            sum_verdict_rounding <= 3'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_sum_takes_one_path;
        a_sum_takes_one_path = 1'd1;
        a_sum_takes_one_path = a_sum_takes_one_path && !(difference_valid && aligned_valid);
        if (!reset) begin : assert_a_sum_takes_one_path assert (a_sum_takes_one_path); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
