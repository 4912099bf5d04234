//! Has rustc compile a crate root and link it with its libraries and its C, unless the cache has the result.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};

use crate::c::{Object, is_c};
use crate::explain::STUB_FOLDER;
use crate::library::Library;
use crate::rustc::{self, Rustc};
use crate::{Firmware, Sources, cache, explain, prologues, sysroot};

const FLAGS: &[&str] = &[
    "--crate-type=bin",
    "--crate-name=firmware",
    "-Clto=fat",
    // Merged statics share a base register, which costs an instruction where x0 would do.
    "-Cllvm-args=-enable-global-merge=false",
    // Scheduling again, once registers are allocated, moves more loads away from their uses.
    "-Cllvm-args=-enable-post-misched",
];

const LINKER_SCRIPT: &str = "kvmsr-firmware/lane.ld";
const ELF: &str = "firmware.elf";

pub struct Program<'a> {
    /// The folder of the user's source.
    pub folder: PathBuf,
    pub root: PathBuf,
    /// If the root is generated: its text, without the user's path.
    pub stub: Option<String>,
    /// That of a program in C.
    pub object: Option<Object>,
    pub is_debug: bool,
    pub libraries: &'a [Library],
    pub sources: &'a Sources,
}

impl Program<'_> {
    pub fn build(&self) -> Result<Firmware> {
        let files = self.files()?;
        let fingerprint = self.fingerprint(&files)?;
        let compile = |file: &PathBuf| Object::compile(file, &self.folder, self.sources, self.is_debug);
        let kernels: Vec<_> = files.iter().filter(|file| is_c(file)).map(compile).collect::<Result<_>>()?;
        let objects = Vec::from_iter(self.object.iter().chain(&kernels));
        let recipe = FLAGS.join(" ") + self.stub.as_deref().unwrap_or_default();
        let script = self.sources.contents(LINKER_SCRIPT).concat();
        let mut inputs = vec![fingerprint.as_bytes(), recipe.as_bytes(), &script];
        inputs.extend(self.libraries.iter().map(Library::identity));
        inputs.extend(objects.iter().map(|object| &*object.bytes));
        let entry = cache::entry("firmware", &inputs, |entry| {
            self.sources.unpack(LINKER_SCRIPT, entry)?;
            let script = rustc::joined("-Clink-arg=--script=", &entry.join(LINKER_SCRIPT));
            let mut command = self.command()?;
            for (number, object) in objects.iter().enumerate() {
                let path = entry.join(format!("{number}.o"));
                fs::write(&path, &object.bytes)?;
                command.arg(rustc::joined("-Clink-arg=", &path));
            }
            // Without `--verbose` rustc shortens the types, which say where a closure is.
            rustc::run(command.arg(script).args(["--verbose", "-o"]).arg(entry.join(ELF)))
                .map_err(|error| explain::failed_build(&error.to_string()).map_or(error, Error::msg))?;
            ensure!(
                self.fingerprint(&files)? == fingerprint,
                "the source changed during the build; try again"
            );
            Ok(())
        })?;
        let elf = entry.join(ELF);
        let mut bytes = fs::read(&elf).with_context(|| format!("cannot read {}", elf.display()))?;
        if self.stub.is_some() {
            prologues::skip_saves(&mut bytes)?;
        }
        let mut firmware = Firmware::from_elf(bytes)?;
        firmware.sources = files;
        firmware.sources.extend(objects.iter().flat_map(|object| object.files.clone()));
        Ok(firmware)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Rustc::find()?.command(&self.folder)?;
        command.args(FLAGS).arg("--sysroot").arg(sysroot()?).arg(&self.root);
        command.args(self.libraries.iter().flat_map(Library::flags));
        command.args(self.is_debug.then_some("-Coverflow-checks=on"));
        if self.stub.is_some() {
            command.args(self.root.parent().map(|folder| rustc::remap(folder, STUB_FOLDER)));
        }
        Ok(command)
    }

    /// The user's files. Only rustc knows which ones `mod` and `include!` reach.
    fn files(&self) -> Result<Vec<PathBuf>> {
        let rules = rustc::run(self.command()?.arg("--emit=dep-info=-"))?;
        let files =
            rules.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.strip_suffix(':'));
        let files = files.map(|file| self.folder.join(file.replace("\\ ", " ")));
        Ok(files.filter(|file| !(self.stub.is_some() && *file == self.root)).collect())
    }

    /// Names count as well as contents, since the ELF records them.
    fn fingerprint(&self, files: &[PathBuf]) -> Result<String> {
        let line = |file: &PathBuf| {
            let content = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            let name = file.strip_prefix(&self.folder).unwrap_or(file);
            Ok(format!("{} {}\n", cache::sha256(content), name.display()))
        };
        files.iter().map(line).collect()
    }
}
