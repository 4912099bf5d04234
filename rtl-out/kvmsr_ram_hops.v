// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_hops (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    /// The output that it wants.
    input  wire [3:0] write_data_port,
    /// It ends its packet.
    input  wire write_data_last,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    /// The output that it wants.
    output reg  [3:0] read_data_0_port,
    /// It ends its packet.
    output reg  read_data_0_last
);
    reg [3:0] words_port [0:255];
    reg [0:0] words_last [0:255];
    wire unused = &{1'b0, write_address[15:8], read_address_0[15:8]};

    always @(posedge clock) begin : step
        reg [7:0] at;
        at = 8'd0;
        if (read_0) begin
            at = read_address_0[7:0];
            read_data_0_port <= words_port[at];
            read_data_0_last <= words_last[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[7:0];
            words_port[at] = write_data_port;
            words_last[at] = write_data_last;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
