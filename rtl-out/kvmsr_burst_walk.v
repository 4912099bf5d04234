// Generated from kvmsr_hdl::axi::walk::BurstWalk. Do not edit.
`timescale 1ns / 1ps
/// Steps through the halves of the words of each burst, as the data channels move them.
///
/// A *step* is a word, or half a word on a bus of 32 bits. A transfer has one or more steps.
module kvmsr_burst_walk (
    input  wire clock,
    input  wire reset,
    /// A burst is issued.
    input  wire push,
    input  wire [2:0] span_first,
    input  wire [2:0] span_last,
    /// There is a step to take.
    output reg  ready,
    /// The lowest of the bus's 32-bit lanes that it uses.
    output wire [3:0] lane,
    /// It is the high half of a word, on a bus of 32 bits.
    output wire is_high,
    output wire ends_word,
    output wire ends_transfer,
    output wire ends_burst,
    input  wire advances
);
    /// The halves of a step, and the bits of a half's place that pick its lane.
    localparam [3:0] STRIDE = 4'd2;
    localparam [3:0] LANE_BITS = 4'd1;
    wire [3:0] last_half;
    wire is_last;
    wire is_free;
    wire spans_full;
    wire spans_pop;
    wire [2:0] spans_front_first;
    wire [2:0] spans_front_last;
    wire spans_ready;
    wire spans_empty;
    /// The step's first half, by its place in the line.
    reg  [3:0] half;
    reg  [2:0] last_word;
    wire unused = &{1'b0, spans_full, spans_empty};

    kvmsr_fifo_spans spans (
        .clock(clock),
        .reset(reset),
        .push(push),
        .item_first(span_first),
        .item_last(span_last),
        .full(spans_full),
        .pop(spans_pop),
        .front_first(spans_front_first),
        .front_last(spans_front_last),
        .ready(spans_ready),
        .empty(spans_empty)
    );

    assign lane = half & LANE_BITS;
    assign is_high = half[0];
    assign ends_word = last_half[0];
    assign ends_transfer = is_last || (&(last_half | ~LANE_BITS));
    assign ends_burst = is_last;
    assign last_half = half | (STRIDE >> 1'd1);
    assign is_last = last_half[0] && (half[3:1] == last_word);
    assign is_free = !ready || (advances && is_last);
    assign spans_pop = is_free && spans_ready;

    always @(posedge clock) begin : step
        if (is_free) begin
            ready <= spans_ready;
            if (spans_ready) begin
                half <= {1'd0, spans_front_first} << 1'd1;
                last_word <= spans_front_last;
            end
        end else if (advances) begin
            half <= half + STRIDE;
        end
        if (reset) begin
            ready <= 1'd0;
            half <= 4'd0;
            last_word <= 3'd0;
        end
    end
endmodule
