//! Writes the statements of one cycle as the body of an `always` block.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::design::{Design, Storage};
use crate::graph::{Node, NodeId, Operation};
use crate::odds::{Odds, Set};
use crate::order::{Statement, order};
use crate::steps::{Action, Operand, Steps, Temporary};

/// A branch that fewer samples reach is left to the compiler to judge.
const FEWEST_SAMPLES: f32 = 3.0;

#[derive(Default)]
pub struct Body {
    pub text: String,
    /// The names and widths of the temporaries that are always assigned before they are read.
    pub locals: Vec<(String, usize)>,
    /// The others pass from one `if` to a later one. A default for them would cost a store in every cycle that takes neither.
    pub carried: Vec<(String, usize)>,
    /// The declarations of its tables.
    pub tables: String,
}

impl Body {
    /// Adds others to its end, in a block with this heading.
    pub fn nest(&mut self, heading: &str, bodies: impl IntoIterator<Item = Self>) {
        self.text += &format!("        {heading} begin\n");
        for Self { text, locals, carried, tables } in bodies {
            self.text += &text;
            self.locals.extend(locals);
            self.carried.extend(carried);
            self.tables += &tables;
        }
        self.text += "        end\n";
    }
}

/// Its temporaries and tables all have the prefix.
pub fn body(design: &Design, prefix: &str, depth: usize) -> Body {
    let steps = Steps::of(design);
    let (text, widths, carried) = Default::default();
    let mut printer = Printer { steps: &steps, odds: Odds::of(design), prefix, text, widths, carried };
    printer.statements(
        &order(&steps.list),
        depth,
        if design.has_samples() { Set::ALL } else { Set::default() },
        &mut Vec::new(),
    );
    let Printer { text, widths, carried, .. } = printer;
    let chosen = |is_carried| {
        let own = widths.iter().filter(|(temporary, _)| carried.contains(temporary) == is_carried);
        own.map(|(temporary, &width)| (format!("{prefix}{temporary}"), width)).collect()
    };
    Body { text, locals: chosen(false), carried: chosen(true), tables: tables(design, prefix) }
}

fn tables(design: &Design, prefix: &str) -> String {
    let declare = |(id, Node { operation, width, .. }): (NodeId, &Node)| {
        let Operation::Table(entries) = operation else { return None };
        let values = Vec::from_iter(entries.iter().map(|entry| format!("{width}'h{entry:x}"))).join(", ");
        Some(format!(
            "    localparam [{}:0] {prefix}_table_{id} [0:{}] = '{{{values}}};\n",
            width - 1,
            entries.len() - 1
        ))
    };
    design.graph.nodes.iter().enumerate().filter_map(declare).collect()
}

struct Printer<'a> {
    steps: &'a Steps<'a>,
    odds: Odds,
    prefix: &'a str,
    text: String,
    widths: BTreeMap<Temporary, usize>,
    carried: BTreeSet<Temporary>,
}

