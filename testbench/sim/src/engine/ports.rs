//! Moves flits between a tile's pins and its links.

use std::sync::Arc;

use kvmsr_verilated::{Kind, Model};

use super::links::{Channels, WindowLinks};
use super::sidebands::FlitPins;

/// The longest link latency, and so the longest window.
const MAX_CYCLES: usize = 64;

/// The `rx` and `tx` of each port, which all tiles of a kind share.
pub type LinkPins<const N: usize> = Arc<[[FlitPins; 2]; N]>;

pub fn link_pins<const N: usize>(kind: &Kind) -> LinkPins<N> {
    let suffix = |port| if N == 1 { String::new() } else { format!("_{port}") };
    Arc::new(std::array::from_fn(|port| {
        ["rx", "tx"].map(|name| FlitPins::new(kind, &(name.to_owned() + &suffix(port))))
    }))
}

/// A tile's ends of its `N` links.
pub struct Ports<const N: usize> {
    pins: LinkPins<N>,
    channels: [Channels; N],
}

/// What has come and gone in one window. Cycles count from its start.
pub struct Traffic<const N: usize> {
    /// The cycles in which something arrives.
    pub arrivals: u64,
    /// For each of them, the ports. A tile with one port needs no list.
    arriving: [u16; MAX_CYCLES],
    received: [u8; N],
    sent: [u8; N],
    sent_cycles: [u64; N],
}

pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

impl<const N: usize> Traffic<N> {
    /// The ports at which something arrives.
    #[inline(always)]
    pub fn arriving(&self, cycle: usize) -> u64 {
        if N == 1 { self.arrivals >> cycle & 1 } else { self.arriving[cycle % MAX_CYCLES].into() }
    }
}

impl<const N: usize> Ports<N> {
    pub fn new(pins: &LinkPins<N>, channels: &[Channels]) -> Self {
        Self { pins: Arc::clone(pins), channels: std::array::from_fn(|port| channels[port]) }
    }

    #[inline(always)]
    pub fn open(&self, links: &WindowLinks) -> Traffic<N> {
        let mut traffic = Traffic {
            arrivals: 0,
            arriving: [0; MAX_CYCLES],
            received: [0; N],
            sent: [0; N],
            sent_cycles: [0; N],
        };
        for (port, channels) in self.channels.iter().enumerate() {
            let cycles = links.take_arrivals(channels.incoming);
            traffic.arrivals |= cycles;
            if N > 1 {
                set_bits(cycles).for_each(|cycle| traffic.arriving[cycle] |= 1 << port);
            }
        }
        traffic
    }

    #[inline(always)]
    pub fn receive(&self, model: &mut Model, links: &WindowLinks, traffic: &mut Traffic<N>, ports: u64) {
        for port in set_bits(ports).map(|port| port % N) {
            self.pins[port][0].set(model, links.read(self.channels[port].incoming, traffic.received[port]));
            traffic.received[port] += 1;
        }
    }

    /// Takes what was received off the inputs again.
    #[inline(always)]
    pub fn clear(&self, model: &mut Model, ports: u64) {
        set_bits(ports).for_each(|port| self.pins[port % N][0].clear(model));
    }

    /// Takes whatever these ports are sending.
    #[inline(always)]
    pub fn send(
        &self,
        model: &Model,
        links: &WindowLinks,
        traffic: &mut Traffic<N>,
        ports: u64,
        cycle: usize,
    ) {
        for port in set_bits(ports).map(|port| port % N).filter(|&port| self.pins[port][1].is_driven(model)) {
            links.write(self.channels[port].outgoing, traffic.sent[port], self.pins[port][1].get(model));
            traffic.sent[port] += 1;
            traffic.sent_cycles[port] |= 1 << cycle;
        }
    }

    #[inline(always)]
    pub fn close(&self, links: &WindowLinks, traffic: &Traffic<N>) {
        for (&channels, &cycles) in
            self.channels.iter().zip(&traffic.sent_cycles).filter(|(_, cycles)| **cycles != 0)
        {
            links.post(channels, cycles);
        }
    }
}
