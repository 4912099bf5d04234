//! An FPGA board at the end of a serial link, and a simulated one to put there.

mod emulator;
pub mod frames;
#[cfg(target_os = "linux")]
mod latency;
mod link;
mod machine;
mod sdram;
mod serial_line;

pub use self::emulator::Emulator;
pub use self::machine::BoardPort;
pub use self::serial_line::SerialLine;
