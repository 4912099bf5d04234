//! What each mechanism is worth, under three models of DRAM and on three kinds of graph.

use anyhow::Result;
use kvmsr_charts::{Bar, BarChart};
use kvmsr_dram::Device;
use kvmsr_hdl::MachineConfig;

use crate::points::{self, Plan, Point};
use crate::runs::{Runs, mechanisms_off, set};
use crate::{inputs, table};

const RMAT_SCALE: u32 = 14;
const MEMORIES: [&str; 3] = ["Fixed", "Fixed, with HBM2's nanoseconds", "HBM2"];

pub fn study(runs: &Runs) -> Result<()> {
    let pagerank = "pagerank --undirected --iterations 1";
    let works = [
        ("rmat", "PageRank of RMAT", pagerank, Some(inputs::rmat(RMAT_SCALE)?), 2048),
        ("social", "PageRank of Facebook", pagerank, inputs::outside("snap/facebook_combined.txt.gz"), 2048),
        // Its frontiers have some tens of vertices, so more lanes would only add to each level's cost.
        ("road", "BFS of Minnesota's roads", "bfs", inputs::outside("road/minnesota.gr"), 64),
    ];
    for (name, title, app, graph, lanes) in works {
        let Some(graph) = graph else { continue };
        let title = format!("{title}, {} lanes", table::number(lanes as f64));
        let rows = measure(&format!("{app} {}", graph.display()), lanes)?;
        print(&title, &rows);
        runs.draw(&format!("mechanisms-{name}"), chart(title, &rows).svg())?;
    }
    Ok(())
}

/// The flags for each of `MEMORIES`.
///
/// The fixed model counts cycles. The second has HBM2's unloaded latency and its peak bandwidth at the
/// machine's clock, so what HBM2 takes beyond it is the cost of banks, rows and refresh.
fn memories() -> [String; MEMORIES.len()] {
    let (config, hbm2) = (MachineConfig::default(), Device::hbm2());
    let cycle_ns = config.seconds(1) * 1e9;
    let latency = (hbm2.unloaded_read_ns() / cycle_ns).round() as u64 + config.link_latency_cycles;
    let bandwidth = (hbm2.peak_bytes_per_ns() * cycle_ns).round();
    let alike = format!("--set dram_latency_cycles={latency} --set dram_bytes_per_cycle={bandwidth}");
    [String::new(), alike, "--set dram_model=hbm2".into()]
}

/// What is turned off, and a point for each memory.
type Row = (String, Vec<Point>);

fn measure(work: &str, lanes: u64) -> Result<Vec<Row>> {
    let off = mechanisms_off();
    let each = off.chunks(1).map(|key| (key[0].split('=').next().unwrap_or_default(), key));
    let plans = |(name, keys): (&str, &[String])| {
        let plan = |memory| Plan { work: format!("{work} {memory}{}", set(keys)), binding: "dynamic", lanes };
        (name.into(), memories().map(plan).into())
    };
    let (names, lists): (Vec<String>, Vec<_>) =
        [("none", &[][..])].into_iter().chain(each).chain([("all five", &off[..])]).map(plans).unzip();
    Ok(names.into_iter().zip(points::run_lists(&lists)?).collect())
}

fn print(title: &str, rows: &[Row]) {
    let columns = [&MEMORIES[..], &["Its row hits, %", "Its GB/s"]].concat();
    table::begin(&format!("{title}: cycles, by what is off"), &columns);
    for (name, points) in rows {
        let dram = |key| points.last().and_then(|hbm2| hbm2.dram.as_ref()?[key].as_f64());
        let more = [dram("row_hit_rate").map(|rate| 100.0 * rate), dram("gigabytes_per_second")];
        table::row(name, points.iter().map(|point| Some(point.cycles)).chain(more));
    }
}

fn chart(title: String, rows: &[Row]) -> BarChart {
    // A bar is one part, in the colour of its memory.
    let bar = |name: &str, memory: usize, point: &Point| Bar {
        name: if memory == 0 { format!("{name} off") } else { String::new() },
        parts: (0..MEMORIES.len()).map(|part| if part == memory { point.cycles } else { 0.0 }).collect(),
    };
    let bars = rows
        .iter()
        .flat_map(|(name, points)| (0..).zip(points).map(|(memory, point)| bar(name, memory, point)));
    BarChart { title, unit: "cycles".into(), parts: MEMORIES.map(Into::into).into(), bars: bars.collect() }
}
