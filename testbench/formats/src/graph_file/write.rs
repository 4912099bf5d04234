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
    write(path, title, vertex_count, false, edges.map(|(from, to)| (from, to, 1)))
}

/// The same with a weight on each edge. The formats that list an edge once give a repeated one the least.
pub fn write_weighted_graph(
    path: &Path,
    title: &str,
    vertex_count: u32,
    edges: impl Iterator<Item = (u64, u64, u32)>,
) -> io::Result<()> {
    write(path, title, vertex_count, true, edges)
}

fn write(
    path: &Path,
    title: &str,
    vertex_count: u32,
    has_weights: bool,
    edges: impl Iterator<Item = (u64, u64, u32)>,
) -> io::Result<()> {
    let refuse = |problem: &str| io::Error::other(format!("cannot write {}: {problem}", path.display()));
    let name = uncompressed(path);
    if UNWRITTEN.iter().any(|extension| has_extension(&name, extension)) {
        return Err(refuse(
            "name a graph .txt, .csv, .adjlist, .mtx, .gr, .col or .graph, and add .gz, .bz2 or .zst to compress it",
        ));
    }
    if has_weights && ["adjlist", "col", "clq"].iter().any(|end| has_extension(&name, end)) {
        return Err(refuse("its format has no weights; name the graph .txt, .csv, .mtx, .gr or .graph"));
    }
    let mut file = OutputFile::create(path)?;
    let write = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        match GraphFormat::of_path(path) {
            GraphFormat::EdgeList => {
                write_list(&mut file, title, has_extension(&name, "csv"), has_weights, edges)?
            }
            format => {
                let undirected = format == GraphFormat::Metis
                    || ["col", "clq"].iter().any(|end| has_extension(&name, end));
                let graph = gather(vertex_count, has_weights, edges, undirected)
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

fn gather(
    vertex_count: u32,
    has_weights: bool,
    edges: impl Iterator<Item = (u64, u64, u32)>,
    undirected: bool,
) -> Result<Graph, String> {
    let (mut listed, mut weighted) = (Vec::new(), Vec::new());
    for (from, to, weight) in edges {
        memory::push(&mut listed, (from as u32, to as u32))?;
        if has_weights {
            memory::push(&mut weighted, (from + 1, to + 1, weight.into()))?;
        }
    }
    let graph = Graph::numbered_from_one(vertex_count, &listed, undirected)?;
    if has_weights { graph.with_weights(&weighted, undirected) } else { Ok(graph) }
}

fn write_list(
    file: &mut impl Write,
    title: &str,
    is_csv: bool,
    has_weights: bool,
    mut edges: impl Iterator<Item = (u64, u64, u32)>,
) -> io::Result<()> {
    let header = if has_weights { "source,target,weight" } else { "source,target" };
    let (top, delimiter) = if is_csv { (header.into(), ',') } else { (format!("# {title}"), '\t') };
    writeln!(file, "{top}")?;
    edges.try_for_each(|(from, to, weight)| match has_weights {
        true => writeln!(file, "{from}{delimiter}{to}{delimiter}{weight}"),
        false => writeln!(file, "{from}{delimiter}{to}"),
    })
}

/// The formats that state their size first, or group the edges by vertex.
fn write_whole(
    file: &mut impl Write,
    title: &str,
    format: GraphFormat,
    undirected: bool,
    graph: &Graph,
) -> io::Result<()> {
    let (vertices, has_weights) =
        (graph.vertex_count(), graph.vertex_count() > 0 && graph.weights(0).is_some());
    // Each neighbour, with its weight as the text that follows it.
    let edges_of = |from: usize| {
        let weight = move |place: usize| graph.weights(from).map(|weights| format!(" {}", weights[place]));
        graph
            .neighbours(from)
            .iter()
            .enumerate()
            .map(move |(place, &to)| (to as usize, weight(place).unwrap_or_default()))
    };
    let edges = || {
        let all =
            (0..vertices).flat_map(|from| edges_of(from).map(move |(to, weight)| (from + 1, to + 1, weight)));
        all.filter(|(from, to, _)| !undirected || from <= to)
    };
    let count = edges().count();
    match format {
        GraphFormat::MatrixMarket => {
            let field = if has_weights { "integer" } else { "pattern" };
            writeln!(
                file,
                "%%MatrixMarket matrix coordinate {field} general\n% {title}\n{vertices} {vertices} {count}"
            )?;
            edges().try_for_each(|(from, to, weight)| writeln!(file, "{from} {to}{weight}"))
        }
        GraphFormat::Dimacs => {
            let (problem, mark) = if undirected { ("edge", 'e') } else { ("sp", 'a') };
            let one = if undirected || has_weights { "" } else { " 1" };
            writeln!(file, "c {title}\np {problem} {vertices} {count}")?;
            edges().try_for_each(|(from, to, weight)| writeln!(file, "{mark} {from} {to}{weight}{one}"))
        }
        _ => {
            let is_metis = format == GraphFormat::Metis;
            if is_metis {
                writeln!(file, "% {title}\n{vertices} {count}{}", if has_weights { " 1" } else { "" })
            } else {
                writeln!(file, "# {title}")
            }?;
            (0..vertices).try_for_each(|vertex| {
                let neighbours =
                    edges_of(vertex).map(|(to, weight)| format!("{}{weight}", to + usize::from(is_metis)));
                let line = (!is_metis).then(|| vertex.to_string()).into_iter().chain(neighbours);
                writeln!(file, "{}", Vec::from_iter(line).join(" "))
            })
        }
    }
}
