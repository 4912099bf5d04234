//! Prints figures as a Markdown table, each as soon as it is known.

pub use kvmsr_charts::number;

#[derive(Clone, Copy)]
pub enum Goal {
    AtMost(f64),
    AtLeast(f64),
    None,
}

pub fn begin(title: &str) {
    println!("\n| {title} | Here | Goal | Beside |\n|---|--:|--:|---|");
}

pub fn row(work: &str, figure: f64, goal: Goal, beside: &str) {
    let (goal, is_met) = match goal {
        Goal::AtMost(most) => (format!("≤ {}", number(most)), figure <= most),
        Goal::AtLeast(least) => (format!("≥ {}", number(least)), figure >= least),
        Goal::None => (String::new(), true),
    };
    println!("| {work} | {}{} | {goal} | {beside} |", number(figure), if is_met { "" } else { ", missed" });
}

/// A row for one figure over another, with both beside it.
pub fn ratio_row(name: &str, [above, below]: [f64; 2], goal: Goal) {
    row(name, above / below, goal, &format!("{} and {}", number(above), number(below)));
}
