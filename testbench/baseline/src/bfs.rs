//! Breadth-first search that changes its direction: Beamer, Asanović and Patterson, SC 2012.

use kvmsr_formats::{Graph, Lists};

/// The level and the parent of a vertex that the search does not reach.
pub const UNREACHED: u32 = u32::MAX;

/// It pulls once the frontier has more than this part of the edges that are left,
const PULL_ABOVE: usize = 15;
/// and until the frontier shrinks below this part of the vertices.
const PUSH_BELOW: usize = 18;

struct Search<'a> {
    graph: &'a Graph,
    sources: &'a Lists,
    levels: Vec<u32>,
    parents: Vec<u32>,
    /// That of the frontier.
    level: u32,
    frontier: Vec<u32>,
}

/// Each vertex's level, and each one's parent. `sources` is the transposed graph.
pub fn bfs(graph: &Graph, sources: &Lists, source: usize) -> (Vec<u32>, Vec<u32>) {
    let count = graph.vertex_count();
    let (mut levels, mut parents) = (vec![UNREACHED; count], vec![UNREACHED; count]);
    (levels[source], parents[source]) = (0, source as u32);
    let mut search = Search { graph, sources, levels, parents, level: 0, frontier: vec![source as u32] };
    let (mut edges_left, mut pulls, mut size_before) = (graph.edge_count(), false, 0);
    while !search.frontier.is_empty() {
        let size = search.frontier.len();
        if pulls {
            pulls = size >= size_before || size > count / PUSH_BELOW;
        } else {
            let edges: usize =
                search.frontier.iter().map(|&vertex| graph.neighbours(vertex as usize).len()).sum();
            // A pull looks at every vertex, which a few last edges are not worth.
            pulls = edges > edges_left.max(count) / PULL_ABOVE;
            edges_left -= edges;
        }
        search.frontier = if pulls { search.pull() } else { search.push() };
        (search.level, size_before) = (search.level + 1, size);
    }
    (search.levels, search.parents)
}

impl Search<'_> {
    fn push(&mut self) -> Vec<u32> {
        let mut next = Vec::with_capacity(2 * self.frontier.len());
        for &parent in &self.frontier {
            for &child in self.graph.neighbours(parent as usize) {
                if self.parents[child as usize] == UNREACHED {
                    (self.levels[child as usize], self.parents[child as usize]) = (self.level + 1, parent);
                    next.push(child);
                }
            }
        }
        next
    }

    fn pull(&mut self) -> Vec<u32> {
        let mut bits = vec![0u64; self.parents.len().div_ceil(64)];
        self.frontier.iter().for_each(|&vertex| bits[vertex as usize / 64] |= 1 << (vertex % 64));
        let is_in_frontier = |vertex: &&u32| bits[**vertex as usize / 64] >> (**vertex % 64) & 1 != 0;
        let mut next = Vec::with_capacity(self.parents.len());
        for (child, parent) in self.parents.iter_mut().enumerate().filter(|(_, parent)| **parent == UNREACHED)
        {
            if let Some(&found) = self.sources.get(child).iter().find(is_in_frontier) {
                (self.levels[child], *parent) = (self.level + 1, found);
                next.push(child as u32);
            }
        }
        next
    }
}
