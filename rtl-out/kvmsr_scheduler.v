// Generated from kvmsr_hdl::lane::scheduler::Scheduler, which documents it. Do not edit.
`timescale 1ns / 1ps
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
    input  wire halt,
    output wire leave,
    output wire dispatch,
    output reg  prepared_starts,
    output reg  [15:0] prepared_pc,
    output reg  [19:0] prepared_stack,
    output reg  [7:0] prepared_thread,
    output reg  [6:0] prepared_generation,
    output reg  [1:0] prepared_thread_class,
    output reg  prepared_queued,
    output reg  [8:0] prepared_slot,
    output reg  [63:0] prepared_event_word,
    output reg  [63:0] prepared_continuation,
    output reg  is_running,
    output reg  running_starts,
    output reg  [15:0] running_pc,
    output reg  [19:0] running_stack,
    output reg  [7:0] running_thread,
    output reg  [6:0] running_generation,
    output reg  [1:0] running_thread_class,
    output reg  running_queued,
    output reg  [8:0] running_slot,
    output reg  [63:0] running_event_word,
    output reg  [63:0] running_continuation,
    output reg  [63:0] own_event,
    output wire work_ended,
    output wire [8:0] free_threads,
    output wire idle,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    output reg  [63:0] stop_value,
    input  wire host_look,
    input  wire [7:0] host_thread,
    output wire host_found_waiting,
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
    wire starts;
    wire looks;
    wire [7:0] claimed_thread;
    wire [1:0] handled_class;
    wire admission_asked;
    localparam [1:0] Choice_Nothing = 2'd0;
    localparam [1:0] Choice_Message = 2'd1;
    localparam [1:0] Choice_QuietAlarm = 2'd2;
    localparam [1:0] Choice_BacklogAlarm = 2'd3;
    wire [1:0] admission_choice;
    wire [63:0] threads_alive;
    wire threads_allocate;
    wire [7:0] threads_lease_thread;
    wire [6:0] threads_lease_generation;
    wire threads_waits;
    wire threads_ends;
    wire threads_found_0_waiting;
    wire [15:0] threads_found_0_pc;
    wire [6:0] threads_found_0_generation;
    wire [1:0] threads_found_0_thread_class;
    localparam [1:0] Preparation_Choosing = 2'd0;
    localparam [1:0] Preparation_Reading = 2'd1;
    localparam [1:0] Preparation_Checking = 2'd2;
    localparam [1:0] Preparation_Ready = 2'd3;
    reg  [1:0] preparation;
    wire unused = &{1'b0, op_valid, op_funct3, op_rd, op_late,
            op_immediate, op_target, op_part, op_last_part};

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
        .free(free_threads),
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
        .free(free_threads),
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
        .running_stack(running_stack),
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
    assign leave = leaves || halt;
    assign dispatch = starts;
    assign work_ended = (op_kind == Kind_End) && (running_thread_class != Class_Service);
    assign idle = !is_running && (halt || ((preparation == Preparation_Choosing) && (admission_choice == Choice_Nothing)));
    assign leaves = (op_kind == Kind_Wait) || (op_kind == Kind_End);
    assign starts = (preparation == Preparation_Ready) && (leaves || !is_running) && !halt;
    assign looks = (preparation == Preparation_Reading) && !prepared_starts && !(is_running && (running_thread == claimed_thread));
    assign claimed_thread = event_word[32:25];
    assign handled_class = running_event_word[61:60];
    assign admission_asked = (preparation == Preparation_Choosing) && (running_queued || !is_running);
    assign threads_allocate = (admission_choice != Choice_Nothing) && (claim_queue != Class_Resume);
    assign threads_waits = op_kind == Kind_Wait;
    assign threads_ends = op_kind == Kind_End;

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
        stop_valid <= 1'd0;
        case (preparation)
            Preparation_Choosing: begin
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
            end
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
                prepared_event_word <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                prepared_continuation <= 64'd0;
                if (word_linked) begin
                    prepared_continuation <= continuation;
                end
                if (prepared_starts) begin
                    preparation <= Preparation_Ready;
                    prepared_pc <= word_label;
                    prepared_thread <= threads_lease_thread;
                    prepared_generation <= threads_lease_generation;
                    prepared_stack <= SCRATCHPAD_TOP;
                    if (|threads_lease_thread) begin
                        prepared_stack <= settings_stack_floor + ({4'd0, {8'd0, threads_lease_thread}} * {4'd0, settings_stack_bytes});
                    end
                    if ({1'd0, word_label} > LAST_PC) begin
                        stop_valid <= 1'd1;
                        stop_cause <= Cause_BadJump;
                        stop_value <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                    end
                end else if (looks) begin
                    preparation <= Preparation_Checking;
                    prepared_thread <= word_thread;
                    prepared_generation <= word_generation;
                end
            end
            Preparation_Checking: begin
                preparation <= Preparation_Ready;
                stop_cause <= Cause_DeadThread;
                stop_value <= prepared_event_word;
                if ({1'd0, prepared_thread} >= used_threads) begin
                    stop_valid <= 1'd1;
                    prepared_pc <= ~16'd0;
                end else if (threads_found_0_waiting && (threads_found_0_generation == prepared_generation)) begin
                    prepared_pc <= threads_found_0_pc + 16'd1;
                    prepared_thread_class <= threads_found_0_thread_class;
                end else begin
                    stop_valid <= 1'd1;
                    prepared_pc <= threads_found_0_pc;
                end
            end
            default /* Preparation_Ready */: begin
                if (starts) begin
                    preparation <= Preparation_Choosing;
                    running_starts <= prepared_starts;
                    running_pc <= prepared_pc;
                    running_stack <= prepared_stack;
                    running_thread <= prepared_thread;
                    running_generation <= prepared_generation;
                    running_thread_class <= prepared_thread_class;
                    running_queued <= prepared_queued;
                    running_slot <= prepared_slot;
                    running_event_word <= prepared_event_word;
                    running_continuation <= prepared_continuation;
                    word_lane = 25'd0;
                    word_thread = 8'd0;
                    word_generation = 7'd0;
                    word_label = 16'd0;
                    word_count = 4'd0;
                    word_class = 2'd0;
                    word_linked = 1'd0;
                    word_live = 1'd0;
                    word_lane = settings_lane;
                    word_thread = prepared_thread;
                    word_generation = prepared_generation;
                    word_live = 1'd1;
                    own_event <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                end
            end
        endcase
        is_running <= starts || (is_running && !leaves && !halt);
        if (reset) begin
            preparation <= 2'd0;
            prepared_starts <= 1'd0;
            prepared_pc <= 16'd0;
            prepared_stack <= 20'd0;
            prepared_thread <= 8'd0;
            prepared_generation <= 7'd0;
            prepared_thread_class <= 2'd0;
            prepared_queued <= 1'd0;
            prepared_slot <= 9'd0;
            prepared_event_word <= 64'd0;
            prepared_continuation <= 64'd0;
            running_starts <= 1'd0;
            running_pc <= 16'd0;
            running_stack <= 20'd0;
            running_thread <= 8'd0;
            running_generation <= 7'd0;
            running_thread_class <= 2'd0;
            running_queued <= 1'd0;
            running_slot <= 9'd0;
            running_event_word <= 64'd0;
            running_continuation <= 64'd0;
            own_event <= 64'd0;
            is_running <= 1'd0;
            stop_valid <= 1'd0;
            stop_cause <= 4'd0;
            stop_value <= 64'd0;
        end
    end
endmodule
