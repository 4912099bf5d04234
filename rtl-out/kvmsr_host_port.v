// Generated from kvmsr_hdl::network::host_port::HostPort. Do not edit.
`timescale 1ns / 1ps
/// Where the host meets the network.
///
/// Turns a link into two streams of flits with a plain handshake.
///
/// The host writes whole packets, without credit bits, and must keep reading.
module kvmsr_host_port (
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
    /// It enters the machine in a cycle in which its header is valid and `write_ready` is high.
    input  wire [63:0] write_header,
    input  wire [63:0] write_word0,
    input  wire [63:0] write_word1,
    input  wire [63:0] write_word2,
    output wire write_ready,
    /// It leaves the machine in a cycle in which `read_valid` and `read_ready` are high. It is zero
    /// unless it is valid, so that no unwritten RAM word shows.
    output reg  [63:0] read_header,
    output reg  [63:0] read_word0,
    output reg  [63:0] read_word1,
    output reg  [63:0] read_word2,
    output wire read_valid,
    input  wire read_ready,
    /// Nothing changes until something arrives, from either side.
    output wire idle
);
    wire written_valid;
    wire [1:0] written_net;
    wire accept;
    wire take;
    wire [63:0] receiver_offer_header;
    wire [63:0] receiver_offer_word0;
    wire [63:0] receiver_offer_word1;
    wire [63:0] receiver_offer_word2;
    wire [1:0] receiver_offer_net;
    wire [3:0] receiver_occupied;
    wire [3:0] credits_sent;
    wire [3:0] credits_full;
    wire [63:0] credits_used;
    wire unused = &{1'b0, credits_used};

    kvmsr_link_receiver receiver (
        .clock(clock),
        .reset(reset),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .offered(read_valid),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .offer_net(receiver_offer_net),
        .take(take),
        .keep(read_valid),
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

    assign write_ready = !(|credits_full);
    assign idle = !(|receiver_occupied) && !(|tx_header);
    assign written_valid = write_header[0];
    assign written_net = write_header[3:2];
    assign accept = written_valid && !(|credits_full);
    assign take = read_valid && read_ready;
    assign credits_sent = {3'd0, accept} << written_net;

    always @* begin
        read_header = 64'd0;
        read_word0 = 64'd0;
        read_word1 = 64'd0;
        read_word2 = 64'd0;
        if (read_valid) begin
            read_header = receiver_offer_header;
            read_word0 = receiver_offer_word0;
            read_word1 = receiver_offer_word1;
            read_word2 = receiver_offer_word2;
        end
    end

    always @(posedge clock) begin : step
        reg written_last;
        reg written_credit;
        reg [1:0] written_credit_net;
        reg [1:0] written_cargo;
        reg written_to_memory;
        reg [3:0] written_hops;
        reg [24:0] written_to;
        reg [24:0] written_from;
        reg header_valid;
        reg header_last;
        reg [1:0] header_net;
        reg header_credit;
        reg [1:0] header_credit_net;
        reg [1:0] header_cargo;
        reg header_to_memory;
        reg [3:0] header_hops;
        reg [24:0] header_to;
        reg [24:0] header_from;
        written_last = 1'd0;
        written_credit = 1'd0;
        written_credit_net = 2'd0;
        written_cargo = 2'd0;
        written_to_memory = 1'd0;
        written_hops = 4'd0;
        written_to = 25'd0;
        written_from = 25'd0;
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        written_last = write_header[1];
        written_credit = write_header[4];
        written_credit_net = write_header[6:5];
        written_cargo = write_header[8:7];
        written_to_memory = write_header[9];
        written_hops = write_header[13:10];
        written_to = write_header[38:14];
        written_from = write_header[63:39];
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        if (accept) begin
            header_valid = written_valid;
            header_last = written_last;
            header_net = written_net;
            header_credit = written_credit;
            header_credit_net = written_credit_net;
            header_cargo = written_cargo;
            header_to_memory = written_to_memory;
            header_hops = written_hops;
            header_to = written_to;
            header_from = written_from;
            tx_word0 <= write_word0;
            tx_word1 <= write_word1;
            tx_word2 <= write_word2;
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
        reg written_credit;
        reg the_host_writes_no_credit;
        written_credit = 1'd0;
        the_host_writes_no_credit = 1'd1;
        written_credit = write_header[4];
        if (accept) begin
            the_host_writes_no_credit = the_host_writes_no_credit && !written_credit;
        end
        if (!reset) begin : assert_the_host_writes_no_credit assert (the_host_writes_no_credit); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
