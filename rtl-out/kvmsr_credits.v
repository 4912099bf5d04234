// Generated from kvmsr_hdl::network::credits::Credits, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_credits (
    input  wire clock,
    input  wire reset,
    input  wire sent,
    input  wire [1:0] net,
    input  wire returning_valid,
    input  wire returning_last,
    input  wire [1:0] returning_net,
    input  wire returning_credit,
    input  wire [1:0] returning_credit_net,
    input  wire [1:0] returning_cargo,
    input  wire returning_to_memory,
    input  wire [3:0] returning_hops,
    input  wire [24:0] returning_to,
    input  wire [24:0] returning_from,
    output wire [3:0] full
);
    wire [63:0] in_flight_counts;
    wire [3:0] in_flight_nonzero;
    wire unused = &{1'b0, returning_valid, returning_last, returning_net, returning_cargo,
            returning_to_memory, returning_hops, returning_to, returning_from,
            in_flight_counts, in_flight_nonzero};

    kvmsr_tally_link in_flight (
        .clock(clock),
        .reset(reset),
        .up(sent),
        .up_index(net),
        .down(returning_credit),
        .down_index(returning_credit_net),
        .counts(in_flight_counts),
        .nonzero(in_flight_nonzero),
        .full(full)
    );
endmodule
