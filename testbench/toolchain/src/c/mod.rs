//! Programs and kernels in C.

mod compile;
mod header;

use anyhow::{Context, Result};
use object::{Object as _, ObjectSymbol};

pub use self::compile::{Object, is_c};
use crate::source_line::Elf;

/// The Rust that makes a whole program of an object file. The macros of `kvmsr.h` have left what it needs in the symbols.
pub fn program_call(object: &Object) -> Result<String> {
    let elf = Elf::parse(&*object.bytes)?;
    let size_of = |name: &str| {
        elf.symbol_by_name(name).filter(|symbol| symbol.is_definition()).map(|symbol| symbol.size())
    };
    let bytes = size_of("kv__arguments")
        .context("it does not use `KV_ARGUMENTS`, which says what `kv_main` takes")?;
    size_of("kv_main").context("it does not define `uint64_t kv_main(kv_args *args)`")?;
    let jobs = elf.symbols().filter_map(|symbol| symbol.name().ok()?.strip_prefix("kv__map__"));
    let job = |name| match size_of(&format!("kv__combiner__{name}")) {
        Some(size) => format!(" {name:?}: {};", size - 1),
        None => format!(" {name:?};"),
    };
    Ok(format!("kvmsr_firmware::c_program!(words = {};{});\n", bytes / 8, jobs.map(job).collect::<String>()))
}
