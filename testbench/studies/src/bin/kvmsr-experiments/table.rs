//! Prints Markdown tables.

pub use kvmsr_charts::number;

pub fn begin(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len()));
}

pub fn row(name: &str, figures: impl IntoIterator<Item = f64>) {
    println!("| {name} | {} |", Vec::from_iter(figures.into_iter().map(number)).join(" | "));
}
