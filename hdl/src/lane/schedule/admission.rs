//! Which class goes next.

use crate::lane::bundles::Policy;
use crate::prelude::*;

/// What the scheduler should prepare.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
pub enum Choice {
    Nothing,
    Message,
    QuietAlarm,
    BacklogAlarm,
}

/// Services go first, then reduces, resumes and tasks, so a lane finishes old work before it makes
/// more. A resume or a task goes first once fifteen reduces have passed it over, or a hot key
/// would hold up its lane's maps until all others had ended.
///
/// A task starts only if it leaves two threads free, and a reduce only if it leaves one. So
/// whatever a thread waits for can always get a thread of its own.
#[derive(LogicBlock, Default)]
pub struct Admission {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The scheduler is free to act on the choice.
    pub asked: Signal<In, Bit>,
    pub pending: Signal<In, Bits<4>>,
    pub policy: Signal<In, Policy>,
    pub free: Signal<In, ThreadCount>,
    pub alive: Signal<In, Bits<64>>,
    /// No message is queued or spilled, and no write is unacknowledged.
    pub drained: Signal<In, Bit>,
    pub backlogged: Signal<In, Bit>,
    pub choice: Signal<Out, Choice>,
    pub chosen_class: Signal<Out, Class>,
    pub crowded: Signal<Out, Bit>,

    passed_over: DFF<Bits<4>>,
    tasks: Signal<Local, ThreadCount>,
    reduces: Signal<Local, ThreadCount>,
    task_fits: Signal<Local, Bit>,
    others_wait: Signal<Local, Bit>,
    picked: Signal<Local, Class>,

    a_start_finds_a_free_thread: Assertion,
}

impl Logic for Admission {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, passed_over);
        self.reduces.next = self.alive.val().get_bits::<THREAD_COUNT_BITS>(Class::Reduce.index() * 16);
        self.tasks.next = self.alive.val().get_bits::<THREAD_COUNT_BITS>(Class::Task.index() * 16);
        self.task_fits.next = (self.tasks.val() < self.policy.val().task_limit) && (self.free.val() > 2);
        self.crowded.next = (self.tasks.val() > self.policy.val().task_limit)
            || (self.pending.val().get_bit(Class::Task.index()) && !self.task_fits.val());

        self.choice.next = Choice::Nothing;
        self.picked.next = Class::Service;
        if self.asked.val() {
            self.others_wait.next = self.pending.val().get_bit(Class::Resume.index())
                || (self.pending.val().get_bit(Class::Task.index()) && self.task_fits.val());
            if self.policy.val().backlog_armed && self.backlogged.val() && self.free.val().any() {
                self.choice.next = Choice::BacklogAlarm;
            } else if self.pending.val().get_bit(Class::Service.index()) && self.free.val().any() {
                self.choice.next = Choice::Message;
            } else if self.pending.val().get_bit(Class::Reduce.index())
                && (self.reduces.val() < self.policy.val().reduce_limit)
                && (self.free.val() > 1)
                && !(self.passed_over.q.val().all() && self.others_wait.val())
            {
                self.choice.next = Choice::Message;
                self.picked.next = Class::Reduce;
                self.passed_over.d.next = self.passed_over.q.val() + self.others_wait.val();
            } else if self.pending.val().get_bit(Class::Resume.index()) {
                self.choice.next = Choice::Message;
                self.picked.next = Class::Resume;
                self.passed_over.d.next = 0.into();
            } else if self.others_wait.val() {
                self.choice.next = Choice::Message;
                self.picked.next = Class::Task;
                self.passed_over.d.next = 0.into();
            } else if self.policy.val().quiet_armed
                && self.drained.val()
                && !self.tasks.val().any()
                && !self.reduces.val().any()
                && self.free.val().any()
            {
                self.choice.next = Choice::QuietAlarm;
            }
        }
        self.chosen_class.next = self.picked.val();
        self.a_start_finds_a_free_thread.next = (self.choice.val() == Choice::Nothing)
            || (self.picked.val() == Class::Resume)
            || self.free.val().any();
    }
}
