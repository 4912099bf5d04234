//! `sssp`, `components`, `triangles` and `betweenness`, and graphs with weights.

use std::collections::BTreeSet;

use crate::support::{Folder, Table, every_machine};

#[test]
fn they_solve_small_cases() {
    // Two triangles that share an edge, a self-loop, and an edge apart.
    let folder = Folder::with("g.txt", "1 2 5\n1 3 1\n3 2 1.5\n2 4 1\n4 3 0\n2 2 1\n8 7 1\n");
    for (run, expected) in [
        ("components", "vertex component,1 1,2 1,3 1,4 1,7 7,8 7,"),
        ("triangles", "vertex triangles,1 1,2 2,3 2,4 1,7 0,8 0,"),
        ("sssp", "vertex distance,1 0,2 2.5,3 1,4 3.5,7 inf,8 inf,"),
        ("sssp --mode rounds --source 4 --undirected", "vertex distance,1 1,2 1,3 0,4 0,7 inf,8 inf,"),
        ("betweenness", "vertex score,1 0,2 1,3 0,4 0,7 0,8 0,"),
        ("betweenness --sources 3,4,7", "vertex score,1 0,2 1,3 1,4 0,7 0,8 0,"),
        ("betweenness --sources 1,4 --undirected", "vertex score,1 0,2 1,3 1,4 0,7 0,8 0,"),
        ("betweenness --sources 1 --undirected", "vertex score,1 0,2 0.5,3 0.5,4 0,7 0,8 0,"),
    ] {
        let table = folder.pass(&format!("run {run} g.txt --lanes 4 --output -"));
        assert_eq!(table, expected.replace(' ', "\t").replace(',', "\n"), "{run}");
    }
    folder.fail("run betweenness g.txt --sources 1,5", 2, &["vertex 5"]);
    Folder::with("g.txt", "1 2 1\n2 1 -3\n").fail("run sssp g.txt", 2, &["from 2 to 1", "negative"]);
}

#[test]
fn rounds_and_betweenness_pass_on_every_machine_and_binding() {
    let folder = Folder::new();
    folder.pass("gen rmat --scale 6 --degree 4 --weights --output g.mtx");
    for (seed, machine) in every_machine().enumerate() {
        folder.pass(&format!("run sssp g.mtx --mode rounds {machine}"));
        folder.pass(&format!("run betweenness g.mtx --sources 1,9,20,33 --jitter {seed} {machine}"));
    }
}

#[test]
fn betweenness_refuses_more_paths_than_it_can_count() {
    let diamond =
        |top: u64| format!("{top} {}\n{top} {}\n{} {3}\n{1} {3}\n", top + 1, top + 2, top + 1, top + 3);
    let folder = Folder::with("g.txt", String::from_iter((0..1100).map(|number| diamond(3 * number))));
    folder.fail("run betweenness g.txt", 2, &["more shortest paths"]);
}

fn async_and_rounds(folder: &Folder, flags: &str) -> [u64; 2] {
    ["async", "rounds"].map(|mode| folder.cycles(&format!("sssp g.txt --undirected --mode {mode} {flags}")))
}

#[test]
fn on_a_grid_async_takes_at_most_two_thirds_of_the_cycles_of_rounds() {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = (0..10_000)
        .flat_map(|at| [(at, at + 1, at % 100 < 99), (at, at + 100, at < 9900)])
        .filter(|edge| edge.2);
    let folder = Folder::with(
        "g.txt",
        String::from_iter(edges.map(|(from, to, _)| format!("{from} {to} {}\n", random.u8(1..=7)))),
    );
    let [at_once, rounds] = async_and_rounds(&folder, "--source 0");
    assert!(3 * at_once <= 2 * rounds, "{at_once} against {rounds}");
}

#[test]
fn on_rmat_async_is_at_most_a_quarter_slower() {
    let folder = Folder::new();
    folder.pass("gen rmat --scale 11 --weights --output g.txt");
    let [at_once, rounds] = async_and_rounds(&folder, "");
    assert!(4 * at_once <= 5 * rounds, "{at_once} against {rounds}");
}

#[test]
fn weights_run_from_1_to_255_change_no_edge_and_reach_every_format_that_has_them() {
    let folder = Folder::with_rmat(8);
    let rows = |name| Table::parse(folder.read(name).split_once('\n').unwrap().1);
    folder.pass("gen rmat --scale 8 --weights --output w.txt");
    assert!(
        [0, 1]
            .iter()
            .all(|&column| rows("w.txt").column::<u64>(column) == rows("g.txt").column::<u64>(column))
    );
    assert_eq!(BTreeSet::from_iter(rows("w.txt").column::<u64>(2)), (1..=255).collect());

    let distances = |name: &str| {
        folder.pass(&format!("gen rmat --scale 6 --weights --output {name}"));
        let all = folder.table(&format!("sssp {name} --undirected --lanes 4")).column::<f64>(1);
        Vec::from_iter(all.into_iter().filter(|distance| distance.is_finite()))
    };
    let of_list = distances("s.txt");
    ["s.csv", "s.mtx", "s.gr", "s.graph"]
        .into_iter()
        .for_each(|name| assert_eq!(distances(name), of_list, "{name}"));
    folder.fail("gen rmat --scale 6 --weights --output s.adjlist", 2, &["no weights"]);
}

#[test]
fn roads_have_their_distances_and_scores() {
    let Some(folder) = Folder::with_shared_data() else { return };
    ["sssp", "betweenness"]
        .iter()
        .for_each(|app| drop(folder.pass(&format!("run {app} data/road/minnesota.gr --lanes 8"))));
}
