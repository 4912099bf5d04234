//! Table 5.2: the lines of each program and binding.

use anyhow::{Context, Result};
use kvmsr_charts::{Bar, BarChart};

use crate::runs::{App, Runs};
use crate::table;

/// The thesis's lines for each program, and then for its `key`, `data` and `dynamic` bindings together.
const THESIS: [[f64; 2]; 3] = [[24.0, 4.0], [58.0, 10.0], [185.0, 10.0]];
/// The calls by which a program states a binding of its own. The built-in ones are flags.
const BINDING_CALLS: [&str; 2] = ["get_map_loc", "get_reduce_loc"];

pub fn count(runs: &Runs) -> Result<()> {
    table::begin("Lines of code", &["Program", "Its bindings", "Thesis: program", "Thesis: bindings"]);
    let mut bars = Vec::new();
    for (app, theirs) in App::ALL.into_iter().zip(THESIS) {
        let path = format!("kvmsr-firmware/programs/{}.rs", app.name());
        let ours = lines(&std::fs::read_to_string(&path).with_context(|| format!("cannot read {path}"))?);
        table::row(app.title(), ours.into_iter().chain(theirs));
        bars.push(Bar { name: app.title().into(), parts: ours.into() });
        bars.push(Bar { name: format!("{}, thesis", app.title()), parts: theirs.into() });
    }
    let parts = vec!["program".into(), "bindings".into()];
    runs.draw("code", BarChart { title: "Lines of code".into(), unit: "lines".into(), parts, bars }.svg())
}

/// Those of the program and those of bindings, without blanks and comments.
fn lines(source: &str) -> [f64; 2] {
    let code = source.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let binding = code.clone().filter(|line| BINDING_CALLS.iter().any(|call| line.contains(call))).count();
    [(code.count() - binding) as f64, binding as f64]
}

#[cfg(test)]
mod tests {
    #[test]
    fn blanks_and_comments_are_not_code() {
        assert_eq!(super::lines("//! A.\n\nlet a = b;\n  // c\n  .get_map_loc(f)\n}\n"), [2.0, 1.0]);
    }
}
