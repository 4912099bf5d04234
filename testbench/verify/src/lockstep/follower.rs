//! Compares one lane with its model, cycle by cycle.

use std::collections::VecDeque;

use anyhow::{Context, Result, bail, ensure};
use kvmsr_isa::host::{Cause, Command, Counter, Verb};
use kvmsr_isa::instruction::{Kind, decode};
use kvmsr_isa::message::{Cargo, Class, EventWord, Net};
use kvmsr_sim::probe::pins::{Flit, Sample};
use kvmsr_toolchain::word::{REGISTER_NAMES, SP};

use super::accounts::Accounts;
use super::arrivals::Arrivals;
use super::followed::{Followed, PROGRAM_IS_WRONG};
use super::model::{DetourRule, Halt, Lane, MergeRule, Packet, Seen, Value, is_short, write_cycle};
use super::writes::{Write, Writes};

/// How many instructions a difference shows.
const HISTORY: usize = 6;

/// A stop that the lane must report.
#[derive(Clone, Copy, Debug)]
struct Stop {
    cause: Cause,
    value: Value,
    thread: u64,
    pc: u64,
}

pub struct Follower {
    pub model: Lane,
    arrivals: Arrivals,
    accounts: Accounts,
    pub followed: Followed,
    /// What an instruction does shows a cycle after it retires.
    last: Sample,
    /// The flits of the instruction that has not retired yet.
    sent: Vec<Flit>,
    writes: Writes,
    /// A flit's fate shows on the link a cycle later than a CSR's write shows in the trace. These are the rules of that time.
    detour_rule: DetourRule,
    merge_rule: MergeRule,
    mid_detour: Option<u64>,
    question: Command,
    answers: Vec<(Command, u64)>,
    stop: Option<Stop>,
    /// The cycle in which the newest thread must get its stack pointer.
    stack_due: Option<u64>,
    /// It did not, which only a stop in the very cycle of its start can excuse.
    is_cut_short: bool,
    has_reported: bool,
    history: VecDeque<(u64, usize, u64)>,
}

impl Follower {
    pub fn new(model: Lane) -> Self {
        Self {
            model,
            arrivals: Arrivals::default(),
            accounts: Accounts::default(),
            followed: Followed::default(),
            last: Sample::default(),
            sent: Vec::new(),
            writes: Writes::default(),
            detour_rule: DetourRule::default(),
            merge_rule: MergeRule::default(),
            mid_detour: None,
            question: Command::default(),
            answers: Vec::new(),
            stop: None,
            stack_due: None,
            is_cut_short: false,
            has_reported: false,
            history: VecDeque::new(),
        }
    }

    /// Checks the cycle before this sample's.
    pub fn follow(&mut self, now: &Sample) -> Result<(), String> {
        let checked = self.check_cycle(now).map_err(|problem| self.describe(&format!("{problem:#}")));
        self.last = *now;
        checked
    }

    /// For a machine that has come to rest: nothing that arrived is left undone, and the host was told the truth.
    pub fn check_rest(&self) -> Result<(), String> {
        let unmerged = self.model.merge.unfinished(self.model.has_queued(Class::Reduce));
        let problem = match self.model.neglected() {
            _ if self.has_reported => return Ok(()),
            _ if self.stop.is_some() => "it rests without reporting its stop".into(),
            _ if self.model.running.is_some() => "it rests within a handler".into(),
            _ if !self.writes.is_empty() => "it rests with a result that it has not written".into(),
            _ if !self.arrivals.is_empty() => "it rests with flits that it has not taken".into(),
            _ if unmerged.is_some() => unmerged.unwrap_or_default().into(),
            Some(class) => format!("it rests with a {class:?} message that could begin"),
            None => return self.answers.iter().try_for_each(|&answer| self.check_answer(answer)),
        };
        Err(self.describe(&problem))
    }

    fn check_answer(
        &self,
        (Command { verb, index, thread, .. }, found): (Command, u64),
    ) -> Result<(), String> {
        let counter = Counter::from_code(index);
        let (what, wanted) = match verb {
            Verb::ReadCounter => (format!("{counter:?}"), self.accounts.get(counter).unwrap_or(found)),
            _ => (format!("the place of thread {thread}"), self.model.place_of(thread)),
        };
        match found == wanted {
            true => Ok(()),
            false => {
                Err(self.describe(&format!("{what} is {found} in the hardware, and {wanted} in the model")))
            }
        }
    }

    fn describe(&self, problem: &str) -> String {
        let mut text = format!(
            "lane {}, thread {}, cycle {}: {problem}",
            self.model.number, self.last.thread, self.last.cycle
        );
        for &(pc, rd, value) in &self.history {
            let wrote = if rd == 0 { String::new() } else { format!("{} = {value:#x}", REGISTER_NAMES[rd]) };
            text += format!("\n  {pc:#x}  {:32}  {wrote}", self.model.word_at(pc).text(pc)).trim_end();
        }
        text
    }

