// The DRAM: pages in a hash table, a bandwidth for each stack, and a fixed latency.

wire dram_valid [0:CONTROLLERS-1];
wire [63:0] dram_beat [0:CONTROLLERS-1], dram_word1 [0:CONTROLLERS-1], dram_word2 [0:CONTROLLERS-1];
reg answer_valid [0:CONTROLLERS-1], answer_system [0:CONTROLLERS-1];
reg [63:0] answer_word1 [0:CONTROLLERS-1], answer_word2 [0:CONTROLLERS-1];

// A write to an array by a process with delays does not wake the design in Verilator 5.006.
reg [129:0] next_answer [0:CONTROLLERS-1];
for (genvar port = 0; port < CONTROLLERS; port = port + 1) begin : drivers
    always @(negedge clock)
        {answer_valid[port], answer_system[port], answer_word1[port], answer_word2[port]} <= next_answer[port];
end

localparam NO_PAGE = ~64'd0;
reg [63:0] page_in [0:PAGES-1];
reg [63:0] words [0:PAGES*PAGE_WORDS-1];
integer pages_used = 0;

// When each stack is next free, in bytes that it could have moved.
reg [63:0] free_at [0:STACKS-1];
// For each controller, a ring of answers, each with the cycle in which it is due.
reg [63:0] due [0:CONTROLLERS*MOST_BEATS-1];
reg [128:0] waiting [0:CONTROLLERS*MOST_BEATS-1];
reg [63:0] asked [0:CONTROLLERS-1], answered [0:CONTROLLERS-1];
integer unanswered = 0;
reg answering = 0;

task clear_memory;
    integer index;
    begin
        for (index = 0; index < PAGES; index = index + 1) page_in[index] = NO_PAGE;
        for (index = 0; index < STACKS; index = index + 1) free_at[index] = 0;
        for (index = 0; index < CONTROLLERS; index = index + 1) begin
            asked[index] = 0;
            answered[index] = 0;
            next_answer[index] = 0;
        end
    end
endtask

// The slot that has this byte's page, or would get it.
function [63:0] slot_of(input [63:0] offset);
    reg [63:0] page, slot;
    begin
        page = offset / (8 * PAGE_WORDS);
        slot = page * 64'd2654435761 % PAGES;
        while (page_in[slot] != NO_PAGE && page_in[slot] != page) slot = (slot + 1) % PAGES;
        slot_of = slot;
    end
endfunction

function [63:0] load(input [63:0] offset);
    reg [63:0] slot;
    begin
        slot = slot_of(offset);
        load = page_in[slot] == NO_PAGE ? 64'd0 : words[slot * PAGE_WORDS + offset / 8 % PAGE_WORDS];
    end
endfunction

task store(input [63:0] offset, input [63:0] word);
    reg [63:0] slot;
    integer index;
    begin
        slot = slot_of(offset);
        if (page_in[slot] == NO_PAGE) begin
            pages_used = pages_used + 1;
            if (pages_used == PAGES) $fatal(1, "FAIL: the run writes far more pages than it should");
            page_in[slot] = offset / (8 * PAGE_WORDS);
            for (index = 0; index < PAGE_WORDS; index = index + 1) words[slot * PAGE_WORDS + index] = 0;
        end
        words[slot * PAGE_WORDS + offset / 8 % PAGE_WORDS] = word;
    end
endtask

task serve_requests;
    integer port, stack, place;
    reg [63:0] beat, offset, first, second;
    for (port = 0; port < CONTROLLERS; port = port + 1) if (dram_valid[port]) begin
        beat = dram_beat[port];
        offset = beat[`BEAT_ADDRESS];
        if (beat[`BEAT_WORDS] > 0 && offset + 8 * beat[`BEAT_WORDS] > MEMORY_BYTES)
            $fatal(1, "FAIL: the run reaches past the memory of memory.json, at byte %0d", offset);
        {first, second} = 0;
        if (beat[`BEAT_WRITE]) begin
            if (beat[`BEAT_WORDS] > 0) store(offset, dram_word1[port]);
            if (beat[`BEAT_WORDS] > 1) store(offset + 8, dram_word2[port]);
        end else begin
            if (beat[`BEAT_WORDS] > 0) first = load(offset);
            if (beat[`BEAT_WORDS] > 1) second = load(offset + 8);
        end
        stack = port / (CONTROLLERS / STACKS);
        if (free_at[stack] < now * DRAM_BYTES_PER_CYCLE) free_at[stack] = now * DRAM_BYTES_PER_CYCLE;
        place = port * MOST_BEATS + asked[port] % MOST_BEATS;
        due[place] = free_at[stack] / DRAM_BYTES_PER_CYCLE + DRAM_LATENCY;
        waiting[place] = {beat[`BEAT_SYSTEM], first, second};
        free_at[stack] = free_at[stack] + DRAM_ACCESS_BYTES * (beat[`BEAT_OPENS] + beat[`BEAT_STRADDLES]);
        asked[port] = asked[port] + 1;
        unanswered = unanswered + 1;
    end
endtask

task give_answers;
    integer port, place;
    if (unanswered > 0 || answering) begin
        answering = 0;
        for (port = 0; port < CONTROLLERS; port = port + 1) begin
            place = port * MOST_BEATS + answered[port] % MOST_BEATS;
            next_answer[port] = 0;
            if (answered[port] < asked[port] && due[place] <= now) begin
                next_answer[port] = {1'b1, waiting[place]};
                answered[port] = answered[port] + 1;
                unanswered = unanswered - 1;
                answering = 1;
            end
        end
    end
endtask
