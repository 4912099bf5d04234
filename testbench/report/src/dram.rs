//! The report's `dram`, for a model with banks and rows.

use kvmsr_sim::DramUse;
use kvmsr_toolchain::cache;
use serde::Serialize;

/// Of all stacks together.
#[derive(Serialize)]
pub struct DramFigures {
    /// Of the checked values of its configuration, so a remark or a key's place does not change it.
    config_sha256: String,
    ignored_keys: Vec<String>,
    pub stacks: u64,
    burst_bytes: u64,
    reads: u64,
    writes: u64,
    row_hits: u64,
    pub row_hit_rate: f64,
    /// Over the whole run.
    pub gigabytes_per_second: f64,
    pub peak_gigabytes_per_second: f64,
    pub mean_read_ns: f64,
    pub energy_pj: f64,
}

impl DramFigures {
    pub fn new(DramUse { device, stacks, activity }: &DramUse, seconds: f64) -> Self {
        let bursts = activity.reads + activity.writes;
        Self {
            config_sha256: cache::sha256(device.text()),
            ignored_keys: device.ignored_keys().into(),
            stacks: *stacks,
            burst_bytes: device.burst_bytes,
            reads: activity.reads,
            writes: activity.writes,
            row_hits: activity.row_hits,
            row_hit_rate: activity.row_hit_rate(),
            gigabytes_per_second: (bursts * device.burst_bytes) as f64 / (seconds * 1e9).max(1.0),
            peak_gigabytes_per_second: device.peak_bytes_per_ns() * *stacks as f64,
            mean_read_ns: activity.mean_read_ns(),
            energy_pj: activity.energy_pj,
        }
    }
}
