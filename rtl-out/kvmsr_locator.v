// Generated from kvmsr_hdl::lane::pipeline::locator::Locator. Do not edit.
`timescale 1ns / 1ps
/// Finds where a global address lives.
///
/// [`Striping`](kvmsr_isa::address::Striping) in hardware, for reads, writes, emits, `locate` and `spread`.
///
/// Each takes two cycles. `locate` finds its grain in the first and hashes its block in the second. `spread` is given
/// its grain, so it hashes in the first, which leaves the second for its sum. So does an emit.
module kvmsr_locator (
    input  wire clock,
    input  wire reset,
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
    /// In the execute stage.
    input  wire op_valid,
    input  wire [2:0] op_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire op_begins,
    input  wire [5:0] op_kind,
    /// The register it writes, or 0.
    input  wire [4:0] op_rd,
    /// Known from the execute stage on.
    input  wire [11:0] op_place,
    input  wire [2:0] op_latency,
    /// It puts a flit on the link.
    input  wire op_sends,
    input  wire op_writes_csr,
    input  wire [2:0] op_funct3,
    input  wire [6:0] op_funct7,
    input  wire [4:0] op_rs1,
    input  wire [4:0] op_rs2,
    /// That of the I or the S type.
    input  wire [11:0] op_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] op_count,
    /// It is an instruction on 32 bits.
    input  wire op_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire op_subtracts,
    input  wire [15:0] op_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] op_target,
    /// Fetch has gone on at the target.
    input  wire op_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    input  wire [63:0] b,
    input  wire [63:0] c,
    input  wire committing_valid,
    input  wire [2:0] committing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire committing_begins,
    input  wire [5:0] committing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] committing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] committing_place,
    input  wire [2:0] committing_latency,
    /// It puts a flit on the link.
    input  wire committing_sends,
    input  wire committing_writes_csr,
    input  wire [2:0] committing_funct3,
    input  wire [6:0] committing_funct7,
    input  wire [4:0] committing_rs1,
    input  wire [4:0] committing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] committing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] committing_count,
    /// It is an instruction on 32 bits.
    input  wire committing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire committing_subtracts,
    input  wire [15:0] committing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] committing_target,
    /// Fetch has gone on at the target.
    input  wire committing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] committing_part,
    input  wire committing_last_part,
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    output wire [24:0] location_twin,
    /// The offset's bits that may change within a block.
    output reg  [47:0] location_within_block,
    /// The lane that an emitted key is dealt to.
    output wire [24:0] location_owner,
    /// What `locate` gives.
    output wire [24:0] home,
    /// What `spread` adds.
    output reg  [24:0] spread
);
    localparam [5:0] Kind_Spread = 6'd23;
    localparam [5:0] Kind_Locate = 6'd24;
    localparam [63:0] TAKE_AN_ADDRESS = 64'he1000000;
    localparam [63:0] TAKE_A_GRAIN = 64'h1800000800000;
    localparam [5:0] LOCAL_GRAIN_BITS = 6'd6;
    wire has_grain;
    wire [31:0] given_block;
    wire [47:0] within_stack;
    wire [24:0] of_spread_lane;
    wire of_locate_is_asked;
    reg  [24:0] grain;
    reg  [15:0] folded_block;
    wire unused = &{1'b0, op_valid, op_bubble, op_begins, op_rd,
            op_place, op_latency, op_sends, op_writes_csr,
            op_funct3, op_funct7, op_rs1, op_rs2,
            op_immediate, op_count, op_is_word, op_subtracts,
            op_pc, op_target, op_is_predicted_taken, op_part,
            op_last_part, a[63:58], c[63:16], committing_valid,
            committing_bubble, committing_begins, committing_rd, committing_place,
            committing_latency, committing_sends, committing_writes_csr, committing_funct3,
            committing_funct7, committing_rs1, committing_rs2, committing_immediate,
            committing_count, committing_is_word, committing_subtracts, committing_pc,
            committing_target, committing_is_predicted_taken, committing_part, committing_last_part,
            given_block[31:16]};

    kvmsr_dealer of_spread (
        .settings_lane(settings_lane),
        .settings_lanes(settings_lanes),
        .settings_threads(settings_threads),
        .settings_stack_floor(settings_stack_floor),
        .settings_stack_bytes(settings_stack_bytes),
        .settings_memory_end(settings_memory_end),
        .settings_spill_base(settings_spill_base),
        .settings_spill_log2(settings_spill_log2),
        .settings_backlog_mark(settings_backlog_mark),
        .settings_stack_lanes_log2(settings_stack_lanes_log2),
        .settings_node_lanes_log2(settings_node_lanes_log2),
        .is_asked(has_grain),
        .grain(b[24:0]),
        .folded_block(given_block[15:0]),
        .lane(of_spread_lane)
    );

    kvmsr_dealer of_locate (
        .settings_lane(settings_lane),
        .settings_lanes(settings_lanes),
        .settings_threads(settings_threads),
        .settings_stack_floor(settings_stack_floor),
        .settings_stack_bytes(settings_stack_bytes),
        .settings_memory_end(settings_memory_end),
        .settings_spill_base(settings_spill_base),
        .settings_spill_log2(settings_spill_log2),
        .settings_backlog_mark(settings_backlog_mark),
        .settings_stack_lanes_log2(settings_stack_lanes_log2),
        .settings_node_lanes_log2(settings_node_lanes_log2),
        .is_asked(of_locate_is_asked),
        .grain(grain),
        .folded_block(folded_block),
        .lane(home)
    );

    assign location_twin = ((grain & ~within_stack[24:0]) | (settings_lane & within_stack[24:0])) & (settings_lanes - 25'd1);
    assign location_owner = spread;
    assign has_grain = TAKE_A_GRAIN[op_kind];
    assign given_block = (b[31:0] ^ b[47:16]) >> settings_stack_lanes_log2;
    assign within_stack = ~(~48'd0 << settings_stack_lanes_log2);
    assign of_locate_is_asked = committing_kind == Kind_Locate;

    always @(posedge clock) begin : step
        reg [47:0] address_offset;
        reg [8:0] address_place;
        reg address_striped;
        reg [47:0] found_grain;
        reg [47:0] found_block;
        reg [31:0] scaled;
        reg unused_here;
        address_offset = 48'd0;
        address_place = 9'd0;
        address_striped = 1'd0;
        found_grain = 48'd0;
        found_block = 48'd0;
        scaled = 32'd0;
        if (has_grain) begin
            spread <= of_spread_lane;
            if ((op_kind == Kind_Spread) && (|c[15:0])) begin
                scaled = {16'd0, b[63:48]} * {16'd0, c[15:0]};
                spread <= {9'd0, scaled[31:16]};
            end
        end else if (TAKE_AN_ADDRESS[op_kind]) begin
            address_offset = a[47:0];
            address_place = a[56:48];
            address_striped = a[57];
            if (address_striped) begin
                found_grain = address_offset >> address_place[5:0];
                location_within_block <= ~(~within_stack << address_place[5:0]);
            end else begin
                found_grain = ({39'd0, address_place} << settings_stack_lanes_log2) | ((address_offset >> LOCAL_GRAIN_BITS) & within_stack);
                location_within_block <= ~48'd0;
            end
            grain <= found_grain[24:0];
            found_block = (found_grain ^ (found_grain >> 5'd16)) >> settings_stack_lanes_log2;
            folded_block <= found_block[15:0];
        end
        unused_here = &{1'b0, found_block[47:16], scaled[15:0]};
        if (reset) begin
            grain <= 25'd0;
            folded_block <= 16'd0;
            location_within_block <= 48'd0;
            spread <= 25'd0;
        end
    end
endmodule
