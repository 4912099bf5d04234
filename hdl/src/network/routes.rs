//! A router's table.

use std::ops::Range;

use crate::prelude::*;

/// Parallel ports, of which a hash of a flit's ends picks one. So a pair's flits stay in order.
///
/// The first port is in the low four bits, and above that a mask of the bits in which the ports differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle(u8);

impl Bundle {
    /// `count` is a power of two, and `first` a multiple of it.
    pub const fn new(first: usize, count: usize) -> Self {
        assert!(count.is_power_of_two() && first.is_multiple_of(count));
        Self(first as u8 | (count as u8 - 1) << 4)
    }

    pub const fn single(port: usize) -> Self {
        Self::new(port, 1)
    }

    pub const fn ports(self) -> Range<usize> {
        let first = self.0 as usize % 16;
        first..first + 1 + self.0 as usize / 16
    }

    fn bits(self) -> Bits<8> {
        u64::from(self.0).into()
    }
}

/// Where a router sends each flit. A router serves the lanes whose numbers start with `prefix`.
#[derive(Clone, Copy, Debug, Default, PartialEq, LogicStruct)]
pub struct Routes {
    pub prefix: LaneNumber,
    /// How many bits of a lane's number lie below the prefix.
    pub span: Bits<5>,
    /// The lowest of the six bits that pick a near entry.
    pub shift: Bits<5>,
    /// The lowest bit of the hash that this router uses.
    pub hash_shift: Bits<5>,
    /// Eight [`Bundle`]s each, for lanes that it serves.
    pub near0: Bits<64>,
    pub near1: Bits<64>,
    pub near2: Bits<64>,
    pub near3: Bits<64>,
    pub near4: Bits<64>,
    pub near5: Bits<64>,
    pub near6: Bits<64>,
    pub near7: Bits<64>,
    /// For all other lanes, and their memory.
    pub far: Bits<8>,
    /// Requests for the memory of a lane that it serves take `memory`, and not the lane's entry.
    pub turns_memory: Bit,
    pub memory: Bits<8>,
    /// For the host.
    pub host: Bits<8>,
}

impl Routes {
    /// How many near entries there are.
    pub const ENTRIES: u64 = 64;

    /// For a router that serves `lanes`, in parts of `part_lanes`. The host lies where lane 0 does.
    pub fn new(
        lanes: Range<u64>,
        part_lanes: u64,
        near: impl Fn(usize) -> Bundle,
        far: Bundle,
        hash_shift: u32,
    ) -> Self {
        let count = lanes.end - lanes.start;
        let word = |word: usize| {
            let entry = |byte: usize| near((8 * word + byte) % (count / part_lanes) as usize).0;
            u64::from_le_bytes(std::array::from_fn(entry)).into()
        };
        let [near0, near1, near2, near3, near4, near5, near6, near7] = std::array::from_fn(word);
        Self {
            prefix: (lanes.start / count).into(),
            span: u64::from(count.ilog2()).into(),
            shift: u64::from(part_lanes.ilog2()).into(),
            hash_shift: u64::from(hash_shift).into(),
            near0,
            near1,
            near2,
            near3,
            near4,
            near5,
            near6,
            near7,
            far: far.bits(),
            host: if lanes.start == 0 { near(0) } else { far }.bits(),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn with_memory(self, memory: Bundle) -> Self {
        Self { turns_memory: true, memory: memory.bits(), ..self }
    }

    #[must_use]
    pub fn with_host(self, host: Bundle) -> Self {
        Self { host: host.bits(), ..self }
    }

    /// Each field's name and value.
    pub fn fields(&self) -> [(&'static str, u64); 16] {
        macro_rules! named {
            ($($field:ident)*) => {
                [$((stringify!($field), self.$field.to_u64()),)* ("turns_memory", self.turns_memory.into())]
            };
        }
        named!(prefix span shift hash_shift near0 near1 near2 near3 near4 near5 near6 near7 far memory host)
    }
}
