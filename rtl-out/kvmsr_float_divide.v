// Generated from kvmsr_hdl::units::fpu::divide::FloatDivide, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_float_divide (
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
    input  wire [2:0] verdict_outcome,
    input  wire verdict_sign,
    output reg  quotient_valid,
    output reg  quotient_sign,
    output reg  [12:0] quotient_exponent,
    output reg  [63:0] quotient_significand
);
    localparam [5:0] Kind_FloatDiv = 6'd35;
    localparam [5:0] Kind_FloatSqrt = 6'd36;
    localparam [2:0] Outcome_Ordinary = 3'd0;
    localparam [1:0] Recurrence_Idle = 2'd0;
    localparam [1:0] Recurrence_Normalizing = 2'd1;
    localparam [1:0] Recurrence_Running = 2'd2;
    reg  [1:0] phase;
    reg  [57:0] remainder;
    reg  [52:0] divisor;
    reg  [4:0] cycles_left;
    wire unused = &{1'b0, request_valid, request_funct3, request_integer_type, request_c,
            verdict_sign};

    always @(posedge clock) begin : step
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [51:0] b_fraction;
        reg [10:0] b_exponent;
        reg b_sign;
        reg [12:0] exponent;
        reg [57:0] partial;
        reg [57:0] digits;
        reg [57:0] place;
        reg [57:0] trial;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_fraction = 52'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        exponent = 13'd0;
        partial = 58'd0;
        digits = 58'd0;
        place = 58'd0;
        trial = 58'd0;
        quotient_valid <= 1'd0;
        case (phase)
            Recurrence_Idle: begin
                if (start && ((request_kind == Kind_FloatDiv) || (request_kind == Kind_FloatSqrt))) begin
                    a_fraction = request_a[51:0];
                    a_exponent = request_a[62:52];
                    a_sign = request_a[63];
                    b_fraction = request_b[51:0];
                    b_exponent = request_b[62:52];
                    b_sign = request_b[63];
                    remainder <= ({6'd0, a_fraction} << 2'd3) | ({57'd0, |a_exponent} << 6'd55);
                    if (!(|a_exponent)) begin
                        a_exponent = 11'd1;
                    end
                    exponent = {2'd0, a_exponent} + 13'h3ff;
                    if (request_kind == Kind_FloatDiv) begin
                        divisor <= {1'd0, b_fraction} | ({52'd0, |b_exponent} << 6'd52);
                        if (!(|b_exponent)) begin
                            b_exponent = 11'd1;
                        end
                        exponent = exponent - {2'd0, b_exponent};
                        quotient_sign <= a_sign ^ b_sign;
                    end else begin
                        divisor <= 53'd1 << 6'd52;
                        quotient_sign <= 1'd0;
                    end
                    quotient_exponent <= exponent;
                    quotient_significand <= 64'd0;
                    cycles_left <= 5'd27;
                    phase <= Recurrence_Normalizing;
                end
            end
            Recurrence_Normalizing: begin
                exponent = quotient_exponent;
                if (!(|remainder[55:48])) begin
                    remainder <= remainder << 4'd8;
                    exponent = exponent - 13'd8;
                end else if (!remainder[55]) begin
                    remainder <= remainder << 1'd1;
                    exponent = exponent - 13'd1;
                end
                if (!(|divisor[52:45])) begin
                    divisor <= divisor << 4'd8;
                    exponent = exponent + 13'd8;
                end else if (!divisor[52]) begin
                    divisor <= divisor << 1'd1;
                    exponent = exponent + 13'd1;
                end
                if (verdict_outcome != Outcome_Ordinary) begin
                    quotient_valid <= 1'd1;
                    phase <= Recurrence_Idle;
                end else if (remainder[55] && divisor[52]) begin
                    phase <= Recurrence_Running;
                    if (request_kind == Kind_FloatSqrt) begin
                        if (quotient_exponent[0]) begin
                            remainder <= remainder << 1'd1;
                        end
                        exponent = quotient_exponent >> 1'd1;
                    end else if (!(|divisor[51:0])) begin
                        quotient_significand <= {6'd0, remainder} << 4'd8;
                        quotient_valid <= 1'd1;
                        phase <= Recurrence_Idle;
                    end
                end
                quotient_exponent <= exponent;
            end
            default /* Recurrence_Running */: begin
                partial = remainder;
                digits = {2'd0, quotient_significand[63:8]};
                place = 58'd2 << ({1'd0, cycles_left} << 1'd1);
                if (request_kind == Kind_FloatSqrt) begin
                    trial = (digits << 1'd1) | place;
                end else begin
                    trial = {5'd0, divisor} << 2'd3;
                end
                if (partial >= trial) begin
                    partial = partial - trial;
                    digits = digits | place;
                end
                partial = partial << 1'd1;
                place = place >> 1'd1;
                if (request_kind == Kind_FloatSqrt) begin
                    trial = (digits << 1'd1) | place;
                end else begin
                    trial = {5'd0, divisor} << 2'd3;
                end
                if (partial >= trial) begin
                    partial = partial - trial;
                    digits = digits | place;
                end
                partial = partial << 1'd1;
                place = place >> 1'd1;
                remainder <= partial;
                quotient_significand <= ({6'd0, digits} << 4'd8) | {63'd0, |partial};
                cycles_left <= cycles_left - 5'd1;
                if (!(|cycles_left)) begin
                    quotient_valid <= 1'd1;
                    phase <= Recurrence_Idle;
                end
            end
        endcase
        if (reset) begin
            phase <= 2'd0;
            quotient_valid <= 1'd0;
            quotient_sign <= 1'd0;
            quotient_exponent <= 13'd0;
            quotient_significand <= 64'd0;
            remainder <= 58'd0;
            divisor <= 53'd0;
            cycles_left <= 5'd0;
        end
    end
endmodule
