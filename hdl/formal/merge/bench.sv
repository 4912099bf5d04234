// Each pair that the merge unit takes counts exactly once: through hits, evictions, runs of one key, and drains.
//
// The unit adds. Bit 0 of a value stands for all, so the values that came in with any one key must have the parity of those that
// went out with it, and of those that it holds. The bits that come in are free, so that fails if one pair is lost, repeated
// or given another key. The pairs are counted too, against what `Merged` says.
module bench (
    input clock,
    input offered, inbox_takes, free_read, free_write, offered_value, in_transit,
    input [2:0] offered_key, drain,
    input [63:0] noise
);
    localparam ROWS = `MERGE_ROWS, QUEUED = 4, LEAVING = 2;
    localparam NOTHING = 0, PAIR = 1, DRAIN = 2;
    localparam NOWHERE = 0, FROM_SLOT = 1, FROM_RING = 2, ONLY_LEAVES = 3;
    reg reset = 1, is_set_up = 0;
    always @(posedge clock) {reset, is_set_up} <= {1'b0, !reset};

    (* anyconst *) reg [1:0] last_slot;
    (* anyconst *) reg [2:0] watched;
    wire takes, has_turn, merges, settled, reads, writes;
    wire [15:0] read_row, write_row;
    wire [63:0] given_key, given_value, written_key, written_value;
    reg [63:0] row_key;
    reg row_value;
    kvmsr_merge_unit unit (
        .clock, .reset, .setup_op(4'd`MERGE_OP_ADD), .setup_label(16'd0), .setup_first_row(16'd0), .setup_last_slot({14'd0, last_slot}),
        .setup_key_shift(5'd0), .setup_folds(1'b0), .setup_drain(drain),
        .offered, .offer_header(`PAIR_HEADER), .offer_word0(in_transit ? `PAIR_IN_TRANSIT : `PAIR_EVENT),
        .offer_word1({61'd0, offered_key}), .offer_word2({63'd0, offered_value}), .takes,
        .has_turn, .given_word1(given_key), .given_word2(given_value), .inbox_takes, .merges, .settled,
        .free_read, .free_write, .access_reads(reads), .access_read_row(read_row), .row_even(row_key), .row_odd({63'd0, row_value}),
        .access_writes(writes), .access_write_row(write_row), .access_key(written_key), .access_value(written_value)
    );

    // The scratchpad. A row shows for one cycle, as the pipeline uses the port too.
    reg [64*ROWS-1:0] keys;
    reg [ROWS-1:0] values;
    integer row;
    always @(posedge clock) begin
        {row_key, row_value} <= reads ? {keys[64*read_row[1:0] +: 64], values[read_row[1:0]]} : {noise, noise[0]};
        for (row = 0; row < ROWS; row = row + 1)
            if (writes && write_row[1:0] == row) {keys[64*row +: 64], values[row]} <= {written_key, written_value[0]};
    end

    // What the rest of the lane has seen.
    wire gives = has_turn && inbox_takes;
    reg owed = 0;
    reg [4:0] open = 0;
    always @(posedge clock) if (!reset) begin
        owed <= owed ^ (takes && offered_key == watched && offered_value) ^ (gives && given_key == watched && given_value[0]);
        open <= open + takes - gives - merges;
    end

    (* hierconn *) wire [2:0] \unit.intake.pairs.pushed , \unit.intake.pairs.fetched ;
    (* hierconn *) wire \unit.intake.pairs.ready , \unit.outlet.pairs.ready , \unit.ring.operator.float_sum_has_sum ;
    (* hierconn *) wire [16*QUEUED-1:0] \unit.intake.pairs.items.all_of_words_index ;
    (* hierconn *) wire [64*QUEUED-1:0] \unit.intake.pairs.items.all_of_words_key ;
    (* hierconn *) wire [QUEUED-1:0] \unit.intake.pairs.items.low_bits_of_words_value ;
    (* hierconn *) wire [15:0] \unit.intake.pairs.front_index , \unit.intake.order_slot ;
    (* hierconn *) wire [63:0] \unit.intake.pairs.front_key , \unit.intake.pairs.front_value , \unit.intake.order_key , \unit.intake.order_value ;
    (* hierconn *) wire [1:0] \unit.intake.order_step , \unit.ring.partner , \unit.outlet.pairs.pushed , \unit.outlet.pairs.fetched ;
    (* hierconn *) wire \unit.ring.stages_0_valid , \unit.ring.stages_1_valid , \unit.ring.stages_2_valid ,
        \unit.ring.stages_3_valid , \unit.ring.stages_4_valid , \unit.ring.parked_valid ;
    (* hierconn *) wire [15:0] \unit.ring.stages_0_slot , \unit.ring.stages_1_slot , \unit.ring.stages_2_slot ,
        \unit.ring.stages_3_slot , \unit.ring.stages_4_slot , \unit.ring.parked_slot ;
    (* hierconn *) wire [63:0] \unit.ring.stages_0_key , \unit.ring.stages_1_key , \unit.ring.stages_2_key ,
        \unit.ring.stages_3_key , \unit.ring.stages_4_key , \unit.ring.parked_key ;
    (* hierconn *) wire [63:0] \unit.ring.value , \unit.ring.other , \unit.ring.operand , \unit.ring.other_operand , \unit.ring.parked_value ,
        \unit.ring.operator.results_0 , \unit.ring.operator.results_1 , \unit.ring.operator.result ;
    (* hierconn *) wire [64*LEAVING-1:0] \unit.outlet.pairs.items.all_of_words_even ;
    (* hierconn *) wire [LEAVING-1:0] \unit.outlet.pairs.items.low_bits_of_words_odd ;
    (* hierconn *) wire [15:0] \unit.directory.cleared , \unit.directory.front , \unit.directory.length , \unit.directory.in_transit ,
        \unit.directory.filled_slot , \unit.directory.popped ;
    (* hierconn *) wire \unit.directory.is_clearing , \unit.directory.is_filling , \unit.directory.was_held , \unit.directory.has_popped ;
    (* hierconn *) wire [ROWS-1:0] \unit.directory.held_bits.all_of_words ;
    (* hierconn *) wire [16*ROWS-1:0] \unit.directory.list.all_of_words ;

    // The five stages of the ring, and the parked partial.
    wire [1:0] partner = \unit.ring.partner , step = \unit.intake.order_step ;
    wire [5:0] valid = {\unit.ring.parked_valid , \unit.ring.stages_4_valid , \unit.ring.stages_3_valid ,
        \unit.ring.stages_2_valid , \unit.ring.stages_1_valid , \unit.ring.stages_0_valid };
    wire [6*16-1:0] slots = {\unit.ring.parked_slot , \unit.ring.stages_4_slot , \unit.ring.stages_3_slot ,
        \unit.ring.stages_2_slot , \unit.ring.stages_1_slot , \unit.ring.stages_0_slot };
    wire [6*64-1:0] ring_keys = {\unit.ring.parked_key , \unit.ring.stages_4_key , \unit.ring.stages_3_key ,
        \unit.ring.stages_2_key , \unit.ring.stages_1_key , \unit.ring.stages_0_key };
    wire [5:0] ring_values = {\unit.ring.parked_value [0], \unit.ring.operator.result [0], \unit.ring.operator.results_1 [0],
        \unit.ring.operator.results_0 [0], \unit.ring.operand [0] ^ (merges && \unit.ring.other_operand [0]),
        \unit.ring.value [0] ^ (partner == FROM_RING && \unit.ring.other [0])};
    wire [2:0] queued = \unit.intake.pairs.pushed - \unit.intake.pairs.fetched ;
    wire [1:0] leaving = \unit.outlet.pairs.pushed - \unit.outlet.pairs.fetched ;
    wire has_looked_up = partner == FROM_SLOT || partner == ONLY_LEAVES, was_held = \unit.directory.was_held ;
    wire [15:0] cleared = \unit.directory.cleared , length = \unit.directory.length ;

    function automatic is_at_home(input [63:0] key, input [15:0] slot);
        reg [1:0] low;
        begin
            low = key[1:0] & (last_slot | last_slot >> 1);
            is_at_home = key < 8 && slot == (low > last_slot ? low[0] : low);
        end
    endfunction

    // Each place that can hold a pair, in turn.
    reg parity, keys_are_at_home, slots_have_one_key, is_listed, has_sibling, is_busy;
    reg [4:0] pairs;
    reg [2:0] entries;
    reg [1:0] at;
    reg [ROWS-1:0] held;
    integer i, j;
    `define HOLDS(condition, key, value) if (condition) begin \
        pairs = pairs + 1; parity = parity ^ (key == watched && value); keys_are_at_home = keys_are_at_home && key < 8; end
    always @* begin
        {pairs, parity, has_sibling} = 0;
        {keys_are_at_home, slots_have_one_key, is_listed} = 3'b111;
        for (i = 0; i < QUEUED; i = i + 1) begin
            at = i - \unit.intake.pairs.fetched ;
            `HOLDS(at < queued, \unit.intake.pairs.items.all_of_words_key [64*i +: 64], \unit.intake.pairs.items.low_bits_of_words_value [i])
            if (at < queued && \unit.intake.pairs.items.all_of_words_index [16*i +: 16] != \unit.intake.pairs.items.all_of_words_key [64*i +: 16])
                keys_are_at_home = 0;
        end
        `HOLDS(\unit.intake.pairs.ready , \unit.intake.pairs.front_key , \unit.intake.pairs.front_value [0])
        if (\unit.intake.pairs.ready && \unit.intake.pairs.front_index != \unit.intake.pairs.front_key ) keys_are_at_home = 0;
        `HOLDS(step == PAIR, \unit.intake.order_key , \unit.intake.order_value [0])
        if (step == PAIR && !is_at_home(\unit.intake.order_key , \unit.intake.order_slot )) keys_are_at_home = 0;

        held = \unit.directory.held_bits.all_of_words & ~({ROWS{1'b1}} << cleared[2:0]);
        for (i = 0; i < 6; i = i + 1) begin
            `HOLDS(valid[i], ring_keys[64*i +: 64], ring_values[i])
            if (valid[i] && !(is_at_home(ring_keys[64*i +: 64], slots[16*i +: 16]) && held[slots[16*i +: 2]])) keys_are_at_home = 0;
            for (j = 0; j < i; j = j + 1) if (valid[i] && valid[j] && slots[16*i +: 2] == slots[16*j +: 2]) begin
                if (ring_keys[64*i +: 3] != ring_keys[64*j +: 3] || j == 0 && partner == FROM_SLOT) slots_have_one_key = 0;
                if (i == 5) has_sibling = 1;
            end
        end
        pairs = pairs + (partner == FROM_RING) + merges;
        `HOLDS(has_looked_up && was_held, row_key, row_value)

        for (i = 0; i < ROWS; i = i + 1) begin
            is_busy = 0;
            for (j = 0; j < 6; j = j + 1) is_busy = is_busy || valid[j] && slots[16*j +: 2] == i;
            `HOLDS(held[i] && !is_busy, keys[64*i +: 64], values[i])

            entries = (partner == FROM_SLOT && !was_held && slots[15:0] == i) + (\unit.directory.has_popped && \unit.directory.popped == i)
                + (step == DRAIN && \unit.intake.order_slot == i);
            for (j = 0; j < ROWS; j = j + 1) begin
                at = j - \unit.directory.front ;
                if (at < length) begin
                    entries = entries + (\unit.directory.list.all_of_words [16*j +: 16] == i);
                    if (\unit.directory.list.all_of_words [16*j +: 16] > last_slot) is_listed = 0;
                end
            end
            if (entries != held[i]) is_listed = 0;
        end

        for (i = 0; i < LEAVING; i = i + 1) begin
            at = (i - \unit.outlet.pairs.fetched ) & 1;
            `HOLDS(at < leaving, \unit.outlet.pairs.items.all_of_words_even [64*i +: 64], \unit.outlet.pairs.items.low_bits_of_words_odd [i])
        end
        `HOLDS(\unit.outlet.pairs.ready , given_key, given_value[0])
    end

    always @* if (!reset) begin
        assume (drain <= `DRAIN_ALL_WHEN_IDLE && !\unit.ring.operator.float_sum_has_sum );

        lemma_queues: assert ({1'b0, queued} + \unit.intake.pairs.ready <= QUEUED && (!has_turn || \unit.outlet.pairs.ready )
            && {1'b0, leaving} + \unit.outlet.pairs.ready + has_looked_up <= LEAVING);
        lemma_clearing: assert (cleared <= last_slot + 1 && (cleared > last_slot || valid == 0 && !has_looked_up && held == 0
            && \unit.directory.is_clearing == is_set_up) && (is_set_up || queued == 0 && !\unit.intake.pairs.ready && step == NOTHING));
        lemma_stages: assert ((partner == NOWHERE || valid[0] == (partner != ONLY_LEAVES)) && (!merges || valid[1])
            && (partner != ONLY_LEAVES || was_held) && valid[5] == has_sibling && step <= DRAIN);
        lemma_keys: assert (keys_are_at_home && slots_have_one_key);
        lemma_the_list_has_each_held_slot_once: assert (is_listed && length <= ROWS && \unit.directory.in_transit <= length
            && \unit.directory.is_filling == (partner == FROM_SLOT) && (partner != FROM_SLOT || \unit.directory.filled_slot == slots[15:0])
            && (step != DRAIN || \unit.intake.order_slot <= last_slot)
            && (!\unit.directory.has_popped || \unit.directory.popped <= last_slot && step == NOTHING && !\unit.intake.pairs.ready ));

        each_value_counts_once: assert (owed == parity);
        each_pair_is_merged_held_or_given: assert (open == pairs);
        if (settled && drain == `DRAIN_ALL) a_flush_leaves_nothing: assert (open == 0 && !owed);
        if (reads) reads_only_its_cache: assert (free_read && read_row <= last_slot);
        if (writes) writes_only_its_cache: assert (free_write && write_row <= last_slot);

        a_pair_hits: cover (partner == FROM_SLOT && was_held && row_key == ring_keys[63:0]);
        a_pair_evicts: cover (partner == FROM_SLOT && was_held && row_key != ring_keys[63:0]);
        one_key_fills_the_ring: cover (valid[4:0] == 5'b11111 && partner == FROM_RING && last_slot == 0);
        a_partial_is_parked: cover (valid[5]);
        a_flush_ends: cover (gives && open == 1 && drain == `DRAIN_ALL);
    end
endmodule
