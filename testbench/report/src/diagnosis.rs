//! Names what holds a run up, and what to do about it.
//!
//! Each cause has a test, and the first that holds is named. Their order matters, as one cause makes the symptoms of others:
//! the senders to a hot key are blocked on their links, and a lane waits for memory when that has no bandwidth left.

use indicatif::HumanCount;
use kvmsr_hdl::network::Shape;
use kvmsr_isa::host::{Counter, Phase};
use kvmsr_sim::DramUse;
use kvmsr_sim::probe::Timeline;
use serde::Serialize;

use crate::evidence::{Evidence, largest, mean};
use crate::spending::Spending;

/// What lasts for this part of a run decides its length.
const DECISIVE: f64 = 0.5;
/// A wait does from this part on, if it is longer than the work.
const NOTABLE: f64 = 0.25;
/// The busiest lane over the mean, from which the load counts as uneven.
const UNEVEN: f64 = 1.3;
/// A hot key has at least this part of its lane's pairs, and that lane this many times the mean.
const HOT: (f64, f64) = (0.2, 3.0);
/// While at most this part of the lanes have tasks, the others wait for those.
const FEW_LANES: f64 = 1.0 / 16.0;
/// Fewer short jobs than this are a small input, and no fault of the program.
const MANY_JOBS: usize = 8;
/// A link or a stack that is in use for this part of the time has queues.
const SATURATED: f64 = 0.6;
/// Banks have queues if a read takes this many times what it would alone.
const BANKS_QUEUED: f64 = 4.0;

const FEWER_MESSAGES: &str = "Send fewer and shorter messages: merge pairs in the map or with a named combiner, keep values to one word, \
    and run work beside its data with the `data` or `dynamic` binding.";

#[derive(Serialize)]
pub struct Diagnosis {
    /// For scripts.
    cause: &'static str,
    pub bottleneck: String,
    pub remedy: &'static str,
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn named(cause: &'static str, finding: String, remedy: &'static str) -> Diagnosis {
    Diagnosis { cause, bottleneck: format!("The bottleneck is {finding}."), remedy }
}

impl Evidence<'_> {
    pub fn diagnosis(&self) -> Diagnosis {
        let tests = [
            Self::main,
            Self::many_jobs,
            Self::hot_key,
            Self::dram,
            Self::waiting_key,
            Self::few_lanes,
            Self::links,
            Self::few_threads,
        ];
        tests.into_iter().find_map(|test| test(self)).unwrap_or_else(|| self.work())
    }

    fn main(&self) -> Option<Diagnosis> {
        let share = self.share(self.outcome.phases[Phase::Driver as usize]);
        // A bare program is all `main`, on however many lanes.
        let is_alone =
            !self.outcome.jobs.is_empty() || self.lanes.iter().skip(1).all(|lane| lane.running == 0);
        (share >= DECISIVE && is_alone).then(|| {
            named(
                "main",
                format!("`main` itself: it runs alone, on lane 0, for {} of the run", percent(share)),
                "Turn its loops into jobs: `kv_map` over the array or over `indices`, with a total for the result.",
            )
        })
    }

    fn many_jobs(&self) -> Option<Diagnosis> {
        // About twice what a job with a reduce and one pair takes. That grows with the tree's depth, and with its longest links.
        let lanes = self.lanes.len() as u64;
        let longest_link =
            Shape::new(self.config, lanes).ok()?.longest_link() * self.config.link_latency_cycles;
        let short = 1500 + 150 * u64::from(lanes.ilog2()) + 50 * longest_link;
        let lengths =
            Vec::from_iter(self.outcome.jobs.iter().map(|job| job.cycles).filter(|&cycles| cycles <= short));
        let (count, cycles) = (lengths.len() as u64, lengths.iter().sum());
        let is_idle = lanes == 1 || self.mean_share(Spending::busy) < DECISIVE;
        (lengths.len() >= MANY_JOBS && self.share(cycles) >= DECISIVE && is_idle).then(|| {
            let [share, each] = [percent(self.share(cycles)), HumanCount(cycles / count).to_string()];
            named(
                "many_jobs",
                format!("the fixed cost of many jobs: {} short ones, of about {each} cycles each, take {share} of the run", HumanCount(count)),
                "Do more in each job. With `kv_reduce_async` one job does the work of many rounds, and on fewer lanes a job costs less.",
            )
        })
    }

    /// Banks saturate far below their peak, so it is the wait for them that tells.
    fn banks(&self, DramUse { device, activity, .. }: &DramUse) -> Option<String> {
        let [read, unloaded] = [activity.mean_read_ns(), device.unloaded_read_ns()];
        let hits = percent(activity.row_hit_rate());
        (self.has_slow_replies() && read > BANKS_QUEUED * unloaded).then(|| {
            format!("a read takes {read:.0} ns there, where {unloaded:.0} would do, and {hits} of the accesses find their row open")
        })
    }

