//! Turns the many instances of one module, such as a router's inputs, into one loop over those that are active.
//!
//! Written out, their code would not fit the host's instruction cache. Their registers become arrays. The tile's own logic
//! runs first, and hands each loop the inputs that it computes and the set of instances to visit.

use std::collections::BTreeMap;

use crate::design::{Design, Kind, Storage, Write};
use crate::elaborate::Instance;
use crate::graph::{Graph, NodeId, Operation, VariableId};
use crate::quiet;

/// The name of the loops' index.
pub const INDEX: &str = "instance_number";

/// Which instances to roll, by their name without its number.
pub struct Family {
    pub name: &'static str,
    /// An instance does nothing while these signals of it are all zero. That is checked.
    pub at_rest: &'static [&'static str],
}

pub struct Loop {
    /// The variable that has a bit for each instance to visit.
    pub active: String,
    pub count: usize,
    pub body: Design,
    /// Notes whether the instance has come to rest, so that the next cycle need not test the registers of all.
    pub afterwards: Design,
}

/// The ports that have become the elements of each array.
pub type PortArrays = BTreeMap<String, Vec<String>>;

/// The loops run in this order. One may read the registers of a later one where they are, without a copy.
pub fn roll(design: &mut Design, instances: &[Instance], families: &[Family]) -> (Vec<Loop>, PortArrays) {
    let members = |family: &Family| {
        let numbered =
            |number| instances.iter().find(|instance| instance.name == format!("{}_{number}", family.name));
        Vec::from_iter((0..).map_while(numbered))
    };
    let members = Vec::from_iter(families.iter().map(members));
    let mut roller = Roller { design, arrays: BTreeMap::new(), port_arrays: PortArrays::new() };
    let mut loops = Vec::new();
    for (family, members) in families.iter().zip(&members).rev() {
        loops.insert(0, roller.roll(family, members));
    }
    (loops, roller.port_arrays)
}

struct Roller<'a> {
    design: &'a mut Design,
    /// The name of each array that later loops or the ports have, by its elements.
    arrays: BTreeMap<Vec<VariableId>, String>,
    port_arrays: PortArrays,
}

