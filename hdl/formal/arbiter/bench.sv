// A router's output starves no input. An offer may go if its virtual network has a credit and is not in
// the middle of another input's packet. While it may, it is kept, and at most 15 flits go before it.
module bench (
    input clock,
    input [15:0] offers, lasts,
    input [16*2-1:0] nets,
    input [16*4-1:0] ports,
    input [16*64-1:0] rx_headers
);
    localparam DEPTH = `ROUTER_BUFFER_DEPTH;
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    wire [15:0] offered = reset ? 0 : offers;
    wire [15:0] take, keep;
    open_router router (.clock, .reset, .offered, .lasts, .nets, .ports, .rx_headers, .take, .keep);

    (* anyconst *) reg [3:0] watched;
    (* anyconst *) reg [1:0] net;
    localparam PORT = 11;
    reg [15:0] wants;
    reg [3:0] winner;
    integer j;
    always @* begin
        winner = 0;
        for (j = 0; j < 16; j = j + 1) begin
            wants[j] = offered[j] && ports[4*j +: 4] == PORT;
            if (wants[j] && take[j]) winner = j;
        end
    end

    // The state of the watched network at this output, as its rules say it should be.
    wire [63:0] returning = rx_headers[64*PORT +: 64];
    wire sends = (wants & take) != 0;
    reg [$clog2(DEPTH):0] in_flight [0:3];
    reg locked = 0, owner_is_watched = 0;
    integer n;
    always @(posedge clock) begin
        for (n = 0; n < 4; n = n + 1)
            in_flight[n] <= reset ? 0 : in_flight[n] + (sends && nets[2*winner +: 2] == n)
                - (returning[`HEADER_CREDIT] && returning[`HEADER_CREDIT_NET] == n);
        if (sends && nets[2*winner +: 2] == net)
            {locked, owner_is_watched} <= {!lasts[winner], winner == watched};
    end

    wire asks = wants[watched] && nets[2*watched +: 2] == net;
    wire has_credit = in_flight[net] != DEPTH;
    wire locked_out = locked && !owner_is_watched;
    wire waits = asks && has_credit && !locked_out && !take[watched];
    reg [4:0] waited = 0;
    always @(posedge clock) waited <= waits ? waited + 1 : 0;

    (* hierconn *) wire [63:0] \router.router.outputs_11.credits.used , \router.router.outputs_11.locked_out ;
    (* hierconn *) wire [63:0] \router.router.outputs_11.terms_closed_to ;
    (* hierconn *) wire [15:0] \router.router.outputs_11.terms_favoured ;
    wire [3:0] is_counted, is_closed;
    genvar g;
    for (g = 0; g < 4; g = g + 1) begin
        assign is_counted[g] = \router.router.outputs_11.credits.used [16*g +: 16] == in_flight[g]
            && in_flight[g] <= DEPTH;
        assign is_closed[g] = \router.router.outputs_11.terms_closed_to [16*g +: 16]
            == (\router.router.outputs_11.locked_out [16*g +: 16] | {16{in_flight[g] == DEPTH}});
    end
    reg [3:0] last_winner = 15;
    always @(posedge clock) if (sends) last_winner <= winner;
    wire [3:0] turns_gone = last_winner - watched;

    always @* if (!reset) begin
        if (returning[`HEADER_CREDIT]) assume (in_flight[returning[`HEADER_CREDIT_NET]] != 0);

        counts_its_credits: assert (&is_counted && &is_closed);
        locks_for_a_packet: assert (\router.router.outputs_11.locked_out [{net, watched}] == locked_out);
        goes_round: assert (\router.router.outputs_11.terms_favoured == 16'hfffe << last_winner);
        each_wait_brings_the_turn_nearer: assert (waited <= turns_gone);
        if (asks && !has_credit) never_sends_without_a_credit: assert (!take[watched]);
        if (asks && locked_out) never_cuts_into_a_packet: assert (!take[watched]);
        if (waits) keeps_a_waiting_offer_and_sends_another: assert (keep[watched] && sends);
        starves_no_input: assert (waited < 16);

        credits_run_out: cover (asks && !has_credit);
        a_packet_holds_its_network: cover (asks && has_credit && locked_out);
        served_after_a_wait: cover (waited == 6 && asks && take[watched]);
    end
endmodule
