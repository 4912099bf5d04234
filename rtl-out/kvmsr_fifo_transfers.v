// Generated from kvmsr_hdl::parts::fifo::Fifo. Do not edit.
`timescale 1ns / 1ps
/// A first-in, first-out queue on a RAM.
///
/// An item pushed in one cycle shows at `front` two cycles later. Both ends move an item a cycle.
///
/// The user never pushes when `full`, and never pops unless `ready`.
module kvmsr_fifo_transfers (
    input  wire clock,
    input  wire reset,
    input  wire push,
    /// A memory controller's number, or the loader's.
    input  wire [15:0] item_client,
    input  wire item_system,
    input  wire item_writes,
    input  wire item_is_second,
    input  wire item_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    input  wire item_on_bus,
    input  wire item_begins_burst,
    output wire full,
    input  wire pop,
    /// A memory controller's number, or the loader's.
    output wire [15:0] front_client,
    output wire front_system,
    output wire front_writes,
    output wire front_is_second,
    output wire front_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    output wire front_on_bus,
    output wire front_begins_burst,
    output reg  ready,
    output wire empty,
    /// The items behind `front`.
    output wire [7:0] level
);
    localparam [7:0] DEPTH = 8'd128;
    wire fetch;
    wire is_full;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [7:0] pushed;
    reg  [7:0] fetched;

    kvmsr_ram_transfers items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_client(item_client),
        .write_data_system(item_system),
        .write_data_writes(item_writes),
        .write_data_is_second(item_is_second),
        .write_data_ends_beat(item_ends_beat),
        .write_data_on_bus(item_on_bus),
        .write_data_begins_burst(item_begins_burst),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_client(front_client),
        .read_data_0_system(front_system),
        .read_data_0_writes(front_writes),
        .read_data_0_is_second(front_is_second),
        .read_data_0_ends_beat(front_ends_beat),
        .read_data_0_on_bus(front_on_bus),
        .read_data_0_begins_burst(front_begins_burst)
    );

    assign full = is_full;
    assign empty = !ready && (pushed == fetched);
    assign level = pushed - fetched;
    assign fetch = (pushed != fetched) && (pop || !ready);
    assign is_full = ((pushed - fetched) + {7'd0, ready}) == DEPTH;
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

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg never_overflows;
        reg pops_only_what_it_shows;
        never_overflows = 1'd1;
        pops_only_what_it_shows = 1'd1;
        never_overflows = never_overflows && !(push && is_full);
        pops_only_what_it_shows = pops_only_what_it_shows && (!pop || ready);
        if (!reset) begin : assert_never_overflows assert (never_overflows); end
        if (!reset) begin : assert_pops_only_what_it_shows assert (pops_only_what_it_shows); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
