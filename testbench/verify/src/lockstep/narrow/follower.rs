//! Compares one narrow lane with its model, cycle by cycle.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};
use kvmsr_hdl::lane::narrow::bus::Traffic;
use kvmsr_isa::host::{Cause, Command, Counter, Setting, Verb};
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::message::{Access, Class, EventWord, MAX_OPERANDS, Net, Request};
use kvmsr_toolchain::word::{REGISTER_NAMES, SP};

use super::mail::Mail;
use super::pins::NarrowSample;
use crate::lockstep::followed::{Followed, PROGRAM_IS_WRONG};
use crate::lockstep::model::{Effect, Halt, Lane, Message, Packet, Seen, Value};

const STALLS: [Counter; 4] =
    [Counter::HazardStalls, Counter::UnitStalls, Counter::BranchStalls, Counter::SendStalls];
/// Those that follow from the instructions.
const KEPT: [Counter; 7] = {
    use Counter::*;
    [Instructions, Dispatches, Messages, MemoryReads, MemoryWrites, Tasks, Reduces]
};

pub struct NarrowFollower {
    pub model: Lane,
    pub followed: Followed,
    /// What an instruction does shows a cycle after it retires. It has read the cycle and the statuses a cycle before.
    last: NarrowSample,
    before_last: NarrowSample,
    /// The words of the instruction that has not retired yet, and those of the message that is arriving.
    said: Vec<NarrowSample>,
    heard: Vec<u64>,
    /// The stack pointer that the next cycle must write, for a new thread.
    stack_due: Option<Value>,
    counts: [u64; Counter::ALL.len()],
    stalls: u64,
    questions: VecDeque<Command>,
    answers: Vec<(Command, u64)>,
    /// Its cause, value, thread and pc.
    stop: Option<(Cause, Value, u64, u64)>,
    has_reported: bool,
}

impl NarrowFollower {
    pub fn new(model: Lane) -> Self {
        let (followed, last, said, heard, stack_due, counts, answers) = Default::default();
        let (stalls, questions, stop, has_reported) = Default::default();
        Self {
            model,
            followed,
            last,
            before_last: last,
            said,
            heard,
            stack_due,
            counts,
            stalls,
            questions,
            answers,
            stop,
            has_reported,
        }
    }

    pub fn place(&self) -> String {
        let NarrowSample { thread, cycle, pc, .. } = self.last;
        format!(
            "lane {}, thread {thread}, cycle {cycle}, at {pc:#x} {}",
            self.model.number,
            self.model.word_at(pc).text(pc)
        )
    }

    /// Checks the cycle before this sample's.
    pub fn follow(&mut self, now: NarrowSample, mail: &mut Mail) -> Result<()> {
        let last = self.last;
        self.model.sharing.hear([self.before_last.busy_lanes, self.before_last.donors, u64::MAX]);
        if last.says != 0 {
            self.say(last, mail);
        }
        ensure!(self.stop.is_none() || last.retires == 0, "it runs on after {:x?}", self.stop);
        let mut written = self.stack_due.take().map(|stack| (SP, stack));
        if last.retires != 0 {
            written = Some(self.retire(now, mail)?);
        } else if self.model.running.is_some() && self.before_last.begins == 0 {
            self.stalls += 1;
        }
        if let Some(written) = written.filter(|_| self.stop.is_none()) {
            self.check_write(written, now)?;
        }
        if last.begins != 0 && self.stop.is_none() {
            self.begin(now)?;
        }
        if last.is_acknowledged != 0 {
            self.model.acknowledge_write();
        }
        if last.hears != 0 {
            self.hear(last, mail)?;
        }
        (self.before_last, self.last) = (last, now);
        Ok(())
    }

    /// An `emitl` sends messages that may arrive before it retires. They are compared with the model's then.
    fn say(&mut self, word: NarrowSample, mail: &mut Mail) {
        self.said.push(word);
        if word.said_last != 0 && word.said_traffic == Traffic::Event.index() as u64 {
            let message =
                self.said.split_inclusive(|word| word.said_last != 0).next_back().into_iter().flatten();
            mail.post(message.map(|word| Some(word.said)).collect());
        }
    }

    fn check_write(&mut self, (rd, value): (usize, Value), now: NarrowSample) -> Result<()> {
        let [found, wanted] = [now.rd as usize, rd].map(|register| REGISTER_NAMES[register]);
        ensure!(found == wanted, "the hardware wrote {found}, and the model {wanted}");
        match value {
            _ if rd == 0 => {}
            Some(value) => ensure!(
                now.value == value,
                "the hardware wrote {found} = {:#x}, and the model {value:#x}",
                now.value
            ),
            None => self.model.adopt(self.last.thread, true, rd, now.value),
        }
        Ok(())
    }

