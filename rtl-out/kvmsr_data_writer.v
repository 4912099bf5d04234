// Generated from kvmsr_hdl::axi::writer::DataWriter. Do not edit.
`timescale 1ns / 1ps
/// The write data channel.
///
/// Packs words into transfers, a word a cycle.
module kvmsr_data_writer (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [63:0] word,
    /// A burst is issued, whose words have all been pushed.
    input  wire issues,
    input  wire [2:0] span_first,
    input  wire [2:0] span_last,
    output reg  valid,
    input  wire ready,
    output reg  last,
    /// The bus's lanes of 32 bits, and a bit for each that is written.
    output reg  [31:0] lanes_0,
    output reg  [31:0] lanes_1,
    output reg  [15:0] strobes
);
    /// The lanes of a step, as a mask.
    localparam [15:0] STEP_LANES = 16'd3;
    wire steps;
    wire words_full;
    wire words_pop;
    wire [63:0] words_front;
    wire words_ready;
    wire words_empty;
    wire walk_ready;
    wire [3:0] walk_lane;
    wire walk_is_high;
    wire walk_ends_word;
    wire walk_ends_transfer;
    wire walk_ends_burst;
    wire unused = &{1'b0, words_full, words_empty};

    kvmsr_fifo_bus_words words (
        .clock(clock),
        .reset(reset),
        .push(push),
        .item(word),
        .full(words_full),
        .pop(words_pop),
        .front(words_front),
        .ready(words_ready),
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

    assign steps = walk_ready && words_ready && (!valid || ready);
    assign words_pop = steps && walk_ends_word;

    always @(posedge clock) begin : step
        reg [15:0] filling;
        reg [15:0] kept;
        reg [31:0] half;
        reg is_odd;
        filling = 16'd0;
        kept = 16'd0;
        half = 32'd0;
        is_odd = 1'd0;
        kept = strobes;
        if (valid && ready) begin
            kept = 16'd0;
            valid <= 1'd0;
        end
        filling = 16'd0;
        if (steps) begin
            filling = STEP_LANES << walk_lane;
            valid <= walk_ends_transfer;
            last <= walk_ends_burst;
        end
        strobes <= kept | filling;
        is_odd = 1'd0;
        half = words_front[31:0];
        if (is_odd || walk_is_high) begin
            half = words_front[63:32];
        end
        if (filling[0]) begin
            lanes_0 <= half;
        end
        is_odd = !is_odd;
        half = words_front[31:0];
        if (is_odd || walk_is_high) begin
            half = words_front[63:32];
        end
        if (filling[1]) begin
            lanes_1 <= half;
        end
        is_odd = !is_odd;
        if (reset) begin
            lanes_0 <= 32'd0;
            lanes_1 <= 32'd0;
            strobes <= 16'd0;
            valid <= 1'd0;
            last <= 1'd0;
        end
    end
endmodule
