// Generated from kvmsr_hdl::parts::fifo::Fifo, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_fifo_beats (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire item_valid,
    input  wire [63:0] item_beat,
    input  wire [63:0] item_word1,
    input  wire [63:0] item_word2,
    output wire full,
    input  wire pop,
    output wire front_valid,
    output wire [63:0] front_beat,
    output wire [63:0] front_word1,
    output wire [63:0] front_word2,
    output reg  ready,
    output wire empty
);
    localparam [8:0] DEPTH = 9'd128;
    wire fetch;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [8:0] pushed;
    reg  [8:0] fetched;

    kvmsr_ram_beats items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_valid(item_valid),
        .write_data_beat(item_beat),
        .write_data_word1(item_word1),
        .write_data_word2(item_word2),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_valid(front_valid),
        .read_data_0_beat(front_beat),
        .read_data_0_word1(front_word1),
        .read_data_0_word2(front_word2)
    );

    assign full = ((pushed - fetched) + {8'd0, ready}) == DEPTH;
    assign empty = !ready && (pushed == fetched);
    assign fetch = (pushed != fetched) && (pop || !ready);
    assign items_write_address = {7'd0, pushed};
    assign items_read_address_0 = {7'd0, fetched};

    always @(posedge clock) begin : step
        pushed <= pushed + {8'd0, push};
        fetched <= fetched + {8'd0, fetch};
        ready <= fetch || (ready && !pop);
        if (reset) begin
            pushed <= 9'd0;
            fetched <= 9'd0;
            ready <= 1'd0;
        end
    end
endmodule
