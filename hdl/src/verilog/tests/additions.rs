//! What the exporter adds to a design: documentation, assertions and narrowings.

use super::{assert_has, text_of};
use crate::prelude::*;
use crate::verilog::{ASSERTIONS_BEGIN, Narrowing, export_narrowed};

fn tally() -> Tally {
    Tally::new("sample", 4)
}

#[test]
fn a_module_and_its_ports_keep_their_documentation() {
    let text = text_of(tally()).unwrap();
    assert_has(&text, "so they may settle late in the cycle.\nmodule kvmsr_tally_sample (");
    assert_has(&text, "    /// A bit for each count.\n    input  wire [3:0] up,");
}

#[test]
fn an_assertion_is_named_and_hidden_from_synthesis() {
    let text = text_of(tally()).unwrap();
    let (logic, checks) = text.split_once(ASSERTIONS_BEGIN).unwrap();
    assert!(!logic.contains("never_overflows"), "{logic}");
    // It holds on a path that does not assign it.
    assert_has(checks, "never_overflows = 1'd1;");
    assert_has(checks, "never_overflows = never_overflows && !(|(rising & full));");
    assert_has(checks, "if (!reset) begin : assert_never_overflows assert (never_overflows); end");
}

#[test]
fn a_narrowing_fixes_bits_and_must_name_a_net() {
    let narrowed = |module, net: &str| {
        let narrowing = Narrowing { module, net: net.into(), kept: 0b0011, set: 0b1000 };
        let verilog = export_narrowed(tally(), &[narrowing]).map_err(|error| error.to_string())?;
        Ok::<String, String>(verilog.files.into_values().collect())
    };
    assert_has(&narrowed("tally_sample", "changing").unwrap(), "changing = ((up ^ down) & 4'd3) | 4'd8;");
    assert_has(&narrowed("tally_sample", "gone").unwrap_err(), "nothing assigns `gone`");
    assert_has(&narrowed("gone", "changing").unwrap_err(), "is absent");
}
