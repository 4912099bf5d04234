//! The wrapper in its surroundings, and a CPU that reaches it by AXI4-Lite.

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_hdl::{MachineConfig, Profile};
use kvmsr_isa::axi::{Condition, FIRST_ATTRIBUTES, Register};
use kvmsr_verilated::{Kind, Model};

use super::machine::Machine;
use super::memory::{Bus, Memory};
use crate::benches::hollowed;

/// No stall of the bench lasts nearly this long.
pub const PATIENCE: u64 = 20_000;
/// The control port answers within so many cycles of being asked.
const ANSWER_CYCLES: u64 = 16;
const SLAVE_ERROR: u64 = 2;

/// One export of `kvmsr_axi`.
#[derive(Clone)]
pub struct Wrapper {
    pub profile: Profile,
    pub config: MachineConfig,
    pub shape: Shape,
    pub bus_bits: u64,
}

impl Wrapper {
    /// The module that a bench stands in for.
    pub const MACHINE: &str = "kvmsr_top";

    /// That of `rtl-out`, and the small machine's on the narrowest bus.
    pub fn both() -> Result<[Self; 2]> {
        let wrapper = |profile: Profile, lanes, bus_bits| -> Result<Self> {
            let config = profile.default_config(lanes)?;
            Ok(Self { profile, shape: Shape::new(&config, lanes)?, config, bus_bits })
        };
        Ok([wrapper(Profile::Full, Profile::Full.default_lanes(), 64)?, wrapper(Profile::Fpga, 2, 32)?])
    }

    pub fn export(&self) -> Result<Verilog> {
        Ok(self.profile.wrapped(&self.config, &self.shape, self.bus_bits)?)
    }

    pub fn hollow(&self) -> Result<Verilog> {
        Ok(hollowed(&self.export()?, Self::MACHINE))
    }
}

pub struct System<'a> {
    pub wrapper: &'a Wrapper,
    pub machine: Machine,
    pub memory: Memory,
    pub rng: Rng,
    pub now: u64,
    kind: &'a Kind,
    bus: Bus,
    model: Model,
}

pub fn offset(register: Register) -> u64 {
    4 * register as u64
}

pub fn bit(condition: Condition) -> u64 {
    1 << condition as u64
}

impl<'a> System<'a> {
    pub fn new(kind: &'a Kind, wrapper: &'a Wrapper, mut rng: Rng) -> Result<Self> {
        let mut model = kind.power_up(rng.u32(1..1 << 31));
        let mut machine = Machine::new(kind, kvmsr_hdl::memory::most_unanswered_beats(&wrapper.config));
        let idle = ["s_axi_awvalid", "s_axi_wvalid", "s_axi_arvalid", "m_axi_rvalid", "m_axi_bvalid"];
        idle.into_iter().for_each(|name| model.set(kind.pin(name), 0));
        machine.drive(&mut model, &mut rng);
        model.set(kind.pin("reset"), 1);
        model.tick();
        model.set(kind.pin("reset"), 0);
        let mut memory = Memory::new(wrapper.bus_bits);
        memory.attributes = FIRST_ATTRIBUTES;
        Ok(Self { wrapper, machine, memory, rng, now: 0, kind, bus: Bus::of(kind), model })
    }

    pub fn tick(&mut self) -> Result<()> {
        self.machine.drive(&mut self.model, &mut self.rng);
        self.memory.step(&self.bus, &mut self.model, &mut self.rng)?;
        self.model.tick();
        self.now += 1;
        self.machine.sample(&self.model)?;
        let is_drained = self.memory.in_flight() == [0; 2];
        ensure!(is_drained || !self.machine.is_reset, "the machine was reset with a burst in flight");
        Ok(())
    }

    pub fn wait(&mut self, cycles: u64) -> Result<()> {
        (0..cycles).try_for_each(|_| self.tick())
    }

    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> Result<()> {
        let (mut answers, mut deadline) = (self.machine.answered.len(), self.now + PATIENCE);
        while !holds(self) {
            ensure!(self.now < deadline, "it waits in vain until {what}");
            self.tick()?;
            if std::mem::replace(&mut answers, self.machine.answered.len()) != answers {
                deadline = self.now + PATIENCE;
            }
        }
        Ok(())
    }

    pub fn interrupts(&self) -> bool {
        self.model.get(self.kind.pin("irq")) != 0
    }

    fn get(&self, name: &str) -> u64 {
        self.model.get(self.kind.pin(&format!("s_axi_{name}")))
    }

    fn set(&mut self, name: &str, value: u64) {
        self.model.set(self.kind.pin(&format!("s_axi_{name}")), value);
    }

