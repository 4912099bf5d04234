"""Drives kvmsr_axi through cocotbext-axi. It runs in a folder with `rtl` and the exported tests `first`, `second` and `echo`."""

import itertools
import json
import os
import random
import re
import sys
from pathlib import Path

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, First, RisingEdge
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiResp, AxiSlave

FOLDER = Path(os.environ.setdefault("AXI_FOLDER", os.getcwd()))
C = {name: int(value, 16) for name, value in re.findall(r"#define KVMSR_(\w+) (0x\w+)u", (FOLDER / "rtl/kvmsr_axi.h").read_text())}
RUN = (FOLDER / "first/run.vh").read_text()
NUMBERS = {name: int(value) for name, value in re.findall(r"localparam (\w+) = 64'd(\d+)", RUN)}
FIELDS = {name: (int(high), int(low)) for name, high, low in re.findall(r"`define (\w+) (\d+):(\d+)", RUN)}


def field(word, name):
    high, low = FIELDS[name]
    return word % (2 << high) >> low


def lines(job, name):
    return [[int(word, 16) for word in line.split()] for line in (FOLDER / job / name).read_text().splitlines()]


def memory_bytes(job):
    return json.loads((FOLDER / job / "memory.json").read_text())["bytes"]


class Memory:
    """An exception here is a reply of SLVERR."""

    def __init__(self):
        self.words, self.failing, self.touched = {}, None, set()

    def note(self, kind, address):
        self.touched.add(address)
        if self.failing == kind:
            raise OSError(kind)

    async def read(self, address, length):
        self.note("read", address)
        return self.words.get(address, 0).to_bytes(length, "little")

    async def write(self, address, data):
        self.note("write", address)
        for at in range(0, len(data), 8):
            self.words[address + at] = int.from_bytes(data[at : at + 8], "little")


class Host:
    def __init__(self, dut):
        self.dut, self.memory = dut, Memory()
        self.control = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axi"), dut.clock, dut.reset)
        bus = AxiSlave(AxiBus.from_prefix(dut, "m_axi"), dut.clock, dut.reset, target=self.memory)
        for port, share in [(bus, 0.5), (self.control, 0.1)]:
            writes, reads = port.write_if, port.read_if
            for channel in [writes.aw_channel, writes.w_channel, writes.b_channel, reads.ar_channel, reads.r_channel]:
                channel.set_pause_generator(random.random() < share for _ in itertools.repeat(0))
            for side in writes, reads:
                side.log.setLevel("ERROR")

    async def read(self, register, expected=AxiResp.OKAY):
        reply = await self.control.read(C["REG_" + register], 4)
        assert reply.resp == expected, register
        return int.from_bytes(reply.data, "little")

    async def write(self, register, value, expected=AxiResp.OKAY):
        assert (await self.control.write(C["REG_" + register], value.to_bytes(4, "little"))).resp == expected, register

    async def holds(self, condition):
        return await self.read("STATUS") & C["STATUS_" + condition] != 0

    async def send(self, flit):
        while await self.holds("SENDING"):
            pass
        for word in flit:
            await self.write("SEND", word % 2**32)
            await self.write("SEND", word >> 32)

    async def wait_for(self, *conditions):
        await self.write("INTERRUPT_ENABLE", sum(C["STATUS_" + condition] for condition in conditions))
        await ClockCycles(self.dut.clock, 2)
        if not self.dut.irq.value:
            await First(RisingEdge(self.dut.irq), ClockCycles(self.dut.clock, 50_000))
        assert self.dut.irq.value, f"no interrupt for {conditions}"

    async def restart(self):
        await self.write("STATUS", C["STATUS_RESTARTING"])
        while await self.holds("RESTARTING"):
            pass
        assert not await self.holds("MEMORY_ERROR") and not self.dut.irq.value

    async def set_limit(self, limit):
        await self.write("LIMIT_LOW", limit % 2**32)
        await self.write("LIMIT_HIGH", limit >> 32)
        assert await self.read("LIMIT_LOW") | await self.read("LIMIT_HIGH") << 32 == limit

    async def fetch_code(self, flits, base):
        """Has the block fetch the instructions that these flits start with, and gives the other flits."""
        code = [flit[2] for index, flit in enumerate(flits) if flit[1] == 4 * index]
        pairs = itertools.zip_longest(code[::2], code[1::2], fillvalue=0)
        self.memory.words = {base + 8 * index: low | high << 32 for index, (low, high) in enumerate(pairs)}
        for register, value in [("LOAD_FROM", 0), ("LOAD_TO", int(os.environ["CODE_BASE"])), ("LOAD_BYTES", 4 * len(code))]:
            await self.write(register, value)
        await self.wait_for("AT_REST")
        return flits[len(code) :]

    async def launch(self, job, base, fetches=False):
        await self.write("BASE_LOW", base % 2**32)
        await self.write("BASE_HIGH", base >> 32)
        program = await self.fetch_code(lines(job, "program.hex"), base) if fetches else lines(job, "program.hex")
        self.memory.words, self.memory.touched = {base + offset: word for offset, word in lines(job, "memory.hex")}, set()
        for header, *words in program:
            for lane in range(await self.read("LANES")):
                await self.send([header | lane << FIELDS["HEADER_TO"][1], *words])
        for flit in lines(job, "commands.hex"):
            await self.send(flit)
        await self.wait_for("AT_REST")
        await self.send(*lines(job, "launch.hex"))

    async def last_flit(self):
        flit = None
        while True:
            await self.wait_for("RECEIVED", "AT_REST")
            if not await self.holds("RECEIVED"):
                return flit
            flit = [await self.read("RECEIVE") | await self.read("RECEIVE") << 32 for _ in range(4)]


