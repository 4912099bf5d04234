//! Damages good files at random. A reader must give a sound result or a short message, and never panic.
//!
//! `SEED=n` tries other damage, and `FUZZ_ROUNDS=n` more of it.

use std::panic::{RefUnwindSafe, catch_unwind};
use std::path::Path;

use fastrand::Rng;
use kvmsr_formats::{
    Graph, GraphOptions, Image, ImageFormat, InputError, read_attributes, read_features, read_image,
    read_matrix, read_sequences, read_triples, read_vector, read_vertices,
};

use crate::support::gzip;

/// Text that means something to some reader.
const TOKENS: [&str; 32] = [
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    "\"",
    "'",
    "#",
    "%",
    "-",
    ".",
    ">",
    "@",
    "+",
    "(",
    ")",
    "\0",
    "\u{feff}",
    "é",
    "0",
    "1",
    "nan",
    "1e999",
    "4294967296",
    "1000000000000",
    "18446744073709551615",
    "weight",
    "array",
    "pattern",
    "symmetric",
    "True",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect(name))
}

fn damage(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let start = rng.usize(..=bytes.len());
    let end = bytes.len().min(start + rng.usize(..4));
    let replacement = match rng.u8(..10) {
        0 => return bytes.truncate(start),
        1 => Vec::new(),
        2 => vec![rng.u8(..); end - start],
        3 | 4 => bytes[rng.usize(..=start)..].iter().take(rng.usize(..16)).copied().collect(),
        _ => rng.choice(TOKENS).unwrap().into(),
    };
    bytes.splice(start..end, replacement);
}

/// `read` asserts what must hold of a result.
fn fuzz(
    name: &str,
    sample: impl AsRef<[u8]>,
    read: impl Fn(&Path) -> Result<(), InputError> + RefUnwindSafe,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, &sample).unwrap();
    read(&path).unwrap();

    let (mut rng, mut refused) = (Rng::with_seed(setting("SEED", 1)), 0);
    for _ in 0..setting("FUZZ_ROUNDS", 600) {
        let mut bytes = sample.as_ref().to_vec();
        (0..rng.u8(1..4)).for_each(|_| damage(&mut rng, &mut bytes));
        std::fs::write(&path, &bytes).unwrap();
        let result =
            catch_unwind(|| read(&path)).unwrap_or_else(|_| panic!("{name}: {}", bytes.escape_ascii()));
        if let Err(error) = result {
            let message = error.to_string();
            let problem = message.strip_prefix(path.to_str().unwrap()).expect("the message names the file");
            assert!(problem.len() < 500 && !problem.contains(char::is_control), "{problem:?}");
            refused += 1;
        }
    }
    assert!(refused > 0, "{name} was never refused");
}

#[test]
fn graphs() {
    for (name, sample) in [
        ("g.txt", "# c\n1\t2\t5\n30\t1\t.5\n2\t2\t1\n".into()),
        ("g.csv", "Title\r\nid,\"Source\",target,weight\r\n0,1,\"2\",3\r\n1,3,1,4\r\n".into()),
        ("g.csv", ",from,to,weight,type\n0,oak,\"a, b\",1,Undirected\n1,#ash,oak,2,Directed\n".into()),
        ("g.txt", "oak ash {'weight': 1}\nash 7 {'weight': 2}\n7 oak {'weight': 2}\n".into()),
        ("g.txt.gz", gzip("1 2 3\n2 3 4\n3 1 5\n4 1 6\n")),
        ("g.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 .5\n3 3 8\n".into()),
        ("g.gr", "c c\np sp 3 2\na 1 2 5\na 2 3 8\n".into()),
        ("g.graph", "% c\n4 2 11 1\n7 2 5\n7 3 8 1 5\n7 2 8\n7\n".into()),
    ] {
        fuzz(name, sample, |path| {
            let graph = GraphOptions::default().read(path, true)?;
            assert!(graph.ids().is_sorted_by(|a, b| a < b));
            for from in 0..graph.vertex_count() {
                assert!(graph.neighbours(from).is_sorted_by(|a, b| a < b));
                assert!(
                    graph
                        .neighbours(from)
                        .iter()
                        .all(|&to| graph.neighbours(to as usize).contains(&(from as u32)))
                );
            }
            let weighted = GraphOptions::default().read_weighted(path, true)?;
            assert_eq!((weighted.ids(), weighted.edge_count()), (graph.ids(), graph.edge_count()));
            Ok(())
        });
    }
}

