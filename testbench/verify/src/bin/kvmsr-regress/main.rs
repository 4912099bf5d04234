//! Runs the workspace's long tests, and the quick checks under coverage. `make regress` starts it.
//!
//! | Variable | Meaning |
//! |---|---|
//! | `SEED=n` | repeat a run; otherwise the seed is new |
//! | `ONLY=text` | run the tests whose names contain it, without coverage |
//! | `ONLY=coverage` | run the quick checks under coverage |
//! | `CASE=n` | of a test's numbered cases, run this one |
//! | `WAVES=1` | write each tile's waves |

mod coverage;
mod goals;
mod jobs;
mod junit;
mod table;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

use crate::jobs::{Job, Row, Settings};

const RESULTS: &str = "target/regress";
const VERILOG: &str = "rtl-out";

fn main() -> Result<ExitCode> {
    Ok(u8::from(!regress()?).into())
}

fn regress() -> Result<bool> {
    let variable = |name| env::var(name).ok().filter(|text: &String| !text.is_empty());
    let number = |name| {
        variable(name)
            .map(|text| text.parse::<u64>())
            .transpose()
            .context(format!("{name} must be a whole number"))
    };
    let (seed, only) = (number("SEED")?.unwrap_or_else(|| fastrand::u64(..1_000_000)), variable("ONLY"));
    number("CASE")?;
    let mut jobs = jobs::discover()?;
    let covers = only.as_deref().is_none_or(|only| only == "coverage");
    if covers && only.is_some() {
        jobs.retain(|job| job.gives_coverage);
    } else if let Some(only) = &only {
        let exact = jobs.iter().any(|job| job.name == *only);
        jobs.retain(|job| if exact { job.name == *only } else { job.name.contains(only) });
    }
    ensure!(!jobs.is_empty(), "no test has `{}` in its name", only.unwrap_or_default());

    let folder = std::path::absolute(RESULTS)?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    let waves = variable("WAVES").is_some_and(|value| value != "0");
    let settings = Settings { seed, folder, covers: covers && !waves, waves };
    println!("regress: {} tests, SEED={seed}", jobs.len());
    if settings.covers {
        coverage::prepare(&settings.folder, Path::new(VERILOG))?;
    }
    let mut rows = run_all(jobs, &settings);
    if only.is_none() && variable("CASE").is_none() {
        rows.push(goals::judge(&rows, seed));
    }
    if settings.covers {
        rows.push(coverage::judge(&settings.folder, Path::new(VERILOG))?);
    }
    fs::write(settings.folder.join("junit.xml"), junit::text(&rows))?;
    print!("{}", table::text(&rows));
    println!("Logs, junit.xml{} are in {RESULTS}/", if waves { " and waves" } else { " and any coverage" });
    Ok(!rows.iter().any(Row::failed))
}

fn run_all(jobs: Vec<Job>, settings: &Settings) -> Vec<Row> {
    let (waiting, rows) = (Mutex::new(jobs.into_iter()), Mutex::new(Vec::new()));
    let next = || waiting.lock().expect("taking a job does not panic").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(job) = next() {
                    let row = job.run(settings);
                    eprintln!("{:<7} {}", row.verdict.word(), row.name);
                    rows.lock().expect("adding a row does not panic").push(row);
                }
            });
        }
    });
    let mut rows = rows.into_inner().expect("every thread has ended");
    rows.sort_by(|first, second| first.name.cmp(&second.name));
    rows
}
