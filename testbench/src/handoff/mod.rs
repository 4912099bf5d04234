//! What an engineer takes into another system, and brings back.

mod edited;
mod export;
mod replay;

use std::collections::BTreeMap;

pub use self::edited::edited_verilog;
pub use self::export::{Export, prefix};
pub use self::replay::Replay;

/// The text of each file, by its name.
type Files = BTreeMap<String, String>;
