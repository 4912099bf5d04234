//! One page that says where a run's time went. It needs no script and no other file.

use anyhow::Result;
use html_escape::encode_text;
use indicatif::HumanCount;
use kvmsr_sim::probe::{LaneProfile, Recording};

use crate::drawings::{bars, heat_map, spread};
use crate::profile::{Hot, Profile};
use crate::spending::Spending;
use crate::{Report, jobs};

const STYLE: &str = include_str!("page.css");
const JOBS_SHOWN: usize = 100;

fn section(title: &str, note: &str, body: &str) -> String {
    format!("<section><h2>{title}</h2>{body}<p>{note}</section>")
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// `problem` is the fault or the failed check.
pub fn html(
    report: &Report,
    profile: &Profile,
    recording: &Recording,
    problem: Option<&str>,
) -> Result<String> {
    let (subject, cycles) = (&report.subject, report.cycles.max(1));
    let binding = subject.binding.map(|binding| format!(", {binding} binding")).unwrap_or_default();
    let title = format!("{} on {} lanes{binding}", encode_text(&subject.app), subject.lanes);
    let problem = problem.map(|text| format!("<pre>{}</pre>", encode_text(text))).unwrap_or_default();
    Ok(format!(
        "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\
         <title>{title}</title><style>{STYLE}</style>\
         <h1>{}</h1><p>{}<p>{title}: <b class={class}>{verdict}</b> in <b>{} cycles</b>, with {} instructions and {} messages.\
         <p><code>{}</code></p>{problem}<main>{}{}{}{}</main></html>\n",
        encode_text(&profile.diagnosis.bottleneck),
        encode_text(profile.diagnosis.remedy),
        HumanCount(report.cycles),
        HumanCount(report.instructions),
        HumanCount(report.messages),
        encode_text(&report.args.join(" ")),
        overview(report, profile, recording, cycles)?,
        job_table(report),
        utilisation(report, profile, recording, cycles),
        code(profile),
        class = kvmsr_sim::snake_name(report.check),
        verdict = report.check.phrase(),
    ))
}

fn of_lanes(recording: &Recording, series: impl Fn(&LaneProfile) -> Vec<f64>) -> Vec<Vec<f64>> {
    recording.profiles().map(series).collect()
}

fn overview(report: &Report, profile: &Profile, recording: &Recording, cycles: u64) -> Result<String> {
    let heat = heat_map(&of_lanes(recording, |lane| lane.held.over(cycles)), cycles)?;
    let (parts, phases) =
        (profile.lane_cycles.parts(), report.phases.iter().map(|phase| (&*phase.name, phase.cycles)));
    Ok([
        format!("<section class=wide><h2>Lanes over time</h2>{heat}<p>A lane is dark while a handler holds it.</section>"),
        section("Where cycles went", "Over all lanes.", &bars(Spending::NAMES.into_iter().zip(parts), parts.iter().sum())),
        section("Phases", "Cycles of the run.", &bars(phases, cycles)),
    ]
    .concat())
}

fn job_table(report: &Report) -> String {
    let row = |[name, figures @ ..]: [String; jobs::HEADINGS.len()]| {
        format!("<tr><th>{}<td>{}", encode_text(&name), figures.join("<td>"))
    };
    let rows = jobs::table(&report.jobs, report.cycles, report.subject.lanes, JOBS_SHOWN);
    if rows.is_empty() {
        return String::new();
    }
    format!(
        "<section class=wide><h2>Jobs</h2><table class=figures><tr><th>{}{}</table>\
         <p>The runs of one line are added up. The report has each.</section>",
        jobs::HEADINGS.join("<td>"),
        rows.into_iter().map(row).collect::<String>()
    )
}

fn utilisation(report: &Report, profile: &Profile, recording: &Recording, cycles: u64) -> String {
    let bandwidth = report.stack_bytes_per_cycle();
    let stacks = recording
        .stacks
        .iter()
        .map(|stack| stack.over(cycles).iter().map(|bytes| bytes / bandwidth).collect());
    let queues =
        spread(&of_lanes(recording, |lane| lane.queued.over(cycles)), cycles, |depth| format!("{depth:.0}"));
    let links = [
        of_lanes(recording, |lane| lane.flits_in.over(cycles)),
        of_lanes(recording, |lane| lane.flits_out.over(cycles)),
    ];
    let reply = format!(
        "Bandwidth in use: the busiest stack, and the mean. A reply takes {} cycles.",
        HumanCount(profile.mean_memory_cycles)
    );
    [
        section(
            "Queue depth",
            "Messages that wait for a lane, spilled ones too: the most, and the mean.",
            &queues,
        ),
        section(
            "Link load",
            "Cycles in which a lane's link carries a flit: the busiest, and the mean.",
            &spread(&links.concat(), cycles, percent),
        ),
        section(
            "Merge load",
            "Cycles in which a lane's merge unit takes a pair: the busiest, and the mean.",
            &spread(&of_lanes(recording, |lane| lane.pairs_in.over(cycles)), cycles, percent),
        ),
        section("Memory load", &reply, &spread(&Vec::from_iter(stacks), cycles, percent)),
    ]
    .concat()
}

fn code(profile: &Profile) -> String {
    let held = profile.lane_cycles.parts()[..3].iter().sum();
    let hot = |rows: &[Hot]| bars(rows.iter().map(|row| (&*row.name, row.cycles)), held);
    let sizes = |class: &str| {
        let rows = profile.thread_sizes[class]
            .iter()
            .map(|(&bound, &count)| (format!("under {}", HumanCount(bound)), count));
        let rows: Vec<_> = rows.collect();
        bars(rows.iter().map(|(name, count)| (&**name, *count)), rows.iter().map(|row| row.1).sum())
    };
    [
        section(
            "Task sizes",
            "Threads, by the cycles for which they held a lane. One may map several pairs.",
            &sizes("task"),
        ),
        section("Hottest handlers", "Cycles of the threads that each started.", &hot(&profile.handlers)),
        section(
            "Hottest source lines",
            "Cycles, with those of the library code that is inlined there.",
            &hot(&profile.lines),
        ),
    ]
    .concat()
}
