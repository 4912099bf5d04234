//! The bytes of DRAM, kept only where they have been written.

use kvmsr_isa::Address;
use kvmsr_isa::message::GlobalAddress;
use kvmsr_toolchain::cache::sha256;
use rustc_hash::FxHashMap;

pub const PAGE_WORDS: usize = 512;

#[derive(Clone, Default)]
pub struct Pages(FxHashMap<u64, Box<[u64; PAGE_WORDS]>>);

/// The page and the word in it. All stacks share out one space of offsets, so the stack does not matter.
#[inline]
pub fn split(address: Address) -> (u64, usize) {
    let word = GlobalAddress::unpack(address).offset / 8;
    (word / PAGE_WORDS as u64, word as usize % PAGE_WORDS)
}

impl Pages {
    #[inline]
    pub fn word(&self, address: Address) -> u64 {
        let (page, index) = split(address);
        self.0.get(&page).map_or(0, |page| page[index])
    }

    #[inline]
    pub fn set_word(&mut self, address: Address, word: u64) {
        let (page, index) = split(address);
        self.page_mut(page)[index] = word;
    }

    pub fn page(&self, number: u64) -> Option<&[u64; PAGE_WORDS]> {
        self.0.get(&number).map(Box::as_ref)
    }

    #[inline]
    pub fn page_mut(&mut self, number: u64) -> &mut [u64; PAGE_WORDS] {
        self.0.entry(number).or_insert_with(|| Box::new([0; PAGE_WORDS]))
    }

    pub fn bytes(&self) -> u64 {
        (self.0.len() * PAGE_WORDS * 8) as u64
    }

    /// Each page that has been written, with its number.
    pub fn in_order(&self) -> impl Iterator<Item = (u64, &[u64; PAGE_WORDS])> {
        let mut pages: Vec<_> = self.0.iter().map(|(&number, words)| (number, &**words)).collect();
        pages.sort_unstable_by_key(|&(number, _)| number);
        pages.into_iter()
    }

    pub fn sha256(&self) -> String {
        let hash = |words: &[u64; PAGE_WORDS]| sha256(words.map(u64::to_le_bytes).as_flattened());
        sha256(
            self.in_order().map(|(number, words)| format!("{number} {}\n", hash(words))).collect::<String>(),
        )
    }
}
