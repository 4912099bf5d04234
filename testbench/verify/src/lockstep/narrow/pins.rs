//! What a traced small machine shows in one cycle.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::message::Header;
use kvmsr_sim::probe::pins::Flit;
use kvmsr_verilated::{Kind, Model, Pin};

macro_rules! sample {
    ($($port:literal: $($field:ident)*;)*) => {
        /// The fields of a lane's `Trace` and `Tap`.
        #[derive(Clone, Copy, Default)]
        pub struct NarrowSample {
            $($(pub $field: u64,)*)*
        }

        #[derive(Clone)]
        pub struct LanePins {
            $($($field: Pin,)*)*
        }

        impl LanePins {
            pub fn of(top: &Kind, lane: u64) -> Self {
                Self { $($($field: top.pin(&format!("{}_{lane}_{}", $port, stringify!($field))),)*)* }
            }

            pub fn sample(&self, top: &Model) -> NarrowSample {
                let sample = NarrowSample { $($($field: top.get(self.$field),)*)* };
                NarrowSample { pc: CODE_BASE + 4 * sample.pc, ..sample }
            }
        }
    };
}

sample! {
    "trace": retires pc rd value begins thread event_word queued;
    "tap": cycle says said_traffic said_last said hears heard_last heard is_acknowledged busy_lanes donors;
}

/// One direction of the host port.
#[derive(Clone, Copy)]
pub struct HostPins {
    flit: [Pin; 4],
    ready: Pin,
}

impl HostPins {
    pub fn of(top: &Kind, port: &str) -> Self {
        let pin = |field| top.pin(&format!("{port}_{field}"));
        Self { flit: ["header", "word0", "word1", "word2"].map(pin), ready: pin("ready") }
    }

    /// The flit that passes in this cycle.
    pub fn passing(&self, top: &Model) -> Option<Flit> {
        let [header, words @ ..] = self.flit.map(|pin| top.get(pin));
        Some(Flit { header: Header::unpack(header), words })
            .filter(|flit| flit.header.valid && top.get(self.ready) != 0)
    }
}
