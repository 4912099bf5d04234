//! The merge unit. The trace shows when it takes each step, and the model knows what must follow from it.

use std::collections::{HashMap, VecDeque};

use anyhow::{Context, Result, ensure};
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::{Class, EventWord, Net};
use kvmsr_sim::probe::pins::Flit;

use super::Value;

/// The merges that the model may have made before `Merged` counts them. The ring holds up to eight values of a key: two in
/// each of its first two stages, one in each of the other three, and a parked one. So seven merges may lie ahead. And the model has
/// seen the pairs of two more cycles by the time that the trace shows the instruction's result.
const MOST_UNDER_WAY: u64 = 7 + 2;
const CANONICAL_NAN: u64 = 0x7ff8 << 48;

/// What the firmware has told the unit, at one time.
#[derive(Clone, Copy, Default)]
pub struct MergeRule {
    pub(super) op: MergeOp,
    pub(super) label: u64,
    pub(super) cache: MergeCache,
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub key: u64,
    /// A sum of three doubles or more depends on its order, which is the hardware's choice, unless it is exact.
    pub value: Value,
    /// It is one value as it came, or a sum of small whole doubles.
    is_single: bool,
    is_whole: bool,
}

#[derive(Default)]
pub struct Merge {
    pub rule: MergeRule,
    pub(super) drain: Drain,
    pub merged: u64,
    pub evictions: u64,
    /// With whether each is in transit, and the cache of the time at which it was taken.
    taken: VecDeque<(Pair, bool, MergeCache)>,
    slots: HashMap<u64, Pair>,
    held: VecDeque<u64>,
    pub given_up: VecDeque<Pair>,
}

impl Pair {
    fn new(key: u64, value: u64) -> Self {
        let number = f64::from_bits(value);
        Self {
            key,
            value: Some(value),
            is_single: true,
            is_whole: number.fract() == 0.0 && number.abs() < 1e9,
        }
    }

    fn merge(self, op: MergeOp, newer: Self) -> Self {
        let is_whole = self.is_whole && newer.is_whole;
        let is_known = op != MergeOp::AddFloat || self.is_single || is_whole;
        let value = self.value.zip(newer.value).filter(|_| is_known).map(|(a, b)| merged(op, a, b));
        Self { value, is_single: false, is_whole, ..self }
    }
}

fn merged(op: MergeOp, older: u64, newer: u64) -> u64 {
    let [a, b] = [older, newer].map(f64::from_bits);
    let numbers = [a, b].into_iter().filter(|number| !number.is_nan());
    let bits =
        |number: Option<f64>| number.filter(|number| !number.is_nan()).map_or(CANONICAL_NAN, f64::to_bits);
    match op {
        MergeOp::Add => older.wrapping_add(newer),
        MergeOp::AddFloat => bits(Some(a + b)),
        MergeOp::MinUnsigned => older.min(newer),
        MergeOp::MinSigned => (older as i64).min(newer as i64) as u64,
        MergeOp::MinFloat => bits(numbers.min_by(f64::total_cmp)),
        MergeOp::MaxUnsigned => older.max(newer),
        MergeOp::MaxSigned => (older as i64).max(newer as i64) as u64,
        MergeOp::MaxFloat => bits(numbers.max_by(f64::total_cmp)),
        MergeOp::Or => older | newer,
        MergeOp::First | MergeOp::Off => older,
    }
}

impl Merge {
    /// `rule` is that of the cycle in which the unit took the flit.
    pub fn take(&mut self, Flit { header, words: [event, key, value] }: Flit, rule: MergeRule) -> Result<()> {
        let event = EventWord::unpack(event);
        let is_pair = header.net == Net::Event && header.last && event.class == Class::Reduce;
        ensure!(
            is_pair && rule.op != MergeOp::Off && (event.label, event.thread) == (rule.label, rule.op as u64),
            "the merge unit took a flit for {event:x?}"
        );
        self.taken.push_back((Pair::new(key, value), event.generation & 1 == 1, rule.cache));
        Ok(())
    }

    /// What `Merged` reads as, if the hardware showed this.
    pub(super) fn count(&self, shown: Option<u64>) -> u64 {
        shown.unwrap_or(self.merged).clamp(self.merged.saturating_sub(MOST_UNDER_WAY), self.merged)
    }

    /// Why it may not rest, if no reduce waits to start.
    pub fn unfinished(&self, reduces_wait: bool) -> Option<&'static str> {
        if !self.taken.is_empty() || !self.given_up.is_empty() {
            return Some("it rests with a pair under way in the merge unit");
        }
        let must_drain = self.drain == Drain::All && !self.held.is_empty() && !reduces_wait;
        must_drain.then_some("it rests with a pair that the merge unit could drain")
    }

    pub fn place(&mut self, slot: u64) -> Result<()> {
        let (pair, is_in_transit, cache) = self.taken.pop_front().context("it has no pair to place")?;
        let wanted = cache.slot_of(pair.key);
        ensure!(slot == wanted || cache != self.rule.cache, "key {:#x} belongs in slot {wanted}", pair.key);
        match self.slots.insert(slot, pair) {
            Some(held) if held.key == pair.key => {
                self.slots.insert(slot, held.merge(self.rule.op, pair));
                self.merged += 1;
            }
            Some(evicted) => {
                self.given_up.push_back(evicted);
                self.evictions += 1;
            }
            None if is_in_transit => self.held.push_front(slot),
            None => self.held.push_back(slot),
        }
        Ok(())
    }

    pub fn empty(&mut self, slot: u64) -> Result<()> {
        ensure!(self.held.pop_front() == Some(slot), "that is not the next to drain");
        self.given_up.extend(self.slots.remove(&slot));
        Ok(())
    }
}
