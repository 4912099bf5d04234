//! Control and status registers.

/// Hands the register list to the caller's `enumeration!` macro.
#[macro_export]
macro_rules! csr_definitions {
    () => {
        enumeration! {
            /// A control and status register.
            Csr {
                /// Floating-point exception flags. One set serves the lane's threads.
                Fflags,
                /// Floating-point rounding mode. One mode serves the lane's threads.
                Frm,
                /// Both of the above.
                Fcsr,
                /// The machine's cycle count.
                Cycle,
                /// Instructions that this lane has retired.
                Instret,
                /// The most task threads that may be alive. It starts at 0, which holds tasks in their queue.
                TaskLimit,
                /// The same for reduce threads.
                ReduceLimit,
                /// Tasks and reduces that this lane has sent.
                Opened,
                /// Task and reduce threads that have ended here.
                Closed,
                /// Write an event word: its handler starts once, as a service, when no task, reduce, queued message, unacknowledged write or pair under way is left. Reads as 0.
                OnQuiet,
                /// Write an event word: its handler starts once, as a service, when spilled reduces pass the backlog mark. Reads as 0.
                OnBacklog,
                /// The lanes of this neighbourhood that work together, a bit each. While it is 0 the lane counts as not busy.
                Helpers,
                /// Bit 0 tells the neighbourhood that this lane has work to give away.
                Offering,
                /// Write an event word: reduces for its handler may take a detour. Write 0 for none. Reads as 0.
                DetourFrom,
                /// Write an event word: its handler is the one that a detour leads to. Reads as 0.
                DetourTo,
                /// Write an event word: the merge unit takes the pairs that have its `label` and its `thread`, which is the code of an operation. Write 0 for none. Reads as 0.
                Merge,
                /// Write where the combining cache lies. Reads as 0.
                MergeCache,
                /// Write which pairs the merge unit gives up. Reads as 0.
                MergeDrain,
                /// This lane's number.
                Lane,
                /// How many lanes the machine has.
                Lanes,
                /// The event word of the message being handled.
                Event,
                /// Its continuation word, or 0.
                Continuation,
                /// An event word that resumes this thread.
                Thread,
                /// How many threads the lane may run.
                Threads,
                /// The lowest address of any stack. The scratchpad between the statics and here is free.
                StackFloor,
                /// 1 when a task should end soon: too many are alive, or another waits for its thread.
                Crowded,
                /// 1 while one of this lane's writes is unacknowledged.
                WritesPending,
                /// How many lanes share a memory stack, in a machine that has that many.
                StackLanes,
                /// Each read gives the next other helper that is not busy, or this lane if there is none.
                LessBusy,
                /// Each read gives the next other helper that offers work, or this lane if there is none.
                Donor,
                /// Pairs that the merge unit has merged into others.
                Merged,
            }
        }
    };
}

csr_definitions!();

impl Csr {
    /// The number that instructions name it by.
    pub const fn number(self) -> u32 {
        match self {
            Self::Fflags => 0x001,
            Self::Frm => 0x002,
            Self::Fcsr => 0x003,
            Self::Cycle => 0xc00,
            Self::Instret => 0xc02,
            // RISC-V keeps 0x800 to 0x8ff for custom registers, and 0xcc0 to 0xcff for read-only ones.
            _ if (self as u32) < Self::Lane as u32 => 0x800 + self as u32 - Self::TaskLimit as u32,
            _ => 0xcc0 + self as u32 - Self::Lane as u32,
        }
    }

    /// Whether an instruction may write it.
    pub const fn is_writable(self) -> bool {
        self.number() >> 10 != 0b11
    }
}
