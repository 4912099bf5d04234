// Generated from kvmsr_hdl::lane::balance::detour::Detour. Do not edit.
`timescale 1ns / 1ps
/// Sends the reduces of a hot key on to other lanes.
///
/// A reduce that would spill takes a detour if its key is one of the last four that did spill. The
/// helpers merge such pairs and send them back, so a key's owner needs a cycle for each and not a handler.
///
/// A detour takes the reply network, as a hot key has jammed that of events. Lanes take replies whatever
/// becomes of events, so a detour may wait for its credits.
module kvmsr_detour (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [63:0] sharing_helpers,
    input  wire sharing_offering,
    input  wire sharing_detour_armed,
    input  wire [15:0] sharing_detour_from,
    input  wire [15:0] sharing_detour_to,
    input  wire offered,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    /// A reduce that began now would spill.
    input  wire crowded,
    input  wire spill_begun,
    /// The offer continues a detour, so the inbox must leave it alone.
    output reg  follows,
    /// The offer is the first flit of a detour, so it must not spill.
    output wire diverts,
    /// No detour can begin, and none is under way.
    output wire is_off,
    /// The link is not in use, and has a credit.
    input  wire link_free,
    /// The offer leaves now, with this word 0, for `helper`.
    output wire goes,
    output wire [63:0] word0,
    output wire [24:0] helper
);
    localparam [1:0] Net_Event = 2'd0;
    wire [1:0] header_net;
    localparam [1:0] Class_Reduce = 2'd2;
    reg  [24:0] word_lane;
    wire [7:0] word_thread;
    wire [6:0] word_generation;
    reg  [15:0] word_label;
    wire [3:0] word_count;
    wire [1:0] word_class;
    wire word_linked;
    wire word_live;
    reg  watched;
    reg  [31:0] key;
    reg  hot;
    reg  continues;
    /// The last pick found no other lane.
    reg  is_alone;
    wire begins;
    wire round_robin_picks;
    /// The low halves of four keys, with the newest lowest.
    reg  [31:0] recent_0;
    reg  [31:0] recent_1;
    reg  [31:0] recent_2;
    reg  [31:0] recent_3;
    localparam [1:0] HelperState_Unpicked = 2'd0;
    localparam [1:0] HelperState_Picking = 2'd1;
    localparam [1:0] HelperState_Picked = 2'd2;
    reg  [1:0] helper_state;
    /// Sixteen messages go to one helper, so that it has something to merge.
    reg  [3:0] burst;
    /// A message's first flit has gone, and its last has not.
    reg  open;
    wire unused = &{1'b0, sharing_offering, offer_header[0], offer_header[63:4], offer_word1[63:32],
            offer_word2};

    kvmsr_round_robin round_robin (
        .clock(clock),
        .reset(reset),
        .lane(lane),
        .picks(round_robin_picks),
        .candidates(sharing_helpers),
        .picked(helper)
    );

    assign diverts = hot && !is_alone;
    assign is_off = !sharing_detour_armed && !open;
    assign goes = begins || (continues && link_free);
    assign word0 = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
    assign header_net = offer_header[3:2];
    assign word_thread = offer_word0[32:25];
    assign word_generation = offer_word0[39:33];
    assign word_count = offer_word0[59:56];
    assign word_class = offer_word0[61:60];
    assign word_linked = offer_word0[62];
    assign word_live = offer_word0[63];
    assign begins = hot && (link_free && (helper_state == HelperState_Picked) && !is_alone);
    assign round_robin_picks = helper_state == HelperState_Picking;

    always @* begin
        is_alone = 1'd0;
        if (sharing_detour_armed || open) begin
            is_alone = (helper_state == HelperState_Picked) && (helper == lane);
        end
    end

    always @* begin
        continues = 1'd0;
        if (sharing_detour_armed || open) begin
            if (offered && (header_net == Net_Event)) begin
                continues = open;
            end
        end
        follows = continues;
    end

    always @* begin
        word_lane = offer_word0[24:0];
        if (sharing_detour_armed || open) begin
            if (!open) begin
                word_lane = helper;
            end
        end
    end

    always @* begin
        word_label = offer_word0[55:40];
        watched = 1'd0;
        if (sharing_detour_armed || open) begin
            if (offered && (header_net == Net_Event)) begin
                watched = !open && crowded && (word_class == Class_Reduce) && (word_label == sharing_detour_from);
            end
            if (!open) begin
                word_label = sharing_detour_to;
            end
        end
    end

    always @* begin
        key = 32'd0;
        hot = 1'd0;
        if (sharing_detour_armed || open) begin
            if (watched) begin
                key = offer_word1[31:0];
                hot = (recent_0 == key) || (recent_1 == key) || (recent_2 == key) || (recent_3 == key);
            end
        end
    end

    always @(posedge clock) begin : step
        reg header_last;
        header_last = 1'd0;
        header_last = offer_header[1];
        case (helper_state)
            HelperState_Unpicked: begin
                if (hot) begin
                    helper_state <= HelperState_Picking;
                end
            end
            HelperState_Picking: helper_state <= HelperState_Picked;
            default /* HelperState_Picked */: begin
                if ((begins && (&burst)) || (is_alone && spill_begun)) begin
                    helper_state <= HelperState_Unpicked;
                end
            end
        endcase
        if (begins) begin
            burst <= burst + 4'd1;
            open <= !header_last;
        end else if (continues && link_free) begin
            open <= !header_last;
        end else if (watched && !hot && spill_begun) begin
            recent_0 <= offer_word1[31:0];
            recent_1 <= recent_0;
            recent_2 <= recent_1;
            recent_3 <= recent_2;
        end
        if (!sharing_detour_armed) begin
            burst <= 4'd0;
            helper_state <= HelperState_Unpicked;
        end
        if (reset) begin
            recent_0 <= 32'd0;
            recent_1 <= 32'd0;
            recent_2 <= 32'd0;
            recent_3 <= 32'd0;
            helper_state <= 2'd0;
            burst <= 4'd0;
            open <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg keeps_its_helper_for_a_whole_message;
        keeps_its_helper_for_a_whole_message = 1'd1;
        keeps_its_helper_for_a_whole_message = keeps_its_helper_for_a_whole_message && !(open && (helper_state == HelperState_Picking));
        if (!reset) begin : assert_keeps_its_helper_for_a_whole_message assert (keeps_its_helper_for_a_whole_message); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
