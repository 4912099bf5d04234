// Generated from kvmsr_hdl::lane::balance::load_meter::LoadMeter. Do not edit.
`timescale 1ns / 1ps
/// Whether a lane counts as busy.
///
/// A leaky bucket: up 1 in a cycle of work, and down 4 in any other. The lane is busy from when it is full until it is empty.
module kvmsr_load_meter (
    input  wire clock,
    input  wire reset,
    input  wire is_working,
    output reg  is_busy,
    output wire is_empty
);
    reg  [7:0] level;

    assign is_empty = !(|level);

    always @(posedge clock) begin : step
        if (is_working) begin
            if (&level) begin
                is_busy <= 1'd1;
            end else begin
                level <= level + 8'd1;
            end
        end else if (level > 8'd4) begin
            level <= level - 8'd4;
        end else begin
            level <= 8'd0;
            is_busy <= 1'd0;
        end
        if (reset) begin
            level <= 8'd0;
            is_busy <= 1'd0;
        end
    end
endmodule
