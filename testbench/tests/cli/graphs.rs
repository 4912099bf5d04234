use crate::support::{Folder, SMALL, assert_close};

fn ranks(edges: &str) -> Vec<f64> {
    Folder::with("g.txt", edges).table("pagerank g.txt").column(1)
}

#[test]
fn no_rank_leaks_at_a_dead_end() {
    assert_close(&ranks("0 1\n"), &[0.350877, 0.649123], 2e-6);
}

#[test]
fn a_self_loop_is_an_edge() {
    assert_close(&ranks("0 0\n0 1\n1 0\n"), &[0.649123, 0.350877], 2e-6);
}

#[test]
fn levels_follow_edges_and_not_ids() {
    let output = Folder::with("g.txt", "0 2\n2 1\n").pass("run bfs g.txt --source 0 --output -");
    assert_eq!(output, "vertex\tlevel\tparent\n0\t0\t0\n1\t2\t2\n2\t1\t0\n");
}

#[test]
fn an_unreached_vertex_has_no_level_and_no_parent() {
    let table = Folder::with("g.txt", "0 1\n2 3\n").table("bfs g.txt --source 0");
    assert_eq!((table.column::<i64>(1), table.column::<i64>(2)), (vec![0, 1, -1, -1], vec![0, 0, -1, -1]));
}

#[test]
fn ids_are_those_of_the_file() {
    let output =
        Folder::with("g.txt", "9223372036854775807 10\n10 9\n").pass("run bfs g.txt --lanes 8 --output -");
    assert_eq!(output, "vertex\tlevel\tparent\n9\t1\t10\n10\t0\t10\n9223372036854775807\t-1\t-1\n");
}

const LEAVES: usize = 20_000;

fn star(edge: impl Fn(usize) -> String) -> Folder {
    Folder::with("g.txt", (1..=LEAVES).map(edge).collect::<String>())
}

#[test]
fn nothing_is_lost_when_every_lane_sends_to_one() {
    let folder = star(|leaf| format!("{leaf} 0\n"));
    assert_close(
        &[folder.table("pagerank g.txt --iterations 2").column::<f64>(1).iter().sum()],
        &[1.0],
        1e-9,
    );
    assert_eq!(folder.table("bfs g.txt").column::<i64>(1)[..3], [1, 0, -1]);
}

#[test]
#[ignore = "long"]
fn the_ranks_of_an_inward_star_settle_where_they_should() {
    let ranks: Vec<f64> = star(|leaf| format!("{leaf} 0\n")).table("pagerank g.txt").column(1);
    // The hub has no edge out, so each leaf has (1 - d + d * hub) / n, and the hub has the rest.
    let (leaves, count) = (LEAVES as f64, LEAVES as f64 + 1.0);
    assert_close(&ranks[..1], &[(count - 0.15 * leaves) / (count + 0.85 * leaves)], 1e-5);
    assert_close(&[ranks.iter().sum()], &[1.0], 1e-9);
}

#[test]
fn nothing_is_lost_when_one_vertex_sends_to_all() {
    let folder = star(|leaf| format!("0 {leaf}\n"));
    assert_close(&[folder.table("pagerank g.txt").column::<f64>(1).iter().sum()], &[1.0], 1e-9);
    assert_eq!(
        folder.table("bfs g.txt").column::<i64>(1).iter().filter(|&&level| level == 1).count(),
        LEAVES
    );
}

#[test]
fn a_long_path_is_followed_to_its_end() {
    let path: String = (0..1999).map(|vertex| format!("{vertex} {}\n", vertex + 1)).collect();
    assert_eq!(
        Folder::with("g.txt", path).table("bfs g.txt").column::<i64>(1),
        (0..2000).collect::<Vec<_>>()
    );
}

#[test]
fn every_machine_and_binding_gives_the_same_answer() {
    let folder = Folder::with_rmat(7);
    let answer = |flags: &str| {
        let ranks: Vec<f64> = folder.table(&format!("pagerank g.txt --iterations 3 {flags}")).column(1);
        (ranks, folder.table(&format!("bfs g.txt --undirected {flags}")).column::<i64>(1))
    };
    let (ranks, levels) = answer("--lanes 1 --binding serial");
    for machine in ["", SMALL] {
        for binding in kvmsr_isa::binding::Binding::ALL {
            for lanes in [1, 8, 64] {
                let other = answer(&format!("--lanes {lanes} --binding {} {machine}", binding.name()));
                assert_close(&other.0, &ranks, 1e-10);
                assert_eq!(other.1, levels);
            }
        }
    }
}

#[test]
fn a_cache_that_is_too_small_evicts_and_loses_nothing() {
    let folder = Folder::with_rmat(10);
    for app in ["pagerank g.txt --iterations 2", "bfs g.txt --undirected"] {
        folder.pass(&format!("run {app} --lanes 1 {SMALL} --report r.json"));
        assert!(folder.json("r.json")["counters"]["spilled_flits"].as_u64().unwrap() > 0);
    }
}

#[test]
fn a_tolerance_finer_than_rounding_ends_when_only_rounding_is_left() {
    let folder = Folder::new();
    folder.pass("gen rmat --scale 3 --degree 3 --output g.txt");
    let ranks = |flags| folder.table(&format!("pagerank g.txt --lanes 4 {flags}")).column::<f64>(1);
    assert_close(&ranks("--tolerance 1e-17"), &ranks("--tolerance 1e-13"), 1e-11);
}

#[test]
fn a_tolerance_that_is_never_met_fails_and_still_writes_the_ranks() {
    let folder = Folder::with("g.txt", "0 1\n1 0\n2 0\n");
    folder.fail(
        "run pagerank g.txt --damping 1 --lanes 1 --output r.tsv",
        1,
        &["1000 iterations", "--tolerance"],
    );
    assert_eq!(folder.read("r.tsv").lines().count(), 4);
}

#[test]
fn the_parts_of_hubs_do_not_flock_to_one_lane() {
    let report = Folder::with_rmat(14).report("pagerank g.txt --undirected --iterations 1");
    let lanes = report["per_lane"].as_array().unwrap();
    let busiest = lanes.iter().filter_map(|lane| lane["busy_cycles"].as_f64()).fold(0.0, f64::max);
    let mean = report["busy_lane_cycles"].as_f64().unwrap() / lanes.len() as f64;
    assert!(busiest < 1.2 * mean, "{busiest} against {mean}");
}
