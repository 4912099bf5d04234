//! Proves a bench's assertions, reaches its covers, or finds the run that breaks it.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::tools::{abc, outputs, raised, run, yosys};

/// Each graph has a name, and Yosys's commands that cut the whole bench down to it.
type Graph = (&'static str, &'static str);
/// Lemmas are proved with nothing taken for granted, and then assumed.
const LEMMAS: Graph =
    ("lemmas", "delete -output w:*.fails w:lemma_*.fails %d w:*.reached; delete c:lemma_*.granted");
const ASSERTIONS: Graph = ("assertions", "delete -output w:lemma_*.fails w:*.reached");
const COVERS: Graph = ("covers", "delete -output w:*.fails");
/// A planted fault may break a lemma too.
const CHECKS: Graph = ("checks", "delete -output w:*.reached; delete c:lemma_*.granted");

/// Induction looks back so many cycles. A search from reset covers one more.
const INDUCTION_CYCLES: u32 = 3;
/// After these the solver gives up, which is a failure.
const SECONDS: u32 = 1200;
const SEARCH_CYCLES: u32 = 60;

/// Proves every assertion, for all time or up to the bound. It reaches every cover, and says how many there were.
pub fn prove(folder: &Path, bound: Option<u32>) -> Result<String> {
    translate(folder, &[LEMMAS, ASSERTIONS, COVERS])?;
    let proved = [LEMMAS, ASSERTIONS]
        .iter()
        .map(|(graph, _)| prove_graph(folder, graph, bound))
        .sum::<Result<usize>>()?;
    let covers = outputs(folder, "covers")?;
    ensure!(proved > 0 && !covers.is_empty(), "it needs an assertion and a cover");
    // A bound that no cover fits within would prove little.
    let search = format!("bmc3 -a -F {} -T {SECONDS}", bound.unwrap_or(SEARCH_CYCLES));
    let reached: Vec<_> = raised(&abc(folder, "covers", "search", &search)?).collect();
    for (output, name) in covers.iter().enumerate() {
        ensure!(reached.iter().any(|&(other, _)| other == output), "the cover `{name}` is not reached");
    }
    let time = bound.map_or("for all time".into(), |cycles| format!("for {cycles} cycles"));
    Ok(format!("{proved} assertions hold {time}, {} covers are reached", covers.len()))
}

/// The name of an assertion that some run from reset breaks. It is an error if there is none.
pub fn refute(folder: &Path, bound: Option<u32>) -> Result<String> {
    translate(folder, &[CHECKS])?;
    let search = format!("bmc3 -F {} -T {SECONDS}", bound.unwrap_or(SEARCH_CYCLES));
    match raised(&abc(folder, "checks", "search", &search)?).next() {
        Some((output, _)) => Ok(outputs(folder, "checks")?.swap_remove(output)),
        None => bail!("it does not fail on its planted fault"),
    }
}

fn translate(folder: &Path, graphs: &[Graph]) -> Result<()> {
    let write = |(name, cuts): &Graph| format!("{cuts}; write_aiger -zinit -map {name}.txt {name}.aig");
    let writes = Vec::from_iter(graphs.iter().map(write)).join("; design -load whole; ");
    yosys(folder, "translate", &["-s", "translate.ys", "-p", &writes]).map(drop)
}

/// Shows that no output is ever raised: by a search up to the bound, by induction, or by letting ABC find an invariant.
fn prove_graph(folder: &Path, graph: &str, bound: Option<u32>) -> Result<usize> {
    let names = outputs(folder, graph)?;
    if names.is_empty() {
        return Ok(0);
    }
    let is_clear = |log: &str, cycles: u32| log.contains(&format!("No output asserted in {cycles} frames"));
    let (log, holds) = match bound {
        Some(cycles) => {
            let log =
                abc(folder, graph, "search", &format!("scorr; dc2; bmc3 -g -v -F {cycles} -T {SECONDS}"))?;
            let holds = is_clear(&log, cycles);
            (log, holds)
        }
        None => {
            let base = INDUCTION_CYCLES + 1;
            let log = abc(
                folder,
                graph,
                "induction",
                &format!("bmc3 -F {base}; orpos; ind -F {INDUCTION_CYCLES}"),
            )?;
            if is_clear(&log, base) && log.contains("Networks are equivalent") {
                return Ok(names.len());
            }
            let log = abc(folder, graph, "invariant", &format!("scorr; pdr -T {SECONDS}"))?;
            let holds = log.contains("Property proved");
            (log, holds)
        }
    };
    if let Some((output, cycle)) = raised(&log).next() {
        let waves = draw_failure(folder, graph, cycle).unwrap_or_else(|error| format!("no waves: {error:#}"));
        bail!("`{}` is false in cycle {cycle}; {waves}", names[output]);
    }
    ensure!(holds, "the solver gave up on the {graph}");
    Ok(names.len())
}

/// Writes the waves of a run that breaks an assertion, and says where.
fn draw_failure(folder: &Path, graph: &str, cycle: usize) -> Result<String> {
    let search = format!("read {graph}.aig; fold; strash; bmc3 -F {}; write_cex -a failure.aiw", cycle + 1);
    run(folder, "failure", "yosys-abc", &["-c", &search])?;
    // The first line has a zero for each register that ABC has kept, and Yosys wants one for each that it wrote.
    let (witness, map) =
        (folder.join("failure.aiw"), fs::read_to_string(folder.join(graph).with_extension("txt"))?);
    fs::write(&witness, "0".repeat(map.lines().count()) + &fs::read_to_string(&witness)?)?;
    let replay =
        &format!("design -load whole; sim -clock clock -r failure.aiw -map {graph}.txt -vcd failure.vcd");
    yosys(folder, "waves", &["-s", "translate.ys", "-p", replay])?;
    Ok(format!("see {}", folder.join("failure.vcd").display()))
}
