// Each read of a register gives what the ISA says that it holds, whatever is still on its way to it. So a thread's
// saved registers survive any switch, `a0` to `a7` are the operands of the handler's own message, and the scoreboard
// lets nothing stale through. The solver picks the register and the thread.
module bench (input clock);
    (* anyconst *) reg [4:0] watched;
    (* anyconst *) reg [7:0] watched_thread;
    localparam SP = 2, A0 = 10;
    wire is_operand = watched >= A0 && watched < A0 + 8;
    wire is_saved = watched == SP || watched == 8 || watched == 9 || watched >= 18 && watched <= 27;
    wire [2:0] watched_operand = watched - A0;

    `RETIREMENT_PORT(wire)
    open_pipeline lane (clock, watched_operand, `RETIREMENT_NAMES);

    // Were this the wrong place, the register would read as anything, and the proof would fail.
    wire [11:0] place;
    kvmsr_register_map map (.number(watched), .thread(watched_thread), .place);
    (* hierconn *) wire [15:0] \lane.pipeline.registers.file.watched ;
    always @* assume (\lane.pipeline.registers.file.watched == place);

    // The registers that this part of the instruction reads.
    `DECODE(word)
    wire is_long_send = kind == `KIND_SEND_LONG || kind == `KIND_WRITE_LONG;
    reg [2:0] reads;
    reg [4:0] first, second, third;
    always @* begin
        {first, second, third} = {word[19:15], word[24:20], word[31:27]};
        reads = {`HAS(`KINDS_READING_RS3, kind), `HAS(`KINDS_READING_RS2, kind), `HAS(`KINDS_READING_RS1, kind)};
        if (is_long_send) begin
            if (part == 1) first = word[24:20];
            {second, third} = {5'(A0 + 2 * part), 5'(A0 + 2 * part + 1)};
            reads = {2 * part < word[9:7], 2 * part <= word[9:7], part < 2};
        end
        if (kind == `KIND_EMIT_LONG) second = A0 + part;
        if (kind == `KIND_ECALL) {first, reads[0]} = {5'(A0), 1'b1};
    end

    // What it holds, in program order.
    wire is_in_view = !is_saved || thread == watched_thread;
    wire retires = valid && !traps;
    wire is_written = retires && is_in_view && `HAS(`KINDS_WRITING, kind) && word[11:7] == watched;
    reg is_defined = 0, was_switched = 0, is_from_unit = 0, is_from_message = 0;
    reg [63:0] held;
    always @(posedge clock) begin
        if (is_written) {is_defined, held, was_switched, is_from_unit, is_from_message} <= {1'b1, result, 1'b0, `HAS(`KINDS_FOR_A_UNIT, kind), 1'b0};
        if (retires && !is_in_view && `HAS(`KINDS_WRITING, kind) && word[11:7] == watched) was_switched <= 1;
        if (begins && is_operand) {is_defined, held, is_from_message} <= {watched_operand < operands, operand, 1'b1};
        if (begins && is_saved && is_in_view && starts) {is_defined, held, was_switched} <= {watched == SP, result, 1'b0};
    end

    wire is_known = (retires || valid && kind == `KIND_ECALL) && is_in_view && (is_defined || watched == 0);
    wire [2:0] is_read = is_known ? reads & {third == watched, second == watched, first == watched} : 0;
    wire [63:0] expected = watched == 0 ? 0 : held;

    // The CSRs are read and written in the commit stage, but the rounding mode is read in the execute stage.
    (* hierconn *) wire \lane.pipeline.reset , \lane.committing_valid , \lane.executing_valid , \lane.unit_owes , \lane.pipeline.committing_writes_csr ;
    (* hierconn *) wire [`KIND_BITS-1:0] \lane.committing_kind ;
    (* hierconn *) wire [4:0] \lane.pipeline.committing_rs2 ;
    wire commits = !\lane.pipeline.reset && \lane.committing_valid ;
    wire uses_flags = commits && (\lane.committing_kind == `KIND_CSR || \lane.committing_kind == `KIND_CSR_IMMEDIATE)
        && (\lane.pipeline.committing_rs2 == `CSR_FFLAGS || \lane.pipeline.committing_rs2 == `CSR_FCSR);

    always @* begin
        if (is_read[0]) the_first_source_is_right: assert (a == expected);
        if (is_read[1]) the_second_source_is_right: assert (b == expected);
        if (is_read[2]) the_third_source_is_right: assert (c == expected);
        if (uses_flags) the_flags_wait_for_every_unit: assert (!\lane.unit_owes );
        if (commits && \lane.pipeline.committing_writes_csr ) nothing_reads_a_csr_too_soon: assert (!\lane.executing_valid );

        a_saved_register_survives_another_threads_write: cover (is_read != 0 && is_saved && was_switched && watched != SP);
        an_operand_is_read: cover (is_read != 0 && is_from_message && watched_operand == 7 && is_long_send);
        a_units_result_is_read: cover (is_read[2] && is_from_unit && watched != 0);
        the_flags_are_read: cover (uses_flags && is_from_unit);
    end
endmodule
