//! Edge lists as people save them, and the decoding that all formats share.

use std::fs;
use std::io::Read;
use std::path::Path;

use kvmsr_formats::{GraphFormat, MAX_VERTEX_ID, read_graph};
use sha2::{Digest, Sha256};

use crate::support::{assert_refused, edges, gzip, make_fifo, read, spelt};

const CLEAN: &str = "1 2\n30 1\n";
const EDGES: [(u64, u64); 2] = [(1, 2), (30, 1)];

#[test]
fn every_spelling_gives_the_clean_result() {
    for text in [
        CLEAN,
        "1\t2\r\n30\t1\r\n",
        "1,2\r30,1\r",
        "1;2\n30;1",
        "  1 ,  2 \n\t30,\t1\t\n",
        "1\t2\n\t30\t\t1\t\n",
        "\u{feff}1 2\n30 1\n",
        "# a, b\n% 5 6\n1 2 # one\n\"# c, d\",\n30 1 % two\n",
        "source,target\n1,2\n30,1\n",
        "Table 1,,\n,,\nFrom Node,To Node,Weight\n1,2,3\n30,1,4\n",
        "Links to here from there\n1 2\n30 1\n",
        "Nodes: 3\n1 2\n30 1\n",
        "sep=;\n\"a\";\"b\"\n\"1\";\"2\"\n'30';' 1 '\n",
        "\n1,2,,\n,,,\n;;\n,;\n \t\n\"\",\"\"\n30,1,,\n\n",
        "1 2 0.5 1700000000\n30 1 {'weight': 2, 'kind': 'x'}\n",
        "1;2;0,5\n30;1;-1,5\n",
        "1,2,a;b\n30,1,c;d\n",
        "1 2\n30\t1\n",
        "1\t\t2\n30\t\t1\n",
        "#1 3\n1 2\n#2 3\n30 1 #note\n",
        ",1,2\n,30,1\n",
        ",a,b\n0,1,2\n1,30,1\n",
        "\ta\tb\n0\t1\t2\n1\t30\t1\n",
        " a b\n0 1 2\n1 30 1\n",
        " a b\n1 2 0\n30 1 1\n",
        "id,Target,Source\n7,2,1\n8,1,30\n",
        "+1 002\n30 1\n1 2\n",
        "1.0,2.\n30.00,1.0\n",
        "1.000000000000000000e+00 2E+00\n3e1 1.000E+00\n",
        "\"a\" \"b\"\n\"1\" 1 2\n\"2\" 30 1\n",
        "\"a\",\"b\"\n\"4\",\"1\",\"2\"\n\"9\",\"30\",\"1\"\n",
        &("1\t2\n".repeat(99) + "30 1\n"),
    ] {
        assert_eq!(read("g.txt", text).map(|graph| edges(&graph)), Ok(EDGES.to_vec()), "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_clean_result_and_its_own_hash() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect()
    };
    for bytes in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        gzip(utf16(u16::to_le_bytes)),
        [gzip("1 2\n3"), gzip(""), gzip("0 1\n")].concat(),
        b"# caf\xe9\n1 2\n30 1\n".to_vec(),
    ] {
        for name in ["g.txt", "g.txt.gz"] {
            let graph = read(name, &bytes).unwrap();
            assert_eq!(edges(&graph), EDGES);
            assert_eq!(graph.sha256().unwrap(), hex::encode(Sha256::digest(&bytes)));
        }
    }
}

#[test]
fn the_largest_id_is_kept() {
    assert_eq!(read("g", "9223372036854775807 0").unwrap().ids(), [0, MAX_VERTEX_ID]);
    assert_eq!(read("g", "9.007199254740991000e+15 0.000").unwrap().ids(), [0, (1 << 53) - 1]);
}

#[test]
fn bad_lines_are_refused_wherever_they_stand() {
    for (bad, words) in [
        ("-1 2", "negative"),
        ("1.5 2", "not an integer"),
        ("1 x", "must be integers"),
        ("x 1", "must be integers"),
        ("1.25e1 2", "not an integer"),
        ("1e-1 2", "not an integer"),
        ("-1.0 2", "not an integer"),
        ("1.00000000000000000001 2", "not an integer"),
        ("1e400 2", "not an integer"),
        ("1.500 2", "not an integer"),
        ("12.000 2", "thousands"),
        ("1.23457E+11 2", "rounded"),
        ("9007199254740992.0 2", "rounded"),
        ("#N/A 2", "must be integers"),
        ("#DIV/0! 2", "must be integers"),
        ("1 9223372036854775808", "above the limit"),
        ("99999999999999999999999 1", "above the limit"),
        ("7", "expected two vertex ids"),
        ("\"1 2", "not an integer"),
        ("1 2\0", "NUL"),
    ] {
        assert_refused(
            "g.txt",
            &[(&format!("{bad}\n3 4\n"), 1, words), (&format!("3 4\r\n\r\n4 5\n{bad}"), 4, words)],
        );
    }
}

