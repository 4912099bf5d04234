//! Counting the k-mers of DNA sequences.

#[allow(dead_code, reason = "the host uses only the program's types")]
#[path = "../../../../kvmsr-firmware/programs/kmers.rs"]
mod program;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use kvmsr_baseline::Stopwatch;
use kvmsr_formats::{Sequences, read_sequences};
use rustc_hash::FxHashMap;

use self::program::{Args, BASES};
use crate::{Application, Check, Facts, Memory};

/// The letters that fit a one-word key.
pub const MAX_K: u8 = 32;

#[derive(clap::Args)]
pub struct Flags {
    /// A FASTA or FASTQ file, plain or compressed
    input: PathBuf,
    /// The letters in a k-mer, from 1 to 32
    #[arg(short, default_value_t = MAX_K, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_K)))]
    k: u8,
}

impl Flags {
    pub fn open(&self, _output: Option<&Path>) -> Result<Kmers> {
        Kmers::read(&self.input, self.k)
    }
}

pub struct Kmers {
    sequences: Sequences,
    pub k: usize,
}

/// Each key and its count. The order of the keys is that of their letters.
type Counts = Vec<(u64, u64)>;

pub fn letters(key: u64, length: usize) -> String {
    (0..length).rev().map(|place| char::from(BASES[(key >> (2 * place)) as usize % 4])).collect()
}

pub fn reverse_complement(letters: &str) -> String {
    let complement = |letter| match letter {
        'A' => 'T',
        'C' => 'G',
        'G' => 'C',
        _ => 'A',
    };
    letters.chars().rev().map(complement).collect()
}

impl Kmers {
    pub fn read(path: &Path, k: u8) -> Result<Self> {
        Ok(Self { sequences: read_sequences(path)?, k: k.into() })
    }

    pub fn read_as(&self) -> String {
        let has_uracil = self.sequences.records().flatten().any(|letter| b"Uu".contains(letter));
        format!("{}{}", self.sequences.read_as(), if has_uracil { ", U as T" } else { "" })
    }

    /// A table has room for its bound on every lane, so only a small one is worth giving.
    fn key_bound(&self) -> Option<u64> {
        (self.k <= 16).then(|| 1 << (2 * self.k))
    }

    pub fn most_kmers(&self) -> u64 {
        self.key_bound().unwrap_or(u64::MAX).min(self.sequences.letter_count() as u64)
    }

    /// Counts on the host. It compares text, so it shares no encoding with the firmware.
    pub fn reference(&self) -> FxHashMap<String, u64> {
        let mut counts = FxHashMap::default();
        let runs = self
            .sequences
            .records()
            .flat_map(|record| record.split(|letter| !b"ACGTUacgtu".contains(letter)));
        for window in runs.flat_map(|run| run.windows(self.k)) {
            let forward = String::from_utf8_lossy(window).to_ascii_uppercase().replace('U', "T");
            let reverse = reverse_complement(&forward);
            *counts.entry(forward.min(reverse)).or_default() += 1;
        }
        counts
    }
}

impl Application for Kmers {
    type Args = Args;
    type Answer = ();
    type Output = Counts;

    fn load(&self, memory: &mut Memory) -> Args {
        let as_dna = |letter: &u8| if b"Uu".contains(letter) { b'T' } else { *letter };
        let mut text: Vec<u8> =
            self.sequences.records().flat_map(|record| record.iter().chain(b"\n")).map(as_dna).collect();
        text.resize(text.len().next_multiple_of(8), b'\n');
        Args {
            text: memory.array(text.as_chunks().0.iter().copied().map(u64::from_le_bytes)),
            k: self.k as u64,
            counts: memory.hash_table(self.most_kmers(), self.key_bound()),
        }
    }

    fn read_back(&self, memory: &Memory, args: Args, (): ()) -> Counts {
        let mut counts = memory.read_table(args.counts);
        counts.sort_unstable();
        counts
    }

    fn check(&self, counts: &Counts, check: &mut Check) {
        let mut unseen = self.reference();
        for &(key, count) in counts {
            let kmer = letters(key, self.k);
            check.equal(format_args!("count of {kmer}"), count, unseen.remove(&kmer).unwrap_or(0));
        }
        let mut missing = Vec::from_iter(unseen);
        missing.sort_unstable();
        missing.into_iter().for_each(|(kmer, count)| check.equal(format_args!("count of {kmer}"), 0, count));
    }

    fn write(&self, counts: &Counts, file: &mut dyn Write) -> Result<()> {
        writeln!(file, "kmer\tcount")?;
        Ok(counts.iter().try_for_each(|&(key, count)| writeln!(file, "{}\t{count}", letters(key, self.k)))?)
    }

    fn input_sha256(&self) -> Option<String> {
        self.sequences.sha256().map(Into::into)
    }

    fn facts(&self, counts: &Counts) -> Facts {
        super::facts(
            &self.read_as(),
            [
                ("records", self.sequences.record_count()),
                ("letters", self.sequences.letter_count()),
                ("kmers", counts.len()),
            ],
        )
    }

    /// As on the machine, the table is not sorted within the time.
    fn baseline(&self, stopwatch: &mut Stopwatch) -> Option<Counts> {
        let code =
            |letter: usize| b"ACGTU".iter().position(|&base| base == (letter as u8).to_ascii_uppercase());
        let codes: [Option<u8>; 256] =
            std::array::from_fn(|letter| code(letter).map(|code| code.min(3) as u8));
        let (mask, first_letter) = (u64::MAX >> (64 - 2 * self.k), 2 * (self.k - 1));
        let table = stopwatch.time(|| {
            let mut table = FxHashMap::<u64, u64>::default();
            for record in self.sequences.records() {
                let (mut forward, mut reverse, mut run) = (0u64, 0u64, 0);
                for &letter in record {
                    let Some(code) = codes[usize::from(letter)].map(u64::from) else {
                        run = 0;
                        continue;
                    };
                    forward = (forward << 2 | code) & mask;
                    reverse = reverse >> 2 | (3 - code) << first_letter;
                    run += 1;
                    if run >= self.k {
                        *table.entry(forward.min(reverse)).or_default() += 1;
                    }
                }
            }
            table
        });
        Some(super::sorted(table))
    }
}
