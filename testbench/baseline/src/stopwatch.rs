//! Times a job on the host.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A short job is repeated for this long, so that a cold cache or a busy host does not flatter the machine.
const REPEATING: Duration = Duration::from_millis(200);
const LEAST_RUNS: usize = 3;
/// One run of a job that is this long is measure enough.
const LONG: Duration = Duration::from_secs(10);

/// Holds the time of a job.
#[derive(Debug, Default)]
pub struct Stopwatch {
    best: Option<Duration>,
}

impl Stopwatch {
    /// Runs `job` several times on this thread, keeps the shortest time, and gives the last result.
    pub fn time<T>(&mut self, mut job: impl FnMut() -> T) -> T {
        let (first, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
        loop {
            let start = Instant::now();
            let result = black_box(black_box(&mut job)());
            (best, runs) = (best.min(start.elapsed()), runs + 1);
            if first.elapsed() >= if runs < LEAST_RUNS { LONG } else { REPEATING } {
                self.best = Some(best);
                return result;
            }
        }
    }

    /// `None` until a job has been timed.
    pub fn seconds(&self) -> Option<f64> {
        self.best.map(|best| best.as_secs_f64())
    }
}
