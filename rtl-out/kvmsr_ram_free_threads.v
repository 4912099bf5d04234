// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_free_threads (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire [7:0] write_data_thread,
    input  wire [6:0] write_data_generation,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [7:0] read_data_0_thread,
    output reg  [6:0] read_data_0_generation
);
    reg [7:0] words_thread [0:127];
    reg [6:0] words_generation [0:127];
    wire unused = &{1'b0, write_address[15:7], read_address_0[15:7]};

    always @(posedge clock) begin : step
        reg [6:0] at;
        at = 7'd0;
        if (read_0) begin
            at = read_address_0[6:0];
            read_data_0_thread <= words_thread[at];
            read_data_0_generation <= words_generation[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[6:0];
            words_thread[at] = write_data_thread;
            words_generation[at] = write_data_generation;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
