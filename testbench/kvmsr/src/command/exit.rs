//! From a command's result to its exit status.

use std::io::ErrorKind;
use std::process::ExitCode;

use anyhow::Result;
use kvmsr_sim::{Models, Platform, as_leader};

/// The check failed or the machine faulted.
const FAILED: u8 = 1;
/// The command line or the input was bad.
const REFUSED: u8 = 2;

/// Under `mpirun`, only the first rank runs `command`.
pub fn conclude(models: Option<Models>, command: impl FnOnce(&Platform) -> Result<bool>) -> ExitCode {
    let lead = |ranks| exit_code(command(&Platform { models: models.clone(), ranks, top: None }));
    as_leader(models.as_ref(), lead).unwrap_or_else(|error| exit_code(Err(error)))
}

fn exit_code(passed: Result<bool>) -> ExitCode {
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => FAILED.into(),
        // A reader such as `head` has all that it wants.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("kvmsr: {error:#}");
            REFUSED.into()
        }
    }
}
