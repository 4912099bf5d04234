// Generated from kvmsr_hdl::lane::register_map::RegisterMap, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_register_map (
    input  wire [4:0] number,
    input  wire [15:0] bank,
    output reg  [15:0] address
);
    localparam [31:0] SAVED = 32'hffc0304;
    localparam [255:0] PLACES = 256'h1211100f1f1e1d1c1b1a191817160e0d0c0b0a09080715140605040302130100;
    reg  [15:0] place;

    always @* begin
        place = 16'd0;
        if (|number) begin
            place = {8'd0, PLACES[{3'd0, number} * 8'd8 +: 8]};
            if (SAVED[number]) begin
                place = place + bank;
            end
        end
        address = place;
    end
endmodule
