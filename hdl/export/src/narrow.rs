//! Fixes bits of chosen nets, so that synthesis drops the logic behind them.

use super::expression::Expr;
use super::netlist::{NetId, Netlist, Statement};

/// Whatever a module assigns to this net, it keeps only the bits of `kept`, and has those of `set` as ones.
#[derive(Clone, Debug)]
pub struct Narrowing {
    /// Without `kvmsr_`.
    pub module: &'static str,
    /// A register, an output, a local signal or an input of a child, by its name in the Verilog.
    pub net: String,
    pub kept: u64,
    pub set: u64,
}

pub fn apply(netlist: &mut Netlist, narrowings: &[Narrowing]) -> Result<(), String> {
    let module = netlist.module.strip_prefix("kvmsr_");
    for narrowing in narrowings.iter().filter(|narrowing| Some(narrowing.module) == module) {
        let net = netlist.nets.iter().position(|net| net.name == narrowing.net);
        if net.is_none_or(|net| narrow(&mut netlist.statements, net, narrowing) == 0) {
            return Err(format!("nothing assigns `{}`, which is to be narrowed", narrowing.net));
        }
    }
    Ok(())
}

/// Returns how many assignments it changed.
fn narrow(statements: &mut [Statement], narrowed: NetId, narrowing: &Narrowing) -> usize {
    let changed = |statement: &mut Statement| match statement {
        Statement::Assign { net, target: Expr::Bits { low, width, .. }, value } if *net == narrowed => {
            let part = |word: u64| {
                let bits = (u128::from(word) >> *low) % (1 << *width);
                Box::new(Expr::Literal { value: bits.into(), width: *width })
            };
            *value = Expr::Binary(value.clone().into(), "&", part(narrowing.kept));
            if narrowing.set != 0 {
                *value = Expr::Binary(value.clone().into(), "|", part(narrowing.set));
            }
            1
        }
        Statement::Assign { .. } => 0,
        Statement::If { then, otherwise, .. } => {
            narrow(then, narrowed, narrowing) + narrow(otherwise, narrowed, narrowing)
        }
        Statement::Case { arms, .. } => {
            arms.iter_mut().map(|(_, body)| narrow(body, narrowed, narrowing)).sum()
        }
    };
    statements.iter_mut().map(changed).sum()
}
