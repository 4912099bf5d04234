//! Queues and threads: which handlers may begin, and what they find.

use anyhow::{Context, Result, bail, ensure};
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::host::{Cause, Setting};
use kvmsr_isa::merge::{MergeStep, SLOT_BYTES};
use kvmsr_isa::message::{Class, EventWord, MAX_OPERANDS};
use kvmsr_sim::probe::pins::MergeSample;
use kvmsr_toolchain::word::{A0, SP, THREAD_REGISTERS};

use super::Lane;
use super::merge::{MergeRule, Pair};
use super::state::{Message, Running};

const GENERATIONS: u64 = 1 << 7;

impl Lane {
    pub fn queue(&mut self, message: Message) {
        self.queues[EventWord::unpack(message.event_word).class as usize].push_back(message);
    }

    /// Begins the handler that the hardware chose, if it may begin.
    pub fn begin(&mut self, thread: u64, event_word: u64, queued: bool) -> Result<()> {
        ensure!(self.running.is_none(), "it began before the last one had ended");
        let event = EventWord::unpack(event_word);
        let message = if queued { self.oldest(event)? } else { self.alarm(event_word)? };
        let pc = match event.class {
            Class::Resume => {
                ensure!(thread == event.thread, "the message is for thread {}", event.thread);
                self.waiting_at(event).context("that thread does not wait, or not in that generation")?
            }
            _ => self.start(thread, event)?,
        };
        let kept = self.threads[thread as usize].kept;
        THREAD_REGISTERS.into_iter().zip(kept).for_each(|(register, value)| self.registers[register] = value);
        for (index, operand) in message.operands.into_iter().enumerate() {
            self.registers[A0 + index] = operand.filter(|_| index < event.count as usize);
        }
        self.threads[thread as usize].resumes_at = None;
        self.running =
            Some(Running { thread, pc, other_pc: None, event_word, continuation: message.continuation });
        let csrs = &mut self.csrs;
        for history in
            [&mut csrs.task_limit, &mut csrs.reduce_limit, &mut csrs.on_quiet, &mut csrs.on_backlog]
        {
            history.forget();
        }
        Ok(())
    }

    /// Takes the hardware's value for a long result that the manual leaves undefined. Its handler may have left by now.
    pub fn adopt(&mut self, thread: u64, is_same_handler: bool, rd: usize, value: u64) {
        let is_running = self.running.as_ref().is_some_and(|running| running.thread == thread);
        match THREAD_REGISTERS.iter().position(|&register| register == rd) {
            Some(index) if !is_running => self.threads[thread as usize].kept[index] = Some(value),
            None if (A0..A0 + MAX_OPERANDS).contains(&rd) && !is_same_handler => {}
            _ => self.registers[rd] = Some(value),
        }
    }

    /// Whether a message that is next in its class gives the lane this reason to stop.
    pub fn refuses(&self, cause: Cause, value: u64) -> bool {
        let event = EventWord::unpack(value);
        let is_next = self.queues[event.class as usize].front().is_some_and(|next| next.event_word == value);
        match cause {
            Cause::DeadThread => is_next && event.class == Class::Resume && self.waiting_at(event).is_none(),
            Cause::BadJump => is_next && event.class != Class::Resume && self.fetch(entry(event)).is_none(),
            Cause::SpillFull => {
                let queue = self.queues.get(value as usize).into_iter().flatten();
                let flits: usize = queue.map(|message| EventWord::unpack(message.event_word).flits()).sum();
                // The message that found it full may not have arrived whole.
                (flits + MAX_OPERANDS / 2) >> self.setting(Setting::SpillLog2) > 0
            }
            _ => false,
        }
    }

    /// The pc that it gives for such a refusal: the label, or where the thread last left off.
    pub fn blamed(&self, cause: Cause, value: u64) -> Option<u64> {
        let event = EventWord::unpack(value);
        let left_at = self.threads.get(event.thread as usize).and_then(|thread| thread.left_at);
        match cause {
            Cause::BadJump => Some(entry(event)),
            Cause::DeadThread => Some(left_at.unwrap_or(entry(EventWord::unpack(u64::MAX)))),
            _ => None,
        }
    }

    /// A class whose oldest message could begin. A machine at rest has none.
    pub fn neglected(&self) -> Option<Class> {
        let limits = [self.csrs.task_limit.now(), self.csrs.reduce_limit.now()];
        let mut classes = Class::ALL.iter().copied();
        classes.find(|&class| !self.queues[class as usize].is_empty() && self.admits(class, limits))
    }

    /// The event word of the oldest message of a class.
    pub fn oldest_event(&self, class: Class) -> Option<u64> {
        self.queues[class as usize].front().map(|message| message.event_word)
    }

    pub fn has_queued(&self, class: Class) -> bool {
        !self.queues[class as usize].is_empty()
    }

    /// Where the thread waits, or 0.
    pub fn place_of(&self, thread: u64) -> u64 {
        self.threads[thread as usize].resumes_at.map_or(0, |pc| pc - 4)
    }

    pub(super) fn running(&self) -> &Running {
        self.running.as_ref().expect("a handler runs")
    }

