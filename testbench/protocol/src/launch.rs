//! The launch, and the end of a job's tasks by Dijkstra and Scholten.

use crate::program::{Job, Protocol, Rule};
use crate::state::{Alarm, LaneNumber, Message, Parent, ROOT, State, Work};

impl Protocol {
    pub(crate) fn launch(&self, state: &mut State, number: LaneNumber, parent: Parent) {
        // A launch is late only in a run that has already ended a job early.
        let job = state.job.min(self.jobs.len() as u8 - 1);
        let (children, has_one_wave) = (self.children(number), self.kind(job) == Job::OneWave);
        let lane = state.lane(number);
        if !has_one_wave {
            lane.opened = if self.keeps(Rule::CarryMergesOver) { lane.counted } else { lane.merged };
            lane.closed = 0;
            (lane.merges, lane.reduces.is_open) = (true, true);
        }
        (lane.plan, lane.closes, lane.tasks.is_open) = (Some(job), has_one_wave, true);
        lane.deficit += children.len() as i8 + 1;
        if let Some(Parent::Lane(giver)) =
            lane.parent.replace(parent).filter(|_| self.keeps(Rule::AdoptParts))
        {
            state.send(number, giver, Message::Acknowledgement);
        }
        children.iter().for_each(|&child| state.send(number, child, Message::Launch(Parent::Lane(number))));
        state.send(number, number, Message::Task(Work { job, sender: Some(number) }));
    }

    pub(crate) fn count_acknowledgement(&self, state: &mut State, number: LaneNumber) {
        let lane = state.lane(number);
        lane.deficit -= 1;
        if lane.deficit == 0 {
            lane.on_quiet = Some(Alarm::EndOfTasks);
        }
    }

    pub(crate) fn engage(&self, state: &mut State, number: LaneNumber, sender: LaneNumber) {
        let lane = state.lane(number);
        if sender == number {
            self.count_acknowledgement(state, number);
        } else if lane.parent.is_some() {
            state.send(number, sender, Message::Acknowledgement);
        } else {
            (lane.parent, lane.on_quiet) = (Some(Parent::Lane(sender)), Some(Alarm::EndOfTasks));
        }
    }

    pub(crate) fn take_part(&self, state: &mut State, number: LaneNumber, giver: LaneNumber) {
        let work = Work { job: state.job, sender: Some(number) };
        let lane = state.lane(number);
        if lane.parent.is_none() {
            lane.closes = true;
            lane.tasks.is_open |= self.keeps(Rule::Reopen);
        }
        lane.deficit += 1;
        self.engage(state, number, giver);
        state.send(number, number, Message::Task(work));
    }

    pub(crate) fn end_of_tasks(&self, state: &mut State, number: LaneNumber) {
        let lane = state.lane(number);
        if lane.deficit != 0 && self.keeps(Rule::AwaitAcknowledgements) {
            return;
        }
        let Some(parent) = lane.parent.take() else { return };
        if lane.closes && self.keeps(Rule::CloseToTasks) {
            lane.tasks.is_open = false;
        }
        match parent {
            Parent::Lane(parent) => state.send(number, parent, Message::Acknowledgement),
            Parent::Main if lane.closes => self.end_job(state),
            Parent::Main => self.begin_wave(state, ROOT, ROOT, self.kind(state.job) == Job::Async),
        }
    }
}
