// Generated from kvmsr_hdl::lane::event_queue::EventQueue, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_event_queue (
    input  wire clock,
    input  wire reset,
    input  wire piece_valid,
    input  wire [1:0] piece_queue,
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    output wire [63:0] held,
    output wire [3:0] occupied,
    output wire [3:0] full,
    output wire [3:0] pending,
    input  wire claim,
    input  wire [1:0] claim_queue,
    output reg  [8:0] slot,
    output wire [63:0] event_word,
    output wire [63:0] continuation,
    input  wire read_pair_0,
    input  wire read_pair_1,
    input  wire read_pair_2,
    input  wire [15:0] pair_address_0,
    input  wire [15:0] pair_address_1,
    input  wire [15:0] pair_address_2,
    output wire [63:0] pairs_0_even,
    output wire [63:0] pairs_0_odd,
    output wire [63:0] pairs_1_even,
    output wire [63:0] pairs_1_odd,
    output wire [63:0] pairs_2_even,
    output wire [63:0] pairs_2_odd,
    input  wire finish,
    input  wire [1:0] finish_queue
);
    localparam [3:0] RING_BITS = 4'd5;
    localparam [3:0] SLOT_BITS = 4'd7;
    wire completes;
    reg  [15:0] write_slot;
    reg  [15:0] read_slot;
    wire event_words_write;
    reg  [15:0] event_words_write_address;
    reg  [15:0] event_words_read_address_0;
    wire continuations_write;
    reg  [15:0] continuations_write_address;
    reg  [15:0] continuations_read_address_0;
    wire [15:0] operands_write_address;
    wire [31:0] tails_positions;
    wire [31:0] heads_positions;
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
        .read_0(read_pair_0),
        .read_1(read_pair_1),
        .read_2(read_pair_2),
        .read_address_0(pair_address_0),
        .read_address_1(pair_address_1),
        .read_address_2(pair_address_2),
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
        .up(completes),
        .up_index(piece_queue),
        .down(finish),
        .down_index(finish_queue),
        .counts(held),
        .nonzero(occupied),
        .full(full)
    );

    kvmsr_tally_queue unclaimed (
        .clock(clock),
        .reset(reset),
        .up(completes),
        .up_index(piece_queue),
        .down(claim),
        .down_index(claim_queue),
        .counts(unclaimed_counts),
        .nonzero(pending),
        .full(unclaimed_full)
    );

    assign completes = piece_valid && piece_last;
    assign event_words_write = piece_valid && (piece_part == 2'd0);
    assign continuations_write = piece_valid && (piece_part == 2'd1);
    assign operands_write_address = ({14'd0, piece_part} << SLOT_BITS) | write_slot;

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

    always @(posedge clock) begin : step
        if (claim) begin
            slot <= read_slot[8:0];
        end
        if (reset) begin
            slot <= 9'd0;
        end
    end
endmodule
