// Generated from kvmsr_hdl::memory::sequencer::BeatSequencer. Do not edit.
`timescale 1ns / 1ps
/// Cuts requests into beats, and plans a reply flit for each.
///
/// A read is one flit and makes a beat for each flit of its reply. A write makes a beat for each of
/// its own flits, and the last one plans the acknowledgement.
module kvmsr_beat_sequencer (
    input  wire clock,
    input  wire reset,
    /// Make a beat from `flit` now.
    input  wire go,
    input  wire [63:0] flit_header,
    input  wire [63:0] flit_word0,
    input  wire [63:0] flit_word1,
    input  wire [63:0] flit_word2,
    input  wire is_system,
    output reg  finishes_flit,
    output reg  [63:0] reply_header,
    output reg  [63:0] reply_word0,
    output reg  [63:0] reply_word1,
    output reg  [63:0] reply_word2,
    output reg  dram_valid,
    /// A packed [`Beat`].
    output reg  [63:0] dram_beat,
    output reg  [63:0] dram_word1,
    output reg  [63:0] dram_word2
);
    reg  [1:0] progress_beats;
    reg  [63:0] progress_request;
    /// The event that a long write sends when it is done.
    reg  [63:0] progress_done_event;
    localparam [1:0] Net_Reply = 2'd2;
    localparam [1:0] Net_System = 2'd3;
    localparam [1:0] Cargo_Acknowledgement = 2'd1;
    reg  header_last;
    reg  [24:0] header_from;
    localparam [1:0] Access_Write = 2'd1;
    localparam [1:0] Access_Spill = 2'd2;
    localparam [1:0] Access_Status = 2'd3;
    reg  [57:0] request_address;
    reg  [3:0] request_count;
    reg  [1:0] request_access;
    reg  stores;
    reg  [3:0] words_before;
    reg  last_beat;
    reg  done;
    reg  [63:0] done_event;
    reg  [24:0] reply_event_lane;
    reg  [7:0] reply_event_thread;
    reg  [6:0] reply_event_generation;
    reg  [15:0] reply_event_label;
    reg  [3:0] reply_event_count;
    reg  [1:0] reply_event_class;
    reg  reply_event_linked;
    reg  reply_event_live;
    reg  reply_header_valid;
    reg  reply_header_last;
    reg  [1:0] reply_header_net;
    reg  reply_header_credit;
    reg  [1:0] reply_header_credit_net;
    reg  [1:0] reply_header_cargo;
    reg  reply_header_to_memory;
    reg  [3:0] reply_header_hops;
    reg  [24:0] reply_header_to;
    reg  [24:0] reply_header_from;
    reg  [1:0] ordinary_progress_beats;
    reg  [63:0] ordinary_progress_request;
    /// The event that a long write sends when it is done.
    reg  [63:0] ordinary_progress_done_event;
    reg  [1:0] system_progress_beats;
    reg  [63:0] system_progress_request;
    /// The event that a long write sends when it is done.
    reg  [63:0] system_progress_done_event;
    reg  [47:0] accesses;
    reg  [47:0] hops;
    wire unused = &{1'b0, flit_header[0], flit_header[9:2], flit_header[38:14]};

    always @* begin
        reply_header_credit = 1'd0;
        reply_header_credit_net = 2'd0;
        reply_header_to_memory = 1'd0;
        reply_header_hops = 4'd0;
        if (go) begin
            reply_header_credit = 1'd0;
            reply_header_credit_net = 2'd0;
            reply_header_to_memory = 1'd0;
            reply_header_hops = 4'd0;
        end
    end

    always @* begin
        header_last = 1'd0;
        header_from = 25'd0;
        reply_header_from = 25'd0;
        if (go) begin
            header_last = flit_header[1];
            header_from = flit_header[63:39];
            reply_header_from = 25'd0;
            reply_header_from = header_from;
        end
    end

    always @* begin
        progress_beats = 2'd0;
        progress_request = 64'd0;
        progress_done_event = 64'd0;
        words_before = 4'd0;
        reply_header_net = 2'd0;
        if (go) begin
            progress_beats = ordinary_progress_beats;
            progress_request = ordinary_progress_request;
            progress_done_event = ordinary_progress_done_event;
            if (is_system) begin
                progress_beats = system_progress_beats;
                progress_request = system_progress_request;
                progress_done_event = system_progress_done_event;
            end
            words_before = {2'd0, progress_beats} << 1'd1;
            reply_header_net = 2'd0;
            reply_header_net = Net_Reply;
            if (is_system) begin
                reply_header_net = Net_System;
            end
        end
    end

    always @* begin
        request_address = 58'd0;
        request_count = 4'd0;
        request_access = 2'd0;
        stores = 1'd0;
        done_event = 64'd0;
        reply_header_cargo = 2'd0;
        reply_word1 = 64'd0;
        reply_word2 = 64'd0;
        if (go) begin
            request_address = progress_request[57:0];
            request_count = progress_request[61:58];
            request_access = progress_request[63:62];
            done_event = progress_done_event;
            if (progress_beats == 2'd0) begin
                request_address = flit_word0[57:0];
                request_count = flit_word0[61:58];
                request_access = flit_word0[63:62];
                done_event = 64'd0;
            end else if (progress_beats == 2'd1) begin
                done_event = flit_word0;
            end
            stores = (request_access == Access_Write) || (request_access == Access_Spill);
            reply_header_cargo = 2'd0;
            if (stores) begin
                reply_header_cargo = Cargo_Acknowledgement;
            end
            if (request_access == Access_Status) begin
                reply_word1 = {16'd0, accesses};
                reply_word2 = {16'd0, hops};
            end
        end
    end

    always @* begin
        last_beat = 1'd0;
        reply_header_valid = 1'd0;
        reply_header_last = 1'd0;
        done = 1'd0;
        if (go) begin
            reply_header_valid = 1'd0;
            reply_header_last = 1'd0;
            if (stores) begin
                last_beat = header_last;
                reply_header_valid = last_beat && (request_access == Access_Write);
            end else begin
                last_beat = (|progress_beats) && ((words_before + 4'd2) >= request_count);
                reply_header_valid = 1'd1;
            end
            reply_header_last = last_beat;
            done = stores || last_beat;
        end
        finishes_flit = done;
    end

    always @* begin
        reply_event_lane = 25'd0;
        reply_event_thread = 8'd0;
        reply_event_generation = 7'd0;
        reply_event_label = 16'd0;
        reply_event_count = 4'd0;
        reply_event_class = 2'd0;
        reply_event_linked = 1'd0;
        reply_event_live = 1'd0;
        reply_word0 = 64'd0;
        if (go) begin
            if (stores) begin
                reply_event_lane = done_event[24:0];
                reply_event_thread = done_event[32:25];
                reply_event_generation = done_event[39:33];
                reply_event_label = done_event[55:40];
                reply_event_count = done_event[59:56];
                reply_event_class = done_event[61:60];
                reply_event_linked = done_event[62];
                reply_event_live = done_event[63];
                reply_event_count = 4'd0;
                reply_event_linked = 1'd0;
                reply_word0 = {reply_event_live, reply_event_linked, reply_event_class, reply_event_count, reply_event_label, reply_event_generation, reply_event_thread, reply_event_lane};
            end else begin
                reply_event_lane = flit_word1[24:0];
                reply_event_thread = flit_word1[32:25];
                reply_event_generation = flit_word1[39:33];
                reply_event_label = flit_word1[55:40];
                reply_event_count = flit_word1[59:56];
                reply_event_class = flit_word1[61:60];
                reply_event_linked = flit_word1[62];
                reply_event_live = flit_word1[63];
                reply_event_count = request_count;
                reply_event_linked = 1'd1;
                if (progress_beats == 2'd0) begin
                    reply_word0 = {reply_event_live, reply_event_linked, reply_event_class, reply_event_count, reply_event_label, reply_event_generation, reply_event_thread, reply_event_lane};
                end else if (progress_beats == 2'd1) begin
                    reply_word0 = {6'd0, request_address};
                end
            end
        end
    end

    always @* begin
        reply_header_to = 25'd0;
        reply_header = 64'd0;
        if (go) begin
            reply_header_to = 25'd0;
            if (stores) begin
                reply_header_to = header_from;
            end else begin
                reply_header_to = reply_event_lane;
            end
            if (reply_header_valid) begin
                reply_header = {reply_header_from, reply_header_to, reply_header_hops, reply_header_to_memory, reply_header_cargo, reply_header_credit_net, reply_header_credit, reply_header_net, reply_header_last, reply_header_valid};
            end
        end
    end

    always @(posedge clock) begin : step
        reg [1:0] progress_after_beats;
        reg [63:0] progress_after_request;
        reg [63:0] progress_after_done_event;
        reg [3:0] header_hops;
        reg [57:0] beat_address;
        reg [1:0] beat_words;
        reg beat_opens;
        reg beat_straddles;
        reg beat_write;
        reg beat_system;
        progress_after_beats = 2'd0;
        progress_after_request = 64'd0;
        progress_after_done_event = 64'd0;
        header_hops = 4'd0;
        beat_address = 58'd0;
        beat_words = 2'd0;
        beat_opens = 1'd0;
        beat_straddles = 1'd0;
        beat_write = 1'd0;
        beat_system = 1'd0;
        dram_valid <= go;
        if (go) begin
            header_hops = flit_header[13:10];
            progress_after_beats = progress_beats + 2'd1;
            if (last_beat) begin
                progress_after_beats = 2'd0;
            end
            progress_after_request = {request_access, request_count, request_address};
            progress_after_done_event = done_event;
            if (is_system) begin
                system_progress_beats <= progress_after_beats;
                system_progress_request <= progress_after_request;
                system_progress_done_event <= progress_after_done_event;
            end else begin
                ordinary_progress_beats <= progress_after_beats;
                ordinary_progress_request <= progress_after_request;
                ordinary_progress_done_event <= progress_after_done_event;
            end
            beat_address = {10'd0, request_address[47:0]} + ({54'd0, words_before} << 2'd3);
            beat_words = 2'd0;
            if (request_access != Access_Status) begin
                if (request_count >= (words_before + 4'd2)) begin
                    beat_words = 2'd2;
                end else if (request_count > words_before) begin
                    beat_words = 2'd1;
                end
                if (done) begin
                    hops <= hops + {44'd0, header_hops};
                end
            end
            beat_opens = (|beat_words) && ((progress_beats == 2'd0) || (beat_address[4:3] == 2'd0));
            beat_straddles = (beat_words == 2'd2) && (beat_address[4:3] == 2'd3);
            beat_write = stores;
            beat_system = is_system;
            accesses <= accesses + {47'd0, beat_opens} + {47'd0, beat_straddles};
            dram_beat <= {beat_system, beat_write, beat_straddles, beat_opens, beat_words, beat_address};
            dram_word1 <= flit_word1;
            dram_word2 <= flit_word2;
        end
        if (reset) begin
            ordinary_progress_beats <= 2'd0;
            ordinary_progress_request <= 64'd0;
            ordinary_progress_done_event <= 64'd0;
            system_progress_beats <= 2'd0;
            system_progress_request <= 64'd0;
            system_progress_done_event <= 64'd0;
            dram_valid <= 1'd0;
            dram_beat <= 64'd0;
            dram_word1 <= 64'd0;
            dram_word2 <= 64'd0;
            accesses <= 48'd0;
            hops <= 48'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_request_ends_within_four_beats;
        a_request_ends_within_four_beats = 1'd1;
        if (go) begin
            a_request_ends_within_four_beats = a_request_ends_within_four_beats && (last_beat || !(&progress_beats));
        end
        if (!reset) begin : assert_a_request_ends_within_four_beats assert (a_request_ends_within_four_beats); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
