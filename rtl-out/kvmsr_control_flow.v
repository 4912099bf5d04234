// Generated from kvmsr_hdl::lane::flow::ControlFlow, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_control_flow (
    input  wire clock,
    input  wire reset,
    input  wire op_valid,
    input  wire [5:0] op_kind,
    input  wire [2:0] op_funct3,
    input  wire [4:0] op_rd,
    input  wire op_late,
    input  wire [31:0] op_immediate,
    input  wire [15:0] op_pc,
    input  wire [19:0] op_target,
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    input  wire [63:0] b,
    input  wire bad_rounding,
    output reg  jump,
    output reg  [15:0] target,
    output wire traps,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    output reg  [63:0] stop_value
);
    localparam [5:0] Kind_Illegal = 6'd0;
    localparam [5:0] Kind_Jal = 6'd3;
    localparam [5:0] Kind_Jalr = 6'd4;
    localparam [5:0] Kind_Branch = 6'd5;
    localparam [5:0] Kind_Ecall = 6'd17;
    localparam [5:0] Kind_Ebreak = 6'd18;
    localparam [3:0] Cause_Exit = 4'd0;
    localparam [3:0] Cause_Breakpoint = 4'd1;
    localparam [3:0] Cause_IllegalInstruction = 4'd2;
    localparam [3:0] Cause_BadJump = 4'd3;
    localparam [63:0] CODE_BASE = 64'h100000;
    localparam [63:0] CODE_BYTES = 64'h8000;
    reg  taken;
    reg  [63:0] offset;
    wire trapped;
    wire unused = &{1'b0, op_rd, op_late, op_pc, op_part,
            op_last_part};

    assign traps = trapped;
    assign trapped = (op_kind == Kind_Ecall) || (op_kind == Kind_Ebreak) || (op_valid && (op_kind == Kind_Illegal)) || bad_rounding;

    always @* begin
        taken = 1'd0;
        if (op_kind == Kind_Branch) begin
            if (!op_funct3[2]) begin
                taken = a == b;
            end else if (op_funct3[1]) begin
                taken = a < b;
            end else begin
                taken = $signed(a) < $signed(b);
            end
            taken = taken ^ op_funct3[0];
        end else if (op_kind == Kind_Jal) begin
            taken = 1'd1;
        end else if (op_kind == Kind_Jalr) begin
            taken = 1'd1;
        end
        jump = taken;
    end

    always @* begin
        offset = 64'd0;
        if (op_kind == Kind_Branch) begin
            offset = ({{44{op_target[19]}}, op_target} << 2'd2) | ({63'd0, op_immediate[8]} << 1'd1);
        end else if (op_kind == Kind_Jal) begin
            offset = ({{44{op_target[19]}}, op_target} << 2'd2) | ({63'd0, op_immediate[21]} << 1'd1);
        end else if (op_kind == Kind_Jalr) begin
            offset = ((a + {{32{op_immediate[31]}}, op_immediate}) & ~64'd1) - CODE_BASE;
        end
        target = offset[17:2];
    end

    always @(posedge clock) begin : step
        stop_valid <= 1'd0;
        if (taken) begin
            if (offset[1] || (offset >= CODE_BYTES)) begin
                stop_valid <= 1'd1;
                stop_cause <= Cause_BadJump;
                stop_value <= offset + CODE_BASE;
            end
        end else if (trapped) begin
            stop_valid <= 1'd1;
            stop_value <= a;
            case (op_kind)
                Kind_Ecall: stop_cause <= Cause_Exit;
                Kind_Ebreak: stop_cause <= Cause_Breakpoint;
                default: stop_cause <= Cause_IllegalInstruction;
            endcase
        end
        if (reset) begin
            stop_valid <= 1'd0;
            stop_cause <= 4'd0;
            stop_value <= 64'd0;
        end
    end
endmodule
