//! The module of a fast text: its ports, its state and its two blocks.

use std::collections::BTreeMap;

use kvmsr_export::{Port, TIMESCALE, Verilog};

use crate::design::{Design, Kind};
use crate::print::{self, Body};
use crate::roll::{INDEX, Loop};
use crate::tile::Tile;

/// The input that a tile gains if it has outputs named `trace_*`. They follow only the cycles in which it is high.
pub const TRACES: &str = "traces";

/// How the names start of the lane's counters. The fast text has them as outputs, so that a simulator can read them in any cycle.
pub const COUNTERS: &str = "top_lane_counters_";

const LINT: [&str; 5] = ["BLKSEQ", "UNUSED", "CMPCONST", "UNSIGNED", "UNDRIVEN"];
/// `CHANCE` tells the C++ compiler how often a test holds, so that it lays the usual path out straight.
const MACROS: &str = r#"`ifndef CHANCE
`ifdef VERILATOR
`define CHANCE(test, chance) $c1("__builtin_expect_with_probability(", test, ", 1, ", chance, ")")
`define LOWEST_BIT(set) $c32("__builtin_ctz(", set, ")")
`else
`define CHANCE(test, chance) (test)
`define LOWEST_BIT(set) $clog2(set & -set)
`endif
`endif
"#;

/// If it `shows_state`, every register is an output.
pub fn print(tile: &Tile, shows_state: bool) -> Verilog {
    let mut verilog = Verilog::default();
    (verilog.top, verilog.ports, verilog.arrays) =
        (format!("{}_fast", tile.name), tile.ports.clone(), tile.port_arrays.clone());
    let mut clocked = print::body(&tile.step, "t", 2);
    tile.loops.iter().enumerate().for_each(|(number, each)| add_loop(&mut clocked, number, each));
    if !tile.traces.writes.is_empty() {
        verilog.ports.push(Port { name: TRACES.into(), bits: 1, is_input: true });
        clocked.nest(&format!("if ({TRACES})"), [print::body(&tile.traces, "traced", 3)]);
    }
    let mut settled = print::body(&tile.outputs, "shown", 2);
    // Without a default it would be a latch.
    settled.locals.append(&mut settled.carried);

    let mut registers = registers(&tile.step);
    let shown = registers.extract_if(.., |(name, _)| shows_state || name.starts_with(COUNTERS));
    verilog.ports.extend(shown.map(|(name, bits)| Port { name, bits, is_input: false }));
    let rams = tile
        .step
        .rams
        .iter()
        .filter(|ram| ram.words > 0)
        .map(|ram| (format!("{} [0:{}]", ram.name, ram.words - 1), ram.width));
    // The RAMs come last, so that the words that every cycle uses lie together.
    let state = Vec::from_iter(registers.into_iter().chain(clocked.carried.clone()).chain(rams));
    let parts = [
        header(&tile.name, &verilog),
        declarations(&state, 1),
        clocked.tables.clone(),
        block("(posedge clock)", "step", &clocked),
        block("*", "show", &settled),
    ];
    verilog.files.insert(format!("{}.sv", verilog.top), parts.concat() + "endmodule\n");
    verilog
}

fn add_loop(clocked: &mut Body, number: usize, Loop { active, count, body, afterwards }: &Loop) {
    let (unvisited, index_bits) = (format!("unvisited{number}"), count.ilog2() as usize);
    clocked.locals.extend((number == 0).then(|| (INDEX.into(), index_bits)));
    clocked.text += &format!("        {unvisited} = {active};\n");
    let advance = Body {
        text: format!(
            "            {INDEX} = {index_bits}'(`LOWEST_BIT({unvisited}));\n            {unvisited} = {unvisited} & ({unvisited} - 1);\n"
        ),
        locals: vec![(unvisited.clone(), *count)],
        ..Body::default()
    };
    let bodies = [
        advance,
        print::body(body, &format!("loop{number}_"), 3),
        print::body(afterwards, &format!("after{number}_"), 3),
    ];
    clocked.nest(&format!("while ({unvisited} != 0)"), bodies);
}

fn header(tile: &str, verilog: &Verilog) -> String {
    let declare = |(Port { name, bits, is_input }, range)| {
        format!(
            ",\n    {} [{}:0] {name}{range}",
            if is_input { "input  wire" } else { "output reg " },
            bits - 1
        )
    };
    format!(
        "// Generated from the netlists of {tile}, for a simulator that starts every variable at zero. Do not edit.\n\
         {TIMESCALE}\n{MACROS}{}module {} (\n    input  wire clock{}\n);\n",
        LINT.map(|rule| format!("// verilator lint_off {rule}\n")).concat(),
        verilog.top,
        verilog.declared_ports().map(declare).collect::<String>()
    )
}

/// The names and widths of those that are no ports. The elements of an array are declared as one.
fn registers(design: &Design) -> Vec<(String, usize)> {
    let (mut scalars, mut arrays) = (Vec::new(), BTreeMap::new());
    for register in
        design.variables.iter().filter(|variable| variable.kind == Kind::Register && !variable.is_port())
    {
        match register.name.split_once('[') {
            Some((array, _)) => *arrays.entry((array, register.width)).or_insert(0) += 1,
            None => scalars.push((register.name.clone(), register.width)),
        }
    }
    scalars.extend(
        arrays.into_iter().map(|((array, width), count)| (format!("{array} [0:{}]", count - 1), width)),
    );
    scalars
}

fn declarations(variables: &[(String, usize)], depth: usize) -> String {
    variables
        .iter()
        .map(|(name, width)| format!("{}reg [{}:0] {name};\n", "    ".repeat(depth), width - 1))
        .collect()
}

/// Nothing reads the locals' defaults. Without them Verilator keeps each in memory.
fn block(event: &str, label: &str, Body { text, locals, .. }: &Body) -> String {
    let defaults: String = locals.iter().map(|(name, _)| format!("        {name} = 0;\n")).collect();
    format!("\n    always @{event} begin : {label}\n{}{defaults}{text}    end\n", declarations(locals, 2))
}
