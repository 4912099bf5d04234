// Generated from kvmsr_hdl::lane::operand::OperandPort, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_operand_port (
    input  wire clock,
    input  wire reset,
    input  wire [4:0] number,
    input  wire stall,
    input  wire [4:0] execute_rd,
    input  wire [63:0] result,
    input  wire [4:0] writeback_rd,
    input  wire [63:0] writeback_value,
    input  wire [31:0] fresh,
    input  wire [63:0] file_word,
    input  wire [8:0] slot,
    output wire read_pair,
    output wire [15:0] pair_address,
    input  wire [63:0] pair_even,
    input  wire [63:0] pair_odd,
    output reg  [63:0] value
);
    localparam [3:0] SLOT_BITS = 4'd7;
    reg  [63:0] found;
    localparam [2:0] Source_Kept = 3'd0;
    localparam [2:0] Source_File = 3'd1;
    localparam [2:0] Source_Forwarded = 3'd2;
    localparam [2:0] Source_EvenOperand = 3'd3;
    localparam [2:0] Source_OddOperand = 3'd4;
    reg  [2:0] source;
    reg  [63:0] kept;

    assign read_pair = fresh[number];
    assign pair_address = ({14'd0, number[2:1] - 2'd1} << SLOT_BITS) | {7'd0, slot};

    always @* begin
        case (source)
            Source_Kept: found = kept;
            Source_File: found = file_word;
            Source_Forwarded: found = result;
            Source_EvenOperand: found = pair_even;
            default /* Source_OddOperand */: found = pair_odd;
        endcase
        value = found;
    end

    always @(posedge clock) begin : step
        if (stall) begin
            source <= Source_Kept;
            kept <= found;
        end else if (!(|number)) begin
            source <= Source_Kept;
            kept <= 64'd0;
        end else if (number == execute_rd) begin
            source <= Source_Forwarded;
        end else if (number == writeback_rd) begin
            source <= Source_Kept;
            kept <= writeback_value;
        end else if (!fresh[number]) begin
            source <= Source_File;
        end else if (number[0]) begin
            source <= Source_OddOperand;
        end else begin
            source <= Source_EvenOperand;
        end
        if (reset) begin
            source <= 3'd0;
            kept <= 64'd0;
        end
    end
endmodule
