//! The letters of a set of sequences.

use crate::{IN_MEMORY, memory};

/// Sequence records, without their names and qualities.
#[derive(Clone, Debug, Default)]
pub struct Sequences {
    letters: Vec<u8>,
    ends: Vec<usize>,
    sha256: Option<String>,
    read_as: Option<String>,
}

impl Sequences {
    /// Copies the letters of each record as they are.
    pub fn from_records(records: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut sequences = Self::default();
        for record in records {
            sequences.extend(record.as_ref()).and_then(|()| sequences.end_record()).expect("there is memory");
        }
        sequences
    }

    /// Adds letters to the record that [`Self::end_record`] will end.
    pub(crate) fn extend(&mut self, letters: &[u8]) -> Result<(), String> {
        memory::extend(&mut self.letters, letters)
    }

    pub(crate) fn end_record(&mut self) -> Result<(), String> {
        memory::push(&mut self.ends, self.letters.len())
    }

    pub(crate) fn with_origin(self, sha256: String, read_as: String) -> Self {
        Self { sha256: Some(sha256), read_as: Some(read_as), ..self }
    }

    /// How the file was read, in one line.
    pub fn read_as(&self) -> &str {
        self.read_as.as_deref().unwrap_or(IN_MEMORY)
    }

    /// The letters of each record, in the file's order and case. A record may be empty.
    pub fn records(&self) -> impl Iterator<Item = &[u8]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.letters[start..end])
    }

    /// The number of records, empty ones included.
    pub fn record_count(&self) -> usize {
        self.ends.len()
    }

    /// The number of letters in all records.
    pub fn letter_count(&self) -> usize {
        self.letters.len()
    }

    /// The SHA-256, in hex, of the file as stored. `None` for sequences built in memory.
    pub fn sha256(&self) -> Option<&str> {
        self.sha256.as_deref()
    }
}
