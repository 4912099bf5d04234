// Generated from kvmsr_hdl::parts::multiplier::Multiplier, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_multiplier (
    input  wire clock,
    input  wire enable,
    input  wire [63:0] a,
    input  wire [63:0] b,
    output reg  [63:0] low,
    output reg  [63:0] high
);
    always @(posedge clock) begin : step
        reg [63:0] bottom, left, right;
        if (enable) begin
            bottom = {32'd0, a[31:0]} * {32'd0, b[31:0]};
            left = {32'd0, a[63:32]} * {32'd0, b[31:0]} + {32'd0, bottom[63:32]};
            right = {32'd0, a[31:0]} * {32'd0, b[63:32]} + {32'd0, left[31:0]};
            low <= {right[31:0], bottom[31:0]};
            high <= {32'd0, a[63:32]} * {32'd0, b[63:32]} + {32'd0, left[63:32]} + {32'd0, right[63:32]};
        end
    end
endmodule
