// Stands for a bank of the scratchpad, and remembers one word.
module kvmsr_ram_scratchpad (
    input clock, write, read_0,
    input [15:0] write_address, read_address_0,
    input [63:0] write_data,
    output [63:0] read_data_0
);
    wire [15:0] watched;
    one_word #(.WORDS(`DEFAULT_SCRATCHPAD_BYTES / 16), .PORTS(1)) ram (
        .read(read_0), .read_address(read_address_0), .read_data(read_data_0), .*
    );
endmodule
