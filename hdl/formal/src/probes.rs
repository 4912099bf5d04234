//! What the proofs add to the exported Verilog. None of it changes the logic.

/// No proof looks into a larger RAM.
const MOST_WORDS: usize = 256;

pub fn added_to(text: &str) -> String {
    let changed = |line: &str| probed(line).or_else(|| labelled(line)).unwrap_or_else(|| line.into());
    text.lines().map(|line| changed(line) + "\n").collect()
}

/// Beside a RAM's array, wires with bit 0 of every word and with all bits, so that induction can say what the RAM holds.
fn probed(line: &str) -> Option<String> {
    let ["reg", width, array, range] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
    let last: usize = range.strip_prefix("[0:")?.strip_suffix("];")?.parse().ok()?;
    if last >= MOST_WORDS {
        return None;
    }
    let top_bit: usize = width.strip_prefix('[')?.strip_suffix(":0]")?.parse().ok()?;
    let wire = |name: &str, bits: usize, part: &str| {
        let words: Vec<String> = (0..=last).rev().map(|word| format!("{array}[{word}]{part}")).collect();
        format!("wire [{}:0] {name}_of_{array} = {{{}}};", bits * (last + 1) - 1, words.join(", "))
    };
    Some(format!("{line} {} {}", wire("low_bits", 1, "[0]"), wire("all", top_bit + 1, "")))
}

/// Yosys names an assertion only by a label, which Icarus 11 does not take, so the export has none.
fn labelled(line: &str) -> Option<String> {
    let (start, rest) = line.split_once(" assert (")?;
    let (name, _) = rest.split_once(')')?;
    Some(format!("{start} holds_{name}: assert ({rest}"))
}
