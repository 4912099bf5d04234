//! The control port of `kvmsr_axi`.

/// The version of the register map.
pub const VERSION: u64 = 3;
/// What [`Register::Identity`] holds: "KVM", and the version.
pub const IDENTITY: u64 = 0x4b56_4d00 | VERSION;
/// The widths that the memory port can have.
pub const BUS_BITS: [u64; 5] = [32, 64, 128, 256, 512];
/// What [`Register::Attributes`] starts as: normal memory that is neither cached nor buffered, and non-secure data.
pub const FIRST_ATTRIBUTES: u64 = 0b010_0010;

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
                /// Write a flit as eight words, the lowest first. It is refused while SENDING or LOADING.
                Send,
                /// Read a flit as eight words, the lowest first. It is refused unless RECEIVED.
                Receive,
                /// The low half of the bytes of memory that the machine may use, from the base on. It starts at 0.
                LimitLow,
                /// Its high half. An access beyond the limit is a MEMORY_ERROR, and never reaches the bus.
                LimitHigh,
                /// Write where in the machine's memory the next load reads from, a multiple of 8.
                LoadFrom,
                /// Write where in each lane it writes to: an address of code, or one in the scratchpad that is a multiple of 8.
                LoadTo,
                /// Write how many bytes to load, which starts it. These three are refused while LOADING or SENDING.
                LoadBytes,
                /// AxCACHE in bits 3:0, and AxPROT in bits 6:4. Change them only at rest.
                Attributes,
                /// Read: the signature of the machine's configuration, which a program's image must have too.
                Signature,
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
                /// Code or data is being copied from memory to all lanes.
                Loading,
            }
        }
    };
}

axi_definitions!();
