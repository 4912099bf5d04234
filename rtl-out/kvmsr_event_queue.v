// Generated from kvmsr_hdl::lane::receive::event_queue::EventQueue. Do not edit.
`timescale 1ns / 1ps
/// The event queue and its operand buffer.
///
/// Four rings of slots, one ring for each class. A slot holds one message.
///
/// ```text
///  piece ─▶ [ written ] ─ last ─▶ [ pending ] ─ claim ─▶ [ prepared, running ] ─ finish ─▶ free
/// ```
///
/// A handler reads its operands in their slot, which is its own until it ends or waits.
module kvmsr_event_queue (
    input  wire clock,
    input  wire reset,
    /// Its class must not be full.
    input  wire piece_valid,
    input  wire [1:0] piece_queue,
    /// Which flit of its message it is.
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    /// The slots that whole messages hold, in sixteen bits for each class.
    output wire [63:0] held,
    output wire [3:0] occupied,
    output wire [3:0] full,
    output wire [3:0] pending,
    input  wire claim,
    input  wire [1:0] claim_queue,
    /// These three show the claimed message from the next cycle on.
    output reg  [8:0] slot,
    output wire [63:0] event_word,
    output wire [63:0] continuation,
    input  wire operand_reads_0_valid,
    /// The message's place in the event queue.
    input  wire [8:0] operand_reads_0_slot,
    /// Which of its flits.
    input  wire [1:0] operand_reads_0_part,
    input  wire operand_reads_1_valid,
    /// The message's place in the event queue.
    input  wire [8:0] operand_reads_1_slot,
    /// Which of its flits.
    input  wire [1:0] operand_reads_1_part,
    input  wire operand_reads_2_valid,
    /// The message's place in the event queue.
    input  wire [8:0] operand_reads_2_slot,
    /// Which of its flits.
    input  wire [1:0] operand_reads_2_part,
    output wire [63:0] pairs_0_even,
    output wire [63:0] pairs_0_odd,
    output wire [63:0] pairs_1_even,
    output wire [63:0] pairs_1_odd,
    output wire [63:0] pairs_2_even,
    output wire [63:0] pairs_2_odd,
    /// The oldest claimed message of `finish_queue` gives up its slot.
    input  wire finish,
    input  wire [1:0] finish_queue
);
    localparam [3:0] RING_BITS = 4'd5;
    /// The width of a slot number. A pair's address is its part above its slot.
    localparam [3:0] SLOT_BITS = 4'd7;
    wire completes;
    reg  [15:0] write_slot;
    reg  [15:0] read_slot;
    reg  operand_read_valid;
    /// The message's place in the event queue.
    reg  [8:0] operand_read_slot;
    /// Which of its flits.
    reg  [1:0] operand_read_part;
    wire [3:0] completed;
    wire event_words_write;
    reg  [15:0] event_words_write_address;
    reg  [15:0] event_words_read_address_0;
    wire continuations_write;
    reg  [15:0] continuations_write_address;
    reg  [15:0] continuations_read_address_0;
    wire [15:0] operands_write_address;
    reg  operands_read_0;
    reg  operands_read_1;
    reg  operands_read_2;
    reg  [15:0] operands_read_address_0;
    reg  [15:0] operands_read_address_1;
    reg  [15:0] operands_read_address_2;
    wire [31:0] tails_positions;
    wire [31:0] heads_positions;
    wire [3:0] in_use_down;
    wire [3:0] unclaimed_down;
    wire [63:0] unclaimed_counts;
    wire [3:0] unclaimed_full;
    wire unused = &{1'b0, unclaimed_counts, unclaimed_full};

    kvmsr_ram_slot_words event_words (
        .clock(clock),
        .write(event_words_write),
        .write_address(event_words_write_address),
        .write_data(piece_word0),
        .read_0(claim),
        .read_address_0(event_words_read_address_0),
        .read_data_0(event_word)
    );

    kvmsr_ram_slot_words continuations (
        .clock(clock),
        .write(continuations_write),
        .write_address(continuations_write_address),
        .write_data(piece_word0),
        .read_0(claim),
        .read_address_0(continuations_read_address_0),
        .read_data_0(continuation)
    );

    kvmsr_ram_operands operands (
        .clock(clock),
        .write(piece_valid),
        .write_address(operands_write_address),
        .write_data_even(piece_word1),
        .write_data_odd(piece_word2),
        .read_0(operands_read_0),
        .read_1(operands_read_1),
        .read_2(operands_read_2),
        .read_address_0(operands_read_address_0),
        .read_address_1(operands_read_address_1),
        .read_address_2(operands_read_address_2),
        .read_data_0_even(pairs_0_even),
        .read_data_0_odd(pairs_0_odd),
        .read_data_1_even(pairs_1_even),
        .read_data_1_odd(pairs_1_odd),
        .read_data_2_even(pairs_2_even),
        .read_data_2_odd(pairs_2_odd)
    );

    kvmsr_cursors_queue tails (
        .clock(clock),
        .reset(reset),
        .advance(completes),
        .ring(piece_queue),
        .positions(tails_positions)
    );

    kvmsr_cursors_queue heads (
        .clock(clock),
        .reset(reset),
        .advance(claim),
        .ring(claim_queue),
        .positions(heads_positions)
    );

    kvmsr_tally_queue in_use (
        .clock(clock),
        .reset(reset),
        .up(completed),
        .down(in_use_down),
        .counts(held),
        .nonzero(occupied),
        .full(full)
    );

    kvmsr_tally_queue unclaimed (
        .clock(clock),
        .reset(reset),
        .up(completed),
        .down(unclaimed_down),
        .counts(unclaimed_counts),
        .nonzero(pending),
        .full(unclaimed_full)
    );

    assign completes = piece_valid && piece_last;
    assign completed = {3'd0, completes} << piece_queue;
    assign event_words_write = piece_valid && (piece_part == 2'd0);
    assign continuations_write = piece_valid && (piece_part == 2'd1);
    assign operands_write_address = ({14'd0, piece_part} << SLOT_BITS) | write_slot;
    assign in_use_down = {3'd0, finish} << finish_queue;
    assign unclaimed_down = {3'd0, claim} << claim_queue;

    always @* begin
        write_slot = 16'd0;
        if (piece_valid) begin
            write_slot = ({14'd0, piece_queue} << RING_BITS) | {8'd0, tails_positions[{3'd0, piece_queue} * 5'd8 +: 8]};
        end
        event_words_write_address = write_slot;
        continuations_write_address = write_slot;
    end

    always @* begin
        read_slot = 16'd0;
        if (claim) begin
            read_slot = ({14'd0, claim_queue} << RING_BITS) | {8'd0, heads_positions[{3'd0, claim_queue} * 5'd8 +: 8]};
        end
        event_words_read_address_0 = read_slot;
        continuations_read_address_0 = read_slot;
    end

    always @* begin
        operand_read_valid = operand_reads_0_valid;
        operands_read_0 = operand_read_valid;
        operand_read_valid = operand_reads_1_valid;
        operands_read_1 = operand_read_valid;
        operand_read_valid = operand_reads_2_valid;
        operands_read_2 = operand_read_valid;
    end

    always @* begin
        operand_read_slot = operand_reads_0_slot;
        operand_read_part = operand_reads_0_part;
        operands_read_address_0 = ({14'd0, operand_read_part} << SLOT_BITS) | {7'd0, operand_read_slot};
        operand_read_slot = operand_reads_1_slot;
        operand_read_part = operand_reads_1_part;
        operands_read_address_1 = ({14'd0, operand_read_part} << SLOT_BITS) | {7'd0, operand_read_slot};
        operand_read_slot = operand_reads_2_slot;
        operand_read_part = operand_reads_2_part;
        operands_read_address_2 = ({14'd0, operand_read_part} << SLOT_BITS) | {7'd0, operand_read_slot};
    end

    always @(posedge clock) begin : step
        if (claim) begin
            slot <= read_slot[8:0];
        end
        if (reset) begin
            slot <= 9'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg never_overwrites_a_slot;
        reg claims_only_what_is_pending;
        never_overwrites_a_slot = 1'd1;
        claims_only_what_is_pending = 1'd1;
        never_overwrites_a_slot = never_overwrites_a_slot && (!piece_valid || !full[piece_queue]);
        claims_only_what_is_pending = claims_only_what_is_pending && (!claim || pending[claim_queue]);
        if (!reset) begin : assert_never_overwrites_a_slot assert (never_overwrites_a_slot); end
        if (!reset) begin : assert_claims_only_what_is_pending assert (claims_only_what_is_pending); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
