//! Finds the tests, and runs each in a process of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// Only a test that hangs gets this far.
const TIME_LIMIT: Duration = Duration::from_secs(30 * 60);

/// The quick tests of other packages that belong to the regression.
const OTHER_QUICK_TESTS: &str = "faults::";

pub struct Settings {
    pub seed: u64,
    pub folder: PathBuf,
    pub covers: bool,
    pub waves: bool,
}

pub struct Job {
    pub name: String,
    executable: PathBuf,
    package: PathBuf,
    pub gives_coverage: bool,
}

pub enum Verdict {
    Passed,
    Skipped(String),
    Failed { output: String, replay: String },
}

pub struct Row {
    pub name: String,
    pub verdict: Verdict,
    pub seconds: f64,
    /// Each a count and its unit.
    pub figures: Vec<(u64, String)>,
}

impl Verdict {
    pub fn word(&self) -> &'static str {
        match self {
            Self::Passed => "pass",
            Self::Skipped(_) => "skipped",
            Self::Failed { .. } => "FAIL",
        }
    }
}

impl Row {
    pub fn failed(&self) -> bool {
        matches!(self.verdict, Verdict::Failed { .. })
    }
}

/// The long tests come first, and the floods before the other quick ones, so that the cores finish together.
pub fn discover() -> Result<Vec<Job>> {
    let arguments = "test --locked --release --workspace --no-run --quiet --message-format json";
    let messages = output(Command::new("cargo").args(arguments.split(' ')))?;
    let (mut long, mut quick) = (Vec::new(), Vec::new());
    for message in messages.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
        let Some(executable) = message["executable"].as_str().filter(|_| message["profile"]["test"] == true)
        else {
            continue;
        };
        let manifest = message["manifest_path"].as_str().map(Path::new);
        let package = manifest.and_then(Path::parent).context("cargo names each test's package")?;
        let is_ours = package.ends_with("verify");
        let ignored = list(executable, &["--ignored"])?;
        for name in list(executable, &[])? {
            let is_long = ignored.contains(&name);
            let job = |name, gives_coverage| Job {
                name,
                executable: executable.into(),
                package: package.into(),
                gives_coverage,
            };
            if is_long {
                long.push(job(name, false));
            } else if is_ours || name.starts_with(OTHER_QUICK_TESTS) {
                quick.push(job(name, true));
            }
        }
    }
    quick.sort_by_key(|job| !job.name.starts_with("stress::"));
    Ok(long.into_iter().chain(quick).collect())
}

fn list(executable: &str, flags: &[&str]) -> Result<Vec<String>> {
    let listing = output(Command::new(executable).args(["--list", "--format", "terse"]).args(flags))?;
    Ok(listing.lines().filter_map(|line| line.strip_suffix(": test")).map(Into::into).collect())
}

fn output(command: &mut Command) -> Result<String> {
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

impl Job {
    pub fn run(&self, settings: &Settings) -> Row {
        let log = settings.folder.join(self.name.replace("::", ".")).with_added_extension("log");
        let started = Instant::now();
        let ended = self.execute(settings, &log, started);
        let output = String::from_utf8_lossy(&fs::read(log).unwrap_or_default()).into_owned();
        let after = |mark| output.lines().filter_map(move |line| Some(line.split_once::<&str>(mark)?.1));
        let verdict = match ended {
            Ok(()) => after("skipped: ").next().map_or(Verdict::Passed, |why| Verdict::Skipped(why.into())),
            Err(error) => {
                let case =
                    after("failed with: ").next().map_or(format!("SEED={}", settings.seed), Into::into);
                let replay = format!("make regress ONLY={} {case} WAVES=1", self.name);
                Verdict::Failed { output: format!("{}\n{error:#}", output.trim()), replay }
            }
        };
        let figures = after("figure: ").filter_map(|text| {
            let (count, unit) = text.split_once(' ')?;
            Some((count.parse().ok()?, unit.into()))
        });
        Row {
            name: self.name.clone(),
            verdict,
            seconds: started.elapsed().as_secs_f64(),
            figures: figures.collect(),
        }
    }

    fn execute(&self, settings: &Settings, log: &Path, started: Instant) -> Result<()> {
        let log = File::create(log)?;
        let mut command = Command::new(&self.executable);
        command.args(["--exact", &self.name, "--include-ignored", "--nocapture"]);
        command.current_dir(&self.package).env("CARGO_MANIFEST_DIR", &self.package);
        command
            .env("SEED", settings.seed.to_string())
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log);
        if settings.covers && self.gives_coverage {
            command.env("KVMSR_COVERAGE", settings.folder.join(PARTS));
        }
        if settings.waves {
            command.env("KVMSR_WAVES", settings.folder.join("waves").join(self.name.replace("::", ".")));
        }
        let mut child = command.spawn()?;
        while started.elapsed() < TIME_LIMIT {
            match child.try_wait()? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => bail!("the test ended with {status}"),
                None => std::thread::sleep(Duration::from_millis(50)),
            }
        }
        child.kill()?;
        child.wait()?;
        bail!("the test had not ended after {} minutes", TIME_LIMIT.as_secs() / 60)
    }
}

/// The folder that the tests write their coverage into.
pub const PARTS: &str = "coverage-parts";
