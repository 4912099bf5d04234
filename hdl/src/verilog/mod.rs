//! Exports rust-hdl blocks as Verilog.
//!
//! rust-hdl's own printer leaves widths and precedence to Verilog's rules, which differ from Rust's,
//! and has no reset. This one starts from the same syntax tree and works in four steps:
//!
//! 1. [`design`] walks the blocks and their signals.
//! 2. [`lower`] gives every expression its Rust width and splits structs into one net a field.
//! 3. [`schedule`] refuses latches, and moves logic that feeds only registers into the clocked
//!    block. There a simulator skips whatever an `if` turns off.
//! 4. [`print`] writes one file for each distinct module.
//!
//! Every clocked module gains a synchronous `reset`, which puts each `DFF` in rust-hdl's initial
//! state: zero. A `DFF` named `reset_of_X` also resets the block `X` beside it. A signal's name
//! loses a last `_`, so that a bundle of inputs and one of outputs can share a prefix.

mod design;
mod expression;
mod lower;
mod modules;
mod netlist;
mod overrides;
mod print;
mod schedule;
#[cfg(test)]
mod tests;

use rust_hdl::prelude::Block;

use design::Instance;
pub(crate) use design::NAME_MARK;
pub(crate) use lower::fields;
use modules::Outline;
pub use modules::{Memory, Port, Verilog};
use netlist::{Interface, Net, Role};

/// Every file has this line. No module has a delay, but tools complain of a design in which only some
/// modules have a time scale, and most users' files have one.
pub const TIMESCALE: &str = "`timescale 1ns / 1ps";

/// A block that has no faithful Verilog.
#[derive(Debug, thiserror::Error)]
#[error("{module}: {problem}")]
pub struct ExportError {
    module: String,
    problem: String,
}

/// Exports a block. The same block always gives the same bytes.
pub fn export(mut block: impl Block) -> Result<Verilog, ExportError> {
    block.connect_all();
    let mut verilog = Verilog::default();
    let top = export_instance(&design::walk(&block), &mut verilog)?.module;
    Ok(Verilog { ports: verilog.outlines[&top].ports.clone(), top, ..verilog })
}

fn export_instance(instance: &Instance, verilog: &mut Verilog) -> Result<Interface, ExportError> {
    let module = instance.module.clone();
    let fail = |problem| ExportError { module: module.clone(), problem };
    let submodules = instance.children.iter().filter(|child| !child.is_register());
    let children = submodules.map(|child| export_instance(child, verilog)).collect::<Result<Vec<_>, _>>()?;
    let netlist = lower::lower(instance, children).map_err(fail)?;
    let schedule = schedule::schedule(&netlist).map_err(fail)?;
    let text = print::module(&netlist, &schedule);
    if *verilog.files.entry(format!("{module}.v")).or_insert_with(|| text.clone()) != text {
        return Err(fail("two instances differ; give each a `Name::variant`".into()));
    }
    let ports =
        netlist.nets.iter().enumerate().filter(|(_, net)| matches!(net.role, Role::Input | Role::Output));
    let port =
        |net: &Net| Port { name: net.name.clone(), bits: net.width, is_input: net.role == Role::Input };
    let outline = Outline {
        ports: ports.clone().map(|(_, net)| port(net)).collect(),
        children: netlist.children.iter().map(|child| child.interface.module.clone()).collect(),
        memory: instance.memory(),
    };
    verilog.outlines.insert(module.clone(), outline);
    Ok(Interface {
        registered: ports.clone().map(|(id, _)| schedule.is_registered(id)).collect(),
        ports: ports.map(|(_, net)| net.clone()).collect(),
        has_clock: netlist.has_clock,
        has_reset: netlist.has_reset(),
        instance: instance.name.replace('$', "_"),
        module,
    })
}
