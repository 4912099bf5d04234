//! Measures the figures of `docs/performance.md`, and prints them as its tables.
//!
//! Arguments pick tables by name. A figure that misses its goal is marked, and fails nothing.

mod accelerator;
mod applications;
mod lane_alone;
mod large;
mod runs;
mod shuffle;
mod table;
mod traffic;
mod updown;

use anyhow::Result;

use self::runs::Runs;

type Measure = fn(&Runs) -> Result<()>;

const TABLES: [(&str, Measure); 14] = [
    ("updown", updown::cycles),
    ("cycles", accelerator::cycles),
    ("host", accelerator::host),
    ("node", large::node),
    ("jobs", shuffle::jobs),
    ("closures", shuffle::closures),
    ("mechanisms", shuffle::mechanisms),
    ("scaling", large::scaling),
    ("bindings", large::bindings),
    ("full-size", shuffle::full_size),
    ("flat", large::flat),
    ("traffic", traffic::traffic),
    ("applications", applications::applications),
    ("influence", applications::influence),
];

fn main() -> Result<()> {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let runs = Runs::new()?;
    let mut chosen =
        TABLES.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name));
    chosen.try_for_each(|(_, measure)| measure(&runs))
}
