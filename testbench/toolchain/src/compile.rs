//! Builds a program for a lane, with the library and the generated crate root that it needs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use kvmsr_isa::binding::Binding;

use super::library::Diagnostics;
use crate::c::{self, Object, is_c};
use crate::library::Library;
use crate::link::Program;
use crate::{Firmware, Sources, explain};

const STUB_HEAD: &str = "#![no_std]\n#![no_main]\n#[macro_use]\nextern crate kvmsr_firmware;\n";
const ENTRY: &str = "kvmsr_firmware::entry!(program::main);\n";
const SIGNATURE: &str = "kvmsr_firmware::signature!(program::main);\n";

impl Sources {
    /// Builds a module that defines `main` with the firmware library, and [checks](Firmware::check) it.
    ///
    /// Compiler errors come back in the error. Warnings are dropped. Only a program that can panic
    /// gets [`Diagnostics::Keys`].
    ///
    /// Some of a program's code must not wait, such as a combiner. If it always does, the program is refused.
    /// If it does on some paths only, the program gets guards that make such a wait a fault.
    pub fn build(&self, program: &Path, binding: Binding) -> Result<Firmware> {
        self.build_to_explain(program, Recipe::new(binding, Diagnostics::Off))
    }

    /// The same, with a choice of diagnostics.
    pub fn build_with(&self, program: &Path, binding: Binding, diagnostics: Diagnostics) -> Result<Firmware> {
        self.build_guarded(program, Recipe::new(binding, diagnostics))
    }

    /// The same for a file that runs without a host's half, and so needs a [signature](Firmware::signature). It may be C.
    pub fn build_alone(&self, program: &Path, binding: Binding, is_debug: bool) -> Result<Firmware> {
        let diagnostics = if is_debug { Diagnostics::Debug } else { Diagnostics::Off };
        self.build_to_explain(program, Recipe { has_signature: true, ..Recipe::new(binding, diagnostics) })
    }

    fn build_to_explain(&self, program: &Path, recipe: Recipe) -> Result<Firmware> {
        let plain = self.build_guarded(program, recipe)?;
        match recipe.diagnostics == Diagnostics::Off && plain.symbol("__panic_message").is_some() {
            true => self.build_guarded(program, Recipe { diagnostics: Diagnostics::Keys, ..recipe }),
            false => Ok(plain),
        }
    }

    fn build_guarded(&self, program: &Path, recipe: Recipe) -> Result<Firmware> {
        let build = |guards_waits| -> Result<_> {
            let firmware = self.link(program, recipe, guards_waits)?;
            let needs_guards = firmware
                .needs_wait_guards()
                .with_context(|| format!("a lane cannot run {}", program.display()))?;
            Ok((firmware, needs_guards))
        };
        let (plain, needs_guards) = build(false)?;
        Ok(if needs_guards { build(true)?.0 } else { plain })
    }

    fn link(&self, program: &Path, recipe: Recipe, guards_waits: bool) -> Result<Firmware> {
        let ((folder, name), cannot_build) =
            (locate(program)?, || format!("cannot build {}", program.display()));
        let (path, is_debug) = (folder.join(&name), recipe.diagnostics == Diagnostics::Debug);
        let object = is_c(&path).then(|| Object::compile(&path, &folder, self, is_debug));
        let object = object.transpose().with_context(cannot_build)?;
        let (module, calls) = match &object {
            Some(object) => (String::new(), c::program_call(object).with_context(cannot_build)?),
            None => (module(&path)?, ENTRY.to_owned() + if recipe.has_signature { SIGNATURE } else { "" }),
        };
        let isa = Library::isa(self)?;
        let firmware = Library::firmware(self, &isa, recipe.binding, recipe.diagnostics, guards_waits)?;
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let root = scratch.path().canonicalize()?.join("root.rs");
        fs::write(&root, [STUB_HEAD, &module, &calls].concat())?;
        let libraries = &[isa, firmware, Library::placeholders(self)?];
        let restate = |error: Error| {
            let source = fs::read_to_string(&path).unwrap_or_default();
            explain::bad_main(&error.to_string(), &name.to_string_lossy(), &source).map_or(error, Error::msg)
        };
        Program {
            folder,
            root,
            stub: Some(STUB_HEAD.to_owned() + &calls),
            object,
            is_debug,
            libraries,
            sources: self,
        }
        .build()
        .map_err(restate)
        .with_context(cannot_build)
    }
}

#[derive(Clone, Copy)]
struct Recipe {
    binding: Binding,
    diagnostics: Diagnostics,
    has_signature: bool,
}

impl Recipe {
    fn new(binding: Binding, diagnostics: Diagnostics) -> Self {
        Self { binding, diagnostics, has_signature: false }
    }
}

/// [`Sources::build`], against this release's library.
pub fn build_firmware(program: &Path, binding: Binding) -> Result<Firmware> {
    Sources::default().build(program, binding)
}

/// Builds a whole `#![no_std] #![no_main]` crate, which defines `_start` and a panic handler.
///
/// It may use `kvmsr_isa`. It is not checked, so it may fault on purpose.
pub fn build_bare(source: &Path) -> Result<Firmware> {
    let ((folder, name), sources) = (locate(source)?, &Sources::default());
    Program {
        root: folder.join(name),
        folder,
        stub: None,
        object: None,
        is_debug: false,
        libraries: &[Library::isa(sources)?],
        sources,
    }
    .build()
    .with_context(|| format!("cannot build {}", source.display()))
}

fn module(program: &Path) -> Result<String> {
    let path = program.to_str().with_context(|| format!("{} is not a UTF-8 path", program.display()))?;
    Ok(format!("#[path = {path:?}]\nmod program;\n"))
}

/// The real folder of a source file, and its name there.
fn locate(source: &Path) -> Result<(PathBuf, PathBuf)> {
    let mut folder = source.canonicalize().with_context(|| format!("cannot read {}", source.display()))?;
    ensure!(folder.is_file(), "{} is not a file", source.display());
    let name = folder.file_name().unwrap_or_default().into();
    folder.pop();
    Ok((folder, name))
}
