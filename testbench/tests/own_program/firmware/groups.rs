//! Finds each key's median, twice over, in memory that the first time frees.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub pairs: Array<[u64; 2]>,
        /// For each key: how many values it has, and the one in the middle.
        pub medians: HashTable<u64, [u64; 2]>,
    }
}

/// Returns how many keys there are, and whether the second time took no more memory.
pub fn main(Args { pairs, medians }: Args) -> [u64; 2] {
    let (mut keys, mut places) = (0, [0; 2]);
    for place in &mut places {
        scope(|| {
            let ((), groups) =
                group_by_key(kv_map(pairs, |map, _, [key, value]| map.kv_map_emit(key, value)));
            let middle = move |_, key, values: Array<u64>| {
                medians.insert(key, [values.len(), values.get(values.len() / 2)]);
                Max(values.address(0))
            };
            (keys, *place) = (groups.len(), kv_map(groups, middle).run().0);
        });
    }
    [keys, (places[0] == places[1]).into()]
}
