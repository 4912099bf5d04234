// Each instruction gives the result, the fault and the next pc that the ISA says, from the values that it read.
// The patterns come from the ISA's table. `registers` proves those values, and `scratchpad` what a load gives.
module bench (input clock);
    `RETIREMENT_PORT(wire)
    open_pipeline lane (clock, 3'd0, `RETIREMENT_NAMES);
    `DECODE(word)

    wire [4:0] rs1 = word[19:15];
    wire [2:0] funct3 = word[14:12];
    wire [63:0] imm_i = $signed(word[31:20]), imm_s = $signed({word[31:25], word[11:7]});
    wire [63:0] imm_u = $signed({word[31:12], 12'd0});
    wire [63:0] imm_b = $signed({word[31], word[7], word[30:25], word[11:8], 1'b0});
    wire [63:0] imm_j = $signed({word[31], word[19:12], word[20], word[30:21], 1'b0});

    // What passes between the pipeline and the units in the execute stage, and the CSRs in the commit stage.
    (* hierconn *) wire \lane.asks_unit , \lane.pipeline.committing_writes_csr ;
    (* hierconn *) wire [`KIND_BITS-1:0] \lane.unit_kind , \lane.committing_kind ;
    (* hierconn *) wire [2:0] \lane.rounding , \lane.pipeline.unit_request_funct3 , \lane.pipeline.committing_funct3 ;
    (* hierconn *) wire [1:0] \lane.pipeline.unit_request_integer_type ;
    (* hierconn *) wire [63:0] \lane.pipeline.unit_request_a , \lane.pipeline.unit_request_b , \lane.pipeline.unit_request_c ;
    (* hierconn *) wire [63:0] \lane.csr_value , \lane.pipeline.csr_operand ;
    (* hierconn *) wire [4:0] \lane.pipeline.committing_rs1 , \lane.pipeline.committing_rs2 ;
    (* hierconn *) wire [15:0] \lane.pipeline.committing_pc ;
    (* hierconn *) wire [24:0] \lane.lane , \lane.lanes ;
    (* hierconn *) wire [3:0] \lane.stack_lanes_log2 ;
    reg [206:0] in_commit;
    reg [2:0] rounding, unit_funct3, passed_funct3;
    reg asked_unit, writes_csr;
    reg [`KIND_BITS-1:0] unit_kind, passed_kind;
    reg [1:0] integer_type;
    reg [63:0] unit_a, unit_b, unit_c, csr_value, csr_operand;
    reg [4:0] csr_immediate, csr;
    reg [15:0] told_pc;
    always @(posedge clock) begin
        in_commit <= {\lane.rounding , \lane.asks_unit , \lane.unit_kind , \lane.pipeline.unit_request_funct3 ,
            \lane.pipeline.unit_request_integer_type , \lane.pipeline.unit_request_a , \lane.pipeline.unit_request_b ,
            \lane.pipeline.unit_request_c };
        {rounding, asked_unit, unit_kind, unit_funct3, integer_type, unit_a, unit_b, unit_c} <= in_commit;
        {csr_value, csr_operand, writes_csr} <= {\lane.csr_value , \lane.pipeline.csr_operand , \lane.pipeline.committing_writes_csr };
        {csr, csr_immediate} <= {\lane.pipeline.committing_rs2 , \lane.pipeline.committing_rs1 };
        {passed_kind, passed_funct3, told_pc} <= {\lane.committing_kind , \lane.pipeline.committing_funct3 , \lane.pipeline.committing_pc };
    end

    wire is_csr = kind == `KIND_CSR || kind == `KIND_CSR_IMMEDIATE;
    wire changes_csr = funct3[1:0] == 1 || rs1 != 0;
    wire rounds = `HAS(`KINDS_ROUNDING, kind);
    wire is_decoded = kind != `KIND_ILLEGAL && !(rounds && (funct3 == 5 || funct3 == 6))
        && !(is_csr && (!`IS_CSR(word[31:20]) || changes_csr && &word[31:30]));
    wire is_legal = is_decoded && !(rounds && funct3 == 7 && rounding > 4);

    wire is_taken = is_BEQ && a == b || is_BNE && a != b
        || is_BLT && $signed(a) < $signed(b) || is_BGE && $signed(a) >= $signed(b)
        || is_BLTU && a < b || is_BGEU && a >= b;
    wire jumps = is_taken || is_JAL || is_JALR;
    wire [63:0] next_pc = is_JALR ? (a + imm_i) & ~64'd1 : pc + (is_JAL ? imm_j : is_taken ? imm_b : 64'd4);
    wire is_in_code = next_pc >= `CODE_BASE && next_pc < `CODE_BASE + `DEFAULT_INSTRUCTION_BYTES && next_pc[1:0] == 0;

    wire accesses = kind == `KIND_LOAD || kind == `KIND_STORE;
    wire [63:0] address = a + (kind == `KIND_STORE ? imm_s : imm_i);
    wire is_outside = address < `SCRATCHPAD_START || address >= `DEFAULT_SCRATCHPAD_BYTES;
    wire is_misaligned = (address[2:0] & ~(3'd7 << funct3[1:0])) != 0;

    function [63:0] extended(input [31:0] low);
        extended = $signed(low);
    endfunction
    function [63:0] arithmetic_shift(input [63:0] value, input [5:0] distance);
        arithmetic_shift = $signed(value) >>> distance;
    endfunction

    reg [63:0] label, event_word;
    wire [63:0] label_at = pc + imm_j - `CODE_BASE;
    always @* begin
        label = 0;
        {label[`EVENT_LIVE], label[`EVENT_CLASS], label[`EVENT_LABEL], label[`EVENT_LANE]}
            = {1'b1, 2'd`CLASS_SERVICE, label_at[17:2], \lane.lane };
        event_word = a;
        event_word[`EVENT_CLASS] = word[26:25];
        event_word[`EVENT_LANE] = b[63:25] != 0 ? 25'h1fffffe : b[24:0];
    end

    // Where the next instruction must come from. A program that runs off the end of the code has no meaning.
    reg [63:0] expected_pc;
    reg is_running = 0, is_on_code = 0, has_stopped = 0;
    always @(posedge clock) begin
        if (valid && is_last_part) begin
            {expected_pc, is_on_code} <= {next_pc, is_on_code && is_in_code};
            is_running <= kind != `KIND_WAIT && kind != `KIND_END;
        end
        if (begins) {is_running, is_on_code, expected_pc} <= {2'b11, `CODE_BASE + {46'd0, entry, 2'd0}};
        if (traps) has_stopped <= 1;
    end

    wire retires = valid && !traps;
    wire writes_at_once = `HAS(`KINDS_WRITING, kind) && !`HAS(`KINDS_FOR_A_UNIT, kind) && word[11:7] != 0;
    wire [3:0] flits = word[9:7] < 2 ? 2 : word[9:8] + 4'd1;
    wire [3:0] parts = kind == `KIND_SEND_LONG || kind == `KIND_WRITE_LONG ? flits
        : kind == `KIND_EMIT_LONG && operands != 0 ? operands : kind == `KIND_STORE && !is_SD ? 2 : 1;
    reg has_check;

`define GIVES(name, value) \
    if (is_``name) begin \
        has_check = 1; \
        if (retires && writes_at_once) name``_gives_its_result: assert (result == (value)); \
        name``_retires: cover (retires && writes_at_once); \
    end
`define BRANCHES(name) name``_is_taken: cover (retires && is_``name && is_taken);

    always @* begin
        has_check = 0;
        `GIVES(LUI, imm_u)
        `GIVES(AUIPC, pc + imm_u)
        `GIVES(JAL, pc + 64'd4)
        `GIVES(JALR, pc + 64'd4)
        `GIVES(ADDI, a + imm_i)
        `GIVES(SLTI, {63'd0, $signed(a) < $signed(imm_i)})
        `GIVES(SLTIU, {63'd0, a < imm_i})
        `GIVES(XORI, a ^ imm_i)
        `GIVES(ORI, a | imm_i)
        `GIVES(ANDI, a & imm_i)
        `GIVES(SLLI, a << word[25:20])
        `GIVES(SRLI, a >> word[25:20])
        `GIVES(SRAI, arithmetic_shift(a, word[25:20]))
        `GIVES(ADD, a + b)
        `GIVES(SUB, a - b)
        `GIVES(SLL, a << b[5:0])
        `GIVES(SLT, {63'd0, $signed(a) < $signed(b)})
        `GIVES(SLTU, {63'd0, a < b})
        `GIVES(XOR, a ^ b)
        `GIVES(SRL, a >> b[5:0])
        `GIVES(SRA, arithmetic_shift(a, b[5:0]))
        `GIVES(OR, a | b)
        `GIVES(AND, a & b)
        `GIVES(ADDIW, extended(a[31:0] + imm_i[31:0]))
        `GIVES(SLLIW, extended(a[31:0] << word[24:20]))
        `GIVES(SRLIW, extended(a[31:0] >> word[24:20]))
        `GIVES(SRAIW, arithmetic_shift(extended(a[31:0]), word[24:20]))
        `GIVES(ADDW, extended(a[31:0] + b[31:0]))
        `GIVES(SUBW, extended(a[31:0] - b[31:0]))
        `GIVES(SLLW, extended(a[31:0] << b[4:0]))
        `GIVES(SRLW, extended(a[31:0] >> b[4:0]))
        `GIVES(SRAW, arithmetic_shift(extended(a[31:0]), b[4:0]))
        `GIVES(CSRRW, csr_value)
        `GIVES(CSRRS, csr_value)
        `GIVES(CSRRC, csr_value)
        `GIVES(CSRRWI, csr_value)
        `GIVES(CSRRSI, csr_value)
        `GIVES(CSRRCI, csr_value)
        `GIVES(LABEL, label)
        `GIVES(EVENT, event_word)
        `BRANCHES(BEQ) `BRANCHES(BNE) `BRANCHES(BLT) `BRANCHES(BGE) `BRANCHES(BLTU) `BRANCHES(BGEU)

        // The hashes of `spread` and `locate` are products, which are tested as the multiplier is.
        if (retires && writes_at_once) begin
            every_result_has_a_check: assert (has_check || kind == `KIND_LOAD || kind == `KIND_SPREAD || kind == `KIND_LOCATE);
            writes_its_own_register: assert (rd == word[11:7]);
        end
        if (retires) begin
            the_other_blocks_see_its_kind: assert (passed_kind == kind && passed_funct3 == funct3);
            has_its_parts: assert (is_last_part == (part + 4'd1 == parts));
            asks_a_unit_only_if_it_needs_one: assert (asked_unit == `HAS(`KINDS_FOR_A_UNIT, kind));
            if (asked_unit) tells_the_unit_what_to_do: assert (
                unit_kind == kind && unit_funct3 == (rounds && funct3 == 7 ? rounding : funct3)
                && integer_type == word[21:20] && {unit_a, unit_b, unit_c} == {a, b, c});
            changes_a_csr_only_if_it_should: assert (writes_csr == (is_csr && changes_csr));
            if (is_csr) names_its_csr: assert (
                csr == `PLACE_OF_CSR(word[31:20]) && (kind == `KIND_CSR ? csr_operand == a : csr_immediate == rs1));
        end

        if (valid) begin
            runs_only_within_a_handler: assert (is_running && !has_stopped && !begins);
            if (is_on_code) follows_the_last_instruction: assert (pc == expected_pc);
            tells_its_own_pc: assert (`CODE_BASE + {told_pc, 2'd0} == pc);

            if (!is_legal) an_illegal_word_traps: assert (traps && cause == `CAUSE_ILLEGAL_INSTRUCTION);
            else if (is_ECALL) ecall_stops: assert (traps && cause == `CAUSE_EXIT && trap_value == a);
            else if (is_EBREAK) ebreak_stops: assert (traps && cause == `CAUSE_BREAKPOINT);
            else if (jumps && !is_in_code) a_bad_jump_traps: assert (traps && cause == `CAUSE_BAD_JUMP && trap_value == next_pc);
            else if (accesses && (is_outside || is_misaligned)) a_bad_access_traps: assert (traps && trap_value == address
                && cause == (is_outside ? `CAUSE_BAD_SCRATCHPAD : `CAUSE_MISALIGNED_SCRATCHPAD));
            else nothing_else_traps: assert (!traps);
        end else begin
            a_bubble_never_traps: assert (!traps);
        end
        if (begins && starts) a_new_thread_gets_its_stack: assert (rd == 2 && result == stack);
        if (begins) a_handler_begins_once_the_last_has_left: assert (!is_running);

        a_jump_leaves_the_code: cover (valid && traps && cause == `CAUSE_BAD_JUMP);
        an_access_is_misaligned: cover (valid && traps && cause == `CAUSE_MISALIGNED_SCRATCHPAD);
        the_rounding_mode_is_reserved: cover (valid && is_decoded && !is_legal);
        a_send_has_four_parts: cover (retires && is_last_part && part == 3);
    end
endmodule