    fn bandwidth(&self) -> Option<String> {
        let load =
            |stack: &Timeline| mean(&stack.over(self.cycles())) / self.config.dram_bytes_per_cycle as f64;
        let (stack, load) = largest(self.recording.stacks.iter().map(load));
        // The load of a run with several phases is a mean, so slow replies make a lower one count.
        (load >= if self.has_slow_replies() { SATURATED / 2.0 } else { SATURATED }).then(|| {
            let (load, reply) = (percent(load.min(1.0)), HumanCount(self.mean_memory_cycles));
            format!("the DRAM of stack {stack} is {load} loaded, and a reply takes {reply} cycles")
        })
    }

    fn dram(&self) -> Option<Diagnosis> {
        let (limit, sign, remedy) = match &self.outcome.dram {
            Some(banked) => (
                "the DRAM's banks",
                self.banks(banked)?,
                "Make fewer accesses, and to neighbouring addresses: read with `for_each` or `iter`, and keep what is read together in one record.",
            ),
            None => (
                "the bandwidth of memory",
                self.bandwidth()?,
                "Make fewer accesses: read with `for_each` or `iter`, which fetch eight words at once, and keep what is read together in one record. \
                 Or raise `dram_bytes_per_cycle`.",
            ),
        };
        // A flit that is spilled is written and read back.
        let (spills, all) =
            (2 * self.outcome.counters.sum(Counter::SpilledFlits), self.outcome.counters.dram_accesses);
        Some(match 2 * spills >= all {
            true => named(
                "spills",
                format!(
                    "messages that come over the links faster than lanes take them, and so spill to memory: {sign}"
                ),
                FEWER_MESSAGES,
            ),
            false => named("dram", format!("{limit}: {sign}"), remedy),
        })
    }

    /// A key's reduces take turns. If each waits for memory, they fill the run while their lane is mostly idle.
    fn waiting_key(&self) -> Option<Diagnosis> {
        let keys = Vec::from_iter(self.recording.profiles().map(|profile| profile.keys.most_frequent()));
        let (lane, _) = largest(keys.iter().map(|&(_, count)| count as f64));
        let (key, count) = *keys.get(lane)?;
        let each_waits = [Counter::Reduces, Counter::MemoryReads]
            .iter()
            .all(|&counter| self.outcome.counters.of_lanes(counter)[lane] >= count);
        let waiting = self.share(count * self.mean_memory_cycles);
        let is_idle = self.mean_share(Spending::busy) < DECISIVE;
        (each_waits && is_idle && (NOTABLE..=1.0).contains(&waiting)).then(|| {
            let [count, reply] = [count, self.mean_memory_cycles].map(HumanCount);
            named(
                "hot_key",
                format!("a hot key: at least {count} reduces of the key {key} take turns on lane {lane}, and each waits about {reply} cycles for memory"),
                "Give the reduce a combiner, best a named one such as `combine_with(op::Add)`.",
            )
        })
    }

    fn hot_key(&self) -> Option<Diagnosis> {
        let profiles = Vec::from_iter(self.recording.profiles());
        let (lane, pairs) = largest(profiles.iter().map(|profile| profile.keys.count as f64));
        let (all, lanes) =
            (profiles.iter().map(|profile| profile.keys.count as f64).sum::<f64>(), profiles.len() as f64);
        let ((key, count), reducing) =
            (profiles.get(lane)?.keys.most_frequent(), self.share(profiles[lane].reducing));
        let stands_out =
            pairs >= HOT.1.min(0.75 * lanes) * all / lanes && self.mean_share(Spending::busy) < DECISIVE;
        (reducing >= DECISIVE && stands_out && count as f64 >= HOT.0 * pairs).then(|| {
            named(
                "hot_key",
                format!(
                    "a hot key, and so load imbalance: lane {lane} reduces for {} of the run, and at least {} of its pairs have the key {key}",
                    percent(reducing.min(1.0)),
                    percent(count as f64 / pairs)
                ),
                "Give the reduce a combiner, best a named one such as `combine_with(op::Add)`, and use the `dynamic` binding. \
                 If it has both, merge that key's values in the map, or return them as a total.",
            )
        })
    }

