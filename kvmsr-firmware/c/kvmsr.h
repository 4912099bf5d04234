/* kvmsr.h: programs for kvmsr's lanes, in C. `docs/c.md` is the guide.
 *
 * Names that start with `kv__` or `KV__` are the header's own. */

#ifndef KVMSR_H
#define KVMSR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The instruction set ---- */

/* ISA */

#define KV__INLINE static inline __attribute__((always_inline))
#define KV__TEXT(x) #x
#define KV__STRING(x) KV__TEXT(x)

/* KV__EACH(f, a, b) is f(a) f(b), for up to 64. */
#define KV__EACH(f, ...) __VA_OPT__(KV__SCAN64(KV__STEP(f, __VA_ARGS__)))
#define KV__STEP(f, first, ...) f(first) __VA_OPT__(KV__AGAIN KV__PARENTHESES(f, __VA_ARGS__))
#define KV__AGAIN() KV__STEP
#define KV__PARENTHESES ()
#define KV__SCAN64(...) KV__SCAN16(KV__SCAN16(KV__SCAN16(KV__SCAN16(__VA_ARGS__))))
#define KV__SCAN16(...) KV__SCAN4(KV__SCAN4(KV__SCAN4(KV__SCAN4(__VA_ARGS__))))
#define KV__SCAN4(...) KV__SCAN(KV__SCAN(KV__SCAN(KV__SCAN(__VA_ARGS__))))
#define KV__SCAN(...) __VA_ARGS__

/* The operands of `.insn` that pick an instruction. */
#define KV__FIELDS(bits) [op] "i"((bits) & 0x7f), [f3] "i"((bits) >> 12 & 7), [minor] "i"((bits) >> 25)

/* A field of a packed word, as in kv_field(event, KV_EVENT_WORD_LANE). */
#define kv_field(word, field) ((uint64_t)(word) >> field##_SHIFT & ((1ull << field##_BITS) - 1))

/* Reads a control and status register, as in kv_csr(KV_CSR_LANE). */
#define kv_csr(number) ({ uint64_t kv__value; __asm__ volatile("csrr %0, %1" : "=r"(kv__value) : "i"(number)); kv__value; })

KV__INLINE uint64_t kv_this_lane(void) { return kv_csr(KV_CSR_LANE); }
KV__INLINE uint64_t kv_lanes(void) { return kv_csr(KV_CSR_LANES); }
/* It does not start at the launch, so take the difference of two readings. */
KV__INLINE uint64_t kv_cycle_count(void) { return kv_csr(KV_CSR_CYCLE); }

/* Messages and memory hold words. These give a double's bits, and the double back. */
KV__INLINE uint64_t kv_bits(double value) { uint64_t bits; __builtin_memcpy(&bits, &value, 8); return bits; }
KV__INLINE double kv_double(uint64_t bits) { double value; __builtin_memcpy(&value, &bits, 8); return value; }
KV__INLINE uint64_t kv__same(uint64_t word) { return word; }
#define KV__WORD(value) _Generic((value), double: kv_bits, default: kv__same)(value)
#define KV__LISTED_WORD(value) KV__WORD(value),

/* ---- Events and threads ---- */

/* An event word: it names a handler to start, or a thread to resume. */
typedef uint64_t kv_event;

/* Those beyond the message's count are undefined. */
typedef struct { uint64_t operand[KV_MAX_OPERANDS]; } kv_message;

#define KV__REGISTERS(from)                                                                             \
    register uint64_t a0 __asm__("a0") from(0), a1 __asm__("a1") from(1), a2 __asm__("a2") from(2),      \
        a3 __asm__("a3") from(3), a4 __asm__("a4") from(4), a5 __asm__("a5") from(5),                    \
        a6 __asm__("a6") from(6), a7 __asm__("a7") from(7)
#define KV__UNSET(index)
#define KV__OPERAND(index) = message.operand[index]
#define KV__ALL_OPERANDS(mode) mode(a0), mode(a1), mode(a2), mode(a3), mode(a4), mode(a5), mode(a6), mode(a7)

/* Defines a handler. A message to kv_start(name, lane) runs it in a new thread, which ends when it returns.
 * That thread is a service: it may wait for memory, but not for another thread, and it may not emit. */
