//! The ISA's enumerations and layouts as rust-hdl types, and the bundles that cross modules.

use rust_hdl::prelude::*;

pub const LANE_BITS: usize = 25;
pub type LaneNumber = Bits<LANE_BITS>;

pub const LABEL_BITS: usize = 16;
/// A place in a lane's code, counted in instructions.
pub type Label = Bits<LABEL_BITS>;

pub const THREAD_BITS: usize = 8;
pub type ThreadNumber = Bits<THREAD_BITS>;
pub const THREAD_COUNT_BITS: usize = THREAD_BITS + 1;
pub type ThreadCount = Bits<THREAD_COUNT_BITS>;
/// Which use of a thread is meant.
pub type Generation = Bits<7>;

pub const SLOT_BITS: usize = 16;
/// A slot of the combining cache, or a row of the scratchpad, which holds one.
pub type SlotNumber = Bits<SLOT_BITS>;

/// One of the 32 registers. As a source or a destination, 0 also stands for none.
pub type RegisterNumber = Bits<5>;

/// A rust-hdl enumeration whose codes are fixed, such as the twin of one in the ISA.
macro_rules! enumeration {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, LogicState)]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
        }

        impl From<Bits<{ $name::BITS }>> for $name {
            fn from(code: Bits<{ $name::BITS }>) -> Self {
                [$(Self::$variant),*].get(code.index()).copied().unwrap_or_default()
            }
        }

        impl $name {
            /// The code, for use as an offset.
            pub fn index(self) -> usize {
                self as usize
            }

            /// The code, for use in arithmetic.
            pub fn to_bits(self) -> Bits<{ $name::BITS }> {
                self.into()
            }
        }
    };
}

pub(crate) use enumeration;

/// Reads a field out of a packed word.
pub(crate) trait Unpack {
    fn unpack(word: Bits<64>, low: usize) -> Self;
}

impl<const N: usize> Unpack for Bits<N> {
    fn unpack(word: Bits<64>, low: usize) -> Self {
        word.get_bits(low)
    }
}

impl Unpack for Bit {
    fn unpack(word: Bits<64>, low: usize) -> Self {
        word.get_bit(low)
    }
}

macro_rules! unpack_enumerations {
    ($($name:ident),*) => {$(
        impl Unpack for $name {
            fn unpack(word: Bits<64>, low: usize) -> Self {
                word.get_bits::<{ $name::BITS }>(low).into()
            }
        }
    )*};
}

/// A rust-hdl twin of an ISA layout. `.into()` packs and unpacks it.
macro_rules! layout {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $kind,)*
        }

        impl From<Bits<64>> for $name {
            fn from(word: Bits<64>) -> Self {
                let mut end = 0;
                Self {
                    $($field: {
                        end += <$kind>::BITS;
                        $crate::types::Unpack::unpack(word, end - <$kind>::BITS)
                    },)*
                }
            }
        }
    };
}

pub(crate) use layout;

kvmsr_isa::instruction_definitions!();
kvmsr_isa::csr_definitions!();
kvmsr_isa::message_definitions!();
kvmsr_isa::merge_definitions!();
kvmsr_isa::host_definitions!();
kvmsr_isa::link_definitions!();
kvmsr_isa::axi_definitions!();
unpack_enumerations!(Class, Net, Cargo, Access, Verb, LinkOp);

/// What a link carries in one cycle. The header is a packed [`Header`].
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Flit {
    pub header: Bits<64>,
    pub word0: Bits<64>,
    pub word1: Bits<64>,
    pub word2: Bits<64>,
}

/// An instruction for the multiplier, the divider or the floating-point unit. It is valid for one cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct UnitRequest {
    pub valid: Bit,
    pub kind: Kind,
    /// The instruction's `funct3`, with the dynamic rounding mode already looked up.
    pub funct3: Bits<3>,
    /// The low bits of its `rs2` field, which give a conversion's integer type.
    pub integer_type: Bits<2>,
    pub a: Bits<64>,
    pub b: Bits<64>,
    pub c: Bits<64>,
}

/// A unit's answer. It is valid for one cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct UnitReply {
    pub valid: Bit,
    pub value: Bits<64>,
    /// Exception flags, laid out as in `fflags`.
    pub flags: Bits<5>,
}

/// What a merge unit does in one cycle.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct MergeTrace {
    /// It took the flit whose credit is on the link.
    pub took: Bit,
    pub step: MergeStep,
    pub slot: SlotNumber,
    /// In the cycle of that take, had there been one, the inbox took a pair that the unit gave up.
    pub gave: Bit,
}

/// What a lane does in one cycle, for a checker to follow. Nothing in the machine reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Trace {
    /// The instruction at `pc` is in the commit stage, with its last part.
    pub retires: Bit,
    pub pc: Label,
    /// It sends a flit, which the link shows in the next cycle.
    pub sends: Bit,
    /// The register written, or 0. An instruction of latency 3 or less writes a cycle after it retires,
    /// a longer one two cycles before its latency is over, and a new thread's stack two cycles after `begins`.
    pub rd: RegisterNumber,
    pub value: Bits<64>,
    /// That is the result of a division or a square root.
    pub is_slow: Bit,
    /// A handler begins. The rest describe it from the next cycle on.
    pub begins: Bit,
    pub thread: ThreadNumber,
    pub event_word: Bits<64>,
    /// A message began it, and not an alarm.
    pub queued: Bit,
    pub merge: MergeTrace,
}
