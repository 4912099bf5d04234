//! Reads handlers and messages out of a lane's signals.

use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::instruction::bits_of;
use kvmsr_isa::message::{Class, EventWord};

use super::pins::{Flit, Sample};

/// A thread, with the handler that started it.
#[derive(Clone, Copy, Default)]
pub struct Thread {
    pub number: u64,
    pub label: u64,
    pub class: Class,
    /// Those in which it has held the lane.
    pub cycles: u64,
}

/// What one cycle shows.
#[derive(Default)]
pub struct Step {
    /// The thread that holds the lane.
    pub running: Option<Thread>,
    /// The event word, if this is the first cycle of a handler that a message began.
    pub taken: Option<EventWord>,
    /// It is a handler's first cycle, its last, and its thread's last.
    pub begins: bool,
    pub leaves: bool,
    pub ends: bool,
    /// The first flits of packets.
    pub sent: Option<Flit>,
    pub arrived: Option<Flit>,
}

#[derive(Default)]
pub struct Activity {
    threads: Vec<Thread>,
    running: Option<usize>,
    /// The signals describe a handler from the cycle after they announce it.
    is_announced: bool,
    /// For each direction and virtual network.
    mid_packet: [[bool; 4]; 2],
}

impl Activity {
    pub fn follow(&mut self, sample: &Sample, code: &[u32]) -> Step {
        let mut first = |direction: usize, flit: Flit| {
            let mid_packet = &mut self.mid_packet[direction][flit.header.net as usize];
            (flit.header.valid && !std::mem::replace(mid_packet, !flit.header.last)).then_some(flit)
        };
        let mut step = Step { sent: first(0, sample.tx), arrived: first(1, sample.rx), ..Step::default() };
        step.begins = std::mem::replace(&mut self.is_announced, sample.begins);
        if step.begins {
            let (event, number) = (EventWord::unpack(sample.event_word), sample.thread as usize);
            self.threads.resize(self.threads.len().max(number + 1), Thread::default());
            if event.class != Class::Resume {
                self.threads[number] =
                    Thread { number: sample.thread, label: event.label, class: event.class, cycles: 0 };
            }
            (self.running, step.taken) = (Some(number), sample.queued.then_some(event));
        }
        if let Some(number) = self.running {
            self.threads[number].cycles += 1;
            step.running = Some(self.threads[number]);
            let word = code.get((sample.pc - CODE_BASE) as usize / 4).copied().filter(|_| sample.retires);
            step.ends = word == Some(const { bits_of("end") });
            step.leaves = step.ends || word == Some(const { bits_of("wait") });
            self.running.take_if(|_| step.leaves);
        }
        step
    }
}
