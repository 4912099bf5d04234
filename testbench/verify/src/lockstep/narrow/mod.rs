//! Follows the lanes of a small machine, which is simulated whole.

mod follower;
mod mail;
mod pins;

use anyhow::{Context, Result};
use kvmsr_hdl::{BuildLimits, MachineConfig};
use kvmsr_isa::host::Command;
use kvmsr_isa::message::{Cargo, EventWord, Net};
use kvmsr_verilated::{Kind, Model};

use self::follower::NarrowFollower;
use self::mail::Mail;
use self::pins::{HostPins, LanePins};
use super::followed::Followed;
use super::model::{Lane, Sharing};

pub struct ClusterFollower {
    lanes: Vec<(LanePins, NarrowFollower)>,
    from_host: HostPins,
    to_host: HostPins,
    mail: Mail,
}

impl ClusterFollower {
    pub fn new(top: &Kind, config: &MachineConfig, limits: BuildLimits) -> Self {
        let lane = |number| {
            let mut model = Lane::new(config, number, limits.lanes);
            model.limits = Some(limits);
            (LanePins::of(top, number), NarrowFollower::new(model))
        };
        Self {
            lanes: (0..limits.lanes).map(lane).collect(),
            from_host: HostPins::of(top, "host_write"),
            to_host: HostPins::of(top, "host_read"),
            mail: Mail::default(),
        }
    }

    pub fn follow(&mut self, top: &Model) -> Result<()> {
        for (pins, lane) in &mut self.lanes {
            lane.follow(pins.sample(top), &mut self.mail).with_context(|| lane.place())?;
        }
        match self.from_host.passing(top) {
            Some(flit) if flit.header.cargo == Cargo::Command => {
                self.lanes[flit.header.to as usize].1.obey(Command::unpack(flit.words[0]), flit.words[1]);
            }
            Some(flit) if flit.header.net == Net::Event => {
                let words = &flit.words[..=EventWord::unpack(flit.words[0]).count as usize];
                self.mail.post(words.iter().copied().map(Some).collect());
            }
            _ => {}
        }
        if let Some(flit) = self.to_host.passing(top).filter(|flit| flit.header.cargo == Cargo::Command) {
            let lane = &mut self.lanes[flit.header.from as usize].1;
            lane.check_report(Command::unpack(flit.words[0]), flit.words[1], &self.mail)
                .with_context(|| lane.place())?;
        }
        Ok(())
    }

    pub fn followed(&self) -> impl Iterator<Item = Followed> {
        self.lanes.iter().map(|(_, lane)| lane.followed)
    }

    pub fn check_rest(&self) -> Result<()> {
        self.lanes
            .iter()
            .try_for_each(|(_, lane)| lane.check_rest(&self.mail).with_context(|| lane.place()))?;
        Sharing::check_views(&Vec::from_iter(self.lanes.iter().map(|(_, lane)| lane.model.sharing.clone())))
    }
}
