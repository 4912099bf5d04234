// A load gives the bytes that the last stores wrote, extended as the ISA says, whatever the merge unit does to other
// rows in the cycles that it is given. The solver picks the byte.
module bench (input clock);
    `RETIREMENT_PORT(wire)
    open_pipeline lane (clock, 3'd0, `RETIREMENT_NAMES);
    `DECODE(word)

    localparam ROWS = `DEFAULT_SCRATCHPAD_BYTES / 16;
    (* anyconst *) reg [$clog2(`DEFAULT_SCRATCHPAD_BYTES)-1:0] watched;
    wire [15:0] row = watched >> 4;
    (* hierconn *) wire [15:0] \lane.pipeline.scratchpad.even.watched , \lane.pipeline.scratchpad.odd.watched ;
    always @* assume (\lane.pipeline.scratchpad.even.watched == row && \lane.pipeline.scratchpad.odd.watched == row);

    (* hierconn *) wire \lane.pipeline.free_ports_read , \lane.pipeline.row_access_reads ;
    (* hierconn *) wire \lane.pipeline.free_ports_write , \lane.pipeline.row_access_writes ;
    (* hierconn *) wire [15:0] \lane.pipeline.row_access_write_row ;

    // `registers` proves that both parts of a narrow store read the same base.
    (* hierconn *) wire \lane.committing_valid , \lane.committing_last_part ;
    (* hierconn *) wire [63:0] \lane.values_0 ;
    reg [63:0] last_base;
    always @(posedge clock) last_base <= \lane.values_0 ;

    wire is_load = kind == `KIND_LOAD, is_store = kind == `KIND_STORE;
    wire [11:0] offset = is_store ? {word[31:25], word[11:7]} : word[31:20];
    wire [63:0] address = a + {{52{offset[11]}}, offset};
    wire [1:0] width = word[13:12];
    wire completes = valid && is_last_part && !traps;
    wire touches = completes && (address[$bits(watched)-1:0] ^ watched) >> width == 0;
    wire [5:0] shift = {watched[2:0] & ~(3'd7 << width), 3'd0};

    reg is_defined = 0, was_beside = 0;
    reg [7:0] held;
    always @(posedge clock) begin
        if (is_store && touches) {is_defined, held} <= {1'b1, b[shift +: 8]};
        else if (is_store && completes && address[63:3] == watched >> 3) was_beside <= is_defined;
    end

    wire gives = is_load && completes && word[11:7] != 0;
    always @* begin
        if (\lane.pipeline.row_access_reads ) assume (\lane.pipeline.free_ports_read );
        if (\lane.pipeline.row_access_writes ) assume (((\lane.pipeline.row_access_write_row ^ row) & (ROWS - 1)) != 0);
        if (\lane.committing_valid && !\lane.committing_last_part ) assume (\lane.values_0 == last_base);

        if (gives && touches && is_defined) a_load_gives_the_last_byte_stored: assert (result[shift +: 8] == held);
        if (gives && is_LB) lb_extends: assert (result[63:8] == {56{result[7]}});
        if (gives && is_LH) lh_extends: assert (result[63:16] == {48{result[15]}});
        if (gives && is_LW) lw_extends: assert (result[63:32] == {32{result[31]}});
        if (gives && is_LBU) lbu_extends: assert (result[63:8] == 0);
        if (gives && is_LHU) lhu_extends: assert (result[63:16] == 0);
        if (gives && is_LWU) lwu_extends: assert (result[63:32] == 0);

        a_byte_survives_a_store_beside_it: cover (gives && touches && was_beside);
        a_word_is_loaded: cover (gives && touches && is_defined && is_LD && shift != 0);
    end
endmodule
