//! Writes a graph in the format that a file's name says.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::GraphFormat;
use crate::file_name::{has_extension, uncompressed};
use crate::{Graph, OutputFile, memory};

/// Names that promise a format or a packing that is not written.
const UNWRITTEN: [&str; 19] = [
    "graphml", "gexf", "gml", "net", "dot", "json", "xml", "parquet", "xlsx", "xls", "ods", "npy", "npz",
    "xz", "zip", "tar", "gz", "bz2", "zst",
];

/// Writes the `edges`, whose ids are below `vertex_count`, so that [`read_graph`](crate::read_graph) reads them back.
///
/// The formats that number their vertices from 1 get each id plus one. METIS, `.col` and `.clq` are undirected.
/// `title` becomes a comment, in all but CSV.
pub fn write_graph(
    path: &Path,
    title: &str,
    vertex_count: u32,
    edges: impl Iterator<Item = (u64, u64)>,
) -> io::Result<()> {
    let refuse = |problem: &str| io::Error::other(format!("cannot write {}: {problem}", path.display()));
    let name = uncompressed(path);
    if UNWRITTEN.iter().any(|extension| has_extension(&name, extension)) {
        return Err(refuse(
            "name a graph .txt, .csv, .adjlist, .mtx, .gr, .col or .graph, and add .gz, .bz2 or .zst to compress it",
        ));
    }
    let mut file = OutputFile::create(path)?;
    let write = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        match GraphFormat::of_path(path) {
            GraphFormat::EdgeList => write_list(&mut file, title, has_extension(&name, "csv"), edges)?,
            format => {
                let mut listed = Vec::new();
                let mut edges = edges.map(|(from, to)| (from as u32, to as u32));
                edges
                    .try_for_each(|edge| memory::push(&mut listed, edge))
                    .map_err(|problem| refuse(&problem))?;
                let undirected = format == GraphFormat::Metis
                    || ["col", "clq"].iter().any(|end| has_extension(&name, end));
                let graph = Graph::numbered_from_one(vertex_count, &listed, undirected)
                    .map_err(|problem| refuse(&problem))?;
                write_whole(&mut file, title, format, undirected, &graph)?;
            }
        }
        file.flush()
    };
    if has_extension(path, "bz2") {
        let mut encoder = bzip2::write::BzEncoder::new(&mut file, bzip2::Compression::default());
        write(&mut encoder).and_then(|()| encoder.finish())?;
    } else if has_extension(path, "zst") {
        let mut encoder = zstd::Encoder::new(&mut file, zstd::DEFAULT_COMPRESSION_LEVEL)?;
        write(&mut encoder).and_then(|()| encoder.finish())?;
    } else {
        write(&mut file)?;
    }
    file.commit()
}

fn write_list(
    file: &mut impl Write,
    title: &str,
    is_csv: bool,
    mut edges: impl Iterator<Item = (u64, u64)>,
) -> io::Result<()> {
    let (top, delimiter) = if is_csv { ("source,target".into(), ',') } else { (format!("# {title}"), '\t') };
    writeln!(file, "{top}")?;
    edges.try_for_each(|(from, to)| writeln!(file, "{from}{delimiter}{to}"))
}

/// The formats that state their size first, or group the edges by vertex.
fn write_whole(
    file: &mut impl Write,
    title: &str,
    format: GraphFormat,
    undirected: bool,
    graph: &Graph,
) -> io::Result<()> {
    let vertices = graph.vertex_count();
    let edges =
        || graph.edges().filter(|(from, to)| !undirected || from <= to).map(|(from, to)| (from + 1, to + 1));
    let count = edges().count();
    match format {
        GraphFormat::MatrixMarket => {
            writeln!(
                file,
                "%%MatrixMarket matrix coordinate pattern general\n% {title}\n{vertices} {vertices} {count}"
            )?;
            edges().try_for_each(|(from, to)| writeln!(file, "{from} {to}"))
        }
        GraphFormat::Dimacs => {
            let (problem, mark, weight) = if undirected { ("edge", 'e', "") } else { ("sp", 'a', " 1") };
            writeln!(file, "c {title}\np {problem} {vertices} {count}")?;
            edges().try_for_each(|(from, to)| writeln!(file, "{mark} {from} {to}{weight}"))
        }
        _ => {
            let is_metis = format == GraphFormat::Metis;
            if is_metis {
                writeln!(file, "% {title}\n{vertices} {count}")
            } else {
                writeln!(file, "# {title}")
            }?;
            (0..vertices).try_for_each(|vertex| {
                let neighbours = graph.neighbours(vertex).iter().map(|&next| next + u32::from(is_metis));
                let line = (!is_metis).then_some(vertex as u32).into_iter().chain(neighbours);
                writeln!(file, "{}", Vec::from_iter(line.map(|id| id.to_string())).join(" "))
            })
        }
    }
}
