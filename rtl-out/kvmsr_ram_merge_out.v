// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_merge_out (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [63:0] write_data_even,
    input  wire [63:0] write_data_odd,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [63:0] read_data_0_even,
    output reg  [63:0] read_data_0_odd
);
    reg [63:0] words_even [0:1];
    reg [63:0] words_odd [0:1];
    wire unused = &{1'b0, write_address[15:1], read_address_0[15:1]};

    always @(posedge clock) begin : step
        reg [0:0] at;
        at = 1'd0;
        if (read_0) begin
            at = read_address_0[0:0];
            read_data_0_even <= words_even[at];
            read_data_0_odd <= words_odd[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[0:0];
            words_even[at] = write_data_even;
            words_odd[at] = write_data_odd;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
