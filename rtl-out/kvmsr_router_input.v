// Generated from kvmsr_hdl::network::router::input::RouterInput. Do not edit.
`timescale 1ns / 1ps
/// One input of a router.
///
/// Routes each flit as it arrives, and buffers it. It offers a flit's hop from the next cycle on, and
/// shows the flit itself in the cycle after it is taken.
///
/// Arbitration has no time for a RAM's slow output. So the oldest hop of each virtual network is in a register,
/// and the RAM of hops runs one entry ahead: at a flit's address it has the hop of the flit behind it.
module kvmsr_router_input (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] routes_prefix,
    /// How many bits of a lane's number lie below the prefix.
    input  wire [4:0] routes_span,
    /// The lowest of the six bits that pick a near entry.
    input  wire [4:0] routes_shift,
    /// The lowest bit of the hash that this router uses.
    input  wire [4:0] routes_hash_shift,
    /// Eight [`Bundle`]s each, for lanes that it serves.
    input  wire [63:0] routes_near0,
    input  wire [63:0] routes_near1,
    input  wire [63:0] routes_near2,
    input  wire [63:0] routes_near3,
    input  wire [63:0] routes_near4,
    input  wire [63:0] routes_near5,
    input  wire [63:0] routes_near6,
    input  wire [63:0] routes_near7,
    /// For all other lanes, and their memory.
    input  wire [7:0] routes_far,
    /// Requests for the memory of a lane that it serves take `memory`, and not the lane's entry.
    input  wire routes_turns_memory,
    input  wire [7:0] routes_memory,
    /// For the host.
    input  wire [7:0] routes_host,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    /// The virtual networks that hold a flit.
    output wire [3:0] occupied,
    output wire offered,
    output wire [1:0] offer_net,
    /// The output that it wants.
    output reg  [3:0] hop_port,
    /// It ends its packet.
    output reg  hop_last,
    input  wire take,
    /// Offer the same hop again next cycle. Otherwise another virtual network gets its turn.
    input  wire keep,
    /// The flit that was taken last.
    output wire [63:0] flit_header,
    output wire [63:0] flit_word0,
    output wire [63:0] flit_word1,
    output wire [63:0] flit_word2
);
    wire arrival_valid;
    wire arrival_last;
    wire [1:0] arrival_net;
    wire arrival_credit;
    wire [1:0] arrival_credit_net;
    wire [1:0] arrival_cargo;
    wire arrival_to_memory;
    wire [3:0] arrival_hops;
    wire [24:0] arrival_to;
    wire [24:0] arrival_from;
    /// The output that it wants.
    wire [3:0] lookup_hop_port;
    /// It ends its packet.
    wire lookup_hop_last;
    wire [15:0] queues_write_address;
    wire queues_read;
    wire [15:0] queues_read_address;
    wire [15:0] queues_offer_address;
    wire [15:0] queues_next_address;
    wire queues_offer_is_last;
    wire [15:0] hops_write_address;
    /// The output that it wants.
    wire [3:0] hops_read_data_0_port;
    /// It ends its packet.
    wire hops_read_data_0_last;
    /// The output that it wants.
    reg  [3:0] oldest_hops_0_port;
    /// It ends its packet.
    reg  oldest_hops_0_last;
    /// The output that it wants.
    reg  [3:0] oldest_hops_1_port;
    /// It ends its packet.
    reg  oldest_hops_1_last;
    /// The output that it wants.
    reg  [3:0] oldest_hops_2_port;
    /// It ends its packet.
    reg  oldest_hops_2_last;
    /// The output that it wants.
    reg  [3:0] oldest_hops_3_port;
    /// It ends its packet.
    reg  oldest_hops_3_last;
    /// The last arrival, which may have come too late for the RAM's last read.
    /// The output that it wants.
    reg  [3:0] newest_hop_port;
    /// It ends its packet.
    reg  newest_hop_last;
    reg  [15:0] newest_address;

    kvmsr_route_lookup lookup (
        .routes_prefix(routes_prefix),
        .routes_span(routes_span),
        .routes_shift(routes_shift),
        .routes_hash_shift(routes_hash_shift),
        .routes_near0(routes_near0),
        .routes_near1(routes_near1),
        .routes_near2(routes_near2),
        .routes_near3(routes_near3),
        .routes_near4(routes_near4),
        .routes_near5(routes_near5),
        .routes_near6(routes_near6),
        .routes_near7(routes_near7),
        .routes_far(routes_far),
        .routes_turns_memory(routes_turns_memory),
        .routes_memory(routes_memory),
        .routes_host(routes_host),
        .header_valid(arrival_valid),
        .header_last(arrival_last),
        .header_net(arrival_net),
        .header_credit(arrival_credit),
        .header_credit_net(arrival_credit_net),
        .header_cargo(arrival_cargo),
        .header_to_memory(arrival_to_memory),
        .header_hops(arrival_hops),
        .header_to(arrival_to),
        .header_from(arrival_from),
        .hop_port(lookup_hop_port),
        .hop_last(lookup_hop_last)
    );

    kvmsr_virtual_queues_router queues (
        .clock(clock),
        .reset(reset),
        .arrives(arrival_valid),
        .arrival_net(arrival_net),
        .write_address(queues_write_address),
        .read(queues_read),
        .read_address(queues_read_address),
        .offered(offered),
        .offer_net(offer_net),
        .offer_address(queues_offer_address),
        .next_address(queues_next_address),
        .offer_is_last(queues_offer_is_last),
        .take(take),
        .keep(keep),
        .occupied(occupied)
    );

    kvmsr_ram_hops hops (
        .clock(clock),
        .write(arrival_valid),
        .write_address(hops_write_address),
        .write_data_port(lookup_hop_port),
        .write_data_last(lookup_hop_last),
        .read_0(queues_read),
        .read_address_0(queues_read_address),
        .read_data_0_port(hops_read_data_0_port),
        .read_data_0_last(hops_read_data_0_last)
    );

    kvmsr_ram_link flits (
        .clock(clock),
        .write(arrival_valid),
        .write_address(queues_write_address),
        .write_data_header(rx_header),
        .write_data_word0(rx_word0),
        .write_data_word1(rx_word1),
        .write_data_word2(rx_word2),
        .read_0(take),
        .read_address_0(queues_offer_address),
        .read_data_0_header(flit_header),
        .read_data_0_word0(flit_word0),
        .read_data_0_word1(flit_word1),
        .read_data_0_word2(flit_word2)
    );

    assign arrival_valid = rx_header[0];
    assign arrival_last = rx_header[1];
    assign arrival_net = rx_header[3:2];
    assign arrival_credit = rx_header[4];
    assign arrival_credit_net = rx_header[6:5];
    assign arrival_cargo = rx_header[8:7];
    assign arrival_to_memory = rx_header[9];
    assign arrival_hops = rx_header[13:10];
    assign arrival_to = rx_header[38:14];
    assign arrival_from = rx_header[63:39];
    assign hops_write_address = queues_write_address - 16'd4;

    always @(posedge clock) begin : step
        reg [3:0] next_hop_port;
        reg next_hop_last;
        next_hop_port = 4'd0;
        next_hop_last = 1'd0;
        if (arrival_valid) begin
            newest_hop_port <= lookup_hop_port;
            newest_hop_last <= lookup_hop_last;
            newest_address <= queues_write_address;
            hop_port <= lookup_hop_port;
            hop_last <= lookup_hop_last;
            if ((arrival_net == 2'd0) && !occupied[0]) begin
                oldest_hops_0_port <= lookup_hop_port;
                oldest_hops_0_last <= lookup_hop_last;
            end
            if ((arrival_net == 2'd1) && !occupied[1]) begin
                oldest_hops_1_port <= lookup_hop_port;
                oldest_hops_1_last <= lookup_hop_last;
            end
            if ((arrival_net == 2'd2) && !occupied[2]) begin
                oldest_hops_2_port <= lookup_hop_port;
                oldest_hops_2_last <= lookup_hop_last;
            end
            if ((arrival_net == 2'd3) && !occupied[3]) begin
                oldest_hops_3_port <= lookup_hop_port;
                oldest_hops_3_last <= lookup_hop_last;
            end
        end
        if (|occupied) begin
            if (queues_offer_is_last) begin
                next_hop_port = lookup_hop_port;
                next_hop_last = lookup_hop_last;
            end else if (queues_next_address == newest_address) begin
                next_hop_port = newest_hop_port;
                next_hop_last = newest_hop_last;
            end else begin
                next_hop_port = hops_read_data_0_port;
                next_hop_last = hops_read_data_0_last;
            end
            if (offer_net == 2'd0) begin
                hop_port <= oldest_hops_0_port;
                hop_last <= oldest_hops_0_last;
                if (take) begin
                    oldest_hops_0_port <= next_hop_port;
                    oldest_hops_0_last <= next_hop_last;
                end
            end
            if (offer_net == 2'd1) begin
                hop_port <= oldest_hops_1_port;
                hop_last <= oldest_hops_1_last;
                if (take) begin
                    oldest_hops_1_port <= next_hop_port;
                    oldest_hops_1_last <= next_hop_last;
                end
            end
            if (offer_net == 2'd2) begin
                hop_port <= oldest_hops_2_port;
                hop_last <= oldest_hops_2_last;
                if (take) begin
                    oldest_hops_2_port <= next_hop_port;
                    oldest_hops_2_last <= next_hop_last;
                end
            end
            if (offer_net == 2'd3) begin
                hop_port <= oldest_hops_3_port;
                hop_last <= oldest_hops_3_last;
                if (take) begin
                    oldest_hops_3_port <= next_hop_port;
                    oldest_hops_3_last <= next_hop_last;
                end
            end
            if (take) begin
                hop_port <= next_hop_port;
                hop_last <= next_hop_last;
            end
        end
        if (reset) begin
            oldest_hops_0_port <= 4'd0;
            oldest_hops_0_last <= 1'd0;
            oldest_hops_1_port <= 4'd0;
            oldest_hops_1_last <= 1'd0;
            oldest_hops_2_port <= 4'd0;
            oldest_hops_2_last <= 1'd0;
            oldest_hops_3_port <= 4'd0;
            oldest_hops_3_last <= 1'd0;
            hop_port <= 4'd0;
            hop_last <= 1'd0;
            newest_hop_port <= 4'd0;
            newest_hop_last <= 1'd0;
            newest_address <= 16'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg keeps_only_an_offer;
        keeps_only_an_offer = 1'd1;
        keeps_only_an_offer = keeps_only_an_offer && (!keep || offered);
        if (!reset) begin : assert_keeps_only_an_offer assert (keeps_only_an_offer); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
