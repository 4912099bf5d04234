// Generated from kvmsr_hdl::units::fpu::add::FloatAdd, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_add (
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
    output reg  sum_valid,
    output reg  sum_sign,
    output reg  [12:0] sum_exponent,
    output reg  [63:0] sum_significand
);
    localparam [5:0] Kind_FloatAdd = 6'd32;
    localparam [5:0] Kind_FloatSub = 6'd33;
    localparam [5:0] Kind_FloatFromInt = 6'd42;
    localparam [2:0] Rounding_Down = 3'd2;
    wire unused = &{1'b0, request_valid, request_c};

    always @(posedge clock) begin : step
        reg [51:0] larger_fraction;
        reg [10:0] larger_exponent;
        reg larger_sign;
        reg [51:0] smaller_fraction;
        reg [10:0] smaller_exponent;
        reg smaller_sign;
        reg [10:0] distance;
        reg sticky;
        reg [63:0] left;
        reg [63:0] right;
        reg subtract;
        reg [2:0] rounding;
        larger_fraction = 52'd0;
        larger_exponent = 11'd0;
        larger_sign = 1'd0;
        smaller_fraction = 52'd0;
        smaller_exponent = 11'd0;
        smaller_sign = 1'd0;
        distance = 11'd0;
        sticky = 1'd0;
        left = 64'd0;
        right = 64'd0;
        subtract = 1'd0;
        rounding = 3'd0;
        sum_valid <= 1'd0;
        if (start && ((request_kind == Kind_FloatAdd) || (request_kind == Kind_FloatSub) || (request_kind == Kind_FloatFromInt))) begin
            if (request_kind == Kind_FloatFromInt) begin
                left = 64'd0;
                case (request_integer_type)
                    2'd0: right = {{32{request_a[31]}}, request_a[31:0]};
                    2'd1: right = {32'd0, request_a[31:0]};
                    default: right = request_a;
                endcase
                subtract = right[63] && !request_integer_type[0];
                sum_sign <= subtract;
                sum_exponent <= 13'h43e;
            end else begin
                if (request_a[62:0] < request_b[62:0]) begin
                    larger_fraction = request_b[51:0];
                    larger_exponent = request_b[62:52];
                    larger_sign = request_b[63];
                    smaller_fraction = request_a[51:0];
                    smaller_exponent = request_a[62:52];
                    smaller_sign = request_a[63];
                    sum_sign <= larger_sign ^ (request_kind == Kind_FloatSub);
                end else begin
                    larger_fraction = request_a[51:0];
                    larger_exponent = request_a[62:52];
                    larger_sign = request_a[63];
                    smaller_fraction = request_b[51:0];
                    smaller_exponent = request_b[62:52];
                    smaller_sign = request_b[63];
                    sum_sign <= larger_sign;
                end
                subtract = larger_sign ^ smaller_sign ^ (request_kind == Kind_FloatSub);
                if (subtract && (request_a[62:0] == request_b[62:0])) begin
                    rounding = request_funct3;
                    sum_sign <= rounding == Rounding_Down;
                end
                left = {12'd0, larger_fraction} << 4'd10;
                right = {12'd0, smaller_fraction} << 4'd10;
                left[62] = |larger_exponent;
                right[62] = |smaller_exponent;
                if (!(|larger_exponent)) begin
                    larger_exponent = 11'd1;
                end
                if (!(|smaller_exponent)) begin
                    smaller_exponent = 11'd1;
                end
                sum_exponent <= {2'd0, larger_exponent} + 13'd1;
                distance = larger_exponent - smaller_exponent;
                sticky = |(right & ~(~64'd0 << distance));
                right = (right >> distance) | {63'd0, sticky};
            end
            if (subtract) begin
                right = ~right;
            end
            sum_significand <= left + right + {63'd0, subtract};
            sum_valid <= 1'd1;
        end
        if (reset) begin
            sum_valid <= 1'd0;
            sum_sign <= 1'd0;
            sum_exponent <= 13'd0;
            sum_significand <= 64'd0;
        end
    end
endmodule
