//! One row of a table.

use csv::ByteRecord;

use super::field;

#[derive(Clone, Default)]
pub(crate) struct Row {
    /// The line on which it starts; 0 for a header that is a comment.
    pub(crate) line: u64,
    /// The first byte of that line.
    pub(super) opens_with: u8,
    pub(super) cells: ByteRecord,
}

impl Row {
    pub(crate) fn of(cells: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        Self { cells: cells.into_iter().collect(), ..Self::default() }
    }

    /// A cell, trimmed. Those past the end are empty.
    pub(crate) fn get(&self, column: usize) -> &[u8] {
        let cell = self.cells.get(column).unwrap_or_default();
        match cell.trim_ascii() {
            // A quote opens a cell for CSV only as its very first byte, but people type a space after a comma.
            [b'"', inner @ .., b'"'] if cell[0] == b' ' => inner.trim_ascii(),
            [b'\'', inner @ .., b'\''] if field::is_real(inner.trim_ascii()) => inner.trim_ascii(),
            trimmed => trimmed,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    /// Its length without the empty cells at its end.
    pub(crate) fn width(&self) -> usize {
        (0..self.len()).rfind(|&column| !self.get(column).is_empty()).map_or(0, |last| last + 1)
    }

    pub(crate) fn filled(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|column| self.get(column)).filter(|cell| !cell.is_empty())
    }

    /// Whether its filled cells are 0, 1 and so on, as pandas heads columns that have no names.
    pub(crate) fn counts_from_zero(&self) -> bool {
        self.filled().zip(0..).all(|(cell, count)| field::plain_integer(cell) == Some(count))
    }

    /// Its cells as names of columns: in lower case, and only letters and digits.
    pub(crate) fn keys(&self) -> Vec<String> {
        let key = |column| {
            let name = String::from_utf8_lossy(self.get(column)).to_lowercase();
            // Neo4j's are such as `person:START_ID(Person)` and `weight:float`.
            let name = match name.split('(').next().unwrap_or_default().split_once(':') {
                Some((name, role)) if name.is_empty() || role.ends_with("id") => role,
                Some(("unnamed", _)) => "",
                Some((name, _)) => name,
                None => name.split('(').next().unwrap_or_default(),
            };
            name.replace(|letter: char| !letter.is_alphanumeric(), "")
        };
        (0..self.len()).map(key).collect()
    }

    /// The row as its line has it, but for quotes.
    pub(crate) fn joined(&self, delimiter: u8) -> Vec<u8> {
        Vec::from_iter(&self.cells).join(&delimiter)
    }

    /// The row, for a message.
    pub(crate) fn shown(&self) -> String {
        field::shown(&self.filled().take(32).collect::<Vec<_>>().join(&b' '))
    }
}

/// The column whose key is the earliest of `choices`.
pub(crate) fn column_named(keys: &[String], choices: &[&str]) -> Option<usize> {
    choices.iter().find_map(|choice| keys.iter().position(|key| key == choice))
}
