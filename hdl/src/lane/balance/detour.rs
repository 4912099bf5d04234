//! Sends the reduces of a hot key on to other lanes.

use super::RoundRobin;
use crate::lane::bundles::Sharing;
use crate::prelude::*;

/// A burst's helper is picked when its first message is there, which waits two cycles for that.
#[derive(Clone, Copy, Debug, PartialEq, LogicState)]
enum HelperState {
    Unpicked,
    Picking,
    Picked,
}

/// A reduce that would spill takes a detour if its key is one of the last four that did spill. The
/// helpers merge such pairs and send them back, so a key's owner needs a cycle for each and not a handler.
///
/// A detour takes the reply network, as a hot key has jammed that of events. Lanes take replies whatever
/// becomes of events, so a detour may wait for its credits.
#[derive(LogicBlock, Default)]
pub struct Detour {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub lane: Signal<In, LaneNumber>,
    pub sharing: Signal<In, Sharing>,

    pub offered: Signal<In, Bit>,
    pub offer: Signal<In, Flit>,
    /// A reduce that began now would spill.
    pub crowded: Signal<In, Bit>,
    pub spill_begun: Signal<In, Bit>,
    /// The offer continues a detour, so the inbox must leave it alone.
    pub follows: Signal<Out, Bit>,
    /// The offer is the first flit of a detour, so it must not spill.
    pub diverts: Signal<Out, Bit>,

    /// No detour can begin, and none is under way.
    pub is_off: Signal<Out, Bit>,

    /// The link is not in use, and has a credit.
    pub link_free: Signal<In, Bit>,
    /// The offer leaves now, with this word 0, for `helper`.
    pub goes: Signal<Out, Bit>,
    pub word0: Signal<Out, Bits<64>>,
    pub helper: Signal<Out, LaneNumber>,

    round_robin: RoundRobin,
    /// The low halves of four keys, with the newest lowest.
    recent: [DFF<Bits<32>>; 4],
    helper_state: DFF<HelperState>,
    /// Sixteen messages go to one helper, so that it has something to merge.
    burst: DFF<Bits<4>>,
    /// A message's first flit has gone, and its last has not.
    open: DFF<Bit>,

    header: Signal<Local, Header>,
    word: Signal<Local, EventWord>,
    watched: Signal<Local, Bit>,
    key: Signal<Local, Bits<32>>,
    hot: Signal<Local, Bit>,
    continues: Signal<Local, Bit>,
    /// The last pick found no other lane.
    is_alone: Signal<Local, Bit>,
    begins: Signal<Local, Bit>,

    keeps_its_helper_for_a_whole_message: Assertion,
}

impl Logic for Detour {
    #[hdl_gen]
    fn update(&mut self) {
        for i in 0..4 {
            self.recent[i].clock.next = self.clock.val();
            self.recent[i].d.next = self.recent[i].q.val();
        }
        dff_setup!(self, clock, helper_state, burst, open);
        clock!(self, clock, round_robin);
        self.round_robin.lane.next = self.lane.val();
        self.round_robin.picks.next = self.helper_state.q.val() == HelperState::Picking;
        // Busy or not: a status is so stale that the last idle lane would be swamped.
        self.round_robin.candidates.next = self.sharing.val().helpers;
        self.helper.next = self.round_robin.picked.val();
        self.keeps_its_helper_for_a_whole_message.next =
            !(self.open.q.val() && (self.helper_state.q.val() == HelperState::Picking));

        self.is_off.next = !self.sharing.val().detour_armed && !self.open.q.val();
        self.header.next = self.offer.val().header.into();
        self.word.next = self.offer.val().word0.into();
        self.watched.next = false;
        self.hot.next = false;
        self.continues.next = false;
        self.is_alone.next = false;
        if self.sharing.val().detour_armed || self.open.q.val() {
            if self.offered.val() && (self.header.val().net == Net::Event) {
                self.continues.next = self.open.q.val();
                self.watched.next = !self.open.q.val()
                    && self.crowded.val()
                    && (self.word.val().class == Class::Reduce)
                    && (self.word.val().label == self.sharing.val().detour_from);
            }
            if self.watched.val() {
                self.key.next = self.offer.val().word1.get_bits::<32>(0);
                self.hot.next = (self.recent[0].q.val() == self.key.val())
                    || (self.recent[1].q.val() == self.key.val())
                    || (self.recent[2].q.val() == self.key.val())
                    || (self.recent[3].q.val() == self.key.val());
            }
            self.is_alone.next = (self.helper_state.q.val() == HelperState::Picked)
                && (self.round_robin.picked.val() == self.lane.val());
            if !self.open.q.val() {
                self.word.next.lane = self.round_robin.picked.val();
                self.word.next.label = self.sharing.val().detour_to;
            }
        }
        self.begins.next = self.hot.val()
            && (self.link_free.val()
                && (self.helper_state.q.val() == HelperState::Picked)
                && !self.is_alone.val());
        self.follows.next = self.continues.val();
        self.diverts.next = self.hot.val() && !self.is_alone.val();
        self.goes.next = self.begins.val() || (self.continues.val() && self.link_free.val());
        self.word0.next = self.word.val().into();

        match self.helper_state.q.val() {
            HelperState::Unpicked => {
                if self.hot.val() {
                    self.helper_state.d.next = HelperState::Picking;
                }
            }
            HelperState::Picking => self.helper_state.d.next = HelperState::Picked,
            HelperState::Picked => {
                // With no helper the message spills, and the next hot one asks again.
                if (self.begins.val() && self.burst.q.val().all())
                    || (self.is_alone.val() && self.spill_begun.val())
                {
                    self.helper_state.d.next = HelperState::Unpicked;
                }
            }
        }
        if self.begins.val() {
            self.burst.d.next = self.burst.q.val() + 1;
            self.open.d.next = !self.header.val().last;
        } else if self.continues.val() && self.link_free.val() {
            self.open.d.next = !self.header.val().last;
        } else if self.watched.val() && !self.hot.val() && self.spill_begun.val() {
            self.recent[0].d.next = self.offer.val().word1.get_bits::<32>(0);
            self.recent[1].d.next = self.recent[0].q.val();
            self.recent[2].d.next = self.recent[1].q.val();
            self.recent[3].d.next = self.recent[2].q.val();
        }
        if !self.sharing.val().detour_armed {
            self.burst.d.next = 0.into();
            self.helper_state.d.next = HelperState::Unpicked;
        }
    }
}
