//! Which lane owns a key.

use kvmsr_isa::binding::Binding;

use super::lanes::{BINDING, Lanes, NEAR_DATA};
use crate::raw;
use crate::raw::Record;

/// 2^64 over the golden ratio. Its multiples spread more evenly than those of any other number.
pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// Wider keys index no array, so there is no record for them to be near.
const WIDEST_DEALT_KEY: u32 = 32;

/// Gives each key of a known width an owner among some lanes.
#[derive(Clone, Copy)]
pub struct Owners {
    multiplier: u64,
    /// 0 for keys that are dealt.
    count: u64,
}

impl Owners {
    /// Key `n` goes to a lane beside record `n` of any striped array.
    pub const DEALT: Self = Self { multiplier: 1, count: 0 };

    /// The binding's choice, for `count` lanes.
    #[inline(always)]
    pub fn new(bits: u32, count: u64) -> Self {
        if Self::deals(bits, count) { Self::DEALT } else { Self::hashed(bits, count) }
    }

    #[inline(always)]
    pub const fn hashed(bits: u32, count: u64) -> Self {
        Self { multiplier: KeyHash::new(bits).multiplier, count }
    }

    /// Only the whole machine has a lane beside every record.
    #[inline(always)]
    pub fn deals(bits: u32, count: u64) -> bool {
        NEAR_DATA && bits <= WIDEST_DEALT_KEY && count == Lanes::all().count
    }

    /// The owner's place among the lanes, added to a lane number or an event word.
    #[inline(always)]
    pub fn add_to(self, first: u64, folded_key: u64) -> u64 {
        if matches!(BINDING, Binding::Serial) {
            first
        } else {
            raw::spread(first, folded_key.wrapping_mul(self.multiplier), self.count)
        }
    }

    /// The same place under every binding, for things other than lanes.
    #[inline(always)]
    pub fn pick(self, folded_key: u64) -> u64 {
        raw::spread(0, folded_key.wrapping_mul(self.multiplier), self.count)
    }
}

/// Spreads keys of a known width over lanes.
///
/// Multiplying by an odd number permutes the keys, and each lane owns a run of the products. So a
/// lane can list its own keys, and they all differ in their low bits, which index its cache.
#[derive(Clone, Copy)]
pub struct KeyHash {
    /// Shifted up, so that a product's top bit is the word's.
    multiplier: u64,
}

impl KeyHash {
    /// For keys of 1 to 64 bits.
    #[inline(always)]
    pub const fn new(bits: u32) -> Self {
        Self { multiplier: (GOLDEN >> (64 - bits) | 1) << (64 - bits) }
    }

    /// The least product that lane `index` of `count` owns, for keys of `bits` bits, up to 48.
    #[inline(always)]
    pub fn first_product(bits: u32, index: u64, count: u64) -> u64 {
        let top = ((index << 16) + count - 1).checked_div(count).unwrap_or(0);
        ((top << bits) + 0xffff) >> 16
    }

    /// Times a key, it gives a word whose top bits tell apart the keys of one owner.
    #[inline(always)]
    pub const fn multiplier_within_owner(self, count: u64) -> u64 {
        self.multiplier.wrapping_mul(count)
    }

    /// What turns a product of `bits` bits back into its key.
    #[inline(always)]
    pub const fn inverse(bits: u32) -> u64 {
        let odd = Self::new(bits).multiplier >> (64 - bits);
        // Newton's method doubles the correct bits each time, from five.
        let (mut inverse, mut round) = (odd.wrapping_mul(3) ^ 2, 0);
        while round < 4 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse)));
            round += 1;
        }
        inverse
    }
}

/// One word that stands for a key. A key whose later words are zero gives its first.
#[inline(always)]
pub fn fold<K: Record>(key: &K) -> u64 {
    let mix = |word: u64| (word ^ word >> 32).wrapping_mul(GOLDEN).rotate_left(29);
    key.words().iter().rev().fold(0, |rest, &word| word.wrapping_add(mix(rest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_inverse_undoes_the_hash_at_every_width() {
        for bits in 1..=64 {
            let hash = KeyHash::new(bits);
            assert_eq!(hash.multiplier.wrapping_mul(KeyHash::inverse(bits)), 1 << (64 - bits));
        }
    }

    #[test]
    fn an_owners_keys_differ_in_their_low_bits() {
        for lanes in [1, 3, 8, 64] {
            let slots = 4096 >> u64::ilog2(lanes);
            let mut seen = [false; 8192];
            for key in 0..4096 {
                let place = Owners::hashed(12, lanes).add_to(0, key) * slots + key % slots;
                assert!(!core::mem::replace(&mut seen[place as usize], true), "{key} on {lanes} lanes");
            }
        }
    }
}
