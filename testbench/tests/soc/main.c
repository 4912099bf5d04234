/* Runs PageRank on the block twice, with no reset, and checks each result against this CPU's own. */
#include "kvmsr_driver.h"
#include "system.h"

#define MOST_VERTICES 256
/* The block's memory lies above the first MiB of the SDRAM, to show that it need not start at its base. */
#define BLOCK_MEMORY (SDRAM + 0x100008)

struct array {
    uint64_t address, length;
};

/* As in the firmware of `pagerank`. The graph has an array of targets for each vertex. */
struct arguments {
    struct array graph, ranks, sums;
    double damping, tolerance;
    uint64_t max_iterations;
};

__asm__(".section .rodata\nimage: .incbin \"pagerank.img\"\nimage_end: .balign 4\n.text");
extern const char image[], image_end[];

static struct kvmsr block;
static volatile unsigned interrupts;

/* GCC may call these two in any program. */
void *memset(void *to, int byte, size_t bytes) {
    while (bytes--) ((volatile char *)to)[bytes] = (char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t bytes) {
    while (bytes--) ((volatile char *)to)[bytes] = ((const char *)from)[bytes];
    return to;
}

static void print(void *context, const char *text, size_t bytes) {
    volatile uint32_t *data = (uint32_t *)UART, *is_full = data + 1;
    (void)context;
    while (bytes--) {
        while (*is_full) continue;
        *data = (uint8_t)*text++;
    }
}

#define SAY(literal) print(0, literal, sizeof literal - 1)

static void say_number(uint32_t number) {
    if (number >= 10) say_number(number / 10);
    print(0, &"0123456789"[number % 10], 1);
}

/* The VexRiscv's data cache writes through, and this instruction of its own empties it. */
static void flush(void *context) {
    (void)context;
    __asm__ volatile(".word 0x500f" ::: "memory");
}

__attribute__((interrupt, aligned(4))) static void on_interrupt(void) {
    interrupts++;
    kvmsr_poll(&block);
}

static int ranks_are_right(const struct arguments *given) {
    static double ranks[MOST_VERTICES], sums[MOST_VERTICES];
    const struct array *graph = kvmsr_pointer(&block, given->graph.address);
    size_t vertices = (size_t)given->graph.length;
    if (vertices == 0 || vertices > MOST_VERTICES || block.result[0] != given->max_iterations) return 0;
    for (size_t vertex = 0; vertex < vertices; vertex++) ranks[vertex] = 1.0 / vertices;
    for (uint64_t iteration = 0; iteration < given->max_iterations; iteration++) {
        double at_dead_ends = 0;
        for (size_t vertex = 0; vertex < vertices; vertex++) {
            const uint64_t *targets = kvmsr_pointer(&block, graph[vertex].address);
            size_t degree = (size_t)graph[vertex].length;
            if (degree == 0) at_dead_ends += ranks[vertex];
            double share = degree ? ranks[vertex] / degree : 0;
            for (size_t edge = 0; edge < degree; edge++) sums[targets[edge]] += share;
        }
        double base = (1 - given->damping + given->damping * at_dead_ends) / vertices;
        for (size_t vertex = 0; vertex < vertices; vertex++) ranks[vertex] = base + given->damping * sums[vertex], sums[vertex] = 0;
    }
    const double *found = kvmsr_pointer(&block, given->ranks.address);
    for (size_t vertex = 0; vertex < vertices; vertex++)
        if (!(__builtin_fabs(found[vertex] - ranks[vertex]) < 1e-12 * ranks[vertex])) return 0;
    return 1;
}

static int run(double damping, uint32_t iterations) {
    if (kvmsr_load(&block, image, (size_t)(image_end - image)) != KVMSR_LOADED) return kvmsr_explain(&block), 0;
    struct arguments *arguments = (struct arguments *)kvmsr_arguments(&block);
    arguments->damping = damping, arguments->max_iterations = iterations;
    kvmsr_launch(&block);
    if (kvmsr_wait(&block) != KVMSR_DONE) return kvmsr_explain(&block), 0;
    if (!ranks_are_right(arguments)) return SAY("the ranks are wrong\n"), 0;
    SAY("the ranks of "), say_number((uint32_t)arguments->graph.length);
    SAY(" vertices are right after "), say_number(iterations), SAY(" iterations\n");
    return 1;
}

__attribute__((used)) static void test(void) {
    block.registers = (uint32_t *)REGISTERS;
    block.memory = (void *)BLOCK_MEMORY, block.bus_address = BLOCK_MEMORY;
    block.memory_bytes = SDRAM + SDRAM_BYTES - BLOCK_MEMORY;
    block.print = print, block.flush = flush;
    int passes = run(0.85, 3);

    /* 0xbc0 is the VexRiscv's mask of interrupts. */
    __asm__ volatile("csrw mtvec, %0; csrw 0xbc0, %1; csrs mie, %2; csrsi mstatus, 8" ::"r"(on_interrupt), "r"(1 << BLOCK_IRQ), "r"(1 << 11));
    kvmsr_use_interrupt(&block, 1);
    passes = passes && run(0.5, 4) && interrupts > 0;
    passes ? SAY("PASS\n") : SAY("FAIL\n");
    for (;;) continue;
}

/* The simulated SRAM starts as zeros, and no static has another value. */
__asm__(".section .start, \"ax\"\n.globl _start\n_start: la sp, stack_top\nj test\n.text");
