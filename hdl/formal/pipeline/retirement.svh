// The retirement port. It shows each instruction in the write stage, in program order, with all that the pipeline
// gave it and took from it. A long send or a narrow store shows once for each of its parts.
`define RETIREMENT_PORT(direction) \
    direction valid; \
    direction is_last_part; \
    /* As it was fetched, before the predecoder. */ \
    direction [31:0] word; \
    direction [63:0] pc; \
    direction [2:0] part; \
    direction [63:0] a, b, c; \
    /* The register written. That of a unit's result is known only by reading it. */ \
    direction [4:0] rd; \
    direction [63:0] result; \
    direction traps; \
    direction [3:0] cause; \
    direction [63:0] trap_value; \
    /* A handler begins, between two instructions. The rest describe it until the next begins. */ \
    direction begins; \
    direction starts; \
    direction [7:0] thread; \
    direction [15:0] entry; \
    direction [3:0] operands; \
    direction [19:0] stack; \
    /* The operand of its message that the bench watches. */ \
    direction [63:0] operand;

`define RETIREMENT_NAMES \
    valid, is_last_part, word, pc, part, a, b, c, rd, result, traps, cause, trap_value, \
    begins, starts, thread, entry, operands, stack, operand

// Whether a kind is in one of the ISA's sets.
`define HAS(set, kind) (((set) >> (kind) & 64'd1) != 0)
