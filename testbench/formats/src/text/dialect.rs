//! Chooses the one delimiter of a file, and tells comments from data.

use super::field;

/// In order of preference: a comma is the likeliest to be part of a cell.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// A row of numbers outvotes all the titles above it.
const VOTES_OF_NUMBERS: usize = 8;

/// The delimiter that most of the lines have; `None` if they are split on blanks.
pub(super) fn delimiter(lines: &[&[u8]]) -> Option<u8> {
    let mut votes = [0; 256];
    for line in lines.iter().map(|line| line.trim_ascii()) {
        let ends = |byte: &u8| *byte == b' ' || DELIMITERS.contains(byte);
        let (first, rest) = line.split_at(line.iter().position(ends).unwrap_or(line.len()));
        let next = rest.iter().find(|&&byte| byte != b' ').filter(|byte| ends(byte));
        let second = rest.trim_ascii_start().split(ends).next().unwrap_or_default();
        if field::is_real(first) && (next.is_some() || field::is_real(second)) {
            votes[usize::from(*next.unwrap_or(&b' '))] += VOTES_OF_NUMBERS;
            continue;
        }
        let found = DELIMITERS.into_iter().filter(|&delimiter| bare(line).any(|byte| byte == delimiter));
        match found.map(|delimiter| votes[usize::from(delimiter)] += 1).count() {
            0 if !rest.is_empty() => votes[usize::from(b' ')] += 1,
            _ => {}
        }
    }
    let best = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| votes[usize::from(delimiter)])?;
    // Between numbers, tabs are mere blanks if their count varies, or if there are just two and so no empty cell.
    let tabs = |line: &[u8]| line.iter().filter(|&&byte| byte == b'\t').count();
    let is_pair = |line: &&[u8]| tabs(line) == 1 && field::words(line).count() == 2;
    let is_aligned = lines.iter().all(|line| has_only_numbers(line))
        && (lines.iter().all(is_pair) || lines.iter().any(|line| tabs(line) != tabs(lines[0])));
    (votes[usize::from(best)] >= votes[usize::from(b' ')].max(1) && !(best == b'\t' && is_aligned))
        .then_some(best)
}

/// The bytes outside quotes and brackets, such as those of NetworkX's `{'weight': 2, 'year': 1999}`.
fn bare(line: &[u8]) -> impl Iterator<Item = u8> {
    let mut closer = None;
    line.iter().copied().filter(move |&byte| {
        let was_bare = closer.is_none();
        closer = match (closer, byte) {
            (None, b'"') => Some(b'"'),
            (None, b'{') => Some(b'}'),
            (None, b'(') if line.contains(&b')') => Some(b')'),
            _ => closer.filter(|&closer| closer != byte),
        };
        was_bare
    })
}

fn has_only_numbers(text: &[u8]) -> bool {
    text.iter().all(|byte| b"0123456789.+-eE ".contains(byte) || DELIMITERS.contains(byte))
}

/// What follows the `#` or `%` that opens a line. A spreadsheet may have put the line in quotes.
pub(super) fn comment(line: &[u8]) -> Option<&[u8]> {
    match line.trim_ascii_start() {
        [b'#' | b'%', rest @ ..] | [b'"', b'#' | b'%', rest @ ..]
            if !field::opens_with_missing_mark(line) =>
        {
            Some(rest)
        }
        _ => None,
    }
}

/// Whether the mark before this text stands apart from it, unlike that of the name `#rust`.
pub(super) fn stands_apart(comment: &[u8]) -> bool {
    comment.first().is_none_or(|byte| b" \t#%".contains(byte))
}

/// The line without a comment after its data. `C#`, `50%` and the cell `Track # 2` are data.
pub(super) fn uncommented(line: &[u8], delimiter: Option<u8>) -> &[u8] {
    let opens_comment = |&at: &usize| {
        let (data, is_apart) = (&line[..at], stands_apart(&line[at + 1..]));
        match data.last() {
            Some(&before) if Some(before) == delimiter => false,
            Some(b' ' | b'\t') if is_apart => {
                has_only_numbers(data) || delimiter.is_none() && !data.contains(&b'"')
            }
            Some(b' ') => has_only_numbers(data) && !field::is_real(data.trim_ascii()),
            _ => false,
        }
    };
    &line[..memchr::memchr2(b'#', b'%', line).filter(opens_comment).unwrap_or(line.len())]
}
