# The event instructions, for the assembler.
.macro send n, ev, a=x0, b=x0; .insn r4 0x0b, 0, 0, x\n, \ev, \a, \b; .endm
.macro sendl last, ev, next; .insn r 0x0b, 1, 0, x\last, \ev, \next; .endm
.macro read at, n, ev=x0; .insn r4 0x0b, 2, 0, x0, \at, \n, \ev; .endm
.macro write n, at, a, b=x0; .insn r4 0x0b, 3, 0, x\n, \at, \a, \b; .endm
.macro writel last, at, ev=x0; .insn r 0x0b, 4, 0, x\last, \at, \ev; .endm
.macro emit ev, key, value; .insn r4 0x0b, 0, 1, x0, \ev, \key, \value; .endm
.macro emitl ev, value; .insn r4 0x0b, 1, 1, x0, \ev, x0, \value; .endm
.macro wait; .insn 4, 0x500b; .endm
.macro end; .insn 4, 0x600b; .endm
.macro event rd, ev, lane, class; .insn r 0x0b, 7, \class, \rd, \ev, \lane; .endm
.macro label rd, to; .insn j 0x2b, \rd, \to; .endm
.macro thread rd; csrr \rd, 0xcc4; .endm
