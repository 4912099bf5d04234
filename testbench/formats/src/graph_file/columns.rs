//! Finds the columns of an edge list from its header.

use crate::text::{Table, column_named};

const SOURCES: [&str; 4] = ["source", "src", "from", "origin"];
const TARGETS: [&str; 6] = ["target", "dst", "destination", "to", "dest", "tgt"];
/// These name the ends of an edge only beside a word for a vertex, as in `:START_ID` and `node_1`.
const WEAK_PAIRS: [(&str, &str); 2] = [("start", "end"), ("1", "2")];
const VERTEX_WORDS: [&str; 3] = ["id", "node", "vertex"];
/// `valid_from` and `valid_to` are no ends.
const TIME_WORDS: [&str; 4] = ["time", "date", "year", "valid"];
const WEIGHTS: [&str; 6] = ["weight", "weights", "cost", "length", "distance", "value"];
const NOT_ENDS: [&str; 11] =
    ["", "edge", "edgeid", "index", "type", "label", "relation", "time", "timestamp", "date", "creationdate"];

/// Whether a row with these keys is a header wherever it stands. `node1 node2` could be an edge.
pub(super) fn is_header(keys: &[String]) -> bool {
    best_pair(keys).is_some_and(|(rank, _)| rank < 2)
}

/// The source and the target, if the header names them.
pub(super) fn named(keys: &[String]) -> Option<[usize; 2]> {
    best_pair(keys).map(|(_, ends)| ends)
}

/// Two keys that differ only in such as `from` and `to`, and their rank: 0 is the plainest.
fn best_pair(keys: &[String]) -> Option<(u8, [usize; 2])> {
    let pairs = SOURCES.into_iter().flat_map(|from| TARGETS.map(|to| (from, to))).chain(WEAK_PAIRS);
    let rank = |(from, to): (&str, &str), source: usize| {
        let key = Some(&keys[source]).filter(|key| key.contains(from))?;
        let (other, rest) = (key.replacen(from, to, 1), key.replacen(from, "", 1));
        let target = keys.iter().position(|key| *key == other)?;
        let has = |words: &[&str]| words.iter().any(|word| rest.contains(word));
        let rank = match from {
            // A comment such as `source -> target` is no header.
            _ if target == source + 2 && ["", "to"].contains(&&*keys[source + 1]) => return None,
            _ if has(&TIME_WORDS) => return None,
            "1" if has(&VERTEX_WORDS) => 2,
            _ if has(&VERTEX_WORDS) => 1,
            "start" if rest.is_empty() && source < 2 => 2,
            "start" | "1" => return None,
            _ => 2 * u8::from(!rest.is_empty()),
        };
        Some((rank, [source, target]))
    };
    let found = pairs.flat_map(|pair| (0..keys.len().min(256)).filter_map(move |source| rank(pair, source)));
    found.min_by_key(|(rank, _)| *rank)
}

/// The first two columns that could hold ids, if the header says nothing against them.
pub(super) fn first_two(table: &Table) -> Option<[usize; 2]> {
    let (keys, width) = (table.keys(), table.opening[0].len().max(2));
    let is_empty = |&column: &usize| table.opening.iter().all(|row| row.get(column).is_empty());
    let columns = (usize::from(table.has_labels())..width).skip_while(is_empty);
    // Runs of tabs may align the columns.
    let columns =
        Vec::from_iter(columns.filter(|column| table.rows.delimiter != Some(b'\t') || !is_empty(column)));
    let key = |column: usize| keys.get(column).map_or("?", String::as_str);
    let is_no_end =
        |column: &usize| columns.len() > 2 && [&NOT_ENDS[..], &WEIGHTS].concat().contains(&key(*column));
    let rest = &columns[columns.iter().take_while(|column| is_no_end(column)).count()..];
    let &[source, target, ref more @ ..] = rest else { return keys.is_empty().then_some([0, 1]) };
    let has = |column, words: &[&str]| words.iter().any(|word| key(column).starts_with(word));
    let may_number_edges = key(source) == "id" && !more.iter().all(is_no_end);
    let may_be_swapped = has(source, &TARGETS[..3]) || has(target, &SOURCES[..2]);
    (!is_no_end(&target) && !may_number_edges && !may_be_swapped).then_some([source, target])
}

/// The column that is named as the weight, or else the one after the ids.
pub(super) fn weight(table: &Table, ends: [usize; 2]) -> Result<usize, &'static str> {
    let after_ids = ends[0].max(ends[1]) + 1;
    match column_named(&table.keys(), &WEIGHTS) {
        Some(column) if !ends.contains(&column) => Ok(column),
        _ if table.header.as_ref().is_some_and(|header| header.width() > after_ids + 1) => {
            Err("several columns could be the weight: name one `weight`")
        }
        _ if table.opening[0].len() > after_ids => Ok(after_ids),
        _ => Err("the file has no weights: expected a column of them after the ids"),
    }
}
