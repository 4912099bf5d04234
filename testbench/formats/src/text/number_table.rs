//! Reads a table of numbers.

use super::{Lines, Table, column_named, field};
use crate::limits::check_limit;
use crate::{InputError, MAX_PIXELS, matrix_market, memory};

/// The names of a column that says whose each row is.
pub(crate) const KEY_NAMES: [&str; 8] =
    ["vertex", "id", "node", "vertexid", "nodeid", "name", "index", "nodeidx"];

pub(crate) struct NumberTable {
    pub(crate) table: Table,
    /// The column of ids or row labels.
    pub(crate) key: Option<usize>,
    /// Those of the numbers.
    pub(crate) columns: Vec<usize>,
}

impl NumberTable {
    /// A header decides the columns: those that it names, but for a key and remarks at the end.
    pub(crate) fn new(
        mut lines: Lines,
        has_header: Option<bool>,
        may_have_names: bool,
    ) -> Result<Self, InputError> {
        if lines.opening()?.first().is_some_and(|line| matrix_market::is_banner(line)) {
            return Err(lines.error_at(1, "this is Matrix Market, but plain rows of numbers are expected"));
        }
        let key_of = |keys: &[String]| column_named(keys, &KEY_NAMES).filter(|_| keys.len() > 1);
        let table = Table::new(lines, has_header, may_have_names, |keys| key_of(keys).is_some())?;
        let (keys, first) = (table.keys(), table.opening.first().cloned().unwrap_or_default());
        let has_labels = table.has_labels() || may_have_names && field::is_word(first.get(0));
        let key = key_of(&keys).or(has_labels.then_some(0));
        let is_named = |column| table.header.as_ref().is_none_or(|header| !header.get(column).is_empty());
        let is_spare = |column| {
            Some(column) == key
                || column == 0 && has_labels
                || !is_named(column) && first.get(column).is_empty()
        };
        let mut columns = Vec::from_iter((0..first.len()).filter(|&column| !is_spare(column)));
        let is_remark = |&mut column: &mut usize| {
            let mut cells = table.opening.iter().map(|row| row.get(column));
            column < keys.len() && !cells.clone().any(field::is_real) && cells.any(field::is_word)
        };
        while columns.len() > 1 && columns.pop_if(is_remark).is_some() {}
        Ok(Self { table, key, columns })
    }

    /// The numbers, row by row. `take_key` is given each row's key.
    pub(crate) fn read(
        &mut self,
        mut take_key: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<Vec<f64>, InputError> {
        let Self { table, key, columns } = self;
        let (length, named) = (table.opening.first().map_or(0, |row| row.len()), table.keys().len());
        let mut numbers = Vec::new();
        table.for_each(|row| {
            if row.len() < length.min(columns.last().map_or(0, |last| last + 1))
                || row.width() > length.max(named)
            {
                return Err(format!("the row's length is {}, but the first row's is {length}", row.len()));
            }
            check_limit(numbers.len() + columns.len(), MAX_PIXELS, "numbers")?;
            key.map_or(Ok(()), |key| take_key(row.get(key)))?;
            columns.iter().try_for_each(|&column| match row.get(column) {
                [] => Err(format!("column {} is empty, so pixels or values are missing: {FILL}", column + 1)),
                cell => memory::push(&mut numbers, field::real(cell, "value")?),
            })
        })?;
        Ok(numbers)
    }

    /// Refuses a row of empty cells among the data, which is how pandas writes a row of NaN.
    pub(crate) fn check_no_row_is_missing(&self) -> Result<(), InputError> {
        let Table { header, titles, opening, rows, .. } = &self.table;
        let below_titles = opening.first().filter(|_| *titles > 0);
        let top = header.as_ref().or(below_titles).map_or(0, |row| row.line);
        if rows.last_empty_row > top {
            let problem = format!("the row is empty, so pixels or values are missing: {FILL}");
            return Err(rows.lines().error_at(rows.last_empty_row, problem));
        }
        Ok(())
    }
}

const FILL: &str = "fill it in, with `nan` if need be, or delete it";
