//! Moves fields that keep their distances in one step, with a mask. A header that is passed on has many.

use std::collections::BTreeMap;

use crate::design::Design;
use crate::graph::{Graph, NodeId, Operation, WORD_BITS, ones};

pub fn mask_fields(design: &mut Design) {
    design.rewrite(|graph, id, operands| {
        let node = graph.nodes[id].clone();
        let operands = operands.all(&node.operands);
        match node.operation {
            Operation::Concat if node.width <= WORD_BITS => masked(graph, operands, node.width),
            operation => graph.add(operation, &operands, node.width),
        }
    });
}

fn masked(graph: &mut Graph, mut parts: Vec<NodeId>, width: usize) -> NodeId {
    // By their source and how far they move: the places of the parts, and the bits that they fill.
    let mut moves: BTreeMap<(NodeId, isize), (Vec<usize>, u64)> = BTreeMap::new();
    let mut start = 0;
    for (place, part) in parts.iter().map(|&part| &graph.nodes[part]).enumerate() {
        if let Operation::Slice(low) = part.operation {
            let (places, mask) = moves.entry((part.operands[0], low as isize - start as isize)).or_default();
            places.push(place);
            *mask |= ones(part.width) << start;
        }
        start += part.width;
    }
    let mut union = graph.constant(0, width);
    for ((source, low), (places, mask)) in moves.into_iter().filter(|(_, (places, _))| places.len() > 1) {
        places.into_iter().for_each(|place| parts[place] = graph.constant(0, graph.width(parts[place])));
        let (moved, mask) = (graph.window(source, low, width), graph.constant(mask, width));
        let fields = graph.binary(moved, "&", mask);
        union = graph.binary(union, "|", fields);
    }
    let rest = graph.concat(&parts);
    graph.binary(union, "|", rest)
}
