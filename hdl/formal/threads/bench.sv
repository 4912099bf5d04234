// Whatever messages come and whatever handlers do, the scheduler never starts a thread that is alive,
// resumes only a thread that waits, and loses no thread.
module bench (
    input clock,
    input is_taken,
    input [3:0] pending,
    input [63:0] event_word,
    input [`KIND_BITS-1:0] op_kind
);
    localparam MOST = `THREADS_PER_LANE;
    localparam CHOOSING = 0, READING = 1, CHECKING = 2, READY = 3, REFUSED = 4;
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    (* anyconst *) reg [8:0] threads;
    wire is_ready, is_running, stop_valid, starts, prepared_starts;
    wire [7:0] thread, prepared_thread, running_thread;
    wire [6:0] generation, prepared_generation, running_generation;
    wire [1:0] thread_class, prepared_thread_class, running_thread_class;
    wire [8:0] live_threads, used_threads;
    reg stopped = 0, dispatch = 0;
    always @(posedge clock) if (!reset) {stopped, dispatch} <= {stopped || stop_valid, is_taken};

    kvmsr_scheduler scheduler (
        .clock, .reset, .settings_threads(threads), .pending, .event_word, .op_kind,
        .is_halted(stopped), .stop_valid, .is_ready, .is_taken, .dispatch, .live_threads, .used_threads,
        .prepared_starts, .prepared_thread, .prepared_generation, .prepared_thread_class,
        .entering_starts(starts), .entering_thread(thread), .entering_generation(generation),
        .entering_thread_class(thread_class),
        .is_running, .running_thread, .running_generation, .running_thread_class
    );

    // What the pipeline has seen of each thread. Bit 0 of a generation stands for all.
    wire waits = op_kind == `KIND_WAIT, ends = op_kind == `KIND_END;
    reg [MOST-1:0] alive = 0, waiting = 0, has_run = 0, generations = 0;
    reg [2*MOST-1:0] classes = 0;
    always @(posedge clock) if (!reset) begin
        if (waits) waiting[running_thread] <= 1;
        if (ends) alive[running_thread] <= 0;
        if (dispatch) begin
            alive[thread] <= 1;
            waiting[thread] <= 0;
            has_run[thread] <= 1;
            generations[thread] <= generation[0];
            if (starts) classes[2*thread +: 2] <= thread_class;
        end
    end

    (* hierconn *) wire [2:0] \scheduler.preparation ;
    (* hierconn *) wire [63:0] \scheduler.threads.census.counts ;
    (* hierconn *) wire [3:0] \scheduler.threads.census.nonzero , \scheduler.threads.census.full ;
    (* hierconn *) wire [8:0] \scheduler.threads.returned_count , \scheduler.threads.in_use ;
    (* hierconn *) wire [7:0] \scheduler.threads.lease_thread ;
    (* hierconn *) wire [6:0] \scheduler.threads.lease_generation , \scheduler.threads.found_0_generation ;
    (* hierconn *) wire [1:0] \scheduler.threads.found_0_thread_class ;
    (* hierconn *) wire \scheduler.threads.found_0_waiting ;
    (* hierconn *) wire [8*MOST-1:0] \scheduler.threads.returned.all_of_words_thread ;
    (* hierconn *) wire [2*MOST-1:0] \scheduler.threads.table_ram.all_of_words_thread_class ;
    (* hierconn *) wire [MOST-1:0] \scheduler.threads.returned.low_bits_of_words_generation ,
        \scheduler.threads.table_ram.low_bits_of_words_generation , \scheduler.threads.table_ram.all_of_words_waiting ;
    wire [2:0] step = \scheduler.preparation ;
    wire [8:0] returned_count = \scheduler.threads.returned_count ;

    // A prepared start holds a thread, and so does one that is entering.
    wire leases = step != CHOOSING && prepared_starts, enters = dispatch && starts;
    wire [7:0] leased = step == READING ? \scheduler.threads.lease_thread : prepared_thread;
    wire leased_generation = step == READING ? \scheduler.threads.lease_generation [0] : prepared_generation[0];

    reg [MOST-1:0] has_one_holder, is_recorded, is_known, gets_a_new_generation;
    reg [8:0] accounted, holders;
    reg [63:0] counts;
    reg [7:0] returned;
    reg [2:0] own;
    reg returns_only_used, is_flagged, runs, is_leased, is_entering;
    integer t, i;
    always @* begin
        counts = ({63'd0, leases} << 16 * prepared_thread_class) + ({63'd0, enters} << 16 * thread_class);
        {accounted, returns_only_used, is_flagged} = {8'd0, enters, 2'b11};
        for (t = 0; t < MOST; t = t + 1) begin
            counts = counts + ({63'd0, alive[t]} << 16 * classes[2*t +: 2]);
            accounted = accounted + alive[t];
            {runs, is_leased, is_entering} = {is_running && running_thread == t, leases && leased == t, dispatch && thread == t};
            own = {classes[2*t +: 2], generations[t]};

            holders = alive[t] + is_leased + (is_entering && starts);
            gets_a_new_generation[t] = !(is_leased && leased_generation == generations[t])
                && !(is_entering && starts && generation[0] == generations[t]);
            for (i = 0; i < MOST; i = i + 1) if (i < returned_count) begin
                returned = \scheduler.threads.returned.all_of_words_thread [8*i +: 8];
                holders = holders + (returned == t);
                if (returned >= used_threads) returns_only_used = 0;
                if (returned == t && \scheduler.threads.returned.low_bits_of_words_generation [i] == generations[t])
                    gets_a_new_generation[t] = 0;
            end
            has_one_holder[t] = holders == (t < used_threads) && (t < used_threads || !has_run[t])
                && (has_run[t] || !alive[t]) && (alive[t] || !waiting[t]);

            is_recorded[t] = t >= used_threads || runs || is_leased || is_entering || stopped
                || \scheduler.threads.table_ram.all_of_words_waiting [t] == waiting[t] && (!waiting[t] || own == {
                    \scheduler.threads.table_ram.all_of_words_thread_class [2*t +: 2],
                    \scheduler.threads.table_ram.low_bits_of_words_generation [t]});

            // Each copy of a handler's thread agrees with what the pipeline has seen.
            is_known[t] = 1;
            if (runs) is_known[t] = is_known[t] && alive[t] && !waiting[t] && own == {running_thread_class, running_generation[0]};
            if (is_entering && !starts) is_known[t] = is_known[t] && waiting[t] && own == {thread_class, generation[0]};
            if (step == READY && !prepared_starts && prepared_thread == t)
                is_known[t] = is_known[t] && waiting[t] && own == {prepared_thread_class, prepared_generation[0]};
            if (step == CHECKING && prepared_thread == t && t < used_threads)
                is_known[t] = is_known[t] && \scheduler.threads.found_0_waiting == waiting[t] && (!waiting[t] || own == {
                    \scheduler.threads.found_0_thread_class , \scheduler.threads.found_0_generation [0]});
        end
        for (i = 0; i < 4; i = i + 1)
            is_flagged = is_flagged && \scheduler.threads.census.nonzero [i] == (counts[16*i +: 16] != 0)
                && \scheduler.threads.census.full [i] == (counts[16*i +: 16] == MOST);
    end

    always @* if (!reset) begin
        assume (threads <= MOST);
        if (waits || ends) assume (is_running);
        // The pipeline begins a handler when it likes, once the last one leaves.
        if (is_taken) assume (is_ready);
        if (dispatch) assume (waits || ends || !is_running);

        lemma_steps: assert (step <= REFUSED && (!stopped || step == REFUSED) && (!dispatch || step <= READING)
            && !(step == CHECKING && prepared_starts));
        lemma_numbers: assert (used_threads <= threads && returned_count <= used_threads && returns_only_used
            && (!leases || leased < used_threads) && (!dispatch || thread < used_threads)
            && (step != READY || prepared_thread < used_threads) && (!is_running || running_thread < used_threads));
        lemma_each_thread_has_one_holder: assert (&has_one_holder);
        lemma_the_table_is_right: assert (&is_recorded && &is_known);
        lemma_generations: assert (&(gets_a_new_generation | ~has_run));
        lemma_counts: assert (\scheduler.threads.census.counts == counts && is_flagged
            && \scheduler.threads.in_use == accounted + leases);

        if (dispatch) uses_only_threads_with_a_stack: assert (thread < threads);
        if (dispatch && starts) no_thread_is_handed_out_twice: assert (!alive[thread]);
        if (dispatch && !starts) resumes_only_a_waiting_thread: assert (waiting[thread]);
        if (dispatch && has_run[thread]) each_use_has_a_new_generation: assert (
            generation[0] == (generations[thread] ^ starts));
        no_thread_is_lost: assert (live_threads == accounted && accounted + leases + returned_count == used_threads);

        all_threads_are_alive: cover (&alive);
        a_thread_is_used_again: cover (dispatch && has_run[thread] && starts);
        a_thread_resumes: cover (dispatch && !starts);
    end
endmodule
