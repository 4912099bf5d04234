//! Tells a table's titles and header from its data, by its opening rows.

use std::fmt::Display;

use super::lines::OPENING_LINES;
use super::{Lines, Row, Rows, dialect, field};
use crate::{InputError, MAX_TITLE_LINES};

pub(crate) struct Table {
    pub(crate) rows: Rows,
    /// It has a cell for a column of row labels, even if the file has none.
    pub(crate) header: Option<Row>,
    /// The first rows of data.
    pub(crate) opening: Vec<Row>,
    pub(crate) titles: usize,
    /// The header is a cell short, and only the first column's counting shows that it has row labels.
    pub(crate) has_guessed_labels: bool,
    /// The first column is free text, so that even `# 3,10,20` is a row.
    pub(crate) opens_with_text: bool,
    /// Such lines among the opening rows, which are otherwise comments.
    held: Vec<Row>,
    /// How many cells make a line such as `#rust,about,languages` a row.
    width: usize,
}

impl Table {
    /// `has_header` is the user's word, and `is_known` recognises a header by its names.
    ///
    /// A header of other words is recognised by the numbers below it. If the data `may_have_names`, such
    /// words could be data too, and are kept as that unless they are the only row of their kind.
    pub(crate) fn new(
        lines: Lines,
        has_header: Option<bool>,
        may_have_names: bool,
        is_known: impl Fn(&[String]) -> bool,
    ) -> Result<Self, InputError> {
        let mut table = Self::with_opening(lines, may_have_names)?;
        let (rows, is_delimited) = (&table.opening, table.rows.delimiter.is_some());
        let is_known_at = |at: usize| {
            // Split on blanks, a title such as "Links from here to there" has words beyond the columns.
            let widest = rows.iter().skip(at + 1).map(Row::len).max().filter(|_| !is_delimited);
            let mut keys = rows.get(at).map(Row::keys).unwrap_or_default();
            keys.truncate(widest.unwrap_or(usize::MAX));
            is_known(&keys)
        };
        let titles = count_titles(rows, may_have_names, is_known_at);
        let is_named = is_known_at(titles);
        let rows = &rows[titles..];
        let Some(first) = rows.first() else { return Ok(table) };

        // NumPy writes its header as a comment.
        let comment = table.rows.comment.clone().filter(|comment| {
            let is_name = |cell: &[u8]| field::is_word(cell) && !cell.contains(&b' ');
            let is_list = is_delimited && has_header.is_none() && comment.filled().all(is_name);
            comment.len() == first.len()
                && has_header != Some(false)
                && (is_list || is_known(&comment.keys()))
        });
        let is_evident = is_named || heads_numbers(rows);
        let is_header = has_header.map_or(is_evident, |said| said && (is_evident || comment.is_none()));
        // A line of counts that the user calls a header names no column.
        let are_counts = is_header && opens_with(first, field::is_real) && !first.counts_from_zero();
        let is_certain = is_named || !are_counts && (is_delimited || has_header.is_some());
        table.opening.drain(..titles);
        table.titles = titles;
        table.header = if is_header { Some(table.opening.remove(0)) } else { comment };
        table.fit_header(is_certain);
        Ok(table)
    }

    /// A table whose every row is data, so far.
    fn with_opening(lines: Lines, may_have_names: bool) -> Result<Self, InputError> {
        let (mut rows, mut opening, mut row) = (Rows::new(lines)?, Vec::new(), Row::default());
        rows.keeps_marked = may_have_names;
        while opening.len() < OPENING_LINES && rows.read(&mut row)? {
            opening.push(std::mem::take(&mut row));
        }
        let held = opening.extract_if(.., |row| is_like_a_comment(row)).collect();
        // Among numbers, `#1 2` is a comment.
        let plain =
            opening.iter().filter(|row| !is_marked(row)).skip_while(|row| opens_with(row, field::is_word));
        let ends = Vec::from_iter(plain.flat_map(|row| row.filled().take(2)));
        rows.keeps_marked &= ends.is_empty() || !ends.into_iter().all(field::is_real);
        let width = opening.iter().rfind(|row| !is_marked(row)).or(opening.last()).map_or(0, Row::len);
        opening.retain(|row| !is_marked(row) || rows.keeps_marked && row.len() == width);
        Ok(Self {
            rows,
            header: None,
            opening,
            titles: 0,
            has_guessed_labels: false,
            opens_with_text: false,
            held,
            width,
        })
    }

