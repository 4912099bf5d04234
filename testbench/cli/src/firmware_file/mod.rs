//! `kvmsr run FILE.rs GRAPH`: a firmware file with no host's half. The types of its `main` say what to load and to write.

mod argument;
mod shape;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kvmsr_formats::Graph;
use kvmsr_isa::binding::Binding;
use kvmsr_isa::message::MAX_OPERANDS;
use kvmsr_toolchain::{Firmware, Sources, is_c};
use serde_json::Value;

use self::argument::Argument;
use self::shape::{Number, Shape};
use crate::apps::graph_input::{self, GraphInput};
use crate::{Application, Facts, Memory};

const MOST_WORDS: usize = 256;

/// Whether a word of the command line names a firmware file, and so no built-in application.
pub fn is_firmware(path: &Path) -> bool {
    is_c(path) || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
}

#[derive(clap::Args)]
pub struct Flags {
    /// The program: a `.rs` file with `pub fn main`, or a `.c` file with `kv_main`
    firmware: PathBuf,
    #[command(flatten)]
    graph: GraphInput,
    /// A number among the program's arguments. `@ID` is the index of the vertex with that id [default: 0]
    #[arg(long = "arg", value_name = "NAME=VALUE")]
    settings: Vec<String>,
}

impl Flags {
    pub fn name(&self) -> String {
        self.firmware.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn build(&self, binding: Binding, is_debug: bool) -> Result<Firmware> {
        Sources::default().build_alone(&self.firmware, binding, is_debug)
    }

    /// `firmware` is any build of the file.
    pub fn open(&self, firmware: &Firmware) -> Result<Program> {
        let signature = firmware.signature().context("the firmware does not describe its arguments")?;
        let (shape, answer): (Shape, Shape) = serde_json::from_str(signature)?;
        let mut arguments = arguments(&shape)
            .with_context(|| format!("{}: the arguments of `main`", self.firmware.display()))?;
        let has_weights = arguments.iter().any(|(.., argument)| matches!(argument, Argument::WeightedGraph));
        let graph = if has_weights { self.graph.read_weighted() } else { self.graph.read() }?;
        let mut given = BTreeSet::new();
        for setting in &self.settings {
            let name = set(&mut arguments, setting, &graph).with_context(|| format!("--arg {setting}"))?;
            ensure!(given.insert(name), "--arg {setting}: {name} is given twice");
        }
        Ok(Program { graph, arguments, answer })
    }
}

/// Each with its name, and the place of its first word.
type Arguments = Vec<(String, usize, Argument)>;

fn arguments(shape: &Shape) -> Result<Arguments> {
    ensure!(shape.words() <= MOST_WORDS, "they have {} words, and may have {MOST_WORDS}", shape.words());
    let leaves = shape.leaves("");
    let all: Arguments = leaves
        .iter()
        .map(|leaf| Ok((leaf.name().into(), leaf.place, Argument::new(leaf)?)))
        .collect::<Result<_>>()?;
    Argument::check_counts(all.iter().map(|(.., argument)| argument))?;
    Ok(all)
}

/// Returns the name that it has set.
fn set<'a>(arguments: &mut Arguments, setting: &'a str, graph: &Graph) -> Result<&'a str> {
    let (name, text) = setting.split_once('=').context("it must be NAME=VALUE")?;
    let (name, text, mut names) = (name.trim(), text.trim(), Vec::new());
    for (own_name, _, argument) in arguments {
        let Argument::Number { number, word } = argument else { continue };
        if own_name == name {
            *word = match text.strip_prefix('@') {
                Some(id) => {
                    number.of_index(graph.find(id).with_context(|| format!("the graph has no vertex {id}"))?)
                }
                None => number
                    .parse(text)
                    .with_context(|| format!("{name} must be {}, or @ID", number.meaning()))?,
            };
            return Ok(name);
        }
        names.push(own_name.as_str());
    }
    ensure!(!names.is_empty(), "the program has no number among its arguments");
    anyhow::bail!("the program has no number `{name}` among its arguments; it has {}", names.join(", "))
}

pub struct Program {
    graph: Graph,
    arguments: Arguments,
    answer: Shape,
}

pub struct Output {
    columns: Vec<(String, Number, Vec<u64>)>,
    answer: [u64; MAX_OPERANDS],
}

impl Application for Program {
    /// The firmware reads only as many as it has.
    type Args = [u64; MOST_WORDS];
    type Answer = [u64; MAX_OPERANDS];
    type Output = Output;

    fn load(&self, memory: &mut Memory) -> Self::Args {
        let mut words = [0; MOST_WORDS];
        for (_, place, argument) in &self.arguments {
            let own = argument.load(memory, &self.graph);
            words[*place..][..own.len()].copy_from_slice(&own);
        }
        words
    }

    fn read_back(&self, memory: &Memory, args: Self::Args, answer: Self::Answer) -> Output {
        let columns = self
            .arguments
            .iter()
            .flat_map(|(_, place, argument)| argument.read_columns(memory, &args[*place..]));
        Output { columns: columns.collect(), answer }
    }

    fn write(&self, Output { columns, .. }: &Output, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "vertex{}", String::from_iter(columns.iter().map(|(name, ..)| format!("\t{name}"))))?;
        for (vertex, id) in self.graph.names().enumerate() {
            let cells = columns.iter().map(|(_, number, words)| format!("\t{}", number.text(words[vertex])));
            writeln!(file, "{id}{}", String::from_iter(cells))?;
        }
        Ok(())
    }

    fn input_sha256(&self) -> Option<String> {
        self.graph.sha256().map(Into::into)
    }

    fn facts(&self, output: &Output) -> Facts {
        let mut facts = graph_input::facts(&self.graph, []);
        for (name, place, number) in self.answer.numbers("answer") {
            // JSON has no number for an infinity or a NaN.
            let text = number.text(output.answer[place]);
            facts.insert(name, text.parse().map_or(Value::String(text), Value::Number));
        }
        facts
    }
}
