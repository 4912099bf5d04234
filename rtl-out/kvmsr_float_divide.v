// Generated from kvmsr_hdl::units::fpu::divide::FloatDivide. Do not edit.
`timescale 1ns / 1ps
/// Division, two bits a cycle, and square root, one bit a cycle. Both recurrences restore.
///
/// The quotient or root has 56 bits and a sticky bit, and at most one leading zero. A quotient is on offer
/// 31 cycles after the request and a root 59, or later if an operand is subnormal. A special verdict cuts
/// the work short, and so does a divisor that is a power of two.
module kvmsr_float_divide (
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
    /// It stays valid until `is_taken`.
    output reg  quotient_valid,
    output reg  quotient_sign,
    /// It is a difference, so the rounding mode gives an exact zero its sign.
    output reg  quotient_may_cancel,
    output reg  [12:0] quotient_exponent,
    output reg  [7:0] quotient_shift,
    output reg  [63:0] quotient_significand,
    output reg  [2:0] quotient_verdict_outcome,
    /// The sign of a zero or an infinity.
    output reg  quotient_verdict_sign,
    output reg  [2:0] quotient_verdict_rounding,
    input  wire is_taken
);
    localparam [5:0] Kind_FloatDiv = 6'd35;
    localparam [5:0] Kind_FloatSqrt = 6'd36;
    localparam [2:0] Outcome_Ordinary = 3'd0;
    localparam [2:0] Recurrence_Idle = 3'd0;
    localparam [2:0] Recurrence_Starting = 3'd1;
    localparam [2:0] Recurrence_Normalizing = 3'd2;
    localparam [2:0] Recurrence_Dividing = 3'd3;
    localparam [2:0] Recurrence_Rooting = 3'd4;
    localparam [2:0] Recurrence_Denormalizing = 3'd5;
    reg  [2:0] phase;
    reg  is_root;
    /// Bit 55 stands for one here, and in the other words of 58 bits or more.
    reg  [57:0] remainder;
    reg  [52:0] divisor;
    reg  [54:0] thrice_divisor;
    /// Cycles of the recurrence that follow this one.
    reg  [5:0] cycles_left;
    wire unused = &{1'b0, request_funct3, request_integer_type, request_c};

    always @(posedge clock) begin : step
        reg [51:0] a_fraction;
        reg [10:0] a_exponent;
        reg a_sign;
        reg [51:0] b_fraction;
        reg [10:0] b_exponent;
        reg b_sign;
        reg [12:0] exponent;
        reg [59:0] partial;
        reg [59:0] less_once;
        reg [59:0] less_twice;
        reg [59:0] less_thrice;
        reg [1:0] digit;
        reg [57:0] place;
        reg [57:0] root;
        reg [58:0] less_trial;
        reg [12:0] distance;
        reg sticky;
        a_fraction = 52'd0;
        a_exponent = 11'd0;
        a_sign = 1'd0;
        b_fraction = 52'd0;
        b_exponent = 11'd0;
        b_sign = 1'd0;
        exponent = 13'd0;
        partial = 60'd0;
        less_once = 60'd0;
        less_twice = 60'd0;
        less_thrice = 60'd0;
        digit = 2'd0;
        place = 58'd0;
        root = 58'd0;
        less_trial = 59'd0;
        distance = 13'd0;
        sticky = 1'd0;
        if (is_taken) begin
            quotient_valid <= 1'd0;
        end
        if (request_valid && ((request_kind == Kind_FloatDiv) || (request_kind == Kind_FloatSqrt))) begin
            a_fraction = request_a[51:0];
            a_exponent = request_a[62:52];
            a_sign = request_a[63];
            b_fraction = request_b[51:0];
            b_exponent = request_b[62:52];
            b_sign = request_b[63];
            remainder <= ({6'd0, a_fraction} << 2'd3) | ({57'd0, |a_exponent} << 6'd55);
            a_exponent = a_exponent | {10'd0, !(|a_exponent)};
            exponent = {2'd0, a_exponent} + 13'h3ff;
            if (request_kind == Kind_FloatDiv) begin
                divisor <= {1'd0, b_fraction} | ({52'd0, |b_exponent} << 6'd52);
                b_exponent = b_exponent | {10'd0, !(|b_exponent)};
                exponent = exponent - {2'd0, b_exponent};
                quotient_sign <= a_sign ^ b_sign;
            end else begin
                divisor <= 53'd1 << 6'd52;
                quotient_sign <= 1'd0;
            end
            is_root <= request_kind == Kind_FloatSqrt;
            quotient_exponent <= exponent;
            quotient_significand <= 64'd0;
            phase <= Recurrence_Starting;
        end else if ((phase == Recurrence_Starting) || (phase == Recurrence_Normalizing)) begin
            phase <= Recurrence_Normalizing;
            exponent = quotient_exponent;
            if (!(|remainder[55:48])) begin
                remainder <= remainder << 4'd8;
                exponent = exponent - 13'd8;
            end else if (!remainder[55]) begin
                remainder <= remainder << 1'd1;
                exponent = exponent - 13'd1;
            end else if (!(|divisor[52:45])) begin
                divisor <= divisor << 4'd8;
                exponent = exponent + 13'd8;
            end else if (!divisor[52]) begin
                divisor <= divisor << 1'd1;
                exponent = exponent + 13'd1;
            end else if (is_root) begin
                if (exponent[0]) begin
                    remainder <= remainder << 1'd1;
                end
                exponent = exponent >> 1'd1;
                cycles_left <= 6'd55;
                phase <= Recurrence_Rooting;
            end else if (|divisor[51:0]) begin
                thrice_divisor <= {2'd0, divisor} + ({2'd0, divisor} << 1'd1);
                cycles_left <= 6'd27;
                phase <= Recurrence_Dividing;
            end else begin
                quotient_significand <= {6'd0, remainder} << 4'd8;
                remainder <= 58'd0;
                phase <= Recurrence_Denormalizing;
            end
            quotient_exponent <= exponent;
            if (phase == Recurrence_Starting) begin
                quotient_verdict_outcome <= verdict_outcome;
                quotient_verdict_sign <= verdict_sign;
                quotient_verdict_rounding <= verdict_rounding;
                if (verdict_outcome != Outcome_Ordinary) begin
                    phase <= Recurrence_Denormalizing;
                end
            end
        end else if (phase == Recurrence_Dividing) begin
            partial = {2'd0, remainder} << 1'd1;
            less_once = partial - ({7'd0, divisor} << 2'd3);
            less_twice = partial - ({7'd0, divisor} << 3'd4);
            less_thrice = partial - ({5'd0, thrice_divisor} << 2'd3);
            digit = 2'd0;
            if (!less_thrice[59]) begin
                digit = 2'd3;
                partial = less_thrice;
            end else if (!less_twice[59]) begin
                digit = 2'd2;
                partial = less_twice;
            end else if (!less_once[59]) begin
                digit = 2'd1;
                partial = less_once;
            end
            remainder <= partial[57:0] << 1'd1;
            quotient_significand <= (quotient_significand << 2'd2) | ({62'd0, digit} << 4'd8);
            cycles_left <= cycles_left - 6'd1;
            if (!(|cycles_left)) begin
                phase <= Recurrence_Denormalizing;
            end
        end else if (phase == Recurrence_Rooting) begin
            root = {2'd0, quotient_significand[63:8]};
            place = 58'd1 << cycles_left;
            less_trial = {1'd0, remainder} - {1'd0, (root << 1'd1) | place};
            if (less_trial[58]) begin
                remainder <= remainder << 1'd1;
            end else begin
                remainder <= less_trial[57:0] << 1'd1;
                quotient_significand <= {6'd0, root | place} << 4'd8;
            end
            cycles_left <= cycles_left - 6'd1;
            if (!(|cycles_left)) begin
                phase <= Recurrence_Denormalizing;
            end
        end else if (phase == Recurrence_Denormalizing) begin
            exponent = quotient_exponent;
            sticky = |remainder;
            if (exponent[12] || !(|exponent)) begin
                distance = 13'd1 - exponent;
                sticky = sticky || (|(quotient_significand & ~(~64'd0 << distance)));
                quotient_significand <= (quotient_significand >> distance) | {63'd0, sticky};
                quotient_exponent <= 13'd1;
                quotient_shift <= 8'd0;
            end else begin
                quotient_significand <= quotient_significand | {63'd0, sticky};
                quotient_shift <= {7'd0, !quotient_significand[63] && (exponent != 13'd1)};
            end
            quotient_valid <= 1'd1;
            phase <= Recurrence_Idle;
        end
        if (reset) begin
            phase <= 3'd0;
            is_root <= 1'd0;
            quotient_valid <= 1'd0;
            quotient_sign <= 1'd0;
            quotient_may_cancel <= 1'd0;
            quotient_exponent <= 13'd0;
            quotient_shift <= 8'd0;
            quotient_significand <= 64'd0;
            quotient_verdict_outcome <= 3'd0;
            quotient_verdict_sign <= 1'd0;
            quotient_verdict_rounding <= 3'd0;
            remainder <= 58'd0;
            divisor <= 53'd0;
            thrice_divisor <= 55'd0;
            cycles_left <= 6'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg is_asked_only_when_idle;
        is_asked_only_when_idle = 1'd1;
        if (request_valid && ((request_kind == Kind_FloatDiv) || (request_kind == Kind_FloatSqrt))) begin
            is_asked_only_when_idle = is_asked_only_when_idle && ((phase == Recurrence_Idle) && !quotient_valid);
        end
        if (!reset) begin : assert_is_asked_only_when_idle assert (is_asked_only_when_idle); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
