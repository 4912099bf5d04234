//! Gives each signal its nets, and finds them again by rust-hdl's name.

use std::collections::{BTreeSet, HashMap};

use num_bigint::BigUint;
use rust_hdl::prelude::{AtomKind, TypeDescriptor, TypeKind, clog2};

use crate::design::{ASSERTION_MARK, Instance, Wire, fields};
use crate::docs::Docs;
use crate::expression::Expr;
use crate::netlist::{Child, Interface, Net, NetId, Netlist, Role};

/// Words of Verilog and SystemVerilog that make tempting signal names.
const KEYWORDS: &str = "always assign begin bit buf byte case class clock cover default edge end event expect \
    final first_match force input inside join large local logic matches new output packed priority program reg \
    release reset return sequence signed small static string table tagged task time type unique use wait wire check step";

/// What rust-hdl calls one signal: a net for each field.
#[derive(Clone)]
pub struct Signal {
    pub nets: Vec<NetId>,
    pub readable: bool,
    pub writable: bool,
}

/// The documentation of each field, in the order of [`fields`].
fn field_docs(docs: Docs, shape: &TypeDescriptor) -> Vec<String> {
    let TypeKind::Composite(parts) = &shape.kind else { return vec![String::new()] };
    parts
        .iter()
        .flat_map(|part| headed(docs.of_field(&shape.name, &part.fieldname), field_docs(docs, &part.kind)))
        .collect()
}

/// Puts a text before the first of the others.
fn headed(text: &str, mut others: Vec<String>) -> Vec<String> {
    others[0] = format!("{text}\n{}", others[0]).trim().into();
    others
}

fn is_clock(wire: &Wire) -> bool {
    wire.shape.name == "clock"
}

impl Lowering {
    /// The nets of a constant struct each keep their own bits of it. The first field has the lowest.
    fn share_out_constant(&mut self, nets: &[NetId]) {
        let mut low = 0;
        for &net in nets {
            let net = &mut self.netlist.nets[net];
            if let Role::Constant(value) = &mut net.role {
                *value = (&*value >> low) % (BigUint::from(1u8) << net.width);
            }
            low += net.width;
        }
    }

    pub fn declare(&mut self, instance: &Instance, interfaces: Vec<Interface>) -> Result<()> {
        self.netlist.has_clock = instance.wires.iter().any(is_clock);
        for wire in instance.wires.iter().filter(|wire| !is_clock(wire)) {
            let role = match wire.kind {
                AtomKind::InputParameter => Role::Input,
                AtomKind::OutputParameter => Role::Output,
                AtomKind::Constant => Role::Constant(wire.value.clone()),
                _ if wire.name.starts_with(ASSERTION_MARK) => Role::Assertion,
                _ => Role::Local,
            };
            let (name, writable) = (
                wire.name.trim_start_matches(ASSERTION_MARK),
                !matches!(role, Role::Input | Role::Constant(_)),
            );
            let nets = self.add_nets(name, &wire.shape, &role, self.docs.of_field(&instance.rust_path, name));
            self.share_out_constant(&nets);
            self.signals.insert(name.into(), Signal { nets, readable: true, writable });
        }
        let mut interfaces = interfaces.into_iter();
        for child in &instance.children {
            if child.wires.iter().any(|wire| is_clock(wire) && !wire.connected) {
                return Err(format!("`{}` has no clock", child.name));
            }
            if child.is_register() {
                let doc = self.docs.of_field(&instance.rust_path, &child.name);
                let nets = self.add_nets(&child.name, &child.wires[0].shape, &Role::Register, doc);
                let signal = Signal { nets, readable: true, writable: false };
                let input = Signal { readable: false, writable: true, ..signal.clone() };
                self.signals.insert(format!("{}$q", child.name), signal);
                self.signals.insert(format!("{}$d", child.name), input);
            } else {
                self.declare_child(child, interfaces.next().expect("each submodule was exported"));
            }
        }
        let mut taken: BTreeSet<&str> = KEYWORDS.split_whitespace().collect();
        let instances = self.netlist.children.iter().map(|child| &child.interface.instance);
        let names = self.netlist.nets.iter().map(|net| &net.name).chain(instances);
        let clashes: Vec<&str> = names.map(String::as_str).filter(|name| !taken.insert(name)).collect();
        if clashes.is_empty() {
            Ok(())
        } else {
            Err(format!("`{}` is taken in Verilog", clashes.join("`, `")))
        }
    }

