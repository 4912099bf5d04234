// The pipeline never waits for itself for long, and keeps to what `threads` assumes of it.
// Cycles in which it lacks a credit, or a divider is at work, do not count.
module bench (input clock);
    localparam LONGEST_WAIT = 8;
    `RETIREMENT_PORT(wire)
    open_pipeline lane (clock, 3'd0, `RETIREMENT_NAMES);

    (* hierconn *) wire \lane.pipeline.reset , \lane.halt , \lane.pipeline.is_ready , \lane.unit_owes_slow ;
    (* hierconn *) wire \lane.has_event_credit , \lane.has_request_credit ;
    (* hierconn *) wire \lane.reading_begins , \lane.executing_begins , \lane.committing_valid , \lane.committing_last_part ;
    (* hierconn *) wire [`KIND_BITS-1:0] \lane.committing_kind ;
    wire leaves = \lane.committing_kind == `KIND_WAIT || \lane.committing_kind == `KIND_END;
    wire is_excused = \lane.halt || \lane.unit_owes_slow || !\lane.has_event_credit || !\lane.has_request_credit ;

    reg is_running = 0;
    reg [3:0] waited = 0, parts = 0;
    always @(posedge clock) if (!\lane.pipeline.reset ) begin
        is_running <= \lane.executing_begins || is_running && !leaves;
        if (\lane.committing_valid || \lane.executing_begins ) waited <= 0;
        else if ((is_running || \lane.pipeline.is_ready ) && !is_excused) waited <= waited + 1;
        if (\lane.committing_valid ) parts <= \lane.committing_last_part ? 0 : parts + 1;
    end

    always @* if (!\lane.pipeline.reset ) begin
        moves_on: assert (waited <= LONGEST_WAIT);
        an_instruction_ends: assert (parts < 8);
        if (\lane.reading_begins ) begins_only_a_ready_handler: assert (\lane.pipeline.is_ready );
        if (\lane.executing_begins ) begins_once_the_last_has_left: assert (leaves || !is_running);
        if (leaves) only_a_running_handler_leaves: assert (is_running);

        waits_for_a_product: cover (waited == 5 && \lane.committing_valid );
        emits_eight_keys: cover (parts == 7);
    end
endmodule
