// Generated from kvmsr_hdl::lane::pipeline::alu::Alu. Do not edit.
`timescale 1ns / 1ps
/// Integer arithmetic of one cycle.
///
/// Gives the result of the instruction in the execute stage, in time for the next instruction's operands.
/// For one whose result comes later, it passes `a` on to the commit stage.
module kvmsr_alu (
    input  wire op_valid,
    input  wire [2:0] op_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire op_begins,
    input  wire [5:0] op_kind,
    /// The register it writes, or 0.
    input  wire [4:0] op_rd,
    /// Known from the execute stage on.
    input  wire [11:0] op_place,
    input  wire [2:0] op_latency,
    /// It puts a flit on the link.
    input  wire op_sends,
    input  wire op_writes_csr,
    input  wire [2:0] op_funct3,
    input  wire [6:0] op_funct7,
    input  wire [4:0] op_rs1,
    input  wire [4:0] op_rs2,
    /// That of the I or the S type.
    input  wire [11:0] op_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] op_count,
    /// It is an instruction on 32 bits.
    input  wire op_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire op_subtracts,
    input  wire [15:0] op_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] op_target,
    /// Fetch has gone on at the target.
    input  wire op_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] op_part,
    input  wire op_last_part,
    input  wire [63:0] a,
    /// `rs2` or the immediate.
    input  wire [63:0] b,
    /// The result, where it needs no register.
    input  wire [63:0] c,
    output reg  [63:0] result
);
    localparam [5:0] Kind_Lui = 6'd1;
    localparam [5:0] Kind_Auipc = 6'd2;
    localparam [5:0] Kind_Jal = 6'd3;
    localparam [5:0] Kind_Jalr = 6'd4;
    localparam [5:0] Kind_Alu = 6'd8;
    localparam [5:0] Kind_AluImmediate = 6'd9;
    localparam [5:0] Kind_AluWord = 6'd10;
    localparam [5:0] Kind_AluWordImmediate = 6'd11;
    localparam [5:0] Kind_Label = 6'd21;
    localparam [5:0] Kind_Event = 6'd22;
    localparam [2:0] AluFunction_Add = 3'd0;
    localparam [2:0] AluFunction_Less = 3'd2;
    localparam [2:0] AluFunction_LessUnsigned = 3'd3;
    localparam [2:0] AluFunction_Xor = 3'd4;
    localparam [2:0] AluFunction_Or = 3'd6;
    localparam [2:0] AluFunction_And = 3'd7;
    reg  [2:0] alu_function;
    reg  [63:0] addend;
    /// With the carry on top.
    reg  [64:0] sum;
    reg  is_less;
    reg  [63:0] answer;
    reg  [24:0] word_lane;
    reg  [7:0] word_thread;
    reg  [6:0] word_generation;
    reg  [15:0] word_label;
    reg  [3:0] word_count;
    reg  [1:0] word_class;
    reg  word_linked;
    reg  word_live;
    wire [63:0] shifter_shifted;

    kvmsr_shifter shifter (
        .op_valid(op_valid),
        .op_bubble(op_bubble),
        .op_begins(op_begins),
        .op_kind(op_kind),
        .op_rd(op_rd),
        .op_place(op_place),
        .op_latency(op_latency),
        .op_sends(op_sends),
        .op_writes_csr(op_writes_csr),
        .op_funct3(op_funct3),
        .op_funct7(op_funct7),
        .op_rs1(op_rs1),
        .op_rs2(op_rs2),
        .op_immediate(op_immediate),
        .op_count(op_count),
        .op_is_word(op_is_word),
        .op_subtracts(op_subtracts),
        .op_pc(op_pc),
        .op_target(op_target),
        .op_is_predicted_taken(op_is_predicted_taken),
        .op_part(op_part),
        .op_last_part(op_last_part),
        .a(a),
        .distance(b[5:0]),
        .shifted(shifter_shifted)
    );

    always @* begin
        alu_function = 3'd0;
        if ((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate)) begin
            alu_function = op_funct3;
        end
    end

    always @* begin
        word_thread = 8'd0;
        word_generation = 7'd0;
        word_label = 16'd0;
        word_count = 4'd0;
        word_linked = 1'd0;
        word_live = 1'd0;
        if (!((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate))) begin
            case (op_kind)
                Kind_Event: begin
                    word_thread = a[32:25];
                    word_generation = a[39:33];
                    word_label = a[55:40];
                    word_count = a[59:56];
                    word_linked = a[62];
                    word_live = a[63];
                end
                default: ;
            endcase
        end
    end

    always @* begin
        word_class = 2'd0;
        if (!((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate))) begin
            case (op_kind)
                Kind_Event: begin
                    word_class = a[61:60];
                    word_class = op_funct7[1:0];
                end
                default: ;
            endcase
        end
    end

    always @* begin
        addend = 64'd0;
        if ((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate)) begin
            addend = b;
            if (op_subtracts) begin
                addend = ~b;
            end
        end
    end

    always @* begin
        word_lane = 25'd0;
        if (!((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate))) begin
            case (op_kind)
                Kind_Event: begin
                    word_lane = a[24:0];
                    word_lane = b[24:0];
                    if (|b[63:25]) begin
                        word_lane = ~25'd1;
                    end
                end
                default: ;
            endcase
        end
    end

    always @* begin
        sum = 65'd0;
        if ((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate)) begin
            sum = {1'd0, a} + {1'd0, addend} + {64'd0, op_subtracts};
        end
    end

    always @* begin
        is_less = 1'd0;
        if ((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate)) begin
            case (alu_function)
                AluFunction_Less: is_less = !sum[64] ^ (a[63] ^ b[63]);
                AluFunction_LessUnsigned: is_less = !sum[64];
                default: ;
            endcase
        end
    end

    always @* begin
        if ((op_kind == Kind_Alu) || (op_kind == Kind_AluImmediate) || (op_kind == Kind_AluWord) || (op_kind == Kind_AluWordImmediate)) begin
            case (alu_function)
                AluFunction_Add: answer = sum[63:0];
                AluFunction_Less: answer = {63'd0, is_less};
                AluFunction_LessUnsigned: answer = {63'd0, is_less};
                AluFunction_Xor: answer = a ^ b;
                AluFunction_Or: answer = a | b;
                AluFunction_And: answer = a & b;
                default: answer = shifter_shifted;
            endcase
            if (op_is_word) begin
                answer = {{32{answer[31]}}, answer[31:0]};
            end
        end else begin
            case (op_kind)
                Kind_Lui: answer = c;
                Kind_Auipc: answer = c;
                Kind_Jal: answer = c;
                Kind_Jalr: answer = c;
                Kind_Label: answer = c;
                Kind_Event: answer = {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                default: answer = a;
            endcase
        end
        result = answer;
    end
endmodule
