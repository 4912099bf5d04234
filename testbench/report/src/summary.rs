//! What a run prints.

use std::time::Duration;

use indicatif::HumanCount;
use serde_json::Value;

use crate::{Report, aligned, jobs};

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

    let mut rows: Vec<(&str, String)> =
        report.facts.iter().map(|(name, value)| (name.as_str(), fact(value))).collect();
    rows.extend([
        ("cycles", HumanCount(report.cycles).to_string()),
        (
            "time",
            format!("{:.3?} at {} MHz", Duration::from_secs_f64(report.simulated_seconds), report.clock_mhz),
        ),
        ("instructions", HumanCount(report.instructions).to_string()),
        ("messages", HumanCount(report.messages).to_string()),
        ("lanes busy", format!("{busy:.1}%")),
    ]);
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
