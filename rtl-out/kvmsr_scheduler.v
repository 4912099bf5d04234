// Generated from kvmsr_hdl::lane::schedule::Scheduler. Do not edit.
`timescale 1ns / 1ps
/// Prepares the next handler while the pipeline runs this one.
///
/// ```text
///      ┌───────────────── the handler is in the read stage ─────────────────┐
///      ▼                          ┌──────────── a start ────────────┐       │
///   Choosing ──────────────▶ Reading ──────────────▶ Checking ──────┴───▶ Ready ─▶ entering ─▶ running
///   admission picks a class; the event word;         where the thread       │      (execute)   (commit)
///   claim its oldest message look up a resumed       waits                  └ or Refused: a dead
///   and, for a start, a thread   thread                                       thread, or a bad label
/// ```
///
/// The next choice is made in the very cycle in which the pipeline takes a handler over. So handlers that do
/// next to nothing start every three cycles, and resume every four.
///
/// When a handler ends or waits and the next is ready, the pipeline loses one cycle between them.
module kvmsr_scheduler (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] settings_lane,
    input  wire [24:0] settings_lanes,
    input  wire [8:0] settings_threads,
    input  wire [19:0] settings_stack_floor,
    input  wire [15:0] settings_stack_bytes,
    input  wire [48:0] settings_memory_end,
    input  wire [57:0] settings_spill_base,
    input  wire [4:0] settings_spill_log2,
    input  wire [31:0] settings_backlog_mark,
    input  wire [3:0] settings_stack_lanes_log2,
    input  wire [3:0] settings_node_lanes_log2,
    input  wire [8:0] policy_task_limit,
    input  wire [8:0] policy_reduce_limit,
    input  wire policy_quiet_armed,
    input  wire [15:0] policy_quiet_label,
    input  wire policy_backlog_armed,
    input  wire [15:0] policy_backlog_label,
    input  wire drained,
    input  wire backlogged,
    output wire quiet_fired,
    output wire backlog_fired,
    output wire crowded,
    input  wire [3:0] pending,
    output wire claim,
    output wire [1:0] claim_queue,
    input  wire [8:0] slot,
    input  wire [63:0] event_word,
    input  wire [63:0] continuation,
    output wire finish,
    output wire [1:0] finish_queue,
    /// The instruction in the commit stage.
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
    /// The lane has stopped.
    input  wire is_halted,
    /// `prepared` may begin.
    output wire is_ready,
    /// It starts a thread, rather than resuming one.
    output reg  prepared_starts,
    output reg  [15:0] prepared_pc,
    output reg  [7:0] prepared_thread,
    output reg  [6:0] prepared_generation,
    /// The class that started the thread.
    output reg  [1:0] prepared_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    output reg  prepared_queued,
    output reg  [8:0] prepared_slot,
    output wire [63:0] prepared_event_word,
    output reg  [63:0] prepared_continuation,
    /// It begins in the read stage.
    input  wire is_taken,
    /// The top of its stack then, if it starts a thread.
    output reg  [19:0] stack,
    /// A cycle later `entering` begins in the execute stage, and it is the running one from the next cycle on.
    input  wire dispatch,
    /// It starts a thread, rather than resuming one.
    output reg  entering_starts,
    output reg  [15:0] entering_pc,
    output reg  [7:0] entering_thread,
    output reg  [6:0] entering_generation,
    /// The class that started the thread.
    output reg  [1:0] entering_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    output reg  entering_queued,
    output reg  [8:0] entering_slot,
    output reg  [63:0] entering_event_word,
    output reg  [63:0] entering_continuation,
    output reg  is_running,
    /// It starts a thread, rather than resuming one.
    output reg  running_starts,
    output reg  [15:0] running_pc,
    output reg  [7:0] running_thread,
    output reg  [6:0] running_generation,
    /// The class that started the thread.
    output reg  [1:0] running_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    output reg  running_queued,
    output reg  [8:0] running_slot,
    output reg  [63:0] running_event_word,
    output reg  [63:0] running_continuation,
    /// The event word that resumes the running thread.
    output reg  [63:0] own_event,
    output wire work_ended,
    /// A task or a reduce is alive, or has been chosen.
    output wire has_work,
    /// The threads that are alive or entering.
    output wire [8:0] live_threads,
    output wire idle,
    /// It concerns `prepared`, not the running handler.
    output wire stop_valid,
    output reg  [3:0] stop_cause,
    /// The address or word at fault.
    output reg  [63:0] stop_value,
    input  wire host_look,
    input  wire [7:0] host_thread,
    output wire host_found_waiting,
    /// Its last `wait` or `end`.
    output wire [15:0] host_found_pc,
    output wire [6:0] host_found_generation,
    output wire [1:0] host_found_thread_class,
    output wire [8:0] used_threads
);
    localparam [5:0] Kind_Wait = 6'd25;
    localparam [5:0] Kind_End = 6'd26;
    localparam [1:0] Class_Resume = 2'd0;
    localparam [1:0] Class_Service = 2'd1;
    localparam [3:0] Cause_BadJump = 4'd3;
    localparam [3:0] Cause_DeadThread = 4'd11;
    localparam [19:0] SCRATCHPAD_TOP = 20'h10000;
    localparam [16:0] LAST_PC = 17'h1fff;
    wire leaves;
    /// The claimed message is for the thread that is entering, or for the one that runs.
    wire is_for_entering;
    wire is_for_running;
    wire looks;
    wire [7:0] claimed_thread;
    wire [1:0] handled_class;
    reg  admission_asked;
    localparam [1:0] Choice_Nothing = 2'd0;
    localparam [1:0] Choice_Message = 2'd1;
    localparam [1:0] Choice_QuietAlarm = 2'd2;
    localparam [1:0] Choice_BacklogAlarm = 2'd3;
    wire [1:0] admission_choice;
    wire [8:0] threads_free;
    wire [8:0] threads_in_use;
    wire [63:0] threads_alive;
    wire threads_allocate;
    wire [7:0] threads_lease_thread;
    wire [6:0] threads_lease_generation;
    wire threads_waits;
    wire threads_ends;
    wire threads_found_0_waiting;
    /// Its last `wait` or `end`.
    wire [15:0] threads_found_0_pc;
    wire [6:0] threads_found_0_generation;
    wire [1:0] threads_found_0_thread_class;
    localparam [2:0] Preparation_Choosing = 3'd0;
    localparam [2:0] Preparation_Reading = 3'd1;
    localparam [2:0] Preparation_Checking = 3'd2;
    localparam [2:0] Preparation_Ready = 3'd3;
    localparam [2:0] Preparation_Refused = 3'd4;
    reg  [2:0] preparation;
    /// How far the prepared thread's stack lies above the floor.
    reg  [19:0] stack_offset;
    wire unused = &{1'b0, op_valid, op_bubble, op_begins, op_rd,
            op_place, op_latency, op_sends, op_writes_csr,
            op_funct3, op_funct7, op_rs1, op_rs2,
            op_immediate, op_count, op_is_word, op_subtracts,
            op_target, op_is_predicted_taken, op_part, op_last_part};

    kvmsr_admission admission (
        .clock(clock),
        .reset(reset),
        .asked(admission_asked),
        .pending(pending),
        .policy_task_limit(policy_task_limit),
        .policy_reduce_limit(policy_reduce_limit),
        .policy_quiet_armed(policy_quiet_armed),
        .policy_quiet_label(policy_quiet_label),
        .policy_backlog_armed(policy_backlog_armed),
        .policy_backlog_label(policy_backlog_label),
        .free(threads_free),
        .alive(threads_alive),
        .drained(drained),
        .backlogged(backlogged),
        .choice(admission_choice),
        .chosen_class(claim_queue),
        .crowded(crowded)
    );

    kvmsr_threads threads (
        .clock(clock),
        .reset(reset),
        .settings_lane(settings_lane),
        .settings_lanes(settings_lanes),
        .settings_threads(settings_threads),
        .settings_stack_floor(settings_stack_floor),
        .settings_stack_bytes(settings_stack_bytes),
        .settings_memory_end(settings_memory_end),
        .settings_spill_base(settings_spill_base),
        .settings_spill_log2(settings_spill_log2),
        .settings_backlog_mark(settings_backlog_mark),
        .settings_stack_lanes_log2(settings_stack_lanes_log2),
        .settings_node_lanes_log2(settings_node_lanes_log2),
        .free(threads_free),
        .in_use(threads_in_use),
        .alive(threads_alive),
        .allocate(threads_allocate),
        .allocate_class(claim_queue),
        .lease_thread(threads_lease_thread),
        .lease_generation(threads_lease_generation),
        .waits(threads_waits),
        .ends(threads_ends),
        .pc(op_pc),
        .running_starts(running_starts),
        .running_pc(running_pc),
        .running_thread(running_thread),
        .running_generation(running_generation),
        .running_thread_class(running_thread_class),
        .running_queued(running_queued),
        .running_slot(running_slot),
        .running_event_word(running_event_word),
        .running_continuation(running_continuation),
        .look_0(looks),
        .look_1(host_look),
        .look_thread_0(claimed_thread),
        .look_thread_1(host_thread),
        .found_0_waiting(threads_found_0_waiting),
        .found_0_pc(threads_found_0_pc),
        .found_0_generation(threads_found_0_generation),
        .found_0_thread_class(threads_found_0_thread_class),
        .found_1_waiting(host_found_waiting),
        .found_1_pc(host_found_pc),
        .found_1_generation(host_found_generation),
        .found_1_thread_class(host_found_thread_class),
        .used(used_threads)
    );

    assign quiet_fired = admission_choice == Choice_QuietAlarm;
    assign backlog_fired = admission_choice == Choice_BacklogAlarm;
    assign claim = admission_choice == Choice_Message;
    assign finish = leaves && running_queued;
    assign finish_queue = handled_class;
    assign is_ready = preparation == Preparation_Ready;
    assign prepared_event_word = stop_value;
    assign work_ended = (op_kind == Kind_End) && (running_thread_class != Class_Service);
    assign has_work = |threads_alive[63:32];
    assign live_threads = threads_in_use - {8'd0, (preparation != Preparation_Choosing) && prepared_starts};
    assign idle = !is_running && !dispatch && (is_halted || ((preparation == Preparation_Choosing) && (admission_choice == Choice_Nothing)));
    assign stop_valid = preparation == Preparation_Refused;
    assign leaves = (op_kind == Kind_Wait) || (op_kind == Kind_End);
    assign is_for_entering = dispatch && (entering_thread == claimed_thread);
    assign is_for_running = is_running && (running_thread == claimed_thread);
    assign looks = (preparation == Preparation_Reading) && !prepared_starts && !is_for_entering && !is_for_running;
    assign claimed_thread = event_word[32:25];
    assign handled_class = running_event_word[61:60];
    assign threads_allocate = (admission_choice != Choice_Nothing) && (claim_queue != Class_Resume);
    assign threads_waits = op_kind == Kind_Wait;
    assign threads_ends = op_kind == Kind_End;

    always @* begin
        stop_cause = Cause_DeadThread;
        if (prepared_starts) begin
            stop_cause = Cause_BadJump;
        end
    end

    always @* begin
        stack = SCRATCHPAD_TOP;
        if (|prepared_thread) begin
            stack = settings_stack_floor + stack_offset;
        end
    end

    always @* begin
        if (is_taken) begin
            admission_asked = prepared_queued;
        end else if (dispatch) begin
            admission_asked = (preparation == Preparation_Choosing) && entering_queued;
        end else begin
            admission_asked = (preparation == Preparation_Choosing) && (running_queued || !is_running);
        end
    end

    always @(posedge clock) begin : step
        reg [24:0] claimed_lane;
        reg [6:0] claimed_generation;
        reg [15:0] claimed_label;
        reg [3:0] claimed_count;
        reg [1:0] claimed_class;
        reg claimed_linked;
        reg claimed_live;
        reg [24:0] word_lane;
        reg [7:0] word_thread;
        reg [6:0] word_generation;
        reg [15:0] word_label;
        reg [3:0] word_count;
        reg [1:0] word_class;
        reg word_linked;
        reg word_live;
        claimed_lane = 25'd0;
        claimed_generation = 7'd0;
        claimed_label = 16'd0;
        claimed_count = 4'd0;
        claimed_class = 2'd0;
        claimed_linked = 1'd0;
        claimed_live = 1'd0;
        word_lane = 25'd0;
        word_thread = 8'd0;
        word_generation = 7'd0;
        word_label = 16'd0;
        word_count = 4'd0;
        word_class = 2'd0;
        word_linked = 1'd0;
        word_live = 1'd0;
        claimed_lane = event_word[24:0];
        claimed_generation = event_word[39:33];
        claimed_label = event_word[55:40];
        claimed_count = event_word[59:56];
        claimed_class = event_word[61:60];
        claimed_linked = event_word[62];
        claimed_live = event_word[63];
        case (preparation)
            Preparation_Reading: begin
                word_lane = claimed_lane;
                word_thread = claimed_thread;
                word_generation = claimed_generation;
                word_label = claimed_label;
                word_count = claimed_count;
                word_class = claimed_class;
                word_linked = claimed_linked;
                word_live = claimed_live;
                if (!prepared_queued) begin
                    word_lane = 25'd0;
                    word_thread = 8'd0;
                    word_generation = 7'd0;
                    word_label = 16'd0;
                    word_count = 4'd0;
                    word_class = 2'd0;
                    word_linked = 1'd0;
                    word_live = 1'd0;
                    word_lane = settings_lane;
                    word_label = prepared_pc;
                    word_class = Class_Service;
                    word_live = 1'd1;
                end
                prepared_slot <= slot;
                stop_value <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                prepared_continuation <= 64'd0;
                if (word_linked) begin
                    prepared_continuation <= continuation;
                end
                if (prepared_starts) begin
                    preparation <= Preparation_Refused;
                    if ({1'd0, word_label} <= LAST_PC) begin
                        preparation <= Preparation_Ready;
                    end
                    prepared_pc <= word_label;
                    prepared_thread <= threads_lease_thread;
                    prepared_generation <= threads_lease_generation;
                end else begin
                    prepared_thread <= claimed_thread;
                    prepared_generation <= claimed_generation;
                    prepared_pc <= op_pc + 16'd1;
                    prepared_thread_class <= running_thread_class;
                    if (looks) begin
                        preparation <= Preparation_Checking;
                    end else if (!is_for_entering && (op_kind == Kind_Wait) && (claimed_generation == running_generation)) begin
                        preparation <= Preparation_Ready;
                    end
                end
            end
            Preparation_Checking: begin
                preparation <= Preparation_Refused;
                if ({1'd0, prepared_thread} >= used_threads) begin
                    prepared_pc <= ~16'd0;
                end else if (threads_found_0_waiting && (threads_found_0_generation == prepared_generation)) begin
                    preparation <= Preparation_Ready;
                    prepared_pc <= threads_found_0_pc + 16'd1;
                    prepared_thread_class <= threads_found_0_thread_class;
                end else begin
                    prepared_pc <= threads_found_0_pc;
                end
            end
            Preparation_Ready: begin
                if (prepared_starts) begin
                    stack_offset <= {4'd0, {8'd0, prepared_thread}} * {4'd0, settings_stack_bytes};
                end
                if (is_taken) begin
                    preparation <= Preparation_Choosing;
                    entering_starts <= prepared_starts;
                    entering_pc <= prepared_pc;
                    entering_thread <= prepared_thread;
                    entering_generation <= prepared_generation;
                    entering_thread_class <= prepared_thread_class;
                    entering_queued <= prepared_queued;
                    entering_slot <= prepared_slot;
                    entering_event_word <= stop_value;
                    entering_continuation <= prepared_continuation;
                end
            end
            default: ;
        endcase
        if (admission_choice != Choice_Nothing) begin
            preparation <= Preparation_Reading;
            prepared_starts <= claim_queue != Class_Resume;
            prepared_thread_class <= claim_queue;
            prepared_queued <= admission_choice == Choice_Message;
            prepared_pc <= policy_quiet_label;
            if (admission_choice == Choice_BacklogAlarm) begin
                prepared_pc <= policy_backlog_label;
            end
        end
        if (dispatch) begin
            running_starts <= entering_starts;
            running_pc <= entering_pc;
            running_thread <= entering_thread;
            running_generation <= entering_generation;
            running_thread_class <= entering_thread_class;
            running_queued <= entering_queued;
            running_slot <= entering_slot;
            running_event_word <= entering_event_word;
            running_continuation <= entering_continuation;
            word_lane = 25'd0;
            word_thread = 8'd0;
            word_generation = 7'd0;
            word_label = 16'd0;
            word_count = 4'd0;
            word_class = 2'd0;
            word_linked = 1'd0;
            word_live = 1'd0;
            word_lane = settings_lane;
            word_thread = entering_thread;
            word_generation = entering_generation;
            word_live = 1'd1;
            own_event <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
        end
        is_running <= dispatch || (is_running && !leaves && !is_halted);
        if (reset) begin
            preparation <= 3'd0;
            prepared_starts <= 1'd0;
            prepared_pc <= 16'd0;
            prepared_thread <= 8'd0;
            prepared_generation <= 7'd0;
            prepared_thread_class <= 2'd0;
            prepared_queued <= 1'd0;
            prepared_slot <= 9'd0;
            stop_value <= 64'd0;
            prepared_continuation <= 64'd0;
            entering_starts <= 1'd0;
            entering_pc <= 16'd0;
            entering_thread <= 8'd0;
            entering_generation <= 7'd0;
            entering_thread_class <= 2'd0;
            entering_queued <= 1'd0;
            entering_slot <= 9'd0;
            entering_event_word <= 64'd0;
            entering_continuation <= 64'd0;
            running_starts <= 1'd0;
            running_pc <= 16'd0;
            running_thread <= 8'd0;
            running_generation <= 7'd0;
            running_thread_class <= 2'd0;
            running_queued <= 1'd0;
            running_slot <= 9'd0;
            running_event_word <= 64'd0;
            running_continuation <= 64'd0;
            own_event <= 64'd0;
            is_running <= 1'd0;
            stack_offset <= 20'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg only_a_ready_handler_begins;
        reg a_handler_begins_once_the_last_has_left;
        reg only_a_running_handler_leaves;
        only_a_ready_handler_begins = 1'd1;
        a_handler_begins_once_the_last_has_left = 1'd1;
        only_a_running_handler_leaves = 1'd1;
        if (is_taken) begin
            only_a_ready_handler_begins = only_a_ready_handler_begins && (preparation == Preparation_Ready);
        end
        only_a_running_handler_leaves = only_a_running_handler_leaves && (!leaves || is_running);
        if (dispatch) begin
            a_handler_begins_once_the_last_has_left = a_handler_begins_once_the_last_has_left && (leaves || !is_running);
        end
        if (!reset) begin : assert_only_a_ready_handler_begins assert (only_a_ready_handler_begins); end
        if (!reset) begin : assert_a_handler_begins_once_the_last_has_left assert (a_handler_begins_once_the_last_has_left); end
        if (!reset) begin : assert_only_a_running_handler_leaves assert (only_a_running_handler_leaves); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
