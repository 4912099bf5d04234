//! A model of PageRank's cycles on the default machine, how well it predicts, and what it says of larger machines.

use std::array::from_fn;

use anyhow::{Result, ensure};
use kvmsr_charts::{Line, LineChart, Scale};
use kvmsr_hdl::MachineConfig;

use crate::points::{self, Plan};
use crate::runs::{App, Runs, Size, Terms, work};
use crate::{load, table};

const TOLERANCE: f64 = 0.25;
/// From 65,536 lanes to the thesis's 16,384 nodes.
const PROJECTED_LOG2_LANES: [u32; 4] = [16, 19, 22, 25];
/// As in the thesis's largest runs, there are 2 to this power vertices for each lane.
const LOG2_VERTICES_FOR_A_LANE: u32 = 7;
/// The lanes and the GTEPS that the thesis's authors project for PageRank, in arXiv 2507.00949.
const AUTHORS: (f64, f64) = ((1 << 25) as f64, 637_000.0);
const TERMS: [&str; 4] = [
    "each edge of a lane",
    "each edge of deviation among lanes",
    "each doubling of lanes",
    "leaving the node",
];

#[derive(Clone, Copy)]
struct Case {
    scale: u32,
    edges: f64,
    /// The largest degree, and the sum of the degrees' squares.
    hub: f64,
    squares: f64,
    lanes: f64,
}

impl Case {
    fn terms(&self) -> [f64; TERMS.len()] {
        // Vertices fall on lanes at random, so this is the standard deviation of a lane's edges.
        let deviation = (self.squares / self.lanes).sqrt();
        let leaves_the_node = self.lanes > MachineConfig::default().node_lanes() as f64;
        [self.edges / self.lanes, deviation, self.lanes.log2(), f64::from(leaves_the_node)]
    }

    fn gteps(&self, cycles: f64) -> f64 {
        self.edges / (cycles * MachineConfig::default().seconds(1)) / 1e9
    }

    fn name(&self) -> String {
        format!("Scale {}, {} lanes", self.scale, table::number(self.lanes))
    }

    /// The graph goes on growing as it did since `smaller`.
    fn grown(&self, smaller: &Self, log2_lanes: u32) -> Self {
        let scale = log2_lanes + LOG2_VERTICES_FOR_A_LANE;
        let steps = f64::from(scale - self.scale) / f64::from(self.scale - smaller.scale);
        let grow = |now: f64, before: f64| now * (now / before).powf(steps);
        let (edges, hub) = (grow(self.edges, smaller.edges), grow(self.hub, smaller.hub));
        let squares = grow(self.squares, smaller.squares);
        Self { scale, edges, hub, squares, lanes: f64::from(log2_lanes).exp2() }
    }
}

/// The cycles for one of each term.
struct Model([f64; TERMS.len()]);

impl Model {
    /// Least squares of the relative errors, so that long runs do not outweigh short ones.
    fn fit(measured: &[(Case, f64)]) -> Result<Self> {
        let shares =
            Vec::from_iter(measured.iter().map(|(case, cycles)| case.terms().map(|term| term / cycles)));
        // The normal equations, by Gauss-Jordan elimination. Their matrix is positive definite, so it needs no pivoting.
        let sum = |row: usize, column: usize| {
            shares.iter().map(|share| share[row] * share.get(column).unwrap_or(&1.0)).sum()
        };
        let mut rows: [[f64; TERMS.len() + 1]; TERMS.len()] =
            from_fn(|row| from_fn(|column| sum(row, column)));
        for (term, name) in TERMS.iter().enumerate() {
            ensure!(rows[term][term] > 0.0, "the runs do not show the cost of {name}");
            let pivot = rows[term].map(|value| value / rows[term][term]);
            rows = rows.map(|row| from_fn(|column| row[column] - row[term] * pivot[column]));
            rows[term] = pivot;
        }
        Ok(Self(rows.map(|row| row[TERMS.len()])))
    }

    /// What the largest hub's edges take alone: one node's lanes share them, and one stack holds them.
    /// It matters only beyond the sizes that can be measured.
    fn floor(&self, case: &Case) -> f64 {
        let config = MachineConfig::default();
        case.hub * (self.0[0] / config.node_lanes() as f64).max(8.0 / config.dram_bytes_per_cycle as f64)
    }

    fn cycles(&self, case: &Case) -> f64 {
        self.0.iter().zip(case.terms()).map(|(cost, term)| cost * term).sum::<f64>().max(self.floor(case))
    }
}

