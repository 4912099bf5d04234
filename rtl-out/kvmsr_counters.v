// Generated from kvmsr_hdl::lane::host::counters::Counters. Do not edit.
`timescale 1ns / 1ps
/// The lane's counters.
///
/// Counts what [`Counter`] lists. None counts time in which the lane is idle.
module kvmsr_counters (
    input  wire clock,
    input  wire reset,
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
    input  wire is_running,
    /// `handler` begins.
    input  wire dispatch,
    /// It starts a thread, rather than resuming one.
    input  wire handler_starts,
    input  wire [15:0] handler_pc,
    input  wire [7:0] handler_thread,
    input  wire [6:0] handler_generation,
    /// The class that started the thread.
    input  wire [1:0] handler_thread_class,
    /// Its message is in the queue, unless an alarm started it.
    input  wire handler_queued,
    input  wire [8:0] handler_slot,
    input  wire [63:0] handler_event_word,
    input  wire [63:0] handler_continuation,
    input  wire [8:0] threads_alive,
    /// The lane takes `offer`.
    input  wire taken,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    input  wire piece_valid,
    input  wire [1:0] piece_queue,
    /// Which flit of its message it is.
    input  wire [1:0] piece_part,
    input  wire piece_last,
    input  wire [63:0] piece_word0,
    input  wire [63:0] piece_word1,
    input  wire [63:0] piece_word2,
    input  wire [63:0] held,
    input  wire spilled,
    input  wire [31:0] spill_peak,
    input  wire detoured,
    input  wire merges,
    /// The host writes code. Firmware counts the merged pairs from 0.
    input  wire is_reloaded,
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
    /// The lane towards which a read or write goes.
    input  wire [24:0] twin,
    output reg  [47:0] retired,
    output reg  [47:0] merged,
    /// The counter `chosen` shows at `value` a cycle after `read`.
    input  wire read,
    input  wire [4:0] chosen,
    output reg  [47:0] value
);
    localparam [2:0] Bubble_Uncounted = 3'd0;
    localparam [2:0] Bubble_Hazard = 3'd1;
    localparam [2:0] Bubble_Unit = 3'd2;
    localparam [2:0] Bubble_Branch = 3'd3;
    localparam [5:0] Kind_Read = 6'd29;
    localparam [5:0] Kind_Write = 6'd30;
    localparam [5:0] Kind_WriteLong = 6'd31;
    localparam [5:0] Kind_EmitLong = 6'd48;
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
    localparam [4:0] Counter_RemoteAccesses = 5'd18;
    localparam [63:0] SENDS_EVENT = 64'h1800018000000;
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
    /// Whether a flit is taken settles late, so it is counted in the next cycle.
    reg  arrival_valid;
    reg  [3:0] arrival_hops;
    reg  arrival_ends_detour;
    reg  arrival_is_spilled;
    reg  arrival_is_queued;
    /// The slots that its class had in use.
    reg  [7:0] arrival_held;
    wire unused = &{1'b0, op_begins, op_rd, op_place, op_latency,
            op_writes_csr, op_funct3, op_funct7, op_rs1,
            op_rs2, op_immediate, op_count, op_is_word,
            op_subtracts, op_pc, op_target, op_is_predicted_taken,
            handler_pc, handler_thread, handler_generation, handler_queued,
            handler_slot, handler_event_word, handler_continuation, offer_header[0],
            offer_header[6:2], offer_header[9], offer_header[63:14], offer_word0,
            offer_word1, offer_word2, piece_part, piece_last,
            piece_word0, piece_word1, piece_word2, settings_lanes,
            settings_threads, settings_stack_floor, settings_stack_bytes, settings_memory_end,
            settings_spill_base, settings_spill_log2, settings_backlog_mark, settings_stack_lanes_log2};

    always @(posedge clock) begin : step
        reg header_last;
        reg [1:0] header_cargo;
        reg [3:0] header_hops;
        header_last = 1'd0;
        header_cargo = 2'd0;
        header_hops = 4'd0;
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
                Counter_RemoteAccesses: value <= remote_accesses;
                default /* Counter_MergedPairs */: value <= merged;
            endcase
        end
        if (op_valid) begin
            if (op_last_part) begin
                retired <= retired + 48'd1;
            end else begin
                unit_stalls <= unit_stalls + 48'd1;
            end
        end else if (is_running) begin
            case (op_bubble)
                Bubble_Uncounted: ;
                Bubble_Hazard: hazard_stalls <= hazard_stalls + 48'd1;
                Bubble_Unit: unit_stalls <= unit_stalls + 48'd1;
                Bubble_Branch: branch_stalls <= branch_stalls + 48'd1;
                default /* Bubble_Send */: send_stalls <= send_stalls + 48'd1;
            endcase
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
        if (op_sends && (op_last_part || (op_kind == Kind_EmitLong))) begin
            messages <= messages + 48'd1;
            if (op_kind == Kind_Read) begin
                memory_reads <= memory_reads + 48'd1;
            end else if ((op_kind == Kind_Write) || (op_kind == Kind_WriteLong)) begin
                memory_writes <= memory_writes + 48'd1;
            end
        end
        if (op_sends && (op_part == 2'd0) && !SENDS_EVENT[op_kind] && (twin != settings_lane)) begin
            if (|((twin ^ settings_lane) >> settings_node_lanes_log2)) begin
                remote_accesses <= remote_accesses + 48'd1;
            end else begin
                node_accesses <= node_accesses + 48'd1;
            end
        end
        if (merges) begin
            merged <= merged + 48'd1;
        end else if (is_reloaded) begin
            merged <= 48'd0;
        end
        arrival_valid <= taken;
        if (taken) begin
            header_last = offer_header[1];
            header_cargo = offer_header[8:7];
            header_hops = offer_header[13:10];
            arrival_hops <= header_hops;
            if (header_cargo == Cargo_Command) begin
                arrival_hops <= 4'd0;
            end
            arrival_ends_detour <= detoured && header_last;
            arrival_is_spilled <= spilled;
            arrival_is_queued <= piece_valid;
            arrival_held <= held[{4'd0, piece_queue} * 6'd16 +: 8];
        end
        if (arrival_valid) begin
            flit_hops <= flit_hops + {44'd0, arrival_hops};
            if (arrival_ends_detour) begin
                detours <= detours + 48'd1;
            end
            if (arrival_is_spilled) begin
                spilled_flits <= spilled_flits + 48'd1;
            end
            if (arrival_is_queued && (arrival_held >= queue_peak)) begin
                queue_peak <= arrival_held + 8'd1;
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
            merged <= 48'd0;
            queue_peak <= 8'd0;
            thread_peak <= 9'd0;
            arrival_valid <= 1'd0;
            arrival_hops <= 4'd0;
            arrival_ends_detour <= 1'd0;
            arrival_is_spilled <= 1'd0;
            arrival_is_queued <= 1'd0;
            arrival_held <= 8'd0;
            value <= 48'd0;
        end
    end
endmodule
