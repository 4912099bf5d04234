//! Walks a long array, in pieces that can be separate tasks.

use core::marker::PhantomData;

use kvmsr_isa::message::{GlobalAddress, HOST_LANE, MAX_OPERANDS};
use kvmsr_isa::{Address, LaneNumber};

use super::task::{self, Task};
use super::{Reduction, tree};
use crate::Record;
use crate::event::{BALANCES, GOLDEN, mechanisms, memory, this_lane};
use crate::kvset::Array;
use crate::raw::{self, csr};

/// The reads that one task makes. It has few in flight at a time, so the pieces of a long array
/// overlap their waits. A throttled lane also stops within this many.
const READS_PER_TASK: u64 = 8;
/// On more lanes, the parts of hubs would flock to one whose status is stale, and none moves once it is queued.
/// On so few, a lane's share is large beside any part, and the parts do better to stay until a lane is idle.
const MOST_LANES_FOR_STATUSES: u64 = 8;
/// A part's sender shares a word with its length, which leaves six for the body.
const LANE_BITS: u32 = HOST_LANE.count_ones();

#[inline(always)]
const fn per_read<T: Record>() -> u64 {
    8 * MAX_OPERANDS as u64 / Array::<T>::STRIDE
}

/// The records that one task reads.
#[inline(always)]
pub const fn per_task<T: Record>() -> u64 {
    READS_PER_TASK * per_read::<T>()
}

/// How far from its lane an array's pieces go, by their number.
pub trait Spread: 'static {
    /// So many are done sooner than they could be handed out.
    const MOST_FOR_ONE_LANE: u64;
    /// More would swamp the few neighbours that were idle a moment ago.
    const MOST_FOR_NEIGHBOURS: u64;
}

/// For a body of the program's own, which may take any time.
pub struct AnyWork;

impl Spread for AnyWork {
    const MOST_FOR_ONE_LANE: u64 = 1;
    const MOST_FOR_NEIGHBOURS: u64 = 16;
}

/// A lane emits faster than the network takes its pairs, and a lane that waits for the network counts as busy.
pub struct Emits;

impl Spread for Emits {
    const MOST_FOR_ONE_LANE: u64 = 4;
    const MOST_FOR_NEIGHBOURS: u64 = 4;
}

/// The message that makes a task of the rest of an array. `J` is the job's reduce, the spread and the record.
#[repr(C)]
struct Part<J, W> {
    address: Address,
    len_and_sender: u64,
    walk: W,
    job: PhantomData<J>,
}

impl<J, W: Copy> Clone for Part<J, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J, W: Copy> Copy for Part<J, W> {}

impl<J, W> Part<J, W> {
    #[inline(always)]
    fn new(address: Address, len: u64, walk: W) -> Self {
        Self { address, len_and_sender: len << LANE_BITS | this_lane(), walk, job: PhantomData }
    }
}

impl<R: Reduction, S: Spread, T: Record, W: Fn(Array<T>) + Copy + 'static> Task for Part<(R, S, T), W> {
    #[inline(always)]
    fn sender(self) -> LaneNumber {
        self.len_and_sender % (1 << LANE_BITS)
    }

    #[inline(always)]
    fn sent_from_here(self) -> Self {
        Self::new(self.address, self.len_and_sender >> LANE_BITS, self.walk)
    }

    #[inline(always)]
    fn run(self) {
        in_pieces::<R, S, T>(Array::at(self.address, self.len_and_sender >> LANE_BITS), self.walk);
    }
}

/// Whether [`in_pieces`] is sure to leave the array whole.
#[inline(always)]
pub fn is_one_piece<T: Record>(records: Array<T>) -> bool {
    records.len() <= const { per_task::<T>() } && memory::left_in_block(records.address(0)).is_none()
}

/// Gives `walk` each piece of the array. A piece has at least one record, and lies in one stack.
#[inline(always)]
pub fn in_pieces<R: Reduction, S: Spread, T: Record>(
    mut records: Array<T>,
    walk: impl Fn(Array<T>) + Copy + 'static,
) {
    let per_read = const { per_read::<T>() };
    let mut piece = READS_PER_TASK * per_read;
    if let Some(bytes) = memory::left_in_block(records.address(0)) {
        core::hint::cold_path();
        piece = piece.min(bytes / Array::<T>::STRIDE);
    }
    while records.len() > piece {
        // Another lane gets half. Failing that, the rest waits here, where the question is asked again.
        let half = piece.max(records.len() / 2 / per_read * per_read);
        let exceeds = |pieces| records.len() > pieces * READS_PER_TASK * per_read;
        let lane = match BALANCES {
            true if exceeds(S::MOST_FOR_NEIGHBOURS) => lane_for_hub(records.address(half)),
            true if S::MOST_FOR_ONE_LANE == 1 || exceeds(S::MOST_FOR_ONE_LANE) => csr!(LessBusy),
            _ => this_lane(),
        };
        let kept = if lane == this_lane() { piece } else { half };
        let part = Part::<(R, S, T), _>::new(records.address(kept), records.len() - kept, walk);
        task::send::<R, _>(lane, BALANCES && lane != this_lane(), part);
        records = records.slice(0..kept);
    }
    if !records.is_empty() {
        walk(records);
    }
}

/// Any of the job's lanes, for the part that starts at this address. Of the whole machine's it is one in the node that
/// holds the part: a stack gives its words no faster than a node's lanes take them, and reads from further are slow.
#[inline(never)]
fn lane_for_hub(address: Address) -> LaneNumber {
    let (lanes, hash) = (tree::lanes(), address.wrapping_mul(GOLDEN));
    if lanes.count <= MOST_LANES_FOR_STATUSES || !mechanisms().spread_hubs {
        return csr!(LessBusy);
    }
    let (home, node_lanes) = (raw::locate(address), mechanisms().node_lanes);
    match tree::spans_machine() {
        true if GlobalAddress::unpack(address).striped => home,
        true => raw::spread(home & !(node_lanes - 1), hash, node_lanes.min(lanes.count)),
        false => raw::spread(lanes.first, hash, lanes.count),
    }
}

/// Runs `body` for each record of a piece.
#[inline(always)]
pub fn visit<T: Record>(piece: Array<T>, body: impl Fn(T)) {
    let (stride, per_read) = (Array::<T>::STRIDE, const { per_read::<T>() });
    let (mut address, mut left) = (piece.address(0), piece.len());
    while left > 0 {
        let count = left.min(per_read);
        let operands = memory::read_words(address, count * (stride / 8));
        // Straight from the operand registers. Each test that passes implies all the later ones.
        macro_rules! visit {
            ($($place:literal)*) => {$(
                if $place < per_read && count > $place {
                    body(raw::record_at(&operands, $place * stride as usize));
                }
            )*};
        }
        visit!(7 6 5 4 3 2 1 0);
        address += per_read * stride;
        left -= count;
    }
}
