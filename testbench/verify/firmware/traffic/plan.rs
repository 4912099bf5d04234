//! What the host and the traffic program tell each other. Both compile this file.

/// The most lanes that the program keeps sequence numbers for.
pub const MOST_LANES: usize = 128;
/// The balls that each lane serves in [`Pattern::PingPong`].
pub const BALLS: u64 = 8;
/// The reads that a thread makes before it waits, in [`Pattern::Reads`].
pub const READS_AT_ONCE: u64 = 64;

/// Global memory holds the pattern, the seed and the size. Then come each lane's count of the
/// messages that it has received, and then each lane's own words.
pub const COUNTS_AT: usize = 8;
pub const OWN_WORDS_AT: usize = COUNTS_AT + MOST_LANES;
pub const OWN_WORDS: usize = 64;

/// What every lane sends. Classes and lengths are random unless a pattern says otherwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    /// `size` messages to random lanes.
    Uniform,
    /// `size` messages to one lane.
    AllToOne,
    /// Balls that go back and forth between two lanes, `size` times each.
    PingPong,
    /// A thread that waits for memory and then starts two more on random lanes, `size` levels deep.
    SpawnStorm,
    /// `size` tasks. Each waits for a reduce, which waits for a service, which waits for memory.
    Calls,
    /// `size` messages that resume one thread of another lane.
    Resumes,
    /// `size` times, a thread writes its words and reads them back in many pieces before it waits.
    Reads,
    /// Each lane sends a partner short messages, as fast as it can.
    Streams,
}

impl Pattern {
    pub const ALL: [Self; 8] = [
        Self::Uniform,
        Self::AllToOne,
        Self::PingPong,
        Self::SpawnStorm,
        Self::Calls,
        Self::Resumes,
        Self::Reads,
        Self::Streams,
    ];
}

/// A lane's complaint is this, its own number and a sequence number, in bits 56, 32 and 0 of the exit status.
#[derive(Clone, Copy, Debug)]
pub enum Problem {
    OutOfSequence = 1,
    Damaged,
}
