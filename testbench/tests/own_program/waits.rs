//! Code that must not wait, such as a combiner, and code that may.

use kvmsr::anyhow::Result;
use kvmsr::{Fault, Finished, Memory};
use kvmsr_firmware::kvset::{Array, HashTable};
use kvmsr_isa::binding::Binding;

use crate::support::run_text;

const KEYS: u64 = 64;
const FLAGS: &str = "--lanes 4";

kvmsr_firmware::record! {
    struct Args { zeros: Array<u64>, table: HashTable<u64, u64> }
}

/// Each job counts the keys, and calls `zero` in one place. `Nth` has all its pairs in lane 0's share, so others split it.
const PROGRAM: &str = "use kvmsr_firmware::{kvmsr::Total, kvset::Share, prelude::*};
fn zero(zeros: Array<u64>) -> u64 { ZERO }
record! { pub struct Args { zeros: Array<u64>, table: HashTable<u64, u64> } }
#[derive(Clone, Copy)] struct Count(u64, Array<u64>);
impl Total for Count {
    const NOTHING: Self = Self(0, Array::at(0, 0));
    fn merge(self, other: Self) -> Self {
        let zeros = if self.1.is_empty() { other.1 } else { self.1 };
        Self(self.0 + other.0 + zero(zeros), zeros)
    }
}
#[derive(Clone, Copy)] struct Nth<const IN_NEXT: bool>(Array<u64>);
impl<const IN_NEXT: bool> KVSet for Nth<IN_NEXT> {
    type Key = u64; type Value = u64; type Cursor = (u64, u64, Array<u64>); type Place = u64;
    fn get_part(&self, share: Share, part: u64) -> Option<(Self::Cursor, u64)> {
        (share.index + part == 0).then_some(((0, self.0.len(), self.0), self.0.len()))
    }
    fn get_next(&self, (next, end, zeros): &mut Self::Cursor) -> Option<u64> {
        let place = *next + if IN_NEXT { zero(*zeros) } else { 0 };
        *next = place + 1;
        (place < *end).then_some(place)
    }
    fn get_values(&self, place: u64) -> (u64, u64) { (place, (0..20).map(|_| self.0.get(place)).sum()) }
    fn split((next, end, zeros): &mut Self::Cursor) -> Option<(Self::Cursor, u64)> {
        let half = end.saturating_sub(*next) / 2 + if IN_NEXT { 0 } else { zero(*zeros) };
        *end -= half;
        (half > 0).then_some(((*end, *end + half, *zeros), half))
    }
}
#[derive(Clone, Copy)] struct Dense(Array<u64>);
impl DenseSet for Dense {
    type Key = u64; type Value = ();
    fn pairs(&self) -> u64 { self.0.len() + zero(self.0) }
    fn get_values(&self, index: u64) -> (u64, ()) { (index, ()) }
}
pub fn main(Args { zeros, table }: Args) -> u64 {
    JOB
}";

const GATHER: &str = "let scatter = kv_map(zeros, |map, key, _| map.kv_map_emit(key % 2, 1));
    let gather = kv_reduce(zeros, |_, _, count: u64| Sum(count));";

/// How a refusal or a fault names each kind of code that must not wait, and a job that calls `zero` there.
const FORBIDDEN: [(&str, &str); 6] = [
    (
        "a combiner",
        "GATHER kv_map_shuffle_reduce(scatter, gather.combine(move |a, b| a + b + zero(zeros))).1.0",
    ),
    (
        "the closure of `update`",
        "kv_map(zeros, move |_, key, _| { table.update(key, move |_| zero(zeros)); }).run();
        kv_map(table, |_, _, _| Sum(1u64)).run().0",
    ),
    ("`Total::merge`", "kv_map(zeros, move |_, _, _| Count(1, zeros)).run().0"),
    (
        "the placement of `get_reduce_loc`",
        "GATHER kv_map_shuffle_reduce(scatter, gather.get_reduce_loc(move |key| key + zero(zeros))).1.0",
    ),
    ("`KVSet::get_next`", "kv_map(Nth::<true>(zeros), |_, _, _| Sum(1u64)).run().0"),
    ("`KVSet::split`", "kv_map(Nth::<false>(zeros), |_, _, _| Sum(1u64)).run().0"),
];

const READS: &str = "zeros.get(0)";
const READS_IF_LONG: &str = "if zeros.len() > 32 { zeros.get(0) } else { 0 }";

