// Generated from kvmsr_hdl::lane::pipeline::scratchpad::Scratchpad. Do not edit.
`timescale 1ns / 1ps
/// The lane's data memory.
///
/// Reads and writes the RAMs from the execute stage. In the commit stage it aligns what was loaded, and checks the address.
///
/// A RAM has no byte enables, so a store of less than 64 bits has two parts: one reads the word, and one writes it back.
///
/// Even and odd words lie in two banks, so that the merge unit can move a key and its value at once. It has the ports in the
/// cycles that the pipeline leaves free. A narrow lane has no such unit, so `even` holds all words, and it aligns its loads itself.
module kvmsr_scratchpad (
    input  wire clock,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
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
    input  wire [63:0] address,
    /// What a store writes.
    input  wire [63:0] b,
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
    input  wire [63:0] committed_address,
    /// These two mean something only if `committing` is a load or a store.
    output reg  [63:0] loaded,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    /// The address or word at fault.
    output wire [63:0] stop_value,
    output wire free_ports_read,
    output wire free_ports_write,
    input  wire row_access_reads,
    input  wire [15:0] row_access_read_row,
    input  wire row_access_writes,
    input  wire [15:0] row_access_write_row,
    input  wire [63:0] row_access_key,
    input  wire [63:0] row_access_value,
    output wire [63:0] row_even,
    output wire [63:0] row_odd
);
    localparam [5:0] Kind_Load = 6'd6;
    localparam [5:0] Kind_Store = 6'd7;
    localparam [3:0] Cause_MisalignedScratchpad = 4'd4;
    localparam [3:0] Cause_BadScratchpad = 4'd5;
    localparam [63:0] LOWEST = 64'd64;
    localparam [63:0] SIZE = 64'h10000;
    wire is_store;
    wire reads;
    reg  [15:0] read_row;
    wire writes;
    reg  [15:0] write_row;
    reg  writes_odd;
    reg  [63:0] stored;
    /// What the access in the commit stage has read.
    reg  [63:0] word;
    localparam [1:0] AccessWidth_Byte = 2'd0;
    localparam [1:0] AccessWidth_Half = 2'd1;
    localparam [1:0] AccessWidth_Word = 2'd2;
    localparam [1:0] AccessWidth_Double = 2'd3;
    reg  [1:0] stored_width;
    /// Of the access in the commit stage, in bits.
    wire [5:0] shift;
    reg  [63:0] mask;
    reg  [63:0] repeated;
    wire [1:0] width;
    reg  is_unsigned;
    reg  [63:0] shifted;
    reg  even_write;
    reg  [15:0] even_write_address;
    reg  [63:0] even_write_data;
    wire even_read_0;
    reg  [15:0] even_read_address_0;
    reg  odd_write;
    reg  [15:0] odd_write_address;
    reg  [63:0] odd_write_data;
    wire odd_read_0;
    reg  [15:0] odd_read_address_0;
    wire unused = &{1'b0, host_code, host_address[2:0], host_address[31:20], op_valid,
            op_bubble, op_begins, op_rd, op_place,
            op_latency, op_sends, op_writes_csr, op_funct3[2],
            op_funct7, op_rs1, op_rs2, op_immediate,
            op_count, op_is_word, op_subtracts, op_pc,
            op_target, op_is_predicted_taken, address[2:0], address[63:20],
            committing_valid, committing_bubble, committing_begins, committing_rd,
            committing_place, committing_latency, committing_sends, committing_writes_csr,
            committing_funct7, committing_rs1, committing_rs2, committing_immediate,
            committing_count, committing_is_word, committing_subtracts, committing_pc,
            committing_target, committing_is_predicted_taken, committing_part, committing_last_part,
            shifted[63:32]};

    kvmsr_ram_scratchpad even (
        .clock(clock),
        .write(even_write),
        .write_address(even_write_address),
        .write_data(even_write_data),
        .read_0(even_read_0),
        .read_address_0(even_read_address_0),
        .read_data_0(row_even)
    );

    kvmsr_ram_scratchpad odd (
        .clock(clock),
        .write(odd_write),
        .write_address(odd_write_address),
        .write_data(odd_write_data),
        .read_0(odd_read_0),
        .read_address_0(odd_read_address_0),
        .read_data_0(row_odd)
    );

    assign stop_value = committed_address;
    assign free_ports_read = !reads;
    assign free_ports_write = !writes;
    assign is_store = op_kind == Kind_Store;
    assign reads = (op_kind == Kind_Load) || (is_store && !op_last_part);
    assign writes = host_data || (is_store && op_last_part);
    assign shift = committed_address[5:0] << 2'd3;
    assign width = committing_funct3[1:0];
    assign even_read_0 = row_access_reads || (reads && !address[3]);
    assign odd_read_0 = row_access_reads || (reads && address[3]);

    always @* begin
        word = row_even;
        if (committed_address[3]) begin
            word = row_odd;
        end
        if ((committed_address < LOWEST) || (committed_address >= SIZE)) begin
            stop_cause = Cause_BadScratchpad;
        end else begin
            stop_cause = Cause_MisalignedScratchpad;
        end
    end

    always @* begin
        is_unsigned = 1'd0;
        if ((committing_kind == Kind_Load) && (width != AccessWidth_Double)) begin
            is_unsigned = committing_funct3[2];
        end
    end

    always @* begin
        if ((committed_address < LOWEST) || (committed_address >= SIZE)) begin
            stop_valid = 1'd1;
        end else begin
            stop_valid = |(committed_address[2:0] & ~(3'd7 << width));
        end
    end

    always @* begin
        writes_odd = address[3];
        if (host_data) begin
            writes_odd = host_address[3];
        end
    end

    always @* begin
        shifted = 64'd0;
        loaded = word;
        if ((committing_kind == Kind_Load) && (width != AccessWidth_Double)) begin
            shifted = word >> shift;
            case (width)
                AccessWidth_Byte: begin
                    loaded = {{56{shifted[7]}}, shifted[7:0]};
                    if (is_unsigned) begin
                        loaded = {56'd0, shifted[7:0]};
                    end
                end
                AccessWidth_Half: begin
                    loaded = {{48{shifted[15]}}, shifted[15:0]};
                    if (is_unsigned) begin
                        loaded = {48'd0, shifted[15:0]};
                    end
                end
                default: begin
                    loaded = {{32{shifted[31]}}, shifted[31:0]};
                    if (is_unsigned) begin
                        loaded = {32'd0, shifted[31:0]};
                    end
                end
            endcase
        end
    end

    always @* begin
        stored_width = 2'd0;
        if (!host_data) begin
            if (is_store && (|op_part)) begin
                stored_width = op_funct3[1:0];
            end
        end
    end

    always @* begin
        read_row = row_access_read_row;
        if (reads) begin
            read_row = address[19:4];
        end
        even_read_address_0 = read_row;
        odd_read_address_0 = read_row;
    end

    always @* begin
        if (writes) begin
            even_write = !writes_odd;
            odd_write = writes_odd;
        end else begin
            even_write = row_access_writes;
            odd_write = row_access_writes;
        end
    end

    always @* begin
        write_row = address[19:4];
        if (host_data) begin
            write_row = host_address[19:4];
        end
        if (!writes) begin
            write_row = row_access_write_row;
        end
        even_write_address = write_row;
        odd_write_address = write_row;
    end

    always @* begin
        mask = 64'd0;
        repeated = 64'd0;
        if (!host_data) begin
            if (is_store && (|op_part)) begin
                case (stored_width)
                    AccessWidth_Byte: mask = 64'd255;
                    AccessWidth_Half: mask = 64'hffff;
                    default: mask = 64'hffffffff;
                endcase
                repeated = b & mask;
                if (stored_width == AccessWidth_Byte) begin
                    repeated = repeated | (repeated << 4'd8);
                end
                if (stored_width != AccessWidth_Word) begin
                    repeated = repeated | (repeated << 5'd16);
                end
                repeated = repeated | (repeated << 6'd32);
                mask = mask << shift;
            end
        end
    end

    always @* begin
        stored = b;
        if (host_data) begin
            stored = host_value;
        end else if (is_store && (|op_part)) begin
            stored = (word & ~mask) | (repeated & mask);
        end
    end

    always @* begin
        if (writes) begin
            even_write_data = stored;
        end else begin
            even_write_data = row_access_key;
        end
    end

    always @* begin
        if (writes) begin
            odd_write_data = stored;
        end else begin
            odd_write_data = row_access_value;
        end
    end
endmodule
