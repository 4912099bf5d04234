//! Each topology's curve of latency against load.

use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_charts::{Line, LineChart, Scale};
use kvmsr_hdl::{MachineConfig, NodeTopology};
use kvmsr_sim::{BareRun, Platform};
use kvmsr_toolchain::Firmware;

use crate::runs::Runs;
use crate::table::number;

const LANES: u64 = 2048;
const CYCLES: u64 = 2000;
/// The cycles between a sender's pairs. Half of the lanes send, and a pair is eight flits.
const GAPS: [u64; 7] = [400, 160, 100, 80, 50, 40, 32];

fn load(gap: u64) -> f64 {
    4.0 / gap as f64
}

fn mean_latency(program: &Firmware, topology: NodeTopology, gap: u64) -> Result<f64> {
    let (mut config, mut memory) = (MachineConfig::default(), vec![gap, CYCLES]);
    config.topology = topology;
    memory.resize(2 + LANES as usize, 0);
    let run = BareRun::new(config, LANES, 1_000_000, memory);
    let tallies = run.run(&Platform::default(), program)?.memory.split_off(2);
    let sum =
        |first: usize, part: fn(&u64) -> u64| tallies.iter().skip(first).step_by(2).map(part).sum::<u64>();
    let [sent, received] = [0, 1].map(|first| sum(first, |tally| tally >> 32));
    ensure!(sent > 0 && sent == received, "{received} messages arrived, of {sent}");
    Ok(sum(1, |tally| tally & 0xffff_ffff) as f64 / received as f64)
}

pub fn latency(runs: &Runs) -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("firmware/timed_traffic.rs");
    let (program, mut lines) = (kvmsr_toolchain::build_bare(&source)?, Vec::new());
    let loads = GAPS.map(|gap| format!(" {} |", load(gap))).concat();
    println!("\n| Flits offered for each lane and cycle |{loads}\n|---|{}", "--:|".repeat(GAPS.len()));
    for (name, topology) in [("hubs", NodeTopology::Hubs), ("mesh", NodeTopology::Mesh)] {
        let point = |&gap: &u64| Ok((load(gap), mean_latency(&program, topology, gap)?));
        let points: Vec<_> = GAPS.iter().map(point).collect::<Result<_>>()?;
        let cells = Vec::from_iter(points.iter().map(|point| number(point.1))).join(" | ");
        println!("| `{name}`: mean latency, in cycles | {cells} |");
        lines.push(Line { name: name.into(), points, is_guide: false });
    }
    let chart = LineChart {
        title: format!("Uniform traffic among {LANES} lanes"),
        x: ("flits offered for each lane and cycle".into(), Scale::Linear),
        y: ("mean latency, in cycles".into(), Scale::Logarithmic),
        lines,
    };
    runs.draw("latency", chart.svg())
}
