// Generated from kvmsr_hdl::units::fpu::normalize::FloatNormalize, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_normalize (
    input  wire clock,
    input  wire reset,
    input  wire [2:0] rounding,
    input  wire sum_valid,
    input  wire sum_sign,
    input  wire [12:0] sum_exponent,
    input  wire [63:0] sum_significand,
    input  wire terms_valid,
    input  wire terms_product_sign,
    input  wire terms_subtract,
    input  wire [12:0] terms_exponent,
    input  wire [163:0] terms_addend,
    input  wire [63:0] product_low,
    input  wire [63:0] product_high,
    output reg  normalized_valid,
    output reg  normalized_sign,
    output reg  [12:0] normalized_exponent,
    output reg  [63:0] normalized_significand
);
    localparam [2:0] Rounding_Down = 3'd2;
    wire unused = &{1'b0, product_high[63:42]};

    always @(posedge clock) begin : step
        reg [164:0] product;
        reg [164:0] addend;
        reg [164:0] total;
        reg [12:0] exponent;
        reg [63:0] high;
        reg [63:0] low;
        reg [7:0] shift;
        product = 165'd0;
        addend = 165'd0;
        total = 165'd0;
        exponent = 13'd0;
        high = 64'd0;
        low = 64'd0;
        shift = 8'd0;
        normalized_valid <= 1'd0;
        if (terms_valid || (sum_valid && !(|sum_significand[63:56]))) begin
            shift = 8'd0;
            if (terms_valid) begin
                exponent = terms_exponent;
                product = ({123'd0, product_high[41:0]} << 7'd67) | ({101'd0, product_low} << 2'd3);
                addend = {1'd0, terms_addend};
                if (terms_subtract) begin
                    addend = ~addend;
                end
                total = product + addend + {164'd0, terms_subtract};
                normalized_sign <= terms_product_sign ^ total[164];
                if (total[164]) begin
                    total = {1'd0, terms_addend} - product;
                end
                if (|total[163:100]) begin
                    high = total[163:100];
                    low = total[99:36] | {63'd0, |total[35:0]};
                end else if (|total[99:36]) begin
                    high = total[99:36];
                    low = {28'd0, total[35:0]} << 5'd28;
                    shift = 8'd64;
                end else begin
                    high = {28'd0, total[35:0]} << 5'd28;
                    low = 64'd0;
                    shift = 8'd128;
                    if (terms_subtract && !(|high)) begin
                        normalized_sign <= rounding == Rounding_Down;
                    end
                end
            end else begin
                normalized_sign <= sum_sign;
                exponent = sum_exponent;
                high = sum_significand;
                low = 64'd0;
            end
            if (!(|high[63:32])) begin
                high = (high << 6'd32) | (low >> 6'd32);
                low = low << 6'd32;
                shift = shift | 8'd32;
            end
            if (!(|high[63:48])) begin
                high = (high << 5'd16) | (low >> 6'd48);
                low = low << 5'd16;
                shift = shift | 8'd16;
            end
            if (!(|high[63:56])) begin
                high = (high << 4'd8) | (low >> 6'd56);
                low = low << 4'd8;
                shift = shift | 8'd8;
            end
            normalized_valid <= 1'd1;
            normalized_exponent <= exponent - {5'd0, shift};
            normalized_significand <= high | {63'd0, |low};
        end
        if (reset) begin
            normalized_valid <= 1'd0;
            normalized_sign <= 1'd0;
            normalized_exponent <= 13'd0;
            normalized_significand <= 64'd0;
        end
    end
endmodule
