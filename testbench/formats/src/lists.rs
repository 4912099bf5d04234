//! Lists of vertices, laid end to end.

use crate::Graph;

/// A list of vertices for each vertex, in compressed sparse rows.
pub struct Lists {
    offsets: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    /// For each vertex, those with an edge to it, in order.
    pub fn sources_of(graph: &Graph) -> Self {
        Self::of_pairs(graph.vertex_count(), || graph.edges().map(|(from, to)| (to, from as u32)))
    }

    /// Each pair is a list and its next item. They are gone through twice.
    pub fn of_pairs<I: Iterator<Item = (usize, u32)>>(count: usize, pairs: impl Fn() -> I) -> Self {
        // While they fill, a list's end is at its index plus one. So the counts start one further on.
        let mut offsets = vec![0; count + 2];
        pairs().for_each(|(list, _)| offsets[list + 2] += 1);
        (2..offsets.len()).for_each(|index| offsets[index] += offsets[index - 1]);
        let mut items = vec![0; offsets[count + 1] as usize];
        pairs().for_each(|(list, item)| {
            items[offsets[list + 1] as usize] = item;
            offsets[list + 1] += 1;
        });
        Self { offsets, items }
    }

    /// Each vertex's list, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u32]> {
        (0..self.offsets.len() - 2).map(|list| self.get(list))
    }

    /// One vertex's list.
    #[inline]
    pub fn get(&self, list: usize) -> &[u32] {
        &self.items[self.offsets[list] as usize..self.offsets[list + 1] as usize]
    }
}
