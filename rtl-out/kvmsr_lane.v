// Generated from kvmsr_hdl::lane::Lane, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_lane (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] number,
    input  wire [24:0] lanes,
    input  wire [63:0] now,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output wire [63:0] tx_header,
    output wire [63:0] tx_word0,
    output wire [63:0] tx_word1,
    output wire [63:0] tx_word2,
    output wire idle,
    output wire trace_retires,
    output wire [15:0] trace_pc,
    output wire trace_sends,
    output wire [4:0] trace_rd,
    output wire [63:0] trace_value,
    output wire trace_begins,
    output wire [7:0] trace_thread,
    output wire [63:0] trace_event_word,
    output wire trace_queued,
    output wire float_request_valid,
    output wire [5:0] float_request_kind,
    output wire [2:0] float_request_funct3,
    output wire [1:0] float_request_integer_type,
    output wire [63:0] float_request_a,
    output wire [63:0] float_request_b,
    output wire [63:0] float_request_c,
    input  wire float_reply_valid,
    input  wire [63:0] float_reply_value,
    input  wire [4:0] float_reply_flags,
    output wire divide_request_valid,
    output wire [5:0] divide_request_kind,
    output wire [2:0] divide_request_funct3,
    output wire [1:0] divide_request_integer_type,
    output wire [63:0] divide_request_a,
    output wire [63:0] divide_request_b,
    output wire [63:0] divide_request_c,
    input  wire divide_reply_valid,
    input  wire [63:0] divide_reply_value,
    input  wire [4:0] divide_reply_flags
);
    wire receiver_offered;
    wire [63:0] receiver_offer_header;
    wire [63:0] receiver_offer_word0;
    wire [63:0] receiver_offer_word1;
    wire [63:0] receiver_offer_word2;
    wire [1:0] receiver_offer_net;
    wire receiver_take;
    wire [3:0] receiver_occupied;
    wire inbox_offered;
    wire inbox_take;
    wire [3:0] inbox_closed;
    wire inbox_piece_valid;
    wire [1:0] inbox_piece_queue;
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
    wire detour_crowded;
    wire detour_claims;
    wire detour_link_free;
    wire detour_goes;
    wire [63:0] detour_word0;
    wire [24:0] detour_helper;
    wire loads_news_valid;
    wire [63:0] loads_news_word0;
    wire [63:0] loads_news_word1;
    wire [63:0] loads_news_word2;
    wire [24:0] loads_listener;
    wire [63:0] loads_busy_lanes;
    wire [63:0] loads_donors;
    wire loads_idle;
    wire [24:0] locator_location_home;
    wire [24:0] locator_location_twin;
    wire [47:0] locator_location_within_block;
    wire spiller_begun;
    wire spiller_done;
    wire spiller_may_send;
    wire spiller_flit_valid;
    wire [63:0] spiller_flit_word0;
    wire [63:0] spiller_flit_word1;
    wire [63:0] spiller_flit_word2;
    wire [3:0] spiller_active;
    wire spiller_wants_refill;
    wire spiller_backlogged;
    wire [31:0] spiller_peak;
    wire spiller_stop_valid;
    wire [3:0] spiller_stop_cause;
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
    wire scheduler_drained;
    wire scheduler_quiet_fired;
    wire scheduler_backlog_fired;
    wire scheduler_crowded;
    wire scheduler_claim;
    wire [1:0] scheduler_claim_queue;
    wire scheduler_finish;
    wire [1:0] scheduler_finish_queue;
    wire scheduler_leave;
    wire scheduler_prepared_starts;
    wire [15:0] scheduler_prepared_pc;
    wire [19:0] scheduler_prepared_stack;
    wire [7:0] scheduler_prepared_thread;
    wire [6:0] scheduler_prepared_generation;
    wire [1:0] scheduler_prepared_thread_class;
    wire scheduler_prepared_queued;
    wire [8:0] scheduler_prepared_slot;
    wire [63:0] scheduler_prepared_event_word;
    wire [63:0] scheduler_prepared_continuation;
    wire scheduler_is_running;
    wire scheduler_running_starts;
    wire [15:0] scheduler_running_pc;
    wire [19:0] scheduler_running_stack;
    wire [6:0] scheduler_running_generation;
    wire [1:0] scheduler_running_thread_class;
    wire [8:0] scheduler_running_slot;
    wire [63:0] scheduler_running_continuation;
    wire [63:0] scheduler_own_event;
    wire scheduler_work_ended;
    wire [8:0] scheduler_free_threads;
    wire scheduler_idle;
    wire scheduler_stop_valid;
    wire [3:0] scheduler_stop_cause;
    wire [63:0] scheduler_stop_value;
    wire scheduler_host_found_waiting;
    wire [15:0] scheduler_host_found_pc;
    wire [6:0] scheduler_host_found_generation;
    wire [1:0] scheduler_host_found_thread_class;
    wire [8:0] scheduler_used_threads;
    wire pipeline_read_pair_0;
    wire pipeline_read_pair_1;
    wire pipeline_read_pair_2;
    wire [15:0] pipeline_pair_address_0;
    wire [15:0] pipeline_pair_address_1;
    wire [15:0] pipeline_pair_address_2;
    wire pipeline_op_valid;
    wire [5:0] pipeline_op_kind;
    wire [2:0] pipeline_op_funct3;
    wire [4:0] pipeline_op_rd;
    wire pipeline_op_late;
    wire [31:0] pipeline_op_immediate;
    wire [19:0] pipeline_op_target;
    wire [1:0] pipeline_op_part;
    wire pipeline_op_last_part;
    wire [63:0] pipeline_values_0;
    wire [63:0] pipeline_values_1;
    wire [63:0] pipeline_values_2;
    wire pipeline_unit_busy;
    wire pipeline_jump;
    wire pipeline_stop_of_flow_valid;
    wire [3:0] pipeline_stop_of_flow_cause;
    wire [63:0] pipeline_stop_of_flow_value;
    wire pipeline_stop_of_scratchpad_valid;
    wire [3:0] pipeline_stop_of_scratchpad_cause;
    wire [63:0] pipeline_stop_of_scratchpad_value;
    wire pipeline_writing;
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
    wire outbox_blocked;
    wire outbox_work_sent;
    wire outbox_write_sent;
    wire outbox_stop_valid;
    wire [3:0] outbox_stop_cause;
    wire [63:0] outbox_stop_value;
    wire outbox_system_open;
    wire outbox_news_sent;
    wire outbox_detour_room;
    wire outbox_freed;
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
    wire agent_idle;
    wire counters_is_running;
    wire [8:0] counters_threads_alive;
    wire counters_taken;
    wire [47:0] counters_retired;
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
        .take(receiver_take),
        .keep(1'd0),
        .occupied(receiver_occupied)
    );

    kvmsr_inbox inbox (
        .clock(clock),
        .reset(reset),
        .offered(inbox_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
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

    kvmsr_detour detour (
        .clock(clock),
        .reset(reset),
        .lane(agent_settings_lane),
        .sharing_helpers(csrs_sharing_helpers),
        .sharing_offering(csrs_sharing_offering),
        .sharing_detour_armed(csrs_sharing_detour_armed),
        .sharing_detour_from(csrs_sharing_detour_from),
        .sharing_detour_to(csrs_sharing_detour_to),
        .offered(receiver_offered),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .crowded(detour_crowded),
        .spill_begun(spiller_begun),
        .claims(detour_claims),
        .link_free(detour_link_free),
        .goes(detour_goes),
        .word0(detour_word0),
        .helper(detour_helper)
    );

    kvmsr_loads loads (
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
        .news_valid(loads_news_valid),
        .news_word0(loads_news_word0),
        .news_word1(loads_news_word1),
        .news_word2(loads_news_word2),
        .listener(loads_listener),
        .sent(outbox_news_sent),
        .busy_lanes(loads_busy_lanes),
        .donors(loads_donors),
        .idle(loads_idle)
    );

    kvmsr_locator locator (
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
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .a(pipeline_values_0),
        .b(pipeline_values_1),
        .location_home(locator_location_home),
        .location_twin(locator_location_twin),
        .location_within_block(locator_location_within_block)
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
        .begun(spiller_begun),
        .done(spiller_done),
        .mid_message(inbox_mid_message),
        .refilled(inbox_refilled),
        .held(queue_held),
        .may_send(spiller_may_send),
        .flit_valid(spiller_flit_valid),
        .flit_word0(spiller_flit_word0),
        .flit_word1(spiller_flit_word1),
        .flit_word2(spiller_flit_word2),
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
        .read_pair_0(pipeline_read_pair_0),
        .read_pair_1(pipeline_read_pair_1),
        .read_pair_2(pipeline_read_pair_2),
        .pair_address_0(pipeline_pair_address_0),
        .pair_address_1(pipeline_pair_address_1),
        .pair_address_2(pipeline_pair_address_2),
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
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .halt(agent_halt),
        .leave(scheduler_leave),
        .dispatch(trace_begins),
        .prepared_starts(scheduler_prepared_starts),
        .prepared_pc(scheduler_prepared_pc),
        .prepared_stack(scheduler_prepared_stack),
        .prepared_thread(scheduler_prepared_thread),
        .prepared_generation(scheduler_prepared_generation),
        .prepared_thread_class(scheduler_prepared_thread_class),
        .prepared_queued(scheduler_prepared_queued),
        .prepared_slot(scheduler_prepared_slot),
        .prepared_event_word(scheduler_prepared_event_word),
        .prepared_continuation(scheduler_prepared_continuation),
        .is_running(scheduler_is_running),
        .running_starts(scheduler_running_starts),
        .running_pc(scheduler_running_pc),
        .running_stack(scheduler_running_stack),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .own_event(scheduler_own_event),
        .work_ended(scheduler_work_ended),
        .free_threads(scheduler_free_threads),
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
        .lane(agent_settings_lane),
        .leave(scheduler_leave),
        .dispatch(trace_begins),
        .handler_starts(scheduler_prepared_starts),
        .handler_pc(scheduler_prepared_pc),
        .handler_stack(scheduler_prepared_stack),
        .handler_thread(scheduler_prepared_thread),
        .handler_generation(scheduler_prepared_generation),
        .handler_thread_class(scheduler_prepared_thread_class),
        .handler_queued(scheduler_prepared_queued),
        .handler_slot(scheduler_prepared_slot),
        .handler_event_word(scheduler_prepared_event_word),
        .handler_continuation(scheduler_prepared_continuation),
        .read_pair_0(pipeline_read_pair_0),
        .read_pair_1(pipeline_read_pair_1),
        .read_pair_2(pipeline_read_pair_2),
        .pair_address_0(pipeline_pair_address_0),
        .pair_address_1(pipeline_pair_address_1),
        .pair_address_2(pipeline_pair_address_2),
        .pairs_0_even(queue_pairs_0_even),
        .pairs_0_odd(queue_pairs_0_odd),
        .pairs_1_even(queue_pairs_1_even),
        .pairs_1_odd(queue_pairs_1_odd),
        .pairs_2_even(queue_pairs_2_even),
        .pairs_2_odd(queue_pairs_2_odd),
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .values_0(pipeline_values_0),
        .values_1(pipeline_values_1),
        .values_2(pipeline_values_2),
        .send_blocked(outbox_blocked),
        .unit_busy(pipeline_unit_busy),
        .jump(pipeline_jump),
        .home(locator_location_home),
        .csr_value(csrs_value),
        .dynamic_rounding(csrs_dynamic_rounding),
        .float_request_valid(float_request_valid),
        .float_request_kind(float_request_kind),
        .float_request_funct3(float_request_funct3),
        .float_request_integer_type(float_request_integer_type),
        .float_request_a(float_request_a),
        .float_request_b(float_request_b),
        .float_request_c(float_request_c),
        .float_reply_valid(float_reply_valid),
        .float_reply_value(float_reply_value),
        .float_reply_flags(float_reply_flags),
        .divide_request_valid(divide_request_valid),
        .divide_request_kind(divide_request_kind),
        .divide_request_funct3(divide_request_funct3),
        .divide_request_integer_type(divide_request_integer_type),
        .divide_request_a(divide_request_a),
        .divide_request_b(divide_request_b),
        .divide_request_c(divide_request_c),
        .divide_reply_valid(divide_reply_valid),
        .divide_reply_value(divide_reply_value),
        .divide_reply_flags(divide_reply_flags),
        .stop_of_flow_valid(pipeline_stop_of_flow_valid),
        .stop_of_flow_cause(pipeline_stop_of_flow_cause),
        .stop_of_flow_value(pipeline_stop_of_flow_value),
        .stop_of_scratchpad_valid(pipeline_stop_of_scratchpad_valid),
        .stop_of_scratchpad_cause(pipeline_stop_of_scratchpad_cause),
        .stop_of_scratchpad_value(pipeline_stop_of_scratchpad_value),
        .writing(pipeline_writing),
        .writeback_rd(trace_rd),
        .writeback_value(trace_value)
    );

    kvmsr_csrs csrs (
        .clock(clock),
        .reset(reset),
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .a(pipeline_values_0),
        .value(csrs_value),
        .now(now),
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
        .running_stack(scheduler_running_stack),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .own_event(scheduler_own_event),
        .crowded(scheduler_crowded),
        .float_reply_valid(float_reply_valid),
        .float_reply_value(float_reply_value),
        .float_reply_flags(float_reply_flags),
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
        .busy_lanes(loads_busy_lanes),
        .donors(loads_donors)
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
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .values_0(pipeline_values_0),
        .values_1(pipeline_values_1),
        .values_2(pipeline_values_2),
        .own_event(scheduler_own_event),
        .location_home(locator_location_home),
        .location_twin(locator_location_twin),
        .location_within_block(locator_location_within_block),
        .blocked(outbox_blocked),
        .fires(trace_sends),
        .work_sent(outbox_work_sent),
        .write_sent(outbox_write_sent),
        .stop_valid(outbox_stop_valid),
        .stop_cause(outbox_stop_cause),
        .stop_value(outbox_stop_value),
        .report_valid(agent_report_valid),
        .report_word0(agent_report_word0),
        .report_word1(agent_report_word1),
        .report_word2(agent_report_word2),
        .spill_valid(spiller_flit_valid),
        .spill_word0(spiller_flit_word0),
        .spill_word1(spiller_flit_word1),
        .spill_word2(spiller_flit_word2),
        .system_open(outbox_system_open),
        .news_valid(loads_news_valid),
        .news_word0(loads_news_word0),
        .news_word1(loads_news_word1),
        .news_word2(loads_news_word2),
        .listener(loads_listener),
        .news_sent(outbox_news_sent),
        .detour_goes(detour_goes),
        .detour_word0(detour_word0),
        .detour_helper(detour_helper),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
        .detour_room(outbox_detour_room),
        .freed(outbox_freed),
        .freed_net(receiver_offer_net),
        .rx_header(rx_header),
        .rx_word0(rx_word0),
        .rx_word1(rx_word1),
        .rx_word2(rx_word2),
        .tx_header(tx_header),
        .tx_word0(tx_word0),
        .tx_word1(tx_word1),
        .tx_word2(tx_word2)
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
        .report_taken(outbox_system_open),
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
        .stops_0_valid(pipeline_stop_of_flow_valid),
        .stops_0_cause(pipeline_stop_of_flow_cause),
        .stops_0_value(pipeline_stop_of_flow_value),
        .stops_1_valid(pipeline_stop_of_scratchpad_valid),
        .stops_1_cause(pipeline_stop_of_scratchpad_cause),
        .stops_1_value(pipeline_stop_of_scratchpad_value),
        .stops_2_valid(outbox_stop_valid),
        .stops_2_cause(outbox_stop_cause),
        .stops_2_value(outbox_stop_value),
        .stops_3_valid(spiller_stop_valid),
        .stops_3_cause(spiller_stop_cause),
        .stops_3_value(spiller_stop_value),
        .scheduler_stop_valid(scheduler_stop_valid),
        .scheduler_stop_cause(scheduler_stop_cause),
        .scheduler_stop_value(scheduler_stop_value),
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .is_running(scheduler_is_running),
        .running_starts(scheduler_running_starts),
        .running_pc(scheduler_running_pc),
        .running_stack(scheduler_running_stack),
        .running_thread(trace_thread),
        .running_generation(scheduler_running_generation),
        .running_thread_class(scheduler_running_thread_class),
        .running_queued(trace_queued),
        .running_slot(scheduler_running_slot),
        .running_event_word(trace_event_word),
        .running_continuation(scheduler_running_continuation),
        .prepared_starts(scheduler_prepared_starts),
        .prepared_pc(scheduler_prepared_pc),
        .prepared_stack(scheduler_prepared_stack),
        .prepared_thread(scheduler_prepared_thread),
        .prepared_generation(scheduler_prepared_generation),
        .prepared_thread_class(scheduler_prepared_thread_class),
        .prepared_queued(scheduler_prepared_queued),
        .prepared_slot(scheduler_prepared_slot),
        .prepared_event_word(scheduler_prepared_event_word),
        .prepared_continuation(scheduler_prepared_continuation),
        .halt(agent_halt),
        .idle(agent_idle)
    );

    kvmsr_counters counters (
        .clock(clock),
        .reset(reset),
        .op_valid(pipeline_op_valid),
        .op_kind(pipeline_op_kind),
        .op_funct3(pipeline_op_funct3),
        .op_rd(pipeline_op_rd),
        .op_late(pipeline_op_late),
        .op_immediate(pipeline_op_immediate),
        .op_pc(trace_pc),
        .op_target(pipeline_op_target),
        .op_part(pipeline_op_part),
        .op_last_part(pipeline_op_last_part),
        .is_running(counters_is_running),
        .unit_busy(pipeline_unit_busy),
        .send_blocked(outbox_blocked),
        .send_fires(trace_sends),
        .jump(pipeline_jump),
        .dispatch(trace_begins),
        .handler_starts(scheduler_prepared_starts),
        .handler_pc(scheduler_prepared_pc),
        .handler_stack(scheduler_prepared_stack),
        .handler_thread(scheduler_prepared_thread),
        .handler_generation(scheduler_prepared_generation),
        .handler_thread_class(scheduler_prepared_thread_class),
        .handler_queued(scheduler_prepared_queued),
        .handler_slot(scheduler_prepared_slot),
        .handler_event_word(scheduler_prepared_event_word),
        .handler_continuation(scheduler_prepared_continuation),
        .threads_alive(counters_threads_alive),
        .taken(counters_taken),
        .offer_header(receiver_offer_header),
        .offer_word0(receiver_offer_word0),
        .offer_word1(receiver_offer_word1),
        .offer_word2(receiver_offer_word2),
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
        .twin(locator_location_twin),
        .retired(counters_retired),
        .read(agent_look),
        .chosen(agent_asked_index[4:0]),
        .value(counters_value)
    );

    assign idle = scheduler_idle && !(|receiver_occupied) && !(|tx_header) && !spiller_wants_refill && !pipeline_writing && loads_idle && agent_idle;
    assign trace_retires = pipeline_op_valid && pipeline_op_last_part && !pipeline_unit_busy && !outbox_blocked;
    assign receiver_take = inbox_take || detour_goes;
    assign inbox_offered = receiver_offered && !detour_claims;
    assign inbox_closed = queue_full | spiller_active;
    assign detour_crowded = !inbox_mid_message && (queue_full[2] || spiller_active[2]);
    assign detour_link_free = !(outbox_system_open && agent_report_valid) && outbox_detour_room;
    assign spiller_may_send = outbox_system_open && !agent_report_valid && !detour_goes;
    assign scheduler_drained = !(|queue_occupied) && !(|spiller_active) && !csrs_writes_pending;
    assign outbox_freed = inbox_take || detour_goes;
    assign counters_is_running = scheduler_is_running && !agent_halt;
    assign counters_threads_alive = agent_settings_threads - scheduler_free_threads;
    assign counters_taken = inbox_take || detour_goes;
endmodule
