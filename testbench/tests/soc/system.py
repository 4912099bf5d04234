"""Writes `system.v` and `system.h`: a LiteX system of a VexRiscv, an SDRAM and the kvmsr_axi in `rtl`.

The CPU's ROM is filled from `system_rom.init`, which is made afterwards.
"""

import json
import re
from pathlib import Path

from litedram.frontend.axi import LiteDRAMAXI2Native, LiteDRAMAXIPort
from litedram.modules import MT48LC16M16
from litedram.phy.model import SDRAMPHYModel
from litex.build.generic_platform import Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.gen import LiteXModule
from litex.soc.integration.soc import SoCRegion
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect.axi import AXILiteInterface
from migen import ClockSignal, Instance, ResetSignal, Signal

HERTZ = 50_000_000
ROM_BYTES = 0x40000
REGISTERS = 0x9000_0000
BLOCK_IRQ = 16
PORTS = {port["name"]: port for port in json.loads(Path("rtl/ports.json").read_text())["modules"][-1]["ports"]}
STREAM = [Subsignal(f"{side}_{name}", Pins(bits)) for side in ["source", "sink"] for name, bits in [("valid", 1), ("ready", 1), ("data", 8)]]


class Block(LiteXModule):
    def __init__(self) -> None:
        self.control = AXILiteInterface(data_width=32)
        self.memory = LiteDRAMAXIPort(data_width=PORTS["m_axi_wdata"]["bits"], address_width=32, id_width=1)
        self.irq = Signal()
        wires = {"clock": ClockSignal(), "reset": ResetSignal(), "irq": self.irq}
        connections = {}
        for name, port in PORTS.items():
            is_input = port["direction"] == "input"
            if name not in wires:
                bus, channel, field = re.fullmatch(r"(s|m)_axi_(aw|ar|w|r|b)(\w+)", name).groups()
                theirs = getattr(getattr(self.control if bus == "s" else self.memory, channel), field)
                # Addresses differ in width.
                wires[name] = ours = Signal(port["bits"], name=name)
                self.comb += ours.eq(theirs) if is_input else theirs.eq(ours)
            connections[("i_" if is_input else "o_") + name] = wires[name]
        self.specials += Instance("kvmsr_axi", **connections)


class System(SoCCore):
    def __init__(self) -> None:
        platform = SimPlatform("SIM", [("sys_clk", 0, Pins(1)), ("serial", 0, *STREAM)])
        self.crg = CRG(platform.request("sys_clk"))
        SoCCore.__init__(
            self, platform, HERTZ, cpu_type="vexriscv", uart_name="sim", with_timer=False,
            integrated_rom_size=ROM_BYTES, integrated_rom_init=[0], integrated_sram_size=0x8000,
        )
        self.block = Block()
        # Several of the ULX3S's chips side by side, so that the SDRAM is as wide as the block's bus.
        chip = MT48LC16M16(HERTZ, "1:1")
        self.sdrphy = SDRAMPHYModel(chip, data_width=self.block.memory.data_width, clk_freq=HERTZ)
        # The block has its own port of the controller, so no cache may stand between that and the CPU's bus.
        self.add_sdram("sdram", phy=self.sdrphy, module=chip, l2_cache_size=0)
        port = self.sdram.crossbar.get_port()
        self.bridge = LiteDRAMAXI2Native(self.block.memory, port, base_address=self.bus.regions["main_ram"].origin)
        self.bus.add_slave("block", self.block.control, SoCRegion(REGISTERS, 0x1000, cached=False))
        self.comb += self.cpu.interrupt[BLOCK_IRQ].eq(self.block.irq)


system = System()
system.finalize()
system.platform.get_verilog(system, name="system").write("system.v")
sdram, uart = system.bus.regions["main_ram"], system.csr_regions["uart"]
facts = {"REGISTERS": REGISTERS, "SDRAM": sdram.origin, "SDRAM_BYTES": sdram.size, "UART": uart.origin, "BLOCK_IRQ": BLOCK_IRQ}
Path("system.h").write_text("".join(f"#define {name} {value:#x}u\n" for name, value in facts.items()))
Path("cpu.f").write_text("".join(f"{source[0]}\n" for source in system.platform.sources))
