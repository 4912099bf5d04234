//! Restates the failures of a build that rustc reports in terms of the library or the linker.

use std::collections::BTreeSet;

use crate::is_library;

/// Where the generated crate root appears to lie, in diagnostics and source lines.
pub const STUB_FOLDER: &str = "kvmsr-firmware/generated";

/// How rustc begins a failed `assert!` in a constant, which is how the library states its limits.
const BROKEN_LIMIT: &str = "error[E0080]: evaluation panicked: ";

/// A plainer message than rustc's, if there is one.
pub fn failed_build(diagnostics: &str) -> Option<String> {
    overflow(diagnostics).or_else(|| broken_limits(diagnostics)).or_else(|| link_errors(diagnostics))
}

/// rustc buries the linker's own words under its command line.
fn link_errors(diagnostics: &str) -> Option<String> {
    let lines = diagnostics.lines().map(|line| line.trim_start().trim_start_matches("= note: "));
    let is_own = |line: &&str| line.starts_with("rust-lld: error") || line.starts_with(">>> referenced by");
    let errors = Vec::from_iter(lines.filter(is_own).map(|line| line.trim_start_matches("rust-lld: ")));
    (!errors.is_empty()).then(|| errors.join("\n"))
}

/// The errors of the generated call of `main`, which have no line of the program. `file` has the text `source`.
pub fn bad_main(diagnostics: &str, file: &str, source: &str) -> Option<String> {
    let lines = diagnostics.lines().zip(diagnostics.lines().skip(1));
    let errors = Vec::from_iter(
        lines.filter(|(error, _)| error.starts_with("error") && !error.starts_with("error: aborting")),
    );
    let is_about_main = |(error, next): &(&str, &str)| {
        error.contains("of `main`")
            || place_after("--> ", next).is_some_and(|place| place.starts_with(STUB_FOLDER))
    };
    let has_own_error =
        errors.iter().any(|(_, next)| place_after("--> ", next).is_some_and(|place| !is_library(place)));
    let (error, _) = errors.into_iter().find(is_about_main).filter(|_| !has_own_error)?;
    let line = source.lines().position(|line| line.contains("fn main")).unwrap_or(0) + 1;
    Some(format!(
        "{}\n  at {file}:{line}\nnote: a program has `pub fn main(args: Args) -> Answer`, and may leave the answer out. \
         Both types are numbers, sets, or `pub` structs declared in `record!`",
        error.strip_prefix(BROKEN_LIMIT).unwrap_or(error)
    ))
}

fn overflow(diagnostics: &str) -> Option<String> {
    let (_, region) = diagnostics.split_once("will not fit in region '")?;
    let bytes = region.split_once("overflowed by ")?.1.split(' ').next()?;
    let part = if region.starts_with("CODE") { "code exceeds" } else { "statics exceed" };
    Some(format!("the program is too large: its {part} what any lane can hold by {bytes} bytes"))
}

/// rustc repeats a broken limit for each generic function that meets it, and points into the library.
fn broken_limits(diagnostics: &str) -> Option<String> {
    let mut limits = BTreeSet::new();
    for (error, next) in diagnostics.lines().zip(diagnostics.lines().skip(1)) {
        if error.starts_with("error") && !error.starts_with("error: aborting") {
            limits.insert(error.strip_prefix(BROKEN_LIMIT)?);
            place_after("--> ", next).filter(|place| is_library(place))?;
        }
    }
    let own = |mark| -> BTreeSet<_> {
        let starts = diagnostics.match_indices(mark).map(|(start, _)| &diagnostics[start..]);
        starts.filter_map(|text| place_after(mark, text)).filter(|place| !is_library(place)).collect()
    };
    let (calls, closures) = (own("--> "), own("closure@"));
    let (words, places) =
        if calls.is_empty() { ("in or around the closure at", closures) } else { ("at", calls) };
    let mut message = Vec::from_iter(limits).join("\n");
    message.extend(places.iter().map(|place| format!("\n  {words} {place}")));
    // Without a place, the types in rustc's text are the only clue.
    (!places.is_empty()).then_some(message)
}

/// The `file:line` that follows the mark.
fn place_after<'a>(mark: &str, text: &'a str) -> Option<&'a str> {
    let place = text.split_once(mark)?.1.lines().next()?;
    let place = &place[..place.match_indices(':').nth(1)?.0];
    place.ends_with(|last: char| last.is_ascii_digit()).then_some(place)
}
