// Generated from kvmsr_hdl::axi::reader::DataReader. Do not edit.
`timescale 1ns / 1ps
/// The read data channel.
///
/// Takes a word a cycle out of each transfer, which the slave holds meanwhile. It has room for all that was asked,
/// so it never makes the slave wait for a write.
module kvmsr_data_reader (
    input  wire clock,
    input  wire reset,
    input  wire issues,
    input  wire [2:0] span_first,
    input  wire [2:0] span_last,
    input  wire valid,
    output wire ready,
    /// The bus's lanes of 32 bits.
    input  wire [31:0] lanes_0,
    input  wire [31:0] lanes_1,
    output wire ends_burst,
    output wire has_word,
    output wire [63:0] word,
    input  wire take
);
    wire steps;
    wire words_full;
    wire words_empty;
    wire walk_ready;
    wire [3:0] walk_lane;
    wire walk_is_high;
    wire walk_ends_word;
    wire walk_ends_transfer;
    wire walk_ends_burst;
    reg  [63:0] gathered;
    reg  is_whole;
    wire unused = &{1'b0, words_full, words_empty, walk_is_high};

    kvmsr_fifo_bus_words words (
        .clock(clock),
        .reset(reset),
        .push(is_whole),
        .item(gathered),
        .full(words_full),
        .pop(take),
        .front(word),
        .ready(has_word),
        .empty(words_empty)
    );

    kvmsr_burst_walk walk (
        .clock(clock),
        .reset(reset),
        .push(issues),
        .span_first(span_first),
        .span_last(span_last),
        .ready(walk_ready),
        .lane(walk_lane),
        .is_high(walk_is_high),
        .ends_word(walk_ends_word),
        .ends_transfer(walk_ends_transfer),
        .ends_burst(walk_ends_burst),
        .advances(steps)
    );

    assign ready = walk_ready && walk_ends_transfer;
    assign ends_burst = steps && walk_ends_burst;
    assign steps = walk_ready && valid;

    always @(posedge clock) begin : step
        reg [31:0] low;
        reg [31:0] high;
        reg [3:0] high_lane;
        low = 32'd0;
        high = 32'd0;
        high_lane = 4'd0;
        is_whole <= steps && walk_ends_word;
        if (steps) begin
            low = 32'd0;
            high = 32'd0;
            high_lane = walk_lane | 4'd1;
            if ((high_lane ^ 4'd1) == 4'd0) begin
                low = lanes_0;
            end
            if (high_lane == 4'd0) begin
                high = lanes_0;
            end
            if ((high_lane ^ 4'd1) == 4'd1) begin
                low = lanes_1;
            end
            if (high_lane == 4'd1) begin
                high = lanes_1;
            end
            gathered <= ({32'd0, high} << 6'd32) | {32'd0, low};
        end
        if (reset) begin
            gathered <= 64'd0;
            is_whole <= 1'd0;
        end
    end
endmodule
