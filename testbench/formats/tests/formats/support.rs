//! Makes files to read, and puts graphs in a form that is easy to compare.

use std::fmt::Debug;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use kvmsr_formats::{Graph, GraphOptions, InputError};

use crate::skip::skip;

/// Reads `contents` as a file called `name`. An error is its message, without the folder.
pub fn read(name: &str, contents: impl AsRef<[u8]>) -> Result<Graph, String> {
    read_with(|path| GraphOptions::default().read(path, false), name, contents)
}

/// Like [`read`], with flags such as `--header yes`.
pub fn read_told(flags: &str, contents: &str) -> Result<Graph, String> {
    #[derive(clap::Parser)]
    struct Command {
        #[command(flatten)]
        options: GraphOptions,
    }
    let Command { options } = clap::Parser::parse_from(["test"].into_iter().chain(flags.split_whitespace()));
    read_with(|path| options.read(path, false), "g.txt", contents)
}

/// The edges as the file calls their vertices, such as `1>2 2>3`.
pub fn spelt(graph: Result<Graph, String>) -> Result<String, String> {
    let graph = graph?;
    let edge = |(from, to)| format!("{}>{}", graph.name(from).text(), graph.name(to).text());
    Ok(Vec::from_iter(graph.edges().map(edge)).join(" "))
}

/// Like [`read`], with any reader.
pub fn read_with<T>(
    reader: impl Fn(&Path) -> Result<T, InputError>,
    name: &str,
    contents: impl AsRef<[u8]>,
) -> Result<T, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    reader(&path).map_err(|error| error.to_string().replace(&format!("{}/", folder.path().display()), ""))
}

/// Asserts that each text is refused at its line (0 for none), with a message that has the given words.
#[track_caller]
pub fn assert_refused(name: &str, cases: &[(&str, u32, &str)]) {
    assert_refused_by(|path| GraphOptions::default().read(path, false), name, cases);
}

/// Like [`assert_refused`], with any reader.
#[track_caller]
pub fn assert_refused_by<T: Debug>(
    reader: impl Fn(&Path) -> Result<T, InputError>,
    name: &str,
    cases: &[(&str, u32, &str)],
) {
    for &(text, line, words) in cases {
        let message = read_with(&reader, name, text).expect_err(text);
        let place = if line == 0 { format!("{name}: ") } else { format!("{name}:{line}: ") };
        assert!(message.starts_with(&place) && message.contains(words), "{text:?} gave: {message}");
    }
}

/// The path of a published file. They are kept outside the repository, and may be absent.
pub fn shared(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    if !folder.is_dir() {
        skip("../shared/data is absent");
        return None;
    }
    Some(folder.join(name))
}

/// The rows, below the header, of a published table of two columns.
pub fn expected(name: &str) -> Vec<(String, f64)> {
    let file = File::open(shared(&format!("expected/{name}.tsv.gz")).unwrap()).unwrap();
    let text = io::read_to_string(GzDecoder::new(file)).unwrap();
    let rows = text.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    rows.map(|(key, value)| (key.to_owned(), value.parse().unwrap())).collect()
}

/// The edges as pairs of ids, in the graph's order.
pub fn edges(graph: &Graph) -> Vec<(u64, u64)> {
    let ids = graph.ids();
    (0..ids.len())
        .flat_map(|from| graph.neighbours(from).iter().map(move |&to| (ids[from], ids[to as usize])))
        .collect()
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn make_fifo(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}
