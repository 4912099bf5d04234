//! Named assertions.

use kvmsr_export::ASSERTION_MARK;
use rust_hdl::prelude::*;

/// A claim that must hold in every cycle, outside a reset: `self.never_overflows.next = !full || !push`.
///
/// It is checked only on the paths that assign it. The exporter prints it as an `assert` under the
/// field's name, which synthesis does not see.
#[derive(Default)]
pub struct Assertion {
    pub next: Bit,
}

impl Logic for Assertion {
    fn update(&mut self) {}
}

impl Block for Assertion {
    super::passive_block!();

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        Signal::<Local, Bit>::default().accept(&format!("{ASSERTION_MARK}{name}"), probe);
    }
}
