//! Liberty cells for the modules that are not synthesized.

use std::collections::BTreeSet;

use kvmsr_hdl::verilog::{Port, Verilog};

/// The timing of a synchronous module's ports, in FO4.
#[derive(Clone, Copy)]
pub struct Boundary {
    clock_to_output: f64,
    setup: f64,
}

impl Boundary {
    pub const RAM: Self = Self { clock_to_output: 10.0, setup: 3.0 };
    pub const REGISTER: Self = Self { clock_to_output: 3.0, setup: 1.0 };

    /// From the clock to an output, and an input's set-up.
    pub fn nanoseconds(self, fo4_ns: f64) -> [f64; 2] {
        [self.clock_to_output * fo4_ns, self.setup * fo4_ns]
    }
}

pub fn liberty(macros: &[(Boundary, Verilog)], fo4_ns: f64) -> String {
    let widths: BTreeSet<_> =
        macros.iter().flat_map(|(_, module)| &module.ports).map(|port| port.bits).collect();
    let bus_type = |bits: &usize| {
        let top = bits - 1;
        format!(
            "type(bus{bits}) {{ base_type: array; data_type: bit; bit_width: {bits}; bit_from: {top}; bit_to: 0; }}\n"
        )
    };
    format!(
        "library(macros) {{\ndelay_model: table_lookup; time_unit: \"1ns\"; capacitive_load_unit(1, ff);\n{THRESHOLDS}{}{}}}\n",
        widths.iter().map(bus_type).collect::<String>(),
        macros.iter().map(|(boundary, module)| cell(module, *boundary, fo4_ns)).collect::<String>()
    )
}

/// OpenSTA asks every library for them.
const THRESHOLDS: &str = "\
input_threshold_pct_rise: 50; input_threshold_pct_fall: 50; output_threshold_pct_rise: 50; output_threshold_pct_fall: 50;
slew_lower_threshold_pct_rise: 10; slew_lower_threshold_pct_fall: 10;
slew_upper_threshold_pct_rise: 90; slew_upper_threshold_pct_fall: 90;
";

fn cell(module: &Verilog, boundary: Boundary, fo4_ns: f64) -> String {
    let tables = |names: [&str; 2], ns: f64| {
        names.map(|name| format!("{name}(scalar) {{ values(\"{ns:.6}\"); }} ")).concat()
    };
    let [launch, setup] = boundary.nanoseconds(fo4_ns);
    let input = format!(
        "direction: input; capacitance: 1; timing() {{ related_pin: clock; timing_type: setup_rising; {}}}",
        tables(["rise_constraint", "fall_constraint"], setup)
    );
    let output = format!(
        "direction: output; timing() {{ related_pin: clock; timing_type: rising_edge; {}{}}}",
        tables(["cell_rise", "cell_fall"], launch),
        tables(["rise_transition", "fall_transition"], fo4_ns)
    );
    let pin = |Port { name, bits, is_input }: &Port| {
        let timing = if *is_input { &input } else { &output };
        match bits {
            1 => format!("pin({name}) {{ {timing} }}\n"),
            _ => format!("bus({name}) {{ bus_type: bus{bits}; {timing} }}\n"),
        }
    };
    format!(
        "cell({}) {{\npin(clock) {{ direction: input; clock: true; }}\npin(reset) {{ {input} }}\n{}}}\n",
        module.top,
        module.ports.iter().map(pin).collect::<String>()
    )
}
