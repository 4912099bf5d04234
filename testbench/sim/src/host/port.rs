//! Packets to and from the host port.

use kvmsr_hdl::network::Shape;
use kvmsr_isa::LaneNumber;
use kvmsr_isa::address::CODE_BASE;
use kvmsr_isa::host::{Command, Notice, Verb};
use kvmsr_isa::message::{Access, Cargo, Class, EventWord, HOST_LANE, Header, Net, Request};

use crate::machine::{Flit, Machine};

pub enum Packet {
    /// From a lane's hardware.
    Report { lane: LaneNumber, command: Command, value: u64 },
    /// From firmware.
    Notice { lane: LaneNumber, notice: Notice, operands: Vec<u64> },
    /// From a memory controller: its DRAM accesses and flit hops.
    Status([u64; 2]),
}

pub struct Port<'a> {
    pub machine: &'a mut dyn Machine,
    /// False once a question has gone unanswered, as only faulty Verilog leaves one.
    pub is_answered: bool,
    /// For each virtual network, the flits of a packet that is not yet whole.
    partial: [Vec<Flit>; 4],
}

fn header(net: Net) -> Header {
    Header { valid: true, last: true, net, from: HOST_LANE, ..Header::default() }
}

pub fn command_flit(lane: LaneNumber, command: Command, value: u64) -> Flit {
    [Header { cargo: Cargo::Command, to: lane, ..header(Net::System) }.pack(), command.pack(), value, 0]
}

pub fn start_flit(lane: LaneNumber, address: u64, argument: u64) -> Flit {
    let label = (address - CODE_BASE) / 4;
    let event =
        EventWord { lane, label, count: 1, class: Class::Service, live: true, ..EventWord::default() };
    [Header { to: lane, ..header(Net::Event) }.pack(), event.pack(), argument, 0]
}

impl<'a> Port<'a> {
    pub fn new(machine: &'a mut dyn Machine) -> Self {
        Self { machine, is_answered: true, partial: Default::default() }
    }

    pub fn now(&self) -> u64 {
        self.machine.now()
    }

    pub fn advance(&mut self, until: u64) -> bool {
        self.machine.advance(until)
    }

    pub fn run_to_rest(&mut self) {
        while self.advance(u64::MAX) {}
    }

    pub fn command(&mut self, lane: LaneNumber, command: Command, value: u64) {
        self.machine.send(command_flit(lane, command, value));
    }

    /// The same flits for each of the lanes, before any other.
    pub fn load_all(&mut self, lanes: u64, flits: &[Flit]) {
        if !self.machine.preload(flits) {
            for &[header, word0, word1, word2] in flits {
                let copy = |to| [Header { to, ..Header::unpack(header) }.pack(), word0, word1, word2];
                (0..lanes).for_each(|lane| self.machine.send(copy(lane)));
            }
        }
    }

    /// Asks every memory controller for its counters, and returns how many answers will come.
    pub fn ask_controllers(&mut self, shape: Shape) -> u64 {
        let request = Request { access: Access::Status, count: 2, address: 0 };
        let reply = EventWord { lane: HOST_LANE, live: true, ..EventWord::default() };
        let ways =
            self.machine.limits().map_or_else(|| shape.ways_to_controllers().collect(), |_| vec![[0, 0]]);
        for &[from, to] in &ways {
            let header = Header { to_memory: true, to, from, ..header(Net::System) };
            self.machine.send([header.pack(), request.pack(), reply.pack(), 0]);
        }
        ways.len() as u64
    }

    /// Asks each lane one question and returns their answers. A lane holds one answer at a time,
    /// so more could block the spills of a machine that still runs.
    pub fn ask_lanes(&mut self, lanes: u64, question: Command) -> Vec<u64> {
        (0..lanes).for_each(|lane| self.command(lane, question, 0));
        let mut answers = vec![0; lanes as usize];
        self.collect(lanes, |packet| match packet {
            Packet::Report { lane, command, value }
                if command == (Command { verb: Verb::Answer, ..question }) && lane < lanes =>
            {
                answers[lane as usize] = value;
                true
            }
            _ => false,
        });
        answers
    }

    /// Runs until `take` has accepted `count` packets.
    pub fn collect(&mut self, mut count: u64, mut take: impl FnMut(Packet) -> bool) {
        while count > 0 {
            match self.receive() {
                Some((_, packet)) => count -= u64::from(take(packet)),
                None if self.advance(u64::MAX) => {}
                None => {
                    self.is_answered = false;
                    return;
                }
            }
        }
    }

    /// The oldest whole packet, and the cycle of its last flit.
    pub fn receive(&mut self) -> Option<(u64, Packet)> {
        loop {
            let (cycle, flit) = self.machine.receive()?;
            let header = Header::unpack(flit[0]);
            let flits = &mut self.partial[header.net as usize];
            flits.push(flit);
            if header.last {
                return Some((cycle, parse(header, &std::mem::take(flits))));
            }
        }
    }
}

fn parse(header: Header, flits: &[Flit]) -> Packet {
    let (lane, [_, word0, word1, word2]) = (header.from, flits[0]);
    match (header.cargo, header.net) {
        (Cargo::Command, _) => Packet::Report { lane, command: Command::unpack(word0), value: word1 },
        (_, Net::System) => Packet::Status([word1, word2]),
        _ => {
            let event = EventWord::unpack(word0);
            let operands =
                flits.iter().flat_map(|flit| &flit[2..]).copied().take(event.count as usize).collect();
            Packet::Notice { lane, notice: Notice::from_code(event.label), operands }
        }
    }
}
