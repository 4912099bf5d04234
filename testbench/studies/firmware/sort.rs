//! Sorts pairs by their first word.

use kvmsr_firmware::prelude::*;

pub fn main(pairs: Array<[u64; 2]>) {
    sort_by_key(pairs, |[key, _]| key);
}
