//! Builds `core` for a lane, whose target has no prebuilt one.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::rustc::{self, Rustc, TARGET, TARGET_FEATURES};
use crate::{cache, core_overlay};

const FLAGS: &[&str] = &["--crate-type=rlib", "--cap-lints=allow", "-Zforce-unstable-if-unmarked"];

const CRATES: [&[&str]; 2] = [
    &["--crate-name=core", "library/core/src/lib.rs"],
    &[
        "--crate-name=compiler_builtins",
        "library/compiler-builtins/compiler-builtins/src/lib.rs",
        r#"--cfg=feature="compiler-builtins""#,
        r#"--cfg=feature="mem""#,
        r#"--cfg=feature="unmangled-names""#,
    ],
];

/// The sysroot for `riscv64im-unknown-none-elf` with Zdinx. It is built once for each compiler.
pub fn sysroot() -> Result<PathBuf> {
    let rustc = Rustc::find()?;
    let flags = [FLAGS, &CRATES.concat()].concat().join(" ");
    cache::entry(
        "sysroot",
        &[rustc.identity().as_bytes(), flags.as_bytes(), core_overlay::identity().as_bytes()],
        |sysroot| {
            let source = tempfile::tempdir_in(sysroot)?;
            core_overlay::make(&rust_source()?, source.path())?;
            let libraries = sysroot.join("lib/rustlib").join(TARGET).join("lib");
            fs::create_dir_all(&libraries)?;
            for arguments in CRATES {
                let mut command = rustc.command(source.path())?;
                command.args(FLAGS).args(arguments);
                command.arg("--sysroot").arg(sysroot).arg("--out-dir").arg(&libraries);
                rustc::run(&mut command).context("cannot build the Rust library for lanes")?;
            }
            Ok(())
        },
    )
}

/// The `RUSTFLAGS` with which cargo can check firmware for `riscv64im-unknown-none-elf`. They are
/// unstable, so set `RUSTC_BOOTSTRAP=1` too.
pub fn rustflags() -> Result<String> {
    Ok(format!("--sysroot={} {TARGET_FEATURES}", sysroot()?.display()))
}

/// The folder that holds `library`: rustup's component, or the copy that `scripts/setup` makes.
pub fn rust_source() -> Result<PathBuf> {
    let rustc = Rustc::find()?;
    let copy = cache::root()?.join(format!("tools/rust-src-{}", rustc.release()));
    [&rustc.home, &copy]
        .map(|prefix| prefix.join("lib/rustlib/src/rust"))
        .into_iter()
        .find(|source| source.join("library/core/src/lib.rs").is_file())
        .context("the Rust library source is missing; run `rustup component add rust-src` or `scripts/setup`")
}
