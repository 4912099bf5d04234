//! What firmware tells a lane's merge unit, and what its trace shows.

/// The bytes of a slot of the combining cache: a key, and then its value.
pub const SLOT_BYTES: u64 = 16;

/// A key that is folded is cut into pieces of this many bits.
pub const FOLD_BITS: u32 = 11;

/// Hands the merge unit's definitions to the caller's `enumeration!` and `layout!` macros.
#[macro_export]
macro_rules! merge_definitions {
    () => {
        enumeration! {
            /// How the merge unit makes one value of two.
            MergeOp {
                /// It does not: the unit is off.
                Off,
                /// Their sum as integers, which wraps.
                Add,
                /// Their sum as doubles, rounded to nearest. It raises no flag.
                AddFloat,
                /// The lesser, without sign.
                MinUnsigned,
                /// The lesser, with sign.
                MinSigned,
                /// As `fmin.d`.
                MinFloat,
                /// The greater, without sign.
                MaxUnsigned,
                /// The greater, with sign.
                MaxSigned,
                /// As `fmax.d`.
                MaxFloat,
                /// Their bitwise or.
                Or,
                /// The one that arrived first.
                First,
            }
        }

        enumeration! {
            /// Which pairs the merge unit gives up, though no other key needs their slot.
            Drain {
                /// None.
                Nothing,
                /// Those that filled their slot in transit to another lane.
                InTransit,
                /// All, and those in transit first.
                All,
                /// Those in transit, but only while no task or reduce is alive and `OnQuiet` is not set.
                InTransitWhenIdle,
                /// All, in the same way.
                AllWhenIdle,
            }
        }

        enumeration! {
            /// What a merge unit does with a slot of its cache, in one cycle.
            MergeStep {
                /// Nothing.
                Nothing,
                /// It gives the slot its next pair.
                Pair,
                /// It empties the slot.
                Drain,
            }
        }

        layout! {
            /// Where the combining cache lies in the scratchpad, and which slot a key has.
            MergeCache {
                /// That of slot 0, a multiple of 16.
                address: Bits<20>,
                /// The number of the last slot.
                last_slot: Bits<16>,
                /// How many low bits of a key to ignore.
                key_shift: Bits<5>,
                /// The rest is folded: it is the exclusive or of itself shifted right by each multiple of 11 bits.
                folds: Bit,
                /// Zero.
                reserved: Bits<22>,
            }
        }
    };
}

merge_definitions!();

impl MergeCache {
    /// The slot of a key. The slots need not be a power of two, so an index beyond the last loses its top bit.
    pub fn slot_of(self, key: u64) -> u64 {
        let kept = key >> self.key_shift;
        let shifts = (0..if self.folds { u64::BITS } else { 1 }).step_by(FOLD_BITS as usize);
        let mask = (self.last_slot + 1).next_power_of_two() - 1;
        let index = shifts.fold(0, |index, shift| index ^ kept >> shift) & mask;
        if index > self.last_slot { index & mask >> 1 } else { index }
    }
}
