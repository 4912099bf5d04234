//! What all text formats share. Each of `lines`, `rows` and `table` builds on the one before.

mod dialect;
pub(crate) mod field;
mod lines;
mod names;
pub(crate) mod number_table;
mod row;
mod rows;
mod table;

pub(crate) use lines::Lines;
pub(crate) use names::Names;
pub(crate) use row::{Row, column_named};
pub(crate) use rows::Rows;
pub(crate) use table::Table;
