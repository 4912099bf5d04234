// Generated from kvmsr_hdl::parts::cursors::Cursors. Do not edit.
`timescale 1ns / 1ps
/// Positions in four rings of one size.
///
/// Each cycle one position may step on.
module kvmsr_cursors_queue (
    input  wire clock,
    input  wire reset,
    input  wire advance,
    input  wire [1:0] ring,
    /// Eight bits each.
    output reg  [31:0] positions
);
    localparam [31:0] WRAP = 32'h1f1f1f1f;

    always @(posedge clock) begin : step
        if (advance) begin
            positions <= (positions + (32'd1 << ({3'd0, ring} << 2'd3))) & WRAP;
        end
        if (reset) begin
            positions <= 32'd0;
        end
    end
endmodule
