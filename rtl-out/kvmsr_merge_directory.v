// Generated from kvmsr_hdl::lane::merge::directory::MergeDirectory. Do not edit.
`timescale 1ns / 1ps
/// Which slots hold a pair.
///
/// A bit for each slot, and a list of the held ones, so that a drain costs only what was touched.
///
/// The list is a double-ended queue. A slot that a pair in transit has filled goes in at the front, and any other at
/// the back. Drains take from the front, so they can stop where the lane's own keys begin.
///
/// A RAM has no reset, so the bits are cleared one a cycle, the first time that the cache reaches them.
module kvmsr_merge_directory (
    input  wire clock,
    input  wire reset,
    input  wire [3:0] setup_op,
    input  wire [15:0] setup_label,
    input  wire [15:0] setup_first_row,
    input  wire [15:0] setup_last_slot,
    input  wire [4:0] setup_key_shift,
    input  wire setup_folds,
    input  wire [2:0] setup_drain,
    /// No slot may be looked up.
    output reg  is_clearing,
    /// The order's slot is filled now, or emptied.
    input  wire looks_up,
    input  wire [1:0] order_step,
    input  wire [15:0] order_slot,
    /// These three are a pair's.
    input  wire [63:0] order_key,
    input  wire [63:0] order_value,
    input  wire order_is_in_transit,
    /// In the next cycle.
    output wire was_held,
    output reg  wants_drain,
    /// Take the front of the list. No slot was looked up in the last cycle.
    input  wire pops,
    /// In the next cycle.
    output reg  has_popped,
    output wire [15:0] popped
);
    localparam [3:0] MergeOp_Off = 4'd0;
    localparam [2:0] Drain_Nothing = 3'd0;
    localparam [2:0] Drain_InTransit = 3'd1;
    localparam [2:0] Drain_InTransitWhenIdle = 3'd3;
    localparam [1:0] MergeStep_Pair = 2'd1;
    localparam [15:0] LAST_ROW = 16'hfff;
    wire lacks_bits;
    wire clears;
    wire pushes;
    wire held_bits_write;
    reg  [15:0] held_bits_write_address;
    reg  held_bits_write_data;
    reg  [15:0] list_write_address;
    /// The slots below this have a bit that means something.
    reg  [15:0] cleared;
    reg  [15:0] front;
    reg  [15:0] length;
    reg  [15:0] in_transit;
    /// The last cycle looked this slot up for a pair.
    reg  is_filling;
    reg  [15:0] filled_slot;
    reg  filled_in_transit;
    wire unused = &{1'b0, setup_label, setup_first_row, setup_key_shift, setup_folds,
            order_key, order_value};

    kvmsr_ram_merge_held held_bits (
        .clock(clock),
        .write(held_bits_write),
        .write_address(held_bits_write_address),
        .write_data(held_bits_write_data),
        .read_0(looks_up),
        .read_address_0(order_slot),
        .read_data_0(was_held)
    );

    kvmsr_ram_merge_list list (
        .clock(clock),
        .write(pushes),
        .write_address(list_write_address),
        .write_data(filled_slot),
        .read_0(pops),
        .read_address_0(front),
        .read_data_0(popped)
    );

    assign lacks_bits = (setup_op != MergeOp_Off) && (cleared <= (setup_last_slot & LAST_ROW));
    assign clears = is_clearing && lacks_bits;
    assign pushes = is_filling && !was_held;
    assign held_bits_write = looks_up || clears;

    always @* begin
        list_write_address = front + length;
        if (filled_in_transit) begin
            list_write_address = front - 16'd1;
        end
    end

    always @* begin
        case (setup_drain)
            Drain_Nothing: wants_drain = 1'd0;
            Drain_InTransit: wants_drain = |in_transit;
            Drain_InTransitWhenIdle: wants_drain = |in_transit;
            default: wants_drain = |length;
        endcase
    end

    always @* begin
        held_bits_write_data = order_step == MergeStep_Pair;
        if (is_clearing) begin
            held_bits_write_data = 1'd0;
        end
    end

    always @* begin
        held_bits_write_address = order_slot;
        if (is_clearing) begin
            held_bits_write_address = cleared;
        end
    end

    always @(posedge clock) begin : step
        is_clearing <= lacks_bits;
        if (is_clearing) begin
            cleared <= cleared + {15'd0, clears};
        end
        is_filling <= looks_up && (order_step == MergeStep_Pair);
        filled_slot <= order_slot;
        filled_in_transit <= order_is_in_transit;
        has_popped <= pops;
        if (pushes) begin
            length <= length + 16'd1;
            if (filled_in_transit) begin
                front <= front - 16'd1;
                in_transit <= in_transit + 16'd1;
            end
        end else if (pops) begin
            length <= length - 16'd1;
            front <= front + 16'd1;
            if (|in_transit) begin
                in_transit <= in_transit - 16'd1;
            end
        end
        if (reset) begin
            cleared <= 16'd0;
            is_clearing <= 1'd0;
            front <= 16'd0;
            length <= 16'd0;
            in_transit <= 16'd0;
            is_filling <= 1'd0;
            filled_slot <= 16'd0;
            filled_in_transit <= 1'd0;
            has_popped <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_pop_meets_no_push;
        a_pop_meets_no_push = 1'd1;
        if (pushes) begin
            a_pop_meets_no_push = a_pop_meets_no_push && !pops;
        end
        if (!reset) begin : assert_a_pop_meets_no_push assert (a_pop_meets_no_push); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
