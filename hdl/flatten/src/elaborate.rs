//! Turns a tree of netlists into one [`Design`], by running each module's statements on symbols.

use std::ops::Range;

use kvmsr_export::netlist::{Child, Expr, NetId, Netlist, Role, Statement};
use kvmsr_export::{Memory, Verilog};
use num_bigint::BigUint;

use crate::design::{Design, Kind, Literal, Ram, Storage, Variable, Write};
use crate::graph::{NodeId, Operation, RamId, VariableId, WORD_BITS};

/// What one instance in the top module has become, with all that it contains.
pub struct Instance {
    pub name: String,
    /// A wire of its own for each of its inputs. They are among its variables.
    pub inputs: Vec<VariableId>,
    pub variables: Range<VariableId>,
    /// For each of those, its name within the instance.
    pub signal_names: Vec<String>,
    pub rams: Range<RamId>,
}

impl Instance {
    pub fn owns(&self, storage: Storage) -> bool {
        match storage {
            Storage::Variable(variable) => self.variables.contains(&variable),
            Storage::Ram(ram) => self.rams.contains(&ram),
        }
    }
}

/// The output that rises for good when an assertion fails.
pub const BROKEN: &str = "is_broken";

/// The design, a write for each of its outputs, and the instances in its top module.
pub fn elaborate(verilog: &Verilog, has_assertions: bool) -> (Design, Vec<Write>, Vec<Instance>) {
    let (mut design, netlist) = (Design::default(), verilog.netlist(&verilog.top));
    if has_assertions {
        design.add_variable(BROKEN.into(), 1, Kind::Register);
    }
    let (mut ports, mut outputs) = (Vec::new(), Vec::new());
    for net in netlist.nets.iter().filter(|net| is_port(&net.role)) {
        let kind = if net.role == Role::Input { Kind::Input } else { Kind::Wire(None) };
        let port = design.add_variable(net.name.clone(), net.width, kind);
        if net.role == Role::Output {
            let storage = Storage::Variable(design.add_variable(net.name.clone(), net.width, Kind::Output));
            outputs.push(Write { path: Vec::new(), storage, index: None, value: design.node_of(port) });
        }
        ports.push(port);
    }
    let instances = instantiate(&mut design, verilog, &verilog.top, "top", &ports);
    (design, outputs, instances)
}

/// Each becomes a wire that joins registers of a word each.
fn split_wide_registers(design: &mut Design, variables: Range<VariableId>) {
    for variable in variables {
        let (Variable { name, width, kind, .. }, storage) =
            (design.variables[variable].clone(), Storage::Variable(variable));
        if kind != Kind::Register
            || width <= WORD_BITS
            || design.writes.iter().any(|write| write.storage == storage && write.index.is_some())
        {
            continue;
        }
        let (writes, mut limbs) =
            (Vec::from_iter(design.writes.extract_if(.., |write| write.storage == storage)), Vec::new());
        for low in (0..width).step_by(WORD_BITS) {
            let bits = WORD_BITS.min(width - low);
            let limb = design.add_variable(format!("{name}_from_{low}"), bits, Kind::Register);
            for write in &writes {
                let value = design.graph.slice(write.value, low, bits);
                design.writes.push(Write { storage: Storage::Variable(limb), value, ..write.clone() });
            }
            limbs.push(design.node_of(limb));
        }
        design.variables[variable].kind = Kind::Wire(Some(design.graph.concat(&limbs)));
    }
}

fn is_port(role: &Role) -> bool {
    matches!(role, Role::Input | Role::Output)
}