    fn begin(&mut self, now: NarrowSample) -> Result<()> {
        let EventWord { class, label, .. } = EventWord::unpack(now.event_word);
        let event_word =
            if now.queued != 0 { self.model.oldest_event(class).unwrap_or(0) } else { now.event_word };
        ensure!(
            EventWord::unpack(event_word).label == label,
            "a handler began for label {label}, and not for {event_word:#x}"
        );
        let began = self.model.begin(now.thread, event_word, now.queued != 0);
        began.with_context(|| format!("a handler began in thread {} for {event_word:#x}", now.thread))?;
        self.stack_due = (class != Class::Resume).then(|| self.model.register(SP));
        self.count(Counter::Dispatches, 1);
        self.count(Counter::Tasks, (class == Class::Task).into());
        self.count(Counter::Reduces, (class == Class::Reduce).into());
        self.followed.handlers += 1;
        self.followed.alarms += u64::from(now.queued == 0);
        Ok(())
    }

    fn count(&mut self, counter: Counter, count: u64) {
        self.counts[counter as usize] += count;
    }

    /// Returns the register that the instruction writes, and its value.
    fn retire(&mut self, now: NarrowSample, mail: &mut Mail) -> Result<(usize, Value)> {
        let NarrowSample { pc, cycle, thread, .. } = self.last;
        let running = self.model.running.as_mut().context("an instruction retired outside any handler")?;
        running.pc = running.other_pc.filter(|&other| other == pc).unwrap_or(running.pc);
        ensure!(pc == running.pc, "the model ran {:#x}", running.pc);
        self.followed.instructions += 1;
        self.followed.last_retired = cycle;
        match self.model.step(Seen { cycle: self.before_last.cycle, value: now.value }) {
            Ok(effect) => {
                self.followed.undefined += u64::from(effect.rd != 0 && effect.value.is_none());
                self.followed.kinds |= 1 << effect.kind as u32;
                self.count(Counter::Instructions, 1);
                self.count(Counter::Messages, effect.sent.len() as u64);
                self.count(Counter::MemoryReads, (effect.kind == Kind::Read).into());
                self.count(
                    Counter::MemoryWrites,
                    matches!(effect.kind, Kind::Write | Kind::WriteLong).into(),
                );
                self.check_sent(&effect, mail)?;
                Ok((effect.rd, effect.value))
            }
            Err(Halt::Stop(cause, value)) => {
                self.stop = Some((cause, value, thread, pc));
                Ok((0, None))
            }
            Err(Halt::Undefined(what)) => bail!("{PROGRAM_IS_WRONG}: {what} is undefined"),
        }
    }

    fn check_sent(&mut self, effect: &Effect, mail: &mut Mail) -> Result<()> {
        let said = std::mem::take(&mut self.said);
        // Its result shows whether a unit was asked the right thing.
        if effect.kind.needs_unit() {
            return Ok(());
        }
        let messages: Vec<_> = said.split_inclusive(|word| word.said_last != 0).collect();
        ensure!(
            messages.len() == effect.sent.len(),
            "the hardware sent {} messages, and the model {}",
            messages.len(),
            effect.sent.len()
        );
        for (message, packet) in messages.into_iter().zip(&effect.sent) {
            let (traffic, wanted) = words_of(packet);
            let words: Vec<u64> = message.iter().map(|word| word.said).collect();
            let agree = |(word, wanted): (&NarrowSample, &Value)| {
                word.said_traffic == traffic.index() as u64 && wanted.is_none_or(|wanted| wanted == word.said)
            };
            ensure!(
                words.len() == wanted.len() && message.iter().zip(&wanted).all(agree),
                "the hardware sent {words:x?}, and the model {wanted:x?} as {traffic:?}"
            );
            if traffic == Traffic::Request {
                reply_to(packet).into_iter().for_each(|reply| mail.post(reply));
            }
        }
        Ok(())
    }

    fn hear(&mut self, sample: NarrowSample, mail: &mut Mail) -> Result<()> {
        self.heard.push(sample.heard);
        if sample.heard_last != 0 {
            let words = std::mem::take(&mut self.heard);
            mail.deliver(self.model.number, &words)?;
            let is_linked = EventWord::unpack(words[0]).linked;
            let (head, operands) = words.split_at(1 + usize::from(is_linked));
            let operands = std::array::from_fn(|index| operands.get(index).copied());
            self.model.queue(Message {
                event_word: head[0],
                continuation: head.get(1).copied().unwrap_or(0),
                operands,
            });
        }
        Ok(())
    }

    pub fn obey(&mut self, command: Command, value: u64) {
        self.questions
            .extend(matches!(command.verb, Verb::ReadCounter | Verb::ReadThread).then_some(command));
        self.model.obey(command, value);
    }

