//! What the program's tasks and reduces may do.

use crate::program::{Job, Protocol};
use crate::state::{Fault, Lane, LaneNumber, Message, Queue, State, Work};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thread {
    Task,
    Reduce,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Emit(LaneNumber),
    Spawn(LaneNumber),
    GivePart(LaneNumber),
    /// Its last write is still on its way.
    End,
}

fn queue(lane: &mut Lane, thread: Thread) -> &mut Queue {
    match thread {
        Thread::Task => &mut lane.tasks,
        Thread::Reduce => &mut lane.reduces,
    }
}

impl Protocol {
    pub(crate) fn deeds(
        &self,
        state: &State,
        lane: LaneNumber,
        thread: Thread,
        work: Work,
    ) -> impl Iterator<Item = Deed> {
        let mut deeds = vec![Deed::End];
        for to in self.lanes().filter(|_| state.sends_left > 0) {
            match (self.kind(work.job), thread) {
                (Job::OneWave, _) => deeds.extend((to != lane).then_some(Deed::GivePart(to))),
                (Job::Shuffle, Thread::Reduce) => deeds.push(Deed::Emit(to)),
                _ => deeds.extend([Deed::Emit(to), Deed::Spawn(to)]),
            }
        }
        deeds.into_iter()
    }

    pub(crate) fn start_thread(&self, state: &mut State, number: LaneNumber, thread: Thread) {
        let lane = state.lane(number);
        let work = queue(lane, thread).waiting.pop_front().expect("one waits");
        queue(lane, thread).alive = Some(work);
        if self.kind(work.job) != Job::OneWave && lane.plan != Some(work.job) {
            state.fault = Some(Fault::WrongPlan);
        }
        if let Some(sender) = work.sender {
            self.engage(state, number, sender);
        }
    }

    pub(crate) fn perform(&self, state: &mut State, number: LaneNumber, thread: Thread, deed: Deed) {
        let lane = state.lane(number);
        let work = queue(lane, thread).alive.expect("it is alive");
        // In an asynchronous job only the waves keep track of tasks.
        let sender = (self.kind(work.job) != Job::Async).then_some(number);
        let (to, message) = match deed {
            Deed::Emit(to) => (to, Message::Pair(Work { sender: None, ..work })),
            Deed::Spawn(to) => (to, Message::Task(Work { sender, ..work })),
            Deed::GivePart(to) => (to, Message::Part),
            Deed::End => {
                queue(lane, thread).alive = None;
                lane.closed += 1;
                lane.is_writing = true;
                return;
            }
        };
        lane.deficit += i8::from(sender.is_some() && !matches!(deed, Deed::Emit(_)));
        state.sends_left -= 1;
        state.send(number, to, message);
    }
}
