//! A board, as a machine that the host can load and run.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use kvmsr_hdl::{BuildLimits, Identity, Profile};
use kvmsr_isa::host::{Command, Verb};
use kvmsr_isa::link::{LinkOp, Order, Stamp, Status};
use kvmsr_isa::message::{GlobalAddress, HOST_LANE, Header};
use kvmsr_sim::{Device, Engine, Flit, Machine, Memory, PAGE_WORDS, Pages, Setup, Simulator};

use super::link::{ITEM_BYTES, Link};

const FRAME_WORDS: u64 = ITEM_BYTES as u64 / 8;
/// The board clears so many words in about the time of a full frame.
const WORDS_CLEARED_AT_ONCE: u64 = 8192;
/// So many zeros cost about as much as another frame. They are also what is read back at once.
const SHORT_RUN: usize = 16;
const BETWEEN_POLLS: Duration = Duration::from_millis(2);

struct Board {
    remote: Arc<Remote>,
    limits: BuildLimits,
    memory: Memory,
    to_machine: Vec<Flit>,
    from_machine: VecDeque<(u64, Flit)>,
    words_taken: u16,
    status: Status,
}

/// The link, until its first failure.
struct Session {
    path: String,
    link: Link,
    failure: Option<String>,
    /// Until memory is loaded: the offsets that must start as zeros.
    blanks: Option<Vec<Range<u64>>>,
    /// The words that were read back last, and the address of the first.
    fetched: (u64, Vec<u64>),
}

impl Session {
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Link) -> Result<T>) -> Option<T> {
        if self.failure.is_some() {
            return None;
        }
        work(&mut self.link)
            .map_err(|error| self.failure = Some(format!("--board {}: {error:#}", self.path)))
            .ok()
    }

    /// A read that carries on from the last one fetches further ahead.
    fn word(&mut self, address: u64) -> u64 {
        let (index, (first, words)) = (GlobalAddress::unpack(address).offset / 8, &self.fetched);
        if let Some(&word) = words.get(index.wrapping_sub(*first) as usize) {
            return word;
        }
        let carries_on = index.wrapping_sub(*first) < (words.len() + SHORT_RUN) as u64;
        let count = if carries_on { FRAME_WORDS } else { SHORT_RUN as u64 };
        let words = self.attempt(|link| link.read(LinkOp::ReadMemory, index, count)).unwrap_or_default().1;
        self.fetched = (index, words);
        self.fetched.1.first().copied().unwrap_or(0)
    }
}

/// The board's far end, which the machine and its memory share.
struct Remote {
    session: Mutex<Session>,
}

impl Remote {
    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().expect("the link does not panic")
    }
}

impl Device for Remote {
    fn blank(&self, offsets: Range<u64>) {
        self.session().blanks.iter_mut().for_each(|blanks| blanks.push(offsets.clone()));
    }

    fn word(&self, address: u64) -> Option<u64> {
        let mut session = self.session();
        session.blanks.is_none().then(|| session.word(address))
    }
}

/// Where a board is plugged in.
#[derive(Clone, Debug)]
pub struct BoardPort {
    pub path: String,
    pub baud: u32,
    /// Those that the user expects, if any.
    pub lanes: Option<u64>,
}

impl BoardPort {
    /// The board's own configuration and lanes take the place of those in `setup`.
    pub fn connect(&self, setup: Setup) -> Result<Simulator> {
        let Self { path, baud, .. } = self;
        let (link, identity) = Link::open(path, *baud).with_context(|| format!("--board {path}"))?;
        let Identity { lanes, memory_bytes, verilog_sha256, config } = identity;
        if let Some(expected) = self.lanes.filter(|&expected| expected != lanes) {
            bail!("--lanes {expected}: the board has {lanes}");
        }
        let session = Session {
            path: path.into(),
            link,
            failure: None,
            blanks: Some(Vec::new()),
            fetched: (0, Vec::new()),
        };
        let remote = Arc::new(Remote { session: Mutex::new(session) });
        let (to_machine, from_machine, words_taken, status) = Default::default();
        let board = Board {
            memory: Memory::on(remote.clone()),
            limits: BuildLimits::leaving(lanes, memory_bytes),
            remote,
            to_machine,
            from_machine,
            words_taken,
            status,
        };
        let setup = Setup { profile: Profile::Fpga, config, lanes, engine: Engine::Board, ..setup };
        Simulator::of_small(setup, hex::encode(verilog_sha256), Box::new(board))
    }
}

