//! Lets one test pass over the logic of a part that is at rest.
//!
//! A *quiet state* gives some variables a value each. It decides some nodes: they are then constant, or equal to an
//! operand. Each of those becomes a choice between itself and that value, and each write that it rules out goes under
//! the same test. So any state gives the same results, and a good one saves time.

use crate::design::{Design, Kind, Storage, Write};
use crate::graph::{Graph, NodeId, Operation, VariableId};
use crate::odds;

/// A state of more variables than this gets a flag.
const MOST_TO_TEST: usize = 4;
/// The operations that a choice must save.
const LEAST_SAVING: usize = 3;

/// A node, and its value in a quiet state: a constant, or another node.
pub type Known = (NodeId, NodeId);

/// What a quiet state makes of one node.
#[derive(Clone, Copy)]
struct Fate {
    /// The node with the state's values put in.
    folded: NodeId,
    /// If the state decides it: what to use in its place, and about how many operations that saves.
    shortcut: Option<(NodeId, usize)>,
    /// The node for a use that is itself passed over, and for any other.
    inner: NodeId,
    outer: NodeId,
}

/// Whether these writes change nothing while these signals are zero.
pub fn does_nothing(design: &Design, writes: &[Write], zeros: &[VariableId]) -> bool {
    let (mut design, nodes) = design.rebuilt_with(writes, zeros);
    let state = Vec::from_iter(
        nodes.into_iter().map(|node| (node, design.graph.constant(0, design.graph.width(node)))),
    );
    let folded = fold(&mut design.graph, &state);
    !needless(&mut design, &folded).contains(&false)
}

/// The state is of variables.
pub fn skip_when_quiet(design: &mut Design, state: &[Known]) {
    let folded = fold(&mut design.graph, state);
    let is_needless = needless(design, &folded);
    let (is_active, flag_writes) = activity(design, state, &is_needless);
    let fates = fates(&mut design.graph, &folded, is_active);
    let mut writes = Vec::new();
    for (write, is_needless) in design.writes.iter().zip(is_needless) {
        let mut write =
            write.with_nodes(|node| if is_needless { fates[node].inner } else { fates[node].outer });
        write.path.splice(0..0, is_needless.then_some((is_active, true)));
        writes.push(write);
    }
    writes.extend(
        flag_writes.iter().map(|write| write.with_nodes(|node| outer(&mut design.graph, &fates, node))),
    );
    *design = design.rebuilt(&writes);
}

/// The same for a node that may be newer than the fates.
fn outer(graph: &mut Graph, fates: &[Fate], id: NodeId) -> NodeId {
    fates.get(id).map(|fate| fate.outer).unwrap_or_else(|| {
        let node = graph.nodes[id].clone();
        let operands = Vec::from_iter(node.operands.iter().map(|&operand| outer(graph, fates, operand)));
        graph.add(node.operation, &operands, node.width)
    })
}

fn fold(graph: &mut Graph, state: &[Known]) -> Vec<NodeId> {
    let mut folded: Vec<NodeId> = Vec::new();
    for id in 0..graph.nodes.len() {
        let node = &graph.nodes[id];
        let operands = Vec::from_iter(node.operands.iter().map(|&operand| folded[operand]));
        folded.push(match state.iter().find(|known| known.0 == id) {
            Some(known) => known.1,
            None if operands == node.operands => id,
            None => graph.add(node.operation.clone(), &operands, node.width),
        });
    }
    folded
}

/// For each write, whether it changes nothing in the quiet state.
fn needless(design: &mut Design, folded: &[NodeId]) -> Vec<bool> {
    let (mut is_needless, mut written) = (Vec::new(), Vec::new());
    for write in design.writes.clone() {
        let is_ruled_out =
            write.path.iter().any(|&(test, holds)| design.graph.value(folded[test]) == Some((!holds).into()));
        let keeps = match write.storage {
            Storage::Variable(variable) if write.index.is_none() && !written.contains(&write.storage) => {
                folded.get(design.node_of(variable)) == Some(&folded[write.value])
            }
            _ => false,
        };
        is_needless.push(is_ruled_out || keeps);
        written.extend((!is_ruled_out && !keeps).then_some(write.storage));
    }
    is_needless
}

