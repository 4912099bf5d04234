// Generated from kvmsr_hdl::axi::loader::Loader. Do not edit.
`timescale 1ns / 1ps
/// Copies code and data from memory into all lanes.
///
/// It reads each word once, and makes the commands that a host would have sent.
/// The small machine takes one command for all its lanes. On the full machine each lane gets its own, one a cycle.
module kvmsr_loader (
    input  wire clock,
    input  wire reset,
    input  wire load_valid,
    input  wire [31:0] load_from,
    input  wire [31:0] load_to,
    input  wire [31:0] load_bytes,
    output wire is_loading,
    output reg  dram_valid,
    /// A packed [`Beat`].
    output reg  [63:0] dram_beat,
    output reg  [63:0] dram_word1,
    output reg  [63:0] dram_word2,
    input  wire answer_valid,
    input  wire answer_system,
    input  wire [63:0] answer_word1,
    input  wire [63:0] answer_word2,
    /// Its header is valid until it is taken.
    output reg  [63:0] flit_header,
    output reg  [63:0] flit_word0,
    output reg  [63:0] flit_word1,
    output wire [63:0] flit_word2,
    input  wire is_taken
);
    localparam [31:0] CODE_BASE = 32'h100000;
    localparam [63:0] COMMAND_HEADER = 64'hffffff800000010e;
    localparam [24:0] FIRST_LANE = 25'd0;
    localparam [24:0] LAST_LANE = 25'd63;
    localparam [8:0] MOST_ASKED = 9'd32;
    wire steps;
    wire pops;
    reg  header_valid;
    wire header_last;
    wire [1:0] header_net;
    wire header_credit;
    wire [1:0] header_credit_net;
    wire [1:0] header_cargo;
    wire header_to_memory;
    wire [3:0] header_hops;
    reg  [24:0] header_to;
    wire [24:0] header_from;
    localparam [2:0] Verb_WriteCode = 3'd0;
    localparam [2:0] Verb_WriteData = 3'd1;
    reg  [31:0] command_address;
    wire [7:0] command_thread;
    wire [20:0] command_index;
    reg  [2:0] command_verb;
    wire words_full;
    wire [63:0] words_front;
    wire words_ready;
    wire words_empty;
    /// Both count words.
    reg  [28:0] source;
    reg  [29:0] unasked;
    /// The words that were asked for, and have not left `words`.
    reg  [8:0] asked;
    reg  is_code;
    reg  [31:0] destination;
    /// Instructions, or words of data.
    reg  [29:0] items_left;
    reg  has_items;
    reg  is_high_half;
    reg  is_offering;
    reg  [24:0] lane;
    reg  is_last_lane;
    reg  [31:0] address;
    wire unused = &{1'b0, load_from[2:0], load_bytes[1:0], answer_system, answer_word2,
            words_full, words_empty};

    kvmsr_fifo_loaded_words words (
        .clock(clock),
        .reset(reset),
        .push(answer_valid),
        .item(answer_word1),
        .full(words_full),
        .pop(pops),
        .front(words_front),
        .ready(words_ready),
        .empty(words_empty)
    );

    assign is_loading = load_valid || has_items || is_offering;
    assign flit_word2 = 64'd0;
    assign steps = words_ready && (!is_offering || (is_taken && is_last_lane));
    assign pops = steps && (!is_code || is_high_half || (items_left == 30'd1));
    assign header_last = COMMAND_HEADER[1];
    assign header_net = COMMAND_HEADER[3:2];
    assign header_credit = COMMAND_HEADER[4];
    assign header_credit_net = COMMAND_HEADER[6:5];
    assign header_cargo = COMMAND_HEADER[8:7];
    assign header_to_memory = COMMAND_HEADER[9];
    assign header_hops = COMMAND_HEADER[13:10];
    assign header_from = COMMAND_HEADER[63:39];
    assign command_thread = 8'd0;
    assign command_index = 21'd0;

    always @* begin
        header_valid = COMMAND_HEADER[0];
        header_to = COMMAND_HEADER[38:14];
        header_valid = is_offering;
        header_to = lane;
        command_address = 32'd0;
        command_verb = 3'd0;
        command_address = address;
        command_verb = Verb_WriteData;
        if (is_code) begin
            command_verb = Verb_WriteCode;
        end
        flit_header = {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
        flit_word0 = {command_verb, command_index, command_thread, command_address};
    end

    always @(posedge clock) begin : step
        reg asks;
        reg [57:0] beat_address;
        reg [1:0] beat_words;
        reg beat_opens;
        reg beat_straddles;
        reg beat_write;
        reg beat_system;
        asks = 1'd0;
        beat_address = 58'd0;
        beat_words = 2'd0;
        beat_opens = 1'd0;
        beat_straddles = 1'd0;
        beat_write = 1'd0;
        beat_system = 1'd0;
        asks = (|unasked) && (asked != MOST_ASKED) && (dram_valid || (asked <= (MOST_ASKED >> 1'd1)));
        beat_address = 58'd0;
        beat_words = 2'd0;
        beat_opens = 1'd0;
        beat_straddles = 1'd0;
        beat_write = 1'd0;
        beat_system = 1'd0;
        beat_address = {29'd0, source} << 2'd3;
        beat_words = 2'd1;
        dram_valid <= asks;
        dram_beat <= {beat_system, beat_write, beat_straddles, beat_opens, beat_words, beat_address};
        if (asks) begin
            source <= source + 29'd1;
            unasked <= unasked - 30'd1;
        end
        if (asks && !pops) begin
            asked <= asked + 9'd1;
        end else if (pops && !asks) begin
            asked <= asked - 9'd1;
        end
        if (steps) begin
            is_offering <= 1'd1;
            lane <= FIRST_LANE;
            is_last_lane <= FIRST_LANE == LAST_LANE;
            address <= destination;
            destination <= destination + 32'd8;
            flit_word1 <= words_front;
            if (is_code) begin
                destination <= destination + 32'd4;
                is_high_half <= !is_high_half;
                if (is_high_half) begin
                    flit_word1 <= words_front >> 6'd32;
                end
            end
            items_left <= items_left - 30'd1;
            has_items <= items_left != 30'd1;
        end else if (is_offering && is_taken) begin
            is_offering <= !is_last_lane;
            lane <= lane + 25'd1;
            is_last_lane <= lane == (LAST_LANE - 25'd1);
        end
        if (load_valid) begin
            source <= load_from[31:3];
            destination <= load_to & ~CODE_BASE;
            is_high_half <= 1'd0;
            is_code <= 1'd0;
            items_left <= {1'd0, load_bytes[31:3]};
            has_items <= |load_bytes[31:3];
            unasked <= {1'd0, load_bytes[31:3]};
            if (|(load_to & CODE_BASE)) begin
                is_code <= 1'd1;
                items_left <= load_bytes[31:2];
                has_items <= |load_bytes[31:2];
                unasked <= {1'd0, load_bytes[31:3]} + {29'd0, load_bytes[2]};
            end
        end
        if (reset) begin
            source <= 29'd0;
            unasked <= 30'd0;
            asked <= 9'd0;
            dram_valid <= 1'd0;
            dram_beat <= 64'd0;
            dram_word1 <= 64'd0;
            dram_word2 <= 64'd0;
            is_code <= 1'd0;
            destination <= 32'd0;
            items_left <= 30'd0;
            has_items <= 1'd0;
            is_high_half <= 1'd0;
            is_offering <= 1'd0;
            lane <= 25'd0;
            is_last_lane <= 1'd0;
            address <= 32'd0;
            flit_word1 <= 64'd0;
        end
    end
endmodule
