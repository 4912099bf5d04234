//! Numbers as tables show them.

use indicatif::HumanFloatCount;

/// Three digits, or all of a larger whole number.
pub fn number(value: f64) -> String {
    let decimals = 2 - value.abs().log10().floor().clamp(0.0, 2.0) as usize;
    format!("{:.decimals$}", HumanFloatCount(value))
}
