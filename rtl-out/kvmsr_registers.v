// Generated from kvmsr_hdl::lane::pipeline::registers::Registers. Do not edit.
`timescale 1ns / 1ps
/// The register file, and the read stage.
///
/// Each thread has its own `sp` and `s` registers. The others are shared, since a thread keeps none
/// of them across `wait`. Until a handler writes one of `a0` to `a7`, reads of it go to the message
/// in the event queue, so operands are never copied.
///
/// After decode a register goes by its place, so one thread's results may still be on their way while the next runs.
module kvmsr_registers (
    input  wire clock,
    input  wire reset,
    input  wire [24:0] lane,
    /// `handler` begins in the decode stage.
    input  wire begins,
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
    /// From the decode stage. 0 is for none.
    input  wire [4:0] sources_0,
    input  wire [4:0] sources_1,
    input  wire [4:0] sources_2,
    output reg  operand_reads_0_valid,
    /// The message's place in the event queue.
    output reg  [8:0] operand_reads_0_slot,
    /// Which of its flits.
    output reg  [1:0] operand_reads_0_part,
    output reg  operand_reads_1_valid,
    /// The message's place in the event queue.
    output reg  [8:0] operand_reads_1_slot,
    /// Which of its flits.
    output reg  [1:0] operand_reads_1_part,
    output reg  operand_reads_2_valid,
    /// The message's place in the event queue.
    output reg  [8:0] operand_reads_2_slot,
    /// Which of its flits.
    output reg  [1:0] operand_reads_2_part,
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
    /// That of a thread that starts.
    input  wire [19:0] stack,
    /// The place of its `rd`.
    output wire [11:0] destination,
    input  wire [63:0] pairs_0_even,
    input  wire [63:0] pairs_0_odd,
    input  wire [63:0] pairs_1_even,
    input  wire [63:0] pairs_1_odd,
    input  wire [63:0] pairs_2_even,
    input  wire [63:0] pairs_2_odd,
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
    /// The results in the execute, commit and write stages.
    /// 0 for none.
    input  wire [11:0] executed_place,
    input  wire [63:0] executed_value,
    /// 0 for none.
    input  wire [11:0] committed_place,
    input  wire [63:0] committed_value,
    /// 0 for none.
    input  wire [11:0] writeback_place,
    input  wire [63:0] writeback_value,
    /// In the execute stage. An immediate takes the second's place, and a result that needs no register the third's.
    output wire [63:0] values_0,
    output wire [63:0] values_1,
    output wire [63:0] values_2
);
    localparam [1:0] Class_Service = 2'd1;
    localparam [5:0] Kind_Lui = 6'd1;
    localparam [5:0] Kind_Auipc = 6'd2;
    localparam [5:0] Kind_Jal = 6'd3;
    localparam [5:0] Kind_Jalr = 6'd4;
    localparam [5:0] Kind_AluImmediate = 6'd9;
    localparam [5:0] Kind_AluWordImmediate = 6'd11;
    localparam [5:0] Kind_Label = 6'd21;
    localparam [63:0] CODE_BASE = 64'h100000;
    localparam [4:0] A0 = 5'd10;
    localparam [31:0] OPERAND_REGISTERS = 32'h3fc00;
    reg  operand_read_valid;
    /// The message's place in the event queue.
    reg  [8:0] operand_read_slot;
    /// Which of its flits.
    reg  [1:0] operand_read_part;
    reg  [11:0] place;
    reg  [31:0] upper;
    reg  [63:0] address;
    reg  [24:0] label_lane;
    reg  [7:0] label_thread;
    reg  [6:0] label_generation;
    reg  [15:0] label_label;
    reg  [3:0] label_count;
    reg  [1:0] label_class;
    reg  label_linked;
    reg  label_live;
    wire file_write;
    wire [15:0] file_write_address;
    wire file_read_0;
    wire file_read_1;
    wire file_read_2;
    reg  [15:0] file_read_address_0;
    reg  [15:0] file_read_address_1;
    reg  [15:0] file_read_address_2;
    wire [63:0] file_read_data_0;
    wire [63:0] file_read_data_1;
    wire [63:0] file_read_data_2;
    wire [11:0] source_maps_0_place;
    wire [11:0] source_maps_1_place;
    wire [11:0] source_maps_2_place;
    reg  [63:0] ports_1_constant;
    reg  [63:0] ports_2_constant;
    /// Those of the handler in the decode and read stages.
    reg  [7:0] thread;
    reg  [8:0] slot;
    /// The registers that still stand for the message's operands.
    reg  [31:0] fresh;
    /// 0 for none.
    reg  [11:0] last_write_place;
    reg  [63:0] last_write_value;
    wire unused = &{1'b0, handler_starts, handler_pc, handler_generation, handler_thread_class,
            handler_queued, handler_event_word[55:0], handler_event_word[63:60], handler_continuation,
            reading_valid, reading_bubble, reading_place, reading_latency,
            reading_sends, reading_writes_csr, reading_funct7, reading_rs2,
            reading_count, reading_is_word, reading_subtracts, reading_target[1:0],
            reading_target[21:18], reading_is_predicted_taken, reading_part, reading_last_part,
            executing_valid, executing_bubble, executing_begins, executing_kind,
            executing_place, executing_latency, executing_sends, executing_writes_csr,
            executing_funct3, executing_funct7, executing_rs1, executing_rs2,
            executing_immediate, executing_count, executing_is_word, executing_subtracts,
            executing_pc, executing_target, executing_is_predicted_taken, executing_part,
            executing_last_part};

    kvmsr_ram_registers file (
        .clock(clock),
        .write(file_write),
        .write_address(file_write_address),
        .write_data(writeback_value),
        .read_0(file_read_0),
        .read_1(file_read_1),
        .read_2(file_read_2),
        .read_address_0(file_read_address_0),
        .read_address_1(file_read_address_1),
        .read_address_2(file_read_address_2),
        .read_data_0(file_read_data_0),
        .read_data_1(file_read_data_1),
        .read_data_2(file_read_data_2)
    );

    kvmsr_register_map source_maps_0 (
        .number(sources_0),
        .thread(thread),
        .place(source_maps_0_place)
    );

    kvmsr_register_map source_maps_1 (
        .number(sources_1),
        .thread(thread),
        .place(source_maps_1_place)
    );

    kvmsr_register_map source_maps_2 (
        .number(sources_2),
        .thread(thread),
        .place(source_maps_2_place)
    );

    kvmsr_register_map destination_map (
        .number(reading_rd),
        .thread(thread),
        .place(destination)
    );

    kvmsr_operand_port ports_0 (
        .clock(clock),
        .reset(reset),
        .number(sources_0),
        .place(source_maps_0_place),
        .constant(64'd0),
        .fresh(fresh),
        .pair_even(pairs_0_even),
        .pair_odd(pairs_0_odd),
        .executed_place(executed_place),
        .executed_value(executed_value),
        .committed_place(committed_place),
        .committed_value(committed_value),
        .writeback_place(writeback_place),
        .writeback_value(writeback_value),
        .last_write_place(last_write_place),
        .last_write_value(last_write_value),
        .file_word(file_read_data_0),
        .value(values_0)
    );

    kvmsr_operand_port ports_1 (
        .clock(clock),
        .reset(reset),
        .number(sources_1),
        .place(source_maps_1_place),
        .constant(ports_1_constant),
        .fresh(fresh),
        .pair_even(pairs_1_even),
        .pair_odd(pairs_1_odd),
        .executed_place(executed_place),
        .executed_value(executed_value),
        .committed_place(committed_place),
        .committed_value(committed_value),
        .writeback_place(writeback_place),
        .writeback_value(writeback_value),
        .last_write_place(last_write_place),
        .last_write_value(last_write_value),
        .file_word(file_read_data_1),
        .value(values_1)
    );

    kvmsr_operand_port ports_2 (
        .clock(clock),
        .reset(reset),
        .number(sources_2),
        .place(source_maps_2_place),
        .constant(ports_2_constant),
        .fresh(fresh),
        .pair_even(pairs_2_even),
        .pair_odd(pairs_2_odd),
        .executed_place(executed_place),
        .executed_value(executed_value),
        .committed_place(committed_place),
        .committed_value(committed_value),
        .writeback_place(writeback_place),
        .writeback_value(writeback_value),
        .last_write_place(last_write_place),
        .last_write_value(last_write_value),
        .file_word(file_read_data_2),
        .value(values_2)
    );

    assign file_write = |writeback_place;
    assign file_write_address = {4'd0, writeback_place};
    assign file_read_0 = |sources_0;
    assign file_read_1 = |sources_1;
    assign file_read_2 = |sources_2;

    always @* begin
        operand_read_slot = slot;
        operand_reads_0_slot = operand_read_slot;
        operand_read_slot = slot;
        operand_reads_1_slot = operand_read_slot;
        operand_read_slot = slot;
        operand_reads_2_slot = operand_read_slot;
    end

    always @* begin
        ports_1_constant = 64'd0;
        if ((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate)) begin
            ports_1_constant = {{52{reading_immediate[11]}}, reading_immediate};
        end
    end

    always @* begin
        operand_read_valid = OPERAND_REGISTERS[sources_0];
        operand_read_part = sources_0[2:1] - A0[2:1];
        operand_reads_0_valid = operand_read_valid;
        operand_reads_0_part = operand_read_part;
        operand_read_valid = OPERAND_REGISTERS[sources_1];
        operand_read_part = sources_1[2:1] - A0[2:1];
        operand_reads_1_valid = operand_read_valid;
        operand_reads_1_part = operand_read_part;
        operand_read_valid = OPERAND_REGISTERS[sources_2];
        operand_read_part = sources_2[2:1] - A0[2:1];
        operand_reads_2_valid = operand_read_valid;
        operand_reads_2_part = operand_read_part;
    end

    always @* begin
        label_thread = 8'd0;
        label_generation = 7'd0;
        label_count = 4'd0;
        label_class = 2'd0;
        label_linked = 1'd0;
        label_live = 1'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (!reading_begins) begin
                if (|reading_rd) begin
                    case (reading_kind)
                        Kind_Label: begin
                            label_thread = 8'd0;
                            label_generation = 7'd0;
                            label_count = 4'd0;
                            label_class = 2'd0;
                            label_linked = 1'd0;
                            label_live = 1'd0;
                            label_class = Class_Service;
                            label_live = 1'd1;
                        end
                        default: ;
                    endcase
                end
            end
        end
    end

    always @* begin
        place = source_maps_0_place;
        file_read_address_0 = {4'd0, place};
        place = source_maps_1_place;
        file_read_address_1 = {4'd0, place};
        place = source_maps_2_place;
        file_read_address_2 = {4'd0, place};
    end

    always @* begin
        label_lane = 25'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (!reading_begins) begin
                if (|reading_rd) begin
                    case (reading_kind)
                        Kind_Label: begin
                            label_lane = 25'd0;
                            label_lane = lane;
                        end
                        default: ;
                    endcase
                end
            end
        end
    end

    always @* begin
        address = 64'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (!reading_begins) begin
                if (|reading_rd) begin
                    address = CODE_BASE | ({48'd0, reading_pc} << 2'd2);
                end
            end
        end
    end

    always @* begin
        label_label = 16'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (!reading_begins) begin
                if (|reading_rd) begin
                    case (reading_kind)
                        Kind_Label: begin
                            label_label = 16'd0;
                            label_label = reading_target[17:2];
                        end
                        default: ;
                    endcase
                end
            end
        end
    end

    always @* begin
        upper = 32'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (!reading_begins) begin
                if (|reading_rd) begin
                    upper = ({20'd0, reading_immediate} << 5'd20) | ({27'd0, reading_rs1} << 4'd15) | ({29'd0, reading_funct3} << 4'd12);
                end
            end
        end
    end

    always @* begin
        ports_2_constant = 64'd0;
        if (!((reading_kind == Kind_AluImmediate) || (reading_kind == Kind_AluWordImmediate))) begin
            if (reading_begins) begin
                ports_2_constant = {44'd0, stack};
            end else if (|reading_rd) begin
                case (reading_kind)
                    Kind_Lui: ports_2_constant = {{32{upper[31]}}, upper};
                    Kind_Auipc: ports_2_constant = address + {{32{upper[31]}}, upper};
                    Kind_Jal: ports_2_constant = address + 64'd4;
                    Kind_Jalr: ports_2_constant = address + 64'd4;
                    Kind_Label: ports_2_constant = {label_live, label_linked, label_class, label_count, label_label, label_generation, label_thread, label_lane};
                    default: ;
                endcase
            end
        end
    end

    always @(posedge clock) begin : step
        reg [3:0] message_count;
        message_count = 4'd0;
        last_write_place <= writeback_place;
        last_write_value <= writeback_value;
        if (begins) begin
            thread <= handler_thread;
            slot <= handler_slot;
        end
        if (reading_begins) begin
            message_count = handler_event_word[59:56];
            fresh <= (~(~32'd0 << message_count) << A0) & OPERAND_REGISTERS;
        end else begin
            fresh <= fresh & ~(32'd1 << executing_rd);
        end
        if (reset) begin
            thread <= 8'd0;
            slot <= 9'd0;
            fresh <= 32'd0;
            last_write_place <= 12'd0;
            last_write_value <= 64'd0;
        end
    end
endmodule
