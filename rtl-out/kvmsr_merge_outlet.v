// Generated from kvmsr_hdl::lane::merge::outlet::MergeOutlet. Do not edit.
`timescale 1ns / 1ps
/// Turns the pairs that leave the cache into reduces.
///
/// Offers each to the inbox as a flit, which queues or spills it like any other.
///
/// It has the inbox in every other cycle at most. So while its flit waits to spill, the lane still takes refills.
module kvmsr_merge_outlet (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [15:0] label,
    input  wire evicts,
    input  wire [63:0] row_even,
    input  wire [63:0] row_odd,
    output reg  has_turn,
    output reg  [63:0] flit_header,
    output wire [63:0] flit_word0,
    output wire [63:0] flit_word1,
    output wire [63:0] flit_word2,
    input  wire is_taken,
    output wire is_empty
);
    localparam [1:0] Net_Request = 2'd1;
    reg  header_valid;
    reg  header_last;
    reg  [1:0] header_net;
    wire header_credit;
    wire [1:0] header_credit_net;
    wire [1:0] header_cargo;
    wire header_to_memory;
    wire [3:0] header_hops;
    wire [24:0] header_to;
    wire [24:0] header_from;
    localparam [1:0] Class_Reduce = 2'd2;
    reg  [24:0] word_lane;
    wire [7:0] word_thread;
    wire [6:0] word_generation;
    reg  [15:0] word_label;
    reg  [3:0] word_count;
    reg  [1:0] word_class;
    wire word_linked;
    reg  word_live;
    wire pairs_full;
    wire pairs_ready;
    wire unused = &{1'b0, pairs_full};

    kvmsr_fifo_merge_out pairs (
        .clock(clock),
        .reset(reset),
        .push(evicts),
        .item_even(row_even),
        .item_odd(row_odd),
        .full(pairs_full),
        .pop(is_taken),
        .front_even(flit_word1),
        .front_odd(flit_word2),
        .ready(pairs_ready),
        .empty(is_empty)
    );

    assign flit_word0 = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
    assign header_credit = 1'd0;
    assign header_credit_net = 2'd0;
    assign header_cargo = 2'd0;
    assign header_to_memory = 1'd0;
    assign header_hops = 4'd0;
    assign header_to = 25'd0;
    assign header_from = 25'd0;
    assign word_thread = 8'd0;
    assign word_generation = 7'd0;
    assign word_linked = 1'd0;

    always @* begin
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_valid = 1'd1;
        header_last = 1'd1;
        header_net = Net_Request;
        word_count = 4'd0;
        word_class = 2'd0;
        word_live = 1'd0;
        word_count = 4'd2;
        word_class = Class_Reduce;
        word_live = 1'd1;
        flit_header = {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
    end

    always @* begin
        word_lane = 25'd0;
        word_lane = lane;
    end

    always @* begin
        word_label = 16'd0;
        word_label = label;
    end

    always @(posedge clock) begin : step
        has_turn <= pairs_ready && !has_turn;
        if (reset) begin
            has_turn <= 1'd0;
        end
    end
endmodule
