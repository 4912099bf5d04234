//! What a user says of a file, to settle what it leaves ambiguous. Both types can be flattened into `clap` flags.

use crate::text::{Row, Table};
use crate::{GraphFormat, InputError};

/// How to read a table. What is left out is found from the file.
#[derive(Clone, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct TableOptions {
    /// The columns of the ids, by header or by number from 1
    #[arg(long, value_delimiter = ',', value_name = "A,B")]
    pub columns: Vec<String>,
    /// Whether the first row is a header [default: as the file shows]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new(), hide_possible_values = true)]
    pub header: Option<bool>,
}

/// How to read a graph. What is left out is found from the file.
#[derive(Clone, Debug, Default, clap::Args)]
#[non_exhaustive]
pub struct GraphOptions {
    /// edges, names, adjlist, mtx, dimacs or metis [default: as the file and its extension show]
    #[arg(long)]
    pub format: Option<GraphFormat>,
    /// For an edge list.
    #[command(flatten)]
    pub table: TableOptions,
}

impl TableOptions {
    /// Whether a header with these keys has a column that the user chose by name.
    pub(crate) fn names_any(&self, keys: &[String]) -> bool {
        let by_name = self.columns.iter().filter(|name| name.trim().parse::<usize>().is_err());
        Row::of(by_name).keys().iter().any(|key| !key.is_empty() && keys.contains(key))
    }

    /// The `N` columns that the user chose, from 0.
    pub(crate) fn chosen<const N: usize>(&self, table: &Table) -> Result<Option<[usize; N]>, InputError> {
        let Some(first) = table.opening.first().filter(|_| !self.columns.is_empty()) else { return Ok(None) };
        let top = table.header.as_ref().filter(|header| header.line > 0).unwrap_or(first);
        let (header, keys) = (table.header.clone().unwrap_or_default(), table.keys());
        let find = |name: &String| match name.trim().parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&column| column < top.len().max(first.len())),
            Err(_) => (0..header.len())
                .find(|&column| header.get(column) == name.trim().as_bytes())
                .or_else(|| keys.iter().position(|key| *key == Row::of([name]).keys()[0])),
        };
        let found = self.columns.iter().map(find).collect::<Option<Vec<_>>>();
        let distinct = found.filter(|found| (1..found.len()).all(|at| !found[..at].contains(&found[at])));
        distinct.and_then(|found| found.try_into().ok()).map(Some).ok_or_else(|| {
            let (given, shown) = (self.columns.join(","), top.shown());
            table.error(top, format!("--columns {given}: expected {N} different columns of {shown}, by name or by number from 1"))
        })
    }
}
