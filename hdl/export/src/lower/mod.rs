//! Turns rust-hdl's syntax tree into a [`Netlist`].

mod expressions;
mod signals;
mod statements;

use rust_hdl::prelude::Verilog;

use self::signals::{Lowering, Result};
use super::design::Instance;
use super::docs::Docs;
use super::netlist::{Interface, Netlist, Role};

pub fn lower(instance: &Instance, interfaces: Vec<Interface>, docs: Docs) -> Result<Netlist> {
    if instance.module.is_empty() {
        return Err(format!("`{}` needs a `Name` field", instance.name));
    }
    let mut lowering = Lowering { docs, ..Lowering::default() };
    lowering.declare(instance, interfaces)?;
    match &instance.code {
        Verilog::Combinatorial(code) => lowering.netlist.statements = lowering.block(code)?,
        Verilog::Custom(body) => lowering.netlist.primitive = Some(body.clone()),
        _ => return Err("only `#[hdl_gen]` logic and custom leaves can be exported".into()),
    }
    if !lowering.netlist.has_clock && lowering.netlist.nets.iter().any(|net| net.role == Role::Assertion) {
        return Err("an assertion needs a clock".into());
    }
    let (module, rust_path) = (instance.module.clone(), instance.rust_path.clone());
    Ok(Netlist { module, doc: docs.of_struct(&rust_path), rust_path, ..lowering.netlist })
}
