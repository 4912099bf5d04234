// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_operands (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [63:0] write_data_even,
    input  wire [63:0] write_data_odd,
    input  wire read_0,
    input  wire read_1,
    input  wire read_2,
    input  wire [15:0] read_address_0,
    input  wire [15:0] read_address_1,
    input  wire [15:0] read_address_2,
    output reg  [63:0] read_data_0_even,
    output reg  [63:0] read_data_0_odd,
    output reg  [63:0] read_data_1_even,
    output reg  [63:0] read_data_1_odd,
    output reg  [63:0] read_data_2_even,
    output reg  [63:0] read_data_2_odd
);
    reg [63:0] words_even [0:511];
    reg [63:0] words_odd [0:511];
    wire unused = &{1'b0, write_address[15:9], read_address_0[15:9], read_address_1[15:9], read_address_2[15:9]};

    always @(posedge clock) begin : step
        reg [8:0] at;
        at = 9'd0;
        if (read_0) begin
            at = read_address_0[8:0];
            read_data_0_even <= words_even[at];
            read_data_0_odd <= words_odd[at];
        end
        if (read_1) begin
            at = read_address_1[8:0];
            read_data_1_even <= words_even[at];
            read_data_1_odd <= words_odd[at];
        end
        if (read_2) begin
            at = read_address_2[8:0];
            read_data_2_even <= words_even[at];
            read_data_2_odd <= words_odd[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[8:0];
            words_even[at] = write_data_even;
            words_odd[at] = write_data_odd;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
