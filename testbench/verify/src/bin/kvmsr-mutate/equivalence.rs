//! Proves, with Yosys and ABC, that a fault changes nothing at its module's ports.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};

use crate::faults::Fault;

const SECONDS: u32 = 10;

/// Whether the module acts the same, from reset on, for all inputs and whatever its submodules answer.
pub fn is_proved(files: &BTreeMap<String, String>, fault: &Fault) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
    let (text, module) = (&files[&fault.file], fault.file.trim_end_matches(".v"));
    for (name, text) in [("right", text.clone()), ("wrong", fault.applied_to(text))] {
        let renamed = text.replace(&format!("module {module} ("), &format!("module {name} ("));
        fs::write(folder.path().join(name).with_extension("v"), renamed)?;
    }
    let run = |program: &str, flag: &str, script: &str| {
        let output = Command::new(program).current_dir(folder.path()).args([flag, script]).output();
        output.with_context(|| format!("cannot run `{program}`; `make mutate` installs it"))
    };
    let is_used = |name: &&String| text.contains(&format!("    {} ", name.trim_end_matches(".v")));
    let libraries: String =
        files.keys().filter(is_used).map(|name| format!("read_verilog -lib {name}; ")).collect();
    // Yosys refuses a module that holds a RAM, which then stays unproved.
    let translate = format!(
        "{libraries}read_verilog right.v wrong.v; proc -norom; expose -evert t:kvmsr_*; \
         miter -equiv -flatten right wrong miter; hierarchy -top miter; opt -keepdc -nodffe -nosdff; \
         techmap; setundef -undriven -anyseq; setundef -zero -init; aigmap; write_aiger -zinit miter.aig"
    );
    if !run("yosys", "-p", &translate)?.status.success() {
        return Ok(false);
    }
    let proof =
        run("yosys-abc", "-c", &format!("read miter.aig; strash; &get; &scorr; &put; pdr -T {SECONDS}"))?;
    Ok(String::from_utf8_lossy(&proof.stdout).contains("Property proved"))
}
