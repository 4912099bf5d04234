// What the host and the program of random chains tell each other. Both compile this file.

use kvmsr_firmware::prelude::*;

/// What a step does. `model.rs` has the meaning of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    Rewrite,
    Add,
    Least,
    EachPair,
    MergeIntoTable,
    UpdateTable,
    LookUp,
    DrainTable,
    Push,
    Pop,
    SpawnIntoList,
    DrainList,
    Flood,
    CountDown,
    Totals,
    SideBySide,
    TwoRounds,
}

impl Job {
    pub const ALL: [Self; 17] = {
        use Job::*;
        [
            Rewrite,
            Add,
            Least,
            EachPair,
            MergeIntoTable,
            UpdateTable,
            LookUp,
            DrainTable,
            Push,
            Pop,
            SpawnIntoList,
            DrainList,
            Flood,
            CountDown,
            Totals,
            SideBySide,
            TwoRounds,
        ]
    };
}

record! {
    pub struct Step {
        /// Its place in `Job::ALL`.
        pub job: u64,
        /// Which array it reads. It writes the other.
        pub source: u64,
        pub salt: u64,
        /// The keys that it uses are below this. Few make hot ones.
        pub keys: u64,
        pub lanes: [u64; 2],
        pub max_threads: u64,
    }

    pub struct Args {
        pub steps: Array<Step>,
        pub arrays: [Array<u64>; 2],
        /// Indices of those arrays. Tasks walk parts of it.
        pub targets: Array<u64>,
        pub table: HashTable<u64, u64>,
        pub queue: Queue<u64>,
        pub list: List<u64>,
        pub frontier: Frontier<u64, u64>,
    }
}

pub fn mix(value: u64, salt: u64) -> u64 {
    let product = (value ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

/// One of `keys`.
pub fn pick(hash: u64, keys: u64) -> u64 {
    ((hash >> 32) * keys) >> 32
}

/// The part of `targets` that a hash chooses. Most are short or empty, and one in 64 is all.
pub fn part(hash: u64, targets: u64) -> core::ops::Range<u64> {
    let start = pick(hash, targets);
    if hash.is_multiple_of(64) { 0..targets } else { start..targets.min(start + hash % 11) }
}
