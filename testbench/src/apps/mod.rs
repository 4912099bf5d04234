//! The built-in applications. Each has its firmware in `kvmsr-firmware/programs`.

pub mod adjust;
pub mod bfs;
pub mod conv;
pub mod gnn;
mod graph_input;
pub mod influence;
pub mod kmers;
pub mod macronodes;
pub mod multihop;
pub mod pagerank;
pub mod split;
pub mod spmv;
pub mod subgraph;

use anyhow::{Context, Result};
use kvmsr_isa::binding::Binding;
use kvmsr_toolchain::Firmware;

use crate::{Check, Facts};

/// Each program's name, binding and ELF file, from `build.rs`.
const PROGRAMS: &[(&str, Binding, &[u8])] = include!(concat!(env!("OUT_DIR"), "/programs.rs"));

pub fn firmware(name: &str, binding: Binding) -> Result<Firmware> {
    let found = PROGRAMS.iter().find(|program| (program.0, program.1) == (name, binding));
    Firmware::from_elf(found.with_context(|| format!("there is no built-in program {name}"))?.2.to_vec())
}

/// How the input was read, and some counts.
fn facts<const N: usize>(read_as: &str, counts: [(&str, usize); N]) -> Facts {
    let counts = counts.into_iter().map(|(name, count)| (name.into(), count.into()));
    [("read_as".into(), read_as.into())].into_iter().chain(counts).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

/// The machine's items, which are in order, must be the host's, each once.
fn compare_sets<T: Ord>(
    check: &mut Check,
    machine: &[T],
    host: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    let mut host = sorted(host);
    host.dedup();
    let mut differ = |item: &T, machine: usize, host: usize| {
        if machine != host {
            check.equal(format_args!("copies of {}", name(item)), machine, host);
        }
    };
    for copies in machine.chunk_by(T::eq) {
        differ(&copies[0], copies.len(), host.binary_search(&copies[0]).is_ok().into());
    }
    host.iter().filter(|item| machine.binary_search(item).is_err()).for_each(|item| differ(item, 0, 1));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_differ_by_what_is_missing_extra_or_repeated() {
        let mut check = Check::default();
        compare_sets(&mut check, &[1, 2, 2, 5], [3, 2, 1, 1], u8::to_string);
        let line =
            |(item, machine, host)| format!("copies of {item}: the machine has {machine}, the host {host}");
        assert_eq!(check.first, [(2, 2, 1), (5, 1, 0), (3, 0, 1)].map(line));
    }
}
