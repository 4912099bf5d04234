//! The machine as a part of another system.
//!
//! ```text
//!  AXI4-Lite ─▶ control ◀─ flits ─▶ top ── beats, answers ──▶ master ─▶ AXI4
//!                │  └─▶ interrupt    ▲                          ▲
//!                └─────▶ loader ─────┴──────────────────────────┘
//! ```

mod bus;
mod channel;
mod control;
mod gatherer;
mod loader;
mod master;
mod queues;
mod reader;
mod splitter;
mod walk;
mod writer;

use self::bus::{BusReply, BusRequest};
use self::control::{AxiControl, LiteReply, LiteRequest};
use self::loader::Loader;
use self::master::AxiMaster;
use crate::MachineConfig;
use crate::network::Shape;
use crate::prelude::*;
use crate::top::Top;
use crate::verilog::{ExportError, Narrowing, Verilog, export_narrowed};

/// The machine to wrap.
pub struct Wrapped<'a> {
    pub top: Top,
    pub config: &'a MachineConfig,
    pub shape: &'a Shape,
    pub signature: u64,
}

/// # Panics
/// If `bus_bits` is not one of [`BUS_BITS`](kvmsr_isa::axi::BUS_BITS).
pub fn export(wrapped: Wrapped, bus_bits: u64, narrowings: &[Narrowing]) -> Result<Verilog, ExportError> {
    match bus_bits {
        32 => export_narrowed(Axi::<32, 4>::new(wrapped), narrowings),
        64 => export_narrowed(Axi::<64, 8>::new(wrapped), narrowings),
        128 => export_narrowed(Axi::<128, 16>::new(wrapped), narrowings),
        256 => export_narrowed(Axi::<256, 32>::new(wrapped), narrowings),
        512 => export_narrowed(Axi::<512, 64>::new(wrapped), narrowings),
        _ => panic!("no bus has {bus_bits} bits"),
    }
}

/// [`Top`] behind an AXI4-Lite control port, with all its memory behind one AXI4 master.
#[derive(LogicBlock, Default)]
struct Axi<const BITS: usize, const BYTES: usize> {
    name: Name<Self>,
    pub clock: Signal<In, Clock>,
    pub s_axi: Signal<In, LiteRequest>,
    pub s_axi_: Signal<Out, LiteReply>,
    pub m_axi: Signal<Out, BusRequest>,
    pub m_axi_wdata: Signal<Out, Bits<BITS>>,
    pub m_axi_wstrb: Signal<Out, Bits<BYTES>>,
    pub m_axi_: Signal<In, BusReply>,
    pub m_axi_rdata: Signal<In, Bits<BITS>>,
    pub irq: Signal<Out, Bit>,

    control: AxiControl,
    loader: Loader,
    top: Top,
    master: AxiMaster,
    reset_of_loader: DFF<Bit>,
    reset_of_top: DFF<Bit>,
    reset_of_master: DFF<Bit>,

    clears: Signal<Local, Bit>,
    lane: Signal<Local, Bits<32>>,
    written: Signal<Local, Bits<BITS>>,
    strobe: Signal<Local, Bits<4>>,
    strobes: Signal<Local, Bits<BYTES>>,
}

impl<const BITS: usize, const BYTES: usize> Axi<BITS, BYTES> {
    fn new(Wrapped { top, config, shape, signature }: Wrapped) -> Self {
        Self {
            control: AxiControl::new(config, shape, signature),
            loader: Loader::new(config, (!top.broadcasts()).then_some(shape.lanes)),
            // The loader is its last client.
            master: AxiMaster::new(config, top.dram.len() + 1, BITS as u64),
            top,
            ..Self::default()
        }
    }
}

impl<const BITS: usize, const BYTES: usize> Logic for Axi<BITS, BYTES> {
    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, reset_of_loader, reset_of_top, reset_of_master);
        clock!(self, clock, control, loader, top, master);
        self.control.request.next = self.s_axi.val();
        self.s_axi_.next = self.control.reply.val();
        self.irq.next = self.control.irq.val();
        self.m_axi.next = self.master.request.val();
        self.master.reply.next = self.m_axi_.val();
        self.written.next = 0.into();
        self.strobes.next = 0.into();
        for i in 0..self.master.write_lanes.len() {
            self.master.read_lanes[i].next = self.m_axi_rdata.val().get_bits::<32>(i * 32);
            self.lane.next = self.master.write_lanes[i].val();
            self.written.next =
                self.written.val() | (bit_cast::<BITS, 32>(self.lane.val()) << (i * 32).to_bits::<9>());
            self.strobe.next = 0.into();
            if self.master.strobes.val().get_bit(i) {
                self.strobe.next = 15.into();
            }
            self.strobes.next =
                self.strobes.val() | (bit_cast::<BYTES, 4>(self.strobe.val()) << (i * 4).to_bits::<6>());
        }
        self.m_axi_wdata.next = self.written.val();
        self.m_axi_wstrb.next = self.strobes.val();

        self.top.host_write.next = self.control.sent.val();
        if self.loader.flit.val().header.get_bit(0) {
            self.top.host_write.next = self.loader.flit.val();
        }
        self.control.is_taken.next = self.top.host_write_ready.val();
        self.loader.is_taken.next = self.top.host_write_ready.val();
        self.loader.load.next = self.control.load.val();
        self.control.is_loading.next = self.loader.is_loading.val();
        self.control.offer.next = self.top.host_read.val();
        self.control.offered.next = self.top.host_read_valid.val();
        self.top.host_read_ready.next = self.control.take.val();
        for i in 0..self.top.dram.len() {
            self.master.dram[i].next = self.top.dram[i].val();
            self.top.answer[i].next = self.master.answer[i].val();
        }
        for i in self.top.dram.len()..self.master.dram.len() {
            self.master.dram[i].next = self.loader.dram.val();
            self.loader.answer.next = self.master.answer[i].val();
        }

        self.master.base.next = self.control.base.val();
        self.master.limit.next = self.control.limit.val();
        self.master.attributes.next = self.control.attributes.val();
        self.master.halt.next = self.control.restarting.val();
        self.control.quiet.next = self.top.quiet.val() && self.master.idle.val();
        self.control.memory_error.next = self.master.failed.val();
        self.clears.next =
            self.control.restarting.val() && self.master.drained.val() && !self.reset_of_top.q.val();
        self.reset_of_loader.d.next = self.clears.val();
        self.reset_of_top.d.next = self.clears.val();
        self.reset_of_master.d.next = self.clears.val();
        self.control.cleared.next = self.reset_of_top.q.val();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Profile;

    #[test]
    fn the_deepest_buffers_export_on_each_bus() {
        let config =
            MachineConfig { router_buffer_depth: 128, link_latency_cycles: 1, ..MachineConfig::small() };
        for bits in kvmsr_isa::axi::BUS_BITS {
            let verilog = Profile::Full.wrapped(&config, &Shape::new(&config, 1).unwrap(), bits).unwrap();
            assert_eq!(verilog.memory("kvmsr_ram_beats").unwrap().words, 256);
            assert!(
                verilog.ports.iter().any(|port| port.name == "m_axi_wstrb" && port.bits as u64 == bits / 8)
            );
        }
    }
}
