//! Connected components by Afforest: Sutton, Ben-Nun and Barak, IPDPS 2018.

use kvmsr_formats::Graph;

/// A vertex's first few edges are enough to find most of the largest component.
const FIRST_EDGES: usize = 2;
const SAMPLES: usize = 255;

/// The least vertex of each vertex's component. Each edge must have its reverse.
pub fn components(graph: &Graph) -> Vec<u32> {
    let count = graph.vertex_count();
    let mut parents = Vec::from_iter(0..count as u32);
    for edge in 0..FIRST_EDGES {
        for vertex in 0..count {
            if let Some(&other) = graph.neighbours(vertex).get(edge) {
                join(&mut parents, vertex as u32, other);
            }
        }
        flatten(&mut parents);
    }
    // An edge out of the largest component is seen from its other end.
    let largest = commonest(&parents);
    for vertex in 0..count {
        if Some(parents[vertex]) != largest {
            let rest = graph.neighbours(vertex).iter().skip(FIRST_EDGES);
            rest.for_each(|&other| join(&mut parents, vertex as u32, other));
        }
    }
    flatten(&mut parents);
    parents
}

/// Rem's union: it climbs from whichever has the greater parent, and splices that one to the lesser.
#[inline]
fn join(parents: &mut [u32], mut one: u32, mut other: u32) {
    loop {
        let (mut greater, mut lesser) = (parents[one as usize], parents[other as usize]);
        if greater == lesser {
            return;
        }
        if greater < lesser {
            (one, other, greater, lesser) = (other, one, lesser, greater);
        }
        parents[one as usize] = lesser;
        if one == greater {
            return;
        }
        one = greater;
    }
}

/// No parent is greater than its child, so one pass in order makes each a root.
fn flatten(parents: &mut [u32]) {
    (0..parents.len()).for_each(|vertex| parents[vertex] = parents[parents[vertex] as usize]);
}

fn commonest(roots: &[u32]) -> Option<u32> {
    let mut samples = Vec::from_iter(roots.iter().copied().step_by(roots.len() / SAMPLES + 1));
    samples.sort_unstable();
    samples.chunk_by(u32::eq).max_by_key(|run| run.len()).map(|run| run[0])
}
