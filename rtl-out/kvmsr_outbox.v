// Generated from kvmsr_hdl::lane::outbox::Outbox, which documents it. Do not edit.
`timescale 1ns / 1ps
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
    input  wire [63:0] values_0,
    input  wire [63:0] values_1,
    input  wire [63:0] values_2,
    input  wire [63:0] own_event,
    input  wire [24:0] location_home,
    input  wire [24:0] location_twin,
    input  wire [47:0] location_within_block,
    output reg  blocked,
    output reg  fires,
    output wire work_sent,
    output reg  write_sent,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    output reg  [63:0] stop_value,
    input  wire report_valid,
    input  wire [63:0] report_word0,
    input  wire [63:0] report_word1,
    input  wire [63:0] report_word2,
    input  wire spill_valid,
    input  wire [63:0] spill_word0,
    input  wire [63:0] spill_word1,
    input  wire [63:0] spill_word2,
    output wire system_open,
    input  wire news_valid,
    input  wire [63:0] news_word0,
    input  wire [63:0] news_word1,
    input  wire [63:0] news_word2,
    input  wire [24:0] listener,
    output wire news_sent,
    input  wire detour_goes,
    input  wire [63:0] detour_word0,
    input  wire [24:0] detour_helper,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    output wire detour_room,
    input  wire freed,
    input  wire [1:0] freed_net,
    input  wire [63:0] rx_header,
    input  wire [63:0] rx_word0,
    input  wire [63:0] rx_word1,
    input  wire [63:0] rx_word2,
    output reg  [63:0] tx_header,
    output reg  [63:0] tx_word0,
    output reg  [63:0] tx_word1,
    output reg  [63:0] tx_word2
);
    localparam [5:0] Kind_Send = 6'd27;
    localparam [5:0] Kind_SendLong = 6'd28;
    localparam [5:0] Kind_Read = 6'd29;
    localparam [5:0] Kind_Write = 6'd30;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [3:0] Cause_MisalignedMemory = 4'd6;
    localparam [3:0] Cause_BadMemory = 4'd7;
    localparam [3:0] Cause_BadCount = 4'd8;
    localparam [3:0] Cause_BadEvent = 4'd9;
    localparam [3:0] Cause_AbsentLane = 4'd10;
    localparam [3:0] Cause_CrossesBlock = 4'd13;
    localparam [1:0] Net_Event = 2'd0;
    localparam [1:0] Net_Request = 2'd1;
    localparam [1:0] Net_Reply = 2'd2;
    localparam [1:0] Net_System = 2'd3;
    localparam [63:0] SENDS = 64'hf8000000;
    localparam [24:0] HOST_LANE = 25'h1ffffff;
    localparam [47:0] MEMORY_START = 48'h1000;
    wire is_send;
    wire is_system;
    reg  goes;
    reg  [1:0] net;
    reg  names_event;
    localparam [1:0] Class_Reduce = 2'd2;
    localparam [1:0] Class_Task = 2'd3;
    reg  [1:0] named_class;
    localparam [1:0] Cargo_Command = 2'd2;
    localparam [1:0] Cargo_Load = 2'd3;
    localparam [1:0] Access_Read = 2'd0;
    localparam [1:0] Access_Write = 2'd1;
    wire tells;
    wire credits_sent;
    reg  [1:0] credits_net;
    wire [3:0] credits_full;
    reg  [24:0] receiver_lane;
    wire unused = &{1'b0, settings_threads, settings_stack_floor, settings_stack_bytes, settings_spill_base,
            settings_spill_log2, settings_backlog_mark, settings_stack_lanes_log2, settings_node_lanes_log2,
            op_valid, op_funct3, op_rd, op_late,
            op_immediate[6:0], op_immediate[31:11], op_pc, op_target,
            location_home, offer_header[0], offer_header[63:2], offer_word0,
            rx_word0, rx_word1, rx_word2};

    kvmsr_credits credits (
        .clock(clock),
        .reset(reset),
        .sent(credits_sent),
        .net(credits_net),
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
        .full(credits_full)
    );

    assign work_sent = goes && names_event && ((named_class == Class_Task) || (named_class == Class_Reduce));
    assign system_open = !credits_full[3];
    assign news_sent = tells;
    assign detour_room = !credits_full[2];
    assign is_send = SENDS[op_kind];
    assign is_system = spill_valid || (report_valid && !credits_full[3]);
    assign tells = news_valid && !is_system && !detour_goes && !is_send && !credits_full[3];
    assign credits_sent = goes || is_system || detour_goes || tells;

    always @* begin
        net = Net_System;
        goes = 1'd0;
        if (detour_goes) begin
            net = Net_Reply;
        end else if (is_send && !is_system) begin
            net = Net_Request;
            if ((op_kind == Kind_Send) || (op_kind == Kind_SendLong)) begin
                net = Net_Event;
            end
            goes = !credits_full[net];
        end
        fires = goes;
        blocked = is_send && !goes;
        credits_net = net;
    end

    always @* begin
        write_sent = 1'd0;
        if (!detour_goes) begin
            if (is_send && !is_system) begin
                write_sent = goes && (op_part == 2'd0) && ((op_kind == Kind_Write) || (op_kind == Kind_WriteLong));
            end
        end
    end

    always @* begin
        names_event = 1'd0;
        if (!detour_goes) begin
            if (is_send && !is_system) begin
                if ((op_kind == Kind_Send) || (op_kind == Kind_SendLong)) begin
                    names_event = op_part == 2'd0;
                end else if (op_kind == Kind_Read) begin
                    names_event = 1'd1;
                end else begin
                    names_event = (op_part == 2'd1) && (|values_0);
                end
            end
        end
    end

    always @* begin
        named_class = values_0[61:60];
        if (!detour_goes) begin
            if (is_send && !is_system) begin
                if (!((op_kind == Kind_Send) || (op_kind == Kind_SendLong))) begin
                    if (op_kind == Kind_Read) begin
                        named_class = values_2[61:60];
                        if (!(|values_2)) begin
                            named_class = own_event[61:60];
                        end
                    end
                end
            end
        end
    end

    always @(posedge clock) begin : step
        reg [24:0] named_lane;
        reg [7:0] named_thread;
        reg [6:0] named_generation;
        reg [15:0] named_label;
        reg [3:0] named_count;
        reg named_linked;
        reg named_live;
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
        reg [24:0] word_lane;
        reg [7:0] word_thread;
        reg [6:0] word_generation;
        reg [15:0] word_label;
        reg [3:0] word_count;
        reg [1:0] word_class;
        reg word_linked;
        reg word_live;
        reg [3:0] count;
        reg [57:0] request_address;
        reg [3:0] request_count;
        reg [1:0] request_access;
        reg [47:0] address_offset;
        reg [5:0] address_reserved;
        reg [48:0] last_byte;
        reg offered_last;
        reg refused;
        named_lane = 25'd0;
        named_thread = 8'd0;
        named_generation = 7'd0;
        named_label = 16'd0;
        named_count = 4'd0;
        named_linked = 1'd0;
        named_live = 1'd0;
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
        word_lane = 25'd0;
        word_thread = 8'd0;
        word_generation = 7'd0;
        word_label = 16'd0;
        word_count = 4'd0;
        word_class = 2'd0;
        word_linked = 1'd0;
        word_live = 1'd0;
        count = 4'd0;
        request_address = 58'd0;
        request_count = 4'd0;
        request_access = 2'd0;
        address_offset = 48'd0;
        address_reserved = 6'd0;
        last_byte = 49'd0;
        offered_last = 1'd0;
        refused = 1'd0;
        offered_last = offer_header[1];
        named_lane = values_0[24:0];
        named_thread = values_0[32:25];
        named_generation = values_0[39:33];
        named_label = values_0[55:40];
        named_count = values_0[59:56];
        named_linked = values_0[62];
        named_live = values_0[63];
        if (!detour_goes) begin
            if (is_send && !is_system) begin
                if (!((op_kind == Kind_Send) || (op_kind == Kind_SendLong))) begin
                    if (op_kind == Kind_Read) begin
                        named_lane = values_2[24:0];
                        named_thread = values_2[32:25];
                        named_generation = values_2[39:33];
                        named_label = values_2[55:40];
                        named_count = values_2[59:56];
                        named_linked = values_2[62];
                        named_live = values_2[63];
                        if (!(|values_2)) begin
                            named_lane = own_event[24:0];
                            named_thread = own_event[32:25];
                            named_generation = own_event[39:33];
                            named_label = own_event[55:40];
                            named_count = own_event[59:56];
                            named_linked = own_event[62];
                            named_live = own_event[63];
                        end
                    end
                end
            end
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
        stop_valid <= 1'd0;
        if (is_system || tells) begin
            header_valid = 1'd1;
            header_last = 1'd1;
            header_net = Net_System;
            header_from = settings_lane;
            if (spill_valid) begin
                header_to_memory = 1'd1;
                header_to = settings_lane;
                tx_word0 <= spill_word0;
                tx_word1 <= spill_word1;
                tx_word2 <= spill_word2;
            end else if (tells) begin
                header_cargo = Cargo_Load;
                header_to = listener;
                tx_word0 <= news_word0;
                tx_word1 <= news_word1;
                tx_word2 <= news_word2;
            end else begin
                header_cargo = Cargo_Command;
                header_to = HOST_LANE;
                tx_word0 <= report_word0;
                tx_word1 <= report_word1;
                tx_word2 <= report_word2;
            end
        end else if (detour_goes) begin
            header_valid = 1'd1;
            header_last = offered_last;
            header_net = Net_Reply;
            header_to = detour_helper;
            header_from = settings_lane;
            tx_word0 <= detour_word0;
            tx_word1 <= offer_word1;
            tx_word2 <= offer_word2;
        end else if (goes) begin
            refused = 1'd0;
            count = op_immediate[10:7];
            if ((op_kind == Kind_SendLong) || (op_kind == Kind_WriteLong)) begin
                count = count + 4'd1;
            end
            tx_word0 <= values_0;
            tx_word1 <= values_1;
            tx_word2 <= values_2;
            if (names_event) begin
                stop_value <= {named_live, named_linked, named_class, named_count, named_label, named_generation, named_thread, named_lane};
                if (!named_live || ((op_kind == Kind_WriteLong) && (named_lane != settings_lane))) begin
                    refused = 1'd1;
                    stop_cause <= Cause_BadEvent;
                end else if ((named_lane >= settings_lanes) && (named_lane != HOST_LANE)) begin
                    refused = 1'd1;
                    stop_cause <= Cause_AbsentLane;
                    stop_value <= {39'd0, named_lane};
                end
            end
            if (net == Net_Request) begin
                header_to_memory = 1'd1;
                header_to = receiver_lane;
                if (op_part == 2'd0) begin
                    header_to = location_twin;
                    receiver_lane <= location_twin;
                    request_access = Access_Write;
                    if (op_kind == Kind_Read) begin
                        request_access = Access_Read;
                        count = values_1[3:0];
                        tx_word1 <= {named_live, named_linked, named_class, named_count, named_label, named_generation, named_thread, named_lane};
                    end
                    request_address = values_0[57:0];
                    request_count = count;
                    tx_word0 <= {request_access, request_count, request_address};
                    address_offset = values_0[47:0];
                    address_reserved = values_0[63:58];
                    last_byte = ({1'd0, address_offset} + ({45'd0, count} << 2'd3)) - 49'd1;
                    if ((op_kind == Kind_Read) && ((|values_1[63:4]) || ((count - 4'd1) >= 4'd8))) begin
                        refused = 1'd1;
                        stop_cause <= Cause_BadCount;
                        stop_value <= values_1;
                    end else if (|values_0[2:0]) begin
                        refused = 1'd1;
                        stop_cause <= Cause_MisalignedMemory;
                        stop_value <= values_0;
                    end else if ((address_offset < MEMORY_START) || (|address_reserved) || (last_byte >= settings_memory_end)) begin
                        refused = 1'd1;
                        stop_cause <= Cause_BadMemory;
                        stop_value <= values_0;
                    end else if (|((address_offset ^ last_byte[47:0]) & ~location_within_block)) begin
                        refused = 1'd1;
                        stop_cause <= Cause_CrossesBlock;
                        stop_value <= values_0;
                    end
                end
            end else if (op_part == 2'd0) begin
                word_lane = named_lane;
                word_thread = named_thread;
                word_generation = named_generation;
                word_label = named_label;
                word_count = named_count;
                word_class = named_class;
                word_linked = named_linked;
                word_live = named_live;
                word_count = count;
                word_linked = op_kind == Kind_SendLong;
                tx_word0 <= {word_live, word_linked, word_class, word_count, word_label, word_generation, word_thread, word_lane};
                header_to = named_lane;
                receiver_lane <= named_lane;
            end else begin
                header_to = receiver_lane;
            end
            header_valid = !refused && !stop_valid;
            header_last = op_last_part;
            header_net = net;
            header_from = settings_lane;
            stop_valid <= refused;
        end
        if (freed) begin
            header_credit = 1'd1;
            header_credit_net = freed_net;
        end
        tx_header <= {header_from, header_to, header_hops, header_to_memory, header_cargo, header_credit_net, header_credit, header_net, header_last, header_valid};
        if (reset) begin
            tx_header <= 64'd0;
            tx_word0 <= 64'd0;
            tx_word1 <= 64'd0;
            tx_word2 <= 64'd0;
            receiver_lane <= 25'd0;
            stop_valid <= 1'd0;
            stop_cause <= 4'd0;
            stop_value <= 64'd0;
        end
    end
endmodule
