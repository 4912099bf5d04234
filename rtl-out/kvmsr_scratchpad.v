// Generated from kvmsr_hdl::lane::scratchpad::Scratchpad, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_scratchpad (
    input  wire clock,
    input  wire reset,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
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
    input  wire [63:0] a,
    input  wire [63:0] b,
    output wire busy,
    output reg  [63:0] loaded,
    output reg  stop_valid,
    output reg  [3:0] stop_cause,
    output reg  [63:0] stop_value
);
    localparam [5:0] Kind_Load = 6'd6;
    localparam [5:0] Kind_Store = 6'd7;
    localparam [3:0] Cause_MisalignedScratchpad = 4'd4;
    localparam [3:0] Cause_BadScratchpad = 4'd5;
    localparam [63:0] LOWEST = 64'd64;
    localparam [63:0] SIZE = 64'h10000;
    wire is_load;
    wire is_store;
    wire is_narrow;
    wire [63:0] address;
    wire [5:0] shift;
    reg  [63:0] mask;
    reg  [63:0] repeated;
    reg  [63:0] shifted;
    reg  ram_write;
    reg  [15:0] ram_write_address;
    reg  [63:0] ram_write_data;
    wire ram_read_0;
    wire [63:0] ram_read_data_0;
    reg  merging;
    reg  narrow_load;
    reg  [2:0] load_funct3;
    reg  [5:0] load_shift;
    wire unused = &{1'b0, host_code, host_address[2:0], host_address[31:19], op_valid,
            op_rd, op_late, op_pc, op_target,
            op_part, op_last_part, shifted[63:32]};

    kvmsr_ram_scratchpad ram (
        .clock(clock),
        .write(ram_write),
        .write_address(ram_write_address),
        .write_data(ram_write_data),
        .read_0(ram_read_0),
        .read_address_0(address[18:3]),
        .read_data_0(ram_read_data_0)
    );

    assign busy = is_store && is_narrow && !merging;
    assign is_load = op_kind == Kind_Load;
    assign is_store = op_kind == Kind_Store;
    assign is_narrow = !(&op_funct3[1:0]);
    assign address = a + {{32{op_immediate[31]}}, op_immediate};
    assign shift = address[5:0] << 2'd3;
    assign ram_read_0 = is_load || (is_store && is_narrow);

    always @* begin
        shifted = 64'd0;
        loaded = ram_read_data_0;
        if (narrow_load) begin
            shifted = ram_read_data_0 >> load_shift;
            case (load_funct3)
                3'd0: loaded = {{56{shifted[7]}}, shifted[7:0]};
                3'd1: loaded = {{48{shifted[15]}}, shifted[15:0]};
                3'd2: loaded = {{32{shifted[31]}}, shifted[31:0]};
                3'd4: loaded = {56'd0, shifted[7:0]};
                3'd5: loaded = {48'd0, shifted[15:0]};
                default: loaded = {32'd0, shifted[31:0]};
            endcase
        end
    end

    always @* begin
        ram_write = is_store && !is_narrow;
        if (merging) begin
            ram_write = 1'd1;
        end else if (host_data) begin
            ram_write = 1'd1;
        end
    end

    always @* begin
        ram_write_address = address[18:3];
        if (!merging) begin
            if (host_data) begin
                ram_write_address = host_address[18:3];
            end
        end
    end

    always @* begin
        mask = 64'd0;
        repeated = 64'd0;
        if (merging) begin
            case (op_funct3[1:0])
                2'd0: mask = 64'd255;
                2'd1: mask = 64'hffff;
                default: mask = 64'hffffffff;
            endcase
            repeated = b & mask;
            if (op_funct3[1:0] == 2'd0) begin
                repeated = repeated | (repeated << 4'd8);
            end
            if (!op_funct3[1]) begin
                repeated = repeated | (repeated << 5'd16);
            end
            repeated = repeated | (repeated << 6'd32);
            mask = mask << shift;
        end
    end

    always @* begin
        ram_write_data = b;
        if (merging) begin
            ram_write_data = (ram_read_data_0 & ~mask) | (repeated & mask);
        end else if (host_data) begin
            ram_write_data = host_value;
        end
    end

    always @(posedge clock) begin : step
        merging <= 1'd0;
        narrow_load <= 1'd0;
        stop_valid <= 1'd0;
        if (is_load || is_store) begin
            if (is_narrow) begin
                merging <= is_store && !merging;
                narrow_load <= is_load;
                load_funct3 <= op_funct3;
                load_shift <= shift;
            end
            if ((address < LOWEST) || (address >= SIZE)) begin
                stop_valid <= 1'd1;
                stop_cause <= Cause_BadScratchpad;
                stop_value <= address;
            end else if (|(address[2:0] & ~(3'd7 << op_funct3[1:0]))) begin
                stop_valid <= 1'd1;
                stop_cause <= Cause_MisalignedScratchpad;
                stop_value <= address;
            end
        end
        if (reset) begin
            merging <= 1'd0;
            narrow_load <= 1'd0;
            load_funct3 <= 3'd0;
            load_shift <= 6'd0;
            stop_valid <= 1'd0;
            stop_cause <= 4'd0;
            stop_value <= 64'd0;
        end
    end
endmodule
