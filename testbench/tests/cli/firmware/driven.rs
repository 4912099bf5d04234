//! Prints in many styles, and then does what `mode` says.

use kvmsr_firmware::prelude::*;

record! {
    pub struct Args {
        pub graph: Graph,
        pub mode: u64,
    }
}

pub fn main(Args { graph, mode }: Args) -> u64 {
    let edges = kv_map(graph, |_, _, edges| Sum(edges.len())).run().0;
    let share = edges as f64 / 7.0;
    println!("{edges} edges, {edges:#x}, {edges:>6}|{:+}|{:08b} {{}}", -(edges as i64), edges);
    println!("{share:.3} {share:10.1}|{:e} {} {:?} {}", 1250.0, 0.125, "text", edges > 0);
    assert!(mode != 1, "mode {mode} is wrong");
    if mode == 2 {
        // SAFETY: the lane stops here.
        unsafe { core::arch::asm!("ld zero, 1(zero)") };
    }
    edges
}
