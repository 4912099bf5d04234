//! What a lane knows of its neighbourhood, and the detour of reduces.

use anyhow::{Result, ensure};
use kvmsr_isa::message::{Class, EventWord, NEIGHBOURHOOD};

/// The first lane of a neighbourhood sends a status in every fourth cycle at most.
const CYCLES_BETWEEN_STATUSES: u64 = 4;

#[derive(Clone, Default)]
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
    next_status: u64,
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

    /// The first lane tells the others of all lanes. Each other tells the first of itself.
    pub fn check_status(&mut self, cycle: u64, to: u64, known: u64) -> Result<()> {
        let place = self.lane % NEIGHBOURHOOD;
        let is_right = match place {
            0 => {
                known == u64::MAX
                    && to / NEIGHBOURHOOD == self.lane / NEIGHBOURHOOD
                    && cycle >= self.next_status
            }
            _ => known == 1 << place && to == self.lane - place,
        };
        ensure!(is_right, "it may not send lane {to} a status of the lanes {known:#x} now");
        self.next_status = cycle + CYCLES_BETWEEN_STATUSES;
        Ok(())
    }

    /// At rest, each lane knows just which of its neighbours offer work, and takes none for busy.
    pub fn check_views(lanes: &[Self]) -> Result<()> {
        for own in lanes {
            let is_other = |other: &&Self| {
                other.lane / NEIGHBOURHOOD == own.lane / NEIGHBOURHOOD && other.lane != own.lane
            };
            let donors: u64 = lanes
                .iter()
                .filter(is_other)
                .map(|other| (other.offering & 1) << (other.lane % NEIGHBOURHOOD))
                .sum();
            let view = [own.busy, own.donors].map(|set| set & !(1 << (own.lane % NEIGHBOURHOOD)));
            ensure!(
                view == [0, donors],
                "at rest, lane {} takes {view:x?} for busy and for donors, not {donors:#x}",
                own.lane
            );
        }
        Ok(())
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
