//! Triangles, each found once from its vertex of least degree.

use kvmsr_formats::{Graph, Lists};

/// The triangles at each vertex. Each edge must have its reverse.
pub fn triangles(graph: &Graph) -> Vec<u64> {
    let count = graph.vertex_count();
    // Numbered from the largest degree, the hubs' marks and counts share a few cache lines.
    let mut order = Vec::from_iter(0..count as u32);
    order.sort_by_key(|&vertex| std::cmp::Reverse(graph.neighbours(vertex as usize).len()));
    let mut ranks = vec![0; count];
    (0..).zip(&order).for_each(|(rank, &vertex)| ranks[vertex as usize] = rank);
    let ranked = || graph.edges().map(|(from, to)| (ranks[from], ranks[to]));
    let larger = Lists::of_pairs(count, || {
        ranked().filter(|(from, to)| to < from).map(|(from, to)| (from as usize, to))
    });

    // While a vertex has its turn, each of its larger neighbours has a mark, and counts the triangles that it closes.
    let (mut totals, mut marks, mut closed) = (vec![0u64; count], vec![0u8; count], vec![0u32; count]);
    for first in 0..count {
        let around = larger.get(first);
        around.iter().for_each(|&second| marks[second as usize] = 1);
        for &second in around {
            let mut found = 0;
            for &third in larger.get(second as usize) {
                let mark = u32::from(marks[third as usize]);
                closed[third as usize] += mark;
                found += u64::from(mark);
            }
            totals[first] += found;
            totals[second as usize] += found;
        }
        for second in around.iter().map(|&second| second as usize) {
            totals[second] += u64::from(std::mem::take(&mut closed[second]));
            marks[second] = 0;
        }
    }
    ranks.iter().map(|&rank| totals[rank as usize]).collect()
}