fn source(job: &str, zero: &str) -> String {
    PROGRAM.replace("JOB", &job.replace("GATHER", GATHER)).replace("ZERO", zero)
}

fn count(job: &str, zero: &str, keys: u64, flags: &str) -> Result<Finished<Args, u64>> {
    let load = |memory: &mut Memory| Args { zeros: memory.zeros(keys), table: memory.hash_table(keys, None) };
    run_text(&source(job, zero), flags, load)
}

/// Returns whether it was a fault, and not a refusal.
#[track_caller]
fn assert_stopped((code, job): (&str, &str), zero: &str, flags: &str) -> bool {
    let error = count(job, zero, KEYS, flags).err().unwrap_or_else(|| panic!("{code} has waited: {flags}"));
    let message = format!("{error:#}");
    assert!(message.contains(&format!("{code} must not wait")), "{flags}: {message}");
    assert!(message.contains("program.rs:2,") || message.ends_with("program.rs:2"), "{flags}: {message}");
    error.is::<Fault>()
}

#[test]
fn each_kind_is_refused_if_it_always_waits() {
    for kind in FORBIDDEN {
        assert!(!assert_stopped(kind, READS, FLAGS), "{kind:?}");
    }
}

#[test]
fn a_wait_is_found_through_calls_and_in_a_table() {
    let job =
        "GATHER #[inline(never)] fn first(table: HashTable<u64, u64>) -> u64 { table.get(0).unwrap_or(0) }
        kv_map_shuffle_reduce(scatter, gather.combine(move |a, b| a + b + first(table))).1.0";
    let message = format!("{:#}", count(job, "0", KEYS, FLAGS).err().expect("it is stopped"));
    let line = 1 + source(job, "0").lines().position(|line| line.contains("fn first")).unwrap();
    assert!(message.contains("a combiner must not wait"), "{message}");
    assert!(message.contains(&format!("program.rs:{line}")), "{message}");
}

#[test]
fn a_wait_on_some_paths_is_a_fault_only_when_one_is_taken() {
    let (_, job) = FORBIDDEN[0];
    assert!(assert_stopped(FORBIDDEN[0], READS_IF_LONG, FLAGS));
    assert_eq!(count(job, READS_IF_LONG, 32, FLAGS).unwrap().answer, 32);
}

#[test]
fn code_that_can_only_panic_or_print_gets_no_guards() {
    let (folder, (_, job)) = (tempfile::tempdir().unwrap(), FORBIDDEN[0]);
    let has_guards = |zero| {
        let path = folder.path().join("program.rs");
        std::fs::write(&path, source(job, zero)).unwrap();
        let firmware = kvmsr_toolchain::build_firmware(&path, Binding::default()).unwrap();
        let statics = Vec::from_iter(firmware.statics().iter().flat_map(|word| word.to_le_bytes()));
        String::from_utf8_lossy(&statics).contains("must not wait")
    };
    assert!(has_guards(READS_IF_LONG));
    assert!(!has_guards(r#"println!("{}", zeros.len()); assert!(!zeros.is_empty(), "none"); 0"#));
}

#[test]
fn a_maps_placement_and_a_dense_sets_length_may_wait() {
    let job = "kv_map(Dense(zeros), |_, _, _| Sum(1u64)).run().0
        + kv_map(zeros, |_, _, _| Sum(1u64)).get_map_loc(move |key| key + zero(zeros)).run().0";
    assert_eq!(count(job, READS, 500, FLAGS).unwrap().answer, 1000);
}

#[test]
#[ignore = "long"]
fn each_kind_is_stopped_under_every_binding_and_with_debug() {
    for (binding, debug) in Binding::ALL.iter().flat_map(|binding| [(binding, ""), (binding, "--debug")]) {
        let flags = format!("{FLAGS} --binding {} {debug}", binding.name());
        // Only `dynamic` calls `split`.
        for &(code, job) in &FORBIDDEN[..if *binding == Binding::Dynamic { 6 } else { 5 }] {
            assert!(!assert_stopped((code, job), READS, &flags), "{code}: {flags}");
            assert!(assert_stopped((code, job), READS_IF_LONG, &flags), "{code}: {flags}");
            assert_eq!(count(job, READS_IF_LONG, 32, &flags).unwrap().answer, 32, "{code}: {flags}");
        }
    }
}
