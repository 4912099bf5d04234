// Generated from kvmsr_hdl::lane::detour::Detour, which documents it. Do not edit.
`timescale 1ns / 1ps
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
    input  wire crowded,
    input  wire spill_begun,
    output reg  claims,
    input  wire link_free,
    output wire goes,
    output reg  [63:0] word0,
    output reg  [24:0] helper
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
    reg  follows;
    reg  starts;
    wire begins;
    reg  [63:0] candidates;
    reg  [24:0] chosen;
    reg  [63:0] picker_candidates;
    wire picker_advance;
    wire [24:0] picker_picked;
    reg  [31:0] recent_0;
    reg  [31:0] recent_1;
    reg  [31:0] recent_2;
    reg  [31:0] recent_3;
    reg  [24:0] current;
    reg  [3:0] burst;
    reg  open;
    wire unused = &{1'b0, sharing_offering, offer_header[0], offer_header[63:4], offer_word1[63:32],
            offer_word2};

    kvmsr_picker picker (
        .clock(clock),
        .reset(reset),
        .lane(lane),
        .candidates(picker_candidates),
        .advance(picker_advance),
        .picked(picker_picked)
    );

    assign goes = begins || (follows && link_free);
    assign header_net = offer_header[3:2];
    assign word_thread = offer_word0[32:25];
    assign word_generation = offer_word0[39:33];
    assign word_count = offer_word0[59:56];
    assign word_class = offer_word0[61:60];
    assign word_linked = offer_word0[62];
    assign word_live = offer_word0[63];
    assign begins = starts && link_free;
    assign picker_advance = begins && !(|burst);

    always @* begin
        follows = 1'd0;
        if (sharing_detour_armed || open) begin
            if (offered && (header_net == Net_Event)) begin
                follows = open;
            end
        end
    end

    always @* begin
        key = 32'd0;
        word_label = offer_word0[55:40];
        watched = 1'd0;
        hot = 1'd0;
        if (sharing_detour_armed || open) begin
            if (offered && (header_net == Net_Event)) begin
                watched = !open && crowded && (word_class == Class_Reduce) && (word_label == sharing_detour_from);
            end
            if (watched) begin
                key = offer_word1[31:0];
                hot = (recent_0 == key) || (recent_1 == key) || (recent_2 == key) || (recent_3 == key);
            end
        end
        if (hot) begin
            word_label = sharing_detour_to;
        end
    end

    always @* begin
        candidates = 64'd0;
        if (sharing_detour_armed || open) begin
            if (hot && !(|burst)) begin
                candidates = sharing_helpers;
            end
        end
        picker_candidates = candidates;
    end

    always @* begin
        word_lane = offer_word0[24:0];
        chosen = current;
        if (hot) begin
            if (!(|burst)) begin
                chosen = picker_picked;
            end
            word_lane = chosen;
        end
        word0 = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
        helper = chosen;
    end

    always @* begin
        starts = 1'd0;
        if (hot) begin
            starts = chosen != lane;
        end
        claims = starts || follows;
    end

    always @(posedge clock) begin : step
        reg header_last;
        header_last = 1'd0;
        header_last = offer_header[1];
        if (begins) begin
            current <= chosen;
            burst <= burst + 4'd1;
            open <= !header_last;
        end else if (follows && link_free) begin
            open <= !header_last;
        end else if (watched && !hot && spill_begun) begin
            recent_0 <= offer_word1[31:0];
            recent_1 <= recent_0;
            recent_2 <= recent_1;
            recent_3 <= recent_2;
        end
        if (!sharing_detour_armed) begin
            burst <= 4'd0;
        end
        if (reset) begin
            recent_0 <= 32'd0;
            recent_1 <= 32'd0;
            recent_2 <= 32'd0;
            recent_3 <= 32'd0;
            current <= 25'd0;
            burst <= 4'd0;
            open <= 1'd0;
        end
    end
endmodule
