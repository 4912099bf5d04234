//! The machine and the jobs that are checked, and what `main` does.

use crate::state::{Fault, LaneNumber, Message, Parent, ROOT, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// It has no reduce. Its tasks may give parts of an array to other lanes.
    OneWave,
    /// Its tasks emit pairs and spawn tasks, and its reduces may send pairs on.
    Shuffle,
    /// Its reduces spawn tasks too.
    Async,
}

/// What the protocol relies on. Each can be cut, to see that the checker finds what then goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// What does not fit a queue spills, and holds up no other message.
    Spill,
    /// A lane answers its parent only when all that it has sent is acknowledged.
    AwaitAcknowledgements,
    /// A launch answers the sender of a part that has overtaken it.
    AdoptParts,
    /// In a job of one wave, a lane that has finished takes no task.
    CloseToTasks,
    /// A part opens it again.
    Reopen,
    /// A lane is not quiet until its writes are done.
    AwaitWrites,
    /// A lane that has reported runs nothing.
    Freeze,
    /// If the sums differ, another wave follows.
    RepeatWaves,
    /// A wave drains the caches.
    Drain,
    /// A pair that has merged counts as closed.
    CountMerged,
    /// A launch leaves out the merges of earlier jobs, and no later ones.
    CarryMergesOver,
    /// A probe never ends a job.
    ConfirmProbes,
}

impl Rule {
    pub const ALL: [Self; 12] = {
        use Rule::*;
        [
            Spill,
            AwaitAcknowledgements,
            AdoptParts,
            CloseToTasks,
            Reopen,
            AwaitWrites,
            Freeze,
            RepeatWaves,
            Drain,
            CountMerged,
            CarryMergesOver,
            ConfirmProbes,
        ]
    };
}

#[derive(Clone, Debug)]
pub struct Protocol {
    /// The parent of each lane in the tree, but for lane 0, which is the root.
    pub parents: Vec<LaneNumber>,
    /// The jobs of `main`. With each, how many messages its tasks and reduces may send in all.
    pub jobs: Vec<(Job, u8)>,
    pub cut: Option<Rule>,
}

impl Protocol {
    pub(crate) fn keeps(&self, rule: Rule) -> bool {
        self.cut != Some(rule)
    }

    pub(crate) fn lanes(&self) -> std::ops::Range<LaneNumber> {
        0..self.parents.len() as LaneNumber + 1
    }

    pub(crate) fn children(&self, lane: LaneNumber) -> Vec<LaneNumber> {
        (1..).zip(&self.parents).filter(|&(_, &parent)| parent == lane).map(|(child, _)| child).collect()
    }

    pub(crate) fn kind(&self, job: u8) -> Job {
        self.jobs[usize::from(job)].0
    }

    pub(crate) fn start_job(&self, state: &mut State) {
        if let Some(&(_, sends)) = self.jobs.get(usize::from(state.job)) {
            state.sends_left = sends;
            state.send(ROOT, ROOT, Message::Launch(Parent::Main));
        }
    }

    pub(crate) fn end_job(&self, state: &mut State) {
        if state.has_work_under_way()
            || state.lanes.iter().any(|lane| lane.cached.is_some() || lane.is_writing)
        {
            state.fault = Some(Fault::EarlyEnd);
        }
        state.job += 1;
        self.start_job(state);
    }
}
