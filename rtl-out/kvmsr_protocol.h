/* Generated from kvmsr_isa. The images that kvmsr_driver.c reads, and the flits that it hears. */
#ifndef KVMSR_PROTOCOL_H
#define KVMSR_PROTOCOL_H

/* The first word of an image. */
#define KVMSR_IMAGE_MAGIC 0x676d6972736d766bu
/* The version of its layout. */
#define KVMSR_IMAGE_FORMAT 0x01u
/* The words before its sections. */
#define KVMSR_IMAGE_FACTS 0x07u
/* Those of a message. */
#define KVMSR_MOST_OPERANDS 0x08u

/* "kvmsrimg". */
#define KVMSR_FACT_MAGIC 0x00u
/* The version of the layout. */
#define KVMSR_FACT_FORMAT 0x01u
/* The lanes of the machine that it is for. */
#define KVMSR_FACT_LANES 0x02u
/* That machine's signature. */
#define KVMSR_FACT_SIGNATURE 0x03u
/* The bytes of the program's data. They start as zeros, but for the sections. */
#define KVMSR_FACT_DATA_BYTES 0x04u
/* All the memory that the run may touch. */
#define KVMSR_FACT_MEMORY_BYTES 0x05u
/* The offset of the arguments of `main`. */
#define KVMSR_FACT_ARGUMENTS 0x06u

/* Words of memory, from the offset that is its address. */
#define KVMSR_SECTION_MEMORY 0x00u
/* Code, or words of the scratchpad, for every lane. */
#define KVMSR_SECTION_LANES 0x01u
/* Flits to send after those. */
#define KVMSR_SECTION_COMMANDS 0x02u
/* The flit that starts the program. */
#define KVMSR_SECTION_LAUNCH 0x03u
/* The name of a source line, with no end mark. Its address is the first of its code, which lasts until the next one's. These come last. */
#define KVMSR_SECTION_SOURCE_LINE 0x04u

/* Queue it. */
#define KVMSR_CARGO_MESSAGE 0x00u
/* Count one write as done. */
#define KVMSR_CARGO_ACKNOWLEDGEMENT 0x01u
/* Obey it: it is a host command, or a report to the host. */
#define KVMSR_CARGO_COMMAND 0x02u
/* Note it: for the lanes in word 2, word 0 says which are busy, and word 1 which offer work. */
#define KVMSR_CARGO_STATUS 0x03u

/* Store the value as the instruction at `address`, and put the CSRs as a reset does. */
#define KVMSR_VERB_WRITE_CODE 0x00u
/* Store the value as the scratchpad word at `address`. */
#define KVMSR_VERB_WRITE_DATA 0x01u
/* Store the value in the setting `index`. */
#define KVMSR_VERB_WRITE_SETTING 0x02u
/* Report the counter `index`. */
#define KVMSR_VERB_READ_COUNTER 0x03u
/* Report where `thread` waits, or 0. */
#define KVMSR_VERB_READ_THREAD 0x04u
/* The answer to a read. */
#define KVMSR_VERB_ANSWER 0x05u
/* The lane has stopped for the cause `index`, at `address` in `thread`. */
#define KVMSR_VERB_STOPPED 0x06u

/* the program ended */
#define KVMSR_CAUSE_EXIT 0x00u
/* breakpoint */
#define KVMSR_CAUSE_BREAKPOINT 0x01u
/* illegal instruction */
#define KVMSR_CAUSE_ILLEGAL_INSTRUCTION 0x02u
/* jump outside the code */
#define KVMSR_CAUSE_BAD_JUMP 0x03u
/* misaligned scratchpad address */
#define KVMSR_CAUSE_MISALIGNED_SCRATCHPAD 0x04u
/* address outside the scratchpad */
#define KVMSR_CAUSE_BAD_SCRATCHPAD 0x05u
/* misaligned global address */
#define KVMSR_CAUSE_MISALIGNED_MEMORY 0x06u
/* address outside global memory */
#define KVMSR_CAUSE_BAD_MEMORY 0x07u
/* a read must ask for 1 to 8 words */
#define KVMSR_CAUSE_BAD_COUNT 0x08u
/* send to a word that is not an event word */
#define KVMSR_CAUSE_BAD_EVENT 0x09u
/* event for a lane that does not exist */
#define KVMSR_CAUSE_ABSENT_LANE 0x0au
/* event for a dead thread */
#define KVMSR_CAUSE_DEAD_THREAD 0x0bu
/* the spill area is full */
#define KVMSR_CAUSE_SPILL_FULL 0x0cu
/* an access crosses from one block of a striped array into the next */
#define KVMSR_CAUSE_CROSSES_BLOCK 0x0du

