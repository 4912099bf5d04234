//! Finds small faults that one line of the exported Verilog could have, and plants them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use kvmsr_hdl::verilog::{ASSERTIONS_BEGIN, Port, Verilog};
use kvmsr_toolchain::cache::sha256;
use regex::Regex;

/// The input that turns one fault on. At zero there is none.
pub const SELECTOR: &str = "mutant";
const SELECTOR_BITS: usize = 16;

const SWAPS: [(&str, &str); 17] = [
    (" == ", " != "),
    (" != ", " == "),
    (" && ", " || "),
    (" || ", " && "),
    (" & ", " | "),
    (" | ", " & "),
    (" ^ ", " | "),
    (" + ", " - "),
    (" - ", " + "),
    (" << ", " >> "),
    (" >> ", " << "),
    (" >>> ", " >> "),
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" >= ", " > "),
    ("~", ""),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// Each splits a line into what comes before an expression, the expression, and the rest.
static CONDITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^( *(?:end else )?if \()(.+)(\) begin)$"));
static ASSIGNMENT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^( *(?:assign |[^=]*: )?\w+(?:\[[^=]*\])? <?= )(.+)(;)$"));
static NEGATION: LazyLock<Regex> = LazyLock::new(|| pattern(r"![\w(]"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"'d(\d+)"));
static TARGET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ *(\w+) <= "));
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^module kvmsr_\w+ \($"));
static INSTANCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^ +kvmsr_\w+ \w+ \($"));

#[derive(Clone, Debug)]
pub struct Fault {
    /// It stays the same while its line does.
    pub name: String,
    pub file: String,
    /// From 1.
    pub line: usize,
    pub before: String,
    /// The expression that takes the place of the line's own.
    wrong: String,
}

fn split(line: &str) -> Option<[&str; 3]> {
    Some(CONDITION.captures(line).or_else(|| ASSIGNMENT.captures(line))?.extract().1)
}

/// What a slip could have made of the line's expression.
fn wrong_expressions(line: &str) -> Vec<String> {
    let Some([_, right, _]) = split(line) else { return Vec::new() };
    let replace =
        |at: usize, length: usize, new: &str| format!("{}{new}{}", &right[..at], &right[at + length..]);
    let mut wrong = Vec::new();
    for (old, new) in SWAPS {
        wrong.extend(right.match_indices(old).map(|(at, _)| replace(at, old.len(), new)));
    }
    wrong.extend(NEGATION.find_iter(right).map(|found| replace(found.start(), 1, "")));
    for digits in NUMBER.captures_iter(right).filter_map(|number| number.get(1)) {
        let number = digits.as_str().parse::<u128>().ok();
        wrong.extend(number.map(|number| replace(digits.start(), digits.len(), &(number ^ 1).to_string())));
    }
    // A register that keeps its value has lost the statement.
    wrong.extend(TARGET.captures(line).map(|found| found[1].to_string()));
    if CONDITION.is_match(line) {
        wrong.extend(["1'd0", "1'd1"].map(String::from));
    } else if wrong.is_empty() {
        wrong.push(format!("({right}) ^ 1'd1"));
    }
    wrong
}

/// The lines that the design wrote, with their numbers, but for its comments and assertions. The exporter adds
/// the resets, and zeroes for the variables at the top of a clocked block.
fn own_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (mut is_reset, mut variables) = (false, 0);
    let logic = (1..).zip(text.lines()).take_while(|&(_, line)| line != ASSERTIONS_BEGIN);
    logic.filter(|(_, line)| !line.trim_start().starts_with("//")).filter(move |&(_, line)| {
        is_reset = line == "        if (reset) begin" || (is_reset && line != "    end");
        if line.starts_with("        reg ") && !line.contains("unused") {
            variables += 1;
        } else if variables > 0 && line.contains(" = ") {
            variables -= 1;
            return false;
        }
        !is_reset && !line.contains("unused") && !line.contains("localparam")
    })
}

fn all_in(file: &str, text: &str) -> Vec<Fault> {
    let (mut faults, mut repeats) = (Vec::new(), HashMap::new());
    for (line, before) in own_lines(text) {
        let repeat = *repeats.entry(before.trim()).and_modify(|count| *count += 1).or_insert(0);
        faults.extend(wrong_expressions(before).into_iter().map(|wrong| {
            let hash = sha256(format!("{} {repeat} {wrong}", before.trim()));
            let name = format!("{}-{}", file.trim_start_matches("kvmsr_").trim_end_matches(".v"), &hash[..6]);
            Fault { name, file: file.into(), line, before: before.into(), wrong }
        }));
    }
    faults
}

/// Draws from each file half the square root of the faults that it could have, one at most on a line.
/// So small modules are not left out, and unrolled loops do not take over.
pub fn draw(files: &BTreeMap<String, String>, seed: u64) -> Vec<Fault> {
    let mut drawn = Vec::new();
    for (file, text) in files {
        let (mut faults, mut lines) = (all_in(file, text), HashSet::new());
        let share = faults.len().isqrt().div_ceil(2);
        faults.sort_by_cached_key(|fault| sha256(format!("{seed} {}", fault.name)));
        drawn.extend(faults.into_iter().filter(|fault| lines.insert(fault.line)).take(share));
    }
    drawn.sort_by(|first, second| (&first.file, first.line).cmp(&(&second.file, second.line)));
    drawn
}

impl Fault {
    /// The line with the fault, in force while `condition` holds.
    fn planted(&self, condition: &str) -> String {
        let [start, right, end] = split(&self.before).expect("it was found by this pattern");
        // Braces keep the width and the sign of each side to itself.
        format!("{start}{condition} ? {{{}}} : {{{right}}}{end}", self.wrong)
    }

    pub fn after(&self) -> String {
        let [start, _, end] = split(&self.before).expect("it was found by this pattern");
        format!("{start}{}{end}", self.wrong)
    }

    /// The text of its file, with the fault always in force.
    pub fn applied_to(&self, text: &str) -> String {
        edit(text, |line, _| (line == self.line).then(|| self.planted("1'd1")))
    }
}

fn edit(text: &str, change: impl Fn(usize, &str) -> Option<String>) -> String {
    (1..).zip(text.lines()).map(|(number, line)| change(number, line).unwrap_or(line.into()) + "\n").collect()
}

/// The design with every fault in it. The selector turns on the one at its place in the list, from 1.
/// A machine of other sizes gets each fault whose line it shares.
pub fn plant(verilog: &Verilog, faults: &[Fault]) -> Verilog {
    let mut planted = verilog.clone();
    planted.ports.push(Port { name: SELECTOR.into(), bits: SELECTOR_BITS, is_input: true });
    for (file, text) in &mut planted.files {
        let faulty = edit(text, |line, before| {
            let is_here = |fault: &Fault| fault.line == line && fault.file == *file && fault.before == before;
            let index = faults.iter().position(is_here)?;
            Some(faults[index].planted(&format!("({SELECTOR} == {SELECTOR_BITS}'d{})", index + 1)))
        });
        let port = format!(
            "/* verilator lint_off WIDTH */ /* verilator lint_off UNUSED */ \
            /* verilator lint_off UNSIGNED */ /* verilator lint_off CMPCONST */ \
            $0 input wire [{}:0] {SELECTOR},",
            SELECTOR_BITS - 1
        );
        let faulty = HEADING.replace(&faulty, port);
        *text = INSTANCE.replace_all(&faulty, format!("$0 .{SELECTOR}({SELECTOR}),")).into();
    }
    planted
}
