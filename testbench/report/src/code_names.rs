//! Names for a program's instructions and handlers.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_toolchain::{Firmware, Frame, is_library};

/// What only leads into a handler, or lies within many.
const PLUMBING: [&str; 4] = ["library/", "/rustc/", "hdl/isa/", "kvmsr-firmware/src/event/thread.rs"];
/// So is all of this folder, but for the file that has the program's entry point.
const RAW: [&str; 2] = ["kvmsr-firmware/src/raw/", "symbols.rs"];
/// A handler has begun its own work by then.
const PROLOGUE: usize = 48;

pub struct CodeNames(Vec<Vec<Frame>>);

fn is_plumbing(frame: &Frame) -> bool {
    let is_raw = frame.line.strip_prefix(RAW[0]).is_some_and(|file| !file.starts_with(RAW[1]));
    is_raw || PLUMBING.iter().any(|start| frame.line.starts_with(start))
}

impl CodeNames {
    pub fn of(firmware: &Firmware) -> Self {
        Self(firmware.frames())
    }

    /// The program's own line if the instruction has one, and otherwise the library's.
    pub fn line(&self, instruction: usize) -> Option<&str> {
        let frames = self.0.get(instruction)?;
        let own = frames.iter().find(|frame| !is_library(&frame.line));
        Some(&own.or(frames.iter().find(|frame| !is_plumbing(frame))).or(frames.last())?.line)
    }

    pub fn handler(&self, label: u64) -> String {
        let opening = self.0.iter().skip(label as usize).take(PROLOGUE);
        let frame = opening.flat_map(|frames| frames.iter().rev().find(|frame| !is_plumbing(frame))).next();
        let address = CODE_BASE + 4 * label;
        frame.map_or(format!("{address:#x}"), |Frame { function, line, .. }| {
            let place = line.rsplit('/').next().unwrap_or(line);
            format!(
                "{} ({place}, {address:#x})",
                if function.starts_with('{') { "closure" } else { function }
            )
        })
    }
}
