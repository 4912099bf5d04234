//! Several sweeps in one folder, and a user's files there.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::outputs::assert_spares;
use crate::support::{Folder, SMALL};
use crate::sweep::{column, plot, rows};

const GRAPH: &str = "0 1\n1 2\n";

fn sweep(flags: &str) -> String {
    format!("sweep bfs {flags} --output s")
}

fn bars(folder: &Folder) -> Vec<String> {
    plot(folder, "phases").0.into_iter().filter(|text| text.starts_with("dynamic")).collect()
}

/// One whose `s` kvmsr 0.1.0 wrote. Its three points were not run, passed and faulted.
fn with_released_sweep() -> Folder {
    let folder = Folder::with("g.txt", GRAPH);
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/sweep-of-0.1.0");
    assert!(Command::new("cp").arg("-R").arg(original).arg(folder.path("s")).status().unwrap().success());
    folder
}

#[test]
fn a_later_sweep_adds_to_the_table_and_the_plots() {
    let folder = Folder::with("g.txt", GRAPH);
    folder.pass(&sweep("g.txt --lanes 1,2"));
    let before = rows(&folder);
    folder.pass(&sweep("g.txt --lanes 4"));
    folder.pass(&sweep("g.txt --lanes 2"));
    assert_eq!(column(&folder, "lanes"), ["1", "2", "4"]);
    assert_eq!(rows(&folder)[..2], before);
    assert_eq!(bars(&folder), ["dynamic, lanes=1", "dynamic, lanes=2", "dynamic, lanes=4"]);
    assert!(plot(&folder, "cycles-by-lanes").0.contains(&"4".into()));
}

#[test]
fn sweeps_at_once_keep_each_others_rows() {
    let folder = Folder::with("g.txt", GRAPH);
    let start = |lanes| {
        let flags = format!("g.txt --lanes {lanes} --vary dram_latency_cycles=20,30,40");
        folder.command(&sweep(&flags)).stdout(Stdio::null()).spawn().unwrap()
    };
    for mut child in [1, 2, 4, 4].map(start) {
        assert!(child.wait().unwrap().success());
    }
    let mut lanes = column(&folder, "lanes");
    lanes.sort();
    assert_eq!((lanes.concat(), bars(&folder).len()), ("111222444".into(), 9));
}

#[test]
fn rows_of_other_inputs_flags_or_verilog_are_kept_but_not_plotted() {
    let folder = Folder::with("g.txt", GRAPH);
    let own = sweep("g.txt --lanes 1,2");
    folder.pass(&own);
    let others = [("5 6\n", ""), (GRAPH, "--undirected"), (GRAPH, "--jitter 1"), (GRAPH, SMALL)];
    for (index, (graph, flags)) in others.into_iter().enumerate() {
        folder.write("g.txt", graph);
        folder.pass(&sweep(&format!("g.txt --lanes 4 {flags}")));
        assert_eq!((rows(&folder).len(), bars(&folder)), (3 + index, vec!["dynamic".into()]), "{flags}");
        assert!(!folder.path("s/cycles-by-lanes.svg").exists(), "{flags}");
    }
    folder.pass(&own);
    assert_eq!((rows(&folder).len(), bars(&folder).len()), (6, 2));
}

#[test]
fn a_users_table_or_plot_is_replaced_only_by_force_and_never_removed() {
    for file in ["s/results.csv", "s/phases.svg", "s/busy-by-lanes.svg"] {
        let folder = Folder::with("g.txt", GRAPH);
        std::fs::create_dir(folder.path("s")).unwrap();
        for name in [file, "s/cycles-by-dram_latency_cycles.svg"] {
            folder.write(name, "lanes,report\n1,mine\n");
        }
        assert_spares(&folder, file, &sweep("g.txt --lanes 1,2"), &[&file[2..], "--force"]);
        assert_eq!(folder.list("s").len(), 2);
        folder.pass(&sweep("g.txt --lanes 1,2 --force"));
        assert_eq!(column(&folder, "lanes"), ["1", "2"]);
        assert!(folder.read("s/cycles-by-dram_latency_cycles.svg").contains("mine"));
    }
}

#[test]
fn a_forced_sweep_restores_an_edited_table_from_the_reports() {
    let folder = Folder::with("g.txt", GRAPH);
    folder.pass(&sweep("g.txt --lanes 1"));
    let first = rows(&folder).remove(0);
    folder.write(
        "s/results.csv",
        folder.read("s/results.csv").replace(&format!("pass,{}", first["cycles"]), "pass,1"),
    );
    assert_spares(&folder, "s/results.csv", &sweep("g.txt --lanes 2"), &["results.csv", "--force"]);
    folder.pass(&sweep("g.txt --lanes 2 --force"));
    assert_eq!((rows(&folder).len(), &rows(&folder)[0]), (2, &first));
}

#[test]
fn a_sweep_of_the_first_release_is_extended_if_its_reports_bear_it_out() {
    let folder = with_released_sweep();
    let before = rows(&folder);
    folder.pass(&sweep("g.txt --lanes 2"));
    assert_eq!(column(&folder, "check"), ["fail", "pass", "fail", "pass"]);
    for (old, kept) in before.iter().zip(rows(&folder)) {
        assert!(old.iter().all(|(name, cell)| kept[name] == *cell), "{old:?} became {kept:?}");
    }
    // Its Verilog is not today's.
    assert_eq!(bars(&folder), ["dynamic"]);
    assert_eq!(folder.list("s"), [".kvmsr-files", "phases.svg", "points", "results.csv"]);

    for (file, old, new) in [
        ("results.csv", ",pass,", ",pass,9"),
        ("results.csv", "\n", ",note\n"),
        ("results.csv", "points/", "lost/"),
        ("phases.svg", "<svg", "<?xml version=\"1.0\"?>\n<svg"),
    ] {
        let (folder, path) = (with_released_sweep(), format!("s/{file}"));
        folder.write(&path, folder.read(&path).replace(old, new));
        assert_spares(&folder, &path, &sweep("g.txt --lanes 2"), &[file, "--force"]);
    }
}