    pub(super) fn own_event(&self) -> u64 {
        let thread = self.running().thread;
        let generation = self.threads[thread as usize].generation;
        EventWord { lane: self.number, thread, generation, live: true, ..EventWord::default() }.pack()
    }

    pub(super) fn service_at(&self, label: u64) -> u64 {
        EventWord { lane: self.number, label, class: Class::Service, live: true, ..EventWord::default() }
            .pack()
    }

    pub(super) fn free_threads(&self) -> u64 {
        self.setting(Setting::Threads) - self.alive.iter().sum::<u64>()
    }

    pub(super) fn wait(&mut self) {
        let Running { thread, pc, .. } = self.running.take().expect("a handler runs");
        let thread = &mut self.threads[thread as usize];
        thread.left_at = Some(pc - 4);
        (thread.resumes_at, thread.kept) =
            (Some(pc), THREAD_REGISTERS.map(|register| self.registers[register]));
    }

    pub(super) fn end(&mut self) {
        let Running { thread, pc, .. } = self.running.take().expect("a handler runs");
        let thread = &mut self.threads[thread as usize];
        thread.left_at = Some(pc - 4);
        let class = thread.class.take().expect("a running thread is alive");
        thread.generation = (thread.generation + 1) % GENERATIONS;
        self.alive[class as usize] -= 1;
        self.csrs.closed += u64::from(class != Class::Service);
    }

    fn oldest(&mut self, event: EventWord) -> Result<Message> {
        match self.queues[event.class as usize].pop_front() {
            Some(message) if message.event_word == event.pack() => Ok(message),
            Some(message) => bail!("the oldest message of its class is for {:#x}", message.event_word),
            None => bail!("no message of its class has arrived"),
        }
    }

    fn alarm(&mut self, event_word: u64) -> Result<Message> {
        if !self.csrs.on_backlog.fire(event_word) {
            ensure!(self.csrs.on_quiet.fire(event_word), "no alarm is armed with that word");
            let work = self.alive[Class::Task as usize] + self.alive[Class::Reduce as usize];
            ensure!(work == 0, "the lane is not quiet: {work} tasks and reduces are alive");
        }
        Ok(Message { event_word, ..Message::default() })
    }

    fn waiting_at(&self, event: EventWord) -> Option<u64> {
        self.threads
            .get(event.thread as usize)
            .filter(|thread| thread.generation == event.generation)?
            .resumes_at
    }

    fn admits(&self, class: Class, [task_limit, reduce_limit]: [u64; 2]) -> bool {
        let (alive, free) = (self.alive[class as usize], self.free_threads());
        match class {
            Class::Resume => true,
            Class::Service => free > 0,
            Class::Reduce => free > 1 && alive < reduce_limit,
            Class::Task => free > 2 && alive < task_limit,
        }
    }

    fn start(&mut self, thread: u64, event: EventWord) -> Result<u64> {
        ensure!(
            self.admits(event.class, [self.csrs.task_limit.highest(), self.csrs.reduce_limit.highest()]),
            "its class may not start, with {} alive and {} threads free",
            self.alive[event.class as usize],
            self.free_threads()
        );
        ensure!(thread < self.setting(Setting::Threads), "that thread has no stack");
        ensure!(self.threads[thread as usize].class.is_none(), "that thread is alive");
        ensure!(self.fetch(entry(event)).is_some(), "its label lies outside the code");
        let stack = match thread {
            0 => self.scratchpad.top(),
            _ => self.setting(Setting::StackFloor) + thread * self.setting(Setting::StackBytes),
        };
        let thread = &mut self.threads[thread as usize];
        thread.class = Some(event.class);
        thread.kept = THREAD_REGISTERS.map(|register| (register == SP).then_some(stack));
        self.alive[event.class as usize] += 1;
        Ok(entry(event))
    }
}

fn entry(event: EventWord) -> u64 {
    CODE_BASE + 4 * event.label
}

impl Lane {
    pub fn follow_merge(
        &mut self,
        MergeSample { step, slot, gave, .. }: MergeSample,
        rule: MergeRule,
    ) -> Result<()> {
        let done = match step {
            MergeStep::Nothing => Ok(()),
            MergeStep::Pair => {
                let address = self.merge.rule.cache.address + slot * SLOT_BYTES;
                [0, 8].into_iter().for_each(|word| self.scratchpad.forget_word(address + word));
                self.merge.place(slot)
            }
            MergeStep::Drain => self.merge.empty(slot),
        };
        done.with_context(|| format!("the merge unit took the step {step:?} in slot {slot}"))?;
        if gave {
            let Pair { key, value, .. } =
                self.merge.given_up.pop_front().context("the merge unit gave up a pair that it lacked")?;
            let event = EventWord {
                class: Class::Reduce,
                count: 2,
                ..EventWord::unpack(self.service_at(rule.label))
            };
            let mut message = Message { event_word: event.pack(), ..Message::default() };
            message.operands[..2].copy_from_slice(&[Some(key), value]);
            self.queue(message);
        }
        Ok(())
    }
}
