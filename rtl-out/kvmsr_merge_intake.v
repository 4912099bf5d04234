// Generated from kvmsr_hdl::lane::merge::intake::MergeIntake. Do not edit.
`timescale 1ns / 1ps
/// Takes pairs off the link, and finds their slots.
///
/// [`MergeCache::slot_of`](kvmsr_isa::merge::MergeCache::slot_of) takes two stages, with a queue between them.
/// So whether the link's flit is taken never waits for the ring's decision.
module kvmsr_merge_intake (
    input  wire clock,
    input  wire reset,
    input  wire [3:0] setup_op,
    input  wire [15:0] setup_label,
    input  wire [15:0] setup_first_row,
    input  wire [15:0] setup_last_slot,
    input  wire [4:0] setup_key_shift,
    input  wire setup_folds,
    input  wire [2:0] setup_drain,
    input  wire offered,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    output reg  claims,
    output reg  takes,
    /// The next order is to drain this slot. The intake was empty in the last cycle.
    input  wire drains,
    input  wire [15:0] drained_slot,
    output reg  [1:0] order_step,
    output reg  [15:0] order_slot,
    /// These three are a pair's.
    output reg  [63:0] order_key,
    output reg  [63:0] order_value,
    output reg  order_is_in_transit,
    input  wire is_taken,
    output wire is_empty
);
    localparam [3:0] MergeOp_Off = 4'd0;
    localparam [1:0] MergeStep_Nothing = 2'd0;
    localparam [1:0] MergeStep_Pair = 2'd1;
    localparam [1:0] MergeStep_Drain = 2'd2;
    localparam [5:0] FOLD_BITS = 6'd11;
    localparam [15:0] LAST_ROW = 16'hfff;
    localparam [1:0] Net_Event = 2'd0;
    reg  header_last;
    reg  [1:0] header_net;
    localparam [1:0] Class_Reduce = 2'd2;
    wire [7:0] word_thread;
    wire [6:0] word_generation;
    wire [15:0] word_label;
    wire [1:0] word_class;
    reg  is_claimed;
    reg  pushes;
    reg  [63:0] piece;
    reg  [15:0] index;
    wire pops;
    reg  pairs_push;
    reg  [15:0] pairs_item_index;
    wire pairs_full;
    wire [15:0] pairs_front_index;
    wire [63:0] pairs_front_key;
    wire [63:0] pairs_front_value;
    wire pairs_front_is_in_transit;
    wire pairs_ready;
    wire pairs_empty;
    wire unused = &{1'b0, setup_first_row, setup_drain, offer_header[0], offer_header[63:4],
            offer_word0[24:0], offer_word0[59:56], offer_word0[63:62], word_generation[6:1]};

    kvmsr_fifo_merge_in pairs (
        .clock(clock),
        .reset(reset),
        .push(pairs_push),
        .item_index(pairs_item_index),
        .item_key(offer_word1),
        .item_value(offer_word2),
        .item_is_in_transit(word_generation[0]),
        .full(pairs_full),
        .pop(pops),
        .front_index(pairs_front_index),
        .front_key(pairs_front_key),
        .front_value(pairs_front_value),
        .front_is_in_transit(pairs_front_is_in_transit),
        .ready(pairs_ready),
        .empty(pairs_empty)
    );

    assign is_empty = pairs_empty && (order_step == MergeStep_Nothing);
    assign word_thread = offer_word0[32:25];
    assign word_generation = offer_word0[39:33];
    assign word_label = offer_word0[55:40];
    assign word_class = offer_word0[61:60];
    assign pops = pairs_ready && (is_taken || (order_step == MergeStep_Nothing));

    always @* begin
        header_last = 1'd0;
        header_net = 2'd0;
        if (offered && (setup_op != MergeOp_Off)) begin
            header_last = offer_header[1];
            header_net = offer_header[3:2];
        end
    end

    always @* begin
        is_claimed = 1'd0;
        if (offered && (setup_op != MergeOp_Off)) begin
            is_claimed = (header_net == Net_Event) && header_last && (word_class == Class_Reduce) && (word_label == setup_label) && (word_thread == {4'd0, setup_op});
        end
        claims = is_claimed;
        pushes = is_claimed && !pairs_full;
        takes = pushes;
        pairs_push = pushes;
    end

    always @* begin
        piece = 64'd0;
        index = 16'd0;
        if (offered && (setup_op != MergeOp_Off)) begin
            piece = offer_word1 >> setup_key_shift;
            index = piece[15:0];
            if (setup_folds) begin
                piece = piece >> FOLD_BITS;
                index = index ^ piece[15:0];
                piece = piece >> FOLD_BITS;
                index = index ^ piece[15:0];
                piece = piece >> FOLD_BITS;
                index = index ^ piece[15:0];
                piece = piece >> FOLD_BITS;
                index = index ^ piece[15:0];
                piece = piece >> FOLD_BITS;
                index = index ^ piece[15:0];
            end
        end
        pairs_item_index = index;
    end

    always @(posedge clock) begin : step
        reg [15:0] mask;
        reg [15:0] slot;
        mask = 16'd0;
        slot = 16'd0;
        if (pops) begin
            mask = setup_last_slot | (setup_last_slot >> 1'd1);
            mask = mask | (mask >> 2'd2);
            mask = mask | (mask >> 3'd4);
            mask = mask | (mask >> 4'd8);
            slot = pairs_front_index & mask;
            if (slot > setup_last_slot) begin
                slot = slot & (mask >> 1'd1);
            end
            order_step <= MergeStep_Pair;
            order_slot <= slot & LAST_ROW;
            order_key <= pairs_front_key;
            order_value <= pairs_front_value;
            order_is_in_transit <= pairs_front_is_in_transit;
        end else if (drains) begin
            order_step <= MergeStep_Drain;
            order_slot <= drained_slot & LAST_ROW;
        end else if (is_taken) begin
            order_step <= MergeStep_Nothing;
        end
        if (reset) begin
            order_step <= 2'd0;
            order_slot <= 16'd0;
            order_key <= 64'd0;
            order_value <= 64'd0;
            order_is_in_transit <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_drain_meets_no_pair;
        a_drain_meets_no_pair = 1'd1;
        if (pops) begin
            a_drain_meets_no_pair = a_drain_meets_no_pair && !drains;
        end
        if (!reset) begin : assert_a_drain_meets_no_pair assert (a_drain_meets_no_pair); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
