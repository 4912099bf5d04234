// Generated from kvmsr_hdl::parts::fifo::Fifo. Do not edit.
`timescale 1ns / 1ps
/// A first-in, first-out queue on a RAM.
///
/// An item pushed in one cycle shows at `front` two cycles later. Both ends move an item a cycle.
///
/// The user never pushes when `full`, and never pops unless `ready`.
module kvmsr_fifo_merge_in (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [15:0] item_index,
    input  wire [63:0] item_key,
    input  wire [63:0] item_value,
    input  wire item_is_in_transit,
    output wire full,
    input  wire pop,
    output wire [15:0] front_index,
    output wire [63:0] front_key,
    output wire [63:0] front_value,
    output wire front_is_in_transit,
    output reg  ready,
    output wire empty
);
    localparam [2:0] DEPTH = 3'd4;
    wire fetch;
    wire is_full;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [2:0] pushed;
    reg  [2:0] fetched;

    kvmsr_ram_merge_in items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_index(item_index),
        .write_data_key(item_key),
        .write_data_value(item_value),
        .write_data_is_in_transit(item_is_in_transit),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_index(front_index),
        .read_data_0_key(front_key),
        .read_data_0_value(front_value),
        .read_data_0_is_in_transit(front_is_in_transit)
    );

    assign full = is_full;
    assign empty = !ready && (pushed == fetched);
    assign fetch = (pushed != fetched) && (pop || !ready);
    assign is_full = ((pushed - fetched) + {2'd0, ready}) == DEPTH;
    assign items_write_address = {13'd0, pushed};
    assign items_read_address_0 = {13'd0, fetched};

    always @(posedge clock) begin : step
        pushed <= pushed + {2'd0, push};
        fetched <= fetched + {2'd0, fetch};
        ready <= fetch || (ready && !pop);
        if (reset) begin
            pushed <= 3'd0;
            fetched <= 3'd0;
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
