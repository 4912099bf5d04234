// Generated from kvmsr_hdl::lane::send::message::MessageUnit. Do not edit.
`timescale 1ns / 1ps
/// Makes the flits of sends, emits, reads and writes.
///
/// In the execute stage it lines up an instruction's operands. In the commit stage it checks them, while the
/// sender's pc is still known, and makes the header and word 0.
module kvmsr_message_unit (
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
    output reg  [1:0] net,
    /// The operands. A read has the event word of its reply in word 1, and its count in word 2.
    output wire words_valid,
    output wire [63:0] words_word0,
    output reg  [63:0] words_word1,
    output reg  [63:0] words_word2,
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
    /// The last cycle's `words`.
    input  wire staged_valid,
    input  wire [63:0] staged_word0,
    input  wire [63:0] staged_word1,
    input  wire [63:0] staged_word2,
    /// The lane of that stack in whose place this one is in its own. Requests are routed towards it.
    input  wire [24:0] location_twin,
    /// The offset's bits that may change within a block.
    input  wire [47:0] location_within_block,
    /// The lane that an emitted key is dealt to.
    input  wire [24:0] location_owner,
    /// It is valid only if the instruction sends, and is not at fault.
    output reg  header_valid,
    output reg  header_last,
    output reg  [1:0] header_net,
    output wire header_credit,
    output wire [1:0] header_credit_net,
    output wire [1:0] header_cargo,
    output reg  header_to_memory,
    output wire [3:0] header_hops,
    output reg  [24:0] header_to,
    output reg  [24:0] header_from,
    output reg  [63:0] word0,
    /// It names a task or a reduce.
    output reg  work_sent,
    /// It begins a write.
    output reg  write_sent,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    /// The address or word at fault.
    output reg  [63:0] stop_value
);
    localparam [5:0] Kind_SendLong = 6'd28;
    localparam [5:0] Kind_Read = 6'd29;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [5:0] Kind_Emit = 6'd47;
    localparam [5:0] Kind_EmitLong = 6'd48;
    localparam [1:0] Net_Event = 2'd0;
    localparam [1:0] Net_Request = 2'd1;
    localparam [3:0] Cause_MisalignedMemory = 4'd6;
    localparam [3:0] Cause_BadMemory = 4'd7;
    localparam [3:0] Cause_BadCount = 4'd8;
    localparam [3:0] Cause_BadEvent = 4'd9;
    localparam [3:0] Cause_AbsentLane = 4'd10;
    localparam [3:0] Cause_CrossesBlock = 4'd13;
    localparam [24:0] HOST_LANE = 25'h1ffffff;
    localparam [47:0] MEMORY_START = 48'h1000;
    localparam [63:0] SENDS_EVENT = 64'h1800018000000;
    reg  is_event;
    reg  is_emit;
    reg  is_read;
    reg  is_first;
    reg  names_event;
    localparam [1:0] Class_Reduce = 2'd2;
    localparam [1:0] Class_Task = 2'd3;
    reg  [24:0] named_lane;
    reg  [7:0] named_thread;
    reg  [6:0] named_generation;
    reg  [15:0] named_label;
    reg  [3:0] named_count;
    reg  [1:0] named_class;
    reg  named_linked;
    reg  named_live;
    reg  [24:0] event_word_lane;
    reg  [7:0] event_word_thread;
    reg  [6:0] event_word_generation;
    reg  [15:0] event_word_label;
    reg  [3:0] event_word_count;
    reg  [1:0] event_word_class;
    reg  event_word_linked;
    reg  event_word_live;
    reg  [47:0] address_offset;
    reg  [5:0] address_reserved;
    localparam [1:0] Access_Read = 2'd0;
    localparam [1:0] Access_Write = 2'd1;
    reg  [57:0] request_address;
    reg  [3:0] request_count;
    reg  [1:0] request_access;
    reg  made_valid;
    reg  made_last;
    reg  [1:0] made_net;
    wire made_credit;
    wire [1:0] made_credit_net;
    wire [1:0] made_cargo;
    reg  made_to_memory;
    wire [3:0] made_hops;
    reg  [24:0] made_to;
    reg  [24:0] made_from;
    reg  fault_valid;
    reg  [3:0] fault_cause;
    /// The address or word at fault.
    reg  [63:0] fault_value;
    /// The offset of the last word that the access in the commit stage reaches.
    reg  [48:0] last_word;
    /// Where the first flit of the packet went.
    reg  [24:0] receiver;
    wire unused = &{1'b0, settings_threads, settings_stack_floor, settings_stack_bytes, settings_spill_base,
            settings_spill_log2, settings_backlog_mark, settings_stack_lanes_log2, settings_node_lanes_log2,
            executing_valid, executing_bubble, executing_begins, executing_rd,
            executing_place, executing_latency, executing_writes_csr, executing_funct3,
            executing_funct7, executing_rs1, executing_rs2, executing_immediate,
            executing_is_word, executing_subtracts, executing_pc, executing_target,
            executing_is_predicted_taken, executing_part, executing_last_part, committing_valid,
            committing_bubble, committing_begins, committing_rd, committing_place,
            committing_latency, committing_writes_csr, committing_funct3, committing_funct7,
            committing_rs1, committing_rs2, committing_immediate, committing_is_word,
            committing_subtracts, committing_pc, committing_target, committing_is_predicted_taken,
            staged_valid};

    assign words_valid = 1'd1;
    assign words_word0 = values_0;
    assign header_credit = made_credit;
    assign header_credit_net = made_credit_net;
    assign header_cargo = made_cargo;
    assign header_hops = made_hops;
    assign made_credit = 1'd0;
    assign made_credit_net = 2'd0;
    assign made_cargo = 2'd0;
    assign made_hops = 4'd0;

    always @* begin
        net = Net_Request;
        if (SENDS_EVENT[executing_kind]) begin
            net = Net_Event;
        end
    end

    always @* begin
        made_from = 25'd0;
        if (committing_sends) begin
            made_from = settings_lane;
        end
        header_from = made_from;
    end

    always @* begin
        is_event = 1'd0;
        is_emit = 1'd0;
        is_read = 1'd0;
        made_net = 2'd0;
        made_to_memory = 1'd0;
        if (committing_sends) begin
            is_event = SENDS_EVENT[committing_kind];
            is_emit = (committing_kind == Kind_Emit) || (committing_kind == Kind_EmitLong);
            is_read = committing_kind == Kind_Read;
            if (!is_event) begin
                made_net = Net_Request;
                made_to_memory = 1'd1;
            end
        end
        header_net = made_net;
        header_to_memory = made_to_memory;
    end

    always @* begin
        is_first = 1'd0;
        if (committing_sends) begin
            is_first = !(|committing_part);
        end
    end

    always @* begin
        words_word2 = values_2;
        if (executing_kind == Kind_Read) begin
            words_word2 = values_1;
        end
    end

    always @* begin
        request_access = 2'd0;
        write_sent = 1'd0;
        if (committing_sends) begin
            if (!is_emit) begin
                if (!(is_first && is_event)) begin
                    if (is_first) begin
                        write_sent = !is_read;
                        request_access = Access_Write;
                        if (is_read) begin
                            request_access = Access_Read;
                        end
                    end
                end
            end
        end
    end

    always @* begin
        made_last = 1'd0;
        if (committing_sends) begin
            made_last = committing_last_part || is_emit;
        end
        header_last = made_last;
    end

    always @* begin
        words_word1 = values_1;
        if (executing_kind == Kind_Read) begin
            words_word1 = values_2;
            if (!(|values_2)) begin
                words_word1 = own_event;
            end
        end
    end

    always @* begin
        names_event = 1'd0;
        address_offset = 48'd0;
        address_reserved = 6'd0;
        request_address = 58'd0;
        if (committing_sends) begin
            if (is_event) begin
                names_event = is_first;
            end else if (is_read) begin
                names_event = 1'd1;
            end else begin
                names_event = (committing_part == 2'd1) && (|staged_word0);
            end
            if (!is_emit) begin
                if (!(is_first && is_event)) begin
                    if (is_first) begin
                        request_address = staged_word0[57:0];
                        address_offset = staged_word0[47:0];
                        address_reserved = staged_word0[63:58];
                    end
                end
            end
        end
    end

    always @* begin
        named_lane = 25'd0;
        named_thread = 8'd0;
        named_generation = 7'd0;
        named_label = 16'd0;
        named_count = 4'd0;
        named_class = 2'd0;
        named_linked = 1'd0;
        named_live = 1'd0;
        if (committing_sends) begin
            named_lane = staged_word0[24:0];
            named_thread = staged_word0[32:25];
            named_generation = staged_word0[39:33];
            named_label = staged_word0[55:40];
            named_count = staged_word0[59:56];
            named_class = staged_word0[61:60];
            named_linked = staged_word0[62];
            named_live = staged_word0[63];
            if (!is_event) begin
                if (is_read) begin
                    named_lane = staged_word1[24:0];
                    named_thread = staged_word1[32:25];
                    named_generation = staged_word1[39:33];
                    named_label = staged_word1[55:40];
                    named_count = staged_word1[59:56];
                    named_class = staged_word1[61:60];
                    named_linked = staged_word1[62];
                    named_live = staged_word1[63];
                end
            end
        end
    end

    always @* begin
        request_count = 4'd0;
        if (committing_sends) begin
            if (!is_emit) begin
                if (!(is_first && is_event)) begin
                    if (is_first) begin
                        request_count = committing_count;
                        if (is_read) begin
                            request_count = staged_word2[3:0];
                        end
                    end
                end
            end
        end
    end

    always @* begin
        event_word_thread = 8'd0;
        event_word_label = 16'd0;
        event_word_class = 2'd0;
        event_word_linked = 1'd0;
        event_word_live = 1'd0;
        work_sent = 1'd0;
        if (committing_sends) begin
            if (names_event) begin
                work_sent = (named_class == Class_Task) || (named_class == Class_Reduce);
            end
            if (is_emit) begin
                event_word_thread = named_thread;
                event_word_label = named_label;
                event_word_class = named_class;
                event_word_linked = named_linked;
                event_word_live = named_live;
                event_word_linked = 1'd0;
            end else if (is_first && is_event) begin
                event_word_thread = named_thread;
                event_word_label = named_label;
                event_word_class = named_class;
                event_word_linked = named_linked;
                event_word_live = named_live;
                event_word_linked = committing_kind == Kind_SendLong;
            end
        end
    end

    always @* begin
        event_word_count = 4'd0;
        if (committing_sends) begin
            if (is_emit) begin
                event_word_count = named_count;
                event_word_count = 4'd2;
            end else if (is_first && is_event) begin
                event_word_count = named_count;
                event_word_count = committing_count;
            end
        end
    end

    always @* begin
        event_word_generation = 7'd0;
        if (committing_sends) begin
            if (is_emit) begin
                event_word_generation = named_generation;
                event_word_generation = {6'd0, |((location_owner ^ settings_lane) & named_lane)};
            end else if (is_first && is_event) begin
                event_word_generation = named_generation;
            end
        end
    end

    always @* begin
        event_word_lane = 25'd0;
        made_to = 25'd0;
        if (committing_sends) begin
            made_to = receiver;
            if (is_emit) begin
                made_to = (location_owner & ~named_lane) | (settings_lane & named_lane);
                event_word_lane = named_lane;
                event_word_lane = made_to;
            end else if (is_first && is_event) begin
                event_word_lane = named_lane;
                made_to = named_lane;
            end else if (is_first) begin
                made_to = location_twin;
            end
        end
        header_to = made_to;
    end

    always @* begin
        fault_cause = Cause_BadEvent;
        fault_value = 64'd0;
        if (committing_sends) begin
            if (names_event) begin
                fault_value = {named_live, named_linked, named_class, named_count, named_label, named_generation, named_thread, named_lane};
                if (!(!named_live || ((committing_kind == Kind_WriteLong) && (named_lane != settings_lane)))) begin
                    if (!is_emit) begin
                        fault_cause = Cause_AbsentLane;
                        fault_value = {39'd0, named_lane};
                    end
                end
            end
            if (!is_emit) begin
                if (!(is_first && is_event)) begin
                    if (is_first) begin
                        if (is_read && (!(|staged_word2) || (staged_word2 > 64'd8))) begin
                            fault_cause = Cause_BadCount;
                            fault_value = staged_word2;
                        end else if (|staged_word0[2:0]) begin
                            fault_cause = Cause_MisalignedMemory;
                            fault_value = staged_word0;
                        end else if ((address_offset < MEMORY_START) || (|address_reserved) || ((last_word | 49'd7) >= settings_memory_end)) begin
                            fault_cause = Cause_BadMemory;
                            fault_value = staged_word0;
                        end else if (|((address_offset ^ (last_word[47:0] | 48'd7)) & ~location_within_block)) begin
                            fault_cause = Cause_CrossesBlock;
                            fault_value = staged_word0;
                        end
                    end
                end
            end
        end
        stop_cause = fault_cause;
        stop_value = fault_value;
    end

    always @* begin
        made_valid = 1'd0;
        fault_valid = 1'd0;
        if (committing_sends) begin
            if (names_event) begin
                if (!named_live || ((committing_kind == Kind_WriteLong) && (named_lane != settings_lane))) begin
                    fault_valid = 1'd1;
                end else if (!is_emit) begin
                    fault_valid = (named_lane >= settings_lanes) && (named_lane != HOST_LANE);
                end
            end
            if (!is_emit) begin
                if (!(is_first && is_event)) begin
                    if (is_first) begin
                        if (is_read && (!(|staged_word2) || (staged_word2 > 64'd8))) begin
                            fault_valid = 1'd1;
                        end else if (|staged_word0[2:0]) begin
                            fault_valid = 1'd1;
                        end else if ((address_offset < MEMORY_START) || (|address_reserved) || ((last_word | 49'd7) >= settings_memory_end)) begin
                            fault_valid = 1'd1;
                        end else if (|((address_offset ^ (last_word[47:0] | 48'd7)) & ~location_within_block)) begin
                            fault_valid = 1'd1;
                        end
                    end
                end
            end
            made_valid = !fault_valid;
        end
        header_valid = made_valid;
        stop_valid = fault_valid;
    end

    always @* begin
        word0 = staged_word0;
        if (committing_sends) begin
            if (is_emit) begin
                word0 = {event_word_live, event_word_linked, event_word_class, event_word_count, event_word_label, event_word_generation, event_word_thread, event_word_lane};
            end else if (is_first && is_event) begin
                word0 = {event_word_live, event_word_linked, event_word_class, event_word_count, event_word_label, event_word_generation, event_word_thread, event_word_lane};
            end else if (is_first) begin
                word0 = {request_access, request_count, request_address};
            end
        end
    end

    always @(posedge clock) begin : step
        reg [3:0] asked;
        asked = 4'd0;
        if (executing_sends) begin
            asked = executing_count;
            if (executing_kind == Kind_Read) begin
                asked = values_1[3:0];
            end
            last_word <= {1'd0, values_0[47:0]} + ({45'd0, asked - 4'd1} << 2'd3);
        end
        if (committing_sends) begin
            receiver <= made_to;
        end
        if (reset) begin
            last_word <= 49'd0;
            receiver <= 25'd0;
        end
    end
endmodule
