//! Proves the assertions that the exported Verilog carries, with no bench and no assumption.
//!
//! Each is tried in its own module, whose inputs are then free, and then in each module around it, up to the tile.
//! A RAM may give anything at each read. `unproved.txt` lists those that rest on more, and all others must hold.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use kvmsr_export::netlist::Role;
use kvmsr_hdl::verilog::Verilog;

use crate::tools::{abc, outputs, yosys};

const UNPROVED: &str = include_str!("../unproved.txt");
/// For one assertion in one module, and for its last try, in the whole design. Those that hold take a small part of that.
const SECONDS: u32 = 10;
const LAST_SECONDS: u32 = 60;

/// One instance of an assertion.
#[derive(Clone)]
struct Claim {
    /// From the module in which it is tried.
    path: String,
    /// Its module and its name, with a dot between.
    name: String,
}

/// Proves all of a design's assertions but the listed ones, and says how many there were.
pub fn prove(folder: &Path, label: &str, design: &Verilog) -> Result<String> {
    let lines = UNPROVED.lines().filter_map(|line| line.strip_prefix(label)?.strip_prefix(": "));
    let listed = Vec::from_iter(lines.flat_map(str::split_whitespace));
    let mut prover = Prover { folder, design, listed, met: Vec::new(), open: BTreeMap::new() };
    let mut open = Vec::from_iter(prover.open_in(&design.top)?.into_iter().map(|claim| claim.name));
    open.sort();
    open.dedup();
    ensure!(open.is_empty(), "these are not proved: {}", open.join(", "));
    let Prover { listed, met, .. } = prover;
    if let Some(stale) = listed.iter().find(|name| !met.iter().any(|other| other == *name)) {
        anyhow::bail!("unproved.txt lists `{stale}`, which it does not have");
    }
    Ok(format!("{} of its {} assertions hold for all time", met.len() - listed.len(), met.len()))
}

struct Prover<'a> {
    folder: &'a Path,
    design: &'a Verilog,
    listed: Vec<&'static str>,
    /// The name of every assertion so far.
    met: Vec<String>,
    open: BTreeMap<String, Vec<Claim>>,
}

impl Prover<'_> {
    /// The assertions in and below a module that do not hold for every input of it.
    fn open_in(&mut self, module: &str) -> Result<Vec<Claim>> {
        if let Some(open) = self.open.get(module) {
            return Ok(open.clone());
        }
        let (netlist, mut claims) = (self.design.netlist(module), Vec::new());
        for net in netlist.nets.iter().filter(|net| net.role == Role::Assertion) {
            let name = format!("{}.{}", module.trim_start_matches("kvmsr_"), net.name);
            if !self.listed.contains(&name.as_str()) {
                claims.push(Claim { path: format!("holds_{}", net.name), name: name.clone() });
            }
            self.met.push(name);
        }
        for child in netlist.children.iter().map(|child| &child.interface) {
            let within = |claim: Claim| Claim { path: format!("{}.{}", child.instance, claim.path), ..claim };
            claims.extend(self.open_in(&child.module)?.into_iter().map(within));
        }
        if !claims.is_empty() {
            claims = self.unproved(module, claims)?;
        }
        self.open.insert(module.into(), claims.clone());
        Ok(claims)
    }

    fn unproved(&self, module: &str, claims: Vec<Claim>) -> Result<Vec<Claim>> {
        let wires = Vec::from_iter(claims.iter().map(|claim| format!("w:{}.fails", claim.path))).join(" ");
        let script = format!(
            "read_verilog -formal -defer kvmsr_*.v; hierarchy -top {module}; script free_inputs.ys; \
             expose {wires}; script to_gates.ys; write_aiger -zinit -map {module}.txt {module}.aig"
        );
        yosys(self.folder, module, &["-p", &script])?;
        let (names, mut open) = (outputs(self.folder, module)?, Vec::new());
        ensure!(names.len() == claims.len(), "{module} has {} outputs for {wires}", names.len());
        for claim in claims {
            let output = names.iter().position(|name| *name == claim.path).expect("each has been exposed");
            let is_hopeless = open.iter().any(|other: &Claim| other.name == claim.name);
            if is_hopeless || !self.holds(module, &claim, output)? {
                open.push(claim);
            }
        }
        Ok(open)
    }

    /// The search's time depends much on the form of the circuit. So the last try is repeated with another form.
    fn holds(&self, module: &str, claim: &Claim, output: usize) -> Result<bool> {
        let (seconds, rewrites): (u32, &[&str]) =
            if module == self.design.top { (LAST_SECONDS, &["", "dc2;"]) } else { (SECONDS, &[""]) };
        for rewrite in rewrites {
            let proof = format!("cone -s -O {output}; scleanup; {rewrite} pdr -T {seconds}");
            if abc(self.folder, module, &claim.path.replace('.', "-"), &proof)?.contains("Property proved") {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
