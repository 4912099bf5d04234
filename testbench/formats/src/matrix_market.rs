//! Reads the entries of a Matrix Market file, for graphs and matrices alike.

use crate::text::{Lines, field};
use crate::{InputError, MAX_EDGES, MAX_VERTICES};

const BANNER: &str = "%%MatrixMarket matrix FORMAT FIELD SYMMETRY";

/// A row and a column, both from 0, and the value there.
pub(crate) type Entry = (u32, u32, f64);

#[derive(Clone, Copy, PartialEq)]
enum Values {
    Real,
    Integer,
    Pattern,
}

#[derive(Clone, Copy, PartialEq)]
enum Symmetry {
    General,
    Symmetric,
    Skew,
}

const VALUES: [(&str, Values); 5] = [
    ("real", Values::Real),
    ("double", Values::Real),
    ("integer", Values::Integer),
    // SciPy writes it.
    ("unsigned-integer", Values::Integer),
    ("pattern", Values::Pattern),
];
const SYMMETRIES: [(&str, Symmetry); 3] =
    [("general", Symmetry::General), ("symmetric", Symmetry::Symmetric), ("skew-symmetric", Symmetry::Skew)];

/// What a file says before its entries.
pub(crate) struct Header {
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    stored_entries: u64,
    /// It is an array, which lists every position, zeros too.
    pub(crate) is_dense: bool,
    values: Values,
    symmetry: Symmetry,
}

impl Header {
    /// Reads the banner and the size line, and leaves `lines` on the latter.
    pub(crate) fn read(lines: &mut Lines) -> Result<Self, InputError> {
        if !lines.advance_to(|line| !line.is_empty())? {
            return Err(lines.error_without("Matrix Market banner"));
        }
        let header = Self::of_banner(lines.current()).map_err(|problem| lines.error(problem))?;
        if !lines.advance_to_content(b"%")? {
            return Err(lines.error("the file ends before the size line"));
        }
        header.with_size(lines.current()).map_err(|problem| lines.error(problem))
    }

    /// Whether the entries have positions but no values.
    pub(crate) fn is_pattern(&self) -> bool {
        self.values == Values::Pattern
    }

    pub(crate) fn is_mirrored(&self) -> bool {
        self.symmetry != Symmetry::General
    }

    pub(crate) fn read_as(&self) -> String {
        let layout = if self.is_dense { "array" } else { "coordinates" };
        format!("Matrix Market {layout}{}", if self.is_mirrored() { ", mirrored" } else { "" })
    }

    /// Reads the rest of the file, and gives `visit` each entry, zeros and repeats included.
    ///
    /// An entry off the diagonal of a symmetric matrix is followed by its mirror image. A pattern entry is 1.
    pub(crate) fn read_entries(
        &self,
        lines: &mut Lines,
        mut visit: impl FnMut(Entry) -> Result<(), String>,
    ) -> Result<(), InputError> {
        let mut array_positions = self.array_positions();
        lines.for_each_stated(self.stored_entries, "entries", b"%", |line| {
            let (row, column, value) = self.parse_entry(line, &mut array_positions)?;
            let mirror_image = match self.symmetry {
                Symmetry::Symmetric if row != column => Some((column, row, value)),
                Symmetry::Skew if row != column => Some((column, row, -value)),
                Symmetry::Skew if value != 0.0 => {
                    return Err("the diagonal of a skew-symmetric matrix must be zero".to_owned());
                }
                _ => None,
            };
            visit((row, column, value))?;
            mirror_image.map_or(Ok(()), &mut visit)
        })
    }

    /// The header of an empty matrix of the kind that the banner names.
    fn of_banner(line: &[u8]) -> Result<Self, String> {
        if !is_banner(line) {
            return Err(format!("expected `{BANNER}`, found {}", field::shown(line)));
        }
        let [_, object, layout, values, symmetry] = field::exact_words(line, BANNER)?;
        keyword(object, &[("matrix", ())])?;
        let is_dense = keyword(layout, &[("coordinate", false), ("array", true)])?;
        let (values, symmetry) = (keyword(values, &VALUES)?, keyword(symmetry, &SYMMETRIES)?);
        if values == Values::Pattern && (is_dense || symmetry == Symmetry::Skew) {
            return Err("a pattern matrix cannot be an array or skew-symmetric".to_owned());
        }
        Ok(Self { rows: 0, columns: 0, stored_entries: 0, is_dense, values, symmetry })
    }

