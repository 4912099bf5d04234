//! What can differ between two bitstreams.

use anyhow::{Context, Result, ensure};
use kvmsr_hdl::{BuildLimits, Cluster, MachineConfig};
use kvmsr_isa::link::{BAUD, BAUD_TOLERANCE, usb_rate};

use crate::pll::Pll;

/// A receiver needs a few samples of each bit, and a timer has sixteen bits.
pub const DIVISORS: std::ops::RangeInclusive<f64> = 4.0..=4000.0;

#[derive(Clone, Debug)]
pub struct Design {
    /// It has the clock.
    pub config: MachineConfig,
    pub limits: BuildLimits,
    pub pll: Pll,
    /// The clock cycles in one bit on the serial line. It is rounded to sixteenths.
    pub divisor: f64,
}

/// How a board differs from the default of its size.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Choices {
    /// How many lanes the board has: 1, 2, 4 or 8
    #[arg(long, default_value_t = 4, value_name = "N")]
    pub lanes: u64,
    /// Its clock [default: the fastest that this size reaches]
    #[arg(long, value_name = "MHZ")]
    pub clock_mhz: Option<u64>,
    /// The rate of its serial line
    #[arg(long, default_value_t = BAUD, value_name = "N")]
    pub baud: u64,
}

impl Design {
    /// It is an error if the PLL cannot make the clock, or either end of the serial line its rate.
    pub fn new(Choices { lanes, clock_mhz, baud }: Choices) -> Result<Self> {
        let limits = BuildLimits::new(lanes)?;
        let mut config = limits.config();
        config.clock_mhz = clock_mhz.unwrap_or(config.clock_mhz);
        let pll = Pll::making(config.clock_mhz)?;
        let rate = usb_rate(baud).with_context(|| {
            format!("the board's USB port cannot make {baud} baud within {BAUD_TOLERANCE}%; try 2000000, 1000000 or 115200")
        })?;
        let clock_hz = config.clock_mhz * 1_000_000;
        let divisor = clock_hz as f64 / rate as f64;
        // In this range, rounding to sixteenths is off by under 1%.
        ensure!(
            DIVISORS.contains(&divisor),
            "the board cannot make {baud} baud: it needs at least {}",
            clock_hz / *DIVISORS.end() as u64
        );
        Ok(Self { config, limits, pll, divisor })
    }

    pub fn clock_hz(&self) -> u64 {
        self.config.clock_mhz * 1_000_000
    }

    pub(crate) fn cluster(&self) -> Cluster {
        Cluster::new(&self.config, self.limits, false)
    }

    pub(crate) fn sixteenths_in_a_bit(&self) -> u64 {
        (16.0 * self.divisor).round() as u64
    }
}
