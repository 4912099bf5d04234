//! A run, as the [image](kvmsr_isa::image) that the C driver loads.

use std::collections::BTreeMap;

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::host::{Command, Verb};
use kvmsr_isa::image::{FORMAT, Fact, MAGIC, Section};
use kvmsr_isa::message::GlobalAddress;
use kvmsr_sim::Replay;
use kvmsr_toolchain::Firmware;

/// So many zeros cost as much as another section's start.
const SHORT_GAP_WORDS: u64 = 3;

pub fn bytes(replay: &Replay, firmware: &Firmware) -> Vec<u8> {
    let Replay { setup, script, .. } = replay;
    let fact = |fact: &Fact| match fact {
        Fact::Magic => MAGIC,
        Fact::Format => FORMAT,
        Fact::Lanes => setup.lanes,
        Fact::Signature => setup.profile.signature(&setup.config),
        Fact::DataBytes => replay.data_bytes,
        Fact::MemoryBytes => replay.bytes,
        Fact::Arguments => GlobalAddress::unpack(script.launch[2]).offset,
    };
    let mut image = of_words(Fact::ALL.iter().map(fact));
    let mut add = |section: Section, address: u64, bytes: &[u8]| {
        image.extend(of_words([section as u64, address, bytes.len() as u64]));
        image.extend(bytes);
        image.resize(image.len().next_multiple_of(8), 0);
    };

    for run in replay.input.chunk_by(|before, after| after[0] - before[0] <= 8 * (SHORT_GAP_WORDS + 1)) {
        let first = run[0][0];
        let mut words = vec![0; 1 + (run[run.len() - 1][0] - first) as usize / 8];
        run.iter().for_each(|&[offset, word]| words[(offset - first) as usize / 8] = word);
        add(Section::Memory, first, &of_words(words));
    }
    // A later write to a word replaces an earlier one.
    let mut of_lanes = BTreeMap::new();
    for &[_, command, value, _] in &script.program {
        let Command { verb, address, .. } = Command::unpack(command);
        let (start, bytes) = if verb == Verb::WriteCode { (CODE_BASE, 4) } else { (0, 8) };
        of_lanes.insert(start + address, value.to_le_bytes()[..bytes].to_vec());
    }
    let of_lanes = Vec::from_iter(of_lanes);
    for run in of_lanes.chunk_by(|(before, bytes), (after, _)| before + bytes.len() as u64 == *after) {
        add(Section::Lanes, run[0].0, &Vec::from_iter(run.iter().flat_map(|(_, bytes)| bytes).copied()));
    }
    add(Section::Commands, 0, &of_words(script.commands().flatten()));
    add(Section::Launch, 0, &of_words(script.launch));
    let addresses = (CODE_BASE..).step_by(4).take(firmware.code().len() + 1);
    let mut lines: Vec<_> = addresses.map(|pc| (pc, firmware.source_line(pc).unwrap_or_default())).collect();
    lines.dedup_by(|later, earlier| later.1 == earlier.1);
    lines.iter().for_each(|(pc, line)| add(Section::SourceLine, *pc, line.as_bytes()));
    image
}

fn of_words(words: impl IntoIterator<Item = u64>) -> Vec<u8> {
    words.into_iter().flat_map(u64::to_le_bytes).collect()
}
