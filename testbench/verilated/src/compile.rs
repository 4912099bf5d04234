//! Runs Verilator and the C++ compiler, and caches what they make by the Verilog's hash.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache;

use crate::harness;
use crate::instruments::Instruments;
use crate::version::{Version, verilator};

const MODEL_SOURCE: &str = include_str!("model.cpp");
/// Reordering takes time with the square of a block's length, and gains nothing in a fast text, which is one block.
const VERILATOR_FLAGS: &str = "--cc -O3 --x-assign fast --x-initial 0 --no-timing -Wall \
    --output-split 0 --inline-mult 0 -fno-split -fno-reorder";
/// Added for a design that is really reset. It is a whole machine, too large to inline, and may be a user's.
const POWER_UP_FLAGS: &str = "--x-initial unique --inline-mult 2000 -Wno-fatal --top-module kvmsr_harness";
/// From this version on, a model would compare every input with its last value in each cycle.
const NO_CHANGE_DETECTION: (Version, &str) = (Version(5050), "-fno-ico-change-detect");
const COMPILER_FLAGS: &str = "-std=c++17 -w -fvisibility=hidden -fno-stack-protector -fcf-protection=none \
    -fno-tree-vectorize -DVL_TIME_CONTEXT -DVM_SC=0";

/// One hash of all the modules of these designs.
pub fn sha256(designs: &[Verilog]) -> String {
    let files: BTreeMap<_, _> = designs.iter().flat_map(|design| &design.files).collect();
    cache::sha256(files.into_values().map(String::as_str).collect::<String>())
}

/// Writes each module into an existing folder.
pub fn write_files(verilog: &Verilog, folder: &Path) -> Result<()> {
    Ok(verilog.files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
}

/// Object files that define `TOP_interface`: the model's, then that of Verilator's runtime.
pub fn compile(verilog: &Verilog) -> Result<[PathBuf; 2]> {
    compile_with(verilog, &Instruments::default())
}

/// What the tools say of themselves.
struct Tools {
    version: Version,
    /// Verilator's and the compiler's, as part of each key in the cache.
    banners: String,
    /// Verilator's headers and runtime.
    include: PathBuf,
}

impl Tools {
    /// They are asked once, as Verilator takes longer to answer than a cached model takes to load.
    fn find() -> Result<&'static Self> {
        static FOUND: OnceLock<Tools> = OnceLock::new();
        if let Some(tools) = FOUND.get() {
            return Ok(tools);
        }
        let banner = run(verilator()?.arg("--version"))?;
        let version =
            Version::parse(&banner).with_context(|| format!("`verilator --version` says {banner:?}"))?;
        let oldest = Version::OLDEST;
        ensure!(version >= oldest, "kvmsr needs Verilator {oldest} or newer, and this is {version}");
        let root = blaming_if_untested(version, run(verilator()?.args(["--getenv", "VERILATOR_ROOT"])))?;
        let include = Path::new(root.trim()).join("include");
        let banners = banner + &run(compiler()?.arg("--version"))?;
        Ok(FOUND.get_or_init(|| Self { version, banners, include }))
    }
}

fn blaming_if_untested<T>(version: Version, result: Result<T>) -> Result<T> {
    let newest = Version::NEWEST_TESTED;
    match version > newest {
        true => result.context(format!("with Verilator {version}, which is newer than the tested {newest}")),
        false => result,
    }
}

fn compile_with(verilog: &Verilog, instruments: &Instruments) -> Result<[PathBuf; 2]> {
    let tools = Tools::find()?;
    blaming_if_untested(tools.version, compile_by(tools, verilog, instruments))
}

