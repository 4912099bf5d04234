//! Each handler that a lane runs, with the message that began it and those that it sends.

use std::collections::VecDeque;

use kvmsr_isa::LaneNumber;
use kvmsr_isa::message::{Access, Class, EventWord, Net, Request};
use rustc_hash::FxHashMap;

use super::activity::{Step, Thread};
use super::pins::{Flit, Sample};

/// Messages between two lanes on one network keep their order, so both ends can count them. A read
/// and its reply are one message from the lane to itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MessageId {
    path: (u32, u32, Net),
    number: u32,
}

pub struct Span {
    pub thread: Thread,
    pub is_resumed: bool,
    pub start: u64,
    pub end: u64,
    pub cause: Option<MessageId>,
}

pub struct Departure {
    pub message: MessageId,
    pub thread: u64,
    pub cycle: u64,
}

/// For the first flit of a message: which it is, if that is known, and its class.
type Opening = Option<(Option<MessageId>, Class)>;

#[derive(Default)]
pub struct Handlers {
    pub spans: Vec<Span>,
    pub departures: Vec<Departure>,
    /// Each message that left on a detour, and the one that it had arrived as.
    pub detours: Vec<(MessageId, MessageId)>,
    lane: LaneNumber,
    sent: FxHashMap<(u32, u32, Net), u32>,
    received: FxHashMap<(u32, u32, Net), u32>,
    /// By the thread and the label that the reply will have.
    reads: FxHashMap<(u64, u64), VecDeque<MessageId>>,
    /// For each virtual network, the flits in the receiver.
    buffered: [VecDeque<Opening>; 4],
    queued: [VecDeque<Option<MessageId>>; 4],
    current: Option<Span>,
}

fn next_on(counts: &mut FxHashMap<(u32, u32, Net), u32>, from: u64, to: u64, net: Net) -> MessageId {
    let path = (from as u32, to as u32, net);
    MessageId { path, number: *counts.entry(path).and_modify(|count| *count += 1).or_default() }
}

impl Handlers {
    pub fn new(lane: LaneNumber) -> Self {
        Self { lane, ..Self::default() }
    }

    pub fn records(&self) -> usize {
        self.spans.len() + self.departures.len() + self.detours.len()
    }

    /// It must see every cycle from the launch on, but records only those that it `keeps`.
    pub fn add(&mut self, sample: &Sample, step: &Step, keeps: bool) {
        let sent = step.sent.and_then(|flit| self.name_sent(flit));
        let is_detour = step.sent.is_some_and(|flit| flit.header.net == Net::Reply);
        // A credit shows which flit the lane has taken from its receiver.
        let credit = sample.tx.header.credit.then_some(sample.tx.header.credit_net);
        match credit.and_then(|net| self.buffered[net as usize].pop_front()?) {
            Some((arrived, _)) if is_detour => self.detours.extend(sent.zip(arrived).filter(|_| keeps)),
            // What the merge unit gives up is made of many messages, so it has no one cause.
            Some(_) if sample.merge.took => {}
            Some((arrived, class)) => self.queued[class as usize].push_back(arrived),
            None => {}
        }
        self.queued[Class::Reduce as usize].extend(sample.merge.gave.then_some(None));
        if sample.rx.header.valid {
            let arrival = step.arrived.and_then(|flit| self.name_arrival(flit));
            self.buffered[sample.rx.header.net as usize].push_back(arrival);
        }

        let Some(thread) = step.running else { return };
        if let Some(message) = sent.filter(|_| keeps && !is_detour) {
            self.departures.push(Departure { message, thread: thread.number, cycle: sample.cycle - 1 });
        }
        if step.begins {
            let cause = step.taken.and_then(|event| self.queued[event.class as usize].pop_front()?);
            self.current =
                Some(Span { thread, is_resumed: thread.cycles > 1, start: sample.cycle, end: 0, cause });
        }
        let finished = self.current.take_if(|_| step.leaves).filter(|_| keeps);
        self.spans.extend(finished.map(|span| Span { end: sample.cycle + 1, ..span }));
    }

    fn name_sent(&mut self, Flit { header, words }: Flit) -> Option<MessageId> {
        match header.net {
            Net::Event | Net::Reply => Some(next_on(&mut self.sent, self.lane, header.to, header.net)),
            Net::Request if Request::unpack(words[0]).access == Access::Read => {
                let (message, reply) = (
                    next_on(&mut self.sent, self.lane, self.lane, Net::Request),
                    EventWord::unpack(words[1]),
                );
                if reply.lane == self.lane {
                    self.reads.entry((reply.thread, reply.label)).or_default().push_back(message);
                }
                Some(message)
            }
            _ => None,
        }
    }

    fn name_arrival(&mut self, Flit { header, words }: Flit) -> Option<(Option<MessageId>, Class)> {
        let event =
            Some(EventWord::unpack(words[0])).filter(|event| event.live && header.net != Net::System)?;
        let message = match header.net == Net::Reply && header.from == self.lane {
            true => self.reads.get_mut(&(event.thread, event.label)).and_then(VecDeque::pop_front),
            false => Some(next_on(&mut self.received, header.from, self.lane, header.net)),
        };
        Some((message, event.class))
    }
}
