//! For a test that lacks a tool or outside data.

use std::io::Write;

/// `make test` and `make regress` count these lines. `eprintln!` would not do, as the harness hides what a passing test prints.
pub fn skip(reason: &str) {
    let line = format!("skipped: {reason} ({})\n", std::thread::current().name().unwrap_or_default());
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}
