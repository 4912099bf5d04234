//! `kvmsr_top` under Verilator.

use anyhow::Result;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_verilated::{Kind, Model, Pin};

use super::{Top, ports};

pub struct Verilated {
    model: Model,
    reset: Pin,
    inputs: Vec<Pin>,
    outputs: Vec<Pin>,
}

impl Verilated {
    pub fn start(verilog: &Verilog, kind: &Kind, power_up_seed: u32) -> Self {
        let [inputs, outputs] =
            ports::names(verilog).map(|names| names.iter().map(|name| kind.pin(name)).collect());
        Self { model: kind.power_up(power_up_seed), reset: kind.pin("reset"), inputs, outputs }
    }
}

impl Top for Verilated {
    fn cycle(&mut self, reset: bool, inputs: &[u64], outputs: &mut [u64]) -> Result<()> {
        self.model.set(self.reset, reset.into());
        self.inputs.iter().zip(inputs).for_each(|(&pin, &value)| self.model.set(pin, value));
        self.model.tick();
        self.outputs.iter().zip(outputs).for_each(|(&pin, value)| *value = self.model.get(pin));
        Ok(())
    }
}
