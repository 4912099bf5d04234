//! The probes and the finishes, which find the end of a job's pairs.

use crate::program::{Job, Protocol, Rule};
use crate::state::{Alarm, Fault, LaneNumber, Message, ROOT, State};

/// After the last work, a wave that was under way may fail. Then a probe and a finish must do.
const MOST_IDLE_WAVES: u8 = 3;

impl Protocol {
    pub(crate) fn begin_wave(
        &self,
        state: &mut State,
        number: LaneNumber,
        parent: LaneNumber,
        is_probe: bool,
    ) {
        let children = self.children(number);
        children.iter().for_each(|&child| state.send(number, child, Message::Wave { is_probe }));
        state.idle_waves += u8::from(number == ROOT);
        if state.idle_waves > MOST_IDLE_WAVES {
            state.fault = Some(Fault::Livelock);
        }
        let is_async = self.kind(state.job) == Job::Async;
        let lane = state.lane(number);
        (lane.wave_parent, lane.is_probe) = (parent, is_probe);
        (lane.reports_due, lane.still_open) = (children.len() as u8 + 1, 0);
        (lane.reduces.is_open, lane.drains) = (true, self.keeps(Rule::Drain));
        lane.tasks.is_open |= is_async;
        lane.on_quiet = Some(Alarm::WindDown);
    }

    pub(crate) fn wind_down(&self, state: &mut State, number: LaneNumber) {
        let lane = state.lane(number);
        if !lane.is_probe {
            lane.drains = false;
            (lane.tasks.is_open, lane.reduces.is_open) =
                (!self.keeps(Rule::Freeze), !self.keeps(Rule::Freeze));
        }
        lane.counted = if self.keeps(Rule::CountMerged) { lane.merged } else { 0 };
        let still_open = lane.opened - lane.closed - lane.counted;
        self.add_report(state, number, still_open);
    }

    pub(crate) fn add_report(&self, state: &mut State, number: LaneNumber, still_open: i8) {
        let lane = state.lane(number);
        lane.reports_due -= 1;
        lane.still_open += still_open;
        if lane.reports_due > 0 {
            return;
        }
        let (sum, parent, was_probe) =
            (std::mem::take(&mut lane.still_open), lane.wave_parent, lane.is_probe);
        if number != ROOT {
            state.send(number, parent, Message::Report(sum));
        } else if sum != 0 && self.keeps(Rule::RepeatWaves) {
            state.send(ROOT, ROOT, Message::Wave { is_probe: self.kind(state.job) == Job::Async });
        } else if was_probe && self.keeps(Rule::ConfirmProbes) {
            state.send(ROOT, ROOT, Message::Wave { is_probe: false });
        } else {
            self.end_job(state);
        }
    }
}
