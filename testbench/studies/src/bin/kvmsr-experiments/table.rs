//! Prints Markdown tables.

pub use kvmsr_charts::number;

pub fn begin(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len()));
}

/// A figure that is `None` leaves its cell empty.
pub fn row(name: &str, figures: impl IntoIterator<Item: Into<Option<f64>>>) {
    let cells = figures.into_iter().map(|figure| figure.into().map(number).unwrap_or_default());
    println!("| {name} | {} |", Vec::from_iter(cells).join(" | "));
}
