//! The channels of one stack.

use anyhow::Result;

use crate::activity::Activity;
use crate::channel::{Channel, Request};
use crate::device::Device;

/// A read or a write of one burst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    /// The address over [`Device::burst_bytes`].
    pub burst: u64,
    /// A write is done once a channel's buffer has it.
    pub is_write: bool,
}

/// Times accesses. Each has a ticket, which comes back when it is done.
pub struct Stack<Ticket> {
    device: Device,
    /// Each is made for its first access.
    channels: Vec<Option<Channel<Ticket>>>,
}

impl Device {
    /// What a stack takes for refresh and standby, with no access. It is an error if DRAMsim3 cannot run.
    pub fn idle_pj_per_ns(&self) -> Result<f64> {
        // The first epoch lacks a refresh.
        let mut channel = Channel::<()>::new(self)?;
        let [(first, ticks), (both, _)] = [channel.finish_epoch()?, channel.finish_epoch()?];
        Ok((both.energy_pj - first.energy_pj) / self.nanoseconds(ticks) * self.channels as f64)
    }
}

impl<Ticket> Stack<Ticket> {
    /// One that is at tick 0.
    pub fn new(device: &Device) -> Self {
        Self { device: device.clone(), channels: (0..device.channels).map(|_| None).collect() }
    }

    /// Hands over an access that arrives in a tick which has not yet run. Ticks must not go back.
    pub fn ask(&mut self, arrival: u64, Access { burst, is_write }: Access, ticket: Ticket) -> Result<()> {
        let (number, address) = self.device.place(burst * self.device.burst_bytes);
        let channel = match &mut self.channels[number] {
            Some(channel) => channel,
            unmade => unmade.insert(Channel::new(&self.device)?),
        };
        channel.ask(Request { arrival, address, is_write, ticket });
        Ok(())
    }

    /// Runs the ticks before `until`. `done` gets each ticket with the tick of its answer, in no order.
    pub fn advance(&mut self, until: u64, mut done: impl FnMut(Ticket, u64)) -> Result<()> {
        self.channels.iter_mut().flatten().try_for_each(|channel| channel.advance(until, &mut done))
    }

    /// What it has done. Its energy is what it took *beyond* [`Device::idle_pj_per_ns`], as idle ticks are not all run.
    pub fn finish(self, idle_pj_per_ns: f64) -> Result<Activity> {
        let idle_pj = |ticks| idle_pj_per_ns * self.device.nanoseconds(ticks) / self.device.channels as f64;
        let finish = |mut channel: Channel<Ticket>| {
            let (activity, ticks) = channel.finish_epoch()?;
            Ok(Activity { energy_pj: (activity.energy_pj - idle_pj(ticks)).round(), ..activity })
        };
        self.channels.into_iter().flatten().map(finish).sum()
    }
}
