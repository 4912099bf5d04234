// Generated from kvmsr_hdl::axi::gatherer::BurstGatherer. Do not edit.
`timescale 1ns / 1ps
/// Gathers words into bursts.
///
/// A burst grows for as long as each word follows the last in its line, and ends in the first cycle in which it can.
/// So a word waits for no other, and bursts grow longer while the bus is busy.
module kvmsr_burst_gatherer (
    input  wire clock,
    input  wire reset,
    input  wire has_word,
    /// A memory controller's number, or the loader's.
    input  wire [15:0] transfer_client,
    input  wire transfer_system,
    input  wire transfer_writes,
    input  wire transfer_is_second,
    input  wire transfer_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    input  wire transfer_on_bus,
    input  wire transfer_begins_burst,
    input  wire [60:0] address,
    output wire takes_word,
    output wire begins_burst,
    /// It stays until it is issued.
    output reg  burst_valid,
    output reg  burst_writes,
    output reg  [57:0] burst_line,
    output reg  [2:0] burst_first,
    output reg  [2:0] burst_last,
    /// The same words, a bit each.
    output reg  [7:0] burst_words,
    input  wire is_issued
);
    wire [2:0] place;
    wire extends_burst;
    wire may_close;
    reg  open_valid;
    reg  open_writes;
    reg  [57:0] open_line;
    reg  [2:0] open_first;
    reg  [2:0] open_last;
    /// The same words, a bit each.
    reg  [7:0] open_words;
    wire unused = &{1'b0, transfer_client, transfer_system, transfer_is_second, transfer_ends_beat,
            transfer_begins_burst};

    assign takes_word = has_word && (extends_burst || may_close);
    assign begins_burst = !extends_burst;
    assign place = address[2:0];
    assign extends_burst = open_valid && transfer_on_bus && (transfer_writes == open_writes) && (address[60:3] == open_line) && (|place) && (place == (open_last + 3'd1));
    assign may_close = !burst_valid || !open_valid;

    always @(posedge clock) begin : step
        if (is_issued) begin
            burst_valid <= 1'd0;
        end
        if (has_word && extends_burst) begin
            open_last <= place;
            open_words <= open_words | (8'd1 << place);
        end else if (may_close) begin
            if (open_valid) begin
                burst_valid <= open_valid;
                burst_writes <= open_writes;
                burst_line <= open_line;
                burst_first <= open_first;
                burst_last <= open_last;
                burst_words <= open_words;
            end
            open_valid <= has_word && transfer_on_bus;
            open_writes <= transfer_writes;
            open_line <= address[60:3];
            open_first <= place;
            open_last <= place;
            open_words <= 8'd1 << place;
        end
        if (reset) begin
            open_valid <= 1'd0;
            open_writes <= 1'd0;
            open_line <= 58'd0;
            open_first <= 3'd0;
            open_last <= 3'd0;
            open_words <= 8'd0;
            burst_valid <= 1'd0;
            burst_writes <= 1'd0;
            burst_line <= 58'd0;
            burst_first <= 3'd0;
            burst_last <= 3'd0;
            burst_words <= 8'd0;
        end
    end
endmodule
