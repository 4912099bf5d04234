//! Checks of the floating-point unit, the divider and the multiplier, driven as a lane drives them.

pub mod divider;
pub(crate) mod float_operands;
pub(crate) mod float_reference;
pub mod fpu;
pub mod overlap;
pub mod product;

use fastrand::Rng;
use kvmsr_isa::instruction::{INSTRUCTIONS, Instruction};
use kvmsr_verilated::{Kind, Model, Pin};

const CYCLE_LIMIT: u32 = 100;

/// What a lane asks of a unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub instruction: &'static Instruction,
    /// Ignored where the instruction fixes its `funct3`.
    pub rounding: u32,
    pub operands: [u64; 3],
}

impl Request {
    pub fn new(name: &str, rounding: u32, operands: [u64; 3]) -> Self {
        let instruction = INSTRUCTIONS.iter().find(|row| row.name == name).expect("a row of the table");
        Self { instruction, rounding, operands }
    }
}

/// What the unit answered.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reply {
    pub value: u64,
    pub flags: u64,
    /// From the request's cycle to the reply's.
    pub cycles: u32,
}

pub(crate) struct Unit {
    model: Model,
    valid: Pin,
    fields: [Pin; 6],
    /// The ports of the replies of fixed latency, and of the slow ones.
    replies: [[Pin; 3]; 2],
    noise: Rng,
}

impl Unit {
    pub fn new(kind: &Kind) -> Self {
        let fields = ["kind", "funct3", "integer_type", "a", "b", "c"];
        Self {
            model: kind.instantiate(),
            valid: kind.pin("request_valid"),
            fields: fields.map(|field| kind.pin(&format!("request_{field}"))),
            replies: ["reply", "slow_reply"]
                .map(|port| ["valid", "value", "flags"].map(|field| kind.pin(&format!("{port}_{field}")))),
            noise: Rng::with_seed(crate::seed()),
        }
    }

    /// Runs one cycle with this request, or with noise in its place. Returns the next cycle's replies: the
    /// value and flags of one of fixed latency, and of a slow one.
    pub fn tick(&mut self, request: Option<Request>) -> [Option<(u64, u64)>; 2] {
        let mut values = [(); 6].map(|()| self.noise.u64(..));
        if let Some(Request { instruction, rounding, operands: [a, b, c] }) = request {
            let free_bits = (rounding << 12 | self.noise.u32(..4) << 20) & !instruction.mask;
            let word = u64::from(instruction.bits | free_bits);
            values = [instruction.kind as u64, word >> 12, word >> 20, a, b, c];
        }
        self.fields.iter().zip(values).for_each(|(&pin, value)| self.model.set(pin, value));
        self.model.set(self.valid, request.is_some().into());
        self.model.tick();
        self.replies
            .map(|pins| pins.map(|pin| self.model.get(pin)))
            .map(|[valid, value, flags]| (valid != 0).then_some((value, flags)))
    }

    /// Runs a request alone. Most follow the last reply at once, and the rest follow idle cycles.
    pub fn run(&mut self, request: Request) -> Reply {
        while self.noise.u8(..8) == 0 {
            assert_eq!(self.tick(None), [None; 2], "a reply to no request");
        }
        let latency = request.instruction.kind.latency();
        let (mut replies, mut cycles) = (self.tick(Some(request)), 1);
        while replies == [None; 2] {
            assert!(cycles < CYCLE_LIMIT, "no reply to {request:x?}");
            (replies, cycles) = (self.tick(None), cycles + 1);
        }
        let (([Some((value, flags)), None], Some(_)) | ([None, Some((value, flags))], None)) =
            (replies, latency)
        else {
            panic!("{request:x?} was answered at the wrong port")
        };
        assert!(latency.is_none_or(|latency| cycles + 1 == latency), "{request:x?} took {cycles} cycles");
        Reply { value, flags, cycles }
    }
}

/// A word of the kind that finds carry and sticky bugs: runs of ones, lone bits, any length.
pub(crate) fn awkward_word(rng: &mut Rng) -> u64 {
    let word = match rng.u8(..6) {
        0 => rng.u64(..),
        1 => rng.u64(..) >> rng.u32(..64),
        2 => rng.u64(..) << rng.u32(..64),
        3 => u64::MAX >> rng.u32(..64) << rng.u32(..64),
        4 => (0..rng.u8(..4)).fold(0, |word, _| word | 1 << rng.u32(..64)),
        _ => (1u64 << rng.u32(..64)).wrapping_add_signed(rng.i64(-2..=2)),
    };
    if rng.u8(..3) == 0 { !word } else { word }
}
