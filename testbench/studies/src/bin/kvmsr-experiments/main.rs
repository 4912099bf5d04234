//! Runs the studies of `docs/evaluation.md` with the `kvmsr` beside it. `make experiments` starts it.
//!
//! It prints tables, and draws figures in `target/experiments`.

mod code;
mod inputs;
mod load;
mod locality;
mod mechanisms;
mod points;
mod projection;
mod runs;
mod scaling;
mod table;
mod thesis;
mod traffic;

use anyhow::Result;
use clap::Parser;

use crate::runs::{Runs, Size};

const QUICK: Size = Size {
    scale: 14,
    side: 512,
    lanes: &[256, 512, 1024, 2048, 4096, 8192],
    conv_bindings: &["key", "data"],
};
/// The projection's model is tried on the largest size of a run, and fitted to those below it.
const SMALL: Size = Size { scale: 12, ..QUICK };
const MIDDLE: Size = Size { scale: 16, lanes: &[256, 2048, 8192], ..QUICK };
/// Under `key`, four nodes' convolution waits for the links between them, and takes hours to simulate.
const FULL: Size = Size { scale: 20, side: 8192, lanes: &[256, 8192], conv_bindings: &["data"] };

type Study = fn(&Runs) -> Result<()>;

const STUDIES: [(&str, Study); 8] = [
    ("code", code::count),
    ("tasks", |runs| load::task_sizes(&runs.at(QUICK))),
    ("key", |runs| scaling::by_key(&runs.at(QUICK))),
    ("thesis", thesis::compare),
    ("locality", locality::conditions),
    ("mechanisms", mechanisms::study),
    ("traffic", traffic::latency),
    ("projection", |runs| match runs.size.scale == FULL.scale {
        true => projection::project(runs, &[SMALL, QUICK, MIDDLE], FULL),
        false => projection::project(runs, &[SMALL, QUICK], MIDDLE),
    }),
];

#[derive(Parser)]
struct Flags {
    /// Compare with the thesis on its own inputs
    #[arg(long)]
    full: bool,
    /// [default: all]
    #[arg(value_parser = STUDIES.map(|(name, _)| name))]
    studies: Vec<String>,
}

fn main() -> Result<()> {
    let Flags { full, studies: asked } = Flags::parse();
    let runs = if full { Runs::new("full", FULL) } else { Runs::new("quick", QUICK) }?;
    let mut chosen =
        STUDIES.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name));
    chosen.try_for_each(|(_, study)| study(&runs))
}
