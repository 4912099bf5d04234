//! Global memory, as the host fills it and reads it back.

use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use kvmsr_firmware::Record;
use kvmsr_firmware::kvset::{Array, Array2, Graph, WeightedEdge, WeightedGraph};
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::address::{DRAM_ACCESS_BYTES, MEMORY_START, Striping};
use kvmsr_isa::binding::Binding;
use kvmsr_isa::message::GlobalAddress;
use kvmsr_isa::{Address, LaneNumber};

use super::Pages;

/// A 2-D array's bands are tall enough that most windows lie in one, and many enough to load stacks evenly.
const BANDS_PER_STACK: u64 = 8;
const MOST_BAND_ROWS: u64 = 32;

/// Real memory, which starts with anything and is reached over a link.
pub trait Device: Send + Sync + RefUnwindSafe + UnwindSafe {
    /// Notes offsets that must start as zeros.
    fn blank(&self, offsets: Range<u64>);

    /// The word at a global address, or `None` until the device has been loaded.
    fn word(&self, address: Address) -> Option<u64>;
}

/// The machine's global memory. It starts as zeros, and takes host memory only where it is written.
///
/// Arrays and tables are striped over the machine's memory stacks, unless [`near`](Self::near) places them.
pub struct Memory {
    pub(crate) pages: Pages,
    /// The first offset beyond all that has been placed.
    pub(super) end: u64,
    /// For each hash table and queue, the lanes that keep a word of it, and where memory has the copy.
    pub(super) structures: Vec<Vec<(LaneNumber, Address)>>,
    pub(super) has_frontier: bool,
    pub(super) striping: Striping,
    pub(super) binding: Binding,
    /// The stack that takes what is placed next, or none for stripes.
    pub(super) stack: Option<u64>,
    /// The bytes of all that has been placed, without the gaps, and those of them that the host has given.
    pub(super) placed: u64,
    given: u64,
    /// Input beyond this many bytes is only counted, as its run will be refused.
    pub(crate) most_bytes: u64,
    /// The end of the highest word that a program has read or written.
    pub(crate) reach: u64,
    /// The words of the firmware's statics that the host fills in, by their addresses.
    pub(crate) provided: Vec<(u64, u64)>,
    /// The first offset of the memory in which the program makes arrays. It comes last.
    pub(super) workspace: Option<u64>,
    device: Option<Arc<dyn Device>>,
    /// What programs may use, on a small machine.
    pub(crate) capacity: Option<u64>,
}

impl Default for Memory {
    /// As a bare program has it: all in the first stack, so that addresses are plain offsets.
    fn default() -> Self {
        Self {
            pages: Pages::default(),
            end: MEMORY_START,
            structures: Vec::new(),
            has_frontier: false,
            striping: Striping { lanes: 1, stack_lanes: 1 },
            binding: Binding::default(),
            stack: Some(0),
            placed: 0,
            given: 0,
            most_bytes: u64::MAX,
            reach: MEMORY_START,
            provided: Vec::new(),
            workspace: None,
            device: None,
            capacity: None,
        }
    }
}

impl Memory {
    /// For a board's driver: what the host places here is later copied to the device.
    pub fn on(device: Arc<dyn Device>) -> Self {
        Self { device: Some(device), ..Self::default() }
    }

    /// What has been written.
    pub fn pages(&self) -> &Pages {
        &self.pages
    }

    /// Readies it for a program of the firmware library.
    ///
    /// An address in the first stack is a plain offset. Data starts at the end of the scratchpad, so that
    /// none of its addresses is also one of the scratchpad, and a load or store through it is a fault.
    pub(crate) fn open_for(&mut self, config: &MachineConfig, lanes: u64, binding: Binding) {
        self.end = self.end.max(config.scratchpad_bytes);
        (self.striping, self.binding, self.stack) = (config.striping(lanes), binding, None);
    }

    /// Whether it is still as a bare program has it.
    pub(crate) fn is_bare(&self) -> bool {
        self.stack.is_some()
    }

    /// How many lanes the machine has.
    pub fn lanes(&self) -> u64 {
        self.striping.lanes
    }

    /// Makes all that `place` places local to the stack beside a lane, in place of striped.
    ///
    /// # Panics
    /// If the machine lacks the lane.
    pub fn near<T>(&mut self, lane: LaneNumber, place: impl FnOnce(&mut Self) -> T) -> T {
        assert!(lane < self.lanes(), "there is no lane {lane} in a machine of {} lanes", self.lanes());
        let before = self.stack.replace(self.striping.stack_of(lane));
        let placed = place(self);
        self.stack = before;
        placed
    }

