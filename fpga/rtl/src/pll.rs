//! The settings of the PLL that makes the board's clock.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use kvmsr_isa::link::OSCILLATOR_HZ;

const OSCILLATOR_MHZ: u64 = OSCILLATOR_HZ / 1_000_000;
/// From the ECP5's data sheet.
const VCO_MHZ: RangeInclusive<u64> = 400..=800;
/// Beyond these, the SDRAM's timing has not been worked out.
const CLOCKS_MHZ: RangeInclusive<u64> = 20..=65;

/// One output is fed back at the oscillator's own rate, so the phase detector runs as fast as it can. Another is the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pll {
    /// What each divides the VCO by.
    pub feedback_divisor: u64,
    pub clock_divisor: u64,
}

impl Pll {
    pub fn making(clock_mhz: u64) -> Result<Self> {
        let middle = VCO_MHZ.start().midpoint(*VCO_MHZ.end());
        let vco = VCO_MHZ
            .filter(|vco| {
                CLOCKS_MHZ.contains(&clock_mhz) && vco % OSCILLATOR_MHZ == 0 && vco % clock_mhz == 0
            })
            .min_by_key(|vco| vco.abs_diff(middle))
            .with_context(|| {
                format!(
                    "the board cannot run at {clock_mhz} MHz; take a multiple of 5 from {} to {}",
                    CLOCKS_MHZ.start(),
                    CLOCKS_MHZ.end()
                )
            })?;
        Ok(Self { feedback_divisor: vco / OSCILLATOR_MHZ, clock_divisor: vco / clock_mhz })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_clock_that_it_suggests_is_made_exactly() {
        for clock in CLOCKS_MHZ.step_by(5) {
            let Pll { feedback_divisor, clock_divisor } = Pll::making(clock).unwrap();
            assert!(25 * feedback_divisor == clock * clock_divisor && (16..=32).contains(&feedback_divisor));
        }
        assert!([0, 47, 100].into_iter().all(|clock| Pll::making(clock).is_err()));
    }
}