/* A phase begins. Operands: its [`Phase`] and the cycle. */
#define KVMSR_NOTICE_PHASE 0x00u
/* The run is over. The operands are what `main` returned. */
#define KVMSR_NOTICE_RESULT 0x01u
/* The program gives up, with the text since the last line as its reason. Operands: address and length of a file name; a line; the thread's event word; its `pc`, `ra` and `sp`. */
#define KVMSR_NOTICE_PANIC 0x02u
/* Part of a text. Operands: a [`Piece`], with its second word above it from bit 8, and its first word. */
#define KVMSR_NOTICE_PIECE 0x03u
/* The text since the last line is one to print. Operands: the thread's event word and the cycle. */
#define KVMSR_NOTICE_LINE 0x04u
/* Before a panic, the next word of the thread's stack, from `sp` up. */
#define KVMSR_NOTICE_STACK 0x05u
/* A job begins, and with it the phase `Launch`. Operands: the [`Site`] that starts it, and the cycle. */
#define KVMSR_NOTICE_JOB 0x06u
/* A name for the next job. Operands: its address among the statics, and its length. */
#define KVMSR_NOTICE_NAME 0x07u

/* A format string, which an operand follows for each placeholder. */
#define KVMSR_PIECE_FORMAT 0x00u
/* A string that is not an operand. */
#define KVMSR_PIECE_PLAIN 0x01u
/* An unsigned integer. */
#define KVMSR_PIECE_UNSIGNED 0x02u
/* A signed integer. */
#define KVMSR_PIECE_SIGNED 0x03u
/* A double. */
#define KVMSR_PIECE_FLOAT 0x04u
/* A `bool`. */
#define KVMSR_PIECE_FLAG 0x05u
/* A `char`. */
#define KVMSR_PIECE_LETTER 0x06u
/* A string. */
#define KVMSR_PIECE_TEXT 0x07u
/* The string that starts an operand of many pieces. */
#define KVMSR_PIECE_OPEN 0x08u
/* A string within one. */
#define KVMSR_PIECE_PUNCTUATION 0x09u
/* The string that ends one. */
#define KVMSR_PIECE_CLOSE 0x0au

#define KVMSR_HEADER_VALID(word) ((uint64_t)(word) >> 0 & 0x1u)
#define KVMSR_HEADER_LAST(word) ((uint64_t)(word) >> 1 & 0x1u)
#define KVMSR_HEADER_NET(word) ((uint64_t)(word) >> 2 & 0x3u)
#define KVMSR_HEADER_CREDIT(word) ((uint64_t)(word) >> 4 & 0x1u)
#define KVMSR_HEADER_CREDIT_NET(word) ((uint64_t)(word) >> 5 & 0x3u)
#define KVMSR_HEADER_CARGO(word) ((uint64_t)(word) >> 7 & 0x3u)
#define KVMSR_HEADER_TO_MEMORY(word) ((uint64_t)(word) >> 9 & 0x1u)
#define KVMSR_HEADER_HOPS(word) ((uint64_t)(word) >> 10 & 0xfu)
#define KVMSR_HEADER_TO(word) ((uint64_t)(word) >> 14 & 0x1ffffffu)
#define KVMSR_HEADER_FROM(word) ((uint64_t)(word) >> 39 & 0x1ffffffu)

#define KVMSR_EVENT_LANE(word) ((uint64_t)(word) >> 0 & 0x1ffffffu)
#define KVMSR_EVENT_THREAD(word) ((uint64_t)(word) >> 25 & 0xffu)
#define KVMSR_EVENT_GENERATION(word) ((uint64_t)(word) >> 33 & 0x7fu)
#define KVMSR_EVENT_LABEL(word) ((uint64_t)(word) >> 40 & 0xffffu)
#define KVMSR_EVENT_COUNT(word) ((uint64_t)(word) >> 56 & 0xfu)
#define KVMSR_EVENT_CLASS(word) ((uint64_t)(word) >> 60 & 0x3u)
#define KVMSR_EVENT_LINKED(word) ((uint64_t)(word) >> 62 & 0x1u)
#define KVMSR_EVENT_LIVE(word) ((uint64_t)(word) >> 63 & 0x1u)

#define KVMSR_COMMAND_ADDRESS(word) ((uint64_t)(word) >> 0 & 0xffffffffu)
#define KVMSR_COMMAND_THREAD(word) ((uint64_t)(word) >> 32 & 0xffu)
#define KVMSR_COMMAND_INDEX(word) ((uint64_t)(word) >> 40 & 0x1fffffu)
#define KVMSR_COMMAND_VERB(word) ((uint64_t)(word) >> 61 & 0x7u)

#define KVMSR_ADDRESS_OFFSET(word) ((uint64_t)(word) >> 0 & 0xffffffffffffu)
#define KVMSR_ADDRESS_PLACE(word) ((uint64_t)(word) >> 48 & 0x1ffu)
#define KVMSR_ADDRESS_STRIPED(word) ((uint64_t)(word) >> 57 & 0x1u)
#define KVMSR_ADDRESS_RESERVED(word) ((uint64_t)(word) >> 58 & 0x3fu)

/* In words, by the code of each cause. */
#define KVMSR_CAUSES { \
    "the program ended", \
    "breakpoint", \
    "illegal instruction", \
    "jump outside the code", \
    "misaligned scratchpad address", \
    "address outside the scratchpad", \
    "misaligned global address", \
    "address outside global memory", \
    "a read must ask for 1 to 8 words", \
    "send to a word that is not an event word", \
    "event for a lane that does not exist", \
    "event for a dead thread", \
    "the spill area is full", \
    "an access crosses from one block of a striped array into the next" }

#endif
