//! Gathers each lane's pieces of text, and prints its lines.

use std::io::Write;

use kvmsr_isa::LaneNumber;
use kvmsr_isa::host::{Notice, Piece};
use kvmsr_isa::message::EventWord;
use kvmsr_toolchain::Firmware;
use rustc_hash::FxHashMap;

use super::format::{self, Token};
use super::port::{Packet, Port};

const LINES_KEPT: usize = 10_000;

/// What a thread sent before it gave up.
pub struct LastWords {
    pub message: String,
    pub stack: Vec<u64>,
}

pub struct Console<'a> {
    firmware: &'a Firmware,
    launched: u64,
    /// What each lane has sent since its last line.
    pieces: FxHashMap<u64, Vec<Token>>,
    stacks: FxHashMap<u64, Vec<u64>>,
    pub printed: Vec<String>,
}

impl<'a> Console<'a> {
    pub fn new(firmware: &'a Firmware, launched: u64) -> Self {
        Self {
            firmware,
            launched,
            pieces: FxHashMap::default(),
            stacks: FxHashMap::default(),
            printed: Vec::new(),
        }
    }

    pub fn hear(&mut self, lane: LaneNumber, notice: Notice, operands: &[u64]) {
        match (notice, operands) {
            (Notice::Piece, &[head, first]) => {
                let token = Token::new(self.firmware, Piece::from_code(head & 0xff), first, head >> 8);
                self.pieces.entry(lane).or_default().push(token);
            }
            (Notice::Stack, &[word]) => self.stacks.entry(lane).or_default().push(word),
            (Notice::Line, &[thread, cycle]) => {
                let (thread, cycle) = (EventWord::unpack(thread).thread, cycle.saturating_sub(self.launched));
                let text = format::text(&self.pieces.remove(&lane).unwrap_or_default());
                let line = format!("[cycle {cycle}, lane {lane}, thread {thread}] {text}\n");
                // A reader that has gone should not stop the run.
                let _ = std::io::stderr().write_all(line.as_bytes());
                if self.printed.len() < LINES_KEPT {
                    self.printed.push(line[..line.len() - 1].into());
                }
            }
            _ => {}
        }
    }

    /// Lines that crowd the way to the host may arrive after the result.
    pub(super) fn drain(&mut self, port: &mut Port) {
        let mut moving = !(self.printed.is_empty() && self.pieces.is_empty());
        while moving {
            moving = port.advance(u64::MAX);
            while let Some((_, packet)) = port.receive() {
                if let Packet::Notice { lane, notice, operands } = packet {
                    self.hear(lane, notice, &operands);
                }
            }
        }
    }

    pub fn last_words(&mut self, lane: LaneNumber) -> LastWords {
        LastWords {
            message: format::text(&self.pieces.remove(&lane).unwrap_or_default()),
            stack: self.stacks.remove(&lane).unwrap_or_default(),
        }
    }
}
