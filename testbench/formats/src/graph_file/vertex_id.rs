//! Parses the ids of an edge list.

use std::str;

use crate::MAX_VERTEX_ID;
use crate::text::field;

/// From here on a spreadsheet shows a number rounded, as `1.23457E+11`.
const ROUNDED_FROM: u64 = 100_000_000_000;
/// From here on a float stands for several integers.
const INEXACT_FROM: u64 = 1 << f64::MANTISSA_DIGITS;

/// An integer, or a whole number that was saved as a float: `7.0` by pandas, `1e+05` by R, `7.00e+00` by NumPy.
pub(crate) fn parse(cell: &[u8]) -> Result<u64, String> {
    field::unsigned(cell, "vertex id", MAX_VERTEX_ID).or_else(|problem| match whole_float(cell) {
        Some((id @ ..=MAX_VERTEX_ID, None)) => Ok(id),
        Some((..=MAX_VERTEX_ID, Some(doubt))) => {
            Err(format!("vertex id {} {doubt}: write it as a plain integer", field::shown(cell)))
        }
        _ => Err(format!("{problem}: ids must be integers from 0 to 2^63 - 1")),
    })
}

/// Whether `cell` is an id that a spreadsheet or a data frame has rounded or lost, and so no name either.
pub(super) fn is_spoilt(cell: &[u8]) -> bool {
    field::is_missing_mark(cell) || !cell.iter().all(u8::is_ascii_digit) && whole_float(cell).is_some()
}

/// The whole number that a float spells, and any reason to doubt that it is the one that was meant.
///
/// Works on the digits, since parsing as a float would round a small fraction away.
fn whole_float(cell: &[u8]) -> Option<(u64, Option<&'static str>)> {
    let text = str::from_utf8(cell).ok()?;
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (exponent, significant) = (exponent.parse::<i16>().ok()?, fraction.trim_end_matches('0'));
    let scale = u32::try_from(i64::from(exponent) - significant.len() as i64).ok()?;
    let digits: u64 = [whole, significant].concat().parse().ok()?;
    let value = digits.checked_mul(10u64.checked_pow(scale)?)?;

    if mantissa == text && fraction.len() == 3 && (1..1000).contains(&value) {
        return Some((value, Some("may have a point for decimals or for thousands")));
    }
    // The digits stop short of the units.
    let is_shortened = (fraction.len() as i64) < i64::from(exponent);
    let doubted_from = if is_shortened { ROUNDED_FROM } else { INEXACT_FROM };
    Some((value, (value >= doubted_from).then_some("may have been rounded")))
}
