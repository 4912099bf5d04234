//! The documentation of blocks and bundles, which goes into their Verilog as comments.

/// Texts sorted by key: a struct's name, or `Struct.field`.
#[derive(Clone, Copy, Default)]
pub struct Docs(pub &'static [(&'static str, &'static str)]);

fn last_segment(rust_path: &str) -> &str {
    rust_path.rsplit("::").next().unwrap_or_default()
}

impl Docs {
    fn find(self, key: &str) -> &'static str {
        self.0.binary_search_by_key(&key, |(key, _)| key).map_or("", |row| self.0[row].1)
    }

    pub(crate) fn of_struct(self, rust_path: &str) -> &'static str {
        self.find(last_segment(rust_path))
    }

    /// `field` is rust-hdl's name for it. In a list of signals, only the first has the text.
    pub(crate) fn of_field(self, rust_path: &str, field: &str) -> &'static str {
        self.find(&format!("{}.{}", last_segment(rust_path), field.strip_suffix("$0").unwrap_or(field)))
    }
}
