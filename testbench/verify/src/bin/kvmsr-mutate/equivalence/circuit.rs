//! A whole design as one graph, in which each fault has a switch.

use std::collections::BTreeMap;

use anyhow::Result;
use kvmsr_export::netlist::Role;
use kvmsr_hdl::verilog::{Memory, Verilog};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::graph::{Gates, Graph, Literal, Node};
use super::modules::{self, SELECTOR};
use super::observed::observed;
use crate::faults::Fault;

/// An input of the graph that the two sides of a comparison do not share. It is zero on the sound side.
#[derive(Clone, Copy)]
pub enum Special {
    /// The fault at this place in the list is in force.
    Switch(usize),
    /// The two sides differ in this literal.
    Differs(Literal),
}

pub struct Circuit {
    pub graph: Graph,
    pub specials: FxHashMap<usize, Special>,
    /// For each latch, a number that the bits of its register share.
    pub registers: FxHashMap<usize, usize>,
    /// All that the design's surroundings may act on.
    pub observed: Vec<Literal>,
}

impl Circuit {
    /// The module `hollow` counts among the surroundings.
    pub fn of(design: &Verilog, hollow: Option<&str>, faults: &[Fault]) -> Result<Self> {
        let opaque = Vec::from_iter(hollow.map(String::from));
        let has_logic = |&module: &&str| Some(module) != hollow && design.memory(module).is_none();
        let modules = Vec::from_iter(design.instances_outside(&opaque).into_keys().filter(has_logic));
        let translate = |module| Ok((module, modules::gates(design, module, faults)?));
        let gates = modules.into_par_iter().map(translate).collect::<Result<_>>()?;
        let circuit = Self {
            graph: Graph::new(),
            specials: FxHashMap::default(),
            registers: FxHashMap::default(),
            observed: Vec::new(),
        };
        let mut builder = Builder {
            design,
            gates: &gates,
            circuit,
            instances: Vec::new(),
            bits: FxHashMap::default(),
            unfinished: Vec::new(),
            registers: FxHashMap::default(),
        };
        builder.add_instance(&design.top, "", None, hollow);

        let hollow = builder.instances.iter().position(|instance| Some(instance.module) == hollow);
        for (instance, role) in [(Some(0), Role::Output), (hollow, Role::Input)] {
            let Some(instance) = instance else { continue };
            let nets =
                design.netlist(builder.instances[instance].module).nets.iter().filter(|net| net.role == role);
            let reset = (instance > 0).then_some(("reset", 1));
            let ports = nets.map(|net| (net.name.as_str(), net.width)).chain(reset);
            let ports = BTreeMap::from_iter(ports.map(|(name, bits)| {
                (name, Vec::from_iter((0..bits).map(|bit| builder.port(instance, name, bit, instance > 0))))
            }));
            let seen = observed(&mut builder.circuit.graph, &ports);
            builder.circuit.observed.extend(seen);
        }
        while let Some((latch, next)) = builder.unfinished.pop() {
            builder.circuit.graph.nodes[latch.node()] = Node::Latch(builder.next_value(latch, next));
        }
        Ok(builder.circuit)
    }
}

struct Instance<'a> {
    module: &'a str,
    name: &'a str,
    parent: Option<usize>,
    children: FxHashMap<&'a str, usize>,
    /// What each node of its gates has become.
    copies: Vec<Option<Literal>>,
}

/// Where a latch's next value comes from.
enum Next {
    Logic(usize, Literal),
    /// A bit that a RAM's port has read: the RAM, the port, the field and the bit.
    Read(usize, String, String, usize),
    /// Whether the two sides' RAMs may hold different values of that field's bit.
    Taint(usize, String, usize),
}

/// It copies only what the observed ports depend on.
struct Builder<'a> {
    design: &'a Verilog,
    gates: &'a BTreeMap<&'a str, Gates>,
    circuit: Circuit,
    instances: Vec<Instance<'a>>,
    /// What has been made for a bit that has no gates, by its instance and its name.
    bits: FxHashMap<(usize, String, usize), Literal>,
    unfinished: Vec<(Literal, Next)>,
    registers: FxHashMap<(usize, String), usize>,
}

impl<'a> Builder<'a> {
    fn add_instance(
        &mut self,
        module: &'a str,
        name: &'a str,
        parent: Option<usize>,
        hollow: Option<&str>,
    ) -> usize {
        let (index, nodes) =
            (self.instances.len(), self.gates.get(module).map_or(0, |gates| gates.nodes.len()));
        self.instances.push(Instance {
            module,
            name,
            parent,
            children: FxHashMap::default(),
            copies: vec![None; nodes],
        });
        for child in self.design.netlist(module).children.iter().filter(|_| Some(module) != hollow) {
            let name = child.interface.instance.as_str();
            let child = self.add_instance(&child.interface.module, name, Some(index), hollow);
            self.instances[index].children.insert(name, child);
        }
        index
    }

    fn once(&mut self, key: (usize, &str, usize), make: impl FnOnce(&mut Self) -> Literal) -> Literal {
        let key = (key.0, key.1.to_string(), key.2);
        self.bits.get(&key).copied().unwrap_or_else(|| {
            let made = make(self);
            *self.bits.entry(key).or_insert(made)
        })
    }

