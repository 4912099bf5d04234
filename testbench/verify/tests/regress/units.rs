use std::sync::LazyLock;

use kvmsr_hdl::units::Units;
use kvmsr_hdl::verilog::export;
use kvmsr_verify::units::{divider, fpu, overlap, product};
use kvmsr_verify::{each_case, figure};
use kvmsr_verilated::Kind;

static UNITS: LazyLock<Kind> =
    LazyLock::new(|| Kind::load_with_assertions(&export(Units::new()).unwrap()).unwrap());

/// Of each instruction, in one case.
const REQUESTS: u64 = 10_000;

fn random_requests(cases: u64, unit: &Kind, check: fn(&Kind, &mut fastrand::Rng, u64)) {
    each_case(cases, |_, rng| {
        check(unit, rng, REQUESTS);
        Ok(())
    });
}

#[test]
fn the_fpu_matches_the_reference() {
    fpu::check_edges(&UNITS);
    fpu::check_rules(&UNITS);
    fpu::check_latencies(&UNITS);
    random_requests(1, &UNITS, fpu::check_every_flag);
}

#[test]
#[ignore = "long"]
fn the_fpu_matches_the_reference_at_length() {
    random_requests(100, &UNITS, fpu::check_every_flag);
    figure(100 * REQUESTS, "cases of each floating-point instruction");
}

#[test]
fn the_divider_matches_the_host() {
    divider::check_edges(&UNITS);
    divider::check_latencies(&UNITS);
    random_requests(1, &UNITS, divider::check_random);
}

#[test]
#[ignore = "long"]
fn the_divider_matches_the_host_at_length() {
    random_requests(100, &UNITS, divider::check_random);
    figure(100 * REQUESTS, "cases of each division");
}

#[test]
fn the_multiplier_matches_the_host() {
    random_requests(1, &UNITS, product::check_random);
}

fn overlapping(cases: u64) {
    let mut replies = 0;
    each_case(cases, |_, rng| {
        replies += overlap::check_random(&UNITS, rng, 10 * REQUESTS);
        Ok(())
    });
    figure(replies, "overlapping requests to the units");
}

#[test]
fn requests_overlap() {
    overlapping(1);
}

#[test]
#[ignore = "long"]
fn requests_overlap_at_length() {
    overlapping(100);
}
