//! The results, for a terminal.

use std::collections::BTreeMap;

use crate::jobs::{Row, Verdict};

pub fn text(rows: &[Row]) -> String {
    let mut text = String::new();
    for row in rows {
        if let Verdict::Failed { output, .. } = &row.verdict {
            text += &format!("\n---- {}\n{output}\n", row.name);
        }
    }
    let width = rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
    text += &format!("\n{:width$}  result   seconds\n", "test");
    for Row { name, verdict, seconds, figures } in rows {
        let note = match verdict {
            Verdict::Skipped(why) => why.clone(),
            _ => sums(figures).join(", "),
        };
        text += format!("{name:width$}  {:7}  {seconds:7.1}  {note}", verdict.word()).trim_end();
        text += "\n";
    }
    let failed = rows.iter().filter(|row| row.failed()).count();
    let skipped = rows.iter().filter(|row| matches!(row.verdict, Verdict::Skipped(_))).count();
    text += &format!("\n{failed} of {} failed, and {skipped} were skipped. In all:\n", rows.len());
    text.extend(sums(rows.iter().flat_map(|row| &row.figures)).iter().map(|sum| format!("  {sum}\n")));
    for row in rows {
        if let Verdict::Failed { replay, .. } = &row.verdict {
            text += &format!("Replay: {replay}\n");
        }
    }
    text
}

fn sums<'a>(figures: impl IntoIterator<Item = &'a (u64, String)>) -> Vec<String> {
    let mut sums = BTreeMap::<&str, u64>::new();
    figures.into_iter().for_each(|(count, unit)| *sums.entry(unit).or_default() += count);
    sums.into_iter().map(|(unit, count)| format!("{} {unit}", indicatif::HumanCount(count))).collect()
}