    /// What the host has heard about this lane.
    pub fn check_report(&mut self, report: Command, value: u64, mail: &Mail) -> Result<()> {
        if report.verb == Verb::Answer {
            self.answers.push((self.questions.pop_front().context("it answered what nobody asked")?, value));
            return Ok(());
        }
        let Command { index, thread, address: pc, .. } = report;
        let cause = Cause::from_code(index);
        ensure!(!std::mem::replace(&mut self.has_reported, true), "it reported a second stop, {report:x?}");
        self.followed.causes |= 1 << cause as u32;
        let is_refused = match cause {
            // A ring has four words for each flit, and the message that found it full may be a reply that is not yet in the mail.
            Cause::SpillFull => {
                mail.words_for(self.model.number) + MAX_OPERANDS as u64 + 2
                    >= 4 << self.model.setting(Setting::SpillLog2)
            }
            _ => Class::ALL
                .iter()
                .filter_map(|&class| self.model.oldest_event(class))
                .any(|event| self.model.refuses(cause, event)),
        };
        if is_refused {
            self.stop = Some((cause, None, thread, pc));
            return Ok(());
        }
        // Some instructions stop the lane before they retire.
        if let (None, Some(running)) = (self.stop, self.model.running.as_mut()) {
            running.pc = running.other_pc.filter(|&other| other == pc).unwrap_or(running.pc);
            let (thread, pc) = (running.thread, running.pc);
            if let Err(Halt::Stop(cause, value)) = self.model.step(Seen::default()) {
                self.stop = Some((cause, value, thread, pc));
            }
        }
        let agrees = |(wanted, status, own_thread, own_pc): (Cause, Value, u64, u64)| {
            (wanted, own_thread, own_pc) == (cause, thread, pc)
                && (cause != Cause::Exit || status.is_none_or(|status| status == value))
        };
        ensure!(
            self.stop.is_some_and(agrees),
            "the hardware reported {cause:?} with {value:#x} in {report:x?}, and the model {:x?}",
            self.stop
        );
        Ok(())
    }

    /// For a machine that has come to rest: nothing is left undone, and the host was told the truth.
    pub fn check_rest(&self, mail: &Mail) -> Result<()> {
        if self.has_reported {
            return Ok(());
        }
        ensure!(self.stop.is_none(), "it rests without reporting its stop");
        ensure!(self.model.running.is_none(), "it rests within a handler");
        ensure!(self.model.neglected().is_none(), "it rests with a message that could begin");
        let is_holding = Class::ALL.iter().any(|&class| self.model.has_queued(class));
        ensure!(
            is_holding || mail.words_for(self.model.number) == 0,
            "it rests with messages that have not arrived"
        );
        let mut stalls = None;
        for &(Command { verb, index, thread, .. }, found) in &self.answers {
            let counter = Counter::from_code(index);
            let wanted = match counter {
                _ if verb == Verb::ReadThread => self.model.place_of(thread),
                _ if STALLS.contains(&counter) => {
                    *stalls.get_or_insert(0) += found;
                    found
                }
                _ if KEPT.contains(&counter) => self.counts[counter as usize],
                _ => found,
            };
            ensure!(
                found == wanted,
                "the answer for {counter:?} or thread {thread} is {found}, and {wanted} in the model"
            );
        }
        ensure!(
            stalls.is_none_or(|stalls| stalls == self.stalls),
            "it counted {stalls:?} stalls, and the model {}",
            self.stalls
        );
        Ok(())
    }
}

/// A packet's words, in the order in which a narrow lane sends them.
fn words_of(Packet { net, flits, .. }: &Packet) -> (Traffic, Vec<Value>) {
    let head = flits[0][0].expect("the model knows where a message goes");
    let (second, operands) =
        (flits.get(1).map(|flit| flit[0]), flits.iter().flat_map(|flit| &flit[1..]).copied());
    if *net == Net::Event {
        let words = [Some(head)]
            .into_iter()
            .chain(second)
            .chain(operands.take(EventWord::unpack(head).count as usize));
        return (Traffic::Event, words.collect());
    }
    let Request { address, count, access } = Request::unpack(head);
    let (writes, names_event) = (access == Access::Write, access == Access::Read || second.is_some());
    let head = address | count << 58 | u64::from(writes) << 62 | u64::from(names_event) << 63;
    let words =
        [Some(head)].into_iter().chain(second).chain(operands.take(if writes { count as usize } else { 1 }));
    (Traffic::Request, words.collect())
}

fn reply_to(Packet { flits, .. }: &Packet) -> Option<Vec<Value>> {
    let Request { address, count, access } = Request::unpack(flits[0][0]?);
    let is_read = access == Access::Read;
    let named = EventWord::unpack(if is_read { flits[0][1]? } else { flits.get(1)?[0]? });
    let event = EventWord { count: if is_read { count } else { 0 }, linked: is_read, ..named };
    let mut words = vec![Some(event.pack())];
    if is_read {
        words.extend([Some(address)].into_iter().chain((0..count).map(|_| None)));
    }
    named.live.then_some(words)
}
