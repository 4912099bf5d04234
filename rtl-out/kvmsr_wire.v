// Generated from kvmsr_hdl::network::wire::Wire. Do not edit.
`timescale 1ns / 1ps
/// The flight time of a link, for the flat top.
///
/// A chain of one or more registers. The sender's own output register makes it a whole link latency.
///
/// `#[hdl_gen]` cannot name a neighbour in a list, so the chain is a syntax tree, like the top.
module kvmsr_wire (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] near_header,
    input  wire [63:0] near_word0,
    input  wire [63:0] near_word1,
    input  wire [63:0] near_word2,
    output reg  [63:0] far_header,
    output reg  [63:0] far_word0,
    output reg  [63:0] far_word1,
    output reg  [63:0] far_word2
);
    reg  [63:0] stages_0_header;
    reg  [63:0] stages_0_word0;
    reg  [63:0] stages_0_word1;
    reg  [63:0] stages_0_word2;
    reg  [63:0] stages_1_header;
    reg  [63:0] stages_1_word0;
    reg  [63:0] stages_1_word1;
    reg  [63:0] stages_1_word2;
    reg  [63:0] stages_2_header;
    reg  [63:0] stages_2_word0;
    reg  [63:0] stages_2_word1;
    reg  [63:0] stages_2_word2;
    reg  [63:0] stages_3_header;
    reg  [63:0] stages_3_word0;
    reg  [63:0] stages_3_word1;
    reg  [63:0] stages_3_word2;
    reg  [63:0] stages_4_header;
    reg  [63:0] stages_4_word0;
    reg  [63:0] stages_4_word1;
    reg  [63:0] stages_4_word2;
    reg  [63:0] stages_5_header;
    reg  [63:0] stages_5_word0;
    reg  [63:0] stages_5_word1;
    reg  [63:0] stages_5_word2;
    reg  [63:0] stages_6_header;
    reg  [63:0] stages_6_word0;
    reg  [63:0] stages_6_word1;
    reg  [63:0] stages_6_word2;
    reg  [63:0] stages_7_header;
    reg  [63:0] stages_7_word0;
    reg  [63:0] stages_7_word1;
    reg  [63:0] stages_7_word2;
    reg  [63:0] stages_8_header;
    reg  [63:0] stages_8_word0;
    reg  [63:0] stages_8_word1;
    reg  [63:0] stages_8_word2;
    reg  [63:0] stages_9_header;
    reg  [63:0] stages_9_word0;
    reg  [63:0] stages_9_word1;
    reg  [63:0] stages_9_word2;

    always @(posedge clock) begin : step
        stages_0_header <= near_header;
        stages_0_word0 <= near_word0;
        stages_0_word1 <= near_word1;
        stages_0_word2 <= near_word2;
        stages_1_header <= stages_0_header;
        stages_1_word0 <= stages_0_word0;
        stages_1_word1 <= stages_0_word1;
        stages_1_word2 <= stages_0_word2;
        stages_2_header <= stages_1_header;
        stages_2_word0 <= stages_1_word0;
        stages_2_word1 <= stages_1_word1;
        stages_2_word2 <= stages_1_word2;
        stages_3_header <= stages_2_header;
        stages_3_word0 <= stages_2_word0;
        stages_3_word1 <= stages_2_word1;
        stages_3_word2 <= stages_2_word2;
        stages_4_header <= stages_3_header;
        stages_4_word0 <= stages_3_word0;
        stages_4_word1 <= stages_3_word1;
        stages_4_word2 <= stages_3_word2;
        stages_5_header <= stages_4_header;
        stages_5_word0 <= stages_4_word0;
        stages_5_word1 <= stages_4_word1;
        stages_5_word2 <= stages_4_word2;
        stages_6_header <= stages_5_header;
        stages_6_word0 <= stages_5_word0;
        stages_6_word1 <= stages_5_word1;
        stages_6_word2 <= stages_5_word2;
        stages_7_header <= stages_6_header;
        stages_7_word0 <= stages_6_word0;
        stages_7_word1 <= stages_6_word1;
        stages_7_word2 <= stages_6_word2;
        stages_8_header <= stages_7_header;
        stages_8_word0 <= stages_7_word0;
        stages_8_word1 <= stages_7_word1;
        stages_8_word2 <= stages_7_word2;
        stages_9_header <= stages_8_header;
        stages_9_word0 <= stages_8_word0;
        stages_9_word1 <= stages_8_word1;
        stages_9_word2 <= stages_8_word2;
        far_header <= stages_9_header;
        far_word0 <= stages_9_word0;
        far_word1 <= stages_9_word1;
        far_word2 <= stages_9_word2;
        if (reset) begin
            stages_0_header <= 64'd0;
            stages_0_word0 <= 64'd0;
            stages_0_word1 <= 64'd0;
            stages_0_word2 <= 64'd0;
            stages_1_header <= 64'd0;
            stages_1_word0 <= 64'd0;
            stages_1_word1 <= 64'd0;
            stages_1_word2 <= 64'd0;
            stages_2_header <= 64'd0;
            stages_2_word0 <= 64'd0;
            stages_2_word1 <= 64'd0;
            stages_2_word2 <= 64'd0;
            stages_3_header <= 64'd0;
            stages_3_word0 <= 64'd0;
            stages_3_word1 <= 64'd0;
            stages_3_word2 <= 64'd0;
            stages_4_header <= 64'd0;
            stages_4_word0 <= 64'd0;
            stages_4_word1 <= 64'd0;
            stages_4_word2 <= 64'd0;
            stages_5_header <= 64'd0;
            stages_5_word0 <= 64'd0;
            stages_5_word1 <= 64'd0;
            stages_5_word2 <= 64'd0;
            stages_6_header <= 64'd0;
            stages_6_word0 <= 64'd0;
            stages_6_word1 <= 64'd0;
            stages_6_word2 <= 64'd0;
            stages_7_header <= 64'd0;
            stages_7_word0 <= 64'd0;
            stages_7_word1 <= 64'd0;
            stages_7_word2 <= 64'd0;
            stages_8_header <= 64'd0;
            stages_8_word0 <= 64'd0;
            stages_8_word1 <= 64'd0;
            stages_8_word2 <= 64'd0;
            stages_9_header <= 64'd0;
            stages_9_word0 <= 64'd0;
            stages_9_word1 <= 64'd0;
            stages_9_word2 <= 64'd0;
            far_header <= 64'd0;
            far_word0 <= 64'd0;
            far_word1 <= 64'd0;
            far_word2 <= 64'd0;
        end
    end
endmodule
