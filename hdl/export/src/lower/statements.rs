//! Lowers statements: unrolls loops, and splits an assignment into one for each net.

use rust_hdl::prelude::ast::{
    VerilogBlockOrConditional as Otherwise, VerilogExpression as Source, VerilogStatement,
};

use super::{Lowering, Result};
use crate::expression::Expr;
use crate::netlist::{Role, Statement};

impl Lowering {
    pub fn block(&mut self, code: &[VerilogStatement]) -> Result<Vec<Statement>> {
        let mut statements = Vec::new();
        for statement in code {
            statements.extend(self.statement(statement)?);
        }
        Ok(statements)
    }

    fn statement(&mut self, statement: &VerilogStatement) -> Result<Vec<Statement>> {
        Ok(match statement {
            VerilogStatement::Assignment(Source::Signal(path), _) if path.ends_with("$clock$next") => {
                Vec::new()
            }
            VerilogStatement::Assignment(Source::Signal(path), value) => {
                self.assignment(path, None, value).map_err(|problem| format!("`{path}`: {problem}"))?
            }
            VerilogStatement::SliceAssignment { base: Source::Signal(path), width, offset, replacement } => {
                let low = self.fixed(offset).ok_or("a field has a fixed offset")?;
                let field = self.assignment(path, Some((low, *width)), replacement);
                field.map_err(|problem| format!("`{path}`: {problem}"))?
            }
            VerilogStatement::If(conditional) => {
                let test = self.sized(&conditional.test, 1)?;
                match self.known(&test) {
                    Some(true) => self.block(&conditional.then)?,
                    Some(false) => self.otherwise(&conditional.otherwise)?,
                    None => vec![Statement::If {
                        test,
                        then: self.block(&conditional.then)?,
                        otherwise: self.otherwise(&conditional.otherwise)?,
                    }],
                }
            }
            VerilogStatement::Match(choice) => {
                let test = self.expr(&choice.test, None)?;
                let mut arms = Vec::new();
                for case in &choice.cases {
                    let label = match (case.condition.as_str(), case.condition.parse::<u64>()) {
                        ("default", _) => None,
                        (_, Ok(number)) => Some(self.sized(&Source::Literal(number.into()), test.width())?),
                        (name, _) => Some(self.sized(&Source::Signal(name.into()), test.width())?),
                    };
                    arms.push((label, self.block(&case.block)?));
                }
                vec![Statement::Case { test, arms }]
            }
            VerilogStatement::Loop(repeat) => {
                let mut statements = Vec::new();
                for index in repeat.from.as_usize()..repeat.to.as_usize() {
                    self.loop_indices.insert(repeat.index.clone(), index);
                    statements.extend(self.block(&repeat.block)?);
                }
                self.loop_indices.remove(&repeat.index);
                statements
            }
            // `dff_setup!` and `clock!` say what a clocked block does by itself.
            VerilogStatement::Macro(_) | VerilogStatement::Comment(_) => Vec::new(),
            other => return Err(format!("no Verilog for {other:?}")),
        })
    }

    fn otherwise(&mut self, branch: &Otherwise) -> Result<Vec<Statement>> {
        match branch {
            Otherwise::Block(code) => self.block(code),
            Otherwise::Conditional(inner) => self.statement(inner),
            Otherwise::None => Ok(Vec::new()),
        }
    }

    /// The value of a test that is a `Param`. Only its branch is lowered, so the other may name what the block lacks.
    fn known(&self, test: &Expr) -> Option<bool> {
        let &Expr::Bits { net, low, .. } = test else { return None };
        let Role::Constant(value) = &self.netlist.nets[net].role else { return None };
        Some(value.bit(low as u64))
    }

    fn assignment(
        &self,
        path: &str,
        field: Option<(usize, usize)>,
        value: &Source,
    ) -> Result<Vec<Statement>> {
        let signal = self.signal(path)?;
        if !signal.writable {
            return Err("cannot be written".into());
        }
        let whole = self.bits_of(signal);
        let target = field.map_or(Ok(whole.clone()), |(low, width)| whole.select(low, width))?;
        if let (Source::IndexReplace(base, index, bit), &Expr::Bits { net, .. }) = (value, &target) {
            let (base, value) = (self.sized(base, target.width())?, self.sized(bit, 1)?);
            let replace = Statement::Assign { net, target: self.part(&target, index, 1)?, value };
            let in_place = base == target && self.netlist.nets[net].role != Role::Register;
            let copy = (!in_place).then_some(Statement::Assign { net, target, value: base });
            return Ok(copy.into_iter().chain([replace]).collect());
        }
        let mut value = self.sized(value, target.width())?;
        // A claim may be made more than once, as in a loop, and must hold each time.
        if self.netlist.nets[signal.nets[0]].role == Role::Assertion {
            value = Expr::Binary(whole.into(), "&&", value.into());
        }
        let targets = if let Expr::Concat(parts) = target { parts } else { vec![target] };
        let (mut low, mut statements) = (0, Vec::new());
        for target in targets {
            let Expr::Bits { net, width, .. } = target else { unreachable!("a signal is made of nets") };
            statements.push(Statement::Assign { net, target, value: value.select(low, width)? });
            low += width;
        }
        Ok(statements)
    }
}
