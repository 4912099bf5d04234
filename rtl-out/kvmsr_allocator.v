// Generated from kvmsr_hdl::network::allocator::Allocator, which documents it. Do not edit.
`timescale 1ns / 1ps
module kvmsr_allocator (
    input  wire [24:0] routes_prefix,
    input  wire [4:0] routes_span,
    input  wire [4:0] routes_shift,
    input  wire [4:0] routes_hash_shift,
    input  wire [63:0] routes_near0,
    input  wire [63:0] routes_near1,
    input  wire [63:0] routes_near2,
    input  wire [63:0] routes_near3,
    input  wire [63:0] routes_near4,
    input  wire [63:0] routes_near5,
    input  wire [63:0] routes_near6,
    input  wire [63:0] routes_near7,
    input  wire [7:0] routes_far,
    input  wire routes_turns_memory,
    input  wire [7:0] routes_memory,
    input  wire [7:0] routes_host,
    input  wire [3:0] occupied_0,
    input  wire [3:0] occupied_1,
    input  wire [3:0] occupied_2,
    input  wire [3:0] occupied_3,
    input  wire [3:0] occupied_4,
    input  wire [3:0] occupied_5,
    input  wire [3:0] occupied_6,
    input  wire [3:0] occupied_7,
    input  wire [3:0] occupied_8,
    input  wire [3:0] occupied_9,
    input  wire [3:0] occupied_10,
    input  wire [3:0] occupied_11,
    input  wire [3:0] occupied_12,
    input  wire [3:0] occupied_13,
    input  wire [3:0] occupied_14,
    input  wire [3:0] occupied_15,
    input  wire offered_0,
    input  wire offered_1,
    input  wire offered_2,
    input  wire offered_3,
    input  wire offered_4,
    input  wire offered_5,
    input  wire offered_6,
    input  wire offered_7,
    input  wire offered_8,
    input  wire offered_9,
    input  wire offered_10,
    input  wire offered_11,
    input  wire offered_12,
    input  wire offered_13,
    input  wire offered_14,
    input  wire offered_15,
    input  wire [63:0] offers_0_header,
    input  wire [63:0] offers_0_word0,
    input  wire [63:0] offers_0_word1,
    input  wire [63:0] offers_0_word2,
    input  wire [63:0] offers_1_header,
    input  wire [63:0] offers_1_word0,
    input  wire [63:0] offers_1_word1,
    input  wire [63:0] offers_1_word2,
    input  wire [63:0] offers_2_header,
    input  wire [63:0] offers_2_word0,
    input  wire [63:0] offers_2_word1,
    input  wire [63:0] offers_2_word2,
    input  wire [63:0] offers_3_header,
    input  wire [63:0] offers_3_word0,
    input  wire [63:0] offers_3_word1,
    input  wire [63:0] offers_3_word2,
    input  wire [63:0] offers_4_header,
    input  wire [63:0] offers_4_word0,
    input  wire [63:0] offers_4_word1,
    input  wire [63:0] offers_4_word2,
    input  wire [63:0] offers_5_header,
    input  wire [63:0] offers_5_word0,
    input  wire [63:0] offers_5_word1,
    input  wire [63:0] offers_5_word2,
    input  wire [63:0] offers_6_header,
    input  wire [63:0] offers_6_word0,
    input  wire [63:0] offers_6_word1,
    input  wire [63:0] offers_6_word2,
    input  wire [63:0] offers_7_header,
    input  wire [63:0] offers_7_word0,
    input  wire [63:0] offers_7_word1,
    input  wire [63:0] offers_7_word2,
    input  wire [63:0] offers_8_header,
    input  wire [63:0] offers_8_word0,
    input  wire [63:0] offers_8_word1,
    input  wire [63:0] offers_8_word2,
    input  wire [63:0] offers_9_header,
    input  wire [63:0] offers_9_word0,
    input  wire [63:0] offers_9_word1,
    input  wire [63:0] offers_9_word2,
    input  wire [63:0] offers_10_header,
    input  wire [63:0] offers_10_word0,
    input  wire [63:0] offers_10_word1,
    input  wire [63:0] offers_10_word2,
    input  wire [63:0] offers_11_header,
    input  wire [63:0] offers_11_word0,
    input  wire [63:0] offers_11_word1,
    input  wire [63:0] offers_11_word2,
    input  wire [63:0] offers_12_header,
    input  wire [63:0] offers_12_word0,
    input  wire [63:0] offers_12_word1,
    input  wire [63:0] offers_12_word2,
    input  wire [63:0] offers_13_header,
    input  wire [63:0] offers_13_word0,
    input  wire [63:0] offers_13_word1,
    input  wire [63:0] offers_13_word2,
    input  wire [63:0] offers_14_header,
    input  wire [63:0] offers_14_word0,
    input  wire [63:0] offers_14_word1,
    input  wire [63:0] offers_14_word2,
    input  wire [63:0] offers_15_header,
    input  wire [63:0] offers_15_word0,
    input  wire [63:0] offers_15_word1,
    input  wire [63:0] offers_15_word2,
    input  wire [63:0] outputs_0_closed_to,
    input  wire [15:0] outputs_0_favoured,
    input  wire [63:0] outputs_1_closed_to,
    input  wire [15:0] outputs_1_favoured,
    input  wire [63:0] outputs_2_closed_to,
    input  wire [15:0] outputs_2_favoured,
    input  wire [63:0] outputs_3_closed_to,
    input  wire [15:0] outputs_3_favoured,
    input  wire [63:0] outputs_4_closed_to,
    input  wire [15:0] outputs_4_favoured,
    input  wire [63:0] outputs_5_closed_to,
    input  wire [15:0] outputs_5_favoured,
    input  wire [63:0] outputs_6_closed_to,
    input  wire [15:0] outputs_6_favoured,
    input  wire [63:0] outputs_7_closed_to,
    input  wire [15:0] outputs_7_favoured,
    input  wire [63:0] outputs_8_closed_to,
    input  wire [15:0] outputs_8_favoured,
    input  wire [63:0] outputs_9_closed_to,
    input  wire [15:0] outputs_9_favoured,
    input  wire [63:0] outputs_10_closed_to,
    input  wire [15:0] outputs_10_favoured,
    input  wire [63:0] outputs_11_closed_to,
    input  wire [15:0] outputs_11_favoured,
    input  wire [63:0] outputs_12_closed_to,
    input  wire [15:0] outputs_12_favoured,
    input  wire [63:0] outputs_13_closed_to,
    input  wire [15:0] outputs_13_favoured,
    input  wire [63:0] outputs_14_closed_to,
    input  wire [15:0] outputs_14_favoured,
    input  wire [63:0] outputs_15_closed_to,
    input  wire [15:0] outputs_15_favoured,
    output reg  [255:0] requests,
    output reg  [15:0] eligible,
    output reg  [15:0] granted,
    output reg  [15:0] used,
    output reg  any_occupied
);
    localparam [24:0] HOST_LANE = 25'h1ffffff;
    reg  [63:0] flit_header;
    localparam [1:0] Net_Event = 2'd0;
    reg  [1:0] header_net;
    reg  header_to_memory;
    reg  [24:0] header_to;
    reg  [24:0] header_from;
    reg  [24:0] group;
    reg  [2:0] near_index;
    reg  [2:0] near_word;
    reg  [63:0] near_entries;
    reg  [7:0] entry;
    reg  [24:0] hash;
    reg  [3:0] port;
    reg  [15:0] wanted;
    reg  [63:0] by_net;
    reg  [63:0] state_closed_to;
    reg  [15:0] state_favoured;
    reg  [63:0] open_to;
    reg  [15:0] allowed;
    reg  [15:0] candidates;
    wire unused = &{1'b0, offers_0_word0, offers_0_word1, offers_0_word2, offers_1_word0,
            offers_1_word1, offers_1_word2, offers_2_word0, offers_2_word1,
            offers_2_word2, offers_3_word0, offers_3_word1, offers_3_word2,
            offers_4_word0, offers_4_word1, offers_4_word2, offers_5_word0,
            offers_5_word1, offers_5_word2, offers_6_word0, offers_6_word1,
            offers_6_word2, offers_7_word0, offers_7_word1, offers_7_word2,
            offers_8_word0, offers_8_word1, offers_8_word2, offers_9_word0,
            offers_9_word1, offers_9_word2, offers_10_word0, offers_10_word1,
            offers_10_word2, offers_11_word0, offers_11_word1, offers_11_word2,
            offers_12_word0, offers_12_word1, offers_12_word2, offers_13_word0,
            offers_13_word1, offers_13_word2, offers_14_word0, offers_14_word1,
            offers_14_word2, offers_15_word0, offers_15_word1, offers_15_word2,
            flit_header[1:0], flit_header[8:4], flit_header[13:10], group[24:6]};

    always @* begin
        any_occupied = 1'd0;
        if (|occupied_0) begin
            any_occupied = 1'd1;
        end
        if (|occupied_1) begin
            any_occupied = 1'd1;
        end
        if (|occupied_2) begin
            any_occupied = 1'd1;
        end
        if (|occupied_3) begin
            any_occupied = 1'd1;
        end
        if (|occupied_4) begin
            any_occupied = 1'd1;
        end
        if (|occupied_5) begin
            any_occupied = 1'd1;
        end
        if (|occupied_6) begin
            any_occupied = 1'd1;
        end
        if (|occupied_7) begin
            any_occupied = 1'd1;
        end
        if (|occupied_8) begin
            any_occupied = 1'd1;
        end
        if (|occupied_9) begin
            any_occupied = 1'd1;
        end
        if (|occupied_10) begin
            any_occupied = 1'd1;
        end
        if (|occupied_11) begin
            any_occupied = 1'd1;
        end
        if (|occupied_12) begin
            any_occupied = 1'd1;
        end
        if (|occupied_13) begin
            any_occupied = 1'd1;
        end
        if (|occupied_14) begin
            any_occupied = 1'd1;
        end
        if (|occupied_15) begin
            any_occupied = 1'd1;
        end
    end

    always @* begin
        flit_header = 64'd0;
        header_net = 2'd0;
        header_to_memory = 1'd0;
        header_to = 25'd0;
        header_from = 25'd0;
        group = 25'd0;
        near_index = 3'd0;
        near_word = 3'd0;
        near_entries = 64'd0;
        entry = 8'd0;
        hash = 25'd0;
        port = 4'd0;
        state_closed_to = 64'd0;
        state_favoured = 16'd0;
        open_to = 64'd0;
        allowed = 16'd0;
        candidates = 16'd0;
        requests = 256'd0;
        wanted = 16'd0;
        by_net = 64'd0;
        if (|occupied_0) begin
            if (offered_0) begin
                flit_header = offers_0_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd0] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd0] = 1'd1;
            end
        end
        if (|occupied_1) begin
            if (offered_1) begin
                flit_header = offers_1_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd1] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd1] = 1'd1;
            end
        end
        if (|occupied_2) begin
            if (offered_2) begin
                flit_header = offers_2_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd2] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd2] = 1'd1;
            end
        end
        if (|occupied_3) begin
            if (offered_3) begin
                flit_header = offers_3_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd3] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd3] = 1'd1;
            end
        end
        if (|occupied_4) begin
            if (offered_4) begin
                flit_header = offers_4_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd4] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd4] = 1'd1;
            end
        end
        if (|occupied_5) begin
            if (offered_5) begin
                flit_header = offers_5_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd5] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd5] = 1'd1;
            end
        end
        if (|occupied_6) begin
            if (offered_6) begin
                flit_header = offers_6_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd6] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd6] = 1'd1;
            end
        end
        if (|occupied_7) begin
            if (offered_7) begin
                flit_header = offers_7_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd7] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd7] = 1'd1;
            end
        end
        if (|occupied_8) begin
            if (offered_8) begin
                flit_header = offers_8_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd8] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd8] = 1'd1;
            end
        end
        if (|occupied_9) begin
            if (offered_9) begin
                flit_header = offers_9_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd9] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd9] = 1'd1;
            end
        end
        if (|occupied_10) begin
            if (offered_10) begin
                flit_header = offers_10_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd10] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd10] = 1'd1;
            end
        end
        if (|occupied_11) begin
            if (offered_11) begin
                flit_header = offers_11_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd11] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd11] = 1'd1;
            end
        end
        if (|occupied_12) begin
            if (offered_12) begin
                flit_header = offers_12_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd12] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd12] = 1'd1;
            end
        end
        if (|occupied_13) begin
            if (offered_13) begin
                flit_header = offers_13_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd13] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd13] = 1'd1;
            end
        end
        if (|occupied_14) begin
            if (offered_14) begin
                flit_header = offers_14_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd14] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd14] = 1'd1;
            end
        end
        if (|occupied_15) begin
            if (offered_15) begin
                flit_header = offers_15_header;
                header_net = flit_header[3:2];
                header_to_memory = flit_header[9];
                header_to = flit_header[38:14];
                header_from = flit_header[63:39];
                if (header_to == HOST_LANE) begin
                    entry = routes_host;
                end else if ((header_to >> routes_span) != routes_prefix) begin
                    entry = routes_far;
                end else if (header_to_memory && routes_turns_memory) begin
                    entry = routes_memory;
                end else begin
                    group = header_to >> routes_shift;
                    near_index = group[2:0];
                    near_word = group[5:3];
                    if (near_word == 3'd0) begin
                        near_entries = routes_near0;
                    end else if (near_word == 3'd1) begin
                        near_entries = routes_near1;
                    end else if (near_word == 3'd2) begin
                        near_entries = routes_near2;
                    end else if (near_word == 3'd3) begin
                        near_entries = routes_near3;
                    end else if (near_word == 3'd4) begin
                        near_entries = routes_near4;
                    end else if (near_word == 3'd5) begin
                        near_entries = routes_near5;
                    end else if (near_word == 3'd6) begin
                        near_entries = routes_near6;
                    end else begin
                        near_entries = routes_near7;
                    end
                    entry = near_entries[{3'd0, near_index} * 6'd8 +: 8];
                end
                hash = header_from;
                if (header_net == Net_Event) begin
                    hash = hash ^ header_to ^ (header_to >> 2'd3);
                end
                hash = hash >> routes_hash_shift;
                port = entry[3:0] + (hash[3:0] & ~(4'd15 << entry[7:4]));
                requests[({4'd0, port} * 8'd16) + 8'd15] = 1'd1;
                wanted[port] = 1'd1;
                by_net[({4'd0, header_net} * 6'd16) + 6'd15] = 1'd1;
            end
        end
        eligible = 16'd0;
        granted = 16'd0;
        used = 16'd0;
        if (wanted[0]) begin
            state_closed_to = outputs_0_closed_to;
            state_favoured = outputs_0_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[15:0] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[0] = |allowed;
        end
        if (wanted[1]) begin
            state_closed_to = outputs_1_closed_to;
            state_favoured = outputs_1_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[31:16] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[1] = |allowed;
        end
        if (wanted[2]) begin
            state_closed_to = outputs_2_closed_to;
            state_favoured = outputs_2_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[47:32] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[2] = |allowed;
        end
        if (wanted[3]) begin
            state_closed_to = outputs_3_closed_to;
            state_favoured = outputs_3_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[63:48] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[3] = |allowed;
        end
        if (wanted[4]) begin
            state_closed_to = outputs_4_closed_to;
            state_favoured = outputs_4_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[79:64] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[4] = |allowed;
        end
        if (wanted[5]) begin
            state_closed_to = outputs_5_closed_to;
            state_favoured = outputs_5_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[95:80] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[5] = |allowed;
        end
        if (wanted[6]) begin
            state_closed_to = outputs_6_closed_to;
            state_favoured = outputs_6_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[111:96] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[6] = |allowed;
        end
        if (wanted[7]) begin
            state_closed_to = outputs_7_closed_to;
            state_favoured = outputs_7_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[127:112] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[7] = |allowed;
        end
        if (wanted[8]) begin
            state_closed_to = outputs_8_closed_to;
            state_favoured = outputs_8_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[143:128] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[8] = |allowed;
        end
        if (wanted[9]) begin
            state_closed_to = outputs_9_closed_to;
            state_favoured = outputs_9_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[159:144] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[9] = |allowed;
        end
        if (wanted[10]) begin
            state_closed_to = outputs_10_closed_to;
            state_favoured = outputs_10_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[175:160] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[10] = |allowed;
        end
        if (wanted[11]) begin
            state_closed_to = outputs_11_closed_to;
            state_favoured = outputs_11_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[191:176] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[11] = |allowed;
        end
        if (wanted[12]) begin
            state_closed_to = outputs_12_closed_to;
            state_favoured = outputs_12_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[207:192] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[12] = |allowed;
        end
        if (wanted[13]) begin
            state_closed_to = outputs_13_closed_to;
            state_favoured = outputs_13_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[223:208] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[13] = |allowed;
        end
        if (wanted[14]) begin
            state_closed_to = outputs_14_closed_to;
            state_favoured = outputs_14_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[239:224] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[14] = |allowed;
        end
        if (wanted[15]) begin
            state_closed_to = outputs_15_closed_to;
            state_favoured = outputs_15_favoured;
            open_to = by_net & ~state_closed_to;
            allowed = requests[255:240] & (open_to[15:0] | open_to[31:16] | open_to[47:32] | open_to[63:48]);
            candidates = allowed & state_favoured;
            if (!(|candidates)) begin
                candidates = allowed;
            end
            eligible = eligible | allowed;
            granted = granted | (candidates & ~(candidates - 16'd1));
            used[15] = |allowed;
        end
    end
endmodule
