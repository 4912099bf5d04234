//! `--baseline`, and edges in a second. A run passes only if the host's result passes the check too.

use crate::support::Folder;

const KERNELS: [&str; 6] = ["pagerank", "bfs", "sssp", "components", "triangles", "betweenness"];

#[test]
fn the_speed_up_is_the_hosts_time_over_the_machines() {
    let folder = Folder::with_rmat(6);
    let summary = folder.pass("run bfs g.txt --lanes 4 --baseline --report r.json");
    assert!(
        ["  time ", "  GTEPS ", "  baseline ", "  speed-up "].iter().all(|row| summary.contains(row)),
        "{summary}"
    );
    let report = folder.json("r.json");
    let [host, speedup] = ["cpu_seconds", "speedup"].map(|key| report["baseline"][key].as_f64().unwrap());
    assert!((speedup * report["simulated_seconds"].as_f64().unwrap() / host - 1.0).abs() < 1e-9);
    assert!(summary.contains(report["baseline"]["cpu"].as_str().unwrap()));
    assert!(folder.report("bfs g.txt --lanes 4").get("baseline").is_none());
    folder.fail("run split g.txt --max-degree 2 --baseline", 2, &["split has no code for the host to time"]);
}

#[test]
fn each_kernel_gives_the_machines_result() {
    let folder = Folder::new();
    folder.pass("gen rmat --scale 7 --degree 4 --weights --output rmat.txt");
    // A path with weights of 0 and far beyond the buckets, a self-loop, and a component of its own.
    let path = (0..30).map(|vertex| format!("{vertex} {} {}\n", vertex + 1, [0.0, 0.5, 1e9][vertex % 3]));
    folder.write("odd.txt", path.collect::<String>() + "0 2 1\n5 5 1\n50 51 0\n");
    for (kernel, graph) in
        KERNELS.iter().flat_map(|kernel| ["rmat.txt", "odd.txt --undirected"].map(|graph| (kernel, graph)))
    {
        let flags = if *kernel == "pagerank" { "--tolerance 1e-2" } else { "" };
        assert!(
            folder.pass(&format!("run {kernel} {graph} {flags} --lanes 4 --baseline")).contains("speed-up")
        );
    }
    folder.write("image.txt", "1 2 3 4 7\n5 6 7 8 2\n9 1 2 3 5\n4 5 6 0 8\n");
    folder.write("matrix.mtx", "%%MatrixMarket matrix coordinate real general\n2 3 2\n1 2 3\n2 3 -1\n");
    folder.write("reads.fa", ">one\nACGTTGcaNNGGUACACACGTTTGACCAGTAGGCATTACAGGATCCA\n>two\nTTGAC\n");
    // Twice the lower pixel overflows, but not when it is fused with the one above.
    folder.write("large.txt", "-1.5e308 0 0\n1e308 0 0\n0 0 0\n");
    for run in [
        "conv large.txt --kernel 1,4,7;2,5,8;3,6,9",
        "conv image.txt --kernel 1,2,3;4,5,6;7,8,9",
        "spmv matrix.mtx",
        "kmers reads.fa -k 3",
        "kmers reads.fa",
    ] {
        assert!(folder.pass(&format!("run {run} --lanes 2 --baseline")).contains("speed-up"));
    }
}

#[test]
fn edges_are_counted_as_graph500_does() {
    // From vertex 1, a triangle and a self-loop are reached, but not the edge from 8 to 9.
    let folder = Folder::with("g.txt", "1 2\n2 3\n3 1\n3 3\n8 9\n");
    for (run, edges) in [
        ("bfs g.txt --source 1", 4.0),
        ("bfs g.txt --source 1 --undirected", 4.0),
        ("bfs g.txt --source 9", 0.0),
        ("pagerank g.txt --iterations 3", 15.0),
        ("pagerank g.txt --iterations 3 --undirected", 27.0),
        ("betweenness g.txt --sources 1,8", 5.0),
        ("components g.txt", 5.0),
    ] {
        let report = folder.report(&format!("{run} --lanes 2"));
        let counted =
            report["facts"]["gteps"].as_f64().unwrap() * report["simulated_seconds"].as_f64().unwrap() * 1e9;
        assert!((counted - edges).abs() < 1e-9, "{run}: {counted}");
    }
}

#[test]
fn a_sweep_adds_it_to_points_that_were_kept() {
    let folder = Folder::with_rmat(5);
    folder.pass("sweep bfs g.txt --lanes 1 --output s");
    assert!(
        folder
            .pass("sweep bfs g.txt --lanes 1,2 --baseline --output s")
            .contains("kept from an earlier sweep")
    );
    let rows = csv::Reader::from_path(folder.path("s/results.csv")).unwrap().into_deserialize();
    let rows: Vec<std::collections::HashMap<String, String>> = rows.map(Result::unwrap).collect();
    assert!(rows.len() == 2 && rows[0]["baseline_cpu_seconds"] == rows[1]["baseline_cpu_seconds"]);
    for row in rows {
        let [host, machine, speedup] = ["baseline_cpu_seconds", "simulated_seconds", "baseline_speedup"]
            .map(|name| row[name].parse::<f64>().unwrap());
        assert!((speedup * machine / host - 1.0).abs() < 1e-9);
    }
}
