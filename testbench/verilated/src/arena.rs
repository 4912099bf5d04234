//! The memory of many instances of one model, in one mapping.

use memmap2::{MmapMut, MmapRaw};

const LINE_BYTES: usize = 64;

/// How the system keeps an arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pages {
    /// Small ones, each only once it is written. Most of a lane's RAM never is.
    Sparse,
    /// Huge ones if the system has them, so that thousands of instances need few entries of the host's TLB.
    Huge,
}

pub struct Arena {
    map: MmapRaw,
    stride: usize,
}

impl Arena {
    pub fn of_copies(state: &[u8], count: usize, pages: Pages) -> Self {
        // With an odd number of lines, the instances' busiest words do not compete for a few cache sets.
        let stride = (state.len().div_ceil(LINE_BYTES) | 1) * LINE_BYTES;
        let mut map = MmapMut::map_anon(count * stride).expect("address space for the models");
        // It is only advice, which a system without huge pages refuses.
        #[cfg(target_os = "linux")]
        let _ = map.advise(if pages == Pages::Huge {
            memmap2::Advice::HugePage
        } else {
            memmap2::Advice::NoHugePage
        });
        // Zeros are left to the system.
        let used = Vec::from_iter(
            state.chunks(LINE_BYTES).enumerate().filter(|(_, line)| line.iter().any(|&byte| byte != 0)),
        );
        for copy in map.chunks_mut(stride) {
            used.iter()
                .for_each(|(number, line)| copy[number * LINE_BYTES..][..line.len()].copy_from_slice(line));
        }
        Self { map: map.into(), stride }
    }

    pub fn place(&self, number: usize) -> *mut u8 {
        assert!(number < self.map.len() / self.stride, "the arena has no such place");
        self.map.as_mut_ptr().wrapping_add(number * self.stride)
    }
}
