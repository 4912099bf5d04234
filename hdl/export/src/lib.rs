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
pub mod netlist;
mod overrides;
mod print;
mod schedule;

use std::collections::HashMap;
use std::sync::Arc;

use design::Instance;
pub use design::{ASSERTION_MARK, NAME_MARK, fields};
pub use docs::Docs;
use modules::Outline;
pub use modules::{Memory, Port, Verilog};
pub use narrow::Narrowing;
use netlist::{Interface, Net, Role};
use rust_hdl::prelude::Block;

pub use self::print::{ASSERTIONS_BEGIN, TIMESCALE};

/// A block that has no faithful Verilog.
#[derive(Debug, thiserror::Error)]
#[error("{module}: {problem}")]
pub struct ExportError {
    module: String,
    problem: String,
}

/// Exports a block, with some bits of these nets fixed. The same block always gives the same bytes.
pub fn export(block: &mut dyn Block, docs: Docs, narrowings: &[Narrowing]) -> Result<Verilog, ExportError> {
    block.connect_all();
    let mut exporter = Exporter { docs, narrowings, ..Exporter::default() };
    let (top, verilog) = (exporter.instance(&design::walk(block))?.module, exporter.verilog);
    let is_absent = |module: &&str| !verilog.outlines.contains_key(&format!("kvmsr_{module}"));
    if let Some(module) = narrowings.iter().map(|narrowing| narrowing.module).find(is_absent) {
        return Err(ExportError {
            module: module.into(),
            problem: "it is to be narrowed, and is absent".into(),
        });
    }
    Ok(Verilog { ports: verilog.outlines[&top].ports.clone(), top, ..verilog })
}

#[derive(Default)]
struct Exporter<'a> {
    docs: Docs,
    narrowings: &'a [Narrowing],
    verilog: Verilog,
    /// By the fingerprint of the instance.
    exported: HashMap<u64, Interface>,
}

impl Exporter<'_> {
    fn instance(&mut self, instance: &Instance) -> Result<Interface, ExportError> {
        if !self.exported.contains_key(&instance.fingerprint) {
            let interface = self.module(instance)?;
            self.exported.insert(instance.fingerprint, interface);
        }
        Ok(Interface {
            instance: instance.name.replace('$', "_"),
            ..self.exported[&instance.fingerprint].clone()
        })
    }

    fn module(&mut self, instance: &Instance) -> Result<Interface, ExportError> {
        let module = instance.module.clone();
        let fail = |problem| ExportError { module: module.clone(), problem };
        let submodules = instance.children.iter().filter(|child| !child.is_register());
        let children = submodules.map(|child| self.instance(child)).collect::<Result<Vec<_>, _>>()?;
        let mut netlist = lower::lower(instance, children, self.docs).map_err(fail)?;
        narrow::apply(&mut netlist, self.narrowings).map_err(fail)?;
        let netlist = Arc::new(netlist);
        let schedule = schedule::schedule(&netlist).map_err(fail)?;
        let text = print::module(&netlist, &schedule);
        if *self.verilog.files.entry(format!("{module}.v")).or_insert_with(|| text.clone()) != text {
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
            netlist: Arc::clone(&netlist),
        };
        self.verilog.outlines.insert(module.clone(), outline);
        Ok(Interface {
            registered: ports.clone().map(|(id, _)| schedule.is_registered(id)).collect(),
            ports: ports.map(|(_, net)| net.clone()).collect(),
            has_clock: netlist.has_clock,
            has_reset: netlist.has_reset(),
            instance: String::new(),
            module,
        })
    }
}