    /// For much of the run only a few lanes have tasks. They have one long task each, or else too many tasks.
    fn few_lanes(&self) -> Option<Diagnosis> {
        let few = (FEW_LANES * self.lanes.len() as f64).max(1.0) + 0.5;
        let (working, tasks) = (self.over_lanes(|lane| &lane.has_tasks), self.over_lanes(|lane| &lane.tasks));
        let spans = Vec::from_iter((0..working.len()).filter(|&span| (0.9..few).contains(&working[span])));
        let share = spans.len() as f64 / working.len() as f64;
        if self.lanes.len() == 1 || share < DECISIVE {
            return None;
        }
        let within = |values: &[f64]| spans.iter().map(|&span| values[span]).sum::<f64>();
        let (lane, _) =
            largest(self.recording.profiles().map(|profile| within(&profile.has_tasks.over(self.cycles()))));
        Some(match within(&tasks) <= 1.5 * within(&working) {
            true => named(
                "serial_task",
                format!(
                    "a long serial task, and so load imbalance: for {} of the run next to all lanes wait, as for one task on lane {lane}",
                    percent(share)
                ),
                "Split the task: walk a long array with `for_each` or `for_each_total` in place of a loop, or `spawn` its parts. \
                 The `dynamic` binding hands those to other lanes.",
            ),
            false => self.imbalance(lane),
        })
    }

    fn links(&self) -> Option<Diagnosis> {
        let blocked = self.mean_share(|lane| lane.blocked);
        let loads = self.recording.profiles().map(|lane| {
            mean(&lane.flits_in.over(self.cycles())).max(mean(&lane.flits_out.over(self.cycles())))
        });
        let ((lane, load), busy) = (largest(loads), self.mean_share(Spending::busy));
        let finding = match () {
            _ if blocked >= NOTABLE && blocked > busy => {
                format!("lanes are blocked on sends for {} of the run", percent(blocked))
            }
            _ if load >= SATURATED && busy < DECISIVE => {
                format!("that of lane {lane} carries a flit in {} of the cycles", percent(load))
            }
            _ if self.has_slow_replies() => format!(
                "lanes wait for replies that queue on their way, and so take {} cycles in place of about {:.0}",
                HumanCount(self.mean_memory_cycles),
                self.unloaded_memory_cycles()
            ),
            _ => return None,
        };
        Some(named("links", format!("the network's links: {finding}"), FEWER_MESSAGES))
    }

    /// More threads would then only lengthen the queues.
    fn has_slow_replies(&self) -> bool {
        let waiting = self.mean_share(|lane| lane.memory);
        let is_slow = self.mean_memory_cycles as f64 >= 2.0 * self.unloaded_memory_cycles()
            && !self.recording.has_jitter;
        is_slow && waiting >= NOTABLE && waiting > self.mean_share(Spending::busy)
    }

    fn few_threads(&self) -> Option<Diagnosis> {
        let (waiting, busy) = (self.mean_share(|lane| lane.memory), self.mean_share(Spending::busy));
        (waiting >= NOTABLE && waiting > busy).then(|| {
            let alive = mean(&self.over_lanes(|lane| &lane.tasks)) / mean(&self.over_lanes(|lane| &lane.has_tasks)).max(f64::MIN_POSITIVE);
            named(
                "few_threads",
                format!(
                    "too few threads to hide the latency of memory: lanes wait for it for {} of the run, with {alive:.1} tasks alive on each, \
                     and a reply takes {} cycles",
                    percent(waiting),
                    HumanCount(self.mean_memory_cycles)
                ),
                match self.outcome.layout.threads < self.config.threads_per_lane / 2 {
                    true => "Large stacks have cut the threads: keep large arrays in global memory. Then keep more tasks alive, with `set_max_thread`.",
                    false => "Keep more tasks alive with `set_max_thread`, or raise `threads_per_lane`. A small input needs smaller tasks, or fewer lanes.",
                },
            )
        })
    }

    fn imbalance(&self, lane: usize) -> Diagnosis {
        let [own, mean] = [self.share(self.lanes[lane].busy()), self.mean_share(Spending::busy)].map(percent);
        named(
            "imbalance",
            format!(
                "load imbalance: lane {lane} is busy for {own} of the run, and the average lane for {mean}"
            ),
            "Use the `dynamic` binding, or spread the work with `get_map_loc` and `get_reduce_loc`.",
        )
    }

    /// Nothing holds the lanes up.
    fn work(&self) -> Diagnosis {
        let (busiest, peak) = largest(self.lanes.iter().map(|lane| self.share(lane.busy())));
        let mean = self.mean_share(Spending::busy);
        // Among lanes that are mostly idle, the one with `main` stands out a little.
        if peak >= NOTABLE && peak >= if peak >= DECISIVE { UNEVEN } else { 2.0 } * mean {
            self.imbalance(busiest)
        } else if peak >= DECISIVE {
            named(
                "computation",
                format!("computation: the lanes are busy for {} of the run", percent(mean)),
                "Use more lanes, or make the hottest lines cheaper.",
            )
        } else {
            named(
                "little_work",
                format!(
                    "too little parallel work: no lane is busy for more than {} of the run",
                    percent(peak)
                ),
                "Use a larger input, or fewer lanes.",
            )
        }
    }
}
