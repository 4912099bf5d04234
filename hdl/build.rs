//! Gathers the documentation of this crate's structs, which the exporter carries into the Verilog.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use syn::{Attribute, Expr, ExprLit, File, Item, Lit};

/// By a struct's name, or by `Struct.field`.
type Docs = BTreeMap<String, String>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut docs = Docs::new();
    gather(Path::new("src"), &mut docs)?;
    let rows: Vec<_> = docs.iter().filter(|(_, text)| !text.is_empty()).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(out.join("docs.rs"), format!("&{rows:?}"))?)
}

fn gather(folder: &Path, docs: &mut Docs) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            gather(&path, docs)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            // The compiler reports a syntax error better than this script can.
            let Ok(file) = syn::parse_file(&fs::read_to_string(&path)?) else { continue };
            add_structs(&file, docs)?;
        }
    }
    Ok(())
}

/// The comment at the top of a file goes with the blocks in it.
fn add_structs(file: &File, docs: &mut Docs) -> Result<(), String> {
    for item in &file.items {
        let Item::Struct(item) = item else { continue };
        let (name, is_block) = (&item.ident, derives(&item.attrs, "LogicBlock"));
        if !is_block && !derives(&item.attrs, "LogicStruct") {
            continue;
        }
        let of_file = if is_block { text(&file.attrs) } else { String::new() };
        let whole = format!("{of_file}\n\n{}", text(&item.attrs));
        if docs.insert(name.to_string(), whole.trim().into()).is_some() {
            return Err(format!("two hardware structs are named `{name}`"));
        }
        for field in &item.fields {
            docs.extend(field.ident.as_ref().map(|own| (format!("{name}.{own}"), text(&field.attrs))));
        }
    }
    Ok(())
}

fn derives(attributes: &[Attribute], name: &str) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("derive")).any(|list| list.tokens.to_string().contains(name))
}

fn text(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) if attribute.path().is_ident("doc") => {
            Some(line.value().strip_prefix(' ').unwrap_or_default().to_owned())
        }
        _ => None,
    };
    attributes.iter().filter_map(line).collect::<Vec<_>>().join("\n")
}
