//! Shares a window's work among host threads, by work stealing.

use std::sync::Mutex;

use rayon::prelude::*;

/// Runs every batch, on the current pool, and adds up what they return.
///
/// Each thread has a share of its own, the same in every window, so that a tile's state stays in one core's
/// cache. A thread that is done takes from the far ends of the others' shares.
pub fn share<S>(shares: impl Iterator<Item = S>, run: impl Fn(S::Item) -> u64 + Sync) -> u64
where
    S: DoubleEndedIterator + Send,
{
    let shares: Vec<Mutex<S>> = shares.map(Mutex::new).collect();
    let work = |_| {
        let (own, mut sum) = (rayon::current_thread_index().unwrap_or(0), 0);
        for distance in 0..shares.len() {
            let take = if distance == 0 { S::next } else { S::next_back };
            let next =
                || take(&mut shares[(own + distance) % shares.len()].lock().expect("taking does not panic"));
            sum += std::iter::from_fn(next).map(&run).sum::<u64>();
        }
        sum
    };
    (0..shares.len()).into_par_iter().with_max_len(1).map(work).sum()
}
