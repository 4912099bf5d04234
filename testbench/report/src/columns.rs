//! Tables as plain text.

/// A line for each row. The first column is set to the left, and the others to the right.
pub fn aligned(rows: &[impl AsRef<[String]>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().map(|row| row.as_ref()[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.first().map_or(0, |row| row.as_ref().len())).map(width));
    let cell = |(column, text): (usize, &String)| match (column, widths[column]) {
        (0, width) => format!("{text:<width$}"),
        (_, width) => format!("  {text:>width$}"),
    };
    rows.iter()
        .map(|row| row.as_ref().iter().enumerate().map(cell).collect::<String>().trim_end().into())
        .collect()
}
