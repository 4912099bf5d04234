// What an allocator owes each output: at most one winner, which is on offer and asks for it, and `used` if
// there is one. The inputs that are granted are the winners.
module allotment (
    input [15:0] offered, granted, used,
    input [16*4-1:0] ports,
    input [16*16-1:0] winners,
    output reg is_right
);
    reg [15:0] winner, asking, all_winners;
    integer port, source;
    always @* begin
        {is_right, all_winners} = {1'b1, 16'd0};
        for (port = 0; port < 16; port = port + 1) begin
            for (source = 0; source < 16; source = source + 1)
                asking[source] = offered[source] && ports[4*source +: 4] == port;
            winner = winners[16*port +: 16];
            all_winners = all_winners | winner;
            if ((winner & (winner - 16'd1)) != 0 || (winner & ~asking) != 0 || used[port] != (winner != 0))
                is_right = 0;
        end
        if (granted != all_winners) is_right = 0;
    end
endmodule
