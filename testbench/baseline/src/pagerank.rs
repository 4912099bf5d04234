//! PageRank, by pulls.

use kvmsr_formats::{Graph, Lists};

/// The ranks after some iterations.
pub struct PageRank<'a> {
    graph: &'a Graph,
    sources: &'a Lists,
    damping: f64,
    /// Each vertex's.
    pub ranks: Vec<f64>,
    /// What a vertex gives along each of its edges.
    shares: Vec<f64>,
}

impl<'a> PageRank<'a> {
    /// Every rank starts the same. `sources` is the transposed graph.
    pub fn new(graph: &'a Graph, sources: &'a Lists, damping: f64) -> Self {
        let count = graph.vertex_count();
        Self { graph, sources, damping, ranks: vec![1.0 / count as f64; count], shares: vec![0.0; count] }
    }

    /// Gives the sum of the ranks' changes. The rank of dead ends is spread evenly.
    pub fn iterate(&mut self) -> f64 {
        let mut at_dead_ends = 0.0;
        for (vertex, (share, &rank)) in self.shares.iter_mut().zip(&self.ranks).enumerate() {
            match self.graph.neighbours(vertex).len() {
                0 => at_dead_ends += rank,
                degree => *share = rank / degree as f64,
            }
        }
        let least = (1.0 - self.damping + self.damping * at_dead_ends) / self.ranks.len() as f64;
        let mut change = 0.0;
        for (vertex, rank) in self.ranks.iter_mut().enumerate() {
            let new = least + self.damping * sum(&self.shares, self.sources.get(vertex));
            change += (new - std::mem::replace(rank, new)).abs();
        }
        change
    }
}

/// Four partial sums, so that no addition waits for the one before.
fn sum(shares: &[f64], sources: &[u32]) -> f64 {
    let (fours, rest) = sources.as_chunks::<4>();
    let mut sums = [rest.iter().map(|&source| shares[source as usize]).sum(), 0.0, 0.0, 0.0];
    for four in fours {
        sums.iter_mut().zip(four).for_each(|(sum, &source)| *sum += shares[source as usize]);
    }
    (sums[0] + sums[1]) + (sums[2] + sums[3])
}
