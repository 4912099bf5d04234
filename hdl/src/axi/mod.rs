//! The machine as a part of another system.
//!
//! ```text
//!  AXI4-Lite ─▶ control ◀─ flits ─▶ top ─ beats ─▶ queues ─▶ master ─▶ AXI4
//!                  └─▶ interrupt     ▲──────── answers ────────┘
//! ```

mod control;
mod master;
mod queues;

use self::control::{AxiControl, LiteReply, LiteRequest};
use self::master::{AxiMaster, BusReply, BusRequest};
use crate::MachineConfig;
use crate::network::Shape;
use crate::prelude::*;
use crate::top::Top;

/// [`Top`] behind an AXI4-Lite control port, with all its memory behind one AXI4 master.
#[derive(LogicBlock, Default)]
pub struct Axi {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub s_axi: Signal<In, LiteRequest>,
    pub s_axi_: Signal<Out, LiteReply>,
    pub m_axi: Signal<Out, BusRequest>,
    pub m_axi_: Signal<In, BusReply>,
    pub irq: Signal<Out, Bit>,

    control: AxiControl,
    top: Top,
    master: AxiMaster,
    reset_of_top: DFF<Bit>,
    reset_of_master: DFF<Bit>,
    clears: Signal<Local, Bit>,
}

impl Axi {
    pub fn new(config: &MachineConfig, shape: &Shape) -> Self {
        let top = Top::new(config, shape);
        let master = AxiMaster::new(config, top.dram.len());
        Self { control: AxiControl::new(config, shape), top, master, ..Self::default() }
    }
}

impl Logic for Axi {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, reset_of_top, reset_of_master);
        clock!(self, clock, control, top, master);
        self.control.request.next = self.s_axi.val();
        self.s_axi_.next = self.control.reply.val();
        self.irq.next = self.control.irq.val();
        self.m_axi.next = self.master.request.val();
        self.master.reply.next = self.m_axi_.val();

        self.top.host_write.next = self.control.sent.val();
        self.control.is_taken.next = self.top.host_write_ready.val();
        self.control.offer.next = self.top.host_read.val();
        self.control.offered.next = self.top.host_read_valid.val();
        self.top.host_read_ready.next = self.control.take.val();
        for i in 0..self.top.dram.len() {
            self.master.dram[i].next = self.top.dram[i].val();
            self.top.answer[i].next = self.master.answer[i].val();
        }

        self.master.base.next = self.control.base.val();
        self.master.limit.next = self.control.limit.val();
        self.master.halt.next = self.control.restarting.val();
        self.control.quiet.next = self.top.quiet.val() && self.master.idle.val();
        self.control.memory_error.next = self.master.failed.val();
        self.clears.next =
            self.control.restarting.val() && self.master.drained.val() && !self.reset_of_top.q.val();
        self.reset_of_top.d.next = self.clears.val();
        self.reset_of_master.d.next = self.clears.val();
        self.control.cleared.next = self.reset_of_top.q.val();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_buffers_export() {
        let config =
            MachineConfig { router_buffer_depth: 128, link_latency_cycles: 1, ..MachineConfig::small() };
        let verilog = crate::wrapped(&config, &Shape::new(&config, 1).unwrap()).unwrap();
        assert_eq!(verilog.memory("kvmsr_ram_beats").unwrap().words, 256);
    }
}
