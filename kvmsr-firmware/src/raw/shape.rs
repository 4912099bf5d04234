//! The structure of a record, as a constant.

/// What a [`Record`](crate::Record) is made of.
#[non_exhaustive]
pub enum Shape {
    /// `u64`, `i64` or `f64`, by name.
    Number(&'static str),
    /// So many of one type.
    Repeated(&'static Shape, usize),
    /// Fields, end to end.
    Struct {
        /// That of a type of the library. It is empty for a program's own.
        name: &'static str,
        /// Its type's parameters.
        parameters: &'static [&'static Shape],
        /// Their names and shapes.
        fields: &'static [(&'static str, &'static Shape)],
    },
}

/// A record with a [`Shape`]. [`record!`](crate::record!) declares one.
///
/// A struct may hold an array of its own type, so a shape must end somewhere. At a `Depth` of `()` the library's types are
/// plain words. At `[D; 1]` they have their names, and their parameters have the depth `D`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a number, a set, or a struct declared in `record!`"
)]
pub trait Described<Depth> {
    /// What it is made of.
    const SHAPE: &'static Shape;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl<Depth> Described<Depth> for $kind {
            const SHAPE: &'static Shape = &Shape::Number(stringify!($kind));
        }
    )*};
}

numbers!(u64, i64, f64);

impl<Depth, T: Described<Depth>, const N: usize> Described<Depth> for [T; N] {
    const SHAPE: &'static Shape = &Shape::Repeated(T::SHAPE, N);
}

impl<Depth> Described<Depth> for () {
    const SHAPE: &'static Shape = <[u64; 0] as Described<Depth>>::SHAPE;
}

impl<Depth, T> Described<Depth> for core::marker::PhantomData<T> {
    const SHAPE: &'static Shape = <() as Described<Depth>>::SHAPE;
}
