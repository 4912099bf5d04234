// With any table, a flit asks for the one port that the table names. It can win no other, and each port
// lets at most one go.
module bench (
    input clock,
    input [24:0] routes_prefix,
    input [4:0] routes_span, routes_shift, routes_hash_shift,
    input [8*64-1:0] near,
    input [7:0] routes_far, routes_memory, routes_host,
    input routes_turns_memory,
    input [63:0] header,
    input [15:0] offered,
    input [16*4-1:0] ports
);
    wire [3:0] hop_port;
    wire hop_last;
`define NEAR(n) .routes_near``n(near[64*n +: 64]),
    kvmsr_route_lookup lookup (
        `NEAR(0) `NEAR(1) `NEAR(2) `NEAR(3) `NEAR(4) `NEAR(5) `NEAR(6) `NEAR(7)
        .routes_prefix, .routes_span, .routes_shift, .routes_hash_shift,
        .routes_far, .routes_turns_memory, .routes_memory, .routes_host,
        .header_valid(1'b1), .header_last(header[`HEADER_LAST]), .header_net(header[`HEADER_NET]),
        .header_to_memory(header[`HEADER_TO_MEMORY]), .header_to(header[`HEADER_TO]), .header_from(header[`HEADER_FROM]),
        .hop_port, .hop_last
    );

    wire [24:0] to = header[`HEADER_TO], group = to >> routes_shift;
    wire [24:0] ends = header[`HEADER_FROM] ^ (header[`HEADER_NET] == `NET_EVENT ? to ^ (to >> 3) : 25'd0);
    wire [24:0] hash = ends >> routes_hash_shift;
    wire [63:0] near_word = near[{group[5:3], 6'd0} +: 64];
    wire [7:0] entry = to == `HOST_LANE ? routes_host
        : to >> routes_span != routes_prefix ? routes_far
        : header[`HEADER_TO_MEMORY] && routes_turns_memory ? routes_memory
        : near_word[{group[2:0], 3'd0} +: 8];
    wire [3:0] named = entry[3:0] | hash[3:0] & entry[7:4];

    wire [16*16-1:0] winners;
    wire [15:0] granted, used;
    wire is_allotted;
    allotment allotment (.offered, .ports, .winners, .granted, .used, .is_right(is_allotted));
`define PORT(p) .offered_``p(offered[p]), .hops_``p``_port(ports[4*p +: 4]), .winners_``p(winners[16*p +: 16]),
    kvmsr_allocator allocator (
        `PORT(0) `PORT(1) `PORT(2) `PORT(3) `PORT(4) `PORT(5) `PORT(6) `PORT(7)
        `PORT(8) `PORT(9) `PORT(10) `PORT(11) `PORT(12) `PORT(13) `PORT(14) `PORT(15)
        .clock, .reset(1'b0), .granted, .used
    );

    // Neither has registers, and the solver's methods need one.
    reg was_misrouted = 0, was_misallotted = 0, were_rivals = 0;
    always @(posedge clock) begin
        was_misrouted <= hop_port != named || hop_last != header[`HEADER_LAST];
        was_misallotted <= !is_allotted;
        were_rivals <= &offered[1:0] && ports[7:0] == 8'h99 && granted[1];
    end

    always @* begin
        lemma_asks_for_the_named_port: assert (!was_misrouted);
        one_offer_goes_to_a_port: assert (!was_misallotted);

        two_inputs_ask_for_one_port: cover (were_rivals);
    end
endmodule
