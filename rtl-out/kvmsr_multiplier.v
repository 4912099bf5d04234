// Generated from kvmsr_hdl::units::multiplier::Multiplier. Do not edit.
`timescale 1ns / 1ps
/// A 64 by 64 multiplier of two stages.
///
/// The first stage multiplies sixteen pairs of 16-bit digits, each of which fits an FPGA's DSP block.
/// The second adds them up. So the product appears two cycles after the request.
module kvmsr_multiplier (
    input  wire clock,
    input  wire reset,
    input  wire request_valid,
    input  wire [5:0] request_kind,
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    input  wire [2:0] request_funct3,
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    input  wire [1:0] request_integer_type,
    input  wire [63:0] request_a,
    input  wire [63:0] request_b,
    input  wire [63:0] request_c,
    /// For doubles, that of their significands.
    output reg  [127:0] product,
    /// For integers.
    output wire reply_valid,
    output reg  [63:0] reply_value,
    /// Exception flags, laid out as in `fflags`.
    output wire [4:0] reply_flags
);
    localparam [5:0] Kind_Multiply = 6'd12;
    localparam [5:0] Kind_MultiplyWord = 6'd13;
    localparam [63:0] MULTIPLIES_DOUBLES = 64'h1f80400000000;
    localparam [2:0] ProductPart_Nothing = 3'd0;
    localparam [2:0] ProductPart_Low = 3'd1;
    localparam [2:0] ProductPart_High = 3'd2;
    localparam [2:0] ProductPart_Word = 3'd3;
    localparam [2:0] ProductPart_Significand = 3'd4;
    localparam [1:0] MultiplyFunction_Low = 2'd0;
    localparam [1:0] MultiplyFunction_High = 2'd1;
    localparam [1:0] MultiplyFunction_HighUnsigned = 2'd3;
    /// For each digit of `b`: its products with digits 0 and 2 of `a`, side by side, and with 1 and 3.
    reg  [63:0] even_products_0;
    reg  [63:0] even_products_1;
    reg  [63:0] even_products_2;
    reg  [63:0] even_products_3;
    reg  [63:0] odd_products_0;
    reg  [63:0] odd_products_1;
    reg  [63:0] odd_products_2;
    reg  [63:0] odd_products_3;
    /// The digits are unsigned, and a double's hidden bit is taken to be 1, as there is no time to look.
    /// This is what the product needs added from bit 52 up, where a factor is negative or subnormal.
    reg  [75:0] correction;
    reg  [2:0] summing;
    reg  [2:0] showing;
    wire unused = &{1'b0, request_funct3[2], request_integer_type, request_c};

    assign reply_valid = (showing != ProductPart_Nothing) && (showing != ProductPart_Significand);
    assign reply_flags = 5'd0;

    always @* begin
        case (showing)
            ProductPart_High: reply_value = product[127:64];
            ProductPart_Word: reply_value = {{32{product[31]}}, product[31:0]};
            default: reply_value = product[63:0];
        endcase
    end

    always @(posedge clock) begin : step
        reg [2:0] part;
        reg [1:0] function_code;
        reg [63:0] a;
        reg [63:0] b;
        reg [15:0] digit;
        reg [75:0] excess_of_a;
        reg [75:0] excess_of_b;
        reg [63:0] row;
        reg [127:0] sum;
        part = 3'd0;
        function_code = 2'd0;
        a = 64'd0;
        b = 64'd0;
        digit = 16'd0;
        excess_of_a = 76'd0;
        excess_of_b = 76'd0;
        row = 64'd0;
        sum = 128'd0;
        part = ProductPart_Nothing;
        if (request_valid) begin
            function_code = request_funct3[1:0];
            if (MULTIPLIES_DOUBLES[request_kind]) begin
                part = ProductPart_Significand;
            end else if (request_kind == Kind_MultiplyWord) begin
                part = ProductPart_Word;
            end else if (request_kind == Kind_Multiply) begin
                part = ProductPart_High;
                if (function_code == MultiplyFunction_Low) begin
                    part = ProductPart_Low;
                end
            end
            if (part != ProductPart_Nothing) begin
                a = request_a;
                b = request_b;
                excess_of_a = 76'd0;
                excess_of_b = 76'd0;
                if (request_kind[5]) begin
                    a = {12'd0, a[51:0]} | (64'd1 << 6'd52);
                    b = {12'd0, b[51:0]} | (64'd1 << 6'd52);
                    if (!(|request_a[62:52])) begin
                        excess_of_a = {12'd0, b};
                    end
                    if (!(|request_b[62:52])) begin
                        excess_of_b = {24'd0, a[51:0]} | ({75'd0, |request_a[62:52]} << 6'd52);
                    end
                end else begin
                    if (a[63] && (function_code != MultiplyFunction_HighUnsigned)) begin
                        excess_of_a = {12'd0, b} << 4'd12;
                    end
                    if (b[63] && (function_code == MultiplyFunction_High)) begin
                        excess_of_b = {12'd0, a} << 4'd12;
                    end
                end
                correction <= 76'd0 - excess_of_a - excess_of_b;
                digit = b[15:0];
                even_products_0 <= {32'd0, {16'd0, a[15:0]} * {16'd0, digit}} | ({32'd0, {16'd0, a[47:32]} * {16'd0, digit}} << 6'd32);
                odd_products_0 <= {32'd0, {16'd0, a[31:16]} * {16'd0, digit}} | ({32'd0, {16'd0, a[63:48]} * {16'd0, digit}} << 6'd32);
                digit = b[31:16];
                even_products_1 <= {32'd0, {16'd0, a[15:0]} * {16'd0, digit}} | ({32'd0, {16'd0, a[47:32]} * {16'd0, digit}} << 6'd32);
                odd_products_1 <= {32'd0, {16'd0, a[31:16]} * {16'd0, digit}} | ({32'd0, {16'd0, a[63:48]} * {16'd0, digit}} << 6'd32);
                digit = b[47:32];
                even_products_2 <= {32'd0, {16'd0, a[15:0]} * {16'd0, digit}} | ({32'd0, {16'd0, a[47:32]} * {16'd0, digit}} << 6'd32);
                odd_products_2 <= {32'd0, {16'd0, a[31:16]} * {16'd0, digit}} | ({32'd0, {16'd0, a[63:48]} * {16'd0, digit}} << 6'd32);
                digit = b[63:48];
                even_products_3 <= {32'd0, {16'd0, a[15:0]} * {16'd0, digit}} | ({32'd0, {16'd0, a[47:32]} * {16'd0, digit}} << 6'd32);
                odd_products_3 <= {32'd0, {16'd0, a[31:16]} * {16'd0, digit}} | ({32'd0, {16'd0, a[63:48]} * {16'd0, digit}} << 6'd32);
            end
        end
        summing <= part;
        showing <= summing;
        if (summing != ProductPart_Nothing) begin
            sum = {52'd0, correction} << 6'd52;
            row = even_products_0;
            sum = sum + ({64'd0, row} << 1'd0);
            row = odd_products_0;
            sum = sum + ({64'd0, row} << 5'd16);
            row = even_products_1;
            sum = sum + ({64'd0, row} << 5'd16);
            row = odd_products_1;
            sum = sum + ({64'd0, row} << 6'd32);
            row = even_products_2;
            sum = sum + ({64'd0, row} << 6'd32);
            row = odd_products_2;
            sum = sum + ({64'd0, row} << 6'd48);
            row = even_products_3;
            sum = sum + ({64'd0, row} << 6'd48);
            row = odd_products_3;
            sum = sum + ({64'd0, row} << 7'd64);
            product <= sum;
        end
        if (reset) begin
            even_products_0 <= 64'd0;
            even_products_1 <= 64'd0;
            even_products_2 <= 64'd0;
            even_products_3 <= 64'd0;
            odd_products_0 <= 64'd0;
            odd_products_1 <= 64'd0;
            odd_products_2 <= 64'd0;
            odd_products_3 <= 64'd0;
            correction <= 76'd0;
            summing <= 3'd0;
            product <= 128'd0;
            showing <= 3'd0;
        end
    end
endmodule
