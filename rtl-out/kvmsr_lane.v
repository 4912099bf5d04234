// Generated from kvmsr_hdl::lane::Lane. Do not edit.
`timescale 1ns / 1ps
/// A lane: one small core that runs a handler for each message.
///
/// ```text
///              ┌▶ merge ┐◀─────── the combining cache ─────▶┐
///  rx ─▶ receiver ─▶ inbox ─▶ event queue ─▶ schedule ─▶ pipeline ─▶ send ─▶ tx
///                     │ ▲          └──── operands ─────────▲          ▲
///                     ▼ └─ refills                                    │
///                   spiller ──────────────────────────────────────────┤
///                   balance: detours and status ──────────────────────┤
///                   host: agent and counters ─────────────────────────┘
/// ```
///
/// # Why nothing deadlocks and nothing is lost
/// No route has a cycle of links, so the network can only deadlock if a tile refuses its input for ever. A tile may refuse
/// a flit of one virtual network while it waits for a credit of another. That is safe if these dependencies have no
/// cycle either. In this list, taking a flit depends only on the networks before it.
///
/// 1. **System, towards lanes.** It depends on nothing. A lane reserves a queue slot before it asks for a refill, and
///    a neighbour's status only changes a table.
/// 2. **System, towards memory.** To take a spill or the request for a refill, a controller needs only to send on 1.
/// 3. **Reply.** A lane puts the message in its queue. If that is full it spills the message, on 2.
/// 4. **Event.** The same, or the lane sends the message on a detour, on 3. Or the merge unit takes it, and evicts at
///    most one pair, which is queued or spilled as in 3.
/// 5. **Request.** To take a read or a write, a controller needs only to send its reply, on 3.
///
/// The pipeline has no part in any of these steps. While it waits for a credit it holds neither the link nor the
/// scratchpad, so it cannot block them. Hence every send completes, and every handler reaches its `wait` or `end`.
///
/// Threads are the only other finite resource. `schedule::admission` keeps one free for each class that other classes
/// wait on. Order is kept too: once a class has spilled, the inbox spills its later messages until the spill ring is empty.
///
/// Everything of a lane but its units, which it reaches through request and reply ports.
module kvmsr_lane (
    input  wire clock,
    input  wire reset,
    /// Which lane this is, and of how many. They are read with each command from the host.
    input  wire [24:0] number,
    input  wire [24:0] lanes,
    /// The machine's cycle count.
    input  wire [63:0] now,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output wire [63:0] tx_header,
    output wire [63:0] tx_word0,
    output wire [63:0] tx_word1,
    output wire [63:0] tx_word2,
    /// Nothing that matters changes until a flit or a credit arrives.
    output wire idle,
    /// The instruction at `pc` is in the commit stage, with its last part.
    output wire trace_retires,
    output wire [15:0] trace_pc,
    /// It sends a flit, which the link shows in the next cycle.
    output wire trace_sends,
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    output wire [4:0] trace_rd,
    output wire [63:0] trace_value,
    /// That is the result of a division or a square root.
    output wire trace_is_slow,
    /// A handler begins. The rest describe it from the next cycle on.
    output wire trace_begins,
    output wire [7:0] trace_thread,
    output wire [63:0] trace_event_word,
    /// A message began it, and not an alarm.
    output wire trace_queued,
    /// It took the flit whose credit is on the link.
    output reg  trace_merge_took,
    output reg  [1:0] trace_merge_step,
    output reg  [15:0] trace_merge_slot,
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    output reg  trace_merge_gave,
    output wire unit_request_valid,
    output wire [5:0] unit_request_kind,
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    output wire [2:0] unit_request_funct3,
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    output wire [1:0] unit_request_integer_type,
    output wire [63:0] unit_request_a,
    output wire [63:0] unit_request_b,
    output wire [63:0] unit_request_c,
    /// To a request of fixed latency, in its cycle.
    input  wire unit_reply_valid,
    input  wire [63:0] unit_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] unit_reply_flags,
    /// To any other, in any cycle.
    input  wire slow_reply_valid,
    input  wire [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    input  wire [4:0] slow_reply_flags
);
    localparam NO_ACCESS_reads = 1'd0;
    localparam [15:0] NO_ACCESS_read_row = 16'd0;
    localparam NO_ACCESS_writes = 1'd0;
    localparam [15:0] NO_ACCESS_write_row = 16'd0;
    localparam [63:0] NO_ACCESS_key = 64'd0;
    localparam [63:0] NO_ACCESS_value = 64'd0;
    /// It took the flit whose credit is on the link.
    localparam NO_MERGE_TRACE_took = 1'd0;
    localparam [1:0] NO_MERGE_TRACE_step = 2'd0;
    localparam [15:0] NO_MERGE_TRACE_slot = 16'd0;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    localparam NO_MERGE_TRACE_gave = 1'd0;
    /// The inbox is offered a pair from the merge unit, and not the receiver's flit.
    reg  is_merge_turn;
    reg  is_for_merge;
    reg  is_taken_by_merge;
    reg  is_merge_settled;
    reg  is_merge_idle;
    reg  [63:0] sorted_flit_header;
    reg  [63:0] sorted_flit_word0;
    reg  [63:0] sorted_flit_word1;
    reg  [63:0] sorted_flit_word2;
    wire takes_offer;
    wire receiver_offered;
    wire [63:0] receiver_offer_header;
    wire [63:0] receiver_offer_word0;
    wire [63:0] receiver_offer_word1;
    wire [63:0] receiver_offer_word2;
    wire [1:0] receiver_offer_net;
    reg  receiver_keep;
    wire [3:0] receiver_occupied;
    wire merge_0_offered;
    wire merge_0_claims;
    wire merge_0_takes;
    wire merge_0_has_turn;
    wire [63:0] merge_0_given_header;
    wire [63:0] merge_0_given_word0;
    wire [63:0] merge_0_given_word1;
    wire [63:0] merge_0_given_word2;
    wire merge_0_reduces_wait;
    wire merge_0_has_work;
    wire merge_0_access_reads;
    wire [15:0] merge_0_access_read_row;
    wire merge_0_access_writes;
    wire [15:0] merge_0_access_write_row;
    wire [63:0] merge_0_access_key;
    wire [63:0] merge_0_access_value;
    wire merge_0_merges;
    wire merge_0_settled;
    wire merge_0_idle;
    /// It took the flit whose credit is on the link.
    wire merge_0_trace_took;
    wire [1:0] merge_0_trace_step;
    wire [15:0] merge_0_trace_slot;
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    wire merge_0_trace_gave;
    wire inbox_offered;
    reg  [63:0] inbox_offer_header;
    reg  [63:0] inbox_offer_word0;
    reg  [63:0] inbox_offer_word1;
    reg  [63:0] inbox_offer_word2;
    wire inbox_take;
    wire [3:0] inbox_closed;
    wire inbox_piece_valid;
    wire [1:0] inbox_piece_queue;
    /// Which flit of its message it is.
    wire [1:0] inbox_piece_part;
    wire inbox_piece_last;
    wire [63:0] inbox_piece_word0;
    wire [63:0] inbox_piece_word1;
    wire [63:0] inbox_piece_word2;
    wire inbox_spill;
    wire inbox_mid_message;
    wire inbox_refilled;
    wire inbox_command;
    wire inbox_write_done;
    wire inbox_load;
    wire spiller_begun;
    wire spiller_done;
    wire spiller_asks;
    wire spiller_flit_valid;
    wire [63:0] spiller_flit_word0;
    wire [63:0] spiller_flit_word1;
    wire [63:0] spiller_flit_word2;
    wire [63:0] spiller_request;
    wire [3:0] spiller_active;
    wire spiller_wants_refill;
    wire spiller_backlogged;
    wire [31:0] spiller_peak;
    wire spiller_stop_valid;
    wire [3:0] spiller_stop_cause;
    /// The address or word at fault.
    wire [63:0] spiller_stop_value;
    wire [63:0] queue_held;
    wire [3:0] queue_occupied;
    wire [3:0] queue_full;
    wire [3:0] queue_pending;
    wire [8:0] queue_slot;
    wire [63:0] queue_event_word;
    wire [63:0] queue_continuation;
    wire [63:0] queue_pairs_0_even;
    wire [63:0] queue_pairs_0_odd;
    wire [63:0] queue_pairs_1_even;
    wire [63:0] queue_pairs_1_odd;
    wire [63:0] queue_pairs_2_even;
    wire [63:0] queue_pairs_2_odd;
    reg  scheduler_drained;
    wire scheduler_quiet_fired;
    wire scheduler_backlog_fired;
    wire scheduler_crowded;
    wire scheduler_claim;
    wire [1:0] scheduler_claim_queue;
    wire scheduler_finish;
    wire [1:0] scheduler_finish_queue;
    wire scheduler_is_ready;
    /// It starts a thread, rather than resuming one.
    wire scheduler_prepared_starts;
    wire [15:0] scheduler_prepared_pc;
    wire [7:0] scheduler_prepared_thread;
    wire [6:0] scheduler_prepared_generation;
    /// The class that started the thread.
    wire [1:0] scheduler_prepared_thread_class;
    /// Its message is in the queue, unless an alarm started it.
    wire scheduler_prepared_queued;
    wire [8:0] scheduler_prepared_slot;
    wire [63:0] scheduler_prepared_event_word;
    wire [63:0] scheduler_prepared_continuation;
    wire [19:0] scheduler_stack;
    /// It starts a thread, rather than resuming one.
    wire scheduler_entering_starts;
    wire [15:0] scheduler_entering_pc;
    wire [7:0] scheduler_entering_thread;
    wire [6:0] scheduler_entering_generation;
    /// The class that started the thread.
    wire [1:0] scheduler_entering_thread_class;
    /// Its message is in the queue, unless an alarm started it.
    wire scheduler_entering_queued;
    wire [8:0] scheduler_entering_slot;
    wire [63:0] scheduler_entering_event_word;
    wire [63:0] scheduler_entering_continuation;
    wire scheduler_is_running;
    /// It starts a thread, rather than resuming one.
    wire scheduler_running_starts;
    wire [15:0] scheduler_running_pc;
    wire [6:0] scheduler_running_generation;
    /// The class that started the thread.
    wire [1:0] scheduler_running_thread_class;
    wire [8:0] scheduler_running_slot;
    wire [63:0] scheduler_running_continuation;
    wire [63:0] scheduler_own_event;
    wire scheduler_work_ended;
    wire scheduler_has_work;
    wire [8:0] scheduler_live_threads;
    wire scheduler_idle;
    wire scheduler_stop_valid;
    wire [3:0] scheduler_stop_cause;
    /// The address or word at fault.
    wire [63:0] scheduler_stop_value;
    wire scheduler_host_found_waiting;
    /// Its last `wait` or `end`.
    wire [15:0] scheduler_host_found_pc;
    wire [6:0] scheduler_host_found_generation;
    wire [1:0] scheduler_host_found_thread_class;
    wire [8:0] scheduler_used_threads;
    wire pipeline_operand_reads_0_valid;
    /// The message's place in the event queue.
    wire [8:0] pipeline_operand_reads_0_slot;
    /// Which of its flits.
    wire [1:0] pipeline_operand_reads_0_part;
    wire pipeline_operand_reads_1_valid;
    /// The message's place in the event queue.
    wire [8:0] pipeline_operand_reads_1_slot;
    /// Which of its flits.
    wire [1:0] pipeline_operand_reads_1_part;
    wire pipeline_operand_reads_2_valid;
    /// The message's place in the event queue.
    wire [8:0] pipeline_operand_reads_2_slot;
    /// Which of its flits.
    wire [1:0] pipeline_operand_reads_2_part;
    wire pipeline_reading_valid;
    wire [2:0] pipeline_reading_bubble;
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    wire pipeline_reading_begins;
    wire [5:0] pipeline_reading_kind;
    /// The register it writes, or 0.
    wire [4:0] pipeline_reading_rd;
    /// Known from the execute stage on.
    wire [11:0] pipeline_reading_place;
    wire [2:0] pipeline_reading_latency;
    /// It puts a flit on the link.
    wire pipeline_reading_sends;
    wire pipeline_reading_writes_csr;
    wire [2:0] pipeline_reading_funct3;
    wire [6:0] pipeline_reading_funct7;
    wire [4:0] pipeline_reading_rs1;
    wire [4:0] pipeline_reading_rs2;
    /// That of the I or the S type.
    wire [11:0] pipeline_reading_immediate;
    /// How many operands a send or a write has.
    wire [3:0] pipeline_reading_count;
    /// It is an instruction on 32 bits.
    wire pipeline_reading_is_word;
    /// The ALU's adder subtracts, or compares.
    wire pipeline_reading_subtracts;
    wire [15:0] pipeline_reading_pc;
    /// Where a branch, a jump or a label leads.
    wire [21:0] pipeline_reading_target;
    /// Fetch has gone on at the target.
    wire pipeline_reading_is_predicted_taken;
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    wire [1:0] pipeline_reading_part;
    wire pipeline_reading_last_part;
    wire pipeline_executing_valid;
    wire [2:0] pipeline_executing_bubble;
    wire [5:0] pipeline_executing_kind;
    /// The register it writes, or 0.
    wire [4:0] pipeline_executing_rd;
    /// Known from the execute stage on.
    wire [11:0] pipeline_executing_place;
    wire [2:0] pipeline_executing_latency;
    /// It puts a flit on the link.
    wire pipeline_executing_sends;
    wire pipeline_executing_writes_csr;
    wire [2:0] pipeline_executing_funct3;
    wire [6:0] pipeline_executing_funct7;
    wire [4:0] pipeline_executing_rs1;
    wire [4:0] pipeline_executing_rs2;
    /// That of the I or the S type.
    wire [11:0] pipeline_executing_immediate;
    /// How many operands a send or a write has.
    wire [3:0] pipeline_executing_count;
    /// It is an instruction on 32 bits.
    wire pipeline_executing_is_word;
    /// The ALU's adder subtracts, or compares.
    wire pipeline_executing_subtracts;
    wire [15:0] pipeline_executing_pc;
    /// Where a branch, a jump or a label leads.
    wire [21:0] pipeline_executing_target;
    /// Fetch has gone on at the target.
    wire pipeline_executing_is_predicted_taken;
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    wire [1:0] pipeline_executing_part;
    wire pipeline_executing_last_part;
    wire [63:0] pipeline_values_0;
    wire [63:0] pipeline_values_1;
    wire [63:0] pipeline_values_2;
    wire pipeline_committing_valid;
    wire [2:0] pipeline_committing_bubble;
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    wire pipeline_committing_begins;
    wire [5:0] pipeline_committing_kind;
    /// The register it writes, or 0.
    wire [4:0] pipeline_committing_rd;
    /// Known from the execute stage on.
    wire [11:0] pipeline_committing_place;
    wire [2:0] pipeline_committing_latency;
    wire pipeline_committing_writes_csr;
    wire [2:0] pipeline_committing_funct3;
    wire [6:0] pipeline_committing_funct7;
    wire [4:0] pipeline_committing_rs1;
    wire [4:0] pipeline_committing_rs2;
    /// That of the I or the S type.
    wire [11:0] pipeline_committing_immediate;
    /// How many operands a send or a write has.
    wire [3:0] pipeline_committing_count;
    /// It is an instruction on 32 bits.
    wire pipeline_committing_is_word;
    /// The ALU's adder subtracts, or compares.
    wire pipeline_committing_subtracts;
    /// Where a branch, a jump or a label leads.
    wire [21:0] pipeline_committing_target;
    /// Fetch has gone on at the target.
    wire pipeline_committing_is_predicted_taken;
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    wire [1:0] pipeline_committing_part;
    wire pipeline_committing_last_part;
    wire [63:0] pipeline_csr_operand;
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    wire [24:0] pipeline_location_twin;
    /// The offset's bits that may change within a block.
    wire [47:0] pipeline_location_within_block;
    /// The lane that an emitted key is dealt to.
    wire [24:0] pipeline_location_owner;
    wire pipeline_stop_valid;
    wire [3:0] pipeline_stop_cause;
    /// The address or word at fault.
    wire [63:0] pipeline_stop_value;
    wire pipeline_free_ports_read;
    wire pipeline_free_ports_write;
    reg  pipeline_row_access_reads;
    reg  [15:0] pipeline_row_access_read_row;
    reg  pipeline_row_access_writes;
    reg  [15:0] pipeline_row_access_write_row;
    reg  [63:0] pipeline_row_access_key;
    reg  [63:0] pipeline_row_access_value;
    wire [63:0] pipeline_row_even;
    wire [63:0] pipeline_row_odd;
    wire pipeline_idle;
    wire [63:0] csrs_value;
    wire [2:0] csrs_dynamic_rounding;
    wire [8:0] csrs_policy_task_limit;
    wire [8:0] csrs_policy_reduce_limit;
    wire csrs_policy_quiet_armed;
    wire [15:0] csrs_policy_quiet_label;
    wire csrs_policy_backlog_armed;
    wire [15:0] csrs_policy_backlog_label;
    wire csrs_writes_pending;
    wire [63:0] csrs_sharing_helpers;
    wire csrs_sharing_offering;
    wire csrs_sharing_detour_armed;
    wire [15:0] csrs_sharing_detour_from;
    wire [15:0] csrs_sharing_detour_to;
    wire [3:0] csrs_merge_setup_op;
    wire [15:0] csrs_merge_setup_label;
    wire [15:0] csrs_merge_setup_first_row;
    wire [15:0] csrs_merge_setup_last_slot;
    wire [4:0] csrs_merge_setup_key_shift;
    wire csrs_merge_setup_folds;
    wire [2:0] csrs_merge_setup_drain;
    wire outbox_credit_event;
    wire outbox_credit_request;
    wire outbox_work_sent;
    wire outbox_write_sent;
    wire outbox_stop_valid;
    wire [3:0] outbox_stop_cause;
    /// The address or word at fault.
    wire [63:0] outbox_stop_value;
    wire outbox_report_may_go;
    wire outbox_spill_may_go;
    wire outbox_detour_may_go;
    wire outbox_news_sent;
    wire outbox_idle;
    reg  detour_offered;
    wire detour_crowded;
    wire detour_follows;
    wire detour_diverts;
    wire detour_is_off;
    wire detour_goes;
    wire [63:0] detour_word0;
    wire [24:0] detour_helper;
    wire statuses_news_valid;
    wire [63:0] statuses_news_word0;
    wire [63:0] statuses_news_word1;
    wire [63:0] statuses_news_word2;
    wire [24:0] statuses_listener;
    wire [63:0] statuses_busy_lanes;
    wire [63:0] statuses_donors;
    wire statuses_idle;
    wire [24:0] agent_settings_lane;
    wire [24:0] agent_settings_lanes;
    wire [8:0] agent_settings_threads;
    wire [19:0] agent_settings_stack_floor;
    wire [15:0] agent_settings_stack_bytes;
    wire [48:0] agent_settings_memory_end;
    wire [57:0] agent_settings_spill_base;
    wire [4:0] agent_settings_spill_log2;
    wire [31:0] agent_settings_backlog_mark;
    wire [3:0] agent_settings_stack_lanes_log2;
    wire [3:0] agent_settings_node_lanes_log2;
    wire agent_write_code;
    wire agent_write_data;
    wire [31:0] agent_write_address;
    wire [63:0] agent_write_value;
    wire agent_ready;
    wire agent_report_valid;
    wire [63:0] agent_report_word0;
    wire [63:0] agent_report_word1;
    wire [63:0] agent_report_word2;
    wire [31:0] agent_asked_address;
    wire [7:0] agent_asked_thread;
    wire [20:0] agent_asked_index;
    wire [2:0] agent_asked_verb;
    wire agent_look;
    wire agent_halt;
    wire agent_is_halted;
    wire agent_idle;
    wire counters_is_running;
    wire counters_taken;
    reg  [63:0] counters_offer_header;
    reg  [63:0] counters_offer_word0;
    reg  [63:0] counters_offer_word1;
    reg  [63:0] counters_offer_word2;
    reg  counters_merges;
    wire [47:0] counters_retired;
    wire [47:0] counters_merged;
    wire [47:0] counters_value;
    wire unused = &{1'b0, agent_asked_address, agent_asked_index[20:5], agent_asked_verb};

    kvmsr_link_receiver receiver (
        .clock(clock),
        .reset(reset),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .offered(receiver_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .offer_net(receiver_offer_net),
        .take(takes_offer),
        .keep(receiver_keep),
        .occupied(receiver_occupied)
    );

    kvmsr_merge_unit merge_0 (
        .clock(clock),
        .reset(reset),
        .lane(agent_settings_lane),
        .setup_op(csrs_merge_setup_op),
        .setup_label(csrs_merge_setup_label),
        .setup_first_row(csrs_merge_setup_first_row),
        .setup_last_slot(csrs_merge_setup_last_slot),
        .setup_key_shift(csrs_merge_setup_key_shift),
        .setup_folds(csrs_merge_setup_folds),
        .setup_drain(csrs_merge_setup_drain),
        .offered(merge_0_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .claims(merge_0_claims),
        .takes(merge_0_takes),
        .has_turn(merge_0_has_turn),
        .given_header(merge_0_given_header),
        .given_word0(merge_0_given_word0),
        .given_word1(merge_0_given_word1),
        .given_word2(merge_0_given_word2),
        .inbox_takes(inbox_take),
        .reduces_wait(merge_0_reduces_wait),
        .has_work(merge_0_has_work),
        .free_read(pipeline_free_ports_read),
        .free_write(pipeline_free_ports_write),
        .access_reads(merge_0_access_reads),
        .access_read_row(merge_0_access_read_row),
        .access_writes(merge_0_access_writes),
        .access_write_row(merge_0_access_write_row),
        .access_key(merge_0_access_key),
        .access_value(merge_0_access_value),
        .row_even(pipeline_row_even),
        .row_odd(pipeline_row_odd),
        .merges(merge_0_merges),
        .settled(merge_0_settled),
        .idle(merge_0_idle),
        .trace_took(merge_0_trace_took),
        .trace_step(merge_0_trace_step),
        .trace_slot(merge_0_trace_slot),
        .trace_gave(merge_0_trace_gave)
    );

    kvmsr_inbox inbox (
        .clock(clock),
        .reset(reset),
        .offered(inbox_offered),
        .offer_header(inbox_offer_header),
        .offer_word0(inbox_offer_word0),
        .offer_word1(inbox_offer_word1),
        .offer_word2(inbox_offer_word2),
        .take(inbox_take),
        .closed(inbox_closed),
        .piece_valid(inbox_piece_valid),
        .piece_queue(inbox_piece_queue),
        .piece_part(inbox_piece_part),
        .piece_last(inbox_piece_last),
        .piece_word0(inbox_piece_word0),
        .piece_word1(inbox_piece_word1),
        .piece_word2(inbox_piece_word2),
        .spill(inbox_spill),
        .spill_begun(spiller_begun),
        .spill_done(spiller_done),
        .mid_message(inbox_mid_message),
        .refilled(inbox_refilled),
        .command(inbox_command),
        .command_ready(agent_ready),
        .write_done(inbox_write_done),
        .load(inbox_load)
    );

    kvmsr_spiller spiller (
        .clock(clock),
        .reset(reset),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .piece_valid(inbox_piece_valid),
        .piece_queue(inbox_piece_queue),
        .piece_part(inbox_piece_part),
        .piece_last(inbox_piece_last),
        .piece_word0(inbox_piece_word0),
        .piece_word1(inbox_piece_word1),
        .piece_word2(inbox_piece_word2),
        .spill(inbox_spill),
        .is_diverted(detour_diverts),
        .begun(spiller_begun),
        .done(spiller_done),
        .refilled(inbox_refilled),
        .held(queue_held),
        .may_send(outbox_spill_may_go),
        .asks(spiller_asks),
        .flit_valid(spiller_flit_valid),
        .flit_word0(spiller_flit_word0),
        .flit_word1(spiller_flit_word1),
        .flit_word2(spiller_flit_word2),
        .request(spiller_request),
        .active(spiller_active),
        .wants_refill(spiller_wants_refill),
        .backlogged(spiller_backlogged),
        .peak(spiller_peak),
        .stop_valid(spiller_stop_valid),
        .stop_cause(spiller_stop_cause),
        .stop_value(spiller_stop_value)
    );

    kvmsr_event_queue queue (
        .clock(clock),
        .reset(reset),
        .piece_valid(inbox_piece_valid),
        .piece_queue(inbox_piece_queue),
        .piece_part(inbox_piece_part),
        .piece_last(inbox_piece_last),
        .piece_word0(inbox_piece_word0),
        .piece_word1(inbox_piece_word1),
        .piece_word2(inbox_piece_word2),
        .held(queue_held),
        .occupied(queue_occupied),
        .full(queue_full),
        .pending(queue_pending),
        .claim(scheduler_claim),
        .claim_queue(scheduler_claim_queue),
        .slot(queue_slot),
        .event_word(queue_event_word),
        .continuation(queue_continuation),
        .operand_reads_0_valid(pipeline_operand_reads_0_valid),
        .operand_reads_0_slot(pipeline_operand_reads_0_slot),
        .operand_reads_0_part(pipeline_operand_reads_0_part),
        .operand_reads_1_valid(pipeline_operand_reads_1_valid),
        .operand_reads_1_slot(pipeline_operand_reads_1_slot),
        .operand_reads_1_part(pipeline_operand_reads_1_part),
        .operand_reads_2_valid(pipeline_operand_reads_2_valid),
        .operand_reads_2_slot(pipeline_operand_reads_2_slot),
        .operand_reads_2_part(pipeline_operand_reads_2_part),
        .pairs_0_even(queue_pairs_0_even),
        .pairs_0_odd(queue_pairs_0_odd),
        .pairs_1_even(queue_pairs_1_even),
        .pairs_1_odd(queue_pairs_1_odd),
        .pairs_2_even(queue_pairs_2_even),
        .pairs_2_odd(queue_pairs_2_odd),
        .finish(scheduler_finish),
        .finish_queue(scheduler_finish_queue)
    );

    kvmsr_scheduler scheduler (
        .clock(clock),
        .reset(reset),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .policy_task_limit(csrs_policy_task_limit),
        .policy_reduce_limit(csrs_policy_reduce_limit),
        .policy_quiet_armed(csrs_policy_quiet_armed),
        .policy_quiet_label(csrs_policy_quiet_label),
        .policy_backlog_armed(csrs_policy_backlog_armed),
        .policy_backlog_label(csrs_policy_backlog_label),
        .drained(scheduler_drained),
        .backlogged(spiller_backlogged),
        .quiet_fired(scheduler_quiet_fired),
        .backlog_fired(scheduler_backlog_fired),
        .crowded(scheduler_crowded),
        .pending(queue_pending),
        .claim(scheduler_claim),
        .claim_queue(scheduler_claim_queue),
        .slot(queue_slot),
        .event_word(queue_event_word),
        .continuation(queue_continuation),
        .finish(scheduler_finish),
        .finish_queue(scheduler_finish_queue),
        .op_valid(pipeline_committing_valid),
        .op_bubble(pipeline_committing_bubble),
        .op_begins(pipeline_committing_begins),
        .op_kind(pipeline_committing_kind),
        .op_rd(pipeline_committing_rd),
        .op_place(pipeline_committing_place),
        .op_latency(pipeline_committing_latency),
        .op_sends(trace_sends),
        .op_writes_csr(pipeline_committing_writes_csr),
        .op_funct3(pipeline_committing_funct3),
        .op_funct7(pipeline_committing_funct7),
        .op_rs1(pipeline_committing_rs1),
        .op_rs2(pipeline_committing_rs2),
        .op_immediate(pipeline_committing_immediate),
        .op_count(pipeline_committing_count),
        .op_is_word(pipeline_committing_is_word),
        .op_subtracts(pipeline_committing_subtracts),
        .op_pc(trace_pc),
        .op_target(pipeline_committing_target),
        .op_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .op_part(pipeline_committing_part),
        .op_last_part(pipeline_committing_last_part),
        .is_halted(agent_is_halted),
        .is_ready(scheduler_is_ready),
        .prepared_starts(scheduler_prepared_starts),
        .prepared_pc(scheduler_prepared_pc),
        .prepared_thread(scheduler_prepared_thread),
        .prepared_generation(scheduler_prepared_generation),
        .prepared_thread_class(scheduler_prepared_thread_class),
        .prepared_queued(scheduler_prepared_queued),
        .prepared_slot(scheduler_prepared_slot),
        .prepared_event_word(scheduler_prepared_event_word),
        .prepared_continuation(scheduler_prepared_continuation),
        .is_taken(pipeline_reading_begins),
        .stack(scheduler_stack),
        .dispatch(trace_begins),
        .entering_starts(scheduler_entering_starts),
        .entering_pc(scheduler_entering_pc),
        .entering_thread(scheduler_entering_thread),
        .entering_generation(scheduler_entering_generation),
        .entering_thread_class(scheduler_entering_thread_class),
        .entering_queued(scheduler_entering_queued),
        .entering_slot(scheduler_entering_slot),
        .entering_event_word(scheduler_entering_event_word),
        .entering_continuation(scheduler_entering_continuation),
        .is_running(scheduler_is_running),
        .running_starts(scheduler_running_starts),
        .running_pc(scheduler_running_pc),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .own_event(scheduler_own_event),
        .work_ended(scheduler_work_ended),
        .has_work(scheduler_has_work),
        .live_threads(scheduler_live_threads),
        .idle(scheduler_idle),
        .stop_valid(scheduler_stop_valid),
        .stop_cause(scheduler_stop_cause),
        .stop_value(scheduler_stop_value),
        .host_look(agent_look),
        .host_thread(agent_asked_thread),
        .host_found_waiting(scheduler_host_found_waiting),
        .host_found_pc(scheduler_host_found_pc),
        .host_found_generation(scheduler_host_found_generation),
        .host_found_thread_class(scheduler_host_found_thread_class),
        .used_threads(scheduler_used_threads)
    );

    kvmsr_pipeline pipeline (
        .clock(clock),
        .reset(reset),
        .host_code(agent_write_code),
        .host_data(agent_write_data),
        .host_address(agent_write_address),
        .host_value(agent_write_value),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .halt(agent_halt),
        .is_ready(scheduler_is_ready),
        .handler_starts(scheduler_prepared_starts),
        .handler_pc(scheduler_prepared_pc),
        .handler_thread(scheduler_prepared_thread),
        .handler_generation(scheduler_prepared_generation),
        .handler_thread_class(scheduler_prepared_thread_class),
        .handler_queued(scheduler_prepared_queued),
        .handler_slot(scheduler_prepared_slot),
        .handler_event_word(scheduler_prepared_event_word),
        .handler_continuation(scheduler_prepared_continuation),
        .stack(scheduler_stack),
        .operand_reads_0_valid(pipeline_operand_reads_0_valid),
        .operand_reads_0_slot(pipeline_operand_reads_0_slot),
        .operand_reads_0_part(pipeline_operand_reads_0_part),
        .operand_reads_1_valid(pipeline_operand_reads_1_valid),
        .operand_reads_1_slot(pipeline_operand_reads_1_slot),
        .operand_reads_1_part(pipeline_operand_reads_1_part),
        .operand_reads_2_valid(pipeline_operand_reads_2_valid),
        .operand_reads_2_slot(pipeline_operand_reads_2_slot),
        .operand_reads_2_part(pipeline_operand_reads_2_part),
        .pairs_0_even(queue_pairs_0_even),
        .pairs_0_odd(queue_pairs_0_odd),
        .pairs_1_even(queue_pairs_1_even),
        .pairs_1_odd(queue_pairs_1_odd),
        .pairs_2_even(queue_pairs_2_even),
        .pairs_2_odd(queue_pairs_2_odd),
        .credit_event(outbox_credit_event),
        .credit_request(outbox_credit_request),
        .reading_valid(pipeline_reading_valid),
        .reading_bubble(pipeline_reading_bubble),
        .reading_begins(pipeline_reading_begins),
        .reading_kind(pipeline_reading_kind),
        .reading_rd(pipeline_reading_rd),
        .reading_place(pipeline_reading_place),
        .reading_latency(pipeline_reading_latency),
        .reading_sends(pipeline_reading_sends),
        .reading_writes_csr(pipeline_reading_writes_csr),
        .reading_funct3(pipeline_reading_funct3),
        .reading_funct7(pipeline_reading_funct7),
        .reading_rs1(pipeline_reading_rs1),
        .reading_rs2(pipeline_reading_rs2),
        .reading_immediate(pipeline_reading_immediate),
        .reading_count(pipeline_reading_count),
        .reading_is_word(pipeline_reading_is_word),
        .reading_subtracts(pipeline_reading_subtracts),
        .reading_pc(pipeline_reading_pc),
        .reading_target(pipeline_reading_target),
        .reading_is_predicted_taken(pipeline_reading_is_predicted_taken),
        .reading_part(pipeline_reading_part),
        .reading_last_part(pipeline_reading_last_part),
        .executing_valid(pipeline_executing_valid),
        .executing_bubble(pipeline_executing_bubble),
        .executing_begins(trace_begins),
        .executing_kind(pipeline_executing_kind),
        .executing_rd(pipeline_executing_rd),
        .executing_place(pipeline_executing_place),
        .executing_latency(pipeline_executing_latency),
        .executing_sends(pipeline_executing_sends),
        .executing_writes_csr(pipeline_executing_writes_csr),
        .executing_funct3(pipeline_executing_funct3),
        .executing_funct7(pipeline_executing_funct7),
        .executing_rs1(pipeline_executing_rs1),
        .executing_rs2(pipeline_executing_rs2),
        .executing_immediate(pipeline_executing_immediate),
        .executing_count(pipeline_executing_count),
        .executing_is_word(pipeline_executing_is_word),
        .executing_subtracts(pipeline_executing_subtracts),
        .executing_pc(pipeline_executing_pc),
        .executing_target(pipeline_executing_target),
        .executing_is_predicted_taken(pipeline_executing_is_predicted_taken),
        .executing_part(pipeline_executing_part),
        .executing_last_part(pipeline_executing_last_part),
        .values_0(pipeline_values_0),
        .values_1(pipeline_values_1),
        .values_2(pipeline_values_2),
        .dynamic_rounding(csrs_dynamic_rounding),
        .unit_request_valid(unit_request_valid),
        .unit_request_kind(unit_request_kind),
        .unit_request_funct3(unit_request_funct3),
        .unit_request_integer_type(unit_request_integer_type),
        .unit_request_a(unit_request_a),
        .unit_request_b(unit_request_b),
        .unit_request_c(unit_request_c),
        .committing_valid(pipeline_committing_valid),
        .committing_bubble(pipeline_committing_bubble),
        .committing_begins(pipeline_committing_begins),
        .committing_kind(pipeline_committing_kind),
        .committing_rd(pipeline_committing_rd),
        .committing_place(pipeline_committing_place),
        .committing_latency(pipeline_committing_latency),
        .committing_sends(trace_sends),
        .committing_writes_csr(pipeline_committing_writes_csr),
        .committing_funct3(pipeline_committing_funct3),
        .committing_funct7(pipeline_committing_funct7),
        .committing_rs1(pipeline_committing_rs1),
        .committing_rs2(pipeline_committing_rs2),
        .committing_immediate(pipeline_committing_immediate),
        .committing_count(pipeline_committing_count),
        .committing_is_word(pipeline_committing_is_word),
        .committing_subtracts(pipeline_committing_subtracts),
        .committing_pc(trace_pc),
        .committing_target(pipeline_committing_target),
        .committing_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .committing_part(pipeline_committing_part),
        .committing_last_part(pipeline_committing_last_part),
        .csr_operand(pipeline_csr_operand),
        .csr_value(csrs_value),
        .location_twin(pipeline_location_twin),
        .location_within_block(pipeline_location_within_block),
        .location_owner(pipeline_location_owner),
        .stop_valid(pipeline_stop_valid),
        .stop_cause(pipeline_stop_cause),
        .stop_value(pipeline_stop_value),
        .free_ports_read(pipeline_free_ports_read),
        .free_ports_write(pipeline_free_ports_write),
        .row_access_reads(pipeline_row_access_reads),
        .row_access_read_row(pipeline_row_access_read_row),
        .row_access_writes(pipeline_row_access_writes),
        .row_access_write_row(pipeline_row_access_write_row),
        .row_access_key(pipeline_row_access_key),
        .row_access_value(pipeline_row_access_value),
        .row_even(pipeline_row_even),
        .row_odd(pipeline_row_odd),
        .unit_reply_valid(unit_reply_valid),
        .unit_reply_value(unit_reply_value),
        .unit_reply_flags(unit_reply_flags),
        .slow_reply_valid(slow_reply_valid),
        .slow_reply_value(slow_reply_value),
        .slow_reply_flags(slow_reply_flags),
        .written_rd(trace_rd),
        .written_value(trace_value),
        .written_is_slow(trace_is_slow),
        .idle(pipeline_idle)
    );

    kvmsr_csrs csrs (
        .clock(clock),
        .reset(reset),
        .executing_valid(pipeline_executing_valid),
        .executing_bubble(pipeline_executing_bubble),
        .executing_begins(trace_begins),
        .executing_kind(pipeline_executing_kind),
        .executing_rd(pipeline_executing_rd),
        .executing_place(pipeline_executing_place),
        .executing_latency(pipeline_executing_latency),
        .executing_sends(pipeline_executing_sends),
        .executing_writes_csr(pipeline_executing_writes_csr),
        .executing_funct3(pipeline_executing_funct3),
        .executing_funct7(pipeline_executing_funct7),
        .executing_rs1(pipeline_executing_rs1),
        .executing_rs2(pipeline_executing_rs2),
        .executing_immediate(pipeline_executing_immediate),
        .executing_count(pipeline_executing_count),
        .executing_is_word(pipeline_executing_is_word),
        .executing_subtracts(pipeline_executing_subtracts),
        .executing_pc(pipeline_executing_pc),
        .executing_target(pipeline_executing_target),
        .executing_is_predicted_taken(pipeline_executing_is_predicted_taken),
        .executing_part(pipeline_executing_part),
        .executing_last_part(pipeline_executing_last_part),
        .op_valid(pipeline_committing_valid),
        .op_bubble(pipeline_committing_bubble),
        .op_begins(pipeline_committing_begins),
        .op_kind(pipeline_committing_kind),
        .op_rd(pipeline_committing_rd),
        .op_place(pipeline_committing_place),
        .op_latency(pipeline_committing_latency),
        .op_sends(trace_sends),
        .op_writes_csr(pipeline_committing_writes_csr),
        .op_funct3(pipeline_committing_funct3),
        .op_funct7(pipeline_committing_funct7),
        .op_rs1(pipeline_committing_rs1),
        .op_rs2(pipeline_committing_rs2),
        .op_immediate(pipeline_committing_immediate),
        .op_count(pipeline_committing_count),
        .op_is_word(pipeline_committing_is_word),
        .op_subtracts(pipeline_committing_subtracts),
        .op_pc(trace_pc),
        .op_target(pipeline_committing_target),
        .op_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .op_part(pipeline_committing_part),
        .op_last_part(pipeline_committing_last_part),
        .a(pipeline_csr_operand),
        .value(csrs_value),
        .now(now),
        .is_reloaded(agent_write_code),
        .retired(counters_retired),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .running_starts(scheduler_running_starts),
        .running_pc(scheduler_running_pc),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .own_event(scheduler_own_event),
        .crowded(scheduler_crowded),
        .unit_reply_valid(unit_reply_valid),
        .unit_reply_value(unit_reply_value),
        .unit_reply_flags(unit_reply_flags),
        .slow_reply_valid(slow_reply_valid),
        .slow_reply_value(slow_reply_value),
        .slow_reply_flags(slow_reply_flags),
        .dynamic_rounding(csrs_dynamic_rounding),
        .policy_task_limit(csrs_policy_task_limit),
        .policy_reduce_limit(csrs_policy_reduce_limit),
        .policy_quiet_armed(csrs_policy_quiet_armed),
        .policy_quiet_label(csrs_policy_quiet_label),
        .policy_backlog_armed(csrs_policy_backlog_armed),
        .policy_backlog_label(csrs_policy_backlog_label),
        .quiet_fired(scheduler_quiet_fired),
        .backlog_fired(scheduler_backlog_fired),
        .work_sent(outbox_work_sent),
        .work_ended(scheduler_work_ended),
        .write_sent(outbox_write_sent),
        .write_done(inbox_write_done),
        .writes_pending(csrs_writes_pending),
        .sharing_helpers(csrs_sharing_helpers),
        .sharing_offering(csrs_sharing_offering),
        .sharing_detour_armed(csrs_sharing_detour_armed),
        .sharing_detour_from(csrs_sharing_detour_from),
        .sharing_detour_to(csrs_sharing_detour_to),
        .busy_lanes(statuses_busy_lanes),
        .donors(statuses_donors),
        .merge_setup_op(csrs_merge_setup_op),
        .merge_setup_label(csrs_merge_setup_label),
        .merge_setup_first_row(csrs_merge_setup_first_row),
        .merge_setup_last_slot(csrs_merge_setup_last_slot),
        .merge_setup_key_shift(csrs_merge_setup_key_shift),
        .merge_setup_folds(csrs_merge_setup_folds),
        .merge_setup_drain(csrs_merge_setup_drain),
        .merged(counters_merged)
    );

    kvmsr_outbox outbox (
        .clock(clock),
        .reset(reset),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .credit_event(outbox_credit_event),
        .credit_request(outbox_credit_request),
        .reading_valid(pipeline_reading_valid),
        .reading_bubble(pipeline_reading_bubble),
        .reading_begins(pipeline_reading_begins),
        .reading_kind(pipeline_reading_kind),
        .reading_rd(pipeline_reading_rd),
        .reading_place(pipeline_reading_place),
        .reading_latency(pipeline_reading_latency),
        .reading_sends(pipeline_reading_sends),
        .reading_writes_csr(pipeline_reading_writes_csr),
        .reading_funct3(pipeline_reading_funct3),
        .reading_funct7(pipeline_reading_funct7),
        .reading_rs1(pipeline_reading_rs1),
        .reading_rs2(pipeline_reading_rs2),
        .reading_immediate(pipeline_reading_immediate),
        .reading_count(pipeline_reading_count),
        .reading_is_word(pipeline_reading_is_word),
        .reading_subtracts(pipeline_reading_subtracts),
        .reading_pc(pipeline_reading_pc),
        .reading_target(pipeline_reading_target),
        .reading_is_predicted_taken(pipeline_reading_is_predicted_taken),
        .reading_part(pipeline_reading_part),
        .reading_last_part(pipeline_reading_last_part),
        .executing_valid(pipeline_executing_valid),
        .executing_bubble(pipeline_executing_bubble),
        .executing_begins(trace_begins),
        .executing_kind(pipeline_executing_kind),
        .executing_rd(pipeline_executing_rd),
        .executing_place(pipeline_executing_place),
        .executing_latency(pipeline_executing_latency),
        .executing_sends(pipeline_executing_sends),
        .executing_writes_csr(pipeline_executing_writes_csr),
        .executing_funct3(pipeline_executing_funct3),
        .executing_funct7(pipeline_executing_funct7),
        .executing_rs1(pipeline_executing_rs1),
        .executing_rs2(pipeline_executing_rs2),
        .executing_immediate(pipeline_executing_immediate),
        .executing_count(pipeline_executing_count),
        .executing_is_word(pipeline_executing_is_word),
        .executing_subtracts(pipeline_executing_subtracts),
        .executing_pc(pipeline_executing_pc),
        .executing_target(pipeline_executing_target),
        .executing_is_predicted_taken(pipeline_executing_is_predicted_taken),
        .executing_part(pipeline_executing_part),
        .executing_last_part(pipeline_executing_last_part),
        .values_0(pipeline_values_0),
        .values_1(pipeline_values_1),
        .values_2(pipeline_values_2),
        .own_event(scheduler_own_event),
        .committing_valid(pipeline_committing_valid),
        .committing_bubble(pipeline_committing_bubble),
        .committing_begins(pipeline_committing_begins),
        .committing_kind(pipeline_committing_kind),
        .committing_rd(pipeline_committing_rd),
        .committing_place(pipeline_committing_place),
        .committing_latency(pipeline_committing_latency),
        .committing_sends(trace_sends),
        .committing_writes_csr(pipeline_committing_writes_csr),
        .committing_funct3(pipeline_committing_funct3),
        .committing_funct7(pipeline_committing_funct7),
        .committing_rs1(pipeline_committing_rs1),
        .committing_rs2(pipeline_committing_rs2),
        .committing_immediate(pipeline_committing_immediate),
        .committing_count(pipeline_committing_count),
        .committing_is_word(pipeline_committing_is_word),
        .committing_subtracts(pipeline_committing_subtracts),
        .committing_pc(trace_pc),
        .committing_target(pipeline_committing_target),
        .committing_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .committing_part(pipeline_committing_part),
        .committing_last_part(pipeline_committing_last_part),
        .location_twin(pipeline_location_twin),
        .location_within_block(pipeline_location_within_block),
        .location_owner(pipeline_location_owner),
        .work_sent(outbox_work_sent),
        .write_sent(outbox_write_sent),
        .stop_valid(outbox_stop_valid),
        .stop_cause(outbox_stop_cause),
        .stop_value(outbox_stop_value),
        .report_valid(agent_report_valid),
        .report_word0(agent_report_word0),
        .report_word1(agent_report_word1),
        .report_word2(agent_report_word2),
        .report_may_go(outbox_report_may_go),
        .spill_may_go(outbox_spill_may_go),
        .spill_asks(spiller_asks),
        .spill_valid(spiller_flit_valid),
        .spill_word0(spiller_flit_word0),
        .spill_word1(spiller_flit_word1),
        .spill_word2(spiller_flit_word2),
        .spill_request(spiller_request),
        .detour_may_go(outbox_detour_may_go),
        .detour_goes(detour_goes),
        .detour_word0(detour_word0),
        .detour_helper(detour_helper),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .news_valid(statuses_news_valid),
        .news_word0(statuses_news_word0),
        .news_word1(statuses_news_word1),
        .news_word2(statuses_news_word2),
        .listener(statuses_listener),
        .news_sent(outbox_news_sent),
        .freed(takes_offer),
        .freed_net(receiver_offer_net),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .tx_header(tx_header),
        .tx_word0(tx_word0),
        .tx_word1(tx_word1),
        .tx_word2(tx_word2),
        .idle(outbox_idle)
    );

    kvmsr_detour detour (
        .clock(clock),
        .reset(reset),
        .lane(agent_settings_lane),
        .sharing_helpers(csrs_sharing_helpers),
        .sharing_offering(csrs_sharing_offering),
        .sharing_detour_armed(csrs_sharing_detour_armed),
        .sharing_detour_from(csrs_sharing_detour_from),
        .sharing_detour_to(csrs_sharing_detour_to),
        .offered(detour_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .crowded(detour_crowded),
        .spill_begun(spiller_begun),
        .follows(detour_follows),
        .diverts(detour_diverts),
        .is_off(detour_is_off),
        .link_free(outbox_detour_may_go),
        .goes(detour_goes),
        .word0(detour_word0),
        .helper(detour_helper)
    );

    kvmsr_status_table statuses (
        .clock(clock),
        .reset(reset),
        .lane(agent_settings_lane),
        .lanes(agent_settings_lanes),
        .sharing_helpers(csrs_sharing_helpers),
        .sharing_offering(csrs_sharing_offering),
        .sharing_detour_armed(csrs_sharing_detour_armed),
        .sharing_detour_from(csrs_sharing_detour_from),
        .sharing_detour_to(csrs_sharing_detour_to),
        .is_running(scheduler_is_running),
        .heard(inbox_load),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .news_valid(statuses_news_valid),
        .news_word0(statuses_news_word0),
        .news_word1(statuses_news_word1),
        .news_word2(statuses_news_word2),
        .listener(statuses_listener),
        .sent(outbox_news_sent),
        .busy_lanes(statuses_busy_lanes),
        .donors(statuses_donors),
        .idle(statuses_idle)
    );

    kvmsr_host_agent agent (
        .clock(clock),
        .reset(reset),
        .lane(number),
        .lanes(lanes),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .write_code(agent_write_code),
        .write_data(agent_write_data),
        .write_address(agent_write_address),
        .write_value(agent_write_value),
        .command(inbox_command),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .ready(agent_ready),
        .report_valid(agent_report_valid),
        .report_word0(agent_report_word0),
        .report_word1(agent_report_word1),
        .report_word2(agent_report_word2),
        .report_taken(outbox_report_may_go),
        .asked_address(agent_asked_address),
        .asked_thread(agent_asked_thread),
        .asked_index(agent_asked_index),
        .asked_verb(agent_asked_verb),
        .look(agent_look),
        .counter_value(counters_value),
        .found_waiting(scheduler_host_found_waiting),
        .found_pc(scheduler_host_found_pc),
        .found_generation(scheduler_host_found_generation),
        .found_thread_class(scheduler_host_found_thread_class),
        .used_threads(scheduler_used_threads),
        .op_valid(pipeline_committing_valid),
        .op_bubble(pipeline_committing_bubble),
        .op_begins(pipeline_committing_begins),
        .op_kind(pipeline_committing_kind),
        .op_rd(pipeline_committing_rd),
        .op_place(pipeline_committing_place),
        .op_latency(pipeline_committing_latency),
        .op_sends(trace_sends),
        .op_writes_csr(pipeline_committing_writes_csr),
        .op_funct3(pipeline_committing_funct3),
        .op_funct7(pipeline_committing_funct7),
        .op_rs1(pipeline_committing_rs1),
        .op_rs2(pipeline_committing_rs2),
        .op_immediate(pipeline_committing_immediate),
        .op_count(pipeline_committing_count),
        .op_is_word(pipeline_committing_is_word),
        .op_subtracts(pipeline_committing_subtracts),
        .op_pc(trace_pc),
        .op_target(pipeline_committing_target),
        .op_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .op_part(pipeline_committing_part),
        .op_last_part(pipeline_committing_last_part),
        .send_stop_valid(outbox_stop_valid),
        .send_stop_cause(outbox_stop_cause),
        .send_stop_value(outbox_stop_value),
        .pipeline_stop_valid(pipeline_stop_valid),
        .pipeline_stop_cause(pipeline_stop_cause),
        .pipeline_stop_value(pipeline_stop_value),
        .spiller_stop_valid(spiller_stop_valid),
        .spiller_stop_cause(spiller_stop_cause),
        .spiller_stop_value(spiller_stop_value),
        .scheduler_stop_valid(scheduler_stop_valid),
        .scheduler_stop_cause(scheduler_stop_cause),
        .scheduler_stop_value(scheduler_stop_value),
        .is_running(scheduler_is_running),
        .running_starts(scheduler_running_starts),
        .running_pc(scheduler_running_pc),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .prepared_starts(scheduler_prepared_starts),
        .prepared_pc(scheduler_prepared_pc),
        .prepared_thread(scheduler_prepared_thread),
        .prepared_generation(scheduler_prepared_generation),
        .prepared_thread_class(scheduler_prepared_thread_class),
        .prepared_queued(scheduler_prepared_queued),
        .prepared_slot(scheduler_prepared_slot),
        .prepared_event_word(scheduler_prepared_event_word),
        .prepared_continuation(scheduler_prepared_continuation),
        .halt(agent_halt),
        .is_halted(agent_is_halted),
        .idle(agent_idle)
    );

    kvmsr_counters counters (
        .clock(clock),
        .reset(reset),
        .op_valid(pipeline_committing_valid),
        .op_bubble(pipeline_committing_bubble),
        .op_begins(pipeline_committing_begins),
        .op_kind(pipeline_committing_kind),
        .op_rd(pipeline_committing_rd),
        .op_place(pipeline_committing_place),
        .op_latency(pipeline_committing_latency),
        .op_sends(trace_sends),
        .op_writes_csr(pipeline_committing_writes_csr),
        .op_funct3(pipeline_committing_funct3),
        .op_funct7(pipeline_committing_funct7),
        .op_rs1(pipeline_committing_rs1),
        .op_rs2(pipeline_committing_rs2),
        .op_immediate(pipeline_committing_immediate),
        .op_count(pipeline_committing_count),
        .op_is_word(pipeline_committing_is_word),
        .op_subtracts(pipeline_committing_subtracts),
        .op_pc(trace_pc),
        .op_target(pipeline_committing_target),
        .op_is_predicted_taken(pipeline_committing_is_predicted_taken),
        .op_part(pipeline_committing_part),
        .op_last_part(pipeline_committing_last_part),
        .is_running(counters_is_running),
        .dispatch(trace_begins),
        .handler_starts(scheduler_entering_starts),
        .handler_pc(scheduler_entering_pc),
        .handler_thread(scheduler_entering_thread),
        .handler_generation(scheduler_entering_generation),
        .handler_thread_class(scheduler_entering_thread_class),
        .handler_queued(scheduler_entering_queued),
        .handler_slot(scheduler_entering_slot),
        .handler_event_word(scheduler_entering_event_word),
        .handler_continuation(scheduler_entering_continuation),
        .threads_alive(scheduler_live_threads),
        .taken(counters_taken),
        .offer_header(counters_offer_header),
        .offer_word0(counters_offer_word0),
        .offer_word1(counters_offer_word1),
        .offer_word2(counters_offer_word2),
        .piece_valid(inbox_piece_valid),
        .piece_queue(inbox_piece_queue),
        .piece_part(inbox_piece_part),
        .piece_last(inbox_piece_last),
        .piece_word0(inbox_piece_word0),
        .piece_word1(inbox_piece_word1),
        .piece_word2(inbox_piece_word2),
        .held(queue_held),
        .spilled(spiller_done),
        .spill_peak(spiller_peak),
        .detoured(detour_goes),
        .merges(counters_merges),
        .is_reloaded(agent_write_code),
        .settings_lane(agent_settings_lane),
        .settings_lanes(agent_settings_lanes),
        .settings_threads(agent_settings_threads),
        .settings_stack_floor(agent_settings_stack_floor),
        .settings_stack_bytes(agent_settings_stack_bytes),
        .settings_memory_end(agent_settings_memory_end),
        .settings_spill_base(agent_settings_spill_base),
        .settings_spill_log2(agent_settings_spill_log2),
        .settings_backlog_mark(agent_settings_backlog_mark),
        .settings_stack_lanes_log2(agent_settings_stack_lanes_log2),
        .settings_node_lanes_log2(agent_settings_node_lanes_log2),
        .twin(pipeline_location_twin),
        .retired(counters_retired),
        .merged(counters_merged),
        .read(agent_look),
        .chosen(agent_asked_index[4:0]),
        .value(counters_value)
    );

    assign idle = !(|receiver_occupied) && is_merge_idle && !spiller_wants_refill && scheduler_idle && pipeline_idle && outbox_idle && statuses_idle && agent_idle;
    assign trace_retires = pipeline_committing_valid && pipeline_committing_last_part;
    assign takes_offer = (inbox_take && !is_merge_turn) || is_taken_by_merge || detour_goes;
    assign merge_0_offered = receiver_offered && !inbox_mid_message && detour_is_off;
    assign merge_0_reduces_wait = queue_pending[2] | spiller_active[2];
    assign merge_0_has_work = scheduler_has_work || csrs_policy_quiet_armed;
    assign inbox_offered = is_merge_turn || (receiver_offered && !detour_follows && !is_for_merge);
    assign inbox_closed = queue_full | spiller_active;
    assign detour_crowded = !inbox_mid_message && (queue_full[2] || spiller_active[2]);
    assign counters_is_running = scheduler_is_running && !agent_is_halted;
    assign counters_taken = takes_offer || inbox_take;

    always @* begin
        is_merge_turn = 1'd0;
        sorted_flit_header = receiver_offer_header;
        sorted_flit_word1 = receiver_offer_word1;
        sorted_flit_word2 = receiver_offer_word2;
        pipeline_row_access_key = NO_ACCESS_key;
        pipeline_row_access_value = NO_ACCESS_value;
        counters_merges = 1'd0;
        trace_merge_took = NO_MERGE_TRACE_took;
        trace_merge_slot = NO_MERGE_TRACE_slot;
        trace_merge_gave = NO_MERGE_TRACE_gave;
        is_merge_turn = merge_0_has_turn;
        if (merge_0_has_turn) begin
            sorted_flit_header = merge_0_given_header;
            sorted_flit_word1 = merge_0_given_word1;
            sorted_flit_word2 = merge_0_given_word2;
        end
        pipeline_row_access_key = merge_0_access_key;
        pipeline_row_access_value = merge_0_access_value;
        counters_merges = merge_0_merges;
        trace_merge_took = merge_0_trace_took;
        trace_merge_slot = merge_0_trace_slot;
        trace_merge_gave = merge_0_trace_gave;
        receiver_keep = is_merge_turn;
        inbox_offer_header = sorted_flit_header;
        inbox_offer_word1 = sorted_flit_word1;
        inbox_offer_word2 = sorted_flit_word2;
        detour_offered = receiver_offered && !is_merge_turn;
        counters_offer_header = sorted_flit_header;
        counters_offer_word1 = sorted_flit_word1;
        counters_offer_word2 = sorted_flit_word2;
    end

    always @* begin
        is_for_merge = 1'd0;
        is_for_merge = merge_0_claims;
    end

    always @* begin
        is_taken_by_merge = 1'd0;
        is_taken_by_merge = merge_0_takes;
    end

    always @* begin
        sorted_flit_word0 = receiver_offer_word0;
        if (merge_0_has_turn) begin
            sorted_flit_word0 = merge_0_given_word0;
        end
        inbox_offer_word0 = sorted_flit_word0;
        counters_offer_word0 = sorted_flit_word0;
    end

    always @* begin
        pipeline_row_access_reads = NO_ACCESS_reads;
        pipeline_row_access_reads = merge_0_access_reads;
    end

    always @* begin
        pipeline_row_access_read_row = NO_ACCESS_read_row;
        pipeline_row_access_read_row = merge_0_access_read_row;
    end

    always @* begin
        pipeline_row_access_writes = NO_ACCESS_writes;
        pipeline_row_access_writes = merge_0_access_writes;
    end

    always @* begin
        pipeline_row_access_write_row = NO_ACCESS_write_row;
        pipeline_row_access_write_row = merge_0_access_write_row;
    end

    always @* begin
        is_merge_settled = 1'd1;
        is_merge_settled = merge_0_settled;
        scheduler_drained = !(|queue_occupied) && !(|spiller_active) && is_merge_settled && !csrs_writes_pending;
    end

    always @* begin
        is_merge_idle = 1'd1;
        is_merge_idle = merge_0_idle;
    end

    always @* begin
        trace_merge_step = NO_MERGE_TRACE_step;
        trace_merge_step = merge_0_trace_step;
    end
endmodule
