//! Matrix Market, DIMACS and METIS, which state their sizes and number their vertices from 1.

use kvmsr_formats::GraphFormat;

use crate::support::{assert_refused, edges, gzip, read};

#[test]
fn formats_parse_from_their_names() {
    use GraphFormat::*;
    let formats = ["edges", "mtx", "dimacs", "metis"].map(|name| name.parse::<GraphFormat>().unwrap());
    assert_eq!(formats, [EdgeList, MatrixMarket, Dimacs, Metis]);
    assert!("gml".parse::<GraphFormat>().unwrap_err().contains("edges, mtx, dimacs or metis"));
}

#[test]
fn every_format_gives_the_same_path_and_isolated_vertex() {
    for (name, text) in [
        ("g.mtx", "%%MatrixMarket matrix coordinate pattern general\n% c\n\n4 4 4\n1 2\n2 1\n2 4\n4 2\n"),
        ("g.MTX", "%%matrixmarket MATRIX Coordinate Real Symmetric\r\n4 4 2\r\n2 1 0\r\n4 2 -1e3"),
        ("g.mtx", "%%MatrixMarket matrix coordinate integer skew-symmetric\n4 4 2\n2 1 5\n4 2 6\n"),
        ("g.gr", "c a path\np sp 4 4\na 1 2 1\na 2 1 1\nc more\na 2 4 -3\na 4 2 0\n\n"),
        ("g.txt", "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 2\n2 1\n4 2\n"),
        ("g.mtx", "%%MatrixMarket matrix array real symmetric\n4 4\n0\n5\n0\n0\n0\n0\n-1\n0\n0\n0\n"),
        ("g.col", "c a path\np edge 4 2\nn 1 7\ne 1 2\ne 4 2\n"),
        ("g.txt", "c a path\np col 4 2\ne 1 2\ne 4 2\n"),
        ("g.adjlist", "#script.py\n# GMT\n1 2\n2 1 4\n3\n4 2\n"),
        ("g.graph", "% a path\n4 2\n2\n1 4\n% isolated\n\n2\n\n"),
        ("g.graph", "4 2 001\n2 9\n1 9 4 8\n\n2 8"),
        ("g.graph", "4 2 10\n7 2\n7 1 4\n7\n7 2\n"),
        ("g.Graph", "4 2 111 2\n5 6 7 2 9\n5 6 7 1 9 4 8\n5 6 7\n5 6 7 2 8\n"),
    ] {
        for graph in [read(name, text).unwrap(), read(&format!("{name}.GZ"), gzip(text)).unwrap()] {
            assert_eq!(graph.ids(), [1, 2, 3, 4], "{text}");
            assert_eq!(edges(&graph), [(1, 2), (2, 1), (2, 4), (4, 2)], "{text}");
        }
    }
}

#[test]
fn edges_run_from_row_to_column_and_tail_to_head() {
    let matrix = "%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0\n";
    assert_eq!(edges(&read("g.mtx", matrix).unwrap()), [(2, 1)]);
    assert_eq!(edges(&read("g.gr", "p sp 2 1\na 2 1 5\n").unwrap()), [(2, 1)]);
}

#[test]
fn bad_matrices_are_refused() {
    let matrix = |kind: &str, body: &str| format!("%%MatrixMarket matrix {kind}\n{body}");
    let real = |body| matrix("coordinate real general", body);
    assert_refused(
        "g.mtx",
        &[
            ("", 0, "empty"),
            ("2 2 1\n1 2\n", 1, "%%MatrixMarket"),
            (&real(""), 1, "size line"),
            (&real("0 0 0\n"), 0, "no vertices"),
            (&real("2 3 0\n"), 2, "square"),
            (&real("2 2 1000000000000\n"), 2, "limit"),
            (&real("1000000000000 1000000000000 1\n"), 2, "limit"),
            (&real("2 2 2\n1 1 1\n"), 3, "1 of the 2"),
            (&real("2 2 1\n1 1 1\n2 2 1\n"), 4, "more entries"),
            (&real("2 2 1\n0 1 1\n"), 3, "row 0"),
            (&real("2 2 1\n1 3 1\n"), 3, "column 3"),
            (&real("2 2 1\n1 1\n"), 3, "ROW COLUMN VALUE"),
            (&real("2 2 1\n1 1 x\n"), 3, "not a number"),
            (&matrix("coordinate complex general", ""), 1, "not supported"),
            (&matrix("coordinate integer general", "1 1 1\n1 1 .5"), 3, "not an integer"),
            (&matrix("coordinate real skew-symmetric", "1 1 1\n1 1 2"), 3, "diagonal"),
            (&matrix("array pattern general", ""), 1, "pattern"),
            (&matrix("array real general", "1000000 1000000\n"), 2, "limit"),
            (&matrix("array real general", "2 2\n1\n"), 3, "1 of the 4"),
        ],
    );
}

#[test]
fn bad_dimacs_files_are_refused() {
    assert_refused(
        "g.gr",
        &[
            ("c only\n", 0, "p sp"),
            ("a 1 2 3\n", 1, "p sp"),
            ("p sp 2 1000000000000\n", 1, "limit"),
            ("p sp 2 2\na 1 2 1\n", 2, "1 of the 2"),
            ("p sp 2 1\na 1 2 1\na 2 1 1\n", 3, "more arcs"),
            ("p sp 2 1\na 0 2 1\n", 2, "vertex 0"),
            ("p sp 2 1\na 1 2\n", 2, "a FROM TO WEIGHT"),
        ],
    );
}

#[test]
fn bad_metis_files_are_refused() {
    assert_refused(
        "g.graph",
        &[
            ("2\n", 1, "VERTICES EDGES"),
            ("1000000000000 1\n", 1, "limit"),
            ("2 1 2\n", 1, "FMT"),
            ("2 1 1 2\n", 1, "NCON"),
            ("3 1\n2\n1\n", 3, "2 of the 3"),
            ("2 1\n2\n1\n1\n", 4, "more vertices"),
            ("2 2\n2\n1\n", 1, "lists 2"),
            ("3 1\n2 3\n1\n1\n", 3, "more edges"),
            ("2 1\n3\n1\n", 2, "vertex 3"),
            ("2 1 1\n2\n1 5\n", 2, "edge weight is missing"),
            ("3 1\n2\n3\n\n", 2, "does not list it back"),
        ],
    );
}
