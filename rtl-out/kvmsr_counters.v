// Generated from kvmsr_hdl::lane::counters::Counters, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_counters (
    input  wire clock,
    input  wire reset,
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
    input  wire is_running,
    input  wire unit_busy,
    input  wire send_blocked,
    input  wire send_fires,
    input  wire jump,
    input  wire dispatch,
    input  wire handler_starts,
    input  wire [15:0] handler_pc,
    input  wire [19:0] handler_stack,
    input  wire [7:0] handler_thread,
    input  wire [6:0] handler_generation,
    input  wire [1:0] handler_thread_class,
    input  wire handler_queued,
    input  wire [8:0] handler_slot,
    input  wire [63:0] handler_event_word,
    input  wire [63:0] handler_continuation,
    input  wire [8:0] threads_alive,
    input  wire taken,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    input  wire piece_valid,
    input  wire [1:0] piece_queue,
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    input  wire [63:0] held,
    input  wire spilled,
    input  wire [31:0] spill_peak,
    input  wire detoured,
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
    input  wire [24:0] twin,
    output reg  [47:0] retired,
    input  wire read,
    input  wire [4:0] chosen,
    output reg  [47:0] value
);
    localparam [5:0] Kind_Send = 6'd27;
    localparam [5:0] Kind_SendLong = 6'd28;
    localparam [5:0] Kind_Read = 6'd29;
    localparam [5:0] Kind_Write = 6'd30;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [1:0] Class_Reduce = 2'd2;
    localparam [1:0] Class_Task = 2'd3;
    localparam [4:0] Counter_Instructions = 5'd0;
    localparam [4:0] Counter_HazardStalls = 5'd1;
    localparam [4:0] Counter_UnitStalls = 5'd2;
    localparam [4:0] Counter_BranchStalls = 5'd3;
    localparam [4:0] Counter_Dispatches = 5'd4;
    localparam [4:0] Counter_SendStalls = 5'd5;
    localparam [4:0] Counter_Messages = 5'd6;
    localparam [4:0] Counter_MemoryReads = 5'd7;
    localparam [4:0] Counter_MemoryWrites = 5'd8;
    localparam [4:0] Counter_Tasks = 5'd9;
    localparam [4:0] Counter_Reduces = 5'd10;
    localparam [4:0] Counter_SpilledFlits = 5'd11;
    localparam [4:0] Counter_FlitHops = 5'd12;
    localparam [4:0] Counter_QueuePeak = 5'd13;
    localparam [4:0] Counter_SpillPeak = 5'd14;
    localparam [4:0] Counter_ThreadPeak = 5'd15;
    localparam [4:0] Counter_Detours = 5'd16;
    localparam [4:0] Counter_NodeAccesses = 5'd17;
    localparam [1:0] Cargo_Command = 2'd2;
    reg  [47:0] hazard_stalls;
    reg  [47:0] unit_stalls;
    reg  [47:0] branch_stalls;
    reg  [47:0] dispatches;
    reg  [47:0] send_stalls;
    reg  [47:0] messages;
    reg  [47:0] memory_reads;
    reg  [47:0] memory_writes;
    reg  [47:0] tasks;
    reg  [47:0] reduces;
    reg  [47:0] spilled_flits;
    reg  [47:0] flit_hops;
    reg  [47:0] detours;
    reg  [47:0] node_accesses;
    reg  [47:0] remote_accesses;
    reg  [7:0] queue_peak;
    reg  [8:0] thread_peak;
    reg  bubble_counted;
    wire unused = &{1'b0, op_funct3, op_rd, op_late, op_immediate,
            op_pc, op_target, handler_pc, handler_stack,
            handler_thread, handler_generation, handler_queued, handler_slot,
            handler_event_word, handler_continuation, offer_header[0], offer_header[6:2],
            offer_header[9], offer_header[63:14], offer_word0, offer_word1,
            offer_word2, piece_part, piece_last, piece_word0,
            piece_word1, piece_word2, settings_lanes, settings_threads,
            settings_stack_floor, settings_stack_bytes, settings_memory_end, settings_spill_base,
            settings_spill_log2, settings_backlog_mark, settings_stack_lanes_log2};

    always @(posedge clock) begin : step
        reg header_last;
        reg [1:0] header_cargo;
        reg [3:0] header_hops;
        reg [7:0] queued;
        header_last = 1'd0;
        header_cargo = 2'd0;
        header_hops = 4'd0;
        queued = 8'd0;
        if (read) begin
            case (chosen)
                Counter_Instructions: value <= retired;
                Counter_HazardStalls: value <= hazard_stalls;
                Counter_UnitStalls: value <= unit_stalls;
                Counter_BranchStalls: value <= branch_stalls;
                Counter_Dispatches: value <= dispatches;
                Counter_SendStalls: value <= send_stalls;
                Counter_Messages: value <= messages;
                Counter_MemoryReads: value <= memory_reads;
                Counter_MemoryWrites: value <= memory_writes;
                Counter_Tasks: value <= tasks;
                Counter_Reduces: value <= reduces;
                Counter_SpilledFlits: value <= spilled_flits;
                Counter_FlitHops: value <= flit_hops;
                Counter_QueuePeak: value <= {40'd0, queue_peak};
                Counter_SpillPeak: value <= {16'd0, spill_peak};
                Counter_ThreadPeak: value <= {39'd0, thread_peak};
                Counter_Detours: value <= detours;
                Counter_NodeAccesses: value <= node_accesses;
                default /* Counter_RemoteAccesses */: value <= remote_accesses;
            endcase
        end
        if (!op_valid) begin
            if (is_running && !bubble_counted) begin
                hazard_stalls <= hazard_stalls + 48'd1;
            end
        end else if (send_blocked) begin
            send_stalls <= send_stalls + 48'd1;
        end else if (unit_busy || !op_last_part) begin
            unit_stalls <= unit_stalls + 48'd1;
        end else begin
            retired <= retired + 48'd1;
        end
        bubble_counted <= jump || dispatch;
        if (jump) begin
            branch_stalls <= branch_stalls + 48'd1;
        end
        if (dispatch) begin
            dispatches <= dispatches + 48'd1;
            if (handler_starts && (handler_thread_class == Class_Task)) begin
                tasks <= tasks + 48'd1;
            end
            if (handler_starts && (handler_thread_class == Class_Reduce)) begin
                reduces <= reduces + 48'd1;
            end
            if (threads_alive > thread_peak) begin
                thread_peak <= threads_alive;
            end
        end
        if (send_fires && op_last_part) begin
            messages <= messages + 48'd1;
            if (op_kind == Kind_Read) begin
                memory_reads <= memory_reads + 48'd1;
            end else if ((op_kind == Kind_Write) || (op_kind == Kind_WriteLong)) begin
                memory_writes <= memory_writes + 48'd1;
            end
        end
        if (send_fires && (op_part == 2'd0) && (op_kind != Kind_Send) && (op_kind != Kind_SendLong) && (twin != settings_lane)) begin
            if (|((twin ^ settings_lane) >> settings_node_lanes_log2)) begin
                remote_accesses <= remote_accesses + 48'd1;
            end else begin
                node_accesses <= node_accesses + 48'd1;
            end
        end
        if (taken) begin
            header_last = offer_header[1];
            header_cargo = offer_header[8:7];
            header_hops = offer_header[13:10];
            if (header_cargo != Cargo_Command) begin
                flit_hops <= flit_hops + {44'd0, header_hops};
            end
            if (detoured && header_last) begin
                detours <= detours + 48'd1;
            end
            if (spilled) begin
                spilled_flits <= spilled_flits + 48'd1;
            end
            queued = held[{4'd0, piece_queue} * 6'd16 +: 8] + 8'd1;
            if (piece_valid && (queued > queue_peak)) begin
                queue_peak <= queued;
            end
        end
        if (reset) begin
            retired <= 48'd0;
            hazard_stalls <= 48'd0;
            unit_stalls <= 48'd0;
            branch_stalls <= 48'd0;
            dispatches <= 48'd0;
            send_stalls <= 48'd0;
            messages <= 48'd0;
            memory_reads <= 48'd0;
            memory_writes <= 48'd0;
            tasks <= 48'd0;
            reduces <= 48'd0;
            spilled_flits <= 48'd0;
            flit_hops <= 48'd0;
            detours <= 48'd0;
            node_accesses <= 48'd0;
            remote_accesses <= 48'd0;
            queue_peak <= 8'd0;
            thread_peak <= 9'd0;
            bubble_counted <= 1'd0;
            value <= 48'd0;
        end
    end
endmodule
