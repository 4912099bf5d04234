//! Watches the lanes' signals during a run. It drives nothing, so it changes no cycle.

mod activity;
mod frequent_keys;
mod handlers;
pub mod pins;
mod profile;
mod timeline;

use std::ops::RangeInclusive;
use std::sync::Arc;

use kvmsr_isa::LaneNumber;
use kvmsr_toolchain::Firmware;
use kvmsr_verilated::{Kind, Model};

use self::activity::Activity;
pub use self::handlers::{Handlers, MessageId};
use self::pins::{Ports, Sample};
pub use self::profile::{CodeProfile, LaneProfile};
pub use self::timeline::Timeline;

/// A trace and waves each keep this many records, shared among their lanes. Viewers open no more.
const MOST_RECORDS: u64 = 1 << 21;

/// What to record.
#[derive(Clone, Debug)]
pub struct Plan {
    pub profile: bool,
    /// The lanes of each.
    pub trace: Vec<u64>,
    pub waves: Vec<u64>,
    /// From the launch, for both.
    pub cycles: RangeInclusive<u64>,
}

/// What all the probes of a run share.
pub struct Watch {
    plan: Plan,
    launched: u64,
    code: Vec<u32>,
    pub code_profile: CodeProfile,
}

impl Watch {
    pub fn new(plan: &Plan, firmware: &Firmware, launched: u64) -> Arc<Self> {
        let (code, code_profile) = (firmware.code().to_vec(), CodeProfile::new(firmware.code().len()));
        Arc::new(Self { plan: plan.clone(), launched, code, code_profile })
    }

    pub fn launched(&self) -> u64 {
        self.launched
    }
}

pub struct Probe {
    pub lane: LaneNumber,
    pub profile: Option<LaneProfile>,
    pub handlers: Option<Handlers>,
    /// One for each cycle in which the lane was not idle.
    pub samples: Option<Vec<Sample>>,
    /// The cycle from which the handlers or the samples had no more room.
    pub full_since: Option<u64>,
    watch: Arc<Watch>,
    ports: Ports,
    activity: Activity,
}

impl Probe {
    /// `None` if nothing of this lane is wanted.
    pub fn new(watch: &Arc<Watch>, kind: &Kind, lane: LaneNumber) -> Option<Box<Self>> {
        let Plan { profile, ref trace, ref waves, .. } = watch.plan;
        let [is_traced, has_waves] = [trace, waves].map(|lanes| lanes.binary_search(&lane).is_ok());
        (profile || is_traced || has_waves).then(|| {
            Box::new(Self {
                lane,
                profile: profile.then(LaneProfile::default),
                handlers: is_traced.then(|| Handlers::new(lane)),
                samples: has_waves.then(Vec::new),
                full_since: None,
                watch: Arc::clone(watch),
                ports: Ports::of(kind),
                activity: Activity::default(),
            })
        })
    }

    /// Before each tick, with the inputs set.
    #[inline(never)]
    pub fn observe(&mut self, model: &Model) {
        let Watch { plan, launched, code, code_profile } = &*self.watch;
        let mut sample = self.ports.sample(model);
        sample.cycle -= launched;
        let step = self.activity.follow(&sample, code);
        if let Some(profile) = &mut self.profile {
            profile.add(self.lane, &sample, &step, code_profile);
        }
        let mut has_room = |records: usize, lanes: &[u64]| {
            let is_full = records as u64 >= MOST_RECORDS / lanes.len() as u64;
            self.full_since = self.full_since.or(is_full.then_some(sample.cycle));
            !is_full && sample.cycle <= *plan.cycles.end()
        };
        if let Some(handlers) =
            self.handlers.as_mut().filter(|handlers| has_room(handlers.records(), &plan.trace))
        {
            handlers.add(&sample, &step, plan.cycles.contains(&sample.cycle));
        }
        if let Some(samples) = self.samples.as_mut().filter(|samples| has_room(samples.len(), &plan.waves)) {
            samples.extend(plan.cycles.contains(&sample.cycle).then_some(sample));
        }
    }
}

/// All that was seen of a run.
pub struct Recording {
    pub watch: Arc<Watch>,
    /// In the order of their lanes.
    pub probes: Vec<Probe>,
    /// For each stack, the bytes that it moved.
    pub stacks: Vec<Timeline>,
    /// Memory was delayed at random.
    pub has_jitter: bool,
}

impl Recording {
    pub fn profiles(&self) -> impl Iterator<Item = &LaneProfile> {
        self.probes.iter().filter_map(|probe| probe.profile.as_ref())
    }
}
