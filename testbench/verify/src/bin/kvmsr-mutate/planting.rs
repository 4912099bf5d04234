//! Puts all faults into one build, whose inputs choose those that are in force.

use std::collections::HashMap;
use std::sync::LazyLock;

use kvmsr_flatten::BROKEN;
use kvmsr_hdl::verilog::{ASSERTIONS_BEGIN, Port, Verilog};
use regex::Regex;

use crate::faults::{Fault, counted_lines};

const NO_LINT: &str = "/* verilator lint_off WIDTH */ /* verilator lint_off UNUSED */ /* verilator lint_off UNSIGNED */ \
    /* verilator lint_off CMPCONST */ /* verilator lint_off UNDRIVEN */ /* verilator lint_off MULTIDRIVEN */\n";

static ASSERTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r" assert \((\w+)\);").expect("a valid pattern"));

/// The input with a bit for each of the 64 faults from number `64 * word` on.
pub fn selector(word: usize) -> String {
    format!("mutants_{word}")
}

/// For each line of a file that has a fault, that fault's place in the list.
/// A module of other sizes has each fault whose line it shares.
pub fn places(file: &str, text: &str, faults: &[Fault]) -> HashMap<usize, usize> {
    let own = Vec::from_iter(faults.iter().enumerate().filter(|(_, fault)| fault.file == file));
    let find = |(number, line, repeat): (usize, &str, usize)| {
        Some((number, own.iter().find(|(_, fault)| fault.before == line && fault.repeat == repeat)?.0))
    };
    counted_lines(text).filter_map(find).collect()
}

/// A file with its faults, each in force while its `condition` holds.
pub fn with_faults(file: &str, text: &str, faults: &[Fault], condition: impl Fn(usize) -> String) -> String {
    let places = places(file, text, faults);
    let planted = |(number, line): (usize, &str)| {
        places.get(&number).map_or(line.into(), |&index| faults[index].planted(&condition(index))) + "\n"
    };
    (1..).zip(text.lines()).map(planted).collect()
}

/// The design with every fault in it, the inputs that choose them, and the output [`BROKEN`] in the place of an abort.
pub fn plant(verilog: &Verilog, faults: &[Fault]) -> Verilog {
    let (mut planted, top, words) = (verilog.clone(), &verilog.top, 0..faults.len().div_ceil(64));
    for (file, text) in &mut planted.files {
        let faulty =
            with_faults(file, text, faults, |index| format!("{top}.chosen_{}[{}]", index / 64, index % 64));
        let checked = ASSERTION.replace_all(&faulty, format!(" if (!$1) {top}.{BROKEN} <= 1'b1;"));
        *text = NO_LINT.to_string() + &checked.replace(ASSERTIONS_BEGIN, "`ifdef VERILATOR");
    }
    // Through a register, so that no logic has to settle after an input has been set.
    let inputs =
        String::from_iter(words.clone().map(|word| format!(" input wire [63:0] {},", selector(word))));
    let register = |word| {
        format!(
            "    reg [63:0] chosen_{word}; always @(posedge clock) chosen_{word} <= {};\n",
            selector(word)
        )
    };
    let text = planted.files.get_mut(&format!("{top}.v")).expect("the top has a file");
    let heading = format!("module {top} (");
    *text = text.replacen(&heading, &format!("{heading}{inputs} output reg {BROKEN},"), 1);
    *text = text.replacen("\n);\n", &format!("\n);\n{}", String::from_iter(words.clone().map(register))), 1);
    planted.ports.extend(words.map(|word| Port { name: selector(word), bits: 64, is_input: true }));
    planted.ports.push(Port { name: BROKEN.into(), bits: 1, is_input: false });
    planted
}
