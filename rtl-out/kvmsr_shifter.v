// Generated from kvmsr_hdl::lane::pipeline::shifter::Shifter. Do not edit.
`timescale 1ns / 1ps
/// The ALU's shifts.
///
/// One rotator and a mask serve both directions, which is fewer gates than two shifters.
module kvmsr_shifter (
    input  wire op_valid,
    input  wire [2:0] op_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire op_begins,
    input  wire [5:0] op_kind,
    /// The register it writes, or 0.
    input  wire [4:0] op_rd,
    /// Known from the execute stage on.
    input  wire [11:0] op_place,
    input  wire [2:0] op_latency,
    /// It puts a flit on the link.
    input  wire op_sends,
    input  wire op_writes_csr,
    input  wire [2:0] op_funct3,
    input  wire [6:0] op_funct7,
    input  wire [4:0] op_rs1,
    input  wire [4:0] op_rs2,
    /// That of the I or the S type.
    input  wire [11:0] op_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] op_count,
    /// It is an instruction on 32 bits.
    input  wire op_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire op_subtracts,
    input  wire [15:0] op_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] op_target,
    /// Fetch has gone on at the target.
    input  wire op_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    input  wire [5:0] distance,
    /// Of a word's shift, only the low half means anything.
    output reg  [63:0] shifted
);
    localparam [2:0] AluFunction_ShiftLeft = 3'd1;
    localparam [2:0] AluFunction_ShiftRight = 3'd5;
    wire [2:0] alu_function;
    /// To the right.
    reg  [5:0] turn;
    reg  [63:0] turned;
    /// The bits that come from `a`.
    reg  [63:0] kept;
    reg  brings_ones;
    wire unused = &{1'b0, op_valid, op_bubble, op_begins, op_kind,
            op_rd, op_place, op_latency, op_sends,
            op_writes_csr, op_funct7[4:0], op_funct7[6], op_rs1,
            op_rs2, op_immediate, op_count, op_subtracts,
            op_pc, op_target, op_is_predicted_taken, op_part,
            op_last_part};

    assign alu_function = op_funct3;

    always @* begin
        turn = 6'd0;
        kept = 64'd0;
        if ((alu_function == AluFunction_ShiftLeft) || (alu_function == AluFunction_ShiftRight)) begin
            turn = distance;
            if (op_is_word) begin
                turn = turn & 6'd31;
            end
            if (op_funct3[2]) begin
                kept = ~64'd0 >> (turn | ({5'd0, op_is_word} << 3'd5));
            end else begin
                kept = ~64'd0 << turn;
                turn = ~turn;
            end
        end
    end

    always @* begin
        turned = 64'd0;
        brings_ones = 1'd0;
        shifted = 64'd0;
        if ((alu_function == AluFunction_ShiftLeft) || (alu_function == AluFunction_ShiftRight)) begin
            turned = a;
            if (op_is_word) begin
                turned = (a << 6'd32) | (a & 64'hffffffff);
            end
            brings_ones = op_funct7[5] && turned[63];
            if (!op_funct3[2]) begin
                turned = (turned >> 1'd1) | (turned << 6'd63);
            end
            if (turn[0]) begin
                turned = (turned >> 1'd1) | (turned << 6'd63);
            end
            if (turn[1]) begin
                turned = (turned >> 2'd2) | (turned << 6'd62);
            end
            if (turn[2]) begin
                turned = (turned >> 3'd4) | (turned << 6'd60);
            end
            if (turn[3]) begin
                turned = (turned >> 4'd8) | (turned << 6'd56);
            end
            if (turn[4]) begin
                turned = (turned >> 5'd16) | (turned << 6'd48);
            end
            if (turn[5]) begin
                turned = (turned >> 6'd32) | (turned << 6'd32);
            end
            shifted = turned & kept;
            if (brings_ones) begin
                shifted = turned | ~kept;
            end
        end
    end
endmodule
