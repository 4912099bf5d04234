// Generated from kvmsr_hdl::lane::receive::spiller::Spiller. Do not edit.
`timescale 1ns / 1ps
/// Extends each class of the event queue into global memory.
///
/// A ring of 32-byte entries for each class, one entry for each flit.
///
/// An entry is word 0, a tag, word 1 and word 2. It is written as two packets and read as one. All
/// take one path through the system network, so a read never passes the write before it. A read
/// goes out only when the queue is sure to have a slot for it, so its reply never waits.
///
/// It has three stages: one decides what to send, the next works out the address, and the last looks at the ring's length.
module kvmsr_spiller (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] settings_lane,
    input  wire [24:0] settings_lanes,
    input  wire [8:0] settings_threads,
    input  wire [19:0] settings_stack_floor,
    input  wire [15:0] settings_stack_bytes,
    input  wire [48:0] settings_memory_end,
    input  wire [57:0] settings_spill_base,
    input  wire [4:0] settings_spill_log2,
    input  wire [31:0] settings_backlog_mark,
    input  wire [3:0] settings_stack_lanes_log2,
    input  wire [3:0] settings_node_lanes_log2,
    input  wire piece_valid,
    input  wire [1:0] piece_queue,
    /// Which flit of its message it is.
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    /// The inbox wants `piece` spilled.
    input  wire spill,
    /// It takes a detour instead.
    input  wire is_diverted,
    /// The first half of `piece` goes now, or the second.
    output wire begun,
    output wire done,
    /// `piece` has come back from memory.
    input  wire refilled,
    /// The slots in use, in sixteen bits for each class.
    input  wire [63:0] held,
    /// The link is not in use, and has a credit.
    input  wire may_send,
    /// It asks for a refill now, which goes before a detour.
    output wire asks,
    /// Its word 0 follows in the next cycle, as `request`.
    output wire flit_valid,
    output wire [63:0] flit_word0,
    output reg  [63:0] flit_word1,
    output reg  [63:0] flit_word2,
    output reg  [63:0] request,
    /// The classes that have flits in memory or on the way back.
    output wire [3:0] active,
    output reg  wants_refill,
    output reg  backlogged,
    /// The most flits that one ring has held.
    output reg  [31:0] peak,
    output reg  stop_valid,
    output wire [3:0] stop_cause,
    /// The address or word at fault.
    output wire [63:0] stop_value
);
    localparam [3:0] Cause_SpillFull = 4'd12;
    localparam [15:0] DEPTH = 16'd32;
    localparam [63:0] OWN_REPLY = 64'h8000000000000000;
    reg  refill;
    reg  [1:0] queue;
    wire refills;
    wire writes;
    wire begins;
    wire ends;
    localparam [1:0] Class_Reduce = 2'd2;
    reg  [24:0] reply_lane;
    reg  [7:0] reply_thread;
    reg  [6:0] reply_generation;
    reg  [15:0] reply_label;
    reg  [3:0] reply_count;
    reg  [1:0] reply_class;
    reg  reply_linked;
    reg  reply_live;
    reg  [31:0] head;
    reg  [31:0] tail;
    reg  [31:0] position;
    reg  [57:0] offset;
    localparam [1:0] Access_Read = 2'd0;
    localparam [1:0] Access_Spill = 2'd2;
    reg  [57:0] addressed_address;
    reg  [3:0] addressed_count;
    reg  [1:0] addressed_access;
    /// Flits written and flits asked back, since the ring was last empty.
    reg  [31:0] tails_0;
    reg  [31:0] tails_1;
    reg  [31:0] tails_2;
    reg  [31:0] tails_3;
    reg  [31:0] heads_0;
    reg  [31:0] heads_1;
    reg  [31:0] heads_2;
    reg  [31:0] heads_3;
    /// The classes that have flits in memory.
    reg  [3:0] stored;
    wire [3:0] returning_up;
    wire [3:0] returning_down;
    wire [63:0] returning_counts;
    wire [3:0] returning_nonzero;
    wire [3:0] returning_full;
    /// A piece's first half has gone, and its second has not.
    reg  is_half_sent;
    localparam [1:0] SpillStep_Nothing = 2'd0;
    localparam [1:0] SpillStep_Refill = 2'd1;
    localparam [1:0] SpillStep_FirstHalf = 2'd2;
    localparam [1:0] SpillStep_SecondHalf = 2'd3;
    /// For the second stage.
    reg  [1:0] addressing;
    reg  [1:0] addressed_queue;
    /// For the third: the step has changed its ring's length to `length`.
    reg  has_length;
    reg  [31:0] length;
    reg  [1:0] measured_queue;
    reg  [1:0] overflowing_queue;
    wire unused = &{1'b0, settings_lanes, settings_threads, settings_stack_floor, settings_stack_bytes,
            settings_memory_end, settings_stack_lanes_log2, settings_node_lanes_log2, piece_valid,
            returning_full};

    kvmsr_tally_queue returning (
        .clock(clock),
        .reset(reset),
        .up(returning_up),
        .down(returning_down),
        .counts(returning_counts),
        .nonzero(returning_nonzero),
        .full(returning_full)
    );

    assign begun = begins;
    assign done = ends;
    assign asks = refills;
    assign flit_valid = refills || begins || ends;
    assign flit_word0 = 64'd0;
    assign active = stored | returning_nonzero;
    assign stop_cause = Cause_SpillFull;
    assign stop_value = {62'd0, overflowing_queue};
    assign refills = may_send && refill;
    assign writes = may_send && !refill && spill;
    assign begins = writes && !is_half_sent && !is_diverted;
    assign ends = writes && is_half_sent;
    assign returning_up = {3'd0, refills} << queue;
    assign returning_down = {3'd0, refilled} << piece_queue;

    always @* begin
        head = 32'd0;
        tail = 32'd0;
        position = 32'd0;
        addressed_count = 4'd0;
        addressed_access = 2'd0;
        if (addressing != SpillStep_Nothing) begin
            head = heads_0;
            tail = tails_0;
            if (addressed_queue == 2'd1) begin
                head = heads_1;
                tail = tails_1;
            end
            if (addressed_queue == 2'd2) begin
                head = heads_2;
                tail = tails_2;
            end
            if (addressed_queue == 2'd3) begin
                head = heads_3;
                tail = tails_3;
            end
            position = tail;
            addressed_access = Access_Spill;
            addressed_count = 4'd2;
            if (addressing == SpillStep_Refill) begin
                position = head;
                addressed_access = Access_Read;
                addressed_count = 4'd4;
            end
        end
    end

    always @* begin
        offset = 58'd0;
        if (addressing != SpillStep_Nothing) begin
            offset = ((({56'd0, addressed_queue} << settings_spill_log2) | {26'd0, position & ~(~32'd0 << settings_spill_log2)}) << 3'd5) | ({57'd0, addressing == SpillStep_SecondHalf} << 3'd4);
        end
    end

    always @* begin
        reply_thread = 8'd0;
        reply_generation = 7'd0;
        reply_label = 16'd0;
        reply_count = 4'd0;
        reply_class = 2'd0;
        reply_linked = 1'd0;
        reply_live = 1'd0;
        refill = 1'd0;
        queue = 2'd0;
        if ((|stored) && (addressing != SpillStep_Refill)) begin
            if (stored[3] && ((held[63:48] + returning_counts[63:48]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd3;
            end
            if (stored[2] && ((held[47:32] + returning_counts[47:32]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd2;
            end
            if (stored[1] && ((held[31:16] + returning_counts[31:16]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd1;
            end
            if (stored[0] && ((held[15:0] + returning_counts[15:0]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd0;
            end
        end
        wants_refill = refill;
        if (refill) begin
            reply_thread = OWN_REPLY[32:25];
            reply_generation = OWN_REPLY[39:33];
            reply_label = OWN_REPLY[55:40];
            reply_count = OWN_REPLY[59:56];
            reply_class = OWN_REPLY[61:60];
            reply_linked = OWN_REPLY[62];
            reply_live = OWN_REPLY[63];
        end
    end

    always @* begin
        reply_lane = 25'd0;
        if (refill) begin
            reply_lane = OWN_REPLY[24:0];
            reply_lane = settings_lane;
        end
    end

    always @* begin
        addressed_address = 58'd0;
        request = 64'd0;
        if (addressing != SpillStep_Nothing) begin
            addressed_address = settings_spill_base + offset;
            request = {addressed_access, addressed_count, addressed_address};
        end
    end

    always @* begin
        flit_word1 = piece_word1;
        if (refill) begin
            flit_word1 = {reply_live, reply_linked, reply_class, reply_count, reply_label, reply_generation, reply_thread, reply_lane};
        end else if (!is_half_sent) begin
            flit_word1 = piece_word0;
        end
    end

    always @* begin
        flit_word2 = piece_word2;
        if (refill) begin
            flit_word2 = 64'd0;
        end else if (!is_half_sent) begin
            flit_word2 = {62'd0, piece_queue} | ({62'd0, piece_part} << 2'd2) | ({63'd0, piece_last} << 3'd4);
        end
    end

    always @(posedge clock) begin : step
        reg [3:0] still_stored;
        reg [31:0] after_head;
        reg [31:0] carries;
        still_stored = 4'd0;
        after_head = 32'd0;
        carries = 32'd0;
        addressing <= SpillStep_Nothing;
        if (refills) begin
            addressing <= SpillStep_Refill;
            addressed_queue <= queue;
        end else if (begins || ends) begin
            addressing <= SpillStep_SecondHalf;
            if (begins) begin
                addressing <= SpillStep_FirstHalf;
            end
            addressed_queue <= piece_queue;
            is_half_sent <= begins;
        end
        still_stored = stored;
        has_length <= 1'd0;
        if (addressing != SpillStep_Nothing) begin
            measured_queue <= addressed_queue;
            has_length <= 1'd1;
            if (addressing != SpillStep_Refill) begin
                length <= (tail - head) + 32'd1;
                if ((addressing == SpillStep_SecondHalf) && (addressed_queue == 2'd0)) begin
                    tails_0 <= tail + 32'd1;
                end
                if ((addressing == SpillStep_SecondHalf) && (addressed_queue == 2'd1)) begin
                    tails_1 <= tail + 32'd1;
                end
                if ((addressing == SpillStep_SecondHalf) && (addressed_queue == 2'd2)) begin
                    tails_2 <= tail + 32'd1;
                end
                if ((addressing == SpillStep_SecondHalf) && (addressed_queue == 2'd3)) begin
                    tails_3 <= tail + 32'd1;
                end
            end else begin
                length <= tail + ~head;
                after_head = head + 32'd1;
                carries = ((head & ~tail) << 1'd1) | 32'd1;
                if (addressed_queue == 2'd0) begin
                    heads_0 <= after_head;
                    if ((head ^ tail) == carries) begin
                        still_stored[0] = 1'd0;
                        if (!is_half_sent) begin
                            heads_0 <= 32'd0;
                            tails_0 <= 32'd0;
                        end
                    end
                end
                if (addressed_queue == 2'd1) begin
                    heads_1 <= after_head;
                    if ((head ^ tail) == carries) begin
                        still_stored[1] = 1'd0;
                        if (!is_half_sent) begin
                            heads_1 <= 32'd0;
                            tails_1 <= 32'd0;
                        end
                    end
                end
                if (addressed_queue == 2'd2) begin
                    heads_2 <= after_head;
                    if ((head ^ tail) == carries) begin
                        still_stored[2] = 1'd0;
                        if (!is_half_sent) begin
                            heads_2 <= 32'd0;
                            tails_2 <= 32'd0;
                        end
                    end
                end
                if (addressed_queue == 2'd3) begin
                    heads_3 <= after_head;
                    if ((head ^ tail) == carries) begin
                        still_stored[3] = 1'd0;
                        if (!is_half_sent) begin
                            heads_3 <= 32'd0;
                            tails_3 <= 32'd0;
                        end
                    end
                end
            end
        end
        stored <= still_stored | ({3'd0, ends} << piece_queue);
        stop_valid <= 1'd0;
        if (has_length) begin
            if (length > peak) begin
                peak <= length;
            end
            if (measured_queue == Class_Reduce) begin
                backlogged <= length > settings_backlog_mark;
            end
            stop_valid <= length > (32'd1 << settings_spill_log2);
            overflowing_queue <= measured_queue;
        end
        if (reset) begin
            tails_0 <= 32'd0;
            tails_1 <= 32'd0;
            tails_2 <= 32'd0;
            tails_3 <= 32'd0;
            heads_0 <= 32'd0;
            heads_1 <= 32'd0;
            heads_2 <= 32'd0;
            heads_3 <= 32'd0;
            stored <= 4'd0;
            is_half_sent <= 1'd0;
            addressing <= 2'd0;
            addressed_queue <= 2'd0;
            has_length <= 1'd0;
            length <= 32'd0;
            measured_queue <= 2'd0;
            backlogged <= 1'd0;
            peak <= 32'd0;
            stop_valid <= 1'd0;
            overflowing_queue <= 2'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg refills_only_what_is_stored;
        refills_only_what_is_stored = 1'd1;
        if (addressing != SpillStep_Nothing) begin
            if (!(addressing != SpillStep_Refill)) begin
                refills_only_what_is_stored = refills_only_what_is_stored && (head != tail);
            end
        end
        if (!reset) begin : assert_refills_only_what_is_stored assert (refills_only_what_is_stored); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
