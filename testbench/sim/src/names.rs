//! Names for the values of the ISA's enumerations.

use std::fmt::Debug;

use heck::ToSnakeCase;

/// The name that a value has in reports and messages.
pub fn snake_name(value: impl Debug) -> String {
    format!("{value:?}").to_snake_case()
}
