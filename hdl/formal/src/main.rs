//! Proves the property in each folder beside this one, or in those that the arguments name.
//!
//! A folder's `bench.sv` wraps exported modules in assumptions, assertions and covers. An input that
//! it leaves open may do anything, and every register and RAM starts with any value. Assertions
//! named `lemma_*` are proved first, and the others may rest on them. A `(* hierconn *)` wire shows the
//! signal that it is named after.

mod definitions;
mod probes;
mod solver;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use kvmsr_hdl::MachineConfig;
use kvmsr_hdl::lane::MergeUnit;
use kvmsr_hdl::verilog::export;
use kvmsr_isa::merge::SLOT_BYTES;
use rayon::prelude::*;

const PROPERTIES: &str = env!("CARGO_MANIFEST_DIR");
const RESULTS: &str = "target/formal";
const BENCH_FILE: &str = "bench.sv";

/// The proofs hold for all time, but for these sizes.
fn proved_machine() -> MachineConfig {
    let mut config = MachineConfig::small();
    config.event_queue_depth = 4;
    config.router_buffer_depth = 4;
    config
}

fn main() -> Result<ExitCode> {
    Ok(u8::from(!prove_all(&std::env::args().skip(1).collect::<Vec<_>>())?).into())
}

fn prove_all(chosen: &[String]) -> Result<bool> {
    let mut names = Vec::new();
    for entry in fs::read_dir(PROPERTIES)? {
        let entry = entry?;
        names.extend(entry.path().join(BENCH_FILE).exists().then(|| entry.file_name().display().to_string()));
    }
    names.sort();
    for name in chosen {
        ensure!(names.contains(name), "there is no property `{name}`, only {}", names.join(", "));
    }
    names.retain(|name| chosen.is_empty() || chosen.contains(name));

    let config = proved_machine();
    let mut exported: BTreeMap<_, _> =
        kvmsr_hdl::tiles(&config)?.into_iter().flat_map(|tile| tile.files).collect();
    // No lane has so small a scratchpad.
    let mut few_rows = config.clone();
    few_rows.scratchpad_bytes = definitions::MERGE_ROWS * SLOT_BYTES;
    exported.extend(export(MergeUnit::new(&few_rows))?.files);
    let mut files: Vec<_> =
        exported.into_iter().map(|(name, text)| (name, probes::added_to(&text))).collect();
    files.push((definitions::FILE.into(), definitions::text(&config)));
    for entry in fs::read_dir(Path::new(PROPERTIES).join("shared"))? {
        let entry = entry?;
        files.push((entry.file_name().display().to_string(), fs::read_to_string(entry.path())?));
    }
    let failures = names.par_iter().with_max_len(1).filter(|name| !prove(name, &files)).count();
    println!("{} of {} properties hold. Logs are in {RESULTS}/", names.len() - failures, names.len());
    Ok(failures == 0)
}

fn prove(name: &str, files: &[(String, String)]) -> bool {
    let started = Instant::now();
    let verdict = prepare(name, files).and_then(|folder| solver::prove(&folder));
    match &verdict {
        Ok(proof) => println!("proved  {name:<16} {:>4.0} s  {proof}", started.elapsed().as_secs_f64()),
        Err(error) => println!("FAILED  {name:<16} {error:#}"),
    }
    verdict.is_ok()
}

fn prepare(name: &str, files: &[(String, String)]) -> Result<PathBuf> {
    let folder = Path::new(RESULTS).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
    for own in fs::read_dir(Path::new(PROPERTIES).join(name))? {
        let own = own?;
        fs::copy(own.path(), folder.join(own.file_name()))?;
    }
    Ok(folder)
}