async def stays_until_taken(dut, channel, payload):
    valid, ready, payload = (getattr(dut, f"m_axi_{channel}{name}") for name in ["valid", "ready", payload])
    while True:
        await RisingEdge(valid)
        offered = None
        while True:
            await RisingEdge(dut.clock)
            assert offered is None or (valid.value and payload.value == offered), channel
            if not valid.value:
                break
            offered = None if ready.value else payload.value


@cocotb.test(timeout_time=20, timeout_unit="ms")
async def jobs_and_errors(dut):
    dut.reset.value = 1
    Clock(dut.clock, 10, "ns").start(start_high=False)
    await ClockCycles(dut.clock, 2)
    host = Host(dut)
    await ClockCycles(dut.clock, 2)
    dut.reset.value = 0
    for channel, payload in [("aw", "addr"), ("w", "data"), ("ar", "addr")]:
        cocotb.start_soon(stays_until_taken(dut, channel, payload))

    assert [await host.read("IDENTITY"), await host.read("LANES")] == [C["IDENTITY"], NUMBERS["LANES"]]
    await host.write("LANES", 1, AxiResp.SLVERR)
    await host.read("RECEIVE", AxiResp.SLVERR)
    for absent in [C["REG_SIGNATURE"] + 4, 0x100]:
        assert (await host.control.read(absent, 4)).resp == AxiResp.SLVERR
    assert (await host.control.write(C["REG_BASE_LOW"], b"\x08")).resp == AxiResp.SLVERR
    await host.write("ATTRIBUTES", 0b101_0011)
    assert [await host.read("ATTRIBUTES"), dut.m_axi_arprot.value, dut.m_axi_awcache.value] == [0b101_0011, 0b101, 0b0011]
    assert await host.read("BASE_LOW") == 0 and not dut.irq.value

    # The limit starts at 0. The first word that `echo` writes ends at 0x2148.
    for limit in [None, 0x2147]:
        if limit:
            await host.set_limit(limit)
        await host.launch("echo", 0)
        await host.wait_for("MEMORY_ERROR")
        assert not host.memory.touched, "an access past the limit must not reach the bus"
        await host.restart()

    await host.set_limit(1 << 32)
    for kind in ["read", "write"]:
        host.memory.failing = kind
        await host.launch("echo", 0)
        await host.wait_for("MEMORY_ERROR")
        if kind == "read":
            assert await host.last_flit() is None, "no answer may come from a failed read"
        await host.wait_for("MEMORY_ERROR")
        await host.restart()
    host.memory.failing = None

    # From here on there is no reset and no restart.
    for job, base in [("first", 0x12_3456_7000), ("second", 0xFFFF_F008)]:
        await host.set_limit(memory_bytes(job))
        await host.launch(job, base, fetches=True)
        assert field((await host.last_flit())[1], "EVENT_LABEL") == NUMBERS["NOTICE_RESULT"]
        expected = {base + offset: word for offset, word in lines(job, "expected-memory.hex")}
        assert expected and {address: host.memory.words.get(address) for address in expected} == expected
        assert base <= min(host.memory.touched) and max(host.memory.touched) < base + memory_bytes(job) <= base + (64 << 20)
    await host.set_limit(0x2148)
    await host.launch("echo", 0)
    assert [[(await host.last_flit())[2]]] == lines("echo", "expected-answer.hex")


if __name__ == "__main__":
    runner = get_runner("icarus")
    # The tiles' assertions are checked elsewhere, and would halve the speed. Those of the files before this one stay.
    divider = FOLDER / "no_more_assertions.v"
    divider.write_text("`define SYNTHESIS\n")
    wrapper = sorted(file for kind in ["axi", "address_channel", "beat", "burst", "data", "fifo", "host_port", "loader"] for file in FOLDER.glob(f"rtl/kvmsr_{kind}*.v"))
    sources = [*wrapper, divider, *sorted(set(FOLDER.glob("rtl/*.v")) - set(wrapper))]
    runner.build(sources=sources, hdl_toplevel="kvmsr_axi", timescale=("1ns", "1ns"))
    results = runner.test(hdl_toplevel="kvmsr_axi", test_module=Path(__file__).stem, seed=os.environ.get("SEED", "1"))
    sys.exit(get_results(results) != (1, 0))
