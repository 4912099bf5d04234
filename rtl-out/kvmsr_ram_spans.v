// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_spans (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [2:0] write_data_first,
    input  wire [2:0] write_data_last,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [2:0] read_data_0_first,
    output reg  [2:0] read_data_0_last
);
    reg [5:0] words [0:15];
    wire unused = &{1'b0, write_address[15:4], read_address_0[15:4]};

    always @(posedge clock) begin : step
        reg [3:0] at;
        at = 4'd0;
        if (read_0) begin
            at = read_address_0[3:0];
            {read_data_0_last, read_data_0_first} <= words[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[3:0];
            words[at] = {write_data_last, write_data_first};
        end
        // verilator lint_on BLKSEQ
    end
endmodule
