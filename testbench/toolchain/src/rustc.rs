//! Runs rustc for a lane, with the same result wherever it is called from.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail};

pub const TARGET: &str = "riscv64im-unknown-none-elf";
pub const TARGET_FEATURES: &str = "-Ctarget-feature=+zdinx,+relax";

/// The flags of every crate, `core` included, since most become attributes of each function.
const FLAGS: &[&str] = &[
    "--edition=2024",
    "--target",
    TARGET,
    TARGET_FEATURES,
    // Of the cores that LLVM knows, this one has the latencies nearest a lane's.
    "-Ctarget-cpu=rocket-rv64",
    "-Copt-level=3",
    "-Ccodegen-units=1",
    "-Cpanic=abort",
    "-Cembed-bitcode=yes",
    "-Cdebuginfo=line-tables-only",
    // The stack check cannot follow a jump through a table.
    "-Cjump-tables=no",
    // The linker relaxes absolute addresses to offsets from x0, but not pc-relative ones.
    "-Ccode-model=small",
    // Nothing narrower silences the warning that the target features are unstable.
    "-Awarnings",
];

/// Zdinx and linker relaxation are unstable target features, which stable Rust means to refuse
/// (rust-lang/rust#162235). This variable has it accept them as nightly does.
const AS_NIGHTLY: (&str, &str) = ("RUSTC_BOOTSTRAP", "1");

/// What rustc and rustup need to start. All else is withheld, so cargo's settings cannot leak in.
const INHERITED: &[&str] = &["PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "RUSTUP_HOME", "CARGO_HOME"];

/// The compiler that `RUSTC` names, or else the one on `PATH`.
pub struct Rustc {
    program: PathBuf,
    /// The output of `rustc -vV`.
    version: String,
    /// The compiler's own sysroot.
    pub home: PathBuf,
}

impl Rustc {
    pub fn find() -> Result<&'static Self> {
        static FOUND: OnceLock<Rustc> = OnceLock::new();
        if let Some(rustc) = FOUND.get() {
            return Ok(rustc);
        }
        let chosen = env::var_os("RUSTC").filter(|name| !name.is_empty());
        let mut program = PathBuf::from(chosen.unwrap_or_else(|| "rustc".into()));
        if program.components().count() > 1 {
            program = std::path::absolute(program)?;
        }
        let version = run(Command::new(&program).arg("-vV"))?;
        let home = run(Command::new(&program).arg("--print=sysroot"))?.trim_end().into();
        Ok(FOUND.get_or_init(|| Self { program, version, home }))
    }

    /// The release, such as `1.95.0`.
    pub fn release(&self) -> &str {
        self.version.lines().find_map(|line| line.strip_prefix("release: ")).unwrap_or_default()
    }

    /// The part of a cache key that stands for the compiler and its flags.
    pub fn identity(&self) -> String {
        format!("{}{} {AS_NIGHTLY:?}", self.version, FLAGS.join(" "))
    }

    /// A command that compiles in `folder`, and records paths relative to it.
    pub fn command(&self, folder: &Path) -> Result<Command> {
        let mut command = self.host_command(folder)?;
        command.envs([AS_NIGHTLY]).args(FLAGS);
        Ok(command)
    }

    /// The same for code that runs on the host, as a procedural macro does.
    pub fn host_command(&self, folder: &Path) -> Result<Command> {
        let folder = folder.canonicalize().with_context(|| format!("cannot open {}", folder.display()))?;
        let mut command = Command::new(&self.program);
        command.env_clear().envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        // rustup would otherwise choose a toolchain anew in each folder.
        command.env("RUSTUP_TOOLCHAIN", &self.home);
        command.arg(remap(&folder, "")).current_dir(folder);
        Ok(command)
    }
}

/// The flag that records paths under `from` as paths under `to`. Of several that match, the last wins.
pub fn remap(from: &Path, to: &str) -> OsString {
    let mut flag = joined("--remap-path-prefix=", from);
    flag.push(format!("={to}"));
    flag
}

/// A flag that ends in a path.
pub fn joined(flag: &str, path: &Path) -> OsString {
    OsString::from_iter([flag.as_ref(), path.as_os_str()])
}

/// Runs rustc and returns its output. If it fails, its diagnostics are the error.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().with_context(|| {
        format!(
            "cannot run {}, which builds firmware; install Rust or set RUSTC",
            command.get_program().display()
        )
    })?;
    if !output.status.success() {
        bail!("rustc failed ({}):\n{}", output.status, String::from_utf8_lossy(&output.stderr).trim_end());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
