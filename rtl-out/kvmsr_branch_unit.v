// Generated from kvmsr_hdl::lane::pipeline::branch::BranchUnit. Do not edit.
`timescale 1ns / 1ps
/// Branches, jumps, and the instructions that stop the lane.
///
/// In the execute stage it corrects a wrong prediction. In the commit stage it checks where a jump has led.
module kvmsr_branch_unit (
    input  wire clock,
    input  wire reset,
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
    input  wire [63:0] b,
    /// The sum of `a` and the immediate.
    input  wire [63:0] address,
    /// The instruction uses `frm`, which holds a reserved mode.
    input  wire lacks_rounding,
    /// The two instructions behind it are on a wrong path, and fetch must go on at `redirect_pc`.
    output reg  redirects,
    output reg  [15:0] redirect_pc,
    input  wire committing_valid,
    input  wire [2:0] committing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire committing_begins,
    input  wire [5:0] committing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] committing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] committing_place,
    input  wire [2:0] committing_latency,
    /// It puts a flit on the link.
    input  wire committing_sends,
    input  wire committing_writes_csr,
    input  wire [2:0] committing_funct3,
    input  wire [6:0] committing_funct7,
    input  wire [4:0] committing_rs1,
    input  wire [4:0] committing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] committing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] committing_count,
    /// It is an instruction on 32 bits.
    input  wire committing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire committing_subtracts,
    input  wire [15:0] committing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] committing_target,
    /// Fetch has gone on at the target.
    input  wire committing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] committing_part,
    input  wire committing_last_part,
    input  wire [63:0] committed_address,
    /// The status of `ecall`.
    input  wire [63:0] result,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    /// The address or word at fault.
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
    /// The bits in which the addresses of instructions differ.
    localparam [63:0] WITHIN_CODE = 64'h7ffc;
    localparam [1:0] BranchTest_Less = 2'd2;
    localparam [1:0] BranchTest_LessUnsigned = 2'd3;
    reg  [1:0] test;
    reg  is_taken;
    reg  [63:0] destination;
    reg  has_jumped;
    reg  lacked_rounding;
    wire unused = &{1'b0, op_valid, op_bubble, op_begins, op_rd,
            op_place, op_latency, op_sends, op_writes_csr,
            op_funct7, op_rs1, op_rs2, op_immediate,
            op_count, op_is_word, op_subtracts, op_target[1:0],
            op_target[21:18], op_part, op_last_part, address[1:0],
            address[63:18], committing_bubble, committing_begins, committing_rd,
            committing_place, committing_latency, committing_sends, committing_writes_csr,
            committing_funct3, committing_funct7, committing_rs1, committing_rs2,
            committing_immediate, committing_count, committing_is_word, committing_subtracts,
            committing_pc, committing_is_predicted_taken, committing_part, committing_last_part};

    always @* begin
        test = 2'd0;
        if (op_kind == Kind_Branch) begin
            test = op_funct3[2:1];
        end
    end

    always @* begin
        stop_cause = Cause_IllegalInstruction;
        if (committing_valid) begin
            if (has_jumped) begin
                stop_cause = Cause_BadJump;
            end else if (committing_kind == Kind_Ecall) begin
                stop_cause = Cause_Exit;
            end else if (committing_kind == Kind_Ebreak) begin
                stop_cause = Cause_Breakpoint;
            end
        end
    end

    always @* begin
        is_taken = op_kind == Kind_Jal;
        if (op_kind == Kind_Branch) begin
            case (test)
                BranchTest_Less: is_taken = $signed(a) < $signed(b);
                BranchTest_LessUnsigned: is_taken = a < b;
                default: is_taken = a == b;
            endcase
            is_taken = is_taken ^ op_funct3[0];
        end else if (op_kind == Kind_Jalr) begin
            is_taken = 1'd1;
        end
    end

    always @* begin
        destination = 64'd0;
        stop_valid = 1'd0;
        if (committing_valid) begin
            if (has_jumped) begin
                destination = {42'd0, committing_target};
                if (committing_kind == Kind_Jalr) begin
                    destination = committed_address & ~64'd1;
                end
                stop_valid = (destination & ~WITHIN_CODE) != CODE_BASE;
            end else if (committing_kind == Kind_Ecall) begin
                stop_valid = 1'd1;
            end else if (committing_kind == Kind_Ebreak) begin
                stop_valid = 1'd1;
            end else begin
                stop_valid = (committing_kind == Kind_Illegal) || lacked_rounding;
            end
        end
    end

    always @* begin
        redirects = 1'd0;
        if (op_kind == Kind_Branch) begin
            redirects = is_taken != op_is_predicted_taken;
        end else if (op_kind == Kind_Jalr) begin
            redirects = 1'd1;
        end
    end

    always @* begin
        redirect_pc = op_target[17:2];
        if (op_kind == Kind_Branch) begin
            if (op_is_predicted_taken) begin
                redirect_pc = op_pc + 16'd1;
            end
        end else if (op_kind == Kind_Jalr) begin
            redirect_pc = address[17:2];
        end
    end

    always @* begin
        stop_value = result;
        if (committing_valid) begin
            if (has_jumped) begin
                stop_value = destination;
            end
        end
    end

    always @(posedge clock) begin : step
        has_jumped <= is_taken;
        lacked_rounding <= lacks_rounding;
        if (reset) begin
            has_jumped <= 1'd0;
            lacked_rounding <= 1'd0;
        end
    end
endmodule
