//! Pieces of a random program that emit pairs, and steer the merge unit.

use kvmsr_isa::csr::Csr;
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::{Class, EventWord};
use kvmsr_toolchain::word::{A0, Word};

use super::program::{Line, Mark};
use super::writer::{AREA_BYTES, CONSTANTS, Writer};

/// Beyond the statics, where no random store goes.
const CACHE_ADDRESS: u64 = 0x400;
/// So few that keys often meet, and often share a slot.
const MOST_SLOTS: u64 = 12;

impl Writer<'_> {
    /// The handler of a pair. It passes its operands through the ALU, where lock step compares them.
    pub fn reduce_pair(&mut self) {
        for operand in [A0, A0 + 1] {
            self.op_immediate("addi", operand, operand, 0);
        }
    }

    pub fn set_up_merges(&mut self, handler: Mark) {
        let cache = MergeCache {
            address: CACHE_ADDRESS + 16 * self.rng.u64(..4),
            last_slot: self.rng.u64(..MOST_SLOTS),
            key_shift: self.pick(&[0, 0, 1, 3, 31]),
            folds: self.rng.bool(),
            reserved: 0,
        };
        let cache = self.constant(cache.pack());
        self.csr("csrrw", 0, Csr::MergeCache, cache);
        let event = self.pair_event(handler, self.merge_op);
        self.csr("csrrw", 0, Csr::Merge, event);
        self.set_drain();
    }

    /// Its codes include some that have no meaning.
    pub fn set_drain(&mut self) {
        let code = if self.one_in(3) { Drain::All as usize } else { self.rng.usize(..8) };
        self.csr("csrrwi", 0, Csr::MergeDrain, code);
    }

    /// A few pairs in a row. Some are for another operation, which the unit must let pass.
    pub fn emit_pairs(&mut self, handler: Mark) {
        let op = if self.one_in(8) { self.pick(MergeOp::ALL) } else { self.merge_op };
        let (event, mask) = (self.pair_event(handler, op), self.pick(&[0, 0, 1, u64::MAX, u64::MAX, 0x15]));
        let mask = self.constant(mask & kvmsr_isa::message::HOST_LANE);
        let class = if self.one_in(8) { self.pick(&Class::ALL[1..]) } else { Class::Reduce };
        self.aim(event, mask, class);
        let (keys, values) = ([(); 2].map(|()| self.key()), [(); 3].map(|()| self.pair_value()));
        if self.one_in(3) {
            // A message without operands leaves the first key undefined.
            if self.held >> A0 & 1 == 0 {
                self.op_immediate("addi", A0, keys[0], 0);
            }
            if self.one_in(2) {
                self.wrong_path();
            }
            return self.op("emitl", 0, &[event, 0, values[0]]);
        }
        for _ in 0..self.pick(&[1, 2, 4, 12]) {
            let sources = [event, keys[usize::from(self.one_in(4))], self.pick(&values)];
            self.op("emit", 0, &sources);
            // A gap of each length, so that a pair meets its key in every stage of the unit.
            let gap = if self.one_in(4) { self.rng.u32(1..=6) } else { 0 };
            (0..gap).for_each(|_| self.line(Line::Plain(Word::named("fence"))));
        }
    }

    fn pair_event(&mut self, handler: Mark, op: MergeOp) -> usize {
        let event = self.label(handler);
        let op = self.constant(EventWord { thread: op as u64, ..EventWord::default() }.pack());
        self.op("or", event, &[event, op]);
        event
    }

    fn key(&mut self) -> usize {
        let bits = self.pick(&[1, 3, 15, 15, -1]);
        self.derived("andi", bits)
    }

    /// An awkward word, or a whole double, with which the model can follow a long sum.
    fn pair_value(&mut self) -> usize {
        if self.merge_op == MergeOp::AddFloat && !self.one_in(4) {
            let whole = f64::from(self.rng.i8(..));
            return self.constant(whole.to_bits());
        }
        let (value, place) = (self.hold(|_| true), CONSTANTS + 8 * self.rng.i64(0..AREA_BYTES / 8));
        self.op_immediate("ld", value, 0, place);
        value
    }
}
