//! The documentation of blocks and bundles, as `build.rs` found it in their source.

/// Sorted by key: a struct's name, or `Struct.field`.
const DOCS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/docs.rs"));

fn find(key: &str) -> &'static str {
    DOCS.binary_search_by_key(&key, |(key, _)| key).map_or("", |row| DOCS[row].1)
}

fn last_segment(rust_path: &str) -> &str {
    rust_path.rsplit("::").next().unwrap_or_default()
}

pub fn of_struct(rust_path: &str) -> &'static str {
    find(last_segment(rust_path))
}

/// `field` is rust-hdl's name for it. In a list of signals, only the first has the text.
pub fn of_field(rust_path: &str, field: &str) -> &'static str {
    find(&format!("{}.{}", last_segment(rust_path), field.strip_suffix("$0").unwrap_or(field)))
}
