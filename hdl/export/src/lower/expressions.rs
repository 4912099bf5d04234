//! Lowers expressions, giving each the width that it has in Rust.

use rust_hdl::prelude::ast::{VerilogExpression as Source, VerilogOp, VerilogOpUnary};
use rust_hdl::prelude::clog2;

use super::{Lowering, Result};
use crate::design::literal_value;
use crate::expression::Expr;
use crate::netlist::Role;

impl Lowering {
    /// The value of arithmetic on literals and loop indices.
    pub fn fixed(&self, source: &Source) -> Option<usize> {
        self.evaluate(source, &|name| self.loop_indices.get(name).copied())
    }

    /// The same, with the values of enumerations too.
    fn fixed_offset(&self, source: &Source) -> Option<usize> {
        let constant = |name: &str| match &self.netlist.nets[self.signals.get(name)?.nets[0]].role {
            Role::Constant(value) => value.try_into().ok(),
            _ => None,
        };
        self.evaluate(source, &|name| self.loop_indices.get(name).copied().or_else(|| constant(name)))
    }

    fn evaluate(&self, source: &Source, named: &dyn Fn(&str) -> Option<usize>) -> Option<usize> {
        match source {
            Source::Literal(literal) => literal_value(literal).try_into().ok(),
            Source::Signal(name) => named(name),
            Source::Paren(inner) => self.evaluate(inner, named),
            Source::Binary(left, operator, right) => {
                let (left, right) = (self.evaluate(left, named)?, self.evaluate(right, named)?);
                match operator {
                    VerilogOp::Add => Some(left + right),
                    VerilogOp::Sub => left.checked_sub(right),
                    VerilogOp::Mul => Some(left * right),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Whether the width must come from outside, as for a literal.
    fn adapts(&self, source: &Source) -> bool {
        match source {
            Source::Literal(_) | Source::Signed(_) => true,
            Source::Paren(inner) | Source::Unary(VerilogOpUnary::Not, inner) => self.adapts(inner),
            Source::Binary(left, VerilogOp::Shl | VerilogOp::Shr, _) => self.adapts(left),
            _ => self.fixed(source).is_some(),
        }
    }

    pub fn sized(&self, source: &Source, width: usize) -> Result<Expr> {
        let expr = self.expr(source, Some(width))?;
        if expr.width() != width {
            return Err(format!("{} bits where {width} belong", expr.width()));
        }
        Ok(expr)
    }

    pub fn expr(&self, source: &Source, context: Option<usize>) -> Result<Expr> {
        let literal = match source {
            Source::Literal(literal) => Some(literal_value(literal)),
            _ => self.fixed(source).map(Into::into),
        };
        if let Some(value) = literal {
            let width = context.unwrap_or(value.bits().max(1) as usize);
            if value.bits() as usize > width {
                return Err(format!("{value} does not fit in {width} bits"));
            }
            return Ok(Expr::Literal { value, width });
        }
        Ok(match source {
            Source::Signal(path) => match self.signal(path)? {
                signal if signal.readable => self.bits_of(signal),
                _ => return Err(format!("`{path}` is an input of another block; read a `Local` copy")),
            },
            Source::Paren(inner) => self.expr(inner, context)?,
            Source::Cast(inner, width) if self.fixed(inner).is_some() => self.sized(inner, *width)?,
            Source::Cast(inner, width) => {
                // A literal takes the cast's width. A signed value had its own, which the tree has lost.
                let narrow = self.expr(inner, None)?;
                if self.adapts(inner) { self.expr(inner, Some(*width))? } else { narrow }.resize(*width)?
            }
            Source::Signed(inner) => self
                .expr(inner, None)?
                .resize_signed(context.ok_or("a signed value needs a width to extend to")?)?,
            Source::Unary(VerilogOpUnary::Not, inner) => Expr::Not(self.expr(inner, context)?.into()),
            Source::Unary(VerilogOpUnary::Any, inner) => Expr::Reduce("|", self.expr(inner, None)?.into()),
            Source::Unary(VerilogOpUnary::All, inner) => Expr::Reduce("&", self.expr(inner, None)?.into()),
            Source::Unary(VerilogOpUnary::Xor, inner) => Expr::Reduce("^", self.expr(inner, None)?.into()),
            Source::Index(inner, offset) => self.part(&self.expr(inner, None)?, offset, 1)?,
            Source::Slice(inner, width, offset) => self.part(&self.expr(inner, None)?, offset, *width)?,
            Source::Binary(left, operator, right) => self.binary(left, operator, right, context)?,
            other => return Err(format!("no Verilog for {other:?}")),
        })
    }

    pub fn part(&self, whole: &Expr, offset: &Source, width: usize) -> Result<Expr> {
        match (self.fixed_offset(offset), whole) {
            (Some(low), _) => whole.select(low, width),
            (None, &Expr::Bits { net, .. }) if self.netlist.is_whole(whole) => {
                Ok(Expr::Pick { net, offset: self.offset(offset, clog2(whole.width()))?.into(), width })
            }
            _ => Err("a variable offset needs a whole signal to select from".into()),
        }
    }

    /// An offset is `usize` arithmetic in Rust, so its terms are widened before they are combined.
    fn offset(&self, source: &Source, width: usize) -> Result<Expr> {
        match source {
            Source::Paren(_) => Err("an offset in brackets may or may not wrap; use a `Local` signal".into()),
            Source::Binary(left, operator @ (VerilogOp::Add | VerilogOp::Mul), right) => Ok(Expr::Binary(
                self.offset(left, width)?.into(),
                symbol(operator),
                self.offset(right, width)?.into(),
            )),
            _ => self.expr(source, None)?.resize(width),
        }
    }

    fn binary(
        &self,
        left: &Source,
        operator: &VerilogOp,
        right: &Source,
        context: Option<usize>,
    ) -> Result<Expr> {
        use VerilogOp::*;
        let symbol = symbol(operator);
        let compares = matches!(operator, Eq | Ne | Lt | Le | Gt | Ge);
        if let (true, Source::Signed(left), Source::Signed(right)) = (compares, left, right) {
            let left = self.expr(left, None)?;
            let right = self.sized(right, left.width())?.into();
            return Ok(Expr::Compare { left: left.into(), operator: symbol, right, signed: true });
        }
        if matches!(operator, Shl | Shr) {
            return Ok(Expr::Binary(
                self.expr(left, context)?.into(),
                symbol,
                self.expr(right, None)?.into(),
            ));
        }
        let context = context.filter(|_| !compares && !matches!(operator, Mul));
        let (left, right) = if self.adapts(left) && !self.adapts(right) {
            let right = self.expr(right, context)?;
            (self.sized(left, right.width())?, right)
        } else {
            let left = self.expr(left, context)?;
            let right = self.expr(right, Some(left.width()))?;
            (left, right)
        };
        // rust-hdl adds a flag to a number, and multiplies to twice the width. All else must agree.
        if left.width() != right.width() && !(matches!(operator, Add) && right.width() == 1) {
            return Err(format!("`{symbol}` joins {} bits and {}", left.width(), right.width()));
        }
        let width = left.width() * if matches!(operator, Mul) { 2 } else { 1 };
        let (left, right) = (left.resize(width)?.into(), right.resize(width)?.into());
        Ok(if compares {
            Expr::Compare { left, operator: symbol, right, signed: false }
        } else {
            Expr::Binary(left, symbol, right)
        })
    }
}

fn symbol(operator: &VerilogOp) -> &'static str {
    match operator {
        VerilogOp::Add => "+",
        VerilogOp::Sub => "-",
        VerilogOp::Mul => "*",
        VerilogOp::LogicalAnd => "&&",
        VerilogOp::LogicalOr => "||",
        VerilogOp::BitXor => "^",
        VerilogOp::BitAnd => "&",
        VerilogOp::BitOr => "|",
        VerilogOp::Shl => "<<",
        VerilogOp::Shr => ">>",
        VerilogOp::Eq => "==",
        VerilogOp::Lt => "<",
        VerilogOp::Le => "<=",
        VerilogOp::Ne => "!=",
        VerilogOp::Ge => ">=",
        VerilogOp::Gt => ">",
    }
}
