//! The two machines that the source gives.

use serde::{Deserialize, Serialize};

use crate::network::Shape;
use crate::top::Top;
use crate::verilog::{ExportError, Narrowing, Verilog, export_narrowed};
use crate::{BuildLimits, ConfigError, MachineConfig, axi};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Profile {
    /// Full lanes, each with its own units, on routers.
    #[default]
    Full,
    /// The board's small machine: a [`Cluster`](crate::Cluster) of narrow lanes.
    Fpga,
}

impl Profile {
    pub const ALL: [Self; 2] = [Self::Full, Self::Fpga];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Fpga => "fpga",
        }
    }

    pub const fn default_lanes(self) -> u64 {
        match self {
            Self::Full => 64,
            Self::Fpga => 4,
        }
    }

    /// Only the small machine has any. It is an error if that cannot have these lanes.
    pub fn limits(self, lanes: u64) -> Result<Option<BuildLimits>, ConfigError> {
        (self == Self::Fpga).then(|| BuildLimits::new(lanes)).transpose()
    }

    pub fn default_config(self, lanes: u64) -> Result<MachineConfig, ConfigError> {
        Ok(self.limits(lanes)?.map_or_else(MachineConfig::default, BuildLimits::config))
    }

    /// Refuses a machine that cannot be built.
    pub fn check(self, config: &MachineConfig, lanes: u64) -> Result<(), ConfigError> {
        config.check()?;
        self.limits(lanes)?.map_or(Ok(()), |limits| limits.check(config))
    }

    /// All that a program's image depends on, but for the lanes: each key in five bits, and the profile above them.
    pub fn signature(self, config: &MachineConfig) -> u64 {
        let MachineConfig { threads_per_lane, scratchpad_bytes, instruction_bytes, .. } = *config;
        let sizes = [
            threads_per_lane,
            scratchpad_bytes,
            instruction_bytes,
            config.stack_lanes(),
            config.node_lanes(),
        ];
        let kind = 2 * self as u64 + u64::from(config.merge_unit);
        sizes.iter().fold(kind, |packed, size| packed << 5 | u64::from(size.ilog2()))
    }

    /// The Verilog of a whole machine, under `kvmsr_top`.
    ///
    /// # Panics
    /// If [`check`](Self::check) refuses the machine. So do the next two.
    pub fn flat(self, config: &MachineConfig, shape: &Shape) -> Result<Verilog, ExportError> {
        let (top, narrowings) = self.top(config, shape, false);
        export_narrowed(top, &narrowings)
    }

    /// The same, with ports for a checker to follow a small machine's lanes.
    pub fn traced(self, config: &MachineConfig, shape: &Shape) -> Result<Verilog, ExportError> {
        let (top, narrowings) = self.top(config, shape, true);
        export_narrowed(top, &narrowings)
    }

    /// The same within `kvmsr_axi`, whose memory port has one of the [`BUS_BITS`](kvmsr_isa::axi::BUS_BITS).
    pub fn wrapped(
        self,
        config: &MachineConfig,
        shape: &Shape,
        bus_bits: u64,
    ) -> Result<Verilog, ExportError> {
        let (top, narrowings) = self.top(config, shape, false);
        axi::export(
            axi::Wrapped { top, config, shape, signature: self.signature(config) },
            bus_bits,
            &narrowings,
        )
    }

    fn top(self, config: &MachineConfig, shape: &Shape, is_traced: bool) -> (Top, Vec<Narrowing>) {
        match self.limits(shape.lanes).expect("the machine has been checked") {
            Some(limits) => (Top::small(config, limits, is_traced), limits.narrowings(config)),
            None => (Top::new(config, shape), Vec::new()),
        }
    }
}
