// Generated from kvmsr_hdl::lane::merge::operator::MergeOperator. Do not edit.
`timescale 1ns / 1ps
/// The merge unit's arithmetic.
///
/// Gives `a`, or `a` merged with `b`, three cycles later. A sum of doubles needs them all, and the other results wait for it.
module kvmsr_merge_operator (
    input  wire clock,
    input  wire reset,
    input  wire [3:0] op,
    /// It is high while a value comes in or is under way.
    input  wire advances,
    input  wire merges,
    input  wire [63:0] a,
    input  wire [63:0] b,
    input  wire b_is_older,
    output reg  [63:0] result
);
    localparam [3:0] MergeOp_Off = 4'd0;
    localparam [3:0] MergeOp_Add = 4'd1;
    localparam [3:0] MergeOp_AddFloat = 4'd2;
    localparam [3:0] MergeOp_MinUnsigned = 4'd3;
    localparam [3:0] MergeOp_MinFloat = 4'd5;
    localparam [3:0] MergeOp_MaxUnsigned = 4'd6;
    localparam [3:0] MergeOp_MaxFloat = 4'd8;
    localparam [3:0] MergeOp_Or = 4'd9;
    localparam [3:0] MergeOp_First = 4'd10;
    wire float_sum_adds;
    wire float_sum_has_sum;
    wire [63:0] float_sum_sum;
    reg  [63:0] results_0;
    reg  [63:0] results_1;
    reg  [63:0] results_2;

    kvmsr_float_sum float_sum (
        .clock(clock),
        .reset(reset),
        .adds(float_sum_adds),
        .a(a),
        .b(b),
        .has_sum(float_sum_has_sum),
        .sum(float_sum_sum)
    );

    assign float_sum_adds = merges && (op == MergeOp_AddFloat);

    always @* begin
        result = results_2;
        if (float_sum_has_sum) begin
            result = float_sum_sum;
        end
    end

    always @(posedge clock) begin : step
        reg is_float;
        reg is_unsigned;
        reg wants_max;
        reg a_is_less;
        reg a_is_nan;
        reg b_is_nan;
        is_float = 1'd0;
        is_unsigned = 1'd0;
        wants_max = 1'd0;
        a_is_less = 1'd0;
        a_is_nan = 1'd0;
        b_is_nan = 1'd0;
        if (advances) begin
            results_2 <= results_1;
            results_1 <= results_0;
            results_0 <= a;
        end
        if (merges) begin
            case (op)
                MergeOp_Off: ;
                MergeOp_AddFloat: ;
                MergeOp_Add: results_0 <= a + b;
                MergeOp_Or: results_0 <= a | b;
                MergeOp_First: begin
                    if (b_is_older) begin
                        results_0 <= b;
                    end
                end
                default: begin
                    is_float = (op == MergeOp_MinFloat) || (op == MergeOp_MaxFloat);
                    is_unsigned = (op == MergeOp_MinUnsigned) || (op == MergeOp_MaxUnsigned);
                    wants_max = op >= MergeOp_MaxUnsigned;
                    a_is_less = (a < b) ^ ((!is_unsigned && (a[63] != b[63])) || (is_float && a[63]));
                    a_is_nan = is_float && (&a[62:52]) && (|a[51:0]);
                    b_is_nan = is_float && (&b[62:52]) && (|b[51:0]);
                    if (a_is_nan && b_is_nan) begin
                        results_0 <= 64'h7ff8000000000000;
                    end else if (a_is_nan || (!b_is_nan && (a_is_less == wants_max))) begin
                        results_0 <= b;
                    end
                end
            endcase
        end
        if (reset) begin
            results_0 <= 64'd0;
            results_1 <= 64'd0;
            results_2 <= 64'd0;
        end
    end
endmodule
