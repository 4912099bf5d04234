// Stands for the code RAM, which holds what a predecoder made of each word. Here any word may come at any fetch.
module kvmsr_ram_code (
    input clock, write, read_0,
    input [15:0] write_address, read_address_0,
    input [31:0] write_data,
    output [31:0] read_data_0
);
    (* anyseq *) wire [31:0] any_word;
    kvmsr_predecoder predecoder (.clock(clock), .reset(1'b0), .host_code(read_0), .host_value({32'd0, any_word}), .word(read_data_0));

    // The word that it shows, as it was before, under its address.
    reg [47:0] fetched;
    always @(posedge clock) if (read_0) fetched <= {read_address_0, any_word};
endmodule
