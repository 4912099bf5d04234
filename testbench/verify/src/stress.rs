//! Floods a whole machine with messages that check their own order and content.

#[path = "../firmware/traffic/plan.rs"]
mod plan;

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::host::Counter;
use kvmsr_sim::BareRun;
use kvmsr_toolchain::Firmware;

pub use self::plan::Pattern;
use self::plan::{BALLS, COUNTS_AT, MOST_LANES, OWN_WORDS, OWN_WORDS_AT, Problem, READS_AT_ONCE};
use crate::Machine;

/// No pattern needs nearly this long for each message that one lane receives. `Calls` between nodes is
/// the slowest, as each call waits for a way there and back: 4,000 cycles on links of 64.
fn cycles_a_message(config: &MachineConfig) -> u64 {
    3000 + 100 * config.link_latency_cycles
}

static TRAFFIC: LazyLock<Firmware> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("firmware/traffic/main.rs");
    kvmsr_toolchain::build_bare(&source).expect("the traffic program builds")
});

/// What a flood did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flood {
    /// Messages that arrived and were checked.
    pub messages: u64,
    pub spilled_flits: u64,
    pub blocked_cycles: u64,
}

impl std::ops::AddAssign for Flood {
    fn add_assign(&mut self, other: Self) {
        self.messages += other.messages;
        self.spilled_flits += other.spilled_flits;
        self.blocked_cycles += other.blocked_cycles;
    }
}

/// The size that gives about so many messages for each lane, and exactly how many it gives.
fn size(pattern: Pattern, about: u64) -> (u64, u64) {
    let in_steps_of = |step: u64| (about.div_ceil(step), about.next_multiple_of(step));
    match pattern {
        Pattern::Uniform | Pattern::AllToOne | Pattern::Resumes | Pattern::Streams => in_steps_of(1),
        Pattern::PingPong => in_steps_of(BALLS),
        Pattern::SpawnStorm => (about.ilog2().into(), (1 << about.ilog2()) - 1),
        // Three starts and two answers.
        Pattern::Calls => in_steps_of(5),
        Pattern::Reads => in_steps_of(READS_AT_ONCE),
    }
}

/// Has each lane cause about `messages` messages, under random link and memory delays. All must
/// arrive once, whole and in order, and the machine must then come to rest with no thread alive.
pub fn flood(machine: &Machine, lanes: u64, pattern: Pattern, messages: u64, rng: &mut Rng) -> Result<Flood> {
    assert!(lanes <= MOST_LANES as u64 && messages >= 2);
    let (size, each) = size(pattern, messages);
    let mut memory = vec![0; OWN_WORDS_AT + lanes as usize * OWN_WORDS];
    memory[..3].copy_from_slice(&[pattern as u64, rng.u64(..), size]);
    // A lane with a small queue may wait for DRAM, at its slowest, for each message that has spilled.
    let hot_lane = if pattern == Pattern::AllToOne { lanes.div_ceil(4) } else { 1 };
    let max_cycles = |config: &_| 20_000 + cycles_a_message(config) * each * hot_lane;
    let run = BareRun { memory, ..machine.with_random_delays(lanes, max_cycles, rng) };
    let ended = machine.run(&run, &TRAFFIC)?;

    let what = format!("{pattern:?} on {lanes} lanes");
    match ended.end() {
        Ok(&[status]) => {
            let problem = match status >> 56 {
                code if code == Problem::OutOfSequence as u64 => "was lost, repeated or overtaken",
                code if code == Problem::Damaged as u64 => "came damaged",
                _ => bail!("{what}: the program ended with {status:#x}"),
            };
            let (lane, number) = (status >> 32 & 0xff_ffff, status as u32);
            bail!("{what}: at lane {lane}, before cycle {}, message {number} {problem}", ended.cycles())
        }
        end => ensure!(
            ended.is_empty_rest(),
            "{what}: {}",
            end.map_or_else(|fault| fault, |_| "it ended".into())
        ),
    }
    let received: u64 = ended.memory[COUNTS_AT..OWN_WORDS_AT].iter().sum();
    ensure!(received == lanes * each, "{what}: {received} messages arrived, of {}", lanes * each);
    Ok(Flood {
        messages: received,
        spilled_flits: ended.count(Counter::SpilledFlits),
        blocked_cycles: ended.count(Counter::SendStalls),
    })
}