#[test]
fn tables() {
    let graph = Graph::from_edges([(1, 2), (2, 4)], false);
    for sample in ["s,p,o\na,r,\"b, c\"\n#d,r,a\n", "<u:a> <u:r> \"b\"@en .\n_:c <u:r> <u:a>.\n"] {
        fuzz("t", sample, |path| read_triples(path).map(|triples| assert!(triples.facts.is_sorted())));
    }
    fuzz("v.csv", "Title\n,id,label\n0,1,7\n1,4,8\n2,2,9\n", |path| {
        let mut grown = graph.clone();
        let features =
            read_features(path, &mut grown, None).map(|rows| assert_eq!(rows.rows(), grown.vertex_count()));
        let vertices = read_vertices(path, &graph).map(|vertices| assert!(vertices.len() <= 3));
        read_attributes(path, &graph).and(features).and(vertices)
    });
}

#[test]
fn matrices_and_vectors() {
    for body in [
        "coordinate integer general\n% c\n2 3 3\n1 3 4\n2 1 -1\n1 3 2\n",
        "coordinate pattern symmetric\n3 3 2\n2 1\n3 3\n",
        "array real skew-symmetric\n3 3\n1\n2e1\n3\n",
    ] {
        fuzz("m.mtx", format!("%%MatrixMarket matrix {body}"), |path| {
            let matrix = read_matrix(path)?;
            let columns = (0..matrix.rows()).flat_map(|row| matrix.row(row)).map(|entry| entry.0 as usize);
            assert_eq!(columns.filter(|&column| column < matrix.columns()).count(), matrix.entry_count());
            Ok(())
        });
    }
    fuzz("x.txt", "x\n1\n# c\n-2.5\n3e2\n", |path| {
        read_vector(path, 3).map(|vector| assert_eq!(vector.len(), 3))
    });
}

#[test]
fn images() {
    for format in [ImageFormat::Npy, ImageFormat::Png, ImageFormat::Tsv] {
        let mut sample = Vec::new();
        Image::new(2, 3, vec![1.0, 2.5, 3.0, 40.0, 5.0, 6.0]).write(format, &mut sample).unwrap();
        fuzz("image", sample, |path| read_image(path).map(|image| assert!(!image.pixels().is_empty())));
    }
}

#[test]
fn kernels() {
    let mut rng = Rng::with_seed(setting("SEED", 1));
    for _ in 0..setting("FUZZ_ROUNDS", 600) {
        let mut bytes = b"1,0,-1;2 0 -2;1,0,-1".to_vec();
        damage(&mut rng, &mut bytes);
        match String::from_utf8_lossy(&bytes).parse::<Image>() {
            Ok(kernel) => {
                assert!(kernel.rows() > 0 && kernel.pixels().iter().all(|weight| weight.is_finite()))
            }
            Err(message) => assert!(message.contains("a kernel is written like")),
        }
    }
}

#[test]
fn sequences() {
    for sample in [";c\n>a\nACgt\nNN\n>b\n>c\nTT\n", "@a\nACG\nT\n+\n@I\n+I\n@b\nTT\n+b\nII\n"] {
        fuzz("s.fa", sample, |path| {
            assert!(
                read_sequences(path)?
                    .records()
                    .flatten()
                    .all(|letter| letter.is_ascii_graphic() && *letter != b'>')
            );
            Ok(())
        });
    }
}
