//! The sizes and encodings that benches use, as Verilog macros.

use heck::ToShoutySnakeCase;
use kvmsr_hdl::MachineConfig;
use kvmsr_isa::Field;
use kvmsr_isa::instruction::Kind;
use kvmsr_isa::merge::{Drain, MergeOp};
use kvmsr_isa::message::{Class, EventWord, HOST_LANE, Header, Net};

pub const FILE: &str = "definitions.svh";
/// The slots of the merge unit that is proved.
pub const MERGE_ROWS: u64 = 4;

pub fn text(config: &MachineConfig) -> String {
    let mut numbers = vec![("host_lane".into(), HOST_LANE), ("kind_bits".into(), Kind::BITS.into())];
    numbers.extend(config.entries().into_iter().map(|(key, value)| (key.name.into(), value)));
    numbers.extend(Kind::ALL.iter().map(|&kind| (format!("kind_{kind:?}"), kind as u64)));
    numbers.push(("net_event".into(), Net::Event as u64));
    numbers.extend([("merge_rows".into(), MERGE_ROWS), ("merge_op_add".into(), MergeOp::Add as u64)]);
    numbers.extend(Drain::ALL.iter().map(|&drain| (format!("drain_{drain:?}"), drain as u64)));
    let pair = EventWord {
        class: Class::Reduce,
        thread: MergeOp::Add as u64,
        count: 2,
        live: true,
        ..EventWord::unpack(0)
    };
    let words = [
        ("pair_header", Header { valid: true, last: true, net: Net::Event, ..Header::default() }.pack()),
        ("pair_event", pair.pack()),
        ("pair_in_transit", EventWord { generation: 1, ..pair }.pack()),
    ];
    let numbers = numbers.into_iter().map(|(name, value): (String, u64)| (name, value.to_string()));
    let ranges = Field::placed(Header::FIELDS)
        .map(|(field, low)| (format!("header_{}", field.name), format!("{}:{low}", low + field.bits - 1)));
    numbers
        .chain(words.map(|(name, word)| (name.into(), format!("64'h{word:x}"))))
        .chain(ranges)
        .map(|(name, value)| format!("`define {} {value}\n", name.to_shouty_snake_case()))
        .collect()
}
