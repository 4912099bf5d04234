// Runs images on kvmsr_axi through the C driver, one after another, with no reset.
//
//     bench LATENCY STALL_PERCENT IMAGE...
//
// The memory answers a burst LATENCY cycles after its address, and checks the master's side of the protocol.
// For each image it prints the lanes' lines, the driver's explanation and the figures, and writes IMAGE.memory.

#include <cstring>
#include <deque>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <vector>

#include "Vkvmsr_axi.h"
#include "kvmsr_driver.h"

#define REQUIRE(condition) ((condition) || (std::cout << "broken: " #condition "\n", exit(1), false))

// It is above 4 GiB, and a line of the bus is not a line of the machine.
const uint64_t BASE = 0x1'2345'6ff8;
const size_t BUS_BYTES = sizeof Vkvmsr_axi::m_axi_rdata;
const uint64_t MOST_CYCLES = 50'000'000;

struct Burst {
    uint64_t address, beats, due;
};

struct Beat {
    uint8_t data[BUS_BYTES];
    uint64_t strobes;
    bool last;
};

Vkvmsr_axi *top;
std::vector<uint64_t> words((96 << 20) / 8);
// The bytes from the start of the bus's line in which BASE lies.
uint8_t *const memory = (uint8_t *)words.data();
uint64_t now, latency, stall_percent, longest_burst, most_reads;
std::deque<Burst> reads, writes;
std::deque<Beat> written;
std::deque<uint64_t> responses;
std::mt19937 dice;

uint8_t *at(uint64_t address) {
    REQUIRE(address >= BASE / 64 * 64 && address - BASE / 64 * 64 < 8 * words.size());
    return memory + (address - BASE / 64 * 64);
}

bool goes() { return dice() % 100 >= stall_percent; }

Burst accept(uint64_t address, unsigned length, unsigned size, unsigned kind, unsigned cache, unsigned protection) {
    REQUIRE(size_t{1} << size == BUS_BYTES && kind == 1 && (protection << 4 | cache) == 0x22);
    Burst burst{address / BUS_BYTES * BUS_BYTES, length + 1u, now + latency};
    REQUIRE(burst.address / 4096 == (burst.address + burst.beats * BUS_BYTES - 1) / 4096);
    longest_burst = std::max(longest_burst, burst.beats);
    return burst;
}

// AXI keeps no order between reads and writes. A write lands at any time before its response.
void land_write() {
    if (writes.empty() || written.size() < writes.front().beats) return;
    if (stall_percent && dice() % 16) return;
    for (Burst &burst = writes.front(); burst.beats--; burst.address += BUS_BYTES, written.pop_front()) {
        REQUIRE(written.front().last == (burst.beats == 0));
        for (size_t index = 0; index < BUS_BYTES; index++)
            if (written.front().strobes >> index & 1) *at(burst.address + index) = written.front().data[index];
    }
    responses.push_back(writes.front().due);
    writes.pop_front();
}

// The control port has given its response in the last cycle, with this word.
bool responded;
uint32_t datum;

void tick() {
    REQUIRE(++now < MOST_CYCLES);
    top->m_axi_arready = goes(), top->m_axi_awready = goes(), top->m_axi_wready = goes();
    if (!top->m_axi_rvalid && !reads.empty() && reads.front().due <= now && goes()) {
        memcpy(&top->m_axi_rdata, at(reads.front().address), BUS_BYTES);
        top->m_axi_rvalid = true, top->m_axi_rlast = reads.front().beats == 1;
    }
    top->m_axi_bvalid |= !responses.empty() && responses.front() <= now && goes();
    top->clock = 0, top->eval();

    if (top->m_axi_arvalid && top->m_axi_arready)
        reads.push_back(accept(top->m_axi_araddr, top->m_axi_arlen, top->m_axi_arsize, top->m_axi_arburst,
                               top->m_axi_arcache, top->m_axi_arprot));
    if (top->m_axi_awvalid && top->m_axi_awready)
        writes.push_back(accept(top->m_axi_awaddr, top->m_axi_awlen, top->m_axi_awsize, top->m_axi_awburst,
                                top->m_axi_awcache, top->m_axi_awprot));
    if (top->m_axi_wvalid && top->m_axi_wready) {
        written.push_back({{}, top->m_axi_wstrb, top->m_axi_wlast != 0});
        memcpy(written.back().data, &top->m_axi_wdata, BUS_BYTES);
    }
    most_reads = std::max<uint64_t>(most_reads, reads.size());
    land_write();
    bool gave = top->m_axi_rvalid && top->m_axi_rready, answered = top->m_axi_bvalid && top->m_axi_bready;
    bool took_read = top->s_axi_arready, took_address = top->s_axi_awready, took_data = top->s_axi_wready;
    responded = top->s_axi_rvalid || top->s_axi_bvalid, datum = top->s_axi_rdata;
    REQUIRE(!(top->s_axi_rvalid && top->s_axi_rresp) && !(top->s_axi_bvalid && top->s_axi_bresp));
    top->clock = 1, top->eval();

    top->s_axi_arvalid &= !took_read, top->s_axi_awvalid &= !took_address, top->s_axi_wvalid &= !took_data;
    if (answered) top->m_axi_bvalid = false, responses.pop_front();
    if (gave) top->m_axi_rvalid = false, reads.front().address += BUS_BYTES;
    if (gave && --reads.front().beats == 0) reads.pop_front();
}

extern "C" uint32_t read_register(uint32_t offset) {
    top->s_axi_araddr = offset, top->s_axi_arvalid = true;
    do tick();
    while (!responded);
    return datum;
}

extern "C" void write_register(uint32_t offset, uint32_t value) {
    top->s_axi_awaddr = offset, top->s_axi_wdata = value, top->s_axi_awvalid = top->s_axi_wvalid = true;
    do tick();
    while (!responded);
}

int main(int count, char **arguments) {
    latency = atoi(arguments[1]), stall_percent = atoi(arguments[2]);
    top = new Vkvmsr_axi;
    top->s_axi_rready = top->s_axi_bready = true, top->s_axi_wstrb = 15;
    top->reset = true, top->eval(), top->clock = 1, top->eval(), top->reset = false;

    static kvmsr block;
    block.memory = at(BASE), block.bus_address = BASE, block.memory_bytes = 8 * words.size() - 128;
    block.print = [](void *, const char *text, size_t bytes) { std::cout.write(text, bytes); };
    for (int job = 3; job < count; job++) {
        std::ifstream file(arguments[job], std::ios::binary);
        std::vector<char> image(std::istreambuf_iterator<char>(file), {});
        // The driver must not count on a memory that is clear.
        memset(memory, 0xa5, 1 << 20);
        bool interrupts = job % 2 == 0;
        kvmsr_use_interrupt(&block, interrupts);
        uint64_t began = now;
        kvmsr_load(&block, image.data(), image.size());
        uint64_t loaded = now;
        kvmsr_launch(&block);
        while (interrupts && block.state == KVMSR_RUNNING) top->irq ? (void)kvmsr_poll(&block) : tick();
        kvmsr_wait(&block);
        kvmsr_explain(&block);
        std::cout << "figures {\"load\": " << loaded - began << ", \"run\": " << now - loaded << ", \"longest_burst\": " << longest_burst
                  << ", \"most_reads\": " << most_reads << ", \"result\": " << block.result[0] << "}" << std::endl;
        std::ofstream(arguments[job] + std::string(".memory"), std::ios::binary).write((char *)block.memory, 4 << 20);
    }
}
