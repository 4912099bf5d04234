//! The crates that firmware links with, built from sources embedded in this one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kvmsr_isa::binding::Binding;

use crate::rustc::{self, Rustc};
use crate::{Diagnostics, cache, sysroot};

/// Each file's path in the checkout, and its content.
const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

thread_local!(static STAND_INS: RefCell<BTreeMap<String, &'static [u8]>> = RefCell::default());

const LINKER_SCRIPT: &str = "kvmsr-firmware/lane.ld";

/// A compiled crate in the cache.
pub struct Library {
    name: &'static str,
    folder: PathBuf,
    file: String,
}

impl Library {
    pub fn isa() -> Result<Self> {
        Self::build("kvmsr_isa", "hdl/isa/src", &[], &[])
    }

    pub fn firmware(
        isa: &Self,
        binding: Binding,
        diagnostics: Diagnostics,
        guards_waits: bool,
    ) -> Result<Self> {
        let mut settings = vec![("KVMSR_BINDING", binding.name())];
        settings.extend((diagnostics >= Diagnostics::Keys).then_some(("KVMSR_KEYS", "1")));
        settings.extend((diagnostics >= Diagnostics::Debug).then_some(("KVMSR_DEBUG", "1")));
        settings.extend(guards_waits.then_some(("KVMSR_WAIT_GUARDS", "1")));
        Self::build("kvmsr_firmware", "kvmsr-firmware/src", &[isa], &settings)
    }

    /// The procedural macro behind `println!`.
    pub fn placeholders() -> Result<Self> {
        let (name, source, rustc) = ("kvmsr_placeholders", "kvmsr-firmware/placeholders/src", Rustc::find()?);
        let compiler = rustc.identity();
        let folder = cache::entry(name, &[contents(source), vec![compiler.as_bytes()]].concat(), |folder| {
            unpack(source, folder)?;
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
        name: &'static str,
        source: &str,
        dependencies: &[&Self],
        settings: &[(&str, &str)],
    ) -> Result<Self> {
        let sysroot = sysroot()?;
        let mut inputs = vec![entry_identity(&sysroot)];
        inputs.extend(settings.iter().flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()]));
        inputs.extend(dependencies.iter().map(|library| library.identity()));
        inputs.extend(contents(source));
        let folder = cache::entry(name, &inputs, |folder| {
            unpack(source, folder)?;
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

/// What `work` builds on this thread has other texts for some of the library's files, by their paths. The regression
/// plants faults with it.
pub fn with_library_files<T>(texts: BTreeMap<String, String>, work: impl FnOnce() -> T) -> T {
    let outer = STAND_INS.with_borrow(Clone::clone);
    let texts = texts.into_iter().map(|(path, text)| (path, text.leak().as_bytes()));
    STAND_INS.with_borrow_mut(|stand_ins| stand_ins.extend(texts));
    let result = work();
    STAND_INS.set(outer);
    result
}

/// The content of `lane.ld`, for cache keys.
pub fn linker_script_identity() -> Vec<u8> {
    contents(LINKER_SCRIPT).concat()
}

/// Writes `lane.ld` under `folder` and returns its path.
pub fn unpack_linker_script(folder: &Path) -> Result<PathBuf> {
    unpack(LINKER_SCRIPT, folder)?;
    Ok(folder.join(LINKER_SCRIPT))
}

/// A cache entry's name holds the hash of all its inputs.
fn entry_identity(folder: &Path) -> &[u8] {
    folder.file_name().unwrap_or_default().as_encoded_bytes()
}

fn files(under: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let stand_in = |path| STAND_INS.with_borrow(|stand_ins| stand_ins.get(path).copied());
    let files = FILES.iter().map(move |&(path, content)| (path, stand_in(path).unwrap_or(content)));
    files.filter(move |(path, _)| Path::new(path).starts_with(under))
}

fn contents(under: &str) -> Vec<&'static [u8]> {
    files(under).flat_map(|(path, content)| [path.as_bytes(), content]).collect()
}

pub fn unpack(under: &str, folder: &Path) -> Result<()> {
    for (path, content) in files(under) {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, content)?;
    }
    Ok(())
}
