//! Counts k-mers: each task slides a window over a piece of the text, and a hash table gathers what it sees.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        /// Letters as they are in the file, eight to a word from the low byte. A line feed ends each record.
        pub text: Array<u64>,
        pub k: u64,
        /// A key has two bits for each letter, its place in `BASES`, with the last letter lowest.
        pub counts: HashTable<u64, u64>,
    }
}

pub const BASES: [u8; 4] = *b"ACGT";

/// How many windows start in one task's piece: whole words of letters.
const PIECE: u64 = 64;

/// The letter's place in `BASES`, in either case.
fn base(letter: u8) -> Option<u64> {
    let place = (letter >> 1 ^ letter >> 2) & 3;
    (BASES[usize::from(place)] == letter & !0x20).then_some(place.into())
}

pub fn main(Args { text, k, counts }: Args) {
    let (letters, mask) = (8 * text.len(), u64::MAX >> (64 - 2 * k));
    let pieces = text.slice(0..letters.div_ceil(PIECE)).keys();

    let scan = kv_map(pieces, move |map, piece, ()| {
        let start = piece * PIECE;
        let (mut word, mut forward, mut reverse, mut first_whole) = (0, 0, 0, start + k - 1);
        for offset in start..letters.min(first_whole + PIECE) {
            word = if offset % 8 == 0 { text.get(offset / 8) } else { word >> 8 };
            let Some(base) = base(word as u8) else {
                first_whole = offset + k;
                continue;
            };
            forward = (forward << 2 | base) & mask;
            reverse = reverse >> 2 | (base ^ 3) << (2 * k - 2);
            if offset >= first_whole {
                map.kv_map_emit(u64::min(forward, reverse), 1);
            }
        }
    });
    let tally = kv_reduce(counts, move |_, kmer, more: u64| {
        counts.update(kmer, move |count| count.unwrap_or(0) + more);
    });
    kv_map_shuffle_reduce(scan, tally.combine_with(op::Add));
}
