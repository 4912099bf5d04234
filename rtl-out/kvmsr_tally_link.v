// Generated from kvmsr_hdl::parts::tally::Tally, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_tally_link (
    input  wire clock,
    input  wire reset,
    input  wire up,
    input  wire [1:0] up_index,
    input  wire down,
    input  wire [1:0] down_index,
    output reg  [63:0] counts,
    output reg  [3:0] nonzero,
    output reg  [3:0] full
);
    localparam [15:0] LIMIT = 16'd64;
    localparam [63:0] USED_BITS = 64'h7f007f007f007f;

    always @(posedge clock) begin : step
        reg [63:0] sum;
        reg [3:0] nonzero_now;
        reg [3:0] full_now;
        sum = 64'd0;
        nonzero_now = 4'd0;
        full_now = 4'd0;
        if (up || down) begin
            sum = counts;
            if (up) begin
                sum = sum + (64'd1 << ({4'd0, up_index} << 3'd4));
            end
            if (down) begin
                sum = sum - (64'd1 << ({4'd0, down_index} << 3'd4));
            end
            sum = sum & USED_BITS;
            nonzero_now = 4'd0;
            full_now = 4'd0;
            nonzero_now[0] = |sum[15:0];
            full_now[0] = |(sum[15:0] & LIMIT);
            nonzero_now[1] = |sum[31:16];
            full_now[1] = |(sum[31:16] & LIMIT);
            nonzero_now[2] = |sum[47:32];
            full_now[2] = |(sum[47:32] & LIMIT);
            nonzero_now[3] = |sum[63:48];
            full_now[3] = |(sum[63:48] & LIMIT);
            counts <= sum;
            nonzero <= nonzero_now;
            full <= full_now;
        end
        if (reset) begin
            counts <= 64'd0;
            nonzero <= 4'd0;
            full <= 4'd0;
        end
    end
endmodule
