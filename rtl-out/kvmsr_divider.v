// Generated from kvmsr_hdl::units::divider::Divider. Do not edit.
`timescale 1ns / 1ps
/// Integer division and remainder, with RISC-V's results for a zero divisor and for overflow.
///
/// It divides magnitudes, two bits a cycle, and skips the dividend's leading zero nibbles. The reply
/// comes 3 cycles after the request, and 2 for each nibble: 5 to 35.
///
/// Runs `Kind::Divide` and `Kind::DivideWord`.
module kvmsr_divider (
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
    output wire [4:0] reply_flags
);
    localparam [5:0] Kind_Divide = 6'd14;
    localparam [5:0] Kind_DivideWord = 6'd15;
    localparam [1:0] DivideFunction_Quotient = 2'd0;
    localparam [1:0] DivideFunction_Remainder = 2'd2;
    localparam [1:0] DivideFunction_RemainderUnsigned = 2'd3;
    localparam [1:0] DividerPhase_Idle = 2'd0;
    localparam [1:0] DividerPhase_Skipping = 2'd1;
    localparam [1:0] DividerPhase_Dividing = 2'd2;
    localparam [1:0] DividerPhase_Signing = 2'd3;
    reg  [1:0] phase;
    /// Cycles of dividing that follow this one.
    reg  [4:0] cycles_left;
    reg  [63:0] remainder;
    reg  [63:0] divisor;
    reg  [65:0] thrice_divisor;
    reg  wants_remainder;
    reg  wants_word;
    reg  negates_answer;
    wire unused = &{1'b0, request_funct3[2], request_integer_type, request_c};

    assign reply_flags = 5'd0;

    always @(posedge clock) begin : step
        reg [1:0] function_code;
        reg is_signed;
        reg is_remainder;
        reg [63:0] a;
        reg [63:0] b;
        reg a_negative;
        reg b_negative;
        reg [4:0] skipped_pairs;
        reg [66:0] partial;
        reg [66:0] less_once;
        reg [66:0] less_twice;
        reg [66:0] less_thrice;
        reg [1:0] digit;
        reg [63:0] answer;
        reg unused_here;
        function_code = 2'd0;
        is_signed = 1'd0;
        is_remainder = 1'd0;
        a = 64'd0;
        b = 64'd0;
        a_negative = 1'd0;
        b_negative = 1'd0;
        skipped_pairs = 5'd0;
        partial = 67'd0;
        less_once = 67'd0;
        less_twice = 67'd0;
        less_thrice = 67'd0;
        digit = 2'd0;
        answer = 64'd0;
        reply_valid <= 1'd0;
        if (request_valid && ((request_kind == Kind_Divide) || (request_kind == Kind_DivideWord))) begin
            function_code = request_funct3[1:0];
            is_signed = (function_code == DivideFunction_Quotient) || (function_code == DivideFunction_Remainder);
            is_remainder = (function_code == DivideFunction_Remainder) || (function_code == DivideFunction_RemainderUnsigned);
            a = request_a;
            b = request_b;
            if (request_kind == Kind_DivideWord) begin
                if (is_signed) begin
                    a = {{32{a[31]}}, a[31:0]};
                    b = {{32{b[31]}}, b[31:0]};
                end else begin
                    a = {32'd0, a[31:0]};
                    b = {32'd0, b[31:0]};
                end
            end
            a_negative = is_signed && a[63];
            b_negative = is_signed && b[63];
            if (a_negative) begin
                a = ~a + 64'd1;
            end
            if (b_negative) begin
                b = ~b + 64'd1;
            end
            reply_value <= a;
            divisor <= b;
            wants_remainder <= is_remainder;
            wants_word <= request_kind == Kind_DivideWord;
            negates_answer <= a_negative ^ (b_negative && !is_remainder);
            phase <= DividerPhase_Skipping;
        end else begin
            case (phase)
                DividerPhase_Idle: ;
                DividerPhase_Skipping: begin
                    a = reply_value;
                    skipped_pairs = 5'd0;
                    if (!(|a[63:32])) begin
                        a = a << 6'd32;
                        skipped_pairs = 5'd16;
                    end
                    if (!(|a[63:48])) begin
                        a = a << 5'd16;
                        skipped_pairs = skipped_pairs | 5'd8;
                    end
                    if (!(|a[63:56])) begin
                        a = a << 4'd8;
                        skipped_pairs = skipped_pairs | 5'd4;
                    end
                    if (!(|a[63:60])) begin
                        a = a << 3'd4;
                        skipped_pairs = skipped_pairs | 5'd2;
                    end
                    cycles_left <= ~skipped_pairs;
                    reply_value <= a;
                    thrice_divisor <= {2'd0, divisor} + ({2'd0, divisor} << 1'd1);
                    remainder <= 64'd0;
                    phase <= DividerPhase_Dividing;
                end
                DividerPhase_Dividing: begin
                    partial = ({3'd0, remainder} << 2'd2) | {65'd0, reply_value[63:62]};
                    less_once = partial - {3'd0, divisor};
                    less_twice = partial - ({3'd0, divisor} << 1'd1);
                    less_thrice = partial - {1'd0, thrice_divisor};
                    if (!less_thrice[66]) begin
                        digit = 2'd3;
                        remainder <= less_thrice[63:0];
                    end else if (!less_twice[66]) begin
                        digit = 2'd2;
                        remainder <= less_twice[63:0];
                    end else if (!less_once[66]) begin
                        digit = 2'd1;
                        remainder <= less_once[63:0];
                    end else begin
                        digit = 2'd0;
                        remainder <= partial[63:0];
                    end
                    reply_value <= (reply_value << 2'd2) | {62'd0, digit};
                    cycles_left <= cycles_left - 5'd1;
                    if (!(|cycles_left)) begin
                        phase <= DividerPhase_Signing;
                    end
                end
                default /* DividerPhase_Signing */: begin
                    answer = reply_value;
                    if (wants_remainder) begin
                        answer = remainder;
                    end
                    if (!wants_remainder && !(|divisor)) begin
                        answer = ~64'd0;
                    end else if (negates_answer) begin
                        answer = ~answer + 64'd1;
                    end
                    if (wants_word) begin
                        answer = {{32{answer[31]}}, answer[31:0]};
                    end
                    reply_value <= answer;
                    reply_valid <= 1'd1;
                    phase <= DividerPhase_Idle;
                end
            endcase
        end
        unused_here = &{1'b0, less_once[65:64], less_twice[65:64], less_thrice[65:64]};
        if (reset) begin
            phase <= 2'd0;
            reply_valid <= 1'd0;
            cycles_left <= 5'd0;
            reply_value <= 64'd0;
            remainder <= 64'd0;
            divisor <= 64'd0;
            thrice_divisor <= 66'd0;
            wants_remainder <= 1'd0;
            wants_word <= 1'd0;
            negates_answer <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg is_asked_only_when_idle;
        is_asked_only_when_idle = 1'd1;
        if (request_valid && ((request_kind == Kind_Divide) || (request_kind == Kind_DivideWord))) begin
            is_asked_only_when_idle = is_asked_only_when_idle && (phase == DividerPhase_Idle);
        end
        if (!reset) begin : assert_is_asked_only_when_idle assert (is_asked_only_when_idle); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
