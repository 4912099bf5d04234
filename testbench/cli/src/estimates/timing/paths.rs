//! From OpenSTA's pins to the names of registers.

use std::collections::HashSet;

use serde::Serialize;

/// How many a report keeps for each tile.
const KEPT: usize = 40;

/// The longest path into one pin, set-up included.
pub struct Arrival {
    pub ns: f64,
    start: String,
    pub end: String,
}

impl Arrival {
    /// Reads what `paths.tcl` prints.
    pub fn parse(listing: &str) -> Vec<Self> {
        let parse = |line: &str| {
            let mut words = line.strip_prefix("path ")?.split(' ');
            Some(Self {
                ns: words.next()?.parse().ok()?,
                start: words.next()?.into(),
                end: words.next()?.into(),
            })
        };
        listing.lines().filter_map(parse).collect()
    }
}

#[derive(Serialize)]
pub struct TimedPath {
    pub fo4: f64,
    pub ns: f64,
    /// A register, a RAM or a port.
    pub from: String,
    pub to: String,
}

/// The longest first, with one for all the bits of a register, and for all the copies of a module.
pub fn longest(mut arrivals: Vec<Arrival>, fo4_ns: f64) -> Vec<TimedPath> {
    arrivals.sort_by(|first, second| second.ns.total_cmp(&first.ns).then_with(|| first.end.cmp(&second.end)));
    let name = |Arrival { ns, start, end }| TimedPath {
        fo4: ns / fo4_ns,
        ns,
        from: register(&start),
        to: register(&end),
    };
    let mut seen = HashSet::new();
    let is_new = |path: &TimedPath| seen.insert(path.to.replace(|letter: char| letter.is_ascii_digit(), ""));
    arrivals.into_iter().map(name).filter(is_new).take(KEPT).collect()
}

/// The name that a pin's register, RAM port or port has in the Verilog.
fn register(pin: &str) -> String {
    let name = pin.replace('\\', "").replace('/', ".");
    // Yosys names a flip-flop after its bit, and then its type.
    let name = name.split(['[', '$']).next().unwrap_or_default();
    name.trim_end_matches(".clock").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bits_and_copies_share_a_row() {
        let listing = r"Warning: nothing
path 0.5 rx[3] input_1/head\[0\]$_DFF_P_/D
path 0.75 a.ram/clock input_12/head\[7\]$_DFF_P_/D
path 0.25 busy$_DFF_P_/CLK a.ram/write_data[9]
";
        let rows = longest(Arrival::parse(listing), 0.25);
        let rows: Vec<_> = rows.iter().map(|path| (path.fo4, &*path.from, &*path.to)).collect();
        assert_eq!(rows, [(3.0, "a.ram", "input_12.head"), (1.0, "busy", "a.ram.write_data")]);
    }
}
