// Generated from kvmsr_hdl::memory::MemoryController. Do not edit.
`timescale 1ns / 1ps
/// The memory controller: one port of a DRAM stack.
///
/// ```text
///            ┌─ channel: Request ─▶ Reply ──┐
///  rx ─▶ receiver      │ beats   ▲ answers  ├─▶ tx
///            └─ channel: System ─▶ System ──┘
///                      ▼         │
///                         DRAM
/// ```
///
/// The two channels share only the DRAM port, which never blocks. So spills and refills go on while
/// replies wait for a lane that is spilling.
///
/// Serves reads and writes of one to eight words, two words a cycle, in the order of their arrival.
module kvmsr_memory_controller (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output reg  [63:0] tx_header,
    output reg  [63:0] tx_word0,
    output reg  [63:0] tx_word1,
    output reg  [63:0] tx_word2,
    output wire dram_valid,
    /// A packed [`Beat`].
    output wire [63:0] dram_beat,
    output wire [63:0] dram_word1,
    output wire [63:0] dram_word2,
    input  wire answer_valid,
    input  wire answer_system,
    input  wire [63:0] answer_word1,
    input  wire [63:0] answer_word2,
    /// Nothing changes until a flit or an answer arrives.
    output wire idle
);
    wire is_system;
    wire go;
    wire take;
    wire send_system;
    wire send_ordinary;
    localparam [1:0] Net_System = 2'd3;
    reg  header_valid;
    reg  [1:0] header_net;
    wire receiver_offered;
    wire [63:0] receiver_offer_header;
    wire [63:0] receiver_offer_word0;
    wire [63:0] receiver_offer_word1;
    wire [63:0] receiver_offer_word2;
    wire [1:0] receiver_offer_net;
    wire [3:0] receiver_occupied;
    reg  [3:0] credits_sent;
    wire [3:0] credits_full;
    wire [63:0] credits_used;
    wire sequencer_finishes_flit;
    wire [63:0] sequencer_reply_header;
    wire [63:0] sequencer_reply_word0;
    wire [63:0] sequencer_reply_word1;
    wire [63:0] sequencer_reply_word2;
    wire ordinary_push;
    wire ordinary_full;
    wire ordinary_answered;
    wire ordinary_ready;
    wire [63:0] ordinary_reply_header;
    wire [63:0] ordinary_reply_word0;
    wire [63:0] ordinary_reply_word1;
    wire [63:0] ordinary_reply_word2;
    wire ordinary_idle;
    wire system_push;
    wire system_full;
    wire system_answered;
    wire system_ready;
    wire [63:0] system_reply_header;
    wire [63:0] system_reply_word0;
    wire [63:0] system_reply_word1;
    wire [63:0] system_reply_word2;
    wire system_idle;
    wire unused = &{1'b0, credits_full[1:0], credits_used};

    kvmsr_link_receiver receiver (
        .clock(clock),
        .reset(reset),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .offered(receiver_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .offer_net(receiver_offer_net),
        .take(take),
        .keep(go),
        .occupied(receiver_occupied)
    );

    kvmsr_credits credits (
        .clock(clock),
        .reset(reset),
        .sent(credits_sent),
        .returning_valid(rx_header[0]),
        .returning_last(rx_header[1]),
        .returning_net(rx_header[3:2]),
        .returning_credit(rx_header[4]),
        .returning_credit_net(rx_header[6:5]),
        .returning_cargo(rx_header[8:7]),
        .returning_to_memory(rx_header[9]),
        .returning_hops(rx_header[13:10]),
        .returning_to(rx_header[38:14]),
        .returning_from(rx_header[63:39]),
        .full(credits_full),
        .used(credits_used)
    );

    kvmsr_beat_sequencer sequencer (
        .clock(clock),
        .reset(reset),
        .go(go),
        .flit_header(receiver_offer_header),
        .flit_word0(receiver_offer_word0),
        .flit_word1(receiver_offer_word1),
        .flit_word2(receiver_offer_word2),
        .is_system(is_system),
        .finishes_flit(sequencer_finishes_flit),
        .reply_header(sequencer_reply_header),
        .reply_word0(sequencer_reply_word0),
        .reply_word1(sequencer_reply_word1),
        .reply_word2(sequencer_reply_word2),
        .dram_valid(dram_valid),
        .dram_beat(dram_beat),
        .dram_word1(dram_word1),
        .dram_word2(dram_word2)
    );

    kvmsr_memory_channel ordinary (
        .clock(clock),
        .reset(reset),
        .push(ordinary_push),
        .planned_header(sequencer_reply_header),
        .planned_word0(sequencer_reply_word0),
        .planned_word1(sequencer_reply_word1),
        .planned_word2(sequencer_reply_word2),
        .full(ordinary_full),
        .answered(ordinary_answered),
        .answer_valid(answer_valid),
        .answer_system(answer_system),
        .answer_word1(answer_word1),
        .answer_word2(answer_word2),
        .ready(ordinary_ready),
        .reply_header(ordinary_reply_header),
        .reply_word0(ordinary_reply_word0),
        .reply_word1(ordinary_reply_word1),
        .reply_word2(ordinary_reply_word2),
        .pop(send_ordinary),
        .idle(ordinary_idle)
    );

    kvmsr_memory_channel system (
        .clock(clock),
        .reset(reset),
        .push(system_push),
        .planned_header(sequencer_reply_header),
        .planned_word0(sequencer_reply_word0),
        .planned_word1(sequencer_reply_word1),
        .planned_word2(sequencer_reply_word2),
        .full(system_full),
        .answered(system_answered),
        .answer_valid(answer_valid),
        .answer_system(answer_system),
        .answer_word1(answer_word1),
        .answer_word2(answer_word2),
        .ready(system_ready),
        .reply_header(system_reply_header),
        .reply_word0(system_reply_word0),
        .reply_word1(system_reply_word1),
        .reply_word2(system_reply_word2),
        .pop(send_system),
        .idle(system_idle)
    );

    assign idle = !(|receiver_occupied) && !(|tx_header) && !dram_valid && ordinary_idle && system_idle;
    assign is_system = receiver_offer_net == Net_System;
    assign go = receiver_offered && ((is_system && !system_full) || (!is_system && !ordinary_full));
    assign take = go && sequencer_finishes_flit;
    assign send_system = system_ready && !credits_full[3];
    assign send_ordinary = ordinary_ready && !credits_full[2] && !send_system;
    assign ordinary_push = go && !is_system;
    assign ordinary_answered = answer_valid && !answer_system;
    assign system_push = go && is_system;
    assign system_answered = answer_valid && answer_system;

    always @* begin
        header_valid = 1'd0;
        header_net = 2'd0;
        if (send_system) begin
            header_valid = system_reply_header[0];
            header_net = system_reply_header[3:2];
        end else if (send_ordinary) begin
            header_valid = ordinary_reply_header[0];
            header_net = ordinary_reply_header[3:2];
        end
        credits_sent = {3'd0, header_valid} << header_net;
    end

    always @(posedge clock) begin : step
        reg header_last;
        reg header_credit;
        reg [1:0] header_credit_net;
        reg [1:0] header_cargo;
        reg header_to_memory;
        reg [3:0] header_hops;
        reg [24:0] header_to;
        reg [24:0] header_from;
        header_last = 1'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        header_last = 1'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        if (send_system) begin
            header_last = system_reply_header[1];
            header_credit = system_reply_header[4];
            header_credit_net = system_reply_header[6:5];
            header_cargo = system_reply_header[8:7];
            header_to_memory = system_reply_header[9];
            header_hops = system_reply_header[13:10];
            header_to = system_reply_header[38:14];
            header_from = system_reply_header[63:39];
            tx_word0 <= system_reply_word0;
            tx_word1 <= system_reply_word1;
            tx_word2 <= system_reply_word2;
        end else if (send_ordinary) begin
            header_last = ordinary_reply_header[1];
            header_credit = ordinary_reply_header[4];
            header_credit_net = ordinary_reply_header[6:5];
            header_cargo = ordinary_reply_header[8:7];
            header_to_memory = ordinary_reply_header[9];
            header_hops = ordinary_reply_header[13:10];
            header_to = ordinary_reply_header[38:14];
            header_from = ordinary_reply_header[63:39];
            tx_word0 <= ordinary_reply_word0;
            tx_word1 <= ordinary_reply_word1;
            tx_word2 <= ordinary_reply_word2;
        end
        if (take) begin
            header_credit = 1'd1;
            header_credit_net = receiver_offer_net;
        end
        tx_header <= {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
        if (reset) begin
            tx_header <= 64'd0;
            tx_word0 <= 64'd0;
            tx_word1 <= 64'd0;
            tx_word2 <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        localparam [1:0] Net_Request = 2'd1;
        reg takes_only_requests_and_spills;
        takes_only_requests_and_spills = 1'd1;
        takes_only_requests_and_spills = takes_only_requests_and_spills && (!go || is_system || (receiver_offer_net == Net_Request));
        if (!reset) begin : assert_takes_only_requests_and_spills assert (takes_only_requests_and_spills); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
