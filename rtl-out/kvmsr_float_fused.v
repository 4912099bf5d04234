// Generated from kvmsr_hdl::units::fpu::fused::FloatFused. Do not edit.
`timescale 1ns / 1ps
/// Multiplication and fused multiply-add, in the three cycles before the normalizer.
///
/// The product and the addend share a frame of 164 bits:
///
/// | Bits | Hold |
/// |---|---|
/// | 163 to 111 | the addend, before it shifts right |
/// | 110 and 109 | a gap, so that a product too small to align only ever acts as a sticky bit |
/// | 108 to 3 | the product |
/// | 2 to 0 | guard, round and sticky bits, which a product with a subnormal factor needs |
///
/// A plain product has an addend of zero. As that has the scale of a subnormal, the frame's exponent is never
/// below 1, and no result has to shift right.
module kvmsr_float_fused (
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
    /// That of the significands, two cycles after the request.
    input  wire [105:0] product,
    /// Three cycles after the request.
    output reg  sum_valid,
    output reg  sum_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    output reg  sum_may_cancel,
    /// The biased exponent of the top digit. It is at least 1.
    output reg  [12:0] sum_exponent,
    /// How far the digits may move left before the exponent is 1, or 255 if that is further.
    output reg  [7:0] sum_headroom,
    output reg  [163:0] sum_digits,
    output reg  [2:0] sum_verdict_outcome,
    /// The sign of a zero or an infinity.
    output reg  sum_verdict_sign,
    output reg  [2:0] sum_verdict_rounding
);
    localparam [5:0] Kind_FloatMul = 6'd34;
    localparam [5:0] Kind_FloatMulAdd = 6'd43;
    localparam [5:0] Kind_FloatMulSub = 6'd44;
    localparam [5:0] Kind_FloatNegMulSub = 6'd45;
    localparam [5:0] Kind_FloatNegMulAdd = 6'd46;
    reg  aligning_valid;
    reg  aligning_product_sign;
    /// The addend has the other sign.
    reg  aligning_subtracts;
    /// The biased exponent of the frame's top bit.
    reg  [12:0] aligning_exponent;
    reg  [52:0] addend_digits;
    /// How far the addend shifts right, or 255 if that is further.
    reg  [7:0] addend_shift;
    reg  adding_valid;
    reg  adding_product_sign;
    /// The addend has the other sign.
    reg  adding_subtracts;
    /// The biased exponent of the frame's top bit.
    reg  [12:0] adding_exponent;
    /// In the frame, with a sign bit on top. It is inverted if it is to be subtracted.
    reg  [164:0] addend;
    reg  [2:0] adding_verdict_outcome;
    /// The sign of a zero or an infinity.
    reg  adding_verdict_sign;
    reg  [2:0] adding_verdict_rounding;
    wire unused = &{1'b0, request_funct3, request_integer_type};

    always @(posedge clock) begin : step
        reg [5:0] kind;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [10:0] b_exponent;
        reg b_sign;
        reg [51:0] c_fraction;
        reg [10:0] c_exponent;
        reg c_sign;
        reg [12:0] exponent;
        reg [12:0] distance;
        reg [216:0] shifted;
        reg [164:0] aligned;
        reg sticky;
        reg [164:0] total;
        reg [164:0] total_and_one;
        kind = 6'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        c_fraction = 52'd0;
        c_exponent = 11'd0;
        c_sign = 1'd0;
        exponent = 13'd0;
        distance = 13'd0;
        shifted = 217'd0;
        aligned = 165'd0;
        sticky = 1'd0;
        total = 165'd0;
        total_and_one = 165'd0;
        aligning_valid <= 1'd0;
        kind = request_kind;
        if (request_valid && ((kind == Kind_FloatMul) || (kind >= Kind_FloatMulAdd))) begin
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            c_fraction = request_c[51:0];
            c_exponent = request_c[62:52];
            c_sign = request_c[63];
            if (kind == Kind_FloatMul) begin
                c_fraction = 52'd0;
                c_exponent = 11'd0;
                c_sign = 1'd0;
            end
            aligning_valid <= 1'd1;
            aligning_product_sign <= a_sign ^ b_sign ^ ((kind == Kind_FloatNegMulSub) || (kind == Kind_FloatNegMulAdd));
            aligning_subtracts <= (kind != Kind_FloatMul) && (a_sign ^ b_sign ^ c_sign ^ ((kind == Kind_FloatMulSub) || (kind == Kind_FloatNegMulSub)));
            addend_digits <= {1'd0, c_fraction} | ({52'd0, |c_exponent} << 6'd52);
            a_exponent = a_exponent | {10'd0, !(|a_exponent)};
            b_exponent = b_exponent | {10'd0, !(|b_exponent)};
            c_exponent = c_exponent | {10'd0, !(|c_exponent)};
            exponent = ({2'd0, a_exponent} + {2'd0, b_exponent}) - 13'h3c7;
            distance = (({2'd0, a_exponent} - 13'h3c7) + {2'd0, b_exponent}) - {2'd0, c_exponent};
            if (distance[12] || !(|request_a[62:0]) || !(|request_b[62:0])) begin
                addend_shift <= 8'd0;
                aligning_exponent <= {2'd0, c_exponent};
            end else begin
                addend_shift <= distance[7:0];
                if (|distance[11:8]) begin
                    addend_shift <= 8'd255;
                end
                aligning_exponent <= exponent;
            end
        end
        adding_valid <= aligning_valid;
        adding_product_sign <= aligning_product_sign;
        adding_subtracts <= aligning_subtracts;
        adding_exponent <= aligning_exponent;
        if (aligning_valid) begin
            shifted = ({164'd0, addend_digits} << 8'd164) >> addend_shift;
            sticky = |shifted[52:0];
            if (addend_shift >= 8'd164) begin
                sticky = |addend_digits;
            end
            aligned = {1'd0, shifted[216:53]} | {164'd0, sticky};
            if (aligning_subtracts) begin
                aligned = ~aligned;
            end
            addend <= aligned;
            adding_verdict_outcome <= verdict_outcome;
            adding_verdict_sign <= verdict_sign;
            adding_verdict_rounding <= verdict_rounding;
        end
        if (adding_valid) begin
            total = ({59'd0, product} << 2'd3) + addend;
            sum_sign <= adding_product_sign;
            if (adding_subtracts) begin
                total_and_one = (({59'd0, product} << 2'd3) | 165'd1) + addend;
                if (total_and_one[164]) begin
                    total = ~total;
                    sum_sign <= !adding_product_sign;
                end else begin
                    total = total_and_one;
                end
            end
            sum_digits <= total[163:0];
            sum_verdict_outcome <= adding_verdict_outcome;
            sum_verdict_sign <= adding_verdict_sign;
            sum_verdict_rounding <= adding_verdict_rounding;
            sum_valid <= 1'd1;
            sum_may_cancel <= adding_subtracts;
            sum_exponent <= adding_exponent;
            sum_headroom <= adding_exponent[7:0] - 8'd1;
            if (|adding_exponent[12:8]) begin
                sum_headroom <= 8'd255;
            end
        end else if (sum_valid) begin
            sum_digits <= 164'd0;
            sum_valid <= 1'd0;
            sum_sign <= 1'd0;
            sum_may_cancel <= 1'd0;
            sum_exponent <= 13'd0;
            sum_headroom <= 8'd0;
        end
        if (reset) begin
            aligning_valid <= 1'd0;
            aligning_product_sign <= 1'd0;
            aligning_subtracts <= 1'd0;
            aligning_exponent <= 13'd0;
            addend_digits <= 53'd0;
            addend_shift <= 8'd0;
            adding_valid <= 1'd0;
            adding_product_sign <= 1'd0;
            adding_subtracts <= 1'd0;
            adding_exponent <= 13'd0;
            addend <= 165'd0;
            adding_verdict_outcome <= 3'd0;
            adding_verdict_sign <= 1'd0;
            adding_verdict_rounding <= 3'd0;
            sum_valid <= 1'd0;
            sum_sign <= 1'd0;
            sum_may_cancel <= 1'd0;
            sum_exponent <= 13'd0;
            sum_headroom <= 8'd0;
            sum_digits <= 164'd0;
            sum_verdict_outcome <= 3'd0;
            sum_verdict_sign <= 1'd0;
            sum_verdict_rounding <= 3'd0;
        end
    end
endmodule
