//! Benches that drive one module's Verilog at random, stall it at every port, and keep a scoreboard.

mod axi;
mod board;
mod controller;
mod event_queue;
mod hollow;
mod host_streams;
mod pace;
mod peer;
mod relays;
mod router;
mod scratchpad;

pub use self::axi::{AXI_SCENARIOS, Wrapper, axi};
pub use self::board::{BOARD_SCENARIOS, Board, board};
pub use self::controller::memory_controller;
pub use self::event_queue::event_queue;
use self::hollow::INNER;
pub use self::hollow::hollowed;
use self::pace::{Pace, one_of_four};
pub use self::relays::{host_port, repeater};
pub use self::router::{bundle, router, router_timing};
pub use self::scratchpad::scratchpad;
