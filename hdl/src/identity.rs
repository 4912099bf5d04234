//! What a board tells a host about itself.

use kvmsr_isa::link::{OSCILLATOR_HZ, SIGNATURE};

use crate::{ConfigError, MachineConfig};

#[derive(Clone, Debug)]
pub struct Identity {
    pub lanes: u64,
    /// The global memory that programs may use.
    pub memory_bytes: u64,
    /// That of the cluster.
    pub verilog_sha256: [u8; 32],
    pub config: MachineConfig,
}

impl Identity {
    /// A board has this many words of it. Those that it does not use are zero.
    pub const WORDS: u64 = 32;

    pub fn words(&self) -> Vec<u64> {
        let hash = self.verilog_sha256.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let values = self.config.entries().into_iter().map(|(_, value)| value);
        [SIGNATURE, self.lanes, self.memory_bytes].into_iter().chain(hash).chain(values).collect()
    }

    /// `None` if they are of another version of the link.
    pub fn from_words(words: &[u64]) -> Result<Option<Self>, ConfigError> {
        let [SIGNATURE, lanes, memory_bytes, a, b, c, d, ref values @ ..] = *words else { return Ok(None) };
        let mut config = MachineConfig::default().without_mechanisms();
        // A key that is newer than the bitstream has no value. One that does not state its clock runs on the oscillator.
        config.clock_mhz = OSCILLATOR_HZ / 1_000_000;
        for ((key, _), &value) in config.entries().into_iter().zip(values).filter(|(_, value)| **value != 0) {
            config.set(key.name, value)?;
        }
        let verilog_sha256 = std::array::from_fn(|byte| [a, b, c, d][byte / 8].to_le_bytes()[byte % 8]);
        Ok(Some(Self { lanes, memory_bytes, verilog_sha256, config }))
    }
}
