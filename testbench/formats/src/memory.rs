//! Turns a lack of memory into an error, where a plain allocation would abort the process.

const LACK: &str = "the input needs more memory than the host has free";

/// Fails unless this many more bytes can be allocated now. It goes before work that cannot itself fail.
pub fn check_memory(bytes: usize) -> Result<(), String> {
    let mut trial = Vec::<u8>::new();
    reserve(&mut trial, bytes).map(|()| drop(std::hint::black_box(trial)))
}

pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), String> {
    items.try_reserve(more).map_err(|_| LACK.into())
}

pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), String> {
    reserve(items, 1).map(|()| items.push(item))
}

pub(crate) fn extend<T: Copy>(items: &mut Vec<T>, more: &[T]) -> Result<(), String> {
    reserve(items, more.len()).map(|()| items.extend_from_slice(more))
}
