//! What a run says of a user's program.

use std::fs;
use std::io::Write;

use clap::Parser;
use kvmsr_report::summary;
use serde_json::Value;

use super::*;
use crate::{Facts, Memory};

#[derive(Parser)]
struct Invocation {
    #[command(flatten)]
    run: RunFlags,
}

/// It returns the threads that its lane may run. Its tasks have a local array of `WORDS` words.
const PROGRAM: &str = r#"use kvmsr_firmware::prelude::*;
pub fn main(address: u64) -> u64 {
    kv_map(Array::<u64>::at(address, 1), |_, _, word| _ = core::hint::black_box(&mut [word; WORDS])).run();
    let threads;
    unsafe { core::arch::asm!("csrr {}, 0xcc5", out(reg) threads) };
    threads
}"#;

macro_rules! application {
    ($name:ident { $($check:item)? }) => {
        struct $name;

        impl Application for $name {
            type Args = u64;
            type Answer = u64;
            type Output = u64;

            fn load(&self, memory: &mut Memory) -> u64 {
                memory.zeros::<u64>(1).address(0)
            }

            fn read_back(&self, _: &Memory, _: u64, threads: u64) -> u64 {
                threads
            }

            fn write(&self, threads: &u64, file: &mut dyn Write) -> Result<()> {
                Ok(write!(file, "{threads}")?)
            }

            fn facts(&self, _: &u64) -> Facts {
                Facts::from_iter([("title".into(), "a \"b\"\x1b[2J".into())])
            }

            $($check)?
        }
    };
}

application!(NoCheck {});
application!(SilentCheck { fn check(&self, _: &u64, _: &mut Check) {} });
application!(FailsAndSkips {
    fn check(&self, _: &u64, check: &mut Check) {
        check.fail("it is wrong");
        check.skip();
    }
});

fn firmware(local_words: u64) -> Result<Firmware> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("program.rs");
    fs::write(&path, PROGRAM.replace("WORDS", &local_words.to_string()))?;
    kvmsr_toolchain::build_firmware(&path, Binding::default())
}

fn checked<A: Application>(app: A, local_words: u64) -> Checked<A::Output> {
    let flags = Invocation::parse_from(["own", "--lanes", "1"]).run;
    let (target, firmware) = (flags.machine.target().unwrap(), firmware(local_words).unwrap());
    Loaded::new(&Platform::default(), "own", &app, target, flags.binding, &firmware).unwrap().run().unwrap()
}

#[test]
fn a_run_without_a_check_succeeds_and_is_unchecked_in_each_file() {
    let folder = tempfile::tempdir().unwrap();
    let [report, page, output] =
        ["r.json", "p.html", "o.txt"].map(|name| format!("{}/{name}", folder.path().display()));
    let words = ["own", "--lanes", "1", "--report", &report, "--html", &page, "--output", &output];
    let flags = Invocation::parse_from(words).run;
    assert!(application(&Platform::default(), "own", &flags, || Ok(NoCheck), || firmware(1)).unwrap());

    let [report, page, output] = [report, page, output].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap()["check"], "unchecked");
    assert!(page.contains(">unchecked</b>") && !page.contains("check pass"));
    assert_eq!(output, "128");
}

#[test]
fn the_summary_gives_the_verdict_and_text_without_quotes() {
    let reports = [checked(NoCheck, 1), checked(SilentCheck, 1), checked(FailsAndSkips, 1)];
    for (run, verdict) in reports.iter().zip(["unchecked", "check pass", "check fail"]) {
        let text = summary::text(&run.report);
        assert!(
            text.contains(&format!("binding: {verdict}\n  title         a \"b\"\\u{{1b}}[2J\n")),
            "{text}"
        );
    }
}

#[test]
fn the_report_has_the_threads_in_use_and_the_summary_says_when_stacks_cut_them() {
    for (local_words, threads) in [(1, 128), (1024, 4)] {
        let Checked { report, output, .. } = checked(NoCheck, local_words);
        assert_eq!(output, Some(threads));
        assert_eq!(serde_json::to_value(&report).unwrap()["threads_in_use"], threads);
        let text = summary::text(&report);
        assert_eq!(text.contains("threads"), threads < 128, "{text}");
        assert_eq!(
            text.contains("4 of 128 in each lane, as each has a stack of 8,"),
            threads < 128,
            "{text}"
        );
    }
}
