//! Finds the key of a task on its stack.

use kvmsr_isa::host::KeyTag;
use kvmsr_toolchain::Firmware;

/// The innermost key that `note_key!` left, as Rust would write it. The stack starts at `sp`.
pub fn find(firmware: &Firmware, sp: u64, stack: &[u64]) -> Option<String> {
    let mut words = stack.iter().zip((sp..).step_by(8));
    let place = words.position(|(&word, address)| KeyTag::unpack(word).mark == KeyTag::mark_at(address))?;
    let tag = KeyTag::unpack(stack[place]);
    let words = stack[place + 1..].get(..tag.key_bytes.div_ceil(8) as usize)?;
    let name = firmware.text(tag.name, tag.name_bytes)?;
    if name.ends_with("::Inherited") {
        return words.first().filter(|&&key| key != u64::MAX).map(u64::to_string);
    }

    let unused_bits = 64 - 8 * tag.key_bytes.clamp(1, 8);
    let show = |&word: &u64| match name.trim_start_matches(['[', '(']).get(..2) {
        Some("f6") => format!("{:?}", f64::from_bits(word)),
        Some("i6" | "i3" | "i1" | "i8") => ((word << unused_bits) as i64 >> unused_bits).to_string(),
        _ => (word << unused_bits >> unused_bits).to_string(),
    };
    let list = words.iter().map(show).collect::<Vec<_>>().join(", ");
    Some(match (name.chars().next(), name.rsplit_once("::")) {
        (Some('['), _) => format!("[{list}]"),
        (Some('('), _) => format!("({list})"),
        (_, Some((_, record))) => format!("{record}({list})"),
        _ => list,
    })
}
