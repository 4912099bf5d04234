/* LiteX's addresses for a VexRiscv, with the sizes of system.py. */
MEMORY {
    rom : ORIGIN = 0, LENGTH = 256K
    sram : ORIGIN = 0x10000000, LENGTH = 32K
}

SECTIONS {
    .text : { *(.start) *(.text*) *(.rodata* .srodata*) . = ALIGN(4); } > rom
    .data : { *(.data* .sdata*) } > sram
    .bss : { *(.bss* .sbss*) } > sram
}

ASSERT(SIZEOF(.data) == 0, "nothing copies the values of statics to the SRAM")
stack_top = ORIGIN(sram) + LENGTH(sram);
