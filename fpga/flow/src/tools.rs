//! Runs Yosys and nextpnr in a folder of their own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kvmsr_hdl::verilog::Verilog;
use kvmsr_toolchain::cache;
use serde_json::Value;

/// The tools see only relative paths, as their WebAssembly builds need.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(name: &str) -> Result<Self> {
        let path = Path::new(BUILD).join(name);
        fs::create_dir_all(&path)?;
        Ok(Self(path))
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    pub fn write(&self, file: &str, text: &str) -> Result<()> {
        fs::write(self.path(file), text)
            .with_context(|| format!("cannot write {}", self.path(file).display()))
    }

    pub fn read(&self, file: &str) -> Result<String> {
        fs::read_to_string(self.path(file))
            .with_context(|| format!("cannot read {}", self.path(file).display()))
    }

    pub fn json(&self, file: &str) -> Result<Value> {
        Ok(serde_json::from_str(&self.read(file)?)?)
    }

    /// Empties it, and then gives it these modules in one file, `rtl.v`.
    pub fn start_with(&self, verilog: &Verilog) -> Result<()> {
        fs::remove_dir_all(&self.0)?;
        fs::create_dir(&self.0)?;
        self.write("rtl.v", &verilog.files.values().map(String::as_str).collect::<String>())
    }

    pub fn yosys(&self, step: &str, script: &str) -> Result<()> {
        self.write(&format!("{step}.ys"), script)?;
        self.run(step, "yosys", &format!("-d -s {step}.ys"))
    }

    /// Its output goes to `STEP.log`.
    pub fn run(&self, step: &str, tool: &str, arguments: &str) -> Result<()> {
        self.run_watched(step, tool, arguments, |_| Ok(()))
    }

    /// The tool is stopped when `check` refuses its output so far.
    pub fn run_watched(
        &self,
        step: &str,
        tool: &str,
        arguments: &str,
        check: fn(&str) -> Result<()>,
    ) -> Result<()> {
        let name = format!("{step}.log");
        eprintln!("fpga: running {tool}; see {}", self.path(&name).display());
        let (mut command, log) = (Command::new(program(tool)?), File::create(self.path(&name))?);
        command.current_dir(&self.0).args(arguments.split(' ')).stdout(log.try_clone()?).stderr(log);
        let mut process =
            command.spawn().with_context(|| format!("cannot run {tool}; `make fpga` installs it"))?;
        while process.try_wait()?.is_none() {
            std::thread::sleep(Duration::from_secs(1));
            if let Err(refusal) = check(&String::from_utf8_lossy(&fs::read(self.path(&name))?)) {
                process.kill()?;
                process.wait()?;
                return Err(refusal);
            }
        }
        if !process.wait()?.success() {
            let log = self.read(&name)?;
            let errors: Vec<_> = log.lines().filter(|line| line.contains("ERROR")).collect();
            bail!("{tool} failed: {}", errors.join("\n"));
        }
        Ok(())
    }
}

/// `scripts/setup` links each tool here, wherever it found or put it.
pub fn program(tool: &str) -> Result<PathBuf> {
    Ok(cache::root()?.join("tools/fpga/bin").join(tool))
}

pub const BUILD: &str = "fpga/build";
