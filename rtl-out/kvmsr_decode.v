// Generated from kvmsr_hdl::lane::pipeline::decode::Decode. Do not edit.
`timescale 1ns / 1ps
/// The decode stage, the only one in which an instruction waits.
///
/// Issues one [`Op`] a cycle: a part of an instruction, the bubble that begins a handler, or a plain bubble.
module kvmsr_decode (
    input  wire clock,
    input  wire reset,
    input  wire [1:0] fetched_state,
    input  wire [15:0] fetched_pc,
    /// Where it leads, if it is a branch, `jal` or `label`.
    input  wire [21:0] fetched_target,
    input  wire [5:0] instruction_kind,
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    input  wire instruction_is_predicted_taken,
    input  wire [4:0] instruction_rd,
    input  wire [2:0] instruction_funct3,
    input  wire [4:0] instruction_rs1,
    /// For a CSR instruction, the register's place in `Csr`.
    input  wire [4:0] instruction_rs2,
    /// Its top five bits are also `rs3`.
    input  wire [6:0] instruction_funct7,
    /// The scheduler has `handler` ready.
    input  wire is_ready,
    /// It starts a thread, rather than resuming one.
    input  wire handler_starts,
    input  wire [15:0] handler_pc,
    input  wire [7:0] handler_thread,
    input  wire [6:0] handler_generation,
    /// The class that started the thread.
    input  wire [1:0] handler_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire handler_queued,
    input  wire [8:0] handler_slot,
    input  wire [63:0] handler_event_word,
    input  wire [63:0] handler_continuation,
    /// The registers that it may neither read nor write, as they await a short result or another.
    /// They go by number, whichever thread's they are.
    input  wire [31:0] hazards_pending_short,
    input  wire [31:0] hazards_pending_long,
    /// A unit's result is on its way, and comes too late for an access to the flags, or may have taken a write slot.
    input  wire hazards_has_late_result,
    input  wire hazards_has_slow,
    /// The write slot of a short result, and that of a result of latency 4.
    input  wire hazards_short_slot_is_taken,
    input  wire hazards_slot_of_four_is_taken,
    input  wire credit_event,
    input  wire credit_request,
    /// The instruction is on a wrong path.
    input  wire redirects,
    input  wire halt,
    /// The registers that the instruction reads, or 0.
    output reg  [4:0] sources_0,
    output reg  [4:0] sources_1,
    output reg  [4:0] sources_2,
    /// Its last part issues now, unless `redirects`.
    output wire advances,
    /// The handler begins now, unless `redirects`.
    output wire begins,
    /// What is in the read stage.
    output reg  op_valid,
    output reg  [2:0] op_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    output reg  op_begins,
    output reg  [5:0] op_kind,
    /// The register it writes, or 0.
    output reg  [4:0] op_rd,
    /// Known from the execute stage on.
    output reg  [11:0] op_place,
    output reg  [2:0] op_latency,
    /// It puts a flit on the link.
    output reg  op_sends,
    output reg  op_writes_csr,
    output reg  [2:0] op_funct3,
    output reg  [6:0] op_funct7,
    output reg  [4:0] op_rs1,
    output reg  [4:0] op_rs2,
    /// That of the I or the S type.
    output reg  [11:0] op_immediate,
    /// How many operands a send or a write has.
    output reg  [3:0] op_count,
    /// It is an instruction on 32 bits.
    output reg  op_is_word,
    /// The ALU's adder subtracts, or compares.
    output reg  op_subtracts,
    output reg  [15:0] op_pc,
    /// Where a branch, a jump or a label leads.
    output reg  [21:0] op_target,
    /// Fetch has gone on at the target.
    output reg  op_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    output reg  [1:0] op_part,
    output reg  op_last_part
);
    localparam [1:0] FetchState_Free = 2'd0;
    localparam [1:0] FetchState_Fetched = 2'd1;
    localparam [5:0] Kind_Lui = 6'd1;
    localparam [5:0] Kind_Store = 6'd7;
    localparam [5:0] Kind_Alu = 6'd8;
    localparam [5:0] Kind_AluWord = 6'd10;
    localparam [5:0] Kind_AluWordImmediate = 6'd11;
    localparam [5:0] Kind_Fence = 6'd16;
    localparam [5:0] Kind_Ecall = 6'd17;
    localparam [5:0] Kind_Csr = 6'd19;
    localparam [5:0] Kind_CsrImmediate = 6'd20;
    localparam [5:0] Kind_SendLong = 6'd28;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [5:0] Kind_EmitLong = 6'd48;
    localparam [2:0] Bubble_Uncounted = 3'd0;
    localparam [2:0] Bubble_Hazard = 3'd1;
    localparam [2:0] Bubble_Unit = 3'd2;
    localparam [2:0] Bubble_Branch = 3'd3;
    localparam [2:0] Bubble_Send = 3'd4;
    localparam [2:0] Latency_One = 3'd0;
    localparam [2:0] Latency_Two = 3'd1;
    localparam [2:0] Latency_Three = 3'd2;
    localparam [2:0] Latency_Four = 3'd3;
    localparam [2:0] Latency_Six = 3'd4;
    localparam [2:0] Latency_Slow = 3'd5;
    localparam [4:0] SP = 5'd2;
    localparam [4:0] A0 = 5'd10;
    /// These are masks of kinds.
    localparam [63:0] READS_RS1 = 64'h1fffff9c8fff0;
    localparam [63:0] READS_RS2 = 64'h1f8eff8c0f5a0;
    localparam [63:0] READS_RS3 = 64'h1f80068800000;
    localparam [63:0] WRITES_RD = 64'h7fff01f8ff5e;
    localparam [63:0] SENDS = 64'h18000f8000000;
    localparam [63:0] SENDS_EVENT = 64'h1800018000000;
    localparam [63:0] TAKES_TWO = 64'h1980040;
    localparam [63:0] TAKES_THREE = 64'h1e000003000;
    localparam [63:0] TAKES_FOUR = 64'h60300000000;
    localparam [63:0] TAKES_SIX = 64'h780400000000;
    localparam [63:0] IS_SLOW = 64'h180000c000;
    wire [5:0] kind;
    wire is_long_send;
    wire is_csr;
    localparam [4:0] Csr_Fflags = 5'd0;
    localparam [4:0] Csr_Fcsr = 5'd2;
    reg  [4:0] csr;
    localparam [1:0] CsrOperation_Write = 2'd1;
    localparam [1:0] AccessWidth_Double = 2'd3;
    reg  [1:0] width;
    localparam [2:0] AluFunction_Add = 3'd0;
    /// Of a long send, counted from `a0`.
    reg  [2:0] last_operand;
    reg  [2:0] operand;
    reg  last_part;
    /// Reasons to wait.
    wire lacks_register;
    reg  lacks_unit;
    reg  lacks_credit;
    wire issues;
    wire starts;
    reg  [2:0] part;
    /// That of the handler's message, counted from `a0`.
    reg  [2:0] last_key;
    wire awaits_short_names_one;
    wire awaits_long_names_one;
    wire unused = &{1'b0, handler_thread, handler_generation, handler_thread_class, handler_queued,
            handler_slot, handler_event_word[55:0], handler_event_word[63:60], handler_continuation};

    kvmsr_register_test awaits_short (
        .instruction_kind(instruction_kind),
        .instruction_is_predicted_taken(instruction_is_predicted_taken),
        .instruction_rd(instruction_rd),
        .instruction_funct3(instruction_funct3),
        .instruction_rs1(instruction_rs1),
        .instruction_rs2(instruction_rs2),
        .instruction_funct7(instruction_funct7),
        .registers(hazards_pending_short),
        .names_one(awaits_short_names_one)
    );

    kvmsr_register_test awaits_long (
        .instruction_kind(instruction_kind),
        .instruction_is_predicted_taken(instruction_is_predicted_taken),
        .instruction_rd(instruction_rd),
        .instruction_funct3(instruction_funct3),
        .instruction_rs1(instruction_rs1),
        .instruction_rs2(instruction_rs2),
        .instruction_funct7(instruction_funct7),
        .registers(hazards_pending_long),
        .names_one(awaits_long_names_one)
    );

    assign advances = issues && last_part;
    assign begins = starts;
    assign kind = instruction_kind;
    assign is_long_send = (kind == Kind_SendLong) || (kind == Kind_WriteLong);
    assign is_csr = (kind == Kind_Csr) || (kind == Kind_CsrImmediate);
    assign lacks_register = awaits_short_names_one || awaits_long_names_one || op_writes_csr;
    assign issues = (fetched_state == FetchState_Fetched) && !lacks_register && !lacks_unit && !lacks_credit;
    assign starts = (fetched_state == FetchState_Free) && is_ready && !(handler_starts && (hazards_short_slot_is_taken || (hazards_pending_short[2] | hazards_pending_long[2])));

    always @* begin
        operand = 3'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (is_long_send) begin
                operand = part << 1'd1;
            end
        end
    end

    always @* begin
        csr = 5'd0;
        if (hazards_has_late_result) begin
            csr = instruction_rs2;
        end
    end

    always @* begin
        last_operand = 3'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (is_long_send) begin
                last_operand = instruction_rd[2:0];
            end
        end
    end

    always @* begin
        width = 2'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (!is_long_send) begin
                if (!(kind == Kind_EmitLong)) begin
                    if (kind == Kind_Store) begin
                        width = instruction_funct3[1:0];
                    end
                end
            end
        end
    end

    always @* begin
        lacks_credit = 1'd0;
        if (SENDS_EVENT[kind]) begin
            lacks_credit = !credit_event;
        end else if (SENDS[kind]) begin
            lacks_credit = !credit_request;
        end
    end

    always @* begin
        last_part = 1'd1;
        if (fetched_state == FetchState_Fetched) begin
            if (is_long_send) begin
                last_part = (|part) && (part >= (last_operand >> 1'd1));
            end else if (kind == Kind_EmitLong) begin
                last_part = part == last_key;
            end else if (kind == Kind_Store) begin
                last_part = (width == AccessWidth_Double) || (|part);
            end
        end
    end

    always @* begin
        sources_1 = 5'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (READS_RS2[kind]) begin
                sources_1 = instruction_rs2;
            end
            if (is_long_send) begin
                sources_1 = 5'd0;
                if (operand <= last_operand) begin
                    sources_1 = A0 + {2'd0, operand};
                end
            end else if (kind == Kind_EmitLong) begin
                sources_1 = A0 + {2'd0, part};
            end
        end
    end

    always @* begin
        sources_2 = 5'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (READS_RS3[kind]) begin
                sources_2 = instruction_funct7[6:2];
            end
            if (is_long_send) begin
                if (operand < last_operand) begin
                    sources_2 = A0 + {2'd0, operand} + 5'd1;
                end
            end
        end
    end

    always @* begin
        sources_0 = 5'd0;
        if (fetched_state == FetchState_Fetched) begin
            if (READS_RS1[kind]) begin
                sources_0 = instruction_rs1;
            end
            if (is_long_send) begin
                if (part == 3'd1) begin
                    sources_0 = instruction_rs2;
                end else if (|part) begin
                    sources_0 = 5'd0;
                end
            end else if (!(kind == Kind_EmitLong)) begin
                if (!(kind == Kind_Store)) begin
                    if (kind == Kind_Ecall) begin
                        sources_0 = A0;
                    end
                end
            end
        end
    end

    always @* begin
        lacks_unit = 1'd0;
        if (hazards_has_late_result) begin
            if (is_csr && ((csr == Csr_Fflags) || (csr == Csr_Fcsr))) begin
                lacks_unit = 1'd1;
            end else if (IS_SLOW[kind]) begin
                lacks_unit = hazards_has_slow;
            end else if (TAKES_FOUR[kind]) begin
                lacks_unit = hazards_slot_of_four_is_taken;
            end else if (!TAKES_SIX[kind]) begin
                lacks_unit = WRITES_RD[kind] && hazards_short_slot_is_taken;
            end
        end
    end

    always @(posedge clock) begin : step
        reg [1:0] csr_operation;
        reg [2:0] alu_function;
        reg [3:0] message_count;
        csr_operation = 2'd0;
        alu_function = 3'd0;
        message_count = 4'd0;
        if (fetched_state == FetchState_Fetched) begin
            op_funct3 <= instruction_funct3;
            op_funct7 <= instruction_funct7;
            op_rs1 <= instruction_rs1;
            op_rs2 <= instruction_rs2;
            op_immediate <= ({5'd0, instruction_funct7} << 3'd5) | {7'd0, instruction_rs2};
            if (kind == Kind_Store) begin
                op_immediate <= ({5'd0, instruction_funct7} << 3'd5) | {7'd0, instruction_rd};
            end
            op_count <= instruction_rd[3:0] + {3'd0, is_long_send};
            op_is_word <= (kind == Kind_AluWord) || (kind == Kind_AluWordImmediate);
            alu_function = instruction_funct3;
            op_subtracts <= (alu_function != AluFunction_Add) || (((kind == Kind_Alu) || (kind == Kind_AluWord)) && instruction_funct7[5]);
            op_pc <= fetched_pc;
            op_target <= fetched_target;
            op_is_predicted_taken <= instruction_is_predicted_taken;
            op_part <= part[1:0];
            if (kind == Kind_EmitLong) begin
                op_part <= 2'd0;
            end
            op_last_part <= last_part;
        end else if (is_ready) begin
            op_pc <= handler_pc;
        end
        if ((fetched_state == FetchState_Free) && is_ready && !redirects) begin
            message_count = handler_event_word[59:56];
            last_key <= 3'd0;
            if (|message_count) begin
                last_key <= message_count[2:0] - 3'd1;
            end
        end
        op_valid <= 1'd0;
        op_bubble <= Bubble_Uncounted;
        op_begins <= 1'd0;
        op_kind <= Kind_Fence;
        op_rd <= 5'd0;
        op_latency <= Latency_One;
        op_sends <= 1'd0;
        op_writes_csr <= 1'd0;
        if (redirects || halt) begin
            op_bubble <= Bubble_Branch;
            part <= 3'd0;
        end else if (issues) begin
            part <= part + 3'd1;
            if (last_part) begin
                part <= 3'd0;
            end
            op_valid <= 1'd1;
            op_kind <= kind;
            op_sends <= SENDS[kind];
            csr_operation = instruction_funct3[1:0];
            op_writes_csr <= is_csr && ((csr_operation == CsrOperation_Write) || (|instruction_rs1));
            if (WRITES_RD[kind]) begin
                op_rd <= instruction_rd;
            end
            if (TAKES_TWO[kind]) begin
                op_latency <= Latency_Two;
            end else if (TAKES_THREE[kind]) begin
                op_latency <= Latency_Three;
            end else if (TAKES_FOUR[kind]) begin
                op_latency <= Latency_Four;
            end else if (TAKES_SIX[kind]) begin
                op_latency <= Latency_Six;
            end else if (IS_SLOW[kind]) begin
                op_latency <= Latency_Slow;
            end
        end else if (starts) begin
            op_begins <= 1'd1;
            if (handler_starts) begin
                op_kind <= Kind_Lui;
                op_rd <= SP;
            end
        end else if (fetched_state == FetchState_Fetched) begin
            if (lacks_unit || awaits_long_names_one) begin
                op_bubble <= Bubble_Unit;
            end else if (lacks_register) begin
                op_bubble <= Bubble_Hazard;
            end else begin
                op_bubble <= Bubble_Send;
            end
        end
        if (reset) begin
            part <= 3'd0;
            last_key <= 3'd0;
            op_valid <= 1'd0;
            op_bubble <= 3'd0;
            op_begins <= 1'd0;
            op_kind <= 6'd0;
            op_rd <= 5'd0;
            op_place <= 12'd0;
            op_latency <= 3'd0;
            op_sends <= 1'd0;
            op_writes_csr <= 1'd0;
            op_funct3 <= 3'd0;
            op_funct7 <= 7'd0;
            op_rs1 <= 5'd0;
            op_rs2 <= 5'd0;
            op_immediate <= 12'd0;
            op_count <= 4'd0;
            op_is_word <= 1'd0;
            op_subtracts <= 1'd0;
            op_pc <= 16'd0;
            op_target <= 22'd0;
            op_is_predicted_taken <= 1'd0;
            op_part <= 2'd0;
            op_last_part <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg a_later_part_has_its_instruction;
        a_later_part_has_its_instruction = 1'd1;
        a_later_part_has_its_instruction = a_later_part_has_its_instruction && (!(|part) || (fetched_state == FetchState_Fetched));
        if (!reset) begin : assert_a_later_part_has_its_instruction assert (a_later_part_has_its_instruction); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
