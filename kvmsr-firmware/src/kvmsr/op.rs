//! Combiners that have a name, for [`combine_with`](super::Reducer::combine_with).
//!
//! A lane's merge unit knows them, and so merges a pair of one word and one word with no instruction.
//! On an array they work element by element, in firmware.

use kvmsr_isa::merge::MergeOp;

/// The sum of `u64`s, `i64`s or `f64`s. That of integers wraps.
#[derive(Clone, Copy, Debug)]
pub struct Add;

/// The least of `u64`s, `i64`s or `f64`s. A NaN loses to any number.
#[derive(Clone, Copy, Debug)]
pub struct Min;

/// The largest of `u64`s, `i64`s or `f64`s. A NaN loses to any number.
#[derive(Clone, Copy, Debug)]
pub struct Max;

/// The bitwise or of `u64`s or `i64`s.
#[derive(Clone, Copy, Debug)]
pub struct Or;

/// Whichever value arrives first, of any type.
#[derive(Clone, Copy, Debug)]
pub struct First;

/// The operation with this code of a [`MergeOp`], on the bits of its values. It is for programs in C.
#[derive(Clone, Copy, Debug)]
pub struct ByCode<const CODE: u64>;

/// A named combiner that can merge values of the type `V`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot combine values of the type `{V}`",
    note = "`op::Add`, `Min` and `Max` take `u64`, `i64`, `f64` or an array of them, and `op::Or` the integers; \
            for anything else, give `combine` a closure"
)]
pub trait Operation<V>: sealed::Named + Copy + 'static {
    /// What the merge unit calls it, or `Off` if that cannot merge such values.
    #[doc(hidden)]
    const CODE: MergeOp;

    /// The same in firmware.
    fn merge(held: V, arriving: V) -> V;
}

mod sealed {
    pub trait Named {}

    impl Named for super::Add {}
    impl Named for super::Min {}
    impl Named for super::Max {}
    impl Named for super::Or {}
    impl Named for super::First {}
    impl<const CODE: u64> Named for super::ByCode<CODE> {}
}

macro_rules! operations {
    ($($name:ident { $($value:ty: $code:ident, $merge:expr;)* })*) => {$(
        $(impl Operation<$value> for $name {
            const CODE: MergeOp = MergeOp::$code;

            #[inline(always)]
            fn merge(held: $value, arriving: $value) -> $value {
                $merge(held, arriving)
            }
        })*

        impl<V: Copy, const N: usize> Operation<[V; N]> for $name
        where
            Self: Operation<V>,
        {
            const CODE: MergeOp = if N == 1 { <Self as Operation<V>>::CODE } else { MergeOp::Off };

            #[inline(always)]
            fn merge(held: [V; N], arriving: [V; N]) -> [V; N] {
                core::array::from_fn(|index| <Self as Operation<V>>::merge(held[index], arriving[index]))
            }
        }
    )*};
}

operations! {
    Add {
        u64: Add, u64::wrapping_add;
        i64: Add, i64::wrapping_add;
        f64: AddFloat, core::ops::Add::add;
    }
    Min {
        u64: MinUnsigned, u64::min;
        i64: MinSigned, i64::min;
        f64: MinFloat, f64::min;
    }
    Max {
        u64: MaxUnsigned, u64::max;
        i64: MaxSigned, i64::max;
        f64: MaxFloat, f64::max;
    }
    Or {
        u64: Or, core::ops::BitOr::bitor;
        i64: Or, core::ops::BitOr::bitor;
    }
}

impl<V> Operation<V> for First {
    const CODE: MergeOp = if size_of::<V>() <= 8 { MergeOp::First } else { MergeOp::Off };

    #[inline(always)]
    fn merge(held: V, _: V) -> V {
        held
    }
}

impl<const CODE: u64> Operation<u64> for ByCode<CODE> {
    const CODE: MergeOp = MergeOp::from_code(CODE);

    #[inline(always)]
    fn merge(held: u64, arriving: u64) -> u64 {
        let signed = |merge: fn(i64, i64) -> i64| merge(held as i64, arriving as i64) as u64;
        let float =
            |merge: fn(f64, f64) -> f64| merge(f64::from_bits(held), f64::from_bits(arriving)).to_bits();
        match MergeOp::from_code(CODE) {
            MergeOp::Add => Add::merge(held, arriving),
            MergeOp::AddFloat => float(Add::merge),
            MergeOp::MinUnsigned => Min::merge(held, arriving),
            MergeOp::MinSigned => signed(Min::merge),
            MergeOp::MinFloat => float(Min::merge),
            MergeOp::MaxUnsigned => Max::merge(held, arriving),
            MergeOp::MaxSigned => signed(Max::merge),
            MergeOp::MaxFloat => float(Max::merge),
            MergeOp::Or => Or::merge(held, arriving),
            MergeOp::First | MergeOp::Off => held,
        }
    }
}
