//! A directed graph in compressed sparse rows.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use crate::graph_file::vertex_id;
use crate::memory::{self, check_memory};
use crate::{IN_MEMORY, MAX_EDGES};

/// A directed graph whose vertices are numbered from 0 in the order of their ids, or of their names' bytes.
///
/// Neighbour lists are sorted, a repeated edge appears once, and self-loops are kept.
#[derive(Clone, Debug)]
pub struct Graph {
    ids: Vec<u64>,
    offsets: Vec<u32>,
    targets: Vec<u32>,
    weights: Option<Vec<f64>>,
    /// Empty if the file numbers its vertices.
    names: Vec<String>,
    /// The file stated its vertices, from 1.
    is_complete: bool,
    /// Known from the start if each edge was given its reverse.
    is_symmetric: OnceLock<bool>,
    sha256: Option<String>,
    read_as: String,
}

/// What a file calls a vertex. It displays as a cell of a tab-separated table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexName<'a> {
    /// A number.
    Id(u64),
    /// Text, without a tab or a line break.
    Text(&'a str),
}

impl<'a> VertexName<'a> {
    /// The name as it is, never in quotes.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Id(id) => id.to_string().into(),
            Self::Text(text) => text.into(),
        }
    }
}

impl fmt::Display for VertexName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => id.fmt(formatter),
            // A reader would take the quote for the start of a quoted cell.
            Self::Text(text) if text.starts_with('"') => {
                write!(formatter, "\"{}\"", text.replace('"', "\"\""))
            }
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

impl Graph {
    /// Builds the graph whose vertices are the ids in `edges`. `undirected` adds each edge's reverse.
    ///
    /// # Panics
    /// If there are more than [`MAX_EDGES`] edges.
    pub fn from_edges(edges: impl IntoIterator<Item = (u64, u64)>, undirected: bool) -> Self {
        Self::from_ids_and_edges(Vec::new(), edges.into_iter().collect(), undirected)
            .expect("there is memory")
    }

    /// Like [`Self::from_edges`], with a weight on each edge. A repeated edge keeps the least.
    pub fn from_weighted_edges(edges: impl IntoIterator<Item = (u64, u64, f64)>, undirected: bool) -> Self {
        let edges: Vec<_> = edges.into_iter().collect();
        Self::from_edges(edges.iter().map(|&(from, to, _)| (from, to)), undirected)
            .with_weights(&edges, undirected)
            .expect("there is memory")
    }

    /// Builds the graph whose vertices are `ids`, in any order, and the ids in `edges`.
    pub(crate) fn from_ids_and_edges(
        mut ids: Vec<u64>,
        mut edges: Vec<(u64, u64)>,
        undirected: bool,
    ) -> Result<Self, String> {
        // Sorting in place needs far less memory than a hash table of ids, however sparse they are.
        let sources = rank_one_end(&mut edges, |edge| edge.0, |edge, rank| edge.0 = rank)?;
        let targets = rank_one_end(&mut edges, |edge| edge.1, |edge, rank| edge.1 = rank)?;
        memory::reserve(&mut ids, sources.len() + targets.len())?;
        ids.extend(sources.iter().chain(&targets));
        ids.sort_unstable();
        ids.dedup();
        ids.shrink_to_fit();

        check_memory(8 * (edges.len() + ids.len()))?;
        let indices = |some: Vec<u64>| {
            Vec::from_iter(some.iter().map(|id| ids.partition_point(|other| other < id) as u32))
        };
        let (sources, targets) = (indices(sources), indices(targets));
        let mut edges: Vec<_> =
            edges.into_iter().map(|(from, to)| (sources[from as usize], targets[to as usize])).collect();
        edges.shrink_to_fit();
        Self::from_indices(ids, &edges, undirected)
    }

    /// Builds the graph with ids 1 to `vertex_count` from edges between indices, which start at 0.
    pub(crate) fn numbered_from_one(
        vertex_count: u32,
        edges: &[(u32, u32)],
        undirected: bool,
    ) -> Result<Self, String> {
        check_memory(12 * vertex_count as usize)?;
        let graph = Self::from_indices((1..=u64::from(vertex_count)).collect(), edges, undirected)?;
        Ok(Self { is_complete: true, ..graph })
    }

