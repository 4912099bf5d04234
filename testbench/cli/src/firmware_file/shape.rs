//! The types of a firmware's `main`, as its ELF file describes them.

use serde::Deserialize;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Number {
    U64,
    I64,
    F64,
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Shape {
    Number(Number),
    Repeated {
        element: Box<Shape>,
        count: usize,
    },
    /// Only a type of the library has a name.
    Struct {
        name: String,
        parameters: Vec<Shape>,
        fields: Vec<(String, Shape)>,
    },
}

/// The library's types whose words point into global memory.
const HANDLES: [&str; 6] = ["Array", "Array2", "Frontier", "HashTable", "List", "Queue"];

/// A number or a handle, within a record.
pub struct Leaf<'a> {
    /// The names and indices that lead to it, with dots between.
    pub path: String,
    /// Of its first word.
    pub place: usize,
    pub kind: Kind<'a>,
}

impl Leaf<'_> {
    /// What the user calls it. The only argument of `main` has no path.
    pub fn name(&self) -> &str {
        if self.path.is_empty() { "value" } else { &self.path }
    }
}

pub enum Kind<'a> {
    Number(Number),
    Handle(&'a str, &'a [Shape]),
}

impl Shape {
    pub fn words(&self) -> usize {
        match self {
            Self::Number(_) => 1,
            Self::Repeated { element, count } => count * element.words(),
            // `kvmsr.h` lists no fields for one.
            Self::Struct { name, .. } if name == "Array" => 2,
            Self::Struct { fields, .. } => fields.iter().map(|(_, field)| field.words()).sum(),
        }
    }

    /// In the order of their words. Each path starts with `path`.
    pub fn leaves(&self, path: &str) -> Vec<Leaf<'_>> {
        let parts: Vec<(String, &Shape)> = match self {
            &Self::Number(number) => {
                return vec![Leaf { path: path.into(), place: 0, kind: Kind::Number(number) }];
            }
            Self::Struct { name, parameters, .. } if HANDLES.contains(&&**name) => {
                return vec![Leaf { path: path.into(), place: 0, kind: Kind::Handle(name, parameters) }];
            }
            Self::Repeated { element, count } => {
                (0..*count).map(|index| (index.to_string(), &**element)).collect()
            }
            Self::Struct { fields, .. } => {
                fields.iter().map(|(name, field)| (name.trim_start_matches("r#").into(), field)).collect()
            }
        };
        let (mut leaves, mut start) = (Vec::new(), 0);
        for (name, part) in parts {
            let inner = part.leaves(&if path.is_empty() { name } else { format!("{path}.{name}") });
            leaves.extend(inner.into_iter().map(|leaf| Leaf { place: start + leaf.place, ..leaf }));
            start += part.words();
        }
        leaves
    }

    /// Its numbers alone: each one's path, place and type.
    pub fn numbers(&self, path: &str) -> Vec<(String, usize, Number)> {
        let number = |leaf: Leaf| {
            if let Kind::Number(number) = leaf.kind { Some((leaf.path, leaf.place, number)) } else { None }
        };
        self.leaves(path).into_iter().filter_map(number).collect()
    }
}

impl Number {
    pub fn parse(self, text: &str) -> Option<u64> {
        match self {
            Self::U64 => text.parse().ok(),
            Self::I64 => text.parse().ok().map(i64::cast_unsigned),
            Self::F64 => text.parse().ok().map(f64::to_bits),
        }
    }

    pub fn of_index(self, index: usize) -> u64 {
        if self == Self::F64 { (index as f64).to_bits() } else { index as u64 }
    }

    pub fn text(self, word: u64) -> String {
        match self {
            Self::U64 => word.to_string(),
            Self::I64 => word.cast_signed().to_string(),
            Self::F64 => f64::from_bits(word).to_string(),
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::U64 => "a whole number that is not negative",
            Self::I64 => "a whole number",
            Self::F64 => "a number",
        }
    }
}
