// Generated from kvmsr_hdl::lane::alu::Alu, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_alu (
    input  wire clock,
    input  wire reset,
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
    input  wire [63:0] a,
    input  wire [63:0] b,
    input  wire [63:0] c,
    input  wire stall,
    input  wire [24:0] lane,
    input  wire [24:0] home,
    input  wire [63:0] csr_value,
    input  wire [63:0] unit_value,
    input  wire [63:0] loaded,
    output reg  [63:0] result,
    output reg  [4:0] writeback_rd,
    output reg  [63:0] writeback_value
);
    localparam [5:0] Kind_Lui = 6'd1;
    localparam [5:0] Kind_Auipc = 6'd2;
    localparam [5:0] Kind_Load = 6'd6;
    localparam [5:0] Kind_Alu = 6'd8;
    localparam [5:0] Kind_AluImmediate = 6'd9;
    localparam [5:0] Kind_AluWord = 6'd10;
    localparam [5:0] Kind_AluWordImmediate = 6'd11;
    localparam [5:0] Kind_Multiply = 6'd12;
    localparam [5:0] Kind_MultiplyWord = 6'd13;
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    localparam [5:0] Kind_Label = 6'd21;
    localparam [5:0] Kind_Event = 6'd22;
    localparam [5:0] Kind_Spread = 6'd23;
    localparam [5:0] Kind_Locate = 6'd24;
    localparam [63:0] CODE_BASE = 64'h100000;
    localparam [63:0] FROM_UNITS = 64'h7fff0000c000;
    localparam [1:0] Class_Service = 2'd1;
    wire multiplier_enable;
    wire [63:0] multiplier_low;
    wire [63:0] multiplier_high;
    localparam [2:0] Origin_Result = 3'd0;
    localparam [2:0] Origin_Load = 3'd1;
    localparam [2:0] Origin_ProductLow = 3'd2;
    localparam [2:0] Origin_ProductHigh = 3'd3;
    localparam [2:0] Origin_ProductWord = 3'd4;
    reg  [2:0] origin;
    wire unused = &{1'b0, op_late, op_target[19:16], op_part, op_last_part,
            c[63:16]};

    kvmsr_multiplier multiplier (
        .clock(clock),
        .enable(multiplier_enable),
        .a(a),
        .b(b),
        .low(multiplier_low),
        .high(multiplier_high)
    );

    assign multiplier_enable = (op_kind == Kind_Multiply) || (op_kind == Kind_MultiplyWord);

    always @* begin
        case (origin)
            Origin_Result: writeback_value = result;
            Origin_Load: writeback_value = loaded;
            Origin_ProductLow: writeback_value = multiplier_low;
            Origin_ProductHigh: writeback_value = multiplier_high - result;
            default /* Origin_ProductWord */: writeback_value = {{32{multiplier_low[31]}}, multiplier_low[31:0]};
        endcase
    end

    always @(posedge clock) begin : step
        reg [63:0] right;
        reg [63:0] left;
        reg is_register;
        reg is_word;
        reg is_plain;
        reg subtracts;
        reg [63:0] addend;
        reg is_less;
        reg [5:0] distance;
        reg [63:0] fill;
        reg [63:0] answer;
        reg [31:0] scaled;
        reg [24:0] word_lane;
        reg [7:0] word_thread;
        reg [6:0] word_generation;
        reg [15:0] word_label;
        reg [3:0] word_count;
        reg [1:0] word_class;
        reg word_linked;
        reg word_live;
        reg unused_here;
        right = 64'd0;
        left = 64'd0;
        is_register = 1'd0;
        is_word = 1'd0;
        is_plain = 1'd0;
        subtracts = 1'd0;
        addend = 64'd0;
        is_less = 1'd0;
        distance = 6'd0;
        fill = 64'd0;
        answer = 64'd0;
        scaled = 32'd0;
        word_lane = 25'd0;
        word_thread = 8'd0;
        word_generation = 7'd0;
        word_label = 16'd0;
        word_count = 4'd0;
        word_class = 2'd0;
        word_linked = 1'd0;
        word_live = 1'd0;
        origin <= Origin_Result;
        if (stall || !(|op_rd)) begin
            writeback_rd <= 5'd0;
        end else begin
            writeback_rd <= op_rd;
            is_register = (op_kind == Kind_Alu) || (op_kind == Kind_AluWord);
            is_word = (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate);
            is_plain = is_register || is_word || (op_kind == Kind_AluImmediate);
            left = a;
            right = {{32{op_immediate[31]}}, op_immediate};
            subtracts = 1'd0;
            if (is_plain) begin
                if (is_register) begin
                    right = b;
                end
                subtracts = op_funct3[1] || (is_register && op_immediate[30]);
            end else if (op_kind == Kind_Spread) begin
                scaled = {16'd0, b[63:48]} * {16'd0, c[15:0]};
                right = {48'd0, scaled[31:16]};
                if (!(|c[15:0])) begin
                    right = {39'd0, home};
                end
            end else if (op_kind == Kind_Multiply) begin
                right = 64'd0;
                if (a[63] && (op_funct3 != 3'd3)) begin
                    right = b;
                end
                if (!b[63] || (op_funct3 != 3'd1)) begin
                    left = 64'd0;
                end
            end else if (op_kind == Kind_Locate) begin
                left = 64'd0;
                right = {39'd0, home};
            end else if (op_kind == Kind_Lui) begin
                left = 64'd0;
                if (op_valid) begin
                    right = right & ~64'hfff;
                end
            end else begin
                left = CODE_BASE | ({48'd0, op_pc} << 2'd2);
                right = right & ~64'hfff;
                if (op_kind != Kind_Auipc) begin
                    right = 64'd4;
                end
            end
            addend = right;
            if (subtracts) begin
                addend = ~right;
            end
            answer = left + addend + {63'd0, subtracts};
            if (is_plain) begin
                distance = right[5:0];
                if (is_word) begin
                    distance = distance & 6'd31;
                end
                if (op_funct3[2:1] == 2'd1) begin
                    is_less = answer[63];
                    if (a[63] != right[63]) begin
                        is_less = a[63] ^ op_funct3[0];
                    end
                    answer = {63'd0, is_less};
                end
                case (op_funct3)
                    3'd1: answer = a << distance;
                    3'd4: answer = a ^ right;
                    3'd5: begin
                        left = a;
                        if (is_word) begin
                            left = {{32{a[31]}}, a[31:0]};
                        end
                        fill = 64'd0;
                        if ((is_register && op_immediate[30]) || (!is_register && op_immediate[10])) begin
                            fill = {{63{left[63]}}, left[63]};
                        end else if (is_word) begin
                            left = {32'd0, a[31:0]};
                        end
                        answer = ((left ^ fill) >> distance) ^ fill;
                    end
                    3'd6: answer = a | right;
                    3'd7: answer = a & right;
                    default: ;
                endcase
                if (is_word) begin
                    answer = {{32{answer[31]}}, answer[31:0]};
                end
            end else if (op_kind == Kind_Load) begin
                origin <= Origin_Load;
            end else if (op_kind == Kind_Event) begin
                word_lane = a[24:0];
                word_thread = a[32:25];
                word_generation = a[39:33];
                word_label = a[55:40];
                word_count = a[59:56];
                word_class = a[61:60];
                word_linked = a[62];
                word_live = a[63];
                word_lane = b[24:0];
                if (|b[63:25]) begin
                    word_lane = ~25'd1;
                end
                word_class = op_immediate[26:25];
                answer = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
            end else if (op_kind == Kind_Multiply) begin
                origin <= Origin_ProductLow;
                if (|op_funct3) begin
                    origin <= Origin_ProductHigh;
                end
            end else if (op_kind == Kind_MultiplyWord) begin
                origin <= Origin_ProductWord;
            end else if ((op_kind == Kind_Csr) || (op_kind == Kind_CsrImmediate)) begin
                answer = csr_value;
            end else if (op_kind == Kind_Label) begin
                word_lane = 25'd0;
                word_thread = 8'd0;
                word_generation = 7'd0;
                word_label = 16'd0;
                word_count = 4'd0;
                word_class = 2'd0;
                word_linked = 1'd0;
                word_live = 1'd0;
                word_lane = lane;
                word_label = op_target[15:0];
                word_class = Class_Service;
                word_live = 1'd1;
                answer = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
            end else if (FROM_UNITS[op_kind]) begin
                answer = unit_value;
            end
            result <= answer;
        end
        unused_here = &{1'b0, scaled[15:0]};
        if (reset) begin
            result <= 64'd0;
            writeback_rd <= 5'd0;
            origin <= 3'd0;
        end
    end
endmodule
