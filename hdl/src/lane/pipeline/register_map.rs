//! Where each register lies in the register file.
//!
//! The file has a bank of sixteen words for each thread. Thirteen hold the thread's own registers. The registers
//! that all threads share fill the three spare words of the first seven banks. So a place needs no adder.

use crate::lane::bundles::{PLACE_BITS, RegisterPlace};
use crate::prelude::*;

pub const SP: u64 = 2;
pub const A0: u64 = 10;
/// `a0` to `a7`, as a mask.
pub const OPERAND_REGISTERS: u64 = 0xff << A0;

/// `sp` and the `s` registers, of which each thread has its own.
const SAVED: [u64; 13] = [SP, 8, 9, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27];
const BANK_WORDS: u64 = 16;
const SPARE_WORDS: u64 = BANK_WORDS - SAVED.len() as u64;

/// The registers of which each thread has its own, as a mask.
pub fn saved_registers() -> u64 {
    SAVED.iter().map(|register| 1 << register).sum()
}

/// The words of the file.
pub fn file_words(threads: u64) -> u64 {
    let shared = 32 - SAVED.len() as u64;
    BANK_WORDS * threads.max(shared.div_ceil(SPARE_WORDS).next_power_of_two())
}

/// Turns a register's number into its place.
#[derive(LogicBlock)]
pub struct RegisterMap {
    name: Name<Self>,
    pub number: Signal<In, RegisterNumber>,
    pub thread: Signal<In, ThreadNumber>,
    pub place: Signal<Out, RegisterPlace>,

    saved: Param<Bits<32>>,
    /// Eight bits for each register: its place for thread 0.
    places: Param<Bits<256>>,
}

impl Default for RegisterMap {
    fn default() -> Self {
        let shared = (0..32).filter(|register| !SAVED.contains(register));
        let spare_places = (0..).map(|index| index / SPARE_WORDS * BANK_WORDS + index % SPARE_WORDS);
        let places = shared.zip(spare_places).chain(SAVED.into_iter().zip(SPARE_WORDS..));
        let entry = |(register, place): (u64, u64)| bit_cast::<256, 8>(place.into()) << (8 * register);
        Self {
            name: Name::default(),
            number: Signal::default(),
            thread: Signal::default(),
            place: Signal::default(),
            saved: saved_registers().into(),
            places: Param(places.map(entry).fold(Bits::default(), |table, entry| table | entry)),
        }
    }
}

impl Logic for RegisterMap {
    #[hdl_gen]
    fn update(&mut self) {
        self.place.next = 0.into();
        if self.number.val().any() {
            self.place.next =
                bit_cast::<PLACE_BITS, 8>(self.places.val().get_bits::<8>(self.number.val().index() * 8));
            if self.saved.val().get_bit(self.number.val().index()) {
                self.place.next =
                    self.place.val() | (bit_cast::<PLACE_BITS, THREAD_BITS>(self.thread.val()) << 4);
            }
        }
    }
}
