//! The crates that firmware links with.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kvmsr_isa::binding::Binding;

use crate::rustc::{self, Rustc};
use crate::{Sources, cache, sysroot};

/// A compiled crate in the cache.
pub struct Library {
    name: &'static str,
    folder: PathBuf,
    file: String,
}

impl Library {
    pub fn isa(sources: &Sources) -> Result<Self> {
        Self::build(sources, "kvmsr_isa", "hdl/isa/src", &[], &[])
    }

    pub fn firmware(
        sources: &Sources,
        isa: &Self,
        binding: Binding,
        diagnostics: Diagnostics,
        guards_waits: bool,
    ) -> Result<Self> {
        let mut settings = vec![("KVMSR_BINDING", binding.name())];
        settings.extend((diagnostics >= Diagnostics::Keys).then_some(("KVMSR_KEYS", "1")));
        settings.extend((diagnostics >= Diagnostics::Debug).then_some(("KVMSR_DEBUG", "1")));
        settings.extend(guards_waits.then_some(("KVMSR_WAIT_GUARDS", "1")));
        Self::build(sources, "kvmsr_firmware", "kvmsr-firmware/src", &[isa], &settings)
    }

    /// The procedural macro behind `println!`.
    pub fn placeholders(sources: &Sources) -> Result<Self> {
        let (name, source, rustc) = ("kvmsr_placeholders", "kvmsr-firmware/placeholders/src", Rustc::find()?);
        let compiler = rustc.identity();
        let folder =
            cache::entry(name, &[sources.contents(source), vec![compiler.as_bytes()]].concat(), |folder| {
                sources.unpack(source, folder)?;
                let mut command = rustc.host_command(folder)?;
                command.args([
                    "--edition=2024",
                    "--crate-type=proc-macro",
                    "--extern=proc_macro",
                    "--crate-name",
                    name,
                ]);
                rustc::run(command.arg(format!("{source}/lib.rs")))
                    .with_context(|| format!("cannot compile {name}"))?;
                Ok(())
            })?;
        Ok(Self { name, folder, file: format!("{DLL_PREFIX}{name}{DLL_SUFFIX}") })
    }

    /// The flags that let another crate use this one, directly or through a third.
    pub fn flags(&self) -> [OsString; 2] {
        [
            rustc::joined(&format!("--extern={}=", self.name), &self.folder.join(&self.file)),
            rustc::joined("-Ldependency=", &self.folder),
        ]
    }

    /// The part of a cache key that stands for this crate.
    pub fn identity(&self) -> &[u8] {
        entry_identity(&self.folder)
    }

    fn build(
        sources: &Sources,
        name: &'static str,
        source: &str,
        dependencies: &[&Self],
        settings: &[(&str, &str)],
    ) -> Result<Self> {
        let sysroot = sysroot()?;
        let mut inputs = vec![entry_identity(&sysroot)];
        inputs.extend(settings.iter().flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()]));
        inputs.extend(dependencies.iter().map(|library| library.identity()));
        inputs.extend(sources.contents(source));
        let folder = cache::entry(name, &inputs, |folder| {
            sources.unpack(source, folder)?;
            let mut command = Rustc::find()?.command(folder)?;
            command.envs(settings.iter().copied());
            command.args(["--crate-type=rlib", "--crate-name", name, &format!("{source}/lib.rs")]);
            command
                .arg("--sysroot")
                .arg(&sysroot)
                .args(dependencies.iter().flat_map(|library| library.flags()));
            rustc::run(&mut command).with_context(|| format!("cannot compile {name}"))?;
            Ok(())
        })?;
        Ok(Self { name, folder, file: format!("lib{name}.rlib") })
    }
}

/// A cache entry's name holds the hash of all its inputs.
fn entry_identity(folder: &Path) -> &[u8] {
    folder.file_name().unwrap_or_default().as_encoded_bytes()
}

/// How much a build spends on explaining a panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Diagnostics {
    /// Nothing: a panic names its message and its line.
    Off,
    /// A few instructions for each task, so that it names the task's key too.
    Keys,
    /// That, and checks of overflow and of array bounds.
    Debug,
}
