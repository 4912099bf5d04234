//! Turns rust-hdl's syntax tree into a [`Netlist`].

mod expressions;
mod signals;
mod statements;

use std::collections::HashMap;

use rust_hdl::prelude::Verilog;

use self::signals::Signal;
pub use self::signals::fields;
use super::design::Instance;
use super::netlist::{Interface, Netlist, Role};

type Result<T> = std::result::Result<T, String>;

#[derive(Default)]
struct Lowering {
    netlist: Netlist,
    signals: HashMap<String, Signal>,
    loop_indices: HashMap<String, usize>,
}

pub fn lower(instance: &Instance, interfaces: Vec<Interface>) -> Result<Netlist> {
    if instance.module.is_empty() {
        return Err(format!("`{}` needs a `Name` field", instance.name));
    }
    let mut lowering = Lowering::default();
    lowering.declare(instance, interfaces)?;
    match &instance.code {
        Verilog::Combinatorial(code) => lowering.netlist.statements = lowering.block(code)?,
        Verilog::Custom(body) => lowering.netlist.primitive = Some(body.clone()),
        _ => return Err("only `#[hdl_gen]` logic and custom leaves can be exported".into()),
    }
    if !lowering.netlist.has_clock && lowering.netlist.nets.iter().any(|net| net.role == Role::Assertion) {
        return Err("an assertion needs a clock".into());
    }
    Ok(Netlist { module: instance.module.clone(), rust_path: instance.rust_path.clone(), ..lowering.netlist })
}
