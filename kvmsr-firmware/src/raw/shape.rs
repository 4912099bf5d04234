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
