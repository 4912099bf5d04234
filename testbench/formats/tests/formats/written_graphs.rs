//! A graph is written in the format that its name says.

use kvmsr_formats::{read_graph, write_graph};

use crate::support::edges;

#[test]
fn every_name_reads_back_in_its_own_format() {
    let folder = tempfile::tempdir().unwrap();
    let (from_zero, from_one) = (&[(0, 3), (3, 1)][..], &[(1, 4), (4, 2)][..]);
    let both_ways = &[(1, 4), (2, 4), (4, 1), (4, 2)][..];
    for (name, start, expected) in [
        ("g.txt", &b"# "[..], from_zero),
        ("g.csv", b"source,target\n3,1\n", from_zero),
        ("g.adjlist", b"# t\n0 3\n1\n", from_zero),
        ("g.mtx", b"%%MatrixMarket", from_one),
        ("g.GR", b"c t\np sp 4 2\n", from_one),
        ("g.col", b"c t\np edge 4 2\n", both_ways),
        ("g.graph", b"% t\n4 2\n", both_ways),
        ("g.mtx.gz", b"\x1f\x8b", from_one),
        ("g.gr.bz2", b"BZh", from_one),
        ("g.graph.zst", b"\x28\xb5\x2f\xfd", both_ways),
    ] {
        let path = folder.path().join(name);
        write_graph(&path, "t", 4, [(3, 1), (0, 3), (3, 1)].into_iter()).unwrap();
        assert!(std::fs::read(&path).unwrap().starts_with(start), "{name}");
        assert_eq!(edges(&read_graph(&path, None, false).unwrap()), expected, "{name}");
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["g.graphml", "g.parquet", "g.txt.xz", "g.gml.gz"] {
        let error = write_graph(&folder.path().join(name), "t", 2, [(0, 1)].into_iter()).unwrap_err();
        assert!(error.to_string().contains(".mtx"), "{error}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
