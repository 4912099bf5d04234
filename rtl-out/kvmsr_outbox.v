// Generated from kvmsr_hdl::lane::send::Outbox. Do not edit.
`timescale 1ns / 1ps
/// Everything that leaves on the lane's link.
///
/// Shares the link out, in two stages: the first takes a flit's words, and the second completes it.
///
/// An instruction issues only when it is sure of a credit, and cannot wait after that, so it goes first. It leaves
/// the link free whenever it lacks a credit. Then come a report to the host, a refill, a detour or a spill, and last a status.
module kvmsr_outbox (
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
    output reg  credit_event,
    output reg  credit_request,
    input  wire reading_valid,
    input  wire [2:0] reading_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire reading_begins,
    input  wire [5:0] reading_kind,
    /// The register it writes, or 0.
    input  wire [4:0] reading_rd,
    /// Known from the execute stage on.
    input  wire [11:0] reading_place,
    input  wire [2:0] reading_latency,
    /// It puts a flit on the link.
    input  wire reading_sends,
    input  wire reading_writes_csr,
    input  wire [2:0] reading_funct3,
    input  wire [6:0] reading_funct7,
    input  wire [4:0] reading_rs1,
    input  wire [4:0] reading_rs2,
    /// That of the I or the S type.
    input  wire [11:0] reading_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] reading_count,
    /// It is an instruction on 32 bits.
    input  wire reading_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire reading_subtracts,
    input  wire [15:0] reading_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] reading_target,
    /// Fetch has gone on at the target.
    input  wire reading_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] reading_part,
    input  wire reading_last_part,
    input  wire executing_valid,
    input  wire [2:0] executing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire executing_begins,
    input  wire [5:0] executing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] executing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] executing_place,
    input  wire [2:0] executing_latency,
    /// It puts a flit on the link.
    input  wire executing_sends,
    input  wire executing_writes_csr,
    input  wire [2:0] executing_funct3,
    input  wire [6:0] executing_funct7,
    input  wire [4:0] executing_rs1,
    input  wire [4:0] executing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] executing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] executing_count,
    /// It is an instruction on 32 bits.
    input  wire executing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire executing_subtracts,
    input  wire [15:0] executing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] executing_target,
    /// Fetch has gone on at the target.
    input  wire executing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] executing_part,
    input  wire executing_last_part,
    input  wire [63:0] values_0,
    input  wire [63:0] values_1,
    input  wire [63:0] values_2,
    /// The event word that resumes the running thread.
    input  wire [63:0] own_event,
    input  wire committing_valid,
    input  wire [2:0] committing_bubble,
    /// It is the bubble before a handler's first instruction. For a new thread it is a `Lui` of the stack pointer.
    input  wire committing_begins,
    input  wire [5:0] committing_kind,
    /// The register it writes, or 0.
    input  wire [4:0] committing_rd,
    /// Known from the execute stage on.
    input  wire [11:0] committing_place,
    input  wire [2:0] committing_latency,
    /// It puts a flit on the link.
    input  wire committing_sends,
    input  wire committing_writes_csr,
    input  wire [2:0] committing_funct3,
    input  wire [6:0] committing_funct7,
    input  wire [4:0] committing_rs1,
    input  wire [4:0] committing_rs2,
    /// That of the I or the S type.
    input  wire [11:0] committing_immediate,
    /// How many operands a send or a write has.
    input  wire [3:0] committing_count,
    /// It is an instruction on 32 bits.
    input  wire committing_is_word,
    /// The ALU's adder subtracts, or compares.
    input  wire committing_subtracts,
    input  wire [15:0] committing_pc,
    /// Where a branch, a jump or a label leads.
    input  wire [21:0] committing_target,
    /// Fetch has gone on at the target.
    input  wire committing_is_predicted_taken,
    /// A long send passes through once for each flit, and a narrow store twice. Each flit of `emitl` is a part 0.
    input  wire [1:0] committing_part,
    input  wire committing_last_part,
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    input  wire [24:0] location_twin,
    /// The offset's bits that may change within a block.
    input  wire [47:0] location_within_block,
    /// The lane that an emitted key is dealt to.
    input  wire [24:0] location_owner,
    /// The instruction in the commit stage names a task or a reduce.
    output wire work_sent,
    /// It begins a write.
    output wire write_sent,
    /// It means something only if that instruction sends.
    output wire stop_valid,
    output wire [3:0] stop_cause,
    /// The address or word at fault.
    output wire [63:0] stop_value,
    input  wire report_valid,
    input  wire [63:0] report_word0,
    input  wire [63:0] report_word1,
    input  wire [63:0] report_word2,
    /// A report is taken while this is high.
    output wire report_may_go,
    output wire spill_may_go,
    input  wire spill_asks,
    input  wire spill_valid,
    input  wire [63:0] spill_word0,
    input  wire [63:0] spill_word1,
    input  wire [63:0] spill_word2,
    /// Word 0 of the last cycle's `spill`.
    input  wire [63:0] spill_request,
    output wire detour_may_go,
    /// `offer` leaves on a detour.
    input  wire detour_goes,
    input  wire [63:0] detour_word0,
    input  wire [24:0] detour_helper,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    input  wire news_valid,
    input  wire [63:0] news_word0,
    input  wire [63:0] news_word1,
    input  wire [63:0] news_word2,
    input  wire [24:0] listener,
    output wire news_sent,
    /// The lane has taken a flit of this network, whose credit goes back.
    input  wire freed,
    input  wire [1:0] freed_net,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output reg  [63:0] tx_header,
    output reg  [63:0] tx_word0,
    output reg  [63:0] tx_word1,
    output reg  [63:0] tx_word2,
    output wire idle
);
    localparam [1:0] Net_Reply = 2'd2;
    localparam [1:0] Net_System = 2'd3;
    localparam [24:0] HOST_LANE = 25'h1ffffff;
    /// The credits of each virtual network.
    localparam [15:0] CREDIT_LIMIT = 16'd64;
    /// A send may issue while fewer credits than this are in use.
    reg  [15:0] limit;
    wire system_is_open;
    wire reports;
    wire tells;
    reg  [3:0] sent;
    localparam [1:0] Cargo_Command = 2'd2;
    localparam [1:0] Cargo_Status = 2'd3;
    wire [1:0] message_net;
    wire message_words_valid;
    wire [63:0] message_words_word0;
    wire [63:0] message_words_word1;
    wire [63:0] message_words_word2;
    wire message_header_valid;
    wire message_header_last;
    wire [1:0] message_header_net;
    wire message_header_credit;
    wire [1:0] message_header_credit_net;
    wire [1:0] message_header_cargo;
    wire message_header_to_memory;
    wire [3:0] message_header_hops;
    wire [24:0] message_header_to;
    wire [24:0] message_header_from;
    wire [63:0] message_word0;
    reg  [3:0] credits_sent;
    wire [3:0] credits_full;
    wire [63:0] credits_used;
    localparam [2:0] Sender_Nobody = 3'd0;
    localparam [2:0] Sender_Pipeline = 3'd1;
    localparam [2:0] Sender_Report = 3'd2;
    localparam [2:0] Sender_Detour = 3'd3;
    localparam [2:0] Sender_Spiller = 3'd4;
    localparam [2:0] Sender_News = 3'd5;
    reg  [2:0] sender;
    reg  staged_valid;
    reg  [63:0] staged_word0;
    reg  [63:0] staged_word1;
    reg  [63:0] staged_word2;
    /// For a detour and for news.
    reg  [24:0] staged_to;
    reg  staged_last;
    reg  owes_credit;
    reg  [1:0] credit_net;
    wire unused = &{1'b0, reading_valid, reading_bubble, reading_begins, reading_kind,
            reading_rd, reading_place, reading_latency, reading_writes_csr,
            reading_funct3, reading_funct7, reading_rs1, reading_rs2,
            reading_immediate, reading_count, reading_is_word, reading_subtracts,
            reading_pc, reading_target, reading_is_predicted_taken, reading_part,
            reading_last_part, offer_header[0], offer_header[63:2], offer_word0,
            rx_word0, rx_word1, rx_word2, credits_full[1:0],
            credits_used[63:32]};

    kvmsr_message_unit message (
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
        .executing_valid(executing_valid),
        .executing_bubble(executing_bubble),
        .executing_begins(executing_begins),
        .executing_kind(executing_kind),
        .executing_rd(executing_rd),
        .executing_place(executing_place),
        .executing_latency(executing_latency),
        .executing_sends(executing_sends),
        .executing_writes_csr(executing_writes_csr),
        .executing_funct3(executing_funct3),
        .executing_funct7(executing_funct7),
        .executing_rs1(executing_rs1),
        .executing_rs2(executing_rs2),
        .executing_immediate(executing_immediate),
        .executing_count(executing_count),
        .executing_is_word(executing_is_word),
        .executing_subtracts(executing_subtracts),
        .executing_pc(executing_pc),
        .executing_target(executing_target),
        .executing_is_predicted_taken(executing_is_predicted_taken),
        .executing_part(executing_part),
        .executing_last_part(executing_last_part),
        .values_0(values_0),
        .values_1(values_1),
        .values_2(values_2),
        .own_event(own_event),
        .net(message_net),
        .words_valid(message_words_valid),
        .words_word0(message_words_word0),
        .words_word1(message_words_word1),
        .words_word2(message_words_word2),
        .committing_valid(committing_valid),
        .committing_bubble(committing_bubble),
        .committing_begins(committing_begins),
        .committing_kind(committing_kind),
        .committing_rd(committing_rd),
        .committing_place(committing_place),
        .committing_latency(committing_latency),
        .committing_sends(committing_sends),
        .committing_writes_csr(committing_writes_csr),
        .committing_funct3(committing_funct3),
        .committing_funct7(committing_funct7),
        .committing_rs1(committing_rs1),
        .committing_rs2(committing_rs2),
        .committing_immediate(committing_immediate),
        .committing_count(committing_count),
        .committing_is_word(committing_is_word),
        .committing_subtracts(committing_subtracts),
        .committing_pc(committing_pc),
        .committing_target(committing_target),
        .committing_is_predicted_taken(committing_is_predicted_taken),
        .committing_part(committing_part),
        .committing_last_part(committing_last_part),
        .staged_valid(staged_valid),
        .staged_word0(staged_word0),
        .staged_word1(staged_word1),
        .staged_word2(staged_word2),
        .location_twin(location_twin),
        .location_within_block(location_within_block),
        .location_owner(location_owner),
        .header_valid(message_header_valid),
        .header_last(message_header_last),
        .header_net(message_header_net),
        .header_credit(message_header_credit),
        .header_credit_net(message_header_credit_net),
        .header_cargo(message_header_cargo),
        .header_to_memory(message_header_to_memory),
        .header_hops(message_header_hops),
        .header_to(message_header_to),
        .header_from(message_header_from),
        .word0(message_word0),
        .work_sent(work_sent),
        .write_sent(write_sent),
        .stop_valid(stop_valid),
        .stop_cause(stop_cause),
        .stop_value(stop_value)
    );

    kvmsr_credits credits (
        .clock(clock),
        .reset(reset),
        .sent(credits_sent),
        .returning_valid(rx_header[0]),
        .returning_last(rx_header[1]),
        .returning_net(rx_header[3:2]),
        .returning_credit(rx_header[4]),
        .returning_credit_net(rx_header[6:5]),
        .returning_cargo(rx_header[8:7]),
        .returning_to_memory(rx_header[9]),
        .returning_hops(rx_header[13:10]),
        .returning_to(rx_header[38:14]),
        .returning_from(rx_header[63:39]),
        .full(credits_full),
        .used(credits_used)
    );

    assign report_may_go = system_is_open;
    assign spill_may_go = system_is_open && !report_valid;
    assign detour_may_go = !executing_sends && !credits_full[2] && !reports && !spill_asks;
    assign news_sent = tells;
    assign idle = (sender == Sender_Nobody) && !owes_credit && !(|tx_header);
    assign system_is_open = !executing_sends && !credits_full[3];
    assign reports = system_is_open && report_valid;
    assign tells = news_valid && system_is_open && !report_valid && !spill_valid && !detour_goes;

    always @* begin
        limit = CREDIT_LIMIT;
        if (reading_sends && executing_sends) begin
            limit = CREDIT_LIMIT - 16'd2;
        end else if (reading_sends || executing_sends) begin
            limit = CREDIT_LIMIT - 16'd1;
        end
        credit_event = credits_used[15:0] < limit;
        credit_request = credits_used[31:16] < limit;
    end

    always @* begin
        sent = 4'd0;
        if (executing_sends) begin
            sent = 4'd1 << message_net;
        end
        sent[2] = detour_goes;
        sent[3] = reports || spill_valid || tells;
        credits_sent = sent;
    end

    always @(posedge clock) begin : step
        reg offered_last;
        reg header_valid;
        reg header_last;
        reg [1:0] header_net;
        reg header_credit;
        reg [1:0] header_credit_net;
        reg [1:0] header_cargo;
        reg header_to_memory;
        reg [3:0] header_hops;
        reg [24:0] header_to;
        reg [24:0] header_from;
        offered_last = 1'd0;
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        owes_credit <= freed;
        credit_net <= freed_net;
        sender <= Sender_Nobody;
        if (detour_goes) begin
            offered_last = offer_header[1];
            sender <= Sender_Detour;
            staged_word0 <= detour_word0;
            staged_word1 <= offer_word1;
            staged_word2 <= offer_word2;
            staged_to <= detour_helper;
            staged_last <= offered_last;
        end else if (spill_valid) begin
            sender <= Sender_Spiller;
            staged_valid <= spill_valid;
            staged_word0 <= spill_word0;
            staged_word1 <= spill_word1;
            staged_word2 <= spill_word2;
        end else if (executing_sends) begin
            sender <= Sender_Pipeline;
            staged_valid <= message_words_valid;
            staged_word0 <= message_words_word0;
            staged_word1 <= message_words_word1;
            staged_word2 <= message_words_word2;
        end else if (reports) begin
            sender <= Sender_Report;
            staged_valid <= report_valid;
            staged_word0 <= report_word0;
            staged_word1 <= report_word1;
            staged_word2 <= report_word2;
        end else if (news_valid && system_is_open) begin
            sender <= Sender_News;
            staged_valid <= news_valid;
            staged_word0 <= news_word0;
            staged_word1 <= news_word1;
            staged_word2 <= news_word2;
            staged_to <= listener;
        end
        header_valid = 1'd0;
        header_last = 1'd0;
        header_net = 2'd0;
        header_credit = 1'd0;
        header_credit_net = 2'd0;
        header_cargo = 2'd0;
        header_to_memory = 1'd0;
        header_hops = 4'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        if (sender != Sender_Nobody) begin
            header_valid = 1'd1;
            header_last = 1'd1;
            header_net = Net_System;
            header_to = staged_to;
            header_from = settings_lane;
            tx_word0 <= staged_word0;
            tx_word1 <= staged_word1;
            tx_word2 <= staged_word2;
            case (sender)
                Sender_Pipeline: begin
                    header_valid = message_header_valid;
                    header_last = message_header_last;
                    header_net = message_header_net;
                    header_credit = message_header_credit;
                    header_credit_net = message_header_credit_net;
                    header_cargo = message_header_cargo;
                    header_to_memory = message_header_to_memory;
                    header_hops = message_header_hops;
                    header_to = message_header_to;
                    header_from = message_header_from;
                    tx_word0 <= message_word0;
                end
                Sender_Report: begin
                    header_cargo = Cargo_Command;
                    header_to = HOST_LANE;
                end
                Sender_Detour: begin
                    header_net = Net_Reply;
                    header_last = staged_last;
                end
                Sender_Spiller: begin
                    header_to_memory = 1'd1;
                    header_to = settings_lane;
                    tx_word0 <= spill_request;
                end
                default: header_cargo = Cargo_Status;
            endcase
        end
        if (owes_credit) begin
            header_credit = 1'd1;
            header_credit_net = credit_net;
        end
        tx_header <= {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
        if (reset) begin
            sender <= 3'd0;
            staged_valid <= 1'd0;
            staged_word0 <= 64'd0;
            staged_word1 <= 64'd0;
            staged_word2 <= 64'd0;
            staged_to <= 25'd0;
            staged_last <= 1'd0;
            owes_credit <= 1'd0;
            credit_net <= 2'd0;
            tx_header <= 64'd0;
            tx_word0 <= 64'd0;
            tx_word1 <= 64'd0;
            tx_word2 <= 64'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg one_flit_goes_at_a_time;
        one_flit_goes_at_a_time = 1'd1;
        one_flit_goes_at_a_time = one_flit_goes_at_a_time && (!(detour_goes && spill_valid) && !((executing_sends || reports) && (detour_goes || spill_valid)));
        if (!reset) begin : assert_one_flit_goes_at_a_time assert (one_flit_goes_at_a_time); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
