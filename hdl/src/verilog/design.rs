//! Walks a rust-hdl block into a tree of instances and their signals.

use num_bigint::BigUint;
use rust_hdl::prelude::*;

use super::{Memory, fields};

/// Starts the namespace through which a `Name` tells its module's name and Rust path.
pub const NAME_MARK: char = '@';
/// Starts the name of an `Assertion`.
pub const ASSERTION_MARK: char = '?';

/// A signal or constant, under rust-hdl's name for it.
pub struct Wire {
    pub name: String,
    pub kind: AtomKind,
    pub shape: TypeDescriptor,
    pub value: BigUint,
    pub connected: bool,
}

#[derive(Default)]
pub struct Instance {
    pub name: String,
    pub module: String,
    pub rust_path: String,
    pub wires: Vec<Wire>,
    pub children: Vec<Instance>,
    pub code: Verilog,
}

impl Instance {
    /// Whether this is rust-hdl's `DFF`, the only block without a `Name`.
    pub fn is_register(&self) -> bool {
        self.module.is_empty() && self.wires.iter().map(|wire| wire.name.as_str()).eq(["d", "q", "clock"])
    }

    pub fn memory(&self) -> Option<Memory> {
        let wire = |name: &str| self.wires.iter().find(|wire| wire.name == name);
        Some(Memory {
            words: (&wire("depth")?.value).try_into().ok()?,
            word_bits: fields("", &wire("write_data")?.shape).iter().map(|field| field.1 as u64).sum(),
            read_ports: self.wires.iter().filter(|wire| wire.name.starts_with("read$")).count(),
        })
    }
}

/// The value of a literal. rust-hdl shows it only as text.
pub fn literal_value(literal: &VerilogLiteral) -> BigUint {
    let text = format!("{literal:x}");
    let digits = text.split_once("'h").map_or("", |(_, digits)| digits);
    BigUint::parse_bytes(digits.as_bytes(), 16).expect("rust-hdl prints literals as WIDTH'hDIGITS")
}

pub fn walk(block: &dyn Block) -> Instance {
    let mut walker = Walker { open: vec![Instance::default()] };
    block.accept("top", &mut walker);
    walker.current().children.remove(0)
}

struct Walker {
    open: Vec<Instance>,
}

impl Walker {
    fn current(&mut self) -> &mut Instance {
        self.open.last_mut().expect("the root stays open")
    }
}

impl Probe for Walker {
    fn visit_start_scope(&mut self, name: &str, node: &dyn Block) {
        self.open.push(Instance { name: name.into(), code: node.hdl(), ..Instance::default() });
    }

    fn visit_start_namespace(&mut self, name: &str, _: &dyn Block) {
        let names = name.strip_prefix(NAME_MARK).and_then(|names| names.split_once(NAME_MARK));
        let (module, rust_path) = names.expect("ports are signals of structs, not `LogicInterface`s");
        self.current().module = module.into();
        self.current().rust_path = rust_path.into();
    }

    fn visit_atom(&mut self, name: &str, atom: &dyn Atom) {
        let kind = atom.kind();
        let value = if kind == AtomKind::Constant { literal_value(&atom.verilog()) } else { BigUint::ZERO };
        let wire =
            Wire { name: name.into(), kind, shape: atom.descriptor(), value, connected: atom.connected() };
        self.current().wires.push(wire);
    }

    fn visit_end_scope(&mut self, _: &str, _: &dyn Block) {
        let finished = self.open.pop().expect("scopes nest");
        self.current().children.push(finished);
    }
}
