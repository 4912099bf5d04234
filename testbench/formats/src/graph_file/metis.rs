//! Reads METIS `.graph` files: a header, then a line of neighbours for each vertex.

use super::Builder;
use crate::text::{Lines, field};
use crate::{Graph, InputError, MAX_EDGES, MAX_VERTICES, memory};

/// Reads a graph that lists each edge at both of its ends, as the format requires.
pub(super) fn read(lines: &mut Lines, mut builder: Builder) -> Result<Graph, InputError> {
    if !lines.advance_to_content(b"%")? {
        return Err(lines.error_without("METIS header"));
    }
    let header_line = lines.number();
    let header = Header::parse(lines.current()).map_err(|problem| lines.error(problem))?;
    if builder.keeps_weights() && !header.has_edge_weights {
        return Err(lines.error("the file has no edge weights: its FMT does not end in 1"));
    }

    let mut arcs = Vec::new();
    let mut vertex_lines = Vec::new();
    for vertex in 0..header.vertices {
        // A blank line is a vertex without neighbours.
        if !lines.advance_to(|line| !line.starts_with(b"%"))? {
            let stated = header.vertices;
            return Err(lines.error(format!(
                "the file ends after {vertex} of the {stated} vertices stated (an isolated one needs an empty line)"
            )));
        }
        memory::push(&mut vertex_lines, lines.number()).map_err(|problem| lines.error(problem))?;
        header
            .parse_vertex(lines.current(), vertex, &mut arcs, &mut builder)
            .map_err(|problem| lines.error(problem))?;
    }
    if lines.advance_to_content(b"%")? {
        return Err(lines.error(format!("more vertices than the {} stated", header.vertices)));
    }
    header.check_edge_count(&arcs).map_err(|problem| lines.error_at(header_line, problem))?;

    // The file lists the reverse of each edge itself.
    builder.undirected = false;
    let graph = Graph::numbered_from_one(header.vertices, &arcs, builder.undirected);
    let graph = builder.finish(graph, lines, "METIS, undirected".into())?;
    match arcs.iter().find(|(from, to)| graph.neighbours(*to as usize).binary_search(from).is_err()) {
        None => Ok(graph),
        Some(&(from, to)) => Err(lines.error_at(
            vertex_lines[from as usize],
            format!("vertex {} lists {}, which does not list it back", from + 1, to + 1),
        )),
    }
}

struct Header {
    vertices: u32,
    edges: u64,
    /// The size and weights that precede a vertex's neighbours.
    vertex_attributes: u64,
    has_edge_weights: bool,
}

impl Header {
    fn parse(line: &[u8]) -> Result<Self, String> {
        let words: Vec<_> = field::words(line).take(5).collect();
        if !(2..=4).contains(&words.len()) {
            return Err(format!("expected `VERTICES EDGES [FMT [NCON]]`, found {}", field::shown(line)));
        }
        let number = |position: usize, name, max| {
            words.get(position).map_or(Ok(0), |word| field::unsigned(word, name, max))
        };
        let vertices = number(0, "vertex count", MAX_VERTICES)? as u32;
        let edges = number(1, "edge count", MAX_EDGES / 2)?;
        let flags = number(2, "FMT", u64::MAX)?;
        let constraints = number(3, "NCON", u32::MAX.into())?;

        let [sizes @ 0..=1, vertex_weights @ 0..=1, edge_weights @ 0..=1] =
            [flags / 100, flags / 10 % 10, flags % 10]
        else {
            return Err(format!("FMT {flags} is not up to three digits, each 0 or 1"));
        };
        if constraints > 0 && vertex_weights == 0 {
            return Err(format!("NCON is {constraints}, but FMT {flags:03} has no vertex weights"));
        }
        let vertex_attributes = sizes + vertex_weights * constraints.max(1);
        Ok(Self { vertices, edges, vertex_attributes, has_edge_weights: edge_weights == 1 })
    }

    fn parse_vertex(
        &self,
        line: &[u8],
        vertex: u32,
        arcs: &mut Vec<(u32, u32)>,
        builder: &mut Builder,
    ) -> Result<(), String> {
        let mut words = field::words(line);
        for _ in 0..self.vertex_attributes {
            field::real(words.next().unwrap_or_default(), "vertex size or weight")?;
        }
        while let Some(neighbour) = words.next() {
            let arc = (vertex, field::index(neighbour, "vertex", self.vertices)?);
            memory::push(arcs, arc)?;
            if self.has_edge_weights {
                builder.weigh_numbered(arc, field::real(words.next().unwrap_or_default(), "edge weight")?)?;
            }
        }
        if arcs.len() as u64 > 2 * self.edges {
            return Err(format!("more edges than the {} stated, each listed at both ends", self.edges));
        }
        Ok(())
    }

    fn check_edge_count(&self, arcs: &[(u32, u32)]) -> Result<(), String> {
        // METIS has no self-loops, and the programs that add them list them either once or twice.
        let self_loops = arcs.iter().filter(|(from, to)| from == to).count();
        let expected = 2 * self.edges;
        if [arcs.len(), arcs.len() + self_loops].contains(&(expected as usize)) {
            return Ok(());
        }
        Err(format!("{} edges need {expected} neighbours, but the file lists {}", self.edges, arcs.len()))
    }
}
