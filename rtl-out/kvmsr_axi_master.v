// Generated from kvmsr_hdl::axi::master::AxiMaster. Do not edit.
`timescale 1ns / 1ps
/// The memory port.
///
/// ```text
///  beats ─▶ queues ─▶ splitter ─▶ gatherer ─▶ address channels ─▶ AR, AW
///                         ├─ words ─▶ writer ─▶ W
///  answers ◀───── awaited ◀┘    ◀─ reader ◀─ R, and B
/// ```
///
/// Reads and writes are in flight together. AXI keeps no order between the two, so a burst waits for those of the other
/// direction that share a word with it. Answers keep the order of their beats.
///
/// From the first error on nothing is asked or answered, lest the machine compute with a wrong word.
module kvmsr_axi_master (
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
    output reg  answer_0_valid,
    output reg  answer_0_system,
    output reg  [63:0] answer_0_word1,
    output reg  [63:0] answer_0_word2,
    output reg  answer_1_valid,
    output reg  answer_1_system,
    output reg  [63:0] answer_1_word1,
    output reg  [63:0] answer_1_word2,
    output reg  answer_2_valid,
    output reg  answer_2_system,
    output reg  [63:0] answer_2_word1,
    output reg  [63:0] answer_2_word2,
    output reg  answer_3_valid,
    output reg  answer_3_system,
    output reg  [63:0] answer_3_word1,
    output reg  [63:0] answer_3_word2,
    output reg  answer_4_valid,
    output reg  answer_4_system,
    output reg  [63:0] answer_4_word1,
    output reg  [63:0] answer_4_word2,
    output reg  answer_5_valid,
    output reg  answer_5_system,
    output reg  [63:0] answer_5_word1,
    output reg  [63:0] answer_5_word2,
    output reg  answer_6_valid,
    output reg  answer_6_system,
    output reg  [63:0] answer_6_word1,
    output reg  [63:0] answer_6_word2,
    output reg  answer_7_valid,
    output reg  answer_7_system,
    output reg  [63:0] answer_7_word1,
    output reg  [63:0] answer_7_word2,
    output reg  answer_8_valid,
    output reg  answer_8_system,
    output reg  [63:0] answer_8_word1,
    output reg  [63:0] answer_8_word2,
    output reg  answer_9_valid,
    output reg  answer_9_system,
    output reg  [63:0] answer_9_word1,
    output reg  [63:0] answer_9_word2,
    output reg  answer_10_valid,
    output reg  answer_10_system,
    output reg  [63:0] answer_10_word1,
    output reg  [63:0] answer_10_word2,
    output reg  answer_11_valid,
    output reg  answer_11_system,
    output reg  [63:0] answer_11_word1,
    output reg  [63:0] answer_11_word2,
    output reg  answer_12_valid,
    output reg  answer_12_system,
    output reg  [63:0] answer_12_word1,
    output reg  [63:0] answer_12_word2,
    output reg  answer_13_valid,
    output reg  answer_13_system,
    output reg  [63:0] answer_13_word1,
    output reg  [63:0] answer_13_word2,
    output reg  answer_14_valid,
    output reg  answer_14_system,
    output reg  [63:0] answer_14_word1,
    output reg  [63:0] answer_14_word2,
    output reg  answer_15_valid,
    output reg  answer_15_system,
    output reg  [63:0] answer_15_word1,
    output reg  [63:0] answer_15_word2,
    output reg  answer_16_valid,
    output reg  answer_16_system,
    output reg  [63:0] answer_16_word1,
    output reg  [63:0] answer_16_word2,
    output reg  answer_17_valid,
    output reg  answer_17_system,
    output reg  [63:0] answer_17_word1,
    output reg  [63:0] answer_17_word2,
    output reg  answer_18_valid,
    output reg  answer_18_system,
    output reg  [63:0] answer_18_word1,
    output reg  [63:0] answer_18_word2,
    output reg  answer_19_valid,
    output reg  answer_19_system,
    output reg  [63:0] answer_19_word1,
    output reg  [63:0] answer_19_word2,
    output reg  answer_20_valid,
    output reg  answer_20_system,
    output reg  [63:0] answer_20_word1,
    output reg  [63:0] answer_20_word2,
    output reg  answer_21_valid,
    output reg  answer_21_system,
    output reg  [63:0] answer_21_word1,
    output reg  [63:0] answer_21_word2,
    output reg  answer_22_valid,
    output reg  answer_22_system,
    output reg  [63:0] answer_22_word1,
    output reg  [63:0] answer_22_word2,
    output reg  answer_23_valid,
    output reg  answer_23_system,
    output reg  [63:0] answer_23_word1,
    output reg  [63:0] answer_23_word2,
    output reg  answer_24_valid,
    output reg  answer_24_system,
    output reg  [63:0] answer_24_word1,
    output reg  [63:0] answer_24_word2,
    output reg  answer_25_valid,
    output reg  answer_25_system,
    output reg  [63:0] answer_25_word1,
    output reg  [63:0] answer_25_word2,
    output reg  answer_26_valid,
    output reg  answer_26_system,
    output reg  [63:0] answer_26_word1,
    output reg  [63:0] answer_26_word2,
    output reg  answer_27_valid,
    output reg  answer_27_system,
    output reg  [63:0] answer_27_word1,
    output reg  [63:0] answer_27_word2,
    output reg  answer_28_valid,
    output reg  answer_28_system,
    output reg  [63:0] answer_28_word1,
    output reg  [63:0] answer_28_word2,
    output reg  answer_29_valid,
    output reg  answer_29_system,
    output reg  [63:0] answer_29_word1,
    output reg  [63:0] answer_29_word2,
    output reg  answer_30_valid,
    output reg  answer_30_system,
    output reg  [63:0] answer_30_word1,
    output reg  [63:0] answer_30_word2,
    output reg  answer_31_valid,
    output reg  answer_31_system,
    output reg  [63:0] answer_31_word1,
    output reg  [63:0] answer_31_word2,
    output reg  answer_32_valid,
    output reg  answer_32_system,
    output reg  [63:0] answer_32_word1,
    output reg  [63:0] answer_32_word2,
    output wire request_awid,
    output wire [63:0] request_awaddr,
    output wire [7:0] request_awlen,
    output wire [2:0] request_awsize,
    output wire [1:0] request_awburst,
    output wire [3:0] request_awcache,
    output wire [2:0] request_awprot,
    output wire request_awvalid,
    output wire request_wlast,
    output wire request_wvalid,
    output wire request_bready,
    output wire request_arid,
    output wire [63:0] request_araddr,
    output wire [7:0] request_arlen,
    output wire [2:0] request_arsize,
    output wire [1:0] request_arburst,
    output wire [3:0] request_arcache,
    output wire [2:0] request_arprot,
    output wire request_arvalid,
    output wire request_rready,
    input  wire reply_awready,
    input  wire reply_wready,
    input  wire reply_bid,
    input  wire [1:0] reply_bresp,
    input  wire reply_bvalid,
    input  wire reply_arready,
    input  wire reply_rid,
    input  wire [1:0] reply_rresp,
    input  wire reply_rlast,
    input  wire reply_rvalid,
    /// The bus's lanes of 32 bits, and a bit for each that is written.
    output wire [31:0] write_lanes_0,
    output wire [31:0] write_lanes_1,
    output wire [15:0] strobes,
    input  wire [31:0] read_lanes_0,
    input  wire [31:0] read_lanes_1,
    input  wire [63:0] base,
    /// The bytes that the machine may use, from `base` on.
    input  wire [63:0] limit,
    /// `AxPROT`, above `AxCACHE`.
    input  wire [6:0] attributes,
    /// Begin no burst.
    input  wire halt,
    /// None is under way.
    output wire drained,
    /// Nor is one waiting.
    output wire idle,
    output reg  failed
);
    localparam [2:0] SIZE = 3'd3;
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
    /// A memory controller's number, or the loader's.
    wire [15:0] transfer_client;
    wire transfer_system;
    wire transfer_writes;
    wire transfer_is_second;
    wire transfer_ends_beat;
    /// A beat of no words needs no bus, but its answer must keep its place.
    wire transfer_on_bus;
    reg  transfer_begins_burst;
    wire [2:0] span_first;
    wire [2:0] span_last;
    wire may_issue;
    wire issues_read;
    wire issues_write;
    reg  ends;
    reg  shown_valid;
    reg  shown_system;
    reg  [63:0] shown_word1;
    reg  [63:0] shown_word2;
    wire beats_front_valid;
    /// A packed [`Beat`].
    wire [63:0] beats_front_beat;
    wire [63:0] beats_front_word1;
    wire [63:0] beats_front_word2;
    wire [15:0] beats_controller;
    wire beats_empty;
    wire splitter_takes_beat;
    wire splitter_has_word;
    /// A memory controller's number, or the loader's.
    wire [15:0] splitter_transfer_client;
    wire splitter_transfer_system;
    wire splitter_transfer_writes;
    wire splitter_transfer_is_second;
    wire splitter_transfer_ends_beat;
    /// A beat of no words needs no bus, but its answer must keep its place.
    wire splitter_transfer_on_bus;
    wire splitter_transfer_begins_burst;
    wire [60:0] splitter_address;
    wire [63:0] splitter_word;
    wire splitter_trespasses;
    wire splitter_idle;
    wire gatherer_has_word;
    wire gatherer_takes_word;
    wire gatherer_begins_burst;
    wire gatherer_burst_valid;
    wire gatherer_burst_writes;
    wire [57:0] gatherer_burst_line;
    wire [2:0] gatherer_burst_first;
    wire [2:0] gatherer_burst_last;
    /// The same words, a bit each.
    wire [7:0] gatherer_burst_words;
    wire gatherer_is_issued;
    wire reads_overlaps;
    wire reads_has_room;
    wire reads_is_drained;
    wire writes_overlaps;
    wire writes_has_room;
    wire writes_is_drained;
    wire reader_ends_burst;
    wire reader_has_word;
    wire [63:0] reader_word;
    reg  reader_take;
    wire writer_push;
    reg  awaited_item_begins_burst;
    wire awaited_full;
    reg  awaited_pop;
    /// A memory controller's number, or the loader's.
    wire [15:0] awaited_front_client;
    wire awaited_front_system;
    wire awaited_front_writes;
    wire awaited_front_is_second;
    wire awaited_front_ends_beat;
    /// A beat of no words needs no bus, but its answer must keep its place.
    wire awaited_front_on_bus;
    wire awaited_front_begins_burst;
    wire awaited_ready;
    wire awaited_empty;
    wire [7:0] awaited_level;
    /// `awaited` has room for a word, even if it took one in the last cycle.
    reg  has_room;
    /// The bursts that have been written, and whose first word has not been answered.
    reg  [7:0] written;
    reg  answering_valid;
    reg  answering_system;
    reg  [63:0] answering_word1;
    reg  [63:0] answering_word2;
    reg  [15:0] answered;
    wire unused = &{1'b0, reply_bid, reply_bresp[0], reply_rid, reply_rresp[0],
            reply_rlast, awaited_full, awaited_level[2:0], awaited_level[7]};

    kvmsr_beat_queues beats (
        .clock(clock),
        .reset(reset),
        .dram_0_valid(dram_0_valid),
        .dram_0_beat(dram_0_beat),
        .dram_0_word1(dram_0_word1),
        .dram_0_word2(dram_0_word2),
        .dram_1_valid(dram_1_valid),
        .dram_1_beat(dram_1_beat),
        .dram_1_word1(dram_1_word1),
        .dram_1_word2(dram_1_word2),
        .dram_2_valid(dram_2_valid),
        .dram_2_beat(dram_2_beat),
        .dram_2_word1(dram_2_word1),
        .dram_2_word2(dram_2_word2),
        .dram_3_valid(dram_3_valid),
        .dram_3_beat(dram_3_beat),
        .dram_3_word1(dram_3_word1),
        .dram_3_word2(dram_3_word2),
        .dram_4_valid(dram_4_valid),
        .dram_4_beat(dram_4_beat),
        .dram_4_word1(dram_4_word1),
        .dram_4_word2(dram_4_word2),
        .dram_5_valid(dram_5_valid),
        .dram_5_beat(dram_5_beat),
        .dram_5_word1(dram_5_word1),
        .dram_5_word2(dram_5_word2),
        .dram_6_valid(dram_6_valid),
        .dram_6_beat(dram_6_beat),
        .dram_6_word1(dram_6_word1),
        .dram_6_word2(dram_6_word2),
        .dram_7_valid(dram_7_valid),
        .dram_7_beat(dram_7_beat),
        .dram_7_word1(dram_7_word1),
        .dram_7_word2(dram_7_word2),
        .dram_8_valid(dram_8_valid),
        .dram_8_beat(dram_8_beat),
        .dram_8_word1(dram_8_word1),
        .dram_8_word2(dram_8_word2),
        .dram_9_valid(dram_9_valid),
        .dram_9_beat(dram_9_beat),
        .dram_9_word1(dram_9_word1),
        .dram_9_word2(dram_9_word2),
        .dram_10_valid(dram_10_valid),
        .dram_10_beat(dram_10_beat),
        .dram_10_word1(dram_10_word1),
        .dram_10_word2(dram_10_word2),
        .dram_11_valid(dram_11_valid),
        .dram_11_beat(dram_11_beat),
        .dram_11_word1(dram_11_word1),
        .dram_11_word2(dram_11_word2),
        .dram_12_valid(dram_12_valid),
        .dram_12_beat(dram_12_beat),
        .dram_12_word1(dram_12_word1),
        .dram_12_word2(dram_12_word2),
        .dram_13_valid(dram_13_valid),
        .dram_13_beat(dram_13_beat),
        .dram_13_word1(dram_13_word1),
        .dram_13_word2(dram_13_word2),
        .dram_14_valid(dram_14_valid),
        .dram_14_beat(dram_14_beat),
        .dram_14_word1(dram_14_word1),
        .dram_14_word2(dram_14_word2),
        .dram_15_valid(dram_15_valid),
        .dram_15_beat(dram_15_beat),
        .dram_15_word1(dram_15_word1),
        .dram_15_word2(dram_15_word2),
        .dram_16_valid(dram_16_valid),
        .dram_16_beat(dram_16_beat),
        .dram_16_word1(dram_16_word1),
        .dram_16_word2(dram_16_word2),
        .dram_17_valid(dram_17_valid),
        .dram_17_beat(dram_17_beat),
        .dram_17_word1(dram_17_word1),
        .dram_17_word2(dram_17_word2),
        .dram_18_valid(dram_18_valid),
        .dram_18_beat(dram_18_beat),
        .dram_18_word1(dram_18_word1),
        .dram_18_word2(dram_18_word2),
        .dram_19_valid(dram_19_valid),
        .dram_19_beat(dram_19_beat),
        .dram_19_word1(dram_19_word1),
        .dram_19_word2(dram_19_word2),
        .dram_20_valid(dram_20_valid),
        .dram_20_beat(dram_20_beat),
        .dram_20_word1(dram_20_word1),
        .dram_20_word2(dram_20_word2),
        .dram_21_valid(dram_21_valid),
        .dram_21_beat(dram_21_beat),
        .dram_21_word1(dram_21_word1),
        .dram_21_word2(dram_21_word2),
        .dram_22_valid(dram_22_valid),
        .dram_22_beat(dram_22_beat),
        .dram_22_word1(dram_22_word1),
        .dram_22_word2(dram_22_word2),
        .dram_23_valid(dram_23_valid),
        .dram_23_beat(dram_23_beat),
        .dram_23_word1(dram_23_word1),
        .dram_23_word2(dram_23_word2),
        .dram_24_valid(dram_24_valid),
        .dram_24_beat(dram_24_beat),
        .dram_24_word1(dram_24_word1),
        .dram_24_word2(dram_24_word2),
        .dram_25_valid(dram_25_valid),
        .dram_25_beat(dram_25_beat),
        .dram_25_word1(dram_25_word1),
        .dram_25_word2(dram_25_word2),
        .dram_26_valid(dram_26_valid),
        .dram_26_beat(dram_26_beat),
        .dram_26_word1(dram_26_word1),
        .dram_26_word2(dram_26_word2),
        .dram_27_valid(dram_27_valid),
        .dram_27_beat(dram_27_beat),
        .dram_27_word1(dram_27_word1),
        .dram_27_word2(dram_27_word2),
        .dram_28_valid(dram_28_valid),
        .dram_28_beat(dram_28_beat),
        .dram_28_word1(dram_28_word1),
        .dram_28_word2(dram_28_word2),
        .dram_29_valid(dram_29_valid),
        .dram_29_beat(dram_29_beat),
        .dram_29_word1(dram_29_word1),
        .dram_29_word2(dram_29_word2),
        .dram_30_valid(dram_30_valid),
        .dram_30_beat(dram_30_beat),
        .dram_30_word1(dram_30_word1),
        .dram_30_word2(dram_30_word2),
        .dram_31_valid(dram_31_valid),
        .dram_31_beat(dram_31_beat),
        .dram_31_word1(dram_31_word1),
        .dram_31_word2(dram_31_word2),
        .dram_32_valid(dram_32_valid),
        .dram_32_beat(dram_32_beat),
        .dram_32_word1(dram_32_word1),
        .dram_32_word2(dram_32_word2),
        .front_valid(beats_front_valid),
        .front_beat(beats_front_beat),
        .front_word1(beats_front_word1),
        .front_word2(beats_front_word2),
        .controller(beats_controller),
        .take(splitter_takes_beat),
        .empty(beats_empty)
    );

    kvmsr_beat_splitter splitter (
        .clock(clock),
        .reset(reset),
        .base(base),
        .limit(limit),
        .front_valid(beats_front_valid),
        .front_beat(beats_front_beat),
        .front_word1(beats_front_word1),
        .front_word2(beats_front_word2),
        .client(beats_controller),
        .takes_beat(splitter_takes_beat),
        .has_word(splitter_has_word),
        .transfer_client(splitter_transfer_client),
        .transfer_system(splitter_transfer_system),
        .transfer_writes(splitter_transfer_writes),
        .transfer_is_second(splitter_transfer_is_second),
        .transfer_ends_beat(splitter_transfer_ends_beat),
        .transfer_on_bus(splitter_transfer_on_bus),
        .transfer_begins_burst(splitter_transfer_begins_burst),
        .address(splitter_address),
        .word(splitter_word),
        .take(gatherer_takes_word),
        .trespasses(splitter_trespasses),
        .idle(splitter_idle)
    );

    kvmsr_burst_gatherer gatherer (
        .clock(clock),
        .reset(reset),
        .has_word(gatherer_has_word),
        .transfer_client(splitter_transfer_client),
        .transfer_system(splitter_transfer_system),
        .transfer_writes(splitter_transfer_writes),
        .transfer_is_second(splitter_transfer_is_second),
        .transfer_ends_beat(splitter_transfer_ends_beat),
        .transfer_on_bus(splitter_transfer_on_bus),
        .transfer_begins_burst(splitter_transfer_begins_burst),
        .address(splitter_address),
        .takes_word(gatherer_takes_word),
        .begins_burst(gatherer_begins_burst),
        .burst_valid(gatherer_burst_valid),
        .burst_writes(gatherer_burst_writes),
        .burst_line(gatherer_burst_line),
        .burst_first(gatherer_burst_first),
        .burst_last(gatherer_burst_last),
        .burst_words(gatherer_burst_words),
        .is_issued(gatherer_is_issued)
    );

    kvmsr_address_channel reads (
        .clock(clock),
        .reset(reset),
        .burst_valid(gatherer_burst_valid),
        .burst_writes(gatherer_burst_writes),
        .burst_line(gatherer_burst_line),
        .burst_first(gatherer_burst_first),
        .burst_last(gatherer_burst_last),
        .burst_words(gatherer_burst_words),
        .overlaps(reads_overlaps),
        .has_room(reads_has_room),
        .issues(issues_read),
        .ends(reader_ends_burst),
        .is_drained(reads_is_drained),
        .valid(request_arvalid),
        .ready(reply_arready),
        .address(request_araddr),
        .length(request_arlen)
    );

    kvmsr_address_channel writes (
        .clock(clock),
        .reset(reset),
        .burst_valid(gatherer_burst_valid),
        .burst_writes(gatherer_burst_writes),
        .burst_line(gatherer_burst_line),
        .burst_first(gatherer_burst_first),
        .burst_last(gatherer_burst_last),
        .burst_words(gatherer_burst_words),
        .overlaps(writes_overlaps),
        .has_room(writes_has_room),
        .issues(issues_write),
        .ends(reply_bvalid),
        .is_drained(writes_is_drained),
        .valid(request_awvalid),
        .ready(reply_awready),
        .address(request_awaddr),
        .length(request_awlen)
    );

    kvmsr_data_reader reader (
        .clock(clock),
        .reset(reset),
        .issues(issues_read),
        .span_first(span_first),
        .span_last(span_last),
        .valid(reply_rvalid),
        .ready(request_rready),
        .lanes_0(read_lanes_0),
        .lanes_1(read_lanes_1),
        .ends_burst(reader_ends_burst),
        .has_word(reader_has_word),
        .word(reader_word),
        .take(reader_take)
    );

    kvmsr_data_writer writer (
        .clock(clock),
        .reset(reset),
        .push(writer_push),
        .word(splitter_word),
        .issues(issues_write),
        .span_first(span_first),
        .span_last(span_last),
        .valid(request_wvalid),
        .ready(reply_wready),
        .last(request_wlast),
        .lanes_0(write_lanes_0),
        .lanes_1(write_lanes_1),
        .strobes(strobes)
    );

    kvmsr_fifo_transfers awaited (
        .clock(clock),
        .reset(reset),
        .push(gatherer_takes_word),
        .item_client(transfer_client),
        .item_system(transfer_system),
        .item_writes(transfer_writes),
        .item_is_second(transfer_is_second),
        .item_ends_beat(transfer_ends_beat),
        .item_on_bus(transfer_on_bus),
        .item_begins_burst(awaited_item_begins_burst),
        .full(awaited_full),
        .pop(awaited_pop),
        .front_client(awaited_front_client),
        .front_system(awaited_front_system),
        .front_writes(awaited_front_writes),
        .front_is_second(awaited_front_is_second),
        .front_ends_beat(awaited_front_ends_beat),
        .front_on_bus(awaited_front_on_bus),
        .front_begins_burst(awaited_front_begins_burst),
        .ready(awaited_ready),
        .empty(awaited_empty),
        .level(awaited_level)
    );

    assign request_awid = 1'd0;
    assign request_awsize = SIZE;
    assign request_awburst = 2'd1;
    assign request_awcache = attributes[3:0];
    assign request_awprot = attributes[6:4];
    assign request_bready = 1'd1;
    assign request_arid = 1'd0;
    assign request_arsize = SIZE;
    assign request_arburst = 2'd1;
    assign request_arcache = attributes[3:0];
    assign request_arprot = attributes[6:4];
    assign drained = reads_is_drained && writes_is_drained;
    assign idle = awaited_empty && beats_empty && splitter_idle && !answering_valid;
    assign transfer_client = splitter_transfer_client;
    assign transfer_system = splitter_transfer_system;
    assign transfer_writes = splitter_transfer_writes;
    assign transfer_is_second = splitter_transfer_is_second;
    assign transfer_ends_beat = splitter_transfer_ends_beat;
    assign transfer_on_bus = splitter_transfer_on_bus;
    assign span_first = gatherer_burst_first;
    assign span_last = gatherer_burst_last;
    assign may_issue = gatherer_burst_valid && !halt && !failed;
    assign issues_read = may_issue && !gatherer_burst_writes && reads_has_room && !writes_overlaps;
    assign issues_write = may_issue && gatherer_burst_writes && writes_has_room && !reads_overlaps;
    assign gatherer_has_word = splitter_has_word && has_room;
    assign gatherer_is_issued = issues_read || issues_write;
    assign writer_push = gatherer_takes_word && transfer_on_bus && transfer_writes;

    always @* begin
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_0);
        answer_0_valid = shown_valid;
        answer_0_system = shown_system;
        answer_0_word1 = shown_word1;
        answer_0_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_1);
        answer_1_valid = shown_valid;
        answer_1_system = shown_system;
        answer_1_word1 = shown_word1;
        answer_1_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_2);
        answer_2_valid = shown_valid;
        answer_2_system = shown_system;
        answer_2_word1 = shown_word1;
        answer_2_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_3);
        answer_3_valid = shown_valid;
        answer_3_system = shown_system;
        answer_3_word1 = shown_word1;
        answer_3_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_4);
        answer_4_valid = shown_valid;
        answer_4_system = shown_system;
        answer_4_word1 = shown_word1;
        answer_4_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_5);
        answer_5_valid = shown_valid;
        answer_5_system = shown_system;
        answer_5_word1 = shown_word1;
        answer_5_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_6);
        answer_6_valid = shown_valid;
        answer_6_system = shown_system;
        answer_6_word1 = shown_word1;
        answer_6_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_7);
        answer_7_valid = shown_valid;
        answer_7_system = shown_system;
        answer_7_word1 = shown_word1;
        answer_7_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_8);
        answer_8_valid = shown_valid;
        answer_8_system = shown_system;
        answer_8_word1 = shown_word1;
        answer_8_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_9);
        answer_9_valid = shown_valid;
        answer_9_system = shown_system;
        answer_9_word1 = shown_word1;
        answer_9_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_10);
        answer_10_valid = shown_valid;
        answer_10_system = shown_system;
        answer_10_word1 = shown_word1;
        answer_10_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_11);
        answer_11_valid = shown_valid;
        answer_11_system = shown_system;
        answer_11_word1 = shown_word1;
        answer_11_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_12);
        answer_12_valid = shown_valid;
        answer_12_system = shown_system;
        answer_12_word1 = shown_word1;
        answer_12_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_13);
        answer_13_valid = shown_valid;
        answer_13_system = shown_system;
        answer_13_word1 = shown_word1;
        answer_13_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_14);
        answer_14_valid = shown_valid;
        answer_14_system = shown_system;
        answer_14_word1 = shown_word1;
        answer_14_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_15);
        answer_15_valid = shown_valid;
        answer_15_system = shown_system;
        answer_15_word1 = shown_word1;
        answer_15_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_16);
        answer_16_valid = shown_valid;
        answer_16_system = shown_system;
        answer_16_word1 = shown_word1;
        answer_16_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_17);
        answer_17_valid = shown_valid;
        answer_17_system = shown_system;
        answer_17_word1 = shown_word1;
        answer_17_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_18);
        answer_18_valid = shown_valid;
        answer_18_system = shown_system;
        answer_18_word1 = shown_word1;
        answer_18_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_19);
        answer_19_valid = shown_valid;
        answer_19_system = shown_system;
        answer_19_word1 = shown_word1;
        answer_19_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_20);
        answer_20_valid = shown_valid;
        answer_20_system = shown_system;
        answer_20_word1 = shown_word1;
        answer_20_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_21);
        answer_21_valid = shown_valid;
        answer_21_system = shown_system;
        answer_21_word1 = shown_word1;
        answer_21_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_22);
        answer_22_valid = shown_valid;
        answer_22_system = shown_system;
        answer_22_word1 = shown_word1;
        answer_22_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_23);
        answer_23_valid = shown_valid;
        answer_23_system = shown_system;
        answer_23_word1 = shown_word1;
        answer_23_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_24);
        answer_24_valid = shown_valid;
        answer_24_system = shown_system;
        answer_24_word1 = shown_word1;
        answer_24_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_25);
        answer_25_valid = shown_valid;
        answer_25_system = shown_system;
        answer_25_word1 = shown_word1;
        answer_25_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_26);
        answer_26_valid = shown_valid;
        answer_26_system = shown_system;
        answer_26_word1 = shown_word1;
        answer_26_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_27);
        answer_27_valid = shown_valid;
        answer_27_system = shown_system;
        answer_27_word1 = shown_word1;
        answer_27_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_28);
        answer_28_valid = shown_valid;
        answer_28_system = shown_system;
        answer_28_word1 = shown_word1;
        answer_28_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_29);
        answer_29_valid = shown_valid;
        answer_29_system = shown_system;
        answer_29_word1 = shown_word1;
        answer_29_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_30);
        answer_30_valid = shown_valid;
        answer_30_system = shown_system;
        answer_30_word1 = shown_word1;
        answer_30_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_31);
        answer_31_valid = shown_valid;
        answer_31_system = shown_system;
        answer_31_word1 = shown_word1;
        answer_31_word2 = shown_word2;
        shown_valid = answering_valid;
        shown_system = answering_system;
        shown_word1 = answering_word1;
        shown_word2 = answering_word2;
        shown_valid = answering_valid && (answered == NUMBERS_32);
        answer_32_valid = shown_valid;
        answer_32_system = shown_system;
        answer_32_word1 = shown_word1;
        answer_32_word2 = shown_word2;
        ends = awaited_ready;
        reader_take = 1'd0;
        if (awaited_ready && awaited_front_on_bus) begin
            if (!awaited_front_writes) begin
                ends = reader_has_word;
                reader_take = reader_has_word;
            end else if (awaited_front_begins_burst) begin
                ends = |written;
            end
        end
        awaited_pop = ends;
    end

    always @* begin
        transfer_begins_burst = splitter_transfer_begins_burst;
        transfer_begins_burst = gatherer_begins_burst;
        awaited_item_begins_burst = transfer_begins_burst;
    end

    always @(posedge clock) begin : step
        reg ends_write;
        reg [63:0] word;
        ends_write = 1'd0;
        word = 64'd0;
        has_room <= !(&awaited_level[6:3]);
        failed <= failed || splitter_trespasses || (reply_rvalid && reply_rresp[1]) || (reply_bvalid && reply_bresp[1]);
        ends_write = 1'd0;
        word = 64'd0;
        if (awaited_ready && awaited_front_on_bus) begin
            if (!awaited_front_writes) begin
                word = reader_word;
            end else if (awaited_front_begins_burst) begin
                ends_write = |written;
            end
        end
        if (reply_bvalid && !ends_write) begin
            written <= written + 8'd1;
        end else if (ends_write && !reply_bvalid) begin
            written <= written - 8'd1;
        end
        answering_valid <= 1'd0;
        if (ends) begin
            answered <= awaited_front_client;
            answering_valid <= awaited_front_ends_beat && !failed;
            answering_system <= awaited_front_system;
            if (awaited_front_is_second) begin
                answering_word2 <= word;
            end else begin
                answering_word1 <= word;
                answering_word2 <= 64'd0;
            end
        end
        if (reset) begin
            has_room <= 1'd0;
            written <= 8'd0;
            answering_valid <= 1'd0;
            answering_system <= 1'd0;
            answering_word1 <= 64'd0;
            answering_word2 <= 64'd0;
            answered <= 16'd0;
            failed <= 1'd0;
        end
    end
endmodule