#define KV_HANDLER(name, message)                                                                       \
    KV__INLINE void kv__handle__##name(kv_message message);                                             \
    __attribute__((noreturn)) static void name(uint64_t a0, uint64_t a1, uint64_t a2, uint64_t a3,      \
                                               uint64_t a4, uint64_t a5, uint64_t a6, uint64_t a7) {    \
        kv__handle__##name((kv_message){{a0, a1, a2, a3, a4, a5, a6, a7}});                             \
        for (;;) __asm__ volatile(".insn 4, %0" : : "i"(KV_BITS_END) : "memory");                       \
    }                                                                                                   \
    KV__INLINE void kv__handle__##name(kv_message message)

KV__INLINE kv_event kv__on(kv_event event, uint64_t lane) {
    __asm__(".insn r %[op], %[f3], %[queue], %0, %0, %1"
            : "+r"(event) : "r"(lane), KV__FIELDS(KV_BITS_EVENT), [queue] "i"(KV_CLASS_SERVICE));
    return event;
}

/* The event that starts a handler on a lane. */
#define kv_start(handler, lane)                                                                         \
    ({ kv_event kv__label;                                                                              \
       __asm__(".insn j %1, %0, %2" : "=r"(kv__label) : "i"(KV_BITS_LABEL), "S"(handler));              \
       kv__on(kv__label, lane); })

/* The event that resumes this thread. Each message to it needs a kv_wait(). */
KV__INLINE kv_event kv_this_thread(void) { return kv_csr(KV_CSR_THREAD); }

/* Parks the thread until a message resumes it. The lane's other threads run meanwhile. */
KV__INLINE kv_message kv_wait(void) {
    KV__REGISTERS(KV__UNSET);
    __asm__ volatile(".insn 4, %8" : KV__ALL_OPERANDS("=r") : "i"(KV_BITS_WAIT)
                     : "ra", "t0", "t1", "t2", "t3", "t4", "t5", "t6", "memory");
    return (kv_message){{a0, a1, a2, a3, a4, a5, a6, a7}};
}

#define KV__SHORT(bits, count)                                                                          \
    __asm__ volatile(".insn r4 %[op], %[f3], 0, x" #count ", %0, %z1, %z2"                              \
                     : : "r"(to), "rJ"(message.operand[0]), "rJ"(message.operand[1]), KV__FIELDS(bits))
#define KV__LONG(bits, last)                                                                            \
    case last + 1: {                                                                                    \
        KV__REGISTERS(KV__OPERAND);                                                                     \
        __asm__ volatile(".insn r %[op], %[f3], 0, x" #last ", %0, x0"                                  \
                         : : "r"(to), KV__ALL_OPERANDS("r"), KV__FIELDS(bits));                         \
    } break;
#define KV__LONG_CASES(bits)                                                                            \
    KV__LONG(bits, 2) KV__LONG(bits, 3) KV__LONG(bits, 4) KV__LONG(bits, 5) KV__LONG(bits, 6) KV__LONG(bits, 7)

KV__INLINE void kv__send(kv_event to, kv_message message, size_t count) {
    switch (count) {
    case 0: KV__SHORT(KV_BITS_SEND0, 0); break;
    case 1: KV__SHORT(KV_BITS_SEND1, 1); break;
    case 2: KV__SHORT(KV_BITS_SEND2, 2); break;
    KV__LONG_CASES(KV_BITS_SENDL)
    }
}

KV__INLINE void kv__write(uint64_t to, kv_message message, size_t count) {
    switch (count) {
    case 1: KV__SHORT(KV_BITS_WRITE1, 1); break;
    case 2: KV__SHORT(KV_BITS_WRITE2, 2); break;
    KV__LONG_CASES(KV_BITS_WRITEL)
    }
}

#define KV__ONE_MORE(value) +1
#define KV__PUT(put, to, ...)                                                                           \
    do {                                                                                                \
        _Static_assert(0 KV__EACH(KV__ONE_MORE, __VA_ARGS__) <= KV_MAX_OPERANDS, "too many operands");  \
        put(to, (kv_message){{KV__EACH(KV__LISTED_WORD, __VA_ARGS__)}}, 0 KV__EACH(KV__ONE_MORE, __VA_ARGS__)); \
    } while (0)

/* Sends up to eight integers or doubles. It does not wait. */
#define kv_send(event, ...) KV__PUT(kv__send, event, __VA_ARGS__)