    /// A new array of zeros.
    pub fn zeros<T: Record>(&mut self, len: u64) -> Array<T> {
        self.placed += len * Array::<T>::STRIDE;
        self.spare(len)
    }

    /// A new array of these records.
    pub fn array<T: Record>(&mut self, records: impl IntoIterator<Item = T>) -> Array<T> {
        let (start, mut len) = (self.zeros::<T>(0), 0);
        for record in records {
            self.store(start.address(len), record);
            len += 1;
        }
        self.zeros(len)
    }

    /// A new 2-D array of zeros.
    ///
    /// # Panics
    /// If it would have more than 2^30 records.
    pub fn zeros2<T: Record>(&mut self, rows: u64, columns: u64) -> Array2<T> {
        assert!(
            rows.saturating_mul(columns) <= Array2::<T>::MAX_RECORDS,
            "a 2-D array has at most 2^30 records"
        );
        let row_bytes = (columns * Array::<T>::STRIDE).next_power_of_two();
        let band_rows =
            1 << (rows / (BANDS_PER_STACK * self.striping.stacks())).clamp(1, MOST_BAND_ROWS).ilog2();
        self.end = self.end.next_multiple_of(row_bytes);
        self.placed += rows * columns * Array::<T>::STRIDE;
        let grain = (band_rows * row_bytes).div_ceil(self.striping.stack_lanes);
        Array2::at(self.allocate(rows * row_bytes, grain), rows, columns, row_bytes)
    }

    /// A new 2-D array of these records, row by row.
    ///
    /// # Panics
    /// If they are not `rows * columns`, or more than 2^30.
    pub fn array2<T: Record>(
        &mut self,
        rows: u64,
        columns: u64,
        records: impl IntoIterator<Item = T>,
    ) -> Array2<T> {
        let (array, mut records) = (self.zeros2(rows, columns), records.into_iter());
        for row in (0..rows).map(|row| array.row(row)) {
            for column in 0..columns {
                self.store(row.address(column), records.next().expect("too few records for the 2-D array"));
            }
        }
        assert!(records.next().is_none(), "too many records for the 2-D array");
        array
    }

    /// A new array of lists. Each list lies whole in the stack that holds its record.
    pub fn lists<T: Record>(
        &mut self,
        lists: impl IntoIterator<Item: IntoIterator<Item = T>, IntoIter: ExactSizeIterator>,
    ) -> Array<Array<T>> {
        let lists = lists.into_iter();
        let heads = self.zeros::<Array<T>>(lists.len() as u64);
        let (mut start, mut len) = (self.near(0, |memory| memory.zeros::<T>(0)).address(0), 0);
        for (index, list) in (0..heads.len()).zip(lists) {
            let mut count = 0;
            for record in list {
                self.store(Array::<T>::at(start, 0).address(count), record);
                count += 1;
            }
            let place = self.striping.stack_of(self.striping.locate(heads.address(index)));
            let list = Array::<T>::at(GlobalAddress { place, ..GlobalAddress::unpack(start) }.pack(), count);
            self.store(heads.address(index), list);
            (start, len) = (start + count * Array::<T>::STRIDE, len + count);
        }
        self.near(0, |memory| memory.zeros::<T>(len));
        heads
    }

    /// The graph, with vertices numbered from 0 in the order of their ids.
    pub fn graph(&mut self, graph: &kvmsr_formats::Graph) -> Graph {
        let targets = |vertex| graph.neighbours(vertex).iter().map(|&target| u64::from(target));
        self.lists((0..graph.vertex_count()).map(targets))
    }

    /// The same with its weights.
    ///
    /// # Panics
    /// If it was read without them.
    pub fn weighted_graph(&mut self, graph: &kvmsr_formats::Graph) -> WeightedGraph {
        let edges = |vertex| {
            let pairs =
                graph.neighbours(vertex).iter().zip(graph.weights(vertex).expect("the graph has weights"));
            pairs.map(|(&target, &weight)| WeightedEdge { target: target.into(), weight })
        };
        self.lists((0..graph.vertex_count()).map(edges))
    }

