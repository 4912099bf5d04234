//! A simulated board: its Verilated top, between models of the chips at its pins.

use std::io::{ErrorKind, Read, Write};
use std::mem::replace;
use std::time::Duration;

use anyhow::Result;
use kvmsr_isa::link::{LED_LINK, LED_WORKING};
use kvmsr_verilated::{Kind, Model, Pin};
use serialport::{SerialPort, TTYPort};

use super::sdram::{Pins, Sdram};
use super::serial_line::SerialLine;

/// Between looks at the terminal. A board whose pins were idle for so long is at rest.
const CYCLES_AT_ONCE: u32 = 256;
const LONG_REST: Duration = Duration::from_secs(3600);
/// What the board reads from a bus that nothing drives.
const FLOATING: u16 = 0xa5c3;

pub struct Emulator {
    pub model: Model,
    pub line: SerialLine,
    sdram: Sdram,
    /// The registers in the pads, which the Verilated top leaves out.
    launched: Pins,
    captured: u16,
    serial: [Pin; 2],
    leds: Pin,
    to_sdram: [Pin; 8],
    from_sdram: Pin,
}

impl Emulator {
    pub fn new(kind: &Kind, clock_hz: u64, divisor: f64) -> Self {
        let to_sdram = ["ras_n", "cas_n", "we_n", "masked", "bank", "address", "data", "drives"];
        Self {
            model: kind.instantiate(),
            line: SerialLine::new(divisor),
            sdram: Sdram::new(clock_hz),
            launched: Pins::IDLE,
            captured: FLOATING,
            serial: ["serial_in", "serial_out"].map(|name| kind.pin(name)),
            leds: kind.pin("leds"),
            to_sdram: to_sdram.map(|name| kind.pin(&format!("sdram_{name}"))),
            from_sdram: kind.pin("sdram_in"),
        }
    }

    /// Runs for ever, unless the board breaks a rule of the SDRAM. Its time stands still while it is at rest.
    pub fn serve(mut self, terminal: &mut TTYPort) -> Result<()> {
        let mut bytes = [0; 4096];
        loop {
            let mut is_busy = false;
            for _ in 0..CYCLES_AT_ONCE {
                is_busy |= self.cycle()?;
            }
            // As on a real line, what nobody reads is lost.
            terminal.set_timeout(Duration::ZERO)?;
            unless_timed_out(terminal.write_all(&std::mem::take(&mut self.line.from_board)))?;
            if self.line.to_board.len() < bytes.len() {
                terminal.set_timeout(if is_busy { Duration::ZERO } else { LONG_REST })?;
                let count = unless_timed_out(terminal.read(&mut bytes))?;
                self.line.to_board.extend(&bytes[..count]);
            }
        }
    }

    /// Runs one cycle, and says whether anything is going on.
    pub fn cycle(&mut self) -> Result<bool> {
        let [serial_in, serial_out] = self.serial;
        self.model.set(serial_in, self.line.send().into());
        self.model.tick();
        self.line.receive(self.model.get(serial_out) != 0);

        let [ras, cas, we, masked, bank, address, data, drives] =
            self.to_sdram.map(|pin| self.model.get(pin));
        let (command, data) = (ras << 2 | cas << 1 | we, (drives != 0).then_some(data as u16));
        let pins = replace(&mut self.launched, Pins { command, bank, address, masked: masked != 0, data });
        let on_bus = self.sdram.edge(pins)?.or(pins.data).unwrap_or(FLOATING);
        self.model.set(self.from_sdram, replace(&mut self.captured, on_bus).into());
        Ok(!self.line.is_idle() || self.model.get(self.leds) & (1 << LED_LINK | 1 << LED_WORKING) != 0)
    }
}

fn unless_timed_out<T: Default>(result: std::io::Result<T>) -> std::io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::TimedOut { Ok(T::default()) } else { Err(error) })
}
