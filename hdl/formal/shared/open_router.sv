// A router whose inputs are cut out, so that any hop may be on offer at any of them, and any flit may follow.
// `router_order` proves what they do. Bit 0 of each word stands for all.
module open_router (
    input clock, reset,
    input [15:0] offered, lasts,
    input [16*2-1:0] nets,
    input [16*4-1:0] ports,
    input [16*64-1:0] flit_headers, rx_headers,
    input [16*3-1:0] flit_bits,
    output [15:0] take, keep, driven,
    output [16*64-1:0] tx_headers,
    output [16*3-1:0] tx_bits
);
    wire [63:0] word0 [0:15], word1 [0:15], word2 [0:15];
    genvar p;
    for (p = 0; p < 16; p = p + 1) assign tx_bits[3*p +: 3] = {word2[p][0], word1[p][0], word0[p][0]};

`define PORT(p) \
    .inputs_``p``__offered(offered[p]), .inputs_``p``__occupied({3'd0, offered[p]} << nets[2*p +: 2]), \
    .inputs_``p``__offer_net(nets[2*p +: 2]), \
    .inputs_``p``__hop_port(ports[4*p +: 4]), .inputs_``p``__hop_last(lasts[p]), \
    .inputs_``p``__flit_header(flit_headers[64*p +: 64]), \
    .inputs_``p``__flit_word0({63'd0, flit_bits[3*p]}), \
    .inputs_``p``__flit_word1({63'd0, flit_bits[3*p+1]}), \
    .inputs_``p``__flit_word2({63'd0, flit_bits[3*p+2]}), \
    .inputs_``p``__take(take[p]), .inputs_``p``__keep(keep[p]), \
    .rx_``p``_header(rx_headers[64*p +: 64]), .tx_``p``_header(tx_headers[64*p +: 64]), \
    .tx_``p``_word0(word0[p]), .tx_``p``_word1(word1[p]), .tx_``p``_word2(word2[p]),

    kvmsr_router router (
        `PORT(0) `PORT(1) `PORT(2) `PORT(3) `PORT(4) `PORT(5) `PORT(6) `PORT(7)
        `PORT(8) `PORT(9) `PORT(10) `PORT(11) `PORT(12) `PORT(13) `PORT(14) `PORT(15)
        .clock, .reset, .driven
    );
endmodule