/* ---- Global memory ---- */

/* Reads one to eight words at a global address, and waits for them. They must lie in one block of a striped array. */
KV__INLINE kv_message kv_read(uint64_t address, uint64_t words) {
    __asm__ volatile(".insn r4 %[op], %[f3], 0, x0, %0, %1, x0" : : "r"(address), "r"(words), KV__FIELDS(KV_BITS_READ));
    return kv_wait();
}

/* Writes one to eight integers or doubles there. It does not wait. */
#define kv_write(address, ...) KV__PUT(kv__write, address, __VA_ARGS__)

/* A lane beside the memory that holds an address. */
KV__INLINE uint64_t kv_locate(uint64_t address) {
    __asm__(".insn r %[op], %[f3], %[minor], %0, %0, x0" : "+r"(address) : KV__FIELDS(KV_BITS_LOCATE));
    return address;
}

typedef uint64_t kv__u64;
typedef int64_t kv__i64;
typedef double kv__f64;
typedef struct { uint64_t target; double weight; } kv_edge;

/* An array is a global address and a length. kv_get(array, index) waits for an element, and kv_set(array, index, value) writes one. */
typedef struct { uint64_t address, len; } kv_u64_array;
typedef struct { uint64_t address, len; } kv_i64_array;
typedef struct { uint64_t address, len; } kv_f64_array;
typedef struct { uint64_t address, len; } kv_edge_array;
/* An element is a vertex's neighbours: a kv_u64_array, or a kv_edge_array. */
typedef struct { uint64_t address, len; } kv_graph;
typedef struct { uint64_t address, len; } kv_weighted_graph;

void kv__check_index(uint64_t index, uint64_t len, uint64_t site);
void kv__record_write(uint64_t address, uint64_t word, uint64_t site);

#ifndef KV_DEBUG
#define KV_DEBUG 0
#endif

#define KV__GETTER(array_type, element_type)                                                            \
    KV__INLINE element_type kv__get_##array_type(array_type array, uint64_t index, uint64_t site) {     \
        element_type element;                                                                           \
        if (KV_DEBUG) kv__check_index(index, array.len, site);                                          \
        kv_message reply = kv_read(array.address + index * sizeof element, sizeof element / 8);         \
        __builtin_memcpy(&element, &reply, sizeof element);                                             \
        return element;                                                                                 \
    }
#define KV__SETTER(kind)                                                                                \
    KV__INLINE void kv__set_##kind(kv_##kind##_array array, uint64_t index, kv__##kind value, uint64_t site) { \
        if (KV_DEBUG) kv__check_index(index, array.len, site);                                          \
        if (KV_DEBUG) kv__record_write(array.address + 8 * index, KV__WORD(value), site);               \
        kv__write(array.address + 8 * index, (kv_message){{KV__WORD(value)}}, 1);                       \
    }
KV__GETTER(kv_u64_array, uint64_t)
KV__GETTER(kv_i64_array, int64_t)
KV__GETTER(kv_f64_array, double)
KV__GETTER(kv_edge_array, kv_edge)
KV__GETTER(kv_graph, kv_u64_array)
KV__GETTER(kv_weighted_graph, kv_edge_array)
KV__SETTER(u64)
KV__SETTER(i64)
KV__SETTER(f64)

#define KV__SITE ((uint64_t)__FILE__ << KV_SITE_FILE_SHIFT | (sizeof __FILE__ - 1) << KV_SITE_FILE_BYTES_SHIFT | __LINE__)
#define KV__BY_TYPE(type) type: kv__get_##type
#define kv_get(array, index)                                                                            \
    _Generic((array), KV__BY_TYPE(kv_u64_array), KV__BY_TYPE(kv_i64_array), KV__BY_TYPE(kv_f64_array),  \
             KV__BY_TYPE(kv_edge_array), KV__BY_TYPE(kv_graph), KV__BY_TYPE(kv_weighted_graph))(array, index, KV__SITE)
#define kv_set(array, index, value)                                                                     \
    _Generic((array), kv_u64_array: kv__set_u64, kv_i64_array: kv__set_i64, kv_f64_array: kv__set_f64)  \
    (array, index, value, KV__SITE)

/* ---- A program ---- */

