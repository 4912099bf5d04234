//! What a run prints.

use std::time::Duration;

use indicatif::HumanCount;
use serde_json::Value;

use crate::dram::DramFigures;
use crate::{Baseline, GTEPS, Report, aligned, jobs};

const JOBS_SHOWN: usize = 12;

pub fn text(report: &Report) -> String {
    let subject = &report.subject;
    let binding = subject.binding.map(|binding| format!(", {binding} binding")).unwrap_or_default();
    let lanes = if subject.lanes == 1 { "lane" } else { "lanes" };
    let verdict = if report.fault.is_some() { "fault" } else { report.check.phrase() };
    let busy = 100.0 * report.busy_lane_cycles as f64 / (report.cycles.max(1) * subject.lanes) as f64;
    let speed = report.busy_lane_cycles as f64 / report.host_cpu_seconds.max(1e-6) / 1e6;
    let speed = match subject.engine {
        "board" => String::new(),
        _ => format!(", {speed:.1} million busy lane-cycles per CPU second"),
    };

    let facts = report.facts.iter().filter(|(name, _)| *name != GTEPS);
    let mut rows = Vec::from_iter(facts.map(|(name, value)| (name.as_str(), fact(value))));
    rows.push(("cycles", HumanCount(report.cycles).to_string()));
    rows.push(("time", format!("{} at {} MHz", time(report.simulated_seconds), report.clock_mhz)));
    rows.extend(
        report.facts.get(GTEPS).map(|gteps| ("GTEPS", gteps.as_f64().map_or(fact(gteps), three_digits))),
    );
    if let Some(Baseline { cpu, cpu_seconds, speedup }) = &report.baseline {
        rows.push(("baseline", format!("{} on one core of {}", time(*cpu_seconds), escaped(cpu))));
        rows.push(("speed-up", three_digits(*speedup)));
    }
    rows.extend([
        ("instructions", HumanCount(report.instructions).to_string()),
        ("messages", HumanCount(report.messages).to_string()),
        ("lanes busy", format!("{busy:.1}%")),
    ]);
    rows.extend(report.dram.as_ref().map(|dram| ("DRAM", dram_use(dram))));
    rows.extend(threads_cut(report).map(|text| ("threads", text)));
    rows.push(("host", format!("{:.2} s{speed}", report.host_wall_seconds)));
    if let Some(profile) = &report.profile {
        rows.extend([
            ("profile", profile.diagnosis.bottleneck.clone()),
            ("remedy", profile.diagnosis.remedy.into()),
        ]);
    }
    let rows: String = rows.iter().map(|(name, value)| format!("  {name:<13} {value}\n")).collect();
    format!(
        "{} on {} {lanes}{binding}: {verdict}\n{rows}{}",
        escaped(&subject.app),
        subject.lanes,
        job_table(report)
    )
}

fn time(seconds: f64) -> String {
    format!("{:.3?}", Duration::from_secs_f64(seconds))
}

/// With at least three significant digits.
fn three_digits(number: f64) -> String {
    format!("{number:.*}", (2.0 - number.log10().floor()).clamp(0.0, 9.0) as usize)
}

fn dram_use(dram: &DramFigures) -> String {
    format!(
        "{} of {:.0} GB/s, {:.0}% row hits, {:.0} ns a read, {} µJ",
        three_digits(dram.gigabytes_per_second),
        dram.peak_gigabytes_per_second,
        100.0 * dram.row_hit_rate,
        dram.mean_read_ns,
        three_digits(dram.energy_pj / 1e6)
    )
}

fn job_table(report: &Report) -> String {
    let rows = jobs::table(&report.jobs, report.cycles, report.subject.lanes, JOBS_SHOWN);
    let headings = (!rows.is_empty()).then(|| jobs::HEADINGS.map(Into::into));
    let rows = Vec::from_iter(
        headings.into_iter().chain(rows.iter().map(|row| row.each_ref().map(|cell| escaped(cell)))),
    );
    aligned(&rows).iter().map(|line| format!("  {line}\n")).collect()
}

/// Text has no quotes.
fn fact(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), escaped)
}

/// Text may come from the input, so what would steer a terminal is escaped.
fn escaped(text: &str) -> String {
    let shown = |letter: char| match letter.is_control() {
        true => letter.escape_debug().to_string(),
        false => letter.into(),
    };
    text.chars().map(shown).collect()
}

fn threads_cut(report: &Report) -> Option<String> {
    let (used, all) = (report.threads_in_use, report.subject.config.threads_per_lane);
    let stack = HumanCount(report.stack_bytes);
    (used < all).then(|| format!("{used} of {all} in each lane, as each has a stack of {stack} bytes"))
}
