/* A lane has one RAM for code and one for data. The host checks that a program fits both. */
ENTRY(_start)

MEMORY {
    SCRATCHPAD (rw) : ORIGIN = 0x40, LENGTH = 512K - 0x40
    CODE (x) : ORIGIN = 0x100000, LENGTH = 256K
}

SECTIONS {
    /* Every lane gets its own copy. One instruction reaches the first 2 KB, so numeric constants and
       variables come first, and tables and text last. */
    .data : {
        *(.sdata .sdata.* .sbss .sbss.* .srodata .srodata.* .rodata.cst*)
        *(.data .data.* .bss .bss.* COMMON)
        *(.rodata .rodata.*)
    } > SCRATCHPAD
    __statics_end = ALIGN(16);

    .text : { *(.text._start) *(.text .text.*) } > CODE

    /* For the host alone: the types of `main`, in a program that runs without a host's half. */
    .kvmsr.signature 0 (INFO) : { KEEP(*(.kvmsr.signature)) }

    /DISCARD/ : { *(.eh_frame .eh_frame_hdr) }
}