#define KV__ARRAY_OF(shape) "{\"name\":\"Array\",\"parameters\":[" shape "],\"fields\":[]}"
#define KV__SHAPE_uint64_t "\"u64\""
#define KV__SHAPE_int64_t "\"i64\""
#define KV__SHAPE_double "\"f64\""
#define KV__SHAPE_kv_u64_array KV__ARRAY_OF(KV__SHAPE_uint64_t)
#define KV__SHAPE_kv_i64_array KV__ARRAY_OF(KV__SHAPE_int64_t)
#define KV__SHAPE_kv_f64_array KV__ARRAY_OF(KV__SHAPE_double)
#define KV__SHAPE_kv_graph KV__ARRAY_OF(KV__SHAPE_kv_u64_array)
#define KV__STRUCT_WITH "{\"name\":\"\",\"parameters\":[],\"fields\":["
#define KV__SHAPE_kv_weighted_graph                                                                     \
    KV__ARRAY_OF(KV__ARRAY_OF(KV__STRUCT_WITH "[\"target\",\"u64\"],[\"weight\",\"f64\"]]}"))
#define KV__DECLARE(type, name) type name;
#define KV__DECLARED(pair) KV__DECLARE pair
#define KV__DESCRIBE(type, name) "[\"" #name "\"," KV__SHAPE_##type "],"
#define KV__DESCRIBED(pair) KV__DESCRIBE pair

/* Defines the struct `kv_args`, from pairs such as (kv_graph, graph) and (double, damping). `kvmsr run` fills it in.
 * The program then defines `uint64_t kv_main(kv_args *args)`, which runs on lane 0. */
#define KV_ARGUMENTS(...)                                                                               \
    typedef struct { KV__EACH(KV__DECLARED, __VA_ARGS__) } kv_args;                                     \
    _Static_assert(sizeof(kv_args) <= 8 * 28, "the arguments are at most 28 words");                    \
    const kv_args kv__arguments = {0};                                                                  \
    __attribute__((used, section(".kvmsr.signature"))) static const char kv__signature[] =             \
        "[" KV__STRUCT_WITH KV__EACH(KV__DESCRIBED, __VA_ARGS__) "[\"\",{\"element\":\"u64\",\"count\":0}]]},\"u64\"]"; \
    uint64_t kv_main(kv_args *args)

/* ---- Jobs ---- */

/* A map emits through one of these, whose type is that of the job's values. */
typedef struct { char unused; } kv_u64_emitter;
typedef struct { char unused; } kv_i64_emitter;
typedef struct { char unused; } kv_f64_emitter;

void kv__emit(uint64_t key, uint64_t value);
void kv__emit_to_each(uint64_t keys, uint64_t len, uint64_t value);

#define KV__VALUE(emitter, value)                                                                       \
    _Generic((emitter), kv_u64_emitter: (uint64_t)(value), kv_i64_emitter: (uint64_t)(int64_t)(value), \
             kv_f64_emitter: kv_bits(value))

/* Sends a pair to the reduce of its key. */
#define kv_emit(emitter, key, value) kv__emit(key, KV__VALUE(emitter, value))
/* Sends one value to each key of a kv_u64_array. Other lanes may take parts of a long one. */
#define kv_emit_to_each(emitter, keys, value)                                                           \
    ({ kv_u64_array kv__keys = (keys); kv__emit_to_each(kv__keys.address, kv__keys.len, KV__VALUE(emitter, value)); })

#define KV__OP_none(kind) KV_MERGE_OP_OFF
#define KV__OP_first(kind) KV_MERGE_OP_FIRST
#define KV__OP_add(kind) KV__PICK_##kind(KV_MERGE_OP_ADD, KV_MERGE_OP_ADD, KV_MERGE_OP_ADD_FLOAT)
#define KV__OP_min(kind) KV__PICK_##kind(KV_MERGE_OP_MIN_UNSIGNED, KV_MERGE_OP_MIN_SIGNED, KV_MERGE_OP_MIN_FLOAT)
#define KV__OP_max(kind) KV__PICK_##kind(KV_MERGE_OP_MAX_UNSIGNED, KV_MERGE_OP_MAX_SIGNED, KV_MERGE_OP_MAX_FLOAT)
#define KV__OP_or(kind) KV__PICK_##kind(KV_MERGE_OP_OR, KV_MERGE_OP_OR, or_takes_integers)
#define KV__PICK_u64(u64, i64, f64) u64
#define KV__PICK_i64(u64, i64, f64) i64
#define KV__PICK_f64(u64, i64, f64) f64

