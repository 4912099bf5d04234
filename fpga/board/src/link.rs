//! The host's end of the serial link: one order at a time, repeated until it is answered.

use std::io::{ErrorKind, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use kvmsr_hdl::Identity;
use kvmsr_isa::link::{BAUD_TOLERANCE, FLAG, LinkOp, Order, Status, usb_rate};
use serialport::{ClearBuffer, SerialPort, TTYPort};

use super::frames;

/// The items of one frame. A longer one would lose more to a damaged byte.
pub const ITEM_BYTES: usize = 1024;
/// A simulated netlist takes this long to say who it is.
const FIRST_PATIENCE: Duration = Duration::from_secs(4);
/// Later frames get a second, and this many times what the first took. They are up to four times as long.
const PATIENCE_FACTOR: u32 = 12;
const MOST_SILENCES: u32 = 4;
const MOST_DAMAGES: u32 = 20;

pub struct Link {
    port: TTYPort,
    serial: u8,
    patience: Duration,
    /// Bytes that belong to no whole frame yet.
    heard: Vec<u8>,
    pub retries: u64,
}

enum Heard {
    Answer(Status, Vec<u64>),
    Damage,
    Silence,
}

impl Link {
    /// Also resets the board's machine.
    pub fn open(path: &str, baud: u32) -> Result<(Self, Identity)> {
        ensure!(
            usb_rate(baud.into()).is_some(),
            "the board's USB port cannot make {baud} baud within {BAUD_TOLERANCE}%"
        );
        let port = serialport::new(path, baud).open_native().context("cannot open the port")?;
        #[cfg(target_os = "linux")]
        crate::latency::lower(&port);
        port.clear(ClearBuffer::All)?;
        let mut link = Self { port, serial: 0, patience: FIRST_PATIENCE, heard: Vec::new(), retries: 0 };
        let started = Instant::now();
        let (_, words) = link.read(LinkOp::Begin, 0, Identity::WORDS)?;
        link.patience = Duration::from_secs(1) + PATIENCE_FACTOR * started.elapsed().min(FIRST_PATIENCE);
        let identity = Identity::from_words(&words)?;
        Ok((
            link,
            identity.context("its bitstream speaks another version of the link; run `make fpga` again")?,
        ))
    }

    pub fn read(&mut self, op: LinkOp, address: u64, count: u64) -> Result<(Status, Vec<u64>)> {
        self.exchange(Order { op, address, count, ..Order::default() }, &[], count as usize)
    }

    /// Stores items of `N` bytes, in as many frames as they need.
    pub fn write<const N: usize>(&mut self, op: LinkOp, start: u64, items: &[[u8; N]]) -> Result<()> {
        for (address, part) in (start..).step_by(ITEM_BYTES / N).zip(items.chunks(ITEM_BYTES / N)) {
            let order = Order { op, address, count: part.len() as u64, ..Order::default() };
            self.exchange(order, part.as_flattened(), 0)?;
        }
        Ok(())
    }

    pub fn exchange(&mut self, order: Order, items: &[u8], words_due: usize) -> Result<(Status, Vec<u64>)> {
        self.serial = self.serial.wrapping_add(1);
        let order = Order { serial: self.serial.into(), ..order };
        let frame = frames::encode(&[&order.pack().to_le_bytes(), items].concat());
        let (mut silences, mut damages) = (0, 0);
        loop {
            match self.attempt(&frame, words_due).context("the link is lost")? {
                Heard::Answer(status, words) => {
                    ensure!(status.begun, "the board was reset during the run");
                    return Ok((status, words));
                }
                Heard::Damage => damages += 1,
                Heard::Silence => silences += 1,
            }
            self.retries += 1;
            if silences == MOST_SILENCES {
                bail!("no answer after {silences} tries; check the cable, the bitstream and --baud");
            }
            ensure!(
                damages < MOST_DAMAGES,
                "{damages} frames in a row were damaged; check the cable and --baud"
            );
        }
    }

    fn attempt(&mut self, frame: &[u8], words_due: usize) -> std::io::Result<Heard> {
        let deadline = Instant::now() + self.patience;
        self.port.set_timeout(self.patience)?;
        match self.port.write_all(frame).and_then(|()| self.listen(deadline, words_due)) {
            Err(error) if error.kind() == ErrorKind::TimedOut => Ok(Heard::Silence),
            other => other,
        }
    }

    fn listen(&mut self, deadline: Instant, words_due: usize) -> std::io::Result<Heard> {
        loop {
            let words = frames::decode(&self.next_frame(deadline)?).unwrap_or_default();
            let Some((&status, words)) = words.split_first() else { return Ok(Heard::Damage) };
            let status = Status::unpack(status);
            if status.damaged {
                return Ok(Heard::Damage);
            }
            // Any other answers an order that was repeated too soon.
            if status.serial == u64::from(self.serial) && words.len() == words_due {
                return Ok(Heard::Answer(status, words.to_vec()));
            }
        }
    }

    fn next_frame(&mut self, deadline: Instant) -> std::io::Result<Vec<u8>> {
        loop {
            if let Some(end) = self.heard.iter().position(|&byte| byte == FLAG) {
                return Ok(self.heard.drain(..=end).take(end).collect());
            }
            self.port
                .set_timeout(deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?)?;
            let mut bytes = [0; ITEM_BYTES];
            match self.port.read(&mut bytes)? {
                0 => return Err(ErrorKind::UnexpectedEof.into()),
                count => self.heard.extend(&bytes[..count]),
            }
        }
    }
}
