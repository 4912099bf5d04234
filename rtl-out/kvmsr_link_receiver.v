// Generated from kvmsr_hdl::network::receiver::LinkReceiver. Do not edit.
`timescale 1ns / 1ps
/// The receiving end of a link.
///
/// Buffers flits by their virtual network, and offers one at a time, two cycles after it arrives at
/// the earliest. The user returns a credit for each flit that it takes.
module kvmsr_link_receiver (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output wire offered,
    output wire [63:0] offer_header,
    output wire [63:0] offer_word0,
    output wire [63:0] offer_word1,
    output wire [63:0] offer_word2,
    output wire [1:0] offer_net,
    input  wire take,
    /// Offer the same flit again next cycle. Otherwise another virtual network gets its turn.
    input  wire keep,
    /// The virtual networks that hold a flit.
    output wire [3:0] occupied
);
    wire arrival_valid;
    wire [1:0] arrival_net;
    wire [15:0] queues_write_address;
    wire queues_read;
    wire [15:0] queues_read_address;
    wire [15:0] queues_offer_address;
    wire [15:0] queues_next_address;
    wire queues_offer_is_last;
    wire unused = &{1'b0, queues_offer_address, queues_next_address, queues_offer_is_last};

    kvmsr_virtual_queues_link queues (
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

    kvmsr_ram_link flits (
        .clock(clock),
        .write(arrival_valid),
        .write_address(queues_write_address),
        .write_data_header(rx_header),
        .write_data_word0(rx_word0),
        .write_data_word1(rx_word1),
        .write_data_word2(rx_word2),
        .read_0(queues_read),
        .read_address_0(queues_read_address),
        .read_data_0_header(offer_header),
        .read_data_0_word0(offer_word0),
        .read_data_0_word1(offer_word1),
        .read_data_0_word2(offer_word2)
    );

    assign arrival_valid = rx_header[0];
    assign arrival_net = rx_header[3:2];
endmodule
