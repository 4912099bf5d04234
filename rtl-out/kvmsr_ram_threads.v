// Generated from kvmsr_hdl::parts::ram::Ram. Do not edit.
`timescale 1ns / 1ps
/// The one kind of memory in the machine.
///
/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
module kvmsr_ram_threads (
    input  wire clock,
    input  wire write,
    input  wire [15:0] write_address,
    input  wire write_data_waiting,
    /// Its last `wait` or `end`.
    input  wire [15:0] write_data_pc,
    input  wire [6:0] write_data_generation,
    input  wire [1:0] write_data_thread_class,
    input  wire read_0,
    input  wire read_1,
    input  wire [15:0] read_address_0,
    input  wire [15:0] read_address_1,
    output reg  read_data_0_waiting,
    /// Its last `wait` or `end`.
    output reg  [15:0] read_data_0_pc,
    output reg  [6:0] read_data_0_generation,
    output reg  [1:0] read_data_0_thread_class,
    output reg  read_data_1_waiting,
    /// Its last `wait` or `end`.
    output reg  [15:0] read_data_1_pc,
    output reg  [6:0] read_data_1_generation,
    output reg  [1:0] read_data_1_thread_class
);
    reg [0:0] words_waiting [0:127];
    reg [15:0] words_pc [0:127];
    reg [6:0] words_generation [0:127];
    reg [1:0] words_thread_class [0:127];
    wire unused = &{1'b0, write_address[15:7], read_address_0[15:7], read_address_1[15:7]};

    always @(posedge clock) begin : step
        reg [6:0] at;
        at = 7'd0;
        if (read_0) begin
            at = read_address_0[6:0];
            read_data_0_waiting <= words_waiting[at];
            read_data_0_pc <= words_pc[at];
            read_data_0_generation <= words_generation[at];
            read_data_0_thread_class <= words_thread_class[at];
        end
        if (read_1) begin
            at = read_address_1[6:0];
            read_data_1_waiting <= words_waiting[at];
            read_data_1_pc <= words_pc[at];
            read_data_1_generation <= words_generation[at];
            read_data_1_thread_class <= words_thread_class[at];
        end
        // verilator lint_off BLKSEQ
        if (write) begin
            at = write_address[6:0];
            words_waiting[at] = write_data_waiting;
            words_pc[at] = write_data_pc;
            words_generation[at] = write_data_generation;
            words_thread_class[at] = write_data_thread_class;
        end
        // verilator lint_on BLKSEQ
    end
endmodule
