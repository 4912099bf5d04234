//! Random chains of the library's jobs, against a sequential model.

use kvmsr_isa::binding::Binding;
use kvmsr_verify::library::{Job, Program, rewired};
use kvmsr_verify::omissions::with_library_edits;
use kvmsr_verify::{Machine, each_case, figure};

use crate::{DEFAULT, FAST, FAST_PAIR, FAST_SMALL};

/// Each kind of job leads a program in its turn. Half of the programs are for the default binding.
fn chains(machines: &[&Machine], programs: usize, runs: u64, records: u64) {
    each_case(programs as u64, |case, rng| {
        let (machine, first) =
            (machines[case as usize % machines.len()], Job::ALL[case as usize * 7 % Job::ALL.len()]);
        let binding =
            if rng.bool() { Binding::Dynamic } else { Binding::ALL[rng.usize(..Binding::ALL.len())] };
        let program = Program::new(machine, first, binding, rng)?;
        for _ in 0..runs {
            let (machine, lanes) = match &machine.cluster {
                Some(cluster) => (machine.clone(), cluster.limits.lanes),
                None => rewired(machine, rng),
            };
            figure(program.check(&machine, lanes, records, rng)?, "steps of random chains");
        }
        Ok(())
    });
}

#[test]
fn random_chains() {
    chains(&[&DEFAULT], 2, 2, 60);
}

#[test]
#[ignore = "long"]
fn random_chains_at_length() {
    chains(&[&FAST, &FAST_SMALL, &FAST, &FAST_PAIR], 2 * Job::ALL.len(), 5, 200);
}

#[test]
#[ignore = "long"]
fn a_fault_in_the_library_is_found() {
    let faulty =
        with_library_edits(&FAST, &[["kvmsr/op.rs", "u64: MinUnsigned,", "u64: MaxUnsigned,"]]).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    let program = Program::new(&faulty, Job::Least, Binding::Dynamic, &mut rng).unwrap();
    let error = (0..20).find_map(|_| program.check(&faulty, 4, 100, &mut rng).err()).expect("a chain fails");
    assert!(format!("{error:#}").contains("the model"), "{error:#}");
}
