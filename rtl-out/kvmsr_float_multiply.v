// Generated from kvmsr_hdl::units::fpu::multiply::FloatMultiply, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_multiply (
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
    output reg  terms_valid,
    output reg  terms_product_sign,
    output reg  terms_subtract,
    output reg  [12:0] terms_exponent,
    output reg  [163:0] terms_addend,
    output wire [63:0] product_low,
    output wire [63:0] product_high
);
    localparam [5:0] Kind_FloatMul = 6'd34;
    localparam [5:0] Kind_FloatMulAdd = 6'd43;
    localparam [5:0] Kind_FloatMulSub = 6'd44;
    localparam [5:0] Kind_FloatNegMulSub = 6'd45;
    localparam [5:0] Kind_FloatNegMulAdd = 6'd46;
    wire enable;
    wire [63:0] multiplier_a;
    wire [63:0] multiplier_b;
    wire unused = &{1'b0, request_valid, request_funct3, request_integer_type};

    kvmsr_multiplier multiplier (
        .clock(clock),
        .enable(enable),
        .a(multiplier_a),
        .b(multiplier_b),
        .low(product_low),
        .high(product_high)
    );

    assign enable = start && ((request_kind == Kind_FloatMul) || (request_kind >= Kind_FloatMulAdd));
    assign multiplier_a = {12'd0, request_a[51:0]} | ({63'd0, |request_a[62:52]} << 6'd52);
    assign multiplier_b = {12'd0, request_b[51:0]} | ({63'd0, |request_b[62:52]} << 6'd52);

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
        reg [52:0] significand;
        reg [12:0] distance;
        reg [12:0] lost_bits;
        reg sticky;
        kind = 6'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        c_fraction = 52'd0;
        c_exponent = 11'd0;
        c_sign = 1'd0;
        exponent = 13'd0;
        significand = 53'd0;
        distance = 13'd0;
        lost_bits = 13'd0;
        sticky = 1'd0;
        terms_valid <= enable;
        if (enable) begin
            kind = request_kind;
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            c_fraction = request_c[51:0];
            c_exponent = request_c[62:52];
            c_sign = request_c[63];
            terms_product_sign <= a_sign ^ b_sign ^ ((kind == Kind_FloatNegMulSub) || (kind == Kind_FloatNegMulAdd));
            terms_subtract <= (kind != Kind_FloatMul) && (a_sign ^ b_sign ^ c_sign ^ ((kind == Kind_FloatMulSub) || (kind == Kind_FloatNegMulSub)));
            if (!(|a_exponent)) begin
                a_exponent = 11'd1;
            end
            if (!(|b_exponent)) begin
                b_exponent = 11'd1;
            end
            exponent = ({2'd0, a_exponent} + {2'd0, b_exponent}) - 13'h3c7;
            terms_exponent <= exponent;
            if ((kind == Kind_FloatMul) || !(|request_c[62:0])) begin
                terms_addend <= 164'd0;
            end else begin
                significand = {1'd0, c_fraction};
                significand[52] = |c_exponent;
                if (!(|c_exponent)) begin
                    c_exponent = 11'd1;
                end
                distance = exponent - {2'd0, c_exponent};
                if (distance[12] || !(|request_a[62:0]) || !(|request_b[62:0])) begin
                    distance = 13'd0;
                    terms_exponent <= {2'd0, c_exponent};
                end
                lost_bits = distance - 13'd111;
                sticky = !lost_bits[12] && (|(significand & ~(~53'd0 << lost_bits)));
                terms_addend <= (({111'd0, significand} << 7'd111) >> distance) | {163'd0, sticky};
            end
        end
        if (reset) begin
            terms_valid <= 1'd0;
            terms_product_sign <= 1'd0;
            terms_subtract <= 1'd0;
            terms_exponent <= 13'd0;
            terms_addend <= 164'd0;
        end
    end
endmodule
