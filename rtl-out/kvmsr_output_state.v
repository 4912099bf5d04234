// Generated from kvmsr_hdl::network::router::output_state::OutputState. Do not edit.
`timescale 1ns / 1ps
/// What one output of a router remembers between arbitrations.
///
/// Counts credits, holds each virtual network for one packet at a time, and passes the turn on.
module kvmsr_output_state (
    input  wire clock,
    input  wire reset,
    /// The input that wins this output now, if any.
    input  wire [15:0] winner,
    /// For each virtual network, the inputs whose offer is on it.
    input  wire [63:0] by_net,
    /// The inputs whose offer ends its packet.
    input  wire [15:0] lasts,
    /// The same port's input, which brings the credits.
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    output reg  [63:0] terms_closed_to,
    /// The inputs after the last winner, which come first.
    output reg  [15:0] terms_favoured
);
    /// The winner's virtual network, as a mask.
    reg  [3:0] sent;
    reg  [63:0] closed;
    reg  [3:0] credits_sent;
    wire [3:0] credits_full;
    wire [63:0] credits_used;
    /// For each virtual network, the inputs that must wait for the end of another's packet.
    reg  [63:0] locked_out;
    wire unused = &{1'b0, rx_word0, rx_word1, rx_word2, credits_used};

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

    always @* begin
        closed = locked_out;
        if (|credits_full) begin
            if (credits_full[0]) begin
                closed = closed | (64'hffff << 1'd0);
            end
            if (credits_full[1]) begin
                closed = closed | (64'hffff << 5'd16);
            end
            if (credits_full[2]) begin
                closed = closed | (64'hffff << 6'd32);
            end
            if (credits_full[3]) begin
                closed = closed | (64'hffff << 6'd48);
            end
        end
        terms_closed_to = closed;
    end

    always @* begin
        sent = 4'd0;
        if (|winner) begin
            if (|(winner & by_net[15:0])) begin
                sent[0] = 1'd1;
            end
            if (|(winner & by_net[31:16])) begin
                sent[1] = 1'd1;
            end
            if (|(winner & by_net[47:32])) begin
                sent[2] = 1'd1;
            end
            if (|(winner & by_net[63:48])) begin
                sent[3] = 1'd1;
            end
        end
        credits_sent = sent;
    end

    always @(posedge clock) begin : step
        reg [63:0] locks;
        reg [15:0] others;
        locks = 64'd0;
        others = 16'd0;
        if (|winner) begin
            terms_favoured <= ~((winner << 1'd1) - 16'd1);
            others = ~winner;
            if (|(winner & lasts)) begin
                others = 16'd0;
            end
            locks = locked_out;
            if (|(winner & by_net[15:0])) begin
                locks = (locks & ~(64'hffff << 1'd0)) | ({48'd0, others} << 1'd0);
            end
            if (|(winner & by_net[31:16])) begin
                locks = (locks & ~(64'hffff << 5'd16)) | ({48'd0, others} << 5'd16);
            end
            if (|(winner & by_net[47:32])) begin
                locks = (locks & ~(64'hffff << 6'd32)) | ({48'd0, others} << 6'd32);
            end
            if (|(winner & by_net[63:48])) begin
                locks = (locks & ~(64'hffff << 6'd48)) | ({48'd0, others} << 6'd48);
            end
            locked_out <= locks;
        end
        if (reset) begin
            locked_out <= 64'd0;
            terms_favoured <= 16'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg has_one_winner;
        has_one_winner = 1'd1;
        if (|winner) begin
            has_one_winner = has_one_winner && !(|(winner & (winner - 16'd1)));
        end
        if (!reset) begin : assert_has_one_winner assert (has_one_winner); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
