// Generated from kvmsr_hdl::axi::control::AxiControl. Do not edit.
`timescale 1ns / 1ps
/// The registers of the control port.
///
/// Serves [`Register`]. An access that it cannot serve changes nothing and gets SLVERR, so the bus never hangs.
module kvmsr_axi_control (
    input  wire clock,
    input  wire reset,
    input  wire [11:0] request_awaddr,
    input  wire request_awvalid,
    input  wire [31:0] request_wdata,
    input  wire [3:0] request_wstrb,
    input  wire request_wvalid,
    input  wire request_bready,
    input  wire [11:0] request_araddr,
    input  wire request_arvalid,
    input  wire request_rready,
    output reg  reply_awready,
    output reg  reply_wready,
    output reg  [1:0] reply_bresp,
    output reg  reply_bvalid,
    output reg  reply_arready,
    output reg  [31:0] reply_rdata,
    output reg  [1:0] reply_rresp,
    output reg  reply_rvalid,
    output reg  irq,
    output reg  [63:0] sent_header,
    output reg  [63:0] sent_word0,
    output reg  [63:0] sent_word1,
    output reg  [63:0] sent_word2,
    input  wire is_taken,
    input  wire [63:0] offer_header,
    input  wire [63:0] offer_word0,
    input  wire [63:0] offer_word1,
    input  wire [63:0] offer_word2,
    input  wire offered,
    output reg  take,
    output wire [63:0] base,
    output wire [63:0] limit,
    output wire [6:0] attributes,
    output reg  load_valid,
    output reg  [31:0] load_from,
    output reg  [31:0] load_to,
    output reg  [31:0] load_bytes,
    input  wire is_loading,
    input  wire quiet,
    input  wire memory_error,
    output reg  restarting,
    /// The machine is being reset, which ends a restart.
    input  wire cleared
);
    localparam [31:0] IDENTITY = 32'h4b564d03;
    localparam [31:0] SIGNATURE = 32'h2783d0b;
    localparam [6:0] FIRST_ATTRIBUTES = 7'd34;
    localparam [31:0] LANES = 32'd64;
    localparam [15:0] LONGEST_LINK = 16'd12;
    localparam [1:0] SLAVE_ERROR = 2'd2;
    localparam [3:0] Register_Identity = 4'd0;
    localparam [3:0] Register_Lanes = 4'd1;
    localparam [3:0] Register_Status = 4'd2;
    localparam [3:0] Register_InterruptEnable = 4'd3;
    localparam [3:0] Register_BaseLow = 4'd4;
    localparam [3:0] Register_BaseHigh = 4'd5;
    localparam [3:0] Register_Send = 4'd6;
    localparam [3:0] Register_Receive = 4'd7;
    localparam [3:0] Register_LimitLow = 4'd8;
    localparam [3:0] Register_LimitHigh = 4'd9;
    localparam [3:0] Register_LoadFrom = 4'd10;
    localparam [3:0] Register_LoadTo = 4'd11;
    localparam [3:0] Register_LoadBytes = 4'd12;
    localparam [3:0] Register_Attributes = 4'd13;
    localparam [3:0] Register_Signature = 4'd14;
    wire [3:0] asked;
    reg  [7:0] enabled;
    reg  [31:0] base_low;
    reg  [31:0] base_high;
    reg  [31:0] limit_low;
    reg  [31:0] limit_high;
    /// The bits that differ from `first_attributes`, as a reset leaves zeros.
    reg  [6:0] changed_attributes;
    reg  [63:0] outgoing_header;
    reg  [2:0] words_written;
    reg  sending;
    reg  [2:0] words_read;
    reg  [15:0] quiet_cycles;
    wire unused = &{1'b0, request_awaddr[1:0], request_araddr[1:0]};

    assign base = ({32'd0, base_high} << 6'd32) | {32'd0, base_low};
    assign limit = ({32'd0, limit_high} << 6'd32) | {32'd0, limit_low};
    assign attributes = changed_attributes ^ FIRST_ATTRIBUTES;
    assign asked = request_araddr[5:2];

    always @* begin
        sent_header = outgoing_header;
        if (!sending) begin
            sent_header = 64'd0;
        end
    end

    always @* begin
        take = 1'd0;
        if (reply_arready) begin
            if (!(|request_araddr[11:6])) begin
                if (!(asked == Register_Identity)) begin
                    if (!(asked == Register_Lanes)) begin
                        if (!(asked == Register_Status)) begin
                            if (!(asked == Register_InterruptEnable)) begin
                                if (!(asked == Register_BaseLow)) begin
                                    if (!(asked == Register_BaseHigh)) begin
                                        if (!(asked == Register_LimitLow)) begin
                                            if (!(asked == Register_LimitHigh)) begin
                                                if (!(asked == Register_Attributes)) begin
                                                    if (!(asked == Register_Signature)) begin
                                                        if ((asked == Register_Receive) && offered) begin
                                                            take = &words_read;
                                                        end
                                                    end
                                                end
                                            end
                                        end
                                    end
                                end
                            end
                        end
                    end
                end
            end
        end
    end

    always @(posedge clock) begin : step
        reg [7:0] status;
        reg is_busy;
        reg accepts;
        reg [3:0] written;
        reg [63:0] word;
        status = 8'd0;
        is_busy = 1'd0;
        accepts = 1'd0;
        written = 4'd0;
        word = 64'd0;
        load_valid <= 1'd0;
        is_busy = sending || is_loading;
        status = 8'd0;
        status[0] = offered;
        status[1] = sending;
        status[2] = (quiet_cycles > LONGEST_LINK) && !is_busy;
        status[3] = memory_error;
        status[4] = restarting;
        status[5] = is_loading;
        irq <= |(status & enabled);
        if (!quiet || is_busy) begin
            quiet_cycles <= 16'd0;
        end else if (quiet_cycles <= LONGEST_LINK) begin
            quiet_cycles <= quiet_cycles + 16'd1;
        end
        if (is_taken) begin
            sending <= 1'd0;
        end
        accepts = request_awvalid && request_wvalid && !reply_awready && !reply_bvalid;
        reply_awready <= accepts;
        reply_wready <= accepts;
        reply_bvalid <= reply_awready || (reply_bvalid && !request_bready);
        written = request_awaddr[5:2];
        if (reply_awready) begin
            reply_bresp <= 2'd0;
            if ((|request_awaddr[11:6]) || !(&request_wstrb)) begin
                reply_bresp <= SLAVE_ERROR;
            end else if (written == Register_Status) begin
                if (request_wdata[4]) begin
                    restarting <= 1'd1;
                end
            end else if (written == Register_InterruptEnable) begin
                enabled <= request_wdata[7:0];
            end else if (written == Register_BaseLow) begin
                base_low <= request_wdata & ~32'd7;
            end else if (written == Register_BaseHigh) begin
                base_high <= request_wdata;
            end else if (written == Register_LimitLow) begin
                limit_low <= request_wdata;
            end else if (written == Register_LimitHigh) begin
                limit_high <= request_wdata;
            end else if (written == Register_Attributes) begin
                changed_attributes <= request_wdata[6:0] ^ FIRST_ATTRIBUTES;
            end else if (is_busy || restarting) begin
                reply_bresp <= SLAVE_ERROR;
            end else if (written == Register_LoadFrom) begin
                load_from <= request_wdata;
            end else if (written == Register_LoadTo) begin
                load_to <= request_wdata;
            end else if (written == Register_LoadBytes) begin
                load_bytes <= request_wdata;
                load_valid <= 1'd1;
            end else if (written == Register_Send) begin
                outgoing_header <= (outgoing_header >> 6'd32) | (sent_word0 << 6'd32);
                sent_word0 <= (sent_word0 >> 6'd32) | (sent_word1 << 6'd32);
                sent_word1 <= (sent_word1 >> 6'd32) | (sent_word2 << 6'd32);
                sent_word2 <= (sent_word2 >> 6'd32) | ({32'd0, request_wdata} << 6'd32);
                words_written <= words_written + 3'd1;
                sending <= &words_written;
            end else begin
                reply_bresp <= SLAVE_ERROR;
            end
        end
        reply_arready <= request_arvalid && !reply_arready && !reply_rvalid;
        reply_rvalid <= reply_arready || (reply_rvalid && !request_rready);
        case (words_read[2:1])
            2'd0: word = offer_header;
            2'd1: word = offer_word0;
            2'd2: word = offer_word1;
            default: word = offer_word2;
        endcase
        if (reply_arready) begin
            reply_rresp <= 2'd0;
            reply_rdata <= 32'd0;
            if (|request_araddr[11:6]) begin
                reply_rresp <= SLAVE_ERROR;
            end else if (asked == Register_Identity) begin
                reply_rdata <= IDENTITY;
            end else if (asked == Register_Lanes) begin
                reply_rdata <= LANES;
            end else if (asked == Register_Status) begin
                reply_rdata <= {24'd0, status};
            end else if (asked == Register_InterruptEnable) begin
                reply_rdata <= {24'd0, enabled};
            end else if (asked == Register_BaseLow) begin
                reply_rdata <= base_low;
            end else if (asked == Register_BaseHigh) begin
                reply_rdata <= base_high;
            end else if (asked == Register_LimitLow) begin
                reply_rdata <= limit_low;
            end else if (asked == Register_LimitHigh) begin
                reply_rdata <= limit_high;
            end else if (asked == Register_Attributes) begin
                reply_rdata <= {25'd0, changed_attributes ^ FIRST_ATTRIBUTES};
            end else if (asked == Register_Signature) begin
                reply_rdata <= SIGNATURE;
            end else if ((asked == Register_Receive) && offered) begin
                reply_rdata <= word[31:0];
                if (words_read[0]) begin
                    reply_rdata <= word[63:32];
                end
                words_read <= words_read + 3'd1;
            end else begin
                reply_rresp <= SLAVE_ERROR;
            end
        end
        if (cleared) begin
            restarting <= 1'd0;
            sending <= 1'd0;
            words_written <= 3'd0;
            words_read <= 3'd0;
        end
        if (reset) begin
            reply_awready <= 1'd0;
            reply_wready <= 1'd0;
            reply_bresp <= 2'd0;
            reply_bvalid <= 1'd0;
            reply_arready <= 1'd0;
            reply_rdata <= 32'd0;
            reply_rresp <= 2'd0;
            reply_rvalid <= 1'd0;
            enabled <= 8'd0;
            irq <= 1'd0;
            base_low <= 32'd0;
            base_high <= 32'd0;
            limit_low <= 32'd0;
            limit_high <= 32'd0;
            changed_attributes <= 7'd0;
            load_valid <= 1'd0;
            load_from <= 32'd0;
            load_to <= 32'd0;
            load_bytes <= 32'd0;
            outgoing_header <= 64'd0;
            sent_word0 <= 64'd0;
            sent_word1 <= 64'd0;
            sent_word2 <= 64'd0;
            words_written <= 3'd0;
            sending <= 1'd0;
            words_read <= 3'd0;
            quiet_cycles <= 16'd0;
            restarting <= 1'd0;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg answers_one_write_at_a_time;
        reg answers_one_read_at_a_time;
        answers_one_write_at_a_time = 1'd1;
        answers_one_read_at_a_time = 1'd1;
        answers_one_write_at_a_time = answers_one_write_at_a_time && !(reply_awready && reply_bvalid);
        answers_one_read_at_a_time = answers_one_read_at_a_time && !(reply_arready && reply_rvalid);
        if (!reset) begin : assert_answers_one_write_at_a_time assert (answers_one_write_at_a_time); end
        if (!reset) begin : assert_answers_one_read_at_a_time assert (answers_one_read_at_a_time); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
