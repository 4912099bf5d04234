// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_beats (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire write_data_valid,
    /// A packed [`Beat`].
    input  wire [63:0] write_data_beat,
    input  wire [63:0] write_data_word1,
    input  wire [63:0] write_data_word2,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  read_data_0_valid,
    /// A packed [`Beat`].
    output reg  [63:0] read_data_0_beat,
    output reg  [63:0] read_data_0_word1,
    output reg  [63:0] read_data_0_word2
);
    reg [192:0] words [0:127];
    wire unused = &{1'b0, write_address[15:7], read_address_0[15:7]};

    always @(posedge clock) begin : step
        reg [6:0] at;
        at = 7'd0;
        if (read_0) begin
            at = read_address_0[6:0];
            {read_data_0_word2, read_data_0_word1, read_data_0_beat, read_data_0_valid} <= words[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[6:0];
            words[at] = {write_data_word2, write_data_word1, write_data_beat, write_data_valid};
        end
        // verilator lint_on BLKSEQ
    end
endmodule
