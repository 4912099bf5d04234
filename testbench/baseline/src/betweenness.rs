//! Betweenness centrality: Brandes, 2001.

use kvmsr_formats::Graph;

/// Each vertex's dependencies, summed over the sources.
pub fn betweenness(graph: &Graph, sources: &[usize]) -> Vec<f64> {
    let count = graph.vertex_count();
    let (mut scores, mut levels, mut paths) = (vec![0.0; count], vec![0; count], vec![0.0; count]);
    // The vertices in the order of their levels, each with the start of its own in `successors`.
    let (mut order, mut successors) = (Vec::with_capacity(count), Vec::with_capacity(graph.edge_count()));
    for &source in sources {
        levels.fill(u32::MAX);
        (levels[source], paths[source]) = (0, 1.0);
        order.push((source as u32, 0));
        let mut place = 0;
        while let Some((vertex, start)) = order.get_mut(place) {
            *start = successors.len() as u32;
            let vertex = *vertex as usize;
            let (below, own_paths) = (levels[vertex] + 1, paths[vertex]);
            for &next in graph.neighbours(vertex) {
                let level = &mut levels[next as usize];
                if *level >= below {
                    if std::mem::replace(level, below) == u32::MAX {
                        paths[next as usize] = 0.0;
                        order.push((next, 0));
                    }
                    paths[next as usize] += own_paths;
                    successors.push(next);
                }
            }
            place += 1;
        }
        // On the way back, a vertex's paths give way to what each of them passes on to a predecessor.
        for (vertex, start) in order.drain(..).rev().map(|(vertex, start)| (vertex as usize, start as usize))
        {
            let passed_on = successors.drain(start..).fold(0.0, |sum, next| sum + paths[next as usize]);
            if vertex != source {
                scores[vertex] += paths[vertex] * passed_on;
            }
            paths[vertex] = 1.0 / paths[vertex] + passed_on;
        }
    }
    scores
}
