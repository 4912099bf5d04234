//! Parses single fields. An error is a message to which the caller adds the file and line.

use std::num::IntErrorKind;
use std::str;

const MAX_SHOWN_BYTES: usize = 64;

/// What data frames and spreadsheets write for a missing number.
const MISSING_MARKS: [&str; 12] =
    ["NA", "N/A", "<NA>", "NULL", "None", "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A comma in a number may mark decimals or thousands, so neither is guessed.
pub(crate) const COMMA_ADVICE: &str = "write decimals with a point, and no thousands separators";

/// The whitespace-separated fields of a line.
pub(crate) fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The words of a line that has exactly `N`; `layout` describes them.
pub(crate) fn exact_words<'a, const N: usize>(line: &'a [u8], layout: &str) -> Result<[&'a [u8]; N], String> {
    let mut words = words(line);
    let found: [&[u8]; N] = std::array::from_fn(|_| words.next().unwrap_or_default());
    if found.iter().any(|word| word.is_empty()) || words.next().is_some() {
        return Err(format!("expected `{layout}`, found {}", shown(line)));
    }
    Ok(found)
}

/// An integer from 0 to `max`; `name` says what it is.
pub(crate) fn unsigned(field: &[u8], name: &str, max: u64) -> Result<u64, String> {
    let parsed = str::from_utf8(field).unwrap_or_default().parse::<u64>();
    let problem = match parsed.as_ref().map_err(|error| error.kind()) {
        Ok(&value) if value <= max => return Ok(value),
        Ok(_) | Err(IntErrorKind::PosOverflow) => format!("is above the limit of {max}"),
        Err(_) if field.is_empty() => return Err(format!("the {name} is missing")),
        Err(_) if field.strip_prefix(b"-").is_some_and(is_digits) => "is negative".to_owned(),
        Err(_) => "is not an integer".to_owned(),
    };
    Err(format!("{name} {} {problem}", shown(field)))
}

/// An index written from 1 to `count`, returned from 0.
pub(crate) fn index(field: &[u8], name: &str, count: u32) -> Result<u32, String> {
    match unsigned(field, name, u64::MAX)? {
        index if (1..=u64::from(count)).contains(&index) => Ok(index as u32 - 1),
        index => Err(format!("{name} {index} is outside the range 1 to {count}")),
    }
}

/// A real number, whose exponent may be Fortran's `D`.
pub(crate) fn real(field: &[u8], name: &str) -> Result<f64, String> {
    let text = str::from_utf8(field).unwrap_or_default();
    text.parse().or_else(|_| text.replace(['d', 'D'], "e").parse()).map_err(|_| match field {
        [] => format!("the {name} is missing"),
        _ if field.contains(&b',') => format!("{name} {} is not a number: {COMMA_ADVICE}", shown(field)),
        _ => format!("{name} {} is not a number", shown(field)),
    })
}

pub(crate) fn is_real(cell: &[u8]) -> bool {
    str::from_utf8(cell).is_ok_and(|text| text.parse::<f64>().is_ok())
        || starts_like_a_number(cell) && real(cell, "cell").is_ok()
}

pub(crate) fn is_missing_mark(cell: &[u8]) -> bool {
    MISSING_MARKS.iter().any(|mark| cell.eq_ignore_ascii_case(mark.as_bytes()))
}

/// Whether `line` starts with the mark of a missing number, and would pass for a comment if that is `#N/A`.
pub(crate) fn opens_with_missing_mark(line: &[u8]) -> bool {
    line.split(|byte| b" \t,;|\"".contains(byte)).find(|cell| !cell.is_empty()).is_some_and(is_missing_mark)
}

/// Whether `cell` is text, rather than a number that is good, mistyped or missing.
pub(crate) fn is_word(cell: &[u8]) -> bool {
    !cell.is_empty() && !starts_like_a_number(cell) && !is_real(cell) && !is_missing_mark(cell)
}

/// The integer that `cell` spells in the one plain way: no sign, point or leading zero.
pub(crate) fn plain_integer(cell: &[u8]) -> Option<u64> {
    let is_plain = matches!(cell, [_] | [b'1'..=b'9', ..]) && cell.len() < 20 && is_digits(cell);
    is_plain.then(|| cell.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0')))
}

pub(crate) fn text(cell: &[u8]) -> Result<&str, String> {
    str::from_utf8(cell).map_err(|_| format!("{} is not UTF-8: save the file as UTF-8", shown(cell)))
}

/// Text from a file, quoted, shortened and safe to print.
pub(crate) fn shown(text: &[u8]) -> String {
    let start = String::from_utf8_lossy(&text[..text.len().min(MAX_SHOWN_BYTES)]);
    format!("{start:?}{}", if text.len() > MAX_SHOWN_BYTES { "..." } else { "" })
}

/// Whether `cell` is a number, or a mistyped one, rather than a word.
pub(crate) fn starts_like_a_number(cell: &[u8]) -> bool {
    cell.iter().find(|byte| !b"+-.\"'".contains(byte)).is_some_and(u8::is_ascii_digit)
}

fn is_digits(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}
