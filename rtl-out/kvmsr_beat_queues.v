// Generated from kvmsr_hdl::axi::queues::BeatQueues. Do not edit.
`timescale 1ns / 1ps
/// Where the beats of all memory controllers wait for the one bus.
///
/// A controller cannot be told to wait, so each has a queue for all that it may ask. They take turns
/// of up to four beats, which keeps most requests together for a burst.
module kvmsr_beat_queues (
    input  wire clock,
    input  wire reset,
    input  wire dram_0_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_0_beat,
    input  wire [63:0] dram_0_word1,
    input  wire [63:0] dram_0_word2,
    input  wire dram_1_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_1_beat,
    input  wire [63:0] dram_1_word1,
    input  wire [63:0] dram_1_word2,
    input  wire dram_2_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_2_beat,
    input  wire [63:0] dram_2_word1,
    input  wire [63:0] dram_2_word2,
    input  wire dram_3_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_3_beat,
    input  wire [63:0] dram_3_word1,
    input  wire [63:0] dram_3_word2,
    input  wire dram_4_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_4_beat,
    input  wire [63:0] dram_4_word1,
    input  wire [63:0] dram_4_word2,
    input  wire dram_5_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_5_beat,
    input  wire [63:0] dram_5_word1,
    input  wire [63:0] dram_5_word2,
    input  wire dram_6_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_6_beat,
    input  wire [63:0] dram_6_word1,
    input  wire [63:0] dram_6_word2,
    input  wire dram_7_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_7_beat,
    input  wire [63:0] dram_7_word1,
    input  wire [63:0] dram_7_word2,
    input  wire dram_8_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_8_beat,
    input  wire [63:0] dram_8_word1,
    input  wire [63:0] dram_8_word2,
    input  wire dram_9_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_9_beat,
    input  wire [63:0] dram_9_word1,
    input  wire [63:0] dram_9_word2,
    input  wire dram_10_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_10_beat,
    input  wire [63:0] dram_10_word1,
    input  wire [63:0] dram_10_word2,
    input  wire dram_11_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_11_beat,
    input  wire [63:0] dram_11_word1,
    input  wire [63:0] dram_11_word2,
    input  wire dram_12_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_12_beat,
    input  wire [63:0] dram_12_word1,
    input  wire [63:0] dram_12_word2,
    input  wire dram_13_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_13_beat,
    input  wire [63:0] dram_13_word1,
    input  wire [63:0] dram_13_word2,
    input  wire dram_14_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_14_beat,
    input  wire [63:0] dram_14_word1,
    input  wire [63:0] dram_14_word2,
    input  wire dram_15_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_15_beat,
    input  wire [63:0] dram_15_word1,
    input  wire [63:0] dram_15_word2,
    input  wire dram_16_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_16_beat,
    input  wire [63:0] dram_16_word1,
    input  wire [63:0] dram_16_word2,
    input  wire dram_17_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_17_beat,
    input  wire [63:0] dram_17_word1,
    input  wire [63:0] dram_17_word2,
    input  wire dram_18_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_18_beat,
    input  wire [63:0] dram_18_word1,
    input  wire [63:0] dram_18_word2,
    input  wire dram_19_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_19_beat,
    input  wire [63:0] dram_19_word1,
    input  wire [63:0] dram_19_word2,
    input  wire dram_20_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_20_beat,
    input  wire [63:0] dram_20_word1,
    input  wire [63:0] dram_20_word2,
    input  wire dram_21_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_21_beat,
    input  wire [63:0] dram_21_word1,
    input  wire [63:0] dram_21_word2,
    input  wire dram_22_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_22_beat,
    input  wire [63:0] dram_22_word1,
    input  wire [63:0] dram_22_word2,
    input  wire dram_23_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_23_beat,
    input  wire [63:0] dram_23_word1,
    input  wire [63:0] dram_23_word2,
    input  wire dram_24_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_24_beat,
    input  wire [63:0] dram_24_word1,
    input  wire [63:0] dram_24_word2,
    input  wire dram_25_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_25_beat,
    input  wire [63:0] dram_25_word1,
    input  wire [63:0] dram_25_word2,
    input  wire dram_26_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_26_beat,
    input  wire [63:0] dram_26_word1,
    input  wire [63:0] dram_26_word2,
    input  wire dram_27_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_27_beat,
    input  wire [63:0] dram_27_word1,
    input  wire [63:0] dram_27_word2,
    input  wire dram_28_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_28_beat,
    input  wire [63:0] dram_28_word1,
    input  wire [63:0] dram_28_word2,
    input  wire dram_29_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_29_beat,
    input  wire [63:0] dram_29_word1,
    input  wire [63:0] dram_29_word2,
    input  wire dram_30_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_30_beat,
    input  wire [63:0] dram_30_word1,
    input  wire [63:0] dram_30_word2,
    input  wire dram_31_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_31_beat,
    input  wire [63:0] dram_31_word1,
    input  wire [63:0] dram_31_word2,
    input  wire dram_32_valid,
    /// A packed [`Beat`].
    input  wire [63:0] dram_32_beat,
    input  wire [63:0] dram_32_word1,
    input  wire [63:0] dram_32_word2,
    /// It stays, with the number of its controller, until it is taken.
    output reg  front_valid,
    /// A packed [`Beat`].
    output reg  [63:0] front_beat,
    output reg  [63:0] front_word1,
    output reg  [63:0] front_word2,
    output reg  [15:0] controller,
    input  wire take,
    output reg  empty
);
    localparam [15:0] NUMBERS_0 = 16'd0;
    localparam [15:0] NUMBERS_1 = 16'd1;
    localparam [15:0] NUMBERS_2 = 16'd2;
    localparam [15:0] NUMBERS_3 = 16'd3;
    localparam [15:0] NUMBERS_4 = 16'd4;
    localparam [15:0] NUMBERS_5 = 16'd5;
    localparam [15:0] NUMBERS_6 = 16'd6;
    localparam [15:0] NUMBERS_7 = 16'd7;
    localparam [15:0] NUMBERS_8 = 16'd8;
    localparam [15:0] NUMBERS_9 = 16'd9;
    localparam [15:0] NUMBERS_10 = 16'd10;
    localparam [15:0] NUMBERS_11 = 16'd11;
    localparam [15:0] NUMBERS_12 = 16'd12;
    localparam [15:0] NUMBERS_13 = 16'd13;
    localparam [15:0] NUMBERS_14 = 16'd14;
    localparam [15:0] NUMBERS_15 = 16'd15;
    localparam [15:0] NUMBERS_16 = 16'd16;
    localparam [15:0] NUMBERS_17 = 16'd17;
    localparam [15:0] NUMBERS_18 = 16'd18;
    localparam [15:0] NUMBERS_19 = 16'd19;
    localparam [15:0] NUMBERS_20 = 16'd20;
    localparam [15:0] NUMBERS_21 = 16'd21;
    localparam [15:0] NUMBERS_22 = 16'd22;
    localparam [15:0] NUMBERS_23 = 16'd23;
    localparam [15:0] NUMBERS_24 = 16'd24;
    localparam [15:0] NUMBERS_25 = 16'd25;
    localparam [15:0] NUMBERS_26 = 16'd26;
    localparam [15:0] NUMBERS_27 = 16'd27;
    localparam [15:0] NUMBERS_28 = 16'd28;
    localparam [15:0] NUMBERS_29 = 16'd29;
    localparam [15:0] NUMBERS_30 = 16'd30;
    localparam [15:0] NUMBERS_31 = 16'd31;
    localparam [15:0] NUMBERS_32 = 16'd32;
    reg  arriving_valid;
    /// A packed [`Beat`].
    reg  [63:0] arriving_beat;
    reg  [63:0] arriving_word1;
    reg  [63:0] arriving_word2;
    wire has_room;
    reg  found;
    reg  [15:0] chosen;
    reg  queues_0_push;
    reg  queues_0_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_0_item_beat;
    reg  [63:0] queues_0_item_word1;
    reg  [63:0] queues_0_item_word2;
    wire queues_0_full;
    reg  queues_0_pop;
    wire queues_0_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_0_front_beat;
    wire [63:0] queues_0_front_word1;
    wire [63:0] queues_0_front_word2;
    wire queues_0_ready;
    wire queues_0_empty;
    reg  queues_1_push;
    reg  queues_1_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_1_item_beat;
    reg  [63:0] queues_1_item_word1;
    reg  [63:0] queues_1_item_word2;
    wire queues_1_full;
    reg  queues_1_pop;
    wire queues_1_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_1_front_beat;
    wire [63:0] queues_1_front_word1;
    wire [63:0] queues_1_front_word2;
    wire queues_1_ready;
    wire queues_1_empty;
    reg  queues_2_push;
    reg  queues_2_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_2_item_beat;
    reg  [63:0] queues_2_item_word1;
    reg  [63:0] queues_2_item_word2;
    wire queues_2_full;
    reg  queues_2_pop;
    wire queues_2_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_2_front_beat;
    wire [63:0] queues_2_front_word1;
    wire [63:0] queues_2_front_word2;
    wire queues_2_ready;
    wire queues_2_empty;
    reg  queues_3_push;
    reg  queues_3_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_3_item_beat;
    reg  [63:0] queues_3_item_word1;
    reg  [63:0] queues_3_item_word2;
    wire queues_3_full;
    reg  queues_3_pop;
    wire queues_3_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_3_front_beat;
    wire [63:0] queues_3_front_word1;
    wire [63:0] queues_3_front_word2;
    wire queues_3_ready;
    wire queues_3_empty;
    reg  queues_4_push;
    reg  queues_4_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_4_item_beat;
    reg  [63:0] queues_4_item_word1;
    reg  [63:0] queues_4_item_word2;
    wire queues_4_full;
    reg  queues_4_pop;
    wire queues_4_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_4_front_beat;
    wire [63:0] queues_4_front_word1;
    wire [63:0] queues_4_front_word2;
    wire queues_4_ready;
    wire queues_4_empty;
    reg  queues_5_push;
    reg  queues_5_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_5_item_beat;
    reg  [63:0] queues_5_item_word1;
    reg  [63:0] queues_5_item_word2;
    wire queues_5_full;
    reg  queues_5_pop;
    wire queues_5_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_5_front_beat;
    wire [63:0] queues_5_front_word1;
    wire [63:0] queues_5_front_word2;
    wire queues_5_ready;
    wire queues_5_empty;
    reg  queues_6_push;
    reg  queues_6_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_6_item_beat;
    reg  [63:0] queues_6_item_word1;
    reg  [63:0] queues_6_item_word2;
    wire queues_6_full;
    reg  queues_6_pop;
    wire queues_6_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_6_front_beat;
    wire [63:0] queues_6_front_word1;
    wire [63:0] queues_6_front_word2;
    wire queues_6_ready;
    wire queues_6_empty;
    reg  queues_7_push;
    reg  queues_7_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_7_item_beat;
    reg  [63:0] queues_7_item_word1;
    reg  [63:0] queues_7_item_word2;
    wire queues_7_full;
    reg  queues_7_pop;
    wire queues_7_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_7_front_beat;
    wire [63:0] queues_7_front_word1;
    wire [63:0] queues_7_front_word2;
    wire queues_7_ready;
    wire queues_7_empty;
    reg  queues_8_push;
    reg  queues_8_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_8_item_beat;
    reg  [63:0] queues_8_item_word1;
    reg  [63:0] queues_8_item_word2;
    wire queues_8_full;
    reg  queues_8_pop;
    wire queues_8_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_8_front_beat;
    wire [63:0] queues_8_front_word1;
    wire [63:0] queues_8_front_word2;
    wire queues_8_ready;
    wire queues_8_empty;
    reg  queues_9_push;
    reg  queues_9_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_9_item_beat;
    reg  [63:0] queues_9_item_word1;
    reg  [63:0] queues_9_item_word2;
    wire queues_9_full;
    reg  queues_9_pop;
    wire queues_9_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_9_front_beat;
    wire [63:0] queues_9_front_word1;
    wire [63:0] queues_9_front_word2;
    wire queues_9_ready;
    wire queues_9_empty;
    reg  queues_10_push;
    reg  queues_10_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_10_item_beat;
    reg  [63:0] queues_10_item_word1;
    reg  [63:0] queues_10_item_word2;
    wire queues_10_full;
    reg  queues_10_pop;
    wire queues_10_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_10_front_beat;
    wire [63:0] queues_10_front_word1;
    wire [63:0] queues_10_front_word2;
    wire queues_10_ready;
    wire queues_10_empty;
    reg  queues_11_push;
    reg  queues_11_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_11_item_beat;
    reg  [63:0] queues_11_item_word1;
    reg  [63:0] queues_11_item_word2;
    wire queues_11_full;
    reg  queues_11_pop;
    wire queues_11_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_11_front_beat;
    wire [63:0] queues_11_front_word1;
    wire [63:0] queues_11_front_word2;
    wire queues_11_ready;
    wire queues_11_empty;
    reg  queues_12_push;
    reg  queues_12_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_12_item_beat;
    reg  [63:0] queues_12_item_word1;
    reg  [63:0] queues_12_item_word2;
    wire queues_12_full;
    reg  queues_12_pop;
    wire queues_12_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_12_front_beat;
    wire [63:0] queues_12_front_word1;
    wire [63:0] queues_12_front_word2;
    wire queues_12_ready;
    wire queues_12_empty;
    reg  queues_13_push;
    reg  queues_13_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_13_item_beat;
    reg  [63:0] queues_13_item_word1;
    reg  [63:0] queues_13_item_word2;
    wire queues_13_full;
    reg  queues_13_pop;
    wire queues_13_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_13_front_beat;
    wire [63:0] queues_13_front_word1;
    wire [63:0] queues_13_front_word2;
    wire queues_13_ready;
    wire queues_13_empty;
    reg  queues_14_push;
    reg  queues_14_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_14_item_beat;
    reg  [63:0] queues_14_item_word1;
    reg  [63:0] queues_14_item_word2;
    wire queues_14_full;
    reg  queues_14_pop;
    wire queues_14_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_14_front_beat;
    wire [63:0] queues_14_front_word1;
    wire [63:0] queues_14_front_word2;
    wire queues_14_ready;
    wire queues_14_empty;
    reg  queues_15_push;
    reg  queues_15_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_15_item_beat;
    reg  [63:0] queues_15_item_word1;
    reg  [63:0] queues_15_item_word2;
    wire queues_15_full;
    reg  queues_15_pop;
    wire queues_15_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_15_front_beat;
    wire [63:0] queues_15_front_word1;
    wire [63:0] queues_15_front_word2;
    wire queues_15_ready;
    wire queues_15_empty;
    reg  queues_16_push;
    reg  queues_16_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_16_item_beat;
    reg  [63:0] queues_16_item_word1;
    reg  [63:0] queues_16_item_word2;
    wire queues_16_full;
    reg  queues_16_pop;
    wire queues_16_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_16_front_beat;
    wire [63:0] queues_16_front_word1;
    wire [63:0] queues_16_front_word2;
    wire queues_16_ready;
    wire queues_16_empty;
    reg  queues_17_push;
    reg  queues_17_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_17_item_beat;
    reg  [63:0] queues_17_item_word1;
    reg  [63:0] queues_17_item_word2;
    wire queues_17_full;
    reg  queues_17_pop;
    wire queues_17_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_17_front_beat;
    wire [63:0] queues_17_front_word1;
    wire [63:0] queues_17_front_word2;
    wire queues_17_ready;
    wire queues_17_empty;
    reg  queues_18_push;
    reg  queues_18_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_18_item_beat;
    reg  [63:0] queues_18_item_word1;
    reg  [63:0] queues_18_item_word2;
    wire queues_18_full;
    reg  queues_18_pop;
    wire queues_18_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_18_front_beat;
    wire [63:0] queues_18_front_word1;
    wire [63:0] queues_18_front_word2;
    wire queues_18_ready;
    wire queues_18_empty;
    reg  queues_19_push;
    reg  queues_19_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_19_item_beat;
    reg  [63:0] queues_19_item_word1;
    reg  [63:0] queues_19_item_word2;
    wire queues_19_full;
    reg  queues_19_pop;
    wire queues_19_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_19_front_beat;
    wire [63:0] queues_19_front_word1;
    wire [63:0] queues_19_front_word2;
    wire queues_19_ready;
    wire queues_19_empty;
    reg  queues_20_push;
    reg  queues_20_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_20_item_beat;
    reg  [63:0] queues_20_item_word1;
    reg  [63:0] queues_20_item_word2;
    wire queues_20_full;
    reg  queues_20_pop;
    wire queues_20_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_20_front_beat;
    wire [63:0] queues_20_front_word1;
    wire [63:0] queues_20_front_word2;
    wire queues_20_ready;
    wire queues_20_empty;
    reg  queues_21_push;
    reg  queues_21_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_21_item_beat;
    reg  [63:0] queues_21_item_word1;
    reg  [63:0] queues_21_item_word2;
    wire queues_21_full;
    reg  queues_21_pop;
    wire queues_21_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_21_front_beat;
    wire [63:0] queues_21_front_word1;
    wire [63:0] queues_21_front_word2;
    wire queues_21_ready;
    wire queues_21_empty;
    reg  queues_22_push;
    reg  queues_22_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_22_item_beat;
    reg  [63:0] queues_22_item_word1;
    reg  [63:0] queues_22_item_word2;
    wire queues_22_full;
    reg  queues_22_pop;
    wire queues_22_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_22_front_beat;
    wire [63:0] queues_22_front_word1;
    wire [63:0] queues_22_front_word2;
    wire queues_22_ready;
    wire queues_22_empty;
    reg  queues_23_push;
    reg  queues_23_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_23_item_beat;
    reg  [63:0] queues_23_item_word1;
    reg  [63:0] queues_23_item_word2;
    wire queues_23_full;
    reg  queues_23_pop;
    wire queues_23_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_23_front_beat;
    wire [63:0] queues_23_front_word1;
    wire [63:0] queues_23_front_word2;
    wire queues_23_ready;
    wire queues_23_empty;
    reg  queues_24_push;
    reg  queues_24_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_24_item_beat;
    reg  [63:0] queues_24_item_word1;
    reg  [63:0] queues_24_item_word2;
    wire queues_24_full;
    reg  queues_24_pop;
    wire queues_24_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_24_front_beat;
    wire [63:0] queues_24_front_word1;
    wire [63:0] queues_24_front_word2;
    wire queues_24_ready;
    wire queues_24_empty;
    reg  queues_25_push;
    reg  queues_25_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_25_item_beat;
    reg  [63:0] queues_25_item_word1;
    reg  [63:0] queues_25_item_word2;
    wire queues_25_full;
    reg  queues_25_pop;
    wire queues_25_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_25_front_beat;
    wire [63:0] queues_25_front_word1;
    wire [63:0] queues_25_front_word2;
    wire queues_25_ready;
    wire queues_25_empty;
    reg  queues_26_push;
    reg  queues_26_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_26_item_beat;
    reg  [63:0] queues_26_item_word1;
    reg  [63:0] queues_26_item_word2;
    wire queues_26_full;
    reg  queues_26_pop;
    wire queues_26_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_26_front_beat;
    wire [63:0] queues_26_front_word1;
    wire [63:0] queues_26_front_word2;
    wire queues_26_ready;
    wire queues_26_empty;
    reg  queues_27_push;
    reg  queues_27_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_27_item_beat;
    reg  [63:0] queues_27_item_word1;
    reg  [63:0] queues_27_item_word2;
    wire queues_27_full;
    reg  queues_27_pop;
    wire queues_27_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_27_front_beat;
    wire [63:0] queues_27_front_word1;
    wire [63:0] queues_27_front_word2;
    wire queues_27_ready;
    wire queues_27_empty;
    reg  queues_28_push;
    reg  queues_28_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_28_item_beat;
    reg  [63:0] queues_28_item_word1;
    reg  [63:0] queues_28_item_word2;
    wire queues_28_full;
    reg  queues_28_pop;
    wire queues_28_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_28_front_beat;
    wire [63:0] queues_28_front_word1;
    wire [63:0] queues_28_front_word2;
    wire queues_28_ready;
    wire queues_28_empty;
    reg  queues_29_push;
    reg  queues_29_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_29_item_beat;
    reg  [63:0] queues_29_item_word1;
    reg  [63:0] queues_29_item_word2;
    wire queues_29_full;
    reg  queues_29_pop;
    wire queues_29_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_29_front_beat;
    wire [63:0] queues_29_front_word1;
    wire [63:0] queues_29_front_word2;
    wire queues_29_ready;
    wire queues_29_empty;
    reg  queues_30_push;
    reg  queues_30_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_30_item_beat;
    reg  [63:0] queues_30_item_word1;
    reg  [63:0] queues_30_item_word2;
    wire queues_30_full;
    reg  queues_30_pop;
    wire queues_30_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_30_front_beat;
    wire [63:0] queues_30_front_word1;
    wire [63:0] queues_30_front_word2;
    wire queues_30_ready;
    wire queues_30_empty;
    reg  queues_31_push;
    reg  queues_31_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_31_item_beat;
    reg  [63:0] queues_31_item_word1;
    reg  [63:0] queues_31_item_word2;
    wire queues_31_full;
    reg  queues_31_pop;
    wire queues_31_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_31_front_beat;
    wire [63:0] queues_31_front_word1;
    wire [63:0] queues_31_front_word2;
    wire queues_31_ready;
    wire queues_31_empty;
    reg  queues_32_push;
    reg  queues_32_item_valid;
    /// A packed [`Beat`].
    reg  [63:0] queues_32_item_beat;
    reg  [63:0] queues_32_item_word1;
    reg  [63:0] queues_32_item_word2;
    wire queues_32_full;
    reg  queues_32_pop;
    wire queues_32_front_valid;
    /// A packed [`Beat`].
    wire [63:0] queues_32_front_beat;
    wire [63:0] queues_32_front_word1;
    wire [63:0] queues_32_front_word2;
    wire queues_32_ready;
    wire queues_32_empty;
    reg  [1:0] beats_in_turn;
    wire unused = &{1'b0, queues_0_full, queues_1_full, queues_2_full, queues_3_full,
            queues_4_full, queues_5_full, queues_6_full, queues_7_full,
            queues_8_full, queues_9_full, queues_10_full, queues_11_full,
            queues_12_full, queues_13_full, queues_14_full, queues_15_full,
            queues_16_full, queues_17_full, queues_18_full, queues_19_full,
            queues_20_full, queues_21_full, queues_22_full, queues_23_full,
            queues_24_full, queues_25_full, queues_26_full, queues_27_full,
            queues_28_full, queues_29_full, queues_30_full, queues_31_full,
            queues_32_full};

    kvmsr_fifo_beats queues_0 (
        .clock(clock),
        .reset(reset),
        .push(queues_0_push),
        .item_valid(queues_0_item_valid),
        .item_beat(queues_0_item_beat),
        .item_word1(queues_0_item_word1),
        .item_word2(queues_0_item_word2),
        .full(queues_0_full),
        .pop(queues_0_pop),
        .front_valid(queues_0_front_valid),
        .front_beat(queues_0_front_beat),
        .front_word1(queues_0_front_word1),
        .front_word2(queues_0_front_word2),
        .ready(queues_0_ready),
        .empty(queues_0_empty)
    );

    kvmsr_fifo_beats queues_1 (
        .clock(clock),
        .reset(reset),
        .push(queues_1_push),
        .item_valid(queues_1_item_valid),
        .item_beat(queues_1_item_beat),
        .item_word1(queues_1_item_word1),
        .item_word2(queues_1_item_word2),
        .full(queues_1_full),
        .pop(queues_1_pop),
        .front_valid(queues_1_front_valid),
        .front_beat(queues_1_front_beat),
        .front_word1(queues_1_front_word1),
        .front_word2(queues_1_front_word2),
        .ready(queues_1_ready),
        .empty(queues_1_empty)
    );

    kvmsr_fifo_beats queues_2 (
        .clock(clock),
        .reset(reset),
        .push(queues_2_push),
        .item_valid(queues_2_item_valid),
        .item_beat(queues_2_item_beat),
        .item_word1(queues_2_item_word1),
        .item_word2(queues_2_item_word2),
        .full(queues_2_full),
        .pop(queues_2_pop),
        .front_valid(queues_2_front_valid),
        .front_beat(queues_2_front_beat),
        .front_word1(queues_2_front_word1),
        .front_word2(queues_2_front_word2),
        .ready(queues_2_ready),
        .empty(queues_2_empty)
    );

    kvmsr_fifo_beats queues_3 (
        .clock(clock),
        .reset(reset),
        .push(queues_3_push),
        .item_valid(queues_3_item_valid),
        .item_beat(queues_3_item_beat),
        .item_word1(queues_3_item_word1),
        .item_word2(queues_3_item_word2),
        .full(queues_3_full),
        .pop(queues_3_pop),
        .front_valid(queues_3_front_valid),
        .front_beat(queues_3_front_beat),
        .front_word1(queues_3_front_word1),
        .front_word2(queues_3_front_word2),
        .ready(queues_3_ready),
        .empty(queues_3_empty)
    );

    kvmsr_fifo_beats queues_4 (
        .clock(clock),
        .reset(reset),
        .push(queues_4_push),
        .item_valid(queues_4_item_valid),
        .item_beat(queues_4_item_beat),
        .item_word1(queues_4_item_word1),
        .item_word2(queues_4_item_word2),
        .full(queues_4_full),
        .pop(queues_4_pop),
        .front_valid(queues_4_front_valid),
        .front_beat(queues_4_front_beat),
        .front_word1(queues_4_front_word1),
        .front_word2(queues_4_front_word2),
        .ready(queues_4_ready),
        .empty(queues_4_empty)
    );

    kvmsr_fifo_beats queues_5 (
        .clock(clock),
        .reset(reset),
        .push(queues_5_push),
        .item_valid(queues_5_item_valid),
        .item_beat(queues_5_item_beat),
        .item_word1(queues_5_item_word1),
        .item_word2(queues_5_item_word2),
        .full(queues_5_full),
        .pop(queues_5_pop),
        .front_valid(queues_5_front_valid),
        .front_beat(queues_5_front_beat),
        .front_word1(queues_5_front_word1),
        .front_word2(queues_5_front_word2),
        .ready(queues_5_ready),
        .empty(queues_5_empty)
    );

    kvmsr_fifo_beats queues_6 (
        .clock(clock),
        .reset(reset),
        .push(queues_6_push),
        .item_valid(queues_6_item_valid),
        .item_beat(queues_6_item_beat),
        .item_word1(queues_6_item_word1),
        .item_word2(queues_6_item_word2),
        .full(queues_6_full),
        .pop(queues_6_pop),
        .front_valid(queues_6_front_valid),
        .front_beat(queues_6_front_beat),
        .front_word1(queues_6_front_word1),
        .front_word2(queues_6_front_word2),
        .ready(queues_6_ready),
        .empty(queues_6_empty)
    );

    kvmsr_fifo_beats queues_7 (
        .clock(clock),
        .reset(reset),
        .push(queues_7_push),
        .item_valid(queues_7_item_valid),
        .item_beat(queues_7_item_beat),
        .item_word1(queues_7_item_word1),
        .item_word2(queues_7_item_word2),
        .full(queues_7_full),
        .pop(queues_7_pop),
        .front_valid(queues_7_front_valid),
        .front_beat(queues_7_front_beat),
        .front_word1(queues_7_front_word1),
        .front_word2(queues_7_front_word2),
        .ready(queues_7_ready),
        .empty(queues_7_empty)
    );

    kvmsr_fifo_beats queues_8 (
        .clock(clock),
        .reset(reset),
        .push(queues_8_push),
        .item_valid(queues_8_item_valid),
        .item_beat(queues_8_item_beat),
        .item_word1(queues_8_item_word1),
        .item_word2(queues_8_item_word2),
        .full(queues_8_full),
        .pop(queues_8_pop),
        .front_valid(queues_8_front_valid),
        .front_beat(queues_8_front_beat),
        .front_word1(queues_8_front_word1),
        .front_word2(queues_8_front_word2),
        .ready(queues_8_ready),
        .empty(queues_8_empty)
    );

    kvmsr_fifo_beats queues_9 (
        .clock(clock),
        .reset(reset),
        .push(queues_9_push),
        .item_valid(queues_9_item_valid),
        .item_beat(queues_9_item_beat),
        .item_word1(queues_9_item_word1),
        .item_word2(queues_9_item_word2),
        .full(queues_9_full),
        .pop(queues_9_pop),
        .front_valid(queues_9_front_valid),
        .front_beat(queues_9_front_beat),
        .front_word1(queues_9_front_word1),
        .front_word2(queues_9_front_word2),
        .ready(queues_9_ready),
        .empty(queues_9_empty)
    );

    kvmsr_fifo_beats queues_10 (
        .clock(clock),
        .reset(reset),
        .push(queues_10_push),
        .item_valid(queues_10_item_valid),
        .item_beat(queues_10_item_beat),
        .item_word1(queues_10_item_word1),
        .item_word2(queues_10_item_word2),
        .full(queues_10_full),
        .pop(queues_10_pop),
        .front_valid(queues_10_front_valid),
        .front_beat(queues_10_front_beat),
        .front_word1(queues_10_front_word1),
        .front_word2(queues_10_front_word2),
        .ready(queues_10_ready),
        .empty(queues_10_empty)
    );

    kvmsr_fifo_beats queues_11 (
        .clock(clock),
        .reset(reset),
        .push(queues_11_push),
        .item_valid(queues_11_item_valid),
        .item_beat(queues_11_item_beat),
        .item_word1(queues_11_item_word1),
        .item_word2(queues_11_item_word2),
        .full(queues_11_full),
        .pop(queues_11_pop),
        .front_valid(queues_11_front_valid),
        .front_beat(queues_11_front_beat),
        .front_word1(queues_11_front_word1),
        .front_word2(queues_11_front_word2),
        .ready(queues_11_ready),
        .empty(queues_11_empty)
    );

    kvmsr_fifo_beats queues_12 (
        .clock(clock),
        .reset(reset),
        .push(queues_12_push),
        .item_valid(queues_12_item_valid),
        .item_beat(queues_12_item_beat),
        .item_word1(queues_12_item_word1),
        .item_word2(queues_12_item_word2),
        .full(queues_12_full),
        .pop(queues_12_pop),
        .front_valid(queues_12_front_valid),
        .front_beat(queues_12_front_beat),
        .front_word1(queues_12_front_word1),
        .front_word2(queues_12_front_word2),
        .ready(queues_12_ready),
        .empty(queues_12_empty)
    );

    kvmsr_fifo_beats queues_13 (
        .clock(clock),
        .reset(reset),
        .push(queues_13_push),
        .item_valid(queues_13_item_valid),
        .item_beat(queues_13_item_beat),
        .item_word1(queues_13_item_word1),
        .item_word2(queues_13_item_word2),
        .full(queues_13_full),
        .pop(queues_13_pop),
        .front_valid(queues_13_front_valid),
        .front_beat(queues_13_front_beat),
        .front_word1(queues_13_front_word1),
        .front_word2(queues_13_front_word2),
        .ready(queues_13_ready),
        .empty(queues_13_empty)
    );

    kvmsr_fifo_beats queues_14 (
        .clock(clock),
        .reset(reset),
        .push(queues_14_push),
        .item_valid(queues_14_item_valid),
        .item_beat(queues_14_item_beat),
        .item_word1(queues_14_item_word1),
        .item_word2(queues_14_item_word2),
        .full(queues_14_full),
        .pop(queues_14_pop),
        .front_valid(queues_14_front_valid),
        .front_beat(queues_14_front_beat),
        .front_word1(queues_14_front_word1),
        .front_word2(queues_14_front_word2),
        .ready(queues_14_ready),
        .empty(queues_14_empty)
    );

    kvmsr_fifo_beats queues_15 (
        .clock(clock),
        .reset(reset),
        .push(queues_15_push),
        .item_valid(queues_15_item_valid),
        .item_beat(queues_15_item_beat),
        .item_word1(queues_15_item_word1),
        .item_word2(queues_15_item_word2),
        .full(queues_15_full),
        .pop(queues_15_pop),
        .front_valid(queues_15_front_valid),
        .front_beat(queues_15_front_beat),
        .front_word1(queues_15_front_word1),
        .front_word2(queues_15_front_word2),
        .ready(queues_15_ready),
        .empty(queues_15_empty)
    );

    kvmsr_fifo_beats queues_16 (
        .clock(clock),
        .reset(reset),
        .push(queues_16_push),
        .item_valid(queues_16_item_valid),
        .item_beat(queues_16_item_beat),
        .item_word1(queues_16_item_word1),
        .item_word2(queues_16_item_word2),
        .full(queues_16_full),
        .pop(queues_16_pop),
        .front_valid(queues_16_front_valid),
        .front_beat(queues_16_front_beat),
        .front_word1(queues_16_front_word1),
        .front_word2(queues_16_front_word2),
        .ready(queues_16_ready),
        .empty(queues_16_empty)
    );

    kvmsr_fifo_beats queues_17 (
        .clock(clock),
        .reset(reset),
        .push(queues_17_push),
        .item_valid(queues_17_item_valid),
        .item_beat(queues_17_item_beat),
        .item_word1(queues_17_item_word1),
        .item_word2(queues_17_item_word2),
        .full(queues_17_full),
        .pop(queues_17_pop),
        .front_valid(queues_17_front_valid),
        .front_beat(queues_17_front_beat),
        .front_word1(queues_17_front_word1),
        .front_word2(queues_17_front_word2),
        .ready(queues_17_ready),
        .empty(queues_17_empty)
    );

    kvmsr_fifo_beats queues_18 (
        .clock(clock),
        .reset(reset),
        .push(queues_18_push),
        .item_valid(queues_18_item_valid),
        .item_beat(queues_18_item_beat),
        .item_word1(queues_18_item_word1),
        .item_word2(queues_18_item_word2),
        .full(queues_18_full),
        .pop(queues_18_pop),
        .front_valid(queues_18_front_valid),
        .front_beat(queues_18_front_beat),
        .front_word1(queues_18_front_word1),
        .front_word2(queues_18_front_word2),
        .ready(queues_18_ready),
        .empty(queues_18_empty)
    );

    kvmsr_fifo_beats queues_19 (
        .clock(clock),
        .reset(reset),
        .push(queues_19_push),
        .item_valid(queues_19_item_valid),
        .item_beat(queues_19_item_beat),
        .item_word1(queues_19_item_word1),
        .item_word2(queues_19_item_word2),
        .full(queues_19_full),
        .pop(queues_19_pop),
        .front_valid(queues_19_front_valid),
        .front_beat(queues_19_front_beat),
        .front_word1(queues_19_front_word1),
        .front_word2(queues_19_front_word2),
        .ready(queues_19_ready),
        .empty(queues_19_empty)
    );

    kvmsr_fifo_beats queues_20 (
        .clock(clock),
        .reset(reset),
        .push(queues_20_push),
        .item_valid(queues_20_item_valid),
        .item_beat(queues_20_item_beat),
        .item_word1(queues_20_item_word1),
        .item_word2(queues_20_item_word2),
        .full(queues_20_full),
        .pop(queues_20_pop),
        .front_valid(queues_20_front_valid),
        .front_beat(queues_20_front_beat),
        .front_word1(queues_20_front_word1),
        .front_word2(queues_20_front_word2),
        .ready(queues_20_ready),
        .empty(queues_20_empty)
    );

    kvmsr_fifo_beats queues_21 (
        .clock(clock),
        .reset(reset),
        .push(queues_21_push),
        .item_valid(queues_21_item_valid),
        .item_beat(queues_21_item_beat),
        .item_word1(queues_21_item_word1),
        .item_word2(queues_21_item_word2),
        .full(queues_21_full),
        .pop(queues_21_pop),
        .front_valid(queues_21_front_valid),
        .front_beat(queues_21_front_beat),
        .front_word1(queues_21_front_word1),
        .front_word2(queues_21_front_word2),
        .ready(queues_21_ready),
        .empty(queues_21_empty)
    );

    kvmsr_fifo_beats queues_22 (
        .clock(clock),
        .reset(reset),
        .push(queues_22_push),
        .item_valid(queues_22_item_valid),
        .item_beat(queues_22_item_beat),
        .item_word1(queues_22_item_word1),
        .item_word2(queues_22_item_word2),
        .full(queues_22_full),
        .pop(queues_22_pop),
        .front_valid(queues_22_front_valid),
        .front_beat(queues_22_front_beat),
        .front_word1(queues_22_front_word1),
        .front_word2(queues_22_front_word2),
        .ready(queues_22_ready),
        .empty(queues_22_empty)
    );

    kvmsr_fifo_beats queues_23 (
        .clock(clock),
        .reset(reset),
        .push(queues_23_push),
        .item_valid(queues_23_item_valid),
        .item_beat(queues_23_item_beat),
        .item_word1(queues_23_item_word1),
        .item_word2(queues_23_item_word2),
        .full(queues_23_full),
        .pop(queues_23_pop),
        .front_valid(queues_23_front_valid),
        .front_beat(queues_23_front_beat),
        .front_word1(queues_23_front_word1),
        .front_word2(queues_23_front_word2),
        .ready(queues_23_ready),
        .empty(queues_23_empty)
    );

    kvmsr_fifo_beats queues_24 (
        .clock(clock),
        .reset(reset),
        .push(queues_24_push),
        .item_valid(queues_24_item_valid),
        .item_beat(queues_24_item_beat),
        .item_word1(queues_24_item_word1),
        .item_word2(queues_24_item_word2),
        .full(queues_24_full),
        .pop(queues_24_pop),
        .front_valid(queues_24_front_valid),
        .front_beat(queues_24_front_beat),
        .front_word1(queues_24_front_word1),
        .front_word2(queues_24_front_word2),
        .ready(queues_24_ready),
        .empty(queues_24_empty)
    );

    kvmsr_fifo_beats queues_25 (
        .clock(clock),
        .reset(reset),
        .push(queues_25_push),
        .item_valid(queues_25_item_valid),
        .item_beat(queues_25_item_beat),
        .item_word1(queues_25_item_word1),
        .item_word2(queues_25_item_word2),
        .full(queues_25_full),
        .pop(queues_25_pop),
        .front_valid(queues_25_front_valid),
        .front_beat(queues_25_front_beat),
        .front_word1(queues_25_front_word1),
        .front_word2(queues_25_front_word2),
        .ready(queues_25_ready),
        .empty(queues_25_empty)
    );

    kvmsr_fifo_beats queues_26 (
        .clock(clock),
        .reset(reset),
        .push(queues_26_push),
        .item_valid(queues_26_item_valid),
        .item_beat(queues_26_item_beat),
        .item_word1(queues_26_item_word1),
        .item_word2(queues_26_item_word2),
        .full(queues_26_full),
        .pop(queues_26_pop),
        .front_valid(queues_26_front_valid),
        .front_beat(queues_26_front_beat),
        .front_word1(queues_26_front_word1),
        .front_word2(queues_26_front_word2),
        .ready(queues_26_ready),
        .empty(queues_26_empty)
    );

    kvmsr_fifo_beats queues_27 (
        .clock(clock),
        .reset(reset),
        .push(queues_27_push),
        .item_valid(queues_27_item_valid),
        .item_beat(queues_27_item_beat),
        .item_word1(queues_27_item_word1),
        .item_word2(queues_27_item_word2),
        .full(queues_27_full),
        .pop(queues_27_pop),
        .front_valid(queues_27_front_valid),
        .front_beat(queues_27_front_beat),
        .front_word1(queues_27_front_word1),
        .front_word2(queues_27_front_word2),
        .ready(queues_27_ready),
        .empty(queues_27_empty)
    );

    kvmsr_fifo_beats queues_28 (
        .clock(clock),
        .reset(reset),
        .push(queues_28_push),
        .item_valid(queues_28_item_valid),
        .item_beat(queues_28_item_beat),
        .item_word1(queues_28_item_word1),
        .item_word2(queues_28_item_word2),
        .full(queues_28_full),
        .pop(queues_28_pop),
        .front_valid(queues_28_front_valid),
        .front_beat(queues_28_front_beat),
        .front_word1(queues_28_front_word1),
        .front_word2(queues_28_front_word2),
        .ready(queues_28_ready),
        .empty(queues_28_empty)
    );

    kvmsr_fifo_beats queues_29 (
        .clock(clock),
        .reset(reset),
        .push(queues_29_push),
        .item_valid(queues_29_item_valid),
        .item_beat(queues_29_item_beat),
        .item_word1(queues_29_item_word1),
        .item_word2(queues_29_item_word2),
        .full(queues_29_full),
        .pop(queues_29_pop),
        .front_valid(queues_29_front_valid),
        .front_beat(queues_29_front_beat),
        .front_word1(queues_29_front_word1),
        .front_word2(queues_29_front_word2),
        .ready(queues_29_ready),
        .empty(queues_29_empty)
    );

    kvmsr_fifo_beats queues_30 (
        .clock(clock),
        .reset(reset),
        .push(queues_30_push),
        .item_valid(queues_30_item_valid),
        .item_beat(queues_30_item_beat),
        .item_word1(queues_30_item_word1),
        .item_word2(queues_30_item_word2),
        .full(queues_30_full),
        .pop(queues_30_pop),
        .front_valid(queues_30_front_valid),
        .front_beat(queues_30_front_beat),
        .front_word1(queues_30_front_word1),
        .front_word2(queues_30_front_word2),
        .ready(queues_30_ready),
        .empty(queues_30_empty)
    );

    kvmsr_fifo_beats queues_31 (
        .clock(clock),
        .reset(reset),
        .push(queues_31_push),
        .item_valid(queues_31_item_valid),
        .item_beat(queues_31_item_beat),
        .item_word1(queues_31_item_word1),
        .item_word2(queues_31_item_word2),
        .full(queues_31_full),
        .pop(queues_31_pop),
        .front_valid(queues_31_front_valid),
        .front_beat(queues_31_front_beat),
        .front_word1(queues_31_front_word1),
        .front_word2(queues_31_front_word2),
        .ready(queues_31_ready),
        .empty(queues_31_empty)
    );

    kvmsr_fifo_beats queues_32 (
        .clock(clock),
        .reset(reset),
        .push(queues_32_push),
        .item_valid(queues_32_item_valid),
        .item_beat(queues_32_item_beat),
        .item_word1(queues_32_item_word1),
        .item_word2(queues_32_item_word2),
        .full(queues_32_full),
        .pop(queues_32_pop),
        .front_valid(queues_32_front_valid),
        .front_beat(queues_32_front_beat),
        .front_word1(queues_32_front_word1),
        .front_word2(queues_32_front_word2),
        .ready(queues_32_ready),
        .empty(queues_32_empty)
    );

    assign has_room = take || !front_valid;

    always @* begin
        empty = !front_valid;
        found = 1'd0;
        chosen = controller;
        empty = empty && queues_0_empty;
        if (queues_0_ready) begin
            found = 1'd1;
            chosen = NUMBERS_0;
        end
        empty = empty && queues_1_empty;
        if (queues_1_ready) begin
            found = 1'd1;
            chosen = NUMBERS_1;
        end
        empty = empty && queues_2_empty;
        if (queues_2_ready) begin
            found = 1'd1;
            chosen = NUMBERS_2;
        end
        empty = empty && queues_3_empty;
        if (queues_3_ready) begin
            found = 1'd1;
            chosen = NUMBERS_3;
        end
        empty = empty && queues_4_empty;
        if (queues_4_ready) begin
            found = 1'd1;
            chosen = NUMBERS_4;
        end
        empty = empty && queues_5_empty;
        if (queues_5_ready) begin
            found = 1'd1;
            chosen = NUMBERS_5;
        end
        empty = empty && queues_6_empty;
        if (queues_6_ready) begin
            found = 1'd1;
            chosen = NUMBERS_6;
        end
        empty = empty && queues_7_empty;
        if (queues_7_ready) begin
            found = 1'd1;
            chosen = NUMBERS_7;
        end
        empty = empty && queues_8_empty;
        if (queues_8_ready) begin
            found = 1'd1;
            chosen = NUMBERS_8;
        end
        empty = empty && queues_9_empty;
        if (queues_9_ready) begin
            found = 1'd1;
            chosen = NUMBERS_9;
        end
        empty = empty && queues_10_empty;
        if (queues_10_ready) begin
            found = 1'd1;
            chosen = NUMBERS_10;
        end
        empty = empty && queues_11_empty;
        if (queues_11_ready) begin
            found = 1'd1;
            chosen = NUMBERS_11;
        end
        empty = empty && queues_12_empty;
        if (queues_12_ready) begin
            found = 1'd1;
            chosen = NUMBERS_12;
        end
        empty = empty && queues_13_empty;
        if (queues_13_ready) begin
            found = 1'd1;
            chosen = NUMBERS_13;
        end
        empty = empty && queues_14_empty;
        if (queues_14_ready) begin
            found = 1'd1;
            chosen = NUMBERS_14;
        end
        empty = empty && queues_15_empty;
        if (queues_15_ready) begin
            found = 1'd1;
            chosen = NUMBERS_15;
        end
        empty = empty && queues_16_empty;
        if (queues_16_ready) begin
            found = 1'd1;
            chosen = NUMBERS_16;
        end
        empty = empty && queues_17_empty;
        if (queues_17_ready) begin
            found = 1'd1;
            chosen = NUMBERS_17;
        end
        empty = empty && queues_18_empty;
        if (queues_18_ready) begin
            found = 1'd1;
            chosen = NUMBERS_18;
        end
        empty = empty && queues_19_empty;
        if (queues_19_ready) begin
            found = 1'd1;
            chosen = NUMBERS_19;
        end
        empty = empty && queues_20_empty;
        if (queues_20_ready) begin
            found = 1'd1;
            chosen = NUMBERS_20;
        end
        empty = empty && queues_21_empty;
        if (queues_21_ready) begin
            found = 1'd1;
            chosen = NUMBERS_21;
        end
        empty = empty && queues_22_empty;
        if (queues_22_ready) begin
            found = 1'd1;
            chosen = NUMBERS_22;
        end
        empty = empty && queues_23_empty;
        if (queues_23_ready) begin
            found = 1'd1;
            chosen = NUMBERS_23;
        end
        empty = empty && queues_24_empty;
        if (queues_24_ready) begin
            found = 1'd1;
            chosen = NUMBERS_24;
        end
        empty = empty && queues_25_empty;
        if (queues_25_ready) begin
            found = 1'd1;
            chosen = NUMBERS_25;
        end
        empty = empty && queues_26_empty;
        if (queues_26_ready) begin
            found = 1'd1;
            chosen = NUMBERS_26;
        end
        empty = empty && queues_27_empty;
        if (queues_27_ready) begin
            found = 1'd1;
            chosen = NUMBERS_27;
        end
        empty = empty && queues_28_empty;
        if (queues_28_ready) begin
            found = 1'd1;
            chosen = NUMBERS_28;
        end
        empty = empty && queues_29_empty;
        if (queues_29_ready) begin
            found = 1'd1;
            chosen = NUMBERS_29;
        end
        empty = empty && queues_30_empty;
        if (queues_30_ready) begin
            found = 1'd1;
            chosen = NUMBERS_30;
        end
        empty = empty && queues_31_empty;
        if (queues_31_ready) begin
            found = 1'd1;
            chosen = NUMBERS_31;
        end
        empty = empty && queues_32_empty;
        if (queues_32_ready) begin
            found = 1'd1;
            chosen = NUMBERS_32;
        end
        if (queues_0_ready && (NUMBERS_0 < controller)) begin
            chosen = NUMBERS_0;
        end
        if (queues_1_ready && (NUMBERS_1 < controller)) begin
            chosen = NUMBERS_1;
        end
        if (queues_2_ready && (NUMBERS_2 < controller)) begin
            chosen = NUMBERS_2;
        end
        if (queues_3_ready && (NUMBERS_3 < controller)) begin
            chosen = NUMBERS_3;
        end
        if (queues_4_ready && (NUMBERS_4 < controller)) begin
            chosen = NUMBERS_4;
        end
        if (queues_5_ready && (NUMBERS_5 < controller)) begin
            chosen = NUMBERS_5;
        end
        if (queues_6_ready && (NUMBERS_6 < controller)) begin
            chosen = NUMBERS_6;
        end
        if (queues_7_ready && (NUMBERS_7 < controller)) begin
            chosen = NUMBERS_7;
        end
        if (queues_8_ready && (NUMBERS_8 < controller)) begin
            chosen = NUMBERS_8;
        end
        if (queues_9_ready && (NUMBERS_9 < controller)) begin
            chosen = NUMBERS_9;
        end
        if (queues_10_ready && (NUMBERS_10 < controller)) begin
            chosen = NUMBERS_10;
        end
        if (queues_11_ready && (NUMBERS_11 < controller)) begin
            chosen = NUMBERS_11;
        end
        if (queues_12_ready && (NUMBERS_12 < controller)) begin
            chosen = NUMBERS_12;
        end
        if (queues_13_ready && (NUMBERS_13 < controller)) begin
            chosen = NUMBERS_13;
        end
        if (queues_14_ready && (NUMBERS_14 < controller)) begin
            chosen = NUMBERS_14;
        end
        if (queues_15_ready && (NUMBERS_15 < controller)) begin
            chosen = NUMBERS_15;
        end
        if (queues_16_ready && (NUMBERS_16 < controller)) begin
            chosen = NUMBERS_16;
        end
        if (queues_17_ready && (NUMBERS_17 < controller)) begin
            chosen = NUMBERS_17;
        end
        if (queues_18_ready && (NUMBERS_18 < controller)) begin
            chosen = NUMBERS_18;
        end
        if (queues_19_ready && (NUMBERS_19 < controller)) begin
            chosen = NUMBERS_19;
        end
        if (queues_20_ready && (NUMBERS_20 < controller)) begin
            chosen = NUMBERS_20;
        end
        if (queues_21_ready && (NUMBERS_21 < controller)) begin
            chosen = NUMBERS_21;
        end
        if (queues_22_ready && (NUMBERS_22 < controller)) begin
            chosen = NUMBERS_22;
        end
        if (queues_23_ready && (NUMBERS_23 < controller)) begin
            chosen = NUMBERS_23;
        end
        if (queues_24_ready && (NUMBERS_24 < controller)) begin
            chosen = NUMBERS_24;
        end
        if (queues_25_ready && (NUMBERS_25 < controller)) begin
            chosen = NUMBERS_25;
        end
        if (queues_26_ready && (NUMBERS_26 < controller)) begin
            chosen = NUMBERS_26;
        end
        if (queues_27_ready && (NUMBERS_27 < controller)) begin
            chosen = NUMBERS_27;
        end
        if (queues_28_ready && (NUMBERS_28 < controller)) begin
            chosen = NUMBERS_28;
        end
        if (queues_29_ready && (NUMBERS_29 < controller)) begin
            chosen = NUMBERS_29;
        end
        if (queues_30_ready && (NUMBERS_30 < controller)) begin
            chosen = NUMBERS_30;
        end
        if (queues_31_ready && (NUMBERS_31 < controller)) begin
            chosen = NUMBERS_31;
        end
        if (queues_32_ready && (NUMBERS_32 < controller)) begin
            chosen = NUMBERS_32;
        end
        if (queues_0_ready && (NUMBERS_0 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_0;
        end
        if (queues_1_ready && (NUMBERS_1 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_1;
        end
        if (queues_2_ready && (NUMBERS_2 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_2;
        end
        if (queues_3_ready && (NUMBERS_3 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_3;
        end
        if (queues_4_ready && (NUMBERS_4 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_4;
        end
        if (queues_5_ready && (NUMBERS_5 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_5;
        end
        if (queues_6_ready && (NUMBERS_6 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_6;
        end
        if (queues_7_ready && (NUMBERS_7 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_7;
        end
        if (queues_8_ready && (NUMBERS_8 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_8;
        end
        if (queues_9_ready && (NUMBERS_9 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_9;
        end
        if (queues_10_ready && (NUMBERS_10 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_10;
        end
        if (queues_11_ready && (NUMBERS_11 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_11;
        end
        if (queues_12_ready && (NUMBERS_12 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_12;
        end
        if (queues_13_ready && (NUMBERS_13 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_13;
        end
        if (queues_14_ready && (NUMBERS_14 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_14;
        end
        if (queues_15_ready && (NUMBERS_15 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_15;
        end
        if (queues_16_ready && (NUMBERS_16 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_16;
        end
        if (queues_17_ready && (NUMBERS_17 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_17;
        end
        if (queues_18_ready && (NUMBERS_18 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_18;
        end
        if (queues_19_ready && (NUMBERS_19 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_19;
        end
        if (queues_20_ready && (NUMBERS_20 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_20;
        end
        if (queues_21_ready && (NUMBERS_21 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_21;
        end
        if (queues_22_ready && (NUMBERS_22 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_22;
        end
        if (queues_23_ready && (NUMBERS_23 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_23;
        end
        if (queues_24_ready && (NUMBERS_24 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_24;
        end
        if (queues_25_ready && (NUMBERS_25 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_25;
        end
        if (queues_26_ready && (NUMBERS_26 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_26;
        end
        if (queues_27_ready && (NUMBERS_27 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_27;
        end
        if (queues_28_ready && (NUMBERS_28 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_28;
        end
        if (queues_29_ready && (NUMBERS_29 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_29;
        end
        if (queues_30_ready && (NUMBERS_30 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_30;
        end
        if (queues_31_ready && (NUMBERS_31 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_31;
        end
        if (queues_32_ready && (NUMBERS_32 == controller) && !(&beats_in_turn)) begin
            chosen = NUMBERS_32;
        end
    end

    always @* begin
        queues_0_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_0)) begin
            queues_0_pop = 1'd1;
        end
        queues_1_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_1)) begin
            queues_1_pop = 1'd1;
        end
        queues_2_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_2)) begin
            queues_2_pop = 1'd1;
        end
        queues_3_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_3)) begin
            queues_3_pop = 1'd1;
        end
        queues_4_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_4)) begin
            queues_4_pop = 1'd1;
        end
        queues_5_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_5)) begin
            queues_5_pop = 1'd1;
        end
        queues_6_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_6)) begin
            queues_6_pop = 1'd1;
        end
        queues_7_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_7)) begin
            queues_7_pop = 1'd1;
        end
        queues_8_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_8)) begin
            queues_8_pop = 1'd1;
        end
        queues_9_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_9)) begin
            queues_9_pop = 1'd1;
        end
        queues_10_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_10)) begin
            queues_10_pop = 1'd1;
        end
        queues_11_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_11)) begin
            queues_11_pop = 1'd1;
        end
        queues_12_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_12)) begin
            queues_12_pop = 1'd1;
        end
        queues_13_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_13)) begin
            queues_13_pop = 1'd1;
        end
        queues_14_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_14)) begin
            queues_14_pop = 1'd1;
        end
        queues_15_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_15)) begin
            queues_15_pop = 1'd1;
        end
        queues_16_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_16)) begin
            queues_16_pop = 1'd1;
        end
        queues_17_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_17)) begin
            queues_17_pop = 1'd1;
        end
        queues_18_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_18)) begin
            queues_18_pop = 1'd1;
        end
        queues_19_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_19)) begin
            queues_19_pop = 1'd1;
        end
        queues_20_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_20)) begin
            queues_20_pop = 1'd1;
        end
        queues_21_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_21)) begin
            queues_21_pop = 1'd1;
        end
        queues_22_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_22)) begin
            queues_22_pop = 1'd1;
        end
        queues_23_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_23)) begin
            queues_23_pop = 1'd1;
        end
        queues_24_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_24)) begin
            queues_24_pop = 1'd1;
        end
        queues_25_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_25)) begin
            queues_25_pop = 1'd1;
        end
        queues_26_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_26)) begin
            queues_26_pop = 1'd1;
        end
        queues_27_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_27)) begin
            queues_27_pop = 1'd1;
        end
        queues_28_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_28)) begin
            queues_28_pop = 1'd1;
        end
        queues_29_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_29)) begin
            queues_29_pop = 1'd1;
        end
        queues_30_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_30)) begin
            queues_30_pop = 1'd1;
        end
        queues_31_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_31)) begin
            queues_31_pop = 1'd1;
        end
        queues_32_pop = 1'd0;
        if (has_room && found && (chosen == NUMBERS_32)) begin
            queues_32_pop = 1'd1;
        end
    end

    always @* begin
        arriving_valid = dram_0_valid;
        queues_0_push = arriving_valid;
        queues_0_item_valid = arriving_valid;
        arriving_valid = dram_1_valid;
        queues_1_push = arriving_valid;
        queues_1_item_valid = arriving_valid;
        arriving_valid = dram_2_valid;
        queues_2_push = arriving_valid;
        queues_2_item_valid = arriving_valid;
        arriving_valid = dram_3_valid;
        queues_3_push = arriving_valid;
        queues_3_item_valid = arriving_valid;
        arriving_valid = dram_4_valid;
        queues_4_push = arriving_valid;
        queues_4_item_valid = arriving_valid;
        arriving_valid = dram_5_valid;
        queues_5_push = arriving_valid;
        queues_5_item_valid = arriving_valid;
        arriving_valid = dram_6_valid;
        queues_6_push = arriving_valid;
        queues_6_item_valid = arriving_valid;
        arriving_valid = dram_7_valid;
        queues_7_push = arriving_valid;
        queues_7_item_valid = arriving_valid;
        arriving_valid = dram_8_valid;
        queues_8_push = arriving_valid;
        queues_8_item_valid = arriving_valid;
        arriving_valid = dram_9_valid;
        queues_9_push = arriving_valid;
        queues_9_item_valid = arriving_valid;
        arriving_valid = dram_10_valid;
        queues_10_push = arriving_valid;
        queues_10_item_valid = arriving_valid;
        arriving_valid = dram_11_valid;
        queues_11_push = arriving_valid;
        queues_11_item_valid = arriving_valid;
        arriving_valid = dram_12_valid;
        queues_12_push = arriving_valid;
        queues_12_item_valid = arriving_valid;
        arriving_valid = dram_13_valid;
        queues_13_push = arriving_valid;
        queues_13_item_valid = arriving_valid;
        arriving_valid = dram_14_valid;
        queues_14_push = arriving_valid;
        queues_14_item_valid = arriving_valid;
        arriving_valid = dram_15_valid;
        queues_15_push = arriving_valid;
        queues_15_item_valid = arriving_valid;
        arriving_valid = dram_16_valid;
        queues_16_push = arriving_valid;
        queues_16_item_valid = arriving_valid;
        arriving_valid = dram_17_valid;
        queues_17_push = arriving_valid;
        queues_17_item_valid = arriving_valid;
        arriving_valid = dram_18_valid;
        queues_18_push = arriving_valid;
        queues_18_item_valid = arriving_valid;
        arriving_valid = dram_19_valid;
        queues_19_push = arriving_valid;
        queues_19_item_valid = arriving_valid;
        arriving_valid = dram_20_valid;
        queues_20_push = arriving_valid;
        queues_20_item_valid = arriving_valid;
        arriving_valid = dram_21_valid;
        queues_21_push = arriving_valid;
        queues_21_item_valid = arriving_valid;
        arriving_valid = dram_22_valid;
        queues_22_push = arriving_valid;
        queues_22_item_valid = arriving_valid;
        arriving_valid = dram_23_valid;
        queues_23_push = arriving_valid;
        queues_23_item_valid = arriving_valid;
        arriving_valid = dram_24_valid;
        queues_24_push = arriving_valid;
        queues_24_item_valid = arriving_valid;
        arriving_valid = dram_25_valid;
        queues_25_push = arriving_valid;
        queues_25_item_valid = arriving_valid;
        arriving_valid = dram_26_valid;
        queues_26_push = arriving_valid;
        queues_26_item_valid = arriving_valid;
        arriving_valid = dram_27_valid;
        queues_27_push = arriving_valid;
        queues_27_item_valid = arriving_valid;
        arriving_valid = dram_28_valid;
        queues_28_push = arriving_valid;
        queues_28_item_valid = arriving_valid;
        arriving_valid = dram_29_valid;
        queues_29_push = arriving_valid;
        queues_29_item_valid = arriving_valid;
        arriving_valid = dram_30_valid;
        queues_30_push = arriving_valid;
        queues_30_item_valid = arriving_valid;
        arriving_valid = dram_31_valid;
        queues_31_push = arriving_valid;
        queues_31_item_valid = arriving_valid;
        arriving_valid = dram_32_valid;
        queues_32_push = arriving_valid;
        queues_32_item_valid = arriving_valid;
    end

    always @* begin
        arriving_beat = dram_0_beat;
        queues_0_item_beat = arriving_beat;
        arriving_beat = dram_1_beat;
        queues_1_item_beat = arriving_beat;
        arriving_beat = dram_2_beat;
        queues_2_item_beat = arriving_beat;
        arriving_beat = dram_3_beat;
        queues_3_item_beat = arriving_beat;
        arriving_beat = dram_4_beat;
        queues_4_item_beat = arriving_beat;
        arriving_beat = dram_5_beat;
        queues_5_item_beat = arriving_beat;
        arriving_beat = dram_6_beat;
        queues_6_item_beat = arriving_beat;
        arriving_beat = dram_7_beat;
        queues_7_item_beat = arriving_beat;
        arriving_beat = dram_8_beat;
        queues_8_item_beat = arriving_beat;
        arriving_beat = dram_9_beat;
        queues_9_item_beat = arriving_beat;
        arriving_beat = dram_10_beat;
        queues_10_item_beat = arriving_beat;
        arriving_beat = dram_11_beat;
        queues_11_item_beat = arriving_beat;
        arriving_beat = dram_12_beat;
        queues_12_item_beat = arriving_beat;
        arriving_beat = dram_13_beat;
        queues_13_item_beat = arriving_beat;
        arriving_beat = dram_14_beat;
        queues_14_item_beat = arriving_beat;
        arriving_beat = dram_15_beat;
        queues_15_item_beat = arriving_beat;
        arriving_beat = dram_16_beat;
        queues_16_item_beat = arriving_beat;
        arriving_beat = dram_17_beat;
        queues_17_item_beat = arriving_beat;
        arriving_beat = dram_18_beat;
        queues_18_item_beat = arriving_beat;
        arriving_beat = dram_19_beat;
        queues_19_item_beat = arriving_beat;
        arriving_beat = dram_20_beat;
        queues_20_item_beat = arriving_beat;
        arriving_beat = dram_21_beat;
        queues_21_item_beat = arriving_beat;
        arriving_beat = dram_22_beat;
        queues_22_item_beat = arriving_beat;
        arriving_beat = dram_23_beat;
        queues_23_item_beat = arriving_beat;
        arriving_beat = dram_24_beat;
        queues_24_item_beat = arriving_beat;
        arriving_beat = dram_25_beat;
        queues_25_item_beat = arriving_beat;
        arriving_beat = dram_26_beat;
        queues_26_item_beat = arriving_beat;
        arriving_beat = dram_27_beat;
        queues_27_item_beat = arriving_beat;
        arriving_beat = dram_28_beat;
        queues_28_item_beat = arriving_beat;
        arriving_beat = dram_29_beat;
        queues_29_item_beat = arriving_beat;
        arriving_beat = dram_30_beat;
        queues_30_item_beat = arriving_beat;
        arriving_beat = dram_31_beat;
        queues_31_item_beat = arriving_beat;
        arriving_beat = dram_32_beat;
        queues_32_item_beat = arriving_beat;
    end

    always @* begin
        arriving_word1 = dram_0_word1;
        queues_0_item_word1 = arriving_word1;
        arriving_word1 = dram_1_word1;
        queues_1_item_word1 = arriving_word1;
        arriving_word1 = dram_2_word1;
        queues_2_item_word1 = arriving_word1;
        arriving_word1 = dram_3_word1;
        queues_3_item_word1 = arriving_word1;
        arriving_word1 = dram_4_word1;
        queues_4_item_word1 = arriving_word1;
        arriving_word1 = dram_5_word1;
        queues_5_item_word1 = arriving_word1;
        arriving_word1 = dram_6_word1;
        queues_6_item_word1 = arriving_word1;
        arriving_word1 = dram_7_word1;
        queues_7_item_word1 = arriving_word1;
        arriving_word1 = dram_8_word1;
        queues_8_item_word1 = arriving_word1;
        arriving_word1 = dram_9_word1;
        queues_9_item_word1 = arriving_word1;
        arriving_word1 = dram_10_word1;
        queues_10_item_word1 = arriving_word1;
        arriving_word1 = dram_11_word1;
        queues_11_item_word1 = arriving_word1;
        arriving_word1 = dram_12_word1;
        queues_12_item_word1 = arriving_word1;
        arriving_word1 = dram_13_word1;
        queues_13_item_word1 = arriving_word1;
        arriving_word1 = dram_14_word1;
        queues_14_item_word1 = arriving_word1;
        arriving_word1 = dram_15_word1;
        queues_15_item_word1 = arriving_word1;
        arriving_word1 = dram_16_word1;
        queues_16_item_word1 = arriving_word1;
        arriving_word1 = dram_17_word1;
        queues_17_item_word1 = arriving_word1;
        arriving_word1 = dram_18_word1;
        queues_18_item_word1 = arriving_word1;
        arriving_word1 = dram_19_word1;
        queues_19_item_word1 = arriving_word1;
        arriving_word1 = dram_20_word1;
        queues_20_item_word1 = arriving_word1;
        arriving_word1 = dram_21_word1;
        queues_21_item_word1 = arriving_word1;
        arriving_word1 = dram_22_word1;
        queues_22_item_word1 = arriving_word1;
        arriving_word1 = dram_23_word1;
        queues_23_item_word1 = arriving_word1;
        arriving_word1 = dram_24_word1;
        queues_24_item_word1 = arriving_word1;
        arriving_word1 = dram_25_word1;
        queues_25_item_word1 = arriving_word1;
        arriving_word1 = dram_26_word1;
        queues_26_item_word1 = arriving_word1;
        arriving_word1 = dram_27_word1;
        queues_27_item_word1 = arriving_word1;
        arriving_word1 = dram_28_word1;
        queues_28_item_word1 = arriving_word1;
        arriving_word1 = dram_29_word1;
        queues_29_item_word1 = arriving_word1;
        arriving_word1 = dram_30_word1;
        queues_30_item_word1 = arriving_word1;
        arriving_word1 = dram_31_word1;
        queues_31_item_word1 = arriving_word1;
        arriving_word1 = dram_32_word1;
        queues_32_item_word1 = arriving_word1;
    end

    always @* begin
        arriving_word2 = dram_0_word2;
        queues_0_item_word2 = arriving_word2;
        arriving_word2 = dram_1_word2;
        queues_1_item_word2 = arriving_word2;
        arriving_word2 = dram_2_word2;
        queues_2_item_word2 = arriving_word2;
        arriving_word2 = dram_3_word2;
        queues_3_item_word2 = arriving_word2;
        arriving_word2 = dram_4_word2;
        queues_4_item_word2 = arriving_word2;
        arriving_word2 = dram_5_word2;
        queues_5_item_word2 = arriving_word2;
        arriving_word2 = dram_6_word2;
        queues_6_item_word2 = arriving_word2;
        arriving_word2 = dram_7_word2;
        queues_7_item_word2 = arriving_word2;
        arriving_word2 = dram_8_word2;
        queues_8_item_word2 = arriving_word2;
        arriving_word2 = dram_9_word2;
        queues_9_item_word2 = arriving_word2;
        arriving_word2 = dram_10_word2;
        queues_10_item_word2 = arriving_word2;
        arriving_word2 = dram_11_word2;
        queues_11_item_word2 = arriving_word2;
        arriving_word2 = dram_12_word2;
        queues_12_item_word2 = arriving_word2;
        arriving_word2 = dram_13_word2;
        queues_13_item_word2 = arriving_word2;
        arriving_word2 = dram_14_word2;
        queues_14_item_word2 = arriving_word2;
        arriving_word2 = dram_15_word2;
        queues_15_item_word2 = arriving_word2;
        arriving_word2 = dram_16_word2;
        queues_16_item_word2 = arriving_word2;
        arriving_word2 = dram_17_word2;
        queues_17_item_word2 = arriving_word2;
        arriving_word2 = dram_18_word2;
        queues_18_item_word2 = arriving_word2;
        arriving_word2 = dram_19_word2;
        queues_19_item_word2 = arriving_word2;
        arriving_word2 = dram_20_word2;
        queues_20_item_word2 = arriving_word2;
        arriving_word2 = dram_21_word2;
        queues_21_item_word2 = arriving_word2;
        arriving_word2 = dram_22_word2;
        queues_22_item_word2 = arriving_word2;
        arriving_word2 = dram_23_word2;
        queues_23_item_word2 = arriving_word2;
        arriving_word2 = dram_24_word2;
        queues_24_item_word2 = arriving_word2;
        arriving_word2 = dram_25_word2;
        queues_25_item_word2 = arriving_word2;
        arriving_word2 = dram_26_word2;
        queues_26_item_word2 = arriving_word2;
        arriving_word2 = dram_27_word2;
        queues_27_item_word2 = arriving_word2;
        arriving_word2 = dram_28_word2;
        queues_28_item_word2 = arriving_word2;
        arriving_word2 = dram_29_word2;
        queues_29_item_word2 = arriving_word2;
        arriving_word2 = dram_30_word2;
        queues_30_item_word2 = arriving_word2;
        arriving_word2 = dram_31_word2;
        queues_31_item_word2 = arriving_word2;
        arriving_word2 = dram_32_word2;
        queues_32_item_word2 = arriving_word2;
    end

    always @(posedge clock) begin : step
        if (has_room) begin
            front_valid <= 1'd0;
            controller <= chosen;
            beats_in_turn <= 2'd0;
            if (front_valid && (chosen == controller)) begin
                beats_in_turn <= beats_in_turn + 2'd1;
            end
        end
        if (has_room && found && (chosen == NUMBERS_0)) begin
            front_valid <= queues_0_front_valid;
            front_beat <= queues_0_front_beat;
            front_word1 <= queues_0_front_word1;
            front_word2 <= queues_0_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_1)) begin
            front_valid <= queues_1_front_valid;
            front_beat <= queues_1_front_beat;
            front_word1 <= queues_1_front_word1;
            front_word2 <= queues_1_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_2)) begin
            front_valid <= queues_2_front_valid;
            front_beat <= queues_2_front_beat;
            front_word1 <= queues_2_front_word1;
            front_word2 <= queues_2_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_3)) begin
            front_valid <= queues_3_front_valid;
            front_beat <= queues_3_front_beat;
            front_word1 <= queues_3_front_word1;
            front_word2 <= queues_3_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_4)) begin
            front_valid <= queues_4_front_valid;
            front_beat <= queues_4_front_beat;
            front_word1 <= queues_4_front_word1;
            front_word2 <= queues_4_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_5)) begin
            front_valid <= queues_5_front_valid;
            front_beat <= queues_5_front_beat;
            front_word1 <= queues_5_front_word1;
            front_word2 <= queues_5_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_6)) begin
            front_valid <= queues_6_front_valid;
            front_beat <= queues_6_front_beat;
            front_word1 <= queues_6_front_word1;
            front_word2 <= queues_6_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_7)) begin
            front_valid <= queues_7_front_valid;
            front_beat <= queues_7_front_beat;
            front_word1 <= queues_7_front_word1;
            front_word2 <= queues_7_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_8)) begin
            front_valid <= queues_8_front_valid;
            front_beat <= queues_8_front_beat;
            front_word1 <= queues_8_front_word1;
            front_word2 <= queues_8_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_9)) begin
            front_valid <= queues_9_front_valid;
            front_beat <= queues_9_front_beat;
            front_word1 <= queues_9_front_word1;
            front_word2 <= queues_9_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_10)) begin
            front_valid <= queues_10_front_valid;
            front_beat <= queues_10_front_beat;
            front_word1 <= queues_10_front_word1;
            front_word2 <= queues_10_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_11)) begin
            front_valid <= queues_11_front_valid;
            front_beat <= queues_11_front_beat;
            front_word1 <= queues_11_front_word1;
            front_word2 <= queues_11_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_12)) begin
            front_valid <= queues_12_front_valid;
            front_beat <= queues_12_front_beat;
            front_word1 <= queues_12_front_word1;
            front_word2 <= queues_12_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_13)) begin
            front_valid <= queues_13_front_valid;
            front_beat <= queues_13_front_beat;
            front_word1 <= queues_13_front_word1;
            front_word2 <= queues_13_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_14)) begin
            front_valid <= queues_14_front_valid;
            front_beat <= queues_14_front_beat;
            front_word1 <= queues_14_front_word1;
            front_word2 <= queues_14_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_15)) begin
            front_valid <= queues_15_front_valid;
            front_beat <= queues_15_front_beat;
            front_word1 <= queues_15_front_word1;
            front_word2 <= queues_15_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_16)) begin
            front_valid <= queues_16_front_valid;
            front_beat <= queues_16_front_beat;
            front_word1 <= queues_16_front_word1;
            front_word2 <= queues_16_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_17)) begin
            front_valid <= queues_17_front_valid;
            front_beat <= queues_17_front_beat;
            front_word1 <= queues_17_front_word1;
            front_word2 <= queues_17_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_18)) begin
            front_valid <= queues_18_front_valid;
            front_beat <= queues_18_front_beat;
            front_word1 <= queues_18_front_word1;
            front_word2 <= queues_18_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_19)) begin
            front_valid <= queues_19_front_valid;
            front_beat <= queues_19_front_beat;
            front_word1 <= queues_19_front_word1;
            front_word2 <= queues_19_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_20)) begin
            front_valid <= queues_20_front_valid;
            front_beat <= queues_20_front_beat;
            front_word1 <= queues_20_front_word1;
            front_word2 <= queues_20_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_21)) begin
            front_valid <= queues_21_front_valid;
            front_beat <= queues_21_front_beat;
            front_word1 <= queues_21_front_word1;
            front_word2 <= queues_21_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_22)) begin
            front_valid <= queues_22_front_valid;
            front_beat <= queues_22_front_beat;
            front_word1 <= queues_22_front_word1;
            front_word2 <= queues_22_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_23)) begin
            front_valid <= queues_23_front_valid;
            front_beat <= queues_23_front_beat;
            front_word1 <= queues_23_front_word1;
            front_word2 <= queues_23_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_24)) begin
            front_valid <= queues_24_front_valid;
            front_beat <= queues_24_front_beat;
            front_word1 <= queues_24_front_word1;
            front_word2 <= queues_24_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_25)) begin
            front_valid <= queues_25_front_valid;
            front_beat <= queues_25_front_beat;
            front_word1 <= queues_25_front_word1;
            front_word2 <= queues_25_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_26)) begin
            front_valid <= queues_26_front_valid;
            front_beat <= queues_26_front_beat;
            front_word1 <= queues_26_front_word1;
            front_word2 <= queues_26_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_27)) begin
            front_valid <= queues_27_front_valid;
            front_beat <= queues_27_front_beat;
            front_word1 <= queues_27_front_word1;
            front_word2 <= queues_27_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_28)) begin
            front_valid <= queues_28_front_valid;
            front_beat <= queues_28_front_beat;
            front_word1 <= queues_28_front_word1;
            front_word2 <= queues_28_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_29)) begin
            front_valid <= queues_29_front_valid;
            front_beat <= queues_29_front_beat;
            front_word1 <= queues_29_front_word1;
            front_word2 <= queues_29_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_30)) begin
            front_valid <= queues_30_front_valid;
            front_beat <= queues_30_front_beat;
            front_word1 <= queues_30_front_word1;
            front_word2 <= queues_30_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_31)) begin
            front_valid <= queues_31_front_valid;
            front_beat <= queues_31_front_beat;
            front_word1 <= queues_31_front_word1;
            front_word2 <= queues_31_front_word2;
        end
        if (has_room && found && (chosen == NUMBERS_32)) begin
            front_valid <= queues_32_front_valid;
            front_beat <= queues_32_front_beat;
            front_word1 <= queues_32_front_word1;
            front_word2 <= queues_32_front_word2;
        end
        if (reset) begin
            front_valid <= 1'd0;
            front_beat <= 64'd0;
            front_word1 <= 64'd0;
            front_word2 <= 64'd0;
            controller <= 16'd0;
            beats_in_turn <= 2'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg gives_only_a_beat_that_it_holds;
        gives_only_a_beat_that_it_holds = 1'd1;
        gives_only_a_beat_that_it_holds = gives_only_a_beat_that_it_holds && (!take || front_valid);
        if (!reset) begin : assert_gives_only_a_beat_that_it_holds assert (gives_only_a_beat_that_it_holds); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
