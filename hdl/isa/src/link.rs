//! The serial link between a host and a board.
//!
//! The host sends a frame, and the board answers with one. A frame is its bytes, their CRC-32 and a
//! [`FLAG`]. Words go low byte first.
//!
//! | Frame | Starts with | Then |
//! |---|---|---|
//! | from the host | an [`Order`] | `count` items, if its op brings any |
//! | from the board | a [`Status`] | `count` words, if the op reads |

/// Ends a frame.
pub const FLAG: u8 = 0x7e;
/// Within a frame, stands before a [`FLAG`] or an `ESCAPE`, which then has [`ESCAPED_BIT`] flipped.
pub const ESCAPE: u8 = 0x7d;
pub const ESCAPED_BIT: u8 = 0x20;

/// The most bytes in a frame from the host, before escapes.
pub const FRAME_BYTES: u64 = 2048;

/// The first word of a board's identity. Its last letter is the version of this protocol.
pub const SIGNATURE: u64 = u64::from_le_bytes(*b"kvmsr v1");

/// The board's oscillator.
pub const OSCILLATOR_HZ: u64 = 25_000_000;
/// The fastest rate of the board's USB serial port.
pub const BAUD: u64 = 3_000_000;
/// How far a rate may be from the one that is asked for, in percent.
pub const BAUD_TOLERANCE: u64 = 2;
/// The LED that shows a frame being served.
pub const LED_LINK: u32 = 1;
/// The LED that shows the machine at work.
pub const LED_WORKING: u32 = 2;

/// The rate that the USB serial port, an FT231X, makes when it is asked for this one. `None` if that is too far off.
///
/// It divides [`BAUD`] by a number of eighths, which has 17 bits. Below 2 the divisor can only be 1 or 1.5.
pub const fn usb_rate(baud: u64) -> Option<u64> {
    let Some(eighths @ (8 | 12 | 16..0x2_0000)) = (8 * BAUD + baud / 2).checked_div(baud) else {
        return None;
    };
    let rate = 8 * BAUD / eighths;
    if 100 * rate.abs_diff(baud) <= BAUD_TOLERANCE * baud { Some(rate) } else { None }
}

/// Hands the link's definitions to the caller's `enumeration!` and `layout!` macros.
#[macro_export]
macro_rules! link_definitions {
    () => {
        enumeration! {
            /// What a frame asks of the board. Addresses count items.
            LinkOp {
                /// Reset the machine, and read the board's identity.
                Begin,
                /// Read words of global memory.
                ReadMemory,
                /// Read words of the log, and free those before them.
                ReadLog,
                /// Store words in global memory.
                WriteMemory,
                /// Store zeros there.
                ClearMemory,
                /// Store instructions, of four bytes, in every lane.
                LoadCode,
                /// Store words in every scratchpad.
                LoadData,
                /// Give flits to the host port. The first event starts the count of cycles.
                Send,
            }
        }

        layout! {
            /// The first word of a frame from the host.
            Order {
                /// Where the items start.
                address: Bits<32>,
                /// How many there are.
                count: Bits<16>,
                /// It changes with each new order, so that a repeated one sends nothing twice.
                serial: Bits<8>,
                /// What to do.
                op: LinkOp,
                /// Zero.
                spare: Bits<5>,
            }
        }

        layout! {
            /// The first word of a frame from the board.
            Status {
                /// The cycles for which the machine has worked since its launch.
                now: Bits<32>,
                /// The words that the log has taken. It wraps.
                logged: Bits<16>,
                /// That of the order.
                serial: Bits<8>,
                /// A frame was damaged, and nothing was done.
                damaged: Bit,
                /// There has been a `Begin` since the board's last reset.
                begun: Bit,
                /// Nothing changes until the host sends a flit.
                at_rest: Bit,
                /// The machine has had to wait for room in the log.
                held_up: Bit,
                /// Zero.
                spare: Bits<4>,
            }
        }

        layout! {
            /// In the log, it stands for the header of a flit from the host port. The three words follow.
            Stamp {
                /// When the flit came out.
                cycle: Bits<32>,
                /// As in the header.
                from: Bits<25>,
                /// As in the header.
                last: Bit,
                /// As in the header.
                net: Net,
                /// As in the header.
                cargo: Cargo,
                /// Zero.
                spare: Bits<2>,
            }
        }
    };
}

use crate::message::{Cargo, Net};

link_definitions!();

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usb_port_makes_only_some_rates() {
        let made = [3_000_000, 2_000_000, 1_500_000, 921_600, 115_200].map(usb_rate);
        assert_eq!(made, [3_000_000, 2_000_000, 1_500_000, 923_076, 115_384].map(Some));
        assert_eq!([0, 100, 1_455_000, 2_400_000, 2_900_000, 6_250_000].map(usb_rate), [None; 6]);
    }
}
