//! Completes the graph of any format, with the reverse edges and the weights that are wanted.

use crate::text::Lines;
use crate::{Graph, InputError, memory};

pub(super) struct Builder {
    /// Each edge's reverse is added.
    pub(super) undirected: bool,
    /// The ids of each edge, and its weight. They are apart from the edges, so that ignoring them costs no memory.
    weights: Option<Vec<(u64, u64, f64)>>,
}

impl Builder {
    pub(super) fn new(undirected: bool, keeps_weights: bool) -> Self {
        Self { undirected, weights: keeps_weights.then(Vec::new) }
    }

    pub(super) fn keeps_weights(&self) -> bool {
        self.weights.is_some()
    }

    /// Notes the weight of an edge between ids.
    pub(super) fn weigh(&mut self, (from, to): (u64, u64), weight: f64) -> Result<(), String> {
        match &mut self.weights {
            None => Ok(()),
            Some(_) if weight.is_nan() => Err("the weight is NaN".to_owned()),
            Some(weights) => memory::push(weights, (from, to, weight)),
        }
    }

    /// Notes the weight of an edge between indices, in a format whose ids start at 1.
    pub(super) fn weigh_numbered(&mut self, (from, to): (u32, u32), weight: f64) -> Result<(), String> {
        self.weigh((u64::from(from) + 1, u64::from(to) + 1), weight)
    }

    /// The ids at both ends of each edge that has a weight.
    pub(super) fn ends(&mut self) -> impl Iterator<Item = &mut u64> {
        self.weights.iter_mut().flatten().flat_map(|(from, to, _)| [from, to])
    }

    /// Completes the graph that was built from the `lines`, with its weights and its origin.
    pub(super) fn finish(
        self,
        graph: Result<Graph, String>,
        lines: &Lines,
        read_as: String,
    ) -> Result<Graph, InputError> {
        let graph = match self.weights {
            None => graph,
            Some(weights) => graph.and_then(|graph| graph.with_weights(&weights, self.undirected)),
        };
        Ok(graph.map_err(|problem| lines.error_in_file(problem))?.with_origin(lines.sha256(), read_as))
    }
}

pub fn direction(undirected: bool) -> &'static str {
    if undirected { "undirected" } else { "directed" }
}
