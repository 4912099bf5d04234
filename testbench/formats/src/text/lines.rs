//! Numbered lines of a text file, ended by LF, CRLF or CR.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::memory::{self, check_memory};
use crate::stored_file::{Hash, StoredFile};
use crate::{InputError, MAX_LINE_BYTES};

const BUFFER_BYTES: usize = 1 << 16;
/// How many lines of data show what a file is.
pub(super) const OPENING_LINES: usize = 64;
/// The most comments and blank lines that are looked through for them.
const MAX_LINES_AHEAD: usize = 1 << 16;
/// After each step through the text, there must be room for the small allocations of the next.
const STEP_BYTES: usize = 1 << 19;
const ROOM_BYTES: usize = 1 << 25;

/// A cursor over a file's lines. They stay bytes, so a comment in a legacy encoding does no harm.
pub(crate) struct Lines {
    path: PathBuf,
    reader: BufReader<DecodeReaderBytes<Box<dyn Read>, Vec<u8>>>,
    hash: Hash,
    line: Vec<u8>,
    number: u64,
    /// Lines that were read only to be looked at.
    ahead: VecDeque<Vec<u8>>,
    bytes_in_step: usize,
    after_carriage_return: bool,
}

impl Lines {
    /// Opens `path`, with the cursor before the first line.
    pub(crate) fn open(path: &Path) -> Result<Self, InputError> {
        let file = StoredFile::open(path)?;
        if file.start.starts_with(b"\x93NUMPY") {
            return Err(InputError::new(path, None, "the file is a NumPy array: save it with numpy.savetxt"));
        }
        Ok(Self::new(path, file))
    }

    /// Reads `file` as UTF-8, or as its byte-order mark says.
    pub(crate) fn new(path: &Path, file: StoredFile) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file.contents);
        Self {
            path: path.to_owned(),
            reader: BufReader::with_capacity(BUFFER_BYTES, text),
            hash: file.hash,
            line: Vec::new(),
            number: 0,
            ahead: VecDeque::new(),
            bytes_in_step: 0,
            after_carriage_return: false,
        }
    }

    /// The first lines that are not blank, comments among them. The cursor must be before them, and stays there.
    pub(crate) fn opening(&mut self) -> Result<Vec<&[u8]>, InputError> {
        let mut data = if self.ahead.is_empty() { 0 } else { OPENING_LINES };
        while data < OPENING_LINES && self.ahead.len() < MAX_LINES_AHEAD && self.read_line()? {
            data += usize::from(!matches!(
                self.line.trim_ascii_start(),
                [] | [b'#' | b'%', ..] | [b'c', b' ', ..]
            ));
            self.ahead.push_back(std::mem::take(&mut self.line));
        }
        self.number = 0;
        Ok(self.ahead.iter().map(Vec::as_slice).filter(|line| !line.trim_ascii().is_empty()).collect())
    }

    /// Moves to the next line; false at the end of the file.
    pub(crate) fn advance(&mut self) -> Result<bool, InputError> {
        let Some(line) = self.ahead.pop_front() else { return self.read_line() };
        (self.line, self.number) = (line, self.number + 1);
        Ok(true)
    }

    fn read_line(&mut self) -> Result<bool, InputError> {
        self.bytes_in_step += self.line.len();
        if self.bytes_in_step > STEP_BYTES {
            self.bytes_in_step = 0;
            check_memory(ROOM_BYTES).map_err(|problem| self.error(problem))?;
        }
        self.line.clear();
        loop {
            let line = Some(self.number + 1);
            let buffer = self.reader.fill_buf().map_err(|error| InputError::new(&self.path, line, error))?;
            if buffer.is_empty() {
                let unterminated = !self.line.is_empty();
                self.number += u64::from(unterminated);
                return Ok(unterminated);
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }

            let length = memchr::memchr3(b'\n', b'\r', 0, buffer).unwrap_or(buffer.len());
            let terminator = buffer.get(length).copied();
            memory::extend(&mut self.line, &buffer[..length])
                .map_err(|problem| InputError::new(&self.path, line, problem))?;
            self.reader.consume(length + usize::from(terminator.is_some()));

            if self.line.len() > MAX_LINE_BYTES {
                let problem = format!("the line is longer than the limit of {MAX_LINE_BYTES} bytes");
                return Err(self.error_at(self.number + 1, problem));
            }
            let Some(terminator) = terminator else { continue };
            self.number += 1;
            if terminator == 0 {
                return Err(self.error("found a NUL byte: expected text, plain or compressed"));
            }
            self.after_carriage_return = terminator == b'\r';
            return Ok(true);
        }
    }

    /// Moves to the next line that `is_wanted`, which sees it without the blanks at its start.
    pub(crate) fn advance_to(&mut self, is_wanted: impl Fn(&[u8]) -> bool) -> Result<bool, InputError> {
        while self.advance()? {
            if is_wanted(self.line.trim_ascii_start()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the next line that is not blank and does not start with one of the `marks`.
    pub(crate) fn advance_to_content(&mut self, marks: &[u8]) -> Result<bool, InputError> {
        self.advance_to(|line| line.first().is_some_and(|first| !marks.contains(first)))
    }

    /// Gives `visit` each remaining line of [content](Self::advance_to_content), of which a header `stated` the count.
    pub(crate) fn for_each_stated(
        &mut self,
        stated: u64,
        noun: &str,
        marks: &[u8],
        mut visit: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<(), InputError> {
        for found in 0..stated {
            if !self.advance_to_content(marks)? {
                return Err(self.error(format!("the file ends after {found} of the {stated} {noun} stated")));
            }
            visit(&self.line).map_err(|problem| self.error(problem))?;
        }
        if self.advance_to_content(marks)? {
            return Err(self.error(format!("more {noun} than the {stated} stated")));
        }
        Ok(())
    }

    /// The current line, without its ending.
    pub(crate) fn current(&self) -> &[u8] {
        &self.line
    }

    /// The current line's number, from 1.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// The SHA-256 of the file, in hex, once its end has been reached.
    pub(crate) fn sha256(&self) -> String {
        self.hash.hex()
    }

    /// Blames the current line, which after the end of the file is the last one.
    pub(crate) fn error(&self, problem: impl Display) -> InputError {
        self.error_at(self.number, problem)
    }

    /// Blames the line with the given number.
    pub(crate) fn error_at(&self, number: u64, problem: impl Display) -> InputError {
        InputError::new(&self.path, Some(number), problem)
    }

    /// Blames no line.
    pub(crate) fn error_in_file(&self, problem: impl Display) -> InputError {
        InputError::new(&self.path, None, problem)
    }

    /// Reports that the file ended without any `expected`.
    pub(crate) fn error_without(&self, expected: &str) -> InputError {
        match self.number {
            0 => self.error_in_file("the file is empty"),
            _ => self.error_in_file(format!("the file has no {expected}")),
        }
    }
}