impl Printer<'_> {
    fn line(&mut self, depth: usize, line: &str) {
        writeln!(self.text, "{:1$}{line}", "", 4 * depth).expect("a string takes any text");
    }

    /// Returns the temporaries that they are sure to assign. `outer` has those of each block around them, so far, and
    /// `reached` the samples that get here.
    fn statements(
        &mut self,
        statements: &[Statement],
        depth: usize,
        reached: Set,
        outer: &mut Vec<BTreeSet<Temporary>>,
    ) -> BTreeSet<Temporary> {
        outer.push(BTreeSet::new());
        for statement in statements {
            let inputs = match statement {
                &Statement::Step(step) => &self.steps.list[step].inputs[..],
                Statement::If { test, .. } => std::slice::from_ref(test),
            };
            self.carried
                .extend(inputs.iter().filter(|input| !outer.iter().any(|assigned| assigned.contains(input))));
            let assigned = match statement {
                &Statement::Step(step) => {
                    self.action(&self.steps.list[step].action, depth).into_iter().collect()
                }
                Statement::If { test, node, then, otherwise } => {
                    let (sign, first, second) =
                        if then.is_empty() { ("!", otherwise, then) } else { ("", then, otherwise) };
                    let (literal, mut test) =
                        ((*node, !then.is_empty()), format!("{sign}{}{test}", self.prefix));
                    if reached.count() >= FEWEST_SAMPLES {
                        test = format!("`CHANCE({test}, \"{:.3}\")", self.odds.chance(reached, literal));
                    }
                    self.line(depth, &format!("if ({test}) begin"));
                    let by_first =
                        self.statements(first, depth + 1, self.odds.among(reached, literal), outer);
                    if !second.is_empty() {
                        self.line(depth, "end else begin");
                    }
                    let by_second = self.statements(
                        second,
                        depth + 1,
                        self.odds.among(reached, (literal.0, !literal.1)),
                        outer,
                    );
                    self.line(depth, "end");
                    &by_first & &by_second
                }
            };
            outer.last_mut().expect("this block has one").extend(assigned);
        }
        outer.pop().expect("this block has one")
    }

    fn action(&mut self, action: &Action, depth: usize) -> Option<Temporary> {
        let design = self.steps.design;
        match *action {
            Action::Compute(temporary, node) => {
                let value = if temporary == node { self.operation(node) } else { self.node(node) };
                self.line(depth, &format!("{}{temporary} = {value};", self.prefix));
                self.widths.insert(temporary, design.graph.width(node));
                Some(temporary)
            }
            Action::Write { storage, index, value } => {
                let (index, (value, width)) = (index.map(|index| self.operand(index).0), self.operand(value));
                let target = match (storage, index) {
                    (Storage::Variable(variable), None) => design.variables[variable].name.clone(),
                    (Storage::Variable(variable), Some(low)) => {
                        format!("{}[{low} +: {width}]", design.variables[variable].name)
                    }
                    (Storage::Ram(ram), index) => {
                        format!("{}[{}]", design.rams[ram].name, index.unwrap_or_default())
                    }
                };
                self.line(depth, &format!("{target} = {value};"));
                None
            }
        }
    }

    /// Its text and its width.
    fn operand(&self, operand: Operand) -> (String, usize) {
        match operand {
            Operand::Constant(node) => (self.operation(node), self.steps.design.graph.width(node)),
            Operand::Temporary(temporary) => (format!("{}{temporary}", self.prefix), self.widths[&temporary]),
        }
    }

    fn node(&self, node: NodeId) -> String {
        if self.steps.named.contains_key(&node) {
            format!("{}{node}", self.prefix)
        } else {
            self.operation(node)
        }
    }

    /// Every operand has its exact width, as in the exported text, so Verilog widens none.
    fn operation(&self, id: NodeId) -> String {
        let design = self.steps.design;
        let (node, is_variable) = (&design.graph.nodes[id], |node| {
            self.steps.named.contains_key(&node)
                || matches!(design.graph.nodes[node].operation, Operation::Variable(_))
        });
        let (width, operand) = (node.width, |place: usize| self.node(node.operands[place]));
        match &node.operation {
            Operation::Constant(value) => format!("{width}'h{value:x}"),
            Operation::Variable(variable) => design.variables[*variable].name.clone(),
            Operation::Slice(low) if is_variable(node.operands[0]) => {
                format!("{}[{}:{low}]", operand(0), low + width - 1)
            }
            Operation::Slice(low) => format!("{width}'({} >> {low})", operand(0)),
            Operation::Pick => format!("{}[{} +: {width}]", operand(0), operand(1)),
            Operation::Concat => {
                format!("{{{}}}", Vec::from_iter((0..node.operands.len()).rev().map(operand)).join(", "))
            }
            Operation::Repeat => format!("{{{width}{{{}}}}}", operand(0)),
            Operation::Not => format!("(~{})", operand(0)),
            Operation::Reduce(operator) => format!("({operator}{})", operand(0)),
            Operation::Table(_) => format!("{}_table_{id}[{}]", self.prefix, operand(0)),
            Operation::Binary(operator) | Operation::Compare(operator) => {
                format!("({} {operator} {})", operand(0), operand(1))
            }
            Operation::Read(ram) => format!("{}[{}]", design.rams[*ram].name, operand(0)),
            Operation::Mux => unreachable!("each arm of a multiplexer is a step"),
        }
    }
}
