//! Which of a design's outputs mean something, and when.

use std::collections::BTreeMap;

use kvmsr_isa::Field;
use kvmsr_isa::message::Header;

use super::graph::{Graph, Literal};

/// Nothing in a machine reads these. Only lock step and the profile do.
const TRACES: [&str; 2] = ["trace_", "tap_"];

/// Each bit of each port, but zero while the port's handshake says that it carries nothing.
pub fn observed(graph: &mut Graph, ports: &BTreeMap<&str, Vec<Literal>>) -> Vec<Literal> {
    let mut observed = Vec::new();
    for (&name, bits) in ports.iter().filter(|(name, _)| !TRACES.iter().any(|trace| name.starts_with(trace)))
    {
        let is_meant = guard(graph, ports, name);
        for (index, &bit) in bits.iter().enumerate() {
            let is_meant = if name.ends_with("_header") { guard_in_header(bits, index) } else { is_meant };
            observed.push(graph.and(is_meant, bit));
        }
    }
    observed
}

fn guard(graph: &mut Graph, ports: &BTreeMap<&str, Vec<Literal>>, name: &str) -> Literal {
    let first_bit = |name: &str| ports.get(name).map(|bits| bits[0]);
    let is_handshake = name.ends_with("valid") || name.ends_with("ready");
    let mut valids =
        ports.keys().filter(|valid| valid.strip_suffix("valid").is_some_and(|start| name.starts_with(start)));
    let header = name.rsplit_once("_word").and_then(|(link, _)| first_bit(&format!("{link}_header")));
    match name {
        "sdram_data" => ports["sdram_drives"][0],
        "sdram_bank" | "sdram_address" => {
            graph.any(["ras", "cas", "we"].map(|pin| !ports[&*format!("sdram_{pin}_n")][0]))
        }
        _ => valids
            .next()
            .filter(|_| !is_handshake)
            .and_then(|valid| first_bit(valid))
            .or(header)
            .unwrap_or(!Literal::FALSE),
    }
}

/// A header is a flit's and a credit's, and each has a bit that says whether it is there.
fn guard_in_header(bits: &[Literal], index: usize) -> Literal {
    let placed = || Field::placed(Header::FIELDS).map(|(field, low)| (field.name, low as usize));
    let flag = |wanted| bits[placed().find(|&(name, _)| name == wanted).expect("a field of the header").1];
    let (field, _) = placed().take_while(|&(_, low)| low <= index).last().expect("a field starts at 0");
    flag(if field.starts_with("credit") { "credit" } else { "valid" })
}
