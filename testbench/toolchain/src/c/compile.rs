//! Compiles C and freestanding C++ for a lane, with Clang. GCC 12 cannot keep doubles in integer registers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::rustc::{self, TARGET};
use crate::{Sources, cache, setup};

/// Set-up links it there.
const CLANG: &str = "tools/c/bin/clang";
const C_PLUS_PLUS: [&str; 3] = ["cc", "cpp", "cxx"];

/// They follow any that `CFLAGS` gives, and so override those.
const FLAGS: &[&str] = &[
    "--target=riscv64-unknown-elf",
    "-march=rv64im_zicsr_zdinx",
    "-mabi=lp64",
    "-mtune=rocket",
    "-mcmodel=medlow",
    "-O2",
    "-g",
    "-ffreestanding",
    "-nostdlibinc",
    "-fno-pic",
    "-fno-stack-protector",
    "-fomit-frame-pointer",
    "-fno-math-errno",
    // As in Rust, so that both round alike.
    "-ffp-contract=off",
    // The stack check cannot follow a jump through a table.
    "-fno-jump-tables",
    "-ffunction-sections",
    "-fdata-sections",
    "-fdebug-compilation-dir=.",
    "-Werror=return-type",
    "-Werror=incompatible-pointer-types",
    // The host finds a thread's callers in `.debug_frame`.
    "-fno-asynchronous-unwind-tables",
    "-fno-color-diagnostics",
    "-fmacro-backtrace-limit=1",
];
const C_PLUS_PLUS_FLAGS: &[&str] = &[
    "-xc++",
    "-std=gnu++20",
    "-fno-exceptions",
    "-fno-rtti",
    "-fno-threadsafe-statics",
    "-Werror=global-constructors",
];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a file's name says that it is C or C++.
pub fn is_c(path: &Path) -> bool {
    extension(path) == "c" || C_PLUS_PLUS.contains(&&*extension(path))
}

/// A compiled file.
pub struct Object {
    pub bytes: Vec<u8>,
    /// The user's files that it was built from.
    pub files: Vec<PathBuf>,
}

impl Object {
    /// It records paths from `folder`, which is the program's. It is quick, so it is never cached.
    pub fn compile(source: &Path, folder: &Path, sources: &Sources, is_debug: bool) -> Result<Self> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let [header, object, rule] =
            ["kvmsr.h", "object.o", "object.d"].map(|name| scratch.path().join(name));
        fs::write(&header, sources.c_header())?;

        let mut build = cc::Build::new();
        build
            .compiler(clang()?)
            .target(TARGET)
            .host(current_platform::CURRENT_PLATFORM)
            .out_dir(scratch.path());
        build
            .opt_level(2)
            .debug(true)
            .no_default_flags(true)
            .warnings(false)
            .cargo_metadata(false)
            .cargo_warnings(false);
        build.include(scratch.path()).define("KV_DEBUG", if is_debug { "1" } else { "0" });
        let mut command = build.try_get_compiler()?.to_command();
        command.args(FLAGS).args(if extension(source) == "c" {
            &["-xc", "-std=gnu17"]
        } else {
            C_PLUS_PLUS_FLAGS
        });
        let mut remap = rustc::joined("-ffile-prefix-map=", scratch.path());
        remap.push("=kvmsr-firmware/c");
        // A name that starts with a dash must not be taken for a flag.
        let name =
            source.strip_prefix(folder).ok().filter(|name| !name.to_string_lossy().starts_with(['-', '@']));
        command
            .arg(remap)
            .args(["-MMD", "-MF"])
            .arg(&rule)
            .args(["-c", "-o"])
            .arg(&object)
            .arg(name.unwrap_or(source));
        let ran = command.current_dir(folder).stdin(Stdio::null()).output().context("cannot run Clang")?;
        let complaints = String::from_utf8_lossy(&ran.stderr).replace(&*header.to_string_lossy(), "kvmsr.h");
        ensure!(ran.status.success(), "Clang failed:\n{}", complaints.trim_end());
        let files = prerequisites(&fs::read_to_string(rule)?).into_iter().map(|file| folder.join(file));
        Ok(Self { bytes: fs::read(object)?, files: files.filter(|file| *file != header).collect() })
    }
}

fn clang() -> Result<PathBuf> {
    let clang = cache::root()?.join(CLANG);
    if !clang.exists() {
        setup::install("c")?;
    }
    Ok(clang)
}

/// Those of a rule for `make`, in which a backslash keeps a space within a name.
fn prerequisites(rule: &str) -> Vec<String> {
    let names = rule.split_once(": ").unwrap_or_default().1.replace("\\\n", " ").replace("\\ ", "\0");
    names
        .split_whitespace()
        .map(|name| name.replace('\0', " ").replace("\\#", "#").replace("$$", "$"))
        .collect()
}
