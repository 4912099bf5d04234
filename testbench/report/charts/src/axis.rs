//! An axis, with ticks at round numbers.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

/// The part of a logarithmic axis that is left clear at each end.
const MARGIN: f64 = 0.04;
const MOST_TICKS: usize = 12;

/// How values are spread along an axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Evenly, from 0.
    Linear,
    /// By their logarithms. Values of 0 or less are left out.
    Logarithmic,
}

impl Scale {
    pub(crate) fn shows(self, value: f64) -> bool {
        value.is_finite() && (self == Self::Linear || value > 0.0)
    }

    fn position(self, value: f64) -> f64 {
        if self == Self::Linear { value } else { value.ln() }
    }
}

#[derive(Clone)]
pub struct Axis {
    scale: Scale,
    range: Range<f64>,
    ticks: Vec<f64>,
}

impl Axis {
    /// One that spans these values, and ends at round numbers.
    pub fn around(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let values = in_order(values);
        let (least, most) = (values[0], values[values.len() - 1]);
        let ticks = match scale {
            Scale::Linear => linear_ticks(least.min(0.0), if most > 0.0 { most } else { 1.0 }),
            Scale::Logarithmic => logarithmic_ticks(least, most),
        };
        Self::with_ticks(scale, ticks)
    }

    /// One with a tick at each of these values, as far as there is room.
    pub fn through(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let mut axis = Self::with_ticks(scale, in_order(values));
        let room = (scale.position(axis.range.end) - scale.position(axis.range.start)) / 18.0;
        axis.ticks.dedup_by(|next, kept| scale.position(*next) - scale.position(*kept) < room);
        axis
    }

    fn with_ticks(scale: Scale, ticks: Vec<f64>) -> Self {
        let (least, most) = (ticks[0], ticks[ticks.len() - 1]);
        let range = match scale {
            Scale::Linear if least == most => least - 1.0..most + 1.0,
            Scale::Linear => least..most,
            Scale::Logarithmic => {
                let margin = (most / least).max(2.0).powf(MARGIN);
                least / margin..most * margin
            }
        };
        Self { scale, range, ticks }
    }
}

/// The distinct values, or else 1.
fn in_order(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values.dedup();
    if values.is_empty() { vec![1.0] } else { values }
}

/// These multiples of each power of ten, from below `least` to above `most`.
fn round_numbers(multiples: &[f64], least: f64, most: f64) -> impl Iterator<Item = f64> {
    let powers = least.log10().floor() as i32 - 1..=most.log10().ceil() as i32 + 1;
    powers.flat_map(move |power| multiples.iter().map(move |multiple| multiple * 10f64.powi(power)))
}

fn linear_ticks(least: f64, most: f64) -> Vec<f64> {
    let finest = (most - least) / 6.0;
    let step = round_numbers(&[1.0, 2.0, 5.0], finest, finest).find(|&step| step >= finest).unwrap_or(finest);
    ((least / step).floor() as i64..=(most / step).ceil() as i64).map(|count| count as f64 * step).collect()
}

fn logarithmic_ticks(least: f64, most: f64) -> Vec<f64> {
    let ticks = |multiples: &[f64]| {
        let all: Vec<_> = round_numbers(multiples, least, most).collect();
        all[all.partition_point(|&tick| tick <= least) - 1..=all.partition_point(|&tick| tick < most)]
            .to_vec()
    };
    let finer = [&[1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0][..], &[1.0, 2.0, 5.0]];
    finer.into_iter().map(ticks).find(|ticks| ticks.len() <= MOST_TICKS).unwrap_or_else(|| ticks(&[1.0]))
}

/// With commas between thousands, and no more decimals than it needs.
pub(crate) fn number(value: f64) -> String {
    let text = format!("{:.6}", value.abs());
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    let mut whole = whole.to_owned();
    (1..whole.len()).rev().skip(2).step_by(3).for_each(|place| whole.insert(place, ','));
    let sign = if value < 0.0 { "-" } else { "" };
    format!("{sign}{whole}{}", fraction.trim_end_matches('0').trim_end_matches('.'))
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (first, last): (i32, i32)) -> i32 {
        let [start, end, value] = [self.range.start, self.range.end, *value].map(|v| self.scale.position(v));
        first + ((value - start) / (end - start) * f64::from(last - first)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format(value: &f64) -> String {
        number(*value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> String {
        axis.ticks.into_iter().map(number).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_span_the_values() {
        let around = |scale, values: &[f64]| labels(Axis::around(scale, values.iter().copied()));
        assert_eq!(around(Scale::Linear, &[0.07, 0.28]), "0 0.05 0.1 0.15 0.2 0.25 0.3");
        assert_eq!(around(Scale::Linear, &[0.0]), "0 0.2 0.4 0.6 0.8 1");
        assert_eq!(around(Scale::Logarithmic, &[910.0, 2000.0]), "700 1,000 1,500 2,000");
        assert_eq!(around(Scale::Logarithmic, &[1.0, 60.0]), "1 2 5 10 20 50 100");
        assert_eq!(around(Scale::Logarithmic, &[150.0, 1e6]), "100 1,000 10,000 100,000 1,000,000");
        assert_eq!(around(Scale::Logarithmic, &[]), "1");
        let crowded = [1000.0, 1.0, 999.0, 10.0, 10.0];
        assert_eq!(labels(Axis::through(Scale::Logarithmic, crowded.into_iter())), "1 10 999");
    }
}
