// Generated from kvmsr_hdl::lane::balance::status_table::StatusTable. Do not edit.
`timescale 1ns / 1ps
/// What a lane knows of the *status* of each lane in its neighbourhood.
///
/// Keeps two bits for each of 64 lanes: whether it is busy, and whether it offers work.
///
/// ```text
///   a lane whose bits change ──▶ the neighbourhood's first lane ──▶ each other lane in turn
/// ```
///
/// Nothing travels while nothing changes, and a status uses the link only in a cycle that is free.
module kvmsr_status_table (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [24:0] lanes,
    input  wire [63:0] sharing_helpers,
    input  wire sharing_offering,
    input  wire sharing_detour_armed,
    input  wire [15:0] sharing_detour_from,
    input  wire [15:0] sharing_detour_to,
    input  wire is_running,
    /// `offer` is a status.
    input  wire heard,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    output reg  news_valid,
    output reg  [63:0] news_word0,
    output reg  [63:0] news_word1,
    output reg  [63:0] news_word2,
    output reg  [24:0] listener,
    input  wire sent,
    output reg  [63:0] busy_lanes,
    output reg  [63:0] donors,
    output wire idle
);
    wire is_first;
    wire changed;
    reg  [63:0] own_bit;
    reg  [24:0] next_listener;
    wire meter_is_working;
    wire meter_is_busy;
    wire meter_is_empty;
    reg  told_busy;
    reg  told_offering;
    /// At the first lane: the tables have changed since the last round began.
    reg  stale;
    /// The next lane of the round, or 0 between rounds.
    reg  [5:0] round;
    /// A round sends in every fourth cycle at most.
    reg  [1:0] pause;
    wire unused = &{1'b0, sharing_detour_armed, sharing_detour_from, sharing_detour_to, offer_header};

    kvmsr_load_meter meter (
        .clock(clock),
        .reset(reset),
        .is_working(meter_is_working),
        .is_busy(meter_is_busy),
        .is_empty(meter_is_empty)
    );

    assign idle = meter_is_empty && !changed && !stale && !(|round);
    assign is_first = !(|lane[5:0]);
    assign changed = (meter_is_busy != told_busy) || (sharing_offering != told_offering);
    assign meter_is_working = is_running && (|sharing_helpers);

    always @* begin
        own_bit = 64'd0;
        news_valid = 1'd0;
        news_word0 = busy_lanes;
        news_word1 = donors;
        news_word2 = ~64'd0;
        next_listener = lane | {19'd0, round};
        if (|round) begin
            news_valid = !(|pause);
        end else if (changed && !is_first) begin
            own_bit = 64'd1 << lane[5:0];
            news_valid = 1'd1;
            news_word0 = 64'd0 - (64'd0 + {63'd0, meter_is_busy});
            news_word1 = 64'd0 - (64'd0 + {63'd0, sharing_offering});
            news_word2 = own_bit;
            next_listener = lane & ~25'd63;
        end
        listener = next_listener;
    end

    always @(posedge clock) begin : step
        if (|round) begin
            if (sent) begin
                pause <= 2'd3;
                round <= round + 6'd1;
                if (next_listener == (lanes - 25'd1)) begin
                    round <= 6'd0;
                end
            end else if (|pause) begin
                pause <= pause - 2'd1;
            end
        end else if (stale) begin
            stale <= 1'd0;
            round <= 6'd0 + {5'd0, lanes != 25'd1};
        end
        if (heard) begin
            busy_lanes <= (busy_lanes & ~offer_word2) | (offer_word0 & offer_word2);
            donors <= (donors & ~offer_word2) | (offer_word1 & offer_word2);
            stale <= is_first;
        end
        if (changed) begin
            if (is_first && !heard) begin
                busy_lanes <= busy_lanes;
                busy_lanes[0] <= meter_is_busy;
                donors <= donors;
                donors[0] <= sharing_offering;
                stale <= 1'd1;
            end
            if ((is_first && !heard) || (!is_first && sent)) begin
                told_busy <= meter_is_busy;
                told_offering <= sharing_offering;
            end
        end
        if (reset) begin
            told_busy <= 1'd0;
            told_offering <= 1'd0;
            busy_lanes <= 64'd0;
            donors <= 64'd0;
            stale <= 1'd0;
            round <= 6'd0;
            pause <= 2'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg only_news_is_sent;
        only_news_is_sent = 1'd1;
        only_news_is_sent = only_news_is_sent && (!sent || news_valid);
        if (!reset) begin : assert_only_news_is_sent assert (only_news_is_sent); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
