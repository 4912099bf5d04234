//! Proves each property, and the assertions of each exported design, or those that the arguments name.
//!
//! A property's `bench.sv` wraps exported modules in assumptions, assertions and covers. An input that
//! it leaves open may do anything, and every register and RAM starts with any value. Assertions
//! named `lemma_*` are proved first, and the others may rest on them. A `(* hierconn *)` wire shows the
//! signal that it is named after.

mod definitions;
mod exported;
mod probes;
mod properties;
mod solver;
mod tools;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kvmsr_hdl::lane::MergeUnit;
use kvmsr_hdl::network::Shape;
use kvmsr_hdl::verilog::{Verilog, export};
use kvmsr_hdl::{LaneTile, MachineConfig, Profile};
use kvmsr_isa::merge::SLOT_BYTES;
use rayon::prelude::*;

use crate::properties::{Fault, PROPERTIES, Property};

const SOURCES: &str = env!("CARGO_MANIFEST_DIR");
const RESULTS: &str = "target/formal";

/// Texts by their names.
type Files = BTreeMap<String, String>;

enum Task {
    Property(&'static Property),
    /// The assertions of a design.
    Exported(Verilog),
}

/// The proofs are for these sizes, but for the pipeline's, which are for the default lane.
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
    let config = proved_machine();
    let mut tasks =
        Vec::from_iter(PROPERTIES.iter().map(|property| (property.name, Task::Property(property))));
    tasks.extend(designs(&config)?.into_iter().map(|(name, design)| (name, Task::Exported(design))));
    let names = Vec::from_iter(tasks.iter().map(|(name, _)| *name));
    for name in chosen {
        ensure!(names.contains(&name.as_str()), "there is no property `{name}`, only {}", names.join(", "));
    }
    tasks.retain(|(name, _)| chosen.is_empty() || chosen.iter().any(|other| other == name));

    let files = bench_files(&config)?;
    let failures = tasks.iter().par_bridge().filter(|(name, task)| !report(name, task, &files)).count();
    println!("{} of {} hold. Logs are in {RESULTS}/", tasks.len() - failures, tasks.len());
    Ok(failures == 0)
}

/// Those whose own assertions are proved. The small machine's are within `axi`.
fn designs(config: &MachineConfig) -> Result<Vec<(&'static str, Verilog)>> {
    let tiles =
        ["host_port", "lane", "router", "controller", "repeater"].into_iter().zip(kvmsr_hdl::tiles(config)?);
    let small = Profile::Fpga.default_config(2)?;
    Ok(tiles.chain([("axi", Profile::Fpga.wrapped(&small, &Shape::new(&small, 2)?, 64)?)]).collect())
}

fn bench_files(config: &MachineConfig) -> Result<Files> {
    let mut files: Files = kvmsr_hdl::tiles(config)?.into_iter().flat_map(|tile| tile.files).collect();
    // No lane has so small a scratchpad.
    let mut few_rows = config.clone();
    few_rows.scratchpad_bytes = definitions::MERGE_ROWS * SLOT_BYTES;
    files.extend(export(MergeUnit::new(&few_rows))?.files);
    let pipeline =
        export(LaneTile::new(&MachineConfig::default()))?.part("kvmsr_pipeline").context("a pipeline")?;
    let register_words = pipeline.memory("kvmsr_ram_registers").context("a register file")?.words;
    files.extend(pipeline.files);
    files.insert(definitions::FILE.into(), definitions::text(config, register_words));
    Ok(files)
}

fn report(name: &str, task: &Task, files: &Files) -> bool {
    let started = Instant::now();
    let verdict = match task {
        Task::Property(property) => prove(property, files),
        Task::Exported(design) => prepare(name, &design.files, &["shared"])
            .and_then(|folder| exported::prove(&folder, name, design)),
    };
    match &verdict {
        Ok(proof) => println!("proved  {name:<16} {:>4.0} s  {proof}", started.elapsed().as_secs_f64()),
        Err(error) => println!("FAILED  {name:<16} {error:#}"),
    }
    verdict.is_ok()
}

fn prove(
    &Property { name, bound, fault: Fault { module, right, wrong } }: &Property,
    files: &Files,
) -> Result<String> {
    let sources = ["shared", "pipeline", name];
    let proof = solver::prove(&prepare(name, files, &sources)?, bound)?;
    let mut faulty = files.clone();
    let text = faulty.get_mut(&format!("kvmsr_{module}.v")).filter(|text| text.contains(right));
    let text =
        text.with_context(|| format!("its fault cannot be planted: kvmsr_{module} has no `{right}`"))?;
    *text = text.replacen(right, wrong, 1);
    let broken = solver::refute(&prepare(&format!("{name}/fault"), &faulty, &sources)?, bound)?;
    Ok(format!("{proof}, and a fault breaks `{broken}`"))
}

/// Makes a folder of these files, and of those in some folders of the sources. A later one replaces an earlier.
fn prepare(name: &str, files: &Files, sources: &[&str]) -> Result<PathBuf> {
    let folder = Path::new(RESULTS).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), probes::added_to(text)))?;
    for source in sources {
        for file in fs::read_dir(Path::new(SOURCES).join(source))? {
            let file = file?;
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
    }
    Ok(folder)
}
