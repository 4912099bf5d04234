//! The text that the simulator runs has the outputs of the exported Verilog, in every cycle.

use std::sync::LazyLock;

use kvmsr_hdl::MachineConfig;
use kvmsr_isa::binding::Binding;
use kvmsr_verify::random::Case;
use kvmsr_verify::shadow::Texts;
use kvmsr_verify::stress::{Pattern, flood};
use kvmsr_verify::{Machine, applications, each_case};
use kvmsr_verilated::Kind;

static DEFAULT: LazyLock<Machine> = LazyLock::new(|| Machine::shadowed(&MachineConfig::default()).unwrap());
static SMALL: LazyLock<Machine> = LazyLock::new(|| Machine::shadowed(&MachineConfig::small()).unwrap());

fn under_noise(config: &MachineConfig, cases: u64) {
    let tiles = kvmsr_hdl::tiles(config).unwrap().map(|tile| Texts::of(&tile).unwrap());
    each_case(cases, |case, rng| tiles[case as usize % tiles.len()].compare_under_noise(2_000, rng));
}

#[test]
fn is_the_same_under_noise() {
    under_noise(&MachineConfig::default(), 250);
}

#[test]
#[ignore = "long"]
fn is_the_same_under_much_noise() {
    under_noise(&MachineConfig::default(), 2_500);
    under_noise(&MachineConfig::small(), 2_500);
}

/// Random programs use every instruction and meet every fault, and floods fill every queue.
fn under_random_programs(machine: &Machine, cases: u64) {
    each_case(cases, |case, rng| {
        Case::threads(machine, 2, 200, rng).run(machine)?;
        (0..4).try_for_each(|_| Case::faulty(machine, 2, rng).run(machine).map(drop))?;
        // Sixteen lanes are then two nodes, with repeaters between them.
        flood(&machine.in_small_groups(), 16, Pattern::ALL[case as usize % Pattern::ALL.len()], 100, rng)
            .map(drop)
    });
}

fn on_applications(machine: &Machine, names: &[&str], items: u64) {
    each_case(names.len() as u64, |case, rng| {
        applications::run(machine, names[case as usize], 4, Binding::Dynamic, items, rng)
    });
}

#[test]
fn is_the_same_under_random_programs() {
    under_random_programs(&DEFAULT, Pattern::ALL.len() as u64);
}

#[test]
fn is_the_same_on_whole_programs() {
    on_applications(&DEFAULT, &["pagerank", "bfs", "conv"], 500);
}

#[test]
#[ignore = "long"]
fn is_the_same_at_length() {
    for machine in [&DEFAULT, &SMALL] {
        under_random_programs(machine, 40);
        on_applications(machine, &applications::NAMES, 1_000);
    }
}

#[test]
fn a_text_that_differs_is_caught() {
    let [.., repeater] = kvmsr_hdl::tiles(&MachineConfig::default()).unwrap();
    let mut fast = kvmsr_flatten::fast_text(&repeater);
    fast.files.values_mut().for_each(|text| *text = text.replace(" + ", " - "));
    let texts = Texts::of_both(&repeater, Kind::load_plain(&repeater).unwrap(), &fast).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let error = (0..10).try_for_each(|_| texts.compare_under_noise(2_000, &mut rng)).unwrap_err();
    assert!(error.to_string().contains("in the fast text"), "{error}");
}

#[test]
#[ignore = "long"]
fn that_of_the_small_machine_is_the_same_under_noise() {
    let (.., top) = kvmsr_verify::SmallMachine::export(2, 2).unwrap();
    let texts = Texts::of(&top).unwrap();
    each_case(500, |_, rng| texts.compare_under_noise(2_000, rng));
}

#[test]
#[ignore = "long"]
fn one_with_assertions_tells_of_a_failed_one() {
    // A link's receiver overflows if it gets a flit in each cycle, and none is read.
    let host = &crate::FAST.tiles.host;
    let (mut model, header) =
        (host.instantiate(), kvmsr_isa::message::Header { valid: true, ..Default::default() });
    model.set(host.pin("rx_header"), header.pack());
    (0..crate::FAST.config.router_buffer_depth).for_each(|_| model.tick());
    let overflow =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| (0..4).for_each(|_| model.tick())));
    assert!(overflow.is_err());
}
