//! Expressions with exact widths. Verilog never has to widen one, so it computes what Rust does.

use num_bigint::BigUint;

/// A net's place in its module's list.
pub type NetId = usize;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Literal {
        value: BigUint,
        width: usize,
    },
    Bits {
        net: NetId,
        low: usize,
        width: usize,
    },
    /// Bits at an offset that is known only at run time.
    Pick {
        net: NetId,
        offset: Box<Expr>,
        width: usize,
    },
    /// Lowest part first.
    Concat(Vec<Expr>),
    /// Copies of one bit.
    Repeat(usize, Box<Expr>),
    Not(Box<Expr>),
    Reduce(&'static str, Box<Expr>),
    /// An operator whose result is as wide as its left side.
    Binary(Box<Expr>, &'static str, Box<Expr>),
    Compare {
        left: Box<Expr>,
        operator: &'static str,
        right: Box<Expr>,
        signed: bool,
    },
}

impl Expr {
    pub fn zero(width: usize) -> Self {
        Self::Literal { value: BigUint::ZERO, width }
    }

    pub fn concat(mut parts: Vec<Self>) -> Self {
        if parts.len() == 1 { parts.remove(0) } else { Self::Concat(parts) }
    }

    pub fn width(&self) -> usize {
        match self {
            Self::Literal { width, .. } | Self::Bits { width, .. } | Self::Pick { width, .. } => *width,
            Self::Concat(parts) => parts.iter().map(Self::width).sum(),
            Self::Repeat(count, _) => *count,
            Self::Not(inner) | Self::Binary(inner, ..) => inner.width(),
            Self::Reduce(..) | Self::Compare { .. } => 1,
        }
    }

    /// Calls `visit` with each net that is read, and the range of its bits if that is fixed.
    pub fn each_net(&self, visit: &mut impl FnMut(NetId, Option<std::ops::Range<usize>>)) {
        match self {
            Self::Literal { .. } => {}
            Self::Bits { net, low, width } => visit(*net, Some(*low..low + width)),
            Self::Pick { net, offset, .. } => {
                visit(*net, None);
                offset.each_net(visit);
            }
            Self::Concat(parts) => parts.iter().for_each(|part| part.each_net(visit)),
            Self::Repeat(_, inner) | Self::Not(inner) | Self::Reduce(_, inner) => inner.each_net(visit),
            Self::Binary(left, _, right) | Self::Compare { left, right, .. } => {
                left.each_net(visit);
                right.each_net(visit);
            }
        }
    }

    /// Some of the bits. Verilog can only select from a net, so the selection moves to the operands.
    pub fn select(&self, low: usize, width: usize) -> Result<Self, String> {
        if low + width > self.width() {
            return Err(format!("bits {low}..{} lie outside a value of {} bits", low + width, self.width()));
        }
        let part = |inner: &Self| inner.select(low, width).map(Box::new);
        Ok(match self {
            _ if width == self.width() => self.clone(),
            Self::Literal { value, .. } => {
                Self::Literal { value: (value >> low) % (BigUint::from(1u8) << width), width }
            }
            Self::Bits { net, low: base, .. } => Self::Bits { net: *net, low: base + low, width },
            Self::Concat(parts) => {
                let (mut start, mut chosen) = (0, Vec::new());
                for part in parts {
                    let (from, to) = (low.max(start), (low + width).min(start + part.width()));
                    if from < to {
                        chosen.push(part.select(from - start, to - from)?);
                    }
                    start += part.width();
                }
                Self::concat(chosen)
            }
            Self::Repeat(_, bit) => Self::Repeat(width, bit.clone()),
            Self::Not(inner) => Self::Not(part(inner)?),
            Self::Binary(left, operator @ ("&" | "|" | "^"), right) => {
                Self::Binary(part(left)?, operator, part(right)?)
            }
            Self::Binary(left, operator @ ("+" | "-" | "*"), right) if low == 0 => {
                Self::Binary(part(left)?, operator, part(right)?)
            }
            Self::Binary(left, "<<", right) if low == 0 => Self::Binary(part(left)?, "<<", right.clone()),
            _ => return Err("these bits of an expression need a `Local` signal to be taken from".into()),
        })
    }

    /// Truncated, or extended with zeros.
    pub fn resize(self, width: usize) -> Result<Self, String> {
        Ok(match self {
            _ if width <= self.width() => self.select(0, width)?,
            Self::Literal { value, .. } => Self::Literal { value, width },
            _ => {
                let padding = Self::zero(width - self.width());
                Self::Concat(vec![self, padding])
            }
        })
    }

    /// Truncated, or extended with copies of the top bit.
    pub fn resize_signed(self, width: usize) -> Result<Self, String> {
        if width <= self.width() {
            return self.select(0, width);
        }
        let signs = Self::Repeat(width - self.width(), Box::new(self.select(self.width() - 1, 1)?));
        Ok(Self::Concat(vec![self, signs]))
    }
}
