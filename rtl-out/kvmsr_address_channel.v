// Generated from kvmsr_hdl::axi::channel::AddressChannel. Do not edit.
`timescale 1ns / 1ps
/// One of the two address channels, and the bursts that are in flight on it.
///
/// All bursts have one ID, so they end in order.
module kvmsr_address_channel (
    input  wire clock,
    input  wire reset,
    /// It may be of either direction.
    input  wire burst_valid,
    input  wire burst_writes,
    input  wire [57:0] burst_line,
    input  wire [2:0] burst_first,
    input  wire [2:0] burst_last,
    /// The same words, a bit each.
    input  wire [7:0] burst_words,
    /// It shares a word with one that is in flight here.
    output reg  overlaps,
    output wire has_room,
    input  wire issues,
    /// The oldest burst ends.
    input  wire ends,
    output wire is_drained,
    output reg  valid,
    input  wire ready,
    output reg  [63:0] address,
    output wire [7:0] length
);
    /// Log2 of the bytes of a transfer.
    localparam [2:0] SIZE = 3'd3;
    wire [9:0] footprint_line;
    wire [7:0] footprint_words;
    reg  [9:0] own_line;
    reg  [7:0] own_words;
    reg  meets;
    reg  [9:0] footprints_0_line;
    reg  [7:0] footprints_0_words;
    reg  [9:0] footprints_1_line;
    reg  [7:0] footprints_1_words;
    reg  [9:0] footprints_2_line;
    reg  [7:0] footprints_2_words;
    reg  [9:0] footprints_3_line;
    reg  [7:0] footprints_3_words;
    reg  [9:0] footprints_4_line;
    reg  [7:0] footprints_4_words;
    reg  [9:0] footprints_5_line;
    reg  [7:0] footprints_5_words;
    reg  [9:0] footprints_6_line;
    reg  [7:0] footprints_6_words;
    reg  [9:0] footprints_7_line;
    reg  [7:0] footprints_7_words;
    reg  [9:0] footprints_8_line;
    reg  [7:0] footprints_8_words;
    reg  [9:0] footprints_9_line;
    reg  [7:0] footprints_9_words;
    reg  [9:0] footprints_10_line;
    reg  [7:0] footprints_10_words;
    reg  [9:0] footprints_11_line;
    reg  [7:0] footprints_11_words;
    reg  [9:0] footprints_12_line;
    reg  [7:0] footprints_12_words;
    reg  [9:0] footprints_13_line;
    reg  [7:0] footprints_13_words;
    reg  [9:0] footprints_14_line;
    reg  [7:0] footprints_14_words;
    reg  [9:0] footprints_15_line;
    reg  [7:0] footprints_15_words;
    /// A bit for each entry that is in flight, and the places of the next to begin and to end.
    reg  [15:0] in_flight;
    reg  [3:0] newest;
    reg  [3:0] oldest;
    reg  [3:0] offered_length;
    wire unused = &{1'b0, burst_valid, burst_writes};

    assign has_room = !valid && !(&in_flight);
    assign is_drained = !(|in_flight);
    assign length = {4'd0, offered_length};
    assign footprint_line = burst_line[9:0];
    assign footprint_words = burst_words;

    always @* begin
        meets = 1'd0;
        own_line = footprints_0_line;
        own_words = footprints_0_words;
        meets = meets || (in_flight[0] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_1_line;
        own_words = footprints_1_words;
        meets = meets || (in_flight[1] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_2_line;
        own_words = footprints_2_words;
        meets = meets || (in_flight[2] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_3_line;
        own_words = footprints_3_words;
        meets = meets || (in_flight[3] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_4_line;
        own_words = footprints_4_words;
        meets = meets || (in_flight[4] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_5_line;
        own_words = footprints_5_words;
        meets = meets || (in_flight[5] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_6_line;
        own_words = footprints_6_words;
        meets = meets || (in_flight[6] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_7_line;
        own_words = footprints_7_words;
        meets = meets || (in_flight[7] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_8_line;
        own_words = footprints_8_words;
        meets = meets || (in_flight[8] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_9_line;
        own_words = footprints_9_words;
        meets = meets || (in_flight[9] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_10_line;
        own_words = footprints_10_words;
        meets = meets || (in_flight[10] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_11_line;
        own_words = footprints_11_words;
        meets = meets || (in_flight[11] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_12_line;
        own_words = footprints_12_words;
        meets = meets || (in_flight[12] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_13_line;
        own_words = footprints_13_words;
        meets = meets || (in_flight[13] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_14_line;
        own_words = footprints_14_words;
        meets = meets || (in_flight[14] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        own_line = footprints_15_line;
        own_words = footprints_15_words;
        meets = meets || (in_flight[15] && (own_line == footprint_line) && (|(own_words & footprint_words)));
        overlaps = meets;
    end

    always @(posedge clock) begin : step
        reg [5:0] first_transfer;
        reg [5:0] last_transfer;
        reg [15:0] begun;
        reg unused_here;
        first_transfer = 6'd0;
        last_transfer = 6'd0;
        begun = 16'd0;
        if ((newest == 4'd0) && !in_flight[0]) begin
            footprints_0_line <= footprint_line;
            footprints_0_words <= footprint_words;
        end
        if ((newest == 4'd1) && !in_flight[1]) begin
            footprints_1_line <= footprint_line;
            footprints_1_words <= footprint_words;
        end
        if ((newest == 4'd2) && !in_flight[2]) begin
            footprints_2_line <= footprint_line;
            footprints_2_words <= footprint_words;
        end
        if ((newest == 4'd3) && !in_flight[3]) begin
            footprints_3_line <= footprint_line;
            footprints_3_words <= footprint_words;
        end
        if ((newest == 4'd4) && !in_flight[4]) begin
            footprints_4_line <= footprint_line;
            footprints_4_words <= footprint_words;
        end
        if ((newest == 4'd5) && !in_flight[5]) begin
            footprints_5_line <= footprint_line;
            footprints_5_words <= footprint_words;
        end
        if ((newest == 4'd6) && !in_flight[6]) begin
            footprints_6_line <= footprint_line;
            footprints_6_words <= footprint_words;
        end
        if ((newest == 4'd7) && !in_flight[7]) begin
            footprints_7_line <= footprint_line;
            footprints_7_words <= footprint_words;
        end
        if ((newest == 4'd8) && !in_flight[8]) begin
            footprints_8_line <= footprint_line;
            footprints_8_words <= footprint_words;
        end
        if ((newest == 4'd9) && !in_flight[9]) begin
            footprints_9_line <= footprint_line;
            footprints_9_words <= footprint_words;
        end
        if ((newest == 4'd10) && !in_flight[10]) begin
            footprints_10_line <= footprint_line;
            footprints_10_words <= footprint_words;
        end
        if ((newest == 4'd11) && !in_flight[11]) begin
            footprints_11_line <= footprint_line;
            footprints_11_words <= footprint_words;
        end
        if ((newest == 4'd12) && !in_flight[12]) begin
            footprints_12_line <= footprint_line;
            footprints_12_words <= footprint_words;
        end
        if ((newest == 4'd13) && !in_flight[13]) begin
            footprints_13_line <= footprint_line;
            footprints_13_words <= footprint_words;
        end
        if ((newest == 4'd14) && !in_flight[14]) begin
            footprints_14_line <= footprint_line;
            footprints_14_words <= footprint_words;
        end
        if ((newest == 4'd15) && !in_flight[15]) begin
            footprints_15_line <= footprint_line;
            footprints_15_words <= footprint_words;
        end
        valid <= issues || (valid && !ready);
        if (!valid) begin
            first_transfer = ({3'd0, burst_first} << 2'd3) >> SIZE;
            last_transfer = (({3'd0, burst_last} << 2'd3) | 6'd7) >> SIZE;
            address <= ({6'd0, burst_line} << 3'd6) | {58'd0, first_transfer << SIZE};
            offered_length <= last_transfer[3:0] - first_transfer[3:0];
        end
        begun = in_flight;
        if (issues) begin
            begun = begun | (16'd1 << newest);
            newest <= newest + 4'd1;
        end
        if (ends) begin
            begun = begun & ~(16'd1 << oldest);
            oldest <= oldest + 4'd1;
        end
        in_flight <= begun;
        unused_here = &{1'b0, last_transfer[5:4]};
        if (reset) begin
            footprints_0_line <= 10'd0;
            footprints_0_words <= 8'd0;
            footprints_1_line <= 10'd0;
            footprints_1_words <= 8'd0;
            footprints_2_line <= 10'd0;
            footprints_2_words <= 8'd0;
            footprints_3_line <= 10'd0;
            footprints_3_words <= 8'd0;
            footprints_4_line <= 10'd0;
            footprints_4_words <= 8'd0;
            footprints_5_line <= 10'd0;
            footprints_5_words <= 8'd0;
            footprints_6_line <= 10'd0;
            footprints_6_words <= 8'd0;
            footprints_7_line <= 10'd0;
            footprints_7_words <= 8'd0;
            footprints_8_line <= 10'd0;
            footprints_8_words <= 8'd0;
            footprints_9_line <= 10'd0;
            footprints_9_words <= 8'd0;
            footprints_10_line <= 10'd0;
            footprints_10_words <= 8'd0;
            footprints_11_line <= 10'd0;
            footprints_11_words <= 8'd0;
            footprints_12_line <= 10'd0;
            footprints_12_words <= 8'd0;
            footprints_13_line <= 10'd0;
            footprints_13_words <= 8'd0;
            footprints_14_line <= 10'd0;
            footprints_14_words <= 8'd0;
            footprints_15_line <= 10'd0;
            footprints_15_words <= 8'd0;
            in_flight <= 16'd0;
            newest <= 4'd0;
            oldest <= 4'd0;
            valid <= 1'd0;
            address <= 64'd0;
            offered_length <= 4'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg ends_only_a_burst_in_flight;
        ends_only_a_burst_in_flight = 1'd1;
        ends_only_a_burst_in_flight = ends_only_a_burst_in_flight && (!ends || (|in_flight));
        if (!reset) begin : assert_ends_only_a_burst_in_flight assert (ends_only_a_burst_in_flight); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
