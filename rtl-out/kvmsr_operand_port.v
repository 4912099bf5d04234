// Generated from kvmsr_hdl::lane::pipeline::operand::OperandPort. Do not edit.
`timescale 1ns / 1ps
/// One source operand, from the decode stage's register number to the execute stage's value.
///
/// In the read stage, finds the newest value of a register: in the pipeline, in the message, or in the register file.
module kvmsr_operand_port (
    input  wire clock,
    input  wire reset,
    /// From the decode stage. 0 is for none.
    input  wire [4:0] number,
    input  wire [11:0] place,
    /// The value if there is no register.
    input  wire [63:0] constant,
    /// The registers that still stand for the message's operands.
    input  wire [31:0] fresh,
    input  wire [63:0] pair_even,
    input  wire [63:0] pair_odd,
    /// The results in the execute, commit and write stages, and the write that the file's read just missed.
    /// 0 for none.
    input  wire [11:0] executed_place,
    input  wire [63:0] executed_value,
    /// 0 for none.
    input  wire [11:0] committed_place,
    input  wire [63:0] committed_value,
    /// 0 for none.
    input  wire [11:0] writeback_place,
    input  wire [63:0] writeback_value,
    /// 0 for none.
    input  wire [11:0] last_write_place,
    input  wire [63:0] last_write_value,
    input  wire [63:0] file_word,
    /// In the execute stage.
    output reg  [63:0] value
);
    reg  [4:0] read_number;
    reg  [11:0] read_place;

    always @(posedge clock) begin : step
        reg is_register;
        reg is_fresh;
        is_register = 1'd0;
        is_fresh = 1'd0;
        read_number <= number;
        read_place <= place;
        is_register = |read_number;
        is_fresh = fresh[read_number];
        if (is_register && (read_place == executed_place)) begin
            value <= executed_value;
        end else if (is_register && !is_fresh && (read_place == committed_place)) begin
            value <= committed_value;
        end else if (!is_register) begin
            value <= constant;
        end else if (is_fresh) begin
            value <= pair_even;
            if (read_number[0]) begin
                value <= pair_odd;
            end
        end else if (read_place == writeback_place) begin
            value <= writeback_value;
        end else if (read_place == last_write_place) begin
            value <= last_write_value;
        end else begin
            value <= file_word;
        end
        if (reset) begin
            read_number <= 5'd0;
            read_place <= 12'd0;
            value <= 64'd0;
        end
    end
endmodule
