// Generated from kvmsr_hdl::units::divider::Divider, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_divider (
    input  wire clock,
    input  wire reset,
    input  wire request_valid,
    input  wire [5:0] request_kind,
    input  wire [2:0] request_funct3,
    input  wire [1:0] request_integer_type,
    input  wire [63:0] request_a,
    input  wire [63:0] request_b,
    input  wire [63:0] request_c,
    output wire reply_valid,
    output reg  [63:0] reply_value,
    output wire [4:0] reply_flags
);
    localparam [5:0] Kind_DivideWord = 6'd15;
    localparam [1:0] DividerPhase_Idle = 2'd0;
    localparam [1:0] DividerPhase_Dividing = 2'd1;
    localparam [1:0] DividerPhase_Signing = 2'd2;
    localparam [1:0] DividerPhase_Replying = 2'd3;
    reg  [1:0] phase;
    reg  [4:0] cycles_left;
    reg  [63:0] remainder;
    reg  [63:0] divisor;
    reg  negate_answer;
    wire unused = &{1'b0, request_funct3[2], request_integer_type, request_c};

    assign reply_valid = phase == DividerPhase_Replying;
    assign reply_flags = 5'd0;

    always @(posedge clock) begin : step
        reg is_signed;
        reg [63:0] a;
        reg [63:0] b;
        reg a_negative;
        reg b_negative;
        reg [4:0] skipped_pairs;
        reg [63:0] shifted;
        reg [63:0] partial;
        reg [63:0] answer;
        is_signed = 1'd0;
        a = 64'd0;
        b = 64'd0;
        a_negative = 1'd0;
        b_negative = 1'd0;
        skipped_pairs = 5'd0;
        shifted = 64'd0;
        partial = 64'd0;
        answer = 64'd0;
        if (request_valid) begin
            case (phase)
                DividerPhase_Idle: begin
                    is_signed = !request_funct3[0];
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
                    if (request_funct3[1]) begin
                        negate_answer <= a_negative;
                    end else begin
                        negate_answer <= a_negative ^ b_negative;
                    end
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
                    divisor <= b;
                    remainder <= 64'd0;
                    phase <= DividerPhase_Dividing;
                end
                DividerPhase_Dividing: begin
                    shifted = reply_value;
                    partial = remainder;
                    partial = (partial << 1'd1) | (shifted >> 6'd63);
                    shifted = shifted << 1'd1;
                    if (partial >= divisor) begin
                        partial = partial - divisor;
                        shifted = shifted | 64'd1;
                    end
                    partial = (partial << 1'd1) | (shifted >> 6'd63);
                    shifted = shifted << 1'd1;
                    if (partial >= divisor) begin
                        partial = partial - divisor;
                        shifted = shifted | 64'd1;
                    end
                    reply_value <= shifted;
                    remainder <= partial;
                    cycles_left <= cycles_left - 5'd1;
                    if (!(|cycles_left)) begin
                        phase <= DividerPhase_Signing;
                    end
                end
                DividerPhase_Signing: begin
                    answer = reply_value;
                    if (request_funct3[1]) begin
                        answer = remainder;
                    end
                    if (!request_funct3[1] && !(|divisor)) begin
                        answer = ~64'd0;
                    end else if (negate_answer) begin
                        answer = ~answer + 64'd1;
                    end
                    if (request_kind == Kind_DivideWord) begin
                        answer = {{32{answer[31]}}, answer[31:0]};
                    end
                    reply_value <= answer;
                    phase <= DividerPhase_Replying;
                end
                default /* DividerPhase_Replying */: phase <= DividerPhase_Idle;
            endcase
        end
        if (reset) begin
            phase <= 2'd0;
            cycles_left <= 5'd0;
            reply_value <= 64'd0;
            remainder <= 64'd0;
            divisor <= 64'd0;
            negate_answer <= 1'd0;
        end
    end
endmodule
