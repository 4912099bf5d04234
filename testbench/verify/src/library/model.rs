//! What a chain of steps must give, computed one pair at a time.

#[path = "../../firmware/chains/plan.rs"]
pub mod plan;

use std::collections::BTreeMap;

use self::plan::{Job, Step, mix, part, pick};

/// All that a chain can change. The queue and the list are sorted, as their order is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub arrays: [Vec<u64>; 2],
    pub table: BTreeMap<u64, u64>,
    pub queue: Vec<u64>,
    pub list: Vec<u64>,
    pub checksum: u64,
}

impl State {
    pub fn run(&mut self, step: Step, targets: &[u64]) {
        let total = self.total_of(step, targets);
        self.checksum = mix(self.checksum, total);
        self.queue.sort_unstable();
        self.list.sort_unstable();
    }

    fn total_of(&mut self, Step { job, source, salt, keys, lanes, .. }: Step, targets: &[u64]) -> u64 {
        let (from, to) = (self.arrays[source as usize].clone(), &mut self.arrays[1 - source as usize]);
        let pairs = || (0..).zip(from.iter().copied());
        let (small, key_of) = (|value| mix(value, salt) >> 40, |value| pick(mix(value, salt), keys));
        let targets_of = |hash| part(hash, targets.len() as u64).map(|index| targets[index as usize]);
        let add =
            |to: &mut Vec<u64>, key: u64, more: u64| to[key as usize] = to[key as usize].wrapping_add(more);
        let mut total = 0;
        match Job::ALL[job as usize] {
            Job::Rewrite => {
                *to = from.iter().map(|&value| mix(value, salt)).collect();
                total = from.iter().copied().map(small).sum();
            }
            Job::Add => from.iter().for_each(|&value| add(to, key_of(value), value)),
            Job::Least => {
                for (key, value) in
                    from.iter().flat_map(|&value| targets_of(mix(value, salt)).map(move |key| (key, value)))
                {
                    to[key as usize] = to[key as usize].min(value);
                }
            }
            Job::EachPair => {
                for (key, value) in
                    from.iter().flat_map(|&value| targets_of(mix(value, salt)).map(move |key| (key, value)))
                {
                    add(to, key, mix(value, key));
                    total += 1;
                }
            }
            Job::MergeIntoTable => {
                for &value in &from {
                    let sum = self.table.entry(key_of(value)).or_default();
                    *sum = sum.wrapping_add(value);
                }
                total = from.len() as u64;
            }
            Job::UpdateTable => {
                let before = self.table.len();
                from.iter().for_each(|&value| *self.table.entry(key_of(value)).or_default() ^= value);
                total = (self.table.len() - before) as u64;
            }
            Job::LookUp => {
                *to = pairs()
                    .map(|(index, value)| self.table.get(&key_of(value)).unwrap_or(&value) ^ index)
                    .collect()
            }
            Job::DrainTable => {
                std::mem::take(&mut self.table).into_iter().for_each(|(key, value)| add(to, key, value))
            }
            Job::Push => self.queue.extend(from.iter().filter(|&&value| mix(value, salt).is_multiple_of(4))),
            Job::Pop => total = self.queue.drain(..).map(small).sum(),
            Job::SpawnIntoList => {
                self.list.extend(pairs().map(|(index, value)| if index % 2 == 0 { value } else { !value }))
            }
            Job::DrainList => total = self.list.drain(..).map(small).sum(),
            Job::Flood => {
                let mut pending = Vec::from_iter(from.iter().map(|&value| (key_of(value), value & 0xf0)));
                while let Some((key, bits)) = pending.pop() {
                    let new = bits & !to[key as usize];
                    to[key as usize] |= new;
                    pending.extend(
                        targets_of(mix(key, salt) | 1).filter(|_| new != 0).map(|next| (next, new >> 1)),
                    );
                }
            }
            Job::CountDown => {
                for (mut key, value) in pairs() {
                    for left in (0..=mix(value, salt) % 4).rev() {
                        add(to, key, left + 1);
                        (key, total) = (key_of(key + left), total + 1);
                    }
                }
            }
            Job::Totals => {
                *to = from
                    .iter()
                    .map(|&value| value ^ targets_of(mix(value, salt)).map(small).sum::<u64>())
                    .collect()
            }
            Job::SideBySide if lanes[1] - lanes[0] > 1 => {
                from.iter().for_each(|&value| add(to, key_of(value), value));
                total = targets.iter().copied().map(small).sum();
            }
            Job::SideBySide => {}
            Job::TwoRounds => total = pairs().map(|(index, value)| small(index ^ value)).sum(),
        }
        total
    }
}
