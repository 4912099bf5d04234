//! `kvmsr new`, and the examples from which it makes projects.

use std::path::Path;
use std::process::Command;
use std::sync::Once;

use crate::support::{Folder, every_machine};

const EXAMPLES: [&str; 4] = ["degrees", "components", "shortest-paths", "triangles"];

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

#[track_caller]
fn cargo(folder: &Path, arguments: &str) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    // The workspace's target folder has most dependencies already.
    cargo.env("CARGO_TARGET_DIR", target()).current_dir(folder).args(arguments.split(' '));
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

/// As a member of the workspace, an example shares the library that the tests have built.
fn running(example: &str, folder: Folder) -> Folder {
    static BUILT: Once = Once::new();
    let binaries: String = EXAMPLES.map(|example| format!(" --bin {example}")).concat();
    let build = format!("build --release --locked --offline --workspace{binaries}");
    BUILT.call_once(|| drop(cargo(Path::new(env!("CARGO_MANIFEST_DIR")), &build)));
    folder.running(target().join("release").join(example))
}

#[test]
fn a_new_project_runs_and_checks_itself_with_the_flags_of_run() {
    let folder = running("degrees", Folder::with("g.txt", "5 7\n9 7\n7 5\n"));
    assert!(folder.pass("").starts_with("degrees on 64 lanes"));
    let table = folder.pass("g.txt --lanes 2 --binding serial --debug --jitter 3 --output - --report r.json");
    assert_eq!(table, "vertex\tdegree\n5\t1\n7\t2\n9\t0\n");
    assert_eq!(folder.json("r.json")["check"], "pass");
    folder.fail("g.txt --max-cycles 10", 1, &["10 cycles"]);
    folder.fail("missing.txt", 2, &["missing.txt"]);
    crate::outputs::assert_spares(&folder, "g.txt", "g.txt --output ./g.txt", &["same file"]);

    assert_eq!(folder.pass("sweep g.txt --lanes 1,2 --output study").matches("check pass").count(), 2);
    assert!(folder.read("study/results.csv").contains(",degrees,g.txt,2,dynamic,pass,"));

    let flags = |help: String| -> Vec<String> {
        help.split_whitespace()
            .filter(|word| word.starts_with("--") && *word != "--arg")
            .map(Into::into)
            .collect()
    };
    let (own, of_run) = (flags(folder.pass("-h")), flags(Folder::new().pass("run -h")));
    assert!(of_run.len() > 10 && of_run.iter().all(|flag| own.contains(flag)), "{own:?} and {of_run:?}");
}

#[test]
#[ignore = "long"]
fn a_new_project_runs_outside_the_checkout_even_after_a_move() {
    let folder = Folder::new();
    folder.pass("new first");
    std::fs::rename(folder.path("first"), folder.path("moved here")).unwrap();
    let summary = cargo(&folder.path("moved here"), "run");
    assert!(summary.starts_with("first on 64 lanes") && summary.contains("check pass"), "{summary}");
    assert!(!summary.contains("warning"), "{summary}");
}

#[test]
fn a_new_project_is_its_example_and_uses_nothing_outside_itself_but_registry_crates() {
    let folder = Folder::new();
    for example in EXAMPLES {
        folder.pass(&format!("new my-{example} --example {example}"));
        for file in ["src/main.rs", "src/firmware.rs"] {
            let original = format!("{}/../examples/{example}/{file}", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(
                folder.read(&format!("my-{example}/{file}")),
                std::fs::read_to_string(original).unwrap()
            );
        }
    }
    let project = folder.path("my-degrees").canonicalize().unwrap();
    let tree = cargo(&project, "tree --offline --prefix=none");
    let paths: Vec<_> = tree.lines().filter_map(|line| Some(&line[line.find("(/")? + 1..])).collect();
    assert!(
        paths.len() > 8 && paths.iter().all(|path| path.starts_with(project.to_str().unwrap())),
        "{tree}"
    );
    for unused in ["kvmsr ", "kvmsr-fpga ", "kvmsr-project "] {
        assert!(!tree.lines().any(|line| line.starts_with(unused)), "{tree}");
    }
    assert!(
        !project.join("kvmsr/examples").exists() && !project.join("kvmsr/kvmsr-firmware/programs").exists()
    );
    // Cargo warns of the registry's `svg`, whose code a future Rust will reject.
    assert!(tree.lines().filter(|line| line.starts_with("svg ")).all(|line| line.contains("(/")), "{tree}");
}

#[test]
fn a_new_project_has_every_file_that_its_sources_include() {
    let folder = Folder::new();
    folder.pass("new own");
    let (mut paths, mut included) = (vec![folder.path("own")], Vec::new());
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = std::fs::read_to_string(&path).unwrap();
        for call in ["include_str!(\"", "include_bytes!(\""] {
            let names = source.split(call).skip(1).map(|rest| rest.split('"').next().unwrap());
            included.extend(names.map(|name| path.with_file_name(name)));
        }
    }
    assert!(!included.is_empty());
    included.retain(|path| !path.exists());
    assert!(included.is_empty(), "{included:?}");
}

