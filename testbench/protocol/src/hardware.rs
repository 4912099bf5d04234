//! Which steps the network, the queues, the merge units and the schedulers may take.

use crate::program::{Protocol, Rule};
use crate::state::{Alarm, Channel, Class, Lane, LaneNumber, Message, Queue, State};
use crate::work::{Deed, Thread};

/// The messages that a queue holds before it spills.
const QUEUE_DEPTH: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Arrive(Channel),
    /// The pair that arrives has the key of the one in the cache.
    Merge(Channel),
    GiveUpPair(LaneNumber),
    Start(LaneNumber, Thread),
    Do(LaneNumber, Thread, Deed),
    AcknowledgeWrite(LaneNumber),
    RingAlarm(LaneNumber),
}

impl Protocol {
    pub(crate) fn steps(&self, state: &State) -> Vec<Step> {
        let mut steps = Vec::new();
        for messages in state.network.chunk_by(|first, second| first.0 == second.0) {
            let channel = messages[0].0;
            if !self.is_jammed(state, channel.to) {
                steps.push(Step::Arrive(channel));
                let meets =
                    channel.class == Class::Reduce && state.lanes[usize::from(channel.to)].cached.is_some();
                steps.extend(meets.then_some(Step::Merge(channel)));
            }
        }
        for (number, lane) in self.lanes().zip(&state.lanes) {
            for (thread, queue) in [(Thread::Task, &lane.tasks), (Thread::Reduce, &lane.reduces)] {
                match queue.alive {
                    Some(work) => steps.extend(
                        self.deeds(state, number, thread, work).map(|deed| Step::Do(number, thread, deed)),
                    ),
                    None if queue.is_open && !queue.waiting.is_empty() => {
                        steps.push(Step::Start(number, thread))
                    }
                    None => {}
                }
            }
            steps.extend((lane.drains && lane.cached.is_some()).then_some(Step::GiveUpPair(number)));
            steps.extend(lane.is_writing.then_some(Step::AcknowledgeWrite(number)));
            steps.extend((lane.on_quiet.is_some() && self.is_quiet(lane)).then_some(Step::RingAlarm(number)));
        }
        steps
    }

    /// Without spills, a message that finds its queue full stands in the lane's one link.
    fn is_jammed(&self, state: &State, lane: LaneNumber) -> bool {
        let Lane { tasks, reduces, .. } = &state.lanes[usize::from(lane)];
        !self.keeps(Rule::Spill) && tasks.waiting.len().max(reduces.waiting.len()) > QUEUE_DEPTH
    }

    fn is_quiet(&self, lane: &Lane) -> bool {
        let is_idle = |queue: &Queue| queue.alive.is_none() && queue.waiting.is_empty();
        let is_draining = lane.drains && lane.cached.is_some();
        is_idle(&lane.tasks)
            && is_idle(&lane.reduces)
            && !is_draining
            && !(lane.is_writing && self.keeps(Rule::AwaitWrites))
    }

    pub(crate) fn take(&self, state: &mut State, step: Step) {
        match step {
            Step::Arrive(channel) => {
                let message = oldest(state, channel);
                self.receive(state, channel, message);
            }
            Step::Merge(channel) => {
                oldest(state, channel);
                state.lane(channel.to).merged += 1;
            }
            Step::GiveUpPair(number) => {
                let lane = state.lane(number);
                lane.reduces.waiting.extend(lane.cached.take());
            }
            Step::Start(lane, thread) => self.start_thread(state, lane, thread),
            Step::Do(lane, thread, deed) => self.perform(state, lane, thread, deed),
            Step::AcknowledgeWrite(lane) => state.lane(lane).is_writing = false,
            Step::RingAlarm(lane) => match state.lane(lane).on_quiet.take().expect("the alarm is set") {
                Alarm::EndOfTasks => self.end_of_tasks(state, lane),
                Alarm::WindDown => self.wind_down(state, lane),
            },
        }
        if state.has_work_under_way() {
            state.idle_waves = 0;
        }
    }

    /// A service goes before all else and never waits, so it is one step with its arrival.
    fn receive(&self, state: &mut State, Channel { from, to, .. }: Channel, message: Message) {
        let lane = state.lane(to);
        match message {
            Message::Task(work) => lane.tasks.waiting.push_back(work),
            Message::Pair(work) if lane.merges => lane.reduces.waiting.extend(lane.cached.replace(work)),
            Message::Pair(work) => lane.reduces.waiting.push_back(work),
            Message::Launch(parent) => self.launch(state, to, parent),
            Message::Acknowledgement => self.count_acknowledgement(state, to),
            Message::Part => self.take_part(state, to, from),
            Message::Wave { is_probe } => self.begin_wave(state, to, from, is_probe),
            Message::Report(still_open) => self.add_report(state, to, still_open),
        }
    }
}

fn oldest(state: &mut State, channel: Channel) -> Message {
    state.network.remove(state.network.partition_point(|&(other, _)| other < channel)).1
}
