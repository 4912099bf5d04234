// Generated from kvmsr_hdl::lane::pipeline::register_map::RegisterMap. Do not edit.
`timescale 1ns / 1ps
/// Where each register lies in the register file.
///
/// The file has a bank of sixteen words for each thread. Thirteen hold the thread's own registers. The registers
/// that all threads share fill the three spare words of the first seven banks. So a place needs no adder.
///
/// Turns a register's number into its place.
module kvmsr_register_map (
    input  wire [4:0] number,
    input  wire [7:0] thread,
    output reg  [11:0] place
);
    localparam [31:0] SAVED = 32'hffc0304;
    /// Eight bits for each register: its place for thread 0.
    localparam [255:0] PLACES = 256'h605251500f0e0d0c0b0a09080706424140323130222105042012111002030100;

    always @* begin
        place = 12'd0;
        if (|number) begin
            place = {4'd0, PLACES[{3'd0, number} * 8'd8 +: 8]};
            if (SAVED[number]) begin
                place = place | ({4'd0, thread} << 3'd4);
            end
        end
    end
endmodule
