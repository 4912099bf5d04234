//! Whether a run fits the host's memory.

use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::DecimalBytes;

use super::system_limits;

const OVERRIDE: &str = "KVMSR_MEMORY_BYTES";

/// Caches, stacks and buffers fill as work arrives: by about this much for each byte of data.
const STATE_PER_DATA_BYTE: u64 = 8;

/// The address space that is left alone. glibc grows a thread's heap by mapping 128 MiB, and the process aborts if it cannot.
const ALLOCATOR_BYTES: u64 = 192 << 20;

/// A larger machine keeps only the pages that it uses. This one has about 4,096 lanes.
const MOST_IN_FULL: u64 = 1 << 30;

/// The host memory that a simulated machine takes, without its DRAM. Only pages that are used count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Footprint {
    /// When it has had next to no work.
    pub least: u64,
    /// When all its RAMs have been used. It takes this much address space from the start.
    pub most: u64,
}

/// What the host has left for a machine and its data, as of just before they are made.
pub struct MemoryBudget {
    machine: Footprint,
    memory: u64,
    address_space: u64,
}

impl MemoryBudget {
    pub fn for_machine(machine: Footprint) -> Result<Self> {
        let Some(text) = std::env::var_os(OVERRIDE).filter(|text| !text.is_empty()) else {
            let root = Path::new("/");
            let (memory, address_space) =
                (system_limits::free_memory(root), system_limits::free_address_space(root));
            // The table of pages takes a share too.
            let address_space = address_space.saturating_sub(ALLOCATOR_BYTES + address_space / 32);
            return Ok(Self { machine, memory, address_space });
        };
        let memory = text.to_str().and_then(|text| text.parse().ok());
        let memory =
            memory.with_context(|| format!("{OVERRIDE}={}: it must be a whole number", text.display()))?;
        Ok(Self { machine, memory, address_space: u64::MAX })
    }

    /// Whether the machine would take only a small part of the host's memory, even with all its RAMs in use.
    pub fn has_plenty(&self) -> bool {
        self.machine.most <= MOST_IN_FULL.min(self.memory / 8)
    }

    /// Data beyond this is sure to be refused.
    pub fn most_data(&self) -> u64 {
        self.memory.min(self.address_space.saturating_sub(self.machine.most))
    }

    /// Refuses a run that would not fit. Before the input is placed, its bytes are not known.
    pub fn check(&self, data: Option<u64>) -> Result<()> {
        let (Footprint { least, most }, bytes) = (self.machine, data.unwrap_or(0));
        let used = least.saturating_add(bytes.saturating_mul(STATE_PER_DATA_BYTE)).min(most);
        for (machine, free, kind) in
            [(used, self.memory, "memory"), (most, self.address_space, "address space")]
        {
            if machine.saturating_add(bytes) > free {
                let [all, machine, bytes, free] =
                    [machine.saturating_add(bytes), machine, bytes, free].map(DecimalBytes);
                let need = match data {
                    Some(_) => format!(
                        "about {all} of host {kind}, {machine} for the machine and {bytes} for the data"
                    ),
                    None => format!("at least {all} of host {kind} for the machine alone"),
                };
                bail!(
                    "the run would need {need}, and {free} is free; \
                     use fewer lanes or a smaller input, or set {OVERRIDE} to what it may take"
                );
            }
        }
        Ok(())
    }
}
