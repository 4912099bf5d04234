//! Instructions: how a word is recognised. The kinds are in `kind.rs`, and the rows in `table.rs`.

use crate::csr::Csr;
pub use crate::kind::{Instruction, Kind};
pub use crate::table::{INSTRUCTIONS, OPCODE_EVENT, OPCODE_LABEL};

/// The instruction that a lane runs for this word, or `None` where it would fault.
pub fn decode(word: u32) -> Option<&'static Instruction> {
    let row = INSTRUCTIONS.iter().find(|row| word & row.mask == row.bits)?;
    let funct3 = (word >> 12) & 7;
    let legal = match row.kind {
        Kind::Csr | Kind::CsrImmediate => {
            let writes = funct3 & 3 == 1 || (word >> 15) & 31 != 0;
            let csr = Csr::ALL.iter().find(|csr| csr.number() == word >> 20)?;
            csr.is_writable() || !writes
        }
        kind => !(kind.rounds() && matches!(funct3, 5 | 6)),
    };
    legal.then_some(row)
}

/// The fixed bits of the instruction with this name. Firmware assembles event instructions from them.
pub const fn bits_of(name: &str) -> u32 {
    let mut row = 0;
    while !INSTRUCTIONS[row].name.as_bytes().eq_ignore_ascii_case(name.as_bytes()) {
        row += 1;
    }
    INSTRUCTIONS[row].bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_matches_two_rows() {
        for (index, first) in INSTRUCTIONS.iter().enumerate() {
            assert_eq!(first.bits & !first.mask, 0, "{}", first.name);
            for second in &INSTRUCTIONS[..index] {
                let differing = (first.bits ^ second.bits) & first.mask & second.mask;
                assert_ne!(differing, 0, "{} and {}", first.name, second.name);
            }
        }
    }

    #[test]
    fn words_decode_as_the_risc_v_manual_says() {
        let name = |word| decode(word).map(|row| row.name);
        assert_eq!(name(0x0000_8067), Some("jalr"));
        assert_eq!(name(0x43f5_5513), Some("srai"));
        assert_eq!(name(0x02b5_7553), Some("fadd.d"));
        assert_eq!(name(0xc000_2573), Some("csrrs"));
        assert_eq!(name(0x00b5_7553), None, "single precision");
        assert_eq!(name(0x02b5_5553), None, "a reserved rounding mode");
        assert_eq!(name(0xc000_1073), None, "a write to the cycle count");
        assert_eq!(name(0), None);
    }
}
