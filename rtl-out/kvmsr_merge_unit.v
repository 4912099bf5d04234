// Generated from kvmsr_hdl::lane::merge::MergeUnit. Do not edit.
`timescale 1ns / 1ps
/// Merges arriving pairs in the scratchpad, with no thread and no instruction.
///
/// ```text
///            ┌───────────── any other flit ──────────────────────────────┐
///            │                                                           ▼
///  receiver ─┴─▶ intake ─▶ ring: look up ─▶ operator ─▶ write back     outlet ─▶ inbox
///                  ▲         ▲    │   └──── a pair that loses its slot ──▲
///                  └─ drains │    ▼
///                      directory: which slots are held
/// ```
///
/// To the rest of the lane the unit is a filter on the reduces of one handler. Each pair that it takes either merges
/// into another, which the `Merged` CSR counts, or comes out again as an ordinary reduce. So a pair that is held
/// is still open work, and no job can end before its pairs are drained.
///
/// The unit waits only for the inbox, and for the scratchpad's ports, which a handler leaves free at every branch,
/// send and `wait`. So it adds no rule to the lane's argument against deadlock.
///
/// A direct-mapped combining cache, for pairs of one word and one word.
module kvmsr_merge_unit (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [3:0] setup_op,
    input  wire [15:0] setup_label,
    input  wire [15:0] setup_first_row,
    input  wire [15:0] setup_last_slot,
    input  wire [4:0] setup_key_shift,
    input  wire setup_folds,
    input  wire [2:0] setup_drain,
    /// The receiver offers a flit that may begin a message.
    input  wire offered,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    /// The offer is a pair for this unit, so the inbox must leave it alone.
    output wire claims,
    output wire takes,
    /// In this cycle the inbox is offered `given`, in place of the receiver's flit.
    output wire has_turn,
    output wire [63:0] given_header,
    output wire [63:0] given_word0,
    output wire [63:0] given_word1,
    output wire [63:0] given_word2,
    input  wire inbox_takes,
    /// A reduce waits to start, so there is no need to drain another.
    input  wire reduces_wait,
    /// A task or a reduce is alive, or the firmware waits for the lane to be quiet.
    input  wire has_work,
    input  wire free_read,
    input  wire free_write,
    output wire access_reads,
    output wire [15:0] access_read_row,
    output wire access_writes,
    output wire [15:0] access_write_row,
    output wire [63:0] access_key,
    output wire [63:0] access_value,
    input  wire [63:0] row_even,
    input  wire [63:0] row_odd,
    /// Two values become one.
    output wire merges,
    /// No pair is under way, and none is left that must be drained.
    output wire settled,
    output wire idle,
    /// It took the flit whose credit is on the link.
    output wire trace_took,
    output reg  [1:0] trace_step,
    output wire [15:0] trace_slot,
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    output wire trace_gave
);
    localparam [2:0] Drain_InTransitWhenIdle = 3'd3;
    localparam [2:0] Drain_AllWhenIdle = 3'd4;
    localparam [1:0] MergeStep_Nothing = 2'd0;
    wire is_empty;
    wire drains_at_leisure;
    wire drains;
    wire gives;
    wire intake_offered;
    wire [1:0] intake_order_step;
    /// These three are a pair's.
    wire [63:0] intake_order_key;
    wire [63:0] intake_order_value;
    wire intake_order_is_in_transit;
    wire intake_is_empty;
    wire directory_is_clearing;
    wire directory_was_held;
    wire directory_wants_drain;
    wire directory_has_popped;
    wire [15:0] directory_popped;
    wire ring_takes;
    wire ring_may_look_up;
    wire ring_evicts;
    wire ring_is_empty;
    wire outlet_is_empty;
    /// For the trace, which shows a take when its credit is on the link, two cycles later.
    reg  [1:0] took;
    reg  [1:0] gave;

    kvmsr_merge_intake intake (
        .clock(clock),
        .reset(reset),
        .setup_op(setup_op),
        .setup_label(setup_label),
        .setup_first_row(setup_first_row),
        .setup_last_slot(setup_last_slot),
        .setup_key_shift(setup_key_shift),
        .setup_folds(setup_folds),
        .setup_drain(setup_drain),
        .offered(intake_offered),
        .offer_header(offer_header),
        .offer_word0(offer_word0),
        .offer_word1(offer_word1),
        .offer_word2(offer_word2),
        .claims(claims),
        .takes(takes),
        .drains(directory_has_popped),
        .drained_slot(directory_popped),
        .order_step(intake_order_step),
        .order_slot(trace_slot),
        .order_key(intake_order_key),
        .order_value(intake_order_value),
        .order_is_in_transit(intake_order_is_in_transit),
        .is_taken(ring_takes),
        .is_empty(intake_is_empty)
    );

    kvmsr_merge_directory directory (
        .clock(clock),
        .reset(reset),
        .setup_op(setup_op),
        .setup_label(setup_label),
        .setup_first_row(setup_first_row),
        .setup_last_slot(setup_last_slot),
        .setup_key_shift(setup_key_shift),
        .setup_folds(setup_folds),
        .setup_drain(setup_drain),
        .is_clearing(directory_is_clearing),
        .looks_up(access_reads),
        .order_step(intake_order_step),
        .order_slot(trace_slot),
        .order_key(intake_order_key),
        .order_value(intake_order_value),
        .order_is_in_transit(intake_order_is_in_transit),
        .was_held(directory_was_held),
        .wants_drain(directory_wants_drain),
        .pops(drains),
        .has_popped(directory_has_popped),
        .popped(directory_popped)
    );

    kvmsr_merge_ring ring (
        .clock(clock),
        .reset(reset),
        .setup_op(setup_op),
        .setup_label(setup_label),
        .setup_first_row(setup_first_row),
        .setup_last_slot(setup_last_slot),
        .setup_key_shift(setup_key_shift),
        .setup_folds(setup_folds),
        .setup_drain(setup_drain),
        .order_step(intake_order_step),
        .order_slot(trace_slot),
        .order_key(intake_order_key),
        .order_value(intake_order_value),
        .order_is_in_transit(intake_order_is_in_transit),
        .takes(ring_takes),
        .may_look_up(ring_may_look_up),
        .may_write(free_write),
        .access_reads(access_reads),
        .access_read_row(access_read_row),
        .access_writes(access_writes),
        .access_write_row(access_write_row),
        .access_key(access_key),
        .access_value(access_value),
        .row_even(row_even),
        .row_odd(row_odd),
        .was_held(directory_was_held),
        .evicts(ring_evicts),
        .merges(merges),
        .is_empty(ring_is_empty)
    );

    kvmsr_merge_outlet outlet (
        .clock(clock),
        .reset(reset),
        .lane(lane),
        .label(setup_label),
        .evicts(ring_evicts),
        .row_even(row_even),
        .row_odd(row_odd),
        .has_turn(has_turn),
        .flit_header(given_header),
        .flit_word0(given_word0),
        .flit_word1(given_word1),
        .flit_word2(given_word2),
        .is_taken(gives),
        .is_empty(outlet_is_empty)
    );

    assign settled = is_empty && (drains_at_leisure || !directory_wants_drain);
    assign idle = is_empty && !drains && !directory_is_clearing;
    assign trace_took = took[1];
    assign trace_gave = gave[1];
    assign is_empty = intake_is_empty && ring_is_empty && outlet_is_empty && !directory_has_popped;
    assign drains_at_leisure = (setup_drain == Drain_InTransitWhenIdle) || (setup_drain == Drain_AllWhenIdle);
    assign drains = is_empty && directory_wants_drain && !reduces_wait && !(drains_at_leisure && has_work);
    assign gives = has_turn && inbox_takes;
    assign intake_offered = offered && !has_turn;
    assign ring_may_look_up = free_read && outlet_is_empty && !directory_is_clearing;

    always @* begin
        trace_step = MergeStep_Nothing;
        if (ring_takes) begin
            trace_step = intake_order_step;
        end
    end

    always @(posedge clock) begin : step
        took <= (took << 1'd1) | {1'd0, takes};
        gave <= (gave << 1'd1) | {1'd0, gives};
        if (reset) begin
            took <= 2'd0;
            gave <= 2'd0;
        end
    end
endmodule
