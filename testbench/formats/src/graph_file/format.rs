//! The graph formats, and how a file shows which it is.

use std::path::Path;
use std::str::FromStr;

use crate::file_name::{has_extension, uncompressed};
use crate::matrix_market;
use crate::text::field;

/// How a graph file is written. Parses from `edges`, `names`, `adjlist`, `mtx`, `dimacs` or `metis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GraphFormat {
    /// A pair of ids or names on each line: SNAP, CSV or Graphalytics. Any extension not named below.
    EdgeList,
    /// An edge list whose vertices are all names, even those that look like numbers.
    NamedEdgeList,
    /// A vertex and its neighbours on each line, `.adjlist`.
    AdjacencyList,
    /// A square Matrix Market matrix, `.mtx`.
    MatrixMarket,
    /// The formats of the DIMACS challenges: `.gr`, `.col`, `.clq` or `.dimacs`.
    Dimacs,
    /// METIS adjacency lists, `.graph`.
    Metis,
}

impl GraphFormat {
    pub(super) fn of_path(path: &Path) -> Self {
        let has = |extension| has_extension(&uncompressed(path), extension);
        let dimacs = ["gr", "col", "clq", "dimacs"].map(|extension| (extension, Self::Dimacs));
        [("mtx", Self::MatrixMarket), ("graph", Self::Metis), ("adjlist", Self::AdjacencyList)]
            .into_iter()
            .chain(dimacs)
            .find_map(|(extension, format)| has(extension).then_some(format))
            .unwrap_or(Self::EdgeList)
    }

    /// The format that a file's `opening` lines declare, or else that of its name.
    pub(super) fn of_input(path: &Path, opening: &[&[u8]]) -> Result<Self, String> {
        let lines = Vec::from_iter(opening.iter().map(|line| lowered(line)));
        let words =
            |at: usize| Vec::from_iter(lines.get(at).into_iter().flat_map(|line| line.split_whitespace()));
        let past = |marks: &[char]| words(lines.iter().take_while(|line| line.starts_with(marks)).count());
        let is_gml = |at| {
            matches!(
                (&words(at)[..], &words(at + 1)[..]),
                (["graph", "[", ..] | ["graph[", ..], _) | (["graph"], ["[", ..])
            )
        };
        let (name, reader) = match past(&['#', '%'])[..] {
            _ if opening.first().is_some_and(|line| matrix_market::is_banner(line)) => {
                return Ok(Self::MatrixMarket);
            }
            _ if matches!(past(&['c'])[..], ["p", "sp" | "edge" | "edges" | "col", _, _]) => {
                return Ok(Self::Dimacs);
            }
            _ if matches!(words(0)[..], ["%", "bip", ..] | ["%bip", ..]) => return Err(BIPARTITE.into()),
            _ if lines.iter().any(|line| line.contains("<gexf")) => ("GEXF", "read_gexf"),
            [first, ..] if first.starts_with("<?xml") || first.starts_with("<graphml") => {
                ("GraphML", "read_graphml")
            }
            _ if (0..lines.len()).any(is_gml) => ("GML", "read_gml"),
            ["*vertices" | "*network", ..] => ("Pajek", "read_pajek"),
            ["strict" | "digraph" | "graph", .., "{"] | ["digraph{" | "graph{", ..] => {
                ("Graphviz", "nx_pydot.read_dot")
            }
            [first, ..]
                if ["{\"", "[{", "[["].iter().any(|start| first.starts_with(start))
                    || ["{", "["].contains(&first) =>
            {
                return Err("this is JSON, which is not read: save the edges as CSV".into());
            }
            _ => return Ok(Self::of_path(path)),
        };
        Err(format!(
            "this is {name}, which is not read: convert it with NetworkX, as in \
             nx.to_pandas_edgelist(nx.{reader}(FILE)).to_csv(\"edges.csv\")"
        ))
    }
}

const BIPARTITE: &str = "KONECT's `bip` says that the graph is bipartite, so that the same id in the two columns is two \
    vertices: give the second column other ids, and then say --format edges";

/// Whether the first line is KONECT's `% sym` or SNAP's `# Undirected graph`.
pub(super) fn says_undirected(opening: &[&[u8]]) -> bool {
    let first = lowered(opening.first().unwrap_or(&&[][..])).replace(['"', ',', ';', ':'], " ");
    let words = Vec::from_iter(first.split_whitespace());
    matches!(words[..], ["%", "sym", ..] | ["%sym", ..] | ["#", "undirected", "graph", ..])
}

/// The first words of a line, in lower case.
fn lowered(line: &[u8]) -> String {
    let words = Vec::from_iter(field::words(&line[..line.len().min(256)]));
    String::from_utf8_lossy(&words.join(&b' ')).to_lowercase()
}

impl FromStr for GraphFormat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "edges" => Ok(Self::EdgeList),
            "names" => Ok(Self::NamedEdgeList),
            "adjlist" => Ok(Self::AdjacencyList),
            "mtx" => Ok(Self::MatrixMarket),
            "dimacs" => Ok(Self::Dimacs),
            "metis" => Ok(Self::Metis),
            _ => Err(format!(
                "unknown graph format {name:?}: expected names, adjlist, edges, mtx, dimacs or metis"
            )),
        }
    }
}
