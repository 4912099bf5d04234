//! The one kind of router, from which every level of the network is built.
//!
//! ```text
//!           route              arbitrate                 traverse
//!  rx ─┬─▶ lookup ─▶ hops ─▶ allocator ◀─▶ output state
//!      │                         │ winners
//!      └───────────────────▶ flits ──────────────────▶ crossbar ─▶ tx
//! ```
//!
//! Only five bits of each flit, its *hop*, pass through the first two stages. The flit itself waits in
//! its input's RAM, and is read once it has won its output.

mod allocator;
mod crossbar;
mod input;
mod lookup;
mod output_state;

use self::allocator::Allocator;
use self::crossbar::CrossbarColumn;
use self::input::RouterInput;
pub use self::lookup::PORTS;
use self::lookup::Ports;
use self::output_state::OutputState;
use super::Routes;
use crate::MachineConfig;
use crate::prelude::*;

/// A crossbar with buffered inputs. A flit that meets no other takes a cycle for each stage, and is
/// then in the output register.
#[derive(LogicBlock, Default)]
pub struct Router {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    /// The table. It must not change.
    pub routes: Signal<In, Routes>,
    pub rx: Vec<Signal<In, Flit>>,
    pub tx: Vec<Signal<Out, Flit>>,
    /// The ports whose `tx` carries a flit or a credit.
    pub driven: Signal<Out, Ports>,
    /// Nothing changes until something arrives.
    pub idle: Signal<Out, Bit>,

    inputs: Vec<RouterInput>,
    allocator: Allocator,
    outputs: Vec<OutputState>,
    columns: Vec<CrossbarColumn>,
    /// The ports that have a flit or a credit in the last stage, and in their output register.
    traversing: DFF<Ports>,
    sending: DFF<Ports>,
    /// The inputs that go now.
    taken: Signal<Local, Ports>,
}

impl Router {
    pub fn new(config: &MachineConfig) -> Self {
        Self {
            rx: several(PORTS),
            tx: several(PORTS),
            inputs: (0..PORTS).map(|_| RouterInput::new(config)).collect(),
            allocator: Allocator::new(PORTS),
            outputs: (0..PORTS).map(|_| OutputState::new(config)).collect(),
            columns: (0..PORTS).map(|_| CrossbarColumn::new(PORTS)).collect(),
            ..Self::default()
        }
    }
}

impl Logic for Router {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, traversing, sending);
        clock!(self, clock, allocator);
        self.taken.next = self.allocator.granted.val();
        self.traversing.d.next = self.allocator.granted.val() | self.allocator.used.val();
        self.sending.d.next = self.traversing.q.val();
        self.driven.next = self.sending.q.val();
        self.idle.next =
            !self.allocator.any_occupied.val() && !(self.traversing.q.val() | self.sending.q.val()).any();

        for p in 0..self.inputs.len() {
            self.inputs[p].clock.next = self.clock.val();
            self.inputs[p].routes.next = self.routes.val();
            self.inputs[p].rx.next = self.rx[p].val();
            self.inputs[p].take.next = self.taken.val().get_bit(p);
            // An offer that only lost its turn stays, so that its turn comes.
            self.inputs[p].keep.next = self.allocator.eligible.val().get_bit(p);
            self.allocator.occupied[p].next = self.inputs[p].occupied.val();
            self.allocator.offered[p].next = self.inputs[p].offered.val();
            self.allocator.nets[p].next = self.inputs[p].offer_net.val();
            self.allocator.hops[p].next = self.inputs[p].hop.val();
            self.allocator.outputs[p].next = self.outputs[p].terms.val();

            self.outputs[p].clock.next = self.clock.val();
            self.outputs[p].winner.next = self.allocator.winners[p].val();
            self.outputs[p].by_net.next = self.allocator.by_net.val();
            self.outputs[p].lasts.next = self.allocator.lasts.val();
            self.outputs[p].rx.next = self.rx[p].val();

            self.columns[p].clock.next = self.clock.val();
            self.columns[p].winner.next = self.allocator.winners[p].val();
            self.columns[p].freed.next = self.taken.val().get_bit(p);
            self.columns[p].freed_net.next = self.inputs[p].offer_net.val();
            for i in 0..self.inputs.len() {
                self.columns[p].flits[i].next = self.inputs[i].flit.val();
            }
            self.tx[p].next = self.columns[p].tx.val();
        }
    }
}
