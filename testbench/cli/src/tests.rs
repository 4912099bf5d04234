//! What the command line cannot reach: the reference stepping, ranks without MPI, other spill limits, and failed checks.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use kvmsr_firmware::Record;
use kvmsr_formats::{Graph, rmat};
use kvmsr_hdl::{DramModel, MachineConfig};
use kvmsr_isa::binding::Binding;
use kvmsr_isa::host::Counter;
use kvmsr_sim::{Layout, Outcome, Platform, Ranks, Setup, Simulator, SpillSize, Stepping};

use crate::apps::bfs::Bfs;
use crate::apps::pagerank::PageRank;
use crate::{Application, Check, linked};

fn setup(config: MachineConfig, lanes: u64, every_cycle: bool) -> Setup {
    let stepping = Stepping { threads: 1, every_cycle, preloads: false };
    Setup { stepping, max_cycles: 10_000_000, ..Setup::new(config, lanes) }
}

fn simulator(setup: Setup, ranks: Option<Arc<dyn Ranks>>) -> Simulator {
    Simulator::new(setup, &Platform { models: linked::models(), ranks, top: None }).unwrap()
}

fn run<A: Application>(name: &str, app: &A, setup: Setup) -> (Outcome, Option<A::Output>) {
    run_on(name, app, simulator(setup, None), SpillSize::AMPLE)
}

fn run_on<A: Application>(
    name: &str,
    app: &A,
    mut simulator: Simulator,
    spills: SpillSize,
) -> (Outcome, Option<A::Output>) {
    let firmware = linked::firmware(name, Binding::Key).unwrap();
    let layout = Layout::of_program(&simulator.setup.config, &firmware, firmware.check().unwrap()).unwrap();
    let args = app.load(simulator.memory_for(Binding::Key));
    let address = simulator.memory().array([args]).address(0);
    let outcome = simulator.launch(&firmware, layout, spills, address).unwrap();
    let output = outcome
        .end
        .clone()
        .ok()
        .map(|answer| app.read_back(simulator.memory(), args, Record::from_words(answer)));
    (outcome, output)
}

fn differences<A: Application>(app: &A, output: &A::Output) -> Vec<String> {
    let mut check = Check::default();
    app.check(output, &mut check);
    check.differences().into()
}

fn skewed() -> Graph {
    Graph::from_edges(rmat(7, 16, 3).unwrap(), true)
}

fn one_iteration(graph: Graph) -> PageRank {
    PageRank { graph, damping: 0.85, tolerance: 1e-6, iterations: Some(1) }
}

/// All that a run shows.
fn trace(app: &PageRank, setup: Setup) -> (u64, Vec<u64>, Vec<Vec<u64>>, Vec<f64>) {
    trace_on(app, simulator(setup, None))
}

fn trace_on(app: &PageRank, simulator: Simulator) -> (u64, Vec<u64>, Vec<Vec<u64>>, Vec<f64>) {
    let (outcome, output) = run_on("pagerank", app, simulator, SpillSize::AMPLE);
    let counters = Counter::ALL.iter().map(|&counter| outcome.counters.of_lanes(counter).to_vec()).collect();
    (outcome.cycles, outcome.phases, counters, output.unwrap().ranks)
}

#[test]
fn stepping_every_tile_every_cycle_gives_the_same_run() {
    let app = one_iteration(skewed());
    for (config, lanes) in [(MachineConfig::default(), 64), (MachineConfig::small(), 16)] {
        let [quick, plain] =
            [false, true].map(|every_cycle| trace(&app, setup(config.clone(), lanes, every_cycle)));
        assert_eq!(quick, plain);
    }
}

#[test]
fn neither_skipping_nor_preloading_changes_a_run_on_many_nodes() {
    let (app, mut config) =
        (one_iteration(Graph::from_edges(rmat(5, 4, 3).unwrap(), true)), MachineConfig::default());
    (config.lanes_per_accelerator, config.accelerators_per_node, config.node_link_latency_cycles) =
        (1, 8, 60);
    for model in [DramModel::Fixed, DramModel::Hbm2] {
        config.dram_model = model;
        let [quick, by_port, plain] =
            [(true, false), (false, false), (true, true)].map(|(preloads, every_cycle)| {
                let stepping = Stepping { threads: 1, every_cycle, preloads };
                trace(&app, Setup { stepping, ..setup(config.clone(), 16, false) })
            });
        assert_eq!(quick, by_port);
        assert_eq!(quick, plain);
    }
}

