//! The command line.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};
use kvmsr_host::command::exit::conclude;
use kvmsr_host::command::flags::{MachineFlags, RunFlags};
use kvmsr_host::command::named_files::{Arguments, Kinds};
use kvmsr_host::command::{config, run};
use kvmsr_sim::Platform;
use kvmsr_toolchain::Sources;

use crate::{
    area, board, built_in, compare, disassemble, doctor, export, firmware_file, generate, linked, new, sweep,
    timing,
};

const EXAMPLES: &str = "Examples:
  kvmsr gen rmat --scale 12 --output graph.txt
  kvmsr run pagerank graph.txt --output ranks.tsv --report dynamic.json
  kvmsr run pagerank graph.txt --binding key --html why.html --report key.json
  kvmsr compare key.json dynamic.json
  kvmsr run mine.rs graph.txt --output mine.tsv
  kvmsr new degrees";
const RUN_EXAMPLES: &str = "Examples:
  kvmsr run bfs edges.csv.gz --undirected --lanes 256 --output levels.tsv
  kvmsr run reach.rs edges.txt --arg source=@7 --output reach.tsv
  kvmsr run conv photo.png --set dram_latency_cycles=400 --html why.html
  kvmsr run kmers reads.fastq -k 21 --trace trace.json --watch-cycles 0-20000";
const SWEEP_EXAMPLES: &str = "Example:
  kvmsr sweep pagerank graph.txt --lanes 64,256 --binding key,data --vary dram_latency_cycles=48,200 --output study";

/// Runs KVMSR programs on the Verilated kvmsr machine, and checks them
#[derive(Parser)]
#[command(name = "kvmsr", version, after_help = EXAMPLES)]
enum Command {
    /// Run a built-in application and check its result, or run a firmware file of your own
    #[command(after_help = RUN_EXAMPLES)]
    Run {
        #[command(subcommand)]
        app: built_in::App,
        #[command(flatten)]
        flags: RunFlags,
    },
    /// Run either on several machines, and write a table and plots
    #[command(after_help = SWEEP_EXAMPLES)]
    Sweep {
        #[command(subcommand)]
        app: built_in::App,
        #[command(flatten)]
        flags: sweep::Flags,
    },
    /// Run a bare program from `_start` on lane 0, until `ecall`
    Exec {
        /// An ELF file linked with kvmsr-firmware/lane.ld, or the `.rs` file of a `no_std` crate
        program: PathBuf,
        #[command(flatten)]
        flags: MachineFlags,
    },
    /// Simulate the FPGA board behind a pseudo-terminal, whose path it prints
    Board(board::Flags),
    /// Generate an input
    #[command(subcommand)]
    Gen(generate::Input),
    /// Write the Verilog of a machine, with the files that describe it to other tools
    Verilog(export::Flags),
    /// Estimate each module's cells, flip-flops and RAM bits, with Yosys
    Area(area::Flags),
    /// Estimate each tile's longest paths, and the clock, with Yosys and OpenSTA
    Timing(timing::Flags),
    /// Print every configuration key, as TOML
    Config(config::Flags),
    /// Make a Cargo project for a program of your own
    New(new::Flags),
    /// Set reports side by side
    Compare(compare::Flags),
    /// Show a program's instructions, with their source lines
    Disasm(disassemble::Flags),
    /// Print kvmsr.h, the header of programs in C
    Header,
    /// Say which tools are present, and how to get the rest
    Doctor,
    /// Print a shell's completions, as in `source <(kvmsr completions bash)`
    Completions { shell: clap_complete::Shell },
}

/// The whole of the `kvmsr` command.
pub fn main() -> ExitCode {
    let (command, arguments) = parse(std::env::args_os().collect()).unwrap_or_else(|error| error.exit());
    conclude(linked::models(), |platform| execute(platform, command, &arguments))
}

/// The same for other arguments, on a platform of the caller's. It says whether the run passed.
pub fn run_on(platform: &Platform, arguments: &[&str]) -> Result<bool> {
    let (command, arguments) = parse(["kvmsr"].iter().chain(arguments).map(Into::into).collect())?;
    execute(platform, command, &arguments)
}

/// A firmware file's path stands where an application's name does. Only the parser can tell which word that is.
fn parse(mut words: Vec<OsString>) -> Result<(Command, Arguments), clap::Error> {
    let error = match Arguments::parse(words.clone()) {
        Err(error) if error.kind() == ErrorKind::InvalidSubcommand => error,
        // A file may have the very name that the help shows.
        Err(error) if Path::new(built_in::FILE).is_file() => error,
        parsed => return parsed,
    };
    let name = match error.get(ContextKind::InvalidSubcommand) {
        Some(ContextValue::String(name)) => name,
        _ => built_in::FILE,
    };
    let place = words.iter().position(|word| word.to_string_lossy() == name);
    match place.filter(|&place| place > 1 && firmware_file::is_firmware(Path::new(name))) {
        Some(place) => words.insert(place, built_in::FILE.into()),
        None => return Err(error),
    }
    Arguments::parse(words)
}

fn execute(platform: &Platform, command: Command, arguments: &Arguments) -> Result<bool> {
    let _ledger = arguments.ledger(Kinds::Paths)?;
    match command {
        Command::Run { app, flags } => app.run(platform, &flags),
        Command::Sweep { app, flags } => {
            app.sweep(platform, arguments.input().expect("every application has one"), &flags)
        }
        Command::Exec { program, flags } => run::bare(platform, &program, &flags),
        Command::Board(flags) => flags.serve().map(|()| true),
        Command::Gen(input) => input.write().map(|()| true),
        Command::Verilog(flags) => flags.write().map(|()| true),
        Command::Area(flags) => flags.print().map(|()| true),
        Command::Timing(flags) => flags.print().map(|()| true),
        Command::Config(flags) => flags.print().map(|()| true),
        Command::New(flags) => flags.create().map(|()| true),
        Command::Compare(flags) => flags.print().map(|()| true),
        Command::Disasm(flags) => flags.print().map(|()| true),
        Command::Header => {
            Ok(std::io::stdout().write_all(Sources::default().c_header().as_bytes()).map(|()| true)?)
        }
        Command::Doctor => doctor::print().map(|()| true),
        Command::Completions { shell } => {
            // The generator panics at a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "kvmsr", &mut script);
            Ok(std::io::stdout().write_all(&script).map(|()| true)?)
        }
    }
}
