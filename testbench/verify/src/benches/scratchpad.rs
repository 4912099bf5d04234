//! The scratchpad, against an array of bytes.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::SCRATCHPAD_START;
use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::Kind as Op;
use kvmsr_verilated::{Kind, Model};

struct Bench<'a> {
    kind: &'a Kind,
    model: Model,
    bytes: Vec<u8>,
}

impl Bench<'_> {
    fn set<const N: usize>(&mut self, inputs: [(&str, u64); N]) {
        inputs.into_iter().for_each(|(port, value)| self.model.set(self.kind.pin(port), value));
    }

    fn expect(&self, port: &str, expected: u64) -> Result<()> {
        let found = self.model.get(self.kind.pin(port));
        ensure!(found == expected, "`{port}` is {found:#x}, and should be {expected:#x}");
        Ok(())
    }

    /// Presents a part of an instruction for a cycle, and then has it in the commit stage.
    fn present(&mut self, op: Op, funct3: u64, address: u64, value: u64, (part, is_last): (u64, bool)) {
        self.set([
            ("op_kind", op as u64),
            ("op_funct3", funct3),
            ("op_part", part),
            ("op_last_part", is_last.into()),
        ]);
        self.set([("address", address), ("b", value)]);
        self.model.tick();
        // A model shows what follows from its inputs only after a tick. This one is of a bubble, which moves nothing.
        self.set([
            ("committing_kind", op as u64),
            ("committing_funct3", funct3),
            ("committed_address", address),
        ]);
        self.set([("op_kind", Op::Fence as u64), ("host_data", 0)]);
        self.model.tick();
    }

    /// A cycle of some other instruction.
    fn stall(&mut self, rng: &mut Rng) {
        let others: Vec<_> = Op::ALL.iter().filter(|op| !matches!(op, Op::Load | Op::Store)).collect();
        let address = rng.u64(..2 * self.bytes.len() as u64);
        self.present(
            *others[rng.usize(..others.len())],
            rng.u64(..8),
            address,
            rng.u64(..),
            (rng.u64(..4), rng.bool()),
        );
    }

    fn host_write(&mut self, address: u64, rng: &mut Rng) {
        let value = rng.u64(..);
        self.bytes[address as usize..][..8].copy_from_slice(&value.to_le_bytes());
        self.set([("host_data", 1), ("host_address", address), ("host_value", value)]);
        self.stall(rng);
        self.set([("host_code", rng.u64(..)), ("host_value", rng.u64(..))]);
    }

    fn access(&mut self, op: Op, funct3: u64, address: u64, rng: &mut Rng) -> Result<()> {
        let (size, value, end) = (1 << (funct3 % 4), rng.u64(..), self.bytes.len() as u64);
        let has_two_parts = op == Op::Store && size < 8;
        self.present(op, funct3, address, value, (0, !has_two_parts));
        let is_outside = !(SCRATCHPAD_START..end).contains(&address);
        let faults = is_outside || !address.is_multiple_of(size as u64);
        self.expect("stop_valid", faults.into())?;
        if faults {
            let cause = if is_outside { Cause::BadScratchpad } else { Cause::MisalignedScratchpad };
            self.expect("stop_cause", cause as u64)?;
            self.expect("stop_value", address)?;
        }
        if has_two_parts {
            self.present(op, funct3, address, value, (1, true));
        }
        match op {
            // The lane has stopped, so what the word now holds does not matter.
            _ if faults => {
                self.host_write(address % end / 8 * 8, rng);
                Ok(())
            }
            Op::Store => {
                self.bytes[address as usize..][..size].copy_from_slice(&value.to_le_bytes()[..size]);
                Ok(())
            }
            _ => {
                let bytes = &self.bytes[address as usize..][..size];
                let sign = if funct3 < 4 && bytes[size - 1] >= 0x80 { u64::MAX } else { 0 };
                self.expect(
                    "loaded",
                    bytes.iter().rev().fold(sign, |word, &byte| word << 8 | u64::from(byte)),
                )
            }
        }
    }
}

/// Makes so many loads and stores of every size, some at bad addresses, between stalls and host writes.
pub fn scratchpad(kind: &Kind, config: &MachineConfig, accesses: u64, rng: &mut Rng) -> Result<()> {
    let end = config.scratchpad_bytes;
    let mut bench = Bench { kind, model: kind.instantiate(), bytes: vec![0; end as usize] };
    // Words whose addresses differ in one bit show a lost address line.
    let first = rng.u64(SCRATCHPAD_START / 8..end / 8) * 8;
    let mut words: Vec<u64> = (3..end.ilog2()).map(|bit| first ^ 1 << bit).collect();
    words.extend([first, SCRATCHPAD_START, end - 8]);
    words.iter().for_each(|&address| bench.host_write(address, rng));
    for _ in 0..accesses {
        let (op, funct3) = if rng.bool() { (Op::Load, rng.u64(..7)) } else { (Op::Store, rng.u64(..4)) };
        let word = words[rng.usize(..words.len())];
        let aligned = rng.u64(..8) >> (funct3 % 4) << (funct3 % 4);
        let address = match rng.u8(..32) {
            0 => word | 1 << rng.u32(end.ilog2()..64),
            1 => [0, SCRATCHPAD_START - 8, end][rng.usize(..3)] + aligned,
            2 | 3 => word + rng.u64(..8),
            _ => word + aligned,
        };
        let what = || format!("the scratchpad, at {op:?} {funct3} of {address:#x}");
        bench.access(op, funct3, address, rng).with_context(what)?;
        match rng.u8(..16) {
            0 => bench.host_write(word, rng),
            1..4 => bench.stall(rng),
            _ => {}
        }
    }
    Ok(())
}
