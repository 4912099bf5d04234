// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_transfers (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    /// A memory controller's number, or the loader's.
    input  wire [15:0] write_data_client,
    input  wire write_data_system,
    input  wire write_data_writes,
    input  wire write_data_is_second,
    input  wire write_data_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    input  wire write_data_on_bus,
    input  wire write_data_begins_burst,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    /// A memory controller's number, or the loader's.
    output reg  [15:0] read_data_0_client,
    output reg  read_data_0_system,
    output reg  read_data_0_writes,
    output reg  read_data_0_is_second,
    output reg  read_data_0_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    output reg  read_data_0_on_bus,
    output reg  read_data_0_begins_burst
);
    reg [21:0] words [0:127];
    wire unused = &{1'b0, write_address[15:7], read_address_0[15:7]};

    always @(posedge clock) begin : step
        reg [6:0] at;
        at = 7'd0;
        if (read_0) begin
            at = read_address_0[6:0];
            {read_data_0_begins_burst, read_data_0_on_bus, read_data_0_ends_beat, read_data_0_is_second, read_data_0_writes, read_data_0_system, read_data_0_client} <= words[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[6:0];
            words[at] = {write_data_begins_burst, write_data_on_bus, write_data_ends_beat, write_data_is_second, write_data_writes, write_data_system, write_data_client};
        end
        // verilator lint_on BLKSEQ
    end
endmodule
