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
    input  wire [15:0] write_data_controller,
    input  wire write_data_system,
    input  wire write_data_is_second,
    input  wire write_data_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    input  wire write_data_on_bus,
    input  wire read_0,
    input  wire [15:0] read_address_0,
    output reg  [15:0] read_data_0_controller,
    output reg  read_data_0_system,
    output reg  read_data_0_is_second,
    output reg  read_data_0_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    output reg  read_data_0_on_bus
);
    reg [15:0] words_controller [0:63];
    reg [0:0] words_system [0:63];
    reg [0:0] words_is_second [0:63];
    reg [0:0] words_ends_beat [0:63];
    reg [0:0] words_on_bus [0:63];
    wire unused = &{1'b0, write_address[15:6], read_address_0[15:6]};

    always @(posedge clock) begin : step
        reg [5:0] at;
        at = 6'd0;
        if (read_0) begin
            at = read_address_0[5:0];
            read_data_0_controller <= words_controller[at];
            read_data_0_system <= words_system[at];
            read_data_0_is_second <= words_is_second[at];
            read_data_0_ends_beat <= words_ends_beat[at];
            read_data_0_on_bus <= words_on_bus[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[5:0];
            words_controller[at] = write_data_controller;
            words_system[at] = write_data_system;
            words_is_second[at] = write_data_is_second;
            words_ends_beat[at] = write_data_ends_beat;
            words_on_bus[at] = write_data_on_bus;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
