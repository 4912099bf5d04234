//! The model, as `stateright` sees it.

use stateright::{Checker, HasDiscoveries, Model, Property};

use crate::hardware::Step;
use crate::program::Protocol;
use crate::state::{Fault, Lane, State};

pub struct Verdict {
    pub states: usize,
    /// With the shortest way to it.
    pub fault: Option<(Fault, Vec<Step>)>,
}

impl Protocol {
    /// Explores every state, or stops at the first fault.
    pub fn check(self) -> Verdict {
        let checker = self.clone().checker().finish_when(HasDiscoveries::AnyFailures).spawn_bfs().join();
        let fault = checker.discovery(SOUND).map(|path| {
            (self.fault_in(path.last_state()).expect("the path ends at a fault"), path.into_actions())
        });
        assert!(fault.is_some() || checker.discovery(ENDS).is_some(), "no run ends");
        Verdict { states: checker.unique_state_count(), fault }
    }

    fn has_ended(&self, state: &State) -> bool {
        usize::from(state.job) == self.jobs.len()
    }

    fn fault_in(&self, state: &State) -> Option<Fault> {
        state
            .fault
            .or_else(|| (!self.has_ended(state) && self.steps(state).is_empty()).then_some(Fault::Deadlock))
    }
}

const SOUND: &str = "nothing goes wrong";
const ENDS: &str = "all jobs end";

impl Model for Protocol {
    type State = State;
    type Action = Step;

    fn init_states(&self) -> Vec<State> {
        let mut state = State { lanes: self.lanes().map(|_| Lane::default()).collect(), ..State::default() };
        self.start_job(&mut state);
        vec![state]
    }

    fn actions(&self, state: &State, actions: &mut Vec<Step>) {
        actions.extend(self.steps(state));
    }

    fn next_state(&self, state: &State, step: Step) -> Option<State> {
        let mut next = state.clone();
        self.take(&mut next, step);
        Some(next)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![
            Property::always(SOUND, |protocol: &Self, state| protocol.fault_in(state).is_none()),
            Property::sometimes(ENDS, Self::has_ended),
        ]
    }
}
