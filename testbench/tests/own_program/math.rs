//! The functions of floats, against the host's.

#[allow(dead_code, reason = "the host does not run `main`")]
#[path = "firmware/math.rs"]
mod program;

use crate::support::run;

#[test]
fn each_function_agrees_with_the_hosts_to_a_few_last_bits() {
    let mut random = fastrand::Rng::with_seed(1);
    let special = [
        0.0,
        -0.0,
        1.0,
        -1.0,
        0.5,
        2.5,
        1e-310,
        1e-30,
        709.0,
        -745.0,
        -1100.0,
        1e22,
        1e300,
        f64::INFINITY,
        f64::NAN,
    ];
    let inputs = Vec::from_iter(
        special.into_iter().chain((0..40).map(|_| (random.f64() - 0.3) * 10f64.powi(random.i32(-3..3)))),
    );
    let count = inputs.len() as u64;
    let run =
        run::<_, ()>("math", "--lanes 4", |memory| [memory.array(inputs.clone()), memory.zeros(32 * count)])
            .unwrap();
    for (&x, results) in inputs.iter().zip(run.memory.read(run.args[1]).chunks(32)) {
        // The host's own methods hide those of the trait.
        for (place, (host, &lane)) in
            program::powers(x).into_iter().chain(program::angles(x)).zip(results).enumerate()
        {
            let is_same = host == lane
                || (host.is_nan() && lane.is_nan())
                || (host - lane).abs() <= 4.0 * f64::EPSILON * host.abs();
            assert!(is_same, "function {place} of {x}: {lane}, and on the host {host}");
        }
    }
}
