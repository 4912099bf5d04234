// Generated from kvmsr_hdl::axi::splitter::BeatSplitter. Do not edit.
`timescale 1ns / 1ps
/// Cuts beats into words, at their addresses on the bus.
///
/// A beat that reaches past the limit goes no further.
module kvmsr_beat_splitter (
    input  wire clock,
    input  wire reset,
    input  wire [63:0] base,
    /// The bytes that the machine may use, from `base` on.
    input  wire [63:0] limit,
    input  wire front_valid,
    /// A packed [`Beat`].
    input  wire [63:0] front_beat,
    input  wire [63:0] front_word1,
    input  wire [63:0] front_word2,
    input  wire [15:0] client,
    output wire takes_beat,
    /// These stay until they are taken.
    output wire has_word,
    /// A memory controller's number, or the loader's.
    output reg  [15:0] transfer_client,
    output reg  transfer_system,
    output reg  transfer_writes,
    output reg  transfer_is_second,
    output reg  transfer_ends_beat,
    /// A beat of no words needs no bus, but its answer must keep its place.
    output reg  transfer_on_bus,
    output reg  transfer_begins_burst,
    output reg  [60:0] address,
    output reg  [63:0] word,
    input  wire take,
    output wire trespasses,
    output wire idle
);
    wire [1:0] beat_words;
    wire has_room;
    wire is_beyond;
    wire ends_beat;
    reg  at_second;
    reg  is_holding;
    /// The words from that of `held` to the limit, less those of its beat. It is negative if the beat trespasses.
    reg  [61:0] room;
    wire unused = &{1'b0, base[2:0], limit[2:0], front_beat[61:60], room[60:0]};

    assign takes_beat = has_room && front_valid && ends_beat;
    assign has_word = is_holding && !is_beyond;
    assign trespasses = is_beyond;
    assign idle = !is_holding;
    assign beat_words = front_beat[59:58];
    assign has_room = take || !is_holding;
    assign is_beyond = is_holding && transfer_on_bus && room[61];
    assign ends_beat = at_second || (beat_words != 2'd2);

    always @(posedge clock) begin : step
        reg [57:0] beat_address;
        reg beat_write;
        reg beat_system;
        reg [60:0] offset;
        reg unused_here;
        beat_address = 58'd0;
        beat_write = 1'd0;
        beat_system = 1'd0;
        offset = 61'd0;
        beat_address = front_beat[57:0];
        beat_write = front_beat[62];
        beat_system = front_beat[63];
        if (has_room) begin
            is_holding <= front_valid;
            at_second <= front_valid && !ends_beat;
            transfer_client <= client;
            transfer_system <= beat_system;
            transfer_writes <= beat_write;
            transfer_is_second <= at_second;
            transfer_ends_beat <= ends_beat;
            transfer_on_bus <= |beat_words;
            offset = {6'd0, beat_address[57:3]};
            address <= base[63:3] + offset + {60'd0, at_second};
            room <= ({1'd0, limit[63:3]} + ~{1'd0, offset}) - {61'd0, beat_words == 2'd2};
            word <= front_word1;
            if (at_second) begin
                word <= front_word2;
            end
        end
        unused_here = &{1'b0, beat_address[2:0]};
        if (reset) begin
            at_second <= 1'd0;
            is_holding <= 1'd0;
            transfer_client <= 16'd0;
            transfer_system <= 1'd0;
            transfer_writes <= 1'd0;
            transfer_is_second <= 1'd0;
            transfer_ends_beat <= 1'd0;
            transfer_on_bus <= 1'd0;
            transfer_begins_burst <= 1'd0;
            address <= 61'd0;
            word <= 64'd0;
            room <= 62'd0;
        end
    end
endmodule
