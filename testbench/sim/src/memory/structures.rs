//! Hash tables, graph stores, queues, lists and frontiers: what lanes own a part of.

use kvmsr_firmware::Record;
use kvmsr_firmware::kvset::{Edge, Frontier, GraphStore, HashTable, List, Queue};
use kvmsr_isa::binding::Binding;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Memory;

/// Log2 of the address space that a hash table may grow to. Only what it uses costs memory.
const TABLE_SPACE_BITS: u32 = 42;

pub const TOO_MANY_STRUCTURES: &str = "a run has at most sixteen hash tables, queues and lists";

impl Memory {
    /// The same graph as a store, with the attributes that the functions give.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists. It takes two.
    pub fn graph_store<V: Record, E: Record>(
        &mut self,
        graph: &kvmsr_formats::Graph,
        of_vertex: impl Fn(u64) -> V,
        of_edge: impl Fn(Edge) -> E,
    ) -> GraphStore<V, E> {
        let edges =
            graph.edges().map(|(source, target)| Edge { source: source as u64, target: target as u64 });
        GraphStore {
            vertices: self
                .hash_table_of((0..graph.vertex_count() as u64).map(|vertex| (vertex, of_vertex(vertex)))),
            edges: self.hash_table_of(edges.map(|edge| (edge, of_edge(edge)))),
        }
    }

    /// A new, empty store, sized for about so many vertices and edges.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists. It takes two.
    pub fn empty_graph_store<V: Record, E: Record>(&mut self, vertices: u64, edges: u64) -> GraphStore<V, E> {
        GraphStore { vertices: self.hash_table(vertices, None), edges: self.hash_table(edges, None) }
    }

    /// A new, empty hash table, sized for about `expected` pairs.
    ///
    /// It grows as needed. If keys are single words below `key_bound`, give it: a job that reduces
    /// into the table then needs a smaller cache.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists.
    pub fn hash_table<K: Record, V: Record>(
        &mut self,
        expected: u64,
        key_bound: Option<u64>,
    ) -> HashTable<K, V> {
        let (each, space_bits) = match self.capacity {
            // It may get no room to grow, and owners do not get equal shares.
            Some(bytes) => ((expected / self.owners()).saturating_mul(5) / 4 + 32, (bytes / 8).ilog2()),
            None => (expected.div_ceil(self.lanes()), TABLE_SPACE_BITS),
        };
        let table = HashTable::shaped(self.structures.len(), key_bound, each, self.lanes(), space_bits);
        let table = table.expect(TOO_MANY_STRUCTURES);
        let table = table.at(self.reserve(self.lanes() * table.partition_bytes(), table.partition_bytes()));
        let entries = table.entries(0, 0);
        let entry_bytes = entries.address(1) - entries.address(0);
        // Stale buckets would change no answer, but they cost reads, and so cycles.
        let bucket_bytes = 8 * table.partition_bytes() / entry_bytes;
        (0..self.lanes()).for_each(|lane| self.blank(table.partition(lane), bucket_bytes));
        self.placed += expected.saturating_mul(entry_bytes).min(self.end);
        self.structures.push((0..self.lanes()).map(|lane| (lane, table.partition(lane))).collect());
        table
    }

