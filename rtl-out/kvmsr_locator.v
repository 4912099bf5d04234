// Generated from kvmsr_hdl::lane::locator::Locator, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_locator (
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
    input  wire op_valid,
    input  wire [5:0] op_kind,
    input  wire [2:0] op_funct3,
    input  wire [4:0] op_rd,
    input  wire op_late,
    input  wire [31:0] op_immediate,
    input  wire [15:0] op_pc,
    input  wire [19:0] op_target,
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    input  wire [63:0] b,
    output reg  [24:0] location_home,
    output reg  [24:0] location_twin,
    output reg  [47:0] location_within_block
);
    localparam [5:0] Kind_Spread = 6'd23;
    localparam [63:0] USERS = 64'he1800000;
    localparam [15:0] MULTIPLIER = 16'h9e37;
    localparam [5:0] LOCAL_GRAIN_BITS = 6'd6;
    reg  [47:0] address_offset;
    reg  [8:0] address_place;
    reg  address_striped;
    reg  [47:0] within_stack;
    reg  [47:0] grain;
    reg  [47:0] block_number;
    reg  [15:0] folded;
    reg  [31:0] hash;
    wire unused = &{1'b0, settings_threads, settings_stack_floor, settings_stack_bytes, settings_memory_end,
            settings_spill_base, settings_spill_log2, settings_backlog_mark, settings_node_lanes_log2,
            op_valid, op_funct3, op_rd, op_late,
            op_immediate, op_pc, op_target, op_part,
            op_last_part, a[63:58], b[63:48], block_number[47:32],
            hash[7:0], hash[31:16]};

    always @* begin
        within_stack = 48'd0;
        if (USERS[op_kind]) begin
            within_stack = ~(~48'd0 << settings_stack_lanes_log2);
        end
    end

    always @* begin
        address_offset = 48'd0;
        address_place = 9'd0;
        address_striped = 1'd0;
        if (USERS[op_kind]) begin
            address_offset = a[47:0];
            address_place = a[56:48];
            address_striped = a[57];
        end
    end

    always @* begin
        location_within_block = ~48'd0;
        if (USERS[op_kind]) begin
            if (!(op_kind == Kind_Spread)) begin
                if (address_striped) begin
                    location_within_block = ~(~within_stack << address_place[5:0]);
                end
            end
        end
    end

    always @* begin
        grain = 48'd0;
        block_number = 48'd0;
        folded = 16'd0;
        hash = 32'd0;
        if (USERS[op_kind]) begin
            if (op_kind == Kind_Spread) begin
                grain = b[47:0];
            end else if (address_striped) begin
                grain = address_offset >> address_place[5:0];
            end else begin
                grain = ({39'd0, address_place} << settings_stack_lanes_log2) | ((address_offset >> LOCAL_GRAIN_BITS) & within_stack);
            end
            block_number = grain >> settings_stack_lanes_log2;
            folded = block_number[15:0] ^ block_number[31:16];
            hash = {16'd0, folded} * {16'd0, MULTIPLIER};
        end
    end

    always @* begin
        location_home = 25'd0;
        if (USERS[op_kind]) begin
            location_home = (grain[24:0] ^ ({17'd0, hash[15:8]} & within_stack[24:0])) & (settings_lanes - 25'd1);
        end
    end

    always @* begin
        location_twin = 25'd0;
        if (USERS[op_kind]) begin
            location_twin = ((grain[24:0] & ~within_stack[24:0]) | (settings_lane & within_stack[24:0])) & (settings_lanes - 25'd1);
        end
    end
endmodule
