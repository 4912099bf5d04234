//! Reads the facts of a knowledge graph.

use std::path::Path;

use oxttl::NTriplesParser;

use crate::file_name::{has_extension, uncompressed};
use crate::limits::check_limit;
use crate::text::{Lines, Names, Row, Table, column_named};
use crate::{InputError, MAX_EDGES, TableOptions, memory};

const COLUMN_NAMES: [&[&str]; 3] = [
    &["head", "subject", "source", "from", "src", "startid", "sourceid", "headid", "h", "s"],
    &["relation", "predicate", "relationship", "rel", "type", "label", "relationid", "r", "p"],
    &["tail", "object", "target", "to", "dst", "endid", "targetid", "tailid", "t", "o"],
];

/// Distinct `head relation tail` facts. Names are numbered from 0 in the order of their bytes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Triples {
    /// The names of the heads and tails.
    pub entities: Vec<String>,
    /// The names of the relations.
    pub relations: Vec<String>,
    /// Each one's head, relation and tail, in order.
    pub facts: Vec<[u32; 3]>,
    /// The SHA-256, in hex, of the file as stored.
    pub sha256: String,
    /// How the file was read, in one line.
    pub read_as: String,
}

/// Reads N-Triples, or rows of three names. A header row may name the columns, and a title may stand above it.
pub fn read_triples(path: &Path) -> Result<Triples, InputError> {
    read_triples_with(path, &TableOptions::default())
}

/// Like [`read_triples`], with the user's word on the header and on the three columns.
pub fn read_triples_with(path: &Path, options: &TableOptions) -> Result<Triples, InputError> {
    let (mut entities, mut relations, mut facts) = (Names::default(), Names::default(), Vec::new());
    let mut add = |[head, relation, tail]: [&[u8]; 3]| {
        check_limit(facts.len() + 1, MAX_EDGES, "facts")?;
        let fact = [entities.number(head)?, relations.number(relation)?, entities.number(tail)?];
        memory::push(&mut facts, fact.map(|number| number as u32))
    };
    let mut lines = Lines::open(path)?;
    let first = lines.opening()?.into_iter().find(|line| !line.starts_with(b"#")).unwrap_or_default();
    let in_file = |problem| InputError::new(path, None, problem);
    if first.starts_with(b"@prefix") || first.starts_with(b"<?xml") {
        return Err(in_file("this is Turtle or RDF/XML: convert it with rdflib's `rdfpipe -o nt`".into()));
    }
    let is_rdf = has_extension(&uncompressed(path), "nt") || matches!(parse_rdf(first).next(), Some(Ok(_)));
    let (read_as, sha256) = if is_rdf {
        while lines.advance()? {
            let added =
                parse_rdf(lines.current()).try_for_each(|terms| add(terms?.each_ref().map(String::as_bytes)));
            added.map_err(|problem| lines.error(problem))?;
        }
        ("N-Triples".into(), lines.sha256())
    } else {
        read_table(lines, options, add)?
    };
    if facts.is_empty() {
        return Err(in_file("the file has no triples".into()));
    }

    let (entities, entity_ranks) = entities.sorted().map_err(in_file)?;
    let (relations, relation_ranks) = relations.sorted().map_err(in_file)?;
    for fact in &mut facts {
        let [head, relation, tail] = fact.map(|number| number as usize);
        *fact = [entity_ranks[head], relation_ranks[relation], entity_ranks[tail]];
    }
    facts.sort_unstable();
    facts.dedup();
    Ok(Triples { entities, relations, facts, sha256, read_as })
}

/// Each term as N-Triples spells it. Published graphs have IRIs that a strict parser refuses.
fn parse_rdf(line: &[u8]) -> impl Iterator<Item = Result<[String; 3], String>> {
    NTriplesParser::new().lenient().for_slice(line).map(|triple| match triple {
        Ok(triple) => {
            Ok([triple.subject.to_string(), triple.predicate.to_string(), triple.object.to_string()])
        }
        Err(error) => Err(format!("this is not N-Triples: {}", error.message().escape_debug())),
    })
}

/// Gives `add` the facts, and returns how it read the file, and the file's hash.
fn read_table(
    lines: Lines,
    options: &TableOptions,
    mut add: impl FnMut([&[u8]; 3]) -> Result<(), String>,
) -> Result<(String, String), InputError> {
    let named = |keys: &[String]| {
        let [head, relation, tail] = COLUMN_NAMES.map(|names| column_named(keys, names));
        Some([head?, relation?, tail?])
    };
    let mut table =
        Table::new(lines, options.header, true, |keys| named(keys).is_some() || options.names_any(keys))?;
    let Some(first) = table.opening.first() else { return Err(table.rows.lines().error_without("triples")) };
    let start = usize::from(table.has_labels());
    let chosen = options.chosen(&table)?.or(named(&table.keys()));
    let columns = chosen.unwrap_or([start, start + 1, start + 2]);
    let width = chosen.map_or(start + 3, |_| table.header.as_ref().unwrap_or(first).len());
    table.for_each(|row: &Row| {
        let names = columns.map(|column| row.get(column));
        let has_full_stop = row.width() == 4 && row.get(3) == b".";
        if row.width() > width && !has_full_stop || names.contains(&&[][..]) {
            let advice = "start a title with `#`, and choose among more columns with --columns";
            return Err(format!("expected a head, a relation and a tail, found {}; {advice}", row.shown()));
        }
        add(names)
    })?;
    let [head, relation, tail] = columns.map(|column| column + 1);
    let read_as = format!("triples in columns {head}, {relation} and {tail}, {}", table.read_as(&columns));
    Ok((read_as, table.rows.lines().sha256()))
}