    /// R gives row labels no cell in the header, and a split on blanks loses the empty one of pandas.
    fn fit_header(&mut self, is_certain: bool) {
        let counts = self.opening.len() > 1 && self.counts_rows(0);
        let (Some(header), Some(first)) = (&mut self.header, self.opening.first()) else { return };
        let are_quoted = header.opens_with == b'"' && first.opens_with == b'"';
        if self.opening.iter().all(|row| row.width() == header.len() + 1)
            && (are_quoted || counts && (is_certain || header.opens_with == b' '))
        {
            self.has_guessed_labels = !are_quoted && header.opens_with != b' ';
            header.cells = [&b""[..]].into_iter().chain(&header.cells).collect();
        } else if !is_certain && header.len() != first.len() {
            (self.header, self.titles) = (None, self.titles + 1);
        }
    }

    /// The header's [keys](Row::keys), if there is one.
    pub(crate) fn keys(&self) -> Vec<String> {
        self.header.as_ref().map(Row::keys).unwrap_or_default()
    }

    /// Whether each row starts with a data frame's label for it, under no name.
    pub(crate) fn has_labels(&self) -> bool {
        matches!(&self.keys()[..], [first, second, ..] if first.is_empty() && !second.is_empty())
            && self.opening.first().is_some_and(|row| !row.get(0).is_empty())
    }

    /// Whether a column counts the opening rows, from 0 or from 1.
    pub(crate) fn counts_rows(&self, column: usize) -> bool {
        let numbers = || self.opening.iter().map(|row| field::plain_integer(row.get(column)));
        (0..2).any(|start| numbers().zip(start..).all(|(number, count)| number == Some(count)))
    }

    /// Whether two columns have a cell in common, as those of sources and targets mostly do.
    pub(crate) fn share_a_cell(&self, one: usize, other: usize) -> bool {
        self.opening.iter().any(|row| self.opening.iter().any(|next| row.get(one) == next.get(other)))
    }

    /// Whether the first row is what pandas writes above columns without names. It writes no comment.
    pub(crate) fn opens_like_pandas(&self) -> bool {
        self.header.is_none()
            && self.rows.comment.is_none()
            && matches!(&self.opening[..], [first, _, ..] if first.counts_from_zero())
    }

    /// Gives `visit` each row of data, and blames that row for its error.
    pub(crate) fn for_each(
        &mut self,
        mut visit: impl FnMut(&Row) -> Result<(), String>,
    ) -> Result<(), InputError> {
        let top = self.header.as_ref().map_or(0, |header| header.line);
        let (opens_with_text, width) = (self.opens_with_text, self.width);
        let is_data =
            |row: &Row| row.line > top && row.len() == width && (opens_with_text || !is_like_a_comment(row));
        let mut opening = self.opening.iter().chain(self.held.iter().filter(|row| is_data(row)));
        opening.try_for_each(|row| visit(row).map_err(|problem| self.error(row, problem)))?;
        let mut row = Row::default();
        while self.rows.read(&mut row)? {
            if !(self.rows.keeps_marked && is_marked(&row)) || is_data(&row) {
                visit(&row).map_err(|problem| self.error(&row, problem))?;
            }
        }
        Ok(())
    }

    pub(crate) fn error(&self, row: &Row, problem: impl Display) -> InputError {
        self.rows.lines().error_at(row.line, problem)
    }