#define KV__RUNNER(job) double kv__run__##job(const char *, size_t, const kv_args *, uint64_t, uint64_t)

/* Defines a job without a reduce, from: double map(const kv_args *args, uint64_t key). */
#define KV_MAP_JOB(job, map)                                                                            \
    double kv__map__##job(const kv_args *args, uint64_t key) { return map(args, key); }                 \
    KV__RUNNER(job)

/* Defines a job. `kind` is that of its values: u64, i64 or f64. `combiner` is none, add, min, max, or, or first. For f64 its halves are:
 *
 *     double map(const kv_args *args, kv_f64_emitter out, uint64_t key)
 *     double reduce(const kv_args *args, uint64_t key, double value)
 *
 * The firmware build reads the combiner's code from the size of an array. */
#define KV_JOB(job, kind, map, combiner, reduce)                                                        \
    const char kv__combiner__##job[KV__OP_##combiner(kind) + 1] = {0};                                  \
    double kv__map__##job(const kv_args *args, uint64_t key) { return map(args, (kv_##kind##_emitter){0}, key); } \
    double kv__reduce__##job(const kv_args *args, uint64_t key, uint64_t word) {                        \
        kv__##kind value;                                                                               \
        __builtin_memcpy(&value, &word, 8);                                                             \
        return reduce(args, key, value);                                                                \
    }                                                                                                   \
    KV__RUNNER(job)

#define KV__PLACE __FILE__ ":" KV__STRING(__LINE__)

/* Runs a job from kv_main, and waits for its end. There is a map for each key below `maps`, and they emit keys below `keys`.
 * Each lane gets a copy of *args. The result is the sum of all that the maps and the reduces return. */
#define kv_run(job, args, maps, keys) kv__run__##job(KV__PLACE, sizeof KV__PLACE - 1, args, maps, keys)

/* ---- Printing ---- */

void kv__print(uint64_t kind, uint64_t first, uint64_t second);
void kv__end_line(void);
__attribute__((noreturn)) void kv__fail(uint64_t site);

#define KV__LISTED_KIND(value)                                                                          \
    _Generic((value), double: KV_PIECE_FLOAT, unsigned long: KV_PIECE_UNSIGNED,                         \
             unsigned long long: KV_PIECE_UNSIGNED, default: KV_PIECE_SIGNED),

/* An operand may wait, so all are found before anything is sent. */
#define KV__SAY(format, ...)                                                                            \
    const uint64_t kv__words[] = {0, KV__EACH(KV__LISTED_WORD, __VA_ARGS__)};                           \
    const uint8_t kv__kinds[] = {0, KV__EACH(KV__LISTED_KIND, __VA_ARGS__)};                            \
    kv__print(KV_PIECE_FORMAT, (uint64_t)"" format, sizeof format - 1);                                 \
    for (size_t kv__at = 1; kv__at < sizeof kv__kinds; kv__at++) kv__print(kv__kinds[kv__at], kv__words[kv__at], 8)

/* Prints a line on the host. The format is a literal in Rust's style, with {} for each integer or double. */
#define kv_print(format, ...) do { KV__SAY(format, __VA_ARGS__); kv__end_line(); } while (0)
/* Stops the run with such a message, and names this line. */
#define kv_fail(format, ...) do { KV__SAY(format, __VA_ARGS__); kv__fail(KV__SITE); } while (0)

/* ---- Mathematics ---- */

double exp(double), exp2(double), expm1(double), log(double), log1p(double), log2(double), log10(double), cbrt(double);
double sin(double), cos(double), tan(double), asin(double), acos(double), atan(double), sinh(double), cosh(double), tanh(double);
double floor(double), ceil(double), round(double), trunc(double);
double pow(double, double), atan2(double, double), hypot(double, double);
KV__INLINE double fabs(double x) { return __builtin_fabs(x); }
KV__INLINE double sqrt(double x) { return __builtin_sqrt(x); }
KV__INLINE double fmin(double x, double y) { return __builtin_fmin(x, y); }
KV__INLINE double fmax(double x, double y) { return __builtin_fmax(x, y); }
KV__INLINE double fma(double x, double y, double z) { return __builtin_fma(x, y, z); }

#ifdef __cplusplus
}
#endif

#endif
