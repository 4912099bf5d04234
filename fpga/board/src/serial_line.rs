//! The USB serial chip of a simulated board, a cycle at a time.

use std::collections::VecDeque;

const BITS_IN_A_BYTE: f64 = 10.0;

/// Its rate is exact, where the board's is rounded.
pub struct SerialLine {
    pub to_board: VecDeque<u8>,
    pub from_board: Vec<u8>,
    bits_a_cycle: f64,
    /// Each byte with its start and stop bits, and how far it has got.
    sending: Option<(u16, f64)>,
    receiving: Option<(u16, f64)>,
}

impl SerialLine {
    pub fn new(divisor: f64) -> Self {
        let (to_board, from_board) = Default::default();
        Self { to_board, from_board, bits_a_cycle: divisor.recip(), sending: None, receiving: None }
    }

    pub fn is_idle(&self) -> bool {
        self.to_board.is_empty() && self.sending.is_none() && self.receiving.is_none()
    }

    /// Pulls an idle line low for so many cycles, which are less than a bit, as noise would.
    pub fn pulse_low(&mut self, cycles: f64) {
        self.sending = Some((0, BITS_IN_A_BYTE - (cycles + 1.0) * self.bits_a_cycle));
    }

    /// The level that the board sees in the next cycle.
    pub fn send(&mut self) -> bool {
        let position = self.sending.map_or(BITS_IN_A_BYTE, |(_, position)| position + self.bits_a_cycle);
        self.sending = match self.sending {
            Some((bits, _)) if position < BITS_IN_A_BYTE => Some((bits, position)),
            _ => self
                .to_board
                .pop_front()
                .map(|byte| (1 << 9 | u16::from(byte) << 1, position - BITS_IN_A_BYTE)),
        };
        self.sending.is_none_or(|(bits, position)| bits >> position as u32 & 1 != 0)
    }

    /// Samples each bit in its middle. A byte without its stop bit is lost.
    pub fn receive(&mut self, level: bool) {
        let Some((bits, before)) = &mut self.receiving else {
            self.receiving = (!level).then_some((0, self.bits_a_cycle / 2.0));
            return;
        };
        let position = *before + self.bits_a_cycle;
        if position.round() > before.round() {
            *bits |= u16::from(level) << position as u32;
        }
        *before = position;
        if position.round() >= BITS_IN_A_BYTE {
            self.from_board.extend(level.then_some((*bits >> 1) as u8));
            self.receiving = None;
        }
    }
}