/// A node that is low only in the quiet state, and the writes that it needs.
///
/// A state of many variables gets a flag, which spares testing them. It is set in a cycle that finds them at rest, and
/// cleared by any write that may end that.
fn activity(design: &mut Design, state: &[Known], is_needless: &[bool]) -> (NodeId, Vec<Write>) {
    let is_restless = any_differs(&mut design.graph, state);
    if state.len() <= MOST_TO_TEST {
        return (is_restless, Vec::new());
    }
    let flag = design.add_variable(format!("top_is_quiet_{}", design.variables.len()), 1, Kind::Register);
    let (is_quiet, no, storage) =
        (design.graph.not(is_restless), design.graph.constant(0, 1), Storage::Variable(flag));
    design.variables[flag].samples = Some(odds::values(design)[is_quiet].into());
    let is_input = |node: NodeId| matches!(design.graph.nodes[node].operation, Operation::Variable(variable) if design.variables[variable].kind == Kind::Input);
    let (inputs, registers): (Vec<Known>, Vec<Known>) = state.iter().partition(|known| is_input(known.0));
    let (was_quiet, has_input) = (design.node_of(flag), any_differs(&mut design.graph, &inputs));
    let was_active = design.graph.not(was_quiet);
    let is_active = design.graph.binary(was_active, "|", has_input);

    let mut writes = vec![Write { path: vec![(is_active, true)], storage, index: None, value: is_quiet }];
    for (write, _) in
        design.writes.clone().into_iter().zip(is_needless).filter(|(_, is_needless)| !**is_needless)
    {
        let Storage::Variable(variable) = write.storage else { continue };
        let own = design.node_of(variable);
        let Some(&(_, at_rest)) = registers.iter().find(|known| known.0 == own || known.1 == own) else {
            continue;
        };
        let mut path = write.path;
        if write.index.is_none() {
            let at_rest = if design.graph.value(at_rest).is_some() { at_rest } else { own };
            path.push((design.graph.compare(write.value, "==", at_rest), false));
        }
        writes.push(Write { path, storage, index: None, value: no });
    }
    (is_active, writes)
}

fn any_differs(graph: &mut Graph, state: &[Known]) -> NodeId {
    let differences = Vec::from_iter(state.iter().map(|&(node, at_rest)| graph.binary(node, "^", at_rest)));
    graph.any_of(&differences)
}

fn fates(graph: &mut Graph, folded: &[NodeId], is_active: NodeId) -> Vec<Fate> {
    let mut fates: Vec<Fate> = Vec::new();
    for (id, &folded) in folded.iter().enumerate() {
        if folded == id && graph.nodes[id].operands.iter().all(|&operand| fates[operand].outer == operand) {
            fates.push(Fate { folded, shortcut: None, inner: id, outer: id });
            continue;
        }
        let node = graph.nodes[id].clone();
        let operands = Vec::from_iter(node.operands.iter().map(|&operand| fates[operand]));
        let stand_in = match graph.value(folded) {
            Some(_) => Some(folded),
            None => operands
                .iter()
                .find(|operand| operand.folded == folded)
                .map(|operand| operand.shortcut.map_or(operand.outer, |(node, _)| node)),
        };
        let saving =
            operands.iter().filter_map(|operand| operand.shortcut).map(|(_, saving)| saving).sum::<usize>();
        let shortcut = stand_in.map(|node| (node, (saving + 1).min(LEAST_SAVING)));
        let operands = Vec::from_iter(
            operands.iter().map(|operand| if shortcut.is_some() { operand.inner } else { operand.outer }),
        );
        let inner = graph.add(node.operation, &operands, node.width);
        let outer = match shortcut {
            Some((stand_in, LEAST_SAVING)) => graph.mux(is_active, inner, stand_in),
            _ => inner,
        };
        fates.push(Fate { folded, shortcut, inner, outer });
    }
    fates
}
