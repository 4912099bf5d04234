//! A global address is no pointer.

use kvmsr::{Fault, Memory};
use kvmsr_firmware::kvset::Array;

use crate::support::run_text;

const PROGRAM: &str = "pub fn main([address, stores]: [u64; 2]) -> u64 {
    if stores == 1 { unsafe { (address as *mut u64).write_volatile(1) } }
    unsafe { (address as *const u64).read_volatile() }
}";

/// Each way to place an array. It is the first in memory, so no address is lower.
const PLACES: [fn(&mut Memory) -> Array<u64>; 4] = [
    |memory| memory.array([1, 2]),
    |memory| memory.near(0, |memory| memory.array([1, 2])),
    |memory| memory.near(0, |memory| memory.zeros2(2, 2)).row(0),
    |memory| {
        let lists = memory.lists([[1, 2]]);
        memory.read(lists)[0]
    },
];

#[test]
fn a_load_or_store_through_a_global_address_faults_at_its_line() {
    for place in PLACES {
        for (stores, line) in [(1, "program.rs:2"), (0, "program.rs:3")] {
            let run = run_text::<_, u64>(PROGRAM, "--lanes 1", |memory| [place(memory).address(0), stores]);
            let fault = run.err().expect("it faults").downcast::<Fault>().unwrap().to_string();
            assert!(fault.starts_with("address outside the scratchpad") && fault.ends_with(line), "{fault}");
        }
    }
}
