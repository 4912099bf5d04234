// Generated from kvmsr_hdl::lane::spill::Spiller, which documents it. Do not edit.
`timescale 1ns / 1ps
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
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    input  wire spill,
    output wire begun,
    output wire done,
    input  wire mid_message,
    input  wire refilled,
    input  wire [63:0] held,
    input  wire may_send,
    output wire flit_valid,
    output reg  [63:0] flit_word0,
    output reg  [63:0] flit_word1,
    output reg  [63:0] flit_word2,
    output wire [3:0] active,
    output reg  wants_refill,
    output reg  backlogged,
    output reg  [31:0] peak,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    output reg  [63:0] stop_value
);
    localparam [3:0] Cause_SpillFull = 4'd12;
    localparam [15:0] DEPTH = 16'd32;
    localparam [63:0] OWN_REPLY = 64'h8000000000000000;
    reg  refill;
    reg  [1:0] queue;
    wire asks;
    wire writes;
    reg  [31:0] head;
    reg  [31:0] tail;
    reg  [31:0] position;
    localparam [1:0] Access_Read = 2'd0;
    localparam [1:0] Access_Spill = 2'd2;
    reg  [57:0] request_address;
    reg  [3:0] request_count;
    reg  [1:0] request_access;
    localparam [1:0] Class_Reduce = 2'd2;
    reg  [24:0] reply_lane;
    reg  [7:0] reply_thread;
    reg  [6:0] reply_generation;
    reg  [15:0] reply_label;
    reg  [3:0] reply_count;
    reg  [1:0] reply_class;
    reg  reply_linked;
    reg  reply_live;
    reg  [31:0] tails_0;
    reg  [31:0] tails_1;
    reg  [31:0] tails_2;
    reg  [31:0] tails_3;
    reg  [31:0] heads_0;
    reg  [31:0] heads_1;
    reg  [31:0] heads_2;
    reg  [31:0] heads_3;
    reg  [3:0] stored;
    reg  [1:0] returning_up_index;
    wire [63:0] returning_counts;
    wire [3:0] returning_nonzero;
    wire [3:0] returning_full;
    reg  second_half;
    wire unused = &{1'b0, settings_lanes, settings_threads, settings_stack_floor, settings_stack_bytes,
            settings_memory_end, settings_stack_lanes_log2, settings_node_lanes_log2, piece_valid,
            returning_full};

    kvmsr_tally_queue returning (
        .clock(clock),
        .reset(reset),
        .up(asks),
        .up_index(returning_up_index),
        .down(refilled),
        .down_index(piece_queue),
        .counts(returning_counts),
        .nonzero(returning_nonzero),
        .full(returning_full)
    );

    assign begun = writes && !second_half;
    assign done = writes && second_half;
    assign flit_valid = asks || writes;
    assign active = stored | returning_nonzero;
    assign asks = may_send && refill;
    assign writes = may_send && spill && !refill;

    always @* begin
        refill = 1'd0;
        queue = piece_queue;
        if (|stored) begin
            if (!refill && stored[0] && ((held[15:0] + returning_counts[15:0]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd0;
            end
            if (!refill && stored[1] && ((held[31:16] + returning_counts[31:16]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd1;
            end
            if (!refill && stored[2] && ((held[47:32] + returning_counts[47:32]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd2;
            end
            if (!refill && stored[3] && ((held[63:48] + returning_counts[63:48]) < DEPTH)) begin
                refill = 1'd1;
                queue = 2'd3;
            end
        end
        wants_refill = refill;
        returning_up_index = queue;
    end

    always @* begin
        head = 32'd0;
        tail = 32'd0;
        request_count = 4'd0;
        request_access = 2'd0;
        reply_thread = 8'd0;
        reply_generation = 7'd0;
        reply_label = 16'd0;
        reply_count = 4'd0;
        reply_class = 2'd0;
        reply_linked = 1'd0;
        reply_live = 1'd0;
        if (asks || writes) begin
            head = heads_0;
            tail = tails_0;
            if (queue == 2'd1) begin
                head = heads_1;
                tail = tails_1;
            end
            if (queue == 2'd2) begin
                head = heads_2;
                tail = tails_2;
            end
            if (queue == 2'd3) begin
                head = heads_3;
                tail = tails_3;
            end
            request_access = Access_Spill;
            request_count = 4'd2;
            if (asks) begin
                request_access = Access_Read;
                request_count = 4'd4;
                reply_thread = OWN_REPLY[32:25];
                reply_generation = OWN_REPLY[39:33];
                reply_label = OWN_REPLY[55:40];
                reply_count = OWN_REPLY[59:56];
                reply_class = OWN_REPLY[61:60];
                reply_linked = OWN_REPLY[62];
                reply_live = OWN_REPLY[63];
            end
        end
    end

    always @* begin
        reply_lane = 25'd0;
        if (asks || writes) begin
            if (asks) begin
                reply_lane = OWN_REPLY[24:0];
                reply_lane = settings_lane;
            end
        end
    end

    always @* begin
        position = 32'd0;
        if (asks || writes) begin
            position = tail;
            if (asks) begin
                position = head;
            end
            position = position & ~(~32'd0 << settings_spill_log2);
        end
    end

    always @* begin
        request_address = 58'd0;
        flit_word0 = 64'd0;
        if (asks || writes) begin
            request_address = settings_spill_base + ((({56'd0, queue} << settings_spill_log2) | {26'd0, position}) << 3'd5);
            if (!asks) begin
                if (second_half) begin
                    request_address = request_address + 58'd16;
                end
            end
            flit_word0 = {request_access, request_count, request_address};
        end
    end

    always @* begin
        flit_word1 = 64'd0;
        if (asks || writes) begin
            if (asks) begin
                flit_word1 = {reply_live, reply_linked, reply_class, reply_count, reply_label, reply_generation, reply_thread, reply_lane};
            end else if (second_half) begin
                flit_word1 = piece_word1;
            end else begin
                flit_word1 = piece_word0;
            end
        end
    end

    always @* begin
        flit_word2 = 64'd0;
        if (asks || writes) begin
            if (!asks) begin
                if (second_half) begin
                    flit_word2 = piece_word2;
                end else begin
                    flit_word2 = {62'd0, piece_queue} | ({62'd0, piece_part} << 2'd2) | ((64'd0 + {63'd0, piece_last}) << 3'd4);
                end
            end
        end
    end

    always @(posedge clock) begin : step
        reg [31:0] length;
        length = 32'd0;
        stop_valid <= 1'd0;
        if (asks || writes) begin
            length = tail - head;
            if (asks) begin
                length = length - 32'd1;
            end else begin
                second_half <= !second_half;
                if (|(length >> settings_spill_log2)) begin
                    stop_valid <= 1'd1;
                    stop_cause <= Cause_SpillFull;
                    stop_value <= {62'd0, queue};
                end
                length = length + {31'd0, second_half};
                if (length > peak) begin
                    peak <= length;
                end
            end
            stored <= stored;
            stored[queue] <= |length;
            if (queue == Class_Reduce) begin
                backlogged <= length > settings_backlog_mark;
            end
            if (queue == 2'd0) begin
                if (writes) begin
                    tails_0 <= tail + {31'd0, second_half};
                end else if ((|length) || mid_message) begin
                    heads_0 <= head + 32'd1;
                end else begin
                    heads_0 <= 32'd0;
                    tails_0 <= 32'd0;
                end
            end
            if (queue == 2'd1) begin
                if (writes) begin
                    tails_1 <= tail + {31'd0, second_half};
                end else if ((|length) || mid_message) begin
                    heads_1 <= head + 32'd1;
                end else begin
                    heads_1 <= 32'd0;
                    tails_1 <= 32'd0;
                end
            end
            if (queue == 2'd2) begin
                if (writes) begin
                    tails_2 <= tail + {31'd0, second_half};
                end else if ((|length) || mid_message) begin
                    heads_2 <= head + 32'd1;
                end else begin
                    heads_2 <= 32'd0;
                    tails_2 <= 32'd0;
                end
            end
            if (queue == 2'd3) begin
                if (writes) begin
                    tails_3 <= tail + {31'd0, second_half};
                end else if ((|length) || mid_message) begin
                    heads_3 <= head + 32'd1;
                end else begin
                    heads_3 <= 32'd0;
                    tails_3 <= 32'd0;
                end
            end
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
            second_half <= 1'd0;
            backlogged <= 1'd0;
            peak <= 32'd0;
            stop_valid <= 1'd0;
            stop_cause <= 4'd0;
            stop_value <= 64'd0;
        end
    end
endmodule
