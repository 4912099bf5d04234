//! Which vertex a row of features belongs to.

use kvmsr_formats::read_features;

use crate::support::{read, read_with, spelt};

/// The vertices with their first features, and the edges.
fn features(edges: &str, rows: &str, has_header: Option<bool>) -> Result<(String, String), String> {
    let reader = |path: &_| {
        let mut graph = read("g", edges).unwrap();
        read_features(path, &mut graph, has_header).map(|image| (graph, image))
    };
    let (graph, image) = read_with(reader, "f.csv", rows)?;
    assert_eq!(image.rows(), graph.vertex_count());
    let firsts = graph.names().zip(image.pixels().chunks(image.columns()));
    Ok((Vec::from_iter(firsts.map(|(name, row)| format!("{name}={}", row[0]))).join(" "), spelt(Ok(graph))?))
}

#[test]
fn rows_go_to_their_vertices() {
    for (edges, rows, expected) in [
        ("4 2\n", "7,0\n8,0\n", "2=7 4=8"),
        ("4 2\n", ",a\n0,7\n1,8\n", "2=7 4=8"),
        ("4 2\n", "a,node_id\n8,4\n,\n7,2\n", "2=7 4=8"),
        ("4 2\n", "# id,a\n4.0,8\n2.0,7\n", "2=7 4=8"),
        ("4 2\n", ",a\n4,8\n3,9\n2,7\n", "2=7 3=9 4=8"),
        ("2 0\n", "7,0\n8,0\n9,0\n6,0\n", "0=7 1=8 2=9 3=6"),
        ("from to\ncy al\n", "cy,8\nbo,9\nal,7\n", "al=7 bo=9 cy=8"),
        ("from to\ncy al\n", ",0\ncy,8\nal,7\n", "al=7 cy=8"),
    ] {
        assert_eq!(
            features(edges, rows, None),
            Ok((expected.into(), spelt(read("g", edges)).unwrap())),
            "{rows}"
        );
    }
    assert_eq!(features("1 0\n", "0,1\n7,0\n8,0\n", Some(true)).unwrap().0, "0=7 1=8");
}

#[test]
fn rows_that_cannot_be_placed_are_refused() {
    for (edges, rows, words) in [
        ("4 2\n", "id,a\n4,8\n", "vertex \"2\" has no row"),
        ("4 2\n", "id,a\n4,8\n2,7\n4,9\n", "f.csv:4: vertex 4 has a second row"),
        ("4 2\n", "7\n8\n9\n", "3 rows, but the graph has 2"),
        ("p sp 2 1\na 1 2 1\n", "7\n8\n9\n", "3 rows, but the graph has 2"),
        ("1 0\n", "7,1\n,\n8,1\n", "row is empty"),
        ("1 0\n", "0,1\n7,0\n8,0\n", "--features-header"),
        ("1 2\n3 4\n", "3,7\n1,7\n4,7\n2,7\n", "may be ids"),
    ] {
        let message = features(edges, rows, None).unwrap_err();
        assert!(message.contains(words), "{rows} gave: {message}");
    }
}
