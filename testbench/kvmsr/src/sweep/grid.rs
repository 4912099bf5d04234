//! The points of a sweep: every combination of the values given.

use crate::command::config;
use crate::command::flags::{SimulationFlags, bindings};
use anyhow::{Context, Result, ensure};
use kvmsr_hdl::{Key, MachineConfig, Profile};
use kvmsr_isa::binding::Binding;

const MOST_POINTS: usize = 1000;

pub const LANES: &str = "lanes";
pub const BINDING: &str = "binding";

#[derive(clap::Args)]
#[group(id = "grid")]
#[command(next_help_heading = "Points")]
pub struct Flags {
    /// Sizes of the machine: powers of two
    #[arg(long, global = true, default_value = "64", value_name = "N,N", value_delimiter = ',')]
    lanes: Vec<u64>,
    /// Where maps and reduces run
    #[arg(long, global = true, default_value = Binding::default().name(), value_name = "NAME,NAME")]
    #[arg(value_delimiter = ',', value_parser = bindings(), ignore_case = true)]
    binding: Vec<Binding>,
    /// Values for a key of the configuration. Give it again for another key
    #[arg(long, global = true, value_name = "KEY=A,B")]
    vary: Vec<String>,
}

pub struct Point {
    pub lanes: u64,
    pub binding: Binding,
    pub config: MachineConfig,
}

impl Flags {
    /// Refuses a value that no machine takes. Values that only clash with each other make a point that fails.
    pub fn read(&self, simulation: &SimulationFlags) -> Result<Vec<Point>> {
        let (sizes, bindings) = (distinct(&self.lanes), distinct(&self.binding));
        for &lanes in &sizes {
            simulation.target(Profile::Full, lanes, MachineConfig::default(), None)?;
        }
        let (mut configs, mut varied) =
            (vec![simulation.with_dram(simulation.config.read_unchecked()?)?], Vec::new());
        for text in &self.vary {
            let (key, values) = read_variation(text)?;
            ensure!(!varied.contains(&key), "--vary {text}: {key} is varied twice");
            let points = sizes.len() * bindings.len() * configs.len() * values.len();
            ensure!(points <= MOST_POINTS, "--vary {text}: a sweep has at most {MOST_POINTS} points");
            varied.push(key);
            let with = |mut config: MachineConfig, value| config.set(key, value).map(|()| config);
            let all =
                configs.iter().flat_map(|config| values.iter().map(|&value| with(config.clone(), value)));
            configs = all.collect::<Result<_, _>>()?;
        }
        let mut points = Vec::new();
        for &lanes in &sizes {
            for &binding in &bindings {
                points.extend(configs.iter().map(|config| Point { lanes, binding, config: config.clone() }));
            }
        }
        Ok(points)
    }
}

fn read_variation(text: &str) -> Result<(&'static str, Vec<u64>)> {
    let place = || format!("--vary {text}");
    let (name, values) = text.split_once('=').with_context(|| format!("{}: it must be KEY=A,B", place()))?;
    let read = |value| config::read_setting(name, value, &place());
    let settings = values.split(',').map(read).collect::<Result<Vec<_>>>()?;
    Ok((settings[0].0, distinct(&settings).into_iter().map(|(_, value)| value).collect()))
}

fn distinct<T: Copy + PartialEq>(values: &[T]) -> Vec<T> {
    let firsts = values.iter().enumerate().filter(|&(index, value)| !values[..index].contains(value));
    firsts.map(|(_, &value)| value).collect()
}

impl Point {
    /// Its lanes, its binding and its value of each key, by name and as users write them.
    pub fn coordinates(&self) -> Vec<(&'static str, String)> {
        let keys = self.config.entries().into_iter().map(|(key, value)| (key.name, key.text(value)));
        [(LANES, self.lanes.to_string()), (BINDING, self.binding.name().into())]
            .into_iter()
            .chain(keys)
            .collect()
    }
}

pub fn keys() -> impl Iterator<Item = Key> {
    MachineConfig::default().entries().into_iter().map(|(key, _)| key)
}
