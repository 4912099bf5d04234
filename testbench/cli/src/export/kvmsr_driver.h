/* A driver for kvmsr_axi. It is C99, needs no library and no heap, and runs on a little-endian CPU.
 *
 *     static struct kvmsr block = {.registers = ..., .memory = ..., .bus_address = ..., .memory_bytes = ...};
 *
 *     if (kvmsr_load(&block, image, image_bytes) == KVMSR_LOADED) kvmsr_launch(&block);
 *     if (kvmsr_wait(&block) != KVMSR_DONE) kvmsr_explain(&block);
 *
 * `kvmsr run ... --export-image FILE` writes an image. Calls for one block must not overlap,
 * but for kvmsr_poll in an interrupt's handler. */
#ifndef KVMSR_DRIVER_H
#define KVMSR_DRIVER_H

#include <stddef.h>
#include <stdint.h>

#include "kvmsr_axi.h"
#include "kvmsr_protocol.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The pieces of text that all lanes together may have sent, of lines that are not yet whole. A line with more is cut. */
#ifndef KVMSR_MOST_PIECES
#define KVMSR_MOST_PIECES 256
#endif

enum kvmsr_state {
    KVMSR_EMPTY,
    KVMSR_LOADED,
    KVMSR_RUNNING,
    /* The output is in memory, and `result` has what `main` returned. */
    KVMSR_DONE,

    /* kvmsr_load has refused the image. */
    KVMSR_NO_BLOCK,
    KVMSR_BAD_IMAGE,
    KVMSR_OTHER_MACHINE,
    KVMSR_BAD_MEMORY,

    /* The run has failed. */
    KVMSR_LANE_FAULT,
    KVMSR_PANIC,
    KVMSR_BUS_ERROR,
    KVMSR_HANG
};

struct kvmsr_piece {
    uint32_t lane;
    uint8_t kind;
    uint64_t word, bytes;
};

struct kvmsr {
    /* Set these, and leave the rest zero. */
    volatile uint32_t *registers;
    /* The memory that is set aside for the block, as the CPU sees it and as the block does. Both are multiples of 8. */
    void *memory;
    uint64_t bus_address;
    uint64_t memory_bytes;
    /* It gets what the lanes print, and explanations. It may be null. */
    void (*print)(void *context, const char *text, size_t bytes);
    /* It writes back and invalidates the CPU's caches of that memory. Leave it null if they are coherent. */
    void (*flush)(void *context);
    void *context;

    volatile enum kvmsr_state state;
    /* The words that `main` returned, or the status of a bare program's `ecall`. */
    uint64_t result[KVMSR_MOST_OPERANDS];
    unsigned result_words;

    /* The rest is the driver's own. */
    const uint8_t *image;
    size_t image_bytes;
    int has_result, is_clean, interrupts;
    uint64_t event_word, operands[KVMSR_MOST_OPERANDS];
    unsigned operands_heard;
    uint32_t fault_lane;
    uint64_t fault[KVMSR_MOST_OPERANDS];
    struct kvmsr_piece pieces[KVMSR_MOST_PIECES];
    unsigned pieces_held;
};

/* Puts the image's input into memory and its program into the lanes, and returns the new state.
 * The image must stay in place until the run is over. A block that has failed is restarted first. */
enum kvmsr_state kvmsr_load(struct kvmsr *block, const void *image, size_t bytes);

/* Starts the loaded program. Until then the CPU may change its arguments and its input. */
void kvmsr_launch(struct kvmsr *block);

/* Takes all that the block has to say, and returns the state. It never waits, so an interrupt's handler may call it. */
enum kvmsr_state kvmsr_poll(struct kvmsr *block);

/* Waits until the run is over. It polls, unless the interrupt is used. */
enum kvmsr_state kvmsr_wait(struct kvmsr *block);

/* From the next launch on, `irq` is high whenever kvmsr_poll has something to do. */
void kvmsr_use_interrupt(struct kvmsr *block, int is_used);

/* Prints a line that says what the state means: for a fault its cause, lane, thread and source line. */
void kvmsr_explain(struct kvmsr *block);

/* Stops whatever runs. */
void kvmsr_restart(struct kvmsr *block);

/* The words of the arguments of `main`, in the order of its fields. An array is its address and its length. */
uint64_t *kvmsr_arguments(struct kvmsr *block);

/* Where the CPU finds a global address. */
void *kvmsr_pointer(struct kvmsr *block, uint64_t address);

#ifdef __cplusplus
}
#endif
#endif
