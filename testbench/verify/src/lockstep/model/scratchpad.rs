//! The lane's data memory, and which of its bytes are defined.

use kvmsr_isa::address::SCRATCHPAD_START;
use kvmsr_isa::host::Cause;

use super::{Halt, Value, fault};

pub struct Scratchpad {
    words: Vec<u64>,
    /// Ones over the bytes that have been given a defined value.
    defined: Vec<u64>,
}

impl Scratchpad {
    pub fn new(bytes: u64) -> Self {
        let zeros = || vec![0; bytes as usize / 8];
        Self { words: zeros(), defined: zeros() }
    }

    pub fn top(&self) -> u64 {
        8 * self.words.len() as u64
    }

    pub fn set_word(&mut self, address: u64, word: u64) {
        (self.words[address as usize / 8], self.defined[address as usize / 8]) = (word, u64::MAX);
    }

    /// Something other than an instruction writes it.
    pub fn forget_word(&mut self, address: u64) {
        self.defined[address as usize / 8] = 0;
    }

    pub fn load(&self, address: u64, bytes: u64) -> Result<Value, Halt> {
        let (index, shift, mask) = self.place(address, bytes)?;
        Ok((self.defined[index] & mask == mask).then(|| (self.words[index] & mask) >> shift))
    }

    pub fn store(&mut self, address: u64, bytes: u64, value: Value) -> Result<(), Halt> {
        let (index, shift, mask) = self.place(address, bytes)?;
        self.words[index] = self.words[index] & !mask | value.unwrap_or(0) << shift & mask;
        self.defined[index] = self.defined[index] & !mask | value.map_or(0, |_| mask);
        Ok(())
    }

    fn place(&self, address: u64, bytes: u64) -> Result<(usize, u64, u64), Halt> {
        if !(SCRATCHPAD_START..self.top()).contains(&address) {
            return fault(Cause::BadScratchpad, address);
        } else if !address.is_multiple_of(bytes) {
            return fault(Cause::MisalignedScratchpad, address);
        }
        let shift = 8 * (address % 8);
        Ok((address as usize / 8, shift, u64::MAX >> (64 - 8 * bytes) << shift))
    }
}
