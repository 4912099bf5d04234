// Generated from kvmsr_hdl::lane::picker::Picker, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_picker (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    input  wire [63:0] candidates,
    input  wire advance,
    output reg  [24:0] picked
);
    localparam [63:0] PLACES_WITH_0 = 64'haaaaaaaaaaaaaaaa;
    localparam [63:0] PLACES_WITH_1 = 64'hcccccccccccccccc;
    localparam [63:0] PLACES_WITH_2 = 64'hf0f0f0f0f0f0f0f0;
    localparam [63:0] PLACES_WITH_3 = 64'hff00ff00ff00ff00;
    localparam [63:0] PLACES_WITH_4 = 64'hffff0000ffff0000;
    localparam [63:0] PLACES_WITH_5 = 64'hffffffff00000000;
    wire [5:0] own;
    wire [5:0] origin;
    reg  [5:0] last;
    reg  [63:0] others;
    reg  [63:0] pool;
    reg  [5:0] place;
    reg  [5:0] turn;

    assign own = lane[5:0];
    assign origin = (own << 2'd3) | (own >> 2'd3);

    always @* begin
        last = 6'd0;
        pool = 64'd0;
        place = own;
        others = 64'd0;
        if (|candidates) begin
            others = candidates & ~(64'd1 << own);
            last = origin + turn;
            pool = others & (~64'd1 << last);
            if (!(|pool)) begin
                pool = others;
            end
            if (|pool) begin
                pool = pool & ~(pool - 64'd1);
                place[0] = |(pool & PLACES_WITH_0);
                place[1] = |(pool & PLACES_WITH_1);
                place[2] = |(pool & PLACES_WITH_2);
                place[3] = |(pool & PLACES_WITH_3);
                place[4] = |(pool & PLACES_WITH_4);
                place[5] = |(pool & PLACES_WITH_5);
            end
        end
        picked = (lane & ~25'd63) | {19'd0, place};
    end

    always @(posedge clock) begin : step
        if (advance && (|others)) begin
            turn <= place - origin;
        end
        if (reset) begin
            turn <= 6'd0;
        end
    end
endmodule
