//! Groups a map's pairs by key. It sorts them, so that a key with many values holds no lane up.

use core::cmp::Ordering;

use super::prefix_sum::prefix_sum;
use super::sort::sort_by_key;
use super::workspace::allocate;
use crate::Record;
use crate::kvmsr::{Append, Emitted, Map, Mapper, Placement, Total, kv_map, kv_map_shuffle_reduce};
use crate::kvset::{Array, DenseSet, KVSet};
use crate::raw::same;

/// Each key that a map has emitted, with all its values. It is a job's input, in which the keys have their order.
#[derive(Clone, Copy)]
pub struct Groups<K: Record, V: Record> {
    pairs: Array<Emitted<K, V>>,
    values: Array<V>,
    /// The index of each group's first pair.
    starts: Array<u64>,
}

impl<K: Record, V: Record> Groups<K, V> {
    /// How many keys there are.
    pub const fn len(self) -> u64 {
        self.starts.len()
    }

    /// Whether the map emitted nothing.
    pub const fn is_empty(self) -> bool {
        self.starts.is_empty()
    }
}

impl<K: Record, V: Record> DenseSet for Groups<K, V> {
    type Key = K;
    type Value = Array<V>;

    #[inline(always)]
    fn pairs(&self) -> u64 {
        self.len()
    }

    #[inline(always)]
    fn get_values(&self, group: u64) -> (K, Array<V>) {
        let start = self.starts.get(group);
        let end = if group + 1 < self.len() { self.starts.get(group + 1) } else { self.values.len() };
        (self.pairs.get(start).key, self.values.slice(start..end))
    }
}

/// Orders records by their words, as unsigned numbers.
struct ByWords<T>(T);

impl<T: Record> Ord for ByWords<T> {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.words().iter().cmp(other.0.words())
    }
}

impl<T: Record> PartialOrd for ByWords<T> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Record> PartialEq for ByWords<T> {
    fn eq(&self, other: &Self) -> bool {
        same(&self.0, &other.0)
    }
}

impl<T: Record> Eq for ByWords<T> {}

/// Runs a map, and gathers all the values that it emits for each key. Also returns the map's total.
///
/// A map over the groups is then a reduce that sees all of a key's values at once. They are in the order of their words as
/// unsigned numbers, so equal values lie together. Keys and values are records.
#[track_caller]
#[inline(always)]
pub fn group_by_key<I, F, L, T, K, V>(mapper: Mapper<I, F, Append<K, V>, L>) -> (T, Groups<K, V>)
where
    I: KVSet,
    F: Fn(Map<Append<K, V>>, I::Key, I::Value) -> T + Copy + 'static,
    L: Placement<I::Key>,
    T: Total,
    K: Record,
    V: Record,
{
    (kv_map_shuffle_reduce(mapper, Append::NEW).0, group_appended())
}

#[track_caller]
#[inline(never)]
fn group_appended<K: Record, V: Record>() -> Groups<K, V> {
    let pairs = Append::<K, V>::list().collect();
    sort_by_key(pairs, ByWords);
    // Summed, the marks give each group's first pair the group's number.
    let (values, marks) = (allocate(pairs.len()), allocate::<u64>(pairs.len() + 1));
    let mark = move |_, index, pair: Emitted<K, V>| {
        values.store(index, pair.value);
        marks.store(index, u64::from(index == 0 || !same(&pairs.get(index - 1).key, &pair.key)));
    };
    kv_map(pairs, mark).run();
    marks.store(pairs.len(), 0);
    let starts = allocate(prefix_sum(marks));
    let find_start = move |_, index, group| {
        if marks.get(index + 1) != group {
            starts.store(group, index);
        }
    };
    kv_map(marks.slice(0..pairs.len()), find_start).run();
    Groups { pairs, values, starts }
}
