// A flit that a router takes leaves it two cycles later: once, whole, and at the port that it asked
// for. Nothing else leaves, but the flit's credit. The allocator is cut out: `router_routes` proves
// which port a flit asks for, and what is assumed here.
module bench (
    input clock,
    input [15:0] offered, lasts,
    input [16*2-1:0] nets,
    input [16*4-1:0] ports,
    input [16*64-1:0] flit_headers, rx_headers,
    input [16*3-1:0] flit_bits
);
    reg reset = 1;
    always @(posedge clock) reset <= 0;

    wire [15:0] take, keep, driven;
    wire [16*64-1:0] tx_headers;
    wire [16*3-1:0] tx_bits;
    open_router router (.*);

    (* hierconn *) wire [15:0]
        \router.router.allocator_winners_0 , \router.router.allocator_winners_1 , \router.router.allocator_winners_2 , \router.router.allocator_winners_3 ,
        \router.router.allocator_winners_4 , \router.router.allocator_winners_5 , \router.router.allocator_winners_6 , \router.router.allocator_winners_7 ,
        \router.router.allocator_winners_8 , \router.router.allocator_winners_9 , \router.router.allocator_winners_10 , \router.router.allocator_winners_11 ,
        \router.router.allocator_winners_12 , \router.router.allocator_winners_13 , \router.router.allocator_winners_14 , \router.router.allocator_winners_15 ;
    wire [16*16-1:0] winners = {
        \router.router.allocator_winners_15 , \router.router.allocator_winners_14 , \router.router.allocator_winners_13 , \router.router.allocator_winners_12 ,
        \router.router.allocator_winners_11 , \router.router.allocator_winners_10 , \router.router.allocator_winners_9 , \router.router.allocator_winners_8 ,
        \router.router.allocator_winners_7 , \router.router.allocator_winners_6 , \router.router.allocator_winners_5 , \router.router.allocator_winners_4 ,
        \router.router.allocator_winners_3 , \router.router.allocator_winners_2 , \router.router.allocator_winners_1 , \router.router.allocator_winners_0 
    };
    (* hierconn *) wire [15:0] \router.router.allocator_used ;
    wire is_allotted;
    allotment allotment (
        .offered, .ports, .winners, .granted(take), .used(\router.router.allocator_used ), .is_right(is_allotted)
    );
    always @* assume (is_allotted);

    (* anyconst *) reg [3:0] port;
    reg [15:0] asking, bound_here = 0;
    reg owes_credit = 0;
    reg [1:0] credit_net = 0;
    integer i, j;
    always @* for (i = 0; i < 16; i = i + 1) asking[i] = offered[i] && ports[4*i +: 4] == port;
    always @(posedge clock)
        {bound_here, owes_credit, credit_net} <= reset ? 0 : {take & asking, take[port], nets[2*port +: 2]};

    // What the watched port should show in the next cycle. An input shows its flit a cycle after it is taken.
    reg [63:0] header, expected_header = 0;
    reg [2:0] bits, expected_bits = 0;
    always @* begin
        {header, bits} = 0;
        for (j = 0; j < 16; j = j + 1)
            if (bound_here[j]) {header, bits} = {flit_headers[64*j +: 64], flit_bits[3*j +: 3]};
        if (bound_here != 0) assume (header[`HEADER_VALID]);
        header[`HEADER_HOPS] = header[`HEADER_HOPS] + (bound_here != 0);
        header[`HEADER_CREDIT] = owes_credit;
        header[`HEADER_CREDIT_NET] = owes_credit ? credit_net : 0;
    end
    always @(posedge clock) {expected_header, expected_bits} <= reset ? 0 : {header, bits};

    wire [63:0] shown = tx_headers[64*port +: 64];
    always @* if (!reset) begin
        sends_what_it_took: assert (shown == expected_header);
        if (shown[`HEADER_VALID]) keeps_the_words: assert (tx_bits[3*port +: 3] == expected_bits);
        says_when_it_drives: assert (driven[port] == (shown != 0));

        a_flit_and_a_credit_leave_together: cover (shown[`HEADER_VALID] && shown[`HEADER_CREDIT] && port == 9);
        two_inputs_compete: cover ((take & asking) != 0 && (take & asking) != asking);
    end
endmodule
