//! Links, routers and how they are joined.
//!
//! A link carries one flit a cycle each way, on one of four virtual networks. Its receiver has a
//! buffer for each of them, and its sender counts how full those are, so a flit that is sent always
//! finds room. A packet is a run of flits on one virtual network, which no other packet interrupts.
//!
//! ```text
//!  sender                              receiver
//!  Credits ── flit ──[ latency ]──▶ LinkReceiver ── offer ──▶ router, lane, controller or host
//!     ▲                                   │
//!     └────── credit ─[ latency ]─────────┘   in the header of the opposite direction
//! ```

mod credits;
mod host_port;
mod receiver;
mod repeater;
mod router;
mod routes;
mod topology;
mod virtual_queues;
mod wire;

pub use credits::Credits;
pub use host_port::HostPort;
pub use receiver::LinkReceiver;
pub use repeater::Repeater;
pub use router::{PORTS, Router};
pub use routes::{Bundle, Routes};
pub use topology::{End, LanesError, Link, PolarStar, Shape, Tile, Topology};
pub use wire::Wire;
