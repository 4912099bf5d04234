// Generated from kvmsr_hdl::top::Top. Do not edit.
`timescale 1ns / 1ps
/// The whole machine as one module.
///
/// Every tile of a [`Topology`], joined by wires of the link latency. Or else the small machine.
///
/// Its ports are the host port's two streams and a DRAM port for each memory controller. The wiring
/// depends on the number of lanes, which `#[hdl_gen]` cannot express, so it is built as a syntax
/// tree, and only the exported Verilog runs.
module kvmsr_top (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] host_write_header,
    input  wire [63:0] host_write_word0,
    input  wire [63:0] host_write_word1,
    input  wire [63:0] host_write_word2,
    output wire host_write_ready,
    output wire [63:0] host_read_header,
    output wire [63:0] host_read_word0,
    output wire [63:0] host_read_word1,
    output wire [63:0] host_read_word2,
    output wire host_read_valid,
    input  wire host_read_ready,
    output wire dram_0_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_0_beat,
    output wire [63:0] dram_0_word1,
    output wire [63:0] dram_0_word2,
    output wire dram_1_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_1_beat,
    output wire [63:0] dram_1_word1,
    output wire [63:0] dram_1_word2,
    output wire dram_2_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_2_beat,
    output wire [63:0] dram_2_word1,
    output wire [63:0] dram_2_word2,
    output wire dram_3_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_3_beat,
    output wire [63:0] dram_3_word1,
    output wire [63:0] dram_3_word2,
    output wire dram_4_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_4_beat,
    output wire [63:0] dram_4_word1,
    output wire [63:0] dram_4_word2,
    output wire dram_5_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_5_beat,
    output wire [63:0] dram_5_word1,
    output wire [63:0] dram_5_word2,
    output wire dram_6_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_6_beat,
    output wire [63:0] dram_6_word1,
    output wire [63:0] dram_6_word2,
    output wire dram_7_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_7_beat,
    output wire [63:0] dram_7_word1,
    output wire [63:0] dram_7_word2,
    output wire dram_8_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_8_beat,
    output wire [63:0] dram_8_word1,
    output wire [63:0] dram_8_word2,
    output wire dram_9_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_9_beat,
    output wire [63:0] dram_9_word1,
    output wire [63:0] dram_9_word2,
    output wire dram_10_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_10_beat,
    output wire [63:0] dram_10_word1,
    output wire [63:0] dram_10_word2,
    output wire dram_11_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_11_beat,
    output wire [63:0] dram_11_word1,
    output wire [63:0] dram_11_word2,
    output wire dram_12_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_12_beat,
    output wire [63:0] dram_12_word1,
    output wire [63:0] dram_12_word2,
    output wire dram_13_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_13_beat,
    output wire [63:0] dram_13_word1,
    output wire [63:0] dram_13_word2,
    output wire dram_14_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_14_beat,
    output wire [63:0] dram_14_word1,
    output wire [63:0] dram_14_word2,
    output wire dram_15_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_15_beat,
    output wire [63:0] dram_15_word1,
    output wire [63:0] dram_15_word2,
    output wire dram_16_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_16_beat,
    output wire [63:0] dram_16_word1,
    output wire [63:0] dram_16_word2,
    output wire dram_17_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_17_beat,
    output wire [63:0] dram_17_word1,
    output wire [63:0] dram_17_word2,
    output wire dram_18_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_18_beat,
    output wire [63:0] dram_18_word1,
    output wire [63:0] dram_18_word2,
    output wire dram_19_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_19_beat,
    output wire [63:0] dram_19_word1,
    output wire [63:0] dram_19_word2,
    output wire dram_20_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_20_beat,
    output wire [63:0] dram_20_word1,
    output wire [63:0] dram_20_word2,
    output wire dram_21_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_21_beat,
    output wire [63:0] dram_21_word1,
    output wire [63:0] dram_21_word2,
    output wire dram_22_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_22_beat,
    output wire [63:0] dram_22_word1,
    output wire [63:0] dram_22_word2,
    output wire dram_23_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_23_beat,
    output wire [63:0] dram_23_word1,
    output wire [63:0] dram_23_word2,
    output wire dram_24_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_24_beat,
    output wire [63:0] dram_24_word1,
    output wire [63:0] dram_24_word2,
    output wire dram_25_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_25_beat,
    output wire [63:0] dram_25_word1,
    output wire [63:0] dram_25_word2,
    output wire dram_26_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_26_beat,
    output wire [63:0] dram_26_word1,
    output wire [63:0] dram_26_word2,
    output wire dram_27_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_27_beat,
    output wire [63:0] dram_27_word1,
    output wire [63:0] dram_27_word2,
    output wire dram_28_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_28_beat,
    output wire [63:0] dram_28_word1,
    output wire [63:0] dram_28_word2,
    output wire dram_29_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_29_beat,
    output wire [63:0] dram_29_word1,
    output wire [63:0] dram_29_word2,
    output wire dram_30_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_30_beat,
    output wire [63:0] dram_30_word1,
    output wire [63:0] dram_30_word2,
    output wire dram_31_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_31_beat,
    output wire [63:0] dram_31_word1,
    output wire [63:0] dram_31_word2,
    input  wire answer_0_valid,
    input  wire answer_0_system,
    input  wire [63:0] answer_0_word1,
    input  wire [63:0] answer_0_word2,
    input  wire answer_1_valid,
    input  wire answer_1_system,
    input  wire [63:0] answer_1_word1,
    input  wire [63:0] answer_1_word2,
    input  wire answer_2_valid,
    input  wire answer_2_system,
    input  wire [63:0] answer_2_word1,
    input  wire [63:0] answer_2_word2,
    input  wire answer_3_valid,
    input  wire answer_3_system,
    input  wire [63:0] answer_3_word1,
    input  wire [63:0] answer_3_word2,
    input  wire answer_4_valid,
    input  wire answer_4_system,
    input  wire [63:0] answer_4_word1,
    input  wire [63:0] answer_4_word2,
    input  wire answer_5_valid,
    input  wire answer_5_system,
    input  wire [63:0] answer_5_word1,
    input  wire [63:0] answer_5_word2,
    input  wire answer_6_valid,
    input  wire answer_6_system,
    input  wire [63:0] answer_6_word1,
    input  wire [63:0] answer_6_word2,
    input  wire answer_7_valid,
    input  wire answer_7_system,
    input  wire [63:0] answer_7_word1,
    input  wire [63:0] answer_7_word2,
    input  wire answer_8_valid,
    input  wire answer_8_system,
    input  wire [63:0] answer_8_word1,
    input  wire [63:0] answer_8_word2,
    input  wire answer_9_valid,
    input  wire answer_9_system,
    input  wire [63:0] answer_9_word1,
    input  wire [63:0] answer_9_word2,
    input  wire answer_10_valid,
    input  wire answer_10_system,
    input  wire [63:0] answer_10_word1,
    input  wire [63:0] answer_10_word2,
    input  wire answer_11_valid,
    input  wire answer_11_system,
    input  wire [63:0] answer_11_word1,
    input  wire [63:0] answer_11_word2,
    input  wire answer_12_valid,
    input  wire answer_12_system,
    input  wire [63:0] answer_12_word1,
    input  wire [63:0] answer_12_word2,
    input  wire answer_13_valid,
    input  wire answer_13_system,
    input  wire [63:0] answer_13_word1,
    input  wire [63:0] answer_13_word2,
    input  wire answer_14_valid,
    input  wire answer_14_system,
    input  wire [63:0] answer_14_word1,
    input  wire [63:0] answer_14_word2,
    input  wire answer_15_valid,
    input  wire answer_15_system,
    input  wire [63:0] answer_15_word1,
    input  wire [63:0] answer_15_word2,
    input  wire answer_16_valid,
    input  wire answer_16_system,
    input  wire [63:0] answer_16_word1,
    input  wire [63:0] answer_16_word2,
    input  wire answer_17_valid,
    input  wire answer_17_system,
    input  wire [63:0] answer_17_word1,
    input  wire [63:0] answer_17_word2,
    input  wire answer_18_valid,
    input  wire answer_18_system,
    input  wire [63:0] answer_18_word1,
    input  wire [63:0] answer_18_word2,
    input  wire answer_19_valid,
    input  wire answer_19_system,
    input  wire [63:0] answer_19_word1,
    input  wire [63:0] answer_19_word2,
    input  wire answer_20_valid,
    input  wire answer_20_system,
    input  wire [63:0] answer_20_word1,
    input  wire [63:0] answer_20_word2,
    input  wire answer_21_valid,
    input  wire answer_21_system,
    input  wire [63:0] answer_21_word1,
    input  wire [63:0] answer_21_word2,
    input  wire answer_22_valid,
    input  wire answer_22_system,
    input  wire [63:0] answer_22_word1,
    input  wire [63:0] answer_22_word2,
    input  wire answer_23_valid,
    input  wire answer_23_system,
    input  wire [63:0] answer_23_word1,
    input  wire [63:0] answer_23_word2,
    input  wire answer_24_valid,
    input  wire answer_24_system,
    input  wire [63:0] answer_24_word1,
    input  wire [63:0] answer_24_word2,
    input  wire answer_25_valid,
    input  wire answer_25_system,
    input  wire [63:0] answer_25_word1,
    input  wire [63:0] answer_25_word2,
    input  wire answer_26_valid,
    input  wire answer_26_system,
    input  wire [63:0] answer_26_word1,
    input  wire [63:0] answer_26_word2,
    input  wire answer_27_valid,
    input  wire answer_27_system,
    input  wire [63:0] answer_27_word1,
    input  wire [63:0] answer_27_word2,
    input  wire answer_28_valid,
    input  wire answer_28_system,
    input  wire [63:0] answer_28_word1,
    input  wire [63:0] answer_28_word2,
    input  wire answer_29_valid,
    input  wire answer_29_system,
    input  wire [63:0] answer_29_word1,
    input  wire [63:0] answer_29_word2,
    input  wire answer_30_valid,
    input  wire answer_30_system,
    input  wire [63:0] answer_30_word1,
    input  wire [63:0] answer_30_word2,
    input  wire answer_31_valid,
    input  wire answer_31_system,
    input  wire [63:0] answer_31_word1,
    input  wire [63:0] answer_31_word2,
    /// No tile is at work, and nothing arrives at one. After the longest link's latency of this, with no DRAM
    /// answer due, the machine is at rest.
    output wire quiet
);
    /// Whether this tile or an earlier one keeps `quiet` low.
    wire any_active_0;
    wire any_active_1;
    wire any_active_2;
    wire any_active_3;
    wire any_active_4;
    wire any_active_5;
    wire any_active_6;
    wire any_active_7;
    wire any_active_8;
    wire any_active_9;
    wire any_active_10;
    wire any_active_11;
    wire any_active_12;
    wire any_active_13;
    wire any_active_14;
    wire any_active_15;
    wire any_active_16;
    wire any_active_17;
    wire any_active_18;
    wire any_active_19;
    wire any_active_20;
    wire any_active_21;
    wire any_active_22;
    wire any_active_23;
    wire any_active_24;
    wire any_active_25;
    wire any_active_26;
    wire any_active_27;
    wire any_active_28;
    wire any_active_29;
    wire any_active_30;
    wire any_active_31;
    wire any_active_32;
    wire any_active_33;
    wire any_active_34;
    wire any_active_35;
    wire any_active_36;
    wire any_active_37;
    wire any_active_38;
    wire any_active_39;
    wire any_active_40;
    wire any_active_41;
    wire any_active_42;
    wire any_active_43;
    wire any_active_44;
    wire any_active_45;
    wire any_active_46;
    wire any_active_47;
    wire any_active_48;
    wire any_active_49;
    wire any_active_50;
    wire any_active_51;
    wire any_active_52;
    wire any_active_53;
    wire any_active_54;
    wire any_active_55;
    wire any_active_56;
    wire any_active_57;
    wire any_active_58;
    wire any_active_59;
    wire any_active_60;
    wire any_active_61;
    wire any_active_62;
    wire any_active_63;
    wire any_active_64;
    wire any_active_65;
    wire any_active_66;
    wire any_active_67;
    wire any_active_68;
    wire any_active_69;
    wire any_active_70;
    wire any_active_71;
    wire any_active_72;
    wire any_active_73;
    wire any_active_74;
    wire any_active_75;
    wire any_active_76;
    wire any_active_77;
    wire any_active_78;
    wire any_active_79;
    wire any_active_80;
    wire any_active_81;
    wire any_active_82;
    wire any_active_83;
    wire any_active_84;
    wire any_active_85;
    wire any_active_86;
    wire any_active_87;
    wire any_active_88;
    wire any_active_89;
    wire any_active_90;
    wire any_active_91;
    wire any_active_92;
    wire any_active_93;
    wire any_active_94;
    wire any_active_95;
    wire any_active_96;
    wire any_active_97;
    wire any_active_98;
    wire any_active_99;
    wire any_active_100;
    wire any_active_101;
    wire any_active_102;
    wire any_active_103;
    wire any_active_104;
    wire any_active_105;
    wire any_active_106;
    wire any_active_107;
    wire any_active_108;
    reg  [63:0] now;
    wire [63:0] host_port_tx_header;
    wire [63:0] host_port_tx_word0;
    wire [63:0] host_port_tx_word1;
    wire [63:0] host_port_tx_word2;
    wire host_port_idle;
    wire [63:0] lane_0_tx_header;
    wire [63:0] lane_0_tx_word0;
    wire [63:0] lane_0_tx_word1;
    wire [63:0] lane_0_tx_word2;
    wire lane_0_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_0_trace_retires;
    wire [15:0] lane_0_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_0_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_0_trace_rd;
    wire [63:0] lane_0_trace_value;
    /// That is the result of a division or a square root.
    wire lane_0_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_0_trace_begins;
    wire [7:0] lane_0_trace_thread;
    wire [63:0] lane_0_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_0_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_0_trace_merge_took;
    wire [1:0] lane_0_trace_merge_step;
    wire [15:0] lane_0_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_0_trace_merge_gave;
    wire [63:0] lane_1_tx_header;
    wire [63:0] lane_1_tx_word0;
    wire [63:0] lane_1_tx_word1;
    wire [63:0] lane_1_tx_word2;
    wire lane_1_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_1_trace_retires;
    wire [15:0] lane_1_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_1_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_1_trace_rd;
    wire [63:0] lane_1_trace_value;
    /// That is the result of a division or a square root.
    wire lane_1_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_1_trace_begins;
    wire [7:0] lane_1_trace_thread;
    wire [63:0] lane_1_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_1_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_1_trace_merge_took;
    wire [1:0] lane_1_trace_merge_step;
    wire [15:0] lane_1_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_1_trace_merge_gave;
    wire [63:0] lane_2_tx_header;
    wire [63:0] lane_2_tx_word0;
    wire [63:0] lane_2_tx_word1;
    wire [63:0] lane_2_tx_word2;
    wire lane_2_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_2_trace_retires;
    wire [15:0] lane_2_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_2_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_2_trace_rd;
    wire [63:0] lane_2_trace_value;
    /// That is the result of a division or a square root.
    wire lane_2_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_2_trace_begins;
    wire [7:0] lane_2_trace_thread;
    wire [63:0] lane_2_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_2_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_2_trace_merge_took;
    wire [1:0] lane_2_trace_merge_step;
    wire [15:0] lane_2_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_2_trace_merge_gave;
    wire [63:0] lane_3_tx_header;
    wire [63:0] lane_3_tx_word0;
    wire [63:0] lane_3_tx_word1;
    wire [63:0] lane_3_tx_word2;
    wire lane_3_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_3_trace_retires;
    wire [15:0] lane_3_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_3_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_3_trace_rd;
    wire [63:0] lane_3_trace_value;
    /// That is the result of a division or a square root.
    wire lane_3_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_3_trace_begins;
    wire [7:0] lane_3_trace_thread;
    wire [63:0] lane_3_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_3_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_3_trace_merge_took;
    wire [1:0] lane_3_trace_merge_step;
    wire [15:0] lane_3_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_3_trace_merge_gave;
    wire [63:0] lane_4_tx_header;
    wire [63:0] lane_4_tx_word0;
    wire [63:0] lane_4_tx_word1;
    wire [63:0] lane_4_tx_word2;
    wire lane_4_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_4_trace_retires;
    wire [15:0] lane_4_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_4_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_4_trace_rd;
    wire [63:0] lane_4_trace_value;
    /// That is the result of a division or a square root.
    wire lane_4_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_4_trace_begins;
    wire [7:0] lane_4_trace_thread;
    wire [63:0] lane_4_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_4_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_4_trace_merge_took;
    wire [1:0] lane_4_trace_merge_step;
    wire [15:0] lane_4_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_4_trace_merge_gave;
    wire [63:0] lane_5_tx_header;
    wire [63:0] lane_5_tx_word0;
    wire [63:0] lane_5_tx_word1;
    wire [63:0] lane_5_tx_word2;
    wire lane_5_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_5_trace_retires;
    wire [15:0] lane_5_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_5_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_5_trace_rd;
    wire [63:0] lane_5_trace_value;
    /// That is the result of a division or a square root.
    wire lane_5_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_5_trace_begins;
    wire [7:0] lane_5_trace_thread;
    wire [63:0] lane_5_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_5_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_5_trace_merge_took;
    wire [1:0] lane_5_trace_merge_step;
    wire [15:0] lane_5_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_5_trace_merge_gave;
    wire [63:0] lane_6_tx_header;
    wire [63:0] lane_6_tx_word0;
    wire [63:0] lane_6_tx_word1;
    wire [63:0] lane_6_tx_word2;
    wire lane_6_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_6_trace_retires;
    wire [15:0] lane_6_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_6_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_6_trace_rd;
    wire [63:0] lane_6_trace_value;
    /// That is the result of a division or a square root.
    wire lane_6_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_6_trace_begins;
    wire [7:0] lane_6_trace_thread;
    wire [63:0] lane_6_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_6_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_6_trace_merge_took;
    wire [1:0] lane_6_trace_merge_step;
    wire [15:0] lane_6_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_6_trace_merge_gave;
    wire [63:0] lane_7_tx_header;
    wire [63:0] lane_7_tx_word0;
    wire [63:0] lane_7_tx_word1;
    wire [63:0] lane_7_tx_word2;
    wire lane_7_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_7_trace_retires;
    wire [15:0] lane_7_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_7_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_7_trace_rd;
    wire [63:0] lane_7_trace_value;
    /// That is the result of a division or a square root.
    wire lane_7_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_7_trace_begins;
    wire [7:0] lane_7_trace_thread;
    wire [63:0] lane_7_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_7_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_7_trace_merge_took;
    wire [1:0] lane_7_trace_merge_step;
    wire [15:0] lane_7_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_7_trace_merge_gave;
    wire [63:0] lane_8_tx_header;
    wire [63:0] lane_8_tx_word0;
    wire [63:0] lane_8_tx_word1;
    wire [63:0] lane_8_tx_word2;
    wire lane_8_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_8_trace_retires;
    wire [15:0] lane_8_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_8_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_8_trace_rd;
    wire [63:0] lane_8_trace_value;
    /// That is the result of a division or a square root.
    wire lane_8_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_8_trace_begins;
    wire [7:0] lane_8_trace_thread;
    wire [63:0] lane_8_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_8_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_8_trace_merge_took;
    wire [1:0] lane_8_trace_merge_step;
    wire [15:0] lane_8_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_8_trace_merge_gave;
    wire [63:0] lane_9_tx_header;
    wire [63:0] lane_9_tx_word0;
    wire [63:0] lane_9_tx_word1;
    wire [63:0] lane_9_tx_word2;
    wire lane_9_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_9_trace_retires;
    wire [15:0] lane_9_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_9_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_9_trace_rd;
    wire [63:0] lane_9_trace_value;
    /// That is the result of a division or a square root.
    wire lane_9_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_9_trace_begins;
    wire [7:0] lane_9_trace_thread;
    wire [63:0] lane_9_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_9_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_9_trace_merge_took;
    wire [1:0] lane_9_trace_merge_step;
    wire [15:0] lane_9_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_9_trace_merge_gave;
    wire [63:0] lane_10_tx_header;
    wire [63:0] lane_10_tx_word0;
    wire [63:0] lane_10_tx_word1;
    wire [63:0] lane_10_tx_word2;
    wire lane_10_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_10_trace_retires;
    wire [15:0] lane_10_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_10_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_10_trace_rd;
    wire [63:0] lane_10_trace_value;
    /// That is the result of a division or a square root.
    wire lane_10_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_10_trace_begins;
    wire [7:0] lane_10_trace_thread;
    wire [63:0] lane_10_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_10_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_10_trace_merge_took;
    wire [1:0] lane_10_trace_merge_step;
    wire [15:0] lane_10_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_10_trace_merge_gave;
    wire [63:0] lane_11_tx_header;
    wire [63:0] lane_11_tx_word0;
    wire [63:0] lane_11_tx_word1;
    wire [63:0] lane_11_tx_word2;
    wire lane_11_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_11_trace_retires;
    wire [15:0] lane_11_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_11_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_11_trace_rd;
    wire [63:0] lane_11_trace_value;
    /// That is the result of a division or a square root.
    wire lane_11_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_11_trace_begins;
    wire [7:0] lane_11_trace_thread;
    wire [63:0] lane_11_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_11_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_11_trace_merge_took;
    wire [1:0] lane_11_trace_merge_step;
    wire [15:0] lane_11_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_11_trace_merge_gave;
    wire [63:0] lane_12_tx_header;
    wire [63:0] lane_12_tx_word0;
    wire [63:0] lane_12_tx_word1;
    wire [63:0] lane_12_tx_word2;
    wire lane_12_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_12_trace_retires;
    wire [15:0] lane_12_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_12_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_12_trace_rd;
    wire [63:0] lane_12_trace_value;
    /// That is the result of a division or a square root.
    wire lane_12_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_12_trace_begins;
    wire [7:0] lane_12_trace_thread;
    wire [63:0] lane_12_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_12_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_12_trace_merge_took;
    wire [1:0] lane_12_trace_merge_step;
    wire [15:0] lane_12_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_12_trace_merge_gave;
    wire [63:0] lane_13_tx_header;
    wire [63:0] lane_13_tx_word0;
    wire [63:0] lane_13_tx_word1;
    wire [63:0] lane_13_tx_word2;
    wire lane_13_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_13_trace_retires;
    wire [15:0] lane_13_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_13_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_13_trace_rd;
    wire [63:0] lane_13_trace_value;
    /// That is the result of a division or a square root.
    wire lane_13_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_13_trace_begins;
    wire [7:0] lane_13_trace_thread;
    wire [63:0] lane_13_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_13_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_13_trace_merge_took;
    wire [1:0] lane_13_trace_merge_step;
    wire [15:0] lane_13_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_13_trace_merge_gave;
    wire [63:0] lane_14_tx_header;
    wire [63:0] lane_14_tx_word0;
    wire [63:0] lane_14_tx_word1;
    wire [63:0] lane_14_tx_word2;
    wire lane_14_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_14_trace_retires;
    wire [15:0] lane_14_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_14_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_14_trace_rd;
    wire [63:0] lane_14_trace_value;
    /// That is the result of a division or a square root.
    wire lane_14_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_14_trace_begins;
    wire [7:0] lane_14_trace_thread;
    wire [63:0] lane_14_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_14_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_14_trace_merge_took;
    wire [1:0] lane_14_trace_merge_step;
    wire [15:0] lane_14_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_14_trace_merge_gave;
    wire [63:0] lane_15_tx_header;
    wire [63:0] lane_15_tx_word0;
    wire [63:0] lane_15_tx_word1;
    wire [63:0] lane_15_tx_word2;
    wire lane_15_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_15_trace_retires;
    wire [15:0] lane_15_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_15_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_15_trace_rd;
    wire [63:0] lane_15_trace_value;
    /// That is the result of a division or a square root.
    wire lane_15_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_15_trace_begins;
    wire [7:0] lane_15_trace_thread;
    wire [63:0] lane_15_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_15_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_15_trace_merge_took;
    wire [1:0] lane_15_trace_merge_step;
    wire [15:0] lane_15_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_15_trace_merge_gave;
    wire [63:0] lane_16_tx_header;
    wire [63:0] lane_16_tx_word0;
    wire [63:0] lane_16_tx_word1;
    wire [63:0] lane_16_tx_word2;
    wire lane_16_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_16_trace_retires;
    wire [15:0] lane_16_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_16_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_16_trace_rd;
    wire [63:0] lane_16_trace_value;
    /// That is the result of a division or a square root.
    wire lane_16_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_16_trace_begins;
    wire [7:0] lane_16_trace_thread;
    wire [63:0] lane_16_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_16_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_16_trace_merge_took;
    wire [1:0] lane_16_trace_merge_step;
    wire [15:0] lane_16_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_16_trace_merge_gave;
    wire [63:0] lane_17_tx_header;
    wire [63:0] lane_17_tx_word0;
    wire [63:0] lane_17_tx_word1;
    wire [63:0] lane_17_tx_word2;
    wire lane_17_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_17_trace_retires;
    wire [15:0] lane_17_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_17_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_17_trace_rd;
    wire [63:0] lane_17_trace_value;
    /// That is the result of a division or a square root.
    wire lane_17_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_17_trace_begins;
    wire [7:0] lane_17_trace_thread;
    wire [63:0] lane_17_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_17_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_17_trace_merge_took;
    wire [1:0] lane_17_trace_merge_step;
    wire [15:0] lane_17_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_17_trace_merge_gave;
    wire [63:0] lane_18_tx_header;
    wire [63:0] lane_18_tx_word0;
    wire [63:0] lane_18_tx_word1;
    wire [63:0] lane_18_tx_word2;
    wire lane_18_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_18_trace_retires;
    wire [15:0] lane_18_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_18_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_18_trace_rd;
    wire [63:0] lane_18_trace_value;
    /// That is the result of a division or a square root.
    wire lane_18_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_18_trace_begins;
    wire [7:0] lane_18_trace_thread;
    wire [63:0] lane_18_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_18_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_18_trace_merge_took;
    wire [1:0] lane_18_trace_merge_step;
    wire [15:0] lane_18_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_18_trace_merge_gave;
    wire [63:0] lane_19_tx_header;
    wire [63:0] lane_19_tx_word0;
    wire [63:0] lane_19_tx_word1;
    wire [63:0] lane_19_tx_word2;
    wire lane_19_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_19_trace_retires;
    wire [15:0] lane_19_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_19_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_19_trace_rd;
    wire [63:0] lane_19_trace_value;
    /// That is the result of a division or a square root.
    wire lane_19_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_19_trace_begins;
    wire [7:0] lane_19_trace_thread;
    wire [63:0] lane_19_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_19_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_19_trace_merge_took;
    wire [1:0] lane_19_trace_merge_step;
    wire [15:0] lane_19_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_19_trace_merge_gave;
    wire [63:0] lane_20_tx_header;
    wire [63:0] lane_20_tx_word0;
    wire [63:0] lane_20_tx_word1;
    wire [63:0] lane_20_tx_word2;
    wire lane_20_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_20_trace_retires;
    wire [15:0] lane_20_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_20_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_20_trace_rd;
    wire [63:0] lane_20_trace_value;
    /// That is the result of a division or a square root.
    wire lane_20_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_20_trace_begins;
    wire [7:0] lane_20_trace_thread;
    wire [63:0] lane_20_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_20_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_20_trace_merge_took;
    wire [1:0] lane_20_trace_merge_step;
    wire [15:0] lane_20_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_20_trace_merge_gave;
    wire [63:0] lane_21_tx_header;
    wire [63:0] lane_21_tx_word0;
    wire [63:0] lane_21_tx_word1;
    wire [63:0] lane_21_tx_word2;
    wire lane_21_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_21_trace_retires;
    wire [15:0] lane_21_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_21_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_21_trace_rd;
    wire [63:0] lane_21_trace_value;
    /// That is the result of a division or a square root.
    wire lane_21_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_21_trace_begins;
    wire [7:0] lane_21_trace_thread;
    wire [63:0] lane_21_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_21_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_21_trace_merge_took;
    wire [1:0] lane_21_trace_merge_step;
    wire [15:0] lane_21_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_21_trace_merge_gave;
    wire [63:0] lane_22_tx_header;
    wire [63:0] lane_22_tx_word0;
    wire [63:0] lane_22_tx_word1;
    wire [63:0] lane_22_tx_word2;
    wire lane_22_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_22_trace_retires;
    wire [15:0] lane_22_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_22_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_22_trace_rd;
    wire [63:0] lane_22_trace_value;
    /// That is the result of a division or a square root.
    wire lane_22_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_22_trace_begins;
    wire [7:0] lane_22_trace_thread;
    wire [63:0] lane_22_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_22_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_22_trace_merge_took;
    wire [1:0] lane_22_trace_merge_step;
    wire [15:0] lane_22_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_22_trace_merge_gave;
    wire [63:0] lane_23_tx_header;
    wire [63:0] lane_23_tx_word0;
    wire [63:0] lane_23_tx_word1;
    wire [63:0] lane_23_tx_word2;
    wire lane_23_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_23_trace_retires;
    wire [15:0] lane_23_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_23_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_23_trace_rd;
    wire [63:0] lane_23_trace_value;
    /// That is the result of a division or a square root.
    wire lane_23_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_23_trace_begins;
    wire [7:0] lane_23_trace_thread;
    wire [63:0] lane_23_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_23_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_23_trace_merge_took;
    wire [1:0] lane_23_trace_merge_step;
    wire [15:0] lane_23_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_23_trace_merge_gave;
    wire [63:0] lane_24_tx_header;
    wire [63:0] lane_24_tx_word0;
    wire [63:0] lane_24_tx_word1;
    wire [63:0] lane_24_tx_word2;
    wire lane_24_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_24_trace_retires;
    wire [15:0] lane_24_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_24_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_24_trace_rd;
    wire [63:0] lane_24_trace_value;
    /// That is the result of a division or a square root.
    wire lane_24_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_24_trace_begins;
    wire [7:0] lane_24_trace_thread;
    wire [63:0] lane_24_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_24_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_24_trace_merge_took;
    wire [1:0] lane_24_trace_merge_step;
    wire [15:0] lane_24_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_24_trace_merge_gave;
    wire [63:0] lane_25_tx_header;
    wire [63:0] lane_25_tx_word0;
    wire [63:0] lane_25_tx_word1;
    wire [63:0] lane_25_tx_word2;
    wire lane_25_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_25_trace_retires;
    wire [15:0] lane_25_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_25_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_25_trace_rd;
    wire [63:0] lane_25_trace_value;
    /// That is the result of a division or a square root.
    wire lane_25_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_25_trace_begins;
    wire [7:0] lane_25_trace_thread;
    wire [63:0] lane_25_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_25_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_25_trace_merge_took;
    wire [1:0] lane_25_trace_merge_step;
    wire [15:0] lane_25_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_25_trace_merge_gave;
    wire [63:0] lane_26_tx_header;
    wire [63:0] lane_26_tx_word0;
    wire [63:0] lane_26_tx_word1;
    wire [63:0] lane_26_tx_word2;
    wire lane_26_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_26_trace_retires;
    wire [15:0] lane_26_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_26_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_26_trace_rd;
    wire [63:0] lane_26_trace_value;
    /// That is the result of a division or a square root.
    wire lane_26_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_26_trace_begins;
    wire [7:0] lane_26_trace_thread;
    wire [63:0] lane_26_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_26_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_26_trace_merge_took;
    wire [1:0] lane_26_trace_merge_step;
    wire [15:0] lane_26_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_26_trace_merge_gave;
    wire [63:0] lane_27_tx_header;
    wire [63:0] lane_27_tx_word0;
    wire [63:0] lane_27_tx_word1;
    wire [63:0] lane_27_tx_word2;
    wire lane_27_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_27_trace_retires;
    wire [15:0] lane_27_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_27_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_27_trace_rd;
    wire [63:0] lane_27_trace_value;
    /// That is the result of a division or a square root.
    wire lane_27_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_27_trace_begins;
    wire [7:0] lane_27_trace_thread;
    wire [63:0] lane_27_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_27_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_27_trace_merge_took;
    wire [1:0] lane_27_trace_merge_step;
    wire [15:0] lane_27_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_27_trace_merge_gave;
    wire [63:0] lane_28_tx_header;
    wire [63:0] lane_28_tx_word0;
    wire [63:0] lane_28_tx_word1;
    wire [63:0] lane_28_tx_word2;
    wire lane_28_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_28_trace_retires;
    wire [15:0] lane_28_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_28_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_28_trace_rd;
    wire [63:0] lane_28_trace_value;
    /// That is the result of a division or a square root.
    wire lane_28_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_28_trace_begins;
    wire [7:0] lane_28_trace_thread;
    wire [63:0] lane_28_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_28_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_28_trace_merge_took;
    wire [1:0] lane_28_trace_merge_step;
    wire [15:0] lane_28_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_28_trace_merge_gave;
    wire [63:0] lane_29_tx_header;
    wire [63:0] lane_29_tx_word0;
    wire [63:0] lane_29_tx_word1;
    wire [63:0] lane_29_tx_word2;
    wire lane_29_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_29_trace_retires;
    wire [15:0] lane_29_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_29_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_29_trace_rd;
    wire [63:0] lane_29_trace_value;
    /// That is the result of a division or a square root.
    wire lane_29_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_29_trace_begins;
    wire [7:0] lane_29_trace_thread;
    wire [63:0] lane_29_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_29_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_29_trace_merge_took;
    wire [1:0] lane_29_trace_merge_step;
    wire [15:0] lane_29_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_29_trace_merge_gave;
    wire [63:0] lane_30_tx_header;
    wire [63:0] lane_30_tx_word0;
    wire [63:0] lane_30_tx_word1;
    wire [63:0] lane_30_tx_word2;
    wire lane_30_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_30_trace_retires;
    wire [15:0] lane_30_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_30_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_30_trace_rd;
    wire [63:0] lane_30_trace_value;
    /// That is the result of a division or a square root.
    wire lane_30_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_30_trace_begins;
    wire [7:0] lane_30_trace_thread;
    wire [63:0] lane_30_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_30_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_30_trace_merge_took;
    wire [1:0] lane_30_trace_merge_step;
    wire [15:0] lane_30_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_30_trace_merge_gave;
    wire [63:0] lane_31_tx_header;
    wire [63:0] lane_31_tx_word0;
    wire [63:0] lane_31_tx_word1;
    wire [63:0] lane_31_tx_word2;
    wire lane_31_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_31_trace_retires;
    wire [15:0] lane_31_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_31_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_31_trace_rd;
    wire [63:0] lane_31_trace_value;
    /// That is the result of a division or a square root.
    wire lane_31_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_31_trace_begins;
    wire [7:0] lane_31_trace_thread;
    wire [63:0] lane_31_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_31_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_31_trace_merge_took;
    wire [1:0] lane_31_trace_merge_step;
    wire [15:0] lane_31_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_31_trace_merge_gave;
    wire [63:0] lane_32_tx_header;
    wire [63:0] lane_32_tx_word0;
    wire [63:0] lane_32_tx_word1;
    wire [63:0] lane_32_tx_word2;
    wire lane_32_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_32_trace_retires;
    wire [15:0] lane_32_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_32_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_32_trace_rd;
    wire [63:0] lane_32_trace_value;
    /// That is the result of a division or a square root.
    wire lane_32_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_32_trace_begins;
    wire [7:0] lane_32_trace_thread;
    wire [63:0] lane_32_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_32_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_32_trace_merge_took;
    wire [1:0] lane_32_trace_merge_step;
    wire [15:0] lane_32_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_32_trace_merge_gave;
    wire [63:0] lane_33_tx_header;
    wire [63:0] lane_33_tx_word0;
    wire [63:0] lane_33_tx_word1;
    wire [63:0] lane_33_tx_word2;
    wire lane_33_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_33_trace_retires;
    wire [15:0] lane_33_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_33_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_33_trace_rd;
    wire [63:0] lane_33_trace_value;
    /// That is the result of a division or a square root.
    wire lane_33_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_33_trace_begins;
    wire [7:0] lane_33_trace_thread;
    wire [63:0] lane_33_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_33_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_33_trace_merge_took;
    wire [1:0] lane_33_trace_merge_step;
    wire [15:0] lane_33_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_33_trace_merge_gave;
    wire [63:0] lane_34_tx_header;
    wire [63:0] lane_34_tx_word0;
    wire [63:0] lane_34_tx_word1;
    wire [63:0] lane_34_tx_word2;
    wire lane_34_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_34_trace_retires;
    wire [15:0] lane_34_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_34_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_34_trace_rd;
    wire [63:0] lane_34_trace_value;
    /// That is the result of a division or a square root.
    wire lane_34_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_34_trace_begins;
    wire [7:0] lane_34_trace_thread;
    wire [63:0] lane_34_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_34_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_34_trace_merge_took;
    wire [1:0] lane_34_trace_merge_step;
    wire [15:0] lane_34_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_34_trace_merge_gave;
    wire [63:0] lane_35_tx_header;
    wire [63:0] lane_35_tx_word0;
    wire [63:0] lane_35_tx_word1;
    wire [63:0] lane_35_tx_word2;
    wire lane_35_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_35_trace_retires;
    wire [15:0] lane_35_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_35_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_35_trace_rd;
    wire [63:0] lane_35_trace_value;
    /// That is the result of a division or a square root.
    wire lane_35_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_35_trace_begins;
    wire [7:0] lane_35_trace_thread;
    wire [63:0] lane_35_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_35_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_35_trace_merge_took;
    wire [1:0] lane_35_trace_merge_step;
    wire [15:0] lane_35_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_35_trace_merge_gave;
    wire [63:0] lane_36_tx_header;
    wire [63:0] lane_36_tx_word0;
    wire [63:0] lane_36_tx_word1;
    wire [63:0] lane_36_tx_word2;
    wire lane_36_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_36_trace_retires;
    wire [15:0] lane_36_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_36_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_36_trace_rd;
    wire [63:0] lane_36_trace_value;
    /// That is the result of a division or a square root.
    wire lane_36_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_36_trace_begins;
    wire [7:0] lane_36_trace_thread;
    wire [63:0] lane_36_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_36_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_36_trace_merge_took;
    wire [1:0] lane_36_trace_merge_step;
    wire [15:0] lane_36_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_36_trace_merge_gave;
    wire [63:0] lane_37_tx_header;
    wire [63:0] lane_37_tx_word0;
    wire [63:0] lane_37_tx_word1;
    wire [63:0] lane_37_tx_word2;
    wire lane_37_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_37_trace_retires;
    wire [15:0] lane_37_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_37_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_37_trace_rd;
    wire [63:0] lane_37_trace_value;
    /// That is the result of a division or a square root.
    wire lane_37_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_37_trace_begins;
    wire [7:0] lane_37_trace_thread;
    wire [63:0] lane_37_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_37_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_37_trace_merge_took;
    wire [1:0] lane_37_trace_merge_step;
    wire [15:0] lane_37_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_37_trace_merge_gave;
    wire [63:0] lane_38_tx_header;
    wire [63:0] lane_38_tx_word0;
    wire [63:0] lane_38_tx_word1;
    wire [63:0] lane_38_tx_word2;
    wire lane_38_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_38_trace_retires;
    wire [15:0] lane_38_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_38_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_38_trace_rd;
    wire [63:0] lane_38_trace_value;
    /// That is the result of a division or a square root.
    wire lane_38_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_38_trace_begins;
    wire [7:0] lane_38_trace_thread;
    wire [63:0] lane_38_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_38_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_38_trace_merge_took;
    wire [1:0] lane_38_trace_merge_step;
    wire [15:0] lane_38_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_38_trace_merge_gave;
    wire [63:0] lane_39_tx_header;
    wire [63:0] lane_39_tx_word0;
    wire [63:0] lane_39_tx_word1;
    wire [63:0] lane_39_tx_word2;
    wire lane_39_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_39_trace_retires;
    wire [15:0] lane_39_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_39_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_39_trace_rd;
    wire [63:0] lane_39_trace_value;
    /// That is the result of a division or a square root.
    wire lane_39_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_39_trace_begins;
    wire [7:0] lane_39_trace_thread;
    wire [63:0] lane_39_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_39_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_39_trace_merge_took;
    wire [1:0] lane_39_trace_merge_step;
    wire [15:0] lane_39_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_39_trace_merge_gave;
    wire [63:0] lane_40_tx_header;
    wire [63:0] lane_40_tx_word0;
    wire [63:0] lane_40_tx_word1;
    wire [63:0] lane_40_tx_word2;
    wire lane_40_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_40_trace_retires;
    wire [15:0] lane_40_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_40_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_40_trace_rd;
    wire [63:0] lane_40_trace_value;
    /// That is the result of a division or a square root.
    wire lane_40_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_40_trace_begins;
    wire [7:0] lane_40_trace_thread;
    wire [63:0] lane_40_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_40_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_40_trace_merge_took;
    wire [1:0] lane_40_trace_merge_step;
    wire [15:0] lane_40_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_40_trace_merge_gave;
    wire [63:0] lane_41_tx_header;
    wire [63:0] lane_41_tx_word0;
    wire [63:0] lane_41_tx_word1;
    wire [63:0] lane_41_tx_word2;
    wire lane_41_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_41_trace_retires;
    wire [15:0] lane_41_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_41_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_41_trace_rd;
    wire [63:0] lane_41_trace_value;
    /// That is the result of a division or a square root.
    wire lane_41_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_41_trace_begins;
    wire [7:0] lane_41_trace_thread;
    wire [63:0] lane_41_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_41_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_41_trace_merge_took;
    wire [1:0] lane_41_trace_merge_step;
    wire [15:0] lane_41_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_41_trace_merge_gave;
    wire [63:0] lane_42_tx_header;
    wire [63:0] lane_42_tx_word0;
    wire [63:0] lane_42_tx_word1;
    wire [63:0] lane_42_tx_word2;
    wire lane_42_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_42_trace_retires;
    wire [15:0] lane_42_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_42_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_42_trace_rd;
    wire [63:0] lane_42_trace_value;
    /// That is the result of a division or a square root.
    wire lane_42_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_42_trace_begins;
    wire [7:0] lane_42_trace_thread;
    wire [63:0] lane_42_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_42_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_42_trace_merge_took;
    wire [1:0] lane_42_trace_merge_step;
    wire [15:0] lane_42_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_42_trace_merge_gave;
    wire [63:0] lane_43_tx_header;
    wire [63:0] lane_43_tx_word0;
    wire [63:0] lane_43_tx_word1;
    wire [63:0] lane_43_tx_word2;
    wire lane_43_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_43_trace_retires;
    wire [15:0] lane_43_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_43_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_43_trace_rd;
    wire [63:0] lane_43_trace_value;
    /// That is the result of a division or a square root.
    wire lane_43_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_43_trace_begins;
    wire [7:0] lane_43_trace_thread;
    wire [63:0] lane_43_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_43_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_43_trace_merge_took;
    wire [1:0] lane_43_trace_merge_step;
    wire [15:0] lane_43_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_43_trace_merge_gave;
    wire [63:0] lane_44_tx_header;
    wire [63:0] lane_44_tx_word0;
    wire [63:0] lane_44_tx_word1;
    wire [63:0] lane_44_tx_word2;
    wire lane_44_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_44_trace_retires;
    wire [15:0] lane_44_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_44_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_44_trace_rd;
    wire [63:0] lane_44_trace_value;
    /// That is the result of a division or a square root.
    wire lane_44_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_44_trace_begins;
    wire [7:0] lane_44_trace_thread;
    wire [63:0] lane_44_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_44_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_44_trace_merge_took;
    wire [1:0] lane_44_trace_merge_step;
    wire [15:0] lane_44_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_44_trace_merge_gave;
    wire [63:0] lane_45_tx_header;
    wire [63:0] lane_45_tx_word0;
    wire [63:0] lane_45_tx_word1;
    wire [63:0] lane_45_tx_word2;
    wire lane_45_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_45_trace_retires;
    wire [15:0] lane_45_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_45_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_45_trace_rd;
    wire [63:0] lane_45_trace_value;
    /// That is the result of a division or a square root.
    wire lane_45_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_45_trace_begins;
    wire [7:0] lane_45_trace_thread;
    wire [63:0] lane_45_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_45_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_45_trace_merge_took;
    wire [1:0] lane_45_trace_merge_step;
    wire [15:0] lane_45_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_45_trace_merge_gave;
    wire [63:0] lane_46_tx_header;
    wire [63:0] lane_46_tx_word0;
    wire [63:0] lane_46_tx_word1;
    wire [63:0] lane_46_tx_word2;
    wire lane_46_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_46_trace_retires;
    wire [15:0] lane_46_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_46_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_46_trace_rd;
    wire [63:0] lane_46_trace_value;
    /// That is the result of a division or a square root.
    wire lane_46_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_46_trace_begins;
    wire [7:0] lane_46_trace_thread;
    wire [63:0] lane_46_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_46_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_46_trace_merge_took;
    wire [1:0] lane_46_trace_merge_step;
    wire [15:0] lane_46_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_46_trace_merge_gave;
    wire [63:0] lane_47_tx_header;
    wire [63:0] lane_47_tx_word0;
    wire [63:0] lane_47_tx_word1;
    wire [63:0] lane_47_tx_word2;
    wire lane_47_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_47_trace_retires;
    wire [15:0] lane_47_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_47_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_47_trace_rd;
    wire [63:0] lane_47_trace_value;
    /// That is the result of a division or a square root.
    wire lane_47_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_47_trace_begins;
    wire [7:0] lane_47_trace_thread;
    wire [63:0] lane_47_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_47_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_47_trace_merge_took;
    wire [1:0] lane_47_trace_merge_step;
    wire [15:0] lane_47_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_47_trace_merge_gave;
    wire [63:0] lane_48_tx_header;
    wire [63:0] lane_48_tx_word0;
    wire [63:0] lane_48_tx_word1;
    wire [63:0] lane_48_tx_word2;
    wire lane_48_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_48_trace_retires;
    wire [15:0] lane_48_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_48_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_48_trace_rd;
    wire [63:0] lane_48_trace_value;
    /// That is the result of a division or a square root.
    wire lane_48_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_48_trace_begins;
    wire [7:0] lane_48_trace_thread;
    wire [63:0] lane_48_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_48_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_48_trace_merge_took;
    wire [1:0] lane_48_trace_merge_step;
    wire [15:0] lane_48_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_48_trace_merge_gave;
    wire [63:0] lane_49_tx_header;
    wire [63:0] lane_49_tx_word0;
    wire [63:0] lane_49_tx_word1;
    wire [63:0] lane_49_tx_word2;
    wire lane_49_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_49_trace_retires;
    wire [15:0] lane_49_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_49_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_49_trace_rd;
    wire [63:0] lane_49_trace_value;
    /// That is the result of a division or a square root.
    wire lane_49_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_49_trace_begins;
    wire [7:0] lane_49_trace_thread;
    wire [63:0] lane_49_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_49_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_49_trace_merge_took;
    wire [1:0] lane_49_trace_merge_step;
    wire [15:0] lane_49_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_49_trace_merge_gave;
    wire [63:0] lane_50_tx_header;
    wire [63:0] lane_50_tx_word0;
    wire [63:0] lane_50_tx_word1;
    wire [63:0] lane_50_tx_word2;
    wire lane_50_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_50_trace_retires;
    wire [15:0] lane_50_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_50_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_50_trace_rd;
    wire [63:0] lane_50_trace_value;
    /// That is the result of a division or a square root.
    wire lane_50_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_50_trace_begins;
    wire [7:0] lane_50_trace_thread;
    wire [63:0] lane_50_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_50_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_50_trace_merge_took;
    wire [1:0] lane_50_trace_merge_step;
    wire [15:0] lane_50_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_50_trace_merge_gave;
    wire [63:0] lane_51_tx_header;
    wire [63:0] lane_51_tx_word0;
    wire [63:0] lane_51_tx_word1;
    wire [63:0] lane_51_tx_word2;
    wire lane_51_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_51_trace_retires;
    wire [15:0] lane_51_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_51_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_51_trace_rd;
    wire [63:0] lane_51_trace_value;
    /// That is the result of a division or a square root.
    wire lane_51_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_51_trace_begins;
    wire [7:0] lane_51_trace_thread;
    wire [63:0] lane_51_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_51_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_51_trace_merge_took;
    wire [1:0] lane_51_trace_merge_step;
    wire [15:0] lane_51_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_51_trace_merge_gave;
    wire [63:0] lane_52_tx_header;
    wire [63:0] lane_52_tx_word0;
    wire [63:0] lane_52_tx_word1;
    wire [63:0] lane_52_tx_word2;
    wire lane_52_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_52_trace_retires;
    wire [15:0] lane_52_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_52_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_52_trace_rd;
    wire [63:0] lane_52_trace_value;
    /// That is the result of a division or a square root.
    wire lane_52_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_52_trace_begins;
    wire [7:0] lane_52_trace_thread;
    wire [63:0] lane_52_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_52_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_52_trace_merge_took;
    wire [1:0] lane_52_trace_merge_step;
    wire [15:0] lane_52_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_52_trace_merge_gave;
    wire [63:0] lane_53_tx_header;
    wire [63:0] lane_53_tx_word0;
    wire [63:0] lane_53_tx_word1;
    wire [63:0] lane_53_tx_word2;
    wire lane_53_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_53_trace_retires;
    wire [15:0] lane_53_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_53_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_53_trace_rd;
    wire [63:0] lane_53_trace_value;
    /// That is the result of a division or a square root.
    wire lane_53_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_53_trace_begins;
    wire [7:0] lane_53_trace_thread;
    wire [63:0] lane_53_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_53_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_53_trace_merge_took;
    wire [1:0] lane_53_trace_merge_step;
    wire [15:0] lane_53_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_53_trace_merge_gave;
    wire [63:0] lane_54_tx_header;
    wire [63:0] lane_54_tx_word0;
    wire [63:0] lane_54_tx_word1;
    wire [63:0] lane_54_tx_word2;
    wire lane_54_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_54_trace_retires;
    wire [15:0] lane_54_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_54_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_54_trace_rd;
    wire [63:0] lane_54_trace_value;
    /// That is the result of a division or a square root.
    wire lane_54_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_54_trace_begins;
    wire [7:0] lane_54_trace_thread;
    wire [63:0] lane_54_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_54_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_54_trace_merge_took;
    wire [1:0] lane_54_trace_merge_step;
    wire [15:0] lane_54_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_54_trace_merge_gave;
    wire [63:0] lane_55_tx_header;
    wire [63:0] lane_55_tx_word0;
    wire [63:0] lane_55_tx_word1;
    wire [63:0] lane_55_tx_word2;
    wire lane_55_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_55_trace_retires;
    wire [15:0] lane_55_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_55_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_55_trace_rd;
    wire [63:0] lane_55_trace_value;
    /// That is the result of a division or a square root.
    wire lane_55_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_55_trace_begins;
    wire [7:0] lane_55_trace_thread;
    wire [63:0] lane_55_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_55_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_55_trace_merge_took;
    wire [1:0] lane_55_trace_merge_step;
    wire [15:0] lane_55_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_55_trace_merge_gave;
    wire [63:0] lane_56_tx_header;
    wire [63:0] lane_56_tx_word0;
    wire [63:0] lane_56_tx_word1;
    wire [63:0] lane_56_tx_word2;
    wire lane_56_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_56_trace_retires;
    wire [15:0] lane_56_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_56_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_56_trace_rd;
    wire [63:0] lane_56_trace_value;
    /// That is the result of a division or a square root.
    wire lane_56_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_56_trace_begins;
    wire [7:0] lane_56_trace_thread;
    wire [63:0] lane_56_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_56_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_56_trace_merge_took;
    wire [1:0] lane_56_trace_merge_step;
    wire [15:0] lane_56_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_56_trace_merge_gave;
    wire [63:0] lane_57_tx_header;
    wire [63:0] lane_57_tx_word0;
    wire [63:0] lane_57_tx_word1;
    wire [63:0] lane_57_tx_word2;
    wire lane_57_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_57_trace_retires;
    wire [15:0] lane_57_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_57_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_57_trace_rd;
    wire [63:0] lane_57_trace_value;
    /// That is the result of a division or a square root.
    wire lane_57_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_57_trace_begins;
    wire [7:0] lane_57_trace_thread;
    wire [63:0] lane_57_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_57_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_57_trace_merge_took;
    wire [1:0] lane_57_trace_merge_step;
    wire [15:0] lane_57_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_57_trace_merge_gave;
    wire [63:0] lane_58_tx_header;
    wire [63:0] lane_58_tx_word0;
    wire [63:0] lane_58_tx_word1;
    wire [63:0] lane_58_tx_word2;
    wire lane_58_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_58_trace_retires;
    wire [15:0] lane_58_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_58_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_58_trace_rd;
    wire [63:0] lane_58_trace_value;
    /// That is the result of a division or a square root.
    wire lane_58_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_58_trace_begins;
    wire [7:0] lane_58_trace_thread;
    wire [63:0] lane_58_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_58_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_58_trace_merge_took;
    wire [1:0] lane_58_trace_merge_step;
    wire [15:0] lane_58_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_58_trace_merge_gave;
    wire [63:0] lane_59_tx_header;
    wire [63:0] lane_59_tx_word0;
    wire [63:0] lane_59_tx_word1;
    wire [63:0] lane_59_tx_word2;
    wire lane_59_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_59_trace_retires;
    wire [15:0] lane_59_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_59_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_59_trace_rd;
    wire [63:0] lane_59_trace_value;
    /// That is the result of a division or a square root.
    wire lane_59_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_59_trace_begins;
    wire [7:0] lane_59_trace_thread;
    wire [63:0] lane_59_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_59_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_59_trace_merge_took;
    wire [1:0] lane_59_trace_merge_step;
    wire [15:0] lane_59_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_59_trace_merge_gave;
    wire [63:0] lane_60_tx_header;
    wire [63:0] lane_60_tx_word0;
    wire [63:0] lane_60_tx_word1;
    wire [63:0] lane_60_tx_word2;
    wire lane_60_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_60_trace_retires;
    wire [15:0] lane_60_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_60_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_60_trace_rd;
    wire [63:0] lane_60_trace_value;
    /// That is the result of a division or a square root.
    wire lane_60_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_60_trace_begins;
    wire [7:0] lane_60_trace_thread;
    wire [63:0] lane_60_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_60_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_60_trace_merge_took;
    wire [1:0] lane_60_trace_merge_step;
    wire [15:0] lane_60_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_60_trace_merge_gave;
    wire [63:0] lane_61_tx_header;
    wire [63:0] lane_61_tx_word0;
    wire [63:0] lane_61_tx_word1;
    wire [63:0] lane_61_tx_word2;
    wire lane_61_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_61_trace_retires;
    wire [15:0] lane_61_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_61_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_61_trace_rd;
    wire [63:0] lane_61_trace_value;
    /// That is the result of a division or a square root.
    wire lane_61_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_61_trace_begins;
    wire [7:0] lane_61_trace_thread;
    wire [63:0] lane_61_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_61_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_61_trace_merge_took;
    wire [1:0] lane_61_trace_merge_step;
    wire [15:0] lane_61_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_61_trace_merge_gave;
    wire [63:0] lane_62_tx_header;
    wire [63:0] lane_62_tx_word0;
    wire [63:0] lane_62_tx_word1;
    wire [63:0] lane_62_tx_word2;
    wire lane_62_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_62_trace_retires;
    wire [15:0] lane_62_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_62_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_62_trace_rd;
    wire [63:0] lane_62_trace_value;
    /// That is the result of a division or a square root.
    wire lane_62_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_62_trace_begins;
    wire [7:0] lane_62_trace_thread;
    wire [63:0] lane_62_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_62_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_62_trace_merge_took;
    wire [1:0] lane_62_trace_merge_step;
    wire [15:0] lane_62_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_62_trace_merge_gave;
    wire [63:0] lane_63_tx_header;
    wire [63:0] lane_63_tx_word0;
    wire [63:0] lane_63_tx_word1;
    wire [63:0] lane_63_tx_word2;
    wire lane_63_idle;
    /// The instruction at `pc` is in the commit stage, with its last part.
    wire lane_63_trace_retires;
    wire [15:0] lane_63_trace_pc;
    /// It sends a flit, which the link shows in the next cycle.
    wire lane_63_trace_sends;
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    wire [4:0] lane_63_trace_rd;
    wire [63:0] lane_63_trace_value;
    /// That is the result of a division or a square root.
    wire lane_63_trace_is_slow;
    /// A handler begins. The rest describe it from the next cycle on.
    wire lane_63_trace_begins;
    wire [7:0] lane_63_trace_thread;
    wire [63:0] lane_63_trace_event_word;
    /// A message began it, and not an alarm.
    wire lane_63_trace_queued;
    /// It took the flit whose credit is on the link.
    wire lane_63_trace_merge_took;
    wire [1:0] lane_63_trace_merge_step;
    wire [15:0] lane_63_trace_merge_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire lane_63_trace_merge_gave;
    wire [63:0] router_0_tx_0_header;
    wire [63:0] router_0_tx_0_word0;
    wire [63:0] router_0_tx_0_word1;
    wire [63:0] router_0_tx_0_word2;
    wire [63:0] router_0_tx_1_header;
    wire [63:0] router_0_tx_1_word0;
    wire [63:0] router_0_tx_1_word1;
    wire [63:0] router_0_tx_1_word2;
    wire [63:0] router_0_tx_2_header;
    wire [63:0] router_0_tx_2_word0;
    wire [63:0] router_0_tx_2_word1;
    wire [63:0] router_0_tx_2_word2;
    wire [63:0] router_0_tx_3_header;
    wire [63:0] router_0_tx_3_word0;
    wire [63:0] router_0_tx_3_word1;
    wire [63:0] router_0_tx_3_word2;
    wire [63:0] router_0_tx_4_header;
    wire [63:0] router_0_tx_4_word0;
    wire [63:0] router_0_tx_4_word1;
    wire [63:0] router_0_tx_4_word2;
    wire [63:0] router_0_tx_5_header;
    wire [63:0] router_0_tx_5_word0;
    wire [63:0] router_0_tx_5_word1;
    wire [63:0] router_0_tx_5_word2;
    wire [63:0] router_0_tx_6_header;
    wire [63:0] router_0_tx_6_word0;
    wire [63:0] router_0_tx_6_word1;
    wire [63:0] router_0_tx_6_word2;
    wire [63:0] router_0_tx_7_header;
    wire [63:0] router_0_tx_7_word0;
    wire [63:0] router_0_tx_7_word1;
    wire [63:0] router_0_tx_7_word2;
    wire [63:0] router_0_tx_8_header;
    wire [63:0] router_0_tx_8_word0;
    wire [63:0] router_0_tx_8_word1;
    wire [63:0] router_0_tx_8_word2;
    wire [63:0] router_0_tx_9_header;
    wire [63:0] router_0_tx_9_word0;
    wire [63:0] router_0_tx_9_word1;
    wire [63:0] router_0_tx_9_word2;
    wire [63:0] router_0_tx_10_header;
    wire [63:0] router_0_tx_10_word0;
    wire [63:0] router_0_tx_10_word1;
    wire [63:0] router_0_tx_10_word2;
    wire [63:0] router_0_tx_11_header;
    wire [63:0] router_0_tx_11_word0;
    wire [63:0] router_0_tx_11_word1;
    wire [63:0] router_0_tx_11_word2;
    wire [63:0] router_0_tx_12_header;
    wire [63:0] router_0_tx_12_word0;
    wire [63:0] router_0_tx_12_word1;
    wire [63:0] router_0_tx_12_word2;
    wire [63:0] router_0_tx_13_header;
    wire [63:0] router_0_tx_13_word0;
    wire [63:0] router_0_tx_13_word1;
    wire [63:0] router_0_tx_13_word2;
    wire [63:0] router_0_tx_14_header;
    wire [63:0] router_0_tx_14_word0;
    wire [63:0] router_0_tx_14_word1;
    wire [63:0] router_0_tx_14_word2;
    wire [63:0] router_0_tx_15_header;
    wire [63:0] router_0_tx_15_word0;
    wire [63:0] router_0_tx_15_word1;
    wire [63:0] router_0_tx_15_word2;
    wire [15:0] router_0_driven;
    wire router_0_idle;
    wire [63:0] router_1_tx_0_header;
    wire [63:0] router_1_tx_0_word0;
    wire [63:0] router_1_tx_0_word1;
    wire [63:0] router_1_tx_0_word2;
    wire [63:0] router_1_tx_1_header;
    wire [63:0] router_1_tx_1_word0;
    wire [63:0] router_1_tx_1_word1;
    wire [63:0] router_1_tx_1_word2;
    wire [63:0] router_1_tx_2_header;
    wire [63:0] router_1_tx_2_word0;
    wire [63:0] router_1_tx_2_word1;
    wire [63:0] router_1_tx_2_word2;
    wire [63:0] router_1_tx_3_header;
    wire [63:0] router_1_tx_3_word0;
    wire [63:0] router_1_tx_3_word1;
    wire [63:0] router_1_tx_3_word2;
    wire [63:0] router_1_tx_4_header;
    wire [63:0] router_1_tx_4_word0;
    wire [63:0] router_1_tx_4_word1;
    wire [63:0] router_1_tx_4_word2;
    wire [63:0] router_1_tx_5_header;
    wire [63:0] router_1_tx_5_word0;
    wire [63:0] router_1_tx_5_word1;
    wire [63:0] router_1_tx_5_word2;
    wire [63:0] router_1_tx_6_header;
    wire [63:0] router_1_tx_6_word0;
    wire [63:0] router_1_tx_6_word1;
    wire [63:0] router_1_tx_6_word2;
    wire [63:0] router_1_tx_7_header;
    wire [63:0] router_1_tx_7_word0;
    wire [63:0] router_1_tx_7_word1;
    wire [63:0] router_1_tx_7_word2;
    wire [63:0] router_1_tx_8_header;
    wire [63:0] router_1_tx_8_word0;
    wire [63:0] router_1_tx_8_word1;
    wire [63:0] router_1_tx_8_word2;
    wire [63:0] router_1_tx_9_header;
    wire [63:0] router_1_tx_9_word0;
    wire [63:0] router_1_tx_9_word1;
    wire [63:0] router_1_tx_9_word2;
    wire [63:0] router_1_tx_10_header;
    wire [63:0] router_1_tx_10_word0;
    wire [63:0] router_1_tx_10_word1;
    wire [63:0] router_1_tx_10_word2;
    wire [63:0] router_1_tx_11_header;
    wire [63:0] router_1_tx_11_word0;
    wire [63:0] router_1_tx_11_word1;
    wire [63:0] router_1_tx_11_word2;
    wire [63:0] router_1_tx_12_header;
    wire [63:0] router_1_tx_12_word0;
    wire [63:0] router_1_tx_12_word1;
    wire [63:0] router_1_tx_12_word2;
    wire [63:0] router_1_tx_13_header;
    wire [63:0] router_1_tx_13_word0;
    wire [63:0] router_1_tx_13_word1;
    wire [63:0] router_1_tx_13_word2;
    wire [63:0] router_1_tx_14_header;
    wire [63:0] router_1_tx_14_word0;
    wire [63:0] router_1_tx_14_word1;
    wire [63:0] router_1_tx_14_word2;
    wire [63:0] router_1_tx_15_header;
    wire [63:0] router_1_tx_15_word0;
    wire [63:0] router_1_tx_15_word1;
    wire [63:0] router_1_tx_15_word2;
    wire [15:0] router_1_driven;
    wire router_1_idle;
    wire [63:0] router_2_tx_0_header;
    wire [63:0] router_2_tx_0_word0;
    wire [63:0] router_2_tx_0_word1;
    wire [63:0] router_2_tx_0_word2;
    wire [63:0] router_2_tx_1_header;
    wire [63:0] router_2_tx_1_word0;
    wire [63:0] router_2_tx_1_word1;
    wire [63:0] router_2_tx_1_word2;
    wire [63:0] router_2_tx_2_header;
    wire [63:0] router_2_tx_2_word0;
    wire [63:0] router_2_tx_2_word1;
    wire [63:0] router_2_tx_2_word2;
    wire [63:0] router_2_tx_3_header;
    wire [63:0] router_2_tx_3_word0;
    wire [63:0] router_2_tx_3_word1;
    wire [63:0] router_2_tx_3_word2;
    wire [63:0] router_2_tx_4_header;
    wire [63:0] router_2_tx_4_word0;
    wire [63:0] router_2_tx_4_word1;
    wire [63:0] router_2_tx_4_word2;
    wire [63:0] router_2_tx_5_header;
    wire [63:0] router_2_tx_5_word0;
    wire [63:0] router_2_tx_5_word1;
    wire [63:0] router_2_tx_5_word2;
    wire [63:0] router_2_tx_6_header;
    wire [63:0] router_2_tx_6_word0;
    wire [63:0] router_2_tx_6_word1;
    wire [63:0] router_2_tx_6_word2;
    wire [63:0] router_2_tx_7_header;
    wire [63:0] router_2_tx_7_word0;
    wire [63:0] router_2_tx_7_word1;
    wire [63:0] router_2_tx_7_word2;
    wire [63:0] router_2_tx_8_header;
    wire [63:0] router_2_tx_8_word0;
    wire [63:0] router_2_tx_8_word1;
    wire [63:0] router_2_tx_8_word2;
    wire [63:0] router_2_tx_9_header;
    wire [63:0] router_2_tx_9_word0;
    wire [63:0] router_2_tx_9_word1;
    wire [63:0] router_2_tx_9_word2;
    wire [63:0] router_2_tx_10_header;
    wire [63:0] router_2_tx_10_word0;
    wire [63:0] router_2_tx_10_word1;
    wire [63:0] router_2_tx_10_word2;
    wire [63:0] router_2_tx_11_header;
    wire [63:0] router_2_tx_11_word0;
    wire [63:0] router_2_tx_11_word1;
    wire [63:0] router_2_tx_11_word2;
    wire [63:0] router_2_tx_12_header;
    wire [63:0] router_2_tx_12_word0;
    wire [63:0] router_2_tx_12_word1;
    wire [63:0] router_2_tx_12_word2;
    wire [63:0] router_2_tx_13_header;
    wire [63:0] router_2_tx_13_word0;
    wire [63:0] router_2_tx_13_word1;
    wire [63:0] router_2_tx_13_word2;
    wire [63:0] router_2_tx_14_header;
    wire [63:0] router_2_tx_14_word0;
    wire [63:0] router_2_tx_14_word1;
    wire [63:0] router_2_tx_14_word2;
    wire [63:0] router_2_tx_15_header;
    wire [63:0] router_2_tx_15_word0;
    wire [63:0] router_2_tx_15_word1;
    wire [63:0] router_2_tx_15_word2;
    wire [15:0] router_2_driven;
    wire router_2_idle;
    wire [63:0] router_3_tx_0_header;
    wire [63:0] router_3_tx_0_word0;
    wire [63:0] router_3_tx_0_word1;
    wire [63:0] router_3_tx_0_word2;
    wire [63:0] router_3_tx_1_header;
    wire [63:0] router_3_tx_1_word0;
    wire [63:0] router_3_tx_1_word1;
    wire [63:0] router_3_tx_1_word2;
    wire [63:0] router_3_tx_2_header;
    wire [63:0] router_3_tx_2_word0;
    wire [63:0] router_3_tx_2_word1;
    wire [63:0] router_3_tx_2_word2;
    wire [63:0] router_3_tx_3_header;
    wire [63:0] router_3_tx_3_word0;
    wire [63:0] router_3_tx_3_word1;
    wire [63:0] router_3_tx_3_word2;
    wire [63:0] router_3_tx_4_header;
    wire [63:0] router_3_tx_4_word0;
    wire [63:0] router_3_tx_4_word1;
    wire [63:0] router_3_tx_4_word2;
    wire [63:0] router_3_tx_5_header;
    wire [63:0] router_3_tx_5_word0;
    wire [63:0] router_3_tx_5_word1;
    wire [63:0] router_3_tx_5_word2;
    wire [63:0] router_3_tx_6_header;
    wire [63:0] router_3_tx_6_word0;
    wire [63:0] router_3_tx_6_word1;
    wire [63:0] router_3_tx_6_word2;
    wire [63:0] router_3_tx_7_header;
    wire [63:0] router_3_tx_7_word0;
    wire [63:0] router_3_tx_7_word1;
    wire [63:0] router_3_tx_7_word2;
    wire [63:0] router_3_tx_8_header;
    wire [63:0] router_3_tx_8_word0;
    wire [63:0] router_3_tx_8_word1;
    wire [63:0] router_3_tx_8_word2;
    wire [63:0] router_3_tx_9_header;
    wire [63:0] router_3_tx_9_word0;
    wire [63:0] router_3_tx_9_word1;
    wire [63:0] router_3_tx_9_word2;
    wire [63:0] router_3_tx_10_header;
    wire [63:0] router_3_tx_10_word0;
    wire [63:0] router_3_tx_10_word1;
    wire [63:0] router_3_tx_10_word2;
    wire [63:0] router_3_tx_11_header;
    wire [63:0] router_3_tx_11_word0;
    wire [63:0] router_3_tx_11_word1;
    wire [63:0] router_3_tx_11_word2;
    wire [63:0] router_3_tx_12_header;
    wire [63:0] router_3_tx_12_word0;
    wire [63:0] router_3_tx_12_word1;
    wire [63:0] router_3_tx_12_word2;
    wire [63:0] router_3_tx_13_header;
    wire [63:0] router_3_tx_13_word0;
    wire [63:0] router_3_tx_13_word1;
    wire [63:0] router_3_tx_13_word2;
    wire [63:0] router_3_tx_14_header;
    wire [63:0] router_3_tx_14_word0;
    wire [63:0] router_3_tx_14_word1;
    wire [63:0] router_3_tx_14_word2;
    wire [63:0] router_3_tx_15_header;
    wire [63:0] router_3_tx_15_word0;
    wire [63:0] router_3_tx_15_word1;
    wire [63:0] router_3_tx_15_word2;
    wire [15:0] router_3_driven;
    wire router_3_idle;
    wire [63:0] router_4_tx_0_header;
    wire [63:0] router_4_tx_0_word0;
    wire [63:0] router_4_tx_0_word1;
    wire [63:0] router_4_tx_0_word2;
    wire [63:0] router_4_tx_1_header;
    wire [63:0] router_4_tx_1_word0;
    wire [63:0] router_4_tx_1_word1;
    wire [63:0] router_4_tx_1_word2;
    wire [63:0] router_4_tx_2_header;
    wire [63:0] router_4_tx_2_word0;
    wire [63:0] router_4_tx_2_word1;
    wire [63:0] router_4_tx_2_word2;
    wire [63:0] router_4_tx_3_header;
    wire [63:0] router_4_tx_3_word0;
    wire [63:0] router_4_tx_3_word1;
    wire [63:0] router_4_tx_3_word2;
    wire [63:0] router_4_tx_4_header;
    wire [63:0] router_4_tx_4_word0;
    wire [63:0] router_4_tx_4_word1;
    wire [63:0] router_4_tx_4_word2;
    wire [63:0] router_4_tx_5_header;
    wire [63:0] router_4_tx_5_word0;
    wire [63:0] router_4_tx_5_word1;
    wire [63:0] router_4_tx_5_word2;
    wire [63:0] router_4_tx_6_header;
    wire [63:0] router_4_tx_6_word0;
    wire [63:0] router_4_tx_6_word1;
    wire [63:0] router_4_tx_6_word2;
    wire [63:0] router_4_tx_7_header;
    wire [63:0] router_4_tx_7_word0;
    wire [63:0] router_4_tx_7_word1;
    wire [63:0] router_4_tx_7_word2;
    wire [63:0] router_4_tx_8_header;
    wire [63:0] router_4_tx_8_word0;
    wire [63:0] router_4_tx_8_word1;
    wire [63:0] router_4_tx_8_word2;
    wire [63:0] router_4_tx_9_header;
    wire [63:0] router_4_tx_9_word0;
    wire [63:0] router_4_tx_9_word1;
    wire [63:0] router_4_tx_9_word2;
    wire [63:0] router_4_tx_10_header;
    wire [63:0] router_4_tx_10_word0;
    wire [63:0] router_4_tx_10_word1;
    wire [63:0] router_4_tx_10_word2;
    wire [63:0] router_4_tx_11_header;
    wire [63:0] router_4_tx_11_word0;
    wire [63:0] router_4_tx_11_word1;
    wire [63:0] router_4_tx_11_word2;
    wire [63:0] router_4_tx_12_header;
    wire [63:0] router_4_tx_12_word0;
    wire [63:0] router_4_tx_12_word1;
    wire [63:0] router_4_tx_12_word2;
    wire [63:0] router_4_tx_13_header;
    wire [63:0] router_4_tx_13_word0;
    wire [63:0] router_4_tx_13_word1;
    wire [63:0] router_4_tx_13_word2;
    wire [63:0] router_4_tx_14_header;
    wire [63:0] router_4_tx_14_word0;
    wire [63:0] router_4_tx_14_word1;
    wire [63:0] router_4_tx_14_word2;
    wire [63:0] router_4_tx_15_header;
    wire [63:0] router_4_tx_15_word0;
    wire [63:0] router_4_tx_15_word1;
    wire [63:0] router_4_tx_15_word2;
    wire [15:0] router_4_driven;
    wire router_4_idle;
    wire [63:0] router_5_tx_0_header;
    wire [63:0] router_5_tx_0_word0;
    wire [63:0] router_5_tx_0_word1;
    wire [63:0] router_5_tx_0_word2;
    wire [63:0] router_5_tx_1_header;
    wire [63:0] router_5_tx_1_word0;
    wire [63:0] router_5_tx_1_word1;
    wire [63:0] router_5_tx_1_word2;
    wire [63:0] router_5_tx_2_header;
    wire [63:0] router_5_tx_2_word0;
    wire [63:0] router_5_tx_2_word1;
    wire [63:0] router_5_tx_2_word2;
    wire [63:0] router_5_tx_3_header;
    wire [63:0] router_5_tx_3_word0;
    wire [63:0] router_5_tx_3_word1;
    wire [63:0] router_5_tx_3_word2;
    wire [63:0] router_5_tx_4_header;
    wire [63:0] router_5_tx_4_word0;
    wire [63:0] router_5_tx_4_word1;
    wire [63:0] router_5_tx_4_word2;
    wire [63:0] router_5_tx_5_header;
    wire [63:0] router_5_tx_5_word0;
    wire [63:0] router_5_tx_5_word1;
    wire [63:0] router_5_tx_5_word2;
    wire [63:0] router_5_tx_6_header;
    wire [63:0] router_5_tx_6_word0;
    wire [63:0] router_5_tx_6_word1;
    wire [63:0] router_5_tx_6_word2;
    wire [63:0] router_5_tx_7_header;
    wire [63:0] router_5_tx_7_word0;
    wire [63:0] router_5_tx_7_word1;
    wire [63:0] router_5_tx_7_word2;
    wire [63:0] router_5_tx_8_header;
    wire [63:0] router_5_tx_8_word0;
    wire [63:0] router_5_tx_8_word1;
    wire [63:0] router_5_tx_8_word2;
    wire [63:0] router_5_tx_9_header;
    wire [63:0] router_5_tx_9_word0;
    wire [63:0] router_5_tx_9_word1;
    wire [63:0] router_5_tx_9_word2;
    wire [63:0] router_5_tx_10_header;
    wire [63:0] router_5_tx_10_word0;
    wire [63:0] router_5_tx_10_word1;
    wire [63:0] router_5_tx_10_word2;
    wire [63:0] router_5_tx_11_header;
    wire [63:0] router_5_tx_11_word0;
    wire [63:0] router_5_tx_11_word1;
    wire [63:0] router_5_tx_11_word2;
    wire [63:0] router_5_tx_12_header;
    wire [63:0] router_5_tx_12_word0;
    wire [63:0] router_5_tx_12_word1;
    wire [63:0] router_5_tx_12_word2;
    wire [63:0] router_5_tx_13_header;
    wire [63:0] router_5_tx_13_word0;
    wire [63:0] router_5_tx_13_word1;
    wire [63:0] router_5_tx_13_word2;
    wire [63:0] router_5_tx_14_header;
    wire [63:0] router_5_tx_14_word0;
    wire [63:0] router_5_tx_14_word1;
    wire [63:0] router_5_tx_14_word2;
    wire [63:0] router_5_tx_15_header;
    wire [63:0] router_5_tx_15_word0;
    wire [63:0] router_5_tx_15_word1;
    wire [63:0] router_5_tx_15_word2;
    wire [15:0] router_5_driven;
    wire router_5_idle;
    wire [63:0] router_6_tx_0_header;
    wire [63:0] router_6_tx_0_word0;
    wire [63:0] router_6_tx_0_word1;
    wire [63:0] router_6_tx_0_word2;
    wire [63:0] router_6_tx_1_header;
    wire [63:0] router_6_tx_1_word0;
    wire [63:0] router_6_tx_1_word1;
    wire [63:0] router_6_tx_1_word2;
    wire [63:0] router_6_tx_2_header;
    wire [63:0] router_6_tx_2_word0;
    wire [63:0] router_6_tx_2_word1;
    wire [63:0] router_6_tx_2_word2;
    wire [63:0] router_6_tx_3_header;
    wire [63:0] router_6_tx_3_word0;
    wire [63:0] router_6_tx_3_word1;
    wire [63:0] router_6_tx_3_word2;
    wire [63:0] router_6_tx_4_header;
    wire [63:0] router_6_tx_4_word0;
    wire [63:0] router_6_tx_4_word1;
    wire [63:0] router_6_tx_4_word2;
    wire [63:0] router_6_tx_5_header;
    wire [63:0] router_6_tx_5_word0;
    wire [63:0] router_6_tx_5_word1;
    wire [63:0] router_6_tx_5_word2;
    wire [63:0] router_6_tx_6_header;
    wire [63:0] router_6_tx_6_word0;
    wire [63:0] router_6_tx_6_word1;
    wire [63:0] router_6_tx_6_word2;
    wire [63:0] router_6_tx_7_header;
    wire [63:0] router_6_tx_7_word0;
    wire [63:0] router_6_tx_7_word1;
    wire [63:0] router_6_tx_7_word2;
    wire [63:0] router_6_tx_8_header;
    wire [63:0] router_6_tx_8_word0;
    wire [63:0] router_6_tx_8_word1;
    wire [63:0] router_6_tx_8_word2;
    wire [63:0] router_6_tx_9_header;
    wire [63:0] router_6_tx_9_word0;
    wire [63:0] router_6_tx_9_word1;
    wire [63:0] router_6_tx_9_word2;
    wire [63:0] router_6_tx_10_header;
    wire [63:0] router_6_tx_10_word0;
    wire [63:0] router_6_tx_10_word1;
    wire [63:0] router_6_tx_10_word2;
    wire [63:0] router_6_tx_11_header;
    wire [63:0] router_6_tx_11_word0;
    wire [63:0] router_6_tx_11_word1;
    wire [63:0] router_6_tx_11_word2;
    wire [63:0] router_6_tx_12_header;
    wire [63:0] router_6_tx_12_word0;
    wire [63:0] router_6_tx_12_word1;
    wire [63:0] router_6_tx_12_word2;
    wire [63:0] router_6_tx_13_header;
    wire [63:0] router_6_tx_13_word0;
    wire [63:0] router_6_tx_13_word1;
    wire [63:0] router_6_tx_13_word2;
    wire [63:0] router_6_tx_14_header;
    wire [63:0] router_6_tx_14_word0;
    wire [63:0] router_6_tx_14_word1;
    wire [63:0] router_6_tx_14_word2;
    wire [63:0] router_6_tx_15_header;
    wire [63:0] router_6_tx_15_word0;
    wire [63:0] router_6_tx_15_word1;
    wire [63:0] router_6_tx_15_word2;
    wire [15:0] router_6_driven;
    wire router_6_idle;
    wire [63:0] router_7_tx_0_header;
    wire [63:0] router_7_tx_0_word0;
    wire [63:0] router_7_tx_0_word1;
    wire [63:0] router_7_tx_0_word2;
    wire [63:0] router_7_tx_1_header;
    wire [63:0] router_7_tx_1_word0;
    wire [63:0] router_7_tx_1_word1;
    wire [63:0] router_7_tx_1_word2;
    wire [63:0] router_7_tx_2_header;
    wire [63:0] router_7_tx_2_word0;
    wire [63:0] router_7_tx_2_word1;
    wire [63:0] router_7_tx_2_word2;
    wire [63:0] router_7_tx_3_header;
    wire [63:0] router_7_tx_3_word0;
    wire [63:0] router_7_tx_3_word1;
    wire [63:0] router_7_tx_3_word2;
    wire [63:0] router_7_tx_4_header;
    wire [63:0] router_7_tx_4_word0;
    wire [63:0] router_7_tx_4_word1;
    wire [63:0] router_7_tx_4_word2;
    wire [63:0] router_7_tx_5_header;
    wire [63:0] router_7_tx_5_word0;
    wire [63:0] router_7_tx_5_word1;
    wire [63:0] router_7_tx_5_word2;
    wire [63:0] router_7_tx_6_header;
    wire [63:0] router_7_tx_6_word0;
    wire [63:0] router_7_tx_6_word1;
    wire [63:0] router_7_tx_6_word2;
    wire [63:0] router_7_tx_7_header;
    wire [63:0] router_7_tx_7_word0;
    wire [63:0] router_7_tx_7_word1;
    wire [63:0] router_7_tx_7_word2;
    wire [63:0] router_7_tx_8_header;
    wire [63:0] router_7_tx_8_word0;
    wire [63:0] router_7_tx_8_word1;
    wire [63:0] router_7_tx_8_word2;
    wire [63:0] router_7_tx_9_header;
    wire [63:0] router_7_tx_9_word0;
    wire [63:0] router_7_tx_9_word1;
    wire [63:0] router_7_tx_9_word2;
    wire [63:0] router_7_tx_10_header;
    wire [63:0] router_7_tx_10_word0;
    wire [63:0] router_7_tx_10_word1;
    wire [63:0] router_7_tx_10_word2;
    wire [63:0] router_7_tx_11_header;
    wire [63:0] router_7_tx_11_word0;
    wire [63:0] router_7_tx_11_word1;
    wire [63:0] router_7_tx_11_word2;
    wire [63:0] router_7_tx_12_header;
    wire [63:0] router_7_tx_12_word0;
    wire [63:0] router_7_tx_12_word1;
    wire [63:0] router_7_tx_12_word2;
    wire [63:0] router_7_tx_13_header;
    wire [63:0] router_7_tx_13_word0;
    wire [63:0] router_7_tx_13_word1;
    wire [63:0] router_7_tx_13_word2;
    wire [63:0] router_7_tx_14_header;
    wire [63:0] router_7_tx_14_word0;
    wire [63:0] router_7_tx_14_word1;
    wire [63:0] router_7_tx_14_word2;
    wire [63:0] router_7_tx_15_header;
    wire [63:0] router_7_tx_15_word0;
    wire [63:0] router_7_tx_15_word1;
    wire [63:0] router_7_tx_15_word2;
    wire [15:0] router_7_driven;
    wire router_7_idle;
    wire [63:0] router_8_tx_0_header;
    wire [63:0] router_8_tx_0_word0;
    wire [63:0] router_8_tx_0_word1;
    wire [63:0] router_8_tx_0_word2;
    wire [63:0] router_8_tx_1_header;
    wire [63:0] router_8_tx_1_word0;
    wire [63:0] router_8_tx_1_word1;
    wire [63:0] router_8_tx_1_word2;
    wire [63:0] router_8_tx_2_header;
    wire [63:0] router_8_tx_2_word0;
    wire [63:0] router_8_tx_2_word1;
    wire [63:0] router_8_tx_2_word2;
    wire [63:0] router_8_tx_3_header;
    wire [63:0] router_8_tx_3_word0;
    wire [63:0] router_8_tx_3_word1;
    wire [63:0] router_8_tx_3_word2;
    wire [63:0] router_8_tx_4_header;
    wire [63:0] router_8_tx_4_word0;
    wire [63:0] router_8_tx_4_word1;
    wire [63:0] router_8_tx_4_word2;
    wire [63:0] router_8_tx_5_header;
    wire [63:0] router_8_tx_5_word0;
    wire [63:0] router_8_tx_5_word1;
    wire [63:0] router_8_tx_5_word2;
    wire [63:0] router_8_tx_6_header;
    wire [63:0] router_8_tx_6_word0;
    wire [63:0] router_8_tx_6_word1;
    wire [63:0] router_8_tx_6_word2;
    wire [63:0] router_8_tx_7_header;
    wire [63:0] router_8_tx_7_word0;
    wire [63:0] router_8_tx_7_word1;
    wire [63:0] router_8_tx_7_word2;
    wire [63:0] router_8_tx_8_header;
    wire [63:0] router_8_tx_8_word0;
    wire [63:0] router_8_tx_8_word1;
    wire [63:0] router_8_tx_8_word2;
    wire [63:0] router_8_tx_9_header;
    wire [63:0] router_8_tx_9_word0;
    wire [63:0] router_8_tx_9_word1;
    wire [63:0] router_8_tx_9_word2;
    wire [63:0] router_8_tx_10_header;
    wire [63:0] router_8_tx_10_word0;
    wire [63:0] router_8_tx_10_word1;
    wire [63:0] router_8_tx_10_word2;
    wire [63:0] router_8_tx_11_header;
    wire [63:0] router_8_tx_11_word0;
    wire [63:0] router_8_tx_11_word1;
    wire [63:0] router_8_tx_11_word2;
    wire [63:0] router_8_tx_12_header;
    wire [63:0] router_8_tx_12_word0;
    wire [63:0] router_8_tx_12_word1;
    wire [63:0] router_8_tx_12_word2;
    wire [63:0] router_8_tx_13_header;
    wire [63:0] router_8_tx_13_word0;
    wire [63:0] router_8_tx_13_word1;
    wire [63:0] router_8_tx_13_word2;
    wire [63:0] router_8_tx_14_header;
    wire [63:0] router_8_tx_14_word0;
    wire [63:0] router_8_tx_14_word1;
    wire [63:0] router_8_tx_14_word2;
    wire [63:0] router_8_tx_15_header;
    wire [63:0] router_8_tx_15_word0;
    wire [63:0] router_8_tx_15_word1;
    wire [63:0] router_8_tx_15_word2;
    wire [15:0] router_8_driven;
    wire router_8_idle;
    wire [63:0] router_9_tx_0_header;
    wire [63:0] router_9_tx_0_word0;
    wire [63:0] router_9_tx_0_word1;
    wire [63:0] router_9_tx_0_word2;
    wire [63:0] router_9_tx_1_header;
    wire [63:0] router_9_tx_1_word0;
    wire [63:0] router_9_tx_1_word1;
    wire [63:0] router_9_tx_1_word2;
    wire [63:0] router_9_tx_2_header;
    wire [63:0] router_9_tx_2_word0;
    wire [63:0] router_9_tx_2_word1;
    wire [63:0] router_9_tx_2_word2;
    wire [63:0] router_9_tx_3_header;
    wire [63:0] router_9_tx_3_word0;
    wire [63:0] router_9_tx_3_word1;
    wire [63:0] router_9_tx_3_word2;
    wire [63:0] router_9_tx_4_header;
    wire [63:0] router_9_tx_4_word0;
    wire [63:0] router_9_tx_4_word1;
    wire [63:0] router_9_tx_4_word2;
    wire [63:0] router_9_tx_5_header;
    wire [63:0] router_9_tx_5_word0;
    wire [63:0] router_9_tx_5_word1;
    wire [63:0] router_9_tx_5_word2;
    wire [63:0] router_9_tx_6_header;
    wire [63:0] router_9_tx_6_word0;
    wire [63:0] router_9_tx_6_word1;
    wire [63:0] router_9_tx_6_word2;
    wire [63:0] router_9_tx_7_header;
    wire [63:0] router_9_tx_7_word0;
    wire [63:0] router_9_tx_7_word1;
    wire [63:0] router_9_tx_7_word2;
    wire [63:0] router_9_tx_8_header;
    wire [63:0] router_9_tx_8_word0;
    wire [63:0] router_9_tx_8_word1;
    wire [63:0] router_9_tx_8_word2;
    wire [63:0] router_9_tx_9_header;
    wire [63:0] router_9_tx_9_word0;
    wire [63:0] router_9_tx_9_word1;
    wire [63:0] router_9_tx_9_word2;
    wire [63:0] router_9_tx_10_header;
    wire [63:0] router_9_tx_10_word0;
    wire [63:0] router_9_tx_10_word1;
    wire [63:0] router_9_tx_10_word2;
    wire [63:0] router_9_tx_11_header;
    wire [63:0] router_9_tx_11_word0;
    wire [63:0] router_9_tx_11_word1;
    wire [63:0] router_9_tx_11_word2;
    wire [63:0] router_9_tx_12_header;
    wire [63:0] router_9_tx_12_word0;
    wire [63:0] router_9_tx_12_word1;
    wire [63:0] router_9_tx_12_word2;
    wire [63:0] router_9_tx_13_header;
    wire [63:0] router_9_tx_13_word0;
    wire [63:0] router_9_tx_13_word1;
    wire [63:0] router_9_tx_13_word2;
    wire [63:0] router_9_tx_14_header;
    wire [63:0] router_9_tx_14_word0;
    wire [63:0] router_9_tx_14_word1;
    wire [63:0] router_9_tx_14_word2;
    wire [63:0] router_9_tx_15_header;
    wire [63:0] router_9_tx_15_word0;
    wire [63:0] router_9_tx_15_word1;
    wire [63:0] router_9_tx_15_word2;
    wire [15:0] router_9_driven;
    wire router_9_idle;
    wire [63:0] router_10_tx_0_header;
    wire [63:0] router_10_tx_0_word0;
    wire [63:0] router_10_tx_0_word1;
    wire [63:0] router_10_tx_0_word2;
    wire [63:0] router_10_tx_1_header;
    wire [63:0] router_10_tx_1_word0;
    wire [63:0] router_10_tx_1_word1;
    wire [63:0] router_10_tx_1_word2;
    wire [63:0] router_10_tx_2_header;
    wire [63:0] router_10_tx_2_word0;
    wire [63:0] router_10_tx_2_word1;
    wire [63:0] router_10_tx_2_word2;
    wire [63:0] router_10_tx_3_header;
    wire [63:0] router_10_tx_3_word0;
    wire [63:0] router_10_tx_3_word1;
    wire [63:0] router_10_tx_3_word2;
    wire [63:0] router_10_tx_4_header;
    wire [63:0] router_10_tx_4_word0;
    wire [63:0] router_10_tx_4_word1;
    wire [63:0] router_10_tx_4_word2;
    wire [63:0] router_10_tx_5_header;
    wire [63:0] router_10_tx_5_word0;
    wire [63:0] router_10_tx_5_word1;
    wire [63:0] router_10_tx_5_word2;
    wire [63:0] router_10_tx_6_header;
    wire [63:0] router_10_tx_6_word0;
    wire [63:0] router_10_tx_6_word1;
    wire [63:0] router_10_tx_6_word2;
    wire [63:0] router_10_tx_7_header;
    wire [63:0] router_10_tx_7_word0;
    wire [63:0] router_10_tx_7_word1;
    wire [63:0] router_10_tx_7_word2;
    wire [63:0] router_10_tx_8_header;
    wire [63:0] router_10_tx_8_word0;
    wire [63:0] router_10_tx_8_word1;
    wire [63:0] router_10_tx_8_word2;
    wire [63:0] router_10_tx_9_header;
    wire [63:0] router_10_tx_9_word0;
    wire [63:0] router_10_tx_9_word1;
    wire [63:0] router_10_tx_9_word2;
    wire [63:0] router_10_tx_10_header;
    wire [63:0] router_10_tx_10_word0;
    wire [63:0] router_10_tx_10_word1;
    wire [63:0] router_10_tx_10_word2;
    wire [63:0] router_10_tx_11_header;
    wire [63:0] router_10_tx_11_word0;
    wire [63:0] router_10_tx_11_word1;
    wire [63:0] router_10_tx_11_word2;
    wire [63:0] router_10_tx_12_header;
    wire [63:0] router_10_tx_12_word0;
    wire [63:0] router_10_tx_12_word1;
    wire [63:0] router_10_tx_12_word2;
    wire [63:0] router_10_tx_13_header;
    wire [63:0] router_10_tx_13_word0;
    wire [63:0] router_10_tx_13_word1;
    wire [63:0] router_10_tx_13_word2;
    wire [63:0] router_10_tx_14_header;
    wire [63:0] router_10_tx_14_word0;
    wire [63:0] router_10_tx_14_word1;
    wire [63:0] router_10_tx_14_word2;
    wire [63:0] router_10_tx_15_header;
    wire [63:0] router_10_tx_15_word0;
    wire [63:0] router_10_tx_15_word1;
    wire [63:0] router_10_tx_15_word2;
    wire [15:0] router_10_driven;
    wire router_10_idle;
    wire [63:0] router_11_tx_0_header;
    wire [63:0] router_11_tx_0_word0;
    wire [63:0] router_11_tx_0_word1;
    wire [63:0] router_11_tx_0_word2;
    wire [63:0] router_11_tx_1_header;
    wire [63:0] router_11_tx_1_word0;
    wire [63:0] router_11_tx_1_word1;
    wire [63:0] router_11_tx_1_word2;
    wire [63:0] router_11_tx_2_header;
    wire [63:0] router_11_tx_2_word0;
    wire [63:0] router_11_tx_2_word1;
    wire [63:0] router_11_tx_2_word2;
    wire [63:0] router_11_tx_3_header;
    wire [63:0] router_11_tx_3_word0;
    wire [63:0] router_11_tx_3_word1;
    wire [63:0] router_11_tx_3_word2;
    wire [63:0] router_11_tx_4_header;
    wire [63:0] router_11_tx_4_word0;
    wire [63:0] router_11_tx_4_word1;
    wire [63:0] router_11_tx_4_word2;
    wire [63:0] router_11_tx_5_header;
    wire [63:0] router_11_tx_5_word0;
    wire [63:0] router_11_tx_5_word1;
    wire [63:0] router_11_tx_5_word2;
    wire [63:0] router_11_tx_6_header;
    wire [63:0] router_11_tx_6_word0;
    wire [63:0] router_11_tx_6_word1;
    wire [63:0] router_11_tx_6_word2;
    wire [63:0] router_11_tx_7_header;
    wire [63:0] router_11_tx_7_word0;
    wire [63:0] router_11_tx_7_word1;
    wire [63:0] router_11_tx_7_word2;
    wire [63:0] router_11_tx_8_header;
    wire [63:0] router_11_tx_8_word0;
    wire [63:0] router_11_tx_8_word1;
    wire [63:0] router_11_tx_8_word2;
    wire [63:0] router_11_tx_9_header;
    wire [63:0] router_11_tx_9_word0;
    wire [63:0] router_11_tx_9_word1;
    wire [63:0] router_11_tx_9_word2;
    wire [63:0] router_11_tx_10_header;
    wire [63:0] router_11_tx_10_word0;
    wire [63:0] router_11_tx_10_word1;
    wire [63:0] router_11_tx_10_word2;
    wire [63:0] router_11_tx_11_header;
    wire [63:0] router_11_tx_11_word0;
    wire [63:0] router_11_tx_11_word1;
    wire [63:0] router_11_tx_11_word2;
    wire [63:0] router_11_tx_12_header;
    wire [63:0] router_11_tx_12_word0;
    wire [63:0] router_11_tx_12_word1;
    wire [63:0] router_11_tx_12_word2;
    wire [63:0] router_11_tx_13_header;
    wire [63:0] router_11_tx_13_word0;
    wire [63:0] router_11_tx_13_word1;
    wire [63:0] router_11_tx_13_word2;
    wire [63:0] router_11_tx_14_header;
    wire [63:0] router_11_tx_14_word0;
    wire [63:0] router_11_tx_14_word1;
    wire [63:0] router_11_tx_14_word2;
    wire [63:0] router_11_tx_15_header;
    wire [63:0] router_11_tx_15_word0;
    wire [63:0] router_11_tx_15_word1;
    wire [63:0] router_11_tx_15_word2;
    wire [15:0] router_11_driven;
    wire router_11_idle;
    wire [63:0] controller_0_tx_header;
    wire [63:0] controller_0_tx_word0;
    wire [63:0] controller_0_tx_word1;
    wire [63:0] controller_0_tx_word2;
    wire controller_0_idle;
    wire [63:0] controller_1_tx_header;
    wire [63:0] controller_1_tx_word0;
    wire [63:0] controller_1_tx_word1;
    wire [63:0] controller_1_tx_word2;
    wire controller_1_idle;
    wire [63:0] controller_2_tx_header;
    wire [63:0] controller_2_tx_word0;
    wire [63:0] controller_2_tx_word1;
    wire [63:0] controller_2_tx_word2;
    wire controller_2_idle;
    wire [63:0] controller_3_tx_header;
    wire [63:0] controller_3_tx_word0;
    wire [63:0] controller_3_tx_word1;
    wire [63:0] controller_3_tx_word2;
    wire controller_3_idle;
    wire [63:0] controller_4_tx_header;
    wire [63:0] controller_4_tx_word0;
    wire [63:0] controller_4_tx_word1;
    wire [63:0] controller_4_tx_word2;
    wire controller_4_idle;
    wire [63:0] controller_5_tx_header;
    wire [63:0] controller_5_tx_word0;
    wire [63:0] controller_5_tx_word1;
    wire [63:0] controller_5_tx_word2;
    wire controller_5_idle;
    wire [63:0] controller_6_tx_header;
    wire [63:0] controller_6_tx_word0;
    wire [63:0] controller_6_tx_word1;
    wire [63:0] controller_6_tx_word2;
    wire controller_6_idle;
    wire [63:0] controller_7_tx_header;
    wire [63:0] controller_7_tx_word0;
    wire [63:0] controller_7_tx_word1;
    wire [63:0] controller_7_tx_word2;
    wire controller_7_idle;
    wire [63:0] controller_8_tx_header;
    wire [63:0] controller_8_tx_word0;
    wire [63:0] controller_8_tx_word1;
    wire [63:0] controller_8_tx_word2;
    wire controller_8_idle;
    wire [63:0] controller_9_tx_header;
    wire [63:0] controller_9_tx_word0;
    wire [63:0] controller_9_tx_word1;
    wire [63:0] controller_9_tx_word2;
    wire controller_9_idle;
    wire [63:0] controller_10_tx_header;
    wire [63:0] controller_10_tx_word0;
    wire [63:0] controller_10_tx_word1;
    wire [63:0] controller_10_tx_word2;
    wire controller_10_idle;
    wire [63:0] controller_11_tx_header;
    wire [63:0] controller_11_tx_word0;
    wire [63:0] controller_11_tx_word1;
    wire [63:0] controller_11_tx_word2;
    wire controller_11_idle;
    wire [63:0] controller_12_tx_header;
    wire [63:0] controller_12_tx_word0;
    wire [63:0] controller_12_tx_word1;
    wire [63:0] controller_12_tx_word2;
    wire controller_12_idle;
    wire [63:0] controller_13_tx_header;
    wire [63:0] controller_13_tx_word0;
    wire [63:0] controller_13_tx_word1;
    wire [63:0] controller_13_tx_word2;
    wire controller_13_idle;
    wire [63:0] controller_14_tx_header;
    wire [63:0] controller_14_tx_word0;
    wire [63:0] controller_14_tx_word1;
    wire [63:0] controller_14_tx_word2;
    wire controller_14_idle;
    wire [63:0] controller_15_tx_header;
    wire [63:0] controller_15_tx_word0;
    wire [63:0] controller_15_tx_word1;
    wire [63:0] controller_15_tx_word2;
    wire controller_15_idle;
    wire [63:0] controller_16_tx_header;
    wire [63:0] controller_16_tx_word0;
    wire [63:0] controller_16_tx_word1;
    wire [63:0] controller_16_tx_word2;
    wire controller_16_idle;
    wire [63:0] controller_17_tx_header;
    wire [63:0] controller_17_tx_word0;
    wire [63:0] controller_17_tx_word1;
    wire [63:0] controller_17_tx_word2;
    wire controller_17_idle;
    wire [63:0] controller_18_tx_header;
    wire [63:0] controller_18_tx_word0;
    wire [63:0] controller_18_tx_word1;
    wire [63:0] controller_18_tx_word2;
    wire controller_18_idle;
    wire [63:0] controller_19_tx_header;
    wire [63:0] controller_19_tx_word0;
    wire [63:0] controller_19_tx_word1;
    wire [63:0] controller_19_tx_word2;
    wire controller_19_idle;
    wire [63:0] controller_20_tx_header;
    wire [63:0] controller_20_tx_word0;
    wire [63:0] controller_20_tx_word1;
    wire [63:0] controller_20_tx_word2;
    wire controller_20_idle;
    wire [63:0] controller_21_tx_header;
    wire [63:0] controller_21_tx_word0;
    wire [63:0] controller_21_tx_word1;
    wire [63:0] controller_21_tx_word2;
    wire controller_21_idle;
    wire [63:0] controller_22_tx_header;
    wire [63:0] controller_22_tx_word0;
    wire [63:0] controller_22_tx_word1;
    wire [63:0] controller_22_tx_word2;
    wire controller_22_idle;
    wire [63:0] controller_23_tx_header;
    wire [63:0] controller_23_tx_word0;
    wire [63:0] controller_23_tx_word1;
    wire [63:0] controller_23_tx_word2;
    wire controller_23_idle;
    wire [63:0] controller_24_tx_header;
    wire [63:0] controller_24_tx_word0;
    wire [63:0] controller_24_tx_word1;
    wire [63:0] controller_24_tx_word2;
    wire controller_24_idle;
    wire [63:0] controller_25_tx_header;
    wire [63:0] controller_25_tx_word0;
    wire [63:0] controller_25_tx_word1;
    wire [63:0] controller_25_tx_word2;
    wire controller_25_idle;
    wire [63:0] controller_26_tx_header;
    wire [63:0] controller_26_tx_word0;
    wire [63:0] controller_26_tx_word1;
    wire [63:0] controller_26_tx_word2;
    wire controller_26_idle;
    wire [63:0] controller_27_tx_header;
    wire [63:0] controller_27_tx_word0;
    wire [63:0] controller_27_tx_word1;
    wire [63:0] controller_27_tx_word2;
    wire controller_27_idle;
    wire [63:0] controller_28_tx_header;
    wire [63:0] controller_28_tx_word0;
    wire [63:0] controller_28_tx_word1;
    wire [63:0] controller_28_tx_word2;
    wire controller_28_idle;
    wire [63:0] controller_29_tx_header;
    wire [63:0] controller_29_tx_word0;
    wire [63:0] controller_29_tx_word1;
    wire [63:0] controller_29_tx_word2;
    wire controller_29_idle;
    wire [63:0] controller_30_tx_header;
    wire [63:0] controller_30_tx_word0;
    wire [63:0] controller_30_tx_word1;
    wire [63:0] controller_30_tx_word2;
    wire controller_30_idle;
    wire [63:0] controller_31_tx_header;
    wire [63:0] controller_31_tx_word0;
    wire [63:0] controller_31_tx_word1;
    wire [63:0] controller_31_tx_word2;
    wire controller_31_idle;
    wire [63:0] flight_0_far_header;
    wire [63:0] flight_0_far_word0;
    wire [63:0] flight_0_far_word1;
    wire [63:0] flight_0_far_word2;
    wire [63:0] flight_1_far_header;
    wire [63:0] flight_1_far_word0;
    wire [63:0] flight_1_far_word1;
    wire [63:0] flight_1_far_word2;
    wire [63:0] flight_2_far_header;
    wire [63:0] flight_2_far_word0;
    wire [63:0] flight_2_far_word1;
    wire [63:0] flight_2_far_word2;
    wire [63:0] flight_3_far_header;
    wire [63:0] flight_3_far_word0;
    wire [63:0] flight_3_far_word1;
    wire [63:0] flight_3_far_word2;
    wire [63:0] flight_4_far_header;
    wire [63:0] flight_4_far_word0;
    wire [63:0] flight_4_far_word1;
    wire [63:0] flight_4_far_word2;
    wire [63:0] flight_5_far_header;
    wire [63:0] flight_5_far_word0;
    wire [63:0] flight_5_far_word1;
    wire [63:0] flight_5_far_word2;
    wire [63:0] flight_6_far_header;
    wire [63:0] flight_6_far_word0;
    wire [63:0] flight_6_far_word1;
    wire [63:0] flight_6_far_word2;
    wire [63:0] flight_7_far_header;
    wire [63:0] flight_7_far_word0;
    wire [63:0] flight_7_far_word1;
    wire [63:0] flight_7_far_word2;
    wire [63:0] flight_8_far_header;
    wire [63:0] flight_8_far_word0;
    wire [63:0] flight_8_far_word1;
    wire [63:0] flight_8_far_word2;
    wire [63:0] flight_9_far_header;
    wire [63:0] flight_9_far_word0;
    wire [63:0] flight_9_far_word1;
    wire [63:0] flight_9_far_word2;
    wire [63:0] flight_10_far_header;
    wire [63:0] flight_10_far_word0;
    wire [63:0] flight_10_far_word1;
    wire [63:0] flight_10_far_word2;
    wire [63:0] flight_11_far_header;
    wire [63:0] flight_11_far_word0;
    wire [63:0] flight_11_far_word1;
    wire [63:0] flight_11_far_word2;
    wire [63:0] flight_12_far_header;
    wire [63:0] flight_12_far_word0;
    wire [63:0] flight_12_far_word1;
    wire [63:0] flight_12_far_word2;
    wire [63:0] flight_13_far_header;
    wire [63:0] flight_13_far_word0;
    wire [63:0] flight_13_far_word1;
    wire [63:0] flight_13_far_word2;
    wire [63:0] flight_14_far_header;
    wire [63:0] flight_14_far_word0;
    wire [63:0] flight_14_far_word1;
    wire [63:0] flight_14_far_word2;
    wire [63:0] flight_15_far_header;
    wire [63:0] flight_15_far_word0;
    wire [63:0] flight_15_far_word1;
    wire [63:0] flight_15_far_word2;
    wire [63:0] flight_16_far_header;
    wire [63:0] flight_16_far_word0;
    wire [63:0] flight_16_far_word1;
    wire [63:0] flight_16_far_word2;
    wire [63:0] flight_17_far_header;
    wire [63:0] flight_17_far_word0;
    wire [63:0] flight_17_far_word1;
    wire [63:0] flight_17_far_word2;
    wire [63:0] flight_18_far_header;
    wire [63:0] flight_18_far_word0;
    wire [63:0] flight_18_far_word1;
    wire [63:0] flight_18_far_word2;
    wire [63:0] flight_19_far_header;
    wire [63:0] flight_19_far_word0;
    wire [63:0] flight_19_far_word1;
    wire [63:0] flight_19_far_word2;
    wire [63:0] flight_20_far_header;
    wire [63:0] flight_20_far_word0;
    wire [63:0] flight_20_far_word1;
    wire [63:0] flight_20_far_word2;
    wire [63:0] flight_21_far_header;
    wire [63:0] flight_21_far_word0;
    wire [63:0] flight_21_far_word1;
    wire [63:0] flight_21_far_word2;
    wire [63:0] flight_22_far_header;
    wire [63:0] flight_22_far_word0;
    wire [63:0] flight_22_far_word1;
    wire [63:0] flight_22_far_word2;
    wire [63:0] flight_23_far_header;
    wire [63:0] flight_23_far_word0;
    wire [63:0] flight_23_far_word1;
    wire [63:0] flight_23_far_word2;
    wire [63:0] flight_24_far_header;
    wire [63:0] flight_24_far_word0;
    wire [63:0] flight_24_far_word1;
    wire [63:0] flight_24_far_word2;
    wire [63:0] flight_25_far_header;
    wire [63:0] flight_25_far_word0;
    wire [63:0] flight_25_far_word1;
    wire [63:0] flight_25_far_word2;
    wire [63:0] flight_26_far_header;
    wire [63:0] flight_26_far_word0;
    wire [63:0] flight_26_far_word1;
    wire [63:0] flight_26_far_word2;
    wire [63:0] flight_27_far_header;
    wire [63:0] flight_27_far_word0;
    wire [63:0] flight_27_far_word1;
    wire [63:0] flight_27_far_word2;
    wire [63:0] flight_28_far_header;
    wire [63:0] flight_28_far_word0;
    wire [63:0] flight_28_far_word1;
    wire [63:0] flight_28_far_word2;
    wire [63:0] flight_29_far_header;
    wire [63:0] flight_29_far_word0;
    wire [63:0] flight_29_far_word1;
    wire [63:0] flight_29_far_word2;
    wire [63:0] flight_30_far_header;
    wire [63:0] flight_30_far_word0;
    wire [63:0] flight_30_far_word1;
    wire [63:0] flight_30_far_word2;
    wire [63:0] flight_31_far_header;
    wire [63:0] flight_31_far_word0;
    wire [63:0] flight_31_far_word1;
    wire [63:0] flight_31_far_word2;
    wire [63:0] flight_32_far_header;
    wire [63:0] flight_32_far_word0;
    wire [63:0] flight_32_far_word1;
    wire [63:0] flight_32_far_word2;
    wire [63:0] flight_33_far_header;
    wire [63:0] flight_33_far_word0;
    wire [63:0] flight_33_far_word1;
    wire [63:0] flight_33_far_word2;
    wire [63:0] flight_34_far_header;
    wire [63:0] flight_34_far_word0;
    wire [63:0] flight_34_far_word1;
    wire [63:0] flight_34_far_word2;
    wire [63:0] flight_35_far_header;
    wire [63:0] flight_35_far_word0;
    wire [63:0] flight_35_far_word1;
    wire [63:0] flight_35_far_word2;
    wire [63:0] flight_36_far_header;
    wire [63:0] flight_36_far_word0;
    wire [63:0] flight_36_far_word1;
    wire [63:0] flight_36_far_word2;
    wire [63:0] flight_37_far_header;
    wire [63:0] flight_37_far_word0;
    wire [63:0] flight_37_far_word1;
    wire [63:0] flight_37_far_word2;
    wire [63:0] flight_38_far_header;
    wire [63:0] flight_38_far_word0;
    wire [63:0] flight_38_far_word1;
    wire [63:0] flight_38_far_word2;
    wire [63:0] flight_39_far_header;
    wire [63:0] flight_39_far_word0;
    wire [63:0] flight_39_far_word1;
    wire [63:0] flight_39_far_word2;
    wire [63:0] flight_40_far_header;
    wire [63:0] flight_40_far_word0;
    wire [63:0] flight_40_far_word1;
    wire [63:0] flight_40_far_word2;
    wire [63:0] flight_41_far_header;
    wire [63:0] flight_41_far_word0;
    wire [63:0] flight_41_far_word1;
    wire [63:0] flight_41_far_word2;
    wire [63:0] flight_42_far_header;
    wire [63:0] flight_42_far_word0;
    wire [63:0] flight_42_far_word1;
    wire [63:0] flight_42_far_word2;
    wire [63:0] flight_43_far_header;
    wire [63:0] flight_43_far_word0;
    wire [63:0] flight_43_far_word1;
    wire [63:0] flight_43_far_word2;
    wire [63:0] flight_44_far_header;
    wire [63:0] flight_44_far_word0;
    wire [63:0] flight_44_far_word1;
    wire [63:0] flight_44_far_word2;
    wire [63:0] flight_45_far_header;
    wire [63:0] flight_45_far_word0;
    wire [63:0] flight_45_far_word1;
    wire [63:0] flight_45_far_word2;
    wire [63:0] flight_46_far_header;
    wire [63:0] flight_46_far_word0;
    wire [63:0] flight_46_far_word1;
    wire [63:0] flight_46_far_word2;
    wire [63:0] flight_47_far_header;
    wire [63:0] flight_47_far_word0;
    wire [63:0] flight_47_far_word1;
    wire [63:0] flight_47_far_word2;
    wire [63:0] flight_48_far_header;
    wire [63:0] flight_48_far_word0;
    wire [63:0] flight_48_far_word1;
    wire [63:0] flight_48_far_word2;
    wire [63:0] flight_49_far_header;
    wire [63:0] flight_49_far_word0;
    wire [63:0] flight_49_far_word1;
    wire [63:0] flight_49_far_word2;
    wire [63:0] flight_50_far_header;
    wire [63:0] flight_50_far_word0;
    wire [63:0] flight_50_far_word1;
    wire [63:0] flight_50_far_word2;
    wire [63:0] flight_51_far_header;
    wire [63:0] flight_51_far_word0;
    wire [63:0] flight_51_far_word1;
    wire [63:0] flight_51_far_word2;
    wire [63:0] flight_52_far_header;
    wire [63:0] flight_52_far_word0;
    wire [63:0] flight_52_far_word1;
    wire [63:0] flight_52_far_word2;
    wire [63:0] flight_53_far_header;
    wire [63:0] flight_53_far_word0;
    wire [63:0] flight_53_far_word1;
    wire [63:0] flight_53_far_word2;
    wire [63:0] flight_54_far_header;
    wire [63:0] flight_54_far_word0;
    wire [63:0] flight_54_far_word1;
    wire [63:0] flight_54_far_word2;
    wire [63:0] flight_55_far_header;
    wire [63:0] flight_55_far_word0;
    wire [63:0] flight_55_far_word1;
    wire [63:0] flight_55_far_word2;
    wire [63:0] flight_56_far_header;
    wire [63:0] flight_56_far_word0;
    wire [63:0] flight_56_far_word1;
    wire [63:0] flight_56_far_word2;
    wire [63:0] flight_57_far_header;
    wire [63:0] flight_57_far_word0;
    wire [63:0] flight_57_far_word1;
    wire [63:0] flight_57_far_word2;
    wire [63:0] flight_58_far_header;
    wire [63:0] flight_58_far_word0;
    wire [63:0] flight_58_far_word1;
    wire [63:0] flight_58_far_word2;
    wire [63:0] flight_59_far_header;
    wire [63:0] flight_59_far_word0;
    wire [63:0] flight_59_far_word1;
    wire [63:0] flight_59_far_word2;
    wire [63:0] flight_60_far_header;
    wire [63:0] flight_60_far_word0;
    wire [63:0] flight_60_far_word1;
    wire [63:0] flight_60_far_word2;
    wire [63:0] flight_61_far_header;
    wire [63:0] flight_61_far_word0;
    wire [63:0] flight_61_far_word1;
    wire [63:0] flight_61_far_word2;
    wire [63:0] flight_62_far_header;
    wire [63:0] flight_62_far_word0;
    wire [63:0] flight_62_far_word1;
    wire [63:0] flight_62_far_word2;
    wire [63:0] flight_63_far_header;
    wire [63:0] flight_63_far_word0;
    wire [63:0] flight_63_far_word1;
    wire [63:0] flight_63_far_word2;
    wire [63:0] flight_64_far_header;
    wire [63:0] flight_64_far_word0;
    wire [63:0] flight_64_far_word1;
    wire [63:0] flight_64_far_word2;
    wire [63:0] flight_65_far_header;
    wire [63:0] flight_65_far_word0;
    wire [63:0] flight_65_far_word1;
    wire [63:0] flight_65_far_word2;
    wire [63:0] flight_66_far_header;
    wire [63:0] flight_66_far_word0;
    wire [63:0] flight_66_far_word1;
    wire [63:0] flight_66_far_word2;
    wire [63:0] flight_67_far_header;
    wire [63:0] flight_67_far_word0;
    wire [63:0] flight_67_far_word1;
    wire [63:0] flight_67_far_word2;
    wire [63:0] flight_68_far_header;
    wire [63:0] flight_68_far_word0;
    wire [63:0] flight_68_far_word1;
    wire [63:0] flight_68_far_word2;
    wire [63:0] flight_69_far_header;
    wire [63:0] flight_69_far_word0;
    wire [63:0] flight_69_far_word1;
    wire [63:0] flight_69_far_word2;
    wire [63:0] flight_70_far_header;
    wire [63:0] flight_70_far_word0;
    wire [63:0] flight_70_far_word1;
    wire [63:0] flight_70_far_word2;
    wire [63:0] flight_71_far_header;
    wire [63:0] flight_71_far_word0;
    wire [63:0] flight_71_far_word1;
    wire [63:0] flight_71_far_word2;
    wire [63:0] flight_72_far_header;
    wire [63:0] flight_72_far_word0;
    wire [63:0] flight_72_far_word1;
    wire [63:0] flight_72_far_word2;
    wire [63:0] flight_73_far_header;
    wire [63:0] flight_73_far_word0;
    wire [63:0] flight_73_far_word1;
    wire [63:0] flight_73_far_word2;
    wire [63:0] flight_74_far_header;
    wire [63:0] flight_74_far_word0;
    wire [63:0] flight_74_far_word1;
    wire [63:0] flight_74_far_word2;
    wire [63:0] flight_75_far_header;
    wire [63:0] flight_75_far_word0;
    wire [63:0] flight_75_far_word1;
    wire [63:0] flight_75_far_word2;
    wire [63:0] flight_76_far_header;
    wire [63:0] flight_76_far_word0;
    wire [63:0] flight_76_far_word1;
    wire [63:0] flight_76_far_word2;
    wire [63:0] flight_77_far_header;
    wire [63:0] flight_77_far_word0;
    wire [63:0] flight_77_far_word1;
    wire [63:0] flight_77_far_word2;
    wire [63:0] flight_78_far_header;
    wire [63:0] flight_78_far_word0;
    wire [63:0] flight_78_far_word1;
    wire [63:0] flight_78_far_word2;
    wire [63:0] flight_79_far_header;
    wire [63:0] flight_79_far_word0;
    wire [63:0] flight_79_far_word1;
    wire [63:0] flight_79_far_word2;
    wire [63:0] flight_80_far_header;
    wire [63:0] flight_80_far_word0;
    wire [63:0] flight_80_far_word1;
    wire [63:0] flight_80_far_word2;
    wire [63:0] flight_81_far_header;
    wire [63:0] flight_81_far_word0;
    wire [63:0] flight_81_far_word1;
    wire [63:0] flight_81_far_word2;
    wire [63:0] flight_82_far_header;
    wire [63:0] flight_82_far_word0;
    wire [63:0] flight_82_far_word1;
    wire [63:0] flight_82_far_word2;
    wire [63:0] flight_83_far_header;
    wire [63:0] flight_83_far_word0;
    wire [63:0] flight_83_far_word1;
    wire [63:0] flight_83_far_word2;
    wire [63:0] flight_84_far_header;
    wire [63:0] flight_84_far_word0;
    wire [63:0] flight_84_far_word1;
    wire [63:0] flight_84_far_word2;
    wire [63:0] flight_85_far_header;
    wire [63:0] flight_85_far_word0;
    wire [63:0] flight_85_far_word1;
    wire [63:0] flight_85_far_word2;
    wire [63:0] flight_86_far_header;
    wire [63:0] flight_86_far_word0;
    wire [63:0] flight_86_far_word1;
    wire [63:0] flight_86_far_word2;
    wire [63:0] flight_87_far_header;
    wire [63:0] flight_87_far_word0;
    wire [63:0] flight_87_far_word1;
    wire [63:0] flight_87_far_word2;
    wire [63:0] flight_88_far_header;
    wire [63:0] flight_88_far_word0;
    wire [63:0] flight_88_far_word1;
    wire [63:0] flight_88_far_word2;
    wire [63:0] flight_89_far_header;
    wire [63:0] flight_89_far_word0;
    wire [63:0] flight_89_far_word1;
    wire [63:0] flight_89_far_word2;
    wire [63:0] flight_90_far_header;
    wire [63:0] flight_90_far_word0;
    wire [63:0] flight_90_far_word1;
    wire [63:0] flight_90_far_word2;
    wire [63:0] flight_91_far_header;
    wire [63:0] flight_91_far_word0;
    wire [63:0] flight_91_far_word1;
    wire [63:0] flight_91_far_word2;
    wire [63:0] flight_92_far_header;
    wire [63:0] flight_92_far_word0;
    wire [63:0] flight_92_far_word1;
    wire [63:0] flight_92_far_word2;
    wire [63:0] flight_93_far_header;
    wire [63:0] flight_93_far_word0;
    wire [63:0] flight_93_far_word1;
    wire [63:0] flight_93_far_word2;
    wire [63:0] flight_94_far_header;
    wire [63:0] flight_94_far_word0;
    wire [63:0] flight_94_far_word1;
    wire [63:0] flight_94_far_word2;
    wire [63:0] flight_95_far_header;
    wire [63:0] flight_95_far_word0;
    wire [63:0] flight_95_far_word1;
    wire [63:0] flight_95_far_word2;
    wire [63:0] flight_96_far_header;
    wire [63:0] flight_96_far_word0;
    wire [63:0] flight_96_far_word1;
    wire [63:0] flight_96_far_word2;
    wire [63:0] flight_97_far_header;
    wire [63:0] flight_97_far_word0;
    wire [63:0] flight_97_far_word1;
    wire [63:0] flight_97_far_word2;
    wire [63:0] flight_98_far_header;
    wire [63:0] flight_98_far_word0;
    wire [63:0] flight_98_far_word1;
    wire [63:0] flight_98_far_word2;
    wire [63:0] flight_99_far_header;
    wire [63:0] flight_99_far_word0;
    wire [63:0] flight_99_far_word1;
    wire [63:0] flight_99_far_word2;
    wire [63:0] flight_100_far_header;
    wire [63:0] flight_100_far_word0;
    wire [63:0] flight_100_far_word1;
    wire [63:0] flight_100_far_word2;
    wire [63:0] flight_101_far_header;
    wire [63:0] flight_101_far_word0;
    wire [63:0] flight_101_far_word1;
    wire [63:0] flight_101_far_word2;
    wire [63:0] flight_102_far_header;
    wire [63:0] flight_102_far_word0;
    wire [63:0] flight_102_far_word1;
    wire [63:0] flight_102_far_word2;
    wire [63:0] flight_103_far_header;
    wire [63:0] flight_103_far_word0;
    wire [63:0] flight_103_far_word1;
    wire [63:0] flight_103_far_word2;
    wire [63:0] flight_104_far_header;
    wire [63:0] flight_104_far_word0;
    wire [63:0] flight_104_far_word1;
    wire [63:0] flight_104_far_word2;
    wire [63:0] flight_105_far_header;
    wire [63:0] flight_105_far_word0;
    wire [63:0] flight_105_far_word1;
    wire [63:0] flight_105_far_word2;
    wire [63:0] flight_106_far_header;
    wire [63:0] flight_106_far_word0;
    wire [63:0] flight_106_far_word1;
    wire [63:0] flight_106_far_word2;
    wire [63:0] flight_107_far_header;
    wire [63:0] flight_107_far_word0;
    wire [63:0] flight_107_far_word1;
    wire [63:0] flight_107_far_word2;
    wire [63:0] flight_108_far_header;
    wire [63:0] flight_108_far_word0;
    wire [63:0] flight_108_far_word1;
    wire [63:0] flight_108_far_word2;
    wire [63:0] flight_109_far_header;
    wire [63:0] flight_109_far_word0;
    wire [63:0] flight_109_far_word1;
    wire [63:0] flight_109_far_word2;
    wire [63:0] flight_110_far_header;
    wire [63:0] flight_110_far_word0;
    wire [63:0] flight_110_far_word1;
    wire [63:0] flight_110_far_word2;
    wire [63:0] flight_111_far_header;
    wire [63:0] flight_111_far_word0;
    wire [63:0] flight_111_far_word1;
    wire [63:0] flight_111_far_word2;
    wire [63:0] flight_112_far_header;
    wire [63:0] flight_112_far_word0;
    wire [63:0] flight_112_far_word1;
    wire [63:0] flight_112_far_word2;
    wire [63:0] flight_113_far_header;
    wire [63:0] flight_113_far_word0;
    wire [63:0] flight_113_far_word1;
    wire [63:0] flight_113_far_word2;
    wire [63:0] flight_114_far_header;
    wire [63:0] flight_114_far_word0;
    wire [63:0] flight_114_far_word1;
    wire [63:0] flight_114_far_word2;
    wire [63:0] flight_115_far_header;
    wire [63:0] flight_115_far_word0;
    wire [63:0] flight_115_far_word1;
    wire [63:0] flight_115_far_word2;
    wire [63:0] flight_116_far_header;
    wire [63:0] flight_116_far_word0;
    wire [63:0] flight_116_far_word1;
    wire [63:0] flight_116_far_word2;
    wire [63:0] flight_117_far_header;
    wire [63:0] flight_117_far_word0;
    wire [63:0] flight_117_far_word1;
    wire [63:0] flight_117_far_word2;
    wire [63:0] flight_118_far_header;
    wire [63:0] flight_118_far_word0;
    wire [63:0] flight_118_far_word1;
    wire [63:0] flight_118_far_word2;
    wire [63:0] flight_119_far_header;
    wire [63:0] flight_119_far_word0;
    wire [63:0] flight_119_far_word1;
    wire [63:0] flight_119_far_word2;
    wire [63:0] flight_120_far_header;
    wire [63:0] flight_120_far_word0;
    wire [63:0] flight_120_far_word1;
    wire [63:0] flight_120_far_word2;
    wire [63:0] flight_121_far_header;
    wire [63:0] flight_121_far_word0;
    wire [63:0] flight_121_far_word1;
    wire [63:0] flight_121_far_word2;
    wire [63:0] flight_122_far_header;
    wire [63:0] flight_122_far_word0;
    wire [63:0] flight_122_far_word1;
    wire [63:0] flight_122_far_word2;
    wire [63:0] flight_123_far_header;
    wire [63:0] flight_123_far_word0;
    wire [63:0] flight_123_far_word1;
    wire [63:0] flight_123_far_word2;
    wire [63:0] flight_124_far_header;
    wire [63:0] flight_124_far_word0;
    wire [63:0] flight_124_far_word1;
    wire [63:0] flight_124_far_word2;
    wire [63:0] flight_125_far_header;
    wire [63:0] flight_125_far_word0;
    wire [63:0] flight_125_far_word1;
    wire [63:0] flight_125_far_word2;
    wire [63:0] flight_126_far_header;
    wire [63:0] flight_126_far_word0;
    wire [63:0] flight_126_far_word1;
    wire [63:0] flight_126_far_word2;
    wire [63:0] flight_127_far_header;
    wire [63:0] flight_127_far_word0;
    wire [63:0] flight_127_far_word1;
    wire [63:0] flight_127_far_word2;
    wire [63:0] flight_128_far_header;
    wire [63:0] flight_128_far_word0;
    wire [63:0] flight_128_far_word1;
    wire [63:0] flight_128_far_word2;
    wire [63:0] flight_129_far_header;
    wire [63:0] flight_129_far_word0;
    wire [63:0] flight_129_far_word1;
    wire [63:0] flight_129_far_word2;
    wire [63:0] flight_130_far_header;
    wire [63:0] flight_130_far_word0;
    wire [63:0] flight_130_far_word1;
    wire [63:0] flight_130_far_word2;
    wire [63:0] flight_131_far_header;
    wire [63:0] flight_131_far_word0;
    wire [63:0] flight_131_far_word1;
    wire [63:0] flight_131_far_word2;
    wire [63:0] flight_132_far_header;
    wire [63:0] flight_132_far_word0;
    wire [63:0] flight_132_far_word1;
    wire [63:0] flight_132_far_word2;
    wire [63:0] flight_133_far_header;
    wire [63:0] flight_133_far_word0;
    wire [63:0] flight_133_far_word1;
    wire [63:0] flight_133_far_word2;
    wire [63:0] flight_134_far_header;
    wire [63:0] flight_134_far_word0;
    wire [63:0] flight_134_far_word1;
    wire [63:0] flight_134_far_word2;
    wire [63:0] flight_135_far_header;
    wire [63:0] flight_135_far_word0;
    wire [63:0] flight_135_far_word1;
    wire [63:0] flight_135_far_word2;
    wire [63:0] flight_136_far_header;
    wire [63:0] flight_136_far_word0;
    wire [63:0] flight_136_far_word1;
    wire [63:0] flight_136_far_word2;
    wire [63:0] flight_137_far_header;
    wire [63:0] flight_137_far_word0;
    wire [63:0] flight_137_far_word1;
    wire [63:0] flight_137_far_word2;
    wire [63:0] flight_138_far_header;
    wire [63:0] flight_138_far_word0;
    wire [63:0] flight_138_far_word1;
    wire [63:0] flight_138_far_word2;
    wire [63:0] flight_139_far_header;
    wire [63:0] flight_139_far_word0;
    wire [63:0] flight_139_far_word1;
    wire [63:0] flight_139_far_word2;
    wire [63:0] flight_140_far_header;
    wire [63:0] flight_140_far_word0;
    wire [63:0] flight_140_far_word1;
    wire [63:0] flight_140_far_word2;
    wire [63:0] flight_141_far_header;
    wire [63:0] flight_141_far_word0;
    wire [63:0] flight_141_far_word1;
    wire [63:0] flight_141_far_word2;
    wire [63:0] flight_142_far_header;
    wire [63:0] flight_142_far_word0;
    wire [63:0] flight_142_far_word1;
    wire [63:0] flight_142_far_word2;
    wire [63:0] flight_143_far_header;
    wire [63:0] flight_143_far_word0;
    wire [63:0] flight_143_far_word1;
    wire [63:0] flight_143_far_word2;
    wire [63:0] flight_144_far_header;
    wire [63:0] flight_144_far_word0;
    wire [63:0] flight_144_far_word1;
    wire [63:0] flight_144_far_word2;
    wire [63:0] flight_145_far_header;
    wire [63:0] flight_145_far_word0;
    wire [63:0] flight_145_far_word1;
    wire [63:0] flight_145_far_word2;
    wire [63:0] flight_146_far_header;
    wire [63:0] flight_146_far_word0;
    wire [63:0] flight_146_far_word1;
    wire [63:0] flight_146_far_word2;
    wire [63:0] flight_147_far_header;
    wire [63:0] flight_147_far_word0;
    wire [63:0] flight_147_far_word1;
    wire [63:0] flight_147_far_word2;
    wire [63:0] flight_148_far_header;
    wire [63:0] flight_148_far_word0;
    wire [63:0] flight_148_far_word1;
    wire [63:0] flight_148_far_word2;
    wire [63:0] flight_149_far_header;
    wire [63:0] flight_149_far_word0;
    wire [63:0] flight_149_far_word1;
    wire [63:0] flight_149_far_word2;
    wire [63:0] flight_150_far_header;
    wire [63:0] flight_150_far_word0;
    wire [63:0] flight_150_far_word1;
    wire [63:0] flight_150_far_word2;
    wire [63:0] flight_151_far_header;
    wire [63:0] flight_151_far_word0;
    wire [63:0] flight_151_far_word1;
    wire [63:0] flight_151_far_word2;
    wire [63:0] flight_152_far_header;
    wire [63:0] flight_152_far_word0;
    wire [63:0] flight_152_far_word1;
    wire [63:0] flight_152_far_word2;
    wire [63:0] flight_153_far_header;
    wire [63:0] flight_153_far_word0;
    wire [63:0] flight_153_far_word1;
    wire [63:0] flight_153_far_word2;
    wire [63:0] flight_154_far_header;
    wire [63:0] flight_154_far_word0;
    wire [63:0] flight_154_far_word1;
    wire [63:0] flight_154_far_word2;
    wire [63:0] flight_155_far_header;
    wire [63:0] flight_155_far_word0;
    wire [63:0] flight_155_far_word1;
    wire [63:0] flight_155_far_word2;
    wire [63:0] flight_156_far_header;
    wire [63:0] flight_156_far_word0;
    wire [63:0] flight_156_far_word1;
    wire [63:0] flight_156_far_word2;
    wire [63:0] flight_157_far_header;
    wire [63:0] flight_157_far_word0;
    wire [63:0] flight_157_far_word1;
    wire [63:0] flight_157_far_word2;
    wire [63:0] flight_158_far_header;
    wire [63:0] flight_158_far_word0;
    wire [63:0] flight_158_far_word1;
    wire [63:0] flight_158_far_word2;
    wire [63:0] flight_159_far_header;
    wire [63:0] flight_159_far_word0;
    wire [63:0] flight_159_far_word1;
    wire [63:0] flight_159_far_word2;
    wire [63:0] flight_160_far_header;
    wire [63:0] flight_160_far_word0;
    wire [63:0] flight_160_far_word1;
    wire [63:0] flight_160_far_word2;
    wire [63:0] flight_161_far_header;
    wire [63:0] flight_161_far_word0;
    wire [63:0] flight_161_far_word1;
    wire [63:0] flight_161_far_word2;
    wire [63:0] flight_162_far_header;
    wire [63:0] flight_162_far_word0;
    wire [63:0] flight_162_far_word1;
    wire [63:0] flight_162_far_word2;
    wire [63:0] flight_163_far_header;
    wire [63:0] flight_163_far_word0;
    wire [63:0] flight_163_far_word1;
    wire [63:0] flight_163_far_word2;
    wire [63:0] flight_164_far_header;
    wire [63:0] flight_164_far_word0;
    wire [63:0] flight_164_far_word1;
    wire [63:0] flight_164_far_word2;
    wire [63:0] flight_165_far_header;
    wire [63:0] flight_165_far_word0;
    wire [63:0] flight_165_far_word1;
    wire [63:0] flight_165_far_word2;
    wire [63:0] flight_166_far_header;
    wire [63:0] flight_166_far_word0;
    wire [63:0] flight_166_far_word1;
    wire [63:0] flight_166_far_word2;
    wire [63:0] flight_167_far_header;
    wire [63:0] flight_167_far_word0;
    wire [63:0] flight_167_far_word1;
    wire [63:0] flight_167_far_word2;
    wire [63:0] flight_168_far_header;
    wire [63:0] flight_168_far_word0;
    wire [63:0] flight_168_far_word1;
    wire [63:0] flight_168_far_word2;
    wire [63:0] flight_169_far_header;
    wire [63:0] flight_169_far_word0;
    wire [63:0] flight_169_far_word1;
    wire [63:0] flight_169_far_word2;
    wire [63:0] flight_170_far_header;
    wire [63:0] flight_170_far_word0;
    wire [63:0] flight_170_far_word1;
    wire [63:0] flight_170_far_word2;
    wire [63:0] flight_171_far_header;
    wire [63:0] flight_171_far_word0;
    wire [63:0] flight_171_far_word1;
    wire [63:0] flight_171_far_word2;
    wire [63:0] flight_172_far_header;
    wire [63:0] flight_172_far_word0;
    wire [63:0] flight_172_far_word1;
    wire [63:0] flight_172_far_word2;
    wire [63:0] flight_173_far_header;
    wire [63:0] flight_173_far_word0;
    wire [63:0] flight_173_far_word1;
    wire [63:0] flight_173_far_word2;
    wire [63:0] flight_174_far_header;
    wire [63:0] flight_174_far_word0;
    wire [63:0] flight_174_far_word1;
    wire [63:0] flight_174_far_word2;
    wire [63:0] flight_175_far_header;
    wire [63:0] flight_175_far_word0;
    wire [63:0] flight_175_far_word1;
    wire [63:0] flight_175_far_word2;
    wire [63:0] flight_176_far_header;
    wire [63:0] flight_176_far_word0;
    wire [63:0] flight_176_far_word1;
    wire [63:0] flight_176_far_word2;
    wire [63:0] flight_177_far_header;
    wire [63:0] flight_177_far_word0;
    wire [63:0] flight_177_far_word1;
    wire [63:0] flight_177_far_word2;
    wire [63:0] flight_178_far_header;
    wire [63:0] flight_178_far_word0;
    wire [63:0] flight_178_far_word1;
    wire [63:0] flight_178_far_word2;
    wire [63:0] flight_179_far_header;
    wire [63:0] flight_179_far_word0;
    wire [63:0] flight_179_far_word1;
    wire [63:0] flight_179_far_word2;
    wire [63:0] flight_180_far_header;
    wire [63:0] flight_180_far_word0;
    wire [63:0] flight_180_far_word1;
    wire [63:0] flight_180_far_word2;
    wire [63:0] flight_181_far_header;
    wire [63:0] flight_181_far_word0;
    wire [63:0] flight_181_far_word1;
    wire [63:0] flight_181_far_word2;
    wire [63:0] flight_182_far_header;
    wire [63:0] flight_182_far_word0;
    wire [63:0] flight_182_far_word1;
    wire [63:0] flight_182_far_word2;
    wire [63:0] flight_183_far_header;
    wire [63:0] flight_183_far_word0;
    wire [63:0] flight_183_far_word1;
    wire [63:0] flight_183_far_word2;
    wire [63:0] flight_184_far_header;
    wire [63:0] flight_184_far_word0;
    wire [63:0] flight_184_far_word1;
    wire [63:0] flight_184_far_word2;
    wire [63:0] flight_185_far_header;
    wire [63:0] flight_185_far_word0;
    wire [63:0] flight_185_far_word1;
    wire [63:0] flight_185_far_word2;
    wire [63:0] flight_186_far_header;
    wire [63:0] flight_186_far_word0;
    wire [63:0] flight_186_far_word1;
    wire [63:0] flight_186_far_word2;
    wire [63:0] flight_187_far_header;
    wire [63:0] flight_187_far_word0;
    wire [63:0] flight_187_far_word1;
    wire [63:0] flight_187_far_word2;
    wire [63:0] flight_188_far_header;
    wire [63:0] flight_188_far_word0;
    wire [63:0] flight_188_far_word1;
    wire [63:0] flight_188_far_word2;
    wire [63:0] flight_189_far_header;
    wire [63:0] flight_189_far_word0;
    wire [63:0] flight_189_far_word1;
    wire [63:0] flight_189_far_word2;
    wire [63:0] flight_190_far_header;
    wire [63:0] flight_190_far_word0;
    wire [63:0] flight_190_far_word1;
    wire [63:0] flight_190_far_word2;
    wire [63:0] flight_191_far_header;
    wire [63:0] flight_191_far_word0;
    wire [63:0] flight_191_far_word1;
    wire [63:0] flight_191_far_word2;
    wire [63:0] flight_192_far_header;
    wire [63:0] flight_192_far_word0;
    wire [63:0] flight_192_far_word1;
    wire [63:0] flight_192_far_word2;
    wire [63:0] flight_193_far_header;
    wire [63:0] flight_193_far_word0;
    wire [63:0] flight_193_far_word1;
    wire [63:0] flight_193_far_word2;
    wire [63:0] flight_194_far_header;
    wire [63:0] flight_194_far_word0;
    wire [63:0] flight_194_far_word1;
    wire [63:0] flight_194_far_word2;
    wire [63:0] flight_195_far_header;
    wire [63:0] flight_195_far_word0;
    wire [63:0] flight_195_far_word1;
    wire [63:0] flight_195_far_word2;
    wire [63:0] flight_196_far_header;
    wire [63:0] flight_196_far_word0;
    wire [63:0] flight_196_far_word1;
    wire [63:0] flight_196_far_word2;
    wire [63:0] flight_197_far_header;
    wire [63:0] flight_197_far_word0;
    wire [63:0] flight_197_far_word1;
    wire [63:0] flight_197_far_word2;
    wire [63:0] flight_198_far_header;
    wire [63:0] flight_198_far_word0;
    wire [63:0] flight_198_far_word1;
    wire [63:0] flight_198_far_word2;
    wire [63:0] flight_199_far_header;
    wire [63:0] flight_199_far_word0;
    wire [63:0] flight_199_far_word1;
    wire [63:0] flight_199_far_word2;
    wire [63:0] flight_200_far_header;
    wire [63:0] flight_200_far_word0;
    wire [63:0] flight_200_far_word1;
    wire [63:0] flight_200_far_word2;
    wire [63:0] flight_201_far_header;
    wire [63:0] flight_201_far_word0;
    wire [63:0] flight_201_far_word1;
    wire [63:0] flight_201_far_word2;
    wire [63:0] flight_202_far_header;
    wire [63:0] flight_202_far_word0;
    wire [63:0] flight_202_far_word1;
    wire [63:0] flight_202_far_word2;
    wire [63:0] flight_203_far_header;
    wire [63:0] flight_203_far_word0;
    wire [63:0] flight_203_far_word1;
    wire [63:0] flight_203_far_word2;
    wire [63:0] flight_204_far_header;
    wire [63:0] flight_204_far_word0;
    wire [63:0] flight_204_far_word1;
    wire [63:0] flight_204_far_word2;
    wire [63:0] flight_205_far_header;
    wire [63:0] flight_205_far_word0;
    wire [63:0] flight_205_far_word1;
    wire [63:0] flight_205_far_word2;
    wire [63:0] flight_206_far_header;
    wire [63:0] flight_206_far_word0;
    wire [63:0] flight_206_far_word1;
    wire [63:0] flight_206_far_word2;
    wire [63:0] flight_207_far_header;
    wire [63:0] flight_207_far_word0;
    wire [63:0] flight_207_far_word1;
    wire [63:0] flight_207_far_word2;
    wire [63:0] flight_208_far_header;
    wire [63:0] flight_208_far_word0;
    wire [63:0] flight_208_far_word1;
    wire [63:0] flight_208_far_word2;
    wire [63:0] flight_209_far_header;
    wire [63:0] flight_209_far_word0;
    wire [63:0] flight_209_far_word1;
    wire [63:0] flight_209_far_word2;
    wire [63:0] flight_210_far_header;
    wire [63:0] flight_210_far_word0;
    wire [63:0] flight_210_far_word1;
    wire [63:0] flight_210_far_word2;
    wire [63:0] flight_211_far_header;
    wire [63:0] flight_211_far_word0;
    wire [63:0] flight_211_far_word1;
    wire [63:0] flight_211_far_word2;
    wire [63:0] flight_212_far_header;
    wire [63:0] flight_212_far_word0;
    wire [63:0] flight_212_far_word1;
    wire [63:0] flight_212_far_word2;
    wire [63:0] flight_213_far_header;
    wire [63:0] flight_213_far_word0;
    wire [63:0] flight_213_far_word1;
    wire [63:0] flight_213_far_word2;
    wire [63:0] flight_214_far_header;
    wire [63:0] flight_214_far_word0;
    wire [63:0] flight_214_far_word1;
    wire [63:0] flight_214_far_word2;
    wire [63:0] flight_215_far_header;
    wire [63:0] flight_215_far_word0;
    wire [63:0] flight_215_far_word1;
    wire [63:0] flight_215_far_word2;
    wire [63:0] flight_216_far_header;
    wire [63:0] flight_216_far_word0;
    wire [63:0] flight_216_far_word1;
    wire [63:0] flight_216_far_word2;
    wire [63:0] flight_217_far_header;
    wire [63:0] flight_217_far_word0;
    wire [63:0] flight_217_far_word1;
    wire [63:0] flight_217_far_word2;
    wire [63:0] flight_218_far_header;
    wire [63:0] flight_218_far_word0;
    wire [63:0] flight_218_far_word1;
    wire [63:0] flight_218_far_word2;
    wire [63:0] flight_219_far_header;
    wire [63:0] flight_219_far_word0;
    wire [63:0] flight_219_far_word1;
    wire [63:0] flight_219_far_word2;
    wire [63:0] flight_220_far_header;
    wire [63:0] flight_220_far_word0;
    wire [63:0] flight_220_far_word1;
    wire [63:0] flight_220_far_word2;
    wire [63:0] flight_221_far_header;
    wire [63:0] flight_221_far_word0;
    wire [63:0] flight_221_far_word1;
    wire [63:0] flight_221_far_word2;
    wire [63:0] flight_222_far_header;
    wire [63:0] flight_222_far_word0;
    wire [63:0] flight_222_far_word1;
    wire [63:0] flight_222_far_word2;
    wire [63:0] flight_223_far_header;
    wire [63:0] flight_223_far_word0;
    wire [63:0] flight_223_far_word1;
    wire [63:0] flight_223_far_word2;
    wire [63:0] flight_224_far_header;
    wire [63:0] flight_224_far_word0;
    wire [63:0] flight_224_far_word1;
    wire [63:0] flight_224_far_word2;
    wire [63:0] flight_225_far_header;
    wire [63:0] flight_225_far_word0;
    wire [63:0] flight_225_far_word1;
    wire [63:0] flight_225_far_word2;
    wire [63:0] flight_226_far_header;
    wire [63:0] flight_226_far_word0;
    wire [63:0] flight_226_far_word1;
    wire [63:0] flight_226_far_word2;
    wire [63:0] flight_227_far_header;
    wire [63:0] flight_227_far_word0;
    wire [63:0] flight_227_far_word1;
    wire [63:0] flight_227_far_word2;
    wire [63:0] flight_228_far_header;
    wire [63:0] flight_228_far_word0;
    wire [63:0] flight_228_far_word1;
    wire [63:0] flight_228_far_word2;
    wire [63:0] flight_229_far_header;
    wire [63:0] flight_229_far_word0;
    wire [63:0] flight_229_far_word1;
    wire [63:0] flight_229_far_word2;
    wire [63:0] flight_230_far_header;
    wire [63:0] flight_230_far_word0;
    wire [63:0] flight_230_far_word1;
    wire [63:0] flight_230_far_word2;
    wire [63:0] flight_231_far_header;
    wire [63:0] flight_231_far_word0;
    wire [63:0] flight_231_far_word1;
    wire [63:0] flight_231_far_word2;
    wire [63:0] flight_232_far_header;
    wire [63:0] flight_232_far_word0;
    wire [63:0] flight_232_far_word1;
    wire [63:0] flight_232_far_word2;
    wire [63:0] flight_233_far_header;
    wire [63:0] flight_233_far_word0;
    wire [63:0] flight_233_far_word1;
    wire [63:0] flight_233_far_word2;
    wire [63:0] flight_234_far_header;
    wire [63:0] flight_234_far_word0;
    wire [63:0] flight_234_far_word1;
    wire [63:0] flight_234_far_word2;
    wire [63:0] flight_235_far_header;
    wire [63:0] flight_235_far_word0;
    wire [63:0] flight_235_far_word1;
    wire [63:0] flight_235_far_word2;
    wire [63:0] flight_236_far_header;
    wire [63:0] flight_236_far_word0;
    wire [63:0] flight_236_far_word1;
    wire [63:0] flight_236_far_word2;
    wire [63:0] flight_237_far_header;
    wire [63:0] flight_237_far_word0;
    wire [63:0] flight_237_far_word1;
    wire [63:0] flight_237_far_word2;
    wire [63:0] flight_238_far_header;
    wire [63:0] flight_238_far_word0;
    wire [63:0] flight_238_far_word1;
    wire [63:0] flight_238_far_word2;
    wire [63:0] flight_239_far_header;
    wire [63:0] flight_239_far_word0;
    wire [63:0] flight_239_far_word1;
    wire [63:0] flight_239_far_word2;
    wire [63:0] flight_240_far_header;
    wire [63:0] flight_240_far_word0;
    wire [63:0] flight_240_far_word1;
    wire [63:0] flight_240_far_word2;
    wire [63:0] flight_241_far_header;
    wire [63:0] flight_241_far_word0;
    wire [63:0] flight_241_far_word1;
    wire [63:0] flight_241_far_word2;
    wire [63:0] flight_242_far_header;
    wire [63:0] flight_242_far_word0;
    wire [63:0] flight_242_far_word1;
    wire [63:0] flight_242_far_word2;
    wire [63:0] flight_243_far_header;
    wire [63:0] flight_243_far_word0;
    wire [63:0] flight_243_far_word1;
    wire [63:0] flight_243_far_word2;
    wire [63:0] flight_244_far_header;
    wire [63:0] flight_244_far_word0;
    wire [63:0] flight_244_far_word1;
    wire [63:0] flight_244_far_word2;
    wire [63:0] flight_245_far_header;
    wire [63:0] flight_245_far_word0;
    wire [63:0] flight_245_far_word1;
    wire [63:0] flight_245_far_word2;
    wire [63:0] flight_246_far_header;
    wire [63:0] flight_246_far_word0;
    wire [63:0] flight_246_far_word1;
    wire [63:0] flight_246_far_word2;
    wire [63:0] flight_247_far_header;
    wire [63:0] flight_247_far_word0;
    wire [63:0] flight_247_far_word1;
    wire [63:0] flight_247_far_word2;
    wire [63:0] flight_248_far_header;
    wire [63:0] flight_248_far_word0;
    wire [63:0] flight_248_far_word1;
    wire [63:0] flight_248_far_word2;
    wire [63:0] flight_249_far_header;
    wire [63:0] flight_249_far_word0;
    wire [63:0] flight_249_far_word1;
    wire [63:0] flight_249_far_word2;
    wire [63:0] flight_250_far_header;
    wire [63:0] flight_250_far_word0;
    wire [63:0] flight_250_far_word1;
    wire [63:0] flight_250_far_word2;
    wire [63:0] flight_251_far_header;
    wire [63:0] flight_251_far_word0;
    wire [63:0] flight_251_far_word1;
    wire [63:0] flight_251_far_word2;
    wire [63:0] flight_252_far_header;
    wire [63:0] flight_252_far_word0;
    wire [63:0] flight_252_far_word1;
    wire [63:0] flight_252_far_word2;
    wire [63:0] flight_253_far_header;
    wire [63:0] flight_253_far_word0;
    wire [63:0] flight_253_far_word1;
    wire [63:0] flight_253_far_word2;
    wire [63:0] flight_254_far_header;
    wire [63:0] flight_254_far_word0;
    wire [63:0] flight_254_far_word1;
    wire [63:0] flight_254_far_word2;
    wire [63:0] flight_255_far_header;
    wire [63:0] flight_255_far_word0;
    wire [63:0] flight_255_far_word1;
    wire [63:0] flight_255_far_word2;
    wire [63:0] flight_256_far_header;
    wire [63:0] flight_256_far_word0;
    wire [63:0] flight_256_far_word1;
    wire [63:0] flight_256_far_word2;
    wire [63:0] flight_257_far_header;
    wire [63:0] flight_257_far_word0;
    wire [63:0] flight_257_far_word1;
    wire [63:0] flight_257_far_word2;
    wire unused = &{1'b0, lane_0_trace_retires, lane_0_trace_pc, lane_0_trace_sends, lane_0_trace_rd,
            lane_0_trace_value, lane_0_trace_is_slow, lane_0_trace_begins, lane_0_trace_thread,
            lane_0_trace_event_word, lane_0_trace_queued, lane_0_trace_merge_took, lane_0_trace_merge_step,
            lane_0_trace_merge_slot, lane_0_trace_merge_gave, lane_1_trace_retires, lane_1_trace_pc,
            lane_1_trace_sends, lane_1_trace_rd, lane_1_trace_value, lane_1_trace_is_slow,
            lane_1_trace_begins, lane_1_trace_thread, lane_1_trace_event_word, lane_1_trace_queued,
            lane_1_trace_merge_took, lane_1_trace_merge_step, lane_1_trace_merge_slot, lane_1_trace_merge_gave,
            lane_2_trace_retires, lane_2_trace_pc, lane_2_trace_sends, lane_2_trace_rd,
            lane_2_trace_value, lane_2_trace_is_slow, lane_2_trace_begins, lane_2_trace_thread,
            lane_2_trace_event_word, lane_2_trace_queued, lane_2_trace_merge_took, lane_2_trace_merge_step,
            lane_2_trace_merge_slot, lane_2_trace_merge_gave, lane_3_trace_retires, lane_3_trace_pc,
            lane_3_trace_sends, lane_3_trace_rd, lane_3_trace_value, lane_3_trace_is_slow,
            lane_3_trace_begins, lane_3_trace_thread, lane_3_trace_event_word, lane_3_trace_queued,
            lane_3_trace_merge_took, lane_3_trace_merge_step, lane_3_trace_merge_slot, lane_3_trace_merge_gave,
            lane_4_trace_retires, lane_4_trace_pc, lane_4_trace_sends, lane_4_trace_rd,
            lane_4_trace_value, lane_4_trace_is_slow, lane_4_trace_begins, lane_4_trace_thread,
            lane_4_trace_event_word, lane_4_trace_queued, lane_4_trace_merge_took, lane_4_trace_merge_step,
            lane_4_trace_merge_slot, lane_4_trace_merge_gave, lane_5_trace_retires, lane_5_trace_pc,
            lane_5_trace_sends, lane_5_trace_rd, lane_5_trace_value, lane_5_trace_is_slow,
            lane_5_trace_begins, lane_5_trace_thread, lane_5_trace_event_word, lane_5_trace_queued,
            lane_5_trace_merge_took, lane_5_trace_merge_step, lane_5_trace_merge_slot, lane_5_trace_merge_gave,
            lane_6_trace_retires, lane_6_trace_pc, lane_6_trace_sends, lane_6_trace_rd,
            lane_6_trace_value, lane_6_trace_is_slow, lane_6_trace_begins, lane_6_trace_thread,
            lane_6_trace_event_word, lane_6_trace_queued, lane_6_trace_merge_took, lane_6_trace_merge_step,
            lane_6_trace_merge_slot, lane_6_trace_merge_gave, lane_7_trace_retires, lane_7_trace_pc,
            lane_7_trace_sends, lane_7_trace_rd, lane_7_trace_value, lane_7_trace_is_slow,
            lane_7_trace_begins, lane_7_trace_thread, lane_7_trace_event_word, lane_7_trace_queued,
            lane_7_trace_merge_took, lane_7_trace_merge_step, lane_7_trace_merge_slot, lane_7_trace_merge_gave,
            lane_8_trace_retires, lane_8_trace_pc, lane_8_trace_sends, lane_8_trace_rd,
            lane_8_trace_value, lane_8_trace_is_slow, lane_8_trace_begins, lane_8_trace_thread,
            lane_8_trace_event_word, lane_8_trace_queued, lane_8_trace_merge_took, lane_8_trace_merge_step,
            lane_8_trace_merge_slot, lane_8_trace_merge_gave, lane_9_trace_retires, lane_9_trace_pc,
            lane_9_trace_sends, lane_9_trace_rd, lane_9_trace_value, lane_9_trace_is_slow,
            lane_9_trace_begins, lane_9_trace_thread, lane_9_trace_event_word, lane_9_trace_queued,
            lane_9_trace_merge_took, lane_9_trace_merge_step, lane_9_trace_merge_slot, lane_9_trace_merge_gave,
            lane_10_trace_retires, lane_10_trace_pc, lane_10_trace_sends, lane_10_trace_rd,
            lane_10_trace_value, lane_10_trace_is_slow, lane_10_trace_begins, lane_10_trace_thread,
            lane_10_trace_event_word, lane_10_trace_queued, lane_10_trace_merge_took, lane_10_trace_merge_step,
            lane_10_trace_merge_slot, lane_10_trace_merge_gave, lane_11_trace_retires, lane_11_trace_pc,
            lane_11_trace_sends, lane_11_trace_rd, lane_11_trace_value, lane_11_trace_is_slow,
            lane_11_trace_begins, lane_11_trace_thread, lane_11_trace_event_word, lane_11_trace_queued,
            lane_11_trace_merge_took, lane_11_trace_merge_step, lane_11_trace_merge_slot, lane_11_trace_merge_gave,
            lane_12_trace_retires, lane_12_trace_pc, lane_12_trace_sends, lane_12_trace_rd,
            lane_12_trace_value, lane_12_trace_is_slow, lane_12_trace_begins, lane_12_trace_thread,
            lane_12_trace_event_word, lane_12_trace_queued, lane_12_trace_merge_took, lane_12_trace_merge_step,
            lane_12_trace_merge_slot, lane_12_trace_merge_gave, lane_13_trace_retires, lane_13_trace_pc,
            lane_13_trace_sends, lane_13_trace_rd, lane_13_trace_value, lane_13_trace_is_slow,
            lane_13_trace_begins, lane_13_trace_thread, lane_13_trace_event_word, lane_13_trace_queued,
            lane_13_trace_merge_took, lane_13_trace_merge_step, lane_13_trace_merge_slot, lane_13_trace_merge_gave,
            lane_14_trace_retires, lane_14_trace_pc, lane_14_trace_sends, lane_14_trace_rd,
            lane_14_trace_value, lane_14_trace_is_slow, lane_14_trace_begins, lane_14_trace_thread,
            lane_14_trace_event_word, lane_14_trace_queued, lane_14_trace_merge_took, lane_14_trace_merge_step,
            lane_14_trace_merge_slot, lane_14_trace_merge_gave, lane_15_trace_retires, lane_15_trace_pc,
            lane_15_trace_sends, lane_15_trace_rd, lane_15_trace_value, lane_15_trace_is_slow,
            lane_15_trace_begins, lane_15_trace_thread, lane_15_trace_event_word, lane_15_trace_queued,
            lane_15_trace_merge_took, lane_15_trace_merge_step, lane_15_trace_merge_slot, lane_15_trace_merge_gave,
            lane_16_trace_retires, lane_16_trace_pc, lane_16_trace_sends, lane_16_trace_rd,
            lane_16_trace_value, lane_16_trace_is_slow, lane_16_trace_begins, lane_16_trace_thread,
            lane_16_trace_event_word, lane_16_trace_queued, lane_16_trace_merge_took, lane_16_trace_merge_step,
            lane_16_trace_merge_slot, lane_16_trace_merge_gave, lane_17_trace_retires, lane_17_trace_pc,
            lane_17_trace_sends, lane_17_trace_rd, lane_17_trace_value, lane_17_trace_is_slow,
            lane_17_trace_begins, lane_17_trace_thread, lane_17_trace_event_word, lane_17_trace_queued,
            lane_17_trace_merge_took, lane_17_trace_merge_step, lane_17_trace_merge_slot, lane_17_trace_merge_gave,
            lane_18_trace_retires, lane_18_trace_pc, lane_18_trace_sends, lane_18_trace_rd,
            lane_18_trace_value, lane_18_trace_is_slow, lane_18_trace_begins, lane_18_trace_thread,
            lane_18_trace_event_word, lane_18_trace_queued, lane_18_trace_merge_took, lane_18_trace_merge_step,
            lane_18_trace_merge_slot, lane_18_trace_merge_gave, lane_19_trace_retires, lane_19_trace_pc,
            lane_19_trace_sends, lane_19_trace_rd, lane_19_trace_value, lane_19_trace_is_slow,
            lane_19_trace_begins, lane_19_trace_thread, lane_19_trace_event_word, lane_19_trace_queued,
            lane_19_trace_merge_took, lane_19_trace_merge_step, lane_19_trace_merge_slot, lane_19_trace_merge_gave,
            lane_20_trace_retires, lane_20_trace_pc, lane_20_trace_sends, lane_20_trace_rd,
            lane_20_trace_value, lane_20_trace_is_slow, lane_20_trace_begins, lane_20_trace_thread,
            lane_20_trace_event_word, lane_20_trace_queued, lane_20_trace_merge_took, lane_20_trace_merge_step,
            lane_20_trace_merge_slot, lane_20_trace_merge_gave, lane_21_trace_retires, lane_21_trace_pc,
            lane_21_trace_sends, lane_21_trace_rd, lane_21_trace_value, lane_21_trace_is_slow,
            lane_21_trace_begins, lane_21_trace_thread, lane_21_trace_event_word, lane_21_trace_queued,
            lane_21_trace_merge_took, lane_21_trace_merge_step, lane_21_trace_merge_slot, lane_21_trace_merge_gave,
            lane_22_trace_retires, lane_22_trace_pc, lane_22_trace_sends, lane_22_trace_rd,
            lane_22_trace_value, lane_22_trace_is_slow, lane_22_trace_begins, lane_22_trace_thread,
            lane_22_trace_event_word, lane_22_trace_queued, lane_22_trace_merge_took, lane_22_trace_merge_step,
            lane_22_trace_merge_slot, lane_22_trace_merge_gave, lane_23_trace_retires, lane_23_trace_pc,
            lane_23_trace_sends, lane_23_trace_rd, lane_23_trace_value, lane_23_trace_is_slow,
            lane_23_trace_begins, lane_23_trace_thread, lane_23_trace_event_word, lane_23_trace_queued,
            lane_23_trace_merge_took, lane_23_trace_merge_step, lane_23_trace_merge_slot, lane_23_trace_merge_gave,
            lane_24_trace_retires, lane_24_trace_pc, lane_24_trace_sends, lane_24_trace_rd,
            lane_24_trace_value, lane_24_trace_is_slow, lane_24_trace_begins, lane_24_trace_thread,
            lane_24_trace_event_word, lane_24_trace_queued, lane_24_trace_merge_took, lane_24_trace_merge_step,
            lane_24_trace_merge_slot, lane_24_trace_merge_gave, lane_25_trace_retires, lane_25_trace_pc,
            lane_25_trace_sends, lane_25_trace_rd, lane_25_trace_value, lane_25_trace_is_slow,
            lane_25_trace_begins, lane_25_trace_thread, lane_25_trace_event_word, lane_25_trace_queued,
            lane_25_trace_merge_took, lane_25_trace_merge_step, lane_25_trace_merge_slot, lane_25_trace_merge_gave,
            lane_26_trace_retires, lane_26_trace_pc, lane_26_trace_sends, lane_26_trace_rd,
            lane_26_trace_value, lane_26_trace_is_slow, lane_26_trace_begins, lane_26_trace_thread,
            lane_26_trace_event_word, lane_26_trace_queued, lane_26_trace_merge_took, lane_26_trace_merge_step,
            lane_26_trace_merge_slot, lane_26_trace_merge_gave, lane_27_trace_retires, lane_27_trace_pc,
            lane_27_trace_sends, lane_27_trace_rd, lane_27_trace_value, lane_27_trace_is_slow,
            lane_27_trace_begins, lane_27_trace_thread, lane_27_trace_event_word, lane_27_trace_queued,
            lane_27_trace_merge_took, lane_27_trace_merge_step, lane_27_trace_merge_slot, lane_27_trace_merge_gave,
            lane_28_trace_retires, lane_28_trace_pc, lane_28_trace_sends, lane_28_trace_rd,
            lane_28_trace_value, lane_28_trace_is_slow, lane_28_trace_begins, lane_28_trace_thread,
            lane_28_trace_event_word, lane_28_trace_queued, lane_28_trace_merge_took, lane_28_trace_merge_step,
            lane_28_trace_merge_slot, lane_28_trace_merge_gave, lane_29_trace_retires, lane_29_trace_pc,
            lane_29_trace_sends, lane_29_trace_rd, lane_29_trace_value, lane_29_trace_is_slow,
            lane_29_trace_begins, lane_29_trace_thread, lane_29_trace_event_word, lane_29_trace_queued,
            lane_29_trace_merge_took, lane_29_trace_merge_step, lane_29_trace_merge_slot, lane_29_trace_merge_gave,
            lane_30_trace_retires, lane_30_trace_pc, lane_30_trace_sends, lane_30_trace_rd,
            lane_30_trace_value, lane_30_trace_is_slow, lane_30_trace_begins, lane_30_trace_thread,
            lane_30_trace_event_word, lane_30_trace_queued, lane_30_trace_merge_took, lane_30_trace_merge_step,
            lane_30_trace_merge_slot, lane_30_trace_merge_gave, lane_31_trace_retires, lane_31_trace_pc,
            lane_31_trace_sends, lane_31_trace_rd, lane_31_trace_value, lane_31_trace_is_slow,
            lane_31_trace_begins, lane_31_trace_thread, lane_31_trace_event_word, lane_31_trace_queued,
            lane_31_trace_merge_took, lane_31_trace_merge_step, lane_31_trace_merge_slot, lane_31_trace_merge_gave,
            lane_32_trace_retires, lane_32_trace_pc, lane_32_trace_sends, lane_32_trace_rd,
            lane_32_trace_value, lane_32_trace_is_slow, lane_32_trace_begins, lane_32_trace_thread,
            lane_32_trace_event_word, lane_32_trace_queued, lane_32_trace_merge_took, lane_32_trace_merge_step,
            lane_32_trace_merge_slot, lane_32_trace_merge_gave, lane_33_trace_retires, lane_33_trace_pc,
            lane_33_trace_sends, lane_33_trace_rd, lane_33_trace_value, lane_33_trace_is_slow,
            lane_33_trace_begins, lane_33_trace_thread, lane_33_trace_event_word, lane_33_trace_queued,
            lane_33_trace_merge_took, lane_33_trace_merge_step, lane_33_trace_merge_slot, lane_33_trace_merge_gave,
            lane_34_trace_retires, lane_34_trace_pc, lane_34_trace_sends, lane_34_trace_rd,
            lane_34_trace_value, lane_34_trace_is_slow, lane_34_trace_begins, lane_34_trace_thread,
            lane_34_trace_event_word, lane_34_trace_queued, lane_34_trace_merge_took, lane_34_trace_merge_step,
            lane_34_trace_merge_slot, lane_34_trace_merge_gave, lane_35_trace_retires, lane_35_trace_pc,
            lane_35_trace_sends, lane_35_trace_rd, lane_35_trace_value, lane_35_trace_is_slow,
            lane_35_trace_begins, lane_35_trace_thread, lane_35_trace_event_word, lane_35_trace_queued,
            lane_35_trace_merge_took, lane_35_trace_merge_step, lane_35_trace_merge_slot, lane_35_trace_merge_gave,
            lane_36_trace_retires, lane_36_trace_pc, lane_36_trace_sends, lane_36_trace_rd,
            lane_36_trace_value, lane_36_trace_is_slow, lane_36_trace_begins, lane_36_trace_thread,
            lane_36_trace_event_word, lane_36_trace_queued, lane_36_trace_merge_took, lane_36_trace_merge_step,
            lane_36_trace_merge_slot, lane_36_trace_merge_gave, lane_37_trace_retires, lane_37_trace_pc,
            lane_37_trace_sends, lane_37_trace_rd, lane_37_trace_value, lane_37_trace_is_slow,
            lane_37_trace_begins, lane_37_trace_thread, lane_37_trace_event_word, lane_37_trace_queued,
            lane_37_trace_merge_took, lane_37_trace_merge_step, lane_37_trace_merge_slot, lane_37_trace_merge_gave,
            lane_38_trace_retires, lane_38_trace_pc, lane_38_trace_sends, lane_38_trace_rd,
            lane_38_trace_value, lane_38_trace_is_slow, lane_38_trace_begins, lane_38_trace_thread,
            lane_38_trace_event_word, lane_38_trace_queued, lane_38_trace_merge_took, lane_38_trace_merge_step,
            lane_38_trace_merge_slot, lane_38_trace_merge_gave, lane_39_trace_retires, lane_39_trace_pc,
            lane_39_trace_sends, lane_39_trace_rd, lane_39_trace_value, lane_39_trace_is_slow,
            lane_39_trace_begins, lane_39_trace_thread, lane_39_trace_event_word, lane_39_trace_queued,
            lane_39_trace_merge_took, lane_39_trace_merge_step, lane_39_trace_merge_slot, lane_39_trace_merge_gave,
            lane_40_trace_retires, lane_40_trace_pc, lane_40_trace_sends, lane_40_trace_rd,
            lane_40_trace_value, lane_40_trace_is_slow, lane_40_trace_begins, lane_40_trace_thread,
            lane_40_trace_event_word, lane_40_trace_queued, lane_40_trace_merge_took, lane_40_trace_merge_step,
            lane_40_trace_merge_slot, lane_40_trace_merge_gave, lane_41_trace_retires, lane_41_trace_pc,
            lane_41_trace_sends, lane_41_trace_rd, lane_41_trace_value, lane_41_trace_is_slow,
            lane_41_trace_begins, lane_41_trace_thread, lane_41_trace_event_word, lane_41_trace_queued,
            lane_41_trace_merge_took, lane_41_trace_merge_step, lane_41_trace_merge_slot, lane_41_trace_merge_gave,
            lane_42_trace_retires, lane_42_trace_pc, lane_42_trace_sends, lane_42_trace_rd,
            lane_42_trace_value, lane_42_trace_is_slow, lane_42_trace_begins, lane_42_trace_thread,
            lane_42_trace_event_word, lane_42_trace_queued, lane_42_trace_merge_took, lane_42_trace_merge_step,
            lane_42_trace_merge_slot, lane_42_trace_merge_gave, lane_43_trace_retires, lane_43_trace_pc,
            lane_43_trace_sends, lane_43_trace_rd, lane_43_trace_value, lane_43_trace_is_slow,
            lane_43_trace_begins, lane_43_trace_thread, lane_43_trace_event_word, lane_43_trace_queued,
            lane_43_trace_merge_took, lane_43_trace_merge_step, lane_43_trace_merge_slot, lane_43_trace_merge_gave,
            lane_44_trace_retires, lane_44_trace_pc, lane_44_trace_sends, lane_44_trace_rd,
            lane_44_trace_value, lane_44_trace_is_slow, lane_44_trace_begins, lane_44_trace_thread,
            lane_44_trace_event_word, lane_44_trace_queued, lane_44_trace_merge_took, lane_44_trace_merge_step,
            lane_44_trace_merge_slot, lane_44_trace_merge_gave, lane_45_trace_retires, lane_45_trace_pc,
            lane_45_trace_sends, lane_45_trace_rd, lane_45_trace_value, lane_45_trace_is_slow,
            lane_45_trace_begins, lane_45_trace_thread, lane_45_trace_event_word, lane_45_trace_queued,
            lane_45_trace_merge_took, lane_45_trace_merge_step, lane_45_trace_merge_slot, lane_45_trace_merge_gave,
            lane_46_trace_retires, lane_46_trace_pc, lane_46_trace_sends, lane_46_trace_rd,
            lane_46_trace_value, lane_46_trace_is_slow, lane_46_trace_begins, lane_46_trace_thread,
            lane_46_trace_event_word, lane_46_trace_queued, lane_46_trace_merge_took, lane_46_trace_merge_step,
            lane_46_trace_merge_slot, lane_46_trace_merge_gave, lane_47_trace_retires, lane_47_trace_pc,
            lane_47_trace_sends, lane_47_trace_rd, lane_47_trace_value, lane_47_trace_is_slow,
            lane_47_trace_begins, lane_47_trace_thread, lane_47_trace_event_word, lane_47_trace_queued,
            lane_47_trace_merge_took, lane_47_trace_merge_step, lane_47_trace_merge_slot, lane_47_trace_merge_gave,
            lane_48_trace_retires, lane_48_trace_pc, lane_48_trace_sends, lane_48_trace_rd,
            lane_48_trace_value, lane_48_trace_is_slow, lane_48_trace_begins, lane_48_trace_thread,
            lane_48_trace_event_word, lane_48_trace_queued, lane_48_trace_merge_took, lane_48_trace_merge_step,
            lane_48_trace_merge_slot, lane_48_trace_merge_gave, lane_49_trace_retires, lane_49_trace_pc,
            lane_49_trace_sends, lane_49_trace_rd, lane_49_trace_value, lane_49_trace_is_slow,
            lane_49_trace_begins, lane_49_trace_thread, lane_49_trace_event_word, lane_49_trace_queued,
            lane_49_trace_merge_took, lane_49_trace_merge_step, lane_49_trace_merge_slot, lane_49_trace_merge_gave,
            lane_50_trace_retires, lane_50_trace_pc, lane_50_trace_sends, lane_50_trace_rd,
            lane_50_trace_value, lane_50_trace_is_slow, lane_50_trace_begins, lane_50_trace_thread,
            lane_50_trace_event_word, lane_50_trace_queued, lane_50_trace_merge_took, lane_50_trace_merge_step,
            lane_50_trace_merge_slot, lane_50_trace_merge_gave, lane_51_trace_retires, lane_51_trace_pc,
            lane_51_trace_sends, lane_51_trace_rd, lane_51_trace_value, lane_51_trace_is_slow,
            lane_51_trace_begins, lane_51_trace_thread, lane_51_trace_event_word, lane_51_trace_queued,
            lane_51_trace_merge_took, lane_51_trace_merge_step, lane_51_trace_merge_slot, lane_51_trace_merge_gave,
            lane_52_trace_retires, lane_52_trace_pc, lane_52_trace_sends, lane_52_trace_rd,
            lane_52_trace_value, lane_52_trace_is_slow, lane_52_trace_begins, lane_52_trace_thread,
            lane_52_trace_event_word, lane_52_trace_queued, lane_52_trace_merge_took, lane_52_trace_merge_step,
            lane_52_trace_merge_slot, lane_52_trace_merge_gave, lane_53_trace_retires, lane_53_trace_pc,
            lane_53_trace_sends, lane_53_trace_rd, lane_53_trace_value, lane_53_trace_is_slow,
            lane_53_trace_begins, lane_53_trace_thread, lane_53_trace_event_word, lane_53_trace_queued,
            lane_53_trace_merge_took, lane_53_trace_merge_step, lane_53_trace_merge_slot, lane_53_trace_merge_gave,
            lane_54_trace_retires, lane_54_trace_pc, lane_54_trace_sends, lane_54_trace_rd,
            lane_54_trace_value, lane_54_trace_is_slow, lane_54_trace_begins, lane_54_trace_thread,
            lane_54_trace_event_word, lane_54_trace_queued, lane_54_trace_merge_took, lane_54_trace_merge_step,
            lane_54_trace_merge_slot, lane_54_trace_merge_gave, lane_55_trace_retires, lane_55_trace_pc,
            lane_55_trace_sends, lane_55_trace_rd, lane_55_trace_value, lane_55_trace_is_slow,
            lane_55_trace_begins, lane_55_trace_thread, lane_55_trace_event_word, lane_55_trace_queued,
            lane_55_trace_merge_took, lane_55_trace_merge_step, lane_55_trace_merge_slot, lane_55_trace_merge_gave,
            lane_56_trace_retires, lane_56_trace_pc, lane_56_trace_sends, lane_56_trace_rd,
            lane_56_trace_value, lane_56_trace_is_slow, lane_56_trace_begins, lane_56_trace_thread,
            lane_56_trace_event_word, lane_56_trace_queued, lane_56_trace_merge_took, lane_56_trace_merge_step,
            lane_56_trace_merge_slot, lane_56_trace_merge_gave, lane_57_trace_retires, lane_57_trace_pc,
            lane_57_trace_sends, lane_57_trace_rd, lane_57_trace_value, lane_57_trace_is_slow,
            lane_57_trace_begins, lane_57_trace_thread, lane_57_trace_event_word, lane_57_trace_queued,
            lane_57_trace_merge_took, lane_57_trace_merge_step, lane_57_trace_merge_slot, lane_57_trace_merge_gave,
            lane_58_trace_retires, lane_58_trace_pc, lane_58_trace_sends, lane_58_trace_rd,
            lane_58_trace_value, lane_58_trace_is_slow, lane_58_trace_begins, lane_58_trace_thread,
            lane_58_trace_event_word, lane_58_trace_queued, lane_58_trace_merge_took, lane_58_trace_merge_step,
            lane_58_trace_merge_slot, lane_58_trace_merge_gave, lane_59_trace_retires, lane_59_trace_pc,
            lane_59_trace_sends, lane_59_trace_rd, lane_59_trace_value, lane_59_trace_is_slow,
            lane_59_trace_begins, lane_59_trace_thread, lane_59_trace_event_word, lane_59_trace_queued,
            lane_59_trace_merge_took, lane_59_trace_merge_step, lane_59_trace_merge_slot, lane_59_trace_merge_gave,
            lane_60_trace_retires, lane_60_trace_pc, lane_60_trace_sends, lane_60_trace_rd,
            lane_60_trace_value, lane_60_trace_is_slow, lane_60_trace_begins, lane_60_trace_thread,
            lane_60_trace_event_word, lane_60_trace_queued, lane_60_trace_merge_took, lane_60_trace_merge_step,
            lane_60_trace_merge_slot, lane_60_trace_merge_gave, lane_61_trace_retires, lane_61_trace_pc,
            lane_61_trace_sends, lane_61_trace_rd, lane_61_trace_value, lane_61_trace_is_slow,
            lane_61_trace_begins, lane_61_trace_thread, lane_61_trace_event_word, lane_61_trace_queued,
            lane_61_trace_merge_took, lane_61_trace_merge_step, lane_61_trace_merge_slot, lane_61_trace_merge_gave,
            lane_62_trace_retires, lane_62_trace_pc, lane_62_trace_sends, lane_62_trace_rd,
            lane_62_trace_value, lane_62_trace_is_slow, lane_62_trace_begins, lane_62_trace_thread,
            lane_62_trace_event_word, lane_62_trace_queued, lane_62_trace_merge_took, lane_62_trace_merge_step,
            lane_62_trace_merge_slot, lane_62_trace_merge_gave, lane_63_trace_retires, lane_63_trace_pc,
            lane_63_trace_sends, lane_63_trace_rd, lane_63_trace_value, lane_63_trace_is_slow,
            lane_63_trace_begins, lane_63_trace_thread, lane_63_trace_event_word, lane_63_trace_queued,
            lane_63_trace_merge_took, lane_63_trace_merge_step, lane_63_trace_merge_slot, lane_63_trace_merge_gave,
            router_0_tx_13_header, router_0_tx_13_word0, router_0_tx_13_word1, router_0_tx_13_word2,
            router_0_tx_14_header, router_0_tx_14_word0, router_0_tx_14_word1, router_0_tx_14_word2,
            router_0_tx_15_header, router_0_tx_15_word0, router_0_tx_15_word1, router_0_tx_15_word2,
            router_0_driven, router_1_tx_12_header, router_1_tx_12_word0, router_1_tx_12_word1,
            router_1_tx_12_word2, router_1_tx_13_header, router_1_tx_13_word0, router_1_tx_13_word1,
            router_1_tx_13_word2, router_1_tx_14_header, router_1_tx_14_word0, router_1_tx_14_word1,
            router_1_tx_14_word2, router_1_tx_15_header, router_1_tx_15_word0, router_1_tx_15_word1,
            router_1_tx_15_word2, router_1_driven, router_2_tx_12_header, router_2_tx_12_word0,
            router_2_tx_12_word1, router_2_tx_12_word2, router_2_tx_13_header, router_2_tx_13_word0,
            router_2_tx_13_word1, router_2_tx_13_word2, router_2_tx_14_header, router_2_tx_14_word0,
            router_2_tx_14_word1, router_2_tx_14_word2, router_2_tx_15_header, router_2_tx_15_word0,
            router_2_tx_15_word1, router_2_tx_15_word2, router_2_driven, router_3_tx_12_header,
            router_3_tx_12_word0, router_3_tx_12_word1, router_3_tx_12_word2, router_3_tx_13_header,
            router_3_tx_13_word0, router_3_tx_13_word1, router_3_tx_13_word2, router_3_tx_14_header,
            router_3_tx_14_word0, router_3_tx_14_word1, router_3_tx_14_word2, router_3_tx_15_header,
            router_3_tx_15_word0, router_3_tx_15_word1, router_3_tx_15_word2, router_3_driven,
            router_4_tx_12_header, router_4_tx_12_word0, router_4_tx_12_word1, router_4_tx_12_word2,
            router_4_tx_13_header, router_4_tx_13_word0, router_4_tx_13_word1, router_4_tx_13_word2,
            router_4_tx_14_header, router_4_tx_14_word0, router_4_tx_14_word1, router_4_tx_14_word2,
            router_4_tx_15_header, router_4_tx_15_word0, router_4_tx_15_word1, router_4_tx_15_word2,
            router_4_driven, router_5_tx_12_header, router_5_tx_12_word0, router_5_tx_12_word1,
            router_5_tx_12_word2, router_5_tx_13_header, router_5_tx_13_word0, router_5_tx_13_word1,
            router_5_tx_13_word2, router_5_tx_14_header, router_5_tx_14_word0, router_5_tx_14_word1,
            router_5_tx_14_word2, router_5_tx_15_header, router_5_tx_15_word0, router_5_tx_15_word1,
            router_5_tx_15_word2, router_5_driven, router_6_tx_12_header, router_6_tx_12_word0,
            router_6_tx_12_word1, router_6_tx_12_word2, router_6_tx_13_header, router_6_tx_13_word0,
            router_6_tx_13_word1, router_6_tx_13_word2, router_6_tx_14_header, router_6_tx_14_word0,
            router_6_tx_14_word1, router_6_tx_14_word2, router_6_tx_15_header, router_6_tx_15_word0,
            router_6_tx_15_word1, router_6_tx_15_word2, router_6_driven, router_7_tx_12_header,
            router_7_tx_12_word0, router_7_tx_12_word1, router_7_tx_12_word2, router_7_tx_13_header,
            router_7_tx_13_word0, router_7_tx_13_word1, router_7_tx_13_word2, router_7_tx_14_header,
            router_7_tx_14_word0, router_7_tx_14_word1, router_7_tx_14_word2, router_7_tx_15_header,
            router_7_tx_15_word0, router_7_tx_15_word1, router_7_tx_15_word2, router_7_driven,
            router_8_driven, router_9_driven, router_10_driven, router_11_driven};

    kvmsr_host_port host_port (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_1_far_header),
        .rx_word0(flight_1_far_word0),
        .rx_word1(flight_1_far_word1),
        .rx_word2(flight_1_far_word2),
        .tx_header(host_port_tx_header),
        .tx_word0(host_port_tx_word0),
        .tx_word1(host_port_tx_word1),
        .tx_word2(host_port_tx_word2),
        .write_header(host_write_header),
        .write_word0(host_write_word0),
        .write_word1(host_write_word1),
        .write_word2(host_write_word2),
        .write_ready(host_write_ready),
        .read_header(host_read_header),
        .read_word0(host_read_word0),
        .read_word1(host_read_word1),
        .read_word2(host_read_word2),
        .read_valid(host_read_valid),
        .read_ready(host_read_ready),
        .idle(host_port_idle)
    );

    kvmsr_lane_tile lane_0 (
        .clock(clock),
        .reset(reset),
        .number(25'd0),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_3_far_header),
        .rx_word0(flight_3_far_word0),
        .rx_word1(flight_3_far_word1),
        .rx_word2(flight_3_far_word2),
        .tx_header(lane_0_tx_header),
        .tx_word0(lane_0_tx_word0),
        .tx_word1(lane_0_tx_word1),
        .tx_word2(lane_0_tx_word2),
        .idle(lane_0_idle),
        .trace_retires(lane_0_trace_retires),
        .trace_pc(lane_0_trace_pc),
        .trace_sends(lane_0_trace_sends),
        .trace_rd(lane_0_trace_rd),
        .trace_value(lane_0_trace_value),
        .trace_is_slow(lane_0_trace_is_slow),
        .trace_begins(lane_0_trace_begins),
        .trace_thread(lane_0_trace_thread),
        .trace_event_word(lane_0_trace_event_word),
        .trace_queued(lane_0_trace_queued),
        .trace_merge_took(lane_0_trace_merge_took),
        .trace_merge_step(lane_0_trace_merge_step),
        .trace_merge_slot(lane_0_trace_merge_slot),
        .trace_merge_gave(lane_0_trace_merge_gave)
    );

    kvmsr_lane_tile lane_1 (
        .clock(clock),
        .reset(reset),
        .number(25'd1),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_5_far_header),
        .rx_word0(flight_5_far_word0),
        .rx_word1(flight_5_far_word1),
        .rx_word2(flight_5_far_word2),
        .tx_header(lane_1_tx_header),
        .tx_word0(lane_1_tx_word0),
        .tx_word1(lane_1_tx_word1),
        .tx_word2(lane_1_tx_word2),
        .idle(lane_1_idle),
        .trace_retires(lane_1_trace_retires),
        .trace_pc(lane_1_trace_pc),
        .trace_sends(lane_1_trace_sends),
        .trace_rd(lane_1_trace_rd),
        .trace_value(lane_1_trace_value),
        .trace_is_slow(lane_1_trace_is_slow),
        .trace_begins(lane_1_trace_begins),
        .trace_thread(lane_1_trace_thread),
        .trace_event_word(lane_1_trace_event_word),
        .trace_queued(lane_1_trace_queued),
        .trace_merge_took(lane_1_trace_merge_took),
        .trace_merge_step(lane_1_trace_merge_step),
        .trace_merge_slot(lane_1_trace_merge_slot),
        .trace_merge_gave(lane_1_trace_merge_gave)
    );

    kvmsr_lane_tile lane_2 (
        .clock(clock),
        .reset(reset),
        .number(25'd2),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_7_far_header),
        .rx_word0(flight_7_far_word0),
        .rx_word1(flight_7_far_word1),
        .rx_word2(flight_7_far_word2),
        .tx_header(lane_2_tx_header),
        .tx_word0(lane_2_tx_word0),
        .tx_word1(lane_2_tx_word1),
        .tx_word2(lane_2_tx_word2),
        .idle(lane_2_idle),
        .trace_retires(lane_2_trace_retires),
        .trace_pc(lane_2_trace_pc),
        .trace_sends(lane_2_trace_sends),
        .trace_rd(lane_2_trace_rd),
        .trace_value(lane_2_trace_value),
        .trace_is_slow(lane_2_trace_is_slow),
        .trace_begins(lane_2_trace_begins),
        .trace_thread(lane_2_trace_thread),
        .trace_event_word(lane_2_trace_event_word),
        .trace_queued(lane_2_trace_queued),
        .trace_merge_took(lane_2_trace_merge_took),
        .trace_merge_step(lane_2_trace_merge_step),
        .trace_merge_slot(lane_2_trace_merge_slot),
        .trace_merge_gave(lane_2_trace_merge_gave)
    );

    kvmsr_lane_tile lane_3 (
        .clock(clock),
        .reset(reset),
        .number(25'd3),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_9_far_header),
        .rx_word0(flight_9_far_word0),
        .rx_word1(flight_9_far_word1),
        .rx_word2(flight_9_far_word2),
        .tx_header(lane_3_tx_header),
        .tx_word0(lane_3_tx_word0),
        .tx_word1(lane_3_tx_word1),
        .tx_word2(lane_3_tx_word2),
        .idle(lane_3_idle),
        .trace_retires(lane_3_trace_retires),
        .trace_pc(lane_3_trace_pc),
        .trace_sends(lane_3_trace_sends),
        .trace_rd(lane_3_trace_rd),
        .trace_value(lane_3_trace_value),
        .trace_is_slow(lane_3_trace_is_slow),
        .trace_begins(lane_3_trace_begins),
        .trace_thread(lane_3_trace_thread),
        .trace_event_word(lane_3_trace_event_word),
        .trace_queued(lane_3_trace_queued),
        .trace_merge_took(lane_3_trace_merge_took),
        .trace_merge_step(lane_3_trace_merge_step),
        .trace_merge_slot(lane_3_trace_merge_slot),
        .trace_merge_gave(lane_3_trace_merge_gave)
    );

    kvmsr_lane_tile lane_4 (
        .clock(clock),
        .reset(reset),
        .number(25'd4),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_11_far_header),
        .rx_word0(flight_11_far_word0),
        .rx_word1(flight_11_far_word1),
        .rx_word2(flight_11_far_word2),
        .tx_header(lane_4_tx_header),
        .tx_word0(lane_4_tx_word0),
        .tx_word1(lane_4_tx_word1),
        .tx_word2(lane_4_tx_word2),
        .idle(lane_4_idle),
        .trace_retires(lane_4_trace_retires),
        .trace_pc(lane_4_trace_pc),
        .trace_sends(lane_4_trace_sends),
        .trace_rd(lane_4_trace_rd),
        .trace_value(lane_4_trace_value),
        .trace_is_slow(lane_4_trace_is_slow),
        .trace_begins(lane_4_trace_begins),
        .trace_thread(lane_4_trace_thread),
        .trace_event_word(lane_4_trace_event_word),
        .trace_queued(lane_4_trace_queued),
        .trace_merge_took(lane_4_trace_merge_took),
        .trace_merge_step(lane_4_trace_merge_step),
        .trace_merge_slot(lane_4_trace_merge_slot),
        .trace_merge_gave(lane_4_trace_merge_gave)
    );

    kvmsr_lane_tile lane_5 (
        .clock(clock),
        .reset(reset),
        .number(25'd5),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_13_far_header),
        .rx_word0(flight_13_far_word0),
        .rx_word1(flight_13_far_word1),
        .rx_word2(flight_13_far_word2),
        .tx_header(lane_5_tx_header),
        .tx_word0(lane_5_tx_word0),
        .tx_word1(lane_5_tx_word1),
        .tx_word2(lane_5_tx_word2),
        .idle(lane_5_idle),
        .trace_retires(lane_5_trace_retires),
        .trace_pc(lane_5_trace_pc),
        .trace_sends(lane_5_trace_sends),
        .trace_rd(lane_5_trace_rd),
        .trace_value(lane_5_trace_value),
        .trace_is_slow(lane_5_trace_is_slow),
        .trace_begins(lane_5_trace_begins),
        .trace_thread(lane_5_trace_thread),
        .trace_event_word(lane_5_trace_event_word),
        .trace_queued(lane_5_trace_queued),
        .trace_merge_took(lane_5_trace_merge_took),
        .trace_merge_step(lane_5_trace_merge_step),
        .trace_merge_slot(lane_5_trace_merge_slot),
        .trace_merge_gave(lane_5_trace_merge_gave)
    );

    kvmsr_lane_tile lane_6 (
        .clock(clock),
        .reset(reset),
        .number(25'd6),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_15_far_header),
        .rx_word0(flight_15_far_word0),
        .rx_word1(flight_15_far_word1),
        .rx_word2(flight_15_far_word2),
        .tx_header(lane_6_tx_header),
        .tx_word0(lane_6_tx_word0),
        .tx_word1(lane_6_tx_word1),
        .tx_word2(lane_6_tx_word2),
        .idle(lane_6_idle),
        .trace_retires(lane_6_trace_retires),
        .trace_pc(lane_6_trace_pc),
        .trace_sends(lane_6_trace_sends),
        .trace_rd(lane_6_trace_rd),
        .trace_value(lane_6_trace_value),
        .trace_is_slow(lane_6_trace_is_slow),
        .trace_begins(lane_6_trace_begins),
        .trace_thread(lane_6_trace_thread),
        .trace_event_word(lane_6_trace_event_word),
        .trace_queued(lane_6_trace_queued),
        .trace_merge_took(lane_6_trace_merge_took),
        .trace_merge_step(lane_6_trace_merge_step),
        .trace_merge_slot(lane_6_trace_merge_slot),
        .trace_merge_gave(lane_6_trace_merge_gave)
    );

    kvmsr_lane_tile lane_7 (
        .clock(clock),
        .reset(reset),
        .number(25'd7),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_17_far_header),
        .rx_word0(flight_17_far_word0),
        .rx_word1(flight_17_far_word1),
        .rx_word2(flight_17_far_word2),
        .tx_header(lane_7_tx_header),
        .tx_word0(lane_7_tx_word0),
        .tx_word1(lane_7_tx_word1),
        .tx_word2(lane_7_tx_word2),
        .idle(lane_7_idle),
        .trace_retires(lane_7_trace_retires),
        .trace_pc(lane_7_trace_pc),
        .trace_sends(lane_7_trace_sends),
        .trace_rd(lane_7_trace_rd),
        .trace_value(lane_7_trace_value),
        .trace_is_slow(lane_7_trace_is_slow),
        .trace_begins(lane_7_trace_begins),
        .trace_thread(lane_7_trace_thread),
        .trace_event_word(lane_7_trace_event_word),
        .trace_queued(lane_7_trace_queued),
        .trace_merge_took(lane_7_trace_merge_took),
        .trace_merge_step(lane_7_trace_merge_step),
        .trace_merge_slot(lane_7_trace_merge_slot),
        .trace_merge_gave(lane_7_trace_merge_gave)
    );

    kvmsr_lane_tile lane_8 (
        .clock(clock),
        .reset(reset),
        .number(25'd8),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_19_far_header),
        .rx_word0(flight_19_far_word0),
        .rx_word1(flight_19_far_word1),
        .rx_word2(flight_19_far_word2),
        .tx_header(lane_8_tx_header),
        .tx_word0(lane_8_tx_word0),
        .tx_word1(lane_8_tx_word1),
        .tx_word2(lane_8_tx_word2),
        .idle(lane_8_idle),
        .trace_retires(lane_8_trace_retires),
        .trace_pc(lane_8_trace_pc),
        .trace_sends(lane_8_trace_sends),
        .trace_rd(lane_8_trace_rd),
        .trace_value(lane_8_trace_value),
        .trace_is_slow(lane_8_trace_is_slow),
        .trace_begins(lane_8_trace_begins),
        .trace_thread(lane_8_trace_thread),
        .trace_event_word(lane_8_trace_event_word),
        .trace_queued(lane_8_trace_queued),
        .trace_merge_took(lane_8_trace_merge_took),
        .trace_merge_step(lane_8_trace_merge_step),
        .trace_merge_slot(lane_8_trace_merge_slot),
        .trace_merge_gave(lane_8_trace_merge_gave)
    );

    kvmsr_lane_tile lane_9 (
        .clock(clock),
        .reset(reset),
        .number(25'd9),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_21_far_header),
        .rx_word0(flight_21_far_word0),
        .rx_word1(flight_21_far_word1),
        .rx_word2(flight_21_far_word2),
        .tx_header(lane_9_tx_header),
        .tx_word0(lane_9_tx_word0),
        .tx_word1(lane_9_tx_word1),
        .tx_word2(lane_9_tx_word2),
        .idle(lane_9_idle),
        .trace_retires(lane_9_trace_retires),
        .trace_pc(lane_9_trace_pc),
        .trace_sends(lane_9_trace_sends),
        .trace_rd(lane_9_trace_rd),
        .trace_value(lane_9_trace_value),
        .trace_is_slow(lane_9_trace_is_slow),
        .trace_begins(lane_9_trace_begins),
        .trace_thread(lane_9_trace_thread),
        .trace_event_word(lane_9_trace_event_word),
        .trace_queued(lane_9_trace_queued),
        .trace_merge_took(lane_9_trace_merge_took),
        .trace_merge_step(lane_9_trace_merge_step),
        .trace_merge_slot(lane_9_trace_merge_slot),
        .trace_merge_gave(lane_9_trace_merge_gave)
    );

    kvmsr_lane_tile lane_10 (
        .clock(clock),
        .reset(reset),
        .number(25'd10),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_23_far_header),
        .rx_word0(flight_23_far_word0),
        .rx_word1(flight_23_far_word1),
        .rx_word2(flight_23_far_word2),
        .tx_header(lane_10_tx_header),
        .tx_word0(lane_10_tx_word0),
        .tx_word1(lane_10_tx_word1),
        .tx_word2(lane_10_tx_word2),
        .idle(lane_10_idle),
        .trace_retires(lane_10_trace_retires),
        .trace_pc(lane_10_trace_pc),
        .trace_sends(lane_10_trace_sends),
        .trace_rd(lane_10_trace_rd),
        .trace_value(lane_10_trace_value),
        .trace_is_slow(lane_10_trace_is_slow),
        .trace_begins(lane_10_trace_begins),
        .trace_thread(lane_10_trace_thread),
        .trace_event_word(lane_10_trace_event_word),
        .trace_queued(lane_10_trace_queued),
        .trace_merge_took(lane_10_trace_merge_took),
        .trace_merge_step(lane_10_trace_merge_step),
        .trace_merge_slot(lane_10_trace_merge_slot),
        .trace_merge_gave(lane_10_trace_merge_gave)
    );

    kvmsr_lane_tile lane_11 (
        .clock(clock),
        .reset(reset),
        .number(25'd11),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_25_far_header),
        .rx_word0(flight_25_far_word0),
        .rx_word1(flight_25_far_word1),
        .rx_word2(flight_25_far_word2),
        .tx_header(lane_11_tx_header),
        .tx_word0(lane_11_tx_word0),
        .tx_word1(lane_11_tx_word1),
        .tx_word2(lane_11_tx_word2),
        .idle(lane_11_idle),
        .trace_retires(lane_11_trace_retires),
        .trace_pc(lane_11_trace_pc),
        .trace_sends(lane_11_trace_sends),
        .trace_rd(lane_11_trace_rd),
        .trace_value(lane_11_trace_value),
        .trace_is_slow(lane_11_trace_is_slow),
        .trace_begins(lane_11_trace_begins),
        .trace_thread(lane_11_trace_thread),
        .trace_event_word(lane_11_trace_event_word),
        .trace_queued(lane_11_trace_queued),
        .trace_merge_took(lane_11_trace_merge_took),
        .trace_merge_step(lane_11_trace_merge_step),
        .trace_merge_slot(lane_11_trace_merge_slot),
        .trace_merge_gave(lane_11_trace_merge_gave)
    );

    kvmsr_lane_tile lane_12 (
        .clock(clock),
        .reset(reset),
        .number(25'd12),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_27_far_header),
        .rx_word0(flight_27_far_word0),
        .rx_word1(flight_27_far_word1),
        .rx_word2(flight_27_far_word2),
        .tx_header(lane_12_tx_header),
        .tx_word0(lane_12_tx_word0),
        .tx_word1(lane_12_tx_word1),
        .tx_word2(lane_12_tx_word2),
        .idle(lane_12_idle),
        .trace_retires(lane_12_trace_retires),
        .trace_pc(lane_12_trace_pc),
        .trace_sends(lane_12_trace_sends),
        .trace_rd(lane_12_trace_rd),
        .trace_value(lane_12_trace_value),
        .trace_is_slow(lane_12_trace_is_slow),
        .trace_begins(lane_12_trace_begins),
        .trace_thread(lane_12_trace_thread),
        .trace_event_word(lane_12_trace_event_word),
        .trace_queued(lane_12_trace_queued),
        .trace_merge_took(lane_12_trace_merge_took),
        .trace_merge_step(lane_12_trace_merge_step),
        .trace_merge_slot(lane_12_trace_merge_slot),
        .trace_merge_gave(lane_12_trace_merge_gave)
    );

    kvmsr_lane_tile lane_13 (
        .clock(clock),
        .reset(reset),
        .number(25'd13),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_29_far_header),
        .rx_word0(flight_29_far_word0),
        .rx_word1(flight_29_far_word1),
        .rx_word2(flight_29_far_word2),
        .tx_header(lane_13_tx_header),
        .tx_word0(lane_13_tx_word0),
        .tx_word1(lane_13_tx_word1),
        .tx_word2(lane_13_tx_word2),
        .idle(lane_13_idle),
        .trace_retires(lane_13_trace_retires),
        .trace_pc(lane_13_trace_pc),
        .trace_sends(lane_13_trace_sends),
        .trace_rd(lane_13_trace_rd),
        .trace_value(lane_13_trace_value),
        .trace_is_slow(lane_13_trace_is_slow),
        .trace_begins(lane_13_trace_begins),
        .trace_thread(lane_13_trace_thread),
        .trace_event_word(lane_13_trace_event_word),
        .trace_queued(lane_13_trace_queued),
        .trace_merge_took(lane_13_trace_merge_took),
        .trace_merge_step(lane_13_trace_merge_step),
        .trace_merge_slot(lane_13_trace_merge_slot),
        .trace_merge_gave(lane_13_trace_merge_gave)
    );

    kvmsr_lane_tile lane_14 (
        .clock(clock),
        .reset(reset),
        .number(25'd14),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_31_far_header),
        .rx_word0(flight_31_far_word0),
        .rx_word1(flight_31_far_word1),
        .rx_word2(flight_31_far_word2),
        .tx_header(lane_14_tx_header),
        .tx_word0(lane_14_tx_word0),
        .tx_word1(lane_14_tx_word1),
        .tx_word2(lane_14_tx_word2),
        .idle(lane_14_idle),
        .trace_retires(lane_14_trace_retires),
        .trace_pc(lane_14_trace_pc),
        .trace_sends(lane_14_trace_sends),
        .trace_rd(lane_14_trace_rd),
        .trace_value(lane_14_trace_value),
        .trace_is_slow(lane_14_trace_is_slow),
        .trace_begins(lane_14_trace_begins),
        .trace_thread(lane_14_trace_thread),
        .trace_event_word(lane_14_trace_event_word),
        .trace_queued(lane_14_trace_queued),
        .trace_merge_took(lane_14_trace_merge_took),
        .trace_merge_step(lane_14_trace_merge_step),
        .trace_merge_slot(lane_14_trace_merge_slot),
        .trace_merge_gave(lane_14_trace_merge_gave)
    );

    kvmsr_lane_tile lane_15 (
        .clock(clock),
        .reset(reset),
        .number(25'd15),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_33_far_header),
        .rx_word0(flight_33_far_word0),
        .rx_word1(flight_33_far_word1),
        .rx_word2(flight_33_far_word2),
        .tx_header(lane_15_tx_header),
        .tx_word0(lane_15_tx_word0),
        .tx_word1(lane_15_tx_word1),
        .tx_word2(lane_15_tx_word2),
        .idle(lane_15_idle),
        .trace_retires(lane_15_trace_retires),
        .trace_pc(lane_15_trace_pc),
        .trace_sends(lane_15_trace_sends),
        .trace_rd(lane_15_trace_rd),
        .trace_value(lane_15_trace_value),
        .trace_is_slow(lane_15_trace_is_slow),
        .trace_begins(lane_15_trace_begins),
        .trace_thread(lane_15_trace_thread),
        .trace_event_word(lane_15_trace_event_word),
        .trace_queued(lane_15_trace_queued),
        .trace_merge_took(lane_15_trace_merge_took),
        .trace_merge_step(lane_15_trace_merge_step),
        .trace_merge_slot(lane_15_trace_merge_slot),
        .trace_merge_gave(lane_15_trace_merge_gave)
    );

    kvmsr_lane_tile lane_16 (
        .clock(clock),
        .reset(reset),
        .number(25'd16),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_35_far_header),
        .rx_word0(flight_35_far_word0),
        .rx_word1(flight_35_far_word1),
        .rx_word2(flight_35_far_word2),
        .tx_header(lane_16_tx_header),
        .tx_word0(lane_16_tx_word0),
        .tx_word1(lane_16_tx_word1),
        .tx_word2(lane_16_tx_word2),
        .idle(lane_16_idle),
        .trace_retires(lane_16_trace_retires),
        .trace_pc(lane_16_trace_pc),
        .trace_sends(lane_16_trace_sends),
        .trace_rd(lane_16_trace_rd),
        .trace_value(lane_16_trace_value),
        .trace_is_slow(lane_16_trace_is_slow),
        .trace_begins(lane_16_trace_begins),
        .trace_thread(lane_16_trace_thread),
        .trace_event_word(lane_16_trace_event_word),
        .trace_queued(lane_16_trace_queued),
        .trace_merge_took(lane_16_trace_merge_took),
        .trace_merge_step(lane_16_trace_merge_step),
        .trace_merge_slot(lane_16_trace_merge_slot),
        .trace_merge_gave(lane_16_trace_merge_gave)
    );

    kvmsr_lane_tile lane_17 (
        .clock(clock),
        .reset(reset),
        .number(25'd17),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_37_far_header),
        .rx_word0(flight_37_far_word0),
        .rx_word1(flight_37_far_word1),
        .rx_word2(flight_37_far_word2),
        .tx_header(lane_17_tx_header),
        .tx_word0(lane_17_tx_word0),
        .tx_word1(lane_17_tx_word1),
        .tx_word2(lane_17_tx_word2),
        .idle(lane_17_idle),
        .trace_retires(lane_17_trace_retires),
        .trace_pc(lane_17_trace_pc),
        .trace_sends(lane_17_trace_sends),
        .trace_rd(lane_17_trace_rd),
        .trace_value(lane_17_trace_value),
        .trace_is_slow(lane_17_trace_is_slow),
        .trace_begins(lane_17_trace_begins),
        .trace_thread(lane_17_trace_thread),
        .trace_event_word(lane_17_trace_event_word),
        .trace_queued(lane_17_trace_queued),
        .trace_merge_took(lane_17_trace_merge_took),
        .trace_merge_step(lane_17_trace_merge_step),
        .trace_merge_slot(lane_17_trace_merge_slot),
        .trace_merge_gave(lane_17_trace_merge_gave)
    );

    kvmsr_lane_tile lane_18 (
        .clock(clock),
        .reset(reset),
        .number(25'd18),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_39_far_header),
        .rx_word0(flight_39_far_word0),
        .rx_word1(flight_39_far_word1),
        .rx_word2(flight_39_far_word2),
        .tx_header(lane_18_tx_header),
        .tx_word0(lane_18_tx_word0),
        .tx_word1(lane_18_tx_word1),
        .tx_word2(lane_18_tx_word2),
        .idle(lane_18_idle),
        .trace_retires(lane_18_trace_retires),
        .trace_pc(lane_18_trace_pc),
        .trace_sends(lane_18_trace_sends),
        .trace_rd(lane_18_trace_rd),
        .trace_value(lane_18_trace_value),
        .trace_is_slow(lane_18_trace_is_slow),
        .trace_begins(lane_18_trace_begins),
        .trace_thread(lane_18_trace_thread),
        .trace_event_word(lane_18_trace_event_word),
        .trace_queued(lane_18_trace_queued),
        .trace_merge_took(lane_18_trace_merge_took),
        .trace_merge_step(lane_18_trace_merge_step),
        .trace_merge_slot(lane_18_trace_merge_slot),
        .trace_merge_gave(lane_18_trace_merge_gave)
    );

    kvmsr_lane_tile lane_19 (
        .clock(clock),
        .reset(reset),
        .number(25'd19),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_41_far_header),
        .rx_word0(flight_41_far_word0),
        .rx_word1(flight_41_far_word1),
        .rx_word2(flight_41_far_word2),
        .tx_header(lane_19_tx_header),
        .tx_word0(lane_19_tx_word0),
        .tx_word1(lane_19_tx_word1),
        .tx_word2(lane_19_tx_word2),
        .idle(lane_19_idle),
        .trace_retires(lane_19_trace_retires),
        .trace_pc(lane_19_trace_pc),
        .trace_sends(lane_19_trace_sends),
        .trace_rd(lane_19_trace_rd),
        .trace_value(lane_19_trace_value),
        .trace_is_slow(lane_19_trace_is_slow),
        .trace_begins(lane_19_trace_begins),
        .trace_thread(lane_19_trace_thread),
        .trace_event_word(lane_19_trace_event_word),
        .trace_queued(lane_19_trace_queued),
        .trace_merge_took(lane_19_trace_merge_took),
        .trace_merge_step(lane_19_trace_merge_step),
        .trace_merge_slot(lane_19_trace_merge_slot),
        .trace_merge_gave(lane_19_trace_merge_gave)
    );

    kvmsr_lane_tile lane_20 (
        .clock(clock),
        .reset(reset),
        .number(25'd20),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_43_far_header),
        .rx_word0(flight_43_far_word0),
        .rx_word1(flight_43_far_word1),
        .rx_word2(flight_43_far_word2),
        .tx_header(lane_20_tx_header),
        .tx_word0(lane_20_tx_word0),
        .tx_word1(lane_20_tx_word1),
        .tx_word2(lane_20_tx_word2),
        .idle(lane_20_idle),
        .trace_retires(lane_20_trace_retires),
        .trace_pc(lane_20_trace_pc),
        .trace_sends(lane_20_trace_sends),
        .trace_rd(lane_20_trace_rd),
        .trace_value(lane_20_trace_value),
        .trace_is_slow(lane_20_trace_is_slow),
        .trace_begins(lane_20_trace_begins),
        .trace_thread(lane_20_trace_thread),
        .trace_event_word(lane_20_trace_event_word),
        .trace_queued(lane_20_trace_queued),
        .trace_merge_took(lane_20_trace_merge_took),
        .trace_merge_step(lane_20_trace_merge_step),
        .trace_merge_slot(lane_20_trace_merge_slot),
        .trace_merge_gave(lane_20_trace_merge_gave)
    );

    kvmsr_lane_tile lane_21 (
        .clock(clock),
        .reset(reset),
        .number(25'd21),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_45_far_header),
        .rx_word0(flight_45_far_word0),
        .rx_word1(flight_45_far_word1),
        .rx_word2(flight_45_far_word2),
        .tx_header(lane_21_tx_header),
        .tx_word0(lane_21_tx_word0),
        .tx_word1(lane_21_tx_word1),
        .tx_word2(lane_21_tx_word2),
        .idle(lane_21_idle),
        .trace_retires(lane_21_trace_retires),
        .trace_pc(lane_21_trace_pc),
        .trace_sends(lane_21_trace_sends),
        .trace_rd(lane_21_trace_rd),
        .trace_value(lane_21_trace_value),
        .trace_is_slow(lane_21_trace_is_slow),
        .trace_begins(lane_21_trace_begins),
        .trace_thread(lane_21_trace_thread),
        .trace_event_word(lane_21_trace_event_word),
        .trace_queued(lane_21_trace_queued),
        .trace_merge_took(lane_21_trace_merge_took),
        .trace_merge_step(lane_21_trace_merge_step),
        .trace_merge_slot(lane_21_trace_merge_slot),
        .trace_merge_gave(lane_21_trace_merge_gave)
    );

    kvmsr_lane_tile lane_22 (
        .clock(clock),
        .reset(reset),
        .number(25'd22),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_47_far_header),
        .rx_word0(flight_47_far_word0),
        .rx_word1(flight_47_far_word1),
        .rx_word2(flight_47_far_word2),
        .tx_header(lane_22_tx_header),
        .tx_word0(lane_22_tx_word0),
        .tx_word1(lane_22_tx_word1),
        .tx_word2(lane_22_tx_word2),
        .idle(lane_22_idle),
        .trace_retires(lane_22_trace_retires),
        .trace_pc(lane_22_trace_pc),
        .trace_sends(lane_22_trace_sends),
        .trace_rd(lane_22_trace_rd),
        .trace_value(lane_22_trace_value),
        .trace_is_slow(lane_22_trace_is_slow),
        .trace_begins(lane_22_trace_begins),
        .trace_thread(lane_22_trace_thread),
        .trace_event_word(lane_22_trace_event_word),
        .trace_queued(lane_22_trace_queued),
        .trace_merge_took(lane_22_trace_merge_took),
        .trace_merge_step(lane_22_trace_merge_step),
        .trace_merge_slot(lane_22_trace_merge_slot),
        .trace_merge_gave(lane_22_trace_merge_gave)
    );

    kvmsr_lane_tile lane_23 (
        .clock(clock),
        .reset(reset),
        .number(25'd23),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_49_far_header),
        .rx_word0(flight_49_far_word0),
        .rx_word1(flight_49_far_word1),
        .rx_word2(flight_49_far_word2),
        .tx_header(lane_23_tx_header),
        .tx_word0(lane_23_tx_word0),
        .tx_word1(lane_23_tx_word1),
        .tx_word2(lane_23_tx_word2),
        .idle(lane_23_idle),
        .trace_retires(lane_23_trace_retires),
        .trace_pc(lane_23_trace_pc),
        .trace_sends(lane_23_trace_sends),
        .trace_rd(lane_23_trace_rd),
        .trace_value(lane_23_trace_value),
        .trace_is_slow(lane_23_trace_is_slow),
        .trace_begins(lane_23_trace_begins),
        .trace_thread(lane_23_trace_thread),
        .trace_event_word(lane_23_trace_event_word),
        .trace_queued(lane_23_trace_queued),
        .trace_merge_took(lane_23_trace_merge_took),
        .trace_merge_step(lane_23_trace_merge_step),
        .trace_merge_slot(lane_23_trace_merge_slot),
        .trace_merge_gave(lane_23_trace_merge_gave)
    );

    kvmsr_lane_tile lane_24 (
        .clock(clock),
        .reset(reset),
        .number(25'd24),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_51_far_header),
        .rx_word0(flight_51_far_word0),
        .rx_word1(flight_51_far_word1),
        .rx_word2(flight_51_far_word2),
        .tx_header(lane_24_tx_header),
        .tx_word0(lane_24_tx_word0),
        .tx_word1(lane_24_tx_word1),
        .tx_word2(lane_24_tx_word2),
        .idle(lane_24_idle),
        .trace_retires(lane_24_trace_retires),
        .trace_pc(lane_24_trace_pc),
        .trace_sends(lane_24_trace_sends),
        .trace_rd(lane_24_trace_rd),
        .trace_value(lane_24_trace_value),
        .trace_is_slow(lane_24_trace_is_slow),
        .trace_begins(lane_24_trace_begins),
        .trace_thread(lane_24_trace_thread),
        .trace_event_word(lane_24_trace_event_word),
        .trace_queued(lane_24_trace_queued),
        .trace_merge_took(lane_24_trace_merge_took),
        .trace_merge_step(lane_24_trace_merge_step),
        .trace_merge_slot(lane_24_trace_merge_slot),
        .trace_merge_gave(lane_24_trace_merge_gave)
    );

    kvmsr_lane_tile lane_25 (
        .clock(clock),
        .reset(reset),
        .number(25'd25),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_53_far_header),
        .rx_word0(flight_53_far_word0),
        .rx_word1(flight_53_far_word1),
        .rx_word2(flight_53_far_word2),
        .tx_header(lane_25_tx_header),
        .tx_word0(lane_25_tx_word0),
        .tx_word1(lane_25_tx_word1),
        .tx_word2(lane_25_tx_word2),
        .idle(lane_25_idle),
        .trace_retires(lane_25_trace_retires),
        .trace_pc(lane_25_trace_pc),
        .trace_sends(lane_25_trace_sends),
        .trace_rd(lane_25_trace_rd),
        .trace_value(lane_25_trace_value),
        .trace_is_slow(lane_25_trace_is_slow),
        .trace_begins(lane_25_trace_begins),
        .trace_thread(lane_25_trace_thread),
        .trace_event_word(lane_25_trace_event_word),
        .trace_queued(lane_25_trace_queued),
        .trace_merge_took(lane_25_trace_merge_took),
        .trace_merge_step(lane_25_trace_merge_step),
        .trace_merge_slot(lane_25_trace_merge_slot),
        .trace_merge_gave(lane_25_trace_merge_gave)
    );

    kvmsr_lane_tile lane_26 (
        .clock(clock),
        .reset(reset),
        .number(25'd26),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_55_far_header),
        .rx_word0(flight_55_far_word0),
        .rx_word1(flight_55_far_word1),
        .rx_word2(flight_55_far_word2),
        .tx_header(lane_26_tx_header),
        .tx_word0(lane_26_tx_word0),
        .tx_word1(lane_26_tx_word1),
        .tx_word2(lane_26_tx_word2),
        .idle(lane_26_idle),
        .trace_retires(lane_26_trace_retires),
        .trace_pc(lane_26_trace_pc),
        .trace_sends(lane_26_trace_sends),
        .trace_rd(lane_26_trace_rd),
        .trace_value(lane_26_trace_value),
        .trace_is_slow(lane_26_trace_is_slow),
        .trace_begins(lane_26_trace_begins),
        .trace_thread(lane_26_trace_thread),
        .trace_event_word(lane_26_trace_event_word),
        .trace_queued(lane_26_trace_queued),
        .trace_merge_took(lane_26_trace_merge_took),
        .trace_merge_step(lane_26_trace_merge_step),
        .trace_merge_slot(lane_26_trace_merge_slot),
        .trace_merge_gave(lane_26_trace_merge_gave)
    );

    kvmsr_lane_tile lane_27 (
        .clock(clock),
        .reset(reset),
        .number(25'd27),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_57_far_header),
        .rx_word0(flight_57_far_word0),
        .rx_word1(flight_57_far_word1),
        .rx_word2(flight_57_far_word2),
        .tx_header(lane_27_tx_header),
        .tx_word0(lane_27_tx_word0),
        .tx_word1(lane_27_tx_word1),
        .tx_word2(lane_27_tx_word2),
        .idle(lane_27_idle),
        .trace_retires(lane_27_trace_retires),
        .trace_pc(lane_27_trace_pc),
        .trace_sends(lane_27_trace_sends),
        .trace_rd(lane_27_trace_rd),
        .trace_value(lane_27_trace_value),
        .trace_is_slow(lane_27_trace_is_slow),
        .trace_begins(lane_27_trace_begins),
        .trace_thread(lane_27_trace_thread),
        .trace_event_word(lane_27_trace_event_word),
        .trace_queued(lane_27_trace_queued),
        .trace_merge_took(lane_27_trace_merge_took),
        .trace_merge_step(lane_27_trace_merge_step),
        .trace_merge_slot(lane_27_trace_merge_slot),
        .trace_merge_gave(lane_27_trace_merge_gave)
    );

    kvmsr_lane_tile lane_28 (
        .clock(clock),
        .reset(reset),
        .number(25'd28),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_59_far_header),
        .rx_word0(flight_59_far_word0),
        .rx_word1(flight_59_far_word1),
        .rx_word2(flight_59_far_word2),
        .tx_header(lane_28_tx_header),
        .tx_word0(lane_28_tx_word0),
        .tx_word1(lane_28_tx_word1),
        .tx_word2(lane_28_tx_word2),
        .idle(lane_28_idle),
        .trace_retires(lane_28_trace_retires),
        .trace_pc(lane_28_trace_pc),
        .trace_sends(lane_28_trace_sends),
        .trace_rd(lane_28_trace_rd),
        .trace_value(lane_28_trace_value),
        .trace_is_slow(lane_28_trace_is_slow),
        .trace_begins(lane_28_trace_begins),
        .trace_thread(lane_28_trace_thread),
        .trace_event_word(lane_28_trace_event_word),
        .trace_queued(lane_28_trace_queued),
        .trace_merge_took(lane_28_trace_merge_took),
        .trace_merge_step(lane_28_trace_merge_step),
        .trace_merge_slot(lane_28_trace_merge_slot),
        .trace_merge_gave(lane_28_trace_merge_gave)
    );

    kvmsr_lane_tile lane_29 (
        .clock(clock),
        .reset(reset),
        .number(25'd29),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_61_far_header),
        .rx_word0(flight_61_far_word0),
        .rx_word1(flight_61_far_word1),
        .rx_word2(flight_61_far_word2),
        .tx_header(lane_29_tx_header),
        .tx_word0(lane_29_tx_word0),
        .tx_word1(lane_29_tx_word1),
        .tx_word2(lane_29_tx_word2),
        .idle(lane_29_idle),
        .trace_retires(lane_29_trace_retires),
        .trace_pc(lane_29_trace_pc),
        .trace_sends(lane_29_trace_sends),
        .trace_rd(lane_29_trace_rd),
        .trace_value(lane_29_trace_value),
        .trace_is_slow(lane_29_trace_is_slow),
        .trace_begins(lane_29_trace_begins),
        .trace_thread(lane_29_trace_thread),
        .trace_event_word(lane_29_trace_event_word),
        .trace_queued(lane_29_trace_queued),
        .trace_merge_took(lane_29_trace_merge_took),
        .trace_merge_step(lane_29_trace_merge_step),
        .trace_merge_slot(lane_29_trace_merge_slot),
        .trace_merge_gave(lane_29_trace_merge_gave)
    );

    kvmsr_lane_tile lane_30 (
        .clock(clock),
        .reset(reset),
        .number(25'd30),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_63_far_header),
        .rx_word0(flight_63_far_word0),
        .rx_word1(flight_63_far_word1),
        .rx_word2(flight_63_far_word2),
        .tx_header(lane_30_tx_header),
        .tx_word0(lane_30_tx_word0),
        .tx_word1(lane_30_tx_word1),
        .tx_word2(lane_30_tx_word2),
        .idle(lane_30_idle),
        .trace_retires(lane_30_trace_retires),
        .trace_pc(lane_30_trace_pc),
        .trace_sends(lane_30_trace_sends),
        .trace_rd(lane_30_trace_rd),
        .trace_value(lane_30_trace_value),
        .trace_is_slow(lane_30_trace_is_slow),
        .trace_begins(lane_30_trace_begins),
        .trace_thread(lane_30_trace_thread),
        .trace_event_word(lane_30_trace_event_word),
        .trace_queued(lane_30_trace_queued),
        .trace_merge_took(lane_30_trace_merge_took),
        .trace_merge_step(lane_30_trace_merge_step),
        .trace_merge_slot(lane_30_trace_merge_slot),
        .trace_merge_gave(lane_30_trace_merge_gave)
    );

    kvmsr_lane_tile lane_31 (
        .clock(clock),
        .reset(reset),
        .number(25'd31),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_65_far_header),
        .rx_word0(flight_65_far_word0),
        .rx_word1(flight_65_far_word1),
        .rx_word2(flight_65_far_word2),
        .tx_header(lane_31_tx_header),
        .tx_word0(lane_31_tx_word0),
        .tx_word1(lane_31_tx_word1),
        .tx_word2(lane_31_tx_word2),
        .idle(lane_31_idle),
        .trace_retires(lane_31_trace_retires),
        .trace_pc(lane_31_trace_pc),
        .trace_sends(lane_31_trace_sends),
        .trace_rd(lane_31_trace_rd),
        .trace_value(lane_31_trace_value),
        .trace_is_slow(lane_31_trace_is_slow),
        .trace_begins(lane_31_trace_begins),
        .trace_thread(lane_31_trace_thread),
        .trace_event_word(lane_31_trace_event_word),
        .trace_queued(lane_31_trace_queued),
        .trace_merge_took(lane_31_trace_merge_took),
        .trace_merge_step(lane_31_trace_merge_step),
        .trace_merge_slot(lane_31_trace_merge_slot),
        .trace_merge_gave(lane_31_trace_merge_gave)
    );

    kvmsr_lane_tile lane_32 (
        .clock(clock),
        .reset(reset),
        .number(25'd32),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_67_far_header),
        .rx_word0(flight_67_far_word0),
        .rx_word1(flight_67_far_word1),
        .rx_word2(flight_67_far_word2),
        .tx_header(lane_32_tx_header),
        .tx_word0(lane_32_tx_word0),
        .tx_word1(lane_32_tx_word1),
        .tx_word2(lane_32_tx_word2),
        .idle(lane_32_idle),
        .trace_retires(lane_32_trace_retires),
        .trace_pc(lane_32_trace_pc),
        .trace_sends(lane_32_trace_sends),
        .trace_rd(lane_32_trace_rd),
        .trace_value(lane_32_trace_value),
        .trace_is_slow(lane_32_trace_is_slow),
        .trace_begins(lane_32_trace_begins),
        .trace_thread(lane_32_trace_thread),
        .trace_event_word(lane_32_trace_event_word),
        .trace_queued(lane_32_trace_queued),
        .trace_merge_took(lane_32_trace_merge_took),
        .trace_merge_step(lane_32_trace_merge_step),
        .trace_merge_slot(lane_32_trace_merge_slot),
        .trace_merge_gave(lane_32_trace_merge_gave)
    );

    kvmsr_lane_tile lane_33 (
        .clock(clock),
        .reset(reset),
        .number(25'd33),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_69_far_header),
        .rx_word0(flight_69_far_word0),
        .rx_word1(flight_69_far_word1),
        .rx_word2(flight_69_far_word2),
        .tx_header(lane_33_tx_header),
        .tx_word0(lane_33_tx_word0),
        .tx_word1(lane_33_tx_word1),
        .tx_word2(lane_33_tx_word2),
        .idle(lane_33_idle),
        .trace_retires(lane_33_trace_retires),
        .trace_pc(lane_33_trace_pc),
        .trace_sends(lane_33_trace_sends),
        .trace_rd(lane_33_trace_rd),
        .trace_value(lane_33_trace_value),
        .trace_is_slow(lane_33_trace_is_slow),
        .trace_begins(lane_33_trace_begins),
        .trace_thread(lane_33_trace_thread),
        .trace_event_word(lane_33_trace_event_word),
        .trace_queued(lane_33_trace_queued),
        .trace_merge_took(lane_33_trace_merge_took),
        .trace_merge_step(lane_33_trace_merge_step),
        .trace_merge_slot(lane_33_trace_merge_slot),
        .trace_merge_gave(lane_33_trace_merge_gave)
    );

    kvmsr_lane_tile lane_34 (
        .clock(clock),
        .reset(reset),
        .number(25'd34),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_71_far_header),
        .rx_word0(flight_71_far_word0),
        .rx_word1(flight_71_far_word1),
        .rx_word2(flight_71_far_word2),
        .tx_header(lane_34_tx_header),
        .tx_word0(lane_34_tx_word0),
        .tx_word1(lane_34_tx_word1),
        .tx_word2(lane_34_tx_word2),
        .idle(lane_34_idle),
        .trace_retires(lane_34_trace_retires),
        .trace_pc(lane_34_trace_pc),
        .trace_sends(lane_34_trace_sends),
        .trace_rd(lane_34_trace_rd),
        .trace_value(lane_34_trace_value),
        .trace_is_slow(lane_34_trace_is_slow),
        .trace_begins(lane_34_trace_begins),
        .trace_thread(lane_34_trace_thread),
        .trace_event_word(lane_34_trace_event_word),
        .trace_queued(lane_34_trace_queued),
        .trace_merge_took(lane_34_trace_merge_took),
        .trace_merge_step(lane_34_trace_merge_step),
        .trace_merge_slot(lane_34_trace_merge_slot),
        .trace_merge_gave(lane_34_trace_merge_gave)
    );

    kvmsr_lane_tile lane_35 (
        .clock(clock),
        .reset(reset),
        .number(25'd35),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_73_far_header),
        .rx_word0(flight_73_far_word0),
        .rx_word1(flight_73_far_word1),
        .rx_word2(flight_73_far_word2),
        .tx_header(lane_35_tx_header),
        .tx_word0(lane_35_tx_word0),
        .tx_word1(lane_35_tx_word1),
        .tx_word2(lane_35_tx_word2),
        .idle(lane_35_idle),
        .trace_retires(lane_35_trace_retires),
        .trace_pc(lane_35_trace_pc),
        .trace_sends(lane_35_trace_sends),
        .trace_rd(lane_35_trace_rd),
        .trace_value(lane_35_trace_value),
        .trace_is_slow(lane_35_trace_is_slow),
        .trace_begins(lane_35_trace_begins),
        .trace_thread(lane_35_trace_thread),
        .trace_event_word(lane_35_trace_event_word),
        .trace_queued(lane_35_trace_queued),
        .trace_merge_took(lane_35_trace_merge_took),
        .trace_merge_step(lane_35_trace_merge_step),
        .trace_merge_slot(lane_35_trace_merge_slot),
        .trace_merge_gave(lane_35_trace_merge_gave)
    );

    kvmsr_lane_tile lane_36 (
        .clock(clock),
        .reset(reset),
        .number(25'd36),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_75_far_header),
        .rx_word0(flight_75_far_word0),
        .rx_word1(flight_75_far_word1),
        .rx_word2(flight_75_far_word2),
        .tx_header(lane_36_tx_header),
        .tx_word0(lane_36_tx_word0),
        .tx_word1(lane_36_tx_word1),
        .tx_word2(lane_36_tx_word2),
        .idle(lane_36_idle),
        .trace_retires(lane_36_trace_retires),
        .trace_pc(lane_36_trace_pc),
        .trace_sends(lane_36_trace_sends),
        .trace_rd(lane_36_trace_rd),
        .trace_value(lane_36_trace_value),
        .trace_is_slow(lane_36_trace_is_slow),
        .trace_begins(lane_36_trace_begins),
        .trace_thread(lane_36_trace_thread),
        .trace_event_word(lane_36_trace_event_word),
        .trace_queued(lane_36_trace_queued),
        .trace_merge_took(lane_36_trace_merge_took),
        .trace_merge_step(lane_36_trace_merge_step),
        .trace_merge_slot(lane_36_trace_merge_slot),
        .trace_merge_gave(lane_36_trace_merge_gave)
    );

    kvmsr_lane_tile lane_37 (
        .clock(clock),
        .reset(reset),
        .number(25'd37),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_77_far_header),
        .rx_word0(flight_77_far_word0),
        .rx_word1(flight_77_far_word1),
        .rx_word2(flight_77_far_word2),
        .tx_header(lane_37_tx_header),
        .tx_word0(lane_37_tx_word0),
        .tx_word1(lane_37_tx_word1),
        .tx_word2(lane_37_tx_word2),
        .idle(lane_37_idle),
        .trace_retires(lane_37_trace_retires),
        .trace_pc(lane_37_trace_pc),
        .trace_sends(lane_37_trace_sends),
        .trace_rd(lane_37_trace_rd),
        .trace_value(lane_37_trace_value),
        .trace_is_slow(lane_37_trace_is_slow),
        .trace_begins(lane_37_trace_begins),
        .trace_thread(lane_37_trace_thread),
        .trace_event_word(lane_37_trace_event_word),
        .trace_queued(lane_37_trace_queued),
        .trace_merge_took(lane_37_trace_merge_took),
        .trace_merge_step(lane_37_trace_merge_step),
        .trace_merge_slot(lane_37_trace_merge_slot),
        .trace_merge_gave(lane_37_trace_merge_gave)
    );

    kvmsr_lane_tile lane_38 (
        .clock(clock),
        .reset(reset),
        .number(25'd38),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_79_far_header),
        .rx_word0(flight_79_far_word0),
        .rx_word1(flight_79_far_word1),
        .rx_word2(flight_79_far_word2),
        .tx_header(lane_38_tx_header),
        .tx_word0(lane_38_tx_word0),
        .tx_word1(lane_38_tx_word1),
        .tx_word2(lane_38_tx_word2),
        .idle(lane_38_idle),
        .trace_retires(lane_38_trace_retires),
        .trace_pc(lane_38_trace_pc),
        .trace_sends(lane_38_trace_sends),
        .trace_rd(lane_38_trace_rd),
        .trace_value(lane_38_trace_value),
        .trace_is_slow(lane_38_trace_is_slow),
        .trace_begins(lane_38_trace_begins),
        .trace_thread(lane_38_trace_thread),
        .trace_event_word(lane_38_trace_event_word),
        .trace_queued(lane_38_trace_queued),
        .trace_merge_took(lane_38_trace_merge_took),
        .trace_merge_step(lane_38_trace_merge_step),
        .trace_merge_slot(lane_38_trace_merge_slot),
        .trace_merge_gave(lane_38_trace_merge_gave)
    );

    kvmsr_lane_tile lane_39 (
        .clock(clock),
        .reset(reset),
        .number(25'd39),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_81_far_header),
        .rx_word0(flight_81_far_word0),
        .rx_word1(flight_81_far_word1),
        .rx_word2(flight_81_far_word2),
        .tx_header(lane_39_tx_header),
        .tx_word0(lane_39_tx_word0),
        .tx_word1(lane_39_tx_word1),
        .tx_word2(lane_39_tx_word2),
        .idle(lane_39_idle),
        .trace_retires(lane_39_trace_retires),
        .trace_pc(lane_39_trace_pc),
        .trace_sends(lane_39_trace_sends),
        .trace_rd(lane_39_trace_rd),
        .trace_value(lane_39_trace_value),
        .trace_is_slow(lane_39_trace_is_slow),
        .trace_begins(lane_39_trace_begins),
        .trace_thread(lane_39_trace_thread),
        .trace_event_word(lane_39_trace_event_word),
        .trace_queued(lane_39_trace_queued),
        .trace_merge_took(lane_39_trace_merge_took),
        .trace_merge_step(lane_39_trace_merge_step),
        .trace_merge_slot(lane_39_trace_merge_slot),
        .trace_merge_gave(lane_39_trace_merge_gave)
    );

    kvmsr_lane_tile lane_40 (
        .clock(clock),
        .reset(reset),
        .number(25'd40),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_83_far_header),
        .rx_word0(flight_83_far_word0),
        .rx_word1(flight_83_far_word1),
        .rx_word2(flight_83_far_word2),
        .tx_header(lane_40_tx_header),
        .tx_word0(lane_40_tx_word0),
        .tx_word1(lane_40_tx_word1),
        .tx_word2(lane_40_tx_word2),
        .idle(lane_40_idle),
        .trace_retires(lane_40_trace_retires),
        .trace_pc(lane_40_trace_pc),
        .trace_sends(lane_40_trace_sends),
        .trace_rd(lane_40_trace_rd),
        .trace_value(lane_40_trace_value),
        .trace_is_slow(lane_40_trace_is_slow),
        .trace_begins(lane_40_trace_begins),
        .trace_thread(lane_40_trace_thread),
        .trace_event_word(lane_40_trace_event_word),
        .trace_queued(lane_40_trace_queued),
        .trace_merge_took(lane_40_trace_merge_took),
        .trace_merge_step(lane_40_trace_merge_step),
        .trace_merge_slot(lane_40_trace_merge_slot),
        .trace_merge_gave(lane_40_trace_merge_gave)
    );

    kvmsr_lane_tile lane_41 (
        .clock(clock),
        .reset(reset),
        .number(25'd41),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_85_far_header),
        .rx_word0(flight_85_far_word0),
        .rx_word1(flight_85_far_word1),
        .rx_word2(flight_85_far_word2),
        .tx_header(lane_41_tx_header),
        .tx_word0(lane_41_tx_word0),
        .tx_word1(lane_41_tx_word1),
        .tx_word2(lane_41_tx_word2),
        .idle(lane_41_idle),
        .trace_retires(lane_41_trace_retires),
        .trace_pc(lane_41_trace_pc),
        .trace_sends(lane_41_trace_sends),
        .trace_rd(lane_41_trace_rd),
        .trace_value(lane_41_trace_value),
        .trace_is_slow(lane_41_trace_is_slow),
        .trace_begins(lane_41_trace_begins),
        .trace_thread(lane_41_trace_thread),
        .trace_event_word(lane_41_trace_event_word),
        .trace_queued(lane_41_trace_queued),
        .trace_merge_took(lane_41_trace_merge_took),
        .trace_merge_step(lane_41_trace_merge_step),
        .trace_merge_slot(lane_41_trace_merge_slot),
        .trace_merge_gave(lane_41_trace_merge_gave)
    );

    kvmsr_lane_tile lane_42 (
        .clock(clock),
        .reset(reset),
        .number(25'd42),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_87_far_header),
        .rx_word0(flight_87_far_word0),
        .rx_word1(flight_87_far_word1),
        .rx_word2(flight_87_far_word2),
        .tx_header(lane_42_tx_header),
        .tx_word0(lane_42_tx_word0),
        .tx_word1(lane_42_tx_word1),
        .tx_word2(lane_42_tx_word2),
        .idle(lane_42_idle),
        .trace_retires(lane_42_trace_retires),
        .trace_pc(lane_42_trace_pc),
        .trace_sends(lane_42_trace_sends),
        .trace_rd(lane_42_trace_rd),
        .trace_value(lane_42_trace_value),
        .trace_is_slow(lane_42_trace_is_slow),
        .trace_begins(lane_42_trace_begins),
        .trace_thread(lane_42_trace_thread),
        .trace_event_word(lane_42_trace_event_word),
        .trace_queued(lane_42_trace_queued),
        .trace_merge_took(lane_42_trace_merge_took),
        .trace_merge_step(lane_42_trace_merge_step),
        .trace_merge_slot(lane_42_trace_merge_slot),
        .trace_merge_gave(lane_42_trace_merge_gave)
    );

    kvmsr_lane_tile lane_43 (
        .clock(clock),
        .reset(reset),
        .number(25'd43),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_89_far_header),
        .rx_word0(flight_89_far_word0),
        .rx_word1(flight_89_far_word1),
        .rx_word2(flight_89_far_word2),
        .tx_header(lane_43_tx_header),
        .tx_word0(lane_43_tx_word0),
        .tx_word1(lane_43_tx_word1),
        .tx_word2(lane_43_tx_word2),
        .idle(lane_43_idle),
        .trace_retires(lane_43_trace_retires),
        .trace_pc(lane_43_trace_pc),
        .trace_sends(lane_43_trace_sends),
        .trace_rd(lane_43_trace_rd),
        .trace_value(lane_43_trace_value),
        .trace_is_slow(lane_43_trace_is_slow),
        .trace_begins(lane_43_trace_begins),
        .trace_thread(lane_43_trace_thread),
        .trace_event_word(lane_43_trace_event_word),
        .trace_queued(lane_43_trace_queued),
        .trace_merge_took(lane_43_trace_merge_took),
        .trace_merge_step(lane_43_trace_merge_step),
        .trace_merge_slot(lane_43_trace_merge_slot),
        .trace_merge_gave(lane_43_trace_merge_gave)
    );

    kvmsr_lane_tile lane_44 (
        .clock(clock),
        .reset(reset),
        .number(25'd44),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_91_far_header),
        .rx_word0(flight_91_far_word0),
        .rx_word1(flight_91_far_word1),
        .rx_word2(flight_91_far_word2),
        .tx_header(lane_44_tx_header),
        .tx_word0(lane_44_tx_word0),
        .tx_word1(lane_44_tx_word1),
        .tx_word2(lane_44_tx_word2),
        .idle(lane_44_idle),
        .trace_retires(lane_44_trace_retires),
        .trace_pc(lane_44_trace_pc),
        .trace_sends(lane_44_trace_sends),
        .trace_rd(lane_44_trace_rd),
        .trace_value(lane_44_trace_value),
        .trace_is_slow(lane_44_trace_is_slow),
        .trace_begins(lane_44_trace_begins),
        .trace_thread(lane_44_trace_thread),
        .trace_event_word(lane_44_trace_event_word),
        .trace_queued(lane_44_trace_queued),
        .trace_merge_took(lane_44_trace_merge_took),
        .trace_merge_step(lane_44_trace_merge_step),
        .trace_merge_slot(lane_44_trace_merge_slot),
        .trace_merge_gave(lane_44_trace_merge_gave)
    );

    kvmsr_lane_tile lane_45 (
        .clock(clock),
        .reset(reset),
        .number(25'd45),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_93_far_header),
        .rx_word0(flight_93_far_word0),
        .rx_word1(flight_93_far_word1),
        .rx_word2(flight_93_far_word2),
        .tx_header(lane_45_tx_header),
        .tx_word0(lane_45_tx_word0),
        .tx_word1(lane_45_tx_word1),
        .tx_word2(lane_45_tx_word2),
        .idle(lane_45_idle),
        .trace_retires(lane_45_trace_retires),
        .trace_pc(lane_45_trace_pc),
        .trace_sends(lane_45_trace_sends),
        .trace_rd(lane_45_trace_rd),
        .trace_value(lane_45_trace_value),
        .trace_is_slow(lane_45_trace_is_slow),
        .trace_begins(lane_45_trace_begins),
        .trace_thread(lane_45_trace_thread),
        .trace_event_word(lane_45_trace_event_word),
        .trace_queued(lane_45_trace_queued),
        .trace_merge_took(lane_45_trace_merge_took),
        .trace_merge_step(lane_45_trace_merge_step),
        .trace_merge_slot(lane_45_trace_merge_slot),
        .trace_merge_gave(lane_45_trace_merge_gave)
    );

    kvmsr_lane_tile lane_46 (
        .clock(clock),
        .reset(reset),
        .number(25'd46),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_95_far_header),
        .rx_word0(flight_95_far_word0),
        .rx_word1(flight_95_far_word1),
        .rx_word2(flight_95_far_word2),
        .tx_header(lane_46_tx_header),
        .tx_word0(lane_46_tx_word0),
        .tx_word1(lane_46_tx_word1),
        .tx_word2(lane_46_tx_word2),
        .idle(lane_46_idle),
        .trace_retires(lane_46_trace_retires),
        .trace_pc(lane_46_trace_pc),
        .trace_sends(lane_46_trace_sends),
        .trace_rd(lane_46_trace_rd),
        .trace_value(lane_46_trace_value),
        .trace_is_slow(lane_46_trace_is_slow),
        .trace_begins(lane_46_trace_begins),
        .trace_thread(lane_46_trace_thread),
        .trace_event_word(lane_46_trace_event_word),
        .trace_queued(lane_46_trace_queued),
        .trace_merge_took(lane_46_trace_merge_took),
        .trace_merge_step(lane_46_trace_merge_step),
        .trace_merge_slot(lane_46_trace_merge_slot),
        .trace_merge_gave(lane_46_trace_merge_gave)
    );

    kvmsr_lane_tile lane_47 (
        .clock(clock),
        .reset(reset),
        .number(25'd47),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_97_far_header),
        .rx_word0(flight_97_far_word0),
        .rx_word1(flight_97_far_word1),
        .rx_word2(flight_97_far_word2),
        .tx_header(lane_47_tx_header),
        .tx_word0(lane_47_tx_word0),
        .tx_word1(lane_47_tx_word1),
        .tx_word2(lane_47_tx_word2),
        .idle(lane_47_idle),
        .trace_retires(lane_47_trace_retires),
        .trace_pc(lane_47_trace_pc),
        .trace_sends(lane_47_trace_sends),
        .trace_rd(lane_47_trace_rd),
        .trace_value(lane_47_trace_value),
        .trace_is_slow(lane_47_trace_is_slow),
        .trace_begins(lane_47_trace_begins),
        .trace_thread(lane_47_trace_thread),
        .trace_event_word(lane_47_trace_event_word),
        .trace_queued(lane_47_trace_queued),
        .trace_merge_took(lane_47_trace_merge_took),
        .trace_merge_step(lane_47_trace_merge_step),
        .trace_merge_slot(lane_47_trace_merge_slot),
        .trace_merge_gave(lane_47_trace_merge_gave)
    );

    kvmsr_lane_tile lane_48 (
        .clock(clock),
        .reset(reset),
        .number(25'd48),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_99_far_header),
        .rx_word0(flight_99_far_word0),
        .rx_word1(flight_99_far_word1),
        .rx_word2(flight_99_far_word2),
        .tx_header(lane_48_tx_header),
        .tx_word0(lane_48_tx_word0),
        .tx_word1(lane_48_tx_word1),
        .tx_word2(lane_48_tx_word2),
        .idle(lane_48_idle),
        .trace_retires(lane_48_trace_retires),
        .trace_pc(lane_48_trace_pc),
        .trace_sends(lane_48_trace_sends),
        .trace_rd(lane_48_trace_rd),
        .trace_value(lane_48_trace_value),
        .trace_is_slow(lane_48_trace_is_slow),
        .trace_begins(lane_48_trace_begins),
        .trace_thread(lane_48_trace_thread),
        .trace_event_word(lane_48_trace_event_word),
        .trace_queued(lane_48_trace_queued),
        .trace_merge_took(lane_48_trace_merge_took),
        .trace_merge_step(lane_48_trace_merge_step),
        .trace_merge_slot(lane_48_trace_merge_slot),
        .trace_merge_gave(lane_48_trace_merge_gave)
    );

    kvmsr_lane_tile lane_49 (
        .clock(clock),
        .reset(reset),
        .number(25'd49),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_101_far_header),
        .rx_word0(flight_101_far_word0),
        .rx_word1(flight_101_far_word1),
        .rx_word2(flight_101_far_word2),
        .tx_header(lane_49_tx_header),
        .tx_word0(lane_49_tx_word0),
        .tx_word1(lane_49_tx_word1),
        .tx_word2(lane_49_tx_word2),
        .idle(lane_49_idle),
        .trace_retires(lane_49_trace_retires),
        .trace_pc(lane_49_trace_pc),
        .trace_sends(lane_49_trace_sends),
        .trace_rd(lane_49_trace_rd),
        .trace_value(lane_49_trace_value),
        .trace_is_slow(lane_49_trace_is_slow),
        .trace_begins(lane_49_trace_begins),
        .trace_thread(lane_49_trace_thread),
        .trace_event_word(lane_49_trace_event_word),
        .trace_queued(lane_49_trace_queued),
        .trace_merge_took(lane_49_trace_merge_took),
        .trace_merge_step(lane_49_trace_merge_step),
        .trace_merge_slot(lane_49_trace_merge_slot),
        .trace_merge_gave(lane_49_trace_merge_gave)
    );

    kvmsr_lane_tile lane_50 (
        .clock(clock),
        .reset(reset),
        .number(25'd50),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_103_far_header),
        .rx_word0(flight_103_far_word0),
        .rx_word1(flight_103_far_word1),
        .rx_word2(flight_103_far_word2),
        .tx_header(lane_50_tx_header),
        .tx_word0(lane_50_tx_word0),
        .tx_word1(lane_50_tx_word1),
        .tx_word2(lane_50_tx_word2),
        .idle(lane_50_idle),
        .trace_retires(lane_50_trace_retires),
        .trace_pc(lane_50_trace_pc),
        .trace_sends(lane_50_trace_sends),
        .trace_rd(lane_50_trace_rd),
        .trace_value(lane_50_trace_value),
        .trace_is_slow(lane_50_trace_is_slow),
        .trace_begins(lane_50_trace_begins),
        .trace_thread(lane_50_trace_thread),
        .trace_event_word(lane_50_trace_event_word),
        .trace_queued(lane_50_trace_queued),
        .trace_merge_took(lane_50_trace_merge_took),
        .trace_merge_step(lane_50_trace_merge_step),
        .trace_merge_slot(lane_50_trace_merge_slot),
        .trace_merge_gave(lane_50_trace_merge_gave)
    );

    kvmsr_lane_tile lane_51 (
        .clock(clock),
        .reset(reset),
        .number(25'd51),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_105_far_header),
        .rx_word0(flight_105_far_word0),
        .rx_word1(flight_105_far_word1),
        .rx_word2(flight_105_far_word2),
        .tx_header(lane_51_tx_header),
        .tx_word0(lane_51_tx_word0),
        .tx_word1(lane_51_tx_word1),
        .tx_word2(lane_51_tx_word2),
        .idle(lane_51_idle),
        .trace_retires(lane_51_trace_retires),
        .trace_pc(lane_51_trace_pc),
        .trace_sends(lane_51_trace_sends),
        .trace_rd(lane_51_trace_rd),
        .trace_value(lane_51_trace_value),
        .trace_is_slow(lane_51_trace_is_slow),
        .trace_begins(lane_51_trace_begins),
        .trace_thread(lane_51_trace_thread),
        .trace_event_word(lane_51_trace_event_word),
        .trace_queued(lane_51_trace_queued),
        .trace_merge_took(lane_51_trace_merge_took),
        .trace_merge_step(lane_51_trace_merge_step),
        .trace_merge_slot(lane_51_trace_merge_slot),
        .trace_merge_gave(lane_51_trace_merge_gave)
    );

    kvmsr_lane_tile lane_52 (
        .clock(clock),
        .reset(reset),
        .number(25'd52),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_107_far_header),
        .rx_word0(flight_107_far_word0),
        .rx_word1(flight_107_far_word1),
        .rx_word2(flight_107_far_word2),
        .tx_header(lane_52_tx_header),
        .tx_word0(lane_52_tx_word0),
        .tx_word1(lane_52_tx_word1),
        .tx_word2(lane_52_tx_word2),
        .idle(lane_52_idle),
        .trace_retires(lane_52_trace_retires),
        .trace_pc(lane_52_trace_pc),
        .trace_sends(lane_52_trace_sends),
        .trace_rd(lane_52_trace_rd),
        .trace_value(lane_52_trace_value),
        .trace_is_slow(lane_52_trace_is_slow),
        .trace_begins(lane_52_trace_begins),
        .trace_thread(lane_52_trace_thread),
        .trace_event_word(lane_52_trace_event_word),
        .trace_queued(lane_52_trace_queued),
        .trace_merge_took(lane_52_trace_merge_took),
        .trace_merge_step(lane_52_trace_merge_step),
        .trace_merge_slot(lane_52_trace_merge_slot),
        .trace_merge_gave(lane_52_trace_merge_gave)
    );

    kvmsr_lane_tile lane_53 (
        .clock(clock),
        .reset(reset),
        .number(25'd53),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_109_far_header),
        .rx_word0(flight_109_far_word0),
        .rx_word1(flight_109_far_word1),
        .rx_word2(flight_109_far_word2),
        .tx_header(lane_53_tx_header),
        .tx_word0(lane_53_tx_word0),
        .tx_word1(lane_53_tx_word1),
        .tx_word2(lane_53_tx_word2),
        .idle(lane_53_idle),
        .trace_retires(lane_53_trace_retires),
        .trace_pc(lane_53_trace_pc),
        .trace_sends(lane_53_trace_sends),
        .trace_rd(lane_53_trace_rd),
        .trace_value(lane_53_trace_value),
        .trace_is_slow(lane_53_trace_is_slow),
        .trace_begins(lane_53_trace_begins),
        .trace_thread(lane_53_trace_thread),
        .trace_event_word(lane_53_trace_event_word),
        .trace_queued(lane_53_trace_queued),
        .trace_merge_took(lane_53_trace_merge_took),
        .trace_merge_step(lane_53_trace_merge_step),
        .trace_merge_slot(lane_53_trace_merge_slot),
        .trace_merge_gave(lane_53_trace_merge_gave)
    );

    kvmsr_lane_tile lane_54 (
        .clock(clock),
        .reset(reset),
        .number(25'd54),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_111_far_header),
        .rx_word0(flight_111_far_word0),
        .rx_word1(flight_111_far_word1),
        .rx_word2(flight_111_far_word2),
        .tx_header(lane_54_tx_header),
        .tx_word0(lane_54_tx_word0),
        .tx_word1(lane_54_tx_word1),
        .tx_word2(lane_54_tx_word2),
        .idle(lane_54_idle),
        .trace_retires(lane_54_trace_retires),
        .trace_pc(lane_54_trace_pc),
        .trace_sends(lane_54_trace_sends),
        .trace_rd(lane_54_trace_rd),
        .trace_value(lane_54_trace_value),
        .trace_is_slow(lane_54_trace_is_slow),
        .trace_begins(lane_54_trace_begins),
        .trace_thread(lane_54_trace_thread),
        .trace_event_word(lane_54_trace_event_word),
        .trace_queued(lane_54_trace_queued),
        .trace_merge_took(lane_54_trace_merge_took),
        .trace_merge_step(lane_54_trace_merge_step),
        .trace_merge_slot(lane_54_trace_merge_slot),
        .trace_merge_gave(lane_54_trace_merge_gave)
    );

    kvmsr_lane_tile lane_55 (
        .clock(clock),
        .reset(reset),
        .number(25'd55),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_113_far_header),
        .rx_word0(flight_113_far_word0),
        .rx_word1(flight_113_far_word1),
        .rx_word2(flight_113_far_word2),
        .tx_header(lane_55_tx_header),
        .tx_word0(lane_55_tx_word0),
        .tx_word1(lane_55_tx_word1),
        .tx_word2(lane_55_tx_word2),
        .idle(lane_55_idle),
        .trace_retires(lane_55_trace_retires),
        .trace_pc(lane_55_trace_pc),
        .trace_sends(lane_55_trace_sends),
        .trace_rd(lane_55_trace_rd),
        .trace_value(lane_55_trace_value),
        .trace_is_slow(lane_55_trace_is_slow),
        .trace_begins(lane_55_trace_begins),
        .trace_thread(lane_55_trace_thread),
        .trace_event_word(lane_55_trace_event_word),
        .trace_queued(lane_55_trace_queued),
        .trace_merge_took(lane_55_trace_merge_took),
        .trace_merge_step(lane_55_trace_merge_step),
        .trace_merge_slot(lane_55_trace_merge_slot),
        .trace_merge_gave(lane_55_trace_merge_gave)
    );

    kvmsr_lane_tile lane_56 (
        .clock(clock),
        .reset(reset),
        .number(25'd56),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_115_far_header),
        .rx_word0(flight_115_far_word0),
        .rx_word1(flight_115_far_word1),
        .rx_word2(flight_115_far_word2),
        .tx_header(lane_56_tx_header),
        .tx_word0(lane_56_tx_word0),
        .tx_word1(lane_56_tx_word1),
        .tx_word2(lane_56_tx_word2),
        .idle(lane_56_idle),
        .trace_retires(lane_56_trace_retires),
        .trace_pc(lane_56_trace_pc),
        .trace_sends(lane_56_trace_sends),
        .trace_rd(lane_56_trace_rd),
        .trace_value(lane_56_trace_value),
        .trace_is_slow(lane_56_trace_is_slow),
        .trace_begins(lane_56_trace_begins),
        .trace_thread(lane_56_trace_thread),
        .trace_event_word(lane_56_trace_event_word),
        .trace_queued(lane_56_trace_queued),
        .trace_merge_took(lane_56_trace_merge_took),
        .trace_merge_step(lane_56_trace_merge_step),
        .trace_merge_slot(lane_56_trace_merge_slot),
        .trace_merge_gave(lane_56_trace_merge_gave)
    );

    kvmsr_lane_tile lane_57 (
        .clock(clock),
        .reset(reset),
        .number(25'd57),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_117_far_header),
        .rx_word0(flight_117_far_word0),
        .rx_word1(flight_117_far_word1),
        .rx_word2(flight_117_far_word2),
        .tx_header(lane_57_tx_header),
        .tx_word0(lane_57_tx_word0),
        .tx_word1(lane_57_tx_word1),
        .tx_word2(lane_57_tx_word2),
        .idle(lane_57_idle),
        .trace_retires(lane_57_trace_retires),
        .trace_pc(lane_57_trace_pc),
        .trace_sends(lane_57_trace_sends),
        .trace_rd(lane_57_trace_rd),
        .trace_value(lane_57_trace_value),
        .trace_is_slow(lane_57_trace_is_slow),
        .trace_begins(lane_57_trace_begins),
        .trace_thread(lane_57_trace_thread),
        .trace_event_word(lane_57_trace_event_word),
        .trace_queued(lane_57_trace_queued),
        .trace_merge_took(lane_57_trace_merge_took),
        .trace_merge_step(lane_57_trace_merge_step),
        .trace_merge_slot(lane_57_trace_merge_slot),
        .trace_merge_gave(lane_57_trace_merge_gave)
    );

    kvmsr_lane_tile lane_58 (
        .clock(clock),
        .reset(reset),
        .number(25'd58),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_119_far_header),
        .rx_word0(flight_119_far_word0),
        .rx_word1(flight_119_far_word1),
        .rx_word2(flight_119_far_word2),
        .tx_header(lane_58_tx_header),
        .tx_word0(lane_58_tx_word0),
        .tx_word1(lane_58_tx_word1),
        .tx_word2(lane_58_tx_word2),
        .idle(lane_58_idle),
        .trace_retires(lane_58_trace_retires),
        .trace_pc(lane_58_trace_pc),
        .trace_sends(lane_58_trace_sends),
        .trace_rd(lane_58_trace_rd),
        .trace_value(lane_58_trace_value),
        .trace_is_slow(lane_58_trace_is_slow),
        .trace_begins(lane_58_trace_begins),
        .trace_thread(lane_58_trace_thread),
        .trace_event_word(lane_58_trace_event_word),
        .trace_queued(lane_58_trace_queued),
        .trace_merge_took(lane_58_trace_merge_took),
        .trace_merge_step(lane_58_trace_merge_step),
        .trace_merge_slot(lane_58_trace_merge_slot),
        .trace_merge_gave(lane_58_trace_merge_gave)
    );

    kvmsr_lane_tile lane_59 (
        .clock(clock),
        .reset(reset),
        .number(25'd59),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_121_far_header),
        .rx_word0(flight_121_far_word0),
        .rx_word1(flight_121_far_word1),
        .rx_word2(flight_121_far_word2),
        .tx_header(lane_59_tx_header),
        .tx_word0(lane_59_tx_word0),
        .tx_word1(lane_59_tx_word1),
        .tx_word2(lane_59_tx_word2),
        .idle(lane_59_idle),
        .trace_retires(lane_59_trace_retires),
        .trace_pc(lane_59_trace_pc),
        .trace_sends(lane_59_trace_sends),
        .trace_rd(lane_59_trace_rd),
        .trace_value(lane_59_trace_value),
        .trace_is_slow(lane_59_trace_is_slow),
        .trace_begins(lane_59_trace_begins),
        .trace_thread(lane_59_trace_thread),
        .trace_event_word(lane_59_trace_event_word),
        .trace_queued(lane_59_trace_queued),
        .trace_merge_took(lane_59_trace_merge_took),
        .trace_merge_step(lane_59_trace_merge_step),
        .trace_merge_slot(lane_59_trace_merge_slot),
        .trace_merge_gave(lane_59_trace_merge_gave)
    );

    kvmsr_lane_tile lane_60 (
        .clock(clock),
        .reset(reset),
        .number(25'd60),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_123_far_header),
        .rx_word0(flight_123_far_word0),
        .rx_word1(flight_123_far_word1),
        .rx_word2(flight_123_far_word2),
        .tx_header(lane_60_tx_header),
        .tx_word0(lane_60_tx_word0),
        .tx_word1(lane_60_tx_word1),
        .tx_word2(lane_60_tx_word2),
        .idle(lane_60_idle),
        .trace_retires(lane_60_trace_retires),
        .trace_pc(lane_60_trace_pc),
        .trace_sends(lane_60_trace_sends),
        .trace_rd(lane_60_trace_rd),
        .trace_value(lane_60_trace_value),
        .trace_is_slow(lane_60_trace_is_slow),
        .trace_begins(lane_60_trace_begins),
        .trace_thread(lane_60_trace_thread),
        .trace_event_word(lane_60_trace_event_word),
        .trace_queued(lane_60_trace_queued),
        .trace_merge_took(lane_60_trace_merge_took),
        .trace_merge_step(lane_60_trace_merge_step),
        .trace_merge_slot(lane_60_trace_merge_slot),
        .trace_merge_gave(lane_60_trace_merge_gave)
    );

    kvmsr_lane_tile lane_61 (
        .clock(clock),
        .reset(reset),
        .number(25'd61),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_125_far_header),
        .rx_word0(flight_125_far_word0),
        .rx_word1(flight_125_far_word1),
        .rx_word2(flight_125_far_word2),
        .tx_header(lane_61_tx_header),
        .tx_word0(lane_61_tx_word0),
        .tx_word1(lane_61_tx_word1),
        .tx_word2(lane_61_tx_word2),
        .idle(lane_61_idle),
        .trace_retires(lane_61_trace_retires),
        .trace_pc(lane_61_trace_pc),
        .trace_sends(lane_61_trace_sends),
        .trace_rd(lane_61_trace_rd),
        .trace_value(lane_61_trace_value),
        .trace_is_slow(lane_61_trace_is_slow),
        .trace_begins(lane_61_trace_begins),
        .trace_thread(lane_61_trace_thread),
        .trace_event_word(lane_61_trace_event_word),
        .trace_queued(lane_61_trace_queued),
        .trace_merge_took(lane_61_trace_merge_took),
        .trace_merge_step(lane_61_trace_merge_step),
        .trace_merge_slot(lane_61_trace_merge_slot),
        .trace_merge_gave(lane_61_trace_merge_gave)
    );

    kvmsr_lane_tile lane_62 (
        .clock(clock),
        .reset(reset),
        .number(25'd62),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_127_far_header),
        .rx_word0(flight_127_far_word0),
        .rx_word1(flight_127_far_word1),
        .rx_word2(flight_127_far_word2),
        .tx_header(lane_62_tx_header),
        .tx_word0(lane_62_tx_word0),
        .tx_word1(lane_62_tx_word1),
        .tx_word2(lane_62_tx_word2),
        .idle(lane_62_idle),
        .trace_retires(lane_62_trace_retires),
        .trace_pc(lane_62_trace_pc),
        .trace_sends(lane_62_trace_sends),
        .trace_rd(lane_62_trace_rd),
        .trace_value(lane_62_trace_value),
        .trace_is_slow(lane_62_trace_is_slow),
        .trace_begins(lane_62_trace_begins),
        .trace_thread(lane_62_trace_thread),
        .trace_event_word(lane_62_trace_event_word),
        .trace_queued(lane_62_trace_queued),
        .trace_merge_took(lane_62_trace_merge_took),
        .trace_merge_step(lane_62_trace_merge_step),
        .trace_merge_slot(lane_62_trace_merge_slot),
        .trace_merge_gave(lane_62_trace_merge_gave)
    );

    kvmsr_lane_tile lane_63 (
        .clock(clock),
        .reset(reset),
        .number(25'd63),
        .lanes(25'd64),
        .now(now),
        .rx_header(flight_129_far_header),
        .rx_word0(flight_129_far_word0),
        .rx_word1(flight_129_far_word1),
        .rx_word2(flight_129_far_word2),
        .tx_header(lane_63_tx_header),
        .tx_word0(lane_63_tx_word0),
        .tx_word1(lane_63_tx_word1),
        .tx_word2(lane_63_tx_word2),
        .idle(lane_63_idle),
        .trace_retires(lane_63_trace_retires),
        .trace_pc(lane_63_trace_pc),
        .trace_sends(lane_63_trace_sends),
        .trace_rd(lane_63_trace_rd),
        .trace_value(lane_63_trace_value),
        .trace_is_slow(lane_63_trace_is_slow),
        .trace_begins(lane_63_trace_begins),
        .trace_thread(lane_63_trace_thread),
        .trace_event_word(lane_63_trace_event_word),
        .trace_queued(lane_63_trace_queued),
        .trace_merge_took(lane_63_trace_merge_took),
        .trace_merge_step(lane_63_trace_merge_step),
        .trace_merge_slot(lane_63_trace_merge_slot),
        .trace_merge_gave(lane_63_trace_merge_gave)
    );

    kvmsr_router router_0 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd0),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd12),
        .rx_0_header(flight_2_far_header),
        .rx_0_word0(flight_2_far_word0),
        .rx_0_word1(flight_2_far_word1),
        .rx_0_word2(flight_2_far_word2),
        .rx_1_header(flight_4_far_header),
        .rx_1_word0(flight_4_far_word0),
        .rx_1_word1(flight_4_far_word1),
        .rx_1_word2(flight_4_far_word2),
        .rx_2_header(flight_6_far_header),
        .rx_2_word0(flight_6_far_word0),
        .rx_2_word1(flight_6_far_word1),
        .rx_2_word2(flight_6_far_word2),
        .rx_3_header(flight_8_far_header),
        .rx_3_word0(flight_8_far_word0),
        .rx_3_word1(flight_8_far_word1),
        .rx_3_word2(flight_8_far_word2),
        .rx_4_header(flight_10_far_header),
        .rx_4_word0(flight_10_far_word0),
        .rx_4_word1(flight_10_far_word1),
        .rx_4_word2(flight_10_far_word2),
        .rx_5_header(flight_12_far_header),
        .rx_5_word0(flight_12_far_word0),
        .rx_5_word1(flight_12_far_word1),
        .rx_5_word2(flight_12_far_word2),
        .rx_6_header(flight_14_far_header),
        .rx_6_word0(flight_14_far_word0),
        .rx_6_word1(flight_14_far_word1),
        .rx_6_word2(flight_14_far_word2),
        .rx_7_header(flight_16_far_header),
        .rx_7_word0(flight_16_far_word0),
        .rx_7_word1(flight_16_far_word1),
        .rx_7_word2(flight_16_far_word2),
        .rx_8_header(flight_131_far_header),
        .rx_8_word0(flight_131_far_word0),
        .rx_8_word1(flight_131_far_word1),
        .rx_8_word2(flight_131_far_word2),
        .rx_9_header(flight_163_far_header),
        .rx_9_word0(flight_163_far_word0),
        .rx_9_word1(flight_163_far_word1),
        .rx_9_word2(flight_163_far_word2),
        .rx_10_header(flight_195_far_header),
        .rx_10_word0(flight_195_far_word0),
        .rx_10_word1(flight_195_far_word1),
        .rx_10_word2(flight_195_far_word2),
        .rx_11_header(flight_227_far_header),
        .rx_11_word0(flight_227_far_word0),
        .rx_11_word1(flight_227_far_word1),
        .rx_11_word2(flight_227_far_word2),
        .rx_12_header(flight_0_far_header),
        .rx_12_word0(flight_0_far_word0),
        .rx_12_word1(flight_0_far_word1),
        .rx_12_word2(flight_0_far_word2),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_0_tx_0_header),
        .tx_0_word0(router_0_tx_0_word0),
        .tx_0_word1(router_0_tx_0_word1),
        .tx_0_word2(router_0_tx_0_word2),
        .tx_1_header(router_0_tx_1_header),
        .tx_1_word0(router_0_tx_1_word0),
        .tx_1_word1(router_0_tx_1_word1),
        .tx_1_word2(router_0_tx_1_word2),
        .tx_2_header(router_0_tx_2_header),
        .tx_2_word0(router_0_tx_2_word0),
        .tx_2_word1(router_0_tx_2_word1),
        .tx_2_word2(router_0_tx_2_word2),
        .tx_3_header(router_0_tx_3_header),
        .tx_3_word0(router_0_tx_3_word0),
        .tx_3_word1(router_0_tx_3_word1),
        .tx_3_word2(router_0_tx_3_word2),
        .tx_4_header(router_0_tx_4_header),
        .tx_4_word0(router_0_tx_4_word0),
        .tx_4_word1(router_0_tx_4_word1),
        .tx_4_word2(router_0_tx_4_word2),
        .tx_5_header(router_0_tx_5_header),
        .tx_5_word0(router_0_tx_5_word0),
        .tx_5_word1(router_0_tx_5_word1),
        .tx_5_word2(router_0_tx_5_word2),
        .tx_6_header(router_0_tx_6_header),
        .tx_6_word0(router_0_tx_6_word0),
        .tx_6_word1(router_0_tx_6_word1),
        .tx_6_word2(router_0_tx_6_word2),
        .tx_7_header(router_0_tx_7_header),
        .tx_7_word0(router_0_tx_7_word0),
        .tx_7_word1(router_0_tx_7_word1),
        .tx_7_word2(router_0_tx_7_word2),
        .tx_8_header(router_0_tx_8_header),
        .tx_8_word0(router_0_tx_8_word0),
        .tx_8_word1(router_0_tx_8_word1),
        .tx_8_word2(router_0_tx_8_word2),
        .tx_9_header(router_0_tx_9_header),
        .tx_9_word0(router_0_tx_9_word0),
        .tx_9_word1(router_0_tx_9_word1),
        .tx_9_word2(router_0_tx_9_word2),
        .tx_10_header(router_0_tx_10_header),
        .tx_10_word0(router_0_tx_10_word0),
        .tx_10_word1(router_0_tx_10_word1),
        .tx_10_word2(router_0_tx_10_word2),
        .tx_11_header(router_0_tx_11_header),
        .tx_11_word0(router_0_tx_11_word0),
        .tx_11_word1(router_0_tx_11_word1),
        .tx_11_word2(router_0_tx_11_word2),
        .tx_12_header(router_0_tx_12_header),
        .tx_12_word0(router_0_tx_12_word0),
        .tx_12_word1(router_0_tx_12_word1),
        .tx_12_word2(router_0_tx_12_word2),
        .tx_13_header(router_0_tx_13_header),
        .tx_13_word0(router_0_tx_13_word0),
        .tx_13_word1(router_0_tx_13_word1),
        .tx_13_word2(router_0_tx_13_word2),
        .tx_14_header(router_0_tx_14_header),
        .tx_14_word0(router_0_tx_14_word0),
        .tx_14_word1(router_0_tx_14_word1),
        .tx_14_word2(router_0_tx_14_word2),
        .tx_15_header(router_0_tx_15_header),
        .tx_15_word0(router_0_tx_15_word0),
        .tx_15_word1(router_0_tx_15_word1),
        .tx_15_word2(router_0_tx_15_word2),
        .driven(router_0_driven),
        .idle(router_0_idle)
    );

    kvmsr_router router_1 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd1),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_18_far_header),
        .rx_0_word0(flight_18_far_word0),
        .rx_0_word1(flight_18_far_word1),
        .rx_0_word2(flight_18_far_word2),
        .rx_1_header(flight_20_far_header),
        .rx_1_word0(flight_20_far_word0),
        .rx_1_word1(flight_20_far_word1),
        .rx_1_word2(flight_20_far_word2),
        .rx_2_header(flight_22_far_header),
        .rx_2_word0(flight_22_far_word0),
        .rx_2_word1(flight_22_far_word1),
        .rx_2_word2(flight_22_far_word2),
        .rx_3_header(flight_24_far_header),
        .rx_3_word0(flight_24_far_word0),
        .rx_3_word1(flight_24_far_word1),
        .rx_3_word2(flight_24_far_word2),
        .rx_4_header(flight_26_far_header),
        .rx_4_word0(flight_26_far_word0),
        .rx_4_word1(flight_26_far_word1),
        .rx_4_word2(flight_26_far_word2),
        .rx_5_header(flight_28_far_header),
        .rx_5_word0(flight_28_far_word0),
        .rx_5_word1(flight_28_far_word1),
        .rx_5_word2(flight_28_far_word2),
        .rx_6_header(flight_30_far_header),
        .rx_6_word0(flight_30_far_word0),
        .rx_6_word1(flight_30_far_word1),
        .rx_6_word2(flight_30_far_word2),
        .rx_7_header(flight_32_far_header),
        .rx_7_word0(flight_32_far_word0),
        .rx_7_word1(flight_32_far_word1),
        .rx_7_word2(flight_32_far_word2),
        .rx_8_header(flight_133_far_header),
        .rx_8_word0(flight_133_far_word0),
        .rx_8_word1(flight_133_far_word1),
        .rx_8_word2(flight_133_far_word2),
        .rx_9_header(flight_165_far_header),
        .rx_9_word0(flight_165_far_word0),
        .rx_9_word1(flight_165_far_word1),
        .rx_9_word2(flight_165_far_word2),
        .rx_10_header(flight_197_far_header),
        .rx_10_word0(flight_197_far_word0),
        .rx_10_word1(flight_197_far_word1),
        .rx_10_word2(flight_197_far_word2),
        .rx_11_header(flight_229_far_header),
        .rx_11_word0(flight_229_far_word0),
        .rx_11_word1(flight_229_far_word1),
        .rx_11_word2(flight_229_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_1_tx_0_header),
        .tx_0_word0(router_1_tx_0_word0),
        .tx_0_word1(router_1_tx_0_word1),
        .tx_0_word2(router_1_tx_0_word2),
        .tx_1_header(router_1_tx_1_header),
        .tx_1_word0(router_1_tx_1_word0),
        .tx_1_word1(router_1_tx_1_word1),
        .tx_1_word2(router_1_tx_1_word2),
        .tx_2_header(router_1_tx_2_header),
        .tx_2_word0(router_1_tx_2_word0),
        .tx_2_word1(router_1_tx_2_word1),
        .tx_2_word2(router_1_tx_2_word2),
        .tx_3_header(router_1_tx_3_header),
        .tx_3_word0(router_1_tx_3_word0),
        .tx_3_word1(router_1_tx_3_word1),
        .tx_3_word2(router_1_tx_3_word2),
        .tx_4_header(router_1_tx_4_header),
        .tx_4_word0(router_1_tx_4_word0),
        .tx_4_word1(router_1_tx_4_word1),
        .tx_4_word2(router_1_tx_4_word2),
        .tx_5_header(router_1_tx_5_header),
        .tx_5_word0(router_1_tx_5_word0),
        .tx_5_word1(router_1_tx_5_word1),
        .tx_5_word2(router_1_tx_5_word2),
        .tx_6_header(router_1_tx_6_header),
        .tx_6_word0(router_1_tx_6_word0),
        .tx_6_word1(router_1_tx_6_word1),
        .tx_6_word2(router_1_tx_6_word2),
        .tx_7_header(router_1_tx_7_header),
        .tx_7_word0(router_1_tx_7_word0),
        .tx_7_word1(router_1_tx_7_word1),
        .tx_7_word2(router_1_tx_7_word2),
        .tx_8_header(router_1_tx_8_header),
        .tx_8_word0(router_1_tx_8_word0),
        .tx_8_word1(router_1_tx_8_word1),
        .tx_8_word2(router_1_tx_8_word2),
        .tx_9_header(router_1_tx_9_header),
        .tx_9_word0(router_1_tx_9_word0),
        .tx_9_word1(router_1_tx_9_word1),
        .tx_9_word2(router_1_tx_9_word2),
        .tx_10_header(router_1_tx_10_header),
        .tx_10_word0(router_1_tx_10_word0),
        .tx_10_word1(router_1_tx_10_word1),
        .tx_10_word2(router_1_tx_10_word2),
        .tx_11_header(router_1_tx_11_header),
        .tx_11_word0(router_1_tx_11_word0),
        .tx_11_word1(router_1_tx_11_word1),
        .tx_11_word2(router_1_tx_11_word2),
        .tx_12_header(router_1_tx_12_header),
        .tx_12_word0(router_1_tx_12_word0),
        .tx_12_word1(router_1_tx_12_word1),
        .tx_12_word2(router_1_tx_12_word2),
        .tx_13_header(router_1_tx_13_header),
        .tx_13_word0(router_1_tx_13_word0),
        .tx_13_word1(router_1_tx_13_word1),
        .tx_13_word2(router_1_tx_13_word2),
        .tx_14_header(router_1_tx_14_header),
        .tx_14_word0(router_1_tx_14_word0),
        .tx_14_word1(router_1_tx_14_word1),
        .tx_14_word2(router_1_tx_14_word2),
        .tx_15_header(router_1_tx_15_header),
        .tx_15_word0(router_1_tx_15_word0),
        .tx_15_word1(router_1_tx_15_word1),
        .tx_15_word2(router_1_tx_15_word2),
        .driven(router_1_driven),
        .idle(router_1_idle)
    );

    kvmsr_router router_2 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd2),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_34_far_header),
        .rx_0_word0(flight_34_far_word0),
        .rx_0_word1(flight_34_far_word1),
        .rx_0_word2(flight_34_far_word2),
        .rx_1_header(flight_36_far_header),
        .rx_1_word0(flight_36_far_word0),
        .rx_1_word1(flight_36_far_word1),
        .rx_1_word2(flight_36_far_word2),
        .rx_2_header(flight_38_far_header),
        .rx_2_word0(flight_38_far_word0),
        .rx_2_word1(flight_38_far_word1),
        .rx_2_word2(flight_38_far_word2),
        .rx_3_header(flight_40_far_header),
        .rx_3_word0(flight_40_far_word0),
        .rx_3_word1(flight_40_far_word1),
        .rx_3_word2(flight_40_far_word2),
        .rx_4_header(flight_42_far_header),
        .rx_4_word0(flight_42_far_word0),
        .rx_4_word1(flight_42_far_word1),
        .rx_4_word2(flight_42_far_word2),
        .rx_5_header(flight_44_far_header),
        .rx_5_word0(flight_44_far_word0),
        .rx_5_word1(flight_44_far_word1),
        .rx_5_word2(flight_44_far_word2),
        .rx_6_header(flight_46_far_header),
        .rx_6_word0(flight_46_far_word0),
        .rx_6_word1(flight_46_far_word1),
        .rx_6_word2(flight_46_far_word2),
        .rx_7_header(flight_48_far_header),
        .rx_7_word0(flight_48_far_word0),
        .rx_7_word1(flight_48_far_word1),
        .rx_7_word2(flight_48_far_word2),
        .rx_8_header(flight_135_far_header),
        .rx_8_word0(flight_135_far_word0),
        .rx_8_word1(flight_135_far_word1),
        .rx_8_word2(flight_135_far_word2),
        .rx_9_header(flight_167_far_header),
        .rx_9_word0(flight_167_far_word0),
        .rx_9_word1(flight_167_far_word1),
        .rx_9_word2(flight_167_far_word2),
        .rx_10_header(flight_199_far_header),
        .rx_10_word0(flight_199_far_word0),
        .rx_10_word1(flight_199_far_word1),
        .rx_10_word2(flight_199_far_word2),
        .rx_11_header(flight_231_far_header),
        .rx_11_word0(flight_231_far_word0),
        .rx_11_word1(flight_231_far_word1),
        .rx_11_word2(flight_231_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_2_tx_0_header),
        .tx_0_word0(router_2_tx_0_word0),
        .tx_0_word1(router_2_tx_0_word1),
        .tx_0_word2(router_2_tx_0_word2),
        .tx_1_header(router_2_tx_1_header),
        .tx_1_word0(router_2_tx_1_word0),
        .tx_1_word1(router_2_tx_1_word1),
        .tx_1_word2(router_2_tx_1_word2),
        .tx_2_header(router_2_tx_2_header),
        .tx_2_word0(router_2_tx_2_word0),
        .tx_2_word1(router_2_tx_2_word1),
        .tx_2_word2(router_2_tx_2_word2),
        .tx_3_header(router_2_tx_3_header),
        .tx_3_word0(router_2_tx_3_word0),
        .tx_3_word1(router_2_tx_3_word1),
        .tx_3_word2(router_2_tx_3_word2),
        .tx_4_header(router_2_tx_4_header),
        .tx_4_word0(router_2_tx_4_word0),
        .tx_4_word1(router_2_tx_4_word1),
        .tx_4_word2(router_2_tx_4_word2),
        .tx_5_header(router_2_tx_5_header),
        .tx_5_word0(router_2_tx_5_word0),
        .tx_5_word1(router_2_tx_5_word1),
        .tx_5_word2(router_2_tx_5_word2),
        .tx_6_header(router_2_tx_6_header),
        .tx_6_word0(router_2_tx_6_word0),
        .tx_6_word1(router_2_tx_6_word1),
        .tx_6_word2(router_2_tx_6_word2),
        .tx_7_header(router_2_tx_7_header),
        .tx_7_word0(router_2_tx_7_word0),
        .tx_7_word1(router_2_tx_7_word1),
        .tx_7_word2(router_2_tx_7_word2),
        .tx_8_header(router_2_tx_8_header),
        .tx_8_word0(router_2_tx_8_word0),
        .tx_8_word1(router_2_tx_8_word1),
        .tx_8_word2(router_2_tx_8_word2),
        .tx_9_header(router_2_tx_9_header),
        .tx_9_word0(router_2_tx_9_word0),
        .tx_9_word1(router_2_tx_9_word1),
        .tx_9_word2(router_2_tx_9_word2),
        .tx_10_header(router_2_tx_10_header),
        .tx_10_word0(router_2_tx_10_word0),
        .tx_10_word1(router_2_tx_10_word1),
        .tx_10_word2(router_2_tx_10_word2),
        .tx_11_header(router_2_tx_11_header),
        .tx_11_word0(router_2_tx_11_word0),
        .tx_11_word1(router_2_tx_11_word1),
        .tx_11_word2(router_2_tx_11_word2),
        .tx_12_header(router_2_tx_12_header),
        .tx_12_word0(router_2_tx_12_word0),
        .tx_12_word1(router_2_tx_12_word1),
        .tx_12_word2(router_2_tx_12_word2),
        .tx_13_header(router_2_tx_13_header),
        .tx_13_word0(router_2_tx_13_word0),
        .tx_13_word1(router_2_tx_13_word1),
        .tx_13_word2(router_2_tx_13_word2),
        .tx_14_header(router_2_tx_14_header),
        .tx_14_word0(router_2_tx_14_word0),
        .tx_14_word1(router_2_tx_14_word1),
        .tx_14_word2(router_2_tx_14_word2),
        .tx_15_header(router_2_tx_15_header),
        .tx_15_word0(router_2_tx_15_word0),
        .tx_15_word1(router_2_tx_15_word1),
        .tx_15_word2(router_2_tx_15_word2),
        .driven(router_2_driven),
        .idle(router_2_idle)
    );

    kvmsr_router router_3 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd3),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_50_far_header),
        .rx_0_word0(flight_50_far_word0),
        .rx_0_word1(flight_50_far_word1),
        .rx_0_word2(flight_50_far_word2),
        .rx_1_header(flight_52_far_header),
        .rx_1_word0(flight_52_far_word0),
        .rx_1_word1(flight_52_far_word1),
        .rx_1_word2(flight_52_far_word2),
        .rx_2_header(flight_54_far_header),
        .rx_2_word0(flight_54_far_word0),
        .rx_2_word1(flight_54_far_word1),
        .rx_2_word2(flight_54_far_word2),
        .rx_3_header(flight_56_far_header),
        .rx_3_word0(flight_56_far_word0),
        .rx_3_word1(flight_56_far_word1),
        .rx_3_word2(flight_56_far_word2),
        .rx_4_header(flight_58_far_header),
        .rx_4_word0(flight_58_far_word0),
        .rx_4_word1(flight_58_far_word1),
        .rx_4_word2(flight_58_far_word2),
        .rx_5_header(flight_60_far_header),
        .rx_5_word0(flight_60_far_word0),
        .rx_5_word1(flight_60_far_word1),
        .rx_5_word2(flight_60_far_word2),
        .rx_6_header(flight_62_far_header),
        .rx_6_word0(flight_62_far_word0),
        .rx_6_word1(flight_62_far_word1),
        .rx_6_word2(flight_62_far_word2),
        .rx_7_header(flight_64_far_header),
        .rx_7_word0(flight_64_far_word0),
        .rx_7_word1(flight_64_far_word1),
        .rx_7_word2(flight_64_far_word2),
        .rx_8_header(flight_137_far_header),
        .rx_8_word0(flight_137_far_word0),
        .rx_8_word1(flight_137_far_word1),
        .rx_8_word2(flight_137_far_word2),
        .rx_9_header(flight_169_far_header),
        .rx_9_word0(flight_169_far_word0),
        .rx_9_word1(flight_169_far_word1),
        .rx_9_word2(flight_169_far_word2),
        .rx_10_header(flight_201_far_header),
        .rx_10_word0(flight_201_far_word0),
        .rx_10_word1(flight_201_far_word1),
        .rx_10_word2(flight_201_far_word2),
        .rx_11_header(flight_233_far_header),
        .rx_11_word0(flight_233_far_word0),
        .rx_11_word1(flight_233_far_word1),
        .rx_11_word2(flight_233_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_3_tx_0_header),
        .tx_0_word0(router_3_tx_0_word0),
        .tx_0_word1(router_3_tx_0_word1),
        .tx_0_word2(router_3_tx_0_word2),
        .tx_1_header(router_3_tx_1_header),
        .tx_1_word0(router_3_tx_1_word0),
        .tx_1_word1(router_3_tx_1_word1),
        .tx_1_word2(router_3_tx_1_word2),
        .tx_2_header(router_3_tx_2_header),
        .tx_2_word0(router_3_tx_2_word0),
        .tx_2_word1(router_3_tx_2_word1),
        .tx_2_word2(router_3_tx_2_word2),
        .tx_3_header(router_3_tx_3_header),
        .tx_3_word0(router_3_tx_3_word0),
        .tx_3_word1(router_3_tx_3_word1),
        .tx_3_word2(router_3_tx_3_word2),
        .tx_4_header(router_3_tx_4_header),
        .tx_4_word0(router_3_tx_4_word0),
        .tx_4_word1(router_3_tx_4_word1),
        .tx_4_word2(router_3_tx_4_word2),
        .tx_5_header(router_3_tx_5_header),
        .tx_5_word0(router_3_tx_5_word0),
        .tx_5_word1(router_3_tx_5_word1),
        .tx_5_word2(router_3_tx_5_word2),
        .tx_6_header(router_3_tx_6_header),
        .tx_6_word0(router_3_tx_6_word0),
        .tx_6_word1(router_3_tx_6_word1),
        .tx_6_word2(router_3_tx_6_word2),
        .tx_7_header(router_3_tx_7_header),
        .tx_7_word0(router_3_tx_7_word0),
        .tx_7_word1(router_3_tx_7_word1),
        .tx_7_word2(router_3_tx_7_word2),
        .tx_8_header(router_3_tx_8_header),
        .tx_8_word0(router_3_tx_8_word0),
        .tx_8_word1(router_3_tx_8_word1),
        .tx_8_word2(router_3_tx_8_word2),
        .tx_9_header(router_3_tx_9_header),
        .tx_9_word0(router_3_tx_9_word0),
        .tx_9_word1(router_3_tx_9_word1),
        .tx_9_word2(router_3_tx_9_word2),
        .tx_10_header(router_3_tx_10_header),
        .tx_10_word0(router_3_tx_10_word0),
        .tx_10_word1(router_3_tx_10_word1),
        .tx_10_word2(router_3_tx_10_word2),
        .tx_11_header(router_3_tx_11_header),
        .tx_11_word0(router_3_tx_11_word0),
        .tx_11_word1(router_3_tx_11_word1),
        .tx_11_word2(router_3_tx_11_word2),
        .tx_12_header(router_3_tx_12_header),
        .tx_12_word0(router_3_tx_12_word0),
        .tx_12_word1(router_3_tx_12_word1),
        .tx_12_word2(router_3_tx_12_word2),
        .tx_13_header(router_3_tx_13_header),
        .tx_13_word0(router_3_tx_13_word0),
        .tx_13_word1(router_3_tx_13_word1),
        .tx_13_word2(router_3_tx_13_word2),
        .tx_14_header(router_3_tx_14_header),
        .tx_14_word0(router_3_tx_14_word0),
        .tx_14_word1(router_3_tx_14_word1),
        .tx_14_word2(router_3_tx_14_word2),
        .tx_15_header(router_3_tx_15_header),
        .tx_15_word0(router_3_tx_15_word0),
        .tx_15_word1(router_3_tx_15_word1),
        .tx_15_word2(router_3_tx_15_word2),
        .driven(router_3_driven),
        .idle(router_3_idle)
    );

    kvmsr_router router_4 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd4),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_66_far_header),
        .rx_0_word0(flight_66_far_word0),
        .rx_0_word1(flight_66_far_word1),
        .rx_0_word2(flight_66_far_word2),
        .rx_1_header(flight_68_far_header),
        .rx_1_word0(flight_68_far_word0),
        .rx_1_word1(flight_68_far_word1),
        .rx_1_word2(flight_68_far_word2),
        .rx_2_header(flight_70_far_header),
        .rx_2_word0(flight_70_far_word0),
        .rx_2_word1(flight_70_far_word1),
        .rx_2_word2(flight_70_far_word2),
        .rx_3_header(flight_72_far_header),
        .rx_3_word0(flight_72_far_word0),
        .rx_3_word1(flight_72_far_word1),
        .rx_3_word2(flight_72_far_word2),
        .rx_4_header(flight_74_far_header),
        .rx_4_word0(flight_74_far_word0),
        .rx_4_word1(flight_74_far_word1),
        .rx_4_word2(flight_74_far_word2),
        .rx_5_header(flight_76_far_header),
        .rx_5_word0(flight_76_far_word0),
        .rx_5_word1(flight_76_far_word1),
        .rx_5_word2(flight_76_far_word2),
        .rx_6_header(flight_78_far_header),
        .rx_6_word0(flight_78_far_word0),
        .rx_6_word1(flight_78_far_word1),
        .rx_6_word2(flight_78_far_word2),
        .rx_7_header(flight_80_far_header),
        .rx_7_word0(flight_80_far_word0),
        .rx_7_word1(flight_80_far_word1),
        .rx_7_word2(flight_80_far_word2),
        .rx_8_header(flight_139_far_header),
        .rx_8_word0(flight_139_far_word0),
        .rx_8_word1(flight_139_far_word1),
        .rx_8_word2(flight_139_far_word2),
        .rx_9_header(flight_171_far_header),
        .rx_9_word0(flight_171_far_word0),
        .rx_9_word1(flight_171_far_word1),
        .rx_9_word2(flight_171_far_word2),
        .rx_10_header(flight_203_far_header),
        .rx_10_word0(flight_203_far_word0),
        .rx_10_word1(flight_203_far_word1),
        .rx_10_word2(flight_203_far_word2),
        .rx_11_header(flight_235_far_header),
        .rx_11_word0(flight_235_far_word0),
        .rx_11_word1(flight_235_far_word1),
        .rx_11_word2(flight_235_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_4_tx_0_header),
        .tx_0_word0(router_4_tx_0_word0),
        .tx_0_word1(router_4_tx_0_word1),
        .tx_0_word2(router_4_tx_0_word2),
        .tx_1_header(router_4_tx_1_header),
        .tx_1_word0(router_4_tx_1_word0),
        .tx_1_word1(router_4_tx_1_word1),
        .tx_1_word2(router_4_tx_1_word2),
        .tx_2_header(router_4_tx_2_header),
        .tx_2_word0(router_4_tx_2_word0),
        .tx_2_word1(router_4_tx_2_word1),
        .tx_2_word2(router_4_tx_2_word2),
        .tx_3_header(router_4_tx_3_header),
        .tx_3_word0(router_4_tx_3_word0),
        .tx_3_word1(router_4_tx_3_word1),
        .tx_3_word2(router_4_tx_3_word2),
        .tx_4_header(router_4_tx_4_header),
        .tx_4_word0(router_4_tx_4_word0),
        .tx_4_word1(router_4_tx_4_word1),
        .tx_4_word2(router_4_tx_4_word2),
        .tx_5_header(router_4_tx_5_header),
        .tx_5_word0(router_4_tx_5_word0),
        .tx_5_word1(router_4_tx_5_word1),
        .tx_5_word2(router_4_tx_5_word2),
        .tx_6_header(router_4_tx_6_header),
        .tx_6_word0(router_4_tx_6_word0),
        .tx_6_word1(router_4_tx_6_word1),
        .tx_6_word2(router_4_tx_6_word2),
        .tx_7_header(router_4_tx_7_header),
        .tx_7_word0(router_4_tx_7_word0),
        .tx_7_word1(router_4_tx_7_word1),
        .tx_7_word2(router_4_tx_7_word2),
        .tx_8_header(router_4_tx_8_header),
        .tx_8_word0(router_4_tx_8_word0),
        .tx_8_word1(router_4_tx_8_word1),
        .tx_8_word2(router_4_tx_8_word2),
        .tx_9_header(router_4_tx_9_header),
        .tx_9_word0(router_4_tx_9_word0),
        .tx_9_word1(router_4_tx_9_word1),
        .tx_9_word2(router_4_tx_9_word2),
        .tx_10_header(router_4_tx_10_header),
        .tx_10_word0(router_4_tx_10_word0),
        .tx_10_word1(router_4_tx_10_word1),
        .tx_10_word2(router_4_tx_10_word2),
        .tx_11_header(router_4_tx_11_header),
        .tx_11_word0(router_4_tx_11_word0),
        .tx_11_word1(router_4_tx_11_word1),
        .tx_11_word2(router_4_tx_11_word2),
        .tx_12_header(router_4_tx_12_header),
        .tx_12_word0(router_4_tx_12_word0),
        .tx_12_word1(router_4_tx_12_word1),
        .tx_12_word2(router_4_tx_12_word2),
        .tx_13_header(router_4_tx_13_header),
        .tx_13_word0(router_4_tx_13_word0),
        .tx_13_word1(router_4_tx_13_word1),
        .tx_13_word2(router_4_tx_13_word2),
        .tx_14_header(router_4_tx_14_header),
        .tx_14_word0(router_4_tx_14_word0),
        .tx_14_word1(router_4_tx_14_word1),
        .tx_14_word2(router_4_tx_14_word2),
        .tx_15_header(router_4_tx_15_header),
        .tx_15_word0(router_4_tx_15_word0),
        .tx_15_word1(router_4_tx_15_word1),
        .tx_15_word2(router_4_tx_15_word2),
        .driven(router_4_driven),
        .idle(router_4_idle)
    );

    kvmsr_router router_5 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd5),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_82_far_header),
        .rx_0_word0(flight_82_far_word0),
        .rx_0_word1(flight_82_far_word1),
        .rx_0_word2(flight_82_far_word2),
        .rx_1_header(flight_84_far_header),
        .rx_1_word0(flight_84_far_word0),
        .rx_1_word1(flight_84_far_word1),
        .rx_1_word2(flight_84_far_word2),
        .rx_2_header(flight_86_far_header),
        .rx_2_word0(flight_86_far_word0),
        .rx_2_word1(flight_86_far_word1),
        .rx_2_word2(flight_86_far_word2),
        .rx_3_header(flight_88_far_header),
        .rx_3_word0(flight_88_far_word0),
        .rx_3_word1(flight_88_far_word1),
        .rx_3_word2(flight_88_far_word2),
        .rx_4_header(flight_90_far_header),
        .rx_4_word0(flight_90_far_word0),
        .rx_4_word1(flight_90_far_word1),
        .rx_4_word2(flight_90_far_word2),
        .rx_5_header(flight_92_far_header),
        .rx_5_word0(flight_92_far_word0),
        .rx_5_word1(flight_92_far_word1),
        .rx_5_word2(flight_92_far_word2),
        .rx_6_header(flight_94_far_header),
        .rx_6_word0(flight_94_far_word0),
        .rx_6_word1(flight_94_far_word1),
        .rx_6_word2(flight_94_far_word2),
        .rx_7_header(flight_96_far_header),
        .rx_7_word0(flight_96_far_word0),
        .rx_7_word1(flight_96_far_word1),
        .rx_7_word2(flight_96_far_word2),
        .rx_8_header(flight_141_far_header),
        .rx_8_word0(flight_141_far_word0),
        .rx_8_word1(flight_141_far_word1),
        .rx_8_word2(flight_141_far_word2),
        .rx_9_header(flight_173_far_header),
        .rx_9_word0(flight_173_far_word0),
        .rx_9_word1(flight_173_far_word1),
        .rx_9_word2(flight_173_far_word2),
        .rx_10_header(flight_205_far_header),
        .rx_10_word0(flight_205_far_word0),
        .rx_10_word1(flight_205_far_word1),
        .rx_10_word2(flight_205_far_word2),
        .rx_11_header(flight_237_far_header),
        .rx_11_word0(flight_237_far_word0),
        .rx_11_word1(flight_237_far_word1),
        .rx_11_word2(flight_237_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_5_tx_0_header),
        .tx_0_word0(router_5_tx_0_word0),
        .tx_0_word1(router_5_tx_0_word1),
        .tx_0_word2(router_5_tx_0_word2),
        .tx_1_header(router_5_tx_1_header),
        .tx_1_word0(router_5_tx_1_word0),
        .tx_1_word1(router_5_tx_1_word1),
        .tx_1_word2(router_5_tx_1_word2),
        .tx_2_header(router_5_tx_2_header),
        .tx_2_word0(router_5_tx_2_word0),
        .tx_2_word1(router_5_tx_2_word1),
        .tx_2_word2(router_5_tx_2_word2),
        .tx_3_header(router_5_tx_3_header),
        .tx_3_word0(router_5_tx_3_word0),
        .tx_3_word1(router_5_tx_3_word1),
        .tx_3_word2(router_5_tx_3_word2),
        .tx_4_header(router_5_tx_4_header),
        .tx_4_word0(router_5_tx_4_word0),
        .tx_4_word1(router_5_tx_4_word1),
        .tx_4_word2(router_5_tx_4_word2),
        .tx_5_header(router_5_tx_5_header),
        .tx_5_word0(router_5_tx_5_word0),
        .tx_5_word1(router_5_tx_5_word1),
        .tx_5_word2(router_5_tx_5_word2),
        .tx_6_header(router_5_tx_6_header),
        .tx_6_word0(router_5_tx_6_word0),
        .tx_6_word1(router_5_tx_6_word1),
        .tx_6_word2(router_5_tx_6_word2),
        .tx_7_header(router_5_tx_7_header),
        .tx_7_word0(router_5_tx_7_word0),
        .tx_7_word1(router_5_tx_7_word1),
        .tx_7_word2(router_5_tx_7_word2),
        .tx_8_header(router_5_tx_8_header),
        .tx_8_word0(router_5_tx_8_word0),
        .tx_8_word1(router_5_tx_8_word1),
        .tx_8_word2(router_5_tx_8_word2),
        .tx_9_header(router_5_tx_9_header),
        .tx_9_word0(router_5_tx_9_word0),
        .tx_9_word1(router_5_tx_9_word1),
        .tx_9_word2(router_5_tx_9_word2),
        .tx_10_header(router_5_tx_10_header),
        .tx_10_word0(router_5_tx_10_word0),
        .tx_10_word1(router_5_tx_10_word1),
        .tx_10_word2(router_5_tx_10_word2),
        .tx_11_header(router_5_tx_11_header),
        .tx_11_word0(router_5_tx_11_word0),
        .tx_11_word1(router_5_tx_11_word1),
        .tx_11_word2(router_5_tx_11_word2),
        .tx_12_header(router_5_tx_12_header),
        .tx_12_word0(router_5_tx_12_word0),
        .tx_12_word1(router_5_tx_12_word1),
        .tx_12_word2(router_5_tx_12_word2),
        .tx_13_header(router_5_tx_13_header),
        .tx_13_word0(router_5_tx_13_word0),
        .tx_13_word1(router_5_tx_13_word1),
        .tx_13_word2(router_5_tx_13_word2),
        .tx_14_header(router_5_tx_14_header),
        .tx_14_word0(router_5_tx_14_word0),
        .tx_14_word1(router_5_tx_14_word1),
        .tx_14_word2(router_5_tx_14_word2),
        .tx_15_header(router_5_tx_15_header),
        .tx_15_word0(router_5_tx_15_word0),
        .tx_15_word1(router_5_tx_15_word1),
        .tx_15_word2(router_5_tx_15_word2),
        .driven(router_5_driven),
        .idle(router_5_idle)
    );

    kvmsr_router router_6 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd6),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_98_far_header),
        .rx_0_word0(flight_98_far_word0),
        .rx_0_word1(flight_98_far_word1),
        .rx_0_word2(flight_98_far_word2),
        .rx_1_header(flight_100_far_header),
        .rx_1_word0(flight_100_far_word0),
        .rx_1_word1(flight_100_far_word1),
        .rx_1_word2(flight_100_far_word2),
        .rx_2_header(flight_102_far_header),
        .rx_2_word0(flight_102_far_word0),
        .rx_2_word1(flight_102_far_word1),
        .rx_2_word2(flight_102_far_word2),
        .rx_3_header(flight_104_far_header),
        .rx_3_word0(flight_104_far_word0),
        .rx_3_word1(flight_104_far_word1),
        .rx_3_word2(flight_104_far_word2),
        .rx_4_header(flight_106_far_header),
        .rx_4_word0(flight_106_far_word0),
        .rx_4_word1(flight_106_far_word1),
        .rx_4_word2(flight_106_far_word2),
        .rx_5_header(flight_108_far_header),
        .rx_5_word0(flight_108_far_word0),
        .rx_5_word1(flight_108_far_word1),
        .rx_5_word2(flight_108_far_word2),
        .rx_6_header(flight_110_far_header),
        .rx_6_word0(flight_110_far_word0),
        .rx_6_word1(flight_110_far_word1),
        .rx_6_word2(flight_110_far_word2),
        .rx_7_header(flight_112_far_header),
        .rx_7_word0(flight_112_far_word0),
        .rx_7_word1(flight_112_far_word1),
        .rx_7_word2(flight_112_far_word2),
        .rx_8_header(flight_143_far_header),
        .rx_8_word0(flight_143_far_word0),
        .rx_8_word1(flight_143_far_word1),
        .rx_8_word2(flight_143_far_word2),
        .rx_9_header(flight_175_far_header),
        .rx_9_word0(flight_175_far_word0),
        .rx_9_word1(flight_175_far_word1),
        .rx_9_word2(flight_175_far_word2),
        .rx_10_header(flight_207_far_header),
        .rx_10_word0(flight_207_far_word0),
        .rx_10_word1(flight_207_far_word1),
        .rx_10_word2(flight_207_far_word2),
        .rx_11_header(flight_239_far_header),
        .rx_11_word0(flight_239_far_word0),
        .rx_11_word1(flight_239_far_word1),
        .rx_11_word2(flight_239_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_6_tx_0_header),
        .tx_0_word0(router_6_tx_0_word0),
        .tx_0_word1(router_6_tx_0_word1),
        .tx_0_word2(router_6_tx_0_word2),
        .tx_1_header(router_6_tx_1_header),
        .tx_1_word0(router_6_tx_1_word0),
        .tx_1_word1(router_6_tx_1_word1),
        .tx_1_word2(router_6_tx_1_word2),
        .tx_2_header(router_6_tx_2_header),
        .tx_2_word0(router_6_tx_2_word0),
        .tx_2_word1(router_6_tx_2_word1),
        .tx_2_word2(router_6_tx_2_word2),
        .tx_3_header(router_6_tx_3_header),
        .tx_3_word0(router_6_tx_3_word0),
        .tx_3_word1(router_6_tx_3_word1),
        .tx_3_word2(router_6_tx_3_word2),
        .tx_4_header(router_6_tx_4_header),
        .tx_4_word0(router_6_tx_4_word0),
        .tx_4_word1(router_6_tx_4_word1),
        .tx_4_word2(router_6_tx_4_word2),
        .tx_5_header(router_6_tx_5_header),
        .tx_5_word0(router_6_tx_5_word0),
        .tx_5_word1(router_6_tx_5_word1),
        .tx_5_word2(router_6_tx_5_word2),
        .tx_6_header(router_6_tx_6_header),
        .tx_6_word0(router_6_tx_6_word0),
        .tx_6_word1(router_6_tx_6_word1),
        .tx_6_word2(router_6_tx_6_word2),
        .tx_7_header(router_6_tx_7_header),
        .tx_7_word0(router_6_tx_7_word0),
        .tx_7_word1(router_6_tx_7_word1),
        .tx_7_word2(router_6_tx_7_word2),
        .tx_8_header(router_6_tx_8_header),
        .tx_8_word0(router_6_tx_8_word0),
        .tx_8_word1(router_6_tx_8_word1),
        .tx_8_word2(router_6_tx_8_word2),
        .tx_9_header(router_6_tx_9_header),
        .tx_9_word0(router_6_tx_9_word0),
        .tx_9_word1(router_6_tx_9_word1),
        .tx_9_word2(router_6_tx_9_word2),
        .tx_10_header(router_6_tx_10_header),
        .tx_10_word0(router_6_tx_10_word0),
        .tx_10_word1(router_6_tx_10_word1),
        .tx_10_word2(router_6_tx_10_word2),
        .tx_11_header(router_6_tx_11_header),
        .tx_11_word0(router_6_tx_11_word0),
        .tx_11_word1(router_6_tx_11_word1),
        .tx_11_word2(router_6_tx_11_word2),
        .tx_12_header(router_6_tx_12_header),
        .tx_12_word0(router_6_tx_12_word0),
        .tx_12_word1(router_6_tx_12_word1),
        .tx_12_word2(router_6_tx_12_word2),
        .tx_13_header(router_6_tx_13_header),
        .tx_13_word0(router_6_tx_13_word0),
        .tx_13_word1(router_6_tx_13_word1),
        .tx_13_word2(router_6_tx_13_word2),
        .tx_14_header(router_6_tx_14_header),
        .tx_14_word0(router_6_tx_14_word0),
        .tx_14_word1(router_6_tx_14_word1),
        .tx_14_word2(router_6_tx_14_word2),
        .tx_15_header(router_6_tx_15_header),
        .tx_15_word0(router_6_tx_15_word0),
        .tx_15_word1(router_6_tx_15_word1),
        .tx_15_word2(router_6_tx_15_word2),
        .driven(router_6_driven),
        .idle(router_6_idle)
    );

    kvmsr_router router_7 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd7),
        .routes_span(5'd3),
        .routes_shift(5'd0),
        .routes_hash_shift(5'd0),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd56),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd56),
        .routes_host(8'd56),
        .rx_0_header(flight_114_far_header),
        .rx_0_word0(flight_114_far_word0),
        .rx_0_word1(flight_114_far_word1),
        .rx_0_word2(flight_114_far_word2),
        .rx_1_header(flight_116_far_header),
        .rx_1_word0(flight_116_far_word0),
        .rx_1_word1(flight_116_far_word1),
        .rx_1_word2(flight_116_far_word2),
        .rx_2_header(flight_118_far_header),
        .rx_2_word0(flight_118_far_word0),
        .rx_2_word1(flight_118_far_word1),
        .rx_2_word2(flight_118_far_word2),
        .rx_3_header(flight_120_far_header),
        .rx_3_word0(flight_120_far_word0),
        .rx_3_word1(flight_120_far_word1),
        .rx_3_word2(flight_120_far_word2),
        .rx_4_header(flight_122_far_header),
        .rx_4_word0(flight_122_far_word0),
        .rx_4_word1(flight_122_far_word1),
        .rx_4_word2(flight_122_far_word2),
        .rx_5_header(flight_124_far_header),
        .rx_5_word0(flight_124_far_word0),
        .rx_5_word1(flight_124_far_word1),
        .rx_5_word2(flight_124_far_word2),
        .rx_6_header(flight_126_far_header),
        .rx_6_word0(flight_126_far_word0),
        .rx_6_word1(flight_126_far_word1),
        .rx_6_word2(flight_126_far_word2),
        .rx_7_header(flight_128_far_header),
        .rx_7_word0(flight_128_far_word0),
        .rx_7_word1(flight_128_far_word1),
        .rx_7_word2(flight_128_far_word2),
        .rx_8_header(flight_145_far_header),
        .rx_8_word0(flight_145_far_word0),
        .rx_8_word1(flight_145_far_word1),
        .rx_8_word2(flight_145_far_word2),
        .rx_9_header(flight_177_far_header),
        .rx_9_word0(flight_177_far_word0),
        .rx_9_word1(flight_177_far_word1),
        .rx_9_word2(flight_177_far_word2),
        .rx_10_header(flight_209_far_header),
        .rx_10_word0(flight_209_far_word0),
        .rx_10_word1(flight_209_far_word1),
        .rx_10_word2(flight_209_far_word2),
        .rx_11_header(flight_241_far_header),
        .rx_11_word0(flight_241_far_word0),
        .rx_11_word1(flight_241_far_word1),
        .rx_11_word2(flight_241_far_word2),
        .rx_12_header(64'd0),
        .rx_12_word0(64'd0),
        .rx_12_word1(64'd0),
        .rx_12_word2(64'd0),
        .rx_13_header(64'd0),
        .rx_13_word0(64'd0),
        .rx_13_word1(64'd0),
        .rx_13_word2(64'd0),
        .rx_14_header(64'd0),
        .rx_14_word0(64'd0),
        .rx_14_word1(64'd0),
        .rx_14_word2(64'd0),
        .rx_15_header(64'd0),
        .rx_15_word0(64'd0),
        .rx_15_word1(64'd0),
        .rx_15_word2(64'd0),
        .tx_0_header(router_7_tx_0_header),
        .tx_0_word0(router_7_tx_0_word0),
        .tx_0_word1(router_7_tx_0_word1),
        .tx_0_word2(router_7_tx_0_word2),
        .tx_1_header(router_7_tx_1_header),
        .tx_1_word0(router_7_tx_1_word0),
        .tx_1_word1(router_7_tx_1_word1),
        .tx_1_word2(router_7_tx_1_word2),
        .tx_2_header(router_7_tx_2_header),
        .tx_2_word0(router_7_tx_2_word0),
        .tx_2_word1(router_7_tx_2_word1),
        .tx_2_word2(router_7_tx_2_word2),
        .tx_3_header(router_7_tx_3_header),
        .tx_3_word0(router_7_tx_3_word0),
        .tx_3_word1(router_7_tx_3_word1),
        .tx_3_word2(router_7_tx_3_word2),
        .tx_4_header(router_7_tx_4_header),
        .tx_4_word0(router_7_tx_4_word0),
        .tx_4_word1(router_7_tx_4_word1),
        .tx_4_word2(router_7_tx_4_word2),
        .tx_5_header(router_7_tx_5_header),
        .tx_5_word0(router_7_tx_5_word0),
        .tx_5_word1(router_7_tx_5_word1),
        .tx_5_word2(router_7_tx_5_word2),
        .tx_6_header(router_7_tx_6_header),
        .tx_6_word0(router_7_tx_6_word0),
        .tx_6_word1(router_7_tx_6_word1),
        .tx_6_word2(router_7_tx_6_word2),
        .tx_7_header(router_7_tx_7_header),
        .tx_7_word0(router_7_tx_7_word0),
        .tx_7_word1(router_7_tx_7_word1),
        .tx_7_word2(router_7_tx_7_word2),
        .tx_8_header(router_7_tx_8_header),
        .tx_8_word0(router_7_tx_8_word0),
        .tx_8_word1(router_7_tx_8_word1),
        .tx_8_word2(router_7_tx_8_word2),
        .tx_9_header(router_7_tx_9_header),
        .tx_9_word0(router_7_tx_9_word0),
        .tx_9_word1(router_7_tx_9_word1),
        .tx_9_word2(router_7_tx_9_word2),
        .tx_10_header(router_7_tx_10_header),
        .tx_10_word0(router_7_tx_10_word0),
        .tx_10_word1(router_7_tx_10_word1),
        .tx_10_word2(router_7_tx_10_word2),
        .tx_11_header(router_7_tx_11_header),
        .tx_11_word0(router_7_tx_11_word0),
        .tx_11_word1(router_7_tx_11_word1),
        .tx_11_word2(router_7_tx_11_word2),
        .tx_12_header(router_7_tx_12_header),
        .tx_12_word0(router_7_tx_12_word0),
        .tx_12_word1(router_7_tx_12_word1),
        .tx_12_word2(router_7_tx_12_word2),
        .tx_13_header(router_7_tx_13_header),
        .tx_13_word0(router_7_tx_13_word0),
        .tx_13_word1(router_7_tx_13_word1),
        .tx_13_word2(router_7_tx_13_word2),
        .tx_14_header(router_7_tx_14_header),
        .tx_14_word0(router_7_tx_14_word0),
        .tx_14_word1(router_7_tx_14_word1),
        .tx_14_word2(router_7_tx_14_word2),
        .tx_15_header(router_7_tx_15_header),
        .tx_15_word0(router_7_tx_15_word0),
        .tx_15_word1(router_7_tx_15_word1),
        .tx_15_word2(router_7_tx_15_word2),
        .driven(router_7_driven),
        .idle(router_7_idle)
    );

    kvmsr_router router_8 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd0),
        .routes_span(5'd6),
        .routes_shift(5'd3),
        .routes_hash_shift(5'd3),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd12),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd120),
        .routes_host(8'd0),
        .rx_0_header(flight_130_far_header),
        .rx_0_word0(flight_130_far_word0),
        .rx_0_word1(flight_130_far_word1),
        .rx_0_word2(flight_130_far_word2),
        .rx_1_header(flight_132_far_header),
        .rx_1_word0(flight_132_far_word0),
        .rx_1_word1(flight_132_far_word1),
        .rx_1_word2(flight_132_far_word2),
        .rx_2_header(flight_134_far_header),
        .rx_2_word0(flight_134_far_word0),
        .rx_2_word1(flight_134_far_word1),
        .rx_2_word2(flight_134_far_word2),
        .rx_3_header(flight_136_far_header),
        .rx_3_word0(flight_136_far_word0),
        .rx_3_word1(flight_136_far_word1),
        .rx_3_word2(flight_136_far_word2),
        .rx_4_header(flight_138_far_header),
        .rx_4_word0(flight_138_far_word0),
        .rx_4_word1(flight_138_far_word1),
        .rx_4_word2(flight_138_far_word2),
        .rx_5_header(flight_140_far_header),
        .rx_5_word0(flight_140_far_word0),
        .rx_5_word1(flight_140_far_word1),
        .rx_5_word2(flight_140_far_word2),
        .rx_6_header(flight_142_far_header),
        .rx_6_word0(flight_142_far_word0),
        .rx_6_word1(flight_142_far_word1),
        .rx_6_word2(flight_142_far_word2),
        .rx_7_header(flight_144_far_header),
        .rx_7_word0(flight_144_far_word0),
        .rx_7_word1(flight_144_far_word1),
        .rx_7_word2(flight_144_far_word2),
        .rx_8_header(flight_146_far_header),
        .rx_8_word0(flight_146_far_word0),
        .rx_8_word1(flight_146_far_word1),
        .rx_8_word2(flight_146_far_word2),
        .rx_9_header(flight_148_far_header),
        .rx_9_word0(flight_148_far_word0),
        .rx_9_word1(flight_148_far_word1),
        .rx_9_word2(flight_148_far_word2),
        .rx_10_header(flight_150_far_header),
        .rx_10_word0(flight_150_far_word0),
        .rx_10_word1(flight_150_far_word1),
        .rx_10_word2(flight_150_far_word2),
        .rx_11_header(flight_152_far_header),
        .rx_11_word0(flight_152_far_word0),
        .rx_11_word1(flight_152_far_word1),
        .rx_11_word2(flight_152_far_word2),
        .rx_12_header(flight_154_far_header),
        .rx_12_word0(flight_154_far_word0),
        .rx_12_word1(flight_154_far_word1),
        .rx_12_word2(flight_154_far_word2),
        .rx_13_header(flight_156_far_header),
        .rx_13_word0(flight_156_far_word0),
        .rx_13_word1(flight_156_far_word1),
        .rx_13_word2(flight_156_far_word2),
        .rx_14_header(flight_158_far_header),
        .rx_14_word0(flight_158_far_word0),
        .rx_14_word1(flight_158_far_word1),
        .rx_14_word2(flight_158_far_word2),
        .rx_15_header(flight_160_far_header),
        .rx_15_word0(flight_160_far_word0),
        .rx_15_word1(flight_160_far_word1),
        .rx_15_word2(flight_160_far_word2),
        .tx_0_header(router_8_tx_0_header),
        .tx_0_word0(router_8_tx_0_word0),
        .tx_0_word1(router_8_tx_0_word1),
        .tx_0_word2(router_8_tx_0_word2),
        .tx_1_header(router_8_tx_1_header),
        .tx_1_word0(router_8_tx_1_word0),
        .tx_1_word1(router_8_tx_1_word1),
        .tx_1_word2(router_8_tx_1_word2),
        .tx_2_header(router_8_tx_2_header),
        .tx_2_word0(router_8_tx_2_word0),
        .tx_2_word1(router_8_tx_2_word1),
        .tx_2_word2(router_8_tx_2_word2),
        .tx_3_header(router_8_tx_3_header),
        .tx_3_word0(router_8_tx_3_word0),
        .tx_3_word1(router_8_tx_3_word1),
        .tx_3_word2(router_8_tx_3_word2),
        .tx_4_header(router_8_tx_4_header),
        .tx_4_word0(router_8_tx_4_word0),
        .tx_4_word1(router_8_tx_4_word1),
        .tx_4_word2(router_8_tx_4_word2),
        .tx_5_header(router_8_tx_5_header),
        .tx_5_word0(router_8_tx_5_word0),
        .tx_5_word1(router_8_tx_5_word1),
        .tx_5_word2(router_8_tx_5_word2),
        .tx_6_header(router_8_tx_6_header),
        .tx_6_word0(router_8_tx_6_word0),
        .tx_6_word1(router_8_tx_6_word1),
        .tx_6_word2(router_8_tx_6_word2),
        .tx_7_header(router_8_tx_7_header),
        .tx_7_word0(router_8_tx_7_word0),
        .tx_7_word1(router_8_tx_7_word1),
        .tx_7_word2(router_8_tx_7_word2),
        .tx_8_header(router_8_tx_8_header),
        .tx_8_word0(router_8_tx_8_word0),
        .tx_8_word1(router_8_tx_8_word1),
        .tx_8_word2(router_8_tx_8_word2),
        .tx_9_header(router_8_tx_9_header),
        .tx_9_word0(router_8_tx_9_word0),
        .tx_9_word1(router_8_tx_9_word1),
        .tx_9_word2(router_8_tx_9_word2),
        .tx_10_header(router_8_tx_10_header),
        .tx_10_word0(router_8_tx_10_word0),
        .tx_10_word1(router_8_tx_10_word1),
        .tx_10_word2(router_8_tx_10_word2),
        .tx_11_header(router_8_tx_11_header),
        .tx_11_word0(router_8_tx_11_word0),
        .tx_11_word1(router_8_tx_11_word1),
        .tx_11_word2(router_8_tx_11_word2),
        .tx_12_header(router_8_tx_12_header),
        .tx_12_word0(router_8_tx_12_word0),
        .tx_12_word1(router_8_tx_12_word1),
        .tx_12_word2(router_8_tx_12_word2),
        .tx_13_header(router_8_tx_13_header),
        .tx_13_word0(router_8_tx_13_word0),
        .tx_13_word1(router_8_tx_13_word1),
        .tx_13_word2(router_8_tx_13_word2),
        .tx_14_header(router_8_tx_14_header),
        .tx_14_word0(router_8_tx_14_word0),
        .tx_14_word1(router_8_tx_14_word1),
        .tx_14_word2(router_8_tx_14_word2),
        .tx_15_header(router_8_tx_15_header),
        .tx_15_word0(router_8_tx_15_word0),
        .tx_15_word1(router_8_tx_15_word1),
        .tx_15_word2(router_8_tx_15_word2),
        .driven(router_8_driven),
        .idle(router_8_idle)
    );

    kvmsr_router router_9 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd0),
        .routes_span(5'd6),
        .routes_shift(5'd3),
        .routes_hash_shift(5'd3),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd12),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd120),
        .routes_host(8'd0),
        .rx_0_header(flight_162_far_header),
        .rx_0_word0(flight_162_far_word0),
        .rx_0_word1(flight_162_far_word1),
        .rx_0_word2(flight_162_far_word2),
        .rx_1_header(flight_164_far_header),
        .rx_1_word0(flight_164_far_word0),
        .rx_1_word1(flight_164_far_word1),
        .rx_1_word2(flight_164_far_word2),
        .rx_2_header(flight_166_far_header),
        .rx_2_word0(flight_166_far_word0),
        .rx_2_word1(flight_166_far_word1),
        .rx_2_word2(flight_166_far_word2),
        .rx_3_header(flight_168_far_header),
        .rx_3_word0(flight_168_far_word0),
        .rx_3_word1(flight_168_far_word1),
        .rx_3_word2(flight_168_far_word2),
        .rx_4_header(flight_170_far_header),
        .rx_4_word0(flight_170_far_word0),
        .rx_4_word1(flight_170_far_word1),
        .rx_4_word2(flight_170_far_word2),
        .rx_5_header(flight_172_far_header),
        .rx_5_word0(flight_172_far_word0),
        .rx_5_word1(flight_172_far_word1),
        .rx_5_word2(flight_172_far_word2),
        .rx_6_header(flight_174_far_header),
        .rx_6_word0(flight_174_far_word0),
        .rx_6_word1(flight_174_far_word1),
        .rx_6_word2(flight_174_far_word2),
        .rx_7_header(flight_176_far_header),
        .rx_7_word0(flight_176_far_word0),
        .rx_7_word1(flight_176_far_word1),
        .rx_7_word2(flight_176_far_word2),
        .rx_8_header(flight_178_far_header),
        .rx_8_word0(flight_178_far_word0),
        .rx_8_word1(flight_178_far_word1),
        .rx_8_word2(flight_178_far_word2),
        .rx_9_header(flight_180_far_header),
        .rx_9_word0(flight_180_far_word0),
        .rx_9_word1(flight_180_far_word1),
        .rx_9_word2(flight_180_far_word2),
        .rx_10_header(flight_182_far_header),
        .rx_10_word0(flight_182_far_word0),
        .rx_10_word1(flight_182_far_word1),
        .rx_10_word2(flight_182_far_word2),
        .rx_11_header(flight_184_far_header),
        .rx_11_word0(flight_184_far_word0),
        .rx_11_word1(flight_184_far_word1),
        .rx_11_word2(flight_184_far_word2),
        .rx_12_header(flight_186_far_header),
        .rx_12_word0(flight_186_far_word0),
        .rx_12_word1(flight_186_far_word1),
        .rx_12_word2(flight_186_far_word2),
        .rx_13_header(flight_188_far_header),
        .rx_13_word0(flight_188_far_word0),
        .rx_13_word1(flight_188_far_word1),
        .rx_13_word2(flight_188_far_word2),
        .rx_14_header(flight_190_far_header),
        .rx_14_word0(flight_190_far_word0),
        .rx_14_word1(flight_190_far_word1),
        .rx_14_word2(flight_190_far_word2),
        .rx_15_header(flight_192_far_header),
        .rx_15_word0(flight_192_far_word0),
        .rx_15_word1(flight_192_far_word1),
        .rx_15_word2(flight_192_far_word2),
        .tx_0_header(router_9_tx_0_header),
        .tx_0_word0(router_9_tx_0_word0),
        .tx_0_word1(router_9_tx_0_word1),
        .tx_0_word2(router_9_tx_0_word2),
        .tx_1_header(router_9_tx_1_header),
        .tx_1_word0(router_9_tx_1_word0),
        .tx_1_word1(router_9_tx_1_word1),
        .tx_1_word2(router_9_tx_1_word2),
        .tx_2_header(router_9_tx_2_header),
        .tx_2_word0(router_9_tx_2_word0),
        .tx_2_word1(router_9_tx_2_word1),
        .tx_2_word2(router_9_tx_2_word2),
        .tx_3_header(router_9_tx_3_header),
        .tx_3_word0(router_9_tx_3_word0),
        .tx_3_word1(router_9_tx_3_word1),
        .tx_3_word2(router_9_tx_3_word2),
        .tx_4_header(router_9_tx_4_header),
        .tx_4_word0(router_9_tx_4_word0),
        .tx_4_word1(router_9_tx_4_word1),
        .tx_4_word2(router_9_tx_4_word2),
        .tx_5_header(router_9_tx_5_header),
        .tx_5_word0(router_9_tx_5_word0),
        .tx_5_word1(router_9_tx_5_word1),
        .tx_5_word2(router_9_tx_5_word2),
        .tx_6_header(router_9_tx_6_header),
        .tx_6_word0(router_9_tx_6_word0),
        .tx_6_word1(router_9_tx_6_word1),
        .tx_6_word2(router_9_tx_6_word2),
        .tx_7_header(router_9_tx_7_header),
        .tx_7_word0(router_9_tx_7_word0),
        .tx_7_word1(router_9_tx_7_word1),
        .tx_7_word2(router_9_tx_7_word2),
        .tx_8_header(router_9_tx_8_header),
        .tx_8_word0(router_9_tx_8_word0),
        .tx_8_word1(router_9_tx_8_word1),
        .tx_8_word2(router_9_tx_8_word2),
        .tx_9_header(router_9_tx_9_header),
        .tx_9_word0(router_9_tx_9_word0),
        .tx_9_word1(router_9_tx_9_word1),
        .tx_9_word2(router_9_tx_9_word2),
        .tx_10_header(router_9_tx_10_header),
        .tx_10_word0(router_9_tx_10_word0),
        .tx_10_word1(router_9_tx_10_word1),
        .tx_10_word2(router_9_tx_10_word2),
        .tx_11_header(router_9_tx_11_header),
        .tx_11_word0(router_9_tx_11_word0),
        .tx_11_word1(router_9_tx_11_word1),
        .tx_11_word2(router_9_tx_11_word2),
        .tx_12_header(router_9_tx_12_header),
        .tx_12_word0(router_9_tx_12_word0),
        .tx_12_word1(router_9_tx_12_word1),
        .tx_12_word2(router_9_tx_12_word2),
        .tx_13_header(router_9_tx_13_header),
        .tx_13_word0(router_9_tx_13_word0),
        .tx_13_word1(router_9_tx_13_word1),
        .tx_13_word2(router_9_tx_13_word2),
        .tx_14_header(router_9_tx_14_header),
        .tx_14_word0(router_9_tx_14_word0),
        .tx_14_word1(router_9_tx_14_word1),
        .tx_14_word2(router_9_tx_14_word2),
        .tx_15_header(router_9_tx_15_header),
        .tx_15_word0(router_9_tx_15_word0),
        .tx_15_word1(router_9_tx_15_word1),
        .tx_15_word2(router_9_tx_15_word2),
        .driven(router_9_driven),
        .idle(router_9_idle)
    );

    kvmsr_router router_10 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd0),
        .routes_span(5'd6),
        .routes_shift(5'd3),
        .routes_hash_shift(5'd3),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd12),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd120),
        .routes_host(8'd0),
        .rx_0_header(flight_194_far_header),
        .rx_0_word0(flight_194_far_word0),
        .rx_0_word1(flight_194_far_word1),
        .rx_0_word2(flight_194_far_word2),
        .rx_1_header(flight_196_far_header),
        .rx_1_word0(flight_196_far_word0),
        .rx_1_word1(flight_196_far_word1),
        .rx_1_word2(flight_196_far_word2),
        .rx_2_header(flight_198_far_header),
        .rx_2_word0(flight_198_far_word0),
        .rx_2_word1(flight_198_far_word1),
        .rx_2_word2(flight_198_far_word2),
        .rx_3_header(flight_200_far_header),
        .rx_3_word0(flight_200_far_word0),
        .rx_3_word1(flight_200_far_word1),
        .rx_3_word2(flight_200_far_word2),
        .rx_4_header(flight_202_far_header),
        .rx_4_word0(flight_202_far_word0),
        .rx_4_word1(flight_202_far_word1),
        .rx_4_word2(flight_202_far_word2),
        .rx_5_header(flight_204_far_header),
        .rx_5_word0(flight_204_far_word0),
        .rx_5_word1(flight_204_far_word1),
        .rx_5_word2(flight_204_far_word2),
        .rx_6_header(flight_206_far_header),
        .rx_6_word0(flight_206_far_word0),
        .rx_6_word1(flight_206_far_word1),
        .rx_6_word2(flight_206_far_word2),
        .rx_7_header(flight_208_far_header),
        .rx_7_word0(flight_208_far_word0),
        .rx_7_word1(flight_208_far_word1),
        .rx_7_word2(flight_208_far_word2),
        .rx_8_header(flight_210_far_header),
        .rx_8_word0(flight_210_far_word0),
        .rx_8_word1(flight_210_far_word1),
        .rx_8_word2(flight_210_far_word2),
        .rx_9_header(flight_212_far_header),
        .rx_9_word0(flight_212_far_word0),
        .rx_9_word1(flight_212_far_word1),
        .rx_9_word2(flight_212_far_word2),
        .rx_10_header(flight_214_far_header),
        .rx_10_word0(flight_214_far_word0),
        .rx_10_word1(flight_214_far_word1),
        .rx_10_word2(flight_214_far_word2),
        .rx_11_header(flight_216_far_header),
        .rx_11_word0(flight_216_far_word0),
        .rx_11_word1(flight_216_far_word1),
        .rx_11_word2(flight_216_far_word2),
        .rx_12_header(flight_218_far_header),
        .rx_12_word0(flight_218_far_word0),
        .rx_12_word1(flight_218_far_word1),
        .rx_12_word2(flight_218_far_word2),
        .rx_13_header(flight_220_far_header),
        .rx_13_word0(flight_220_far_word0),
        .rx_13_word1(flight_220_far_word1),
        .rx_13_word2(flight_220_far_word2),
        .rx_14_header(flight_222_far_header),
        .rx_14_word0(flight_222_far_word0),
        .rx_14_word1(flight_222_far_word1),
        .rx_14_word2(flight_222_far_word2),
        .rx_15_header(flight_224_far_header),
        .rx_15_word0(flight_224_far_word0),
        .rx_15_word1(flight_224_far_word1),
        .rx_15_word2(flight_224_far_word2),
        .tx_0_header(router_10_tx_0_header),
        .tx_0_word0(router_10_tx_0_word0),
        .tx_0_word1(router_10_tx_0_word1),
        .tx_0_word2(router_10_tx_0_word2),
        .tx_1_header(router_10_tx_1_header),
        .tx_1_word0(router_10_tx_1_word0),
        .tx_1_word1(router_10_tx_1_word1),
        .tx_1_word2(router_10_tx_1_word2),
        .tx_2_header(router_10_tx_2_header),
        .tx_2_word0(router_10_tx_2_word0),
        .tx_2_word1(router_10_tx_2_word1),
        .tx_2_word2(router_10_tx_2_word2),
        .tx_3_header(router_10_tx_3_header),
        .tx_3_word0(router_10_tx_3_word0),
        .tx_3_word1(router_10_tx_3_word1),
        .tx_3_word2(router_10_tx_3_word2),
        .tx_4_header(router_10_tx_4_header),
        .tx_4_word0(router_10_tx_4_word0),
        .tx_4_word1(router_10_tx_4_word1),
        .tx_4_word2(router_10_tx_4_word2),
        .tx_5_header(router_10_tx_5_header),
        .tx_5_word0(router_10_tx_5_word0),
        .tx_5_word1(router_10_tx_5_word1),
        .tx_5_word2(router_10_tx_5_word2),
        .tx_6_header(router_10_tx_6_header),
        .tx_6_word0(router_10_tx_6_word0),
        .tx_6_word1(router_10_tx_6_word1),
        .tx_6_word2(router_10_tx_6_word2),
        .tx_7_header(router_10_tx_7_header),
        .tx_7_word0(router_10_tx_7_word0),
        .tx_7_word1(router_10_tx_7_word1),
        .tx_7_word2(router_10_tx_7_word2),
        .tx_8_header(router_10_tx_8_header),
        .tx_8_word0(router_10_tx_8_word0),
        .tx_8_word1(router_10_tx_8_word1),
        .tx_8_word2(router_10_tx_8_word2),
        .tx_9_header(router_10_tx_9_header),
        .tx_9_word0(router_10_tx_9_word0),
        .tx_9_word1(router_10_tx_9_word1),
        .tx_9_word2(router_10_tx_9_word2),
        .tx_10_header(router_10_tx_10_header),
        .tx_10_word0(router_10_tx_10_word0),
        .tx_10_word1(router_10_tx_10_word1),
        .tx_10_word2(router_10_tx_10_word2),
        .tx_11_header(router_10_tx_11_header),
        .tx_11_word0(router_10_tx_11_word0),
        .tx_11_word1(router_10_tx_11_word1),
        .tx_11_word2(router_10_tx_11_word2),
        .tx_12_header(router_10_tx_12_header),
        .tx_12_word0(router_10_tx_12_word0),
        .tx_12_word1(router_10_tx_12_word1),
        .tx_12_word2(router_10_tx_12_word2),
        .tx_13_header(router_10_tx_13_header),
        .tx_13_word0(router_10_tx_13_word0),
        .tx_13_word1(router_10_tx_13_word1),
        .tx_13_word2(router_10_tx_13_word2),
        .tx_14_header(router_10_tx_14_header),
        .tx_14_word0(router_10_tx_14_word0),
        .tx_14_word1(router_10_tx_14_word1),
        .tx_14_word2(router_10_tx_14_word2),
        .tx_15_header(router_10_tx_15_header),
        .tx_15_word0(router_10_tx_15_word0),
        .tx_15_word1(router_10_tx_15_word1),
        .tx_15_word2(router_10_tx_15_word2),
        .driven(router_10_driven),
        .idle(router_10_idle)
    );

    kvmsr_router router_11 (
        .clock(clock),
        .reset(reset),
        .routes_prefix(25'd0),
        .routes_span(5'd6),
        .routes_shift(5'd3),
        .routes_hash_shift(5'd3),
        .routes_near0(64'h706050403020100),
        .routes_near1(64'h706050403020100),
        .routes_near2(64'h706050403020100),
        .routes_near3(64'h706050403020100),
        .routes_near4(64'h706050403020100),
        .routes_near5(64'h706050403020100),
        .routes_near6(64'h706050403020100),
        .routes_near7(64'h706050403020100),
        .routes_far(8'd12),
        .routes_turns_memory(1'd1),
        .routes_memory(8'd120),
        .routes_host(8'd0),
        .rx_0_header(flight_226_far_header),
        .rx_0_word0(flight_226_far_word0),
        .rx_0_word1(flight_226_far_word1),
        .rx_0_word2(flight_226_far_word2),
        .rx_1_header(flight_228_far_header),
        .rx_1_word0(flight_228_far_word0),
        .rx_1_word1(flight_228_far_word1),
        .rx_1_word2(flight_228_far_word2),
        .rx_2_header(flight_230_far_header),
        .rx_2_word0(flight_230_far_word0),
        .rx_2_word1(flight_230_far_word1),
        .rx_2_word2(flight_230_far_word2),
        .rx_3_header(flight_232_far_header),
        .rx_3_word0(flight_232_far_word0),
        .rx_3_word1(flight_232_far_word1),
        .rx_3_word2(flight_232_far_word2),
        .rx_4_header(flight_234_far_header),
        .rx_4_word0(flight_234_far_word0),
        .rx_4_word1(flight_234_far_word1),
        .rx_4_word2(flight_234_far_word2),
        .rx_5_header(flight_236_far_header),
        .rx_5_word0(flight_236_far_word0),
        .rx_5_word1(flight_236_far_word1),
        .rx_5_word2(flight_236_far_word2),
        .rx_6_header(flight_238_far_header),
        .rx_6_word0(flight_238_far_word0),
        .rx_6_word1(flight_238_far_word1),
        .rx_6_word2(flight_238_far_word2),
        .rx_7_header(flight_240_far_header),
        .rx_7_word0(flight_240_far_word0),
        .rx_7_word1(flight_240_far_word1),
        .rx_7_word2(flight_240_far_word2),
        .rx_8_header(flight_242_far_header),
        .rx_8_word0(flight_242_far_word0),
        .rx_8_word1(flight_242_far_word1),
        .rx_8_word2(flight_242_far_word2),
        .rx_9_header(flight_244_far_header),
        .rx_9_word0(flight_244_far_word0),
        .rx_9_word1(flight_244_far_word1),
        .rx_9_word2(flight_244_far_word2),
        .rx_10_header(flight_246_far_header),
        .rx_10_word0(flight_246_far_word0),
        .rx_10_word1(flight_246_far_word1),
        .rx_10_word2(flight_246_far_word2),
        .rx_11_header(flight_248_far_header),
        .rx_11_word0(flight_248_far_word0),
        .rx_11_word1(flight_248_far_word1),
        .rx_11_word2(flight_248_far_word2),
        .rx_12_header(flight_250_far_header),
        .rx_12_word0(flight_250_far_word0),
        .rx_12_word1(flight_250_far_word1),
        .rx_12_word2(flight_250_far_word2),
        .rx_13_header(flight_252_far_header),
        .rx_13_word0(flight_252_far_word0),
        .rx_13_word1(flight_252_far_word1),
        .rx_13_word2(flight_252_far_word2),
        .rx_14_header(flight_254_far_header),
        .rx_14_word0(flight_254_far_word0),
        .rx_14_word1(flight_254_far_word1),
        .rx_14_word2(flight_254_far_word2),
        .rx_15_header(flight_256_far_header),
        .rx_15_word0(flight_256_far_word0),
        .rx_15_word1(flight_256_far_word1),
        .rx_15_word2(flight_256_far_word2),
        .tx_0_header(router_11_tx_0_header),
        .tx_0_word0(router_11_tx_0_word0),
        .tx_0_word1(router_11_tx_0_word1),
        .tx_0_word2(router_11_tx_0_word2),
        .tx_1_header(router_11_tx_1_header),
        .tx_1_word0(router_11_tx_1_word0),
        .tx_1_word1(router_11_tx_1_word1),
        .tx_1_word2(router_11_tx_1_word2),
        .tx_2_header(router_11_tx_2_header),
        .tx_2_word0(router_11_tx_2_word0),
        .tx_2_word1(router_11_tx_2_word1),
        .tx_2_word2(router_11_tx_2_word2),
        .tx_3_header(router_11_tx_3_header),
        .tx_3_word0(router_11_tx_3_word0),
        .tx_3_word1(router_11_tx_3_word1),
        .tx_3_word2(router_11_tx_3_word2),
        .tx_4_header(router_11_tx_4_header),
        .tx_4_word0(router_11_tx_4_word0),
        .tx_4_word1(router_11_tx_4_word1),
        .tx_4_word2(router_11_tx_4_word2),
        .tx_5_header(router_11_tx_5_header),
        .tx_5_word0(router_11_tx_5_word0),
        .tx_5_word1(router_11_tx_5_word1),
        .tx_5_word2(router_11_tx_5_word2),
        .tx_6_header(router_11_tx_6_header),
        .tx_6_word0(router_11_tx_6_word0),
        .tx_6_word1(router_11_tx_6_word1),
        .tx_6_word2(router_11_tx_6_word2),
        .tx_7_header(router_11_tx_7_header),
        .tx_7_word0(router_11_tx_7_word0),
        .tx_7_word1(router_11_tx_7_word1),
        .tx_7_word2(router_11_tx_7_word2),
        .tx_8_header(router_11_tx_8_header),
        .tx_8_word0(router_11_tx_8_word0),
        .tx_8_word1(router_11_tx_8_word1),
        .tx_8_word2(router_11_tx_8_word2),
        .tx_9_header(router_11_tx_9_header),
        .tx_9_word0(router_11_tx_9_word0),
        .tx_9_word1(router_11_tx_9_word1),
        .tx_9_word2(router_11_tx_9_word2),
        .tx_10_header(router_11_tx_10_header),
        .tx_10_word0(router_11_tx_10_word0),
        .tx_10_word1(router_11_tx_10_word1),
        .tx_10_word2(router_11_tx_10_word2),
        .tx_11_header(router_11_tx_11_header),
        .tx_11_word0(router_11_tx_11_word0),
        .tx_11_word1(router_11_tx_11_word1),
        .tx_11_word2(router_11_tx_11_word2),
        .tx_12_header(router_11_tx_12_header),
        .tx_12_word0(router_11_tx_12_word0),
        .tx_12_word1(router_11_tx_12_word1),
        .tx_12_word2(router_11_tx_12_word2),
        .tx_13_header(router_11_tx_13_header),
        .tx_13_word0(router_11_tx_13_word0),
        .tx_13_word1(router_11_tx_13_word1),
        .tx_13_word2(router_11_tx_13_word2),
        .tx_14_header(router_11_tx_14_header),
        .tx_14_word0(router_11_tx_14_word0),
        .tx_14_word1(router_11_tx_14_word1),
        .tx_14_word2(router_11_tx_14_word2),
        .tx_15_header(router_11_tx_15_header),
        .tx_15_word0(router_11_tx_15_word0),
        .tx_15_word1(router_11_tx_15_word1),
        .tx_15_word2(router_11_tx_15_word2),
        .driven(router_11_driven),
        .idle(router_11_idle)
    );

    kvmsr_memory_controller controller_0 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_147_far_header),
        .rx_word0(flight_147_far_word0),
        .rx_word1(flight_147_far_word1),
        .rx_word2(flight_147_far_word2),
        .tx_header(controller_0_tx_header),
        .tx_word0(controller_0_tx_word0),
        .tx_word1(controller_0_tx_word1),
        .tx_word2(controller_0_tx_word2),
        .dram_valid(dram_0_valid),
        .dram_beat(dram_0_beat),
        .dram_word1(dram_0_word1),
        .dram_word2(dram_0_word2),
        .answer_valid(answer_0_valid),
        .answer_system(answer_0_system),
        .answer_word1(answer_0_word1),
        .answer_word2(answer_0_word2),
        .idle(controller_0_idle)
    );

    kvmsr_memory_controller controller_1 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_149_far_header),
        .rx_word0(flight_149_far_word0),
        .rx_word1(flight_149_far_word1),
        .rx_word2(flight_149_far_word2),
        .tx_header(controller_1_tx_header),
        .tx_word0(controller_1_tx_word0),
        .tx_word1(controller_1_tx_word1),
        .tx_word2(controller_1_tx_word2),
        .dram_valid(dram_1_valid),
        .dram_beat(dram_1_beat),
        .dram_word1(dram_1_word1),
        .dram_word2(dram_1_word2),
        .answer_valid(answer_1_valid),
        .answer_system(answer_1_system),
        .answer_word1(answer_1_word1),
        .answer_word2(answer_1_word2),
        .idle(controller_1_idle)
    );

    kvmsr_memory_controller controller_2 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_151_far_header),
        .rx_word0(flight_151_far_word0),
        .rx_word1(flight_151_far_word1),
        .rx_word2(flight_151_far_word2),
        .tx_header(controller_2_tx_header),
        .tx_word0(controller_2_tx_word0),
        .tx_word1(controller_2_tx_word1),
        .tx_word2(controller_2_tx_word2),
        .dram_valid(dram_2_valid),
        .dram_beat(dram_2_beat),
        .dram_word1(dram_2_word1),
        .dram_word2(dram_2_word2),
        .answer_valid(answer_2_valid),
        .answer_system(answer_2_system),
        .answer_word1(answer_2_word1),
        .answer_word2(answer_2_word2),
        .idle(controller_2_idle)
    );

    kvmsr_memory_controller controller_3 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_153_far_header),
        .rx_word0(flight_153_far_word0),
        .rx_word1(flight_153_far_word1),
        .rx_word2(flight_153_far_word2),
        .tx_header(controller_3_tx_header),
        .tx_word0(controller_3_tx_word0),
        .tx_word1(controller_3_tx_word1),
        .tx_word2(controller_3_tx_word2),
        .dram_valid(dram_3_valid),
        .dram_beat(dram_3_beat),
        .dram_word1(dram_3_word1),
        .dram_word2(dram_3_word2),
        .answer_valid(answer_3_valid),
        .answer_system(answer_3_system),
        .answer_word1(answer_3_word1),
        .answer_word2(answer_3_word2),
        .idle(controller_3_idle)
    );

    kvmsr_memory_controller controller_4 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_155_far_header),
        .rx_word0(flight_155_far_word0),
        .rx_word1(flight_155_far_word1),
        .rx_word2(flight_155_far_word2),
        .tx_header(controller_4_tx_header),
        .tx_word0(controller_4_tx_word0),
        .tx_word1(controller_4_tx_word1),
        .tx_word2(controller_4_tx_word2),
        .dram_valid(dram_4_valid),
        .dram_beat(dram_4_beat),
        .dram_word1(dram_4_word1),
        .dram_word2(dram_4_word2),
        .answer_valid(answer_4_valid),
        .answer_system(answer_4_system),
        .answer_word1(answer_4_word1),
        .answer_word2(answer_4_word2),
        .idle(controller_4_idle)
    );

    kvmsr_memory_controller controller_5 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_157_far_header),
        .rx_word0(flight_157_far_word0),
        .rx_word1(flight_157_far_word1),
        .rx_word2(flight_157_far_word2),
        .tx_header(controller_5_tx_header),
        .tx_word0(controller_5_tx_word0),
        .tx_word1(controller_5_tx_word1),
        .tx_word2(controller_5_tx_word2),
        .dram_valid(dram_5_valid),
        .dram_beat(dram_5_beat),
        .dram_word1(dram_5_word1),
        .dram_word2(dram_5_word2),
        .answer_valid(answer_5_valid),
        .answer_system(answer_5_system),
        .answer_word1(answer_5_word1),
        .answer_word2(answer_5_word2),
        .idle(controller_5_idle)
    );

    kvmsr_memory_controller controller_6 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_159_far_header),
        .rx_word0(flight_159_far_word0),
        .rx_word1(flight_159_far_word1),
        .rx_word2(flight_159_far_word2),
        .tx_header(controller_6_tx_header),
        .tx_word0(controller_6_tx_word0),
        .tx_word1(controller_6_tx_word1),
        .tx_word2(controller_6_tx_word2),
        .dram_valid(dram_6_valid),
        .dram_beat(dram_6_beat),
        .dram_word1(dram_6_word1),
        .dram_word2(dram_6_word2),
        .answer_valid(answer_6_valid),
        .answer_system(answer_6_system),
        .answer_word1(answer_6_word1),
        .answer_word2(answer_6_word2),
        .idle(controller_6_idle)
    );

    kvmsr_memory_controller controller_7 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_161_far_header),
        .rx_word0(flight_161_far_word0),
        .rx_word1(flight_161_far_word1),
        .rx_word2(flight_161_far_word2),
        .tx_header(controller_7_tx_header),
        .tx_word0(controller_7_tx_word0),
        .tx_word1(controller_7_tx_word1),
        .tx_word2(controller_7_tx_word2),
        .dram_valid(dram_7_valid),
        .dram_beat(dram_7_beat),
        .dram_word1(dram_7_word1),
        .dram_word2(dram_7_word2),
        .answer_valid(answer_7_valid),
        .answer_system(answer_7_system),
        .answer_word1(answer_7_word1),
        .answer_word2(answer_7_word2),
        .idle(controller_7_idle)
    );

    kvmsr_memory_controller controller_8 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_179_far_header),
        .rx_word0(flight_179_far_word0),
        .rx_word1(flight_179_far_word1),
        .rx_word2(flight_179_far_word2),
        .tx_header(controller_8_tx_header),
        .tx_word0(controller_8_tx_word0),
        .tx_word1(controller_8_tx_word1),
        .tx_word2(controller_8_tx_word2),
        .dram_valid(dram_8_valid),
        .dram_beat(dram_8_beat),
        .dram_word1(dram_8_word1),
        .dram_word2(dram_8_word2),
        .answer_valid(answer_8_valid),
        .answer_system(answer_8_system),
        .answer_word1(answer_8_word1),
        .answer_word2(answer_8_word2),
        .idle(controller_8_idle)
    );

    kvmsr_memory_controller controller_9 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_181_far_header),
        .rx_word0(flight_181_far_word0),
        .rx_word1(flight_181_far_word1),
        .rx_word2(flight_181_far_word2),
        .tx_header(controller_9_tx_header),
        .tx_word0(controller_9_tx_word0),
        .tx_word1(controller_9_tx_word1),
        .tx_word2(controller_9_tx_word2),
        .dram_valid(dram_9_valid),
        .dram_beat(dram_9_beat),
        .dram_word1(dram_9_word1),
        .dram_word2(dram_9_word2),
        .answer_valid(answer_9_valid),
        .answer_system(answer_9_system),
        .answer_word1(answer_9_word1),
        .answer_word2(answer_9_word2),
        .idle(controller_9_idle)
    );

    kvmsr_memory_controller controller_10 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_183_far_header),
        .rx_word0(flight_183_far_word0),
        .rx_word1(flight_183_far_word1),
        .rx_word2(flight_183_far_word2),
        .tx_header(controller_10_tx_header),
        .tx_word0(controller_10_tx_word0),
        .tx_word1(controller_10_tx_word1),
        .tx_word2(controller_10_tx_word2),
        .dram_valid(dram_10_valid),
        .dram_beat(dram_10_beat),
        .dram_word1(dram_10_word1),
        .dram_word2(dram_10_word2),
        .answer_valid(answer_10_valid),
        .answer_system(answer_10_system),
        .answer_word1(answer_10_word1),
        .answer_word2(answer_10_word2),
        .idle(controller_10_idle)
    );

    kvmsr_memory_controller controller_11 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_185_far_header),
        .rx_word0(flight_185_far_word0),
        .rx_word1(flight_185_far_word1),
        .rx_word2(flight_185_far_word2),
        .tx_header(controller_11_tx_header),
        .tx_word0(controller_11_tx_word0),
        .tx_word1(controller_11_tx_word1),
        .tx_word2(controller_11_tx_word2),
        .dram_valid(dram_11_valid),
        .dram_beat(dram_11_beat),
        .dram_word1(dram_11_word1),
        .dram_word2(dram_11_word2),
        .answer_valid(answer_11_valid),
        .answer_system(answer_11_system),
        .answer_word1(answer_11_word1),
        .answer_word2(answer_11_word2),
        .idle(controller_11_idle)
    );

    kvmsr_memory_controller controller_12 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_187_far_header),
        .rx_word0(flight_187_far_word0),
        .rx_word1(flight_187_far_word1),
        .rx_word2(flight_187_far_word2),
        .tx_header(controller_12_tx_header),
        .tx_word0(controller_12_tx_word0),
        .tx_word1(controller_12_tx_word1),
        .tx_word2(controller_12_tx_word2),
        .dram_valid(dram_12_valid),
        .dram_beat(dram_12_beat),
        .dram_word1(dram_12_word1),
        .dram_word2(dram_12_word2),
        .answer_valid(answer_12_valid),
        .answer_system(answer_12_system),
        .answer_word1(answer_12_word1),
        .answer_word2(answer_12_word2),
        .idle(controller_12_idle)
    );

    kvmsr_memory_controller controller_13 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_189_far_header),
        .rx_word0(flight_189_far_word0),
        .rx_word1(flight_189_far_word1),
        .rx_word2(flight_189_far_word2),
        .tx_header(controller_13_tx_header),
        .tx_word0(controller_13_tx_word0),
        .tx_word1(controller_13_tx_word1),
        .tx_word2(controller_13_tx_word2),
        .dram_valid(dram_13_valid),
        .dram_beat(dram_13_beat),
        .dram_word1(dram_13_word1),
        .dram_word2(dram_13_word2),
        .answer_valid(answer_13_valid),
        .answer_system(answer_13_system),
        .answer_word1(answer_13_word1),
        .answer_word2(answer_13_word2),
        .idle(controller_13_idle)
    );

    kvmsr_memory_controller controller_14 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_191_far_header),
        .rx_word0(flight_191_far_word0),
        .rx_word1(flight_191_far_word1),
        .rx_word2(flight_191_far_word2),
        .tx_header(controller_14_tx_header),
        .tx_word0(controller_14_tx_word0),
        .tx_word1(controller_14_tx_word1),
        .tx_word2(controller_14_tx_word2),
        .dram_valid(dram_14_valid),
        .dram_beat(dram_14_beat),
        .dram_word1(dram_14_word1),
        .dram_word2(dram_14_word2),
        .answer_valid(answer_14_valid),
        .answer_system(answer_14_system),
        .answer_word1(answer_14_word1),
        .answer_word2(answer_14_word2),
        .idle(controller_14_idle)
    );

    kvmsr_memory_controller controller_15 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_193_far_header),
        .rx_word0(flight_193_far_word0),
        .rx_word1(flight_193_far_word1),
        .rx_word2(flight_193_far_word2),
        .tx_header(controller_15_tx_header),
        .tx_word0(controller_15_tx_word0),
        .tx_word1(controller_15_tx_word1),
        .tx_word2(controller_15_tx_word2),
        .dram_valid(dram_15_valid),
        .dram_beat(dram_15_beat),
        .dram_word1(dram_15_word1),
        .dram_word2(dram_15_word2),
        .answer_valid(answer_15_valid),
        .answer_system(answer_15_system),
        .answer_word1(answer_15_word1),
        .answer_word2(answer_15_word2),
        .idle(controller_15_idle)
    );

    kvmsr_memory_controller controller_16 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_211_far_header),
        .rx_word0(flight_211_far_word0),
        .rx_word1(flight_211_far_word1),
        .rx_word2(flight_211_far_word2),
        .tx_header(controller_16_tx_header),
        .tx_word0(controller_16_tx_word0),
        .tx_word1(controller_16_tx_word1),
        .tx_word2(controller_16_tx_word2),
        .dram_valid(dram_16_valid),
        .dram_beat(dram_16_beat),
        .dram_word1(dram_16_word1),
        .dram_word2(dram_16_word2),
        .answer_valid(answer_16_valid),
        .answer_system(answer_16_system),
        .answer_word1(answer_16_word1),
        .answer_word2(answer_16_word2),
        .idle(controller_16_idle)
    );

    kvmsr_memory_controller controller_17 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_213_far_header),
        .rx_word0(flight_213_far_word0),
        .rx_word1(flight_213_far_word1),
        .rx_word2(flight_213_far_word2),
        .tx_header(controller_17_tx_header),
        .tx_word0(controller_17_tx_word0),
        .tx_word1(controller_17_tx_word1),
        .tx_word2(controller_17_tx_word2),
        .dram_valid(dram_17_valid),
        .dram_beat(dram_17_beat),
        .dram_word1(dram_17_word1),
        .dram_word2(dram_17_word2),
        .answer_valid(answer_17_valid),
        .answer_system(answer_17_system),
        .answer_word1(answer_17_word1),
        .answer_word2(answer_17_word2),
        .idle(controller_17_idle)
    );

    kvmsr_memory_controller controller_18 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_215_far_header),
        .rx_word0(flight_215_far_word0),
        .rx_word1(flight_215_far_word1),
        .rx_word2(flight_215_far_word2),
        .tx_header(controller_18_tx_header),
        .tx_word0(controller_18_tx_word0),
        .tx_word1(controller_18_tx_word1),
        .tx_word2(controller_18_tx_word2),
        .dram_valid(dram_18_valid),
        .dram_beat(dram_18_beat),
        .dram_word1(dram_18_word1),
        .dram_word2(dram_18_word2),
        .answer_valid(answer_18_valid),
        .answer_system(answer_18_system),
        .answer_word1(answer_18_word1),
        .answer_word2(answer_18_word2),
        .idle(controller_18_idle)
    );

    kvmsr_memory_controller controller_19 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_217_far_header),
        .rx_word0(flight_217_far_word0),
        .rx_word1(flight_217_far_word1),
        .rx_word2(flight_217_far_word2),
        .tx_header(controller_19_tx_header),
        .tx_word0(controller_19_tx_word0),
        .tx_word1(controller_19_tx_word1),
        .tx_word2(controller_19_tx_word2),
        .dram_valid(dram_19_valid),
        .dram_beat(dram_19_beat),
        .dram_word1(dram_19_word1),
        .dram_word2(dram_19_word2),
        .answer_valid(answer_19_valid),
        .answer_system(answer_19_system),
        .answer_word1(answer_19_word1),
        .answer_word2(answer_19_word2),
        .idle(controller_19_idle)
    );

    kvmsr_memory_controller controller_20 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_219_far_header),
        .rx_word0(flight_219_far_word0),
        .rx_word1(flight_219_far_word1),
        .rx_word2(flight_219_far_word2),
        .tx_header(controller_20_tx_header),
        .tx_word0(controller_20_tx_word0),
        .tx_word1(controller_20_tx_word1),
        .tx_word2(controller_20_tx_word2),
        .dram_valid(dram_20_valid),
        .dram_beat(dram_20_beat),
        .dram_word1(dram_20_word1),
        .dram_word2(dram_20_word2),
        .answer_valid(answer_20_valid),
        .answer_system(answer_20_system),
        .answer_word1(answer_20_word1),
        .answer_word2(answer_20_word2),
        .idle(controller_20_idle)
    );

    kvmsr_memory_controller controller_21 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_221_far_header),
        .rx_word0(flight_221_far_word0),
        .rx_word1(flight_221_far_word1),
        .rx_word2(flight_221_far_word2),
        .tx_header(controller_21_tx_header),
        .tx_word0(controller_21_tx_word0),
        .tx_word1(controller_21_tx_word1),
        .tx_word2(controller_21_tx_word2),
        .dram_valid(dram_21_valid),
        .dram_beat(dram_21_beat),
        .dram_word1(dram_21_word1),
        .dram_word2(dram_21_word2),
        .answer_valid(answer_21_valid),
        .answer_system(answer_21_system),
        .answer_word1(answer_21_word1),
        .answer_word2(answer_21_word2),
        .idle(controller_21_idle)
    );

    kvmsr_memory_controller controller_22 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_223_far_header),
        .rx_word0(flight_223_far_word0),
        .rx_word1(flight_223_far_word1),
        .rx_word2(flight_223_far_word2),
        .tx_header(controller_22_tx_header),
        .tx_word0(controller_22_tx_word0),
        .tx_word1(controller_22_tx_word1),
        .tx_word2(controller_22_tx_word2),
        .dram_valid(dram_22_valid),
        .dram_beat(dram_22_beat),
        .dram_word1(dram_22_word1),
        .dram_word2(dram_22_word2),
        .answer_valid(answer_22_valid),
        .answer_system(answer_22_system),
        .answer_word1(answer_22_word1),
        .answer_word2(answer_22_word2),
        .idle(controller_22_idle)
    );

    kvmsr_memory_controller controller_23 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_225_far_header),
        .rx_word0(flight_225_far_word0),
        .rx_word1(flight_225_far_word1),
        .rx_word2(flight_225_far_word2),
        .tx_header(controller_23_tx_header),
        .tx_word0(controller_23_tx_word0),
        .tx_word1(controller_23_tx_word1),
        .tx_word2(controller_23_tx_word2),
        .dram_valid(dram_23_valid),
        .dram_beat(dram_23_beat),
        .dram_word1(dram_23_word1),
        .dram_word2(dram_23_word2),
        .answer_valid(answer_23_valid),
        .answer_system(answer_23_system),
        .answer_word1(answer_23_word1),
        .answer_word2(answer_23_word2),
        .idle(controller_23_idle)
    );

    kvmsr_memory_controller controller_24 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_243_far_header),
        .rx_word0(flight_243_far_word0),
        .rx_word1(flight_243_far_word1),
        .rx_word2(flight_243_far_word2),
        .tx_header(controller_24_tx_header),
        .tx_word0(controller_24_tx_word0),
        .tx_word1(controller_24_tx_word1),
        .tx_word2(controller_24_tx_word2),
        .dram_valid(dram_24_valid),
        .dram_beat(dram_24_beat),
        .dram_word1(dram_24_word1),
        .dram_word2(dram_24_word2),
        .answer_valid(answer_24_valid),
        .answer_system(answer_24_system),
        .answer_word1(answer_24_word1),
        .answer_word2(answer_24_word2),
        .idle(controller_24_idle)
    );

    kvmsr_memory_controller controller_25 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_245_far_header),
        .rx_word0(flight_245_far_word0),
        .rx_word1(flight_245_far_word1),
        .rx_word2(flight_245_far_word2),
        .tx_header(controller_25_tx_header),
        .tx_word0(controller_25_tx_word0),
        .tx_word1(controller_25_tx_word1),
        .tx_word2(controller_25_tx_word2),
        .dram_valid(dram_25_valid),
        .dram_beat(dram_25_beat),
        .dram_word1(dram_25_word1),
        .dram_word2(dram_25_word2),
        .answer_valid(answer_25_valid),
        .answer_system(answer_25_system),
        .answer_word1(answer_25_word1),
        .answer_word2(answer_25_word2),
        .idle(controller_25_idle)
    );

    kvmsr_memory_controller controller_26 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_247_far_header),
        .rx_word0(flight_247_far_word0),
        .rx_word1(flight_247_far_word1),
        .rx_word2(flight_247_far_word2),
        .tx_header(controller_26_tx_header),
        .tx_word0(controller_26_tx_word0),
        .tx_word1(controller_26_tx_word1),
        .tx_word2(controller_26_tx_word2),
        .dram_valid(dram_26_valid),
        .dram_beat(dram_26_beat),
        .dram_word1(dram_26_word1),
        .dram_word2(dram_26_word2),
        .answer_valid(answer_26_valid),
        .answer_system(answer_26_system),
        .answer_word1(answer_26_word1),
        .answer_word2(answer_26_word2),
        .idle(controller_26_idle)
    );

    kvmsr_memory_controller controller_27 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_249_far_header),
        .rx_word0(flight_249_far_word0),
        .rx_word1(flight_249_far_word1),
        .rx_word2(flight_249_far_word2),
        .tx_header(controller_27_tx_header),
        .tx_word0(controller_27_tx_word0),
        .tx_word1(controller_27_tx_word1),
        .tx_word2(controller_27_tx_word2),
        .dram_valid(dram_27_valid),
        .dram_beat(dram_27_beat),
        .dram_word1(dram_27_word1),
        .dram_word2(dram_27_word2),
        .answer_valid(answer_27_valid),
        .answer_system(answer_27_system),
        .answer_word1(answer_27_word1),
        .answer_word2(answer_27_word2),
        .idle(controller_27_idle)
    );

    kvmsr_memory_controller controller_28 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_251_far_header),
        .rx_word0(flight_251_far_word0),
        .rx_word1(flight_251_far_word1),
        .rx_word2(flight_251_far_word2),
        .tx_header(controller_28_tx_header),
        .tx_word0(controller_28_tx_word0),
        .tx_word1(controller_28_tx_word1),
        .tx_word2(controller_28_tx_word2),
        .dram_valid(dram_28_valid),
        .dram_beat(dram_28_beat),
        .dram_word1(dram_28_word1),
        .dram_word2(dram_28_word2),
        .answer_valid(answer_28_valid),
        .answer_system(answer_28_system),
        .answer_word1(answer_28_word1),
        .answer_word2(answer_28_word2),
        .idle(controller_28_idle)
    );

    kvmsr_memory_controller controller_29 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_253_far_header),
        .rx_word0(flight_253_far_word0),
        .rx_word1(flight_253_far_word1),
        .rx_word2(flight_253_far_word2),
        .tx_header(controller_29_tx_header),
        .tx_word0(controller_29_tx_word0),
        .tx_word1(controller_29_tx_word1),
        .tx_word2(controller_29_tx_word2),
        .dram_valid(dram_29_valid),
        .dram_beat(dram_29_beat),
        .dram_word1(dram_29_word1),
        .dram_word2(dram_29_word2),
        .answer_valid(answer_29_valid),
        .answer_system(answer_29_system),
        .answer_word1(answer_29_word1),
        .answer_word2(answer_29_word2),
        .idle(controller_29_idle)
    );

    kvmsr_memory_controller controller_30 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_255_far_header),
        .rx_word0(flight_255_far_word0),
        .rx_word1(flight_255_far_word1),
        .rx_word2(flight_255_far_word2),
        .tx_header(controller_30_tx_header),
        .tx_word0(controller_30_tx_word0),
        .tx_word1(controller_30_tx_word1),
        .tx_word2(controller_30_tx_word2),
        .dram_valid(dram_30_valid),
        .dram_beat(dram_30_beat),
        .dram_word1(dram_30_word1),
        .dram_word2(dram_30_word2),
        .answer_valid(answer_30_valid),
        .answer_system(answer_30_system),
        .answer_word1(answer_30_word1),
        .answer_word2(answer_30_word2),
        .idle(controller_30_idle)
    );

    kvmsr_memory_controller controller_31 (
        .clock(clock),
        .reset(reset),
        .rx_header(flight_257_far_header),
        .rx_word0(flight_257_far_word0),
        .rx_word1(flight_257_far_word1),
        .rx_word2(flight_257_far_word2),
        .tx_header(controller_31_tx_header),
        .tx_word0(controller_31_tx_word0),
        .tx_word1(controller_31_tx_word1),
        .tx_word2(controller_31_tx_word2),
        .dram_valid(dram_31_valid),
        .dram_beat(dram_31_beat),
        .dram_word1(dram_31_word1),
        .dram_word2(dram_31_word2),
        .answer_valid(answer_31_valid),
        .answer_system(answer_31_system),
        .answer_word1(answer_31_word1),
        .answer_word2(answer_31_word2),
        .idle(controller_31_idle)
    );

    kvmsr_wire flight_0 (
        .clock(clock),
        .reset(reset),
        .near_header(host_port_tx_header),
        .near_word0(host_port_tx_word0),
        .near_word1(host_port_tx_word1),
        .near_word2(host_port_tx_word2),
        .far_header(flight_0_far_header),
        .far_word0(flight_0_far_word0),
        .far_word1(flight_0_far_word1),
        .far_word2(flight_0_far_word2)
    );

    kvmsr_wire flight_1 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_12_header),
        .near_word0(router_0_tx_12_word0),
        .near_word1(router_0_tx_12_word1),
        .near_word2(router_0_tx_12_word2),
        .far_header(flight_1_far_header),
        .far_word0(flight_1_far_word0),
        .far_word1(flight_1_far_word1),
        .far_word2(flight_1_far_word2)
    );

    kvmsr_wire flight_2 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_0_tx_header),
        .near_word0(lane_0_tx_word0),
        .near_word1(lane_0_tx_word1),
        .near_word2(lane_0_tx_word2),
        .far_header(flight_2_far_header),
        .far_word0(flight_2_far_word0),
        .far_word1(flight_2_far_word1),
        .far_word2(flight_2_far_word2)
    );

    kvmsr_wire flight_3 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_0_header),
        .near_word0(router_0_tx_0_word0),
        .near_word1(router_0_tx_0_word1),
        .near_word2(router_0_tx_0_word2),
        .far_header(flight_3_far_header),
        .far_word0(flight_3_far_word0),
        .far_word1(flight_3_far_word1),
        .far_word2(flight_3_far_word2)
    );

    kvmsr_wire flight_4 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_1_tx_header),
        .near_word0(lane_1_tx_word0),
        .near_word1(lane_1_tx_word1),
        .near_word2(lane_1_tx_word2),
        .far_header(flight_4_far_header),
        .far_word0(flight_4_far_word0),
        .far_word1(flight_4_far_word1),
        .far_word2(flight_4_far_word2)
    );

    kvmsr_wire flight_5 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_1_header),
        .near_word0(router_0_tx_1_word0),
        .near_word1(router_0_tx_1_word1),
        .near_word2(router_0_tx_1_word2),
        .far_header(flight_5_far_header),
        .far_word0(flight_5_far_word0),
        .far_word1(flight_5_far_word1),
        .far_word2(flight_5_far_word2)
    );

    kvmsr_wire flight_6 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_2_tx_header),
        .near_word0(lane_2_tx_word0),
        .near_word1(lane_2_tx_word1),
        .near_word2(lane_2_tx_word2),
        .far_header(flight_6_far_header),
        .far_word0(flight_6_far_word0),
        .far_word1(flight_6_far_word1),
        .far_word2(flight_6_far_word2)
    );

    kvmsr_wire flight_7 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_2_header),
        .near_word0(router_0_tx_2_word0),
        .near_word1(router_0_tx_2_word1),
        .near_word2(router_0_tx_2_word2),
        .far_header(flight_7_far_header),
        .far_word0(flight_7_far_word0),
        .far_word1(flight_7_far_word1),
        .far_word2(flight_7_far_word2)
    );

    kvmsr_wire flight_8 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_3_tx_header),
        .near_word0(lane_3_tx_word0),
        .near_word1(lane_3_tx_word1),
        .near_word2(lane_3_tx_word2),
        .far_header(flight_8_far_header),
        .far_word0(flight_8_far_word0),
        .far_word1(flight_8_far_word1),
        .far_word2(flight_8_far_word2)
    );

    kvmsr_wire flight_9 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_3_header),
        .near_word0(router_0_tx_3_word0),
        .near_word1(router_0_tx_3_word1),
        .near_word2(router_0_tx_3_word2),
        .far_header(flight_9_far_header),
        .far_word0(flight_9_far_word0),
        .far_word1(flight_9_far_word1),
        .far_word2(flight_9_far_word2)
    );

    kvmsr_wire flight_10 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_4_tx_header),
        .near_word0(lane_4_tx_word0),
        .near_word1(lane_4_tx_word1),
        .near_word2(lane_4_tx_word2),
        .far_header(flight_10_far_header),
        .far_word0(flight_10_far_word0),
        .far_word1(flight_10_far_word1),
        .far_word2(flight_10_far_word2)
    );

    kvmsr_wire flight_11 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_4_header),
        .near_word0(router_0_tx_4_word0),
        .near_word1(router_0_tx_4_word1),
        .near_word2(router_0_tx_4_word2),
        .far_header(flight_11_far_header),
        .far_word0(flight_11_far_word0),
        .far_word1(flight_11_far_word1),
        .far_word2(flight_11_far_word2)
    );

    kvmsr_wire flight_12 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_5_tx_header),
        .near_word0(lane_5_tx_word0),
        .near_word1(lane_5_tx_word1),
        .near_word2(lane_5_tx_word2),
        .far_header(flight_12_far_header),
        .far_word0(flight_12_far_word0),
        .far_word1(flight_12_far_word1),
        .far_word2(flight_12_far_word2)
    );

    kvmsr_wire flight_13 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_5_header),
        .near_word0(router_0_tx_5_word0),
        .near_word1(router_0_tx_5_word1),
        .near_word2(router_0_tx_5_word2),
        .far_header(flight_13_far_header),
        .far_word0(flight_13_far_word0),
        .far_word1(flight_13_far_word1),
        .far_word2(flight_13_far_word2)
    );

    kvmsr_wire flight_14 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_6_tx_header),
        .near_word0(lane_6_tx_word0),
        .near_word1(lane_6_tx_word1),
        .near_word2(lane_6_tx_word2),
        .far_header(flight_14_far_header),
        .far_word0(flight_14_far_word0),
        .far_word1(flight_14_far_word1),
        .far_word2(flight_14_far_word2)
    );

    kvmsr_wire flight_15 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_6_header),
        .near_word0(router_0_tx_6_word0),
        .near_word1(router_0_tx_6_word1),
        .near_word2(router_0_tx_6_word2),
        .far_header(flight_15_far_header),
        .far_word0(flight_15_far_word0),
        .far_word1(flight_15_far_word1),
        .far_word2(flight_15_far_word2)
    );

    kvmsr_wire flight_16 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_7_tx_header),
        .near_word0(lane_7_tx_word0),
        .near_word1(lane_7_tx_word1),
        .near_word2(lane_7_tx_word2),
        .far_header(flight_16_far_header),
        .far_word0(flight_16_far_word0),
        .far_word1(flight_16_far_word1),
        .far_word2(flight_16_far_word2)
    );

    kvmsr_wire flight_17 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_7_header),
        .near_word0(router_0_tx_7_word0),
        .near_word1(router_0_tx_7_word1),
        .near_word2(router_0_tx_7_word2),
        .far_header(flight_17_far_header),
        .far_word0(flight_17_far_word0),
        .far_word1(flight_17_far_word1),
        .far_word2(flight_17_far_word2)
    );

    kvmsr_wire flight_18 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_8_tx_header),
        .near_word0(lane_8_tx_word0),
        .near_word1(lane_8_tx_word1),
        .near_word2(lane_8_tx_word2),
        .far_header(flight_18_far_header),
        .far_word0(flight_18_far_word0),
        .far_word1(flight_18_far_word1),
        .far_word2(flight_18_far_word2)
    );

    kvmsr_wire flight_19 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_0_header),
        .near_word0(router_1_tx_0_word0),
        .near_word1(router_1_tx_0_word1),
        .near_word2(router_1_tx_0_word2),
        .far_header(flight_19_far_header),
        .far_word0(flight_19_far_word0),
        .far_word1(flight_19_far_word1),
        .far_word2(flight_19_far_word2)
    );

    kvmsr_wire flight_20 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_9_tx_header),
        .near_word0(lane_9_tx_word0),
        .near_word1(lane_9_tx_word1),
        .near_word2(lane_9_tx_word2),
        .far_header(flight_20_far_header),
        .far_word0(flight_20_far_word0),
        .far_word1(flight_20_far_word1),
        .far_word2(flight_20_far_word2)
    );

    kvmsr_wire flight_21 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_1_header),
        .near_word0(router_1_tx_1_word0),
        .near_word1(router_1_tx_1_word1),
        .near_word2(router_1_tx_1_word2),
        .far_header(flight_21_far_header),
        .far_word0(flight_21_far_word0),
        .far_word1(flight_21_far_word1),
        .far_word2(flight_21_far_word2)
    );

    kvmsr_wire flight_22 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_10_tx_header),
        .near_word0(lane_10_tx_word0),
        .near_word1(lane_10_tx_word1),
        .near_word2(lane_10_tx_word2),
        .far_header(flight_22_far_header),
        .far_word0(flight_22_far_word0),
        .far_word1(flight_22_far_word1),
        .far_word2(flight_22_far_word2)
    );

    kvmsr_wire flight_23 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_2_header),
        .near_word0(router_1_tx_2_word0),
        .near_word1(router_1_tx_2_word1),
        .near_word2(router_1_tx_2_word2),
        .far_header(flight_23_far_header),
        .far_word0(flight_23_far_word0),
        .far_word1(flight_23_far_word1),
        .far_word2(flight_23_far_word2)
    );

    kvmsr_wire flight_24 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_11_tx_header),
        .near_word0(lane_11_tx_word0),
        .near_word1(lane_11_tx_word1),
        .near_word2(lane_11_tx_word2),
        .far_header(flight_24_far_header),
        .far_word0(flight_24_far_word0),
        .far_word1(flight_24_far_word1),
        .far_word2(flight_24_far_word2)
    );

    kvmsr_wire flight_25 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_3_header),
        .near_word0(router_1_tx_3_word0),
        .near_word1(router_1_tx_3_word1),
        .near_word2(router_1_tx_3_word2),
        .far_header(flight_25_far_header),
        .far_word0(flight_25_far_word0),
        .far_word1(flight_25_far_word1),
        .far_word2(flight_25_far_word2)
    );

    kvmsr_wire flight_26 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_12_tx_header),
        .near_word0(lane_12_tx_word0),
        .near_word1(lane_12_tx_word1),
        .near_word2(lane_12_tx_word2),
        .far_header(flight_26_far_header),
        .far_word0(flight_26_far_word0),
        .far_word1(flight_26_far_word1),
        .far_word2(flight_26_far_word2)
    );

    kvmsr_wire flight_27 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_4_header),
        .near_word0(router_1_tx_4_word0),
        .near_word1(router_1_tx_4_word1),
        .near_word2(router_1_tx_4_word2),
        .far_header(flight_27_far_header),
        .far_word0(flight_27_far_word0),
        .far_word1(flight_27_far_word1),
        .far_word2(flight_27_far_word2)
    );

    kvmsr_wire flight_28 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_13_tx_header),
        .near_word0(lane_13_tx_word0),
        .near_word1(lane_13_tx_word1),
        .near_word2(lane_13_tx_word2),
        .far_header(flight_28_far_header),
        .far_word0(flight_28_far_word0),
        .far_word1(flight_28_far_word1),
        .far_word2(flight_28_far_word2)
    );

    kvmsr_wire flight_29 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_5_header),
        .near_word0(router_1_tx_5_word0),
        .near_word1(router_1_tx_5_word1),
        .near_word2(router_1_tx_5_word2),
        .far_header(flight_29_far_header),
        .far_word0(flight_29_far_word0),
        .far_word1(flight_29_far_word1),
        .far_word2(flight_29_far_word2)
    );

    kvmsr_wire flight_30 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_14_tx_header),
        .near_word0(lane_14_tx_word0),
        .near_word1(lane_14_tx_word1),
        .near_word2(lane_14_tx_word2),
        .far_header(flight_30_far_header),
        .far_word0(flight_30_far_word0),
        .far_word1(flight_30_far_word1),
        .far_word2(flight_30_far_word2)
    );

    kvmsr_wire flight_31 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_6_header),
        .near_word0(router_1_tx_6_word0),
        .near_word1(router_1_tx_6_word1),
        .near_word2(router_1_tx_6_word2),
        .far_header(flight_31_far_header),
        .far_word0(flight_31_far_word0),
        .far_word1(flight_31_far_word1),
        .far_word2(flight_31_far_word2)
    );

    kvmsr_wire flight_32 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_15_tx_header),
        .near_word0(lane_15_tx_word0),
        .near_word1(lane_15_tx_word1),
        .near_word2(lane_15_tx_word2),
        .far_header(flight_32_far_header),
        .far_word0(flight_32_far_word0),
        .far_word1(flight_32_far_word1),
        .far_word2(flight_32_far_word2)
    );

    kvmsr_wire flight_33 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_7_header),
        .near_word0(router_1_tx_7_word0),
        .near_word1(router_1_tx_7_word1),
        .near_word2(router_1_tx_7_word2),
        .far_header(flight_33_far_header),
        .far_word0(flight_33_far_word0),
        .far_word1(flight_33_far_word1),
        .far_word2(flight_33_far_word2)
    );

    kvmsr_wire flight_34 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_16_tx_header),
        .near_word0(lane_16_tx_word0),
        .near_word1(lane_16_tx_word1),
        .near_word2(lane_16_tx_word2),
        .far_header(flight_34_far_header),
        .far_word0(flight_34_far_word0),
        .far_word1(flight_34_far_word1),
        .far_word2(flight_34_far_word2)
    );

    kvmsr_wire flight_35 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_0_header),
        .near_word0(router_2_tx_0_word0),
        .near_word1(router_2_tx_0_word1),
        .near_word2(router_2_tx_0_word2),
        .far_header(flight_35_far_header),
        .far_word0(flight_35_far_word0),
        .far_word1(flight_35_far_word1),
        .far_word2(flight_35_far_word2)
    );

    kvmsr_wire flight_36 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_17_tx_header),
        .near_word0(lane_17_tx_word0),
        .near_word1(lane_17_tx_word1),
        .near_word2(lane_17_tx_word2),
        .far_header(flight_36_far_header),
        .far_word0(flight_36_far_word0),
        .far_word1(flight_36_far_word1),
        .far_word2(flight_36_far_word2)
    );

    kvmsr_wire flight_37 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_1_header),
        .near_word0(router_2_tx_1_word0),
        .near_word1(router_2_tx_1_word1),
        .near_word2(router_2_tx_1_word2),
        .far_header(flight_37_far_header),
        .far_word0(flight_37_far_word0),
        .far_word1(flight_37_far_word1),
        .far_word2(flight_37_far_word2)
    );

    kvmsr_wire flight_38 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_18_tx_header),
        .near_word0(lane_18_tx_word0),
        .near_word1(lane_18_tx_word1),
        .near_word2(lane_18_tx_word2),
        .far_header(flight_38_far_header),
        .far_word0(flight_38_far_word0),
        .far_word1(flight_38_far_word1),
        .far_word2(flight_38_far_word2)
    );

    kvmsr_wire flight_39 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_2_header),
        .near_word0(router_2_tx_2_word0),
        .near_word1(router_2_tx_2_word1),
        .near_word2(router_2_tx_2_word2),
        .far_header(flight_39_far_header),
        .far_word0(flight_39_far_word0),
        .far_word1(flight_39_far_word1),
        .far_word2(flight_39_far_word2)
    );

    kvmsr_wire flight_40 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_19_tx_header),
        .near_word0(lane_19_tx_word0),
        .near_word1(lane_19_tx_word1),
        .near_word2(lane_19_tx_word2),
        .far_header(flight_40_far_header),
        .far_word0(flight_40_far_word0),
        .far_word1(flight_40_far_word1),
        .far_word2(flight_40_far_word2)
    );

    kvmsr_wire flight_41 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_3_header),
        .near_word0(router_2_tx_3_word0),
        .near_word1(router_2_tx_3_word1),
        .near_word2(router_2_tx_3_word2),
        .far_header(flight_41_far_header),
        .far_word0(flight_41_far_word0),
        .far_word1(flight_41_far_word1),
        .far_word2(flight_41_far_word2)
    );

    kvmsr_wire flight_42 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_20_tx_header),
        .near_word0(lane_20_tx_word0),
        .near_word1(lane_20_tx_word1),
        .near_word2(lane_20_tx_word2),
        .far_header(flight_42_far_header),
        .far_word0(flight_42_far_word0),
        .far_word1(flight_42_far_word1),
        .far_word2(flight_42_far_word2)
    );

    kvmsr_wire flight_43 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_4_header),
        .near_word0(router_2_tx_4_word0),
        .near_word1(router_2_tx_4_word1),
        .near_word2(router_2_tx_4_word2),
        .far_header(flight_43_far_header),
        .far_word0(flight_43_far_word0),
        .far_word1(flight_43_far_word1),
        .far_word2(flight_43_far_word2)
    );

    kvmsr_wire flight_44 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_21_tx_header),
        .near_word0(lane_21_tx_word0),
        .near_word1(lane_21_tx_word1),
        .near_word2(lane_21_tx_word2),
        .far_header(flight_44_far_header),
        .far_word0(flight_44_far_word0),
        .far_word1(flight_44_far_word1),
        .far_word2(flight_44_far_word2)
    );

    kvmsr_wire flight_45 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_5_header),
        .near_word0(router_2_tx_5_word0),
        .near_word1(router_2_tx_5_word1),
        .near_word2(router_2_tx_5_word2),
        .far_header(flight_45_far_header),
        .far_word0(flight_45_far_word0),
        .far_word1(flight_45_far_word1),
        .far_word2(flight_45_far_word2)
    );

    kvmsr_wire flight_46 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_22_tx_header),
        .near_word0(lane_22_tx_word0),
        .near_word1(lane_22_tx_word1),
        .near_word2(lane_22_tx_word2),
        .far_header(flight_46_far_header),
        .far_word0(flight_46_far_word0),
        .far_word1(flight_46_far_word1),
        .far_word2(flight_46_far_word2)
    );

    kvmsr_wire flight_47 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_6_header),
        .near_word0(router_2_tx_6_word0),
        .near_word1(router_2_tx_6_word1),
        .near_word2(router_2_tx_6_word2),
        .far_header(flight_47_far_header),
        .far_word0(flight_47_far_word0),
        .far_word1(flight_47_far_word1),
        .far_word2(flight_47_far_word2)
    );

    kvmsr_wire flight_48 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_23_tx_header),
        .near_word0(lane_23_tx_word0),
        .near_word1(lane_23_tx_word1),
        .near_word2(lane_23_tx_word2),
        .far_header(flight_48_far_header),
        .far_word0(flight_48_far_word0),
        .far_word1(flight_48_far_word1),
        .far_word2(flight_48_far_word2)
    );

    kvmsr_wire flight_49 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_7_header),
        .near_word0(router_2_tx_7_word0),
        .near_word1(router_2_tx_7_word1),
        .near_word2(router_2_tx_7_word2),
        .far_header(flight_49_far_header),
        .far_word0(flight_49_far_word0),
        .far_word1(flight_49_far_word1),
        .far_word2(flight_49_far_word2)
    );

    kvmsr_wire flight_50 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_24_tx_header),
        .near_word0(lane_24_tx_word0),
        .near_word1(lane_24_tx_word1),
        .near_word2(lane_24_tx_word2),
        .far_header(flight_50_far_header),
        .far_word0(flight_50_far_word0),
        .far_word1(flight_50_far_word1),
        .far_word2(flight_50_far_word2)
    );

    kvmsr_wire flight_51 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_0_header),
        .near_word0(router_3_tx_0_word0),
        .near_word1(router_3_tx_0_word1),
        .near_word2(router_3_tx_0_word2),
        .far_header(flight_51_far_header),
        .far_word0(flight_51_far_word0),
        .far_word1(flight_51_far_word1),
        .far_word2(flight_51_far_word2)
    );

    kvmsr_wire flight_52 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_25_tx_header),
        .near_word0(lane_25_tx_word0),
        .near_word1(lane_25_tx_word1),
        .near_word2(lane_25_tx_word2),
        .far_header(flight_52_far_header),
        .far_word0(flight_52_far_word0),
        .far_word1(flight_52_far_word1),
        .far_word2(flight_52_far_word2)
    );

    kvmsr_wire flight_53 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_1_header),
        .near_word0(router_3_tx_1_word0),
        .near_word1(router_3_tx_1_word1),
        .near_word2(router_3_tx_1_word2),
        .far_header(flight_53_far_header),
        .far_word0(flight_53_far_word0),
        .far_word1(flight_53_far_word1),
        .far_word2(flight_53_far_word2)
    );

    kvmsr_wire flight_54 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_26_tx_header),
        .near_word0(lane_26_tx_word0),
        .near_word1(lane_26_tx_word1),
        .near_word2(lane_26_tx_word2),
        .far_header(flight_54_far_header),
        .far_word0(flight_54_far_word0),
        .far_word1(flight_54_far_word1),
        .far_word2(flight_54_far_word2)
    );

    kvmsr_wire flight_55 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_2_header),
        .near_word0(router_3_tx_2_word0),
        .near_word1(router_3_tx_2_word1),
        .near_word2(router_3_tx_2_word2),
        .far_header(flight_55_far_header),
        .far_word0(flight_55_far_word0),
        .far_word1(flight_55_far_word1),
        .far_word2(flight_55_far_word2)
    );

    kvmsr_wire flight_56 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_27_tx_header),
        .near_word0(lane_27_tx_word0),
        .near_word1(lane_27_tx_word1),
        .near_word2(lane_27_tx_word2),
        .far_header(flight_56_far_header),
        .far_word0(flight_56_far_word0),
        .far_word1(flight_56_far_word1),
        .far_word2(flight_56_far_word2)
    );

    kvmsr_wire flight_57 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_3_header),
        .near_word0(router_3_tx_3_word0),
        .near_word1(router_3_tx_3_word1),
        .near_word2(router_3_tx_3_word2),
        .far_header(flight_57_far_header),
        .far_word0(flight_57_far_word0),
        .far_word1(flight_57_far_word1),
        .far_word2(flight_57_far_word2)
    );

    kvmsr_wire flight_58 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_28_tx_header),
        .near_word0(lane_28_tx_word0),
        .near_word1(lane_28_tx_word1),
        .near_word2(lane_28_tx_word2),
        .far_header(flight_58_far_header),
        .far_word0(flight_58_far_word0),
        .far_word1(flight_58_far_word1),
        .far_word2(flight_58_far_word2)
    );

    kvmsr_wire flight_59 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_4_header),
        .near_word0(router_3_tx_4_word0),
        .near_word1(router_3_tx_4_word1),
        .near_word2(router_3_tx_4_word2),
        .far_header(flight_59_far_header),
        .far_word0(flight_59_far_word0),
        .far_word1(flight_59_far_word1),
        .far_word2(flight_59_far_word2)
    );

    kvmsr_wire flight_60 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_29_tx_header),
        .near_word0(lane_29_tx_word0),
        .near_word1(lane_29_tx_word1),
        .near_word2(lane_29_tx_word2),
        .far_header(flight_60_far_header),
        .far_word0(flight_60_far_word0),
        .far_word1(flight_60_far_word1),
        .far_word2(flight_60_far_word2)
    );

    kvmsr_wire flight_61 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_5_header),
        .near_word0(router_3_tx_5_word0),
        .near_word1(router_3_tx_5_word1),
        .near_word2(router_3_tx_5_word2),
        .far_header(flight_61_far_header),
        .far_word0(flight_61_far_word0),
        .far_word1(flight_61_far_word1),
        .far_word2(flight_61_far_word2)
    );

    kvmsr_wire flight_62 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_30_tx_header),
        .near_word0(lane_30_tx_word0),
        .near_word1(lane_30_tx_word1),
        .near_word2(lane_30_tx_word2),
        .far_header(flight_62_far_header),
        .far_word0(flight_62_far_word0),
        .far_word1(flight_62_far_word1),
        .far_word2(flight_62_far_word2)
    );

    kvmsr_wire flight_63 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_6_header),
        .near_word0(router_3_tx_6_word0),
        .near_word1(router_3_tx_6_word1),
        .near_word2(router_3_tx_6_word2),
        .far_header(flight_63_far_header),
        .far_word0(flight_63_far_word0),
        .far_word1(flight_63_far_word1),
        .far_word2(flight_63_far_word2)
    );

    kvmsr_wire flight_64 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_31_tx_header),
        .near_word0(lane_31_tx_word0),
        .near_word1(lane_31_tx_word1),
        .near_word2(lane_31_tx_word2),
        .far_header(flight_64_far_header),
        .far_word0(flight_64_far_word0),
        .far_word1(flight_64_far_word1),
        .far_word2(flight_64_far_word2)
    );

    kvmsr_wire flight_65 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_7_header),
        .near_word0(router_3_tx_7_word0),
        .near_word1(router_3_tx_7_word1),
        .near_word2(router_3_tx_7_word2),
        .far_header(flight_65_far_header),
        .far_word0(flight_65_far_word0),
        .far_word1(flight_65_far_word1),
        .far_word2(flight_65_far_word2)
    );

    kvmsr_wire flight_66 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_32_tx_header),
        .near_word0(lane_32_tx_word0),
        .near_word1(lane_32_tx_word1),
        .near_word2(lane_32_tx_word2),
        .far_header(flight_66_far_header),
        .far_word0(flight_66_far_word0),
        .far_word1(flight_66_far_word1),
        .far_word2(flight_66_far_word2)
    );

    kvmsr_wire flight_67 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_0_header),
        .near_word0(router_4_tx_0_word0),
        .near_word1(router_4_tx_0_word1),
        .near_word2(router_4_tx_0_word2),
        .far_header(flight_67_far_header),
        .far_word0(flight_67_far_word0),
        .far_word1(flight_67_far_word1),
        .far_word2(flight_67_far_word2)
    );

    kvmsr_wire flight_68 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_33_tx_header),
        .near_word0(lane_33_tx_word0),
        .near_word1(lane_33_tx_word1),
        .near_word2(lane_33_tx_word2),
        .far_header(flight_68_far_header),
        .far_word0(flight_68_far_word0),
        .far_word1(flight_68_far_word1),
        .far_word2(flight_68_far_word2)
    );

    kvmsr_wire flight_69 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_1_header),
        .near_word0(router_4_tx_1_word0),
        .near_word1(router_4_tx_1_word1),
        .near_word2(router_4_tx_1_word2),
        .far_header(flight_69_far_header),
        .far_word0(flight_69_far_word0),
        .far_word1(flight_69_far_word1),
        .far_word2(flight_69_far_word2)
    );

    kvmsr_wire flight_70 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_34_tx_header),
        .near_word0(lane_34_tx_word0),
        .near_word1(lane_34_tx_word1),
        .near_word2(lane_34_tx_word2),
        .far_header(flight_70_far_header),
        .far_word0(flight_70_far_word0),
        .far_word1(flight_70_far_word1),
        .far_word2(flight_70_far_word2)
    );

    kvmsr_wire flight_71 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_2_header),
        .near_word0(router_4_tx_2_word0),
        .near_word1(router_4_tx_2_word1),
        .near_word2(router_4_tx_2_word2),
        .far_header(flight_71_far_header),
        .far_word0(flight_71_far_word0),
        .far_word1(flight_71_far_word1),
        .far_word2(flight_71_far_word2)
    );

    kvmsr_wire flight_72 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_35_tx_header),
        .near_word0(lane_35_tx_word0),
        .near_word1(lane_35_tx_word1),
        .near_word2(lane_35_tx_word2),
        .far_header(flight_72_far_header),
        .far_word0(flight_72_far_word0),
        .far_word1(flight_72_far_word1),
        .far_word2(flight_72_far_word2)
    );

    kvmsr_wire flight_73 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_3_header),
        .near_word0(router_4_tx_3_word0),
        .near_word1(router_4_tx_3_word1),
        .near_word2(router_4_tx_3_word2),
        .far_header(flight_73_far_header),
        .far_word0(flight_73_far_word0),
        .far_word1(flight_73_far_word1),
        .far_word2(flight_73_far_word2)
    );

    kvmsr_wire flight_74 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_36_tx_header),
        .near_word0(lane_36_tx_word0),
        .near_word1(lane_36_tx_word1),
        .near_word2(lane_36_tx_word2),
        .far_header(flight_74_far_header),
        .far_word0(flight_74_far_word0),
        .far_word1(flight_74_far_word1),
        .far_word2(flight_74_far_word2)
    );

    kvmsr_wire flight_75 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_4_header),
        .near_word0(router_4_tx_4_word0),
        .near_word1(router_4_tx_4_word1),
        .near_word2(router_4_tx_4_word2),
        .far_header(flight_75_far_header),
        .far_word0(flight_75_far_word0),
        .far_word1(flight_75_far_word1),
        .far_word2(flight_75_far_word2)
    );

    kvmsr_wire flight_76 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_37_tx_header),
        .near_word0(lane_37_tx_word0),
        .near_word1(lane_37_tx_word1),
        .near_word2(lane_37_tx_word2),
        .far_header(flight_76_far_header),
        .far_word0(flight_76_far_word0),
        .far_word1(flight_76_far_word1),
        .far_word2(flight_76_far_word2)
    );

    kvmsr_wire flight_77 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_5_header),
        .near_word0(router_4_tx_5_word0),
        .near_word1(router_4_tx_5_word1),
        .near_word2(router_4_tx_5_word2),
        .far_header(flight_77_far_header),
        .far_word0(flight_77_far_word0),
        .far_word1(flight_77_far_word1),
        .far_word2(flight_77_far_word2)
    );

    kvmsr_wire flight_78 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_38_tx_header),
        .near_word0(lane_38_tx_word0),
        .near_word1(lane_38_tx_word1),
        .near_word2(lane_38_tx_word2),
        .far_header(flight_78_far_header),
        .far_word0(flight_78_far_word0),
        .far_word1(flight_78_far_word1),
        .far_word2(flight_78_far_word2)
    );

    kvmsr_wire flight_79 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_6_header),
        .near_word0(router_4_tx_6_word0),
        .near_word1(router_4_tx_6_word1),
        .near_word2(router_4_tx_6_word2),
        .far_header(flight_79_far_header),
        .far_word0(flight_79_far_word0),
        .far_word1(flight_79_far_word1),
        .far_word2(flight_79_far_word2)
    );

    kvmsr_wire flight_80 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_39_tx_header),
        .near_word0(lane_39_tx_word0),
        .near_word1(lane_39_tx_word1),
        .near_word2(lane_39_tx_word2),
        .far_header(flight_80_far_header),
        .far_word0(flight_80_far_word0),
        .far_word1(flight_80_far_word1),
        .far_word2(flight_80_far_word2)
    );

    kvmsr_wire flight_81 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_7_header),
        .near_word0(router_4_tx_7_word0),
        .near_word1(router_4_tx_7_word1),
        .near_word2(router_4_tx_7_word2),
        .far_header(flight_81_far_header),
        .far_word0(flight_81_far_word0),
        .far_word1(flight_81_far_word1),
        .far_word2(flight_81_far_word2)
    );

    kvmsr_wire flight_82 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_40_tx_header),
        .near_word0(lane_40_tx_word0),
        .near_word1(lane_40_tx_word1),
        .near_word2(lane_40_tx_word2),
        .far_header(flight_82_far_header),
        .far_word0(flight_82_far_word0),
        .far_word1(flight_82_far_word1),
        .far_word2(flight_82_far_word2)
    );

    kvmsr_wire flight_83 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_0_header),
        .near_word0(router_5_tx_0_word0),
        .near_word1(router_5_tx_0_word1),
        .near_word2(router_5_tx_0_word2),
        .far_header(flight_83_far_header),
        .far_word0(flight_83_far_word0),
        .far_word1(flight_83_far_word1),
        .far_word2(flight_83_far_word2)
    );

    kvmsr_wire flight_84 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_41_tx_header),
        .near_word0(lane_41_tx_word0),
        .near_word1(lane_41_tx_word1),
        .near_word2(lane_41_tx_word2),
        .far_header(flight_84_far_header),
        .far_word0(flight_84_far_word0),
        .far_word1(flight_84_far_word1),
        .far_word2(flight_84_far_word2)
    );

    kvmsr_wire flight_85 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_1_header),
        .near_word0(router_5_tx_1_word0),
        .near_word1(router_5_tx_1_word1),
        .near_word2(router_5_tx_1_word2),
        .far_header(flight_85_far_header),
        .far_word0(flight_85_far_word0),
        .far_word1(flight_85_far_word1),
        .far_word2(flight_85_far_word2)
    );

    kvmsr_wire flight_86 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_42_tx_header),
        .near_word0(lane_42_tx_word0),
        .near_word1(lane_42_tx_word1),
        .near_word2(lane_42_tx_word2),
        .far_header(flight_86_far_header),
        .far_word0(flight_86_far_word0),
        .far_word1(flight_86_far_word1),
        .far_word2(flight_86_far_word2)
    );

    kvmsr_wire flight_87 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_2_header),
        .near_word0(router_5_tx_2_word0),
        .near_word1(router_5_tx_2_word1),
        .near_word2(router_5_tx_2_word2),
        .far_header(flight_87_far_header),
        .far_word0(flight_87_far_word0),
        .far_word1(flight_87_far_word1),
        .far_word2(flight_87_far_word2)
    );

    kvmsr_wire flight_88 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_43_tx_header),
        .near_word0(lane_43_tx_word0),
        .near_word1(lane_43_tx_word1),
        .near_word2(lane_43_tx_word2),
        .far_header(flight_88_far_header),
        .far_word0(flight_88_far_word0),
        .far_word1(flight_88_far_word1),
        .far_word2(flight_88_far_word2)
    );

    kvmsr_wire flight_89 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_3_header),
        .near_word0(router_5_tx_3_word0),
        .near_word1(router_5_tx_3_word1),
        .near_word2(router_5_tx_3_word2),
        .far_header(flight_89_far_header),
        .far_word0(flight_89_far_word0),
        .far_word1(flight_89_far_word1),
        .far_word2(flight_89_far_word2)
    );

    kvmsr_wire flight_90 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_44_tx_header),
        .near_word0(lane_44_tx_word0),
        .near_word1(lane_44_tx_word1),
        .near_word2(lane_44_tx_word2),
        .far_header(flight_90_far_header),
        .far_word0(flight_90_far_word0),
        .far_word1(flight_90_far_word1),
        .far_word2(flight_90_far_word2)
    );

    kvmsr_wire flight_91 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_4_header),
        .near_word0(router_5_tx_4_word0),
        .near_word1(router_5_tx_4_word1),
        .near_word2(router_5_tx_4_word2),
        .far_header(flight_91_far_header),
        .far_word0(flight_91_far_word0),
        .far_word1(flight_91_far_word1),
        .far_word2(flight_91_far_word2)
    );

    kvmsr_wire flight_92 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_45_tx_header),
        .near_word0(lane_45_tx_word0),
        .near_word1(lane_45_tx_word1),
        .near_word2(lane_45_tx_word2),
        .far_header(flight_92_far_header),
        .far_word0(flight_92_far_word0),
        .far_word1(flight_92_far_word1),
        .far_word2(flight_92_far_word2)
    );

    kvmsr_wire flight_93 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_5_header),
        .near_word0(router_5_tx_5_word0),
        .near_word1(router_5_tx_5_word1),
        .near_word2(router_5_tx_5_word2),
        .far_header(flight_93_far_header),
        .far_word0(flight_93_far_word0),
        .far_word1(flight_93_far_word1),
        .far_word2(flight_93_far_word2)
    );

    kvmsr_wire flight_94 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_46_tx_header),
        .near_word0(lane_46_tx_word0),
        .near_word1(lane_46_tx_word1),
        .near_word2(lane_46_tx_word2),
        .far_header(flight_94_far_header),
        .far_word0(flight_94_far_word0),
        .far_word1(flight_94_far_word1),
        .far_word2(flight_94_far_word2)
    );

    kvmsr_wire flight_95 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_6_header),
        .near_word0(router_5_tx_6_word0),
        .near_word1(router_5_tx_6_word1),
        .near_word2(router_5_tx_6_word2),
        .far_header(flight_95_far_header),
        .far_word0(flight_95_far_word0),
        .far_word1(flight_95_far_word1),
        .far_word2(flight_95_far_word2)
    );

    kvmsr_wire flight_96 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_47_tx_header),
        .near_word0(lane_47_tx_word0),
        .near_word1(lane_47_tx_word1),
        .near_word2(lane_47_tx_word2),
        .far_header(flight_96_far_header),
        .far_word0(flight_96_far_word0),
        .far_word1(flight_96_far_word1),
        .far_word2(flight_96_far_word2)
    );

    kvmsr_wire flight_97 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_7_header),
        .near_word0(router_5_tx_7_word0),
        .near_word1(router_5_tx_7_word1),
        .near_word2(router_5_tx_7_word2),
        .far_header(flight_97_far_header),
        .far_word0(flight_97_far_word0),
        .far_word1(flight_97_far_word1),
        .far_word2(flight_97_far_word2)
    );

    kvmsr_wire flight_98 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_48_tx_header),
        .near_word0(lane_48_tx_word0),
        .near_word1(lane_48_tx_word1),
        .near_word2(lane_48_tx_word2),
        .far_header(flight_98_far_header),
        .far_word0(flight_98_far_word0),
        .far_word1(flight_98_far_word1),
        .far_word2(flight_98_far_word2)
    );

    kvmsr_wire flight_99 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_0_header),
        .near_word0(router_6_tx_0_word0),
        .near_word1(router_6_tx_0_word1),
        .near_word2(router_6_tx_0_word2),
        .far_header(flight_99_far_header),
        .far_word0(flight_99_far_word0),
        .far_word1(flight_99_far_word1),
        .far_word2(flight_99_far_word2)
    );

    kvmsr_wire flight_100 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_49_tx_header),
        .near_word0(lane_49_tx_word0),
        .near_word1(lane_49_tx_word1),
        .near_word2(lane_49_tx_word2),
        .far_header(flight_100_far_header),
        .far_word0(flight_100_far_word0),
        .far_word1(flight_100_far_word1),
        .far_word2(flight_100_far_word2)
    );

    kvmsr_wire flight_101 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_1_header),
        .near_word0(router_6_tx_1_word0),
        .near_word1(router_6_tx_1_word1),
        .near_word2(router_6_tx_1_word2),
        .far_header(flight_101_far_header),
        .far_word0(flight_101_far_word0),
        .far_word1(flight_101_far_word1),
        .far_word2(flight_101_far_word2)
    );

    kvmsr_wire flight_102 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_50_tx_header),
        .near_word0(lane_50_tx_word0),
        .near_word1(lane_50_tx_word1),
        .near_word2(lane_50_tx_word2),
        .far_header(flight_102_far_header),
        .far_word0(flight_102_far_word0),
        .far_word1(flight_102_far_word1),
        .far_word2(flight_102_far_word2)
    );

    kvmsr_wire flight_103 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_2_header),
        .near_word0(router_6_tx_2_word0),
        .near_word1(router_6_tx_2_word1),
        .near_word2(router_6_tx_2_word2),
        .far_header(flight_103_far_header),
        .far_word0(flight_103_far_word0),
        .far_word1(flight_103_far_word1),
        .far_word2(flight_103_far_word2)
    );

    kvmsr_wire flight_104 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_51_tx_header),
        .near_word0(lane_51_tx_word0),
        .near_word1(lane_51_tx_word1),
        .near_word2(lane_51_tx_word2),
        .far_header(flight_104_far_header),
        .far_word0(flight_104_far_word0),
        .far_word1(flight_104_far_word1),
        .far_word2(flight_104_far_word2)
    );

    kvmsr_wire flight_105 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_3_header),
        .near_word0(router_6_tx_3_word0),
        .near_word1(router_6_tx_3_word1),
        .near_word2(router_6_tx_3_word2),
        .far_header(flight_105_far_header),
        .far_word0(flight_105_far_word0),
        .far_word1(flight_105_far_word1),
        .far_word2(flight_105_far_word2)
    );

    kvmsr_wire flight_106 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_52_tx_header),
        .near_word0(lane_52_tx_word0),
        .near_word1(lane_52_tx_word1),
        .near_word2(lane_52_tx_word2),
        .far_header(flight_106_far_header),
        .far_word0(flight_106_far_word0),
        .far_word1(flight_106_far_word1),
        .far_word2(flight_106_far_word2)
    );

    kvmsr_wire flight_107 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_4_header),
        .near_word0(router_6_tx_4_word0),
        .near_word1(router_6_tx_4_word1),
        .near_word2(router_6_tx_4_word2),
        .far_header(flight_107_far_header),
        .far_word0(flight_107_far_word0),
        .far_word1(flight_107_far_word1),
        .far_word2(flight_107_far_word2)
    );

    kvmsr_wire flight_108 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_53_tx_header),
        .near_word0(lane_53_tx_word0),
        .near_word1(lane_53_tx_word1),
        .near_word2(lane_53_tx_word2),
        .far_header(flight_108_far_header),
        .far_word0(flight_108_far_word0),
        .far_word1(flight_108_far_word1),
        .far_word2(flight_108_far_word2)
    );

    kvmsr_wire flight_109 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_5_header),
        .near_word0(router_6_tx_5_word0),
        .near_word1(router_6_tx_5_word1),
        .near_word2(router_6_tx_5_word2),
        .far_header(flight_109_far_header),
        .far_word0(flight_109_far_word0),
        .far_word1(flight_109_far_word1),
        .far_word2(flight_109_far_word2)
    );

    kvmsr_wire flight_110 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_54_tx_header),
        .near_word0(lane_54_tx_word0),
        .near_word1(lane_54_tx_word1),
        .near_word2(lane_54_tx_word2),
        .far_header(flight_110_far_header),
        .far_word0(flight_110_far_word0),
        .far_word1(flight_110_far_word1),
        .far_word2(flight_110_far_word2)
    );

    kvmsr_wire flight_111 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_6_header),
        .near_word0(router_6_tx_6_word0),
        .near_word1(router_6_tx_6_word1),
        .near_word2(router_6_tx_6_word2),
        .far_header(flight_111_far_header),
        .far_word0(flight_111_far_word0),
        .far_word1(flight_111_far_word1),
        .far_word2(flight_111_far_word2)
    );

    kvmsr_wire flight_112 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_55_tx_header),
        .near_word0(lane_55_tx_word0),
        .near_word1(lane_55_tx_word1),
        .near_word2(lane_55_tx_word2),
        .far_header(flight_112_far_header),
        .far_word0(flight_112_far_word0),
        .far_word1(flight_112_far_word1),
        .far_word2(flight_112_far_word2)
    );

    kvmsr_wire flight_113 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_7_header),
        .near_word0(router_6_tx_7_word0),
        .near_word1(router_6_tx_7_word1),
        .near_word2(router_6_tx_7_word2),
        .far_header(flight_113_far_header),
        .far_word0(flight_113_far_word0),
        .far_word1(flight_113_far_word1),
        .far_word2(flight_113_far_word2)
    );

    kvmsr_wire flight_114 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_56_tx_header),
        .near_word0(lane_56_tx_word0),
        .near_word1(lane_56_tx_word1),
        .near_word2(lane_56_tx_word2),
        .far_header(flight_114_far_header),
        .far_word0(flight_114_far_word0),
        .far_word1(flight_114_far_word1),
        .far_word2(flight_114_far_word2)
    );

    kvmsr_wire flight_115 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_0_header),
        .near_word0(router_7_tx_0_word0),
        .near_word1(router_7_tx_0_word1),
        .near_word2(router_7_tx_0_word2),
        .far_header(flight_115_far_header),
        .far_word0(flight_115_far_word0),
        .far_word1(flight_115_far_word1),
        .far_word2(flight_115_far_word2)
    );

    kvmsr_wire flight_116 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_57_tx_header),
        .near_word0(lane_57_tx_word0),
        .near_word1(lane_57_tx_word1),
        .near_word2(lane_57_tx_word2),
        .far_header(flight_116_far_header),
        .far_word0(flight_116_far_word0),
        .far_word1(flight_116_far_word1),
        .far_word2(flight_116_far_word2)
    );

    kvmsr_wire flight_117 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_1_header),
        .near_word0(router_7_tx_1_word0),
        .near_word1(router_7_tx_1_word1),
        .near_word2(router_7_tx_1_word2),
        .far_header(flight_117_far_header),
        .far_word0(flight_117_far_word0),
        .far_word1(flight_117_far_word1),
        .far_word2(flight_117_far_word2)
    );

    kvmsr_wire flight_118 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_58_tx_header),
        .near_word0(lane_58_tx_word0),
        .near_word1(lane_58_tx_word1),
        .near_word2(lane_58_tx_word2),
        .far_header(flight_118_far_header),
        .far_word0(flight_118_far_word0),
        .far_word1(flight_118_far_word1),
        .far_word2(flight_118_far_word2)
    );

    kvmsr_wire flight_119 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_2_header),
        .near_word0(router_7_tx_2_word0),
        .near_word1(router_7_tx_2_word1),
        .near_word2(router_7_tx_2_word2),
        .far_header(flight_119_far_header),
        .far_word0(flight_119_far_word0),
        .far_word1(flight_119_far_word1),
        .far_word2(flight_119_far_word2)
    );

    kvmsr_wire flight_120 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_59_tx_header),
        .near_word0(lane_59_tx_word0),
        .near_word1(lane_59_tx_word1),
        .near_word2(lane_59_tx_word2),
        .far_header(flight_120_far_header),
        .far_word0(flight_120_far_word0),
        .far_word1(flight_120_far_word1),
        .far_word2(flight_120_far_word2)
    );

    kvmsr_wire flight_121 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_3_header),
        .near_word0(router_7_tx_3_word0),
        .near_word1(router_7_tx_3_word1),
        .near_word2(router_7_tx_3_word2),
        .far_header(flight_121_far_header),
        .far_word0(flight_121_far_word0),
        .far_word1(flight_121_far_word1),
        .far_word2(flight_121_far_word2)
    );

    kvmsr_wire flight_122 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_60_tx_header),
        .near_word0(lane_60_tx_word0),
        .near_word1(lane_60_tx_word1),
        .near_word2(lane_60_tx_word2),
        .far_header(flight_122_far_header),
        .far_word0(flight_122_far_word0),
        .far_word1(flight_122_far_word1),
        .far_word2(flight_122_far_word2)
    );

    kvmsr_wire flight_123 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_4_header),
        .near_word0(router_7_tx_4_word0),
        .near_word1(router_7_tx_4_word1),
        .near_word2(router_7_tx_4_word2),
        .far_header(flight_123_far_header),
        .far_word0(flight_123_far_word0),
        .far_word1(flight_123_far_word1),
        .far_word2(flight_123_far_word2)
    );

    kvmsr_wire flight_124 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_61_tx_header),
        .near_word0(lane_61_tx_word0),
        .near_word1(lane_61_tx_word1),
        .near_word2(lane_61_tx_word2),
        .far_header(flight_124_far_header),
        .far_word0(flight_124_far_word0),
        .far_word1(flight_124_far_word1),
        .far_word2(flight_124_far_word2)
    );

    kvmsr_wire flight_125 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_5_header),
        .near_word0(router_7_tx_5_word0),
        .near_word1(router_7_tx_5_word1),
        .near_word2(router_7_tx_5_word2),
        .far_header(flight_125_far_header),
        .far_word0(flight_125_far_word0),
        .far_word1(flight_125_far_word1),
        .far_word2(flight_125_far_word2)
    );

    kvmsr_wire flight_126 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_62_tx_header),
        .near_word0(lane_62_tx_word0),
        .near_word1(lane_62_tx_word1),
        .near_word2(lane_62_tx_word2),
        .far_header(flight_126_far_header),
        .far_word0(flight_126_far_word0),
        .far_word1(flight_126_far_word1),
        .far_word2(flight_126_far_word2)
    );

    kvmsr_wire flight_127 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_6_header),
        .near_word0(router_7_tx_6_word0),
        .near_word1(router_7_tx_6_word1),
        .near_word2(router_7_tx_6_word2),
        .far_header(flight_127_far_header),
        .far_word0(flight_127_far_word0),
        .far_word1(flight_127_far_word1),
        .far_word2(flight_127_far_word2)
    );

    kvmsr_wire flight_128 (
        .clock(clock),
        .reset(reset),
        .near_header(lane_63_tx_header),
        .near_word0(lane_63_tx_word0),
        .near_word1(lane_63_tx_word1),
        .near_word2(lane_63_tx_word2),
        .far_header(flight_128_far_header),
        .far_word0(flight_128_far_word0),
        .far_word1(flight_128_far_word1),
        .far_word2(flight_128_far_word2)
    );

    kvmsr_wire flight_129 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_7_header),
        .near_word0(router_7_tx_7_word0),
        .near_word1(router_7_tx_7_word1),
        .near_word2(router_7_tx_7_word2),
        .far_header(flight_129_far_header),
        .far_word0(flight_129_far_word0),
        .far_word1(flight_129_far_word1),
        .far_word2(flight_129_far_word2)
    );

    kvmsr_wire flight_130 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_8_header),
        .near_word0(router_0_tx_8_word0),
        .near_word1(router_0_tx_8_word1),
        .near_word2(router_0_tx_8_word2),
        .far_header(flight_130_far_header),
        .far_word0(flight_130_far_word0),
        .far_word1(flight_130_far_word1),
        .far_word2(flight_130_far_word2)
    );

    kvmsr_wire flight_131 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_0_header),
        .near_word0(router_8_tx_0_word0),
        .near_word1(router_8_tx_0_word1),
        .near_word2(router_8_tx_0_word2),
        .far_header(flight_131_far_header),
        .far_word0(flight_131_far_word0),
        .far_word1(flight_131_far_word1),
        .far_word2(flight_131_far_word2)
    );

    kvmsr_wire flight_132 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_8_header),
        .near_word0(router_1_tx_8_word0),
        .near_word1(router_1_tx_8_word1),
        .near_word2(router_1_tx_8_word2),
        .far_header(flight_132_far_header),
        .far_word0(flight_132_far_word0),
        .far_word1(flight_132_far_word1),
        .far_word2(flight_132_far_word2)
    );

    kvmsr_wire flight_133 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_1_header),
        .near_word0(router_8_tx_1_word0),
        .near_word1(router_8_tx_1_word1),
        .near_word2(router_8_tx_1_word2),
        .far_header(flight_133_far_header),
        .far_word0(flight_133_far_word0),
        .far_word1(flight_133_far_word1),
        .far_word2(flight_133_far_word2)
    );

    kvmsr_wire flight_134 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_8_header),
        .near_word0(router_2_tx_8_word0),
        .near_word1(router_2_tx_8_word1),
        .near_word2(router_2_tx_8_word2),
        .far_header(flight_134_far_header),
        .far_word0(flight_134_far_word0),
        .far_word1(flight_134_far_word1),
        .far_word2(flight_134_far_word2)
    );

    kvmsr_wire flight_135 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_2_header),
        .near_word0(router_8_tx_2_word0),
        .near_word1(router_8_tx_2_word1),
        .near_word2(router_8_tx_2_word2),
        .far_header(flight_135_far_header),
        .far_word0(flight_135_far_word0),
        .far_word1(flight_135_far_word1),
        .far_word2(flight_135_far_word2)
    );

    kvmsr_wire flight_136 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_8_header),
        .near_word0(router_3_tx_8_word0),
        .near_word1(router_3_tx_8_word1),
        .near_word2(router_3_tx_8_word2),
        .far_header(flight_136_far_header),
        .far_word0(flight_136_far_word0),
        .far_word1(flight_136_far_word1),
        .far_word2(flight_136_far_word2)
    );

    kvmsr_wire flight_137 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_3_header),
        .near_word0(router_8_tx_3_word0),
        .near_word1(router_8_tx_3_word1),
        .near_word2(router_8_tx_3_word2),
        .far_header(flight_137_far_header),
        .far_word0(flight_137_far_word0),
        .far_word1(flight_137_far_word1),
        .far_word2(flight_137_far_word2)
    );

    kvmsr_wire flight_138 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_8_header),
        .near_word0(router_4_tx_8_word0),
        .near_word1(router_4_tx_8_word1),
        .near_word2(router_4_tx_8_word2),
        .far_header(flight_138_far_header),
        .far_word0(flight_138_far_word0),
        .far_word1(flight_138_far_word1),
        .far_word2(flight_138_far_word2)
    );

    kvmsr_wire flight_139 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_4_header),
        .near_word0(router_8_tx_4_word0),
        .near_word1(router_8_tx_4_word1),
        .near_word2(router_8_tx_4_word2),
        .far_header(flight_139_far_header),
        .far_word0(flight_139_far_word0),
        .far_word1(flight_139_far_word1),
        .far_word2(flight_139_far_word2)
    );

    kvmsr_wire flight_140 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_8_header),
        .near_word0(router_5_tx_8_word0),
        .near_word1(router_5_tx_8_word1),
        .near_word2(router_5_tx_8_word2),
        .far_header(flight_140_far_header),
        .far_word0(flight_140_far_word0),
        .far_word1(flight_140_far_word1),
        .far_word2(flight_140_far_word2)
    );

    kvmsr_wire flight_141 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_5_header),
        .near_word0(router_8_tx_5_word0),
        .near_word1(router_8_tx_5_word1),
        .near_word2(router_8_tx_5_word2),
        .far_header(flight_141_far_header),
        .far_word0(flight_141_far_word0),
        .far_word1(flight_141_far_word1),
        .far_word2(flight_141_far_word2)
    );

    kvmsr_wire flight_142 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_8_header),
        .near_word0(router_6_tx_8_word0),
        .near_word1(router_6_tx_8_word1),
        .near_word2(router_6_tx_8_word2),
        .far_header(flight_142_far_header),
        .far_word0(flight_142_far_word0),
        .far_word1(flight_142_far_word1),
        .far_word2(flight_142_far_word2)
    );

    kvmsr_wire flight_143 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_6_header),
        .near_word0(router_8_tx_6_word0),
        .near_word1(router_8_tx_6_word1),
        .near_word2(router_8_tx_6_word2),
        .far_header(flight_143_far_header),
        .far_word0(flight_143_far_word0),
        .far_word1(flight_143_far_word1),
        .far_word2(flight_143_far_word2)
    );

    kvmsr_wire flight_144 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_8_header),
        .near_word0(router_7_tx_8_word0),
        .near_word1(router_7_tx_8_word1),
        .near_word2(router_7_tx_8_word2),
        .far_header(flight_144_far_header),
        .far_word0(flight_144_far_word0),
        .far_word1(flight_144_far_word1),
        .far_word2(flight_144_far_word2)
    );

    kvmsr_wire flight_145 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_7_header),
        .near_word0(router_8_tx_7_word0),
        .near_word1(router_8_tx_7_word1),
        .near_word2(router_8_tx_7_word2),
        .far_header(flight_145_far_header),
        .far_word0(flight_145_far_word0),
        .far_word1(flight_145_far_word1),
        .far_word2(flight_145_far_word2)
    );

    kvmsr_wire flight_146 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_0_tx_header),
        .near_word0(controller_0_tx_word0),
        .near_word1(controller_0_tx_word1),
        .near_word2(controller_0_tx_word2),
        .far_header(flight_146_far_header),
        .far_word0(flight_146_far_word0),
        .far_word1(flight_146_far_word1),
        .far_word2(flight_146_far_word2)
    );

    kvmsr_wire flight_147 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_8_header),
        .near_word0(router_8_tx_8_word0),
        .near_word1(router_8_tx_8_word1),
        .near_word2(router_8_tx_8_word2),
        .far_header(flight_147_far_header),
        .far_word0(flight_147_far_word0),
        .far_word1(flight_147_far_word1),
        .far_word2(flight_147_far_word2)
    );

    kvmsr_wire flight_148 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_1_tx_header),
        .near_word0(controller_1_tx_word0),
        .near_word1(controller_1_tx_word1),
        .near_word2(controller_1_tx_word2),
        .far_header(flight_148_far_header),
        .far_word0(flight_148_far_word0),
        .far_word1(flight_148_far_word1),
        .far_word2(flight_148_far_word2)
    );

    kvmsr_wire flight_149 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_9_header),
        .near_word0(router_8_tx_9_word0),
        .near_word1(router_8_tx_9_word1),
        .near_word2(router_8_tx_9_word2),
        .far_header(flight_149_far_header),
        .far_word0(flight_149_far_word0),
        .far_word1(flight_149_far_word1),
        .far_word2(flight_149_far_word2)
    );

    kvmsr_wire flight_150 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_2_tx_header),
        .near_word0(controller_2_tx_word0),
        .near_word1(controller_2_tx_word1),
        .near_word2(controller_2_tx_word2),
        .far_header(flight_150_far_header),
        .far_word0(flight_150_far_word0),
        .far_word1(flight_150_far_word1),
        .far_word2(flight_150_far_word2)
    );

    kvmsr_wire flight_151 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_10_header),
        .near_word0(router_8_tx_10_word0),
        .near_word1(router_8_tx_10_word1),
        .near_word2(router_8_tx_10_word2),
        .far_header(flight_151_far_header),
        .far_word0(flight_151_far_word0),
        .far_word1(flight_151_far_word1),
        .far_word2(flight_151_far_word2)
    );

    kvmsr_wire flight_152 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_3_tx_header),
        .near_word0(controller_3_tx_word0),
        .near_word1(controller_3_tx_word1),
        .near_word2(controller_3_tx_word2),
        .far_header(flight_152_far_header),
        .far_word0(flight_152_far_word0),
        .far_word1(flight_152_far_word1),
        .far_word2(flight_152_far_word2)
    );

    kvmsr_wire flight_153 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_11_header),
        .near_word0(router_8_tx_11_word0),
        .near_word1(router_8_tx_11_word1),
        .near_word2(router_8_tx_11_word2),
        .far_header(flight_153_far_header),
        .far_word0(flight_153_far_word0),
        .far_word1(flight_153_far_word1),
        .far_word2(flight_153_far_word2)
    );

    kvmsr_wire flight_154 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_4_tx_header),
        .near_word0(controller_4_tx_word0),
        .near_word1(controller_4_tx_word1),
        .near_word2(controller_4_tx_word2),
        .far_header(flight_154_far_header),
        .far_word0(flight_154_far_word0),
        .far_word1(flight_154_far_word1),
        .far_word2(flight_154_far_word2)
    );

    kvmsr_wire flight_155 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_12_header),
        .near_word0(router_8_tx_12_word0),
        .near_word1(router_8_tx_12_word1),
        .near_word2(router_8_tx_12_word2),
        .far_header(flight_155_far_header),
        .far_word0(flight_155_far_word0),
        .far_word1(flight_155_far_word1),
        .far_word2(flight_155_far_word2)
    );

    kvmsr_wire flight_156 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_5_tx_header),
        .near_word0(controller_5_tx_word0),
        .near_word1(controller_5_tx_word1),
        .near_word2(controller_5_tx_word2),
        .far_header(flight_156_far_header),
        .far_word0(flight_156_far_word0),
        .far_word1(flight_156_far_word1),
        .far_word2(flight_156_far_word2)
    );

    kvmsr_wire flight_157 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_13_header),
        .near_word0(router_8_tx_13_word0),
        .near_word1(router_8_tx_13_word1),
        .near_word2(router_8_tx_13_word2),
        .far_header(flight_157_far_header),
        .far_word0(flight_157_far_word0),
        .far_word1(flight_157_far_word1),
        .far_word2(flight_157_far_word2)
    );

    kvmsr_wire flight_158 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_6_tx_header),
        .near_word0(controller_6_tx_word0),
        .near_word1(controller_6_tx_word1),
        .near_word2(controller_6_tx_word2),
        .far_header(flight_158_far_header),
        .far_word0(flight_158_far_word0),
        .far_word1(flight_158_far_word1),
        .far_word2(flight_158_far_word2)
    );

    kvmsr_wire flight_159 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_14_header),
        .near_word0(router_8_tx_14_word0),
        .near_word1(router_8_tx_14_word1),
        .near_word2(router_8_tx_14_word2),
        .far_header(flight_159_far_header),
        .far_word0(flight_159_far_word0),
        .far_word1(flight_159_far_word1),
        .far_word2(flight_159_far_word2)
    );

    kvmsr_wire flight_160 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_7_tx_header),
        .near_word0(controller_7_tx_word0),
        .near_word1(controller_7_tx_word1),
        .near_word2(controller_7_tx_word2),
        .far_header(flight_160_far_header),
        .far_word0(flight_160_far_word0),
        .far_word1(flight_160_far_word1),
        .far_word2(flight_160_far_word2)
    );

    kvmsr_wire flight_161 (
        .clock(clock),
        .reset(reset),
        .near_header(router_8_tx_15_header),
        .near_word0(router_8_tx_15_word0),
        .near_word1(router_8_tx_15_word1),
        .near_word2(router_8_tx_15_word2),
        .far_header(flight_161_far_header),
        .far_word0(flight_161_far_word0),
        .far_word1(flight_161_far_word1),
        .far_word2(flight_161_far_word2)
    );

    kvmsr_wire flight_162 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_9_header),
        .near_word0(router_0_tx_9_word0),
        .near_word1(router_0_tx_9_word1),
        .near_word2(router_0_tx_9_word2),
        .far_header(flight_162_far_header),
        .far_word0(flight_162_far_word0),
        .far_word1(flight_162_far_word1),
        .far_word2(flight_162_far_word2)
    );

    kvmsr_wire flight_163 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_0_header),
        .near_word0(router_9_tx_0_word0),
        .near_word1(router_9_tx_0_word1),
        .near_word2(router_9_tx_0_word2),
        .far_header(flight_163_far_header),
        .far_word0(flight_163_far_word0),
        .far_word1(flight_163_far_word1),
        .far_word2(flight_163_far_word2)
    );

    kvmsr_wire flight_164 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_9_header),
        .near_word0(router_1_tx_9_word0),
        .near_word1(router_1_tx_9_word1),
        .near_word2(router_1_tx_9_word2),
        .far_header(flight_164_far_header),
        .far_word0(flight_164_far_word0),
        .far_word1(flight_164_far_word1),
        .far_word2(flight_164_far_word2)
    );

    kvmsr_wire flight_165 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_1_header),
        .near_word0(router_9_tx_1_word0),
        .near_word1(router_9_tx_1_word1),
        .near_word2(router_9_tx_1_word2),
        .far_header(flight_165_far_header),
        .far_word0(flight_165_far_word0),
        .far_word1(flight_165_far_word1),
        .far_word2(flight_165_far_word2)
    );

    kvmsr_wire flight_166 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_9_header),
        .near_word0(router_2_tx_9_word0),
        .near_word1(router_2_tx_9_word1),
        .near_word2(router_2_tx_9_word2),
        .far_header(flight_166_far_header),
        .far_word0(flight_166_far_word0),
        .far_word1(flight_166_far_word1),
        .far_word2(flight_166_far_word2)
    );

    kvmsr_wire flight_167 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_2_header),
        .near_word0(router_9_tx_2_word0),
        .near_word1(router_9_tx_2_word1),
        .near_word2(router_9_tx_2_word2),
        .far_header(flight_167_far_header),
        .far_word0(flight_167_far_word0),
        .far_word1(flight_167_far_word1),
        .far_word2(flight_167_far_word2)
    );

    kvmsr_wire flight_168 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_9_header),
        .near_word0(router_3_tx_9_word0),
        .near_word1(router_3_tx_9_word1),
        .near_word2(router_3_tx_9_word2),
        .far_header(flight_168_far_header),
        .far_word0(flight_168_far_word0),
        .far_word1(flight_168_far_word1),
        .far_word2(flight_168_far_word2)
    );

    kvmsr_wire flight_169 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_3_header),
        .near_word0(router_9_tx_3_word0),
        .near_word1(router_9_tx_3_word1),
        .near_word2(router_9_tx_3_word2),
        .far_header(flight_169_far_header),
        .far_word0(flight_169_far_word0),
        .far_word1(flight_169_far_word1),
        .far_word2(flight_169_far_word2)
    );

    kvmsr_wire flight_170 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_9_header),
        .near_word0(router_4_tx_9_word0),
        .near_word1(router_4_tx_9_word1),
        .near_word2(router_4_tx_9_word2),
        .far_header(flight_170_far_header),
        .far_word0(flight_170_far_word0),
        .far_word1(flight_170_far_word1),
        .far_word2(flight_170_far_word2)
    );

    kvmsr_wire flight_171 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_4_header),
        .near_word0(router_9_tx_4_word0),
        .near_word1(router_9_tx_4_word1),
        .near_word2(router_9_tx_4_word2),
        .far_header(flight_171_far_header),
        .far_word0(flight_171_far_word0),
        .far_word1(flight_171_far_word1),
        .far_word2(flight_171_far_word2)
    );

    kvmsr_wire flight_172 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_9_header),
        .near_word0(router_5_tx_9_word0),
        .near_word1(router_5_tx_9_word1),
        .near_word2(router_5_tx_9_word2),
        .far_header(flight_172_far_header),
        .far_word0(flight_172_far_word0),
        .far_word1(flight_172_far_word1),
        .far_word2(flight_172_far_word2)
    );

    kvmsr_wire flight_173 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_5_header),
        .near_word0(router_9_tx_5_word0),
        .near_word1(router_9_tx_5_word1),
        .near_word2(router_9_tx_5_word2),
        .far_header(flight_173_far_header),
        .far_word0(flight_173_far_word0),
        .far_word1(flight_173_far_word1),
        .far_word2(flight_173_far_word2)
    );

    kvmsr_wire flight_174 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_9_header),
        .near_word0(router_6_tx_9_word0),
        .near_word1(router_6_tx_9_word1),
        .near_word2(router_6_tx_9_word2),
        .far_header(flight_174_far_header),
        .far_word0(flight_174_far_word0),
        .far_word1(flight_174_far_word1),
        .far_word2(flight_174_far_word2)
    );

    kvmsr_wire flight_175 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_6_header),
        .near_word0(router_9_tx_6_word0),
        .near_word1(router_9_tx_6_word1),
        .near_word2(router_9_tx_6_word2),
        .far_header(flight_175_far_header),
        .far_word0(flight_175_far_word0),
        .far_word1(flight_175_far_word1),
        .far_word2(flight_175_far_word2)
    );

    kvmsr_wire flight_176 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_9_header),
        .near_word0(router_7_tx_9_word0),
        .near_word1(router_7_tx_9_word1),
        .near_word2(router_7_tx_9_word2),
        .far_header(flight_176_far_header),
        .far_word0(flight_176_far_word0),
        .far_word1(flight_176_far_word1),
        .far_word2(flight_176_far_word2)
    );

    kvmsr_wire flight_177 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_7_header),
        .near_word0(router_9_tx_7_word0),
        .near_word1(router_9_tx_7_word1),
        .near_word2(router_9_tx_7_word2),
        .far_header(flight_177_far_header),
        .far_word0(flight_177_far_word0),
        .far_word1(flight_177_far_word1),
        .far_word2(flight_177_far_word2)
    );

    kvmsr_wire flight_178 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_8_tx_header),
        .near_word0(controller_8_tx_word0),
        .near_word1(controller_8_tx_word1),
        .near_word2(controller_8_tx_word2),
        .far_header(flight_178_far_header),
        .far_word0(flight_178_far_word0),
        .far_word1(flight_178_far_word1),
        .far_word2(flight_178_far_word2)
    );

    kvmsr_wire flight_179 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_8_header),
        .near_word0(router_9_tx_8_word0),
        .near_word1(router_9_tx_8_word1),
        .near_word2(router_9_tx_8_word2),
        .far_header(flight_179_far_header),
        .far_word0(flight_179_far_word0),
        .far_word1(flight_179_far_word1),
        .far_word2(flight_179_far_word2)
    );

    kvmsr_wire flight_180 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_9_tx_header),
        .near_word0(controller_9_tx_word0),
        .near_word1(controller_9_tx_word1),
        .near_word2(controller_9_tx_word2),
        .far_header(flight_180_far_header),
        .far_word0(flight_180_far_word0),
        .far_word1(flight_180_far_word1),
        .far_word2(flight_180_far_word2)
    );

    kvmsr_wire flight_181 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_9_header),
        .near_word0(router_9_tx_9_word0),
        .near_word1(router_9_tx_9_word1),
        .near_word2(router_9_tx_9_word2),
        .far_header(flight_181_far_header),
        .far_word0(flight_181_far_word0),
        .far_word1(flight_181_far_word1),
        .far_word2(flight_181_far_word2)
    );

    kvmsr_wire flight_182 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_10_tx_header),
        .near_word0(controller_10_tx_word0),
        .near_word1(controller_10_tx_word1),
        .near_word2(controller_10_tx_word2),
        .far_header(flight_182_far_header),
        .far_word0(flight_182_far_word0),
        .far_word1(flight_182_far_word1),
        .far_word2(flight_182_far_word2)
    );

    kvmsr_wire flight_183 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_10_header),
        .near_word0(router_9_tx_10_word0),
        .near_word1(router_9_tx_10_word1),
        .near_word2(router_9_tx_10_word2),
        .far_header(flight_183_far_header),
        .far_word0(flight_183_far_word0),
        .far_word1(flight_183_far_word1),
        .far_word2(flight_183_far_word2)
    );

    kvmsr_wire flight_184 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_11_tx_header),
        .near_word0(controller_11_tx_word0),
        .near_word1(controller_11_tx_word1),
        .near_word2(controller_11_tx_word2),
        .far_header(flight_184_far_header),
        .far_word0(flight_184_far_word0),
        .far_word1(flight_184_far_word1),
        .far_word2(flight_184_far_word2)
    );

    kvmsr_wire flight_185 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_11_header),
        .near_word0(router_9_tx_11_word0),
        .near_word1(router_9_tx_11_word1),
        .near_word2(router_9_tx_11_word2),
        .far_header(flight_185_far_header),
        .far_word0(flight_185_far_word0),
        .far_word1(flight_185_far_word1),
        .far_word2(flight_185_far_word2)
    );

    kvmsr_wire flight_186 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_12_tx_header),
        .near_word0(controller_12_tx_word0),
        .near_word1(controller_12_tx_word1),
        .near_word2(controller_12_tx_word2),
        .far_header(flight_186_far_header),
        .far_word0(flight_186_far_word0),
        .far_word1(flight_186_far_word1),
        .far_word2(flight_186_far_word2)
    );

    kvmsr_wire flight_187 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_12_header),
        .near_word0(router_9_tx_12_word0),
        .near_word1(router_9_tx_12_word1),
        .near_word2(router_9_tx_12_word2),
        .far_header(flight_187_far_header),
        .far_word0(flight_187_far_word0),
        .far_word1(flight_187_far_word1),
        .far_word2(flight_187_far_word2)
    );

    kvmsr_wire flight_188 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_13_tx_header),
        .near_word0(controller_13_tx_word0),
        .near_word1(controller_13_tx_word1),
        .near_word2(controller_13_tx_word2),
        .far_header(flight_188_far_header),
        .far_word0(flight_188_far_word0),
        .far_word1(flight_188_far_word1),
        .far_word2(flight_188_far_word2)
    );

    kvmsr_wire flight_189 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_13_header),
        .near_word0(router_9_tx_13_word0),
        .near_word1(router_9_tx_13_word1),
        .near_word2(router_9_tx_13_word2),
        .far_header(flight_189_far_header),
        .far_word0(flight_189_far_word0),
        .far_word1(flight_189_far_word1),
        .far_word2(flight_189_far_word2)
    );

    kvmsr_wire flight_190 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_14_tx_header),
        .near_word0(controller_14_tx_word0),
        .near_word1(controller_14_tx_word1),
        .near_word2(controller_14_tx_word2),
        .far_header(flight_190_far_header),
        .far_word0(flight_190_far_word0),
        .far_word1(flight_190_far_word1),
        .far_word2(flight_190_far_word2)
    );

    kvmsr_wire flight_191 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_14_header),
        .near_word0(router_9_tx_14_word0),
        .near_word1(router_9_tx_14_word1),
        .near_word2(router_9_tx_14_word2),
        .far_header(flight_191_far_header),
        .far_word0(flight_191_far_word0),
        .far_word1(flight_191_far_word1),
        .far_word2(flight_191_far_word2)
    );

    kvmsr_wire flight_192 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_15_tx_header),
        .near_word0(controller_15_tx_word0),
        .near_word1(controller_15_tx_word1),
        .near_word2(controller_15_tx_word2),
        .far_header(flight_192_far_header),
        .far_word0(flight_192_far_word0),
        .far_word1(flight_192_far_word1),
        .far_word2(flight_192_far_word2)
    );

    kvmsr_wire flight_193 (
        .clock(clock),
        .reset(reset),
        .near_header(router_9_tx_15_header),
        .near_word0(router_9_tx_15_word0),
        .near_word1(router_9_tx_15_word1),
        .near_word2(router_9_tx_15_word2),
        .far_header(flight_193_far_header),
        .far_word0(flight_193_far_word0),
        .far_word1(flight_193_far_word1),
        .far_word2(flight_193_far_word2)
    );

    kvmsr_wire flight_194 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_10_header),
        .near_word0(router_0_tx_10_word0),
        .near_word1(router_0_tx_10_word1),
        .near_word2(router_0_tx_10_word2),
        .far_header(flight_194_far_header),
        .far_word0(flight_194_far_word0),
        .far_word1(flight_194_far_word1),
        .far_word2(flight_194_far_word2)
    );

    kvmsr_wire flight_195 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_0_header),
        .near_word0(router_10_tx_0_word0),
        .near_word1(router_10_tx_0_word1),
        .near_word2(router_10_tx_0_word2),
        .far_header(flight_195_far_header),
        .far_word0(flight_195_far_word0),
        .far_word1(flight_195_far_word1),
        .far_word2(flight_195_far_word2)
    );

    kvmsr_wire flight_196 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_10_header),
        .near_word0(router_1_tx_10_word0),
        .near_word1(router_1_tx_10_word1),
        .near_word2(router_1_tx_10_word2),
        .far_header(flight_196_far_header),
        .far_word0(flight_196_far_word0),
        .far_word1(flight_196_far_word1),
        .far_word2(flight_196_far_word2)
    );

    kvmsr_wire flight_197 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_1_header),
        .near_word0(router_10_tx_1_word0),
        .near_word1(router_10_tx_1_word1),
        .near_word2(router_10_tx_1_word2),
        .far_header(flight_197_far_header),
        .far_word0(flight_197_far_word0),
        .far_word1(flight_197_far_word1),
        .far_word2(flight_197_far_word2)
    );

    kvmsr_wire flight_198 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_10_header),
        .near_word0(router_2_tx_10_word0),
        .near_word1(router_2_tx_10_word1),
        .near_word2(router_2_tx_10_word2),
        .far_header(flight_198_far_header),
        .far_word0(flight_198_far_word0),
        .far_word1(flight_198_far_word1),
        .far_word2(flight_198_far_word2)
    );

    kvmsr_wire flight_199 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_2_header),
        .near_word0(router_10_tx_2_word0),
        .near_word1(router_10_tx_2_word1),
        .near_word2(router_10_tx_2_word2),
        .far_header(flight_199_far_header),
        .far_word0(flight_199_far_word0),
        .far_word1(flight_199_far_word1),
        .far_word2(flight_199_far_word2)
    );

    kvmsr_wire flight_200 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_10_header),
        .near_word0(router_3_tx_10_word0),
        .near_word1(router_3_tx_10_word1),
        .near_word2(router_3_tx_10_word2),
        .far_header(flight_200_far_header),
        .far_word0(flight_200_far_word0),
        .far_word1(flight_200_far_word1),
        .far_word2(flight_200_far_word2)
    );

    kvmsr_wire flight_201 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_3_header),
        .near_word0(router_10_tx_3_word0),
        .near_word1(router_10_tx_3_word1),
        .near_word2(router_10_tx_3_word2),
        .far_header(flight_201_far_header),
        .far_word0(flight_201_far_word0),
        .far_word1(flight_201_far_word1),
        .far_word2(flight_201_far_word2)
    );

    kvmsr_wire flight_202 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_10_header),
        .near_word0(router_4_tx_10_word0),
        .near_word1(router_4_tx_10_word1),
        .near_word2(router_4_tx_10_word2),
        .far_header(flight_202_far_header),
        .far_word0(flight_202_far_word0),
        .far_word1(flight_202_far_word1),
        .far_word2(flight_202_far_word2)
    );

    kvmsr_wire flight_203 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_4_header),
        .near_word0(router_10_tx_4_word0),
        .near_word1(router_10_tx_4_word1),
        .near_word2(router_10_tx_4_word2),
        .far_header(flight_203_far_header),
        .far_word0(flight_203_far_word0),
        .far_word1(flight_203_far_word1),
        .far_word2(flight_203_far_word2)
    );

    kvmsr_wire flight_204 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_10_header),
        .near_word0(router_5_tx_10_word0),
        .near_word1(router_5_tx_10_word1),
        .near_word2(router_5_tx_10_word2),
        .far_header(flight_204_far_header),
        .far_word0(flight_204_far_word0),
        .far_word1(flight_204_far_word1),
        .far_word2(flight_204_far_word2)
    );

    kvmsr_wire flight_205 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_5_header),
        .near_word0(router_10_tx_5_word0),
        .near_word1(router_10_tx_5_word1),
        .near_word2(router_10_tx_5_word2),
        .far_header(flight_205_far_header),
        .far_word0(flight_205_far_word0),
        .far_word1(flight_205_far_word1),
        .far_word2(flight_205_far_word2)
    );

    kvmsr_wire flight_206 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_10_header),
        .near_word0(router_6_tx_10_word0),
        .near_word1(router_6_tx_10_word1),
        .near_word2(router_6_tx_10_word2),
        .far_header(flight_206_far_header),
        .far_word0(flight_206_far_word0),
        .far_word1(flight_206_far_word1),
        .far_word2(flight_206_far_word2)
    );

    kvmsr_wire flight_207 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_6_header),
        .near_word0(router_10_tx_6_word0),
        .near_word1(router_10_tx_6_word1),
        .near_word2(router_10_tx_6_word2),
        .far_header(flight_207_far_header),
        .far_word0(flight_207_far_word0),
        .far_word1(flight_207_far_word1),
        .far_word2(flight_207_far_word2)
    );

    kvmsr_wire flight_208 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_10_header),
        .near_word0(router_7_tx_10_word0),
        .near_word1(router_7_tx_10_word1),
        .near_word2(router_7_tx_10_word2),
        .far_header(flight_208_far_header),
        .far_word0(flight_208_far_word0),
        .far_word1(flight_208_far_word1),
        .far_word2(flight_208_far_word2)
    );

    kvmsr_wire flight_209 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_7_header),
        .near_word0(router_10_tx_7_word0),
        .near_word1(router_10_tx_7_word1),
        .near_word2(router_10_tx_7_word2),
        .far_header(flight_209_far_header),
        .far_word0(flight_209_far_word0),
        .far_word1(flight_209_far_word1),
        .far_word2(flight_209_far_word2)
    );

    kvmsr_wire flight_210 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_16_tx_header),
        .near_word0(controller_16_tx_word0),
        .near_word1(controller_16_tx_word1),
        .near_word2(controller_16_tx_word2),
        .far_header(flight_210_far_header),
        .far_word0(flight_210_far_word0),
        .far_word1(flight_210_far_word1),
        .far_word2(flight_210_far_word2)
    );

    kvmsr_wire flight_211 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_8_header),
        .near_word0(router_10_tx_8_word0),
        .near_word1(router_10_tx_8_word1),
        .near_word2(router_10_tx_8_word2),
        .far_header(flight_211_far_header),
        .far_word0(flight_211_far_word0),
        .far_word1(flight_211_far_word1),
        .far_word2(flight_211_far_word2)
    );

    kvmsr_wire flight_212 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_17_tx_header),
        .near_word0(controller_17_tx_word0),
        .near_word1(controller_17_tx_word1),
        .near_word2(controller_17_tx_word2),
        .far_header(flight_212_far_header),
        .far_word0(flight_212_far_word0),
        .far_word1(flight_212_far_word1),
        .far_word2(flight_212_far_word2)
    );

    kvmsr_wire flight_213 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_9_header),
        .near_word0(router_10_tx_9_word0),
        .near_word1(router_10_tx_9_word1),
        .near_word2(router_10_tx_9_word2),
        .far_header(flight_213_far_header),
        .far_word0(flight_213_far_word0),
        .far_word1(flight_213_far_word1),
        .far_word2(flight_213_far_word2)
    );

    kvmsr_wire flight_214 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_18_tx_header),
        .near_word0(controller_18_tx_word0),
        .near_word1(controller_18_tx_word1),
        .near_word2(controller_18_tx_word2),
        .far_header(flight_214_far_header),
        .far_word0(flight_214_far_word0),
        .far_word1(flight_214_far_word1),
        .far_word2(flight_214_far_word2)
    );

    kvmsr_wire flight_215 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_10_header),
        .near_word0(router_10_tx_10_word0),
        .near_word1(router_10_tx_10_word1),
        .near_word2(router_10_tx_10_word2),
        .far_header(flight_215_far_header),
        .far_word0(flight_215_far_word0),
        .far_word1(flight_215_far_word1),
        .far_word2(flight_215_far_word2)
    );

    kvmsr_wire flight_216 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_19_tx_header),
        .near_word0(controller_19_tx_word0),
        .near_word1(controller_19_tx_word1),
        .near_word2(controller_19_tx_word2),
        .far_header(flight_216_far_header),
        .far_word0(flight_216_far_word0),
        .far_word1(flight_216_far_word1),
        .far_word2(flight_216_far_word2)
    );

    kvmsr_wire flight_217 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_11_header),
        .near_word0(router_10_tx_11_word0),
        .near_word1(router_10_tx_11_word1),
        .near_word2(router_10_tx_11_word2),
        .far_header(flight_217_far_header),
        .far_word0(flight_217_far_word0),
        .far_word1(flight_217_far_word1),
        .far_word2(flight_217_far_word2)
    );

    kvmsr_wire flight_218 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_20_tx_header),
        .near_word0(controller_20_tx_word0),
        .near_word1(controller_20_tx_word1),
        .near_word2(controller_20_tx_word2),
        .far_header(flight_218_far_header),
        .far_word0(flight_218_far_word0),
        .far_word1(flight_218_far_word1),
        .far_word2(flight_218_far_word2)
    );

    kvmsr_wire flight_219 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_12_header),
        .near_word0(router_10_tx_12_word0),
        .near_word1(router_10_tx_12_word1),
        .near_word2(router_10_tx_12_word2),
        .far_header(flight_219_far_header),
        .far_word0(flight_219_far_word0),
        .far_word1(flight_219_far_word1),
        .far_word2(flight_219_far_word2)
    );

    kvmsr_wire flight_220 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_21_tx_header),
        .near_word0(controller_21_tx_word0),
        .near_word1(controller_21_tx_word1),
        .near_word2(controller_21_tx_word2),
        .far_header(flight_220_far_header),
        .far_word0(flight_220_far_word0),
        .far_word1(flight_220_far_word1),
        .far_word2(flight_220_far_word2)
    );

    kvmsr_wire flight_221 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_13_header),
        .near_word0(router_10_tx_13_word0),
        .near_word1(router_10_tx_13_word1),
        .near_word2(router_10_tx_13_word2),
        .far_header(flight_221_far_header),
        .far_word0(flight_221_far_word0),
        .far_word1(flight_221_far_word1),
        .far_word2(flight_221_far_word2)
    );

    kvmsr_wire flight_222 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_22_tx_header),
        .near_word0(controller_22_tx_word0),
        .near_word1(controller_22_tx_word1),
        .near_word2(controller_22_tx_word2),
        .far_header(flight_222_far_header),
        .far_word0(flight_222_far_word0),
        .far_word1(flight_222_far_word1),
        .far_word2(flight_222_far_word2)
    );

    kvmsr_wire flight_223 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_14_header),
        .near_word0(router_10_tx_14_word0),
        .near_word1(router_10_tx_14_word1),
        .near_word2(router_10_tx_14_word2),
        .far_header(flight_223_far_header),
        .far_word0(flight_223_far_word0),
        .far_word1(flight_223_far_word1),
        .far_word2(flight_223_far_word2)
    );

    kvmsr_wire flight_224 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_23_tx_header),
        .near_word0(controller_23_tx_word0),
        .near_word1(controller_23_tx_word1),
        .near_word2(controller_23_tx_word2),
        .far_header(flight_224_far_header),
        .far_word0(flight_224_far_word0),
        .far_word1(flight_224_far_word1),
        .far_word2(flight_224_far_word2)
    );

    kvmsr_wire flight_225 (
        .clock(clock),
        .reset(reset),
        .near_header(router_10_tx_15_header),
        .near_word0(router_10_tx_15_word0),
        .near_word1(router_10_tx_15_word1),
        .near_word2(router_10_tx_15_word2),
        .far_header(flight_225_far_header),
        .far_word0(flight_225_far_word0),
        .far_word1(flight_225_far_word1),
        .far_word2(flight_225_far_word2)
    );

    kvmsr_wire flight_226 (
        .clock(clock),
        .reset(reset),
        .near_header(router_0_tx_11_header),
        .near_word0(router_0_tx_11_word0),
        .near_word1(router_0_tx_11_word1),
        .near_word2(router_0_tx_11_word2),
        .far_header(flight_226_far_header),
        .far_word0(flight_226_far_word0),
        .far_word1(flight_226_far_word1),
        .far_word2(flight_226_far_word2)
    );

    kvmsr_wire flight_227 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_0_header),
        .near_word0(router_11_tx_0_word0),
        .near_word1(router_11_tx_0_word1),
        .near_word2(router_11_tx_0_word2),
        .far_header(flight_227_far_header),
        .far_word0(flight_227_far_word0),
        .far_word1(flight_227_far_word1),
        .far_word2(flight_227_far_word2)
    );

    kvmsr_wire flight_228 (
        .clock(clock),
        .reset(reset),
        .near_header(router_1_tx_11_header),
        .near_word0(router_1_tx_11_word0),
        .near_word1(router_1_tx_11_word1),
        .near_word2(router_1_tx_11_word2),
        .far_header(flight_228_far_header),
        .far_word0(flight_228_far_word0),
        .far_word1(flight_228_far_word1),
        .far_word2(flight_228_far_word2)
    );

    kvmsr_wire flight_229 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_1_header),
        .near_word0(router_11_tx_1_word0),
        .near_word1(router_11_tx_1_word1),
        .near_word2(router_11_tx_1_word2),
        .far_header(flight_229_far_header),
        .far_word0(flight_229_far_word0),
        .far_word1(flight_229_far_word1),
        .far_word2(flight_229_far_word2)
    );

    kvmsr_wire flight_230 (
        .clock(clock),
        .reset(reset),
        .near_header(router_2_tx_11_header),
        .near_word0(router_2_tx_11_word0),
        .near_word1(router_2_tx_11_word1),
        .near_word2(router_2_tx_11_word2),
        .far_header(flight_230_far_header),
        .far_word0(flight_230_far_word0),
        .far_word1(flight_230_far_word1),
        .far_word2(flight_230_far_word2)
    );

    kvmsr_wire flight_231 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_2_header),
        .near_word0(router_11_tx_2_word0),
        .near_word1(router_11_tx_2_word1),
        .near_word2(router_11_tx_2_word2),
        .far_header(flight_231_far_header),
        .far_word0(flight_231_far_word0),
        .far_word1(flight_231_far_word1),
        .far_word2(flight_231_far_word2)
    );

    kvmsr_wire flight_232 (
        .clock(clock),
        .reset(reset),
        .near_header(router_3_tx_11_header),
        .near_word0(router_3_tx_11_word0),
        .near_word1(router_3_tx_11_word1),
        .near_word2(router_3_tx_11_word2),
        .far_header(flight_232_far_header),
        .far_word0(flight_232_far_word0),
        .far_word1(flight_232_far_word1),
        .far_word2(flight_232_far_word2)
    );

    kvmsr_wire flight_233 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_3_header),
        .near_word0(router_11_tx_3_word0),
        .near_word1(router_11_tx_3_word1),
        .near_word2(router_11_tx_3_word2),
        .far_header(flight_233_far_header),
        .far_word0(flight_233_far_word0),
        .far_word1(flight_233_far_word1),
        .far_word2(flight_233_far_word2)
    );

    kvmsr_wire flight_234 (
        .clock(clock),
        .reset(reset),
        .near_header(router_4_tx_11_header),
        .near_word0(router_4_tx_11_word0),
        .near_word1(router_4_tx_11_word1),
        .near_word2(router_4_tx_11_word2),
        .far_header(flight_234_far_header),
        .far_word0(flight_234_far_word0),
        .far_word1(flight_234_far_word1),
        .far_word2(flight_234_far_word2)
    );

    kvmsr_wire flight_235 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_4_header),
        .near_word0(router_11_tx_4_word0),
        .near_word1(router_11_tx_4_word1),
        .near_word2(router_11_tx_4_word2),
        .far_header(flight_235_far_header),
        .far_word0(flight_235_far_word0),
        .far_word1(flight_235_far_word1),
        .far_word2(flight_235_far_word2)
    );

    kvmsr_wire flight_236 (
        .clock(clock),
        .reset(reset),
        .near_header(router_5_tx_11_header),
        .near_word0(router_5_tx_11_word0),
        .near_word1(router_5_tx_11_word1),
        .near_word2(router_5_tx_11_word2),
        .far_header(flight_236_far_header),
        .far_word0(flight_236_far_word0),
        .far_word1(flight_236_far_word1),
        .far_word2(flight_236_far_word2)
    );

    kvmsr_wire flight_237 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_5_header),
        .near_word0(router_11_tx_5_word0),
        .near_word1(router_11_tx_5_word1),
        .near_word2(router_11_tx_5_word2),
        .far_header(flight_237_far_header),
        .far_word0(flight_237_far_word0),
        .far_word1(flight_237_far_word1),
        .far_word2(flight_237_far_word2)
    );

    kvmsr_wire flight_238 (
        .clock(clock),
        .reset(reset),
        .near_header(router_6_tx_11_header),
        .near_word0(router_6_tx_11_word0),
        .near_word1(router_6_tx_11_word1),
        .near_word2(router_6_tx_11_word2),
        .far_header(flight_238_far_header),
        .far_word0(flight_238_far_word0),
        .far_word1(flight_238_far_word1),
        .far_word2(flight_238_far_word2)
    );

    kvmsr_wire flight_239 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_6_header),
        .near_word0(router_11_tx_6_word0),
        .near_word1(router_11_tx_6_word1),
        .near_word2(router_11_tx_6_word2),
        .far_header(flight_239_far_header),
        .far_word0(flight_239_far_word0),
        .far_word1(flight_239_far_word1),
        .far_word2(flight_239_far_word2)
    );

    kvmsr_wire flight_240 (
        .clock(clock),
        .reset(reset),
        .near_header(router_7_tx_11_header),
        .near_word0(router_7_tx_11_word0),
        .near_word1(router_7_tx_11_word1),
        .near_word2(router_7_tx_11_word2),
        .far_header(flight_240_far_header),
        .far_word0(flight_240_far_word0),
        .far_word1(flight_240_far_word1),
        .far_word2(flight_240_far_word2)
    );

    kvmsr_wire flight_241 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_7_header),
        .near_word0(router_11_tx_7_word0),
        .near_word1(router_11_tx_7_word1),
        .near_word2(router_11_tx_7_word2),
        .far_header(flight_241_far_header),
        .far_word0(flight_241_far_word0),
        .far_word1(flight_241_far_word1),
        .far_word2(flight_241_far_word2)
    );

    kvmsr_wire flight_242 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_24_tx_header),
        .near_word0(controller_24_tx_word0),
        .near_word1(controller_24_tx_word1),
        .near_word2(controller_24_tx_word2),
        .far_header(flight_242_far_header),
        .far_word0(flight_242_far_word0),
        .far_word1(flight_242_far_word1),
        .far_word2(flight_242_far_word2)
    );

    kvmsr_wire flight_243 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_8_header),
        .near_word0(router_11_tx_8_word0),
        .near_word1(router_11_tx_8_word1),
        .near_word2(router_11_tx_8_word2),
        .far_header(flight_243_far_header),
        .far_word0(flight_243_far_word0),
        .far_word1(flight_243_far_word1),
        .far_word2(flight_243_far_word2)
    );

    kvmsr_wire flight_244 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_25_tx_header),
        .near_word0(controller_25_tx_word0),
        .near_word1(controller_25_tx_word1),
        .near_word2(controller_25_tx_word2),
        .far_header(flight_244_far_header),
        .far_word0(flight_244_far_word0),
        .far_word1(flight_244_far_word1),
        .far_word2(flight_244_far_word2)
    );

    kvmsr_wire flight_245 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_9_header),
        .near_word0(router_11_tx_9_word0),
        .near_word1(router_11_tx_9_word1),
        .near_word2(router_11_tx_9_word2),
        .far_header(flight_245_far_header),
        .far_word0(flight_245_far_word0),
        .far_word1(flight_245_far_word1),
        .far_word2(flight_245_far_word2)
    );

    kvmsr_wire flight_246 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_26_tx_header),
        .near_word0(controller_26_tx_word0),
        .near_word1(controller_26_tx_word1),
        .near_word2(controller_26_tx_word2),
        .far_header(flight_246_far_header),
        .far_word0(flight_246_far_word0),
        .far_word1(flight_246_far_word1),
        .far_word2(flight_246_far_word2)
    );

    kvmsr_wire flight_247 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_10_header),
        .near_word0(router_11_tx_10_word0),
        .near_word1(router_11_tx_10_word1),
        .near_word2(router_11_tx_10_word2),
        .far_header(flight_247_far_header),
        .far_word0(flight_247_far_word0),
        .far_word1(flight_247_far_word1),
        .far_word2(flight_247_far_word2)
    );

    kvmsr_wire flight_248 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_27_tx_header),
        .near_word0(controller_27_tx_word0),
        .near_word1(controller_27_tx_word1),
        .near_word2(controller_27_tx_word2),
        .far_header(flight_248_far_header),
        .far_word0(flight_248_far_word0),
        .far_word1(flight_248_far_word1),
        .far_word2(flight_248_far_word2)
    );

    kvmsr_wire flight_249 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_11_header),
        .near_word0(router_11_tx_11_word0),
        .near_word1(router_11_tx_11_word1),
        .near_word2(router_11_tx_11_word2),
        .far_header(flight_249_far_header),
        .far_word0(flight_249_far_word0),
        .far_word1(flight_249_far_word1),
        .far_word2(flight_249_far_word2)
    );

    kvmsr_wire flight_250 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_28_tx_header),
        .near_word0(controller_28_tx_word0),
        .near_word1(controller_28_tx_word1),
        .near_word2(controller_28_tx_word2),
        .far_header(flight_250_far_header),
        .far_word0(flight_250_far_word0),
        .far_word1(flight_250_far_word1),
        .far_word2(flight_250_far_word2)
    );

    kvmsr_wire flight_251 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_12_header),
        .near_word0(router_11_tx_12_word0),
        .near_word1(router_11_tx_12_word1),
        .near_word2(router_11_tx_12_word2),
        .far_header(flight_251_far_header),
        .far_word0(flight_251_far_word0),
        .far_word1(flight_251_far_word1),
        .far_word2(flight_251_far_word2)
    );

    kvmsr_wire flight_252 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_29_tx_header),
        .near_word0(controller_29_tx_word0),
        .near_word1(controller_29_tx_word1),
        .near_word2(controller_29_tx_word2),
        .far_header(flight_252_far_header),
        .far_word0(flight_252_far_word0),
        .far_word1(flight_252_far_word1),
        .far_word2(flight_252_far_word2)
    );

    kvmsr_wire flight_253 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_13_header),
        .near_word0(router_11_tx_13_word0),
        .near_word1(router_11_tx_13_word1),
        .near_word2(router_11_tx_13_word2),
        .far_header(flight_253_far_header),
        .far_word0(flight_253_far_word0),
        .far_word1(flight_253_far_word1),
        .far_word2(flight_253_far_word2)
    );

    kvmsr_wire flight_254 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_30_tx_header),
        .near_word0(controller_30_tx_word0),
        .near_word1(controller_30_tx_word1),
        .near_word2(controller_30_tx_word2),
        .far_header(flight_254_far_header),
        .far_word0(flight_254_far_word0),
        .far_word1(flight_254_far_word1),
        .far_word2(flight_254_far_word2)
    );

    kvmsr_wire flight_255 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_14_header),
        .near_word0(router_11_tx_14_word0),
        .near_word1(router_11_tx_14_word1),
        .near_word2(router_11_tx_14_word2),
        .far_header(flight_255_far_header),
        .far_word0(flight_255_far_word0),
        .far_word1(flight_255_far_word1),
        .far_word2(flight_255_far_word2)
    );

    kvmsr_wire flight_256 (
        .clock(clock),
        .reset(reset),
        .near_header(controller_31_tx_header),
        .near_word0(controller_31_tx_word0),
        .near_word1(controller_31_tx_word1),
        .near_word2(controller_31_tx_word2),
        .far_header(flight_256_far_header),
        .far_word0(flight_256_far_word0),
        .far_word1(flight_256_far_word1),
        .far_word2(flight_256_far_word2)
    );

    kvmsr_wire flight_257 (
        .clock(clock),
        .reset(reset),
        .near_header(router_11_tx_15_header),
        .near_word0(router_11_tx_15_word0),
        .near_word1(router_11_tx_15_word1),
        .near_word2(router_11_tx_15_word2),
        .far_header(flight_257_far_header),
        .far_word0(flight_257_far_word0),
        .far_word1(flight_257_far_word1),
        .far_word2(flight_257_far_word2)
    );

    assign quiet = !any_active_108;
    assign any_active_0 = !host_port_idle || (|flight_1_far_header);
    assign any_active_1 = !router_0_idle || any_active_0 || (|flight_0_far_header) || (|flight_2_far_header) || (|flight_4_far_header) || (|flight_6_far_header) || (|flight_8_far_header) || (|flight_10_far_header) || (|flight_12_far_header) || (|flight_14_far_header) || (|flight_16_far_header) || (|flight_131_far_header) || (|flight_163_far_header) || (|flight_195_far_header) || (|flight_227_far_header);
    assign any_active_2 = !lane_0_idle || any_active_1 || (|flight_3_far_header);
    assign any_active_3 = !lane_1_idle || any_active_2 || (|flight_5_far_header);
    assign any_active_4 = !lane_2_idle || any_active_3 || (|flight_7_far_header);
    assign any_active_5 = !lane_3_idle || any_active_4 || (|flight_9_far_header);
    assign any_active_6 = !lane_4_idle || any_active_5 || (|flight_11_far_header);
    assign any_active_7 = !lane_5_idle || any_active_6 || (|flight_13_far_header);
    assign any_active_8 = !lane_6_idle || any_active_7 || (|flight_15_far_header);
    assign any_active_9 = !lane_7_idle || any_active_8 || (|flight_17_far_header);
    assign any_active_10 = !router_1_idle || any_active_9 || (|flight_18_far_header) || (|flight_20_far_header) || (|flight_22_far_header) || (|flight_24_far_header) || (|flight_26_far_header) || (|flight_28_far_header) || (|flight_30_far_header) || (|flight_32_far_header) || (|flight_133_far_header) || (|flight_165_far_header) || (|flight_197_far_header) || (|flight_229_far_header);
    assign any_active_11 = !lane_8_idle || any_active_10 || (|flight_19_far_header);
    assign any_active_12 = !lane_9_idle || any_active_11 || (|flight_21_far_header);
    assign any_active_13 = !lane_10_idle || any_active_12 || (|flight_23_far_header);
    assign any_active_14 = !lane_11_idle || any_active_13 || (|flight_25_far_header);
    assign any_active_15 = !lane_12_idle || any_active_14 || (|flight_27_far_header);
    assign any_active_16 = !lane_13_idle || any_active_15 || (|flight_29_far_header);
    assign any_active_17 = !lane_14_idle || any_active_16 || (|flight_31_far_header);
    assign any_active_18 = !lane_15_idle || any_active_17 || (|flight_33_far_header);
    assign any_active_19 = !router_2_idle || any_active_18 || (|flight_34_far_header) || (|flight_36_far_header) || (|flight_38_far_header) || (|flight_40_far_header) || (|flight_42_far_header) || (|flight_44_far_header) || (|flight_46_far_header) || (|flight_48_far_header) || (|flight_135_far_header) || (|flight_167_far_header) || (|flight_199_far_header) || (|flight_231_far_header);
    assign any_active_20 = !lane_16_idle || any_active_19 || (|flight_35_far_header);
    assign any_active_21 = !lane_17_idle || any_active_20 || (|flight_37_far_header);
    assign any_active_22 = !lane_18_idle || any_active_21 || (|flight_39_far_header);
    assign any_active_23 = !lane_19_idle || any_active_22 || (|flight_41_far_header);
    assign any_active_24 = !lane_20_idle || any_active_23 || (|flight_43_far_header);
    assign any_active_25 = !lane_21_idle || any_active_24 || (|flight_45_far_header);
    assign any_active_26 = !lane_22_idle || any_active_25 || (|flight_47_far_header);
    assign any_active_27 = !lane_23_idle || any_active_26 || (|flight_49_far_header);
    assign any_active_28 = !router_3_idle || any_active_27 || (|flight_50_far_header) || (|flight_52_far_header) || (|flight_54_far_header) || (|flight_56_far_header) || (|flight_58_far_header) || (|flight_60_far_header) || (|flight_62_far_header) || (|flight_64_far_header) || (|flight_137_far_header) || (|flight_169_far_header) || (|flight_201_far_header) || (|flight_233_far_header);
    assign any_active_29 = !lane_24_idle || any_active_28 || (|flight_51_far_header);
    assign any_active_30 = !lane_25_idle || any_active_29 || (|flight_53_far_header);
    assign any_active_31 = !lane_26_idle || any_active_30 || (|flight_55_far_header);
    assign any_active_32 = !lane_27_idle || any_active_31 || (|flight_57_far_header);
    assign any_active_33 = !lane_28_idle || any_active_32 || (|flight_59_far_header);
    assign any_active_34 = !lane_29_idle || any_active_33 || (|flight_61_far_header);
    assign any_active_35 = !lane_30_idle || any_active_34 || (|flight_63_far_header);
    assign any_active_36 = !lane_31_idle || any_active_35 || (|flight_65_far_header);
    assign any_active_37 = !router_4_idle || any_active_36 || (|flight_66_far_header) || (|flight_68_far_header) || (|flight_70_far_header) || (|flight_72_far_header) || (|flight_74_far_header) || (|flight_76_far_header) || (|flight_78_far_header) || (|flight_80_far_header) || (|flight_139_far_header) || (|flight_171_far_header) || (|flight_203_far_header) || (|flight_235_far_header);
    assign any_active_38 = !lane_32_idle || any_active_37 || (|flight_67_far_header);
    assign any_active_39 = !lane_33_idle || any_active_38 || (|flight_69_far_header);
    assign any_active_40 = !lane_34_idle || any_active_39 || (|flight_71_far_header);
    assign any_active_41 = !lane_35_idle || any_active_40 || (|flight_73_far_header);
    assign any_active_42 = !lane_36_idle || any_active_41 || (|flight_75_far_header);
    assign any_active_43 = !lane_37_idle || any_active_42 || (|flight_77_far_header);
    assign any_active_44 = !lane_38_idle || any_active_43 || (|flight_79_far_header);
    assign any_active_45 = !lane_39_idle || any_active_44 || (|flight_81_far_header);
    assign any_active_46 = !router_5_idle || any_active_45 || (|flight_82_far_header) || (|flight_84_far_header) || (|flight_86_far_header) || (|flight_88_far_header) || (|flight_90_far_header) || (|flight_92_far_header) || (|flight_94_far_header) || (|flight_96_far_header) || (|flight_141_far_header) || (|flight_173_far_header) || (|flight_205_far_header) || (|flight_237_far_header);
    assign any_active_47 = !lane_40_idle || any_active_46 || (|flight_83_far_header);
    assign any_active_48 = !lane_41_idle || any_active_47 || (|flight_85_far_header);
    assign any_active_49 = !lane_42_idle || any_active_48 || (|flight_87_far_header);
    assign any_active_50 = !lane_43_idle || any_active_49 || (|flight_89_far_header);
    assign any_active_51 = !lane_44_idle || any_active_50 || (|flight_91_far_header);
    assign any_active_52 = !lane_45_idle || any_active_51 || (|flight_93_far_header);
    assign any_active_53 = !lane_46_idle || any_active_52 || (|flight_95_far_header);
    assign any_active_54 = !lane_47_idle || any_active_53 || (|flight_97_far_header);
    assign any_active_55 = !router_6_idle || any_active_54 || (|flight_98_far_header) || (|flight_100_far_header) || (|flight_102_far_header) || (|flight_104_far_header) || (|flight_106_far_header) || (|flight_108_far_header) || (|flight_110_far_header) || (|flight_112_far_header) || (|flight_143_far_header) || (|flight_175_far_header) || (|flight_207_far_header) || (|flight_239_far_header);
    assign any_active_56 = !lane_48_idle || any_active_55 || (|flight_99_far_header);
    assign any_active_57 = !lane_49_idle || any_active_56 || (|flight_101_far_header);
    assign any_active_58 = !lane_50_idle || any_active_57 || (|flight_103_far_header);
    assign any_active_59 = !lane_51_idle || any_active_58 || (|flight_105_far_header);
    assign any_active_60 = !lane_52_idle || any_active_59 || (|flight_107_far_header);
    assign any_active_61 = !lane_53_idle || any_active_60 || (|flight_109_far_header);
    assign any_active_62 = !lane_54_idle || any_active_61 || (|flight_111_far_header);
    assign any_active_63 = !lane_55_idle || any_active_62 || (|flight_113_far_header);
    assign any_active_64 = !router_7_idle || any_active_63 || (|flight_114_far_header) || (|flight_116_far_header) || (|flight_118_far_header) || (|flight_120_far_header) || (|flight_122_far_header) || (|flight_124_far_header) || (|flight_126_far_header) || (|flight_128_far_header) || (|flight_145_far_header) || (|flight_177_far_header) || (|flight_209_far_header) || (|flight_241_far_header);
    assign any_active_65 = !lane_56_idle || any_active_64 || (|flight_115_far_header);
    assign any_active_66 = !lane_57_idle || any_active_65 || (|flight_117_far_header);
    assign any_active_67 = !lane_58_idle || any_active_66 || (|flight_119_far_header);
    assign any_active_68 = !lane_59_idle || any_active_67 || (|flight_121_far_header);
    assign any_active_69 = !lane_60_idle || any_active_68 || (|flight_123_far_header);
    assign any_active_70 = !lane_61_idle || any_active_69 || (|flight_125_far_header);
    assign any_active_71 = !lane_62_idle || any_active_70 || (|flight_127_far_header);
    assign any_active_72 = !lane_63_idle || any_active_71 || (|flight_129_far_header);
    assign any_active_73 = !router_8_idle || any_active_72 || (|flight_130_far_header) || (|flight_132_far_header) || (|flight_134_far_header) || (|flight_136_far_header) || (|flight_138_far_header) || (|flight_140_far_header) || (|flight_142_far_header) || (|flight_144_far_header) || (|flight_146_far_header) || (|flight_148_far_header) || (|flight_150_far_header) || (|flight_152_far_header) || (|flight_154_far_header) || (|flight_156_far_header) || (|flight_158_far_header) || (|flight_160_far_header);
    assign any_active_74 = !controller_0_idle || any_active_73 || (|flight_147_far_header);
    assign any_active_75 = !controller_1_idle || any_active_74 || (|flight_149_far_header);
    assign any_active_76 = !controller_2_idle || any_active_75 || (|flight_151_far_header);
    assign any_active_77 = !controller_3_idle || any_active_76 || (|flight_153_far_header);
    assign any_active_78 = !controller_4_idle || any_active_77 || (|flight_155_far_header);
    assign any_active_79 = !controller_5_idle || any_active_78 || (|flight_157_far_header);
    assign any_active_80 = !controller_6_idle || any_active_79 || (|flight_159_far_header);
    assign any_active_81 = !controller_7_idle || any_active_80 || (|flight_161_far_header);
    assign any_active_82 = !router_9_idle || any_active_81 || (|flight_162_far_header) || (|flight_164_far_header) || (|flight_166_far_header) || (|flight_168_far_header) || (|flight_170_far_header) || (|flight_172_far_header) || (|flight_174_far_header) || (|flight_176_far_header) || (|flight_178_far_header) || (|flight_180_far_header) || (|flight_182_far_header) || (|flight_184_far_header) || (|flight_186_far_header) || (|flight_188_far_header) || (|flight_190_far_header) || (|flight_192_far_header);
    assign any_active_83 = !controller_8_idle || any_active_82 || (|flight_179_far_header);
    assign any_active_84 = !controller_9_idle || any_active_83 || (|flight_181_far_header);
    assign any_active_85 = !controller_10_idle || any_active_84 || (|flight_183_far_header);
    assign any_active_86 = !controller_11_idle || any_active_85 || (|flight_185_far_header);
    assign any_active_87 = !controller_12_idle || any_active_86 || (|flight_187_far_header);
    assign any_active_88 = !controller_13_idle || any_active_87 || (|flight_189_far_header);
    assign any_active_89 = !controller_14_idle || any_active_88 || (|flight_191_far_header);
    assign any_active_90 = !controller_15_idle || any_active_89 || (|flight_193_far_header);
    assign any_active_91 = !router_10_idle || any_active_90 || (|flight_194_far_header) || (|flight_196_far_header) || (|flight_198_far_header) || (|flight_200_far_header) || (|flight_202_far_header) || (|flight_204_far_header) || (|flight_206_far_header) || (|flight_208_far_header) || (|flight_210_far_header) || (|flight_212_far_header) || (|flight_214_far_header) || (|flight_216_far_header) || (|flight_218_far_header) || (|flight_220_far_header) || (|flight_222_far_header) || (|flight_224_far_header);
    assign any_active_92 = !controller_16_idle || any_active_91 || (|flight_211_far_header);
    assign any_active_93 = !controller_17_idle || any_active_92 || (|flight_213_far_header);
    assign any_active_94 = !controller_18_idle || any_active_93 || (|flight_215_far_header);
    assign any_active_95 = !controller_19_idle || any_active_94 || (|flight_217_far_header);
    assign any_active_96 = !controller_20_idle || any_active_95 || (|flight_219_far_header);
    assign any_active_97 = !controller_21_idle || any_active_96 || (|flight_221_far_header);
    assign any_active_98 = !controller_22_idle || any_active_97 || (|flight_223_far_header);
    assign any_active_99 = !controller_23_idle || any_active_98 || (|flight_225_far_header);
    assign any_active_100 = !router_11_idle || any_active_99 || (|flight_226_far_header) || (|flight_228_far_header) || (|flight_230_far_header) || (|flight_232_far_header) || (|flight_234_far_header) || (|flight_236_far_header) || (|flight_238_far_header) || (|flight_240_far_header) || (|flight_242_far_header) || (|flight_244_far_header) || (|flight_246_far_header) || (|flight_248_far_header) || (|flight_250_far_header) || (|flight_252_far_header) || (|flight_254_far_header) || (|flight_256_far_header);
    assign any_active_101 = !controller_24_idle || any_active_100 || (|flight_243_far_header);
    assign any_active_102 = !controller_25_idle || any_active_101 || (|flight_245_far_header);
    assign any_active_103 = !controller_26_idle || any_active_102 || (|flight_247_far_header);
    assign any_active_104 = !controller_27_idle || any_active_103 || (|flight_249_far_header);
    assign any_active_105 = !controller_28_idle || any_active_104 || (|flight_251_far_header);
    assign any_active_106 = !controller_29_idle || any_active_105 || (|flight_253_far_header);
    assign any_active_107 = !controller_30_idle || any_active_106 || (|flight_255_far_header);
    assign any_active_108 = !controller_31_idle || any_active_107 || (|flight_257_far_header);

    always @(posedge clock) begin : step
        now <= now + 64'd1;
        if (reset) begin
            now <= 64'd0;
        end
    end
endmodule
