//! Splits a file into rows, all in one dialect: as CSV if it has a delimiter, and otherwise on blanks.

use std::io::{self, Read};

use csv::ByteRecord;

use super::{Lines, Row, dialect, field};
use crate::InputError;
use crate::memory::check_memory;

/// A quoted cell that runs on for more lines has lost its closing quote.
const MAX_LINES_IN_A_ROW: u64 = 1000;
/// A longer line is split only if there is memory for its cells.
const LONG_LINE_BYTES: usize = 1 << 16;

pub(crate) struct Rows {
    csv: csv::Reader<Feed>,
    pub(crate) delimiter: Option<u8>,
    /// Whether a line such as `#rust,about,languages` is given as a row, for the table to judge.
    pub(super) keeps_marked: bool,
    /// The last comment above the first row, split as a row is.
    pub(super) comment: Option<Row>,
    /// The last line so far that has delimiters and nothing else.
    pub(super) last_empty_row: u64,
}

impl Rows {
    pub(crate) fn new(mut lines: Lines) -> Result<Self, InputError> {
        let opening = lines.opening()?;
        let may_be_data = |line: &&[u8]| !dialect::comment(line).is_some_and(dialect::stands_apart);
        let voters = opening.iter().copied().filter(may_be_data).map(|line| dialect::uncommented(line, None));
        let delimiter = dialect::delimiter(&Vec::from_iter(voters));
        let comment = opening.iter().map_while(|line| dialect::comment(line)).last().map(|text| {
            let text =
                text.windows(2).position(|pair| pair == b": ").map_or(text, |colon| &text[colon + 1..]);
            match delimiter {
                Some(delimiter) => Row::of(text.split(|&byte| byte == delimiter)),
                None => Row::of(field::words(text)),
            }
        });
        let mut csv = csv::ReaderBuilder::new();
        csv.delimiter(delimiter.unwrap_or(b',')).has_headers(false).flexible(true);
        let csv = csv.from_reader(Feed { lines, start: 0, given: 0, end: 0 });
        Ok(Self { csv, delimiter, keeps_marked: false, comment, last_empty_row: 0 })
    }

    /// Reads the next row that has a filled cell; false at the end of the file.
    pub(crate) fn read(&mut self, row: &mut Row) -> Result<bool, InputError> {
        while self.csv.get_mut().lines.advance()? {
            let feed = self.csv.get_mut();
            let line = feed.lines.current();
            let has_cells =
                || self.delimiter.is_some_and(|delimiter| line.contains(&delimiter)) && !line.contains(&b'"');
            let is_skipped = |comment| !self.keeps_marked || dialect::stands_apart(comment) && !has_cells();
            if line.is_empty() || dialect::comment(line).is_some_and(is_skipped) {
                continue;
            }
            if line.len() > LONG_LINE_BYTES {
                check_memory(16 * line.len()).map_err(|problem| feed.lines.error(problem))?;
            }
            (row.line, row.opens_with) = (feed.lines.number(), line[0]);
            let line = dialect::uncommented(line, self.delimiter);
            if self.delimiter.is_none() {
                split_on_blanks(line, &mut row.cells);
            } else {
                (feed.start, feed.given, feed.end) = (row.line, 0, line.len());
                self.csv
                    .read_byte_record(&mut row.cells)
                    .map_err(|error| self.lines().error_at(row.line, error))?;
            }
            if row.filled().any(|cell| cell.iter().any(|byte| !b",;".contains(byte))) {
                return Ok(true);
            } else if row.len() > 1 {
                self.last_empty_row = row.line;
            }
        }
        Ok(false)
    }

    pub(crate) fn lines(&self) -> &Lines {
        &self.csv.get_ref().lines
    }

    /// The dialect, in words.
    pub(crate) fn dialect(&self) -> String {
        match self.delimiter {
            None => "split on blanks".into(),
            Some(b'\t') => "split on tabs".into(),
            Some(delimiter) => format!("split on '{}'", char::from(delimiter)),
        }
    }
}

/// A cell may be in quotes, as R writes it, and NetworkX's `{..}` is one cell.
fn split_on_blanks(line: &[u8], cells: &mut ByteRecord) {
    cells.clear();
    let mut rest = line.trim_ascii();
    while let [first, ..] = rest {
        let ends_at = |end: &usize| rest.get(*end).is_none_or(u8::is_ascii_whitespace);
        let closed_by = |closer| (2..=rest.len()).filter(ends_at).find(|end| rest[end - 1] == closer);
        let (end, quotes) = match first {
            b'"' if let Some(end) = closed_by(b'"') => (end, 1),
            b'{' if let Some(end) = closed_by(b'}') => (end, 0),
            _ => (rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len()), 0),
        };
        cells.push_field(&rest[quotes..end - quotes]);
        rest = rest[end..].trim_ascii_start();
    }
}

/// Gives the CSV parser the current line. The parser asks for another only from within quotes.
struct Feed {
    lines: Lines,
    /// The row's first line.
    start: u64,
    /// How many bytes it has had of those up to `end`, and of the line feed after them.
    given: usize,
    end: usize,
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given > self.end {
            if !self.lines.advance().map_err(io::Error::other)?
                || self.lines.number() > self.start + MAX_LINES_IN_A_ROW
            {
                return Err(io::Error::other("a quote is opened and never closed"));
            }
            (self.given, self.end) = (0, self.lines.current().len());
            check_memory(16 * self.end).map_err(io::Error::other)?;
        }
        let mut length = (&self.lines.current()[self.given..self.end]).read(buffer)?;
        if let Some(next) = buffer.get_mut(length) {
            *next = b'\n';
            length += 1;
        }
        self.given += length;
        Ok(length)
    }
}
