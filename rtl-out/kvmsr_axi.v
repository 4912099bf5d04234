// Generated from kvmsr_hdl::axi::Axi. Do not edit.
`timescale 1ns / 1ps
/// The machine as a part of another system.
///
/// ```text
///  AXI4-Lite ─▶ control ◀─ flits ─▶ top ── beats, answers ──▶ master ─▶ AXI4
///                │  └─▶ interrupt    ▲                          ▲
///                └─────▶ loader ─────┴──────────────────────────┘
/// ```
///
/// [`Top`] behind an AXI4-Lite control port, with all its memory behind one AXI4 master.
module kvmsr_axi (
    input  wire clock,
    input  wire reset,
    input  wire [11:0] s_axi_awaddr,
    input  wire s_axi_awvalid,
    input  wire [31:0] s_axi_wdata,
    input  wire [3:0] s_axi_wstrb,
    input  wire s_axi_wvalid,
    input  wire s_axi_bready,
    input  wire [11:0] s_axi_araddr,
    input  wire s_axi_arvalid,
    input  wire s_axi_rready,
    output wire s_axi_awready,
    output wire s_axi_wready,
    output wire [1:0] s_axi_bresp,
    output wire s_axi_bvalid,
    output wire s_axi_arready,
    output wire [31:0] s_axi_rdata,
    output wire [1:0] s_axi_rresp,
    output wire s_axi_rvalid,
    output wire m_axi_awid,
    output wire [63:0] m_axi_awaddr,
    output wire [7:0] m_axi_awlen,
    output wire [2:0] m_axi_awsize,
    output wire [1:0] m_axi_awburst,
    output wire [3:0] m_axi_awcache,
    output wire [2:0] m_axi_awprot,
    output wire m_axi_awvalid,
    output wire m_axi_wlast,
    output wire m_axi_wvalid,
    output wire m_axi_bready,
    output wire m_axi_arid,
    output wire [63:0] m_axi_araddr,
    output wire [7:0] m_axi_arlen,
    output wire [2:0] m_axi_arsize,
    output wire [1:0] m_axi_arburst,
    output wire [3:0] m_axi_arcache,
    output wire [2:0] m_axi_arprot,
    output wire m_axi_arvalid,
    output wire m_axi_rready,
    output reg  [63:0] m_axi_wdata,
    output reg  [7:0] m_axi_wstrb,
    input  wire m_axi_awready,
    input  wire m_axi_wready,
    input  wire m_axi_bid,
    input  wire [1:0] m_axi_bresp,
    input  wire m_axi_bvalid,
    input  wire m_axi_arready,
    input  wire m_axi_rid,
    input  wire [1:0] m_axi_rresp,
    input  wire m_axi_rlast,
    input  wire m_axi_rvalid,
    input  wire [63:0] m_axi_rdata,
    output wire irq
);
    reg  [31:0] lane;
    reg  [63:0] written;
    reg  [3:0] strobe;
    reg  [7:0] strobes;
    wire [63:0] control_sent_header;
    wire [63:0] control_sent_word0;
    wire [63:0] control_sent_word1;
    wire [63:0] control_sent_word2;
    wire control_take;
    wire [63:0] control_base;
    wire [63:0] control_limit;
    wire [6:0] control_attributes;
    wire control_load_valid;
    wire [31:0] control_load_from;
    wire [31:0] control_load_to;
    wire [31:0] control_load_bytes;
    wire control_quiet;
    wire control_restarting;
    wire loader_is_loading;
    wire loader_dram_valid;
    /// A packed [`Beat`].
    wire [63:0] loader_dram_beat;
    wire [63:0] loader_dram_word1;
    wire [63:0] loader_dram_word2;
    wire [63:0] loader_flit_header;
    wire [63:0] loader_flit_word0;
    wire [63:0] loader_flit_word1;
    wire [63:0] loader_flit_word2;
    reg  [63:0] top_host_write_header;
    reg  [63:0] top_host_write_word0;
    reg  [63:0] top_host_write_word1;
    reg  [63:0] top_host_write_word2;
    wire top_host_write_ready;
    wire [63:0] top_host_read_header;
    wire [63:0] top_host_read_word0;
    wire [63:0] top_host_read_word1;
    wire [63:0] top_host_read_word2;
    wire top_host_read_valid;
    wire top_dram_0_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_0_beat;
    wire [63:0] top_dram_0_word1;
    wire [63:0] top_dram_0_word2;
    wire top_dram_1_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_1_beat;
    wire [63:0] top_dram_1_word1;
    wire [63:0] top_dram_1_word2;
    wire top_dram_2_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_2_beat;
    wire [63:0] top_dram_2_word1;
    wire [63:0] top_dram_2_word2;
    wire top_dram_3_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_3_beat;
    wire [63:0] top_dram_3_word1;
    wire [63:0] top_dram_3_word2;
    wire top_dram_4_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_4_beat;
    wire [63:0] top_dram_4_word1;
    wire [63:0] top_dram_4_word2;
    wire top_dram_5_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_5_beat;
    wire [63:0] top_dram_5_word1;
    wire [63:0] top_dram_5_word2;
    wire top_dram_6_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_6_beat;
    wire [63:0] top_dram_6_word1;
    wire [63:0] top_dram_6_word2;
    wire top_dram_7_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_7_beat;
    wire [63:0] top_dram_7_word1;
    wire [63:0] top_dram_7_word2;
    wire top_dram_8_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_8_beat;
    wire [63:0] top_dram_8_word1;
    wire [63:0] top_dram_8_word2;
    wire top_dram_9_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_9_beat;
    wire [63:0] top_dram_9_word1;
    wire [63:0] top_dram_9_word2;
    wire top_dram_10_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_10_beat;
    wire [63:0] top_dram_10_word1;
    wire [63:0] top_dram_10_word2;
    wire top_dram_11_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_11_beat;
    wire [63:0] top_dram_11_word1;
    wire [63:0] top_dram_11_word2;
    wire top_dram_12_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_12_beat;
    wire [63:0] top_dram_12_word1;
    wire [63:0] top_dram_12_word2;
    wire top_dram_13_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_13_beat;
    wire [63:0] top_dram_13_word1;
    wire [63:0] top_dram_13_word2;
    wire top_dram_14_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_14_beat;
    wire [63:0] top_dram_14_word1;
    wire [63:0] top_dram_14_word2;
    wire top_dram_15_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_15_beat;
    wire [63:0] top_dram_15_word1;
    wire [63:0] top_dram_15_word2;
    wire top_dram_16_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_16_beat;
    wire [63:0] top_dram_16_word1;
    wire [63:0] top_dram_16_word2;
    wire top_dram_17_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_17_beat;
    wire [63:0] top_dram_17_word1;
    wire [63:0] top_dram_17_word2;
    wire top_dram_18_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_18_beat;
    wire [63:0] top_dram_18_word1;
    wire [63:0] top_dram_18_word2;
    wire top_dram_19_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_19_beat;
    wire [63:0] top_dram_19_word1;
    wire [63:0] top_dram_19_word2;
    wire top_dram_20_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_20_beat;
    wire [63:0] top_dram_20_word1;
    wire [63:0] top_dram_20_word2;
    wire top_dram_21_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_21_beat;
    wire [63:0] top_dram_21_word1;
    wire [63:0] top_dram_21_word2;
    wire top_dram_22_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_22_beat;
    wire [63:0] top_dram_22_word1;
    wire [63:0] top_dram_22_word2;
    wire top_dram_23_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_23_beat;
    wire [63:0] top_dram_23_word1;
    wire [63:0] top_dram_23_word2;
    wire top_dram_24_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_24_beat;
    wire [63:0] top_dram_24_word1;
    wire [63:0] top_dram_24_word2;
    wire top_dram_25_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_25_beat;
    wire [63:0] top_dram_25_word1;
    wire [63:0] top_dram_25_word2;
    wire top_dram_26_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_26_beat;
    wire [63:0] top_dram_26_word1;
    wire [63:0] top_dram_26_word2;
    wire top_dram_27_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_27_beat;
    wire [63:0] top_dram_27_word1;
    wire [63:0] top_dram_27_word2;
    wire top_dram_28_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_28_beat;
    wire [63:0] top_dram_28_word1;
    wire [63:0] top_dram_28_word2;
    wire top_dram_29_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_29_beat;
    wire [63:0] top_dram_29_word1;
    wire [63:0] top_dram_29_word2;
    wire top_dram_30_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_30_beat;
    wire [63:0] top_dram_30_word1;
    wire [63:0] top_dram_30_word2;
    wire top_dram_31_valid;
    /// A packed [`Beat`].
    wire [63:0] top_dram_31_beat;
    wire [63:0] top_dram_31_word1;
    wire [63:0] top_dram_31_word2;
    wire top_quiet;
    wire master_answer_0_valid;
    wire master_answer_0_system;
    wire [63:0] master_answer_0_word1;
    wire [63:0] master_answer_0_word2;
    wire master_answer_1_valid;
    wire master_answer_1_system;
    wire [63:0] master_answer_1_word1;
    wire [63:0] master_answer_1_word2;
    wire master_answer_2_valid;
    wire master_answer_2_system;
    wire [63:0] master_answer_2_word1;
    wire [63:0] master_answer_2_word2;
    wire master_answer_3_valid;
    wire master_answer_3_system;
    wire [63:0] master_answer_3_word1;
    wire [63:0] master_answer_3_word2;
    wire master_answer_4_valid;
    wire master_answer_4_system;
    wire [63:0] master_answer_4_word1;
    wire [63:0] master_answer_4_word2;
    wire master_answer_5_valid;
    wire master_answer_5_system;
    wire [63:0] master_answer_5_word1;
    wire [63:0] master_answer_5_word2;
    wire master_answer_6_valid;
    wire master_answer_6_system;
    wire [63:0] master_answer_6_word1;
    wire [63:0] master_answer_6_word2;
    wire master_answer_7_valid;
    wire master_answer_7_system;
    wire [63:0] master_answer_7_word1;
    wire [63:0] master_answer_7_word2;
    wire master_answer_8_valid;
    wire master_answer_8_system;
    wire [63:0] master_answer_8_word1;
    wire [63:0] master_answer_8_word2;
    wire master_answer_9_valid;
    wire master_answer_9_system;
    wire [63:0] master_answer_9_word1;
    wire [63:0] master_answer_9_word2;
    wire master_answer_10_valid;
    wire master_answer_10_system;
    wire [63:0] master_answer_10_word1;
    wire [63:0] master_answer_10_word2;
    wire master_answer_11_valid;
    wire master_answer_11_system;
    wire [63:0] master_answer_11_word1;
    wire [63:0] master_answer_11_word2;
    wire master_answer_12_valid;
    wire master_answer_12_system;
    wire [63:0] master_answer_12_word1;
    wire [63:0] master_answer_12_word2;
    wire master_answer_13_valid;
    wire master_answer_13_system;
    wire [63:0] master_answer_13_word1;
    wire [63:0] master_answer_13_word2;
    wire master_answer_14_valid;
    wire master_answer_14_system;
    wire [63:0] master_answer_14_word1;
    wire [63:0] master_answer_14_word2;
    wire master_answer_15_valid;
    wire master_answer_15_system;
    wire [63:0] master_answer_15_word1;
    wire [63:0] master_answer_15_word2;
    wire master_answer_16_valid;
    wire master_answer_16_system;
    wire [63:0] master_answer_16_word1;
    wire [63:0] master_answer_16_word2;
    wire master_answer_17_valid;
    wire master_answer_17_system;
    wire [63:0] master_answer_17_word1;
    wire [63:0] master_answer_17_word2;
    wire master_answer_18_valid;
    wire master_answer_18_system;
    wire [63:0] master_answer_18_word1;
    wire [63:0] master_answer_18_word2;
    wire master_answer_19_valid;
    wire master_answer_19_system;
    wire [63:0] master_answer_19_word1;
    wire [63:0] master_answer_19_word2;
    wire master_answer_20_valid;
    wire master_answer_20_system;
    wire [63:0] master_answer_20_word1;
    wire [63:0] master_answer_20_word2;
    wire master_answer_21_valid;
    wire master_answer_21_system;
    wire [63:0] master_answer_21_word1;
    wire [63:0] master_answer_21_word2;
    wire master_answer_22_valid;
    wire master_answer_22_system;
    wire [63:0] master_answer_22_word1;
    wire [63:0] master_answer_22_word2;
    wire master_answer_23_valid;
    wire master_answer_23_system;
    wire [63:0] master_answer_23_word1;
    wire [63:0] master_answer_23_word2;
    wire master_answer_24_valid;
    wire master_answer_24_system;
    wire [63:0] master_answer_24_word1;
    wire [63:0] master_answer_24_word2;
    wire master_answer_25_valid;
    wire master_answer_25_system;
    wire [63:0] master_answer_25_word1;
    wire [63:0] master_answer_25_word2;
    wire master_answer_26_valid;
    wire master_answer_26_system;
    wire [63:0] master_answer_26_word1;
    wire [63:0] master_answer_26_word2;
    wire master_answer_27_valid;
    wire master_answer_27_system;
    wire [63:0] master_answer_27_word1;
    wire [63:0] master_answer_27_word2;
    wire master_answer_28_valid;
    wire master_answer_28_system;
    wire [63:0] master_answer_28_word1;
    wire [63:0] master_answer_28_word2;
    wire master_answer_29_valid;
    wire master_answer_29_system;
    wire [63:0] master_answer_29_word1;
    wire [63:0] master_answer_29_word2;
    wire master_answer_30_valid;
    wire master_answer_30_system;
    wire [63:0] master_answer_30_word1;
    wire [63:0] master_answer_30_word2;
    wire master_answer_31_valid;
    wire master_answer_31_system;
    wire [63:0] master_answer_31_word1;
    wire [63:0] master_answer_31_word2;
    wire master_answer_32_valid;
    wire master_answer_32_system;
    wire [63:0] master_answer_32_word1;
    wire [63:0] master_answer_32_word2;
    wire [31:0] master_write_lanes_0;
    wire [31:0] master_write_lanes_1;
    wire [15:0] master_strobes;
    wire master_drained;
    wire master_idle;
    wire master_failed;
    reg  reset_of_loader;
    reg  reset_of_top;
    reg  reset_of_master;
    wire unused = &{1'b0, master_strobes[15:2]};

    kvmsr_axi_control control (
        .clock(clock),
        .reset(reset),
        .request_awaddr(s_axi_awaddr),
        .request_awvalid(s_axi_awvalid),
        .request_wdata(s_axi_wdata),
        .request_wstrb(s_axi_wstrb),
        .request_wvalid(s_axi_wvalid),
        .request_bready(s_axi_bready),
        .request_araddr(s_axi_araddr),
        .request_arvalid(s_axi_arvalid),
        .request_rready(s_axi_rready),
        .reply_awready(s_axi_awready),
        .reply_wready(s_axi_wready),
        .reply_bresp(s_axi_bresp),
        .reply_bvalid(s_axi_bvalid),
        .reply_arready(s_axi_arready),
        .reply_rdata(s_axi_rdata),
        .reply_rresp(s_axi_rresp),
        .reply_rvalid(s_axi_rvalid),
        .irq(irq),
        .sent_header(control_sent_header),
        .sent_word0(control_sent_word0),
        .sent_word1(control_sent_word1),
        .sent_word2(control_sent_word2),
        .is_taken(top_host_write_ready),
        .offer_header(top_host_read_header),
        .offer_word0(top_host_read_word0),
        .offer_word1(top_host_read_word1),
        .offer_word2(top_host_read_word2),
        .offered(top_host_read_valid),
        .take(control_take),
        .base(control_base),
        .limit(control_limit),
        .attributes(control_attributes),
        .load_valid(control_load_valid),
        .load_from(control_load_from),
        .load_to(control_load_to),
        .load_bytes(control_load_bytes),
        .is_loading(loader_is_loading),
        .quiet(control_quiet),
        .memory_error(master_failed),
        .restarting(control_restarting),
        .cleared(reset_of_top)
    );

    kvmsr_loader loader (
        .clock(clock),
        .reset(reset || reset_of_loader),
        .load_valid(control_load_valid),
        .load_from(control_load_from),
        .load_to(control_load_to),
        .load_bytes(control_load_bytes),
        .is_loading(loader_is_loading),
        .dram_valid(loader_dram_valid),
        .dram_beat(loader_dram_beat),
        .dram_word1(loader_dram_word1),
        .dram_word2(loader_dram_word2),
        .answer_valid(master_answer_32_valid),
        .answer_system(master_answer_32_system),
        .answer_word1(master_answer_32_word1),
        .answer_word2(master_answer_32_word2),
        .flit_header(loader_flit_header),
        .flit_word0(loader_flit_word0),
        .flit_word1(loader_flit_word1),
        .flit_word2(loader_flit_word2),
        .is_taken(top_host_write_ready)
    );

    kvmsr_top top (
        .clock(clock),
        .reset(reset || reset_of_top),
        .host_write_header(top_host_write_header),
        .host_write_word0(top_host_write_word0),
        .host_write_word1(top_host_write_word1),
        .host_write_word2(top_host_write_word2),
        .host_write_ready(top_host_write_ready),
        .host_read_header(top_host_read_header),
        .host_read_word0(top_host_read_word0),
        .host_read_word1(top_host_read_word1),
        .host_read_word2(top_host_read_word2),
        .host_read_valid(top_host_read_valid),
        .host_read_ready(control_take),
        .dram_0_valid(top_dram_0_valid),
        .dram_0_beat(top_dram_0_beat),
        .dram_0_word1(top_dram_0_word1),
        .dram_0_word2(top_dram_0_word2),
        .dram_1_valid(top_dram_1_valid),
        .dram_1_beat(top_dram_1_beat),
        .dram_1_word1(top_dram_1_word1),
        .dram_1_word2(top_dram_1_word2),
        .dram_2_valid(top_dram_2_valid),
        .dram_2_beat(top_dram_2_beat),
        .dram_2_word1(top_dram_2_word1),
        .dram_2_word2(top_dram_2_word2),
        .dram_3_valid(top_dram_3_valid),
        .dram_3_beat(top_dram_3_beat),
        .dram_3_word1(top_dram_3_word1),
        .dram_3_word2(top_dram_3_word2),
        .dram_4_valid(top_dram_4_valid),
        .dram_4_beat(top_dram_4_beat),
        .dram_4_word1(top_dram_4_word1),
        .dram_4_word2(top_dram_4_word2),
        .dram_5_valid(top_dram_5_valid),
        .dram_5_beat(top_dram_5_beat),
        .dram_5_word1(top_dram_5_word1),
        .dram_5_word2(top_dram_5_word2),
        .dram_6_valid(top_dram_6_valid),
        .dram_6_beat(top_dram_6_beat),
        .dram_6_word1(top_dram_6_word1),
        .dram_6_word2(top_dram_6_word2),
        .dram_7_valid(top_dram_7_valid),
        .dram_7_beat(top_dram_7_beat),
        .dram_7_word1(top_dram_7_word1),
        .dram_7_word2(top_dram_7_word2),
        .dram_8_valid(top_dram_8_valid),
        .dram_8_beat(top_dram_8_beat),
        .dram_8_word1(top_dram_8_word1),
        .dram_8_word2(top_dram_8_word2),
        .dram_9_valid(top_dram_9_valid),
        .dram_9_beat(top_dram_9_beat),
        .dram_9_word1(top_dram_9_word1),
        .dram_9_word2(top_dram_9_word2),
        .dram_10_valid(top_dram_10_valid),
        .dram_10_beat(top_dram_10_beat),
        .dram_10_word1(top_dram_10_word1),
        .dram_10_word2(top_dram_10_word2),
        .dram_11_valid(top_dram_11_valid),
        .dram_11_beat(top_dram_11_beat),
        .dram_11_word1(top_dram_11_word1),
        .dram_11_word2(top_dram_11_word2),
        .dram_12_valid(top_dram_12_valid),
        .dram_12_beat(top_dram_12_beat),
        .dram_12_word1(top_dram_12_word1),
        .dram_12_word2(top_dram_12_word2),
        .dram_13_valid(top_dram_13_valid),
        .dram_13_beat(top_dram_13_beat),
        .dram_13_word1(top_dram_13_word1),
        .dram_13_word2(top_dram_13_word2),
        .dram_14_valid(top_dram_14_valid),
        .dram_14_beat(top_dram_14_beat),
        .dram_14_word1(top_dram_14_word1),
        .dram_14_word2(top_dram_14_word2),
        .dram_15_valid(top_dram_15_valid),
        .dram_15_beat(top_dram_15_beat),
        .dram_15_word1(top_dram_15_word1),
        .dram_15_word2(top_dram_15_word2),
        .dram_16_valid(top_dram_16_valid),
        .dram_16_beat(top_dram_16_beat),
        .dram_16_word1(top_dram_16_word1),
        .dram_16_word2(top_dram_16_word2),
        .dram_17_valid(top_dram_17_valid),
        .dram_17_beat(top_dram_17_beat),
        .dram_17_word1(top_dram_17_word1),
        .dram_17_word2(top_dram_17_word2),
        .dram_18_valid(top_dram_18_valid),
        .dram_18_beat(top_dram_18_beat),
        .dram_18_word1(top_dram_18_word1),
        .dram_18_word2(top_dram_18_word2),
        .dram_19_valid(top_dram_19_valid),
        .dram_19_beat(top_dram_19_beat),
        .dram_19_word1(top_dram_19_word1),
        .dram_19_word2(top_dram_19_word2),
        .dram_20_valid(top_dram_20_valid),
        .dram_20_beat(top_dram_20_beat),
        .dram_20_word1(top_dram_20_word1),
        .dram_20_word2(top_dram_20_word2),
        .dram_21_valid(top_dram_21_valid),
        .dram_21_beat(top_dram_21_beat),
        .dram_21_word1(top_dram_21_word1),
        .dram_21_word2(top_dram_21_word2),
        .dram_22_valid(top_dram_22_valid),
        .dram_22_beat(top_dram_22_beat),
        .dram_22_word1(top_dram_22_word1),
        .dram_22_word2(top_dram_22_word2),
        .dram_23_valid(top_dram_23_valid),
        .dram_23_beat(top_dram_23_beat),
        .dram_23_word1(top_dram_23_word1),
        .dram_23_word2(top_dram_23_word2),
        .dram_24_valid(top_dram_24_valid),
        .dram_24_beat(top_dram_24_beat),
        .dram_24_word1(top_dram_24_word1),
        .dram_24_word2(top_dram_24_word2),
        .dram_25_valid(top_dram_25_valid),
        .dram_25_beat(top_dram_25_beat),
        .dram_25_word1(top_dram_25_word1),
        .dram_25_word2(top_dram_25_word2),
        .dram_26_valid(top_dram_26_valid),
        .dram_26_beat(top_dram_26_beat),
        .dram_26_word1(top_dram_26_word1),
        .dram_26_word2(top_dram_26_word2),
        .dram_27_valid(top_dram_27_valid),
        .dram_27_beat(top_dram_27_beat),
        .dram_27_word1(top_dram_27_word1),
        .dram_27_word2(top_dram_27_word2),
        .dram_28_valid(top_dram_28_valid),
        .dram_28_beat(top_dram_28_beat),
        .dram_28_word1(top_dram_28_word1),
        .dram_28_word2(top_dram_28_word2),
        .dram_29_valid(top_dram_29_valid),
        .dram_29_beat(top_dram_29_beat),
        .dram_29_word1(top_dram_29_word1),
        .dram_29_word2(top_dram_29_word2),
        .dram_30_valid(top_dram_30_valid),
        .dram_30_beat(top_dram_30_beat),
        .dram_30_word1(top_dram_30_word1),
        .dram_30_word2(top_dram_30_word2),
        .dram_31_valid(top_dram_31_valid),
        .dram_31_beat(top_dram_31_beat),
        .dram_31_word1(top_dram_31_word1),
        .dram_31_word2(top_dram_31_word2),
        .answer_0_valid(master_answer_0_valid),
        .answer_0_system(master_answer_0_system),
        .answer_0_word1(master_answer_0_word1),
        .answer_0_word2(master_answer_0_word2),
        .answer_1_valid(master_answer_1_valid),
        .answer_1_system(master_answer_1_system),
        .answer_1_word1(master_answer_1_word1),
        .answer_1_word2(master_answer_1_word2),
        .answer_2_valid(master_answer_2_valid),
        .answer_2_system(master_answer_2_system),
        .answer_2_word1(master_answer_2_word1),
        .answer_2_word2(master_answer_2_word2),
        .answer_3_valid(master_answer_3_valid),
        .answer_3_system(master_answer_3_system),
        .answer_3_word1(master_answer_3_word1),
        .answer_3_word2(master_answer_3_word2),
        .answer_4_valid(master_answer_4_valid),
        .answer_4_system(master_answer_4_system),
        .answer_4_word1(master_answer_4_word1),
        .answer_4_word2(master_answer_4_word2),
        .answer_5_valid(master_answer_5_valid),
        .answer_5_system(master_answer_5_system),
        .answer_5_word1(master_answer_5_word1),
        .answer_5_word2(master_answer_5_word2),
        .answer_6_valid(master_answer_6_valid),
        .answer_6_system(master_answer_6_system),
        .answer_6_word1(master_answer_6_word1),
        .answer_6_word2(master_answer_6_word2),
        .answer_7_valid(master_answer_7_valid),
        .answer_7_system(master_answer_7_system),
        .answer_7_word1(master_answer_7_word1),
        .answer_7_word2(master_answer_7_word2),
        .answer_8_valid(master_answer_8_valid),
        .answer_8_system(master_answer_8_system),
        .answer_8_word1(master_answer_8_word1),
        .answer_8_word2(master_answer_8_word2),
        .answer_9_valid(master_answer_9_valid),
        .answer_9_system(master_answer_9_system),
        .answer_9_word1(master_answer_9_word1),
        .answer_9_word2(master_answer_9_word2),
        .answer_10_valid(master_answer_10_valid),
        .answer_10_system(master_answer_10_system),
        .answer_10_word1(master_answer_10_word1),
        .answer_10_word2(master_answer_10_word2),
        .answer_11_valid(master_answer_11_valid),
        .answer_11_system(master_answer_11_system),
        .answer_11_word1(master_answer_11_word1),
        .answer_11_word2(master_answer_11_word2),
        .answer_12_valid(master_answer_12_valid),
        .answer_12_system(master_answer_12_system),
        .answer_12_word1(master_answer_12_word1),
        .answer_12_word2(master_answer_12_word2),
        .answer_13_valid(master_answer_13_valid),
        .answer_13_system(master_answer_13_system),
        .answer_13_word1(master_answer_13_word1),
        .answer_13_word2(master_answer_13_word2),
        .answer_14_valid(master_answer_14_valid),
        .answer_14_system(master_answer_14_system),
        .answer_14_word1(master_answer_14_word1),
        .answer_14_word2(master_answer_14_word2),
        .answer_15_valid(master_answer_15_valid),
        .answer_15_system(master_answer_15_system),
        .answer_15_word1(master_answer_15_word1),
        .answer_15_word2(master_answer_15_word2),
        .answer_16_valid(master_answer_16_valid),
        .answer_16_system(master_answer_16_system),
        .answer_16_word1(master_answer_16_word1),
        .answer_16_word2(master_answer_16_word2),
        .answer_17_valid(master_answer_17_valid),
        .answer_17_system(master_answer_17_system),
        .answer_17_word1(master_answer_17_word1),
        .answer_17_word2(master_answer_17_word2),
        .answer_18_valid(master_answer_18_valid),
        .answer_18_system(master_answer_18_system),
        .answer_18_word1(master_answer_18_word1),
        .answer_18_word2(master_answer_18_word2),
        .answer_19_valid(master_answer_19_valid),
        .answer_19_system(master_answer_19_system),
        .answer_19_word1(master_answer_19_word1),
        .answer_19_word2(master_answer_19_word2),
        .answer_20_valid(master_answer_20_valid),
        .answer_20_system(master_answer_20_system),
        .answer_20_word1(master_answer_20_word1),
        .answer_20_word2(master_answer_20_word2),
        .answer_21_valid(master_answer_21_valid),
        .answer_21_system(master_answer_21_system),
        .answer_21_word1(master_answer_21_word1),
        .answer_21_word2(master_answer_21_word2),
        .answer_22_valid(master_answer_22_valid),
        .answer_22_system(master_answer_22_system),
        .answer_22_word1(master_answer_22_word1),
        .answer_22_word2(master_answer_22_word2),
        .answer_23_valid(master_answer_23_valid),
        .answer_23_system(master_answer_23_system),
        .answer_23_word1(master_answer_23_word1),
        .answer_23_word2(master_answer_23_word2),
        .answer_24_valid(master_answer_24_valid),
        .answer_24_system(master_answer_24_system),
        .answer_24_word1(master_answer_24_word1),
        .answer_24_word2(master_answer_24_word2),
        .answer_25_valid(master_answer_25_valid),
        .answer_25_system(master_answer_25_system),
        .answer_25_word1(master_answer_25_word1),
        .answer_25_word2(master_answer_25_word2),
        .answer_26_valid(master_answer_26_valid),
        .answer_26_system(master_answer_26_system),
        .answer_26_word1(master_answer_26_word1),
        .answer_26_word2(master_answer_26_word2),
        .answer_27_valid(master_answer_27_valid),
        .answer_27_system(master_answer_27_system),
        .answer_27_word1(master_answer_27_word1),
        .answer_27_word2(master_answer_27_word2),
        .answer_28_valid(master_answer_28_valid),
        .answer_28_system(master_answer_28_system),
        .answer_28_word1(master_answer_28_word1),
        .answer_28_word2(master_answer_28_word2),
        .answer_29_valid(master_answer_29_valid),
        .answer_29_system(master_answer_29_system),
        .answer_29_word1(master_answer_29_word1),
        .answer_29_word2(master_answer_29_word2),
        .answer_30_valid(master_answer_30_valid),
        .answer_30_system(master_answer_30_system),
        .answer_30_word1(master_answer_30_word1),
        .answer_30_word2(master_answer_30_word2),
        .answer_31_valid(master_answer_31_valid),
        .answer_31_system(master_answer_31_system),
        .answer_31_word1(master_answer_31_word1),
        .answer_31_word2(master_answer_31_word2),
        .quiet(top_quiet)
    );

    kvmsr_axi_master master (
        .clock(clock),
        .reset(reset || reset_of_master),
        .dram_0_valid(top_dram_0_valid),
        .dram_0_beat(top_dram_0_beat),
        .dram_0_word1(top_dram_0_word1),
        .dram_0_word2(top_dram_0_word2),
        .dram_1_valid(top_dram_1_valid),
        .dram_1_beat(top_dram_1_beat),
        .dram_1_word1(top_dram_1_word1),
        .dram_1_word2(top_dram_1_word2),
        .dram_2_valid(top_dram_2_valid),
        .dram_2_beat(top_dram_2_beat),
        .dram_2_word1(top_dram_2_word1),
        .dram_2_word2(top_dram_2_word2),
        .dram_3_valid(top_dram_3_valid),
        .dram_3_beat(top_dram_3_beat),
        .dram_3_word1(top_dram_3_word1),
        .dram_3_word2(top_dram_3_word2),
        .dram_4_valid(top_dram_4_valid),
        .dram_4_beat(top_dram_4_beat),
        .dram_4_word1(top_dram_4_word1),
        .dram_4_word2(top_dram_4_word2),
        .dram_5_valid(top_dram_5_valid),
        .dram_5_beat(top_dram_5_beat),
        .dram_5_word1(top_dram_5_word1),
        .dram_5_word2(top_dram_5_word2),
        .dram_6_valid(top_dram_6_valid),
        .dram_6_beat(top_dram_6_beat),
        .dram_6_word1(top_dram_6_word1),
        .dram_6_word2(top_dram_6_word2),
        .dram_7_valid(top_dram_7_valid),
        .dram_7_beat(top_dram_7_beat),
        .dram_7_word1(top_dram_7_word1),
        .dram_7_word2(top_dram_7_word2),
        .dram_8_valid(top_dram_8_valid),
        .dram_8_beat(top_dram_8_beat),
        .dram_8_word1(top_dram_8_word1),
        .dram_8_word2(top_dram_8_word2),
        .dram_9_valid(top_dram_9_valid),
        .dram_9_beat(top_dram_9_beat),
        .dram_9_word1(top_dram_9_word1),
        .dram_9_word2(top_dram_9_word2),
        .dram_10_valid(top_dram_10_valid),
        .dram_10_beat(top_dram_10_beat),
        .dram_10_word1(top_dram_10_word1),
        .dram_10_word2(top_dram_10_word2),
        .dram_11_valid(top_dram_11_valid),
        .dram_11_beat(top_dram_11_beat),
        .dram_11_word1(top_dram_11_word1),
        .dram_11_word2(top_dram_11_word2),
        .dram_12_valid(top_dram_12_valid),
        .dram_12_beat(top_dram_12_beat),
        .dram_12_word1(top_dram_12_word1),
        .dram_12_word2(top_dram_12_word2),
        .dram_13_valid(top_dram_13_valid),
        .dram_13_beat(top_dram_13_beat),
        .dram_13_word1(top_dram_13_word1),
        .dram_13_word2(top_dram_13_word2),
        .dram_14_valid(top_dram_14_valid),
        .dram_14_beat(top_dram_14_beat),
        .dram_14_word1(top_dram_14_word1),
        .dram_14_word2(top_dram_14_word2),
        .dram_15_valid(top_dram_15_valid),
        .dram_15_beat(top_dram_15_beat),
        .dram_15_word1(top_dram_15_word1),
        .dram_15_word2(top_dram_15_word2),
        .dram_16_valid(top_dram_16_valid),
        .dram_16_beat(top_dram_16_beat),
        .dram_16_word1(top_dram_16_word1),
        .dram_16_word2(top_dram_16_word2),
        .dram_17_valid(top_dram_17_valid),
        .dram_17_beat(top_dram_17_beat),
        .dram_17_word1(top_dram_17_word1),
        .dram_17_word2(top_dram_17_word2),
        .dram_18_valid(top_dram_18_valid),
        .dram_18_beat(top_dram_18_beat),
        .dram_18_word1(top_dram_18_word1),
        .dram_18_word2(top_dram_18_word2),
        .dram_19_valid(top_dram_19_valid),
        .dram_19_beat(top_dram_19_beat),
        .dram_19_word1(top_dram_19_word1),
        .dram_19_word2(top_dram_19_word2),
        .dram_20_valid(top_dram_20_valid),
        .dram_20_beat(top_dram_20_beat),
        .dram_20_word1(top_dram_20_word1),
        .dram_20_word2(top_dram_20_word2),
        .dram_21_valid(top_dram_21_valid),
        .dram_21_beat(top_dram_21_beat),
        .dram_21_word1(top_dram_21_word1),
        .dram_21_word2(top_dram_21_word2),
        .dram_22_valid(top_dram_22_valid),
        .dram_22_beat(top_dram_22_beat),
        .dram_22_word1(top_dram_22_word1),
        .dram_22_word2(top_dram_22_word2),
        .dram_23_valid(top_dram_23_valid),
        .dram_23_beat(top_dram_23_beat),
        .dram_23_word1(top_dram_23_word1),
        .dram_23_word2(top_dram_23_word2),
        .dram_24_valid(top_dram_24_valid),
        .dram_24_beat(top_dram_24_beat),
        .dram_24_word1(top_dram_24_word1),
        .dram_24_word2(top_dram_24_word2),
        .dram_25_valid(top_dram_25_valid),
        .dram_25_beat(top_dram_25_beat),
        .dram_25_word1(top_dram_25_word1),
        .dram_25_word2(top_dram_25_word2),
        .dram_26_valid(top_dram_26_valid),
        .dram_26_beat(top_dram_26_beat),
        .dram_26_word1(top_dram_26_word1),
        .dram_26_word2(top_dram_26_word2),
        .dram_27_valid(top_dram_27_valid),
        .dram_27_beat(top_dram_27_beat),
        .dram_27_word1(top_dram_27_word1),
        .dram_27_word2(top_dram_27_word2),
        .dram_28_valid(top_dram_28_valid),
        .dram_28_beat(top_dram_28_beat),
        .dram_28_word1(top_dram_28_word1),
        .dram_28_word2(top_dram_28_word2),
        .dram_29_valid(top_dram_29_valid),
        .dram_29_beat(top_dram_29_beat),
        .dram_29_word1(top_dram_29_word1),
        .dram_29_word2(top_dram_29_word2),
        .dram_30_valid(top_dram_30_valid),
        .dram_30_beat(top_dram_30_beat),
        .dram_30_word1(top_dram_30_word1),
        .dram_30_word2(top_dram_30_word2),
        .dram_31_valid(top_dram_31_valid),
        .dram_31_beat(top_dram_31_beat),
        .dram_31_word1(top_dram_31_word1),
        .dram_31_word2(top_dram_31_word2),
        .dram_32_valid(loader_dram_valid),
        .dram_32_beat(loader_dram_beat),
        .dram_32_word1(loader_dram_word1),
        .dram_32_word2(loader_dram_word2),
        .answer_0_valid(master_answer_0_valid),
        .answer_0_system(master_answer_0_system),
        .answer_0_word1(master_answer_0_word1),
        .answer_0_word2(master_answer_0_word2),
        .answer_1_valid(master_answer_1_valid),
        .answer_1_system(master_answer_1_system),
        .answer_1_word1(master_answer_1_word1),
        .answer_1_word2(master_answer_1_word2),
        .answer_2_valid(master_answer_2_valid),
        .answer_2_system(master_answer_2_system),
        .answer_2_word1(master_answer_2_word1),
        .answer_2_word2(master_answer_2_word2),
        .answer_3_valid(master_answer_3_valid),
        .answer_3_system(master_answer_3_system),
        .answer_3_word1(master_answer_3_word1),
        .answer_3_word2(master_answer_3_word2),
        .answer_4_valid(master_answer_4_valid),
        .answer_4_system(master_answer_4_system),
        .answer_4_word1(master_answer_4_word1),
        .answer_4_word2(master_answer_4_word2),
        .answer_5_valid(master_answer_5_valid),
        .answer_5_system(master_answer_5_system),
        .answer_5_word1(master_answer_5_word1),
        .answer_5_word2(master_answer_5_word2),
        .answer_6_valid(master_answer_6_valid),
        .answer_6_system(master_answer_6_system),
        .answer_6_word1(master_answer_6_word1),
        .answer_6_word2(master_answer_6_word2),
        .answer_7_valid(master_answer_7_valid),
        .answer_7_system(master_answer_7_system),
        .answer_7_word1(master_answer_7_word1),
        .answer_7_word2(master_answer_7_word2),
        .answer_8_valid(master_answer_8_valid),
        .answer_8_system(master_answer_8_system),
        .answer_8_word1(master_answer_8_word1),
        .answer_8_word2(master_answer_8_word2),
        .answer_9_valid(master_answer_9_valid),
        .answer_9_system(master_answer_9_system),
        .answer_9_word1(master_answer_9_word1),
        .answer_9_word2(master_answer_9_word2),
        .answer_10_valid(master_answer_10_valid),
        .answer_10_system(master_answer_10_system),
        .answer_10_word1(master_answer_10_word1),
        .answer_10_word2(master_answer_10_word2),
        .answer_11_valid(master_answer_11_valid),
        .answer_11_system(master_answer_11_system),
        .answer_11_word1(master_answer_11_word1),
        .answer_11_word2(master_answer_11_word2),
        .answer_12_valid(master_answer_12_valid),
        .answer_12_system(master_answer_12_system),
        .answer_12_word1(master_answer_12_word1),
        .answer_12_word2(master_answer_12_word2),
        .answer_13_valid(master_answer_13_valid),
        .answer_13_system(master_answer_13_system),
        .answer_13_word1(master_answer_13_word1),
        .answer_13_word2(master_answer_13_word2),
        .answer_14_valid(master_answer_14_valid),
        .answer_14_system(master_answer_14_system),
        .answer_14_word1(master_answer_14_word1),
        .answer_14_word2(master_answer_14_word2),
        .answer_15_valid(master_answer_15_valid),
        .answer_15_system(master_answer_15_system),
        .answer_15_word1(master_answer_15_word1),
        .answer_15_word2(master_answer_15_word2),
        .answer_16_valid(master_answer_16_valid),
        .answer_16_system(master_answer_16_system),
        .answer_16_word1(master_answer_16_word1),
        .answer_16_word2(master_answer_16_word2),
        .answer_17_valid(master_answer_17_valid),
        .answer_17_system(master_answer_17_system),
        .answer_17_word1(master_answer_17_word1),
        .answer_17_word2(master_answer_17_word2),
        .answer_18_valid(master_answer_18_valid),
        .answer_18_system(master_answer_18_system),
        .answer_18_word1(master_answer_18_word1),
        .answer_18_word2(master_answer_18_word2),
        .answer_19_valid(master_answer_19_valid),
        .answer_19_system(master_answer_19_system),
        .answer_19_word1(master_answer_19_word1),
        .answer_19_word2(master_answer_19_word2),
        .answer_20_valid(master_answer_20_valid),
        .answer_20_system(master_answer_20_system),
        .answer_20_word1(master_answer_20_word1),
        .answer_20_word2(master_answer_20_word2),
        .answer_21_valid(master_answer_21_valid),
        .answer_21_system(master_answer_21_system),
        .answer_21_word1(master_answer_21_word1),
        .answer_21_word2(master_answer_21_word2),
        .answer_22_valid(master_answer_22_valid),
        .answer_22_system(master_answer_22_system),
        .answer_22_word1(master_answer_22_word1),
        .answer_22_word2(master_answer_22_word2),
        .answer_23_valid(master_answer_23_valid),
        .answer_23_system(master_answer_23_system),
        .answer_23_word1(master_answer_23_word1),
        .answer_23_word2(master_answer_23_word2),
        .answer_24_valid(master_answer_24_valid),
        .answer_24_system(master_answer_24_system),
        .answer_24_word1(master_answer_24_word1),
        .answer_24_word2(master_answer_24_word2),
        .answer_25_valid(master_answer_25_valid),
        .answer_25_system(master_answer_25_system),
        .answer_25_word1(master_answer_25_word1),
        .answer_25_word2(master_answer_25_word2),
        .answer_26_valid(master_answer_26_valid),
        .answer_26_system(master_answer_26_system),
        .answer_26_word1(master_answer_26_word1),
        .answer_26_word2(master_answer_26_word2),
        .answer_27_valid(master_answer_27_valid),
        .answer_27_system(master_answer_27_system),
        .answer_27_word1(master_answer_27_word1),
        .answer_27_word2(master_answer_27_word2),
        .answer_28_valid(master_answer_28_valid),
        .answer_28_system(master_answer_28_system),
        .answer_28_word1(master_answer_28_word1),
        .answer_28_word2(master_answer_28_word2),
        .answer_29_valid(master_answer_29_valid),
        .answer_29_system(master_answer_29_system),
        .answer_29_word1(master_answer_29_word1),
        .answer_29_word2(master_answer_29_word2),
        .answer_30_valid(master_answer_30_valid),
        .answer_30_system(master_answer_30_system),
        .answer_30_word1(master_answer_30_word1),
        .answer_30_word2(master_answer_30_word2),
        .answer_31_valid(master_answer_31_valid),
        .answer_31_system(master_answer_31_system),
        .answer_31_word1(master_answer_31_word1),
        .answer_31_word2(master_answer_31_word2),
        .answer_32_valid(master_answer_32_valid),
        .answer_32_system(master_answer_32_system),
        .answer_32_word1(master_answer_32_word1),
        .answer_32_word2(master_answer_32_word2),
        .request_awid(m_axi_awid),
        .request_awaddr(m_axi_awaddr),
        .request_awlen(m_axi_awlen),
        .request_awsize(m_axi_awsize),
        .request_awburst(m_axi_awburst),
        .request_awcache(m_axi_awcache),
        .request_awprot(m_axi_awprot),
        .request_awvalid(m_axi_awvalid),
        .request_wlast(m_axi_wlast),
        .request_wvalid(m_axi_wvalid),
        .request_bready(m_axi_bready),
        .request_arid(m_axi_arid),
        .request_araddr(m_axi_araddr),
        .request_arlen(m_axi_arlen),
        .request_arsize(m_axi_arsize),
        .request_arburst(m_axi_arburst),
        .request_arcache(m_axi_arcache),
        .request_arprot(m_axi_arprot),
        .request_arvalid(m_axi_arvalid),
        .request_rready(m_axi_rready),
        .reply_awready(m_axi_awready),
        .reply_wready(m_axi_wready),
        .reply_bid(m_axi_bid),
        .reply_bresp(m_axi_bresp),
        .reply_bvalid(m_axi_bvalid),
        .reply_arready(m_axi_arready),
        .reply_rid(m_axi_rid),
        .reply_rresp(m_axi_rresp),
        .reply_rlast(m_axi_rlast),
        .reply_rvalid(m_axi_rvalid),
        .write_lanes_0(master_write_lanes_0),
        .write_lanes_1(master_write_lanes_1),
        .strobes(master_strobes),
        .read_lanes_0(m_axi_rdata[31:0]),
        .read_lanes_1(m_axi_rdata[63:32]),
        .base(control_base),
        .limit(control_limit),
        .attributes(control_attributes),
        .halt(control_restarting),
        .drained(master_drained),
        .idle(master_idle),
        .failed(master_failed)
    );

    assign control_quiet = top_quiet && master_idle;

    always @* begin
        written = 64'd0;
        strobes = 8'd0;
        lane = master_write_lanes_0;
        written = written | ({32'd0, lane} << 1'd0);
        strobe = 4'd0;
        if (master_strobes[0]) begin
            strobe = 4'd15;
        end
        strobes = strobes | ({4'd0, strobe} << 1'd0);
        lane = master_write_lanes_1;
        written = written | ({32'd0, lane} << 6'd32);
        strobe = 4'd0;
        if (master_strobes[1]) begin
            strobe = 4'd15;
        end
        strobes = strobes | ({4'd0, strobe} << 3'd4);
        m_axi_wdata = written;
        m_axi_wstrb = strobes;
        top_host_write_header = control_sent_header;
        top_host_write_word0 = control_sent_word0;
        top_host_write_word1 = control_sent_word1;
        top_host_write_word2 = control_sent_word2;
        if (loader_flit_header[0]) begin
            top_host_write_header = loader_flit_header;
            top_host_write_word0 = loader_flit_word0;
            top_host_write_word1 = loader_flit_word1;
            top_host_write_word2 = loader_flit_word2;
        end
    end

    always @(posedge clock) begin : step
        reg clears;
        clears = 1'd0;
        clears = control_restarting && master_drained && !reset_of_top;
        reset_of_loader <= clears;
        reset_of_top <= clears;
        reset_of_master <= clears;
        if (reset) begin
            reset_of_loader <= 1'd0;
            reset_of_top <= 1'd0;
            reset_of_master <= 1'd0;
        end
    end
endmodule
