// Follows one flit, which the solver picks, through the virtual queues at the end of a link. It says when
// that flit's turn has come, and checks that no network holds up another.
module buffered_link (
    input clock, reset,
    input arrives, data, pick, offered, take, keep,
    input [1:0] net, watched_net, offer_net,
    input [3:0] occupied,
    input [63:0] heads, tails,
    output its_turn,
    output reg its_data
);
    localparam DEPTH = `ROUTER_BUFFER_DEPTH;
    wire enters = !reset && arrives && net == watched_net;
    wire shows = !reset && offered && offer_net == watched_net;
    wire leaves = shows && take;
    reg [$clog2(DEPTH):0] buffered = 0, ahead = 0;
    reg picked = 0, gone = 0;
    initial its_data = 0;
    assign its_turn = picked && !gone && ahead == 0 && shows;
    always @(posedge clock) begin
        buffered <= buffered + enters - leaves;
        if (!picked && enters && pick) begin
            {picked, its_data} <= {1'b1, data};
            ahead <= buffered - leaves;
        end else if (picked && leaves) begin
            if (ahead == 0) gone <= 1;
            else ahead <= ahead - 1;
        end
    end

    // The times that the receiver has turned to another network while the watched one held a flit.
    reg [1:0] last_net = 0;
    reg [2:0] turns_missed = 0;
    reg was_refused = 0;
    always @(posedge clock) if (!reset) begin
        last_net <= offer_net;
        was_refused <= offered && !take && !keep && !shows && buffered != 0;
        if (shows || buffered == 0) turns_missed <= 0;
        else turns_missed <= turns_missed + (offer_net != last_net);
    end

    wire [7:0] head = heads[16*watched_net +: 8], tail = tails[16*watched_net +: 8];
    reg [7:0] its_place = 0;
    always @(posedge clock) if (!picked) its_place <= tail;

    always @* if (!reset) begin
        // `credits` proves that no network overflows.
        if (enters) assume (buffered != DEPTH);
        else if (arrives) assume (!occupied[net] || heads[16*net +: 16] != tails[16*net +: 16]);
        if (take) assume (offered);

        lemma_positions_wrap: assert (((heads | tails) & ~((DEPTH - 1) * 64'h0001000100010001)) == 0);
        lemma_ring: assert (`RING(head, buffered, tail) && occupied[watched_net] == (buffered != 0));
        if (occupied != 0) lemma_offer: assert (occupied[offer_net]);
        if (offered) lemma_holds_its_offer: assert (occupied != 0);
        if (picked && !gone) lemma_place: assert (ahead < buffered && `RING(head, ahead, its_place));
        if (gone) lemma_stages: assert (picked);

        if (shows) offers_no_flit_twice: assert (buffered != 0);
        if (was_refused) turns_from_a_blocked_network: assert (offer_net != last_net);
        comes_round_in_four_turns: assert (turns_missed <= 4);

        offered_from_a_full_ring: cover (its_turn && buffered == DEPTH);
        waits_for_the_other_networks: cover (turns_missed == 4 && was_refused == 0);
    end
endmodule
