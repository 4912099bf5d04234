//! Repeats chapter 5 of the thesis with the `kvmsr` beside it. `make experiments` starts it.
//!
//! It prints tables, and draws figures in `target/experiments`. `--full` takes the thesis's own inputs.

mod code;
mod load;
mod projection;
mod runs;
mod scaling;
mod table;

use anyhow::Result;

use crate::runs::{App, Runs, Size};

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

fn main() -> Result<()> {
    if std::env::args().any(|word| word == "--full") { full() } else { quick() }
}

fn quick() -> Result<()> {
    let runs = Runs::new("quick", QUICK)?;
    code::count(&runs)?;
    scaling::by_key(&runs)?;
    by_binding(&runs)?;
    load::task_sizes(&runs)?;
    projection::project(&runs, &[SMALL, QUICK], MIDDLE)
}

fn full() -> Result<()> {
    let runs = Runs::new("full", FULL)?;
    by_binding(&runs)?;
    projection::project(&runs, &[SMALL, QUICK, MIDDLE], FULL)
}

fn by_binding(runs: &Runs) -> Result<()> {
    for app in App::ALL {
        let points = runs.by_binding(app)?;
        scaling::by_binding(runs, app, &points)?;
        load::of_lanes(runs, app, &points)?;
    }
    Ok(())
}
