// Generated from kvmsr_hdl::lane::pipeline::locator::Dealer. Do not edit.
`timescale 1ns / 1ps
/// Finds where a global address lives.
///
/// Deals a grain to its lane.
module kvmsr_dealer (
    input  wire [24:0] settings_lane,
    input  wire [24:0] settings_lanes,
    input  wire [8:0] settings_threads,
    input  wire [19:0] settings_stack_floor,
    input  wire [15:0] settings_stack_bytes,
    input  wire [48:0] settings_memory_end,
    input  wire [57:0] settings_spill_base,
    input  wire [4:0] settings_spill_log2,
    input  wire [31:0] settings_backlog_mark,
    input  wire [3:0] settings_stack_lanes_log2,
    input  wire [3:0] settings_node_lanes_log2,
    /// Otherwise the lane means nothing.
    input  wire is_asked,
    input  wire [24:0] grain,
    /// The number of its block, folded to sixteen bits.
    input  wire [15:0] folded_block,
    output reg  [24:0] lane
);
    localparam [15:0] MULTIPLIER = 16'h9e37;
    reg  [31:0] hash;
    wire unused = &{1'b0, settings_lane, settings_threads, settings_stack_floor, settings_stack_bytes,
            settings_memory_end, settings_spill_base, settings_spill_log2, settings_backlog_mark,
            settings_node_lanes_log2, hash[7:0], hash[31:16]};

    always @* begin
        hash = 32'd0;
        if (is_asked) begin
            hash = {16'd0, folded_block} * {16'd0, MULTIPLIER};
        end
    end

    always @* begin
        lane = 25'd0;
        if (is_asked) begin
            lane = (grain ^ ({17'd0, hash[15:8]} & ~(~25'd0 << settings_stack_lanes_log2))) & (settings_lanes - 25'd1);
        end
    end
endmodule