    fn with_size(self, size_line: &[u8]) -> Result<Self, String> {
        let (rows, columns, entries) = if self.is_dense {
            let [rows, columns] = field::exact_words(size_line, "ROWS COLUMNS")?;
            (rows, columns, None)
        } else {
            let [rows, columns, entries] = field::exact_words(size_line, "ROWS COLUMNS ENTRIES")?;
            (rows, columns, Some(entries))
        };
        let rows = field::unsigned(rows, "row count", MAX_VERTICES)?;
        let columns = field::unsigned(columns, "column count", MAX_VERTICES)?;
        if self.is_mirrored() && rows != columns {
            return Err(format!("a matrix with symmetry must be square, not {rows} x {columns}"));
        }

        let max_stored = if self.is_mirrored() { MAX_EDGES / 2 } else { MAX_EDGES };
        let stored_entries = match (entries, self.symmetry) {
            (Some(entries), _) => field::unsigned(entries, "entry count", max_stored)?,
            (None, Symmetry::General) => rows * columns,
            (None, Symmetry::Symmetric) => rows * (rows + 1) / 2,
            (None, Symmetry::Skew) => rows * rows.saturating_sub(1) / 2,
        };
        if stored_entries > max_stored {
            return Err(format!("an array of {stored_entries} entries is above the limit of {max_stored}"));
        }
        Ok(Self { rows: rows as u32, columns: columns as u32, stored_entries, ..self })
    }

    /// Where an array's values belong: down each column, and only below the diagonal given symmetry.
    fn array_positions(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..self.columns).flat_map(|column| {
            let first_row = match self.symmetry {
                Symmetry::General => 0,
                Symmetry::Symmetric => column,
                Symmetry::Skew => column + 1,
            };
            (first_row..self.rows).map(move |row| (row, column))
        })
    }

    fn parse_entry(
        &self,
        line: &[u8],
        array_positions: &mut impl Iterator<Item = (u32, u32)>,
    ) -> Result<Entry, String> {
        if self.is_dense {
            let [value] = field::exact_words(line, "VALUE")?;
            let (row, column) = array_positions.next().expect("each stored entry has a position");
            return Ok((row, column, self.parse_value(value)?));
        }
        let (row, column, value) = if self.is_pattern() {
            let [row, column] = field::exact_words(line, "ROW COLUMN")?;
            (row, column, 1.0)
        } else {
            let [row, column, value] = field::exact_words(line, "ROW COLUMN VALUE")?;
            (row, column, self.parse_value(value)?)
        };
        Ok((field::index(row, "row", self.rows)?, field::index(column, "column", self.columns)?, value))
    }

    fn parse_value(&self, text: &[u8]) -> Result<f64, String> {
        let value = field::real(text, "value")?;
        if self.values == Values::Integer && value.fract() != 0.0 {
            return Err(format!("value {} is not an integer, as the banner requires", field::shown(text)));
        }
        Ok(value)
    }
}

/// Whether `line` opens a Matrix Market file. Some published collections write a single `%`.
pub(crate) fn is_banner(line: &[u8]) -> bool {
    field::words(line).next().is_some_and(|word| {
        word.eq_ignore_ascii_case(b"%%MatrixMarket") || word.eq_ignore_ascii_case(b"%MatrixMarket")
    })
}

fn keyword<T: Copy>(word: &[u8], choices: &[(&str, T)]) -> Result<T, String> {
    let choice = choices.iter().find(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()));
    choice.map(|&(_, meaning)| meaning).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("{} is not supported: expected {}", field::shown(word), names.join(" or "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(kind: &str, body: &str) -> Vec<Entry> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, format!("%%MatrixMarket matrix {kind}\n{body}")).unwrap();
        let mut lines = Lines::open(file.path()).unwrap();
        let mut entries = Vec::new();
        Header::read(&mut lines)
            .unwrap()
            .read_entries(&mut lines, |entry| {
                entries.push(entry);
                Ok(())
            })
            .unwrap();
        entries
    }

    #[test]
    fn coordinates_carry_their_values() {
        assert_eq!(
            entries("coordinate real general", "2 3 2\n1 3 -.5\n2 1 1D2"),
            [(0, 2, -0.5), (1, 0, 100.0)]
        );
        assert_eq!(
            entries("coordinate pattern symmetric", "2 2 2\n1 1\n2 1"),
            [(0, 0, 1.0), (1, 0, 1.0), (0, 1, 1.0)]
        );
        assert_eq!(entries("coordinate integer skew-symmetric", "2 2 1\n2 1 7"), [(1, 0, 7.0), (0, 1, -7.0)]);
    }

    #[test]
    fn arrays_run_down_the_columns() {
        assert_eq!(
            entries("array real general", "2 2\n1\n2\n3\n4"),
            [(0, 0, 1.0), (1, 0, 2.0), (0, 1, 3.0), (1, 1, 4.0)]
        );
        assert_eq!(
            entries("array real symmetric", "2 2\n1\n2\n3"),
            [(0, 0, 1.0), (1, 0, 2.0), (0, 1, 2.0), (1, 1, 3.0)]
        );
        assert_eq!(
            entries("array integer skew-symmetric", "3 3\n1\n2\n3"),
            [(1, 0, 1.0), (0, 1, -1.0), (2, 0, 2.0), (0, 2, -2.0), (2, 1, 3.0), (1, 2, -3.0)]
        );
    }
}
