//! Has Yosys turn each module, with its faults and without its submodules, into gates.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache;

use super::graph::Gates;
use crate::faults::Fault;
use crate::planting::with_faults;

/// The input with a bit for each fault.
pub const SELECTOR: &str = "mutants";

/// A submodule's port becomes one of the module's own, named `INSTANCE.PORT`.
const TRANSLATE: &str = "read_verilog -lib children.v; read_verilog own.v; proc -norom; opt_expr -mux_undef; \
    expose -evert t:kvmsr_*; opt_clean; techmap; setundef -undriven -zero; aigmap; opt_clean; \
    write_aiger -ascii -symbols gates.aag";

pub fn gates(design: &Verilog, module: &str, faults: &[Fault]) -> Result<Gates> {
    let file = format!("{module}.v");
    let own = with_faults(&file, &design.files[&file], faults, |index| format!("{SELECTOR}[{index}]"));
    let heading = format!("module {module} (");
    let own = own.replacen(&heading, &format!("{heading} input wire [{}:0] {SELECTOR},", faults.len()), 1);
    let mut children =
        Vec::from_iter(design.netlist(module).children.iter().map(|child| &child.interface.module));
    children.sort();
    children.dedup();
    let children =
        String::from_iter(children.into_iter().map(|child| design.files[&format!("{child}.v")].as_str()));
    let folder = cache::entry("gates", &[TRANSLATE, &own, &children].map(str::as_bytes), |folder| {
        fs::write(folder.join("own.v"), &own)?;
        fs::write(folder.join("children.v"), &children)?;
        let ran = Command::new("yosys").current_dir(folder).args(["-q", "-p", TRANSLATE]).output();
        let ran = ran.context("cannot run `yosys`; `make mutate` installs it")?;
        ensure!(ran.status.success(), "Yosys refuses {module}: {}", String::from_utf8_lossy(&ran.stderr));
        Ok(())
    })?;
    Gates::parse(&fs::read_to_string(folder.join("gates.aag"))?)
}
