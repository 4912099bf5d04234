//! Runs Yosys and ABC in a folder, and reads what they say.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Makes assumptions part of the logic, and drops what no output depends on.
const SIMPLIFY: &str = "fold; strash; scleanup";

pub fn yosys(folder: &Path, step: &str, arguments: &[&str]) -> Result<String> {
    run(folder, step, "yosys", arguments)
}

/// Runs commands on the and-inverter graph in `GRAPH.aig`.
pub fn abc(folder: &Path, graph: &str, step: &str, commands: &str) -> Result<String> {
    let script = format!("read {graph}.aig; {SIMPLIFY}; {commands}");
    run(folder, &format!("{graph}-{step}"), "yosys-abc", &["-c", &script])
}

/// The names of a graph's outputs, in order.
pub fn outputs(folder: &Path, graph: &str) -> Result<Vec<String>> {
    let map = fs::read_to_string(folder.join(graph).with_extension("txt"))?;
    let mut outputs: Vec<(usize, String)> = Vec::new();
    for line in map.lines() {
        if let ["output", index, _, wire] = line.split(' ').collect::<Vec<_>>()[..] {
            outputs.push((index.parse()?, wire.rsplit_once('.').map_or(wire, |(name, _)| name).into()));
        }
    }
    outputs.sort();
    Ok(outputs.into_iter().map(|(_, name)| name).collect())
}

/// Each output that ABC has found a way to raise, and the cycle.
pub fn raised(log: &str) -> impl Iterator<Item = (usize, usize)> {
    let number = |text: &str| text.trim_start().split([' ', '.']).next()?.parse().ok();
    log.lines().filter_map(move |line| {
        let (output, cycle) = line.strip_prefix("Output")?.split_once("asserted in frame")?;
        Some((number(output)?, number(cycle)?))
    })
}

pub fn run(folder: &Path, step: &str, program: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).current_dir(folder).args(arguments).output();
    let output = output.with_context(|| format!("cannot run `{program}`; `make formal` installs it"))?;
    let [log, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    fs::write(folder.join(step).with_extension("log"), format!("{log}{errors}"))?;
    ensure!(output.status.success(), "`{program}` failed: {}", errors.trim());
    Ok(log)
}
