//! The values at the ports of `kvmsr_top`, and the host and DRAM that stand behind them.

use std::collections::VecDeque;

use anyhow::Result;
use kvmsr_hdl::verilog::Verilog;
use kvmsr_isa::message::Beat;

use crate::engine::dram::DramPort;
use crate::engine::sidebands::{Answer, Asked};
use crate::machine::Flit;

const FLIT_FIELDS: [&str; 4] = ["header", "word0", "word1", "word2"];

pub struct Ports {
    pub inputs: Vec<u64>,
    pub outputs: Vec<u64>,
    input_names: Vec<String>,
    output_names: Vec<String>,
}

/// The names of the inputs, and those of the outputs.
pub fn names(verilog: &Verilog) -> [Vec<String>; 2] {
    [true, false].map(|is_input| {
        verilog.ports.iter().filter(|port| port.is_input == is_input).map(|port| port.name.clone()).collect()
    })
}

fn place(names: &[String], name: &str) -> usize {
    names.iter().position(|other| other == name).unwrap_or_else(|| panic!("the top has no port `{name}`"))
}

impl Ports {
    pub fn new(verilog: &Verilog) -> Self {
        let [input_names, output_names] = names(verilog);
        let (inputs, outputs) = (vec![0; input_names.len()], vec![0; output_names.len()]);
        Self { inputs, outputs, input_names, output_names }
    }

    fn input(&self, name: &str) -> usize {
        place(&self.input_names, name)
    }

    pub fn output(&self, name: &str) -> usize {
        place(&self.output_names, name)
    }

    fn drive<const N: usize>(&mut self, places: [usize; N], values: [u64; N]) {
        places.into_iter().zip(values).for_each(|(place, value)| self.inputs[place] = value);
    }
}

pub struct HostPins {
    pub to_machine: VecDeque<Flit>,
    /// Each with the cycle in which the port showed it.
    pub from_machine: VecDeque<(u64, Flit)>,
    write: [usize; 4],
    write_ready: usize,
    read: [usize; 4],
    read_valid: usize,
}

impl HostPins {
    pub fn new(ports: &mut Ports) -> Self {
        ports.drive([ports.input("host_read_ready")], [1]);
        Self {
            to_machine: VecDeque::new(),
            from_machine: VecDeque::new(),
            write: FLIT_FIELDS.map(|field| ports.input(&format!("host_write_{field}"))),
            write_ready: ports.output("host_write_ready"),
            read: FLIT_FIELDS.map(|field| ports.output(&format!("host_read_{field}"))),
            read_valid: ports.output("host_read_valid"),
        }
    }

    /// Returns whether it has anything to send.
    pub fn drive(&mut self, ports: &mut Ports) -> bool {
        let has_input = !self.to_machine.is_empty();
        let next = self.to_machine.pop_front_if(|_| ports.outputs[self.write_ready] != 0);
        ports.drive(self.write, next.unwrap_or_default());
        has_input
    }

    pub fn sample(&mut self, ports: &Ports, now: u64) {
        if ports.outputs[self.read_valid] != 0 {
            self.from_machine.push_back((now + 1, self.read.map(|place| ports.outputs[place])));
        }
    }
}

pub struct DramPins {
    asked: Vec<Asked>,
    answers: VecDeque<Answer>,
    request: [usize; 4],
    answer: [usize; 4],
}

impl DramPins {
    /// One for each memory controller.
    pub fn all(ports: &Ports) -> Vec<Self> {
        let present = (0..).take_while(|index| ports.output_names.contains(&format!("dram_{index}_valid")));
        let pins = present.map(|index| Self {
            asked: Vec::new(),
            answers: VecDeque::new(),
            request: ["valid", "beat", "word1", "word2"]
                .map(|field| ports.output(&format!("dram_{index}_{field}"))),
            answer: ["valid", "system", "word1", "word2"]
                .map(|field| ports.input(&format!("answer_{index}_{field}"))),
        });
        pins.collect()
    }

    /// Returns whether an answer is due.
    pub fn drive(&mut self, ports: &mut Ports, now: u64) -> bool {
        let due = self.answers.pop_front_if(|answer| answer.cycle <= now);
        let values = due.map(|Answer { system, words, .. }| [1, system.into(), words[0], words[1]]);
        ports.drive(self.answer, values.unwrap_or_default());
        values.is_some()
    }

    pub fn sample(&mut self, ports: &Ports, now: u64) {
        let [valid, beat, word1, word2] = self.request.map(|place| ports.outputs[place]);
        if valid != 0 {
            self.asked.push(Asked { cycle: now, beat: Beat::unpack(beat), words: [word1, word2] });
        }
    }
}

impl DramPort for DramPins {
    fn queues(&mut self) -> (&mut Vec<Asked>, &mut VecDeque<Answer>) {
        (&mut self.asked, &mut self.answers)
    }
}

/// A simulator that holds `kvmsr_top`.
pub trait Top {
    /// Drives the inputs, runs one cycle and reads the outputs, each in the order of their ports.
    fn cycle(&mut self, reset: bool, inputs: &[u64], outputs: &mut [u64]) -> Result<()>;
}
