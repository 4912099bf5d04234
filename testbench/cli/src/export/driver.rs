//! The C driver of `kvmsr_axi`, and the headers that give it the machine's definitions.

use heck::ToShoutySnakeCase;
use kvmsr_isa::Field;
use kvmsr_isa::axi::{Condition, IDENTITY, Register};
use kvmsr_isa::host::{Cause, Command, Notice, Piece, Verb};
use kvmsr_isa::image::{FORMAT, Fact, MAGIC, Section};
use kvmsr_isa::message::{Cargo, EventWord, GlobalAddress, Header, MAX_OPERANDS};

/// The text of each, by its name.
pub fn files() -> [(String, String); 4] {
    [
        ("kvmsr_axi.h", register_header()),
        ("kvmsr_protocol.h", protocol_header()),
        ("kvmsr_driver.h", include_str!("kvmsr_driver.h").into()),
        ("kvmsr_driver.c", include_str!("kvmsr_driver.c").into()),
    ]
    .map(|(name, text)| (name.into(), text))
}

fn define(name: String, meaning: &str, value: u64) -> String {
    format!("/* {meaning} */\n#define KVMSR_{} {value:#04x}u\n", name.to_shouty_snake_case())
}

fn register_header() -> String {
    let offsets =
        Register::ALL.iter().map(|&own| define(format!("Reg{own:?}"), own.meaning(), 4 * own as u64));
    let bits =
        Condition::ALL.iter().map(|&own| define(format!("Status{own:?}"), own.meaning(), 1 << own as u64));
    format!(
        "/* Generated from kvmsr_isa::axi. The registers of kvmsr_axi are 32 bits wide, at these byte offsets. */\n\
         #ifndef KVMSR_AXI_H\n#define KVMSR_AXI_H\n\n{}\n{}\n{}\n#endif\n",
        offsets.collect::<String>(),
        bits.collect::<String>(),
        define("Identity".into(), "What the first register holds.", IDENTITY),
    )
}

fn protocol_header() -> String {
    macro_rules! codes {
        ($($kind:ident),*) => {[$(
            $kind::ALL.iter().map(|&own| define(format!("{}{own:?}", stringify!($kind)), own.meaning(), own as u64)).collect::<String>()
        ),*]};
    }
    let layouts = [
        ("HEADER", Header::FIELDS),
        ("EVENT", EventWord::FIELDS),
        ("COMMAND", Command::FIELDS),
        ("ADDRESS", GlobalAddress::FIELDS),
    ];
    let getters = layouts.map(|(layout, fields)| {
        let getter = |(field, low): (&Field, u32)| {
            let (name, mask) = (field.name.to_uppercase(), field.mask());
            format!("#define KVMSR_{layout}_{name}(word) ((uint64_t)(word) >> {low} & {mask:#x}u)\n")
        };
        Field::placed(fields).map(getter).collect::<String>()
    });
    let causes: Vec<_> = Cause::ALL.iter().map(|cause| format!("{:?}", cause.meaning())).collect();
    let numbers = [
        define("ImageMagic".into(), "The first word of an image.", MAGIC),
        define("ImageFormat".into(), "The version of its layout.", FORMAT),
        define("ImageFacts".into(), "The words before its sections.", Fact::ALL.len() as u64),
        define("MostOperands".into(), "Those of a message.", MAX_OPERANDS as u64),
    ];
    format!(
        "/* Generated from kvmsr_isa. The images that kvmsr_driver.c reads, and the flits that it hears. */\n\
         #ifndef KVMSR_PROTOCOL_H\n#define KVMSR_PROTOCOL_H\n\n{}\n{}\n{}\n\
         /* In words, by the code of each cause. */\n#define KVMSR_CAUSES {{ \\\n    {} }}\n\n#endif\n",
        numbers.concat(),
        codes!(Fact, Section, Cargo, Verb, Cause, Notice, Piece).join("\n"),
        getters.join("\n"),
        causes.join(", \\\n    "),
    )
}
