//! One module after lowering: plain nets, and statements whose widths all agree.

use num_bigint::BigUint;

pub use super::expression::{Expr, NetId};

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Input,
    Output,
    Local,
    Register,
    Constant(BigUint),
    /// Whether all that the module claims under this name holds.
    Assertion,
    ChildInput,
    /// `registered` says that no input of the child reaches it in the same cycle.
    ChildOutput {
        registered: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Net {
    pub name: String,
    pub width: usize,
    pub role: Role,
    pub doc: String,
}

#[derive(Clone, Debug)]
pub enum Statement {
    /// `target` is all or part of `net`.
    Assign {
        net: NetId,
        target: Expr,
        value: Expr,
    },
    If {
        test: Expr,
        then: Vec<Statement>,
        otherwise: Vec<Statement>,
    },
    /// The last arm is the default.
    Case {
        test: Expr,
        arms: Vec<(Option<Expr>, Vec<Statement>)>,
    },
}

impl Statement {
    /// Calls `visit` on every expression that is read.
    pub fn each_read(&self, visit: &mut impl FnMut(&Expr)) {
        match self {
            Self::Assign { target, value, .. } => {
                if let Expr::Pick { offset, .. } = target {
                    visit(offset);
                }
                visit(value);
            }
            Self::If { test, then, otherwise } => {
                visit(test);
                then.iter().chain(otherwise).for_each(|inner| inner.each_read(visit));
            }
            Self::Case { test, arms } => {
                visit(test);
                // The last arm's label is only a comment.
                arms.iter().rev().skip(1).flat_map(|(label, _)| label).for_each(&mut *visit);
                arms.iter().flat_map(|(_, body)| body).for_each(|inner| inner.each_read(visit));
            }
        }
    }
}

/// The statements that assign the chosen nets, under the conditions that guard them.
pub fn slice(statements: &[Statement], keep: &impl Fn(NetId) -> bool) -> Vec<Statement> {
    let kept = statements.iter().filter_map(|statement| match statement {
        Statement::Assign { net, .. } => keep(*net).then(|| statement.clone()),
        Statement::If { test, then, otherwise } => {
            let (then, otherwise) = (slice(then, keep), slice(otherwise, keep));
            let needed = !then.is_empty() || !otherwise.is_empty();
            needed.then(|| Statement::If { test: test.clone(), then, otherwise })
        }
        Statement::Case { test, arms } => {
            let mut arms: Vec<_> =
                arms.iter().map(|(label, body)| (label.clone(), slice(body, keep))).collect();
            if arms.last().is_some_and(|(_, body)| body.is_empty()) {
                arms.retain(|(_, body)| !body.is_empty());
                arms.push((None, Vec::new()));
            }
            arms.iter()
                .any(|(_, body)| !body.is_empty())
                .then(|| Statement::Case { test: test.clone(), arms })
        }
    });
    kept.collect()
}

/// A module as its parent sees it.
#[derive(Clone, Debug)]
pub struct Interface {
    pub module: String,
    pub instance: String,
    pub ports: Vec<Net>,
    pub registered: Vec<bool>,
    pub has_clock: bool,
    pub has_reset: bool,
}

#[derive(Debug)]
pub struct Child {
    pub interface: Interface,
    /// The parent's net for each port.
    pub nets: Vec<NetId>,
}

#[derive(Debug, Default)]
pub struct Netlist {
    pub module: String,
    pub rust_path: String,
    pub doc: &'static str,
    pub has_clock: bool,
    pub nets: Vec<Net>,
    pub children: Vec<Child>,
    pub statements: Vec<Statement>,
    /// The body of a leaf primitive, which is Verilog already. Its outputs are all registers.
    pub primitive: Option<String>,
}

impl Netlist {
    pub fn has_reset(&self) -> bool {
        self.nets.iter().any(|net| matches!(net.role, Role::Register | Role::Assertion))
            || self.children.iter().any(|child| child.interface.has_reset)
    }

    /// The register that resets this child alone.
    pub fn reset_of(&self, child: &Child) -> Option<NetId> {
        let is_named = |net: &Net| net.name.strip_prefix("reset_of_") == Some(&child.interface.instance);
        self.nets.iter().position(|net| net.role == Role::Register && is_named(net))
    }

    pub fn is_whole(&self, target: &Expr) -> bool {
        matches!(*target, Expr::Bits { net, width, .. } if width == self.nets[net].width)
    }
}
