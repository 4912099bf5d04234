// Generated from kvmsr_hdl::lane::unit_port::UnitPort, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_unit_port (
    input  wire op_valid,
    input  wire [5:0] op_kind,
    input  wire [2:0] op_funct3,
    input  wire [4:0] op_rd,
    input  wire op_late,
    input  wire [31:0] op_immediate,
    input  wire [15:0] op_pc,
    input  wire [19:0] op_target,
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] values_0,
    input  wire [63:0] values_1,
    input  wire [63:0] values_2,
    input  wire [2:0] dynamic_rounding,
    output reg  float_request_valid,
    output wire [5:0] float_request_kind,
    output reg  [2:0] float_request_funct3,
    output wire [1:0] float_request_integer_type,
    output wire [63:0] float_request_a,
    output wire [63:0] float_request_b,
    output wire [63:0] float_request_c,
    input  wire float_reply_valid,
    input  wire [63:0] float_reply_value,
    input  wire [4:0] float_reply_flags,
    output reg  divide_request_valid,
    output wire [5:0] divide_request_kind,
    output reg  [2:0] divide_request_funct3,
    output wire [1:0] divide_request_integer_type,
    output wire [63:0] divide_request_a,
    output wire [63:0] divide_request_b,
    output wire [63:0] divide_request_c,
    input  wire divide_reply_valid,
    input  wire [63:0] divide_reply_value,
    input  wire [4:0] divide_reply_flags,
    output wire busy,
    output reg  [63:0] value,
    output wire bad_rounding
);
    localparam [63:0] FLOATS = 64'h7fff00000000;
    localparam [63:0] DIVIDES = 64'hc000;
    wire is_float;
    wire is_divide;
    wire is_dynamic;
    wire request_valid;
    wire [5:0] request_kind;
    reg  [2:0] request_funct3;
    wire [1:0] request_integer_type;
    wire [63:0] request_a;
    wire [63:0] request_b;
    wire [63:0] request_c;
    wire unused = &{1'b0, op_valid, op_rd, op_late, op_immediate[19:0],
            op_immediate[31:22], op_pc, op_target, op_part,
            op_last_part, float_reply_flags, divide_reply_flags};

    assign float_request_kind = request_kind;
    assign float_request_integer_type = request_integer_type;
    assign float_request_a = request_a;
    assign float_request_b = request_b;
    assign float_request_c = request_c;
    assign divide_request_kind = request_kind;
    assign divide_request_integer_type = request_integer_type;
    assign divide_request_a = request_a;
    assign divide_request_b = request_b;
    assign divide_request_c = request_c;
    assign busy = (is_float && !float_reply_valid) || (is_divide && !divide_reply_valid);
    assign bad_rounding = is_dynamic && (dynamic_rounding > 3'd4);
    assign is_float = FLOATS[op_kind];
    assign is_divide = DIVIDES[op_kind];
    assign is_dynamic = is_float && (&op_funct3);
    assign request_valid = 1'd0;
    assign request_kind = op_kind;
    assign request_integer_type = op_immediate[21:20];
    assign request_a = values_0;
    assign request_b = values_1;
    assign request_c = values_2;

    always @* begin
        float_request_valid = request_valid;
        float_request_valid = is_float;
        divide_request_valid = request_valid;
        divide_request_valid = is_divide;
    end

    always @* begin
        request_funct3 = op_funct3;
        if (is_dynamic) begin
            request_funct3 = dynamic_rounding;
        end
        float_request_funct3 = request_funct3;
        divide_request_funct3 = request_funct3;
    end

    always @* begin
        value = float_reply_value;
        if (is_divide) begin
            value = divide_reply_value;
        end
    end
endmodule
