// Generated from kvmsr_hdl::parts::fifo::Fifo, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_fifo_plans (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [63:0] item_header,
    input  wire [63:0] item_word0,
    input  wire [63:0] item_word1,
    input  wire [63:0] item_word2,
    output wire full,
    input  wire pop,
    output wire [63:0] front_header,
    output wire [63:0] front_word0,
    output wire [63:0] front_word1,
    output wire [63:0] front_word2,
    output reg  ready,
    output wire empty
);
    localparam [7:0] DEPTH = 8'd64;
    wire fetch;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [7:0] pushed;
    reg  [7:0] fetched;

    kvmsr_ram_plans items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_header(item_header),
        .write_data_word0(item_word0),
        .write_data_word1(item_word1),
        .write_data_word2(item_word2),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_header(front_header),
        .read_data_0_word0(front_word0),
        .read_data_0_word1(front_word1),
        .read_data_0_word2(front_word2)
    );

    assign full = ((pushed - fetched) + {7'd0, ready}) == DEPTH;
    assign empty = !ready && (pushed == fetched);
    assign fetch = (pushed != fetched) && (pop || !ready);
    assign items_write_address = {8'd0, pushed};
    assign items_read_address_0 = {8'd0, fetched};

    always @(posedge clock) begin : step
        pushed <= pushed + {7'd0, push};
        fetched <= fetched + {7'd0, fetch};
        ready <= fetch || (ready && !pop);
        if (reset) begin
            pushed <= 8'd0;
            fetched <= 8'd0;
            ready <= 1'd0;
        end
    end
endmodule
