//! Random timing for the benches.

use fastrand::Rng;

/// How often one port acts. It changes now and then, so that queues both fill and run dry.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    in_sixteen: u8,
    cycles_left: u32,
}

impl Pace {
    pub fn acts(&mut self, rng: &mut Rng) -> bool {
        if self.cycles_left == 0 {
            (self.in_sixteen, self.cycles_left) = ([0, 1, 8, 15, 16, 16][rng.usize(..6)], rng.u32(1..400));
        }
        self.cycles_left -= 1;
        rng.u8(..16) < self.in_sixteen
    }
}

/// One of the four classes or virtual networks that passes the test.
pub fn one_of_four(rng: &mut Rng, mut test: impl FnMut(usize, &mut Rng) -> bool) -> Option<usize> {
    let first = rng.usize(..4);
    (first..first + 4).map(|index| index % 4).find(|&index| test(index, rng))
}
