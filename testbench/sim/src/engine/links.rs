//! Flits in flight.
//!
//! A channel of length `n` has `n + 1` mailboxes, used in turn: in each window its receiver empties one
//! and its sender fills the one before. Each word has one writer or one reader at a time, so the atomics
//! are only plain accesses that threads may share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use kvmsr_hdl::network::{PORTS, Tile, Topology};

use crate::machine::Flit;

/// A machine's links have at most this many different lengths.
const LENGTHS: usize = 4;

/// One direction of a link.
#[derive(Clone, Copy, Default)]
pub struct Channel {
    first_mailbox: u32,
    /// Which of the lengths it has.
    class: u8,
}

/// The two directions of the link at a port.
#[derive(Clone, Copy, Default)]
pub struct Channels {
    pub incoming: Channel,
    pub outgoing: Channel,
    pub far_tile: u32,
}

#[derive(Default)]
#[repr(align(32))]
struct Slot([AtomicU64; 4]);

pub struct Links {
    /// For each length, it and how many channels have it.
    classes: Vec<(u64, usize)>,
    /// For each mailbox, the cycles in which something arrives.
    cycles: Vec<AtomicU64>,
    /// For each mailbox, what arrives, without gaps so that it takes few cache lines.
    flits: Vec<Slot>,
    /// For each coming window, in turn, the tiles that have something to do.
    wakeups: Vec<Vec<AtomicBool>>,
    latency: usize,
}

fn zeros<T: Default>(count: usize) -> Vec<T> {
    std::iter::repeat_with(T::default).take(count).collect()
}

impl Links {
    /// The links, and for each tile the channels at each of its ports.
    pub fn new(topology: &Topology, latency: u64) -> (Self, Vec<Vec<Channels>>) {
        let ports = |tile: &Tile| match tile {
            Tile::Router(_) => PORTS,
            Tile::Repeater => 2,
            _ => 1,
        };
        let mut channels: Vec<Vec<Channels>> = topology.tiles.iter().map(|tile| zeros(ports(tile))).collect();
        let mut directions: Vec<_> = topology.channels().collect();
        directions.sort_by_key(|&(_, to, length)| (length, to.tile, to.port));
        let (mut classes, mut mailboxes) = (Vec::new(), 0);
        for alike in directions.chunk_by(|a, b| a.2 == b.2) {
            // Ports without a link have channel 0, which nothing fills.
            for (first_mailbox, &(from, to, _)) in (mailboxes as u32 + 1..).zip(alike) {
                let channel = Channel { first_mailbox, class: classes.len() as u8 };
                channels[to.tile][to.port].incoming = channel;
                channels[from.tile][from.port].outgoing = channel;
                channels[from.tile][from.port].far_tile = to.tile as u32;
            }
            let (length, count) = (alike[0].2, alike.len() + 1);
            classes.push((length, count));
            mailboxes += count * (length as usize + 1);
        }
        assert!(classes.len() <= LENGTHS, "links have too many lengths");
        let longest = classes.last().map_or(1, |&(length, _)| length);
        let wakeups = (0..=longest).map(|_| zeros(topology.tiles.len())).collect();
        let latency = latency as usize;
        (
            Self { classes, cycles: zeros(mailboxes), flits: zeros(mailboxes * latency), wakeups, latency },
            channels,
        )
    }

    pub fn window(&self, number: u64) -> WindowLinks<'_> {
        let class = |class: usize| self.classes.get(class).copied().unwrap_or((1, 0));
        let offset = |(length, count): (u64, usize), window: u64| (window % (length + 1)) as usize * count;
        WindowLinks {
            cycles: &self.cycles,
            flits: &self.flits,
            latency: self.latency,
            arriving: std::array::from_fn(|index| offset(class(index), number)),
            leaving: std::array::from_fn(|index| offset(class(index), number + class(index).0)),
            wakeups: std::array::from_fn(|index| self.wakeups(number + class(index).0)),
            next_wakeups: self.wakeups(number + 1),
        }
    }

    /// Whether each tile has something to do in this window. Whoever runs it clears its flag.
    pub fn wakeups(&self, window: u64) -> &[AtomicBool] {
        &self.wakeups[(window % self.wakeups.len() as u64) as usize]
    }

    /// The first window from this one on in which a tile has a wakeup.
    pub fn next_wakeup(&self, first: u64) -> Option<u64> {
        (first..first + self.wakeups.len() as u64)
            .find(|&window| self.wakeups(window).iter().any(|wakeup| wakeup.load(Relaxed)))
    }
}

/// The links as one window sees them. Cycles count from its start.
pub struct WindowLinks<'a> {
    cycles: &'a [AtomicU64],
    flits: &'a [Slot],
    latency: usize,
    /// For each class: how far its mailboxes lie from the first, and the wakeups of what is sent now.
    arriving: [usize; LENGTHS],
    leaving: [usize; LENGTHS],
    wakeups: [&'a [AtomicBool]; LENGTHS],
    next_wakeups: &'a [AtomicBool],
}

impl Channel {
    #[inline(always)]
    fn mailbox(self, offsets: &[usize; LENGTHS]) -> usize {
        self.first_mailbox as usize + offsets[usize::from(self.class) % LENGTHS]
    }
}

impl WindowLinks<'_> {
    /// The cycles in which something arrives. Only the first call in a window sees them.
    #[inline(always)]
    pub fn take_arrivals(&self, channel: Channel) -> u64 {
        let posted = &self.cycles[channel.mailbox(&self.arriving)];
        let cycles = posted.load(Relaxed);
        if cycles != 0 {
            posted.store(0, Relaxed);
        }
        cycles
    }

    /// The flit that arrives after `earlier` others.
    #[inline(always)]
    pub fn read(&self, channel: Channel, earlier: u8) -> Flit {
        let Slot(words) = &self.flits[channel.mailbox(&self.arriving) * self.latency + usize::from(earlier)];
        words.each_ref().map(|word| word.load(Relaxed))
    }

    #[inline(always)]
    pub fn write(&self, channel: Channel, earlier: u8, flit: Flit) {
        let Slot(words) = &self.flits[channel.mailbox(&self.leaving) * self.latency + usize::from(earlier)];
        words.iter().zip(flit).for_each(|(word, value)| word.store(value, Relaxed));
    }

    /// Has flits arrive in this window, in these cycles.
    pub fn deliver(&self, channel: Channel, cycles: u64, flits: &[Flit]) {
        let mailbox = channel.mailbox(&self.arriving);
        self.cycles[mailbox].store(cycles, Relaxed);
        for (Slot(words), flit) in self.flits[mailbox * self.latency..].iter().zip(flits) {
            words.iter().zip(flit).for_each(|(word, &value)| word.store(value, Relaxed));
        }
    }

    /// Tells the receiver of the cycles in which flits were written.
    #[inline(always)]
    pub fn post(&self, Channels { outgoing, far_tile, .. }: Channels, cycles: u64) {
        self.cycles[outgoing.mailbox(&self.leaving)].store(cycles, Relaxed);
        self.wakeups[usize::from(outgoing.class) % LENGTHS][far_tile as usize].store(true, Relaxed);
    }

    /// Has a tile run in the next window, even if nothing arrives.
    #[inline(always)]
    pub fn keep_awake(&self, tile: usize) {
        self.next_wakeups[tile].store(true, Relaxed);
    }
}
