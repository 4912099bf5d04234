//! When does PageRank gain from `data` over `key`, as it does in the thesis?

use anyhow::Result;
use kvmsr_charts::{Bar, BarChart};

use crate::points::{self, Plan};
use crate::runs::{Runs, mechanisms_off, set};
use crate::{inputs, table};

const SCALE: u32 = 14;
const LANES: u64 = 8192;

pub fn conditions(runs: &Runs) -> Result<()> {
    let [rmat, uniform] =
        [inputs::rmat(SCALE)?, inputs::uniform(SCALE)?].map(|path| path.display().to_string());
    let conditions = [
        ("RMAT, undirected", format!("{rmat} --undirected")),
        ("RMAT, directed", rmat.clone()),
        ("RMAT, undirected, 16 threads", format!("{rmat} --undirected --set threads_per_lane=16")),
        ("RMAT, directed, 16 threads", format!("{rmat} --set threads_per_lane=16")),
        ("RMAT, undirected, 8 threads", format!("{rmat} --undirected --set threads_per_lane=8")),
        ("No hubs, undirected", format!("{uniform} --undirected")),
    ];
    let columns = ["`key`, cycles", "`data`, cycles", "Gain", "Busiest lane under `data`, % of the run"];
    table::begin(&format!("PageRank, scale {SCALE}, {} lanes", table::number(LANES as f64)), &columns);
    let mut bars = Vec::new();
    for (name, flags) in conditions {
        let work = format!("pagerank {flags} --iterations 1{}", set(&mechanisms_off()));
        let points = points::run(&Plan::grid(&work, &["key", "data"], &[LANES]))?;
        let (key, data) = (&points[0], &points[1]);
        table::row(name, [key.cycles, data.cycles, key.cycles / data.cycles, data.busiest_lane()]);
        bars.push(Bar { name: name.into(), parts: vec![key.cycles / data.cycles] });
    }
    let title = "PageRank: the gain of data over key".into();
    runs.draw("locality", BarChart { title, unit: "speed-up".into(), parts: Vec::new(), bars }.svg())
}
