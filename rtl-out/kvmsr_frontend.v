// Generated from kvmsr_hdl::lane::frontend::Frontend, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_frontend (
    input  wire clock,
    input  wire reset,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
    input  wire stall,
    input  wire jump,
    input  wire [15:0] target,
    input  wire leave,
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
    output reg  [4:0] rs1,
    output reg  [4:0] rs2,
    output reg  [4:0] rs3,
    output wire loading,
    output reg  op_valid,
    output reg  [5:0] op_kind,
    output reg  [2:0] op_funct3,
    output reg  [4:0] op_rd,
    output reg  op_late,
    output reg  [31:0] op_immediate,
    output reg  [15:0] op_pc,
    output reg  [19:0] op_target,
    output reg  [1:0] op_part,
    output reg  op_last_part
);
    localparam [5:0] Kind_Lui = 6'd1;
    localparam [5:0] Kind_Jal = 6'd3;
    localparam [5:0] Kind_Jalr = 6'd4;
    localparam [5:0] Kind_Branch = 6'd5;
    localparam [5:0] Kind_Load = 6'd6;
    localparam [5:0] Kind_Store = 6'd7;
    localparam [5:0] Kind_AluImmediate = 6'd9;
    localparam [5:0] Kind_AluWordImmediate = 6'd11;
    localparam [5:0] Kind_Multiply = 6'd12;
    localparam [5:0] Kind_MultiplyWord = 6'd13;
    localparam [5:0] Kind_Fence = 6'd16;
    localparam [5:0] Kind_Ecall = 6'd17;
    localparam [5:0] Kind_Label = 6'd21;
    localparam [5:0] Kind_SendLong = 6'd28;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [63:0] READS_RS1 = 64'h7ffff9c8fff0;
    localparam [63:0] READS_RS2 = 64'h78eff8c0f5a0;
    localparam [63:0] READS_RS3 = 64'h780068800000;
    localparam [63:0] WRITES_RD = 64'h7fff01f8ff5e;
    wire [31:0] word;
    wire [5:0] kind;
    reg  [4:0] first;
    reg  [4:0] second;
    reg  [4:0] third;
    reg  [2:0] last_operand;
    reg  [2:0] operand;
    reg  last_part;
    reg  waits;
    reg  [15:0] fetch_pc;
    wire predecoder_write;
    wire [15:0] predecoder_address;
    wire [31:0] predecoder_word;
    wire code_read_0;
    reg  [15:0] code_read_address_0;
    wire [31:0] code_read_data_0;
    reg  decoding;
    reg  [15:0] pc;
    reg  [1:0] part;
    wire unused = &{1'b0, handler_thread, handler_generation, handler_thread_class, handler_queued,
            handler_slot, handler_event_word, handler_continuation};

    kvmsr_predecoder predecoder (
        .clock(clock),
        .reset(reset),
        .host_code(host_code),
        .host_data(host_data),
        .host_address(host_address),
        .host_value(host_value),
        .write(predecoder_write),
        .address(predecoder_address),
        .word(predecoder_word)
    );

    kvmsr_ram_code code (
        .clock(clock),
        .write(predecoder_write),
        .write_address(predecoder_address),
        .write_data(predecoder_word),
        .read_0(code_read_0),
        .read_address_0(code_read_address_0),
        .read_data_0(code_read_data_0)
    );

    assign loading = predecoder_write || host_code || host_data;
    assign word = code_read_data_0;
    assign kind = word[5:0];
    assign code_read_0 = dispatch || jump || (decoding && last_part && !waits && !stall);

    always @* begin
        last_operand = 3'd0;
        operand = 3'd0;
        first = 5'd0;
        second = 5'd0;
        third = 5'd0;
        last_part = 1'd1;
        if (decoding) begin
            if ((kind == Kind_SendLong) || (kind == Kind_WriteLong)) begin
                if (part == 2'd0) begin
                    first = word[19:15];
                end else if (part == 2'd1) begin
                    first = word[24:20];
                end
                last_operand = word[9:7];
                operand = {1'd0, part} << 1'd1;
                if (operand <= last_operand) begin
                    second = {2'd0, operand} + 5'd10;
                end
                if (operand < last_operand) begin
                    third = {2'd0, operand} + 5'd11;
                end
                last_part = (|part) && (part >= last_operand[2:1]);
            end else if (READS_RS1[kind]) begin
                first = word[19:15];
                if (READS_RS2[kind]) begin
                    second = word[24:20];
                end
                if (READS_RS3[kind]) begin
                    third = word[31:27];
                end
            end else if (kind == Kind_Ecall) begin
                first = 5'd10;
            end
        end
        rs1 = first;
        rs2 = second;
        rs3 = third;
        waits = op_late && ((op_rd == first) || (op_rd == second) || (op_rd == third));
    end

    always @* begin
        fetch_pc = pc + 16'd1;
        if (dispatch) begin
            fetch_pc = handler_pc;
        end else if (jump) begin
            fetch_pc = target;
        end
        code_read_address_0 = fetch_pc;
    end

    always @(posedge clock) begin : step
        reg [19:0] offset;
        offset = 20'd0;
        if (dispatch || jump || leave) begin
            decoding <= dispatch || !leave;
            pc <= fetch_pc;
            part <= 2'd0;
            op_valid <= 1'd0;
            op_late <= 1'd0;
            if (dispatch && handler_starts) begin
                op_kind <= Kind_Lui;
                op_rd <= 5'd2;
                op_immediate <= {12'd0, handler_stack};
            end else begin
                op_kind <= Kind_Fence;
                op_rd <= 5'd0;
            end
        end else if (!stall) begin
            if (waits || !decoding) begin
                op_valid <= 1'd0;
                op_late <= 1'd0;
                op_kind <= Kind_Fence;
                op_rd <= 5'd0;
            end else begin
                if (last_part) begin
                    pc <= fetch_pc;
                    part <= 2'd0;
                end else begin
                    part <= part + 2'd1;
                end
                op_valid <= 1'd1;
                op_kind <= kind;
                op_funct3 <= word[14:12];
                op_pc <= pc;
                op_part <= part;
                op_last_part <= last_part;
                op_rd <= 5'd0;
                op_late <= 1'd0;
                if (WRITES_RD[kind] && (|word[11:7])) begin
                    op_rd <= word[11:7];
                    op_late <= (kind == Kind_Load) || (kind == Kind_Multiply) || (kind == Kind_MultiplyWord);
                end
                op_immediate <= word;
                if ((kind == Kind_AluImmediate) || (kind == Kind_Load) || (kind == Kind_AluWordImmediate) || (kind == Kind_Jalr)) begin
                    op_immediate <= {{20{word[31]}}, word[31:20]};
                end else if (kind == Kind_Store) begin
                    op_immediate <= ({{25{word[31]}}, word[31:25]} << 3'd5) | {27'd0, word[11:7]};
                end else if (kind == Kind_Branch) begin
                    offset = ({{19{word[31]}}, word[31]} << 4'd10) | ({19'd0, word[7]} << 4'd9) | ({14'd0, word[30:25]} << 2'd3) | {17'd0, word[11:9]};
                    op_target <= {4'd0, pc} + offset;
                end else if ((kind == Kind_Jal) || (kind == Kind_Label)) begin
                    offset = ({{19{word[31]}}, word[31]} << 5'd18) | ({12'd0, word[19:12]} << 4'd10) | ({19'd0, word[20]} << 4'd9) | {11'd0, word[30:22]};
                    op_target <= {4'd0, pc} + offset;
                end
            end
        end
        if (reset) begin
            decoding <= 1'd0;
            pc <= 16'd0;
            part <= 2'd0;
            op_valid <= 1'd0;
            op_kind <= 6'd0;
            op_funct3 <= 3'd0;
            op_rd <= 5'd0;
            op_late <= 1'd0;
            op_immediate <= 32'd0;
            op_pc <= 16'd0;
            op_target <= 20'd0;
            op_part <= 2'd0;
            op_last_part <= 1'd0;
        end
    end
endmodule
