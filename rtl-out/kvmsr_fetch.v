// Generated from kvmsr_hdl::lane::pipeline::fetch::Fetch. Do not edit.
`timescale 1ns / 1ps
/// The fetch stage.
///
/// Predicts statically: `jal` and a branch backwards are taken, at no cost, and other branches are not.
module kvmsr_fetch (
    input  wire clock,
    input  wire reset,
    input  wire host_code,
    input  wire host_data,
    input  wire [31:0] host_address,
    input  wire [63:0] host_value,
    /// A word from the host is on its way into one of the lane's memories.
    output wire is_loading,
    input  wire halt,
    /// The execute stage has found that fetch must go on at `redirect_pc`.
    input  wire redirects,
    input  wire [15:0] redirect_pc,
    /// A handler begins, at `entry`.
    input  wire begins,
    input  wire [15:0] entry,
    /// Decode is done with its instruction.
    input  wire advances,
    output reg  [1:0] fetched_state,
    output reg  [15:0] fetched_pc,
    /// Where it leads, if it is a branch, `jal` or `label`.
    output reg  [21:0] fetched_target,
    output wire [5:0] instruction_kind,
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    output wire instruction_is_predicted_taken,
    output wire [4:0] instruction_rd,
    output wire [2:0] instruction_funct3,
    output wire [4:0] instruction_rs1,
    /// For a CSR instruction, the register's place in `Csr`.
    output wire [4:0] instruction_rs2,
    /// Its top five bits are also `rs3`.
    output wire [6:0] instruction_funct7
);
    localparam [1:0] FetchState_Free = 2'd0;
    localparam [1:0] FetchState_Fetched = 2'd1;
    localparam [1:0] FetchState_Parked = 2'd2;
    localparam [5:0] Kind_Illegal = 6'd0;
    localparam [5:0] Kind_Jalr = 6'd4;
    localparam [5:0] Kind_Branch = 6'd5;
    localparam [5:0] Kind_Ecall = 6'd17;
    localparam [5:0] Kind_Ebreak = 6'd18;
    localparam [5:0] Kind_Wait = 6'd25;
    localparam [5:0] Kind_End = 6'd26;
    localparam [21:0] CODE_BASE = 22'h100000;
    wire [31:0] word;
    wire [5:0] shown_kind;
    /// Fetch goes on at its target: it is `jal`, or a branch backwards.
    wire shown_is_predicted_taken;
    wire [4:0] shown_rd;
    wire [2:0] shown_funct3;
    wire [4:0] shown_rs1;
    /// For a CSR instruction, the register's place in `Csr`.
    wire [4:0] shown_rs2;
    /// Its top five bits are also `rs3`.
    wire [6:0] shown_funct7;
    wire [21:0] address;
    reg  [21:0] target;
    reg  [15:0] next_pc;
    wire reads;
    wire predecoder_write;
    wire [15:0] predecoder_address;
    wire [31:0] predecoder_word;
    reg  [15:0] code_read_address_0;
    wire [31:0] code_read_data_0;

    kvmsr_predecoder predecoder (
        .clock(clock),
        .reset(reset),
        .host_code(host_code),
        .host_data(host_data),
        .host_address(host_address),
        .host_value(host_value),
        .write(predecoder_write),
        .address(predecoder_address),
        .word(predecoder_word)
    );

    kvmsr_ram_code code (
        .clock(clock),
        .write(predecoder_write),
        .write_address(predecoder_address),
        .write_data(predecoder_word),
        .read_0(reads),
        .read_address_0(code_read_address_0),
        .read_data_0(code_read_data_0)
    );

    assign is_loading = predecoder_write || host_code || host_data;
    assign instruction_kind = shown_kind;
    assign instruction_is_predicted_taken = shown_is_predicted_taken;
    assign instruction_rd = shown_rd;
    assign instruction_funct3 = shown_funct3;
    assign instruction_rs1 = shown_rs1;
    assign instruction_rs2 = shown_rs2;
    assign instruction_funct7 = shown_funct7;
    assign word = code_read_data_0;
    assign shown_kind = word[5:0];
    assign shown_is_predicted_taken = word[6];
    assign shown_rd = word[11:7];
    assign shown_funct3 = word[14:12];
    assign shown_rs1 = word[19:15];
    assign shown_rs2 = word[24:20];
    assign shown_funct7 = word[31:25];
    assign address = CODE_BASE | ({6'd0, fetched_pc} << 2'd2);
    assign reads = redirects || begins || advances;

    always @* begin
        if (shown_kind == Kind_Branch) begin
            target = address + (({{21{word[31]}}, word[31]} << 4'd12) | ({21'd0, word[7]} << 4'd11) | ({16'd0, word[30:25]} << 3'd5) | ({18'd0, word[11:8]} << 1'd1));
        end else begin
            target = address + (({{21{word[31]}}, word[31]} << 5'd20) | ({14'd0, word[19:12]} << 4'd12) | ({21'd0, word[20]} << 4'd11) | ({12'd0, word[30:21]} << 1'd1));
        end
        fetched_target = target;
    end

    always @* begin
        if (redirects) begin
            next_pc = redirect_pc;
        end else if (fetched_state != FetchState_Fetched) begin
            next_pc = entry;
        end else if (shown_is_predicted_taken) begin
            next_pc = target[17:2];
        end else begin
            next_pc = fetched_pc + 16'd1;
        end
        code_read_address_0 = next_pc;
    end

    always @(posedge clock) begin : step
        if (reads) begin
            fetched_pc <= next_pc;
        end
        if (halt) begin
            fetched_state <= FetchState_Parked;
        end else if (redirects || begins) begin
            fetched_state <= FetchState_Fetched;
        end else if (advances) begin
            case (shown_kind)
                Kind_Wait: fetched_state <= FetchState_Free;
                Kind_End: fetched_state <= FetchState_Free;
                Kind_Jalr: fetched_state <= FetchState_Parked;
                Kind_Ecall: fetched_state <= FetchState_Parked;
                Kind_Ebreak: fetched_state <= FetchState_Parked;
                Kind_Illegal: fetched_state <= FetchState_Parked;
                default: ;
            endcase
        end
        if (reset) begin
            fetched_state <= 2'd0;
            fetched_pc <= 16'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg begins_only_when_free;
        begins_only_when_free = 1'd1;
        begins_only_when_free = begins_only_when_free && (!begins || (fetched_state == FetchState_Free));
        if (!reset) begin : assert_begins_only_when_free assert (begins_only_when_free); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
