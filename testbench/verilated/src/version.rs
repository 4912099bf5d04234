//! Which Verilator runs, and whether it is one that `model.cpp` is written for.

use std::fmt;
use std::process::Command;

use anyhow::Result;
use kvmsr_toolchain::cache;

/// A release of Verilator, counted as its headers do but for the last three digits: 5006 is 5.006.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub(crate) u32);

impl Version {
    /// Older ones schedule a model in another way. `scripts/setup` has the same number.
    pub const OLDEST: Self = Self(5006);
    /// A newer one may have moved the internals that the crate's documentation lists.
    pub const NEWEST_TESTED: Self = Self(5052);

    /// Reads what `verilator --version` prints.
    pub fn parse(banner: &str) -> Option<Self> {
        let (major, minor) = banner.split_whitespace().nth(1)?.split_once('.')?;
        Some(Self(1000 * u32::from(major.parse::<u8>().ok()?) + u32::from(minor.parse::<u16>().ok()?)))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// The Verilator to run: the one that set-up put in the cache, or else the one on `PATH`.
pub fn verilator() -> Result<Command> {
    let installed = cache::root()?.join("tools/verilator/bin/verilator");
    Ok(Command::new(if installed.exists() { installed } else { "verilator".into() }))
}
