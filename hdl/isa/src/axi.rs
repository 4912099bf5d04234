//! The control port of `kvmsr_axi`.

/// The version of the register map.
pub const VERSION: u64 = 2;
/// What [`Register::Identity`] holds: "KVM", and the version.
pub const IDENTITY: u64 = 0x4b56_4d00 | VERSION;

/// Hands the register map to the caller's `enumeration!` macro.
#[macro_export]
macro_rules! axi_definitions {
    () => {
        enumeration! {
            /// A 32-bit register, at four times its code.
            Register {
                /// Read: "KVM", and the version of this map.
                Identity,
                /// Read: how many lanes the machine has.
                Lanes,
                /// Read: a bit for each condition. Write that of RESTARTING to restart the machine.
                Status,
                /// The conditions that raise the interrupt, for as long as they hold.
                InterruptEnable,
                /// The low half of the bus address of the machine's memory, a multiple of 8.
                BaseLow,
                /// Its high half. Change them only at rest.
                BaseHigh,
                /// Write a flit as eight words, the lowest first. It is refused while SENDING.
                Send,
                /// Read a flit as eight words, the lowest first. It is refused unless RECEIVED.
                Receive,
                /// The low half of the bytes of memory that the machine may use, from the base on. It starts at 0.
                LimitLow,
                /// Its high half. An access beyond the limit is a MEMORY_ERROR, and never reaches the bus.
                LimitHigh,
            }
        }

        enumeration! {
            /// A bit of [`Register::Status`].
            Condition {
                /// A flit waits to be read.
                Received,
                /// The last flit written has not yet entered the machine.
                Sending,
                /// Nothing changes until the host acts.
                AtRest,
                /// The bus gave an error, or an access lay beyond the limit. The machine has no more memory until it is restarted.
                MemoryError,
                /// Transfers under way are ending. Then the machine is as after a reset, but for these registers.
                Restarting,
            }
        }
    };
}

axi_definitions!();
