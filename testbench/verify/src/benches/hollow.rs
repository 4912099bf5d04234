//! Takes a module out of a design, so that a bench can stand in its place.

use kvmsr_hdl::verilog::{Port, TIMESCALE, Verilog};

const TOP: &str = "kvmsr_hollow";
/// Before the name of each port that stands for one of the missing module's.
pub const INNER: &str = "inner_";

/// The design without its one instance of `module`. What that drove is an input. What it took, with its reset,
/// is an output that shows the value at the last edge of the clock. Every file that is kept is unchanged.
///
/// # Panics
/// If the design has no such module.
pub fn hollowed(design: &Verilog, module: &str) -> Verilog {
    let reset = Port { name: "reset".into(), bits: 1, is_input: true };
    let with_reset = |ports: &[Port]| Vec::from_iter(ports.iter().chain([&reset]).cloned());
    let (outer, inner) =
        (with_reset(&design.ports), with_reset(&design.part(module).expect("the module").ports));
    let turned =
        |port: &Port| Port { name: format!("{INNER}{}", port.name), is_input: !port.is_input, ..*port };

    let mut hollow = Verilog::default();
    hollow.top = TOP.into();
    hollow.ports = outer.iter().cloned().chain(inner.iter().map(turned)).collect();
    let kept = design.instances_outside(&[module.into()]).into_keys().filter(|&kept| kept != module);
    hollow.files = kept
        .map(|kept| format!("{kept}.v"))
        .map(|file| (file.clone(), design.files[&file].clone()))
        .collect();

    let connections = String::from_iter(outer.iter().map(|Port { name, .. }| format!(", .{name}({name})")));
    let instance = format!("    {} outer (.clock(clock){connections});\n", design.top);
    let crossings = inner.iter().map(|Port { name, is_input, .. }| match is_input {
        true => format!("    always @(posedge clock) {TOP}.{INNER}{name} <= {name};\n"),
        false => format!("    assign {name} = {TOP}.{INNER}{name};\n"),
    });
    let text =
        declared(TOP, &hollow.ports, &instance) + &declared(module, &inner, &String::from_iter(crossings));
    hollow.files.insert(format!("{TOP}.v"), format!("{TIMESCALE}\n{text}"));
    hollow
}

fn declared(module: &str, ports: &[Port], body: &str) -> String {
    let declare = |Port { name, bits, is_input }: &Port| {
        format!(",\n    {} [{}:0] {name}", if *is_input { "input wire" } else { "output logic" }, bits - 1)
    };
    format!(
        "module {module} (\n    input wire clock{}\n);\n{body}endmodule\n",
        String::from_iter(ports.iter().map(declare))
    )
}