    /// Offers each request after a delay of its own, and takes the response after another. Gives its code and its data.
    fn access(&mut self, requests: &[(&str, &[(&str, u64)])], response: &str) -> Result<[u64; 2]> {
        let mut starts = Vec::from_iter(requests.iter().map(|_| Some(self.rng.u64(..3))));
        let (patience, mut shown) = (self.rng.u64(..8), None);
        for cycle in 0..ANSWER_CYCLES {
            let is_asked = starts.iter().all(Option::is_none);
            let answer = (self.get(&format!("{response}valid")) != 0).then(|| {
                [self.get(&format!("{response}resp")), if response == "r" { self.get("rdata") } else { 0 }]
            });
            ensure!(is_asked || answer.is_none(), "a response came before its request");
            ensure!(
                shown.is_none() || shown == answer,
                "a response went from {shown:x?} to {answer:x?} untaken"
            );
            shown = answer;
            for (&(channel, fields), start) in requests.iter().zip(&mut starts) {
                let is_valid = start.is_some_and(|start| start <= cycle);
                self.set(&format!("{channel}valid"), is_valid.into());
                for &(field, value) in fields {
                    let noise = self.rng.u64(..);
                    self.set(&format!("{channel}{field}"), if is_valid { value } else { noise });
                }
                start.take_if(|_| is_valid && self.get(&format!("{channel}ready")) != 0);
            }
            self.set(&format!("{response}ready"), (cycle >= patience).into());
            self.tick()?;
            if let Some(answer) = answer.filter(|_| cycle >= patience) {
                ensure!(matches!(answer[0], 0 | SLAVE_ERROR), "the response is {}", answer[0]);
                return Ok(answer);
            }
        }
        bail!("the control port does not answer")
    }

    /// Whether the write is obeyed.
    pub fn try_write(&mut self, offset: u64, value: u64, strobes: u64) -> Result<bool> {
        let requests = [("aw", &[("addr", offset)][..]), ("w", &[("data", value), ("strb", strobes)])];
        Ok(self.access(&requests, "b")?[0] == 0)
    }

    /// `None` if the read is refused.
    pub fn try_read(&mut self, offset: u64) -> Result<Option<u64>> {
        let [response, data] = self.access(&[("ar", &[("addr", offset)])], "r")?;
        ensure!(response == 0 || data == 0, "a refused read gave {data:#x}");
        Ok((response == 0).then_some(data))
    }

    pub fn write(&mut self, register: Register, value: u64) -> Result<()> {
        ensure!(self.try_write(offset(register), value, 0xf)?, "a write of {register:?} is refused");
        Ok(())
    }

    pub fn refuses(&mut self, register: Register) -> Result<()> {
        ensure!(!self.try_write(offset(register), 8, 0xf)?, "a write of {register:?} is not refused");
        Ok(())
    }

    pub fn expect(&mut self, register: Register, wanted: u64) -> Result<()> {
        let found = self.try_read(offset(register))?;
        ensure!(found == Some(wanted), "{register:?} reads as {found:x?}, and not {wanted:#x}");
        Ok(())
    }

    pub fn holds(&mut self, condition: Condition) -> Result<bool> {
        Ok(self.try_read(offset(Register::Status))?.is_some_and(|status| status & bit(condition) != 0))
    }

    pub fn expect_condition(&mut self, condition: Condition, wanted: bool) -> Result<()> {
        ensure!(self.holds(condition)? == wanted, "{condition:?} should be {wanted}");
        Ok(())
    }

    pub fn poll(&mut self, condition: Condition, wanted: bool) -> Result<()> {
        let deadline = self.now + PATIENCE;
        while self.holds(condition)? != wanted {
            ensure!(self.now < deadline, "{condition:?} never becomes {wanted}");
        }
        Ok(())
    }

    /// Gives the machine so many bytes, anywhere on the bus, with any attributes.
    pub fn place_memory(&mut self, bytes: u64) -> Result<()> {
        let (base, attributes) = (self.rng.u64(..1 << 63) & !7, self.rng.u64(..1 << 7));
        self.machine.move_to(base);
        (self.memory.window, self.memory.attributes) = (base..base + bytes, attributes);
        use Register::*;
        let settings = [(BaseLow, base), (BaseHigh, base >> 32), (LimitLow, bytes), (LimitHigh, bytes >> 32)];
        settings.into_iter().try_for_each(|(register, value)| self.write(register, value))?;
        self.write(Attributes, attributes)
    }

    /// Has two accesses wait at once. The second must not be taken before the first has been answered.
    pub fn check_back_to_back(&mut self) -> Result<()> {
        let register = offset(Register::InterruptEnable);
        [
            ("awaddr", register),
            ("araddr", register),
            ("wdata", 0),
            ("wstrb", 0xf),
            ("bready", 0),
            ("rready", 0),
        ]
        .into_iter()
        .for_each(|(name, value)| self.set(name, value));
        let mut taken = [0; 3];
        for cycle in 0..ANSWER_CYCLES {
            for (channel, taken) in ["aw", "w", "ar"].into_iter().zip(&mut taken) {
                self.set(&format!("{channel}valid"), (cycle + 1 < ANSWER_CYCLES).into());
                *taken += self.get(&format!("{channel}ready"));
            }
            self.tick()?;
        }
        ensure!(taken == [1; 3], "with no response taken, the channels took {taken:?} requests");
        ["bready", "rready"].into_iter().for_each(|name| self.set(name, 1));
        self.tick()
    }
}
