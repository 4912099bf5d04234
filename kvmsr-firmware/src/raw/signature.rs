//! The types of a program's `main`, as text that the host can read from its ELF file.
//!
//! That lets a firmware file run with no host's half. The text is JSON, in which a number's type is its name, and any other an object.

use super::shape::{Described, Shape};

/// The room for the text. Spaces fill the rest.
pub const SIGNATURE_BYTES: usize = 16 << 10;

/// Enough for an array of arrays of edges.
type Depth = [[[(); 1]; 1]; 1];

struct Text {
    bytes: [u8; SIGNATURE_BYTES],
    len: usize,
}

impl Text {
    const fn push(&mut self, text: &str) {
        core::assert!(
            self.len + text.len() <= SIGNATURE_BYTES,
            "the arguments of `main` have too many fields"
        );
        self.bytes.split_at_mut(self.len).1.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    const fn push_quoted(&mut self, name: &str) {
        self.push("\"");
        self.push(name);
        self.push("\"");
    }

    const fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push("0123456789".split_at(number % 10).1.split_at(1).0);
    }

    const fn push_shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Number(name) => self.push_quoted(name),
            Shape::Repeated(element, count) => {
                self.push(r#"{"element":"#);
                self.push_shape(element);
                self.push(r#","count":"#);
                self.push_number(count);
                self.push("}");
            }
            Shape::Struct { name, mut parameters, mut fields } => {
                self.push(r#"{"name":"#);
                self.push_quoted(name);
                self.push(r#","parameters":["#);
                while let [parameter, rest @ ..] = parameters {
                    self.push_shape(parameter);
                    self.push(if rest.is_empty() { "" } else { "," });
                    parameters = rest;
                }
                self.push(r#"],"fields":["#);
                while let [(name, field), rest @ ..] = fields {
                    self.push("[");
                    self.push_quoted(name);
                    self.push(",");
                    self.push_shape(field);
                    self.push(if rest.is_empty() { "]" } else { "]," });
                    fields = rest;
                }
                self.push("]}");
            }
        }
    }
}

/// A list of two shapes: that of the arguments, and that of the answer.
pub const fn signature<A: Described<Depth>, R: Described<Depth>>(_main: fn(A) -> R) -> [u8; SIGNATURE_BYTES] {
    let mut text = Text { bytes: [b' '; SIGNATURE_BYTES], len: 0 };
    text.push("[");
    text.push_shape(A::SHAPE);
    text.push(",");
    text.push_shape(R::SHAPE);
    text.push("]");
    text.bytes
}