    /// An array's records.
    pub fn read<T: Record>(&self, array: Array<T>) -> Vec<T> {
        self.load_all((0..array.len()).map(|index| array.address(index)))
    }

    /// A 2-D array's records, row by row.
    pub fn read2<T: Record>(&self, array: Array2<T>) -> Vec<T> {
        (0..array.rows()).flat_map(|row| self.read(array.row(row))).collect()
    }

    /// As `zeros`, for room that is not expected to fill.
    pub(crate) fn spare<T: Record>(&mut self, len: u64) -> Array<T> {
        Array::at(self.allocate(len * Array::<T>::STRIDE, Array::<T>::STRIDE), len)
    }

    /// The host memory that it will take. What the machine fills counts twice, as the host reads it back.
    pub(crate) fn expected_bytes(&self) -> u64 {
        self.pages.bytes().max(self.given) + 2 * self.placed.saturating_sub(self.given)
    }

    /// The first offset beyond all that has been placed.
    pub(crate) fn end(&self) -> u64 {
        self.end
    }

    /// The same, without the room that a run has left unused at the end.
    pub(crate) fn end_in_use(&self) -> u64 {
        let reach = self.reach.next_multiple_of(DRAM_ACCESS_BYTES);
        if self.is_bare() { reach } else { self.workspace.map_or(self.end, |start| start.max(reach)) }
    }

    /// The pages have an eighth of the room to spare, for their index and for reading them back.
    pub(crate) fn has_outgrown_host(&self) -> bool {
        self.pages.bytes() > self.most_bytes - self.most_bytes / 8
    }

    /// Room that starts as zeros.
    fn allocate(&mut self, bytes: u64, grain: u64) -> u64 {
        let address = self.reserve(bytes, grain);
        self.blank(address, bytes);
        address
    }

    pub(super) fn blank(&mut self, address: Address, bytes: u64) {
        if let Some(device) = &self.device {
            let start = GlobalAddress::unpack(address).offset;
            device.blank(start..start + bytes);
        }
    }

    /// Stripes start at a whole round of grains, so that grain `n` of every array lies in one stack.
    pub(super) fn reserve(&mut self, bytes: u64, grain: u64) -> u64 {
        let round = if self.stack.is_none() { grain * self.lanes() } else { grain };
        let offset = self.end.next_multiple_of(round.max(2 * DRAM_ACCESS_BYTES));
        self.end = offset + bytes.next_multiple_of(2 * DRAM_ACCESS_BYTES);
        let place = self.stack.unwrap_or(grain.ilog2().into());
        GlobalAddress { offset, place, striped: self.stack.is_none(), reserved: 0 }.pack()
    }

    pub(super) fn store<T: Record>(&mut self, address: Address, record: T) {
        self.given += Array::<T>::STRIDE;
        if self.given > self.most_bytes {
            return;
        }
        let addresses = (address..).step_by(8);
        record.words().iter().zip(addresses).for_each(|(&word, address)| self.pages.set_word(address, word));
    }

    /// Broken hardware or firmware may leave any length. No true one exceeds what memory holds, so the rest is not read.
    pub(super) fn load_all<T: Record>(&self, mut addresses: impl Iterator<Item = u64>) -> Vec<T> {
        let held = self.placed + self.capacity.unwrap_or(self.pages.bytes());
        let load = |address: Address| T::from_words((address..).step_by(8).map(|address| self.word(address)));
        let most = held / Array::<T>::STRIDE;
        let records = addresses.by_ref().take(most as usize).map(load).collect();
        if addresses.next().is_some() {
            eprintln!("kvmsr: the machine left a length beyond all its memory; only {most} records are read");
        }
        records
    }

    pub(super) fn word(&self, address: Address) -> u64 {
        self.device
            .as_ref()
            .and_then(|device| device.word(address))
            .unwrap_or_else(|| self.pages.word(address))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_starts_beyond_a_scratchpad_of_any_size() {
        let sizes = kvmsr_hdl::Key::named("scratchpad_bytes").unwrap();
        for bytes in (sizes.least.ilog2()..=sizes.most.ilog2()).map(|bits| 1 << bits) {
            let (mut config, mut memory) = (MachineConfig::default(), Memory::default());
            config.scratchpad_bytes = bytes;
            memory.open_for(&config, 4, Binding::default());
            assert_eq!(memory.near(0, |memory| memory.zeros::<u64>(1)).address(0), bytes.max(MEMORY_START));
        }
    }
}
