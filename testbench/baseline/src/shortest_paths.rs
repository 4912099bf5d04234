//! Shortest paths by delta-stepping: Meyer and Sanders, 2003.

use kvmsr_formats::Graph;

const MOST_BUCKETS: usize = 4096;

/// Each vertex's distance. The graph must have weights, and none may be negative.
pub fn shortest_paths(graph: &Graph, source: usize) -> Vec<f64> {
    let weights = |vertex| graph.weights(vertex).unwrap_or_default();
    let per_distance = 1.0 / bucket_width(graph);
    let bucket_of = |distance: f64| (distance * per_distance) as usize;
    let mut distances = vec![f64::INFINITY; graph.vertex_count()];
    // Most edges improve nothing. The rounded distances tell that as well, and take half the cache.
    let mut rounded = vec![f32::INFINITY; graph.vertex_count()];
    (distances[source], rounded[source]) = (0.0, 0.0);
    // The buckets start at `first`. Vertices beyond the last wait in `far`.
    let (mut buckets, mut far) = (Vec::<Vec<(u32, f64)>>::new(), vec![(source as u32, 0.0)]);
    let mut taken = Vec::new();
    while let Some(first) = far.iter().map(|&(_, distance)| bucket_of(distance)).min() {
        let waiting = std::mem::take(&mut far);
        let mut put = |buckets: &mut Vec<Vec<_>>, vertex, distance| match bucket_of(distance) - first {
            place if place < buckets.len() => buckets[place].push((vertex, distance)),
            place if place < MOST_BUCKETS => {
                buckets.resize_with(place, Vec::new);
                buckets.push(vec![(vertex, distance)]);
            }
            _ => far.push((vertex, distance)),
        };
        waiting.into_iter().for_each(|(vertex, distance)| put(&mut buckets, vertex, distance));
        let mut place = 0;
        while place < buckets.len() {
            std::mem::swap(&mut taken, &mut buckets[place]);
            place += usize::from(taken.is_empty());
            // Apart from the walk, these loads overlap. In order, the lists that are left stream from memory.
            taken.retain(|&(vertex, distance)| distance <= distances[vertex as usize]);
            taken.sort_unstable_by_key(|&(vertex, _)| vertex);
            for (vertex, distance) in taken.drain(..).map(|(vertex, distance)| (vertex as usize, distance)) {
                for (&target, weight) in graph.neighbours(vertex).iter().zip(weights(vertex)) {
                    let (new, index) = (distance + weight, target as usize);
                    if new as f32 <= rounded[index] && new < distances[index] {
                        (distances[index], rounded[index]) = (new, new as f32);
                        put(&mut buckets, target, new);
                    }
                }
            }
        }
    }
    distances
}

/// Half the mean weight over the mean degree, from a sample. Few vertices then have an edge within their bucket.
fn bucket_width(graph: &Graph) -> f64 {
    let sample = (0..graph.vertex_count()).step_by(graph.vertex_count() / 64 + 1);
    let weights = sample.flat_map(|vertex| graph.weights(vertex).unwrap_or_default());
    let (sum, count) = weights.fold((0.0, 0.0), |(sum, count), weight| (sum + weight, count + 1.0));
    let width = 0.5 * sum / count * graph.vertex_count() as f64 / graph.edge_count() as f64;
    if width.is_normal() { width } else { 1.0 }
}
