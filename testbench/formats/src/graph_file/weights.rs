//! Collects the weights of a graph file, apart from its edges so that ignoring them costs no memory.

use crate::text::Lines;
use crate::{Graph, InputError, memory};

pub(super) enum Weights {
    Ignored,
    /// The ids of each edge, and its weight.
    Kept(Vec<(u64, u64, f64)>),
}

impl Weights {
    pub(super) fn are_kept(&self) -> bool {
        matches!(self, Self::Kept(_))
    }

    /// Notes the weight of an edge between ids.
    pub(super) fn push(&mut self, (from, to): (u64, u64), weight: f64) -> Result<(), String> {
        match self {
            Self::Ignored => Ok(()),
            Self::Kept(_) if weight.is_nan() => Err("the weight is NaN".to_owned()),
            Self::Kept(edges) => memory::push(edges, (from, to, weight)),
        }
    }

    /// Notes the weight of an edge between indices, in a format whose ids start at 1.
    pub(super) fn push_numbered(&mut self, (from, to): (u32, u32), weight: f64) -> Result<(), String> {
        self.push((u64::from(from) + 1, u64::from(to) + 1), weight)
    }

    /// The ids at both ends of each edge.
    pub(super) fn ends(&mut self) -> impl Iterator<Item = &mut u64> {
        let edges = if let Self::Kept(edges) = self { &mut edges[..] } else { &mut [] };
        edges.iter_mut().flat_map(|(from, to, _)| [from, to])
    }

    /// Completes the graph that was built from the `lines`, with its weights and its origin.
    pub(super) fn finish(
        self,
        graph: Result<Graph, String>,
        undirected: bool,
        lines: &Lines,
        read_as: String,
    ) -> Result<Graph, InputError> {
        let graph = match self {
            Self::Ignored => graph,
            Self::Kept(edges) => graph.and_then(|graph| graph.with_weights(&edges, undirected)),
        };
        Ok(graph.map_err(|problem| lines.error_in_file(problem))?.with_origin(lines.sha256(), read_as))
    }
}
