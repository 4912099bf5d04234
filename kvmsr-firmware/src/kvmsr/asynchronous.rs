//! Jobs whose reduces start more work.
//!
//! Such a job ends when the machine is quiet: `finish.rs` has the argument.
//!
//! It cannot deadlock where another job would not. A reduce only *sends* its pairs and tasks, and a send always ends, as
//! what a lane cannot queue is spilled. So no reduce waits for another, and no thread waits for one that has yet to start.

use core::marker::PhantomData;

use super::loc::Asynchronous;
use super::reduce::{Combiner, Named, NoCombiner, Reduce, Reducer, kv_reduce};
use super::{Map, op, runaway};
use crate::kvset::Output;

const USUAL_BATCH: u64 = 8;

/// Emits into the running job, whatever its reduce and combiner.
///
/// The way of a pair follows from its types and from what the job has told the lane, unless the program places its reduces.
/// A combiner that suits any value leaves every way open.
pub(crate) type Erased<O, V, L> =
    Reducer<O, V, fn(Reduce<O>, <O as Output>::Key, V), Combiner<Named<op::First>>, L>;

/// What the [`Map`] of an asynchronous reduce emits to: that same reduce, whose type it could not name.
pub type Onward<O, V> = Erased<O, V, Asynchronous>;

/// A reduce that may also do all that a map can: emit pairs to this same reduce, walk arrays, and spawn tasks.
///
/// The job goes on until no pair and no task is left. So the program must emit only while it gets somewhere, as when a
/// distance has fallen. Work that has no end is [a fault](super::allow_work).
#[inline(always)]
#[allow(clippy::type_complexity, reason = "the closure has no name")]
pub fn kv_reduce_async<O, V, F, T>(
    output: O,
    body: F,
) -> Reducer<O, V, impl Fn(Reduce<O>, O::Key, V) -> T + Copy + 'static, NoCombiner, Asynchronous>
where
    O: Output,
    V: 'static,
    F: Fn(Reduce<O>, Map<Onward<O, V>>, O::Key, V) -> T + Copy + 'static,
{
    let Reducer { output, body, combiner, values, .. } = kv_reduce(
        output,
        #[inline(always)]
        move |reduce, key, value| {
            runaway::check_sends();
            body(reduce, Map(PhantomData), key, value)
        },
    );
    Reducer { output, body, combiner, placement: Asynchronous { batch: USUAL_BATCH }, values }
}

impl<O, V, F, C> Reducer<O, V, F, C, Asynchronous> {
    /// With a named combiner, has a lane reduce about this many pairs at a time, in place of eight. The others merge meanwhile.
    ///
    /// More hide the latency of memory. Fewer waste less work, where a later value makes an earlier one useless.
    #[inline(always)]
    pub fn in_batches_of(self, pairs: u64) -> Self {
        Self { placement: Asynchronous { batch: pairs }, ..self }
    }
}
