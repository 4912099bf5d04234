//! What the manual says of the control port.

use anyhow::{Result, ensure};
use kvmsr_isa::axi::Register::{self, *};
use kvmsr_isa::axi::{Condition, FIRST_ATTRIBUTES, IDENTITY};
use kvmsr_isa::message::Beat;

use super::system::{System, bit, offset};
use crate::benches::host_streams::random_flit;

const WORD: u64 = u32::MAX as u64;
/// Those that read back, with the bits that they keep.
const KEPT: [(Register, u64); 6] = [
    (InterruptEnable, 0xff),
    (BaseLow, WORD & !7),
    (BaseHigh, WORD),
    (LimitLow, WORD),
    (LimitHigh, WORD),
    (Attributes, 0x7f),
];
/// From the machine's last quiet cycle that counts to the interrupt.
const INTERRUPT_CYCLES: u64 = 2;

/// An access that is refused changes nothing.
pub fn hold_what_is_written(system: &mut System) -> Result<()> {
    let wrapper = system.wrapper;
    let mut values = KEPT.map(|(register, _)| if register == Attributes { FIRST_ATTRIBUTES } else { 0 });
    let facts = [
        (Identity, IDENTITY),
        (Lanes, wrapper.shape.lanes),
        (Signature, wrapper.profile.signature(&wrapper.config)),
    ];
    for _ in 0..40 {
        let kept = KEPT.into_iter().zip(values).map(|((register, _), value)| (register, value));
        kept.chain(facts).try_for_each(|(register, value)| system.expect(register, value))?;
        let (index, value) = (system.rng.usize(..KEPT.len()), system.rng.u64(..=WORD));
        let (register, bits) = KEPT[index];
        system.write(register, value)?;
        values[index] = value & bits;

        let (absent, strobes) = (offset(register) | 1 << system.rng.u32(6..12), system.rng.u64(..0xf));
        let unused = 4 * Register::ALL.len() as u64;
        for (at, strobes) in [(absent, 0xf), (unused, 0xf), (offset(register), strobes)] {
            ensure!(
                !system.try_write(at, !value, strobes)?,
                "a write at {at:#x}, of the bytes {strobes:#x}, is obeyed"
            );
        }
        [Identity, Lanes, Signature, Receive]
            .into_iter()
            .try_for_each(|register| system.refuses(register))?;
        for at in [Send, Receive, LoadFrom, LoadTo, LoadBytes].map(offset).into_iter().chain([absent, unused])
        {
            ensure!(system.try_read(at)?.is_none(), "a read at {at:#x} is not refused");
        }
        system.write(Status, value & !bit(Condition::Restarting))?;
        system.expect_condition(Condition::Restarting, false)?;
    }
    system.check_back_to_back()
}

fn send(system: &mut System, flit: [u64; 4]) -> Result<()> {
    flit.into_iter().flat_map(|word| [word, word >> 32]).try_for_each(|half| system.write(Send, half))
}

fn receive(system: &mut System, flit: [u64; 4]) -> Result<()> {
    flit.into_iter()
        .flat_map(|word| [word & WORD, word >> 32])
        .try_for_each(|half| system.expect(Receive, half))
}

/// Each passes once and whole, in both directions. A restart forgets half of one.
pub fn pass_flits(system: &mut System) -> Result<()> {
    for round in 0..12 {
        let [inward, outward] = [(); 2].map(|()| random_flit(&mut system.rng));
        system.write(InterruptEnable, bit(Condition::Received))?;
        system.wait(INTERRUPT_CYCLES)?;
        ensure!(!system.interrupts(), "it interrupts with no flit to read");
        system.machine.host.to_give.push_back(outward);
        system.until("it interrupts", System::interrupts)?;
        system.expect_condition(Condition::Received, true)?;

        system.machine.host.takes = Some(false);
        if round % 3 == 1 {
            system.expect(Receive, outward[0] & WORD)?;
            if round % 2 == 0 { send(system, outward) } else { system.write(Send, 1) }?;
            system.write(Status, bit(Condition::Restarting))?;
            system.poll(Condition::Restarting, false)?;
        }
        system.expect_condition(Condition::Sending, false)?;
        send(system, inward)?;
        system.expect_condition(Condition::Sending, true)?;
        [Send, LoadFrom, LoadTo, LoadBytes].into_iter().try_for_each(|register| system.refuses(register))?;
        system.machine.host.takes = None;
        receive(system, outward)?;
        system.poll(Condition::Sending, false)?;
        system.expect_condition(Condition::Received, false)?;
        let taken = std::mem::take(&mut system.machine.host.taken);
        ensure!(taken == [inward], "the machine got {taken:x?} for {inward:x?}");
    }
    Ok(())
}

/// A flit may still be on a link when all tiles are idle, so rest needs a quiet time as long as the longest.
pub fn tell_rest(system: &mut System) -> Result<()> {
    let wrapper = system.wrapper;
    let longest = wrapper.shape.longest_link() * wrapper.config.link_latency_cycles;
    system.place_memory(64)?;
    system.write(InterruptEnable, bit(Condition::AtRest))?;
    let rests_after = |system: &mut System, what: &str| {
        let since = system.now;
        system.until("it is at rest", System::interrupts)?;
        ensure!(
            system.now - since == longest + INTERRUPT_CYCLES,
            "it rests {} cycles after {what}",
            system.now - since
        );
        system.wait(4 * longest + 4)?;
        system.expect(Status, bit(Condition::AtRest))
    };
    let stays_at_work = |system: &mut System, what: &str| {
        system.wait(INTERRUPT_CYCLES + 1)?;
        (0..2 * longest + 8).try_for_each(|_| {
            ensure!(!system.interrupts(), "it is at rest {what}");
            system.tick()
        })
    };
    system.machine.is_quiet = false;
    stays_at_work(system, "while the machine works")?;
    system.machine.is_quiet = true;
    rests_after(system, "the machine")?;

    system.machine.host.takes = Some(false);
    let flit = random_flit(&mut system.rng);
    send(system, flit)?;
    ensure!(
        !system.interrupts() || system.tick().is_ok_and(|()| !system.interrupts()),
        "it rests with a flit to send"
    );
    stays_at_work(system, "with a flit to send")?;
    system.machine.host.takes = Some(true);
    system.tick()?;
    rests_after(system, "a flit")?;

    system.machine.is_eager = true;
    for (write, words) in [(false, 1), (true, 2), (false, 0)] {
        (system.memory.is_mute, system.memory.is_prompt) = (true, true);
        system.machine.controllers[0].unasked.push_back((Beat { write, words, ..Beat::default() }, [1, 2]));
        if words > 0 {
            stays_at_work(system, "with a beat unanswered")?;
        }
        system.memory.is_mute = false;
        system.until("the beat is answered", |system| system.machine.is_served())?;
        rests_after(system, "an answer")?;
    }
    Ok(())
}