    fn check_cycle(&mut self, now: &Sample) -> Result<()> {
        let mut taken = self.arrivals.taken(now)?;
        if let Some(Flit { header, .. }) = taken.filter(|flit| flit.header.cargo != Cargo::Command) {
            self.accounts.add(Counter::FlitHops, header.hops);
        }
        match now.tx.header {
            header if !header.valid => {}
            _ if self.last.sends => self.sent.push(now.tx),
            header if header.cargo == Cargo::Command => self.check_report(now.tx)?,
            header if header.cargo == Cargo::Status => {
                self.model.sharing.check_status(now.cycle, header.to, now.tx.words[2])?
            }
            header if header.net == Net::System => {}
            _ => self.check_detour(taken.take(), now.tx)?,
        }
        self.check_merge(&mut taken, now)?;
        (self.detour_rule, self.merge_rule) = (self.model.sharing.detour_rule(), self.model.merge.rule);
        self.is_cut_short |= self.stop.is_none() && self.stack_due == Some(now.cycle) && now.rd == 0;
        let runs = self.last.retires || self.last.begins;
        ensure!(!(self.is_cut_short && runs), "it runs on, though a new thread got no stack pointer");
        if self.stop.is_some() {
            ensure!(!runs, "it runs on after {:x?}", self.stop);
        } else if self.last.retires {
            self.retire(now)?;
        }
        // Once the lane has stopped, its registers no longer matter.
        if self.stop.is_none() && !self.is_cut_short {
            self.check_write(now)?;
        }
        if self.last.begins {
            let began = self.model.begin(now.thread, now.event_word, now.queued);
            began.with_context(|| {
                format!("a handler began in thread {} for {:#x}", now.thread, now.event_word)
            })?;
            let class = EventWord::unpack(now.event_word).class;
            self.accounts.begin(self.last.cycle, class);
            self.followed.handlers += 1;
            if class != Class::Resume {
                let (cycle, value) = (Some(now.cycle + 1), self.model.register(SP));
                self.stack_due = cycle;
                self.writes.expect(Write {
                    cycle,
                    rd: SP,
                    value,
                    thread: now.thread,
                    handler: self.followed.handlers,
                });
            }
            self.followed.alarms += u64::from(!now.queued);
        }
        taken.into_iter().for_each(|flit| self.deliver(flit));
        Ok(())
    }

    fn retire(&mut self, now: &Sample) -> Result<()> {
        let Sample { pc, cycle, thread, .. } = self.last;
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        let is_written =
            decode(self.model.word_at(pc).0).is_some_and(|row| row.kind.writes() && is_short(row.kind));
        self.history.push_back((pc, if is_written { now.rd } else { 0 }, now.value));
        let running = self.model.running.as_mut().context("an instruction retired outside any handler")?;
        self.accounts.learn_branch(running.other_pc == Some(pc));
        running.pc = running.other_pc.filter(|&other| other == pc).unwrap_or(running.pc);
        ensure!(pc == running.pc, "the hardware ran {pc:#x}, and the model {:#x}", running.pc);
        self.followed.instructions += 1;
        self.followed.last_retired = cycle;
        match self.model.step(Seen { cycle, value: now.value }) {
            Ok(effect) => {
                self.followed.undefined += u64::from(effect.rd != 0 && effect.value.is_none());
                self.followed.kinds |= 1 << effect.kind as u32;
                if effect.rd != 0 || effect.kind.latency().is_none() {
                    let (cycle, handler) = (write_cycle(effect.kind, cycle), self.followed.handlers);
                    self.writes.expect(Write { cycle, rd: effect.rd, value: effect.value, thread, handler });
                }
                self.check_sent(&effect.sent)?;
                self.accounts.retire(cycle, &effect)
            }
            Err(Halt::Stop(cause, value)) => {
                self.stop = Some(Stop { cause, value, thread, pc });
                // A long write's event word is in its second flit.
                let is_long_write =
                    decode(self.model.word_at(pc).0).is_some_and(|row| row.kind == Kind::WriteLong);
                ensure!(self.sent.len() <= usize::from(is_long_write), "an instruction at fault sent a flit");
                Ok(())
            }
            Err(Halt::Undefined(what)) => bail!("{PROGRAM_IS_WRONG}: {what} is undefined"),
        }
    }

    fn check_write(&mut self, now: &Sample) -> Result<()> {
        let Some(Write { cycle, rd, value, thread, handler }) = self.writes.check(now)? else {
            return Ok(());
        };
        if cycle.is_none() {
            self.accounts.slow_written(now.cycle);
        }
        if value.is_none() && rd != 0 {
            self.model.adopt(thread, handler == self.followed.handlers, rd, now.value);
        }
        Ok(())
    }

    fn check_sent(&mut self, packets: &[Packet]) -> Result<()> {
        let (sent, count) = (self.sent.len(), packets.iter().map(|packet| packet.flits.len()).sum::<usize>());
        ensure!(sent == count, "the hardware sent {sent} flits, and the model {count}");
        packets.iter().try_for_each(|packet| self.check_packet(packet))
    }

