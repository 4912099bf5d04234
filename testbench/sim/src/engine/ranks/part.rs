//! What one rank has of a machine, and what it trades with the others in each window.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use kvmsr_hdl::network::Topology;
use kvmsr_isa::message::Beat;
use rustc_hash::FxHashMap;

use super::Ranks;
use crate::engine::links::{Channel, Channels, Links};
use crate::engine::ports::set_bits;
use crate::memory::pages::{self, PAGE_WORDS, Pages};

/// Nodes are dealt out in runs, and so are the tiles between nodes.
pub fn ranks_of_tiles(topology: &Topology, ranks: usize) -> Vec<usize> {
    let (nodes, tiles) = (topology.node_ends.len(), topology.tiles.len());
    let rank = |tile: usize| match topology.node_ends.partition_point(|&end| end <= tile) {
        node if node < nodes => node * ranks / nodes,
        _ => (tile - topology.node_ends[nodes - 1]) * ranks / (tiles - topology.node_ends[nodes - 1]),
    };
    (0..tiles).map(rank).collect()
}

/// One direction of a link between two ranks.
struct Border {
    channel: Channel,
    receiver: usize,
    from_rank: usize,
    to_rank: usize,
}

pub struct Part {
    ranks: Arc<dyn Ranks>,
    /// Those of all ranks, so that a number means the same to each.
    borders: Vec<Border>,
    /// The pages that a follower has fetched from the leader, with a bit for each word written since.
    fetched: FxHashMap<u64, [u64; PAGE_WORDS / 64]>,
}

impl Part {
    pub fn new(
        ranks: &Arc<dyn Ranks>,
        topology: &Topology,
        rank_of: &[usize],
        channels: &[Vec<Channels>],
    ) -> Self {
        let borders = topology.channels().map(|(from, to, _)| Border {
            channel: channels[to.tile][to.port].incoming,
            receiver: to.tile,
            from_rank: rank_of[from.tile],
            to_rank: rank_of[to.tile],
        });
        let borders = borders.filter(|border| border.from_rank != border.to_rank).collect();
        Self { ranks: Arc::clone(ranks), borders, fetched: FxHashMap::default() }
    }

    /// Flits fly on the sender's rank, and cross in the window in which they arrive.
    pub fn cross_borders(&self, all_links: &Links, window: u64) {
        let (links, own) = (all_links.window(window), self.ranks.own());
        let mut outgoing = vec![Vec::new(); self.ranks.count()];
        for (number, border) in self.borders.iter().enumerate().filter(|(_, border)| border.from_rank == own)
        {
            let (cycles, words) = (links.take_arrivals(border.channel), &mut outgoing[border.to_rank]);
            if cycles != 0 {
                words.extend([number as u64, cycles]);
                words.extend(
                    (0..cycles.count_ones() as u8).flat_map(|index| links.read(border.channel, index)),
                );
            }
        }
        let incoming = self.ranks.exchange(outgoing).concat();
        let mut rest = &incoming[..];
        while let [number, cycles, after @ ..] = rest {
            let (border, flits) = (&self.borders[*number as usize], cycles.count_ones() as usize);
            links.deliver(border.channel, *cycles, &after.as_chunks().0[..flits]);
            all_links.wakeups(window)[border.receiver].store(true, Relaxed);
            rest = &after[4 * flits..];
        }
    }

    /// The least that any rank has of each.
    pub fn least<const N: usize>(&self, own: [u64; N]) -> [u64; N] {
        let all = self.ranks.share(own.to_vec());
        std::array::from_fn(|index| all.iter().fold(u64::MAX, |least, words| least.min(words[index])))
    }

    /// The leader has the input. A follower fetches each page of it when its nodes first touch that.
    pub fn fetch_pages(&mut self, beats: &[Beat], pages: &mut Pages) {
        let mut wanted = Vec::new();
        for beat in beats.iter().filter(|_| self.ranks.own() != 0) {
            for (page, word) in (0..beat.words).map(|index| pages::split(beat.address + 8 * index)) {
                let written = self.fetched.entry(page).or_insert_with(|| {
                    wanted.push(page);
                    Default::default()
                });
                written[word / 64] |= u64::from(beat.write) << (word % 64);
            }
        }
        let found = |&page: &u64| Some(std::iter::once(page).chain(pages.page(page)?.iter().copied()));
        let requests = self.ranks.tell_leader(wanted);
        let answers = requests.iter().map(|wanted| wanted.iter().filter_map(found).flatten().collect());
        for [page, words @ ..] in
            self.ranks.exchange(answers.collect())[0].as_chunks::<{ PAGE_WORDS + 1 }>().0
        {
            *pages.page_mut(*page) = *words;
        }
    }

    /// Gives the leader every word that the others have written.
    pub fn return_memory(&mut self, pages: &mut Pages) {
        let mut changes = Vec::new();
        for (page, written) in self.fetched.drain() {
            let words = (0..)
                .step_by(64)
                .zip(written)
                .flat_map(|(first, bits)| set_bits(bits).map(move |bit| first + bit));
            let addresses = words.map(|word| 8 * (page * PAGE_WORDS as u64 + word as u64));
            changes.extend(addresses.flat_map(|address| [address, pages.word(address)]));
        }
        if self.ranks.own() != 0 {
            *pages = Pages::default();
        }
        for &[address, word] in self.ranks.tell_leader(changes).concat().as_chunks().0 {
            pages.set_word(address, word);
        }
    }
}
