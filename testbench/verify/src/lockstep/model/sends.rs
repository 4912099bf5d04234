//! Sends, emits, reads and writes.

use kvmsr_isa::address::{MEMORY_START, Striping};
use kvmsr_isa::host::{Cause, Setting};
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::message::{Access, Class, EventWord, GlobalAddress, HOST_LANE, MAX_OPERANDS, Net, Request};
use kvmsr_toolchain::word::{A0, Word};

use super::{Halt, Lane, Value, fault};

/// What an instruction puts on the link.
#[derive(Debug)]
pub struct Packet {
    pub net: Net,
    /// The lanes that its header may name: the receiver, or those beside a stack.
    pub to: std::ops::Range<u64>,
    /// The three words of each flit. Those that the message does not use are undefined.
    pub flits: Vec<[Value; 3]>,
}

impl Lane {
    pub(super) fn striping(&self) -> Striping {
        Striping { lanes: self.lanes, stack_lanes: 1 << self.setting(Setting::StackLanesLog2) }
    }

    /// One packet for each key.
    pub(super) fn emit(&mut self, kind: Kind, [event, key, value]: [Value; 3]) -> Result<Vec<Packet>, Halt> {
        let defined = |value: Value| value.ok_or(Halt::Undefined("where it goes"));
        let (word, count) = (defined(event)?, EventWord::unpack(self.running().event_word).count as usize);
        let keys =
            if kind == Kind::Emit { vec![key] } else { self.registers[A0..A0 + count.max(1)].to_vec() };
        let event = EventWord::unpack(word);
        if !event.live {
            return fault(Cause::BadEvent, word);
        }
        let packet = |key| {
            let owner = self.striping().deal(defined(key)?);
            let lane = owner & !event.lane | self.number & event.lane;
            let event =
                EventWord { lane, generation: (lane != owner).into(), count: 2, linked: false, ..event };
            self.name_event(event.pack())?;
            Ok(Packet { net: Net::Event, to: lane..lane + 1, flits: vec![[Some(event.pack()), key, value]] })
        };
        keys.into_iter().map(packet).collect()
    }

    pub(super) fn send(&mut self, kind: Kind, word: Word, [a, b, c]: [Value; 3]) -> Result<Packet, Halt> {
        let defined = |value: Value| value.ok_or(Halt::Undefined("where it goes"));
        let (first, is_long) = (defined(a)?, matches!(kind, Kind::SendLong | Kind::WriteLong));
        let mut operands = match is_long {
            true => self.registers[A0..=A0 + word.rd()].to_vec(),
            false => [b, c][..word.rd()].to_vec(),
        };
        let count = operands.len() as u64;
        let (net, to, head) = match kind {
            Kind::Send | Kind::SendLong => {
                let event = EventWord { count, linked: is_long, ..self.name_event(first)? };
                (Net::Event, event.lane..event.lane + 1, event.pack())
            }
            Kind::Read => {
                let request = self.request(Access::Read, first, defined(b)?)?;
                let reply = if defined(c)? == 0 { self.own_event() } else { defined(c)? };
                operands.push(Some(self.name_event(reply)?.pack()));
                request
            }
            _ => {
                let request = self.request(Access::Write, first, count)?;
                let done = if is_long { defined(b)? } else { 0 };
                if done != 0 && EventWord::unpack(done).lane != self.number {
                    return fault(Cause::BadEvent, done);
                } else if done != 0 {
                    self.name_event(done)?;
                }
                self.csrs.unacknowledged += 1;
                request
            }
        };
        let operand = |index: usize| operands.get(index).copied().flatten();
        let leading = [Some(head), b, None, None].into_iter().enumerate();
        let flits = leading.map(|(flit, word)| [word, operand(2 * flit), operand(2 * flit + 1)]);
        Ok(Packet {
            net,
            to,
            flits: flits.take(operands.len().div_ceil(2).max(1 + usize::from(is_long))).collect(),
        })
    }

    /// Checks the event word that an instruction names, and counts the work that it opens.
    fn name_event(&mut self, word: u64) -> Result<EventWord, Halt> {
        let event = EventWord::unpack(word);
        if !event.live {
            return fault(Cause::BadEvent, word);
        } else if event.lane >= self.lanes && event.lane != HOST_LANE {
            return fault(Cause::AbsentLane, event.lane);
        }
        self.csrs.opened += u64::from(matches!(event.class, Class::Task | Class::Reduce));
        Ok(event)
    }

    fn request(
        &self,
        access: Access,
        address: u64,
        count: u64,
    ) -> Result<(Net, std::ops::Range<u64>, u64), Halt> {
        let GlobalAddress { offset, place, striped, reserved } = GlobalAddress::unpack(address);
        let striping = self.striping();
        let block = |offset: u64| (offset >> (place % 64)) / striping.stack_lanes;
        if !(1..=MAX_OPERANDS as u64).contains(&count) {
            return fault(Cause::BadCount, count);
        } else if !address.is_multiple_of(8) {
            return fault(Cause::MisalignedMemory, address);
        } else if offset < MEMORY_START
            || reserved != 0
            || offset + 8 * count > self.setting(Setting::MemoryEnd)
        {
            return fault(Cause::BadMemory, address);
        } else if striped && self.limits.is_none() && block(offset) != block(offset + 8 * count - 1) {
            return fault(Cause::CrossesBlock, address);
        }
        let first = striping.stack_of(striping.locate(address)) * striping.stack_lanes;
        let beside = first..self.lanes.min(first + striping.stack_lanes);
        Ok((Net::Request, beside, Request { address, count, access }.pack()))
    }
}
