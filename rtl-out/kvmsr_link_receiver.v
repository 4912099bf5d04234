// Generated from kvmsr_hdl::network::receiver::LinkReceiver, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_link_receiver (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output reg  offered,
    output wire [63:0] offer_header,
    output wire [63:0] offer_word0,
    output wire [63:0] offer_word1,
    output wire [63:0] offer_word2,
    output reg  [1:0] offer_net,
    input  wire take,
    input  wire keep,
    output reg  [3:0] occupied
);
    localparam [63:0] WRAP = 64'h3f003f003f003f;
    wire arrival_valid;
    wire [1:0] arrival_net;
    wire [15:0] flits_write_address;
    wire [15:0] flits_read_address_0;
    reg  [63:0] tails;
    reg  [63:0] heads;
    reg  reading;

    kvmsr_ram_link flits (
        .clock(clock),
        .write(arrival_valid),
        .write_address(flits_write_address),
        .write_data_header(rx_header),
        .write_data_word0(rx_word0),
        .write_data_word1(rx_word1),
        .write_data_word2(rx_word2),
        .read_0(reading),
        .read_address_0(flits_read_address_0),
        .read_data_0_header(offer_header),
        .read_data_0_word0(offer_word0),
        .read_data_0_word1(offer_word1),
        .read_data_0_word2(offer_word2)
    );

    assign arrival_valid = rx_header[0];
    assign arrival_net = rx_header[3:2];
    assign flits_write_address = {14'd0, arrival_net} | (tails[{4'd0, arrival_net} * 6'd16 +: 16] << 2'd2);
    assign flits_read_address_0 = {14'd0, offer_net} | ((heads[{4'd0, offer_net} * 6'd16 +: 16] + {15'd0, take}) << 2'd2);

    always @(posedge clock) begin : step
        reg [63:0] heads_after;
        reg [15:0] head;
        reg [3:0] left;
        reg stays;
        reg [1:0] next_net;
        heads_after = 64'd0;
        head = 16'd0;
        left = 4'd0;
        stays = 1'd0;
        next_net = 2'd0;
        if ((|occupied) || arrival_valid) begin
            left = occupied;
            stays = !offered || keep;
            heads_after = heads;
            if (take) begin
                heads_after = (heads + (64'd1 << ({4'd0, offer_net} << 3'd4))) & WRAP;
                head = heads_after[{4'd0, offer_net} * 6'd16 +: 16];
                stays = |head[2:0];
                if (head == tails[{4'd0, offer_net} * 6'd16 +: 16]) begin
                    left = left & ~(4'd1 << offer_net);
                    stays = 1'd0;
                end
            end
            next_net = offer_net;
            if (!(|left)) begin
                next_net = arrival_net;
            end else if (!stays) begin
                next_net = next_net + 2'd1;
                next_net = next_net + {1'd0, !left[next_net]};
                next_net = next_net + {1'd0, !left[next_net]};
                next_net = next_net + {1'd0, !left[next_net]};
            end
            offered <= (|left) && (next_net == offer_net);
            offer_net <= next_net;
            if (arrival_valid) begin
                left = left | (4'd1 << arrival_net);
                tails <= (tails + (64'd1 << ({4'd0, arrival_net} << 3'd4))) & WRAP;
            end else if (!(|left)) begin
                heads_after = 64'd0;
                tails <= 64'd0;
            end
            heads <= heads_after;
            occupied <= left;
            reading <= |left;
        end
        if (reset) begin
            tails <= 64'd0;
            heads <= 64'd0;
            occupied <= 4'd0;
            reading <= 1'd0;
            offered <= 1'd0;
            offer_net <= 2'd0;
        end
    end
endmodule
