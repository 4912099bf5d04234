// Generated from kvmsr_hdl::units::bank::Units. Do not edit.
`timescale 1ns / 1ps
/// One of each unit, behind one port.
///
/// Takes a request in any cycle. One multiplier serves integers and doubles.
///
/// A request of fixed latency is answered that many cycles later, less one. The user sees to it that no two
/// replies fall in one cycle, and that one division or square root is under way at a time.
module kvmsr_units (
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
    /// To a request of fixed latency.
    output reg  reply_valid,
    output reg  [63:0] reply_value,
    /// Exception flags, laid out as in `fflags`.
    output reg  [4:0] reply_flags,
    /// To a division or a square root.
    output reg  slow_reply_valid,
    output reg  [63:0] slow_reply_value,
    /// Exception flags, laid out as in `fflags`.
    output reg  [4:0] slow_reply_flags
);
    wire [127:0] multiplier_product;
    wire multiplier_reply_valid;
    wire [63:0] multiplier_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] multiplier_reply_flags;
    wire divider_reply_valid;
    wire [63:0] divider_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] divider_reply_flags;
    wire fpu_reply_valid;
    wire [63:0] fpu_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] fpu_reply_flags;
    wire fpu_slow_reply_valid;
    wire [63:0] fpu_slow_reply_value;
    /// Exception flags, laid out as in `fflags`.
    wire [4:0] fpu_slow_reply_flags;
    wire unused = &{1'b0, multiplier_product[127:106], clock, reset};

    kvmsr_multiplier multiplier (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .product(multiplier_product),
        .reply_valid(multiplier_reply_valid),
        .reply_value(multiplier_reply_value),
        .reply_flags(multiplier_reply_flags)
    );

    kvmsr_divider divider (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .reply_valid(divider_reply_valid),
        .reply_value(divider_reply_value),
        .reply_flags(divider_reply_flags)
    );

    kvmsr_fpu fpu (
        .clock(clock),
        .reset(reset),
        .request_valid(request_valid),
        .request_kind(request_kind),
        .request_funct3(request_funct3),
        .request_integer_type(request_integer_type),
        .request_a(request_a),
        .request_b(request_b),
        .request_c(request_c),
        .product(multiplier_product[105:0]),
        .reply_valid(fpu_reply_valid),
        .reply_value(fpu_reply_value),
        .reply_flags(fpu_reply_flags),
        .slow_reply_valid(fpu_slow_reply_valid),
        .slow_reply_value(fpu_slow_reply_value),
        .slow_reply_flags(fpu_slow_reply_flags)
    );

    always @* begin
        reply_valid = fpu_reply_valid;
        reply_value = fpu_reply_value;
        reply_flags = fpu_reply_flags;
        if (multiplier_reply_valid) begin
            reply_valid = multiplier_reply_valid;
            reply_value = multiplier_reply_value;
            reply_flags = multiplier_reply_flags;
        end
        slow_reply_valid = fpu_slow_reply_valid;
        slow_reply_value = fpu_slow_reply_value;
        slow_reply_flags = fpu_slow_reply_flags;
        if (divider_reply_valid) begin
            slow_reply_valid = divider_reply_valid;
            slow_reply_value = divider_reply_value;
            slow_reply_flags = divider_reply_flags;
        end
    end

`ifndef SYNTHESIS
    // verilator coverage_off
    // verilator lint_off UNUSED
    always @(posedge clock) begin : check
        reg replies_never_collide;
        reg slow_replies_never_collide;
        replies_never_collide = 1'd1;
        slow_replies_never_collide = 1'd1;
        replies_never_collide = replies_never_collide && !(multiplier_reply_valid && fpu_reply_valid);
        slow_replies_never_collide = slow_replies_never_collide && !(divider_reply_valid && fpu_slow_reply_valid);
        if (!reset) begin : assert_replies_never_collide assert (replies_never_collide); end
        if (!reset) begin : assert_slow_replies_never_collide assert (slow_replies_never_collide); end
    end
    // verilator lint_on UNUSED
    // verilator coverage_on
`endif
endmodule
