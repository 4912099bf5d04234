//! Compiles all the Rust in `docs/writing-a-program.md`. A block is one of:
//!
//! - an excerpt of a file that is compiled elsewhere;
//! - a whole program;
//! - lines to put before the job of `degrees`.

use std::fs;
use std::path::{Path, PathBuf};

use kvmsr::anyhow::Result;
use kvmsr::formats::Graph;
use kvmsr::{Finished, simulate};
use tempfile::TempDir;

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../examples/degrees/src/firmware.rs"]
mod degrees;

const GUIDE: &str = include_str!("../../../docs/writing-a-program.md");
const DEGREES: &str = include_str!("../../../examples/degrees/src/firmware.rs");
const COMPILED_ELSEWHERE: [&str; 5] = [
    DEGREES,
    include_str!("../../../examples/reach.rs"),
    include_str!("../../../examples/degrees/src/main.rs"),
    include_str!("../../../examples/triangles/src/firmware.rs"),
    include_str!("guide.rs"),
];

/// The blocks that are not excerpts.
fn own_blocks() -> impl Iterator<Item = &'static str> {
    let unindented =
        |text: &str| text.lines().map(|line| line.trim_start().to_owned() + "\n").collect::<String>();
    let blocks = GUIDE.split("```rust\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    blocks.filter(move |block| {
        !COMPILED_ELSEWHERE.iter().any(|file| unindented(file).contains(&unindented(block)))
    })
}

fn is_whole(block: &str) -> bool {
    block.contains("pub fn main")
}

fn saved(source: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("firmware.rs");
    fs::write(&path, source).unwrap();
    (folder, path)
}

/// Runs `degrees`, with a closure for its combiner and some more lines, on edges that lead to vertex 0 from each of the others.
fn on_star(lines: &str, leaves: u64, flags: &str) -> Result<Finished<degrees::Args, u64>> {
    let degrees = DEGREES.replace("combine_with(op::Add)", "combine(|a, b| a + b)");
    let job = degrees.find("    let ((), Max(largest))").unwrap();
    let (_folder, firmware) = saved(&[&degrees[..job], lines, &degrees[job..]].concat());
    let star = Graph::from_edges((1..=leaves).map(|leaf| (leaf, 0)), false);
    simulate(firmware, flags.split(' '), |memory| degrees::Args {
        graph: memory.graph(&star),
        degrees: memory.zeros(leaves + 1),
    })
}

fn sum_and_scan(firmware: &Path) -> Result<[u64; 2]> {
    let run = kvmsr::simulate(firmware, ["--lanes", "8"], |memory| memory.array([3u64, 10, 6]))?;
    let [sum, steepest]: [u64; 2] = run.answer;
    println!("{sum} and {steepest}, in {} cycles", run.report["cycles"]);
    Ok([sum, steepest])
}

#[test]
fn the_whole_program_runs_with_its_host() {
    let [program] = Vec::from_iter(own_blocks().filter(|block| is_whole(block)))[..] else {
        panic!("the guide should have one program that is not an excerpt of an example");
    };
    assert_eq!(sum_and_scan(&saved(program).1).unwrap(), [19, 7]);
}

#[test]
fn no_added_lines_change_the_degrees() {
    let additions = Vec::from_iter(own_blocks().filter(|block| !is_whole(block)));
    assert!(additions.len() > 1);
    for lines in additions {
        let run = on_star(lines, 300, "--lanes 8").unwrap_or_else(|error| panic!("{lines}{error:#}"));
        assert_eq!(run.memory.read(run.args.degrees), [&[300][..], &[0; 300]].concat(), "{lines}");
    }
}

#[test]
fn the_tuned_binding_and_dynamic_both_beat_key_on_the_star() {
    let tuned = own_blocks().find(|block| block.contains("get_less_busy_lane")).unwrap();
    let cycles = |lines, flags| on_star(lines, 4000, flags).unwrap().report["cycles"].as_u64().unwrap();
    let key = cycles("", "--binding key");
    for better in [cycles(tuned, "--binding key"), cycles("", "--binding dynamic")] {
        assert!(3 * better < key, "{better} against {key}");
    }
}