/// It fails, and projects nothing, if the model misses a run of the size `unseen`.
pub fn project(runs: &Runs, smaller: &[Size], unseen: Size) -> Result<()> {
    let mut fitted = Vec::new();
    for &size in smaller {
        fitted.extend(measure(size)?);
    }
    let (model, unseen) = (Model::fit(&fitted)?, measure(unseen)?);
    table::begin("The model: cycles for", &["Fitted"]);
    TERMS.iter().zip(&model.0).for_each(|(term, &cycles)| table::row(term, [cycles]));
    check(&model, &unseen)?;

    let [largest, smaller] = [&unseen, &fitted].map(|measured| measured[measured.len() - 1].0);
    let cases = PROJECTED_LOG2_LANES.map(|log2_lanes| largest.grown(&smaller, log2_lanes));
    table::begin("Projected, not measured", &["Cycles", "GTEPS", "The hub's share, %"]);
    for case in &cases {
        let cycles = model.cycles(case);
        table::row(&case.name(), [cycles, case.gteps(cycles), 100.0 * model.floor(case) / cycles]);
    }
    table::row(
        &format!("The authors' own, {} lanes", table::number(AUTHORS.0)),
        [None, Some(AUTHORS.1), None],
    );
    let rate = |case: &Case, cycles: f64| (case.lanes, case.gteps(cycles));
    let measured = unseen.iter().map(|(case, cycles)| rate(case, *cycles)).collect();
    let projected = cases.iter().map(|case| rate(case, model.cycles(case))).collect();
    let lines = vec![
        Line { name: format!("measured, scale {}", largest.scale), points: measured, is_guide: false },
        Line { name: "projected".into(), points: projected, is_guide: true },
        Line { name: "the authors' projection".into(), points: vec![AUTHORS], is_guide: false },
    ];
    let [x, y] = ["lanes", "GTEPS"].map(|name| (name.into(), Scale::Logarithmic));
    runs.draw("projection", LineChart { title: "PageRank: a projection".into(), x, y, lines }.svg())
}

fn measure(size: Size) -> Result<Vec<(Case, f64)>> {
    let degrees = load::degrees(size.scale)?;
    let (edges, squares) = (degrees.iter().sum(), degrees.iter().map(|degree| degree * degree).sum());
    let hub = degrees.into_iter().fold(0.0, f64::max);
    let case = |lanes: u64| Case { scale: size.scale, edges, hub, squares, lanes: lanes as f64 };
    let points =
        points::run(&Plan::grid(&work(App::PageRank, size, Terms::Best)?, &["dynamic"], size.lanes))?;
    Ok(points.iter().map(|point| (case(point.lanes), point.cycles)).collect())
}

fn check(model: &Model, unseen: &[(Case, f64)]) -> Result<()> {
    table::begin("Not fitted to", &["Measured cycles", "Predicted", "Error, %"]);
    let mut worst = 0.0f64;
    for (case, cycles) in unseen {
        let error = model.cycles(case) / cycles - 1.0;
        table::row(&case.name(), [*cycles, model.cycles(case), 100.0 * error]);
        worst = worst.max(error.abs());
    }
    ensure!(worst <= TOLERANCE, "the model is off by {:.0}%, so it projects nothing", 100.0 * worst);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(scale: u32, lanes: f64) -> Case {
        let [edges, hub, squares] = [4.0, 3.0, 10.0].map(|base: f64| base.powi(scale as i32));
        Case { scale, edges, hub, squares, lanes }
    }

    #[test]
    fn a_fit_finds_the_costs_and_a_miss_is_refused() {
        let truth = Model([30.0, 50.0, 900.0, 20_000.0]);
        let cases = [6, 8].into_iter().flat_map(|scale| [256.0, 2048.0, 8192.0].map(|n| case(scale, n)));
        let model = Model::fit(&Vec::from_iter(cases.map(|case| (case, truth.cycles(&case))))).unwrap();
        assert!(
            model.0.iter().zip(truth.0).all(|(found, cost)| (found - cost).abs() < 1e-6),
            "{:?}",
            model.0
        );
        let unseen = case(10, 4096.0);
        check(&model, &[(unseen, truth.cycles(&unseen) / 1.24)]).unwrap();
        check(&model, &[(unseen, truth.cycles(&unseen) / 0.74)]).unwrap_err();
    }

    #[test]
    fn a_graph_grows_as_it_has() {
        let grown = case(16, 1.0).grown(&case(14, 1.0), 15);
        assert_eq!((grown.scale, grown.lanes), (22, 32_768.0));
        assert!((grown.hub / case(22, 1.0).hub - 1.0).abs() < 1e-9);
        assert!((grown.squares / case(22, 1.0).squares - 1.0).abs() < 1e-9);
    }

    #[test]
    fn no_number_of_lanes_beats_the_hubs_group() {
        let model = Model([32.0, 50.0, 0.0, 0.0]);
        assert_eq!(model.cycles(&case(10, 1e12)), 3f64.powi(10) / 64.0);
    }
}
