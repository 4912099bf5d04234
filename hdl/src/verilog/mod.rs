//! Exports rust-hdl blocks as Verilog.
//!
//! rust-hdl's own printer leaves widths and precedence to Verilog's rules, which differ from Rust's,
//! and has no reset. This one starts from the same syntax tree and works in four steps:
//!
//! 1. [`design`] walks the blocks and their signals.
//! 2. [`lower`] gives every expression its Rust width and splits structs into one net a field.
//! 3. [`schedule`] refuses latches, and moves logic that feeds only registers into the clocked
//!    block. There a simulator skips whatever an `if` turns off.
//! 4. [`print`] writes one file for each distinct module, with its documentation and its assertions.
//!
//! Every clocked module gains a synchronous `reset`, which puts each `DFF` in rust-hdl's initial
//! state: zero. A `DFF` named `reset_of_X` also resets the block `X` beside it. A signal's name
//! loses a last `_`, so that a bundle of inputs and one of outputs can share a prefix.

mod design;
mod docs;
mod expression;
mod lower;
mod modules;
mod narrow;
mod netlist;
mod overrides;
mod print;
mod schedule;
#[cfg(test)]
mod tests;

use rust_hdl::prelude::Block;

use design::Instance;
pub(crate) use design::{ASSERTION_MARK, NAME_MARK};
pub(crate) use lower::fields;
use modules::Outline;
pub use modules::{Memory, Port, Verilog};
pub use narrow::Narrowing;
use netlist::{Interface, Net, Role};

/// Every file has this line. No module has a delay, but tools complain of a design in which only some
/// modules have a time scale, and most users' files have one.
pub const TIMESCALE: &str = "`timescale 1ns / 1ps";

/// The line after which a module has only its assertions.
pub const ASSERTIONS_BEGIN: &str = "`ifndef SYNTHESIS";

/// A block that has no faithful Verilog.
#[derive(Debug, thiserror::Error)]
#[error("{module}: {problem}")]
pub struct ExportError {
    module: String,
    problem: String,
}

/// Exports a block. The same block always gives the same bytes.
pub fn export(block: impl Block) -> Result<Verilog, ExportError> {
    export_narrowed(block, &[])
}

/// The same, with some bits of these nets fixed.
pub fn export_narrowed(mut block: impl Block, narrowings: &[Narrowing]) -> Result<Verilog, ExportError> {
    block.connect_all();
    let mut verilog = Verilog::default();
    let top = export_instance(&design::walk(&block), narrowings, &mut verilog)?.module;
    let is_absent = |module: &&str| !verilog.outlines.contains_key(&format!("kvmsr_{module}"));
    if let Some(module) = narrowings.iter().map(|narrowing| narrowing.module).find(is_absent) {
        return Err(ExportError {
            module: module.into(),
            problem: "it is to be narrowed, and is absent".into(),
        });
    }
    Ok(Verilog { ports: verilog.outlines[&top].ports.clone(), top, ..verilog })
}

fn export_instance(
    instance: &Instance,
    narrowings: &[Narrowing],
    verilog: &mut Verilog,
) -> Result<Interface, ExportError> {
    let module = instance.module.clone();
    let fail = |problem| ExportError { module: module.clone(), problem };
    let submodules = instance.children.iter().filter(|child| !child.is_register());
    let children =
        submodules.map(|child| export_instance(child, narrowings, verilog)).collect::<Result<Vec<_>, _>>()?;
    let mut netlist = lower::lower(instance, children).map_err(fail)?;
    narrow::apply(&mut netlist, narrowings).map_err(fail)?;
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
        has_reset: netlist.has_reset(),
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