#[test]
fn files_that_are_not_edge_lists_are_refused() {
    assert_refused(
        "g.txt",
        &[
            ("", 0, "empty"),
            ("# nothing\n\n", 0, "no edges"),
            ("source,target\n", 0, "no edges"),
            ("about 1,2\n3,4\n", 1, "ids must be integers"),
            ("1 2\nsource target\n", 2, "ids must be integers"),
            ("1,2,9\n,3,9\n", 2, "missing"),
            ("1,2,9\n3,,9\n", 2, "missing"),
            ("1\t2\t9\n3\t\t9\n", 2, "missing"),
            ("1,2\n2,3\n3;4\n", 3, "expected two vertex ids"),
            ("1,2,x\n2,3,\"y\n3,4,z\n", 2, "never closed"),
        ],
    );
    let missing = read_graph(Path::new("no/such.txt"), None, false).unwrap_err();
    assert!(missing.to_string().starts_with("no/such.txt: No such file"));
    assert!(read_graph(Path::new("."), None, false).unwrap_err().to_string().contains("directory"));
}

#[test]
fn lines_are_counted_across_buffers() {
    assert_refused("g.txt", &[(&("1 2\r\n".repeat(70_000) + "x 1"), 70_001, "integers")]);
}

#[test]
fn truncated_or_damaged_gzip_is_refused() {
    let mut bytes = gzip(CLEAN);
    for length in 5..bytes.len() {
        let message = read("g.gz", &bytes[..length]).unwrap_err();
        assert!(message.starts_with("g.gz:1: the gzip data is truncated or damaged"), "{message}");
    }
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    assert!(read("g.gz", bytes).unwrap_err().contains("damaged"));
}

#[test]
fn gzip_names_the_line_at_which_it_breaks_off() {
    let bytes = [gzip("1 2\n".repeat(1000)), gzip(CLEAN)[..5].to_vec()].concat();
    let message = read("g.gz", bytes).unwrap_err();
    assert!(message.starts_with("g.gz:1001: the gzip data is truncated"), "{message}");
}

#[test]
fn every_stream_of_a_compressed_file_is_read_or_none() {
    let bzip2 = |text: &str| {
        let mut bytes = Vec::new();
        bzip2::read::BzEncoder::new(text.as_bytes(), Default::default()).read_to_end(&mut bytes).unwrap();
        bytes
    };
    let zstd = |text: &str| zstd::encode_all(text.as_bytes(), 1).unwrap();
    for streams in
        [["1 2\n", "30 1\n"].map(gzip), ["1 2\n", "30 1\n"].map(bzip2), ["1 2\n", "30 1\n"].map(zstd)]
    {
        let bytes = streams.concat();
        assert_eq!(edges(&read("g", &bytes).unwrap()), EDGES);
        for length in (0..bytes.len()).filter(|&length| length != streams[0].len()) {
            assert!(read("g", &bytes[..length]).is_err(), "{length} bytes of {}", bytes.escape_ascii());
        }
    }
}

#[test]
fn text_is_not_mistaken_for_a_packing() {
    for (text, expected) in
        [("1 2", "1>2"), ("BZ MX\nMX BZ\n", "BZ>MX MX>BZ"), ("PAR1 F2\nF2 PAR1", "F2>PAR1 PAR1>F2")]
    {
        assert_eq!(spelt(read("g", text)).unwrap(), expected);
    }
}

#[test]
fn other_formats_are_named_with_a_way_to_convert_them() {
    let tar = [&[b'g'][..], &[0; 256], b"ustar"].concat();
    for (contents, words) in [
        (&b"\xfd7zXZ\0\0"[..], "xz: unpack it"),
        (&gzip(gzip(CLEAN)), "gzipped twice"),
        (&gzip(tar), "tar archive: unpack it"),
        (b"PK\x03\x04\x14\0", "spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1", "spreadsheet"),
        (b"PAR1\x15\x04", "read_parquet"),
        (b"\x93NUMPY\x01\0", "savetxt"),
        (b"<?xml version='1.0'?>\n<graphml>\n", "read_graphml"),
        (b"<?xml version='1.0'?>\n<gexf>\n", "read_gexf"),
        (b"Creator \"me\"\ngraph\n[\n  node [\n", "read_gml"),
        (b"*Vertices 2\n*Arcs\n1 2\n", "read_pajek"),
        (b"digraph g {\n1 -> 2\n}\n", "read_dot"),
        (b"{\"nodes\": [], \"links\": []}", "JSON"),
    ] {
        let message = read("g.txt", contents).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_vertex_file_adds_isolated_vertices() {
    let folder = tempfile::tempdir().unwrap();
    let (edge_file, vertex_file) = (folder.path().join("g.1.e.gz"), folder.path().join("g.1.v"));
    fs::write(&edge_file, gzip(CLEAN)).unwrap();
    assert_eq!(read_graph(&edge_file, None, false).unwrap().ids(), [1, 2, 30]);
    fs::write(&vertex_file, "30\n7\n2\n1\n").unwrap();
    let graph = read_graph(&edge_file, None, false).unwrap();
    assert_eq!((graph.ids(), edges(&graph)), (&[1, 2, 7, 30][..], EDGES.to_vec()));
    fs::write(&vertex_file, "1\n-2\n").unwrap();
    assert!(read_graph(&edge_file, None, false).unwrap_err().to_string().contains("g.1.v:2: "));
}

#[test]
fn reads_a_pipe_in_the_format_named() {
    let folder = tempfile::tempdir().unwrap();
    let fifo = folder.path().join("g.mtx");
    make_fifo(&fifo);
    std::thread::scope(|scope| {
        scope.spawn(|| fs::write(&fifo, gzip(CLEAN)).unwrap());
        let graph = read_graph(&fifo, Some(GraphFormat::EdgeList), true).unwrap();
        assert_eq!(edges(&graph), [(1, 2), (1, 30), (2, 1), (30, 1)]);
    });
}
