//! What lock step has seen of a run.

use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::Kind;

/// Starts a difference that is the program's fault, and not the hardware's.
pub(crate) const PROGRAM_IS_WRONG: &str = "the program is wrong";

/// What the model has followed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Followed {
    pub instructions: u64,
    /// Those whose result the manual leaves undefined, so that it was taken and not compared.
    pub undefined: u64,
    pub handlers: u64,
    pub alarms: u64,
    pub detours: u64,
    pub merges: u64,
    pub evictions: u64,
    /// A bit for each kind of instruction that retired, and for each cause of a stop.
    pub kinds: u64,
    pub causes: u64,
    /// The cycle in which the last instruction retired.
    pub last_retired: u64,
}

impl Followed {
    /// The kinds of instruction that never retired.
    pub fn missed_kinds(&self) -> Vec<Kind> {
        Kind::ALL.iter().copied().filter(|&kind| self.kinds >> kind as u32 & 1 == 0).collect()
    }

    /// The causes for which no lane stopped.
    pub fn missed_causes(&self) -> Vec<Cause> {
        Cause::ALL.iter().copied().filter(|&cause| self.causes >> cause as u32 & 1 == 0).collect()
    }
}

impl std::ops::AddAssign for Followed {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.undefined += other.undefined;
        self.handlers += other.handlers;
        self.alarms += other.alarms;
        self.detours += other.detours;
        self.merges += other.merges;
        self.evictions += other.evictions;
        self.kinds |= other.kinds;
        self.causes |= other.causes;
        self.last_retired = self.last_retired.max(other.last_retired);
    }
}
