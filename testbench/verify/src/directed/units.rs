//! The timing of the floating-point flags and of the merge unit.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::EventWord;
use kvmsr_toolchain::Firmware;

use super::support::{ON_EACH_LANE, assembled, check_result, result, run};
use crate::Machine;

/// An instruction of each latency raises the invalid flag. However soon an access to `fflags` follows, a read must see
/// the flag, and a write must clear it.
pub fn flags(machine: &Machine) -> Result<()> {
    const INVALID: u64 = 0x10;
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let cases = ["fle.d", "fadd.d", "fmul.d", "fdiv.d"].into_iter().flat_map(|name| {
            (0..7).map(move |gap| {
                let raise = format!("{name} t1, s0, s0; {}", "nop; ".repeat(gap));
                format!(
                    "{raise}csrr t2, Fflags; and s1, s1, t2; {raise}csrw Fflags, x0; spin 4; csrr t2, Fflags; or s2, s2, t2; "
                )
            })
        });
        let signalling_nan = 0x7ff0_0000_0000_0001u64;
        assembled(&format!(
            "li s0, {signalling_nan}; li s1, -1; li s2, 0; csrw Fflags, x0; {}slli a0, s2, 8; or a0, a0, s1; ecall",
            cases.collect::<String>()
        ))
    });
    check_result(&run(machine, &PROGRAM, 1, Vec::new())?, INVALID, "the flags that were read")
}

/// Four lanes send doubles to a fifth, as fast as its link takes them. It must merge close to one in each cycle, whether
/// they have one key, or many, or some of each. Its reduces then add the sums up.
pub fn merge_rate(machine: &Machine) -> Result<()> {
    const ROUNDS: u64 = 100;
    const SLOTS: u64 = 64;
    // Memory has a mask for each of a round's four keys, and then the number of merges to wait for.
    static PROGRAM: LazyLock<Firmware> = LazyLock::new(|| {
        let cache = MergeCache { address: 1024, last_slot: SLOTS - 1, ..MergeCache::default() }.pack();
        let op = EventWord { thread: MergeOp::AddFloat as u64, ..EventWord::default() }.pack();
        let round = (0..4).map(|key| format!("and t2, s1, a{key}; send 2, s2, t2, s3; addi s1, s1, 1; "));
        assembled(&format!(
            "{ON_EACH_LANE}
             2: csrr s0, Lane; li t1, 5; bge s0, t1, 8f; read a0, t1; wait
             label s2, 6f; li t0, {op}; or s2, s2, t0; event s2, s2, x0, 2; beqz s0, 4f
             li t0, 1; fcvt.d.l s3, t0; slli s1, s0, 4; li s4, {ROUNDS}; spin 200
             3: {}addi s4, s4, -1; bnez s4, 3b
             8: end
             4: li t0, {cache}; csrw MergeCache, t0; csrw Merge, s2; sd x0, 256(x0)
             5: csrr t0, Merged; beqz t0, 5b; rdcycle s0
             5: csrr t0, Merged; bltu t0, a4, 5b; rdcycle t0; sub t0, t0, s0; sd t0, 264(x0)
             csrwi ReduceLimit, 4; csrwi MergeDrain, {}; label t0, 7f; csrw OnQuiet, t0; end
             6: fcvt.l.d a1, a1; ld t0, 256(x0); add t0, t0, a1; sd t0, 256(x0); end
             7: ld a0, 256(x0); ld t0, 264(x0); slli t0, t0, 32; or a0, a0, t0; ecall",
            round.collect::<String>(),
            Drain::All as u64
        ))
    });
    let (pairs, all) = (4 * 4 * ROUNDS, SLOTS - 1);
    for (masks, keys, most_percent) in
        [([0; 4], 1, 105), ([all; 4], SLOTS, 115), ([0, all, 0, all], SLOTS / 2 + 1, 150)]
    {
        let ended = run(machine, &PROGRAM, 8, [&masks[..], &[pairs - keys]].concat())?;
        let result = result(&ended)?;
        let (sum, cycles) = (result as u32, result >> 32);
        ensure!(u64::from(sum) == pairs, "{pairs} pairs with {keys} keys add up to {sum}");
        ensure!(100 * cycles <= most_percent * pairs, "{pairs} pairs with {keys} keys take {cycles} cycles");
    }
    Ok(())
}
