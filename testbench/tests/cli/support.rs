use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kvmsr_isa::binding::Binding;
use serde_json::Value;
use tempfile::TempDir;

use crate::skip::skip;

/// The second machine: the smallest lane that the built-in programs must run on.
pub const SMALL: &str = "--set threads_per_lane=4 --set event_queue_depth=2 --set scratchpad_bytes=8192 --set instruction_bytes=16384";

/// The flags for each binding on 1, 8 and 64 lanes of the default machine, and on 8 of the small one.
pub fn every_machine() -> impl Iterator<Item = String> {
    [(1, ""), (8, ""), (64, ""), (8, SMALL)].into_iter().flat_map(|(lanes, machine)| {
        Binding::ALL
            .iter()
            .map(move |binding| format!("--lanes {lanes} --binding {} {machine}", binding.name()))
    })
}

/// The flags for a number of lanes and a binding drawn at random.
pub fn random_machine(rng: &mut fastrand::Rng) -> String {
    let (lanes, binding) = (1 << rng.u32(0..6), rng.choice(Binding::ALL).unwrap().name());
    format!("--lanes {lanes} --binding {binding}")
}

/// It says so if the program is not.
pub fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("-V").output().is_ok();
    if !found {
        skip(&format!("`{program}` is not installed"));
    }
    found
}

/// One that `make regress` installs with pip. `None`, with a message, if it has not.
pub fn python_tool(name: &str) -> Option<Command> {
    let folder = kvmsr_toolchain::cache::root().unwrap().join("tools/checks/python/bin");
    if !folder.join("fusesoc").exists() {
        skip("cocotb and FuseSoC are not installed");
        return None;
    }
    Some(Command::new(folder.join(name)))
}

/// A folder to run a command in, and the command: `kvmsr`, unless it is changed.
pub struct Folder(TempDir, PathBuf);

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap(), env!("CARGO_BIN_EXE_kvmsr").into())
    }

    pub fn running(self, command: PathBuf) -> Self {
        Self(self.0, command)
    }

    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, content);
        folder
    }

    /// One that has an R-MAT graph, `g.txt`.
    pub fn with_rmat(scale: u32) -> Self {
        let folder = Self::new();
        folder.pass(&format!("gen rmat --scale {scale} --output g.txt"));
        folder
    }

    /// One in which `data` is the shared folder of outside data. `None`, with a message, if that is absent.
    pub fn with_shared_data() -> Option<Self> {
        let Ok(data) = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").canonicalize() else {
            skip("../shared/data is absent");
            return None;
        };
        let folder = Self::new();
        std::os::unix::fs::symlink(data, folder.path("data")).unwrap();
        Some(folder)
    }

    /// Copies files into it, from their paths in the checkout.
    pub fn and(self, paths: &[&str]) -> Self {
        for path in paths.iter().map(|path| Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)) {
            fs::copy(&path, self.0.path().join(path.file_name().unwrap())).unwrap();
        }
        self
    }

    /// The report of a run that passes.
    #[track_caller]
    pub fn report(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.pass(&format!("run {arguments} --report -"))).unwrap()
    }

    #[track_caller]
    pub fn cycles(&self, arguments: &str) -> u64 {
        self.report(arguments)["cycles"].as_u64().unwrap()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        let file = fs::File::open(self.path(name)).unwrap();
        match name.ends_with(".gz") {
            true => std::io::read_to_string(flate2::read::GzDecoder::new(file)).unwrap(),
            false => std::io::read_to_string(file).unwrap(),
        }
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// The names in a folder within it, hidden ones too, in order.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.1);
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        // Tests already run side by side.
        command.env("KVMSR_THREADS", "1");
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    #[track_caller]
    pub fn pass(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "kvmsr {arguments}\n{}", ran.stderr);
        ran.stdout
    }

    /// Checks the exit status, and that the message has each of the texts.
    #[track_caller]
    pub fn fail(&self, arguments: &str, status: i32, texts: &[&str]) {
        let ran = self.run(arguments);
        assert_eq!(ran.status, status, "kvmsr {arguments}\n{}", ran.stderr);
        texts.iter().for_each(|text| assert!(ran.stderr.contains(text), "no {text:?} in:\n{}", ran.stderr));
    }

    /// The result of a run that passes, without its header.
    #[track_caller]
    pub fn table(&self, arguments: &str) -> Table {
        Table::parse(self.pass(&format!("run {arguments} --output -")).split_once('\n').unwrap().1)
    }
}

#[derive(Debug, PartialEq)]
pub struct Table(pub Vec<Vec<String>>);

impl Table {
    pub fn parse(text: &str) -> Self {
        Self(text.lines().map(|line| line.split_whitespace().map(Into::into).collect()).collect())
    }

    pub fn column<T: std::str::FromStr<Err: std::fmt::Debug>>(&self, index: usize) -> Vec<T> {
        self.0.iter().map(|row| row[index].parse().unwrap()).collect()
    }
}

#[track_caller]
pub fn assert_close(found: &[f64], expected: &[f64], relative: f64) {
    assert_eq!(found.len(), expected.len());
    for (index, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert!((found - expected).abs() <= relative * expected.abs(), "row {index}: {found} for {expected}");
    }
}

/// Whether a command succeeded, and all that it printed.
pub fn outcome(command: &mut Command) -> (bool, String) {
    let ran = command.output().unwrap();
    (ran.status.success(), String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into())
}
