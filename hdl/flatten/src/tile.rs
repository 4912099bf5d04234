//! A tile as the blocks of its fast text.

use kvmsr_export::{Port, Verilog};

use crate::design::{Design, Storage, Write};
use crate::elaborate::{BROKEN, elaborate};
use crate::graph::Operation;
use crate::hints::Hints;
use crate::roll::{self, Loop, PortArrays};
use crate::{lazy, masks, quiet, tables};

/// Each round moves an output's logic under one more test.
const OUTPUT_ROUNDS: usize = 3;

pub struct Tile {
    pub name: String,
    pub ports: Vec<Port>,
    pub port_arrays: PortArrays,
    /// These run at the clock's edge, in this order.
    pub step: Design,
    pub loops: Vec<Loop>,
    /// The outputs named `trace_*`, which only a watched run needs.
    pub traces: Design,
    /// The other outputs that are not registers themselves.
    pub outputs: Design,
    hints: &'static Hints,
}

impl Tile {
    /// A loop cannot have assertions, so a tile with loops has none.
    pub fn of(verilog: &Verilog, wants_assertions: bool) -> Self {
        let hints = Hints::of(&verilog.top);
        let has_assertions = wants_assertions && hints.families.is_empty();
        let (mut design, outputs, instances) = elaborate(verilog, has_assertions);
        let broken = has_assertions.then(|| Port { name: BROKEN.into(), bits: 1, is_input: false });
        let outputs = outputs_to_compute(&mut design, outputs);
        let is_trace = |write: &Write| matches!(write.storage, Storage::Variable(output) if design.variables[output].name.starts_with("trace_"));
        let (traces, outputs): (Vec<_>, Vec<_>) = outputs.into_iter().partition(is_trace);
        let (loops, port_arrays) = roll::roll(&mut design, &instances, hints.families);
        hints.give_samples(&mut design);
        let [step, traces, outputs] =
            [&design.writes, &traces, &outputs].map(|writes| design.rebuilt(writes));
        Self {
            name: verilog.top.clone(),
            ports: verilog.ports.iter().cloned().chain(broken).collect(),
            port_arrays,
            step,
            loops,
            traces,
            outputs,
            hints,
        }
    }

    pub fn optimise(&mut self) {
        self.clocked().for_each(tables::tabulate);
        if self.step.has_samples() {
            lazy::defer(&mut self.step);
            (0..OUTPUT_ROUNDS).for_each(|_| lazy::defer(&mut self.outputs));
        }
        for terms in self.hints.quiet_states {
            let state = Hints::quiet_state(&mut self.step, terms);
            quiet::skip_when_quiet(&mut self.step, &state);
        }
        self.clocked().for_each(masks::mask_fields);
    }

    fn clocked(&mut self) -> impl Iterator<Item = &mut Design> {
        self.loops.iter_mut().map(|each| &mut each.body).chain([&mut self.step])
    }
}

/// An output that repeats a register gives that register its name, and needs no assignment.
fn outputs_to_compute(design: &mut Design, mut outputs: Vec<Write>) -> Vec<Write> {
    outputs.retain(|output| {
        let alone = design.rebuilt(std::slice::from_ref(output));
        let (&Operation::Variable(source), Storage::Variable(port)) =
            (&alone.graph.nodes[alone.writes[0].value].operation, output.storage)
        else {
            return true;
        };
        let is_repeated = !design.variables[source].is_port();
        if is_repeated {
            design.variables[source].name = design.variables[port].name.clone();
        }
        !is_repeated
    });
    outputs
}
