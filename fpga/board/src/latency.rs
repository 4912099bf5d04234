//! Lowers the latency timer of the board's USB serial chip.
//!
//! The chip holds a short answer back until its timer runs out, after 16 ms by default, and each exchange waits for an answer.
//! Linux's driver sets the timer to 1 ms for a port that asks for low latency, which needs no privilege.

use std::os::fd::AsRawFd;

use libc::{Ioctl, c_int};

/// Room for the kernel's `struct serial_struct`, whose fifth `int` has the flags.
type Settings = [c_int; 32];
const FLAGS: usize = 4;
const ASYNC_LOW_LATENCY: c_int = 1 << 13;

/// A port without such settings, as a pseudo-terminal is, stays as it was.
pub fn lower(port: &impl AsRawFd) {
    // SAFETY: both requests touch one `struct serial_struct`, which is smaller than `Settings`.
    lower_through(
        |request, settings| unsafe { libc::ioctl(port.as_raw_fd(), request, settings.as_mut_ptr()) } == 0,
    );
}

fn lower_through(mut ioctl: impl FnMut(Ioctl, &mut Settings) -> bool) {
    let mut settings = Settings::default();
    if ioctl(libc::TIOCGSERIAL, &mut settings) {
        settings[FLAGS] |= ASYNC_LOW_LATENCY;
        ioctl(libc::TIOCSSERIAL, &mut settings);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_changes_one_flag_and_only_of_settings_that_it_could_read() {
        for is_serial in [true, false] {
            let mut written = None;
            lower_through(|request, settings| {
                if request == libc::TIOCGSERIAL {
                    settings.fill(7)
                } else {
                    written = Some(*settings)
                }
                is_serial
            });
            assert_eq!(
                written.map(|settings| settings[3..6].to_vec()),
                is_serial.then(|| vec![7, 0x2007, 7])
            );
        }
    }
}