fn instantiate(
    design: &mut Design,
    verilog: &Verilog,
    module: &str,
    path: &str,
    ports: &[VariableId],
) -> Vec<Instance> {
    let first = design.variables.len();
    let (netlist, mut ports) = (verilog.netlist(module), ports.iter().copied());
    let mut variables = Vec::new();
    for net in &netlist.nets {
        let kind = if net.role == Role::Register { Kind::Register } else { Kind::Wire(None) };
        let own = || design.add_variable(format!("{path}_{}", net.name), net.width, kind);
        variables.push(ports.by_ref().take(is_port(&net.role).into()).next().unwrap_or_else(own));
    }
    let mut instance = Interpreter { design, netlist, variables };
    let mut values = vec![None; netlist.nets.len()];
    match verilog.memory(module) {
        Some(memory) => instance.run_ram(memory, path, &mut values),
        None => instance.run(&netlist.statements, &[], &mut values),
    }
    let Interpreter { variables, .. } = instance;
    for (&variable, value) in variables.iter().zip(values).filter(|(_, value)| value.is_some()) {
        design.variables[variable].kind = Kind::Wire(value);
    }
    split_wide_registers(design, first..design.variables.len());
    let instance = |child: &Child| {
        assert!(netlist.reset_of(child).is_none(), "a tile resets no part of itself");
        let (name, first, first_ram) =
            (child.interface.instance.clone(), design.variables.len(), design.rams.len());
        let (path, mut ports, mut inputs) = (format!("{path}_{name}"), Vec::new(), Vec::new());
        for (port, &net) in child.interface.ports.iter().zip(&child.nets) {
            ports.push(if port.role == Role::Input {
                let driver = Kind::Wire(Some(design.node_of(variables[net])));
                *inputs.push_mut(design.add_variable(format!("{path}_{}", port.name), port.width, driver))
            } else {
                variables[net]
            });
        }
        instantiate(design, verilog, &child.interface.module, &path, &ports);
        let signal_names =
            design.variables[first..].iter().map(|variable| variable.name[path.len() + 1..].into()).collect();
        Instance {
            name,
            inputs,
            variables: first..design.variables.len(),
            signal_names,
            rams: first_ram..design.rams.len(),
        }
    };
    netlist.children.iter().map(instance).collect()
}

/// For each net that the module computes, what it has been assigned so far.
type Values = [Option<NodeId>];

struct Interpreter<'a> {
    design: &'a mut Design,
    netlist: &'a Netlist,
    variables: Vec<VariableId>,
}

