// On a link, each credit is with the sender, on the wire, in the receiver's buffer or on its way back.
module bench (
    input clock,
    input sent, take, keep,
    input [1:0] net
);
    localparam DEPTH = `ROUTER_BUFFER_DEPTH;
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    // Each direction is two registers long, of a valid bit and a network.
    reg [2:0] leaving = 0, arriving = 0, freed = 0, returning = 0;
    wire [3:0] full, occupied;
    wire [1:0] offer_net;
    wire offered;
    reg [63:0] header;
    always @* begin
        header = 0;
        {header[`HEADER_VALID], header[`HEADER_NET]} = arriving;
    end
    always @(posedge clock) if (!reset) begin
        {arriving, leaving} <= {leaving, sent, net};
        {returning, freed} <= {freed, take, offer_net};
    end

    kvmsr_credits sender (
        .clock, .reset, .sent({3'd0, sent} << net), .full,
        .returning_credit(returning[2]), .returning_credit_net(returning[1:0])
    );
    kvmsr_link_receiver receiver (
        .clock, .reset, .rx_header(header), .offered, .offer_net, .take, .keep, .occupied
    );
    (* hierconn *) wire [63:0] \sender.in_flight.counts ;
    (* hierconn *) wire [63:0] \receiver.queues.heads , \receiver.queues.tails ;

    wire [3:0] is_counted, is_within_depth, is_all_away, is_home, is_held, is_ring, is_full;
    genvar n;
    for (n = 0; n < 4; n = n + 1) begin : each
        wire [2:0] own = 4 + n;
        reg [7:0] buffered = 0;
        always @(posedge clock) if (!reset)
            buffered <= buffered + (arriving == own) - ({take, offer_net} == own);
        wire [15:0] away = buffered + (leaving == own) + (arriving == own) + (freed == own) + (returning == own);
        assign is_counted[n] = \sender.in_flight.counts [16*n +: 16] == away;
        assign is_ring[n] = `RING(\receiver.queues.heads [16*n +: 16], buffered, \receiver.queues.tails [16*n +: 16]);
        assign {is_within_depth[n], is_all_away[n], is_home[n]} = {away <= DEPTH, away == DEPTH, away == 0};
        assign {is_held[n], is_full[n]} = {buffered != 0, buffered == DEPTH};
    end

    reg was_full = 0;
    always @(posedge clock) if (is_full[2]) was_full <= 1;

    always @* if (!reset) begin
        if (sent) assume (!full[net]);
        if (take) assume (offered);

        no_credit_is_made_or_lost: assert (&is_counted);
        the_receiver_never_overflows: assert (&is_within_depth && &is_ring);
        the_sender_stops_only_when_all_are_away: assert (full == is_all_away);
        the_receiver_holds_what_arrived: assert (occupied == is_held);
        if (offered) it_offers_only_what_it_holds: assert (occupied[offer_net]);

        all_credits_come_back: cover (was_full && is_home[2]);
        two_networks_stop: cover (&full[1:0]);
    end
endmodule
