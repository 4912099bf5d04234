//! A whole tile without its hierarchy: its state, and all that one cycle writes to it.

use std::rc::Rc;

use crate::graph::{Graph, NodeId, Operation, RamId, VariableId};

/// How many states of a tile stand for its usual cycles.
pub const SAMPLES: usize = 256;
/// A value for each of them.
pub type Values = [u64; SAMPLES];

/// A node of one bit, and the value that it must have.
pub type Literal = (NodeId, bool);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Input,
    Register,
    /// An output that is not a register itself.
    Output,
    /// It only stands for the node that drives it, until [`Design::rebuilt`] takes it away.
    Wire(Option<NodeId>),
}

#[derive(Clone)]
pub struct Variable {
    pub name: String,
    pub samples: Option<Rc<Values>>,
    pub width: usize,
    pub kind: Kind,
}

impl Variable {
    /// The name of any other starts with the path of its module.
    pub fn is_port(&self) -> bool {
        !self.name.starts_with("top_")
    }
}

#[derive(Clone)]
pub struct Ram {
    pub name: String,
    /// None if another RAM has taken its place.
    pub words: u64,
    /// How many lie side by side at one address.
    pub entry_words: usize,
    pub width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    Variable(VariableId),
    Ram(RamId),
}

/// It happens if all of `path` holds. Its nodes have the values of before the cycle, and a later write overrides it.
#[derive(Clone)]
pub struct Write {
    pub path: Vec<Literal>,
    pub storage: Storage,
    /// The word of a RAM, or the lowest bit of a part of a variable.
    pub index: Option<NodeId>,
    pub value: NodeId,
}

impl Write {
    pub fn with_nodes(&self, mut new: impl FnMut(NodeId) -> NodeId) -> Self {
        let path = self.path.iter().map(|&(test, holds)| (new(test), holds)).collect();
        Self { path, storage: self.storage, index: self.index.map(&mut new), value: new(self.value) }
    }
}

/// What has become of the nodes that a rewrite has passed.
pub struct Rewritten(Vec<NodeId>);

impl Rewritten {
    pub fn of(&self, node: NodeId) -> NodeId {
        self.0[node]
    }

    pub fn all(&self, nodes: &[NodeId]) -> Vec<NodeId> {
        nodes.iter().map(|&node| self.0[node]).collect()
    }
}

#[derive(Clone, Default)]
pub struct Design {
    pub graph: Graph,
    pub variables: Vec<Variable>,
    pub rams: Vec<Ram>,
    pub writes: Vec<Write>,
}

impl Design {
    pub fn add_variable(&mut self, name: String, width: usize, kind: Kind) -> VariableId {
        self.variables.push(Variable { name, samples: None, width, kind });
        self.variables.len() - 1
    }

    pub fn has_samples(&self) -> bool {
        self.variables.iter().any(|variable| variable.samples.is_some())
    }

    pub fn node_of(&mut self, variable: VariableId) -> NodeId {
        self.graph.add(Operation::Variable(variable), &[], self.variables[variable].width)
    }

    /// Puts in the place of each node, in their order, one of the same value.
    pub fn rewrite(&mut self, mut replace: impl FnMut(&mut Graph, NodeId, &Rewritten) -> NodeId) {
        let mut done = Rewritten(Vec::new());
        for node in 0..self.graph.nodes.len() {
            done.0.push(replace(&mut self.graph, node, &done));
        }
        *self = self
            .rebuilt(&Vec::from_iter(self.writes.iter().map(|write| write.with_nodes(|node| done.of(node)))));
    }

    /// These writes in a new graph, without wires, and without the nodes that none of them uses.
    pub fn rebuilt(&self, writes: &[Write]) -> Self {
        self.rebuilt_with(writes, &[]).0
    }

    /// The same, and the nodes in it that drive these variables.
    pub fn rebuilt_with(&self, writes: &[Write], variables: &[VariableId]) -> (Self, Vec<NodeId>) {
        let new = Self { variables: self.variables.clone(), rams: self.rams.clone(), ..Self::default() };
        let mut rebuilder = Rebuilder { old: self, new, done: vec![None; self.graph.nodes.len()] };
        writes.iter().for_each(|write| rebuilder.write(write));
        let drivers = variables.iter().map(|&variable| rebuilder.variable(variable)).collect();
        (rebuilder.new, drivers)
    }
}

struct Rebuilder<'a> {
    old: &'a Design,
    new: Design,
    done: Vec<Option<NodeId>>,
}

impl Rebuilder<'_> {
    fn write(&mut self, write: &Write) {
        let mut path = Vec::new();
        for &(test, holds) in &write.path {
            let test = self.node(test);
            let node = &self.new.graph.nodes[test];
            let (test, holds) =
                if node.operation == Operation::Not { (node.operands[0], !holds) } else { (test, holds) };
            match self.new.graph.value(test).map(|value| value == u64::from(holds)) {
                Some(false) => return,
                Some(true) => {}
                None => path.push((test, holds)),
            }
        }
        let (storage, index, value) =
            (write.storage, write.index.map(|index| self.node(index)), self.node(write.value));
        if let Storage::Variable(variable) = storage
            && index.is_none()
            && value == self.variable(variable)
            && self.new.writes.iter().all(|earlier| earlier.storage != storage)
        {
            return;
        }
        self.new.writes.push(Write { path, storage, index, value });
    }

    fn variable(&mut self, variable: VariableId) -> NodeId {
        match self.old.variables[variable].kind {
            Kind::Wire(driver) => self.node(driver.expect("the exporter refuses a net that nothing drives")),
            _ => self.new.node_of(variable),
        }
    }

    fn node(&mut self, old: NodeId) -> NodeId {
        if let Some(new) = self.done[old] {
            return new;
        }
        let node = &self.old.graph.nodes[old];
        let new = match node.operation {
            Operation::Variable(variable) => self.variable(variable),
            _ => {
                let operands = Vec::from_iter(node.operands.iter().map(|&operand| self.node(operand)));
                self.new.graph.add(node.operation.clone(), &operands, node.width)
            }
        };
        *self.done[old].insert(new)
    }
}
