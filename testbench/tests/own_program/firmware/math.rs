//! The functions of floats.

use kvmsr_firmware::prelude::*;

pub fn powers(x: f64) -> [f64; 16] {
    [
        x.exp(),
        x.exp2(),
        x.exp_m1(),
        x.ln(),
        x.ln_1p(),
        x.log2(),
        x.log10(),
        x.powf(1.7),
        2.5f64.powf(x),
        x.powi(-3),
        x.cbrt(),
        x.hypot(3.0),
        x.floor(),
        x.ceil(),
        x.round(),
        x.trunc(),
    ]
}

pub fn angles(x: f64) -> [f64; 16] {
    [
        x.sin(),
        x.cos(),
        x.tan(),
        x.asin(),
        x.acos(),
        x.atan(),
        x.atan2(-2.0),
        x.sinh(),
        x.cosh(),
        x.tanh(),
        x.sqrt(),
        x.mul_add(x, 1.0),
        x.powi(0),
        x.powi(5),
        0.0,
        0.0,
    ]
}

pub fn main([inputs, results]: [Array<f64>; 2]) {
    let apply = kv_map(inputs, move |_, index, x| {
        (32 * index..)
            .zip(powers(x).into_iter().chain(angles(x)))
            .for_each(|(at, result)| results.set(at, result));
    });
    apply.run();
}
