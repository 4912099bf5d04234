//! No module imports one that imports it. Cargo holds crates to that, and this test the files within each.
//!
//! A name counts as imported from the file that defines it, whichever files pass it on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use regex::Regex;

/// A module's path within its crate.
type Module = Vec<String>;

#[derive(Default)]
struct Source {
    /// By the name that each binds. Globs are under `*`.
    uses: Vec<(String, Vec<String>)>,
    defined: BTreeSet<String>,
    /// Each path or lone name in the code.
    paths: BTreeSet<Vec<String>>,
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).unwrap()
}

static NOT_CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r##"(?s)//[^\n]*|r#".*?"#|'\\?"'|"(\\.|[^"\\])*"|\n#\[cfg\(test\)\]\nmod tests \{.*"##)
});
static USE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\buse ([^;]+);"));
static GROUP: LazyLock<Regex> = LazyLock::new(|| pattern(r"([\w:]*)\{([^{}]*)\}"));
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^(pub\S* )?(const |unsafe )?(struct|enum|trait|fn|const|static|type|macro_rules!) (\w+)")
});
static PATH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\$?\w+(::\w+)*"));
static INLINE_MODULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)mod \w+ \{.*?\n\}"));

impl Source {
    fn parse(text: &str) -> Self {
        let (code, segments) =
            (NOT_CODE.replace_all(text, ""), |path: &str| Vec::from_iter(path.split("::").map(String::from)));
        let code = INLINE_MODULE
            .replace_all(&code, |module: &regex::Captures| module[0].replace("super::", "self::"));
        let mut source = Self::default();
        for found in USE.captures_iter(&code) {
            let mut tree = found[1].replace(" as ", "=").replace(char::is_whitespace, "");
            while tree.contains('{') {
                let spread = |group: &regex::Captures| {
                    Vec::from_iter(group[2].split_terminator(',').map(|part| group[1].to_owned() + part))
                        .join(",")
                };
                tree = GROUP.replace_all(&tree, spread).into();
            }
            for import in tree.split(',') {
                let (path, alias) = import.split_once('=').unzip();
                let path = segments(path.unwrap_or(import).trim_end_matches("::self"));
                source.uses.push((alias.unwrap_or(path.last().unwrap()).into(), path));
            }
        }
        source.defined = DEFINITION.captures_iter(&code).map(|found| found[4].into()).collect();
        source.paths =
            PATH.find_iter(&USE.replace_all(&code, "")).map(|path| segments(path.as_str())).collect();
        source
    }
}

struct Crate(BTreeMap<Module, Source>);

#[derive(PartialEq)]
enum Found {
    Module(Module),
    ItemOf(Module),
}

impl Crate {
    fn look_up(&self, module: &Module, name: &str, depth: u32) -> Option<Found> {
        let (source, child) =
            (self.0.get(module).filter(|_| depth < 6)?, [&module[..], &[name.into()]].concat());
        let imported = |wanted: &'static str| {
            source.uses.iter().filter(move |(bound, _)| bound == if wanted == "*" { "*" } else { name })
        };
        match name {
            "crate" => Some(Found::Module(Vec::new())),
            "super" => Some(Found::Module(module.split_last()?.1.into())),
            "self" => Some(Found::Module(module.clone())),
            _ if self.0.contains_key(&child) => Some(Found::Module(child)),
            _ if source.defined.contains(name) => Some(Found::ItemOf(module.clone())),
            _ => imported("").find_map(|(_, path)| self.resolve(module, path, depth + 1)).or_else(|| {
                imported("*").find_map(|(_, path)| {
                    match self.resolve(module, &path[..path.len() - 1], depth + 1)? {
                        Found::Module(other) => self.look_up(&other, name, depth + 1),
                        Found::ItemOf(_) => None,
                    }
                })
            }),
        }
    }

    fn resolve(&self, module: &Module, path: &[String], depth: u32) -> Option<Found> {
        let mut found = self.look_up(module, &path[0], depth)?;
        for name in &path[1..] {
            let Found::Module(within) = found else { break };
            // What is not found there is made by a macro. At the root it is a macro, which Rust exports there.
            found = self
                .look_up(&within, name, depth)
                .or((!within.is_empty()).then_some(Found::ItemOf(within)))?;
        }
        Some(found)
    }

    fn imports(&self, module: &Module) -> BTreeSet<Module> {
        let source = &self.0[module];
        let named = source.uses.iter().filter(|(bound, _)| bound != "*").map(|(_, path)| path);
        let items = named.chain(&source.paths).filter_map(|path| match self.resolve(module, path, 0)? {
            Found::ItemOf(other) => Some(other),
            Found::Module(_) => None,
        });
        items.filter(|other| other != module).collect()
    }

    /// The imports that lie on a cycle.
    fn cycles(&self) -> Vec<String> {
        let edges = BTreeMap::from_iter(self.0.keys().map(|module| (module, self.imports(module))));
        let leads_to = |from: &Module, goal: &Module| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![from]);
            while let Some(module) = pending.pop() {
                pending.extend(edges[module].iter().filter(|next| seen.insert(*next)));
            }
            seen.contains(goal)
        };
        let all = edges.iter().flat_map(|(&from, targets)| targets.iter().map(move |to| (from, to)));
        all.filter(|(from, to)| leads_to(to, from))
            .map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::")))
            .collect()
    }
}

#[test]
fn a_cycle_is_found_through_a_glob_and_a_parent_and_nowhere_else() {
    let cycles = |last: &str| {
        let files =
            [("", "pub use a::*;\nuse b::{self, B};"), ("a", "use super::B;\npub struct A;"), ("b", last)];
        let module = |name: &str| name.split_terminator("::").map(String::from).collect();
        Crate(files.into_iter().map(|(name, text)| (module(name), Source::parse(text))).collect()).cycles()
    };
    assert_eq!(cycles("use crate::*;\npub struct B(A);"), ["a -> b", "b -> a"]);
    assert_eq!(cycles("use crate::*;\npub struct B; // A"), [""; 0]);
}

#[test]
fn modules_depend_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let listing = Command::new("git").current_dir(&root).args(["ls-files", "*.rs"]).output().unwrap().stdout;
    let files =
        Vec::from_iter(str::from_utf8(&listing).unwrap().lines().filter(|file| !file.contains("tests")));
    let is_root = |file: &&str| file.ends_with("/lib.rs") || file.ends_with("/main.rs");
    let folders = BTreeSet::from_iter(
        files.iter().copied().filter(is_root).map(|file| &file[..=file.rfind('/').unwrap()]),
    );
    let mut cycles = Vec::new();
    for &folder in &folders {
        let is_within =
            |file: &&&str| folders.iter().rfind(|other| file.starts_with(**other)) == Some(&folder);
        let mut modules = BTreeMap::new();
        // Where a folder has both roots, the library's comes last and stays.
        for file in files.iter().rev().filter(is_within) {
            let names = file[folder.len()..].trim_end_matches(".rs").split('/');
            let module =
                names.filter(|name| !["lib", "main", "mod"].contains(name)).map(String::from).collect();
            modules.insert(module, Source::parse(&std::fs::read_to_string(root.join(file)).unwrap()));
        }
        cycles.extend(Crate(modules).cycles().into_iter().map(|cycle| format!("{folder}: {cycle}")));
    }
    assert!(folders.len() > 15 && cycles.is_empty(), "{}", cycles.join("\n"));
}
