//! Tasks that wait for each other by polling a table or a queue.

use kvmsr_firmware::prelude::*;

/// Each task but the last polls key 0, which the last one sets.
pub const ONE_KEY: u64 = 0;
/// Each task but the last polls a key of its own, which the task after it sets.
pub const CHAIN: u64 = 1;
/// The same, through `update`.
pub const CHAIN_OF_UPDATES: u64 = 2;
/// Each task but the last pops until it gets a record, and the last one pushes them.
pub const QUEUE: u64 = 3;
/// Each task updates key 0 once. Its value has a hexadecimal digit for each, in the order of their turns.
pub const TURNS: u64 = 4;

pub const SET: u64 = 7;

record! {
    pub struct Args {
        pub way: u64,
        pub tasks: Array<u64>,
        pub table: HashTable<u64, u64>,
        pub queue: Queue<u64>,
    }
}

/// Returns how many tasks have ended.
pub fn main(Args { way, tasks, table, queue }: Args) -> u64 {
    let last = tasks.len() - 1;
    let run = kv_map(tasks.keys(), move |_, task, ()| {
        match way {
            ONE_KEY if task == last => table.insert(0, SET),
            ONE_KEY => while table.get(0) != Some(SET) {},
            CHAIN | CHAIN_OF_UPDATES => {
                let look = || match way {
                    CHAIN => table.get(task + 1),
                    _ => table.update(task + 1, |value| value.unwrap_or(0)),
                };
                while task != last && look() != Some(SET) {}
                table.insert(task, SET);
            }
            QUEUE if task == last => (0..last).for_each(|_| queue.push(SET)),
            QUEUE => while queue.pop().is_none() {},
            _ => _ = table.update(0, move |turns| turns.unwrap_or(0) << 4 | task),
        }
        Sum(1u64)
    });
    run.set_max_thread(16).run().0
}
