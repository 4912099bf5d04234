//! A figure over time, in a fixed room.

use std::ops::Range;

const SPANS: u64 = 256;

/// A sum, or else a peak, for each span of cycles. The spans double in length as a run goes on.
#[derive(Clone, Default)]
pub struct Timeline<const IS_PEAK: bool = false> {
    span_log2: u32,
    values: Vec<u64>,
}

/// The length of the spans of a run of so many cycles.
fn span_log2(cycles: u64) -> u32 {
    cycles.div_ceil(SPANS).next_power_of_two().ilog2()
}

impl<const IS_PEAK: bool> Timeline<IS_PEAK> {
    fn merge(held: u64, value: u64) -> u64 {
        if IS_PEAK { held.max(value) } else { held + value }
    }

    #[inline]
    pub fn add(&mut self, cycle: u64, value: u64) {
        if (cycle >> self.span_log2) as usize >= self.values.len() {
            self.cover(cycle + 1);
        }
        let held = &mut self.values[(cycle >> self.span_log2) as usize];
        *held = Self::merge(*held, value);
    }

    /// The same in each of these cycles, for a sum.
    #[inline]
    pub fn add_over(&mut self, mut cycles: Range<u64>, value: u64) {
        while value > 0 && !cycles.is_empty() {
            let end = (((cycles.start >> self.span_log2) + 1) << self.span_log2).min(cycles.end);
            self.add(cycles.start, value * (end - cycles.start));
            cycles.start = end;
        }
    }

    fn cover(&mut self, cycles: u64) {
        let wanted = span_log2(cycles).max(self.span_log2);
        if wanted > self.span_log2 {
            let merged = self.values.chunks(1 << (wanted - self.span_log2));
            self.values = merged.map(|spans| spans.iter().copied().fold(0, Self::merge)).collect();
            self.span_log2 = wanted;
        }
        self.values.resize(self.values.len().max(cycles.div_ceil(1 << wanted) as usize), 0);
    }

    /// Its peaks, or its sums for each cycle, over a run of so many cycles. All of a run's have one length.
    pub fn over(&self, cycles: u64) -> Vec<f64> {
        let mut whole = self.clone();
        whole.cover(cycles);
        // What came after the run's end may have made the spans longer than those of the others.
        let (span, own_span) = (1 << span_log2(cycles), 1u64 << whole.span_log2);
        let value = |start: u64| {
            let own_start = start / own_span * own_span;
            let length = if IS_PEAK { 1 } else { own_span.min(cycles - own_start) };
            whole.values[(start / own_span) as usize] as f64 / length as f64
        };
        (0..cycles).step_by(span).map(value).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_merge_as_a_run_goes_on() {
        let (mut sums, mut peaks) = (Timeline::<false>::default(), Timeline::<true>::default());
        for cycle in (0..500).chain([1001]) {
            sums.add(cycle, 2);
            peaks.add(cycle, cycle);
        }
        assert_eq!(sums.over(1002), [vec![2.0; 125], vec![0.0; 125], vec![1.0]].concat());
        assert_eq!(peaks.over(4000)[..2], [15.0, 31.0]);
        assert_eq!(sums.over(300), [2.0; 150]);
    }
}
