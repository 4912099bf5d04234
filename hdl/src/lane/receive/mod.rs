//! From the link to the event queue.

mod event_queue;
mod inbox;
mod spiller;

pub use event_queue::EventQueue;
pub use inbox::Inbox;
pub use spiller::Spiller;