/// One of several threads that stand in for processes.
struct Thread {
    own: usize,
    senders: Vec<Sender<Vec<u64>>>,
    receivers: Mutex<Vec<Receiver<Vec<u64>>>>,
}

impl Ranks for Thread {
    fn own(&self) -> usize {
        self.own
    }

    fn count(&self) -> usize {
        self.senders.len()
    }

    fn exchange(&self, outgoing: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        self.senders.iter().zip(outgoing).for_each(|(sender, words)| sender.send(words).unwrap());
        self.receivers.lock().unwrap().iter().map(|receiver| receiver.recv().unwrap()).collect()
    }
}

#[test]
fn ranks_that_share_a_machine_give_the_same_run() {
    const COUNT: usize = 3;
    let (app, mut config) =
        (one_iteration(Graph::from_edges(rmat(5, 4, 3).unwrap(), true)), MachineConfig::default());
    (config.lanes_per_accelerator, config.accelerators_per_node, config.node_link_latency_cycles) =
        (4, 1, 24);
    let stepping = Stepping { threads: 1, every_cycle: false, preloads: true };
    let setup = Setup { stepping, jitter: Some(1), ..setup(config, 16, false) };

    let mut receivers: [Vec<_>; COUNT] = Default::default();
    let senders: [Vec<_>; COUNT] = std::array::from_fn(|_| {
        let (senders, ends): (Vec<_>, Vec<_>) = (0..COUNT).map(|_| channel()).unzip();
        receivers.iter_mut().zip(ends).for_each(|(list, end)| list.push(end));
        senders
    });
    let mut all = senders.into_iter().zip(receivers).enumerate().map(|(own, (senders, receivers))| {
        Arc::new(Thread { own, senders, receivers: Mutex::new(receivers) }) as Arc<dyn Ranks>
    });
    let leader = all.next().unwrap();
    let followers: Vec<_> = all
        .map(|rank| std::thread::spawn(move || kvmsr_sim::follow(linked::models().as_ref(), &rank)))
        .collect();
    let shared = trace_on(&app, simulator(setup.clone(), Some(Arc::clone(&leader))));
    kvmsr_sim::dismiss(&*leader);
    followers.into_iter().for_each(|follower| follower.join().unwrap().unwrap());
    assert_eq!(shared, trace(&app, setup));
}

#[test]
fn throttling_bounds_the_backlog_and_a_full_spill_area_is_a_fault() {
    let app = one_iteration(Graph::from_edges((1..6000).map(|leaf| (leaf, 0)), false));
    let with_mark = |backlog_mark| {
        // A merge unit would keep up with these pairs.
        let mut config = MachineConfig::default();
        config.merge_unit = false;
        let simulator = simulator(setup(config, 16, false), None);
        run_on("pagerank", &app, simulator, SpillSize { flits_log2: 10, backlog_mark })
    };
    assert_eq!(
        differences(&app, &with_mark(64).1.expect("throttling keeps the backlog within 1,024 flits")),
        [""; 0]
    );
    assert!(
        with_mark(1 << 20)
            .0
            .end
            .unwrap_err()
            .to_string()
            .contains("the spill area is full, for the reduce class")
    );
}

#[test]
fn a_wrong_rank_fails_the_check() {
    let app = one_iteration(skewed());
    let mut output = run("pagerank", &app, setup(MachineConfig::default(), 4, false)).1.unwrap();
    assert_eq!(differences(&app, &output), [""; 0]);
    output.ranks[5] *= 1.0 + 1e-9;
    let found = differences(&app, &output);
    assert!(
        found.len() == 1 && found[0].starts_with(&format!("rank of vertex {}:", app.graph.ids()[5])),
        "{found:?}"
    );
}

#[test]
fn a_wrong_level_or_parent_fails_the_check() {
    let graph = Graph::from_edges([(0, 1), (0, 2), (1, 3), (2, 4)], false);
    let app = Bfs { graph, source: 0, pulls: crate::apps::bfs::Pulls::Never };
    let visits = run("bfs", &app, setup(MachineConfig::default(), 4, false)).1.unwrap();
    assert_eq!(differences(&app, &visits), [""; 0]);
    for (level, parent, problem) in
        [(1, 1, "level of vertex 3"), (2, 2, "parent of vertex 3"), (2, 0, "parent of vertex 3")]
    {
        let mut wrong = visits.clone();
        (wrong[3].level, wrong[3].parent) = (level, parent);
        assert!(differences(&app, &wrong)[0].starts_with(problem));
    }
}
