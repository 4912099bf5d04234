// Generated from kvmsr_hdl::parts::tally::Tally. Do not edit.
`timescale 1ns / 1ps
/// Four counts in one register: one for each class, or for each virtual network.
///
/// Each cycle each count may rise or fall by one. The user keeps each within 0 and the limit.
///
/// `up` and `down` only choose among values that come from registers, so they may settle late in the cycle.
module kvmsr_tally_threads (
    input  wire clock,
    input  wire reset,
    /// A bit for each count.
    input  wire [3:0] up,
    input  wire [3:0] down,
    /// Sixteen bits each.
    output reg  [63:0] counts,
    output reg  [3:0] nonzero,
    /// The counts that are at the limit.
    output reg  [3:0] full
);
    localparam [15:0] NEARLY_FULL = 16'd127;
    /// The bits that a count can use. Synthesis drops the others.
    localparam [15:0] USED_BITS = 16'd255;

    always @(posedge clock) begin : step
        reg [3:0] changing;
        reg [3:0] rising;
        reg [3:0] falling;
        reg [15:0] count;
        reg [63:0] all;
        reg [3:0] emptied;
        reg [3:0] filled;
        changing = 4'd0;
        rising = 4'd0;
        falling = 4'd0;
        count = 16'd0;
        all = 64'd0;
        emptied = 4'd0;
        filled = 4'd0;
        changing = up ^ down;
        if (|changing) begin
            rising = changing & up;
            falling = changing & ~up;
            all = 64'd0;
            emptied = 4'd0;
            filled = 4'd0;
            count = counts[15:0];
            if (rising[0]) begin
                filled[0] = count == NEARLY_FULL;
                count = count + 16'd1;
            end else if (falling[0]) begin
                emptied[0] = count == 16'd1;
                count = count - 16'd1;
            end
            all = all | ({48'd0, count & USED_BITS} << 1'd0);
            count = counts[31:16];
            if (rising[1]) begin
                filled[1] = count == NEARLY_FULL;
                count = count + 16'd1;
            end else if (falling[1]) begin
                emptied[1] = count == 16'd1;
                count = count - 16'd1;
            end
            all = all | ({48'd0, count & USED_BITS} << 5'd16);
            count = counts[47:32];
            if (rising[2]) begin
                filled[2] = count == NEARLY_FULL;
                count = count + 16'd1;
            end else if (falling[2]) begin
                emptied[2] = count == 16'd1;
                count = count - 16'd1;
            end
            all = all | ({48'd0, count & USED_BITS} << 6'd32);
            count = counts[63:48];
            if (rising[3]) begin
                filled[3] = count == NEARLY_FULL;
                count = count + 16'd1;
            end else if (falling[3]) begin
                emptied[3] = count == 16'd1;
                count = count - 16'd1;
            end
            all = all | ({48'd0, count & USED_BITS} << 6'd48);
            counts <= all;
            nonzero <= (nonzero | rising) & ~emptied;
            full <= (full | filled) & ~falling;
        end
        if (reset) begin
            counts <= 64'd0;
            nonzero <= 4'd0;
            full <= 4'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg [3:0] changing;
        reg [3:0] rising;
        reg [3:0] falling;
        reg never_overflows;
        reg never_underflows;
        changing = 4'd0;
        rising = 4'd0;
        falling = 4'd0;
        never_overflows = 1'd1;
        never_underflows = 1'd1;
        changing = up ^ down;
        if (|changing) begin
            rising = changing & up;
            falling = changing & ~up;
            never_overflows = never_overflows && !(|(rising & full));
            never_underflows = never_underflows && !(|(falling & ~nonzero));
        end
        if (!reset) begin : assert_never_overflows assert (never_overflows); end
        if (!reset) begin : assert_never_underflows assert (never_underflows); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
