//! The tree over a job's lanes, down which orders go and up which reports come.
//!
//! A *block* of each level is an aligned range of the job's lanes: 8, 64, 256, 2,048, and eight times as many from there.
//! Those are the default machine's leaves, accelerators, stacks and nodes, so that an order crosses each slow link once.
//! A block's leader has the leaders of the blocks within it as its children.
//! Where blocks of several levels start at one lane, that lane leads the largest and
//! the lanes after it the others. So no lane has more than eight children, and most hops are short.
//!
//! An order names the event that answers it, so a lane need not know its parent. No thread waits for a child.

use crate::event::{Event, Lanes, lane_local, this_lane};

const FAN_OUT_BITS: u64 = 3;
const FAN_OUT: u64 = 1 << FAN_OUT_BITS;

lane_local! {
    static JOINED: Lanes = Lanes { first: 0, count: 0 };
    static CHILDREN: Children = Children::NONE;
}

#[inline(always)]
const fn block_bits(level: u64) -> u64 {
    FAN_OUT_BITS * level - (level > 2) as u64
}

#[inline(always)]
const fn block_lanes(level: u64) -> u64 {
    1 << block_bits(level)
}

/// How many blocks start at this multiple of eight.
#[inline(always)]
const fn blocks_at(start: u64, count: u64) -> u64 {
    let mut level = 1;
    while start & (block_lanes(level + 1) - 1) == 0 && block_lanes(level) < count {
        level += 1;
    }
    level
}

/// A lane's children, by their distance from it: the next lane, and others at even steps.
#[derive(Clone, Copy)]
pub struct Children {
    pub count: u64,
    first_far: u64,
    stride: u64,
    end_of_far: u64,
}

impl Children {
    const NONE: Self = Self { count: 0, first_far: 0, stride: 0, end_of_far: 0 };

    #[inline(always)]
    fn at(place: u64, lanes: u64) -> Self {
        let start = place - place % FAN_OUT;
        let Some(below) = blocks_at(start, lanes).checked_sub(place - start + 1) else { return Self::NONE };
        let (stride, end) = (block_lanes(below), lanes.min(start + block_lanes(below + 1)));
        let first = (start + stride).max(place + 2);
        let far = (end + stride - 1).saturating_sub(first) >> block_bits(below);
        let (count, first_far) = (far + u64::from(place + 1 < lanes), first - place);
        Self { count, first_far, stride, end_of_far: first_far + (far << block_bits(below)) }
    }

    /// This lane's, in a job on these lanes.
    #[inline(never)]
    pub fn among(lanes: Lanes) -> Self {
        Self::at(this_lane() - lanes.first, lanes.count)
    }

    /// Visits `own` plus each one's distance. The next lane comes last, as it hears soonest.
    #[inline(always)]
    fn each(&self, own: u64, mut visit: impl FnMut(u64)) {
        if self.count > 0 {
            let (mut child, end) = (own + self.first_far, own + self.end_of_far);
            while child < end {
                visit(child);
                child += self.stride;
            }
            visit(own + 1);
        }
    }

    /// Sends each a message. `handler` is a service on this lane.
    #[inline(always)]
    pub fn tell<M: Copy + 'static>(self, handler: Event<M>, mut send: impl FnMut(Event<M>)) {
        self.each(handler.word(), |child| send(handler.redirected(|_| child)));
    }
}

/// Takes the lane's place in the tree over these lanes. `tell_children` runs as soon as they are known.
#[inline(always)]
pub fn join(lanes: Lanes, tell_children: impl FnOnce(Children)) {
    CHILDREN.set(Children::among(lanes));
    tell_children(children());
    JOINED.set(lanes);
}

/// The job's lanes.
#[inline(always)]
pub fn lanes() -> Lanes {
    JOINED.get()
}

#[inline(always)]
pub fn spans_machine() -> bool {
    lanes().count == Lanes::all().count
}

#[inline(always)]
pub fn is_root() -> bool {
    lanes().first == this_lane()
}

#[inline(always)]
pub fn children() -> Children {
    CHILDREN.get()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lane_but_the_root_is_the_child_of_one_lane_before_it() {
        extern crate std;
        for count in (1..600).chain([2048, 4097, 32_768]) {
            let mut parents = std::vec![0; count as usize];
            for place in 0..count {
                let children = Children::at(place, count);
                children.each(place, |child| parents[child as usize] += u64::from(child > place));
                assert!(children.count <= FAN_OUT);
            }
            assert!(parents[0] == 0 && parents[1..].iter().all(|&parents| parents == 1));
        }
    }
}