impl Interpreter<'_> {
    fn literal(&mut self, value: &BigUint, width: usize) -> NodeId {
        let words = (0..width).step_by(WORD_BITS).zip(value.iter_u64_digits().chain(std::iter::repeat(0)));
        let limbs = Vec::from_iter(
            words.map(|(low, word)| self.design.graph.constant(word, WORD_BITS.min(width - low))),
        );
        self.design.graph.concat(&limbs)
    }

    fn net(&mut self, net: NetId, values: &Values) -> NodeId {
        match &self.netlist.nets[net].role {
            Role::Constant(value) => self.literal(value, self.netlist.nets[net].width),
            // A claim includes the earlier ones of its cycle, and each of those has had its own check.
            Role::Assertion => self.design.graph.constant(1, 1),
            _ => values[net].unwrap_or_else(|| self.design.node_of(self.variables[net])),
        }
    }

    fn expr(&mut self, expr: &Expr, values: &Values) -> NodeId {
        let mut of = |inner: &Expr| self.expr(inner, values);
        let (operation, operands) = match expr {
            Expr::Literal { value, width } => return self.literal(value, *width),
            &Expr::Bits { net, low, .. } => (Operation::Slice(low), vec![self.net(net, values)]),
            Expr::Pick { net, offset, .. } => {
                let offset = of(offset);
                (Operation::Pick, vec![self.net(*net, values), offset])
            }
            Expr::Concat(parts) => (Operation::Concat, parts.iter().map(of).collect()),
            Expr::Repeat(_, bit) => (Operation::Repeat, vec![of(bit)]),
            Expr::Not(inner) => (Operation::Not, vec![of(inner)]),
            Expr::Reduce(operator, inner) => (Operation::Reduce(operator), vec![of(inner)]),
            Expr::Binary(left, "&&", right) => (Operation::Binary("&"), vec![of(left), of(right)]),
            Expr::Binary(left, "||", right) => (Operation::Binary("|"), vec![of(left), of(right)]),
            Expr::Binary(left, operator, right) => (Operation::Binary(operator), vec![of(left), of(right)]),
            &Expr::Compare { ref left, operator, ref right, signed } => {
                let (sides, graph) = ([of(left), of(right)], &mut self.design.graph);
                // With their signs flipped, signed numbers are in the order of unsigned ones.
                let sign = graph.constant(signed.into(), 1);
                let sign = graph.window(sign, 1 - left.width() as isize, left.width());
                let [left, right] = sides.map(|side| graph.binary(side, "^", sign));
                return graph.compare(left, operator, right);
            }
        };
        self.design.graph.add(operation, &operands, expr.width())
    }

    fn run(&mut self, statements: &[Statement], path: &[Literal], values: &mut Values) {
        for statement in statements {
            let (arms, last) = match statement {
                Statement::Assign { net, target, value } => {
                    self.assign(*net, target, value, path, values);
                    continue;
                }
                Statement::If { test, then, otherwise } => (vec![(self.expr(test, values), then)], otherwise),
                Statement::Case { test, arms } => {
                    let ((_, default), labelled) = arms.split_last().expect("a case has a default");
                    let mut tested = Vec::new();
                    for (label, body) in labelled {
                        let label = label.as_ref().expect("only the last arm lacks a label");
                        let sides = [self.expr(test, values), self.expr(label, values)];
                        tested.push((self.design.graph.add(Operation::Compare("=="), &sides, 1), body));
                    }
                    (tested, default)
                }
            };
            self.choose(&arms, last, path, values);
        }
    }

    /// Runs the first arm whose test holds, or else the last.
    fn choose(
        &mut self,
        arms: &[(NodeId, &Vec<Statement>)],
        last: &[Statement],
        path: &[Literal],
        values: &mut Values,
    ) {
        let Some((&(test, body), others)) = arms.split_first() else { return self.run(last, path, values) };
        let mut taken = values.to_vec();
        self.run(body, &[path, &[(test, true)]].concat(), &mut taken);
        self.choose(others, last, &[path, &[(test, false)]].concat(), values);
        for (then, value) in taken.into_iter().zip(values).filter(|(then, value)| then != *value) {
            *value = match (then, *value) {
                (Some(then), Some(otherwise)) => Some(self.design.graph.add(
                    Operation::Mux,
                    &[test, then, otherwise],
                    self.design.graph.width(then),
                )),
                // The exporter refuses a design that reads a net on a path that has not assigned it.
                (then, otherwise) => then.or(otherwise),
            };
        }
    }

    fn assign(&mut self, net: NetId, target: &Expr, value: &Expr, path: &[Literal], values: &mut Values) {
        let (role, width) = (&self.netlist.nets[net].role, self.netlist.nets[net].width);
        if *role == Role::Assertion {
            return self.check(value, path, values);
        }
        let value = self.expr(value, values);
        let index = match target {
            _ if self.netlist.is_whole(target) => None,
            Expr::Pick { offset, .. } => Some(self.expr(offset, values)),
            &Expr::Bits { low, .. } => {
                Some(self.design.graph.constant(low as u64, width.next_power_of_two().ilog2() as usize))
            }
            _ => unreachable!("a target is bits of a net"),
        };
        if *role == Role::Register {
            let storage = Storage::Variable(self.variables[net]);
            return self.design.writes.push(Write { path: path.into(), storage, index, value });
        }
        let (graph, Some(index), Some(old)) = (&mut self.design.graph, index, values[net]) else {
            return values[net] = Some(value);
        };
        let all = graph.constant(1, 1);
        let all = graph.add(Operation::Repeat, &[all], target.width());
        let [mask, new] = [all, value].map(|part| {
            let widened = graph.window(part, 0, width);
            graph.binary(widened, "<<", index)
        });
        let kept = graph.add(Operation::Not, &[mask], width);
        let kept = graph.binary(old, "&", kept);
        values[net] = Some(graph.binary(kept, "|", new));
    }

    /// An assertion does nothing, unless the design has [`BROKEN`].
    fn check(&mut self, claim: &Expr, path: &[Literal], values: &Values) {
        if let Some(broken) = self.design.variables.iter().position(|variable| variable.name == BROKEN) {
            let (path, value) =
                ([path, &[(self.expr(claim, values), false)]].concat(), self.design.graph.constant(1, 1));
            self.design.writes.push(Write { path, storage: Storage::Variable(broken), index: None, value });
        }
    }

    /// A RAM's fields are packed into words, and an entry's words lie side by side. So an access touches one line of the host's cache.
    fn run_ram(&mut self, memory: Memory, path: &str, values: &mut Values) {
        let nets = &self.netlist.nets;
        let named = |name: &str| nets.iter().position(|net| net.name == name).expect("a RAM has this port");
        let mut words: Vec<Vec<NetId>> = Vec::new();
        let bits = |fields: &[NetId]| fields.iter().map(|&field| nets[field].width).sum::<usize>();
        for field in (0..nets.len()).filter(|&net| nets[net].name.starts_with("write_data")) {
            match words.iter_mut().find(|word| bits(word) + nets[field].width <= WORD_BITS) {
                Some(word) => word.push(field),
                None => words.push(vec![field]),
            }
        }
        let (stride, width) =
            (words.len().next_power_of_two(), words.iter().map(|word| bits(word)).max().unwrap_or(0));
        let ram = self.design.rams.len();
        self.design.rams.push(Ram {
            name: format!("{path}_words"),
            words: memory.words * stride as u64,
            entry_words: stride,
            width,
        });
        // Which access it is, and the index of one word of its entry.
        let access = |this: &mut Self, enable: &str, address: &str, word: usize| {
            let [enable, address] =
                [enable, address].map(|name| this.design.node_of(this.variables[named(name)]));
            let graph = &mut this.design.graph;
            let parts = [
                graph.constant(word as u64, stride.ilog2() as usize),
                graph.slice(address, 0, memory.words.ilog2() as usize),
            ];
            (vec![(enable, true)], graph.concat(&parts[usize::from(stride == 1)..]))
        };
        for (word, fields) in words.iter().enumerate() {
            for port in 0..memory.read_ports {
                let (enabled, index) =
                    access(self, &format!("read_{port}"), &format!("read_address_{port}"), word);
                let data = self.design.add_variable(
                    format!("{path}_read_{port}_word_{word}"),
                    width,
                    Kind::Register,
                );
                let (held, value) =
                    (self.design.node_of(data), self.design.graph.add(Operation::Read(ram), &[index], width));
                self.design.writes.push(Write {
                    path: enabled,
                    storage: Storage::Variable(data),
                    index: None,
                    value,
                });
                for (place, &field) in fields.iter().enumerate() {
                    let output =
                        named(&nets[field].name.replacen("write_data", &format!("read_data_{port}"), 1));
                    values[output] =
                        Some(self.design.graph.slice(held, bits(&fields[..place]), nets[field].width));
                }
            }
            let (enabled, index) = access(self, "write", "write_address", word);
            let mut parts = Vec::from_iter(fields.iter().map(|&field| self.net(field, values)));
            parts.extend((bits(fields) < width).then(|| self.design.graph.constant(0, width - bits(fields))));
            let value = self.design.graph.concat(&parts);
            self.design.writes.push(Write {
                path: enabled,
                storage: Storage::Ram(ram),
                index: Some(index),
                value,
            });
        }
    }
}
