// A RAM that remembers one word, which the solver picks. Any other word may read as anything.
module one_word #(parameter WORDS = 2, PORTS = 1) (
    input clock, write,
    input [15:0] write_address,
    input [63:0] write_data,
    input [PORTS-1:0] read,
    input [16*PORTS-1:0] read_address,
    output reg [64*PORTS-1:0] read_data,
    output [15:0] watched
);
    localparam BITS = $clog2(WORDS);
    (* anyconst *) reg [15:0] picked;
    (* anyseq *) wire [64*PORTS-1:0] anything;
    assign watched = picked;
    reg [63:0] word;
    integer port;
    always @(posedge clock) begin
        for (port = 0; port < PORTS; port = port + 1) if (read[port])
            read_data[64*port +: 64] <= read_address[16*port +: BITS] == watched[BITS-1:0] ? word : anything[64*port +: 64];
        if (write && write_address[BITS-1:0] == watched[BITS-1:0]) word <= write_data;
    end
endmodule
