//! A job's plan: its sets and closures, of which each of its lanes keeps a copy.

use kvmsr_isa::LaneNumber;
use kvmsr_isa::message::MAX_OPERANDS;

use super::loc::Placement;
use super::{Map, Reduction, Total, tree};
use crate::event::{AnyEvent, Class, Event, lane_local};
use crate::kvset::KVSet;
use crate::raw::{self, Operands, Word, csr, tail_count};

const PLAN_WORDS: usize = 4 * MAX_OPERANDS;

lane_local! {
    static PLAN: [Word; PLAN_WORDS] = [Word::uninit(); PLAN_WORDS];
}

/// What every lane knows of the job. The reducer can be read without knowing the mapper's type.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Plan<R, M> {
    pub reducer: R,
    pub mapper: M,
}

pub trait Job: Copy + 'static {
    type Input: KVSet;
    type Total: Total;
    type Reduction: Reduction;
    /// The program says where tasks run.
    const PLACED: bool;

    fn input(&self) -> &Self::Input;
    fn lane(&self, key: <Self::Input as KVSet>::Key) -> u64;
    fn map(
        &self,
        map: Map<Self::Reduction>,
        key: <Self::Input as KVSet>::Key,
        value: <Self::Input as KVSet>::Value,
    ) -> Self::Total;
}

impl<I, F, L, T, R> Job for Plan<R, (I, F, L)>
where
    I: KVSet,
    F: Fn(Map<R>, I::Key, I::Value) -> T + Copy + 'static,
    T: Total,
    L: Placement<I::Key>,
    R: Reduction,
{
    type Input = I;
    type Total = T;
    type Reduction = R;
    const PLACED: bool = L::OWN;

    #[inline(always)]
    fn lane(&self, key: I::Key) -> u64 {
        self.mapper.2.lane(key)
    }

    #[inline(always)]
    fn input(&self) -> &I {
        &self.mapper.0
    }

    #[inline(always)]
    fn map(&self, map: Map<R>, key: I::Key, value: I::Value) -> T {
        self.mapper.1(map, key, value)
    }
}

#[inline(always)]
fn stored<P>() -> &'static P {
    const { assert!(size_of::<P>() <= 8 * PLAN_WORDS, "a job's sets and closures capture at most 32 words") };
    PLAN.constant()
}

#[inline(always)]
pub fn get<J: Job>() -> &'static J {
    stored()
}

#[inline(always)]
pub fn reducer<R>() -> &'static R {
    &stored::<Plan<R, ()>>().reducer
}

/// The output of the running job, which has a reduce. It comes first in the reducer.
#[inline(always)]
pub fn running_output<O>() -> &'static O {
    stored()
}

/// The messages that a plan takes before its last one, the *tail*.
const fn whole_parts<J>() -> usize {
    size_of::<J>().saturating_sub(1) / size_of::<Operands>()
}

/// Sends the plan down the tree. Its tail starts `launch`, with `continuation`.
#[inline(always)]
pub fn hand_out<J: Job>(job: J, root: LaneNumber, launch: Event<Operands>, continuation: AnyEvent) {
    let words: [Word; PLAN_WORDS] = raw::words_of(job);
    let (store, parts) = (Event::starting(store_part).on(root, Class::Service), words.as_chunks().0);
    for (index, part) in parts.iter().take(whole_parts::<J>()).enumerate() {
        store.send_linked(*part, index as u64);
    }
    raw::send_tail::<J>(
        launch.on(root, Class::Service).word(),
        continuation.word(),
        parts[whole_parts::<J>()],
    );
}

/// Each part goes on at once, so that the tree's levels work at the same time.
#[inline(always)]
fn store_part(part: Operands) {
    let index = csr!(Continuation);
    tree::children().tell(Event::starting(store_part), |child| child.send_linked(part, index));
    PLAN.element(index as usize).set(part);
}

/// The same for the tail, in `launch`. The plan is then whole.
#[inline(always)]
pub fn store_tail<J: Job>(tail: Operands, launch: Event<Operands>, continuation: AnyEvent) {
    tree::children().tell(launch, |child| raw::send_tail::<J>(child.word(), continuation.word(), tail));
    for (index, word) in tail.into_iter().take(tail_count::<J>()).enumerate() {
        PLAN.element(whole_parts::<J>() * MAX_OPERANDS + index).set(word);
    }
}
