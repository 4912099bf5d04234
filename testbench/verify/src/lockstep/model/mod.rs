//! One lane, as `docs/isa.md` describes it.
//!
//! It is only a checker. Where the manual leaves a choice, such as which handler runs next or what an
//! undefined register holds, it takes the hardware's, if the manual allows that one.

mod csrs;
mod execute;
mod integer;
mod lane;
mod merge;
mod scratchpad;
mod sends;
mod sharing;
mod state;
mod threads;
mod value;

pub use self::execute::{Effect, is_short, write_cycle};
pub use self::lane::Lane;
pub use self::merge::MergeRule;
pub use self::sends::Packet;
pub use self::sharing::{DetourRule, Sharing};
pub use self::state::{Message, Seen};
use self::value::fault;
pub use self::value::{Halt, Value};
