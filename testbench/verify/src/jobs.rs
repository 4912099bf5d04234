//! Runs the small programs of the library in `firmware/rules`. Each takes an input and an array of counts.

use anyhow::{Result, ensure};
use fastrand::Rng;
use kvmsr::{Finished, Memory};
use kvmsr_firmware::Record;

use crate::Machine;

/// Gives the program's answer, and its counts.
pub fn run<Answer: Record>(
    machine: &Machine,
    program: &str,
    flags: &str,
    max_cycles: u64,
    (input, keys): (&[u64], u64),
) -> Result<(Answer, Vec<u64>)> {
    let path = format!("{}/firmware/rules/{program}.rs", env!("CARGO_MANIFEST_DIR"));
    let load = |memory: &mut Memory| {
        [memory.near(0, |memory| memory.array(input.iter().copied())), memory.zeros(keys)]
    };
    let Finished { args, answer, memory, .. } = machine.with_watchdog(max_cycles, |platform| {
        kvmsr_host::simulate_on(platform, &machine.library, path, flags.split_whitespace(), load)
    })?;
    Ok((answer, memory.read(args[1])))
}

/// Sends pairs through the merge units, under random delays. `keys` is their range. Half are one key if `has_hot_key`.
pub fn merge_pairs(
    machine: &Machine,
    lanes: u64,
    [pairs, keys]: [u64; 2],
    has_hot_key: bool,
    rng: &mut Rng,
) -> Result<()> {
    let (hot, max_cycles) = (rng.u64(..keys), 100_000 + 600 * pairs);
    let input =
        Vec::from_iter((0..pairs).map(|_| if has_hot_key && rng.bool() { hot } else { rng.u64(..keys) }));
    let flags = with_jitter(machine, lanes, max_cycles, rng);
    let (least, counts) = run::<u64>(machine, "merged_counts", &flags, max_cycles, (&input, keys))?;
    let mut wanted = vec![0; keys as usize];
    input.iter().for_each(|&key| wanted[key as usize] += 2);
    for (key, (found, wanted)) in counts.into_iter().zip(wanted).enumerate() {
        ensure!(found == wanted, "with {flags}, the count is {found} for key {key}, and not {wanted}");
    }
    ensure!(least == 1, "with {flags}, the count is {least} where the least of some ones should be");
    Ok(())
}

/// Runs an asynchronous job of so many chains, each of up to `keys` steps, under random delays.
pub fn chains(machine: &Machine, lanes: u64, [chains, keys]: [u64; 2], rng: &mut Rng) -> Result<()> {
    let (input, max_cycles) =
        (Vec::from_iter((0..chains).map(|_| rng.u64(..keys))), 100_000 + 4000 * keys * chains.min(50));
    let flags = with_jitter(machine, lanes, max_cycles, rng);
    let ((), counts) = run(machine, "chains", &flags, max_cycles, (&input, keys))?;
    for (key, found) in (0..).zip(counts) {
        let wanted = input.iter().filter(|&&start| start >= key).count() as u64;
        ensure!(found == wanted, "with {flags}, the count is {found} for key {key}, and not {wanted}");
    }
    Ok(())
}

/// Has each of `tasks` tasks wait for the total of one array of `len` numbers, under random delays.
pub fn totals(machine: &Machine, lanes: u64, [tasks, len]: [u64; 2], rng: &mut Rng) -> Result<()> {
    let (input, max_cycles) =
        (Vec::from_iter((0..len).map(|_| rng.u64(..1000))), 100_000 + 200 * tasks * len);
    let flags = with_jitter(machine, lanes, max_cycles, rng);
    let (((), sums), wanted) =
        (run(machine, "totals", &flags, max_cycles, (&input, tasks))?, input.iter().sum::<u64>());
    ensure!(
        sums.iter().all(|&sum| sum == wanted),
        "with {flags}, the count is not always {wanted}: {sums:?}"
    );
    Ok(())
}

/// The machine's flags, and a random seed for the delays of its memory.
pub(crate) fn with_jitter(machine: &Machine, lanes: u64, max_cycles: u64, rng: &mut Rng) -> String {
    format!("{} --jitter {}", machine.flags(lanes, max_cycles), rng.u32(..))
}
