// Generated from kvmsr_hdl::network::router::crossbar::CrossbarColumn. Do not edit.
`timescale 1ns / 1ps
/// The router's third stage: switch traversal.
///
/// Registers the last cycle's winner onto one link, with the credit of the same port's input.
module kvmsr_crossbar_column (
    input  wire clock,
    input  wire reset,
    /// The input that wins this output now, if any.
    input  wire [15:0] winner,
    /// The same port's input gives up a flit of this network now.
    input  wire freed,
    input  wire [1:0] freed_net,
    /// From each input, a cycle after it wins.
    input  wire [63:0] flits_0_header,
    input  wire [63:0] flits_0_word0,
    input  wire [63:0] flits_0_word1,
    input  wire [63:0] flits_0_word2,
    input  wire [63:0] flits_1_header,
    input  wire [63:0] flits_1_word0,
    input  wire [63:0] flits_1_word1,
    input  wire [63:0] flits_1_word2,
    input  wire [63:0] flits_2_header,
    input  wire [63:0] flits_2_word0,
    input  wire [63:0] flits_2_word1,
    input  wire [63:0] flits_2_word2,
    input  wire [63:0] flits_3_header,
    input  wire [63:0] flits_3_word0,
    input  wire [63:0] flits_3_word1,
    input  wire [63:0] flits_3_word2,
    input  wire [63:0] flits_4_header,
    input  wire [63:0] flits_4_word0,
    input  wire [63:0] flits_4_word1,
    input  wire [63:0] flits_4_word2,
    input  wire [63:0] flits_5_header,
    input  wire [63:0] flits_5_word0,
    input  wire [63:0] flits_5_word1,
    input  wire [63:0] flits_5_word2,
    input  wire [63:0] flits_6_header,
    input  wire [63:0] flits_6_word0,
    input  wire [63:0] flits_6_word1,
    input  wire [63:0] flits_6_word2,
    input  wire [63:0] flits_7_header,
    input  wire [63:0] flits_7_word0,
    input  wire [63:0] flits_7_word1,
    input  wire [63:0] flits_7_word2,
    input  wire [63:0] flits_8_header,
    input  wire [63:0] flits_8_word0,
    input  wire [63:0] flits_8_word1,
    input  wire [63:0] flits_8_word2,
    input  wire [63:0] flits_9_header,
    input  wire [63:0] flits_9_word0,
    input  wire [63:0] flits_9_word1,
    input  wire [63:0] flits_9_word2,
    input  wire [63:0] flits_10_header,
    input  wire [63:0] flits_10_word0,
    input  wire [63:0] flits_10_word1,
    input  wire [63:0] flits_10_word2,
    input  wire [63:0] flits_11_header,
    input  wire [63:0] flits_11_word0,
    input  wire [63:0] flits_11_word1,
    input  wire [63:0] flits_11_word2,
    input  wire [63:0] flits_12_header,
    input  wire [63:0] flits_12_word0,
    input  wire [63:0] flits_12_word1,
    input  wire [63:0] flits_12_word2,
    input  wire [63:0] flits_13_header,
    input  wire [63:0] flits_13_word0,
    input  wire [63:0] flits_13_word1,
    input  wire [63:0] flits_13_word2,
    input  wire [63:0] flits_14_header,
    input  wire [63:0] flits_14_word0,
    input  wire [63:0] flits_14_word1,
    input  wire [63:0] flits_14_word2,
    input  wire [63:0] flits_15_header,
    input  wire [63:0] flits_15_word0,
    input  wire [63:0] flits_15_word1,
    input  wire [63:0] flits_15_word2,
    output reg  [63:0] tx_header,
    output reg  [63:0] tx_word0,
    output reg  [63:0] tx_word1,
    output reg  [63:0] tx_word2
);
    localparam [1:0] Net_Event = 2'd0;
    reg  [15:0] sender;
    reg  owes_credit;
    reg  [1:0] credit_net;

    always @(posedge clock) begin : step
        reg [63:0] flit_header;
        reg [63:0] flit_word0;
        reg [63:0] flit_word1;
        reg [63:0] flit_word2;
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
        flit_header = 64'd0;
        flit_word0 = 64'd0;
        flit_word1 = 64'd0;
        flit_word2 = 64'd0;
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
        sender <= winner;
        owes_credit <= freed;
        credit_net <= freed_net;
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
        if (|sender) begin
            chosen_header = 64'd0;
            chosen_word0 = 64'd0;
            chosen_word1 = 64'd0;
            chosen_word2 = 64'd0;
            if (sender[0]) begin
                flit_header = flits_0_header;
                flit_word0 = flits_0_word0;
                flit_word1 = flits_0_word1;
                flit_word2 = flits_0_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[1]) begin
                flit_header = flits_1_header;
                flit_word0 = flits_1_word0;
                flit_word1 = flits_1_word1;
                flit_word2 = flits_1_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[2]) begin
                flit_header = flits_2_header;
                flit_word0 = flits_2_word0;
                flit_word1 = flits_2_word1;
                flit_word2 = flits_2_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[3]) begin
                flit_header = flits_3_header;
                flit_word0 = flits_3_word0;
                flit_word1 = flits_3_word1;
                flit_word2 = flits_3_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[4]) begin
                flit_header = flits_4_header;
                flit_word0 = flits_4_word0;
                flit_word1 = flits_4_word1;
                flit_word2 = flits_4_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[5]) begin
                flit_header = flits_5_header;
                flit_word0 = flits_5_word0;
                flit_word1 = flits_5_word1;
                flit_word2 = flits_5_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[6]) begin
                flit_header = flits_6_header;
                flit_word0 = flits_6_word0;
                flit_word1 = flits_6_word1;
                flit_word2 = flits_6_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[7]) begin
                flit_header = flits_7_header;
                flit_word0 = flits_7_word0;
                flit_word1 = flits_7_word1;
                flit_word2 = flits_7_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[8]) begin
                flit_header = flits_8_header;
                flit_word0 = flits_8_word0;
                flit_word1 = flits_8_word1;
                flit_word2 = flits_8_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[9]) begin
                flit_header = flits_9_header;
                flit_word0 = flits_9_word0;
                flit_word1 = flits_9_word1;
                flit_word2 = flits_9_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[10]) begin
                flit_header = flits_10_header;
                flit_word0 = flits_10_word0;
                flit_word1 = flits_10_word1;
                flit_word2 = flits_10_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[11]) begin
                flit_header = flits_11_header;
                flit_word0 = flits_11_word0;
                flit_word1 = flits_11_word1;
                flit_word2 = flits_11_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[12]) begin
                flit_header = flits_12_header;
                flit_word0 = flits_12_word0;
                flit_word1 = flits_12_word1;
                flit_word2 = flits_12_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[13]) begin
                flit_header = flits_13_header;
                flit_word0 = flits_13_word0;
                flit_word1 = flits_13_word1;
                flit_word2 = flits_13_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[14]) begin
                flit_header = flits_14_header;
                flit_word0 = flits_14_word0;
                flit_word1 = flits_14_word1;
                flit_word2 = flits_14_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            if (sender[15]) begin
                flit_header = flits_15_header;
                flit_word0 = flits_15_word0;
                flit_word1 = flits_15_word1;
                flit_word2 = flits_15_word2;
                chosen_header = chosen_header | flit_header;
                chosen_word0 = chosen_word0 | flit_word0;
                chosen_word1 = chosen_word1 | flit_word1;
                chosen_word2 = chosen_word2 | flit_word2;
            end
            tx_word0 <= chosen_word0;
            tx_word1 <= chosen_word1;
            tx_word2 <= chosen_word2;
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
            header_credit_net = Net_Event;
        end
        header_credit = owes_credit;
        if (owes_credit) begin
            header_credit_net = credit_net;
        end
        tx_header <= {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
        if (reset) begin
            sender <= 16'd0;
            owes_credit <= 1'd0;
            credit_net <= 2'd0;
            tx_header <= 64'd0;
            tx_word0 <= 64'd0;
            tx_word1 <= 64'd0;
            tx_word2 <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg has_one_sender;
        has_one_sender = 1'd1;
        if (|sender) begin
            has_one_sender = has_one_sender && !(|(sender & (sender - 16'd1)));
        end
        if (!reset) begin : assert_has_one_sender assert (has_one_sender); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
