//! What several applications need for their facts and checks.

use crate::{Check, Facts};

/// How the input was read, and some counts.
pub fn facts<const N: usize>(read_as: &str, counts: [(&str, usize); N]) -> Facts {
    let counts = counts.into_iter().map(|(name, count)| (name.into(), count.into()));
    [("read_as".into(), read_as.into())].into_iter().chain(counts).collect()
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

/// The machine's items, which are in order, must be the host's, each once.
pub fn compare_sets<T: Ord>(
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
        assert_eq!(check.differences(), [(2, 2, 1), (5, 1, 0), (3, 0, 1)].map(line));
    }
}
