// Generated from kvmsr_hdl::network::credits::Credits. Do not edit.
`timescale 1ns / 1ps
/// The sending end of a link.
///
/// Counts the flits that the far receiver has not yet passed on.
module kvmsr_credits (
    input  wire clock,
    input  wire reset,
    /// The virtual network on which a flit is sent now, if any, as a mask.
    input  wire [3:0] sent,
    /// The header that arrives from the far end.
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
    /// The virtual networks that may not send.
    output wire [3:0] full,
    /// The credits that are in use, in sixteen bits for each virtual network.
    output wire [63:0] used
);
    wire [3:0] in_flight_down;
    wire [3:0] in_flight_nonzero;
    wire unused = &{1'b0, returning_valid, returning_last, returning_net, returning_cargo,
            returning_to_memory, returning_hops, returning_to, returning_from,
            in_flight_nonzero};

    kvmsr_tally_link in_flight (
        .clock(clock),
        .reset(reset),
        .up(sent),
        .down(in_flight_down),
        .counts(used),
        .nonzero(in_flight_nonzero),
        .full(full)
    );

    assign in_flight_down = {3'd0, returning_credit} << returning_credit_net;
endmodule
