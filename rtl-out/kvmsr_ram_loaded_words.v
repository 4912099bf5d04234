// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_loaded_words (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [63:0] write_data,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [63:0] read_data_0
);
    reg [63:0] words [0:31];
    wire unused = &{1'b0, write_address[15:5], read_address_0[15:5]};

    always @(posedge clock) begin : step
        reg [4:0] at;
        at = 5'd0;
        if (read_0) begin
            at = read_address_0[4:0];
            read_data_0 <= words[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[4:0];
            words[at] = write_data;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
