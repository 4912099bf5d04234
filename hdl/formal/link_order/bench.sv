// A link's receiver offers each flit of a virtual network in its turn, and no network holds up another.
// Bit 0 of word 0 stands for all of a flit's data.
module bench (
    input clock,
    input arrives, data, take, keep, pick,
    input [1:0] net
);
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    reg [63:0] header;
    always @* begin
        header = 0;
        {header[`HEADER_VALID], header[`HEADER_NET]} = {arrives, net};
    end
    wire [1:0] offer_net;
    wire [3:0] occupied;
    wire offered, its_turn, its_data;
    wire [63:0] offer_header, offer_word0;
    kvmsr_link_receiver receiver (
        .clock, .reset, .rx_header(header), .rx_word0({63'd0, data}),
        .offered, .offer_header, .offer_word0, .offer_net, .take, .keep, .occupied
    );

    (* anyconst *) reg [1:0] watched_net;
    (* hierconn *) wire [63:0] \receiver.queues.heads , \receiver.queues.tails ;
    buffered_link link (.heads(\receiver.queues.heads ), .tails(\receiver.queues.tails ), .*);

    always @* if (its_turn) keeps_order: assert (
        offer_word0[0] == its_data && offer_header[`HEADER_VALID] && offer_header[`HEADER_NET] == watched_net);
endmodule
