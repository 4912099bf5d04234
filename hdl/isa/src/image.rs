//! A program's image: all that a driver needs to run it on one input.
//!
//! It is words of 64 bits, low byte first: one for each [`Fact`], and then sections. A section is its [`Section`],
//! an address, its length in bytes, and those bytes, padded to a whole word.

/// The first word.
pub const MAGIC: u64 = u64::from_le_bytes(*b"kvmsrimg");
/// The version of the layout.
pub const FORMAT: u64 = 1;

enumeration! {
    /// A word at the start of an image.
    Fact {
        /// "kvmsrimg".
        Magic,
        /// The version of the layout.
        Format,
        /// The lanes of the machine that it is for.
        Lanes,
        /// That machine's signature.
        Signature,
        /// The bytes of the program's data. They start as zeros, but for the sections.
        DataBytes,
        /// All the memory that the run may touch.
        MemoryBytes,
        /// The offset of the arguments of `main`.
        Arguments,
    }
}

enumeration! {
    /// What a section holds.
    Section {
        /// Words of memory, from the offset that is its address.
        Memory,
        /// Code, or words of the scratchpad, for every lane.
        Lanes,
        /// Flits to send after those.
        Commands,
        /// The flit that starts the program.
        Launch,
        /// The name of a source line, with no end mark. Its address is the first of its code, which lasts until the next one's.
        /// These come last.
        SourceLine,
    }
}
