//! Each place where rust-hdl's own Verilog differs from its Rust, and each design we refuse.

/// Exports a module with two byte inputs, a word output and this `update`.
macro_rules! verilog_of {
    ($($update:tt)*) => {{
        #[derive(LogicBlock, Default)]
        struct Sample {
            name: Name<Self>,
            clock: Signal<In, Clock>,
            a: Signal<In, Bits<8>>,
            b: Signal<In, Bits<8>>,
            pair: [Signal<In, Bits<8>>; 2],
            out: Signal<Out, Bits<16>>,
            scratch: Signal<Local, Bits<8>>,
            total: DFF<Bits<8>>,
        }
        impl Logic for Sample {
            $($update)*
        }
        text_of(Sample::default())
    }};
}

mod additions;
mod expressions;
mod structure;

use crate::prelude::Block;

/// The Verilog of the top module, or why there is none.
fn text_of(block: impl Block) -> Result<String, String> {
    let verilog = super::export(block).map_err(|error| error.to_string())?;
    Ok(verilog.files[&format!("{}.v", verilog.top)].clone())
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}