    fn special(&mut self, special: Special) -> Literal {
        let literal = self.circuit.graph.add(Node::Input);
        self.circuit.specials.insert(literal.node(), special);
        literal
    }

    fn latch(&mut self, instance: usize, register: &str, next: Next) -> Literal {
        let (latch, count) = (self.circuit.graph.add(Node::Latch(Literal::FALSE)), self.registers.len());
        self.circuit
            .registers
            .insert(latch.node(), *self.registers.entry((instance, register.into())).or_insert(count));
        self.unfinished.push((latch, next));
        latch
    }

    fn port(&mut self, instance: usize, name: &str, bit: usize, is_input: bool) -> Literal {
        let Instance { module, parent, name: own, .. } = self.instances[instance];
        let driver = if is_input {
            parent.map(|parent| (parent, format!("{own}.{name}")))
        } else {
            Some((instance, name.into()))
        };
        let gates = driver.as_ref().and_then(|&(driver, _)| self.gates.get(self.instances[driver].module));
        match driver.zip(gates) {
            Some(((driver, wire), gates)) => self.copy(driver, gates.outputs[&(wire, bit)]),
            // A reset gives the state that the proof starts from.
            None if name == "reset" => Literal::FALSE,
            None => self.once((instance, name, bit), |this| match name.strip_prefix("read_data_") {
                Some(rest) if this.design.memory(module).is_some() => {
                    let (port, field) = rest.split_at(1);
                    this.latch(instance, name, Next::Read(instance, port.into(), field.into(), bit))
                }
                _ => this.circuit.graph.add(Node::Input),
            }),
        }
    }

    fn copy(&mut self, instance: usize, literal: Literal) -> Literal {
        let (gates, node) = (&self.gates[self.instances[instance].module], literal.node());
        if let Some(copy) = self.instances[instance].copies[node] {
            return literal.through(copy);
        }
        let (name, bit) = gates.names.get(&node).map_or(("", 0), |(name, bit)| (name.as_str(), *bit));
        let copy = match (gates.nodes[node], name.split_once('.')) {
            (Node::False, _) => Literal::FALSE,
            (Node::And(a, b), _) => {
                let [a, b] = [a, b].map(|operand| self.copy(instance, operand));
                self.circuit.graph.and(a, b)
            }
            (Node::Latch(next), _) => self.latch(instance, name, Next::Logic(instance, next)),
            (Node::Input, _) if name == SELECTOR => {
                self.once((0, name, bit), |this| this.special(Special::Switch(bit)))
            }
            (Node::Input, Some((child, port))) => {
                self.port(self.instances[instance].children[child], port, bit, false)
            }
            (Node::Input, None) => self.port(instance, name, bit, true),
        };
        self.instances[instance].copies[node] = Some(copy);
        literal.through(copy)
    }

    /// Whether the two sides differ in a RAM's address, while `is_used`.
    fn address_differs(&mut self, ram: usize, port: &str, is_used: Literal) -> Literal {
        self.once((ram, port, usize::MAX), |this| {
            let Memory { words, .. } = this.design.memory(this.instances[ram].module).expect("it is a RAM");
            let differences =
                Vec::from_iter((0..words.ilog2() as usize).map(|bit| this.differs(ram, port, bit, is_used)));
            this.circuit.graph.any(differences)
        })
    }

    fn differs(&mut self, ram: usize, port: &str, bit: usize, is_used: Literal) -> Literal {
        let value = self.port(ram, port, bit, true);
        let used = self.circuit.graph.and(is_used, value);
        self.special(Special::Differs(used))
    }

    /// A RAM reads as anything, but as the same on both sides, until they have written or read it differently.
    fn next_value(&mut self, latch: Literal, next: Next) -> Literal {
        let always = !Literal::FALSE;
        match next {
            Next::Logic(instance, literal) => self.copy(instance, literal),
            Next::Read(ram, port, field, bit) => {
                let column = format!("taint{field}");
                let taint = self
                    .once((ram, &column, bit), |this| this.latch(ram, "taint", Next::Taint(ram, field, bit)));
                let elsewhere = self.address_differs(ram, &format!("read_address_{port}"), always);
                let reads = self.port(ram, &format!("read_{port}"), 0, true);
                let graph = &mut self.circuit.graph;
                let (may_differ, same, other) =
                    (graph.or(taint, elsewhere), graph.add(Node::Input), graph.add(Node::Input));
                let read = graph.choose(may_differ, other, same);
                graph.choose(reads, read, latch)
            }
            Next::Taint(ram, field, bit) => {
                let writes = self.port(ram, "write", 0, true);
                let causes = [
                    latch,
                    self.once((ram, "write", usize::MAX), |this| this.differs(ram, "write", 0, always)),
                    self.address_differs(ram, "write_address", writes),
                    self.differs(ram, &format!("write_data{field}"), bit, writes),
                ];
                self.circuit.graph.any(causes)
            }
        }
    }
}
