//! Finds small faults that one line of the exported Verilog could have.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use kvmsr_hdl::verilog::ASSERTIONS_BEGIN;
use kvmsr_toolchain::cache::sha256;
use regex::Regex;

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

#[derive(Clone, Debug)]
pub struct Fault {
    /// It stays the same while its line does.
    pub name: String,
    pub file: String,
    /// From 1.
    pub line: usize,
    pub before: String,
    /// How many lines of its file with the same text come before it.
    pub repeat: usize,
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

/// Those lines, each with its number and with how many like it come before it.
pub fn counted_lines(text: &str) -> impl Iterator<Item = (usize, &str, usize)> {
    let mut repeats = HashMap::new();
    own_lines(text).map(move |(number, line)| {
        (number, line, *repeats.entry(line.trim()).and_modify(|count| *count += 1).or_insert(0))
    })
}

fn all_in(file: &str, text: &str) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (line, before, repeat) in counted_lines(text) {
        faults.extend(wrong_expressions(before).into_iter().map(|wrong| {
            let hash = sha256(format!("{} {repeat} {wrong}", before.trim()));
            let name = format!("{}-{}", file.trim_start_matches("kvmsr_").trim_end_matches(".v"), &hash[..6]);
            Fault { name, file: file.into(), line, before: before.into(), repeat, wrong }
        }));
    }
    faults
}

/// Draws so many, one at most on a line. Each file's share follows the square root of the faults that it could have.
/// So small modules are not left out, and unrolled loops do not take over.
pub fn draw(files: &BTreeMap<String, String>, count: usize, seed: u64) -> Vec<Fault> {
    let candidates = files.iter().map(|(file, text)| {
        let (mut faults, mut lines) = (all_in(file, text), HashSet::new());
        let weight = (faults.len() as f64).sqrt();
        faults.sort_by_cached_key(|fault| sha256(format!("{seed} {}", fault.name)));
        faults.retain(|fault| lines.insert(fault.line));
        (1..).zip(faults).map(move |(rank, fault): (u32, Fault)| ((f64::from(rank) - 0.5) / weight, fault))
    });
    let mut candidates = Vec::from_iter(candidates.flatten());
    candidates.sort_by(|first, second| first.0.total_cmp(&second.0));
    let mut drawn = Vec::from_iter(candidates.into_iter().take(count).map(|(_, fault)| fault));
    drawn.sort_by(|first, second| (&first.file, first.line).cmp(&(&second.file, second.line)));
    drawn
}

impl Fault {
    /// The line with the fault, in force while `condition` holds.
    pub fn planted(&self, condition: &str) -> String {
        let [start, right, end] = split(&self.before).expect("it was found by this pattern");
        // Braces keep the width and the sign of each side to itself.
        format!("{start}{condition} ? {{{}}} : {{{right}}}{end}", self.wrong)
    }

    pub fn after(&self) -> String {
        let [start, _, end] = split(&self.before).expect("it was found by this pattern");
        format!("{start}{}{end}", self.wrong)
    }
}
