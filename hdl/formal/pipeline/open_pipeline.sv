// A pipeline that may be given any handler, any instruction at each fetch and any result from a unit, and may
// lack credits or be halted at any time. What it does shows at the retirement port, which only proofs have.
module open_pipeline (clock, watched_operand, `RETIREMENT_NAMES);
    input clock;
    input [2:0] watched_operand;
    `RETIREMENT_PORT(output)

    reg reset = 1;
    always @(posedge clock) reset <= 0;

    // The scheduler offers a handler until it begins in the read stage. `threads` proves that.
    (* anyseq *) wire is_prepared;
    (* anyseq *) wire [121:0] any_handler;
    reg is_ready = 0;
    reg [121:0] offered, taken, running, retiring;
    wire [8:0] offered_slot, taken_slot;
    wire [63:0] offered_operand, taken_operand;
    wire [19:0] offered_stack;
    wire [3:0] offered_operands;
    wire [15:0] offered_entry;
    wire [7:0] offered_thread;
    wire offered_starts, reading_begins;
    assign {offered_slot, offered_operand, offered_stack, offered_operands, offered_entry, offered_thread, offered_starts} = offered;
    assign {taken_slot, taken_operand} = (reading_begins ? offered : taken) >> 49;
    always @(posedge clock) begin
        is_ready <= is_ready ? reset || !reading_begins : is_prepared;
        if (!is_ready) offered <= any_handler;
        if (reading_begins) taken <= offered;
        {retiring, running} <= {running, taken};
    end
    assign {operand, stack, operands, entry, thread, starts} = retiring;
    reg [63:0] event_word;
    (* anyseq *) wire [63:0] any_event_word;
    always @* begin
        event_word = any_event_word;
        event_word[`EVENT_COUNT] = offered_operands;
        if (is_ready) assume (offered_operands <= 8 && offered_thread < `DEFAULT_THREADS_PER_LANE);
    end

    // The message stays in its slot while its handler runs. `queue_order` proves that.
    wire [2:0] reads_pair;
    wire [3*9-1:0] pair_slots;
    wire [3*2-1:0] pair_parts;
    (* anyseq *) wire [3*128-1:0] any_pairs;
    reg [3*128-1:0] pairs;
    integer i;
    always @(posedge clock) begin
        pairs <= any_pairs;
        for (i = 0; i < 3; i = i + 1)
            if (reads_pair[i] && pair_slots[9*i +: 9] == taken_slot && pair_parts[2*i +: 2] == watched_operand[2:1]) begin
                if (watched_operand[0]) pairs[128*i + 64 +: 64] <= taken_operand;
                else pairs[128*i +: 64] <= taken_operand;
            end
    end

    wire asks_unit, replies, slowly_replies, unit_owes, unit_owes_slow;
    wire [`KIND_BITS-1:0] unit_kind;
    wire [63:0] promised, unit_value, slow_value;
    any_units units (
        .clock, .asked(asks_unit && !reset && !halt), .kind(unit_kind), .promised, .replies, .slowly_replies,
        .value(unit_value), .slow_value, .owes(unit_owes), .owes_slow(unit_owes_slow)
    );

    (* anyseq *) wire others_stop, has_event_credit, has_request_credit;
    (* anyseq *) wire [2:0] rounding;
    (* anyseq *) wire [63:0] csr_value;
    (* anyconst *) reg [24:0] lane, lanes;
    (* anyconst *) reg [3:0] stack_lanes_log2;
    wire stops, executing_valid, executing_begins, committing_valid, committing_begins, committing_last_part;
    wire [3:0] stop_cause;
    wire [63:0] stop_value, values_0, values_1, values_2, written_value;
    wire [`KIND_BITS-1:0] committing_kind;
    reg is_halted = 0;
    wire halt = !reset && (is_halted || stops || others_stop);
    always @(posedge clock) is_halted <= halt;

`define PAIR(n) \
    .operand_reads_``n``_valid(reads_pair[n]), .operand_reads_``n``_slot(pair_slots[9*n +: 9]), \
    .operand_reads_``n``_part(pair_parts[2*n +: 2]), .pairs_``n``_even(pairs[128*n +: 64]), .pairs_``n``_odd(pairs[128*n + 64 +: 64]),
    kvmsr_pipeline pipeline (
        `PAIR(0) `PAIR(1) `PAIR(2)
        .clock, .reset, .halt, .host_code(1'b0), .host_data(1'b0),
        .settings_lane(lane), .settings_lanes(lanes), .settings_stack_lanes_log2(stack_lanes_log2),
        .is_ready, .handler_starts(offered_starts), .handler_pc(offered_entry), .handler_thread(offered_thread),
        .handler_slot(offered_slot), .handler_event_word(event_word), .stack(offered_stack),
        .credit_event(has_event_credit), .credit_request(has_request_credit),
        .reading_begins, .executing_valid, .executing_begins, .values_0, .values_1, .values_2, .dynamic_rounding(rounding),
        .unit_request_valid(asks_unit), .unit_request_kind(unit_kind),
        .committing_valid, .committing_begins, .committing_kind, .committing_last_part, .csr_value,
        .stop_valid(stops), .stop_cause, .stop_value,
        .unit_reply_valid(replies), .unit_reply_value(unit_value),
        .slow_reply_valid(slowly_replies), .slow_reply_value(slow_value),
        .written_rd(rd), .written_value
    );

    // Each word and its place follow their instruction. Only decode ever holds one.
    (* hierconn *) wire [47:0] \pipeline.fetch.code.fetched ;
    reg [47:0] in_read, in_execute, in_commit, in_write;
    reg [4*64:0] executed, committed;
    reg [70:0] outcome;
    reg was_valid = 0, began = 0, stopped = 0;
    reg [2:0] parts = 0;
    always @(posedge clock) begin
        {in_write, in_commit, in_execute, in_read} <= {in_commit, in_execute, in_read, \pipeline.fetch.code.fetched };
        {committed, executed} <= {executed, asks_unit, promised, values_2, values_1, values_0};
        {was_valid, began, stopped} <= reset ? 0 : {committing_valid, committing_begins && !is_halted, stops};
        outcome <= {committing_last_part, stop_cause, stop_value};
        if (valid) parts <= is_last_part ? 0 : parts + 1;
    end
    assign {valid, begins, traps, part} = {was_valid, began, stopped, parts};
    assign {is_last_part, cause, trap_value} = outcome;
    assign {word, pc} = {in_write[31:0], `CODE_BASE + {46'd0, in_write[47:32], 2'd0}};
    assign {c, b, a} = committed[3*64-1:0];
    assign result = committed[4*64] ? committed[3*64 +: 64] : written_value;
endmodule
