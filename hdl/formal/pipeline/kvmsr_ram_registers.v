// Stands for the register file, and remembers one word.
module kvmsr_ram_registers (
    input clock, write, read_0, read_1, read_2,
    input [15:0] write_address, read_address_0, read_address_1, read_address_2,
    input [63:0] write_data,
    output [63:0] read_data_0, read_data_1, read_data_2
);
    wire [15:0] watched;
    one_word #(.WORDS(`REGISTER_WORDS), .PORTS(3)) ram (
        .read({read_2, read_1, read_0}), .read_address({read_address_2, read_address_1, read_address_0}),
        .read_data({read_data_2, read_data_1, read_data_0}), .*
    );
endmodule