    fn from_indices(ids: Vec<u64>, edges: &[(u32, u32)], undirected: bool) -> Result<Self, String> {
        assert!(edges.len() as u64 <= MAX_EDGES, "a graph is limited to {MAX_EDGES} edges");
        let reversed = if undirected { edges } else { &[] };
        check_memory(4 * (ids.len() + edges.len() + reversed.len()))?;
        let arcs = || edges.iter().copied().chain(reversed.iter().map(|&(from, to)| (to, from)));

        // Each offset starts at the end of its list, and reaches the start as the list fills.
        let mut offsets = vec![0; ids.len() + 1];
        arcs().for_each(|(from, _)| offsets[from as usize] += 1);
        for vertex in 0..ids.len() {
            offsets[vertex + 1] += offsets[vertex];
        }
        let mut targets = vec![0; offsets[ids.len()] as usize];
        for (from, to) in arcs() {
            offsets[from as usize] -= 1;
            targets[offsets[from as usize] as usize] = to;
        }

        let (names, read_as) = (Vec::new(), IN_MEMORY.into());
        let mut graph = Self {
            ids,
            offsets,
            targets,
            weights: None,
            names,
            is_complete: false,
            is_symmetric: if undirected { true.into() } else { OnceLock::new() },
            sha256: None,
            read_as,
        };
        graph.sort_and_deduplicate_neighbours();
        Ok(graph)
    }

    fn sort_and_deduplicate_neighbours(&mut self) {
        let mut kept = 0;
        for vertex in 0..self.ids.len() {
            let list = self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize;
            self.targets[list.clone()].sort_unstable();
            self.offsets[vertex] = kept as u32;
            let mut previous = None;
            for position in list {
                let target = self.targets[position];
                if previous.replace(target) != Some(target) {
                    self.targets[kept] = target;
                    kept += 1;
                }
            }
        }
        self.offsets[self.ids.len()] = kept as u32;
        self.targets.truncate(kept);
        self.targets.shrink_to_fit();
    }

    /// Adds the weights of the `edges`, between ids, from which the graph was built.
    pub(crate) fn with_weights(self, edges: &[(u64, u64, f64)], undirected: bool) -> Result<Self, String> {
        check_memory(8 * self.targets.len())?;
        let mut weights = vec![f64::INFINITY; self.targets.len()];
        let mut lower = |from: usize, to: usize, weight: f64| {
            let place = self.neighbours(from).binary_search(&(to as u32)).expect("the graph has the edge");
            let least = &mut weights[self.offsets[from] as usize + place];
            *least = least.min(weight);
        };
        for &(from, to, weight) in edges {
            let [from, to] = [from, to].map(|id| self.index_of(id).expect("the graph has the vertex"));
            lower(from, to, weight);
            if undirected {
                lower(to, from, weight);
            }
        }
        Ok(Self { weights: Some(weights), ..self })
    }

    pub(crate) fn with_names(self, names: Vec<String>) -> Self {
        Self { names, ..self }
    }

    pub(crate) fn with_origin(self, sha256: String, read_as: String) -> Self {
        Self { sha256: Some(sha256), read_as, ..self }
    }

    /// Whether its ids are numbers from a list of edges, which leaves out a vertex that has none.
    pub(crate) fn may_lack_vertices(&self) -> bool {
        !self.is_complete && !self.has_names()
    }

    /// Adds those that it lacks of these vertices, which are as [`Self::spelling`] gives them.
    pub(crate) fn add_vertices(
        &mut self,
        vertices: impl ExactSizeIterator<Item = String>,
    ) -> Result<(), String> {
        check_memory(128 * (self.ids.len() + vertices.len()))?;
        let (mut ids, mut names) = (self.ids.clone(), self.names.clone());
        for vertex in vertices.filter(|vertex| self.find(vertex).is_none()) {
            ids.push(if self.has_names() { ids.len() as u64 } else { vertex_id::parse(vertex.as_bytes())? });
            names.extend(self.has_names().then_some(vertex));
        }
        ids.sort_unstable();
        names.sort_unstable();
        let moved = |old: usize| match self.names.get(old) {
            Some(name) => names.partition_point(|other| other < name),
            None => ids.partition_point(|&other| other < self.ids[old]),
        };
        // The order of the old vertices stays, and so does that of the edges.
        let moved = Vec::from_iter((0..self.ids.len()).map(moved));
        self.targets.iter_mut().for_each(|target| *target = moved[*target as usize] as u32);
        self.offsets =
            (0..=ids.len()).map(|new| self.offsets[moved.partition_point(|&old| old < new)]).collect();
        (self.ids, self.names) = (ids, names);
        Ok(())
    }

