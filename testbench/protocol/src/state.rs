//! All that can differ between two moments of a run.

use std::collections::VecDeque;

pub type LaneNumber = u8;
pub const ROOT: LaneNumber = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// `main` went on while work of its job was left.
    EarlyEnd,
    /// A task or a reduce ran on a lane that had another job's plan.
    WrongPlan,
    Deadlock,
    /// Waves follow each other for ever, though nothing is left to run.
    Livelock,
}

/// Messages keep their order within one, and no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Channel {
    pub from: LaneNumber,
    pub to: LaneNumber,
    pub class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Service,
    Reduce,
    Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parent {
    Main,
    Lane(LaneNumber),
}

/// A task or a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Work {
    pub job: u8,
    /// The lane that awaits an acknowledgement of it.
    pub sender: Option<LaneNumber>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    Launch(Parent),
    Acknowledgement,
    /// Of a long array. It brings its own plan.
    Part,
    Wave {
        is_probe: bool,
    },
    /// Opened less closed, in a subtree.
    Report(i8),
    Task(Work),
    Pair(Work),
}

impl Message {
    pub fn class(self) -> Class {
        match self {
            Self::Task(_) => Class::Task,
            Self::Pair(_) => Class::Reduce,
            _ => Class::Service,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alarm {
    EndOfTasks,
    WindDown,
}

/// The queue of tasks or of reduces, with its spill area, and the one thread that it may start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queue {
    pub waiting: VecDeque<Work>,
    /// Its limit is above 0.
    pub is_open: bool,
    pub alive: Option<Work>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lane {
    /// The hardware's.
    pub tasks: Queue,
    pub reduces: Queue,
    pub opened: i8,
    pub closed: i8,
    pub is_writing: bool,
    pub on_quiet: Option<Alarm>,

    /// The merge unit's. Its cache has one slot.
    pub merges: bool,
    pub cached: Option<Work>,
    pub drains: bool,
    pub merged: i8,

    /// The firmware's, for the launch and the tasks.
    pub plan: Option<u8>,
    pub deficit: i8,
    pub parent: Option<Parent>,
    pub closes: bool,

    /// The firmware's, for the waves.
    pub wave_parent: LaneNumber,
    pub reports_due: u8,
    pub still_open: i8,
    pub is_probe: bool,
    pub counted: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub lanes: Vec<Lane>,
    /// In the order of the channels, and within each the oldest first.
    pub network: Vec<(Channel, Message)>,
    /// The number of the job that `main` waits for.
    pub job: u8,
    pub sends_left: u8,
    /// The waves that have begun since a task or a pair last ran or was on its way.
    pub idle_waves: u8,
    pub fault: Option<Fault>,
}

impl State {
    pub fn lane(&mut self, lane: LaneNumber) -> &mut Lane {
        &mut self.lanes[usize::from(lane)]
    }

    pub fn send(&mut self, from: LaneNumber, to: LaneNumber, message: Message) {
        let channel = Channel { from, to, class: message.class() };
        self.lane(from).opened += i8::from(channel.class != Class::Service);
        self.network.insert(self.network.partition_point(|&(other, _)| other <= channel), (channel, message));
    }

    /// Other than in a cache.
    pub fn has_work_under_way(&self) -> bool {
        let is_work = |&(_, message): &(Channel, Message)| {
            message == Message::Part || message.class() != Class::Service
        };
        let is_busy = |queue: &Queue| queue.alive.is_some() || !queue.waiting.is_empty();
        self.network.iter().any(is_work)
            || self.lanes.iter().any(|lane| is_busy(&lane.tasks) || is_busy(&lane.reduces))
    }
}
