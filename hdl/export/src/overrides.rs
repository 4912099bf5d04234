//! Leaves no register whose value rests on a later assignment overriding one that is nested deeper.
//!
//! Verilog says that the later one wins, but Yosys 0.69 builds the other.

use std::collections::BTreeSet;

use super::netlist::{NetId, Netlist, Role, Statement};

/// The registers that are sure to be assigned further on.
#[derive(Clone, Default)]
struct Later {
    whole: BTreeSet<NetId>,
    in_part: BTreeSet<NetId>,
}

pub fn remove(netlist: &Netlist, statements: &mut Vec<Statement>) -> Result<(), String> {
    remove_within(netlist, statements, &Later::default())
}

fn remove_within(netlist: &Netlist, statements: &mut Vec<Statement>, outer: &Later) -> Result<(), String> {
    let mut later = outer.clone();
    for index in (0..statements.len()).rev() {
        match &mut statements[index] {
            Statement::Assign { net, .. } if netlist.nets[*net].role != Role::Register => {}
            Statement::Assign { net, .. } if later.whole.contains(net) => drop(statements.remove(index)),
            Statement::Assign { net, .. } if outer.in_part.contains(net) => {
                let name = &netlist.nets[*net].name;
                return Err(format!("a part of `{name}` is assigned after a branch that assigns it"));
            }
            Statement::Assign { net, target, .. } => {
                if netlist.is_whole(target) { &mut later.whole } else { &mut later.in_part }.insert(*net);
            }
            Statement::If { then, otherwise, .. } => {
                [then, otherwise].into_iter().try_for_each(|body| remove_within(netlist, body, &later))?
            }
            Statement::Case { arms, .. } => {
                arms.iter_mut().try_for_each(|(_, body)| remove_within(netlist, body, &later))?
            }
        }
    }
    Ok(())
}
