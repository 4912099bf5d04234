// Plays the host's part in one run: it loads, launches, waits, and compares the result.
`timescale 1ns / 1ps
module bench;
    `include "run.vh"

    reg clock = 1, reset = 1;
    reg [63:0] now = 0, deadline = ~64'd0;
    reg [63:0] host_write_header = 0, host_write_word0 = 0, host_write_word1 = 0, host_write_word2 = 0;
    wire [63:0] host_read_header, host_read_word0, host_read_word1, host_read_word2;
    wire host_write_ready, host_read_valid, quiet;
    wire host_read_ready = 1;

    `include "memory.vh"
    `include "top.vh"

    reg [63:0] answer [0:7];
    reg [63:0] notice, launched, timeout, quiet_cycles = 0;
    reg ended = 0;
    integer flits = 0;

    // Firmware ends with a notice of its result, and a bare program with a stop.
    task listen;
        if (host_read_header[`HEADER_CARGO] == CARGO_COMMAND) begin
            if (host_read_word0[`COMMAND_VERB] == VERB_STOPPED) begin
                if (host_read_word0[`COMMAND_INDEX] != CAUSE_EXIT)
                    $fatal(1, "FAIL: lane %0d stopped with fault %0d", host_read_header[`HEADER_FROM],
                           host_read_word0[`COMMAND_INDEX]);
                answer[0] = host_read_word1;
                ended = 1;
            end
        end else if (host_read_header[`HEADER_NET] == NET_EVENT) begin
            if (flits == 0) notice = host_read_word0[`EVENT_LABEL];
            if (notice == NOTICE_PANIC) $fatal(1, "FAIL: lane %0d panicked", host_read_header[`HEADER_FROM]);
            answer[2 * flits] = host_read_word1;
            answer[2 * flits + 1] = host_read_word2;
            flits = host_read_header[`HEADER_LAST] ? 0 : flits + 1;
            ended = flits == 0 && notice == NOTICE_RESULT;
        end
    endtask

    task pulse;
        begin
            #1 clock = 0;
            #1 clock = 1;
            #1;
        end
    endtask

    task tick;
        begin
            if (now >= deadline) $fatal(1, "FAIL: time-out");
            give_answers;
            quiet_cycles = quiet === 1 && unanswered == 0 && !answering && host_write_header == 0 ? quiet_cycles + 1 : 0;
            pulse;
            serve_requests;
            if (host_read_valid && !ended) listen;
            now = now + 1;
        end
    endtask

    integer file, line, lane, wrong = 0;
    reg [63:0] header, word0, word1, word2, offset, word;

    task send;
        begin
            while (host_write_ready !== 1) tick;
            {host_write_header, host_write_word0, host_write_word1, host_write_word2} = {header, word0, word1, word2};
            tick;
            host_write_header = 0;
        end
    endtask

    task read_flit;
        if ($fscanf(file, "%h %h %h %h", header, word0, word1, word2) != 4)
            $fatal(1, "FAIL: a file of flits has no good line %0d", line + 1);
    endtask

    task read_word;
        if ($fscanf(file, "%h %h", offset, word) != 2) $fatal(1, "FAIL: a file of memory has no good line %0d", line + 1);
    endtask

    initial begin
        clear_memory;
        file = $fopen("memory.hex", "r");
        for (line = 0; line < INPUT_WORDS; line = line + 1) begin
            read_word;
            store(offset, word);
        end
        pulse;
        reset = 0;

        deadline = LAUNCH_CYCLE + 100 * LONGEST_LINK + 100 * (LANES * PROGRAM_FLITS + COMMAND_FLITS);
        file = $fopen("program.hex", "r");
        for (line = 0; line < PROGRAM_FLITS; line = line + 1) begin
            read_flit;
            for (lane = 0; lane < LANES; lane = lane + 1) begin
                header[`HEADER_TO] = lane;
                send;
            end
        end
        file = $fopen("commands.hex", "r");
        for (line = 0; line < COMMAND_FLITS; line = line + 1) begin
            read_flit;
            send;
        end
        while (quiet_cycles < LONGEST_LINK || now < LAUNCH_CYCLE) tick;

        if (!$value$plusargs("timeout=%d", timeout)) timeout = 4 * CYCLES + 10000;
        launched = now;
        deadline = now + timeout;
        file = $fopen("launch.hex", "r");
        line = 0;
        read_flit;
        send;
        while (!ended) begin
            if (quiet_cycles > LONGEST_LINK) $fatal(1, "FAIL: the machine came to rest without a result");
            tick;
        end

        file = $fopen("expected-answer.hex", "r");
        for (line = 0; line < ANSWER_WORDS; line = line + 1) begin
            if ($fscanf(file, "%h", word) != 1) $fatal(1, "FAIL: expected-answer.hex has no good line %0d", line + 1);
            if (answer[line] !== word) begin
                $display("word %0d of the answer is %h, and not %h", line, answer[line], word);
                wrong = wrong + 1;
            end
        end
        file = $fopen("expected-memory.hex", "r");
        for (line = 0; line < EXPECTED_WORDS; line = line + 1) begin
            read_word;
            if (load(offset) !== word) begin
                if (wrong < 10) $display("the word at %h is %h, and not %h", offset, load(offset), word);
                wrong = wrong + 1;
            end
        end
        if (wrong != 0) $fatal(1, "FAIL: %0d words are wrong", wrong);
        $display("PASS: %0d words, in %0d cycles; kvmsr took %0d", ANSWER_WORDS + EXPECTED_WORDS, now - launched, CYCLES);
        $finish;
    end
endmodule
