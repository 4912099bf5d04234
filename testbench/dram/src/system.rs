//! DRAMsim3 itself, or a refusal where this build lacks it.

pub use self::linked::{MemorySystem, open};

#[cfg(all(feature = "dramsim3", target_arch = "x86_64"))]
mod linked {
    use std::path::Path;

    use anyhow::{Result, anyhow};
    pub use dramsim3::MemorySystem;

    /// It writes its statistics into `folder`.
    pub fn open(configuration: &Path, folder: &Path) -> Result<MemorySystem> {
        MemorySystem::new(configuration, folder).map_err(|error| anyhow!("DRAMsim3 cannot start: {error:?}"))
    }
}

#[cfg(not(all(feature = "dramsim3", target_arch = "x86_64")))]
mod linked {
    use std::path::Path;

    use anyhow::{Result, bail, ensure};

    /// There never is one.
    pub enum MemorySystem {}

    impl MemorySystem {
        pub fn tick(&mut self, _done: impl FnMut(u64, bool)) {
            match *self {}
        }

        pub fn can_add(&self, _address: u64, _is_write: bool) -> bool {
            match *self {}
        }

        pub fn add(&mut self, _address: u64, _is_write: bool) -> bool {
            match *self {}
        }
    }

    pub fn open(_configuration: &Path, _folder: &Path) -> Result<MemorySystem> {
        ensure!(cfg!(target_arch = "x86_64"), "dram_model must be fixed here: DRAMsim3 needs an x86-64 host");
        bail!("this dram_model needs DRAMsim3: install CMake, and give Cargo `--features dramsim3`")
    }
}
