// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_merge_in (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [15:0] write_data_index,
    input  wire [63:0] write_data_key,
    input  wire [63:0] write_data_value,
    input  wire write_data_is_in_transit,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [15:0] read_data_0_index,
    output reg  [63:0] read_data_0_key,
    output reg  [63:0] read_data_0_value,
    output reg  read_data_0_is_in_transit
);
    reg [15:0] words_index [0:3];
    reg [63:0] words_key [0:3];
    reg [63:0] words_value [0:3];
    reg [0:0] words_is_in_transit [0:3];
    wire unused = &{1'b0, write_address[15:2], read_address_0[15:2]};

    always @(posedge clock) begin : step
        reg [1:0] at;
        at = 2'd0;
        if (read_0) begin
            at = read_address_0[1:0];
            read_data_0_index <= words_index[at];
            read_data_0_key <= words_key[at];
            read_data_0_value <= words_value[at];
            read_data_0_is_in_transit <= words_is_in_transit[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[1:0];
            words_index[at] = write_data_index;
            words_key[at] = write_data_key;
            words_value[at] = write_data_value;
            words_is_in_transit[at] = write_data_is_in_transit;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
