//! The R-MAT generator of skewed random graphs, with Graph500's parameters.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{MAX_EDGES, MAX_RMAT_SCALE};

// Cumulative chances of quadrants a, b and c, out of 2^32. Integers give the same draws on every host.
const END_OF_A: u32 = percent(57);
const END_OF_B: u32 = percent(57 + 19);
const END_OF_C: u32 = percent(57 + 19 + 19);

const fn percent(share: u64) -> u32 {
    ((share << 32) / 100) as u32
}

/// Why [`rmat`] refused its arguments.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RmatError {
    /// The scale is 0 or above [`MAX_RMAT_SCALE`].
    #[error("scale {0} is outside the range 1 to {MAX_RMAT_SCALE}")]
    Scale(u32),
    /// The degree is 0.
    #[error("the degree must be at least 1")]
    ZeroDegree,
    /// The scale and degree ask for this many edges, which is above [`MAX_EDGES`].
    #[error("degree x 2^scale is {0} edges, above the limit of {MAX_EDGES}")]
    TooManyEdges(u64),
}

/// Draws `degree` × 2^`scale` edges with a = 0.57 and b = c = 0.19, and yields those that are not self-loops.
///
/// The ids, below 2^`scale`, are shuffled so that they say nothing of a vertex's degree. Edges may repeat.
/// The same arguments give the same edges on every host. Takes 4 × 2^`scale` bytes.
pub fn rmat(scale: u32, degree: u32, seed: u64) -> Result<impl Iterator<Item = (u64, u64)>, RmatError> {
    if !(1..=MAX_RMAT_SCALE).contains(&scale) {
        return Err(RmatError::Scale(scale));
    }
    if degree == 0 {
        return Err(RmatError::ZeroDegree);
    }
    let draws = u64::from(degree) << scale;
    if draws > MAX_EDGES {
        return Err(RmatError::TooManyEdges(draws));
    }

    let mut random = seeded(seed);
    let ids = shuffled_ids(1 << scale, &mut random);
    Ok((0..draws)
        .map(move |_| draw_cell(scale, &mut random))
        .filter(|(row, column)| row != column)
        .map(move |(row, column)| (ids[row].into(), ids[column].into())))
}

/// Weights from 1 to 255, as the GAP benchmark suite draws them. They are independent of the edges that [`rmat`] gives for the seed.
pub fn random_weights(seed: u64) -> impl Iterator<Item = u32> {
    let mut random = seeded(seed);
    random.set_stream(1);
    std::iter::repeat_with(move || 1 + (random.next_u64() % 255) as u32)
}

fn seeded(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}

/// Fisher-Yates on the raw stream, because `rand`'s own shuffle changes between its versions.
fn shuffled_ids(count: u32, random: &mut ChaCha8Rng) -> Vec<u32> {
    let mut ids: Vec<u32> = (0..count).collect();
    for last in (1..ids.len()).rev() {
        ids.swap(last, (random.next_u64() % (last as u64 + 1)) as usize);
    }
    ids
}

/// Picks a cell of the adjacency matrix by choosing a quadrant `scale` times.
fn draw_cell(scale: u32, random: &mut ChaCha8Rng) -> (usize, usize) {
    (0..scale).fold((0, 0), |(row, column), _| {
        let draw = random.next_u32();
        let quadrant = [END_OF_A, END_OF_B, END_OF_C].iter().filter(|&&end| draw >= end).count();
        (2 * row + quadrant / 2, 2 * column + quadrant % 2)
    })
}
