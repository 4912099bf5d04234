//! What a lane knows of its neighbourhood, and the detour of reduces.

use kvmsr_isa::message::{Class, EventWord, NEIGHBOURHOOD};

#[derive(Default)]
pub struct Sharing {
    pub(super) helpers: u64,
    pub(super) offering: u64,
    pub(super) busy: u64,
    pub(super) donors: u64,
    pub(super) detour_from: Option<u64>,
    pub(super) detour_to: u64,
    lane: u64,
    lanes: u64,
    last_picked: u64,
}

/// Which messages may take a detour, at one time.
#[derive(Clone, Copy, Default)]
pub struct DetourRule {
    from: Option<u64>,
    to: u64,
    lane: u64,
    lanes: u64,
}

impl DetourRule {
    /// The event word with which a message may go on to `helper`, if it may.
    pub fn apply(self, event: EventWord, helper: u64) -> Option<EventWord> {
        let is_near = helper / NEIGHBOURHOOD == self.lane / NEIGHBOURHOOD && helper < self.lanes;
        let may = event.class == Class::Reduce && self.from == Some(event.label);
        (may && is_near && helper != self.lane).then_some(EventWord { lane: helper, label: self.to, ..event })
    }
}

impl Sharing {
    pub(super) fn new(lane: u64, lanes: u64) -> Self {
        Self { lane, lanes, last_picked: lane % 8 * 8 + lane % NEIGHBOURHOOD / 8, ..Self::default() }
    }

    /// Notes which of the lanes in `known` are busy, and which offer work.
    pub fn hear(&mut self, [busy, donors, known]: [u64; 3]) {
        self.busy = self.busy & !known | busy & known;
        self.donors = self.donors & !known | donors & known;
    }

    pub fn detour_rule(&self) -> DetourRule {
        DetourRule { from: self.detour_from, to: self.detour_to, lane: self.lane, lanes: self.lanes }
    }

    pub(super) fn set_helpers(&mut self, helpers: u64) {
        self.helpers = helpers & u64::MAX >> (64 - self.lanes.min(NEIGHBOURHOOD));
    }

    /// The next other helper among these, or this lane.
    pub(super) fn pick(&mut self, among: u64) -> u64 {
        let first = self.lane - self.lane % NEIGHBOURHOOD;
        let mut turns = (1..=NEIGHBOURHOOD).map(|ahead| (self.last_picked + ahead) % NEIGHBOURHOOD);
        let place =
            turns.find(|place| (self.helpers & among) >> place & 1 == 1 && first + place != self.lane);
        self.last_picked = place.unwrap_or(self.last_picked);
        place.map_or(self.lane, |place| first + place)
    }
}
