// Generated from kvmsr_hdl::network::virtual_queues::VirtualQueues. Do not edit.
`timescale 1ns / 1ps
/// Which of a link's buffered flits is on offer.
///
/// Keeps four rings in one RAM, which is its user's. It offers the flits of one virtual network at a
/// time, oldest first.
///
/// It turns to the next network, at the cost of a cycle, when an offer is neither taken nor kept, and
/// at least every eight flits. So a blocked network never holds up another.
///
/// `take` and `keep` only choose among values that come from registers, so they may settle late in the cycle.
module kvmsr_virtual_queues_router (
    input  wire clock,
    input  wire reset,
    input  wire arrives,
    input  wire [1:0] arrival_net,
    /// Where the arrival goes in the RAM.
    output wire [15:0] write_address,
    /// What the RAM must read now, to show the next cycle's offer.
    output wire read,
    output reg  [15:0] read_address,
    output reg  offered,
    output reg  [1:0] offer_net,
    output wire [15:0] offer_address,
    /// Where the flit behind the offer is, unless the offer is the last of its ring.
    output wire [15:0] next_address,
    output wire offer_is_last,
    input  wire take,
    /// Offer the same flit again next cycle.
    input  wire keep,
    /// The virtual networks that hold a flit.
    output reg  [3:0] occupied
);
    /// The user keeps the offer in a register, so one that finds the rings empty is offered at once.
    localparam BYPASSES = 1'd1;
    localparam [63:0] WRAP = 64'h3f003f003f003f;
    wire [15:0] head;
    wire [15:0] after_head;
    /// Sixteen bits for each ring.
    reg  [63:0] tails;
    reg  [63:0] heads;

    assign write_address = (tails[{4'd0, arrival_net} * 6'd16 +: 16] << 2'd2) | {14'd0, arrival_net};
    assign read = |occupied;
    assign offer_address = (head << 2'd2) | {14'd0, offer_net};
    assign next_address = (after_head << 2'd2) | {14'd0, offer_net};
    assign offer_is_last = after_head == tails[{4'd0, offer_net} * 6'd16 +: 16];
    assign head = heads[{4'd0, offer_net} * 6'd16 +: 16];
    assign after_head = (head + 16'd1) & WRAP[15:0];

    always @* begin
        read_address = offer_address;
        if (take) begin
            read_address = next_address;
        end
    end

    always @(posedge clock) begin : step
        reg [3:0] shown_bit;
        reg [3:0] left;
        reg yields;
        reg [7:0] rotated;
        reg unused_here;
        shown_bit = 4'd0;
        left = 4'd0;
        yields = 1'd0;
        rotated = 8'd0;
        if ((|occupied) || arrives) begin
            shown_bit = 4'd1 << offer_net;
            left = occupied;
            yields = offered && !keep;
            if (take) begin
                heads <= (heads + (64'd1 << ({4'd0, offer_net} << 3'd4))) & WRAP;
                yields = offer_is_last || !(|after_head[2:0]);
                if (offer_is_last) begin
                    left = occupied & ~shown_bit;
                end
            end
            offered <= 1'd1;
            if (yields && (|(occupied & ~shown_bit))) begin
                offered <= 1'd0;
                rotated = (({4'd0, occupied} << 3'd4) | {4'd0, occupied}) >> offer_net;
                if (rotated[1]) begin
                    offer_net <= offer_net + 2'd1;
                end else if (rotated[2]) begin
                    offer_net <= offer_net + 2'd2;
                end else begin
                    offer_net <= offer_net + 2'd3;
                end
            end else if (!(|left)) begin
                offer_net <= arrival_net;
                offered <= BYPASSES && arrives;
            end
            if (arrives) begin
                left = left | (4'd1 << arrival_net);
                tails <= (tails + (64'd1 << ({4'd0, arrival_net} << 3'd4))) & WRAP;
            end
            occupied <= left;
        end else begin
            heads <= 64'd0;
            tails <= 64'd0;
        end
        unused_here = &{1'b0, rotated[0], rotated[7:3]};
        if (reset) begin
            tails <= 64'd0;
            heads <= 64'd0;
            occupied <= 4'd0;
            offered <= 1'd0;
            offer_net <= 2'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg [3:0] shown_bit;
        reg [3:0] left;
        reg takes_only_an_offer;
        reg never_overflows;
        shown_bit = 4'd0;
        left = 4'd0;
        takes_only_an_offer = 1'd1;
        never_overflows = 1'd1;
        takes_only_an_offer = takes_only_an_offer && (!take || offered);
        if ((|occupied) || arrives) begin
            shown_bit = 4'd1 << offer_net;
            left = occupied;
            if (take) begin
                if (offer_is_last) begin
                    left = occupied & ~shown_bit;
                end
            end
            if (arrives) begin
                never_overflows = never_overflows && (!left[arrival_net] || (take && (arrival_net == offer_net)) || (tails[{4'd0, arrival_net} * 6'd16 +: 16] != heads[{4'd0, arrival_net} * 6'd16 +: 16]));
                left = left | (4'd1 << arrival_net);
            end
        end
        if (!reset) begin : assert_takes_only_an_offer assert (takes_only_an_offer); end
        if (!reset) begin : assert_never_overflows assert (never_overflows); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
