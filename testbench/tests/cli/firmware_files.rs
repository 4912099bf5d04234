//! `kvmsr run FILE.rs`, and its sweep.

use crate::support::Folder;

const EVERY_KIND: &str = "use kvmsr_firmware::prelude::*;
record! {
    pub struct Seen { pub first: i64, pub halves: [f64; 2] }
    pub struct Options { pub scale: f64, pub offset: i64 }
    pub struct Args {
        pub source: u64, pub graph: Graph, pub weighted: WeightedGraph, pub seen: Array<Seen>, pub options: Options,
        pub table: HashTable<u64, [u64; 2]>, pub queue: Queue<u64>, pub list: List<u64>, pub frontier: Frontier<u64, ()>,
        pub r#type: Array<u64>,
    }
    pub struct Answer { pub source: u64, pub stored: u64, pub far: f64 }
}
pub fn main(Args { source, graph, weighted, seen, options, table, queue, list, frontier, r#type }: Args) -> Answer {
    kv_map(graph, move |_, vertex, edges| {
        let first = edges.iter().next().map_or(-1, |first| first as i64) + options.offset;
        let weight = weighted.get(vertex).iter().map(|edge| edge.weight).fold(0.0, |sum, weight| sum + weight);
        seen.set(vertex, Seen { first, halves: [weight / 2.0, options.scale] });
        edges.iter().for_each(|edge| queue.push(edge));
        table.insert(vertex, [1, vertex]);
        list.push(vertex);
        frontier.push(vertex, ());
    }).run();
    r#type.set(source, 1);
    Answer { source, stored: table.get(2).map_or(0, |[_, vertex]| vertex), far: f64::INFINITY }
}";

fn with_every_kind() -> Folder {
    let folder = Folder::with("g.txt", "30 10 5\n30 20 2\n10 20 1\n");
    folder.write("kinds.rs", EVERY_KIND);
    folder
}

#[test]
fn the_types_of_main_say_what_is_loaded_and_written() {
    let folder = with_every_kind();
    let settings = "--arg source=@30 --arg options.scale=-1.5 --arg options.offset=-10";
    let table = folder.pass(&format!("run --lanes 2 kinds.rs g.txt {settings} --output - --report r.json"));
    let expected = "vertex seen.first seen.halves.0 seen.halves.1 type,10 -9 0.5 -1.5 0,20 -11 0 -1.5 0,30 -10 3.5 -1.5 1,";
    assert_eq!(table, expected.replace(' ', "\t").replace(',', "\n"));
    let report = folder.json("r.json");
    assert_eq!(
        [&report["app"], &report["check"], &report["facts"]["answer.far"]],
        ["kinds", "unchecked", "inf"]
    );
    assert_eq!([&report["facts"]["answer.source"], &report["facts"]["answer.stored"]], [2, 2]);
    assert_eq!(folder.report("kinds.rs g.txt --lanes 1 --arg source=1")["facts"]["answer.source"], 1);
    assert_eq!(folder.table("kinds.rs g.txt --lanes 1 --undirected").column::<f64>(2), [3.0, 1.5, 3.5]);
}

#[test]
fn a_bad_argument_is_refused_and_the_firmware_is_never_overwritten() {
    let folder = with_every_kind();
    for (setting, text) in [
        ("source", "NAME=VALUE"),
        ("src=1", "it has source, options.scale, options.offset"),
        ("graph=1", "no number `graph`"),
        ("source=-1", "not negative"),
        ("source=@40", "no vertex 40"),
        ("source=1 --arg source=2", "twice"),
    ] {
        folder.fail(&format!("run kinds.rs g.txt --arg {setting}"), 2, &[text]);
    }
    folder.fail("run absent.rs g.txt", 2, &["cannot read absent.rs"]);
    folder.fail("run pagernak g.txt", 2, &["pagerank"]);
    crate::outputs::assert_spares(
        &folder,
        "kinds.rs",
        "run kinds.rs g.txt --output kinds.rs",
        &["same file"],
    );
}

#[test]
fn a_mistake_is_named_with_the_users_line() {
    let folder = Folder::with("g.txt", "1 2\n");
    for (source, texts) in [
        ("pub fn main(_: Graph) { let _: u64 = 1.5; }", ["mismatched types", "m.rs:2"]),
        ("fn main(_: Graph) {}", ["private", "m.rs:2"]),
        ("pub fn main() {}", ["`pub fn main(args: Args)", "m.rs:2"]),
        ("pub fn main(_: u32) {}", ["`u32: Record`", "m.rs:2"]),
        ("record! { struct Args { graph: Graph } }\npub fn main(_: Args) {}", ["`pub` structs", "m.rs:3"]),
        ("pub fn main(_: Graph) -> [u64; 9] { [0; 9] }", ["at most eight words", "m.rs:2"]),
        ("pub fn main(_: Array2<f64>) {}", ["`Array2`", "`kvmsr new`"]),
        ("pub fn main(_: [Frontier<u64, ()>; 2]) {}", ["m.rs", "one frontier"]),
    ] {
        folder.write("m.rs", format!("use kvmsr_firmware::prelude::*;\n{source}\n"));
        folder.fail("run m.rs g.txt", 2, &texts);
    }
}

#[test]
fn a_file_is_swept_and_a_change_to_it_runs_the_points_again() {
    let folder = Folder::with_rmat(5);
    let source = "use kvmsr_firmware::prelude::*;\npub fn main(graph: Graph) -> u64 { kv_map(graph, |_, _, _| Sum(1)).run().0 }";
    let sweep = |source: &str| {
        folder.write("=count.rs", source);
        folder.pass("sweep =count.rs g.txt --lanes 1,4 --output study").matches("kept").count()
    };
    assert_eq!([source, source, &source.replace("Sum(1)", "Sum(2)")].map(sweep), [0, 2, 0]);
    let table = folder.read("study/results.csv");
    assert_eq!(table.matches(",./=count,g.txt,").count(), 4, "{table}");
    assert!(folder.path("study/cycles-by-lanes.svg").exists());
}

#[test]
fn a_program_that_outgrows_the_host_is_a_fault() {
    let folder = Folder::with("g.txt", "1 2\n");
    let body = "let all = allocate(1 << 30); (0..1 << 20).for_each(|page| all.set(page << 10, page))";
    folder.write("m.rs", format!("use kvmsr_firmware::prelude::*;\npub fn main(_: Graph) {{ {body} }}"));
    let ran =
        folder.command("run m.rs g.txt --lanes 1").env("KVMSR_MEMORY_BYTES", "50000000").output().unwrap();
    assert!(
        ran.status.code() == Some(1)
            && String::from_utf8_lossy(&ran.stderr).contains("outgrown the host's memory"),
        "{ran:?}"
    );
}

#[test]
fn the_guides_files_run_alone() {
    let folder = Folder::with_rmat(7).and(&["examples/reach.rs", "examples/degrees/src/firmware.rs"]);
    let (bfs, source) =
        (folder.table("bfs g.txt --lanes 8"), folder.report("bfs g.txt --lanes 8")["facts"]["source"].take());
    let levels =
        bfs.column::<f64>(1).into_iter().map(|level| if level < 0.0 { f64::INFINITY } else { level });
    assert_eq!(
        folder.table(&format!("reach.rs g.txt --lanes 8 --arg source=@{source}")).column::<f64>(1),
        Vec::from_iter(levels)
    );
    let report = folder.report("firmware.rs g.txt --lanes 8 --output d.tsv");
    let degrees =
        crate::support::Table::parse(folder.read("d.tsv").strip_prefix("vertex\tdegrees\n").unwrap())
            .column::<u64>(1);
    assert_eq!(
        [&report["facts"]["edges"], &report["facts"]["answer"]],
        [degrees.iter().sum(), degrees.into_iter().max().unwrap()]
    );
}

#[test]
fn a_record_may_hold_an_array_of_its_own_type() {
    let folder = Folder::with("g.txt", "1 2\n");
    let source = "record! { pub struct Node { children: Array<Node>, depth: u64 } }
        pub fn main(nodes: Array<Node>) { nodes.set(1, Node { children: nodes, depth: 5 }) }";
    folder.write("m.rs", format!("use kvmsr_firmware::prelude::*;\n{source}"));
    assert_eq!(folder.pass("run m.rs g.txt --lanes 1 --output -"), "vertex\tvalue.depth\n1\t0\n2\t5\n");
}
