// A router's input offers each flit's hop in its turn, and shows that very flit once it is taken.
// One bit stands for a flit's port, its end mark and all its data: the table lets the sender pick the port.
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
        {header[`HEADER_LAST], header[`HEADER_FROM]} = {data, 24'd0, data};
    end
    wire [1:0] offer_net;
    wire [3:0] occupied;
    wire offered, its_turn, its_data;
    wire [63:0] flit_header, flit_word0;
    wire [3:0] hop_port;
    wire hop_last;
    kvmsr_router_input receiver (
        .clock, .reset, .rx_header(header), .rx_word0({63'd0, data}),
        .routes_span(5'd31), .routes_prefix(25'd1), .routes_hash_shift(5'd0), .routes_far(8'hf0),
        .offered, .offer_net, .hop_port, .hop_last, .flit_header, .flit_word0, .take, .keep, .occupied
    );

    (* anyconst *) reg [1:0] watched_net;
    (* hierconn *) wire [63:0] \receiver.queues.heads , \receiver.queues.tails ;
    buffered_link link (.heads(\receiver.queues.heads ), .tails(\receiver.queues.tails ), .*);

    reg was_taken = 0;
    always @(posedge clock) was_taken <= its_turn && take;

    always @* begin
        if (keep) assume (offered);

        if (its_turn) offers_its_hop: assert (hop_port == its_data && hop_last == its_data);
        if (was_taken) shows_the_flit_that_was_taken: assert (
            flit_word0[0] == its_data && flit_header[`HEADER_VALID] && flit_header[`HEADER_NET] == watched_net);
    end
endmodule
