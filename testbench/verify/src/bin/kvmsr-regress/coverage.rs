//! Merges the tests' coverage, and measures it against the committed Verilog.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::network::Shape;
use kvmsr_verilated::Coverage;

use super::jobs::PARTS;
use crate::jobs::{Row, Verdict};

const LEAST_PERCENT: usize = 98;

/// For each file and line, the count of its least passed point: an `if` needs both its ways.
type Lines = BTreeMap<String, BTreeMap<usize, u64>>;

/// Tells the tests which Verilog is to be measured.
pub fn prepare(folder: &Path, verilog: &Path) -> Result<()> {
    fs::create_dir_all(folder.join(PARTS))?;
    for file in fs::read_dir(verilog).with_context(|| format!("cannot read {}", verilog.display()))? {
        let file = file?;
        fs::copy(file.path(), folder.join(PARTS).join(file.file_name()))?;
    }
    Ok(())
}

pub fn judge(folder: &Path, verilog: &Path) -> Result<Row> {
    let mut coverage = Coverage::default();
    for part in fs::read_dir(folder.join(PARTS))? {
        let part = part?.path();
        if part.extension().is_some_and(|extension| extension == "dat") {
            coverage.add(&part)?;
        }
    }
    fs::remove_dir_all(folder.join(PARTS))?;
    coverage.0.retain(|point, _| field(point, "f").is_some_and(|file| verilog.join(file).exists()));
    let lines = lines(&coverage, verilog)?;
    let place = format!("\u{1}f\u{2}{}/", verilog.display());
    fs::write(folder.join("coverage.dat"), coverage.text().replace("\u{1}f\u{2}", &place))?;
    fs::write(folder.join("coverage.info"), lcov(&lines, verilog))?;

    let all =
        || lines.iter().flat_map(|(file, lines)| lines.iter().map(move |(line, &count)| (file, line, count)));
    let missed: Vec<_> =
        all().filter(|entry| entry.2 == 0).map(|(file, line, _)| format!("{file}:{line}\n")).collect();
    fs::write(folder.join("uncovered.txt"), missed.concat())?;
    let (total, covered) = (all().count(), all().count() - missed.len());
    let share =
        format!("of {total} lines of Verilog covered ({:.1}%)", 100.0 * covered as f64 / total as f64);
    let verdict = match total > 0 && 100 * covered >= LEAST_PERCENT * total {
        true => Verdict::Passed,
        false => Verdict::Failed {
            output: format!(
                "less than {LEAST_PERCENT}% is covered, and uncovered.txt lists the rest; \
                 a stale file counts as uncovered until `make verilog`"
            ),
            replay: "make regress ONLY=coverage".into(),
        },
    };
    Ok(Row { name: "coverage".into(), verdict, seconds: 0.0, figures: vec![(covered as u64, share)] })
}

fn field<'a>(point: &'a str, key: &str) -> Option<&'a str> {
    point.split('\u{1}').find_map(|field| field.strip_prefix(key)?.strip_prefix('\u{2}'))
}

fn lines(coverage: &Coverage, verilog: &Path) -> Result<Lines> {
    let mut lines = Lines::new();
    for (point, &count) in &coverage.0 {
        let of_file = lines.entry(field(point, "f").unwrap_or_default().into()).or_default();
        // `S` lists the lines of the point's block, as in `12-15,18`.
        for span in
            ["l", "S"].into_iter().filter_map(|key| field(point, key)).flat_map(|list| list.split(','))
        {
            let (first, last) = span.split_once('-').unwrap_or((span, span));
            for line in first.parse()?..=last.parse()? {
                of_file.entry(line).and_modify(|least| *least = count.min(*least)).or_insert(count);
            }
        }
    }
    // A module that no test compiled has no points. All its procedural lines count as missed.
    let config = MachineConfig::default();
    for file in kvmsr_hdl::Profile::Full.wrapped(&config, &Shape::new(&config, 64)?, 64)?.files.into_keys() {
        let text = fs::read_to_string(verilog.join(&file))?;
        let logic =
            (1..).zip(text.lines()).take_while(|&(_, line)| line != kvmsr_hdl::verilog::ASSERTIONS_BEGIN);
        let procedural = logic.skip_while(|(_, line)| !line.contains("always @"));
        lines.entry(file).or_insert(procedural.map(|(line, _)| (line, 0)).collect());
    }
    Ok(lines)
}

fn lcov(lines: &Lines, verilog: &Path) -> String {
    let record = |(file, lines): (&String, &BTreeMap<usize, u64>)| {
        let counts: String = lines.iter().map(|(line, count)| format!("DA:{line},{count}\n")).collect();
        format!("SF:{}\n{counts}end_of_record\n", verilog.join(file).display())
    };
    lines.iter().map(record).collect()
}
