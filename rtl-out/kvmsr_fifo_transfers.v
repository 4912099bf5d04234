// Generated from kvmsr_hdl::parts::fifo::Fifo, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_fifo_transfers (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [15:0] item_controller,
    input  wire item_system,
    input  wire item_is_second,
    input  wire item_ends_beat,
    input  wire item_on_bus,
    output wire full,
    input  wire pop,
    output wire [15:0] front_controller,
    output wire front_system,
    output wire front_is_second,
    output wire front_ends_beat,
    output wire front_on_bus,
    output reg  ready,
    output wire empty
);
    localparam [7:0] DEPTH = 8'd64;
    wire fetch;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [7:0] pushed;
    reg  [7:0] fetched;

    kvmsr_ram_transfers items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_controller(item_controller),
        .write_data_system(item_system),
        .write_data_is_second(item_is_second),
        .write_data_ends_beat(item_ends_beat),
        .write_data_on_bus(item_on_bus),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_controller(front_controller),
        .read_data_0_system(front_system),
        .read_data_0_is_second(front_is_second),
        .read_data_0_ends_beat(front_ends_beat),
        .read_data_0_on_bus(front_on_bus)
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
