//! Finds races in the log that firmware for `--debug` keeps of its writes.

use std::collections::BTreeSet;

use kvmsr_isa::message::GlobalAddress;
use kvmsr_isa::write_log::{ENTRY_VALUES, ENTRY_WORDS};
use kvmsr_toolchain::Firmware;

use super::jobs::{self, Job};

const MOST_WARNINGS: usize = 10;

/// Of one word. The order of the fields brings a job's writes of a word together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Write {
    job: usize,
    offset: u64,
    cycle: u64,
    writer: u64,
    value: u64,
    site: u64,
}

/// A warning for each pair of lines at which two tasks of one job have written different values to one word.
pub fn find(firmware: &Firmware, log: &[[u64; ENTRY_WORDS]], jobs: &[Job], launched: u64) -> Vec<String> {
    let mut writes = Vec::new();
    for &[address, count, writer, cycle, site, ref values @ ..] in log {
        let cycle = cycle.saturating_sub(launched);
        let Some(job) = jobs.partition_point(|job| job.start <= cycle).checked_sub(1) else { continue };
        let offsets = (GlobalAddress::unpack(address).offset..).step_by(8);
        let words = offsets.zip(&values[..ENTRY_VALUES.min(count as usize)]);
        writes.extend(words.map(|(offset, &value)| Write { job, offset, cycle, writer, value, site }));
    }
    writes.sort_unstable();

    let mut lines_seen = BTreeSet::new();
    let races = writes.chunk_by(|a, b| (a.job, a.offset) == (b.job, b.offset)).filter_map(race);
    let warning = |[first, second]: [Write; 2]| {
        let [first_line, second_line] = [first, second].map(|write| jobs::line(firmware, write.site));
        format!(
            "a race in the job {}: two tasks wrote different values to the word at {:#x}, and either may win\n  \
             {} at {first_line}, in cycle {}\n  {} at {second_line}, in cycle {}",
            jobs[first.job].name,
            first.offset,
            shown(first.value),
            first.cycle,
            shown(second.value),
            second.cycle,
        )
    };
    let firsts = races.filter(|[a, b]| lines_seen.insert((a.site.min(b.site), a.site.max(b.site))));
    firsts.take(MOST_WARNINGS).map(warning).collect()
}

/// Two writes of one word that differ in writer and in value.
///
/// If none differs from the first in both, then some pair does only if one differs in both from the first write by another writer.
fn race(writes: &[Write]) -> Option<[Write; 2]> {
    let another = writes.iter().find(|write| write.writer != writes[0].writer)?;
    [writes[0], *another].into_iter().find_map(|one| {
        let other = *writes.iter().find(|other| other.writer != one.writer && other.value != one.value)?;
        Some([one.min(other), one.max(other)])
    })
}

/// The log does not know a word's type. Few integers are large enough to be mistaken for floats.
fn shown(word: u64) -> String {
    let float = f64::from_bits(word);
    if (1e-100..1e100).contains(&float.abs()) { format!("{float:?}") } else { (word as i64).to_string() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_race_is_found_exactly_where_two_writes_differ_in_both() {
        for case in 0..9u64.pow(4) {
            let write = |place: u32| {
                let digit = case / 9u64.pow(place) % 9;
                Write { job: 0, offset: 0, cycle: place.into(), writer: digit / 3, value: digit % 3, site: 0 }
            };
            let (writes, differ) =
                ([0, 1, 2, 3].map(write), |a: Write, b: Write| a.writer != b.writer && a.value != b.value);
            let exists = writes.iter().any(|&a| writes.iter().any(|&b| differ(a, b)));
            assert_eq!(race(&writes).map(|[a, b]| differ(a, b)), exists.then_some(true));
        }
    }
}