impl Roller<'_> {
    fn roll(&mut self, family: &Family, members: &[&Instance]) -> Loop {
        let (first, index_bits) = (members[0], members.len().ilog2() as usize);
        assert!(members.len().is_power_of_two(), "the instances' numbers fill their bits");
        let busy =
            self.design.add_variable(format!("top_{}_busy", family.name), members.len(), Kind::Register);
        let active = self.hand_over_activity(family, members, busy);
        let index = self.design.add_variable(INDEX.into(), index_bits, Kind::Input);
        let index = self.design.node_of(index);
        let mut body = self.general_instance(members, index);
        let writes = Vec::from_iter(body.writes.iter().filter(|write| first.owns(write.storage)).cloned());
        let mut signals = resting_signals(family, first);
        assert!(quiet::does_nothing(&body, &writes, &signals), "more than these wake {}", family.name);

        signals.retain(|&signal| body.variables[signal].kind == Kind::Register);
        let registers = Vec::from_iter(signals.into_iter().map(|register| body.node_of(register)));
        let (storage, value) = (Storage::Variable(busy), body.graph.any_of(&registers));
        let afterwards = body.rebuilt(&[Write { path: Vec::new(), storage, index: Some(index), value }]);
        let mut body = body.rebuilt(&writes);
        interleave_rams(&mut body, index_bits);

        self.design.writes.retain(|write| !members.iter().any(|member| member.owns(write.storage)));
        members.iter().flat_map(|member| member.rams.clone()).for_each(|ram| self.design.rams[ram].words = 0);
        for ram in first.rams.clone() {
            self.design.rams[ram].words = body.rams[ram].words << index_bits;
        }
        Loop { active, count: members.len(), body, afterwards }
    }

    /// A copy of the design in which the first instance stands for the one at the index.
    fn general_instance(&mut self, members: &[&Instance], index: NodeId) -> Design {
        let first = members[0];
        let across = |place: usize| Vec::from_iter(members.iter().map(|member| member.inputs[place]));
        let inputs = Vec::from_iter((0..first.inputs.len()).map(|place| self.input(&across(place), index)));
        let mut body = self.design.clone();
        for (&port, node) in first.inputs.iter().zip(inputs) {
            body.variables[port].kind = Kind::Wire(Some(node));
        }
        for (place, variable) in body.variables[first.variables.clone()].iter_mut().enumerate() {
            if variable.kind == Kind::Register {
                let elements = Vec::from_iter(members.iter().map(|member| member.variables.start + place));
                variable.name = format!("{}[{INDEX}]", self.array(&elements));
            }
        }
        body
    }

    /// An instance is active if it was left `busy`, or if a signal that is no register of its own wakes it.
    fn hand_over_activity(&mut self, family: &Family, members: &[&Instance], busy: VariableId) -> String {
        let signals = Vec::from_iter(members.iter().map(|member| resting_signals(family, member)));
        let mut active = self.design.node_of(busy);
        for place in 0..family.at_rest.len() {
            if self.design.variables[signals[0][place]].kind != Kind::Register {
                let is_set = |own: &Vec<VariableId>| {
                    let signal = self.design.node_of(own[place]);
                    self.design.graph.any(signal)
                };
                let bits = Vec::from_iter(signals.iter().map(is_set));
                let woken = self.design.graph.concat(&bits);
                active = self.design.graph.binary(active, "|", woken);
            }
        }
        let name = format!("top_{}_active", family.name);
        self.hand_over(name.clone(), active);
        name
    }

    /// A register that the tile's own logic writes for a loop to read.
    fn hand_over(&mut self, name: String, value: NodeId) -> VariableId {
        let variable = self.design.add_variable(name, self.design.graph.width(value), Kind::Register);
        self.design.writes.push(Write {
            path: Vec::new(),
            storage: Storage::Variable(variable),
            index: None,
            value,
        });
        variable
    }

    /// What the loop reads in the place of these ports, one of each instance.
    fn input(&mut self, ports: &[VariableId], index: NodeId) -> NodeId {
        let (name, width) =
            (self.design.variables[ports[0]].name.clone(), self.design.variables[ports[0]].width);
        let (resolved, drivers) = self.design.rebuilt_with(&[], ports);
        let source = |&driver: &NodeId| match resolved.graph.nodes[driver].operation {
            Operation::Variable(variable) if self.is_steady(variable) => Some(variable),
            _ => None,
        };
        let sources: Option<Vec<VariableId>> = drivers.iter().map(source).collect();
        let is_shared = drivers.iter().all(|&driver| driver == drivers[0]);
        let wires = Vec::from_iter(ports.iter().map(|&port| self.design.node_of(port)));
        let variable = match sources {
            Some(sources) if is_shared => sources[0],
            None if is_shared => self.hand_over(name, wires[0]),
            Some(sources) => {
                let array = self.array(&sources);
                self.design.add_variable(format!("{array}[{INDEX}]"), width, Kind::Input)
            }
            None if width == 1 => {
                let bits = self.design.graph.concat(&wires);
                let bits = self.hand_over(name, bits);
                let bits = self.design.node_of(bits);
                return self.design.graph.add(Operation::Pick, &[bits, index], 1);
            }
            None => {
                for (number, wire) in wires.into_iter().enumerate() {
                    self.hand_over(format!("{name}[{number}]"), wire);
                }
                self.design.add_variable(format!("{name}[{INDEX}]"), width, Kind::Input)
            }
        };
        self.design.node_of(variable)
    }

    /// Whether it still has its value of before the cycle when this loop runs.
    fn is_steady(&self, variable: VariableId) -> bool {
        self.design.variables[variable].kind == Kind::Input
            || self.arrays.keys().any(|elements| elements.contains(&variable))
    }

    /// Makes the variables the elements of an array, unless they are, and gives its name.
    fn array(&mut self, elements: &[VariableId]) -> String {
        if let Some(name) = self.arrays.get(elements) {
            return name.clone();
        }
        let old = Vec::from_iter(elements.iter().map(|&element| self.design.variables[element].name.clone()));
        assert!(!old.iter().any(|name| name.contains('[')), "{} is in two arrays", old[0]);
        let name = old[0].replacen("_0_", "_", 1);
        for (number, &element) in elements.iter().enumerate() {
            self.design.variables[element].name = format!("{name}[{number}]");
        }
        if self.design.variables[elements[0]].is_port() {
            self.port_arrays.insert(name.clone(), old);
        }
        self.arrays.insert(elements.into(), name.clone());
        name
    }
}

fn resting_signals(family: &Family, instance: &Instance) -> Vec<VariableId> {
    let find = |signal: &&str| {
        let place = instance.signal_names.iter().position(|name| name == signal);
        instance.variables.start + place.unwrap_or_else(|| panic!("{} has no signal {signal}", instance.name))
    };
    family.at_rest.iter().map(find).collect()
}

/// The instances' entries at one address lie side by side. Their queues mostly use the first few addresses, and so few pages.
fn interleave_rams(body: &mut Design, index_bits: usize) {
    let index = body.add_variable(INDEX.into(), index_bits, Kind::Input);
    let (index, rams) = (body.node_of(index), body.rams.clone());
    let spread = |graph: &mut Graph, ram: usize, word: NodeId| {
        let within = rams[ram].entry_words.ilog2() as usize;
        let entry = graph.slice(word, within, graph.width(word) - within);
        let parts = Vec::from_iter(
            (within > 0).then(|| graph.slice(word, 0, within)).into_iter().chain([index, entry]),
        );
        graph.concat(&parts)
    };
    for write in &mut body.writes {
        if let Storage::Ram(ram) = write.storage {
            write.index = write.index.map(|word| spread(&mut body.graph, ram, word));
        }
    }
    body.rewrite(|graph, id, done| {
        let node = graph.nodes[id].clone();
        let mut operands = done.all(&node.operands);
        if let Operation::Read(ram) = node.operation {
            operands[0] = spread(graph, ram, operands[0]);
        }
        graph.add(node.operation, &operands, node.width)
    });
}
