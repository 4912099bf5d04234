//! The board's top.

use anyhow::{Result, ensure};
use kvmsr_hdl::Identity;
use kvmsr_hdl::prelude::*;
use kvmsr_hdl::verilog::{Verilog, export_narrowed};
use sha2::{Digest, Sha256};

use crate::Design;
use crate::design::DIVISORS;
use crate::link::HostLink;
use crate::machine::Machine;
use crate::memory::{GlobalMemory, SdramPins};

impl Design {
    /// The whole board, under `kvmsr_ulx3s`.
    pub fn verilog(&self) -> Result<Verilog> {
        ensure!(
            DIVISORS.contains(&self.divisor),
            "the divisor is {}: it must be from {} to {}",
            self.divisor,
            DIVISORS.start(),
            DIVISORS.end()
        );
        Ok(export_narrowed(Ulx3s::new(self, &self.identity()?), &self.limits.narrowings(&self.config))?)
    }

    /// What the board tells a host of itself.
    pub fn identity(&self) -> Result<Identity> {
        let narrowings = self.limits.narrowings(&self.config);
        let machine: String = export_narrowed(self.cluster(), &narrowings)?.files.into_values().collect();
        Ok(Identity {
            lanes: self.limits.lanes,
            memory_bytes: self.limits.program_bytes(),
            verilog_sha256: Sha256::digest(machine).into(),
            config: self.config.clone(),
        })
    }
}

/// Everything but the pads. Its `reset` is a button, and it also resets itself when it is configured.
#[derive(LogicBlock, Default)]
pub struct Ulx3s {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub serial_in: Signal<In, Bit>,
    pub serial_out: Signal<Out, Bit>,
    /// From bit 0: out of reset, a frame being served, the machine at work, a damaged frame in this run, and four lanes at work.
    pub leds: Signal<Out, Bits<8>>,
    pub sdram: Signal<Out, SdramPins>,
    pub sdram_in: Signal<In, Bits<16>>,

    system: System,
    /// It starts at zero in a new bitstream. So the system leaves reset in step with the clock, as the button does not.
    age: DFF<Bits<4>>,
    reset_of_system: DFF<Bit>,
}

impl Ulx3s {
    pub fn new(design: &Design, identity: &Identity) -> Self {
        let system = System {
            link: HostLink::new(design, identity),
            machine: Machine::new(design),
            memory: GlobalMemory::new(design),
            ..System::default()
        };
        Self { system, ..Self::default() }
    }
}

impl Logic for Ulx3s {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, age, reset_of_system);
        clock!(self, clock, system);
        self.age.d.next = self.age.q.val() + !self.age.q.val().all();
        self.reset_of_system.d.next = !self.age.q.val().all();
        self.system.serial_in.next = self.serial_in.val();
        self.serial_out.next = self.system.serial_out.val();
        self.leds.next =
            (bit_cast::<8, 7>(self.system.leds.val()) << 1) | bit_cast::<8, 1>(self.age.q.val().all().into());
        self.sdram.next = self.system.sdram.val();
        self.system.sdram_in.next = self.sdram_in.val();
    }
}

#[derive(LogicBlock, Default)]
struct System {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub serial_in: Signal<In, Bit>,
    pub serial_out: Signal<Out, Bit>,
    pub leds: Signal<Out, Bits<7>>,
    pub sdram: Signal<Out, SdramPins>,
    pub sdram_in: Signal<In, Bits<16>>,

    link: HostLink,
    machine: Machine,
    memory: GlobalMemory,
    reset_of_machine: DFF<Bit>,
}

impl Logic for System {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, reset_of_machine);
        clock!(self, clock, link, machine, memory);
        self.link.serial_in.next = self.serial_in.val();
        self.serial_out.next = self.link.serial_out.val();
        self.sdram.next = self.memory.sdram.val();
        self.memory.sdram_in.next = self.sdram_in.val();

        self.reset_of_machine.d.next = self.link.control.val().restart;
        self.machine.control.next = self.link.control.val();
        self.machine.flit.next = self.link.flit.val();
        self.machine.refresh_begins.next = self.memory.refresh_begins.val();
        self.link.outlook.next = self.machine.outlook.val();

        self.memory.machine_request.next = self.machine.request.val();
        self.machine.is_taken.next = self.memory.takes_machine.val();
        self.machine.reply.next = self.memory.machine_reply.val();
        self.memory.link_request.next = self.link.request.val();
        self.link.reply.next = self.memory.link_reply.val();

        self.leds.next = bit_cast::<7, 4>(self.machine.working_lanes.val().get_bits::<4>(0)) << 3;
        self.leds.next = self.leds.val().replace_bit(0, self.link.busy.val());
        self.leds.next = self.leds.val().replace_bit(1, !self.machine.outlook.val().at_rest);
        self.leds.next = self.leds.val().replace_bit(2, self.link.saw_damage.val());
    }
}