#[test]
fn new_overwrites_nothing_and_refuses_a_name_that_cargo_would() {
    let folder = Folder::with("taken", "mine");
    folder.fail("new taken", 2, &["taken already exists"]);
    folder.fail("new .", 2, &["already exists"]);
    folder.fail("new taken/below", 2, &["cannot make taken/below"]);
    for name in ["2fast", "a.b", "caf\u{e9}", "kvmsr", "anyhow", "build"] {
        folder.fail(&format!("new {name}"), 2, &[&format!("`{name}` cannot name a project")]);
    }
    folder.fail("new fine --example squares", 2, &EXAMPLES);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    assert_eq!(folder.read("taken"), "mine");
}

#[test]
fn the_examples_solve_small_cases() {
    // Two triangles that share an edge, a self-loop, and an edge apart.
    let graph = "1 2 5\n1 3 1\n3 2 1.5\n2 4 1\n4 3 0\n2 2 1\n8 7 1\n";
    for (example, expected) in [
        ("components", "vertex component,1 1,2 1,3 1,4 1,7 7,8 7,"),
        ("triangles", "vertex triangles,1 1,2 2,3 2,4 1,7 0,8 0,"),
        ("shortest-paths", "vertex distance,1 0,2 2.5,3 1,4 3.5,7 inf,8 inf,"),
    ] {
        let table = running(example, Folder::with("g.txt", graph)).pass("g.txt --output -");
        assert_eq!(table, expected.replace(' ', "\t").replace(',', "\n"));
    }
    for (example, flags, expected) in [
        ("components", "", "vertex component,al al,bo al,"),
        ("triangles", "", "vertex triangles,al 0,bo 0,"),
        ("degrees", "", "vertex degree,al 1,bo 0,"),
        ("shortest-paths", "--source bo", "vertex distance,al 2,bo 0,"),
    ] {
        let folder = running(example, Folder::with("g.mtx", "whom,who,km\nal,bo,2\n"));
        let table = folder
            .pass(&format!("g.mtx --format edges --header yes --columns who,1 {flags} --lanes 1 --output -"));
        assert_eq!(table, expected.replace(' ', "\t").replace(',', "\n"));
    }
    let folder = running("shortest-paths", Folder::with("g.txt", "1 2 1\n2 1 -3\n"));
    folder.fail("g.txt", 2, &["from 2 to 1", "negative"]);
}

#[test]
fn the_examples_give_one_answer_on_every_machine_and_binding() {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = kvmsr::formats::rmat(6, 8, 1).unwrap();
    let graph: String = edges.map(|(from, to)| format!("{from} {to} {}\n", random.f64())).collect();
    for example in EXAMPLES {
        let folder = running(example, Folder::with("g.txt", &graph));
        let first = folder.pass("g.txt --jitter 1 --output -");
        for machine in every_machine() {
            assert_eq!(folder.pass(&format!("g.txt {machine} --output -")), first, "{example} {machine}");
        }
    }
}

fn published(example: &str, graph: &str, count: u64) {
    let Some(folder) = Folder::with_shared_data() else { return };
    let summary = running(example, folder).pass(&format!("data/snap/{graph}.txt"));
    assert!(summary.contains(&format!("  {example:<13} {count}\n")), "{summary}");
}

#[test]
fn wiki_vote_has_24_components() {
    published("components", "wiki-Vote", 24);
}

#[test]
#[ignore = "long"]
fn wiki_vote_has_608_389_triangles() {
    published("triangles", "wiki-Vote", 608_389);
}

#[test]
fn ca_grqc_has_48_260_triangles() {
    published("triangles", "ca-GrQc", 48_260);
}
