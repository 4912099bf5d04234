//! Calls a kernel in C and one in C++.

use kvmsr_firmware::prelude::*;

link_c! {
    "sum.c";
    fn sum_of(list: Array<u64>) -> u64;
}

link_c! {
    "power.cpp";
    fn cube(x: f64) -> f64;
}

record! {
    pub struct Args {
        pub graph: Graph,
        pub cubes: Array<f64>,
    }
}

pub fn main(Args { graph, cubes }: Args) {
    kv_map(graph, move |_, vertex, edges| cubes.set(vertex, cube(sum_of(edges) as f64))).run();
}