    fn declare_child(&mut self, child: &Instance, interface: Interface) {
        let mut all = Vec::new();
        for wire in child.wires.iter().filter(|wire| wire.kind.is_parameter() && !is_clock(wire)) {
            let name = format!("{}${}", child.name, wire.name);
            let writable = wire.kind == AtomKind::InputParameter;
            let nets = self.add_nets(&name, &wire.shape, &Role::ChildInput, "");
            for &net in &nets {
                if !writable {
                    self.netlist.nets[net].role =
                        Role::ChildOutput { registered: interface.registered[all.len()] };
                }
                all.push(net);
            }
            self.signals.insert(name, Signal { nets, readable: !writable, writable });
        }
        self.netlist.children.push(Child { interface, nets: all });
    }

    fn add_nets(&mut self, name: &str, shape: &TypeDescriptor, role: &Role, doc: &str) -> Vec<NetId> {
        self.add_enumerations(shape);
        let name = if matches!(role, Role::Constant(_)) { name.to_uppercase() } else { name.into() };
        let name = name.trim_end_matches('_');
        let first = self.netlist.nets.len();
        let nets = fields(name, shape).into_iter().zip(headed(doc, field_docs(self.docs, shape)));
        let nets = nets.map(|((name, width), doc)| Net { name, width, role: role.clone(), doc });
        self.netlist.nets.extend(nets);
        (first..self.netlist.nets.len()).collect()
    }

    fn add_enumerations(&mut self, shape: &TypeDescriptor) {
        match &shape.kind {
            TypeKind::Enum(values) => {
                for (code, value) in values.iter().enumerate() {
                    let path = value.replace("::", "$");
                    if !self.signals.contains_key(&path) {
                        let (name, role) = (path.replace('$', "_"), Role::Constant(code.into()));
                        let nets = vec![self.netlist.nets.len()];
                        self.netlist.nets.push(Net {
                            name,
                            width: clog2(values.len()),
                            role,
                            doc: String::new(),
                        });
                        self.signals.insert(path, Signal { nets, readable: true, writable: false });
                    }
                }
            }
            TypeKind::Composite(parts) => parts.iter().for_each(|part| self.add_enumerations(&part.kind)),
            _ => {}
        }
    }

    pub fn signal(&self, path: &str) -> Result<&Signal> {
        let mut name = path.trim_end_matches("$next").replace('\n', "");
        while let Some((head, rest)) = name.split_once('[') {
            let (index, tail) = rest.split_once(']').unwrap_or((rest, ""));
            let index = self.loop_indices.get(index).copied().or_else(|| index.parse().ok());
            name = format!("{head}${}{tail}", index.ok_or(format!("`{path}` needs a fixed index"))?);
        }
        self.signals.get(&name).ok_or(format!("`{name}` is not a signal; a Rust constant needs a `Param`"))
    }

    pub fn bits_of(&self, signal: &Signal) -> Expr {
        let whole = |&net: &NetId| Expr::Bits { net, low: 0, width: self.netlist.nets[net].width };
        Expr::concat(signal.nets.iter().map(whole).collect())
    }
}

pub type Result<T> = std::result::Result<T, String>;

#[derive(Default)]
pub struct Lowering {
    pub docs: Docs,
    pub netlist: Netlist,
    pub signals: HashMap<String, Signal>,
    pub loop_indices: HashMap<String, usize>,
}
