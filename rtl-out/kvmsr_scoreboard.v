// Generated from kvmsr_hdl::lane::pipeline::scoreboard::Scoreboard. Do not edit.
`timescale 1ns / 1ps
/// Which results are still on their way.
///
/// The register file has one write port. Every result of fixed latency has a *write slot*, the cycle in which it
/// uses that port, and an instruction issues only if its slot is free. Counting cycles from the execute stage:
///
/// | Latency | Instructions | Can be forwarded in | Is written in |
/// |--:|---|--:|--:|
/// | 1 | the ALU's | 0 | 2 |
/// | 2 | loads, CSRs, `spread`, `locate` | 1 | 2 |
/// | 3 | products, and doubles that need no rounding | 2 | 2 |
/// | 4 | sums of doubles, and conversions | 3 | 3 |
/// | 6 | products of doubles, fused or not | 5 | 5 |
///
/// The first three are *short*, and as all write in the same stage, they never meet. A *slow* result, such as a
/// quotient, has no slot. It is written in a cycle that is free, and only one is on its way at a time.
///
/// A shift register of write slots. The read and execute stages stand for its far end, so an instruction on a
/// wrong path leaves nothing to undo.
module kvmsr_scoreboard (
    input  wire clock,
    input  wire reset,
    input  wire reading_valid,
    input  wire [2:0] reading_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire reading_begins,
    input  wire [5:0] reading_kind,
    /// The register it writes, or 0.
    input  wire [4:0] reading_rd,
    /// Known from the execute stage on.
    input  wire [11:0] reading_place,
    input  wire [2:0] reading_latency,
    /// It puts a flit on the link.
    input  wire reading_sends,
    input  wire reading_writes_csr,
    input  wire [2:0] reading_funct3,
    input  wire [6:0] reading_funct7,
    input  wire [4:0] reading_rs1,
    input  wire [4:0] reading_rs2,
    /// That of the I or the S type.
    input  wire [11:0] reading_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] reading_count,
    /// It is an instruction on 32 bits.
    input  wire reading_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire reading_subtracts,
    input  wire [15:0] reading_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] reading_target,
    /// Fetch has gone on at the target.
    input  wire reading_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] reading_part,
    input  wire reading_last_part,
    input  wire executing_valid,
    input  wire [2:0] executing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire executing_begins,
    input  wire [5:0] executing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] executing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] executing_place,
    input  wire [2:0] executing_latency,
    /// It puts a flit on the link.
    input  wire executing_sends,
    input  wire executing_writes_csr,
    input  wire [2:0] executing_funct3,
    input  wire [6:0] executing_funct7,
    input  wire [4:0] executing_rs1,
    input  wire [4:0] executing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] executing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] executing_count,
    /// It is an instruction on 32 bits.
    input  wire executing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire executing_subtracts,
    input  wire [15:0] executing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] executing_target,
    /// Fetch has gone on at the target.
    input  wire executing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] executing_part,
    input  wire executing_last_part,
    input  wire halt,
    /// The registers that it may neither read nor write, as they await a short result or another.
    /// They go by number, whichever thread's they are.
    output reg  [31:0] hazards_pending_short,
    output reg  [31:0] hazards_pending_long,
    /// A unit's result is on its way, and comes too late for an access to the flags, or may have taken a write slot.
    output wire hazards_has_late_result,
    output wire hazards_has_slow,
    /// The write slot of a short result, and that of a result of latency 4.
    output wire hazards_short_slot_is_taken,
    output wire hazards_slot_of_four_is_taken,
    /// What a unit gives in the next cycle.
    output reg  due_valid,
    /// Both are 0 unless it is valid.
    output reg  [4:0] due_rd,
    output reg  [11:0] due_place,
    output reg  slow_valid,
    /// Both are 0 unless it is valid.
    output reg  [4:0] slow_rd,
    output reg  [11:0] slow_place,
    /// The slow result is written in the next cycle.
    input  wire slow_is_taken,
    output wire is_empty
);
    localparam [2:0] Latency_One = 3'd0;
    localparam [2:0] Latency_Three = 3'd2;
    localparam [2:0] Latency_Four = 3'd3;
    localparam [2:0] Latency_Six = 3'd4;
    localparam [2:0] Latency_Slow = 3'd5;
    wire reading_is_long;
    wire executing_is_long;
    /// A long result has left the execute stage.
    wire is_owed;
    wire has_long;
    reg  [31:0] pending_short;
    reg  [31:0] pending_long;
    reg  in_two_valid;
    /// Both are 0 unless it is valid.
    reg  [4:0] in_two_rd;
    reg  [11:0] in_two_place;
    reg  in_three_valid;
    /// Both are 0 unless it is valid.
    reg  [4:0] in_three_rd;
    reg  [11:0] in_three_place;
    reg  in_four_valid;
    /// Both are 0 unless it is valid.
    reg  [4:0] in_four_rd;
    reg  [11:0] in_four_place;
    wire unused = &{1'b0, reading_valid, reading_bubble, reading_begins, reading_kind,
            reading_place, reading_sends, reading_writes_csr, reading_funct3,
            reading_funct7, reading_rs1, reading_rs2, reading_immediate,
            reading_count, reading_is_word, reading_subtracts, reading_pc,
            reading_target, reading_is_predicted_taken, reading_part, reading_last_part,
            executing_valid, executing_bubble, executing_begins, executing_kind,
            executing_sends, executing_writes_csr, executing_funct3, executing_funct7,
            executing_rs1, executing_rs2, executing_immediate, executing_count,
            executing_is_word, executing_subtracts, executing_pc, executing_target,
            executing_is_predicted_taken, executing_part, executing_last_part};

    assign hazards_has_late_result = has_long || (reading_latency == Latency_Three);
    assign hazards_has_slow = (reading_latency == Latency_Slow) || (executing_latency == Latency_Slow) || slow_valid;
    assign hazards_short_slot_is_taken = (reading_latency == Latency_Four) || in_four_valid;
    assign hazards_slot_of_four_is_taken = executing_latency == Latency_Six;
    assign is_empty = !has_long && !due_valid;
    assign reading_is_long = reading_latency > Latency_Three;
    assign executing_is_long = executing_latency > Latency_Three;
    assign is_owed = in_two_valid || in_three_valid || in_four_valid || slow_valid;
    assign has_long = reading_is_long || executing_is_long || is_owed;

    always @* begin
        pending_short = 32'd0;
        if (reading_latency != Latency_One) begin
            pending_short = 32'd1 << reading_rd;
        end
        if (executing_latency == Latency_Three) begin
            pending_short = pending_short | (32'd1 << executing_rd);
        end
        pending_long = 32'd0;
        if (is_owed) begin
            pending_long = (32'd1 << in_two_rd) | (32'd1 << in_three_rd) | (32'd1 << in_four_rd) | (32'd1 << slow_rd);
        end
        if (reading_is_long) begin
            pending_long = pending_long | (32'd1 << reading_rd);
        end
        if (executing_is_long) begin
            pending_long = pending_long | (32'd1 << executing_rd);
        end
        hazards_pending_short = pending_short & ~32'd1;
        hazards_pending_long = pending_long & ~32'd1;
    end

    always @(posedge clock) begin : step
        reg owed_valid;
        reg [4:0] owed_rd;
        reg [11:0] owed_place;
        owed_valid = 1'd0;
        owed_rd = 5'd0;
        owed_place = 12'd0;
        due_valid <= in_two_valid;
        due_rd <= in_two_rd;
        due_place <= in_two_place;
        in_two_valid <= in_three_valid;
        in_two_rd <= in_three_rd;
        in_two_place <= in_three_place;
        in_three_valid <= in_four_valid;
        in_three_rd <= in_four_rd;
        in_three_place <= in_four_place;
        owed_valid = 1'd0;
        owed_rd = 5'd0;
        owed_place = 12'd0;
        in_four_valid <= owed_valid;
        in_four_rd <= owed_rd;
        in_four_place <= owed_place;
        if (slow_is_taken) begin
            slow_valid <= owed_valid;
            slow_rd <= owed_rd;
            slow_place <= owed_place;
        end
        if (!halt) begin
            owed_valid = 1'd1;
            owed_rd = executing_rd;
            owed_place = executing_place;
            case (executing_latency)
                Latency_Three: begin
                    due_valid <= owed_valid;
                    due_rd <= owed_rd;
                    due_place <= owed_place;
                end
                Latency_Four: begin
                    in_two_valid <= owed_valid;
                    in_two_rd <= owed_rd;
                    in_two_place <= owed_place;
                end
                Latency_Six: begin
                    in_four_valid <= owed_valid;
                    in_four_rd <= owed_rd;
                    in_four_place <= owed_place;
                end
                Latency_Slow: begin
                    slow_valid <= owed_valid;
                    slow_rd <= owed_rd;
                    slow_place <= owed_place;
                end
                default: ;
            endcase
        end
        if (reset) begin
            due_valid <= 1'd0;
            due_rd <= 5'd0;
            due_place <= 12'd0;
            in_two_valid <= 1'd0;
            in_two_rd <= 5'd0;
            in_two_place <= 12'd0;
            in_three_valid <= 1'd0;
            in_three_rd <= 5'd0;
            in_three_place <= 12'd0;
            in_four_valid <= 1'd0;
            in_four_rd <= 5'd0;
            in_four_place <= 12'd0;
            slow_valid <= 1'd0;
            slow_rd <= 5'd0;
            slow_place <= 12'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg no_slot_is_taken_twice;
        no_slot_is_taken_twice = 1'd1;
        if (!halt) begin
            case (executing_latency)
                Latency_Three: no_slot_is_taken_twice = no_slot_is_taken_twice && !in_two_valid;
                Latency_Four: no_slot_is_taken_twice = no_slot_is_taken_twice && !in_three_valid;
                Latency_Slow: no_slot_is_taken_twice = no_slot_is_taken_twice && !slow_valid;
                default: ;
            endcase
        end
        if (!reset) begin : assert_no_slot_is_taken_twice assert (no_slot_is_taken_twice); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
