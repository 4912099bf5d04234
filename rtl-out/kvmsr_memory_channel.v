// Generated from kvmsr_hdl::memory::channel::MemoryChannel. Do not edit.
`timescale 1ns / 1ps
/// Replies that wait for their data.
///
/// Pairs each planned reply flit with the answer to its beat.
///
/// There is room for an answer to every planned flit, so answers are never refused. A flit whose
/// header is not valid stands for a beat that needs no reply.
module kvmsr_memory_channel (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [63:0] planned_header,
    input  wire [63:0] planned_word0,
    input  wire [63:0] planned_word1,
    input  wire [63:0] planned_word2,
    output wire full,
    input  wire answered,
    input  wire answer_valid,
    input  wire answer_system,
    input  wire [63:0] answer_word1,
    input  wire [63:0] answer_word2,
    output wire ready,
    output wire [63:0] reply_header,
    output wire [63:0] reply_word0,
    output reg  [63:0] reply_word1,
    output reg  [63:0] reply_word2,
    input  wire pop,
    output wire idle
);
    wire [63:0] plans_front_word1;
    wire [63:0] plans_front_word2;
    wire plans_ready;
    wire plans_empty;
    wire data_full;
    wire [63:0] data_front_word1;
    wire [63:0] data_front_word2;
    wire data_ready;
    wire data_empty;
    wire unused = &{1'b0, answer_valid, answer_system, data_full, clock,
            reset};

    kvmsr_fifo_plans plans (
        .clock(clock),
        .reset(reset),
        .push(push),
        .item_header(planned_header),
        .item_word0(planned_word0),
        .item_word1(planned_word1),
        .item_word2(planned_word2),
        .full(full),
        .pop(pop),
        .front_header(reply_header),
        .front_word0(reply_word0),
        .front_word1(plans_front_word1),
        .front_word2(plans_front_word2),
        .ready(plans_ready),
        .empty(plans_empty)
    );

    kvmsr_fifo_answers data (
        .clock(clock),
        .reset(reset),
        .push(answered),
        .item_word1(answer_word1),
        .item_word2(answer_word2),
        .full(data_full),
        .pop(pop),
        .front_word1(data_front_word1),
        .front_word2(data_front_word2),
        .ready(data_ready),
        .empty(data_empty)
    );

    assign ready = plans_ready && data_ready;
    assign idle = data_empty && (plans_ready || plans_empty);

    always @* begin
        reply_word1 = plans_front_word1;
        reply_word2 = plans_front_word2;
        reply_word1 = plans_front_word1 | data_front_word1;
        reply_word2 = plans_front_word2 | data_front_word2;
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg answers_only_a_planned_beat;
        answers_only_a_planned_beat = 1'd1;
        answers_only_a_planned_beat = answers_only_a_planned_beat && (!answered || !plans_empty);
        if (!reset) begin : assert_answers_only_a_planned_beat assert (answers_only_a_planned_beat); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
