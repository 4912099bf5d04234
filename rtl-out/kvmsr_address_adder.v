// Generated from kvmsr_hdl::lane::pipeline::address::AddressAdder. Do not edit.
`timescale 1ns / 1ps
/// The adder of scratchpad addresses and of `jalr`.
module kvmsr_address_adder (
    input  wire clock,
    input  wire reset,
    /// In the execute stage.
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
    output wire [63:0] sum,
    /// In the commit stage, where it is checked.
    output reg  [63:0] last_sum
);
    wire unused = &{1'b0, op_valid, op_bubble, op_begins, op_kind,
            op_rd, op_place, op_latency, op_sends,
            op_writes_csr, op_funct3, op_funct7, op_rs1,
            op_rs2, op_count, op_is_word, op_subtracts,
            op_pc, op_target, op_is_predicted_taken, op_part,
            op_last_part};

    assign sum = a + {{52{op_immediate[11]}}, op_immediate};

    always @(posedge clock) begin : step
        last_sum <= sum;
        if (reset) begin
            last_sum <= 64'd0;
        end
    end
endmodule
