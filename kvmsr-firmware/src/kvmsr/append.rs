//! A job whose pairs are not shuffled, but kept in a list for the jobs that follow.

use core::marker::PhantomData;

use super::reduce::{Reduction, Steps};
use crate::Record;
use crate::kvset::{Array, List};
use crate::raw::library_record;
use crate::raw::symbols::GROUP_LIST;

library_record! {
    pub(crate) struct Emitted<K, V> {
        pub key: K,
        pub value: V,
    }
}

/// Stands in for the reduce of a map whose pairs are [grouped](crate::collective::group_by_key).
#[derive(Clone, Copy)]
pub struct Append<K, V>(PhantomData<(K, V)>);

impl<K: Record, V: Record> Append<K, V> {
    pub(crate) const NEW: Self = Self(PhantomData);

    /// All such jobs share one list, as each leaves it empty.
    #[inline(always)]
    pub(crate) fn list() -> List<Emitted<K, V>> {
        List::from_words(GROUP_LIST.get())
    }
}

impl<K: Record, V: Record> Reduction for Append<K, V> {
    type Key = K;
    type Value = V;
    type Total = ();
}

impl<K: Record, V: Record> Steps<K, V> for Append<K, V> {
    #[inline(always)]
    fn emit(key: K, value: V) {
        Self::list().push(Emitted { key, value });
    }

    #[inline(always)]
    fn emit_to_each(keys: Array<K>, value: V) {
        keys.iter().for_each(|key| Self::emit(key, value));
    }
}
