//! The results, as JUnit XML.

use crate::jobs::{Row, Verdict};

pub fn text(rows: &[Row]) -> String {
    let failures = rows.iter().filter(|row| row.failed()).count();
    let skipped = rows.iter().filter(|row| matches!(row.verdict, Verdict::Skipped(_))).count();
    let seconds: f64 = rows.iter().map(|row| row.seconds).sum();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n\
         <testsuite name=\"regress\" tests=\"{}\" failures=\"{failures}\" errors=\"0\" skipped=\"{skipped}\" \
         time=\"{seconds:.3}\">\n{}</testsuite>\n</testsuites>\n",
        rows.len(),
        rows.iter().map(case).collect::<String>()
    )
}

fn case(row: &Row) -> String {
    let (module, name) = row.name.rsplit_once("::").unwrap_or(("regress", &row.name));
    let body = match &row.verdict {
        Verdict::Passed => String::new(),
        Verdict::Skipped(why) => format!("<skipped message=\"{}\"/>", escaped(why)),
        Verdict::Failed { output, replay } => {
            format!("<failure message=\"{}\">{}</failure>", escaped(replay), escaped(output))
        }
    };
    let (module, name) = (escaped(module), escaped(name));
    format!(
        "  <testcase classname=\"{module}\" name=\"{name}\" time=\"{:.3}\">{body}</testcase>\n",
        row.seconds
    )
}

/// XML has no way to write most control characters, so they go.
fn escaped(text: &str) -> String {
    let text = text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