    /// A new hash table that holds these pairs. A repeated key keeps its last value.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists.
    pub fn hash_table_of<K: Record, V: Record>(
        &mut self,
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> HashTable<K, V> {
        let pairs: Vec<_> = pairs.into_iter().collect();
        let table = self.hash_table(pairs.len() as u64, None);
        let owners = self.owners();
        let (mut seen, mut newest) = (FxHashSet::default(), FxHashMap::default());
        for &(key, value) in pairs.iter().rev().filter(|(key, _)| seen.insert(key.words())) {
            let owner = table.owner_among(key, owners);
            let index = self.word(table.partition(owner));
            let bucket = table.bucket(owner, index, key);
            self.store(
                table.entries(owner, 0).address(index),
                table.entry(key, value, newest.insert(bucket, index)),
            );
            self.pages.set_word(bucket, index);
            self.pages.set_word(table.partition(owner), index + 1);
        }
        table
    }

    /// A new queue that starts with these records, and has room for at least `capacity`.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists, or the capacity is above 2^31.
    pub fn queue<T: Record>(&mut self, capacity: u64, records: impl IntoIterator<Item = T>) -> Queue<T> {
        let records: Vec<T> = records.into_iter().collect();
        let capacity = capacity.max(records.len() as u64);
        assert!(capacity <= 1 << 31, "a queue holds at most 2^31 records, not {capacity}");
        // Lane 0 has `main` to run, and is the root of most jobs.
        let last = (self.stack.unwrap_or(0) + 1) * self.striping.stack_lanes - 1;
        let owner = last.wrapping_sub(self.structures.len() as u64) % self.owners();
        let ring = self.near(owner, |memory| {
            memory.zeros::<u64>(1);
            memory.spare(capacity.next_power_of_two())
        });
        let queue = Queue::at(ring, self.structures.len(), owner).expect(TOO_MANY_STRUCTURES);
        self.pages.set_word(queue.counts_address(), records.len() as u64);
        (0..).zip(records).for_each(|(index, record)| self.store(ring.address(index), record));
        self.structures.push(vec![(owner, queue.counts_address())]);
        queue
    }

    /// A new, empty frontier, for at most `most` pairs in a round.
    ///
    /// # Panics
    /// If the run has one already.
    pub fn frontier<K: Record, V: Record>(&mut self, most: u64) -> Frontier<K, V> {
        assert!(!std::mem::replace(&mut self.has_frontier, true), "a run has at most one frontier");
        // Any lane may push them all. Only the room that is used costs memory, but a board's is small.
        let place_bytes = Frontier::<K, V>::BYTES_PER_PLACE;
        let space = self.capacity.map_or(1 << TABLE_SPACE_BITS, |bytes| bytes / 2);
        let room_bits = most.next_power_of_two().min((space / self.lanes() / place_bytes).max(1)).ilog2();
        self.placed += most.saturating_mul(place_bytes / 2).min(self.end);
        let lane_bytes = place_bytes << room_bits;
        Frontier::at(self.reserve(self.lanes() * lane_bytes, lane_bytes), room_bits)
    }

    /// A new, empty list. It grows as needed.
    ///
    /// # Panics
    /// If there are more than sixteen tables, queues and lists.
    pub fn list<T: Record>(&mut self) -> List<T> {
        let space = self.capacity.map_or(1 << TABLE_SPACE_BITS, |bytes| bytes / 8);
        let lane_bytes = 1 << (space / self.lanes()).ilog2();
        let list =
            List::at(self.reserve(self.lanes() * lane_bytes, lane_bytes), self.structures.len(), lane_bytes);
        let list = list.expect(TOO_MANY_STRUCTURES);
        (0..self.lanes()).for_each(|lane| self.blank(list.partition(lane), 8));
        self.structures.push(Vec::new());
        list
    }

    /// A list's records, in no particular order.
    pub fn read_list<T: Record>(&self, list: List<T>) -> Vec<T> {
        (0..self.lanes())
            .flat_map(|lane| self.read(list.records(lane, self.word(list.partition(lane)))))
            .collect()
    }

    /// A hash table's pairs, in no particular order.
    pub fn read_table<K: Record, V: Record>(&self, table: HashTable<K, V>) -> Vec<(K, V)> {
        let entries = |owner| self.read(table.entries(owner, self.word(table.partition(owner))));
        (0..self.lanes()).flat_map(entries).map(|entry| (entry.key, entry.value)).collect()
    }

    /// A queue's records, oldest first.
    pub fn read_queue<T: Record>(&self, queue: Queue<T>) -> Vec<T> {
        self.load_all(queue.addresses(self.word(queue.counts_address())))
    }

    /// The words that lanes keep of hash tables and queues, unless zero: the lane, the structure's number, the word.
    pub(crate) fn kept_words(&self) -> Vec<[u64; 3]> {
        let words = (0..).zip(&self.structures).flat_map(|(number, keepers)| {
            keepers.iter().map(move |&(lane, address)| [lane, number, self.word(address)])
        });
        words.filter(|&[_, _, word]| word != 0).collect()
    }

    /// How many lanes the binding lets own a table's keys or a queue.
    pub(super) fn owners(&self) -> u64 {
        if self.binding == Binding::Serial { 1 } else { self.lanes() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wild_length_reads_no_more_than_memory_holds() {
        let mut memory = Memory::default();
        let (table, queue) = (memory.hash_table_of([(1u64, 2u64)]), memory.queue(4, [3u64]));
        assert_eq!((memory.read_table(table), memory.read_queue(queue)), (vec![(1, 2)], vec![3]));
        memory.pages.set_word(table.partition(0), 1 << 60);
        memory.pages.set_word(queue.counts_address(), 1 << 24);
        assert!(memory.read_table(table).len() < 10_000);
        assert!(memory.read_queue(queue).len() < 10_000);
    }
}
