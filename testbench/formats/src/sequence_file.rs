//! Reads FASTA and FASTQ.

use std::path::Path;

use crate::limits::check_limit;
use crate::text::{Lines, field};
use crate::{InputError, MAX_LETTERS, MAX_TITLE_LINES, Sequences};

/// Reads FASTA or FASTQ, plain or compressed, wrapped or not. The first record decides which it is.
pub fn read_sequences(path: &Path) -> Result<Sequences, InputError> {
    let mut reader = Reader { lines: Lines::open(path)?, sequences: Sequences::default() };
    let format = match reader.skip_titles()? {
        b'>' => reader.read_fasta().map(|()| "FASTA")?,
        _ => reader.read_fastq().map(|()| "FASTQ, qualities ignored")?,
    };
    Ok(reader.sequences.with_origin(reader.lines.sha256(), format.into()))
}

struct Reader {
    lines: Lines,
    sequences: Sequences,
}

impl Reader {
    /// Moves to the first record's name, and returns the mark that opens it.
    fn skip_titles(&mut self) -> Result<u8, InputError> {
        let mut first_title = None;
        for _ in 0..=MAX_TITLE_LINES {
            let Some(mark) = self.advance()? else { break };
            if matches!(mark, b'>' | b'@') {
                return Ok(mark);
            }
            let line = self.lines.current();
            first_title.get_or_insert_with(|| {
                let found = field::shown(line);
                self.lines.error(format!("expected a FASTA `>` or FASTQ `@` name line, found {found}"))
            });
            // Skipping a record that lacks its name would lose letters.
            if could_be_nucleotides(line) {
                break;
            }
        }
        Err(first_title.unwrap_or_else(|| self.lines.error_without("FASTA or FASTQ records")))
    }

    fn read_fasta(&mut self) -> Result<(), InputError> {
        while let Some(mark) = self.advance()? {
            if mark == b'>' { self.end_record()? } else { self.push_letters()? }
        }
        self.end_record()
    }

    fn read_fastq(&mut self) -> Result<(), InputError> {
        loop {
            let start = self.sequences.letter_count();
            loop {
                match self.advance()? {
                    Some(b'+') => break,
                    Some(b'@') | None => return Err(self.lines.error("the FASTQ record lacks its `+` line")),
                    Some(_) => self.push_letters()?,
                }
            }
            self.skip_qualities(self.sequences.letter_count() - start)?;
            self.end_record()?;
            match self.advance()? {
                None => return Ok(()),
                Some(b'@') => {}
                Some(_) => {
                    let found = field::shown(self.lines.current());
                    return Err(self.lines.error(format!("expected a FASTQ `@` name line, found {found}")));
                }
            }
        }
    }

    /// Qualities may start with `@` or `+`, so only their count tells where they end.
    fn skip_qualities(&mut self, letters: usize) -> Result<(), InputError> {
        let first_line = self.lines.number() + 1;
        let mut found = 0;
        while found < letters && self.lines.advance()? {
            let line = self.lines.current().trim_ascii();
            let more = field::words(line).map(<[u8]>::len).sum::<usize>();
            if found > 0 && found + more > letters && line.starts_with(b"@") {
                break;
            }
            found += more;
        }
        if found != letters {
            let problem = format!("the record has {letters} letters but {found} qualities");
            return Err(self.lines.error_at(first_line.min(self.lines.number()), problem));
        }
        Ok(())
    }

    /// Moves to the next line that is not blank or a comment, and returns its first character.
    fn advance(&mut self) -> Result<Option<u8>, InputError> {
        let has_content = self.lines.advance_to_content(b";#")?;
        Ok(has_content.then(|| self.lines.current().trim_ascii_start()[0]))
    }

    fn push_letters(&mut self) -> Result<(), InputError> {
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || b"*-.?=~".contains(byte);
        let pushed = field::words(self.lines.current()).try_for_each(|word| {
            // Position numbers, or a name run into a sequence, would silently change the k-mers.
            if let Some(at) = word.iter().position(|byte| !is_letter(byte)) {
                return Err(format!("expected sequence letters, found {}", field::shown(&word[at..])));
            }
            check_limit(self.sequences.letter_count() + word.len(), MAX_LETTERS, "letters")?;
            self.sequences.extend(word)
        });
        pushed.map_err(|problem| self.lines.error(problem))
    }

    fn end_record(&mut self) -> Result<(), InputError> {
        check_limit(self.sequences.record_count() + 1, MAX_LETTERS, "records")
            .and_then(|()| self.sequences.end_record())
            .map_err(|problem| self.lines.error(problem))
    }
}

/// Whether `line` has only IUPAC nucleotide codes and gaps.
fn could_be_nucleotides(line: &[u8]) -> bool {
    field::words(line).flatten().all(|byte| b"ACGTURYSWKMBDHVN-.".contains(&byte.to_ascii_uppercase()))
}
