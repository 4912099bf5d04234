//! Verilates the default machine's tiles and builds the built-in programs, to link and embed them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result};
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::binding::Binding;
use kvmsr_toolchain::{Diagnostics, Sources};

const PROGRAMS: &str = "../kvmsr-firmware/programs";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={PROGRAMS}");
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    thread::scope(|scope| {
        let programs = scope.spawn(|| embed_programs(&out));
        link_tiles(&out)?;
        programs.join().expect("the firmware build does not panic")
    })
}

fn link_tiles(out: &Path) -> Result<()> {
    let tiles = kvmsr_hdl::tiles(&MachineConfig::default())?;
    let compiled = thread::scope(|scope| {
        let jobs = tiles
            .each_ref()
            .map(|tile| scope.spawn(|| kvmsr_verilated::compile(&kvmsr_flatten::fast_text(tile))));
        jobs.map(|job| job.join().expect("compiling does not panic"))
    });
    let compiled = compiled.into_iter().collect::<Result<Vec<_>>>()?;
    // An archive keeps only the names of its members, and the cache gives every object the same one.
    let objects = compiled.iter().map(|[model, _]| model).chain([&compiled[0][1]]);
    let mut build = cc::Build::new();
    for (index, object) in objects.enumerate() {
        let copy = out.join(format!("tile{index}.o"));
        fs::copy(object, &copy)?;
        build.object(copy);
    }
    build.cpp(true).try_compile("tiles")?;
    println!("cargo::rustc-env=KVMSR_VERILOG_SHA256={}", kvmsr_verilated::sha256(&tiles));
    Ok(())
}

fn embed_programs(out: &Path) -> Result<()> {
    let mut table = String::new();
    for entry in fs::read_dir(PROGRAMS)? {
        let source = entry?.path();
        let Some(name) = source.file_name().and_then(|name| name.to_str()?.strip_suffix(".rs")) else {
            continue;
        };
        for &binding in Binding::ALL {
            let elf = out.join(format!("{name}-{}.elf", binding.name()));
            fs::write(&elf, Sources::default().build_with(&source, binding, Diagnostics::Off)?.elf())?;
            writeln!(table, "({name:?}, Binding::{binding:?}, include_bytes!({elf:?})),")?;
        }
    }
    Ok(fs::write(out.join("programs.rs"), format!("&[{table}]"))?)
}
