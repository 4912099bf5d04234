// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_link (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [63:0] write_data_header,
    input  wire [63:0] write_data_word0,
    input  wire [63:0] write_data_word1,
    input  wire [63:0] write_data_word2,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [63:0] read_data_0_header,
    output reg  [63:0] read_data_0_word0,
    output reg  [63:0] read_data_0_word1,
    output reg  [63:0] read_data_0_word2
);
    reg [63:0] words_header [0:255];
    reg [63:0] words_word0 [0:255];
    reg [63:0] words_word1 [0:255];
    reg [63:0] words_word2 [0:255];
    wire unused = &{1'b0, write_address[15:8], read_address_0[15:8]};

    always @(posedge clock) begin : step
        reg [7:0] at;
        at = 8'd0;
        if (read_0) begin
            at = read_address_0[7:0];
            read_data_0_header <= words_header[at];
            read_data_0_word0 <= words_word0[at];
            read_data_0_word1 <= words_word1[at];
            read_data_0_word2 <= words_word2[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[7:0];
            words_header[at] = write_data_header;
            words_word0[at] = write_data_word0;
            words_word1[at] = write_data_word1;
            words_word2[at] = write_data_word2;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
