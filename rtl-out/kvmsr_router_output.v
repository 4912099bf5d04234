// Generated from kvmsr_hdl::network::output::RouterOutput, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_router_output (
    input  wire clock,
    input  wire reset,
    input  wire active,
    input  wire [63:0] offers_0_header,
    input  wire [63:0] offers_0_word0,
    input  wire [63:0] offers_0_word1,
    input  wire [63:0] offers_0_word2,
    input  wire [63:0] offers_1_header,
    input  wire [63:0] offers_1_word0,
    input  wire [63:0] offers_1_word1,
    input  wire [63:0] offers_1_word2,
    input  wire [63:0] offers_2_header,
    input  wire [63:0] offers_2_word0,
    input  wire [63:0] offers_2_word1,
    input  wire [63:0] offers_2_word2,
    input  wire [63:0] offers_3_header,
    input  wire [63:0] offers_3_word0,
    input  wire [63:0] offers_3_word1,
    input  wire [63:0] offers_3_word2,
    input  wire [63:0] offers_4_header,
    input  wire [63:0] offers_4_word0,
    input  wire [63:0] offers_4_word1,
    input  wire [63:0] offers_4_word2,
    input  wire [63:0] offers_5_header,
    input  wire [63:0] offers_5_word0,
    input  wire [63:0] offers_5_word1,
    input  wire [63:0] offers_5_word2,
    input  wire [63:0] offers_6_header,
    input  wire [63:0] offers_6_word0,
    input  wire [63:0] offers_6_word1,
    input  wire [63:0] offers_6_word2,
    input  wire [63:0] offers_7_header,
    input  wire [63:0] offers_7_word0,
    input  wire [63:0] offers_7_word1,
    input  wire [63:0] offers_7_word2,
    input  wire [63:0] offers_8_header,
    input  wire [63:0] offers_8_word0,
    input  wire [63:0] offers_8_word1,
    input  wire [63:0] offers_8_word2,
    input  wire [63:0] offers_9_header,
    input  wire [63:0] offers_9_word0,
    input  wire [63:0] offers_9_word1,
    input  wire [63:0] offers_9_word2,
    input  wire [63:0] offers_10_header,
    input  wire [63:0] offers_10_word0,
    input  wire [63:0] offers_10_word1,
    input  wire [63:0] offers_10_word2,
    input  wire [63:0] offers_11_header,
    input  wire [63:0] offers_11_word0,
    input  wire [63:0] offers_11_word1,
    input  wire [63:0] offers_11_word2,
    input  wire [63:0] offers_12_header,
    input  wire [63:0] offers_12_word0,
    input  wire [63:0] offers_12_word1,
    input  wire [63:0] offers_12_word2,
    input  wire [63:0] offers_13_header,
    input  wire [63:0] offers_13_word0,
    input  wire [63:0] offers_13_word1,
    input  wire [63:0] offers_13_word2,
    input  wire [63:0] offers_14_header,
    input  wire [63:0] offers_14_word0,
    input  wire [63:0] offers_14_word1,
    input  wire [63:0] offers_14_word2,
    input  wire [63:0] offers_15_header,
    input  wire [63:0] offers_15_word0,
    input  wire [63:0] offers_15_word1,
    input  wire [63:0] offers_15_word2,
    input  wire [15:0] winner,
    input  wire freed,
    input  wire [1:0] freed_net,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output reg  [63:0] tx_header,
    output reg  [63:0] tx_word0,
    output reg  [63:0] tx_word1,
    output reg  [63:0] tx_word2,
    output reg  [63:0] state_closed_to,
    output reg  [15:0] state_favoured
);
    localparam [1:0] Net_Event = 2'd0;
    localparam [63:0] FULL_BITS = 64'h40004000400040;
    localparam [63:0] COUNT_BITS = 64'h7f007f007f007f;
    localparam [2:0] DEPTH_BITS = 3'd6;
    reg  [63:0] in_flight;
    reg  [63:0] locked_out;
    wire unused = &{1'b0, rx_header[3:0], rx_header[63:7], rx_word0, rx_word1,
            rx_word2};

    always @(posedge clock) begin : step
        reg returning_credit;
        reg [1:0] returning_credit_net;
        reg [63:0] offer_header;
        reg [63:0] offer_word0;
        reg [63:0] offer_word1;
        reg [63:0] offer_word2;
        reg [63:0] chosen_header;
        reg [63:0] chosen_word0;
        reg [63:0] chosen_word1;
        reg [63:0] chosen_word2;
        reg header_valid;
        reg header_last;
        reg [1:0] header_net;
        reg header_credit;
        reg [1:0] header_credit_net;
        reg [1:0] header_cargo;
        reg header_to_memory;
        reg [3:0] header_hops;
        reg [24:0] header_to;
        reg [24:0] header_from;
        reg [5:0] place;
        reg [63:0] counts;
        reg [63:0] locks;
        reg [63:0] full;
        reg [15:0] sender;
        returning_credit = 1'd0;
        returning_credit_net = 2'd0;
        offer_header = 64'd0;
        offer_word0 = 64'd0;
        offer_word1 = 64'd0;
        offer_word2 = 64'd0;
        chosen_header = 64'd0;
        chosen_word0 = 64'd0;
        chosen_word1 = 64'd0;
        chosen_word2 = 64'd0;
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        place = 6'd0;
        counts = 64'd0;
        locks = 64'd0;
        full = 64'd0;
        sender = 16'd0;
        returning_credit = rx_header[4];
        returning_credit_net = rx_header[6:5];
        if (active || returning_credit) begin
            counts = in_flight;
            locks = locked_out;
            header_valid = 1'd0;
            header_last = 1'd0;
            header_net = 2'd0;
            header_credit = 1'd0;
            header_credit_net = 2'd0;
            header_cargo = 2'd0;
            header_to_memory = 1'd0;
            header_hops = 4'd0;
            header_to = 25'd0;
            header_from = 25'd0;
            sender = winner;
            if (|sender) begin
                chosen_header = 64'd0;
                chosen_word0 = 64'd0;
                chosen_word1 = 64'd0;
                chosen_word2 = 64'd0;
                if (sender[0]) begin
                    offer_header = offers_0_header;
                    offer_word0 = offers_0_word0;
                    offer_word1 = offers_0_word1;
                    offer_word2 = offers_0_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[1]) begin
                    offer_header = offers_1_header;
                    offer_word0 = offers_1_word0;
                    offer_word1 = offers_1_word1;
                    offer_word2 = offers_1_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[2]) begin
                    offer_header = offers_2_header;
                    offer_word0 = offers_2_word0;
                    offer_word1 = offers_2_word1;
                    offer_word2 = offers_2_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[3]) begin
                    offer_header = offers_3_header;
                    offer_word0 = offers_3_word0;
                    offer_word1 = offers_3_word1;
                    offer_word2 = offers_3_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[4]) begin
                    offer_header = offers_4_header;
                    offer_word0 = offers_4_word0;
                    offer_word1 = offers_4_word1;
                    offer_word2 = offers_4_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[5]) begin
                    offer_header = offers_5_header;
                    offer_word0 = offers_5_word0;
                    offer_word1 = offers_5_word1;
                    offer_word2 = offers_5_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[6]) begin
                    offer_header = offers_6_header;
                    offer_word0 = offers_6_word0;
                    offer_word1 = offers_6_word1;
                    offer_word2 = offers_6_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[7]) begin
                    offer_header = offers_7_header;
                    offer_word0 = offers_7_word0;
                    offer_word1 = offers_7_word1;
                    offer_word2 = offers_7_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[8]) begin
                    offer_header = offers_8_header;
                    offer_word0 = offers_8_word0;
                    offer_word1 = offers_8_word1;
                    offer_word2 = offers_8_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[9]) begin
                    offer_header = offers_9_header;
                    offer_word0 = offers_9_word0;
                    offer_word1 = offers_9_word1;
                    offer_word2 = offers_9_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[10]) begin
                    offer_header = offers_10_header;
                    offer_word0 = offers_10_word0;
                    offer_word1 = offers_10_word1;
                    offer_word2 = offers_10_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[11]) begin
                    offer_header = offers_11_header;
                    offer_word0 = offers_11_word0;
                    offer_word1 = offers_11_word1;
                    offer_word2 = offers_11_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[12]) begin
                    offer_header = offers_12_header;
                    offer_word0 = offers_12_word0;
                    offer_word1 = offers_12_word1;
                    offer_word2 = offers_12_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[13]) begin
                    offer_header = offers_13_header;
                    offer_word0 = offers_13_word0;
                    offer_word1 = offers_13_word1;
                    offer_word2 = offers_13_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[14]) begin
                    offer_header = offers_14_header;
                    offer_word0 = offers_14_word0;
                    offer_word1 = offers_14_word1;
                    offer_word2 = offers_14_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                if (sender[15]) begin
                    offer_header = offers_15_header;
                    offer_word0 = offers_15_word0;
                    offer_word1 = offers_15_word1;
                    offer_word2 = offers_15_word2;
                    chosen_header = chosen_header | offer_header;
                    chosen_word0 = chosen_word0 | offer_word0;
                    chosen_word1 = chosen_word1 | offer_word1;
                    chosen_word2 = chosen_word2 | offer_word2;
                end
                header_valid = chosen_header[0];
                header_last = chosen_header[1];
                header_net = chosen_header[3:2];
                header_credit = chosen_header[4];
                header_credit_net = chosen_header[6:5];
                header_cargo = chosen_header[8:7];
                header_to_memory = chosen_header[9];
                header_hops = chosen_header[13:10];
                header_to = chosen_header[38:14];
                header_from = chosen_header[63:39];
                header_hops = header_hops + 4'd1;
                tx_word0 <= chosen_word0;
                tx_word1 <= chosen_word1;
                tx_word2 <= chosen_word2;
                state_favoured <= ~((sender << 1'd1) - 16'd1);
                place = {4'd0, header_net} << 3'd4;
                counts = counts + (64'd1 << place);
                locks = locks & ~(64'hffff << place);
                if (!header_last) begin
                    locks = locks | ({48'd0, ~sender} << place);
                end
            end
            header_credit = freed;
            header_credit_net = Net_Event;
            if (freed) begin
                header_credit_net = freed_net;
            end
            tx_header <= {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
            if (returning_credit) begin
                counts = counts - (64'd1 << ({4'd0, returning_credit_net} << 3'd4));
            end
            full = (counts & FULL_BITS) >> DEPTH_BITS;
            in_flight <= counts & COUNT_BITS;
            locked_out <= locks;
            state_closed_to <= locks | ((full << 5'd16) - full);
        end
        if (reset) begin
            tx_header <= 64'd0;
            tx_word0 <= 64'd0;
            tx_word1 <= 64'd0;
            tx_word2 <= 64'd0;
            in_flight <= 64'd0;
            locked_out <= 64'd0;
            state_closed_to <= 64'd0;
            state_favoured <= 16'd0;
        end
    end
endmodule
