//! `kvmsr sweep`: a project's sweep, with estimates of area.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_hdl::MachineConfig;
use kvmsr_host::sweep::{self, Area};
use kvmsr_isa::binding::Binding;
use kvmsr_sim::Platform;
use kvmsr_toolchain::Firmware;

use crate::Application;
use crate::estimates::{Size, Synthesizer};

#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    sweep: sweep::Flags,
    /// Estimate each point's area too, with Yosys
    #[arg(long, global = true, help_heading = "Results")]
    area: bool,
    /// The same, with µm² in this library of standard cells
    #[arg(long, global = true, value_name = "FILE", help_heading = "Results")]
    liberty: Option<PathBuf>,
}

impl Flags {
    pub fn run<A: Application>(
        &self,
        platform: &Platform,
        name: &str,
        input: &Path,
        open: impl FnOnce() -> Result<A>,
        build: impl Fn(Binding, bool) -> Result<Firmware>,
    ) -> Result<bool> {
        let wants_area = self.area || self.liberty.is_some();
        let synthesizer = wants_area.then(|| Synthesizer::new(self.liberty.as_deref())).transpose()?;
        let estimate = synthesizer.map(|tool| {
            move |config: &MachineConfig, lanes| {
                let Size { cells, flip_flops, ram_bits, area_um2 } = tool.area(config, lanes)?.total;
                Ok(Area { cells, flip_flops, ram_bits, area_um2 })
            }
        });
        self.sweep.run(platform, name, input, estimate.as_ref().map(|estimate| estimate as _), open, build)
    }
}
