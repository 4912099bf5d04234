// Generated from kvmsr_hdl::lane::balance::round_robin::RoundRobin. Do not edit.
`timescale 1ns / 1ps
/// Takes turns among the lanes of a neighbourhood.
///
/// A round-robin arbiter: it names the first candidate after the one that it named last. A lane starts after the
/// place that has its own two octal digits swapped, so the lanes that it picks do not go on to pick the same ones.
module kvmsr_round_robin (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire picks,
    /// A bit for each lane. This lane's own is ignored.
    input  wire [63:0] candidates,
    /// From the cycle after `picks` on. It is this lane, if there was no candidate.
    output reg  [24:0] picked
);
    reg  [5:0] last_place;
    reg  has_ever_found;
    reg  has_found;

    always @* begin
        picked = lane;
        if (has_found) begin
            picked = (lane & ~25'd63) | {19'd0, last_place};
        end
    end

    always @(posedge clock) begin : step
        reg [5:0] own;
        reg [5:0] last;
        reg [63:0] others;
        reg [63:0] later;
        reg [63:0] winner;
        reg [5:0] place;
        own = 6'd0;
        last = 6'd0;
        others = 64'd0;
        later = 64'd0;
        winner = 64'd0;
        place = 6'd0;
        if (picks) begin
            own = lane[5:0];
            last = (own << 2'd3) | (own >> 2'd3);
            if (has_ever_found) begin
                last = last_place;
            end
            others = candidates & ~(64'd1 << own);
            later = others & (~64'd1 << last);
            if (|later) begin
                winner = later & ~(later - 64'd1);
            end else begin
                winner = others & ~(others - 64'd1);
            end
            place = 6'd0;
            place[0] = |(winner & 64'haaaaaaaaaaaaaaaa);
            place[1] = |(winner & 64'hcccccccccccccccc);
            place[2] = |(winner & 64'hf0f0f0f0f0f0f0f0);
            place[3] = |(winner & 64'hff00ff00ff00ff00);
            place[4] = |(winner & 64'hffff0000ffff0000);
            place[5] = |(winner & 64'hffffffff00000000);
            has_found <= |others;
            if (|others) begin
                has_ever_found <= 1'd1;
                last_place <= place;
            end
        end
        if (reset) begin
            last_place <= 6'd0;
            has_ever_found <= 1'd0;
            has_found <= 1'd0;
        end
    end
endmodule
