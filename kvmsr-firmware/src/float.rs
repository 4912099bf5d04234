//! The functions of floats that `core` has no method for.

use crate::raw::{self, math};

mod sealed {
    pub trait Sealed {}

    impl Sealed for f64 {}
}

macro_rules! methods {
    ($($(#[$doc:meta])* $name:ident($($operand:ident),*) = $function:path;)*) => {
        /// Gives `f64` on a lane methods that it otherwise has only with `std`.
        ///
        /// `mul_add` and `sqrt` are one instruction each. The others are those of the `libm` crate, and each takes room for its code.
        pub trait Float: sealed::Sealed {
            $($(#[$doc])* #[must_use] fn $name(self, $($operand: Self),*) -> Self;)*

            /// It to a whole power.
            #[must_use]
            fn powi(self, exponent: i32) -> Self;
        }

        impl Float for f64 {
            $(#[inline(always)]
            fn $name(self, $($operand: f64),*) -> f64 {
                $function(self, $($operand),*)
            })*

            #[inline]
            fn powi(self, exponent: i32) -> f64 {
                let (mut product, mut square, mut bits) = (1.0, self, exponent.unsigned_abs());
                while bits != 0 {
                    product *= if bits % 2 == 1 { square } else { 1.0 };
                    (square, bits) = (square * square, bits / 2);
                }
                if exponent < 0 { 1.0 / product } else { product }
            }
        }
    };
}

methods! {
    /// `self * factor + addend`, rounded once.
    mul_add(factor, addend) = raw::fmadd;
    /// The square root, or NaN below zero.
    sqrt() = raw::fsqrt;
    /// `e` to this power.
    exp() = math::exp;
    /// 2 to this power.
    exp2() = math::exp2;
    /// `exp() - 1`, which is exact near zero too.
    exp_m1() = math::expm1;
    /// The natural logarithm.
    ln() = math::log;
    /// The natural logarithm of `1 + self`, which is exact near zero too.
    ln_1p() = math::log1p;
    /// The logarithm to base 2.
    log2() = math::log2;
    /// The logarithm to base 10.
    log10() = math::log10;
    /// The cube root.
    cbrt() = math::cbrt;
    /// The sine, of radians.
    sin() = math::sin;
    /// The cosine.
    cos() = math::cos;
    /// The tangent.
    tan() = math::tan;
    /// The inverse sine.
    asin() = math::asin;
    /// The inverse cosine.
    acos() = math::acos;
    /// The inverse tangent.
    atan() = math::atan;
    /// The hyperbolic sine.
    sinh() = math::sinh;
    /// The hyperbolic cosine.
    cosh() = math::cosh;
    /// The hyperbolic tangent.
    tanh() = math::tanh;
    /// The largest integer that is not above it.
    floor() = math::floor;
    /// The least integer that is not below it.
    ceil() = math::ceil;
    /// The nearest integer. Halves go away from zero.
    round() = math::round;
    /// Its integer part.
    trunc() = math::trunc;
    /// It to a power.
    powf(exponent) = math::pow;
    /// The angle of the point (`x`, `self`).
    atan2(x) = math::atan2;
    /// The length of the hypotenuse.
    hypot(other) = math::hypot;
}
