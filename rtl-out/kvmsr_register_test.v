// Generated from kvmsr_hdl::lane::pipeline::register_test::RegisterTest. Do not edit.
`timescale 1ns / 1ps
/// Whether an instruction depends on a register.
///
/// Each field of the instruction looks its register up at once. Its kind, which takes as long to decode, then says which fields count.
module kvmsr_register_test (
    input  wire [5:0] instruction_kind,
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    input  wire instruction_is_predicted_taken,
    input  wire [4:0] instruction_rd,
    input  wire [2:0] instruction_funct3,
    input  wire [4:0] instruction_rs1,
    /// For a CSR instruction, the register's place in `Csr`.
    input  wire [4:0] instruction_rs2,
    /// Its top five bits are also `rs3`.
    input  wire [6:0] instruction_funct7,
    /// As a mask.
    input  wire [31:0] registers,
    /// The instruction reads or writes one of them.
    output reg  names_one
);
    localparam [5:0] Kind_Ecall = 6'd17;
    localparam [31:0] OPERAND_REGISTERS = 32'h3fc00;
    /// These are masks of kinds.
    localparam [63:0] READS_RS1 = 64'h1fffff9c8fff0;
    localparam [63:0] READS_RS2 = 64'h1f8eff8c0f5a0;
    localparam [63:0] READS_RS3 = 64'h1f80068800000;
    localparam [63:0] WRITES_RD = 64'h7fff01f8ff5e;
    localparam [63:0] IS_LONG = 64'h1000090000000;
    reg  [5:0] kind;
    reg  [4:0] rs3;
    wire unused = &{1'b0, instruction_is_predicted_taken, instruction_funct3, instruction_funct7[1:0]};

    always @* begin
        kind = 6'd0;
        if (|registers) begin
            kind = instruction_kind;
        end
    end

    always @* begin
        rs3 = 5'd0;
        if (|registers) begin
            rs3 = instruction_funct7[6:2];
        end
    end

    always @* begin
        names_one = 1'd0;
        if (|registers) begin
            names_one = (READS_RS1[kind] && registers[instruction_rs1]) || (READS_RS2[kind] && registers[instruction_rs2]) || (READS_RS3[kind] && registers[rs3]) || (WRITES_RD[kind] && registers[instruction_rd]) || (IS_LONG[kind] && (|(registers & OPERAND_REGISTERS))) || ((kind == Kind_Ecall) && registers[10]);
        end
    end
endmodule
