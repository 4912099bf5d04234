// Generated from kvmsr_hdl::parts::fifo::Fifo. Do not edit.
`timescale 1ns / 1ps
/// A first-in, first-out queue on a RAM.
///
/// An item pushed in one cycle shows at `front` two cycles later. Both ends move an item a cycle.
///
/// The user never pushes when `full`, and never pops unless `ready`.
module kvmsr_fifo_spans (
    input  wire clock,
    input  wire reset,
    input  wire push,
    input  wire [2:0] item_first,
    input  wire [2:0] item_last,
    output wire full,
    input  wire pop,
    output wire [2:0] front_first,
    output wire [2:0] front_last,
    output reg  ready,
    output wire empty
);
    localparam [4:0] DEPTH = 5'd16;
    wire fetch;
    wire is_full;
    wire [15:0] items_write_address;
    wire [15:0] items_read_address_0;
    reg  [4:0] pushed;
    reg  [4:0] fetched;

    kvmsr_ram_spans items (
        .clock(clock),
        .write(push),
        .write_address(items_write_address),
        .write_data_first(item_first),
        .write_data_last(item_last),
        .read_0(fetch),
        .read_address_0(items_read_address_0),
        .read_data_0_first(front_first),
        .read_data_0_last(front_last)
    );

    assign full = is_full;
    assign empty = !ready && (pushed == fetched);
    assign fetch = (pushed != fetched) && (pop || !ready);
    assign is_full = ((pushed - fetched) + {4'd0, ready}) == DEPTH;
    assign items_write_address = {11'd0, pushed};
    assign items_read_address_0 = {11'd0, fetched};

    always @(posedge clock) begin : step
        pushed <= pushed + {4'd0, push};
        fetched <= fetched + {4'd0, fetch};
        ready <= fetch || (ready && !pop);
        if (reset) begin
            pushed <= 5'd0;
            fetched <= 5'd0;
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
