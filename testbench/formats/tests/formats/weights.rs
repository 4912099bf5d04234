//! Graphs with weights.

use std::path::Path;

use kvmsr_formats::{Graph, InputError, read_weighted_graph};

use crate::support::{assert_refused_by, edges, read, read_with};

fn directed(path: &Path) -> Result<Graph, InputError> {
    read_weighted_graph(path, None, false)
}

fn weights(graph: &Graph) -> Vec<f64> {
    (0..graph.vertex_count()).flat_map(|vertex| graph.weights(vertex).unwrap()).copied().collect()
}

#[test]
fn a_repeated_edge_keeps_the_least() {
    let listed = [(9, 5, 4.0), (5, 9, 7.0), (9, 5, 3.0), (9, 5, 6.0), (5, 5, -1.0)];
    assert_eq!(weights(&Graph::from_weighted_edges(listed, false)), [-1.0, 7.0, 3.0]);
    assert_eq!(weights(&Graph::from_weighted_edges(listed, true)), [-1.0, 3.0, 3.0]);
}

#[test]
fn every_format_gives_the_same_weights() {
    for (name, text) in [
        ("g.txt", "# c\n3 2 8\n1 2 9\n\n2 1 0.5\n2 3 8\n1 2 .5 # again\n"),
        ("g.csv", "from,to,km\r\n3,2,8\r\n,,\r\n1,2,0.5\r\n2,1,0.5\r\n2,3,\"8\"\r\n"),
        ("g.csv", "Weight;Target;Source;Length\n8;2;3;1\n.5;2;1;1\n.5;1;2;1\n8;3;2;1\n"),
        ("g.tsv", "\tsrc\tdst\tcost\n0\t3\t2\t8\n1\t1\t2\t.5\n2\t2\t1\t.5\n3\t2\t3\t8\n"),
        (
            "g.txt",
            "3 2 {'weight': 8}\n1 2 {'a': 1, 'weight': .5}\n2 1 {'weight': .5, 'a': 1}\n2 3 {'weight': 8}\n",
        ),
        ("g.txt", "% sym posweighted\n1 2 .5\n2 3 8\n"),
        ("g.col", "p edge 3 2\ne 1 2 .5\ne 2 3 8\n"),
        ("g.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n2 1 .5\n3 2 8\n3 2 9\n"),
        ("g.gr", "p sp 3 4\na 1 2 .5\na 2 1 .5\na 2 3 8\na 3 2 8\n"),
        ("g.graph", "3 2 11\n7 2 .5\n7 3 8 1 .5\n7 2 8\n"),
    ] {
        let graph = read_with(directed, name, text).unwrap();
        assert_eq!(edges(&graph), [(1, 2), (2, 1), (2, 3), (3, 2)], "{text}");
        assert_eq!(weights(&graph), [0.5, 0.5, 8.0, 8.0], "{text}");
        assert_eq!(read(name, text).unwrap().weights(0), None);
    }
}

#[test]
fn missing_and_bad_weights_are_refused() {
    assert_refused_by(
        directed,
        "g.txt",
        &[
            ("1 2\n", 1, "no weights"),
            ("1 2 .5\n2 3\n", 2, "weight is missing"),
            ("1 2 x\n", 1, "not a number"),
            ("1 2 nan\n", 1, "NaN"),
            ("1;2;0,5\n", 1, "with a point"),
            ("from,to,year,km\n1,2,1999,5\n", 2, "name one `weight`"),
        ],
    );
    let pattern = "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n";
    assert_refused_by(directed, "g.mtx", &[(pattern, 2, "no weights")]);
    assert_refused_by(directed, "g.graph", &[("2 1\n2\n1\n", 1, "no edge weights")]);
}