    /// How the table was read, if these are the columns that were `used`.
    pub(crate) fn read_as(&self, used: &[usize]) -> String {
        let header = self.header.as_ref().map_or("no header".into(), |row| format!("header {}", row.shown()));
        let ignored = self.opening.first().map_or(0, Row::width).saturating_sub(used.len());
        let counted = |count, noun: &str, fate| match count {
            0 => String::new(),
            _ => format!(", {count} {noun}{} {fate}", if count == 1 { "" } else { "s" }),
        };
        let (titles, ignored) =
            (counted(self.titles, "title line", "skipped"), counted(ignored, "column", "ignored"));
        format!("{}, {header}{titles}{ignored}", self.rows.dialect())
    }
}

fn is_marked(row: &Row) -> bool {
    dialect::comment(row.get(0)).is_some()
}

fn is_like_a_comment(row: &Row) -> bool {
    dialect::comment(row.get(0)).is_some_and(dialect::stands_apart)
}

fn is_numeric(cell: &[u8]) -> bool {
    field::is_real(cell) || field::is_missing_mark(cell)
}

fn opens_with(row: &Row, is_of_kind: fn(&[u8]) -> bool) -> bool {
    row.filled().next().is_some_and(is_of_kind)
}

/// Whether one of the row's first two cells is in any of the `others`, as a vertex would be.
fn recurs(row: &Row, others: &[Row]) -> bool {
    row.filled()
        .take(2)
        .any(|cell| field::is_word(cell) && others.iter().flat_map(Row::filled).any(|other| other == cell))
}

/// The rows above the header or, if there is none, above the data.
fn count_titles(rows: &[Row], may_have_names: bool, is_known_at: impl Fn(usize) -> bool) -> usize {
    let words =
        rows.iter().take(MAX_TITLE_LINES + 1).take_while(|row| opens_with(row, field::is_word)).count();
    let (text, data) = rows.split_at(words);
    let numbers = data.iter().filter(|row| opens_with(row, is_numeric)).count();
    if 2 * numbers <= data.len() || !opens_with(&data[0], is_numeric) {
        // Among names, only a header below it shows that a line is a title.
        let odd = text.iter().take_while(|row| rows.last().is_some_and(|last| last.width() != row.width()));
        return (0..=odd.count()).find(|&at| is_known_at(at)).unwrap_or(0);
    }
    if let Some(header) = (0..words).rfind(|&at| is_known_at(at)) {
        return header;
    }
    let width = data[0].filled().count();
    let is_as_wide = |row: &&Row| row.filled().count() == width;
    let could_be_data = |row: &Row| {
        // `x 2` may be a damaged row, and `Nodes: 2` is none.
        let is_damaged =
            width > 1 && row.filled().count() >= width && row.filled().skip(1).all(field::is_real);
        is_damaged && !opens_with(row, |cell| cell.ends_with(b":"))
            || may_have_names
                && (recurs(row, data) || is_as_wide(&row) && text.iter().filter(is_as_wide).count() > 1)
    };
    let could_be_header = |row: &Row| match row.filled().nth(1) {
        Some(second) => field::is_word(second),
        None => width == 1 || row.get(0).is_empty(),
    };
    let first_of_data = text.iter().position(could_be_data);
    first_of_data.unwrap_or(words - usize::from(text.last().is_some_and(could_be_header)))
}

/// Whether the first row has words above a column of numbers, or leaves a gap above row labels, as `,0,1` does.
fn heads_numbers(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let Some(second) = below.first() else { return false };
    let has_numbers = |column| {
        let numbers = below.iter().filter(|row| is_numeric(row.get(column))).count();
        is_numeric(second.get(column)) && 2 * numbers > below.len()
    };
    let has_gap = first.get(0).is_empty() && !second.get(0).is_empty()
        || first.opens_with == b' ' && first.len() < second.len();
    has_gap && (first.counts_from_zero() || first.filled().all(field::is_word) && is_numeric(second.get(0)))
        || first.filled().take(2).all(field::is_word)
            && !recurs(first, below)
            && (0..first.len()).any(|column| field::is_word(first.get(column)) && has_numbers(column))
}
