// The C interface of one Verilated module. `ports.h` names the module and lists its ports.
// `lib.rs` lists the internals of Verilator that it uses.
#include <cstddef>
#include <cstdint>
#include <string>

#include "ports.h"
#if VM_COVERAGE
#include "verilated_cov.h"
#endif
#if VM_TRACE
#include "verilated_fst_c.h"
#endif

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)

using Root = JOIN(MODEL, ___024root);

// A function of the generated code, which comes before this file in the translation unit.
#define GENERATED(name) JOIN(MODEL, ___024root___##name)

namespace {

struct Port {
    const char* name;
    size_t bits;
    size_t offset;
};

struct Interface {
    size_t port_count;
    const Port* ports;
    void* (*create)(void** root, int seed, const char* coverage_file, const char* waves_file);
    void (*destroy)(void* model);
    void (*tick)(void* root);
    void (*prefetch)(const char* root);
    size_t root_bytes;
};

// A context lists its models and is not safe to share between threads, but costs little.
struct Owner : VerilatedContext {
    MODEL model;
    std::string coverage_file;
#if VM_TRACE
    VerilatedFstC waves;
    uint64_t ticks = 0;
#endif
    explicit Owner(int seed) : model(prepared(seed), "") {}

    VerilatedContext* prepared(int seed) {
        threads(1);
        traceEverOn(VM_TRACE);
        if (seed != 0) {
            randReset(2);
            randSeed(seed);
        }
        return this;
    }
};

#if VM_COVERAGE || VM_TRACE || MAY_BE_EDITED
// Instruments need both edges, and all of Verilator's bookkeeping. So may a user's Verilog.
void tick(void* root) {
    Owner* owner = static_cast<Owner*>(static_cast<Root*>(root)->vlSymsp->_vm_contextp__);
    owner->model.clock = 0;
    owner->model.eval();
#if VM_TRACE
    if (owner->waves.isOpen()) owner->waves.dump(owner->ticks++);
#endif
    owner->model.clock = 1;
    owner->model.eval();
}
#elif ONLY_CLOCKED && VERILATOR_VERSION_INTEGER < 5048000
// Verilator's own `eval` adds bookkeeping for threads and `$finish`, which takes longer than a cycle
// of a small module. Here no input has logic that must settle before the edge, which is the only trigger.
void tick(void* pointer) {
    Root* root = static_cast<Root*>(pointer);
    *reinterpret_cast<unsigned char*>(&root->__VnbaTriggered) = 1;
    GENERATED(eval_nba)(root);
}
#else
// The work of `eval`, without that bookkeeping.
void settle(Root* root) {
#if VERILATOR_VERSION_INTEGER < 5052000
    GENERATED(eval)(root);
#else
    for (bool first = true; GENERATED(eval_ico)(root, first);) first = false;
    do {
        while (GENERATED(eval_act)(root)) {}
    } while (GENERATED(eval_nba)(root));
#endif
}

// No logic uses the falling edge, so it is enough that the model believes there was one.
void tick(void* pointer) {
    Root* root = static_cast<Root*>(pointer);
    root->clock = 1;
#define PREVIOUS_CLOCK(member) root->member = 0;
    PREVIOUS_CLOCKS
    settle(root);
}
#endif

void* create(void** root, int seed, const char* coverage_file, const char* waves_file) {
    Owner* owner = new Owner(seed);
    owner->model.eval();
    *root = owner->model.rootp;
#if VM_COVERAGE
    owner->coverage_file = coverage_file;
    owner->model.reset = 1;
    tick(*root);
    owner->model.reset = 0;
#endif
#if VM_TRACE
    owner->model.trace(&owner->waves, 99);
    owner->waves.open(waves_file);
#endif
    return owner;
}

void destroy(void* pointer) {
    Owner* owner = static_cast<Owner*>(pointer);
    // A model leaves the context that this thread used last, which may be gone.
    Verilated::threadContextp(owner);
#if VM_COVERAGE
    owner->coveragep()->write(owner->coverage_file.c_str());
#endif
    delete owner;
}

// Registers come first in the state, and RAMs last. This covers a lane's, and more was slower.
void prefetch(const char* root) {
    constexpr size_t bytes = sizeof(Root) < 2816 ? sizeof(Root) : 2816;
    for (size_t offset = 0; offset < bytes; offset += 64) __builtin_prefetch(root + offset, 1);
}

#define PORT(name, bits, member, offset) {#name, bits, offsetof(Root, member) + offset},
const Port ports[] = {PORTS};
const Interface interface = {
    sizeof(ports) / sizeof(ports[0]), ports, create, destroy, tick, prefetch, sizeof(Root)};

}  // namespace

extern "C" __attribute__((visibility("default"))) const void* INTERFACE() { return &interface; }
