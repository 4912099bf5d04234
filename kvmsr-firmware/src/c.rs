//! The jobs of a program in C. `kvmsr.h` calls these, through the names that the firmware build exports.
//!
//! A lane has no function pointers, so each job of the program gets its own instance of the library's code.

use core::marker::PhantomData;

use kvmsr_isa::Address;
use kvmsr_isa::host::{Piece, Site};

use crate::event::{host, write_log};
use crate::kvmsr::op::ByCode;
use crate::kvmsr::{
    ByBinding, Erased, Map, Sum, is_one_piece, kv_map, kv_map_shuffle_reduce, kv_reduce, running_output,
};
use crate::kvset::{Array, Output, indices};

pub use crate::event::host::end_line;

/// The keys of a job's reduces, and the words of the program's arguments. Only the reduce writes.
#[derive(Clone, Copy)]
struct Context<const N: usize> {
    keys: Array<u64>,
    arguments: [u64; N],
}

impl<const N: usize> Output for Context<N> {
    type Key = u64;
    type Value = ();
    const DENSE: bool = true;

    #[inline(always)]
    fn key_bits(&self) -> u32 {
        self.keys.key_bits()
    }

    #[inline(always)]
    fn key_range(&self) -> u64 {
        self.keys.key_range()
    }

    fn put(&self, _: u64, (): ()) {}
}

/// Runs a job without a reduce, with a task for each key below `maps`.
#[inline(always)]
pub fn run_map<const N: usize>(
    name: &'static str,
    arguments: [u64; N],
    maps: u64,
    map: impl Fn(&[u64; N], u64) -> f64 + Copy + 'static,
) -> f64 {
    kv_map(indices(maps), move |_, key, ()| Sum(map(&arguments, key))).named(name).run().0
}

/// The same with a reduce, for keys below `keys`. `OP` is the code of its combiner, or 0.
#[inline(always)]
pub fn run_job<const N: usize, const OP: u64>(
    name: &'static str,
    arguments: [u64; N],
    [maps, keys]: [u64; 2],
    map: impl Fn(&[u64; N], u64) -> f64 + Copy + 'static,
    reduce: impl Fn(&[u64; N], u64, u64) -> f64 + Copy + 'static,
) -> f64 {
    // The lane's copy of the plan has the arguments, so neither half copies them.
    let shared = running_output::<Context<N>>;
    let reducer = kv_reduce(Context { keys: Array::at(0, keys), arguments }, move |_, key, value| {
        Sum(reduce(&shared().arguments, key, value))
    });
    let (Sum(of_maps), Sum(of_reduces)) = if const { OP == 0 } {
        let mapper = kv_map(indices(maps), move |_, key, ()| Sum(map(&shared().arguments, key)));
        kv_map_shuffle_reduce(mapper.named(name), reducer)
    } else {
        let mapper = kv_map(indices(maps), move |_, key, ()| Sum(map(&shared().arguments, key)));
        kv_map_shuffle_reduce(mapper.named(name), reducer.combine_with(ByCode::<OP>))
    };
    of_maps + of_reduces
}

const MAP: Map<Erased<Array<u64>, u64, ByBinding>> = Map(PhantomData);

/// In a map of [`run_job`].
#[inline(always)]
pub fn emit(key: u64, value: u64) {
    MAP.kv_map_emit(key, value);
}

/// The same for each key of an array.
#[inline(always)]
pub fn emit_to_each(keys: Address, len: u64, value: u64) {
    let keys = Array::at(keys, len);
    if is_one_piece(keys) { MAP.emit_to_each(keys, value) } else { emit_to_each_in_pieces(keys, value) }
}

/// Out of line, so that the calls with a short array do not save the registers that cutting one needs.
#[inline(never)]
fn emit_to_each_in_pieces(keys: Array<u64>, value: u64) {
    MAP.emit_to_each(keys, value);
}

/// Sends a part of a line.
#[inline(always)]
pub fn print(kind: u64, first: u64, second: u64) {
    host::piece(Piece::from_code(kind), first, second);
}

/// Stops the run, with the text since the last line as the reason.
#[cold]
#[inline(never)]
pub fn fail(site: u64) -> ! {
    host::give_up_at(|| Site::unpack(site))
}

/// Under `--debug`, before each access to an array.
#[inline(always)]
pub fn check_index(index: u64, len: u64, site: u64) {
    if index >= len {
        host::begin_text("index out of bounds: the len is {} but the index is {}");
        [len, index].into_iter().for_each(|number| host::piece(Piece::Unsigned, number, 8));
        fail(site);
    }
}

/// Under `--debug`, before each write.
#[inline(always)]
pub fn record_write(address: Address, word: u64, site: u64) {
    write_log::record(address, &[word], site);
}
