//! Images as rows of numbers.

use std::io::{self, Write};

use super::Image;
use crate::InputError;
use crate::text::number_table::NumberTable;
use crate::text::{Lines, Row, field};

pub(super) fn read(lines: Lines, has_header: Option<bool>) -> Result<Image, InputError> {
    let mut numbers = NumberTable::new(lines, has_header, false)?;
    let (image, table) = (Image::of_numbers(&mut numbers, |_| Ok(()))?, &numbers.table);
    numbers.check_no_row_is_missing()?;
    // A first row of 0, 1, 2 is no surprise in a ramp, or among integers between blanks, which pandas seldom writes.
    let integers = |row: &Row| row.filled().map(field::plain_integer).collect::<Option<Vec<_>>>();
    let is_ramp = |row: Vec<u64>| row.is_sorted_by(|left, right| left + 1 == *right);
    if has_header.is_none()
        && table.opens_like_pandas()
        && !integers(&table.opening[1]).is_some_and(|row| table.rows.delimiter.is_none() || is_ramp(row))
    {
        let problem = "the first row may be a header, as it counts from 0 like that of pandas: say --header yes or --header no";
        return Err(table.error(&table.opening[0], problem));
    }
    Ok(image)
}

impl Image {
    /// `take_key` is given each row's id or label, if the table has them.
    pub(crate) fn of_numbers(
        numbers: &mut NumberTable,
        take_key: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<Self, InputError> {
        let pixels = numbers.read(take_key)?;
        let NumberTable { table, columns, .. } = numbers;
        let rows = pixels
            .len()
            .checked_div(columns.len())
            .ok_or_else(|| table.rows.lines().error_without("numbers"))?;
        let (sha256, read_as) =
            (table.rows.lines().sha256(), format!("rows of numbers, {}", table.read_as(columns)));
        Ok(Self { sha256: Some(sha256), read_as, ..Self::new(rows, columns.len(), pixels) })
    }
}

pub(super) fn write(image: &Image, output: &mut dyn Write) -> io::Result<()> {
    for (pixel, count) in image.pixels.iter().zip(1..) {
        let end = if count % image.columns == 0 { '\n' } else { '\t' };
        // `Debug` is as exact as `Display`, and uses an exponent in place of hundreds of zeros.
        write!(output, "{pixel:?}{end}")?;
    }
    Ok(())
}
