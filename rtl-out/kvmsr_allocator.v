// Generated from kvmsr_hdl::network::router::allocator::Allocator. Do not edit.
`timescale 1ns / 1ps
/// The router's second stage: which input uses which output.
///
/// A round-robin arbiter for each output. An input asks for one output, so no input wins twice.
///
/// It is one module, with one test for each port, because a simulator evaluates all of it in every
/// cycle, and most ports are idle in most cycles.
module kvmsr_allocator (
    input  wire clock,
    input  wire reset,
    /// From each input.
    input  wire [3:0] occupied_0,
    input  wire [3:0] occupied_1,
    input  wire [3:0] occupied_2,
    input  wire [3:0] occupied_3,
    input  wire [3:0] occupied_4,
    input  wire [3:0] occupied_5,
    input  wire [3:0] occupied_6,
    input  wire [3:0] occupied_7,
    input  wire [3:0] occupied_8,
    input  wire [3:0] occupied_9,
    input  wire [3:0] occupied_10,
    input  wire [3:0] occupied_11,
    input  wire [3:0] occupied_12,
    input  wire [3:0] occupied_13,
    input  wire [3:0] occupied_14,
    input  wire [3:0] occupied_15,
    input  wire offered_0,
    input  wire offered_1,
    input  wire offered_2,
    input  wire offered_3,
    input  wire offered_4,
    input  wire offered_5,
    input  wire offered_6,
    input  wire offered_7,
    input  wire offered_8,
    input  wire offered_9,
    input  wire offered_10,
    input  wire offered_11,
    input  wire offered_12,
    input  wire offered_13,
    input  wire offered_14,
    input  wire offered_15,
    input  wire [1:0] nets_0,
    input  wire [1:0] nets_1,
    input  wire [1:0] nets_2,
    input  wire [1:0] nets_3,
    input  wire [1:0] nets_4,
    input  wire [1:0] nets_5,
    input  wire [1:0] nets_6,
    input  wire [1:0] nets_7,
    input  wire [1:0] nets_8,
    input  wire [1:0] nets_9,
    input  wire [1:0] nets_10,
    input  wire [1:0] nets_11,
    input  wire [1:0] nets_12,
    input  wire [1:0] nets_13,
    input  wire [1:0] nets_14,
    input  wire [1:0] nets_15,
    /// The output that it wants.
    input  wire [3:0] hops_0_port,
    /// It ends its packet.
    input  wire hops_0_last,
    /// The output that it wants.
    input  wire [3:0] hops_1_port,
    /// It ends its packet.
    input  wire hops_1_last,
    /// The output that it wants.
    input  wire [3:0] hops_2_port,
    /// It ends its packet.
    input  wire hops_2_last,
    /// The output that it wants.
    input  wire [3:0] hops_3_port,
    /// It ends its packet.
    input  wire hops_3_last,
    /// The output that it wants.
    input  wire [3:0] hops_4_port,
    /// It ends its packet.
    input  wire hops_4_last,
    /// The output that it wants.
    input  wire [3:0] hops_5_port,
    /// It ends its packet.
    input  wire hops_5_last,
    /// The output that it wants.
    input  wire [3:0] hops_6_port,
    /// It ends its packet.
    input  wire hops_6_last,
    /// The output that it wants.
    input  wire [3:0] hops_7_port,
    /// It ends its packet.
    input  wire hops_7_last,
    /// The output that it wants.
    input  wire [3:0] hops_8_port,
    /// It ends its packet.
    input  wire hops_8_last,
    /// The output that it wants.
    input  wire [3:0] hops_9_port,
    /// It ends its packet.
    input  wire hops_9_last,
    /// The output that it wants.
    input  wire [3:0] hops_10_port,
    /// It ends its packet.
    input  wire hops_10_last,
    /// The output that it wants.
    input  wire [3:0] hops_11_port,
    /// It ends its packet.
    input  wire hops_11_last,
    /// The output that it wants.
    input  wire [3:0] hops_12_port,
    /// It ends its packet.
    input  wire hops_12_last,
    /// The output that it wants.
    input  wire [3:0] hops_13_port,
    /// It ends its packet.
    input  wire hops_13_last,
    /// The output that it wants.
    input  wire [3:0] hops_14_port,
    /// It ends its packet.
    input  wire hops_14_last,
    /// The output that it wants.
    input  wire [3:0] hops_15_port,
    /// It ends its packet.
    input  wire hops_15_last,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_0_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_0_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_1_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_1_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_2_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_2_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_3_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_3_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_4_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_4_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_5_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_5_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_6_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_6_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_7_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_7_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_8_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_8_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_9_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_9_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_10_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_10_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_11_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_11_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_12_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_12_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_13_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_13_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_14_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_14_favoured,
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    input  wire [63:0] outputs_15_closed_to,
    /// The inputs after the last winner, which come first.
    input  wire [15:0] outputs_15_favoured,
    /// For each output, the input that wins it, if any.
    output reg  [15:0] winners_0,
    output reg  [15:0] winners_1,
    output reg  [15:0] winners_2,
    output reg  [15:0] winners_3,
    output reg  [15:0] winners_4,
    output reg  [15:0] winners_5,
    output reg  [15:0] winners_6,
    output reg  [15:0] winners_7,
    output reg  [15:0] winners_8,
    output reg  [15:0] winners_9,
    output reg  [15:0] winners_10,
    output reg  [15:0] winners_11,
    output reg  [15:0] winners_12,
    output reg  [15:0] winners_13,
    output reg  [15:0] winners_14,
    output reg  [15:0] winners_15,
    /// The inputs that could go now.
    output reg  [15:0] eligible,
    /// The inputs that win.
    output reg  [15:0] granted,
    /// The outputs that have a winner.
    output reg  [15:0] used,
    /// For each virtual network, the inputs whose offer is on it.
    output reg  [63:0] by_net,
    /// The inputs whose offer ends its packet.
    output reg  [15:0] lasts,
    output reg  any_occupied
);
    /// For each output, and each bit of its number: all ones if that bit is 0.
    localparam [63:0] ZEROS_OF_NUMBER_0 = 64'hffffffffffffffff;
    localparam [63:0] ZEROS_OF_NUMBER_1 = 64'hffffffffffff0000;
    localparam [63:0] ZEROS_OF_NUMBER_2 = 64'hffffffff0000ffff;
    localparam [63:0] ZEROS_OF_NUMBER_3 = 64'hffffffff00000000;
    localparam [63:0] ZEROS_OF_NUMBER_4 = 64'hffff0000ffffffff;
    localparam [63:0] ZEROS_OF_NUMBER_5 = 64'hffff0000ffff0000;
    localparam [63:0] ZEROS_OF_NUMBER_6 = 64'hffff00000000ffff;
    localparam [63:0] ZEROS_OF_NUMBER_7 = 64'hffff000000000000;
    localparam [63:0] ZEROS_OF_NUMBER_8 = 64'hffffffffffff;
    localparam [63:0] ZEROS_OF_NUMBER_9 = 64'hffffffff0000;
    localparam [63:0] ZEROS_OF_NUMBER_10 = 64'hffff0000ffff;
    localparam [63:0] ZEROS_OF_NUMBER_11 = 64'hffff00000000;
    localparam [63:0] ZEROS_OF_NUMBER_12 = 64'hffffffff;
    localparam [63:0] ZEROS_OF_NUMBER_13 = 64'hffff0000;
    localparam [63:0] ZEROS_OF_NUMBER_14 = 64'hffff;
    localparam [63:0] ZEROS_OF_NUMBER_15 = 64'd0;
    /// The output that it wants.
    reg  [3:0] hop_port;
    /// It ends its packet.
    reg  hop_last;
    /// For each bit of a port's number, the inputs that want a port with that bit set.
    reg  [63:0] port_bits;
    /// The outputs that some input wants.
    reg  [15:0] wanted;
    reg  [63:0] agreeing;
    /// For each virtual network, the inputs that may not use it: all, while it has no credit, and
    /// all but one, from a packet's first flit to its last.
    reg  [63:0] terms_closed_to;
    /// The inputs after the last winner, which come first.
    reg  [15:0] terms_favoured;
    reg  [63:0] open_to;
    reg  [15:0] allowed;
    reg  [15:0] favoured;
    reg  [15:0] winner;
    wire unused = &{1'b0, clock, reset};

    always @* begin
        any_occupied = 1'd0;
        if (|occupied_0) begin
            any_occupied = 1'd1;
        end
        if (|occupied_1) begin
            any_occupied = 1'd1;
        end
        if (|occupied_2) begin
            any_occupied = 1'd1;
        end
        if (|occupied_3) begin
            any_occupied = 1'd1;
        end
        if (|occupied_4) begin
            any_occupied = 1'd1;
        end
        if (|occupied_5) begin
            any_occupied = 1'd1;
        end
        if (|occupied_6) begin
            any_occupied = 1'd1;
        end
        if (|occupied_7) begin
            any_occupied = 1'd1;
        end
        if (|occupied_8) begin
            any_occupied = 1'd1;
        end
        if (|occupied_9) begin
            any_occupied = 1'd1;
        end
        if (|occupied_10) begin
            any_occupied = 1'd1;
        end
        if (|occupied_11) begin
            any_occupied = 1'd1;
        end
        if (|occupied_12) begin
            any_occupied = 1'd1;
        end
        if (|occupied_13) begin
            any_occupied = 1'd1;
        end
        if (|occupied_14) begin
            any_occupied = 1'd1;
        end
        if (|occupied_15) begin
            any_occupied = 1'd1;
        end
    end

    always @* begin
        by_net = 64'd0;
        if (offered_0) begin
            by_net[0] = nets_0 == 2'd0;
            by_net[16] = nets_0 == 2'd1;
            by_net[32] = nets_0 == 2'd2;
            by_net[48] = nets_0 == 2'd3;
        end
        if (offered_1) begin
            by_net[1] = nets_1 == 2'd0;
            by_net[17] = nets_1 == 2'd1;
            by_net[33] = nets_1 == 2'd2;
            by_net[49] = nets_1 == 2'd3;
        end
        if (offered_2) begin
            by_net[2] = nets_2 == 2'd0;
            by_net[18] = nets_2 == 2'd1;
            by_net[34] = nets_2 == 2'd2;
            by_net[50] = nets_2 == 2'd3;
        end
        if (offered_3) begin
            by_net[3] = nets_3 == 2'd0;
            by_net[19] = nets_3 == 2'd1;
            by_net[35] = nets_3 == 2'd2;
            by_net[51] = nets_3 == 2'd3;
        end
        if (offered_4) begin
            by_net[4] = nets_4 == 2'd0;
            by_net[20] = nets_4 == 2'd1;
            by_net[36] = nets_4 == 2'd2;
            by_net[52] = nets_4 == 2'd3;
        end
        if (offered_5) begin
            by_net[5] = nets_5 == 2'd0;
            by_net[21] = nets_5 == 2'd1;
            by_net[37] = nets_5 == 2'd2;
            by_net[53] = nets_5 == 2'd3;
        end
        if (offered_6) begin
            by_net[6] = nets_6 == 2'd0;
            by_net[22] = nets_6 == 2'd1;
            by_net[38] = nets_6 == 2'd2;
            by_net[54] = nets_6 == 2'd3;
        end
        if (offered_7) begin
            by_net[7] = nets_7 == 2'd0;
            by_net[23] = nets_7 == 2'd1;
            by_net[39] = nets_7 == 2'd2;
            by_net[55] = nets_7 == 2'd3;
        end
        if (offered_8) begin
            by_net[8] = nets_8 == 2'd0;
            by_net[24] = nets_8 == 2'd1;
            by_net[40] = nets_8 == 2'd2;
            by_net[56] = nets_8 == 2'd3;
        end
        if (offered_9) begin
            by_net[9] = nets_9 == 2'd0;
            by_net[25] = nets_9 == 2'd1;
            by_net[41] = nets_9 == 2'd2;
            by_net[57] = nets_9 == 2'd3;
        end
        if (offered_10) begin
            by_net[10] = nets_10 == 2'd0;
            by_net[26] = nets_10 == 2'd1;
            by_net[42] = nets_10 == 2'd2;
            by_net[58] = nets_10 == 2'd3;
        end
        if (offered_11) begin
            by_net[11] = nets_11 == 2'd0;
            by_net[27] = nets_11 == 2'd1;
            by_net[43] = nets_11 == 2'd2;
            by_net[59] = nets_11 == 2'd3;
        end
        if (offered_12) begin
            by_net[12] = nets_12 == 2'd0;
            by_net[28] = nets_12 == 2'd1;
            by_net[44] = nets_12 == 2'd2;
            by_net[60] = nets_12 == 2'd3;
        end
        if (offered_13) begin
            by_net[13] = nets_13 == 2'd0;
            by_net[29] = nets_13 == 2'd1;
            by_net[45] = nets_13 == 2'd2;
            by_net[61] = nets_13 == 2'd3;
        end
        if (offered_14) begin
            by_net[14] = nets_14 == 2'd0;
            by_net[30] = nets_14 == 2'd1;
            by_net[46] = nets_14 == 2'd2;
            by_net[62] = nets_14 == 2'd3;
        end
        if (offered_15) begin
            by_net[15] = nets_15 == 2'd0;
            by_net[31] = nets_15 == 2'd1;
            by_net[47] = nets_15 == 2'd2;
            by_net[63] = nets_15 == 2'd3;
        end
    end

    always @* begin
        hop_port = 4'd0;
        port_bits = 64'd0;
        wanted = 16'd0;
        if (offered_0) begin
            hop_port = hops_0_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[0] = hop_port[0];
            port_bits[16] = hop_port[1];
            port_bits[32] = hop_port[2];
            port_bits[48] = hop_port[3];
        end
        if (offered_1) begin
            hop_port = hops_1_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[1] = hop_port[0];
            port_bits[17] = hop_port[1];
            port_bits[33] = hop_port[2];
            port_bits[49] = hop_port[3];
        end
        if (offered_2) begin
            hop_port = hops_2_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[2] = hop_port[0];
            port_bits[18] = hop_port[1];
            port_bits[34] = hop_port[2];
            port_bits[50] = hop_port[3];
        end
        if (offered_3) begin
            hop_port = hops_3_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[3] = hop_port[0];
            port_bits[19] = hop_port[1];
            port_bits[35] = hop_port[2];
            port_bits[51] = hop_port[3];
        end
        if (offered_4) begin
            hop_port = hops_4_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[4] = hop_port[0];
            port_bits[20] = hop_port[1];
            port_bits[36] = hop_port[2];
            port_bits[52] = hop_port[3];
        end
        if (offered_5) begin
            hop_port = hops_5_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[5] = hop_port[0];
            port_bits[21] = hop_port[1];
            port_bits[37] = hop_port[2];
            port_bits[53] = hop_port[3];
        end
        if (offered_6) begin
            hop_port = hops_6_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[6] = hop_port[0];
            port_bits[22] = hop_port[1];
            port_bits[38] = hop_port[2];
            port_bits[54] = hop_port[3];
        end
        if (offered_7) begin
            hop_port = hops_7_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[7] = hop_port[0];
            port_bits[23] = hop_port[1];
            port_bits[39] = hop_port[2];
            port_bits[55] = hop_port[3];
        end
        if (offered_8) begin
            hop_port = hops_8_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[8] = hop_port[0];
            port_bits[24] = hop_port[1];
            port_bits[40] = hop_port[2];
            port_bits[56] = hop_port[3];
        end
        if (offered_9) begin
            hop_port = hops_9_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[9] = hop_port[0];
            port_bits[25] = hop_port[1];
            port_bits[41] = hop_port[2];
            port_bits[57] = hop_port[3];
        end
        if (offered_10) begin
            hop_port = hops_10_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[10] = hop_port[0];
            port_bits[26] = hop_port[1];
            port_bits[42] = hop_port[2];
            port_bits[58] = hop_port[3];
        end
        if (offered_11) begin
            hop_port = hops_11_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[11] = hop_port[0];
            port_bits[27] = hop_port[1];
            port_bits[43] = hop_port[2];
            port_bits[59] = hop_port[3];
        end
        if (offered_12) begin
            hop_port = hops_12_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[12] = hop_port[0];
            port_bits[28] = hop_port[1];
            port_bits[44] = hop_port[2];
            port_bits[60] = hop_port[3];
        end
        if (offered_13) begin
            hop_port = hops_13_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[13] = hop_port[0];
            port_bits[29] = hop_port[1];
            port_bits[45] = hop_port[2];
            port_bits[61] = hop_port[3];
        end
        if (offered_14) begin
            hop_port = hops_14_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[14] = hop_port[0];
            port_bits[30] = hop_port[1];
            port_bits[46] = hop_port[2];
            port_bits[62] = hop_port[3];
        end
        if (offered_15) begin
            hop_port = hops_15_port;
            wanted = wanted | (16'd1 << hop_port);
            port_bits[15] = hop_port[0];
            port_bits[31] = hop_port[1];
            port_bits[47] = hop_port[2];
            port_bits[63] = hop_port[3];
        end
    end

    always @* begin
        hop_last = 1'd0;
        lasts = 16'd0;
        if (offered_0) begin
            hop_last = hops_0_last;
            lasts[0] = hop_last;
        end
        if (offered_1) begin
            hop_last = hops_1_last;
            lasts[1] = hop_last;
        end
        if (offered_2) begin
            hop_last = hops_2_last;
            lasts[2] = hop_last;
        end
        if (offered_3) begin
            hop_last = hops_3_last;
            lasts[3] = hop_last;
        end
        if (offered_4) begin
            hop_last = hops_4_last;
            lasts[4] = hop_last;
        end
        if (offered_5) begin
            hop_last = hops_5_last;
            lasts[5] = hop_last;
        end
        if (offered_6) begin
            hop_last = hops_6_last;
            lasts[6] = hop_last;
        end
        if (offered_7) begin
            hop_last = hops_7_last;
            lasts[7] = hop_last;
        end
        if (offered_8) begin
            hop_last = hops_8_last;
            lasts[8] = hop_last;
        end
        if (offered_9) begin
            hop_last = hops_9_last;
            lasts[9] = hop_last;
        end
        if (offered_10) begin
            hop_last = hops_10_last;
            lasts[10] = hop_last;
        end
        if (offered_11) begin
            hop_last = hops_11_last;
            lasts[11] = hop_last;
        end
        if (offered_12) begin
            hop_last = hops_12_last;
            lasts[12] = hop_last;
        end
        if (offered_13) begin
            hop_last = hops_13_last;
            lasts[13] = hop_last;
        end
        if (offered_14) begin
            hop_last = hops_14_last;
            lasts[14] = hop_last;
        end
        if (offered_15) begin
            hop_last = hops_15_last;
            lasts[15] = hop_last;
        end
    end

    always @* begin
        agreeing = 64'd0;
        terms_closed_to = 64'd0;
        terms_favoured = 16'd0;
        open_to = 64'd0;
        allowed = 16'd0;
        favoured = 16'd0;
        eligible = 16'd0;
        granted = 16'd0;
        used = 16'd0;
        winner = 16'd0;
        if (wanted[0]) begin
            terms_closed_to = outputs_0_closed_to;
            terms_favoured = outputs_0_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_0;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[0] = |allowed;
        end
        winners_0 = winner;
        winner = 16'd0;
        if (wanted[1]) begin
            terms_closed_to = outputs_1_closed_to;
            terms_favoured = outputs_1_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_1;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[1] = |allowed;
        end
        winners_1 = winner;
        winner = 16'd0;
        if (wanted[2]) begin
            terms_closed_to = outputs_2_closed_to;
            terms_favoured = outputs_2_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_2;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[2] = |allowed;
        end
        winners_2 = winner;
        winner = 16'd0;
        if (wanted[3]) begin
            terms_closed_to = outputs_3_closed_to;
            terms_favoured = outputs_3_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_3;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[3] = |allowed;
        end
        winners_3 = winner;
        winner = 16'd0;
        if (wanted[4]) begin
            terms_closed_to = outputs_4_closed_to;
            terms_favoured = outputs_4_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_4;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[4] = |allowed;
        end
        winners_4 = winner;
        winner = 16'd0;
        if (wanted[5]) begin
            terms_closed_to = outputs_5_closed_to;
            terms_favoured = outputs_5_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_5;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[5] = |allowed;
        end
        winners_5 = winner;
        winner = 16'd0;
        if (wanted[6]) begin
            terms_closed_to = outputs_6_closed_to;
            terms_favoured = outputs_6_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_6;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[6] = |allowed;
        end
        winners_6 = winner;
        winner = 16'd0;
        if (wanted[7]) begin
            terms_closed_to = outputs_7_closed_to;
            terms_favoured = outputs_7_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_7;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[7] = |allowed;
        end
        winners_7 = winner;
        winner = 16'd0;
        if (wanted[8]) begin
            terms_closed_to = outputs_8_closed_to;
            terms_favoured = outputs_8_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_8;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[8] = |allowed;
        end
        winners_8 = winner;
        winner = 16'd0;
        if (wanted[9]) begin
            terms_closed_to = outputs_9_closed_to;
            terms_favoured = outputs_9_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_9;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[9] = |allowed;
        end
        winners_9 = winner;
        winner = 16'd0;
        if (wanted[10]) begin
            terms_closed_to = outputs_10_closed_to;
            terms_favoured = outputs_10_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_10;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[10] = |allowed;
        end
        winners_10 = winner;
        winner = 16'd0;
        if (wanted[11]) begin
            terms_closed_to = outputs_11_closed_to;
            terms_favoured = outputs_11_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_11;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[11] = |allowed;
        end
        winners_11 = winner;
        winner = 16'd0;
        if (wanted[12]) begin
            terms_closed_to = outputs_12_closed_to;
            terms_favoured = outputs_12_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_12;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[12] = |allowed;
        end
        winners_12 = winner;
        winner = 16'd0;
        if (wanted[13]) begin
            terms_closed_to = outputs_13_closed_to;
            terms_favoured = outputs_13_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_13;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[13] = |allowed;
        end
        winners_13 = winner;
        winner = 16'd0;
        if (wanted[14]) begin
            terms_closed_to = outputs_14_closed_to;
            terms_favoured = outputs_14_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_14;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[14] = |allowed;
        end
        winners_14 = winner;
        winner = 16'd0;
        if (wanted[15]) begin
            terms_closed_to = outputs_15_closed_to;
            terms_favoured = outputs_15_favoured;
            agreeing = port_bits ^ ZEROS_OF_NUMBER_15;
            open_to = by_net & ~terms_closed_to;
            allowed = agreeing[15:0] & agreeing[31:16] & agreeing[47:32] & agreeing[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            favoured = allowed & terms_favoured;
            if (|favoured) begin
                winner = favoured & ~(favoured - 16'd1);
            end else begin
                winner = allowed & ~(allowed - 16'd1);
            end
            eligible = eligible | allowed;
            granted = granted | winner;
            used[15] = |allowed;
        end
        winners_15 = winner;
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg grants_only_eligible_offers;
        grants_only_eligible_offers = 1'd1;
        grants_only_eligible_offers = grants_only_eligible_offers && !(|(granted & ~eligible));
        if (!reset) begin : assert_grants_only_eligible_offers assert (grants_only_eligible_offers); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