impl Board {
    /// Sends what is queued, and takes all that the log has.
    fn poll(&mut self, link: &mut Link) -> Result<()> {
        let bytes: Vec<_> = self.to_machine.drain(..).flatten().flat_map(u64::to_le_bytes).collect();
        link.write::<{ size_of::<Flit>() }>(LinkOp::Send, 0, bytes.as_chunks().0)?;
        self.status = link.read(LinkOp::ReadLog, self.words_taken.into(), 0)?.0;
        while let left @ 1.. = (self.status.logged as u16).wrapping_sub(self.words_taken) {
            let (_, words) =
                link.read(LinkOp::ReadLog, self.words_taken.into(), FRAME_WORDS.min(left.into()))?;
            self.words_taken = self.words_taken.wrapping_add(words.len() as u16);
            self.from_machine.extend(words.as_chunks().0.iter().map(|&[stamp, word0, word1, word2]| {
                let Stamp { cycle, from, last, net, cargo, .. } = Stamp::unpack(stamp);
                let header =
                    Header { valid: true, last, net, cargo, from, to: HOST_LANE, ..Header::default() };
                (cycle, [header.pack(), word0, word1, word2])
            }));
        }
        Ok(())
    }
}

/// Clears the bytes that must start as zeros, and then writes the words that do not.
fn upload(link: &mut Link, blanks: &[Range<u64>], pages: &Pages) -> Result<()> {
    let page_words = |number| number * PAGE_WORDS as u64..(number + 1) * PAGE_WORDS as u64;
    let mut ranges: Vec<_> = blanks.iter().map(|bytes| bytes.start / 8..bytes.end / 8).collect();
    ranges.extend(pages.in_order().map(|(number, _)| page_words(number)));
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        kept.end = if touches { kept.end.max(next.end) } else { kept.end };
        touches
    });
    for range in ranges {
        for address in range.clone().step_by(WORDS_CLEARED_AT_ONCE as usize) {
            let count = WORDS_CLEARED_AT_ONCE.min(range.end - address);
            link.exchange(Order { op: LinkOp::ClearMemory, address, count, ..Order::default() }, &[], 0)?;
        }
    }
    for (number, words) in pages.in_order() {
        let used: Vec<usize> = (0..PAGE_WORDS).filter(|&index| words[index] != 0).collect();
        for run in used.chunk_by(|before, after| after - before <= SHORT_RUN) {
            let items: Vec<_> =
                words[run[0]..=run[run.len() - 1]].iter().map(|word| word.to_le_bytes()).collect();
            link.write(LinkOp::WriteMemory, page_words(number).start + run[0] as u64, &items)?;
        }
    }
    Ok(())
}

/// Sends each run of commands for consecutive addresses as its values alone.
fn load_program(link: &mut Link, flits: &[Flit]) -> Result<()> {
    let bytes_of = |command: Command| if command.verb == Verb::WriteCode { 4 } else { 8 };
    let writes: Vec<_> =
        flits.iter().map(|&[_, command, value, _]| (Command::unpack(command), value)).collect();
    let follows = |&(before, _): &(Command, u64), &(after, _): &(Command, u64)| {
        after == Command { address: before.address + bytes_of(before), ..before }
    };
    for run in writes.chunk_by(follows) {
        let (first, values) = (run[0].0, run.iter().map(|&(_, value)| value));
        let start = first.address / bytes_of(first);
        match first.verb {
            Verb::WriteCode => {
                link.write(
                    LinkOp::LoadCode,
                    start,
                    &Vec::from_iter(values.map(|word| (word as u32).to_le_bytes())),
                )?;
            }
            _ => link.write(LinkOp::LoadData, start, &Vec::from_iter(values.map(u64::to_le_bytes)))?,
        }
    }
    Ok(())
}

impl Machine for Board {
    fn now(&self) -> u64 {
        self.status.now
    }

    fn limits(&self) -> Option<BuildLimits> {
        Some(self.limits)
    }

    fn load_memory(&mut self) {
        let blanks = self.remote.session().blanks.take().unwrap_or_default();
        self.remote.session().attempt(|link| upload(link, &blanks, self.memory.pages()));
    }

    fn preload(&mut self, flits: &[Flit]) -> bool {
        self.remote.session().attempt(|link| load_program(link, flits));
        true
    }

    fn send(&mut self, flit: Flit) {
        self.to_machine.push(flit);
    }

    fn receive(&mut self) -> Option<(u64, Flit)> {
        self.from_machine.pop_front()
    }

    fn advance(&mut self, until: u64) -> bool {
        let remote = Arc::clone(&self.remote);
        while remote.session().attempt(|link| self.poll(link)).is_some() {
            if !self.from_machine.is_empty() || self.status.now >= until {
                return true;
            }
            if self.status.at_rest {
                break;
            }
            std::thread::sleep(BETWEEN_POLLS);
        }
        false
    }

    fn failure(&self) -> Option<String> {
        self.remote.session().failure.clone()
    }

    fn remarks(&self) -> Vec<String> {
        let retries = self.remote.session().link.retries;
        let remarks = [
            (retries > 0).then(|| format!("frames that the link had to repeat: {retries}")),
            self.status.held_up.then(|| "the machine waited for the link, so its cycles may vary".into()),
        ];
        remarks.into_iter().flatten().collect()
    }

    fn memory(&mut self) -> &mut Memory {
        &mut self.memory
    }
}
