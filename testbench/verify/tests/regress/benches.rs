use kvmsr_verify::benches::{AXI_SCENARIOS, BOARD_SCENARIOS, Board, Wrapper};
use kvmsr_verify::{Machine, benches, each_case, figure};
use kvmsr_verilated::Kind;

use crate::{DEFAULT, SMALL};

fn part_of_lane(machine: &Machine, module: &str) -> Kind {
    let [_, lane, ..] = kvmsr_hdl::tiles(&machine.config).unwrap();
    Kind::load_with_assertions(&lane.part(module).unwrap()).unwrap()
}

fn event_queue(machine: &Machine, cases: u64) {
    let (kind, mut messages) = (part_of_lane(machine, "kvmsr_event_queue"), 0);
    each_case(cases, |_, rng| {
        benches::event_queue(&kind, &machine.config, 10_000, rng).map(|more| messages += more)
    });
    figure(messages, "messages through the event queue");
}

fn scratchpad(machine: &Machine, cases: u64) {
    let kind = part_of_lane(machine, "kvmsr_scratchpad");
    each_case(cases, |_, rng| benches::scratchpad(&kind, &machine.config, 10_000, rng));
    figure(10_000 * cases, "scratchpad accesses");
}

fn router(machine: &Machine, cases: u64) {
    let mut flits = 0;
    each_case(cases, |_, rng| {
        benches::router(&machine.tiles.router, &machine.config, 200, rng).map(|more| flits += more)
    });
    figure(flits, "flits through the router");
}

fn memory_controller(machine: &Machine, cases: u64) {
    each_case(cases, |_, rng| {
        benches::memory_controller(&machine.tiles.controller, &machine.config, 3000, rng)
    });
    figure(2 * 3000 * cases, "memory requests");
}

#[test]
fn the_event_queue_keeps_order_and_operands() {
    event_queue(&DEFAULT, 2);
}

#[test]
fn the_scratchpad_acts_as_bytes() {
    scratchpad(&DEFAULT, 2);
}

#[test]
fn the_router_delivers_each_flit_once() {
    router(&DEFAULT, 3);
}

#[test]
fn the_router_is_prompt_and_fair() {
    each_case(1, |_, rng| benches::router_timing(&DEFAULT.tiles.router, &DEFAULT.config, rng));
}

#[test]
fn the_memory_controller_serves_each_channel_in_order() {
    memory_controller(&DEFAULT, 2);
}

#[test]
fn the_repeater_and_the_host_port_pass_each_flit_on() {
    each_case(1, |_, rng| {
        benches::repeater(&DEFAULT.tiles.repeater, &DEFAULT.config, rng)?;
        benches::host_port(&DEFAULT.tiles.host, &DEFAULT.config, 3000, rng)
    });
}

fn axi_wrappers(rounds: usize) {
    for wrapper in Wrapper::both().unwrap() {
        let kind = Kind::load_with_assertions(&wrapper.hollow().unwrap()).unwrap();
        let cases = (rounds * AXI_SCENARIOS) as u64;
        each_case(cases, |case, rng| benches::axi(&kind, &wrapper, case as usize % AXI_SCENARIOS, rng));
    }
}

fn board(rounds: usize) {
    let board = Board::new().unwrap();
    let kind = Kind::load_with_assertions(&board.hollow().unwrap()).unwrap();
    let cases = (rounds * BOARD_SCENARIOS) as u64;
    each_case(cases, |case, rng| benches::board(&kind, &board, case as usize % BOARD_SCENARIOS, rng));
}

#[test]
fn the_axi_wrapper_keeps_to_its_manual() {
    axi_wrappers(1);
}

#[test]
fn the_boards_link_and_memory_keep_to_theirs() {
    board(1);
}

#[test]
#[ignore = "long"]
fn at_length() {
    axi_wrappers(10);
    board(10);
    let mut shallow = SMALL.config.clone();
    shallow.router_buffer_depth = 2;
    for machine in [&*DEFAULT, &Machine::new(shallow).unwrap()] {
        [event_queue, scratchpad, router, memory_controller].iter().for_each(|bench| bench(machine, 100));
    }
}
