// Each class of the event queue gives its messages back in order, and no slot in use is overwritten.
//
// The solver picks one message to follow. Of each of its words, bit 0 stands for all.
module bench (
    input clock,
    input piece_valid, piece_last, claim, finish, read, pick,
    input [1:0] piece_queue, piece_part, claim_queue, finish_queue,
    input [2:0] piece_bits
);
    localparam DEPTH = `EVENT_QUEUE_DEPTH;
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    (* anyconst *) reg [1:0] watched_queue, watched_part;
    wire [63:0] held, event_word, continuation, even [0:2], odd [0:2];
    wire [3:0] occupied, full, pending;
    wire [8:0] slot, watched_slot;

    kvmsr_event_queue queue (
        .clock, .reset, .piece_valid, .piece_queue, .piece_part, .piece_last,
        .piece_word0({63'd0, piece_bits[0]}),
        .piece_word1({63'd0, piece_bits[1]}),
        .piece_word2({63'd0, piece_bits[2]}),
        .held, .occupied, .full, .pending, .claim, .claim_queue, .slot, .event_word, .continuation,
        .operand_reads_0_valid(read), .operand_reads_0_slot(watched_slot), .operand_reads_0_part(watched_part),
        .pairs_0_even(even[0]), .pairs_0_odd(odd[0]),
        .operand_reads_1_valid(read), .operand_reads_1_slot(watched_slot), .operand_reads_1_part(watched_part),
        .pairs_1_even(even[1]), .pairs_1_odd(odd[1]),
        .operand_reads_2_valid(read), .operand_reads_2_slot(watched_slot), .operand_reads_2_part(watched_part),
        .pairs_2_even(even[2]), .pairs_2_odd(odd[2]),
        .finish, .finish_queue
    );

    (* hierconn *) wire [63:0] \queue.unclaimed.counts ;
    (* hierconn *) wire [31:0] \queue.heads.positions , \queue.tails.positions ;

    // The messages of each class that are whole, and of those the ones not yet claimed.
    localparam BITS = $clog2(DEPTH) + 1;
    wire [BITS-1:0] wholes [0:3], unclaimeds [0:3];
    wire [3:0] is_counted, is_flagged, is_ring;
    genvar c;
    for (c = 0; c < 4; c = c + 1) begin : each
        reg [BITS-1:0] whole = 0, unclaimed = 0;
        wire completes = piece_valid && piece_last && piece_queue == c;
        always @(posedge clock) if (!reset) begin
            whole <= whole + completes - (finish && finish_queue == c);
            unclaimed <= unclaimed + completes - (claim && claim_queue == c);
        end
        assign {wholes[c], unclaimeds[c]} = {whole, unclaimed};
        assign is_counted[c] = held[16*c +: 16] == whole && \queue.unclaimed.counts [16*c +: 16] == unclaimed;
        assign is_flagged[c] = {full[c], occupied[c], pending[c]} == {whole == DEPTH, whole != 0, unclaimed != 0};
        assign is_ring[c] = unclaimed <= whole && whole <= DEPTH
            && `RING(\queue.heads.positions [8*c +: 8], unclaimed, \queue.tails.positions [8*c +: 8]);
    end

    wire [BITS-1:0] whole = wholes[watched_queue], unclaimed = unclaimeds[watched_queue];
    wire [7:0] head = \queue.heads.positions [8*watched_queue +: 8];
    wire [7:0] tail = \queue.tails.positions [8*watched_queue +: 8];
    wire writes = !reset && piece_valid && piece_queue == watched_queue;
    wire claims = !reset && claim && claim_queue == watched_queue;
    wire finishes = !reset && finish && finish_queue == watched_queue;
    reg [1:0] next_part = 0;
    always @(posedge clock) if (writes) next_part <= piece_last ? 0 : next_part + 1;

    always @* if (!reset) begin
        if (piece_valid) assume (!full[piece_queue]);
        if (writes) assume (piece_part == next_part && (piece_last || piece_part != 3));
        if (claim) assume (pending[claim_queue]);
        if (finish) assume (wholes[finish_queue] != unclaimeds[finish_queue]);
    end

    localparam UNPICKED = 0, WRITING = 1, WAITING = 2, CLAIMED = 3, RUNNING = 4, FINISHED = 5;
    reg [2:0] stage = UNPICKED;
    reg [BITS-1:0] claims_before = 0, finishes_before = 0;
    reg has_continuation = 0, has_pair = 0, shows_pair = 0;
    reg its_event = 0, its_continuation = 0, its_even = 0, its_odd = 0;
    reg [7:0] its_place = 0;
    reg [8:0] its_slot = 0;
    assign watched_slot = its_slot;
    wire picks = stage == UNPICKED && writes && piece_part == 0 && pick;
    always @(posedge clock) begin
        if (picks) begin
            its_place <= tail;
            claims_before <= unclaimed - claims;
            finishes_before <= whole - finishes;
        end else if (stage != UNPICKED) begin
            if (claims && claims_before != 0) claims_before <= claims_before - 1;
            if (finishes && finishes_before != 0) finishes_before <= finishes_before - 1;
        end
        if (picks || stage == WRITING && writes) begin
            stage <= piece_last ? WAITING : WRITING;
            if (piece_part == 0) its_event <= piece_bits[0];
            if (piece_part == 1) {has_continuation, its_continuation} <= {1'b1, piece_bits[0]};
            if (piece_part == watched_part) {has_pair, its_odd, its_even} <= {1'b1, piece_bits[2:1]};
        end
        if (stage == WAITING && claims && claims_before == 0) stage <= CLAIMED;
        if (stage == CLAIMED) {stage, its_slot} <= {RUNNING[2:0], slot};
        if (stage >= CLAIMED && finishes && finishes_before == 0) stage <= FINISHED;
        shows_pair <= stage == RUNNING && read && has_pair;
    end

    (* hierconn *) wire [4*DEPTH-1:0] \queue.event_words.low_bits_of_words , \queue.continuations.low_bits_of_words ;
    (* hierconn *) wire [16*DEPTH-1:0] \queue.operands.low_bits_of_words_even , \queue.operands.low_bits_of_words_odd ;
    wire [7:0] own_slot = watched_queue * DEPTH + its_place, own_pair = watched_part * 4 * DEPTH + own_slot;
    wire is_intact = \queue.event_words.low_bits_of_words [own_slot] == its_event
        && (!has_continuation || \queue.continuations.low_bits_of_words [own_slot] == its_continuation)
        && (!has_pair || \queue.operands.low_bits_of_words_even [own_pair] == its_even
            && \queue.operands.low_bits_of_words_odd [own_pair] == its_odd);

    always @* if (!reset) begin
        lemma_never_overflows: assert (&is_ring);
        lemma_counts_its_messages: assert (&is_counted);
        lemma_flags_tell_the_truth: assert (&is_flagged);
        lemma_stages: assert (stage <= FINISHED && (stage != UNPICKED || !has_pair && !has_continuation));
        if (stage == WRITING) lemma_writing: assert (
            its_place == tail && claims_before == unclaimed && finishes_before == whole && next_part != 0);
        if (stage == WAITING) lemma_waiting: assert (claims_before < unclaimed
            && `RING(head, claims_before, its_place) && finishes_before + 0 == claims_before + whole - unclaimed);
        if (stage == CLAIMED || stage == RUNNING) lemma_running: assert (finishes_before < whole - unclaimed
            && `RING(its_place, whole - finishes_before, tail)
            && (stage == CLAIMED ? slot : its_slot) == own_slot);

        if (stage != UNPICKED && stage != FINISHED) overwrites_no_slot_in_use: assert (is_intact);
        if (stage == CLAIMED) keeps_order: assert (event_word[0] == its_event
            && (!has_continuation || continuation[0] == its_continuation));
        if (shows_pair) keeps_operands_until_the_finish: assert (
            {even[0][0], even[1][0], even[2][0]} == {3{its_even}}
            && {odd[0][0], odd[1][0], odd[2][0]} == {3{its_odd}});

        claimed_from_a_full_class: cover (stage == CLAIMED && has_continuation && whole == DEPTH);
        last_pair_read_in_a_full_class: cover (shows_pair && watched_part == 3 && whole == DEPTH);
    end
endmodule
