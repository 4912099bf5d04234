//! Handlers and messages in the Trace Event format, which Perfetto opens. A cycle shows as a nanosecond.

use std::io::Write;

use anyhow::Result;
use kvmsr_sim::probe::{Handlers, MessageId, Recording};
use kvmsr_sim::snake_name;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::CodeNames;

/// More than any lane has.
const THREADS: u64 = 1000;

/// A lane is a process. Viewers keep the number 0 for themselves.
fn event(kind: &str, lane: u64, thread: u64, cycle: u64, mut rest: Value) -> Value {
    (rest["ph"], rest["ts"]) = (kind.into(), microseconds(cycle).into());
    (rest["pid"], rest["tid"]) = ((lane + 1).into(), ((lane + 1) * THREADS + thread).into());
    rest
}

fn microseconds(cycles: u64) -> f64 {
    cycles as f64 / 1000.0
}

pub fn write(recording: &Recording, names: &CodeNames, file: &mut dyn Write) -> Result<()> {
    let lanes: Vec<(u64, &Handlers)> =
        recording.probes.iter().filter_map(|probe| Some((probe.lane, probe.handlers.as_ref()?))).collect();
    let departures = lanes
        .iter()
        .flat_map(|&(lane, own)| own.departures.iter().map(move |sent| (sent.message, (lane, sent))));
    let departures: FxHashMap<MessageId, _> = departures.collect();
    let detours: FxHashMap<MessageId, MessageId> =
        lanes.iter().flat_map(|(_, own)| own.detours.iter().copied()).collect();

    write!(file, r#"{{"displayTimeUnit":"ns","traceEvents":["#)?;
    let (mut separator, mut handlers, mut arrows) = ("", FxHashMap::default(), 0u64..);
    let mut put = |event: Value| write!(file, "{}\n{event}", std::mem::replace(&mut separator, ","));
    for &(lane, own) in &lanes {
        put(event(
            "M",
            lane,
            0,
            0,
            json!({"name": "process_name", "args": {"name": format!("lane {lane}")}}),
        ))?;
        for thread in 0..own.spans.iter().map(|span| span.thread.number + 1).max().unwrap_or(0) {
            put(event(
                "M",
                lane,
                thread,
                0,
                json!({"name": "thread_name", "args": {"name": format!("thread {thread}")}}),
            ))?;
        }
        for span in &own.spans {
            let (thread, label) = (span.thread.number, span.thread.label);
            let name = handlers.entry(label).or_insert_with(|| names.handler(label));
            let length = microseconds(span.end - span.start);
            let slice = json!({"name": name, "cat": snake_name(span.thread.class), "dur": length, "args": {"resumed": span.is_resumed}});
            put(event("X", lane, thread, span.start, slice))?;
            let cause =
                span.cause.and_then(|message| departures.get(detours.get(&message).unwrap_or(&message)));
            if let Some(&(sender, sent)) = cause {
                let arrow = json!({"name": "message", "cat": "message", "id": arrows.next(), "bp": "e"});
                put(event("s", sender, sent.thread, sent.cycle, arrow.clone()))?;
                put(event("f", lane, thread, span.start, arrow))?;
            }
        }
    }
    Ok(writeln!(file, "\n]}}")?)
}
