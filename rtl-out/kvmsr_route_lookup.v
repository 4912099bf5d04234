// Generated from kvmsr_hdl::network::router::lookup::RouteLookup. Do not edit.
`timescale 1ns / 1ps
/// The router's first stage: route computation.
///
/// Finds a flit's bundle in the table, and picks one of the bundle's ports by a hash of the flit's ends.
module kvmsr_route_lookup (
    input  wire [24:0] routes_prefix,
    /// How many bits of a lane's number lie below the prefix.
    input  wire [4:0] routes_span,
    /// The lowest of the six bits that pick a near entry.
    input  wire [4:0] routes_shift,
    /// The lowest bit of the hash that this router uses.
    input  wire [4:0] routes_hash_shift,
    /// Eight [`Bundle`]s each, for lanes that it serves.
    input  wire [63:0] routes_near0,
    input  wire [63:0] routes_near1,
    input  wire [63:0] routes_near2,
    input  wire [63:0] routes_near3,
    input  wire [63:0] routes_near4,
    input  wire [63:0] routes_near5,
    input  wire [63:0] routes_near6,
    input  wire [63:0] routes_near7,
    /// For all other lanes, and their memory.
    input  wire [7:0] routes_far,
    /// Requests for the memory of a lane that it serves take `memory`, and not the lane's entry.
    input  wire routes_turns_memory,
    input  wire [7:0] routes_memory,
    /// For the host.
    input  wire [7:0] routes_host,
    input  wire header_valid,
    input  wire header_last,
    input  wire [1:0] header_net,
    input  wire header_credit,
    input  wire [1:0] header_credit_net,
    input  wire [1:0] header_cargo,
    input  wire header_to_memory,
    input  wire [3:0] header_hops,
    input  wire [24:0] header_to,
    input  wire [24:0] header_from,
    /// It means nothing unless the header is valid.
    /// The output that it wants.
    output reg  [3:0] hop_port,
    /// It ends its packet.
    output wire hop_last
);
    localparam [1:0] Net_Event = 2'd0;
    localparam [24:0] HOST_LANE = 25'h1ffffff;
    /// The part of this router's lanes that the flit is for. Its low six bits pick a near entry.
    reg  [24:0] part;
    reg  [2:0] column;
    reg  [63:0] near_entries;
    /// A bundle: its first port, and above that a mask of the bits in which its ports differ.
    reg  [7:0] entry;
    reg  [24:0] hash;
    wire unused = &{1'b0, header_credit, header_credit_net, header_cargo, header_hops,
            part[24:6]};

    assign hop_last = header_last;

    always @* begin
        hash = 25'd0;
        if (header_valid) begin
            hash = header_from;
            if (header_net == Net_Event) begin
                hash = hash ^ header_to ^ (header_to >> 2'd3);
            end
            hash = hash >> routes_hash_shift;
        end
    end

    always @* begin
        part = 25'd0;
        column = 3'd0;
        if (header_valid) begin
            if (!(header_to == HOST_LANE)) begin
                if (!((header_to >> routes_span) != routes_prefix)) begin
                    if (!(header_to_memory && routes_turns_memory)) begin
                        part = header_to >> routes_shift;
                        column = part[2:0];
                    end
                end
            end
        end
    end

    always @* begin
        near_entries = 64'd0;
        if (header_valid) begin
            if (!(header_to == HOST_LANE)) begin
                if (!((header_to >> routes_span) != routes_prefix)) begin
                    if (!(header_to_memory && routes_turns_memory)) begin
                        case (part[5:3])
                            3'd0: near_entries = routes_near0;
                            3'd1: near_entries = routes_near1;
                            3'd2: near_entries = routes_near2;
                            3'd3: near_entries = routes_near3;
                            3'd4: near_entries = routes_near4;
                            3'd5: near_entries = routes_near5;
                            3'd6: near_entries = routes_near6;
                            default: near_entries = routes_near7;
                        endcase
                    end
                end
            end
        end
    end

    always @* begin
        entry = 8'd0;
        if (header_valid) begin
            if (header_to == HOST_LANE) begin
                entry = routes_host;
            end else if ((header_to >> routes_span) != routes_prefix) begin
                entry = routes_far;
            end else if (header_to_memory && routes_turns_memory) begin
                entry = routes_memory;
            end else begin
                entry = near_entries[{3'd0, column} * 6'd8 +: 8];
            end
        end
    end

    always @* begin
        hop_port = 4'd0;
        if (header_valid) begin
            hop_port = entry[3:0] | (hash[3:0] & entry[7:4]);
        end
    end
endmodule
