// Generated from kvmsr_hdl::lane::registers::Registers, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_registers (
    input  wire clock,
    input  wire reset,
    input  wire [4:0] numbers_0,
    input  wire [4:0] numbers_1,
    input  wire [4:0] numbers_2,
    output wire [63:0] values_0,
    output wire [63:0] values_1,
    output wire [63:0] values_2,
    input  wire stall,
    input  wire [4:0] execute_rd,
    input  wire [63:0] result,
    input  wire [4:0] writeback_rd,
    input  wire [63:0] writeback_value,
    input  wire dispatch,
    input  wire handler_starts,
    input  wire [15:0] handler_pc,
    input  wire [19:0] handler_stack,
    input  wire [7:0] handler_thread,
    input  wire [6:0] handler_generation,
    input  wire [1:0] handler_thread_class,
    input  wire handler_queued,
    input  wire [8:0] handler_slot,
    input  wire [63:0] handler_event_word,
    input  wire [63:0] handler_continuation,
    output wire read_pair_0,
    output wire read_pair_1,
    output wire read_pair_2,
    output wire [15:0] pair_address_0,
    output wire [15:0] pair_address_1,
    output wire [15:0] pair_address_2,
    input  wire [63:0] pairs_0_even,
    input  wire [63:0] pairs_0_odd,
    input  wire [63:0] pairs_1_even,
    input  wire [63:0] pairs_1_odd,
    input  wire [63:0] pairs_2_even,
    input  wire [63:0] pairs_2_odd
);
    localparam [15:0] BANK_SIZE = 16'd13;
    wire file_write;
    wire file_read_0;
    wire file_read_1;
    wire file_read_2;
    wire [63:0] file_read_data_0;
    wire [63:0] file_read_data_1;
    wire [63:0] file_read_data_2;
    wire [15:0] read_maps_0_address;
    wire [15:0] read_maps_1_address;
    wire [15:0] read_maps_2_address;
    wire [15:0] write_map_address;
    reg  [15:0] bank;
    reg  [8:0] slot;
    reg  [31:0] fresh;
    wire unused = &{1'b0, handler_starts, handler_pc, handler_stack, handler_generation,
            handler_thread_class, handler_queued, handler_event_word[55:0], handler_event_word[63:60],
            handler_continuation};

    kvmsr_ram_registers file (
        .clock(clock),
        .write(file_write),
        .write_address(write_map_address),
        .write_data(writeback_value),
        .read_0(file_read_0),
        .read_1(file_read_1),
        .read_2(file_read_2),
        .read_address_0(read_maps_0_address),
        .read_address_1(read_maps_1_address),
        .read_address_2(read_maps_2_address),
        .read_data_0(file_read_data_0),
        .read_data_1(file_read_data_1),
        .read_data_2(file_read_data_2)
    );

    kvmsr_register_map read_maps_0 (
        .number(numbers_0),
        .bank(bank),
        .address(read_maps_0_address)
    );

    kvmsr_register_map read_maps_1 (
        .number(numbers_1),
        .bank(bank),
        .address(read_maps_1_address)
    );

    kvmsr_register_map read_maps_2 (
        .number(numbers_2),
        .bank(bank),
        .address(read_maps_2_address)
    );

    kvmsr_register_map write_map (
        .number(writeback_rd),
        .bank(bank),
        .address(write_map_address)
    );

    kvmsr_operand_port ports_0 (
        .clock(clock),
        .reset(reset),
        .number(numbers_0),
        .stall(stall),
        .execute_rd(execute_rd),
        .result(result),
        .writeback_rd(writeback_rd),
        .writeback_value(writeback_value),
        .fresh(fresh),
        .file_word(file_read_data_0),
        .slot(slot),
        .read_pair(read_pair_0),
        .pair_address(pair_address_0),
        .pair_even(pairs_0_even),
        .pair_odd(pairs_0_odd),
        .value(values_0)
    );

    kvmsr_operand_port ports_1 (
        .clock(clock),
        .reset(reset),
        .number(numbers_1),
        .stall(stall),
        .execute_rd(execute_rd),
        .result(result),
        .writeback_rd(writeback_rd),
        .writeback_value(writeback_value),
        .fresh(fresh),
        .file_word(file_read_data_1),
        .slot(slot),
        .read_pair(read_pair_1),
        .pair_address(pair_address_1),
        .pair_even(pairs_1_even),
        .pair_odd(pairs_1_odd),
        .value(values_1)
    );

    kvmsr_operand_port ports_2 (
        .clock(clock),
        .reset(reset),
        .number(numbers_2),
        .stall(stall),
        .execute_rd(execute_rd),
        .result(result),
        .writeback_rd(writeback_rd),
        .writeback_value(writeback_value),
        .fresh(fresh),
        .file_word(file_read_data_2),
        .slot(slot),
        .read_pair(read_pair_2),
        .pair_address(pair_address_2),
        .pair_even(pairs_2_even),
        .pair_odd(pairs_2_odd),
        .value(values_2)
    );

    assign file_write = |writeback_rd;
    assign file_read_0 = |numbers_0;
    assign file_read_1 = |numbers_1;
    assign file_read_2 = |numbers_2;

    always @(posedge clock) begin : step
        reg [3:0] message_count;
        message_count = 4'd0;
        if (dispatch) begin
            message_count = handler_event_word[59:56];
            fresh <= ~(~32'd0 << message_count) << 4'd10;
            slot <= handler_slot;
            bank <= {8'd0, handler_thread} * BANK_SIZE;
        end else begin
            fresh <= fresh & ~(32'd1 << writeback_rd);
        end
        if (reset) begin
            bank <= 16'd0;
            slot <= 9'd0;
            fresh <= 32'd0;
        end
    end
endmodule
