//! The memory of many instances of one model.

use std::sync::Arc;

use memmap2::{MmapMut, MmapRaw};

const LINE_BYTES: usize = 64;
/// An arena is about this large. So a set of instances can replace another without twice the address space, and no
/// mapping is so large that the system refuses to overcommit it.
const ARENA_BYTES: usize = 32 << 20;

/// How the system keeps an arena.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pages {
    /// Small ones, each only once it is written. Most of a lane's RAM never is.
    Sparse,
    /// Huge ones if the system has them, so that thousands of instances need few entries of the host's TLB.
    Huge,
}

/// One mapping.
pub struct Arena(MmapRaw);

impl Arena {
    /// The place of each copy, and the arena that must outlive its use.
    pub fn copies(state: &[u8], count: usize, pages: Pages) -> impl Iterator<Item = (Arc<Self>, *mut u8)> {
        // With an odd number of lines, the instances' busiest words do not compete for a few cache sets.
        let stride = (state.len().div_ceil(LINE_BYTES) | 1) * LINE_BYTES;
        let in_each = ARENA_BYTES.div_ceil(stride);
        (0..count).step_by(in_each).flat_map(move |first| {
            let count = in_each.min(count - first);
            let arena = Arc::new(Self::new(state, count, stride, pages));
            (0..count)
                .map(move |number| (Arc::clone(&arena), arena.0.as_mut_ptr().wrapping_add(number * stride)))
        })
    }

    fn new(state: &[u8], count: usize, stride: usize, pages: Pages) -> Self {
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
        Self(map.into())
    }
}
