// Generated from kvmsr_hdl::units::fpu::Fpu, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_fpu (
    input  wire clock,
    input  wire reset,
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
    wire start;
    wire inspect_reply_valid;
    wire [63:0] inspect_reply_value;
    wire [4:0] inspect_reply_flags;
    wire to_integer_reply_valid;
    wire [63:0] to_integer_reply_value;
    wire [4:0] to_integer_reply_flags;
    wire [2:0] special_verdict_outcome;
    wire special_verdict_sign;
    wire add_sum_valid;
    wire add_sum_sign;
    wire [12:0] add_sum_exponent;
    wire [63:0] add_sum_significand;
    wire multiply_terms_valid;
    wire multiply_terms_product_sign;
    wire multiply_terms_subtract;
    wire [12:0] multiply_terms_exponent;
    wire [163:0] multiply_terms_addend;
    wire [63:0] multiply_product_low;
    wire [63:0] multiply_product_high;
    wire divide_quotient_valid;
    wire divide_quotient_sign;
    wire [12:0] divide_quotient_exponent;
    wire [63:0] divide_quotient_significand;
    wire normalize_normalized_valid;
    wire normalize_normalized_sign;
    wire [12:0] normalize_normalized_exponent;
    wire [63:0] normalize_normalized_significand;
    wire round_reply_valid;
    wire [63:0] round_reply_value;
    wire [4:0] round_reply_flags;
    reg  busy;

    kvmsr_float_inspect inspect (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .reply_valid(inspect_reply_valid),
        .reply_value(inspect_reply_value),
        .reply_flags(inspect_reply_flags)
    );

    kvmsr_float_to_integer to_integer (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .reply_valid(to_integer_reply_valid),
        .reply_value(to_integer_reply_value),
        .reply_flags(to_integer_reply_flags)
    );

    kvmsr_float_special special (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign)
    );

    kvmsr_float_add add (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .sum_valid(add_sum_valid),
        .sum_sign(add_sum_sign),
        .sum_exponent(add_sum_exponent),
        .sum_significand(add_sum_significand)
    );

    kvmsr_float_multiply multiply (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .terms_valid(multiply_terms_valid),
        .terms_product_sign(multiply_terms_product_sign),
        .terms_subtract(multiply_terms_subtract),
        .terms_exponent(multiply_terms_exponent),
        .terms_addend(multiply_terms_addend),
        .product_low(multiply_product_low),
        .product_high(multiply_product_high)
    );

    kvmsr_float_divide divide (
        .clock(clock),
        .reset(reset),
        .start(start),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .quotient_valid(divide_quotient_valid),
        .quotient_sign(divide_quotient_sign),
        .quotient_exponent(divide_quotient_exponent),
        .quotient_significand(divide_quotient_significand)
    );

    kvmsr_float_normalize normalize (
        .clock(clock),
        .reset(reset),
        .rounding(request_funct3),
        .sum_valid(add_sum_valid),
        .sum_sign(add_sum_sign),
        .sum_exponent(add_sum_exponent),
        .sum_significand(add_sum_significand),
        .terms_valid(multiply_terms_valid),
        .terms_product_sign(multiply_terms_product_sign),
        .terms_subtract(multiply_terms_subtract),
        .terms_exponent(multiply_terms_exponent),
        .terms_addend(multiply_terms_addend),
        .product_low(multiply_product_low),
        .product_high(multiply_product_high),
        .normalized_valid(normalize_normalized_valid),
        .normalized_sign(normalize_normalized_sign),
        .normalized_exponent(normalize_normalized_exponent),
        .normalized_significand(normalize_normalized_significand)
    );

    kvmsr_float_round round (
        .clock(clock),
        .reset(reset),
        .rounding(request_funct3),
        .verdict_outcome(special_verdict_outcome),
        .verdict_sign(special_verdict_sign),
        .sum_valid(add_sum_valid),
        .sum_sign(add_sum_sign),
        .sum_exponent(add_sum_exponent),
        .sum_significand(add_sum_significand),
        .normalized_valid(normalize_normalized_valid),
        .normalized_sign(normalize_normalized_sign),
        .normalized_exponent(normalize_normalized_exponent),
        .normalized_significand(normalize_normalized_significand),
        .quotient_valid(divide_quotient_valid),
        .quotient_sign(divide_quotient_sign),
        .quotient_exponent(divide_quotient_exponent),
        .quotient_significand(divide_quotient_significand),
        .reply_valid(round_reply_valid),
        .reply_value(round_reply_value),
        .reply_flags(round_reply_flags)
    );

    assign start = request_valid && !busy;

    always @* begin
        reply_valid = round_reply_valid;
        reply_value = round_reply_value;
        reply_flags = round_reply_flags;
        if (inspect_reply_valid) begin
            reply_valid = inspect_reply_valid;
            reply_value = inspect_reply_value;
            reply_flags = inspect_reply_flags;
        end else if (to_integer_reply_valid) begin
            reply_valid = to_integer_reply_valid;
            reply_value = to_integer_reply_value;
            reply_flags = to_integer_reply_flags;
        end
    end

    always @(posedge clock) begin : step
        busy <= request_valid && !reply_valid;
        if (reset) begin
            busy <= 1'd0;
        end
    end
endmodule