fn compile_by(
    Tools { version, banners, include }: &Tools,
    verilog: &Verilog,
    instruments: &Instruments,
) -> Result<[PathBuf; 2]> {
    let compiler_flags = format!("{COMPILER_FLAGS} {}", instruments.compiler_flags());
    let power_up_flags = if harness::drives_reset(verilog) { POWER_UP_FLAGS } else { "" };
    let version_flags = if *version >= NO_CHANGE_DETECTION.0 { NO_CHANGE_DETECTION.1 } else { "" };
    let verilator_flags =
        format!("{VERILATOR_FLAGS} {version_flags} {power_up_flags} {}", instruments.verilator_flags());
    let tools = format!("{banners}{compiler_flags}");
    let compile_unit = |folder: &Path, sources: &[PathBuf]| {
        // One translation unit parses Verilator's headers once, and lets the compiler inline freely.
        let names = sources.iter().filter_map(|source| source.file_name());
        let unit: String = names.map(|name| format!("#include \"{}\"\n", name.display())).collect();
        fs::write(folder.join("unit.cpp"), unit)?;
        let mut command = compiler()?;
        command.current_dir(folder).args(compiler_flags.split_whitespace());
        command.arg("-I").arg(include).arg("-I").arg(include.join("vltstd"));
        run(command.args(["-c", "unit.cpp", "-o", "unit.o"])).map(drop)
    };

    let runtime = cache::entry("verilated", &[tools.as_bytes()], |folder| {
        let sources =
            ["verilated.cpp", "verilated_threads.cpp"].into_iter().chain(instruments.runtime_sources());
        compile_unit(folder, &sources.map(PathBuf::from).collect::<Vec<_>>())
    })?;
    let harness = harness::module(verilog, instruments.coverage.is_some());
    let mut inputs = [&tools, &verilator_flags, MODEL_SOURCE, &harness].map(str::as_bytes).to_vec();
    inputs.extend(verilog.files.values().map(String::as_bytes));
    let model = cache::entry(&verilog.top, &inputs, |folder| {
        write_files(verilog, folder)?;
        fs::write(folder.join(harness::FILE), &harness)?;
        let mut command = verilator()?;
        command.current_dir(folder).args(verilator_flags.split_whitespace());
        command.args(["--Mdir", ".", "--prefix", &format!("V{}", verilog.top), harness::FILE]);
        run(command.args(verilog.files.keys()))?;
        fs::write(folder.join("ports.h"), harness::ports_header(verilog, folder)?)?;
        fs::write(folder.join("model.cpp"), MODEL_SOURCE)?;
        let mut sources: Vec<PathBuf> =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        sources.retain(|path| path.extension().is_some_and(|extension| extension == "cpp"));
        // `model.cpp` comes after Verilator's files, whose names start with `V`, and calls their functions.
        sources.sort();
        compile_unit(folder, &sources)
    })?;
    Ok([model, runtime].map(|folder| folder.join("unit.o")))
}

/// A shared library that exports `TOP_interface`.
pub(crate) fn shared_library(verilog: &Verilog, instruments: &Instruments) -> Result<PathBuf> {
    let objects = compile_with(verilog, instruments)?;
    let inputs = objects.each_ref().map(|path| path.as_os_str().as_encoded_bytes());
    let folder = cache::entry("library", &inputs, |folder| {
        let mut command = compiler()?;
        command.args(["-shared", "-pthread", "-o"]).arg(folder.join("model.so")).args(&objects);
        if instruments.waves.is_some() {
            // Older Verilators bring their own LZ4.
            command
                .arg("-lz")
                .args((!Tools::find()?.include.join("gtkwave/lz4.c").exists()).then_some("-llz4"));
        }
        run(&mut command).map(drop)
    })?;
    Ok(folder.join("model.so"))
}

/// The host's C++ compiler, as `cc` finds it, with the same flags in a build script and outside one.
fn compiler() -> Result<Command> {
    let mut build = cc::Build::new();
    build.cpp(true).target(current_platform::CURRENT_PLATFORM).host(current_platform::CURRENT_PLATFORM);
    build
        .opt_level(2)
        .debug(false)
        .cargo_metadata(false)
        .cargo_warnings(false)
        .emit_rerun_if_env_changed(false);
    let mut command = Command::new(build.try_get_compiler()?.path());
    command.arg("-fPIC");
    Ok(command)
}

fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run `{program}`; `kvmsr doctor` says how to get it"))?;
    if !output.status.success() {
        bail!("`{program}` failed:\n{}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