    fn check_packet(&mut self, Packet { net, to, flits }: &Packet) -> Result<()> {
        let count = flits.len();
        for (index, (Flit { header, words }, wanted)) in self.sent.drain(..count).zip(flits).enumerate() {
            let frame = (header.net, header.to_memory, header.last, header.from, header.cargo, header.hops);
            ensure!(
                frame
                    == (*net, *net == Net::Request, index + 1 == count, self.model.number, Cargo::Message, 0)
                    && to.contains(&header.to),
                "flit {index} of {count} has {header:?}, but belongs on {net:?}, towards {to:?}"
            );
            for (place, (word, wanted)) in words.into_iter().zip(wanted).enumerate() {
                let wanted = wanted.unwrap_or(word);
                ensure!(
                    word == wanted,
                    "in word {place} of flit {index} the hardware sent {word:#x}, and the model {wanted:#x}"
                );
            }
        }
        Ok(())
    }

    fn check_merge(&mut self, taken: &mut Option<Flit>, now: &Sample) -> Result<()> {
        if now.merge.took {
            let flit = taken.take().context("the merge unit took a flit, and the lane gave no credit")?;
            self.model.merge.take(flit, self.merge_rule)?;
        }
        let merged = self.model.merge.merged;
        self.model.follow_merge(now.merge, self.merge_rule)?;
        self.accounts.add(Counter::MergedPairs, self.model.merge.merged - merged);
        (self.followed.merges, self.followed.evictions) =
            (self.model.merge.merged, self.model.merge.evictions);
        Ok(())
    }

    fn check_detour(&mut self, taken: Option<Flit>, sent: Flit) -> Result<()> {
        let Flit { header, mut words } = taken.context("a flit left that no instruction sent")?;
        if self.mid_detour.is_none() {
            let event = self.detour_rule.apply(EventWord::unpack(words[0]), sent.header.to);
            words[0] =
                event.with_context(|| format!("{words:x?} may not go on to lane {}", sent.header.to))?.pack();
        }
        let wanted = (words, header.last, Net::Reply, self.mid_detour.unwrap_or(sent.header.to));
        let found = (sent.words, sent.header.last, sent.header.net, sent.header.to);
        ensure!(found == wanted, "a detour sent {found:x?} for {wanted:x?}");
        self.mid_detour = (!header.last).then_some(sent.header.to);
        self.accounts.add(Counter::Detours, header.last.into());
        self.followed.detours += u64::from(header.last);
        Ok(())
    }

    fn deliver(&mut self, flit: Flit) {
        match (flit.header.cargo, flit.header.net) {
            (Cargo::Command, _) => {
                self.question = Command::unpack(flit.words[0]);
                self.model.obey(self.question, flit.words[1]);
            }
            (Cargo::Status, _) => self.model.sharing.hear(flit.words),
            // A refill. The model queued its message when that first came.
            (_, Net::System) => {}
            (cargo, _) => {
                if cargo == Cargo::Acknowledgement {
                    self.model.acknowledge_write();
                }
                if cargo == Cargo::Message || EventWord::unpack(flit.words[0]).live {
                    self.arrivals.assemble(flit).into_iter().for_each(|message| self.model.queue(message));
                }
            }
        }
    }

    fn check_report(&mut self, Flit { words: [command, value, _], .. }: Flit) -> Result<()> {
        let Command { verb, index, thread, address: pc } = Command::unpack(command);
        if verb == Verb::Answer {
            self.answers.push((self.question, value));
            return Ok(());
        }
        let cause = Cause::from_code(index);
        let reported = Stop { cause, value: Some(value), thread, pc };
        ensure!(!std::mem::replace(&mut self.has_reported, true), "it reported a second stop, {reported:x?}");
        self.followed.causes |= 1 << cause as u32;
        // No other stop can come between a handler's start and its first instruction.
        ensure!(
            !self.is_cut_short || cause == Cause::SpillFull,
            "a new thread got no stack pointer, before {reported:x?}"
        );
        if self.model.refuses(cause, value) {
            let blamed = self.model.blamed(cause, value).unwrap_or(pc);
            let is_its_thread = cause != Cause::DeadThread || thread == EventWord::unpack(value).thread;
            ensure!(
                pc == blamed && is_its_thread,
                "the hardware reported {reported:x?}, and the model blames {blamed:#x}"
            );
            self.stop = Some(reported);
            return Ok(());
        }
        // Some instructions stop the lane before they retire.
        if let (None, Some(running)) = (self.stop, self.model.running.as_mut()) {
            running.pc = running.other_pc.filter(|&other| other == pc).unwrap_or(running.pc);
            let (thread, pc) = (running.thread, running.pc);
            if let Err(Halt::Stop(cause, value)) = self.model.step(Seen::default()) {
                self.stop = Some(Stop { cause, value, thread, pc });
            }
        }
        let agrees = |stop: Stop| {
            (stop.cause, stop.value.unwrap_or(value), stop.thread, stop.pc) == (cause, value, thread, pc)
        };
        ensure!(
            self.stop.is_some_and(agrees),
            "the hardware reported {reported:x?}, and the model {:x?}",
            self.stop
        );
        Ok(())
    }
}
