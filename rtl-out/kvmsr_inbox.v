// Generated from kvmsr_hdl::lane::receive::inbox::Inbox. Do not edit.
`timescale 1ns / 1ps
/// Sorts arriving flits.
///
/// Sends each offered flit to the event queue, to the spill area, or to the host's agent.
///
/// It needs nothing from the pipeline. The only thing it ever waits for is a credit of the system
/// network, to spill with, and while it waits it still takes system flits.
///
/// It works on one message at a time. The rest of that message is sure to follow, since a packet
/// holds its path.
module kvmsr_inbox (
    input  wire clock,
    input  wire reset,
    input  wire offered,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    output wire take,
    /// The classes whose queue is full or has spilled. Their new messages spill.
    input  wire [3:0] closed,
    output reg  piece_valid,
    output reg  [1:0] piece_queue,
    /// Which flit of its message it is.
    output reg  [1:0] piece_part,
    output reg  piece_last,
    output reg  [63:0] piece_word0,
    output wire [63:0] piece_word1,
    output wire [63:0] piece_word2,
    /// Spill `piece`, whose `valid` is then low.
    output reg  spill,
    input  wire spill_begun,
    input  wire spill_done,
    /// It has begun a message, and not ended it.
    output reg  mid_message,
    /// `piece` has come back from the spill area.
    output reg  refilled,
    output reg  command,
    input  wire command_ready,
    /// It took a write's acknowledgement in the last cycle.
    output reg  write_done,
    /// The offer is a neighbour's status.
    output reg  load
);
    localparam [1:0] Net_System = 2'd3;
    localparam [1:0] Cargo_Acknowledgement = 2'd1;
    localparam [1:0] Cargo_Command = 2'd2;
    localparam [1:0] Cargo_Status = 2'd3;
    wire header_last;
    wire [1:0] header_net;
    wire [1:0] header_cargo;
    wire [1:0] word_class;
    wire word_live;
    reg  [1:0] queue;
    reg  spills;
    reg  passes;
    wire taken;
    reg  [1:0] open_net;
    reg  [1:0] open_queue;
    reg  open_spills;
    reg  [1:0] part;
    /// The first flit of a refill: word 0 of the piece, and its class, part and end mark.
    reg  [63:0] refill_word;
    reg  [4:0] refill_tag;
    wire unused = &{1'b0, offer_header[0], offer_header[6:4], offer_header[63:9]};

    assign take = taken;
    assign piece_word1 = offer_word1;
    assign piece_word2 = offer_word2;
    assign header_last = offer_header[1];
    assign header_net = offer_header[3:2];
    assign header_cargo = offer_header[8:7];
    assign word_class = offer_word0[61:60];
    assign word_live = offer_word0[63];
    assign taken = passes || spill_done;

    always @* begin
        piece_part = part;
        piece_last = header_last;
        refilled = 1'd0;
        load = 1'd0;
        if (offered) begin
            if (header_net == Net_System) begin
                if (!(header_cargo == Cargo_Command)) begin
                    if (header_cargo == Cargo_Status) begin
                        load = 1'd1;
                    end else if (header_last) begin
                        refilled = 1'd1;
                        piece_part = refill_tag[3:2];
                        piece_last = refill_tag[4];
                    end
                end
            end
        end
    end

    always @* begin
        piece_word0 = offer_word0;
        queue = open_queue;
        if (offered) begin
            if (header_net == Net_System) begin
                if (!(header_cargo == Cargo_Command)) begin
                    if (!(header_cargo == Cargo_Status)) begin
                        if (header_last) begin
                            piece_word0 = refill_word;
                            queue = refill_tag[1:0];
                        end
                    end
                end
            end else if (!mid_message) begin
                if (word_live) begin
                    queue = word_class;
                end
            end
        end
        piece_queue = queue;
    end

    always @* begin
        command = 1'd0;
        if (offered) begin
            if (header_net == Net_System) begin
                if (header_cargo == Cargo_Command) begin
                    command = command_ready;
                end
            end
        end
    end

    always @* begin
        piece_valid = 1'd0;
        spills = 1'd0;
        if (offered) begin
            if (header_net == Net_System) begin
                if (!(header_cargo == Cargo_Command)) begin
                    if (!(header_cargo == Cargo_Status)) begin
                        if (header_last) begin
                            piece_valid = 1'd1;
                        end
                    end
                end
            end else if (mid_message) begin
                if (header_net == open_net) begin
                    spills = open_spills;
                    piece_valid = !open_spills;
                end
            end else if (word_live) begin
                spills = closed[word_class];
                piece_valid = !spills;
            end
        end
        spill = spills;
    end

    always @* begin
        passes = 1'd0;
        if (offered) begin
            if (header_net == Net_System) begin
                if (header_cargo == Cargo_Command) begin
                    passes = command_ready;
                end else if (header_cargo == Cargo_Status) begin
                    passes = 1'd1;
                end else if (header_last) begin
                    passes = 1'd1;
                end else begin
                    passes = 1'd1;
                end
            end else if (mid_message) begin
                if (header_net == open_net) begin
                    passes = !open_spills;
                end
            end else if (word_live) begin
                passes = !spills;
            end else begin
                passes = 1'd1;
            end
        end
    end

    always @(posedge clock) begin : step
        reg is_message;
        is_message = 1'd0;
        is_message = 1'd0;
        if (offered) begin
            if (header_net == Net_System) begin
                if (!(header_cargo == Cargo_Command)) begin
                    if (!(header_cargo == Cargo_Status)) begin
                        if (!header_last) begin
                            refill_word <= offer_word1;
                            refill_tag <= offer_word2[4:0];
                        end
                    end
                end
            end else if (mid_message) begin
                if (header_net == open_net) begin
                    is_message = 1'd1;
                end
            end else if (word_live) begin
                is_message = 1'd1;
            end
        end
        write_done <= taken && (header_cargo == Cargo_Acknowledgement);
        if (is_message && (taken || spill_begun)) begin
            mid_message <= !(taken && header_last);
            open_net <= header_net;
            open_queue <= queue;
            open_spills <= spills;
            part <= part + {1'd0, taken};
            if (taken && header_last) begin
                part <= 2'd0;
            end
        end
        if (reset) begin
            mid_message <= 1'd0;
            open_net <= 2'd0;
            open_queue <= 2'd0;
            open_spills <= 1'd0;
            part <= 2'd0;
            refill_word <= 64'd0;
            refill_tag <= 5'd0;
            write_done <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg only_a_piece_to_spill_is_spilled;
        only_a_piece_to_spill_is_spilled = 1'd1;
        only_a_piece_to_spill_is_spilled = only_a_piece_to_spill_is_spilled && (spills || !(spill_begun || spill_done));
        if (!reset) begin : assert_only_a_piece_to_spill_is_spilled assert (only_a_piece_to_spill_is_spilled); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
