//! The tables of `docs/isa.md` come from this crate. `KVMSR_REWRITE_DOCS=1` writes them anew.

use kvmsr_isa::Field;
use kvmsr_isa::csr::Csr;
use kvmsr_isa::host::Cause;
use kvmsr_isa::instruction::INSTRUCTIONS;
use kvmsr_isa::merge::{Drain, MergeCache, MergeOp};
use kvmsr_isa::message::{Class, EventWord, GlobalAddress};

fn table(heading: &str, rows: impl Iterator<Item = String>) -> String {
    let rule = "|---".repeat(heading.split('|').count());
    format!("| {heading} |\n{rule}|\n{}", rows.map(|row| format!("| {row} |\n")).collect::<String>())
}

fn layout(fields: &[Field]) -> String {
    let rows = Field::placed(fields)
        .map(|(field, low)| format!("{}:{low} | `{}` | {}", low + field.bits - 1, field.name, field.meaning));
    table("Bits | Field | Meaning", rows)
}

fn tables() -> [(&'static str, String); 9] {
    let classes =
        Class::ALL.iter().map(|&class| format!("{} | {class:?} | {}", class as u8, class.meaning()));
    let csrs = Csr::ALL.iter().map(|csr| format!("`{:#05x}` | `{csr:?}` | {}", csr.number(), csr.meaning()));
    let causes = Cause::ALL.iter().skip(1).map(|&cause| format!("{} | {}", cause as u8, cause.meaning()));
    let operations = MergeOp::ALL.iter().map(|&op| format!("{} | {op:?} | {}", op as u8, op.meaning()));
    let drains = Drain::ALL.iter().map(|&drain| format!("{} | {drain:?} | {}", drain as u8, drain.meaning()));
    let encodings = INSTRUCTIONS.chunks(2).map(|rows| {
        let cells =
            rows.iter().map(|row| format!("`{}` | `{:08x}` | `{:08x}`", row.name, row.mask, row.bits));
        cells.collect::<Vec<_>>().join(" | ")
    });
    [
        ("address", layout(GlobalAddress::FIELDS)),
        ("event word", layout(EventWord::FIELDS)),
        ("classes", table("Code | Class | Meaning", classes)),
        ("csrs", table("Number | Name | Meaning", csrs)),
        ("operations", table("Code | Operation | The value that is kept", operations)),
        ("cache", layout(MergeCache::FIELDS)),
        ("drains", table("Code | Drain | Gives up", drains)),
        ("causes", table("Code | Cause", causes)),
        ("encodings", table("Name | Mask | Bits | Name | Mask | Bits", encodings)),
    ]
}

#[test]
fn the_manual_has_the_current_tables() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/isa.md");
    let written = std::fs::read_to_string(path).unwrap();
    let mut current = written.clone();
    for (name, table) in tables() {
        let mark = format!("<!-- {name} -->\n");
        let start = current.find(&mark).expect(name) + mark.len();
        let end = start + current[start..].find("<!-- end -->").unwrap();
        current.replace_range(start..end, &table);
    }
    if std::env::var_os("KVMSR_REWRITE_DOCS").is_some() {
        return std::fs::write(path, current).unwrap();
    }
    assert!(written == current, "docs/isa.md is stale; run this test with KVMSR_REWRITE_DOCS=1");
}
