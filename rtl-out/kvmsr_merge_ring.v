// Generated from kvmsr_hdl::lane::merge::ring::MergeRing. Do not edit.
`timescale 1ns / 1ps
/// Reads a slot, merges, and writes it back, with a pair in every stage.
///
/// ```text
///   order ─▶ issue ─▶ comparing ─▶ operator, three stages ─▶ leaving ─▶ the slot
///             ▲ ▲                                              │ │
///             │ └────────────────── parked ◀───────────────────┘ │
///             └──────────────────────────────────────────────────┘
/// ```
///
/// From its look-up until its write, a slot's value is in the ring, and another key for that slot must wait.
/// A pair with the same key does not wait. If a value of its key is just leaving, the two merge and go round again.
/// Otherwise it goes round as a *partial* value of its own. So a run of one key fills the ring with five
/// partials, and each cycle merges one pair, however long a sum takes.
///
/// A partial that leaves while others of its key are in the ring is parked, and merges with the next to leave.
/// Only a key's last partial is written. One that can be neither parked nor written goes round unchanged,
/// so no stage ever stalls.
module kvmsr_merge_ring (
    input  wire clock,
    input  wire reset,
    input  wire [3:0] setup_op,
    input  wire [15:0] setup_label,
    input  wire [15:0] setup_first_row,
    input  wire [15:0] setup_last_slot,
    input  wire [4:0] setup_key_shift,
    input  wire setup_folds,
    input  wire [2:0] setup_drain,
    input  wire [1:0] order_step,
    input  wire [15:0] order_slot,
    /// These three are a pair's.
    input  wire [63:0] order_key,
    input  wire [63:0] order_value,
    input  wire order_is_in_transit,
    output wire takes,
    input  wire may_look_up,
    input  wire may_write,
    output wire access_reads,
    output wire [15:0] access_read_row,
    output reg  access_writes,
    output wire [15:0] access_write_row,
    output wire [63:0] access_key,
    output wire [63:0] access_value,
    /// The slot that was looked up in the last cycle.
    input  wire [63:0] row_even,
    input  wire [63:0] row_odd,
    input  wire was_held,
    /// That slot's pair leaves the cache.
    output reg  evicts,
    output reg  merges,
    output wire is_empty
);
    localparam [1:0] MergeStep_Nothing = 2'd0;
    localparam [1:0] MergeStep_Pair = 2'd1;
    wire is_pair;
    reg  stage_valid;
    reg  [15:0] stage_slot;
    reg  [63:0] stage_key;
    wire leaving_valid;
    wire [15:0] leaving_slot;
    wire [63:0] leaving_key;
    /// A stage has the order's slot, and its key too.
    reg  slot_is_busy;
    reg  joins;
    reg  meets_order;
    reg  meets_parked;
    reg  has_sibling;
    /// What becomes of the leaving partial.
    reg  parks;
    reg  writes;
    reg  returns;
    wire looks_up;
    reg  hits;
    wire is_in_use;
    /// In the order of the stages: comparing, the operator's three, and leaving.
    reg  stages_0_valid;
    reg  [15:0] stages_0_slot;
    reg  [63:0] stages_0_key;
    /// It began with the look-up, so it has the key's first value.
    reg  stages_0_is_oldest;
    reg  stages_1_valid;
    reg  [15:0] stages_1_slot;
    reg  [63:0] stages_1_key;
    /// It began with the look-up, so it has the key's first value.
    reg  stages_1_is_oldest;
    reg  stages_2_valid;
    reg  [15:0] stages_2_slot;
    reg  [63:0] stages_2_key;
    /// It began with the look-up, so it has the key's first value.
    reg  stages_2_is_oldest;
    reg  stages_3_valid;
    reg  [15:0] stages_3_slot;
    reg  [63:0] stages_3_key;
    /// It began with the look-up, so it has the key's first value.
    reg  stages_3_is_oldest;
    reg  stages_4_valid;
    reg  [15:0] stages_4_slot;
    reg  [63:0] stages_4_key;
    /// It began with the look-up, so it has the key's first value.
    reg  stages_4_is_oldest;
    localparam [1:0] Partner_Nowhere = 2'd0;
    localparam [1:0] Partner_Slot = 2'd1;
    localparam [1:0] Partner_Ring = 2'd2;
    localparam [1:0] Partner_Drain = 2'd3;
    /// The operands in the first of them.
    reg  [1:0] partner;
    reg  [63:0] value;
    reg  [63:0] other;
    reg  other_is_older;
    reg  [63:0] operand;
    reg  [63:0] other_operand;
    reg  other_operand_is_older;
    reg  parked_valid;
    reg  [15:0] parked_slot;
    reg  [63:0] parked_key;
    /// It began with the look-up, so it has the key's first value.
    reg  parked_is_oldest;
    reg  [63:0] parked_value;
    wire unused = &{1'b0, setup_label, setup_last_slot, setup_key_shift, setup_folds,
            setup_drain, order_is_in_transit, parked_key};

    kvmsr_merge_operator operator (
        .clock(clock),
        .reset(reset),
        .op(setup_op),
        .advances(is_in_use),
        .merges(merges),
        .a(operand),
        .b(other_operand),
        .b_is_older(other_operand_is_older),
        .result(access_value)
    );

    assign takes = meets_order || (joins && !returns) || looks_up;
    assign access_reads = looks_up;
    assign access_read_row = setup_first_row + order_slot;
    assign access_write_row = setup_first_row + leaving_slot;
    assign access_key = leaving_key;
    assign is_empty = !is_in_use && (partner != Partner_Drain);
    assign is_pair = order_step == MergeStep_Pair;
    assign leaving_valid = stages_4_valid;
    assign leaving_slot = stages_4_slot;
    assign leaving_key = stages_4_key;
    assign looks_up = (order_step != MergeStep_Nothing) && !returns && !slot_is_busy && may_look_up;
    assign is_in_use = stages_0_valid || stages_1_valid || stages_2_valid || stages_3_valid || leaving_valid;

    always @* begin
        meets_parked = 1'd0;
        if (leaving_valid) begin
            meets_parked = parked_valid && (parked_slot == leaving_slot);
        end
    end

    always @* begin
        hits = 1'd0;
        case (partner)
            Partner_Slot: hits = row_even == stages_0_key;
            default: ;
        endcase
    end

    always @* begin
        evicts = 1'd0;
        case (partner)
            Partner_Nowhere: ;
            Partner_Slot: evicts = was_held && !hits;
            Partner_Ring: ;
            default /* Partner_Drain */: evicts = 1'd1;
        endcase
    end

    always @* begin
        stage_valid = 1'd0;
        stage_slot = 16'd0;
        stage_key = 64'd0;
        has_sibling = 1'd0;
        slot_is_busy = 1'd0;
        joins = 1'd0;
        meets_order = 1'd0;
        if (order_step != MergeStep_Nothing) begin
            stage_valid = stages_0_valid;
            stage_slot = stages_0_slot;
            stage_key = stages_0_key;
            meets_order = 1'd0;
            if (stage_valid && (stage_slot == order_slot)) begin
                slot_is_busy = 1'd1;
                meets_order = is_pair && (stage_key == order_key);
            end
            joins = joins || meets_order;
            stage_valid = stages_1_valid;
            stage_slot = stages_1_slot;
            stage_key = stages_1_key;
            meets_order = 1'd0;
            if (stage_valid && (stage_slot == order_slot)) begin
                slot_is_busy = 1'd1;
                meets_order = is_pair && (stage_key == order_key);
            end
            joins = joins || meets_order;
            stage_valid = stages_2_valid;
            stage_slot = stages_2_slot;
            stage_key = stages_2_key;
            meets_order = 1'd0;
            if (stage_valid && (stage_slot == order_slot)) begin
                slot_is_busy = 1'd1;
                meets_order = is_pair && (stage_key == order_key);
            end
            joins = joins || meets_order;
            stage_valid = stages_3_valid;
            stage_slot = stages_3_slot;
            stage_key = stages_3_key;
            meets_order = 1'd0;
            if (stage_valid && (stage_slot == order_slot)) begin
                slot_is_busy = 1'd1;
                meets_order = is_pair && (stage_key == order_key);
            end
            joins = joins || meets_order;
            stage_valid = stages_4_valid;
            stage_slot = stages_4_slot;
            stage_key = stages_4_key;
            meets_order = 1'd0;
            if (stage_valid && (stage_slot == order_slot)) begin
                slot_is_busy = 1'd1;
                meets_order = is_pair && (stage_key == order_key);
            end
            joins = joins || meets_order;
        end
        parks = 1'd0;
        if (leaving_valid) begin
            has_sibling = 1'd0;
            stage_valid = stages_0_valid;
            stage_slot = stages_0_slot;
            stage_key = stages_0_key;
            has_sibling = has_sibling || (stage_valid && (stage_slot == leaving_slot));
            stage_valid = stages_1_valid;
            stage_slot = stages_1_slot;
            stage_key = stages_1_key;
            has_sibling = has_sibling || (stage_valid && (stage_slot == leaving_slot));
            stage_valid = stages_2_valid;
            stage_slot = stages_2_slot;
            stage_key = stages_2_key;
            has_sibling = has_sibling || (stage_valid && (stage_slot == leaving_slot));
            stage_valid = stages_3_valid;
            stage_slot = stages_3_slot;
            stage_key = stages_3_key;
            has_sibling = has_sibling || (stage_valid && (stage_slot == leaving_slot));
            parks = !meets_order && has_sibling && !parked_valid;
        end
    end

    always @* begin
        writes = 1'd0;
        returns = 1'd0;
        if (leaving_valid) begin
            writes = !meets_order && !meets_parked && !has_sibling && may_write;
            returns = !parks && !writes;
        end
        access_writes = writes;
    end

    always @(posedge clock) begin : step
        reg leaving_is_oldest;
        leaving_is_oldest = 1'd0;
        leaving_is_oldest = stages_4_is_oldest;
        partner <= Partner_Nowhere;
        stages_0_valid <= 1'd0;
        if (returns) begin
            stages_0_valid <= leaving_valid;
            stages_0_slot <= leaving_slot;
            stages_0_key <= leaving_key;
            stages_0_is_oldest <= leaving_is_oldest;
            other <= access_value;
            other_is_older <= 1'd1;
            if (meets_order) begin
                partner <= Partner_Ring;
                value <= order_value;
            end else if (meets_parked) begin
                partner <= Partner_Ring;
                value <= parked_value;
                other_is_older <= leaving_is_oldest;
                stages_0_is_oldest <= leaving_is_oldest || parked_is_oldest;
                parked_valid <= 1'd0;
            end else begin
                value <= access_value;
            end
        end else if (order_step != MergeStep_Nothing) begin
            stages_0_valid <= joins || (looks_up && is_pair);
            stages_0_slot <= order_slot;
            stages_0_key <= order_key;
            stages_0_is_oldest <= !slot_is_busy;
            value <= order_value;
            other_is_older <= 1'd1;
            if (looks_up) begin
                partner <= Partner_Drain;
                if (is_pair) begin
                    partner <= Partner_Slot;
                end
            end
        end
        if (parks) begin
            parked_valid <= leaving_valid;
            parked_slot <= leaving_slot;
            parked_key <= leaving_key;
            parked_is_oldest <= leaving_is_oldest;
            parked_value <= access_value;
        end
        merges <= 1'd0;
        case (partner)
            Partner_Slot: begin
                merges <= was_held && hits;
                other_operand <= row_odd;
            end
            Partner_Ring: begin
                merges <= 1'd1;
                other_operand <= other;
            end
            default: ;
        endcase
        if (is_in_use) begin
            operand <= value;
            other_operand_is_older <= other_is_older;
            stages_1_valid <= stages_0_valid;
            stages_1_slot <= stages_0_slot;
            stages_1_key <= stages_0_key;
            stages_1_is_oldest <= stages_0_is_oldest;
            stages_2_valid <= stages_1_valid;
            stages_2_slot <= stages_1_slot;
            stages_2_key <= stages_1_key;
            stages_2_is_oldest <= stages_1_is_oldest;
            stages_3_valid <= stages_2_valid;
            stages_3_slot <= stages_2_slot;
            stages_3_key <= stages_2_key;
            stages_3_is_oldest <= stages_2_is_oldest;
            stages_4_valid <= stages_3_valid;
            stages_4_slot <= stages_3_slot;
            stages_4_key <= stages_3_key;
            stages_4_is_oldest <= stages_3_is_oldest;
        end
        if (reset) begin
            stages_0_valid <= 1'd0;
            stages_0_slot <= 16'd0;
            stages_0_key <= 64'd0;
            stages_0_is_oldest <= 1'd0;
            stages_1_valid <= 1'd0;
            stages_1_slot <= 16'd0;
            stages_1_key <= 64'd0;
            stages_1_is_oldest <= 1'd0;
            stages_2_valid <= 1'd0;
            stages_2_slot <= 16'd0;
            stages_2_key <= 64'd0;
            stages_2_is_oldest <= 1'd0;
            stages_3_valid <= 1'd0;
            stages_3_slot <= 16'd0;
            stages_3_key <= 64'd0;
            stages_3_is_oldest <= 1'd0;
            stages_4_valid <= 1'd0;
            stages_4_slot <= 16'd0;
            stages_4_key <= 64'd0;
            stages_4_is_oldest <= 1'd0;
            partner <= 2'd0;
            value <= 64'd0;
            other <= 64'd0;
            other_is_older <= 1'd0;
            merges <= 1'd0;
            operand <= 64'd0;
            other_operand <= 64'd0;
            other_operand_is_older <= 1'd0;
            parked_valid <= 1'd0;
            parked_slot <= 16'd0;
            parked_key <= 64'd0;
            parked_is_oldest <= 1'd0;
            parked_value <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_parked_partial_has_a_sibling;
        reg a_drained_slot_is_held;
        a_parked_partial_has_a_sibling = 1'd1;
        a_drained_slot_is_held = 1'd1;
        a_parked_partial_has_a_sibling = a_parked_partial_has_a_sibling && (!parked_valid || is_in_use);
        case (partner)
            Partner_Nowhere: ;
            Partner_Slot: ;
            Partner_Ring: ;
            default /* Partner_Drain */: a_drained_slot_is_held = a_drained_slot_is_held && was_held;
        endcase
        if (!reset) begin : assert_a_parked_partial_has_a_sibling assert (a_parked_partial_has_a_sibling); end
        if (!reset) begin : assert_a_drained_slot_is_held assert (a_drained_slot_is_held); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
