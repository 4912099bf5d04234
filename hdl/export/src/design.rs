//! Walks a rust-hdl block into a tree of instances and their signals.

use std::fmt::{self, Write};
use std::hash::{DefaultHasher, Hash, Hasher};

use num_bigint::BigUint;
use rust_hdl::prelude::*;

use crate::modules::Memory;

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
    /// A hash of all but its name. Instances that share it are lowered once.
    pub fingerprint: u64,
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

fn fingerprint(Instance { module, rust_path, wires, children, code, .. }: &Instance) -> u64 {
    /// rust-hdl's syntax tree can be printed, but not hashed or compared.
    struct Text(DefaultHasher);
    impl Write for Text {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.write(text.as_bytes());
            Ok(())
        }
    }
    let mut text = Text(DefaultHasher::new());
    write!(text, "{module}{rust_path}{code:?}").expect("hashing cannot fail");
    for Wire { name, shape, value, connected, .. } in wires {
        (name, &shape.name, value, connected).hash(&mut text.0);
    }
    children.iter().for_each(|child| (&child.name, child.fingerprint).hash(&mut text.0));
    text.0.finish()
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
        let mut finished = self.open.pop().expect("scopes nest");
        finished.fingerprint = fingerprint(&finished);
        self.current().children.push(finished);
    }
}

/// The name and width of each net that a signal of this type becomes.
pub fn fields(name: &str, shape: &TypeDescriptor) -> Vec<(String, usize)> {
    match &shape.kind {
        TypeKind::Bits(width) | TypeKind::Signed(width) => vec![(name.replace('$', "_"), *width)],
        TypeKind::Enum(values) => vec![(name.replace('$', "_"), clog2(values.len()))],
        TypeKind::Composite(parts) => {
            parts.iter().flat_map(|part| fields(&format!("{name}_{}", part.fieldname), &part.kind)).collect()
        }
    }
}
