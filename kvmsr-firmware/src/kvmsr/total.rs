//! Values that are merged over a whole job.

/// What a map or a reduce returns. A job's totals together are at most eight words.
///
/// `merge` must be commutative and associative, and must not wait. `NOTHING` must change nothing.
#[diagnostic::on_unimplemented(
    note = "a map or reduce returns `()`, `Sum`, `Min`, `Max`, `Any`, or a pair of them"
)]
pub trait Total: Copy + 'static {
    /// The total of no values.
    const NOTHING: Self;

    /// The total of two.
    fn merge(self, other: Self) -> Self;
}

/// A sum. That of integers wraps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sum<T>(pub T);

/// The least value, or the type's largest if there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Min<T>(pub T);

/// The largest value, or the type's least if there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Max<T>(pub T);

/// Whether any value was true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Any(pub bool);

macro_rules! totals {
    ($($kind:ty = $nothing:expr, |$a:ident, $b:ident| $merge:expr;)*) => {$(
        impl Total for $kind {
            const NOTHING: Self = Self($nothing);

            #[inline(always)]
            fn merge(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($merge)
            }
        }
    )*};
}

totals! {
    Sum<u64> = 0, |a, b| a.wrapping_add(b);
    Sum<i64> = 0, |a, b| a.wrapping_add(b);
    Sum<f64> = 0.0, |a, b| a + b;
    Min<u64> = u64::MAX, |a, b| a.min(b);
    Min<i64> = i64::MAX, |a, b| a.min(b);
    Min<f64> = f64::INFINITY, |a, b| a.min(b);
    Max<u64> = u64::MIN, |a, b| a.max(b);
    Max<i64> = i64::MIN, |a, b| a.max(b);
    Max<f64> = f64::NEG_INFINITY, |a, b| a.max(b);
    Any = false, |a, b| a | b;
}

impl Total for () {
    const NOTHING: Self = ();

    #[inline(always)]
    fn merge(self, (): Self) -> Self {}
}

impl<A: Total, B: Total> Total for (A, B) {
    const NOTHING: Self = (A::NOTHING, B::NOTHING);

    #[inline(always)]
    fn merge(self, other: Self) -> Self {
        (self.0.merge(other.0), self.1.merge(other.1))
    }
}