    /// A cell as [`VertexName::text`] would spell it, if it could be a vertex of this graph.
    pub(crate) fn spelling(&self, cell: &[u8]) -> Option<String> {
        match self.has_names() {
            true => String::from_utf8(cell.into()).ok().filter(|name| !name.is_empty()),
            false => vertex_id::parse(cell).ok().map(|id| id.to_string()),
        }
    }

    /// Whether the file gave its vertices names, rather than numbers.
    pub fn has_names(&self) -> bool {
        !self.names.is_empty()
    }

    /// What the file calls `vertex`. Outputs and messages should use this.
    ///
    /// # Panics
    /// If `vertex` is not below [`Self::vertex_count`].
    pub fn name(&self, vertex: usize) -> VertexName<'_> {
        self.names.get(vertex).map_or_else(|| VertexName::Id(self.ids[vertex]), |name| VertexName::Text(name))
    }

    /// What the file calls each vertex, in order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = VertexName<'_>> {
        (0..self.vertex_count()).map(|vertex| self.name(vertex))
    }

    /// The vertex that a user means by `text`: its name, or its id.
    pub fn find(&self, text: &str) -> Option<usize> {
        match self.has_names() {
            true => self.names.binary_search_by(|name| name.as_str().cmp(text.trim_ascii())).ok(),
            false => self.index_of(vertex_id::parse(text.trim_ascii().as_bytes()).ok()?),
        }
    }

    /// How the file was read, in one line: its format, columns and direction, and what was skipped or ignored.
    pub fn read_as(&self) -> &str {
        &self.read_as
    }

    /// The id of each vertex in the file, ascending. Vertices that have names count from 0.
    pub fn ids(&self) -> &[u64] {
        &self.ids
    }

    /// The number of vertices, isolated ones included.
    pub fn vertex_count(&self) -> usize {
        self.ids.len()
    }

    /// The number of distinct directed edges. An undirected edge counts twice, a self-loop once.
    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// The vertices that `vertex` has an edge to, ascending.
    ///
    /// # Panics
    /// If `vertex` is not below [`Self::vertex_count`].
    pub fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.targets[self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize]
    }

    /// Each edge's two vertices, in order.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.vertex_count())
            .flat_map(|from| self.neighbours(from).iter().map(move |&to| (from, to as usize)))
    }

    /// Whether each edge has its reverse.
    pub fn is_symmetric(&self) -> bool {
        let has_reverse =
            |(from, to): (usize, usize)| self.neighbours(to).binary_search(&(from as u32)).is_ok();
        *self.is_symmetric.get_or_init(|| self.edges().all(has_reverse))
    }

    /// The edges out of the vertices that a search has reached, as Graph500 counts them: in a symmetric graph, an edge and its reverse are one.
    pub fn edges_reached(&self, is_reached: impl Fn(usize) -> bool) -> u64 {
        let is_symmetric = self.is_symmetric();
        let own = |from: usize| match is_symmetric {
            true => self.neighbours(from).partition_point(|&to| to as usize <= from),
            false => self.neighbours(from).len(),
        };
        (0..self.vertex_count()).filter(|&vertex| is_reached(vertex)).map(|vertex| own(vertex) as u64).sum()
    }

    /// The weights of the edges to [`Self::neighbours`], in their order. `None` unless weights were loaded.
    ///
    /// # Panics
    /// If `vertex` is not below [`Self::vertex_count`].
    pub fn weights(&self, vertex: usize) -> Option<&[f64]> {
        let list = self.offsets[vertex] as usize..self.offsets[vertex + 1] as usize;
        self.weights.as_ref().map(|weights| &weights[list])
    }

    /// The vertex that has `id` in the file.
    pub fn index_of(&self, id: u64) -> Option<usize> {
        self.ids.binary_search(&id).ok()
    }

    /// The SHA-256, in hex, of the file as stored, before it is decompressed. `None` for a graph built in memory.
    pub fn sha256(&self) -> Option<&str> {
        self.sha256.as_deref()
    }
}

/// Replaces the id at one end of each edge with its rank among those, and returns them in order.
fn rank_one_end(
    edges: &mut [(u64, u64)],
    end: impl Fn(&(u64, u64)) -> u64,
    set_end: impl Fn(&mut (u64, u64), u64),
) -> Result<Vec<u64>, String> {
    let mut ids = Vec::new();
    edges.sort_unstable_by_key(&end);
    for edge in edges {
        if ids.last() != Some(&end(edge)) {
            memory::push(&mut ids, end(edge))?;
        }
        set_end(edge, ids.len() as u64 - 1);
    }
    Ok(ids)
}
