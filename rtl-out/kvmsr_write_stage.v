// Generated from kvmsr_hdl::lane::pipeline::write::WriteStage. Do not edit.
`timescale 1ns / 1ps
/// The write stage.
///
/// Gives the register file's write port to whichever result has this cycle's slot, and otherwise to a slow one.
///
/// A slow result cannot be kept out for long in any way that matters: an instruction that needs it waits, and leaves a free cycle.
module kvmsr_write_stage (
    input  wire clock,
    input  wire reset,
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
    input  wire [63:0] committed_value,
    /// What `unit_reply` brings in the next cycle.
    input  wire due_valid,
    /// Both are 0 unless it is valid.
    input  wire [4:0] due_rd,
    input  wire [11:0] due_place,
    input  wire unit_reply_valid,
    input  wire [63:0] unit_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] unit_reply_flags,
    /// What `slow_reply` brings, in any cycle.
    input  wire slow_valid,
    /// Both are 0 unless it is valid.
    input  wire [4:0] slow_rd,
    input  wire [11:0] slow_place,
    input  wire slow_reply_valid,
    input  wire [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] slow_reply_flags,
    /// The slow result is written in the next cycle.
    output wire takes_slow,
    /// 0 for none.
    output reg  [11:0] writeback_place,
    output reg  [63:0] writeback_value,
    /// The same register by its number.
    output reg  [4:0] rd,
    output reg  is_slow,
    output wire idle
);
    localparam [2:0] Latency_One = 3'd0;
    localparam [2:0] Latency_Two = 3'd1;
    wire commit_writes;
    wire takes;
    reg  [63:0] writing_value;
    reg  is_from_unit;
    reg  has_slow_value;
    reg  [63:0] slow_value;
    wire unused = &{1'b0, committing_valid, committing_bubble, committing_begins, committing_kind,
            committing_sends, committing_writes_csr, committing_funct3, committing_funct7,
            committing_rs1, committing_rs2, committing_immediate, committing_count,
            committing_is_word, committing_subtracts, committing_pc, committing_target,
            committing_is_predicted_taken, committing_part, committing_last_part, unit_reply_valid,
            unit_reply_flags, slow_reply_flags};

    assign takes_slow = takes;
    assign idle = !(|rd) && !is_from_unit && !is_slow;
    assign commit_writes = (|committing_rd) && ((committing_latency == Latency_One) || (committing_latency == Latency_Two));
    assign takes = has_slow_value && !commit_writes && !due_valid;

    always @* begin
        writeback_value = writing_value;
        if (is_from_unit) begin
            writeback_value = unit_reply_value;
        end
    end

    always @(posedge clock) begin : step
        is_from_unit <= due_valid;
        is_slow <= takes;
        if (commit_writes) begin
            rd <= committing_rd;
            writeback_place <= committing_place;
            writing_value <= committed_value;
        end else if (takes) begin
            rd <= slow_rd;
            writeback_place <= slow_place;
            writing_value <= slow_value;
            has_slow_value <= 1'd0;
        end else begin
            rd <= due_rd;
            writeback_place <= due_place;
        end
        if (slow_reply_valid) begin
            has_slow_value <= slow_valid;
            slow_value <= slow_reply_value;
        end
        if (reset) begin
            writeback_place <= 12'd0;
            writing_value <= 64'd0;
            rd <= 5'd0;
            is_from_unit <= 1'd0;
            is_slow <= 1'd0;
            has_slow_value <= 1'd0;
            slow_value <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg one_result_has_the_slot;
        reg a_unit_replies_in_its_slot;
        one_result_has_the_slot = 1'd1;
        a_unit_replies_in_its_slot = 1'd1;
        if (is_from_unit) begin
            a_unit_replies_in_its_slot = a_unit_replies_in_its_slot && unit_reply_valid;
        end
        one_result_has_the_slot = one_result_has_the_slot && !(commit_writes && due_valid);
        if (!reset) begin : assert_one_result_has_the_slot assert (one_result_has_the_slot); end
        if (!reset) begin : assert_a_unit_replies_in_its_slot assert (a_unit_replies_in_its_slot); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
