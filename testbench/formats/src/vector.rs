//! Reads a dense vector.

use std::path::Path;

use crate::InputError;
use crate::text::number_table::NumberTable;
use crate::text::{Lines, field};

/// Reads exactly `len` numbers, one a line. Comments, empty rows and a header are skipped.
pub fn read_vector(path: &Path, len: usize) -> Result<Vec<f64>, InputError> {
    let mut numbers = NumberTable::new(Lines::open(path)?, None, false)?;
    let NumberTable { table, columns, .. } = &mut numbers;
    columns.retain(|&column| !table.opening[0].get(column).is_empty());
    if columns.len() > 1 {
        let problem = format!("expected one number a line, found {}; {}", columns.len(), field::COMMA_ADVICE);
        return Err(table.error(&table.opening[0], problem));
    }
    let values = numbers.read(|_| Ok(()))?;
    if values.len() != len {
        let is_headed = values.len() == len + 1 && numbers.table.opens_like_pandas();
        let advice = if is_headed { ": if the first row is a header, make it a word" } else { "" };
        let problem = format!("the vector's length is {}, but must be {len}{advice}", values.len());
        let last_line = Some(numbers.table.rows.lines().number()).filter(|&last| last > 0);
        return Err(InputError::new(path, last_line, problem));
    }
    Ok(values)
}
