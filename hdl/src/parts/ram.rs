//! The one kind of memory in the machine.

use kvmsr_export::fields;
use rust_hdl::prelude::*;

use super::{Name, Param};

/// A RAM with one write port and `READS` synchronous read ports.
///
/// A port's data holds until its next read. A read of the word being written gives the old value.
/// Nothing is reset. Addresses wrap at the depth, a power of two.
#[derive(LogicBlock)]
pub struct Ram<T: Synth, const READS: usize> {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub write: Signal<In, Bit>,
    pub write_address: Signal<In, Bits<16>>,
    pub write_data: Signal<In, T>,
    pub read: [Signal<In, Bit>; READS],
    pub read_address: [Signal<In, Bits<16>>; READS],
    pub read_data: [Signal<Out, T>; READS],
    depth: Param<Bits<17>>,
    _is_packed: bool,
}

impl<T: Synth, const READS: usize> Ram<T, READS> {
    /// A RAM whose module is `kvmsr_ram_PURPOSE`.
    pub fn new(purpose: &'static str, depth: u64) -> Self {
        assert!(depth.is_power_of_two() && (2..=1 << 16).contains(&depth), "{purpose}: depth {depth}");
        Self { name: Name::variant(purpose), depth: depth.into(), ..Self::default() }
    }

    /// The same with all fields in one array, so that they share an FPGA's block RAMs. Apart, they simulate faster.
    pub fn packed(purpose: &'static str, depth: u64) -> Self {
        Self { _is_packed: true, ..Self::new(purpose, depth) }
    }
}

impl<T: Synth, const READS: usize> Default for Ram<T, READS> {
    fn default() -> Self {
        Self {
            name: Name::default(),
            clock: Signal::default(),
            write: Signal::default(),
            write_address: Signal::default(),
            write_data: Signal::default(),
            read: std::array::from_fn(|_| Signal::default()),
            read_address: std::array::from_fn(|_| Signal::default()),
            read_data: std::array::from_fn(|_| Signal::default()),
            depth: 2.into(),
            _is_packed: false,
        }
    }
}

impl<T: Synth, const READS: usize> Logic for Ram<T, READS> {
    /// Only the Verilog runs.
    fn update(&mut self) {}

    fn connect(&mut self) {
        self.read_data.iter_mut().for_each(Logic::connect);
    }

    fn hdl(&self) -> Verilog {
        let (last, bits) = (self.depth.val().index() - 1, self.depth.val().index().ilog2());
        let fields = fields("", &T::descriptor());
        // Each array by the end of its name, with its width and the fields that it holds, the highest first.
        let arrays: Vec<(&str, usize, Vec<&str>)> = match self._is_packed {
            true => vec![("", T::BITS, fields.iter().rev().map(|(field, _)| field.as_str()).collect())],
            false => {
                fields.iter().map(|(field, width)| (field.as_str(), *width, vec![field.as_str()])).collect()
            }
        };
        let each_array = |port: &str, line: &dyn Fn(&str, &str) -> String| -> String {
            let pins = |held: &[&str]| match held {
                [field] => format!("{port}{field}"),
                _ => format!("{{{port}{}}}", held.join(&format!(", {port}"))),
            };
            arrays.iter().map(|(array, _, held)| line(array, &pins(held)) + "\n").collect()
        };
        let mut body: String = arrays
            .iter()
            .map(|(array, width, _)| format!("reg [{}:0] words{array} [0:{last}];\n", width - 1))
            .collect();
        if bits < 16 {
            let spare: String = (0..READS).map(|port| format!(", read_address_{port}[15:{bits}]")).collect();
            body += &format!("wire unused = &{{1'b0, write_address[15:{bits}]{spare}}};\n");
        }
        let top = bits - 1;
        // Each port's address is read once, so Verilator computes it only when the port is in use.
        body +=
            &format!("\nalways @(posedge clock) begin : step\n    reg [{top}:0] at;\n    at = {bits}'d0;\n");
        for port in 0..READS {
            body += &format!("    if (read_{port}) begin\n        at = read_address_{port}[{top}:0];\n");
            body += &each_array(&format!("read_data_{port}"), &|array, pins| {
                format!("        {pins} <= words{array}[at];")
            });
            body += "    end\n";
        }
        // The write may block, since nothing reads `words` after it. A delayed one costs Verilator a
        // copy of each word and a second test.
        body += "    // verilator lint_off BLKSEQ\n";
        body += &format!("    if (write) begin\n        at = write_address[{top}:0];\n");
        body += &each_array("write_data", &|array, pins| format!("        words{array}[at] = {pins};"));
        Verilog::Custom(body + "    end\n    // verilator lint_on BLKSEQ\nend")
    }
}
