//! Machines of many accelerators and nodes.

use kvmsr_hdl::network::PolarStar;

use crate::assembly::assembled;
use crate::bare::result;
use crate::support::Folder;

fn assert_near(measured: f64, designed: f64) {
    assert!((measured / designed - 1.0).abs() <= 0.15, "{measured} is not within 15% of {designed}");
}

#[test]
fn each_polarstar_has_its_degree_and_a_diameter_of_three() {
    let known =
        [(2, 14, 3), (16, 26, 4), (32, 35, 5), (36, 42, 5), (50, 56, 6), (64, 65, 6), (16_384, 16_926, 38)];
    for (nodes, routers, degree) in known {
        let star = PolarStar::smallest(nodes);
        assert_eq!((star.routers(), star.degree()), (routers, degree), "for {nodes} nodes");
    }
    let sizes = std::iter::successors(Some(1), |&nodes| Some(PolarStar::smallest(nodes).routers() + 1));
    for star in sizes.take_while(|&nodes| nodes < 1200).chain([4096, 16_384]).map(PolarStar::smallest) {
        let (routers, words) = (0..star.routers(), star.routers().div_ceil(64));
        assert_eq!(routers.clone().map(|router| star.neighbours(router).len()).max(), Some(star.degree()));
        // For each router, a bit for each that it reaches.
        let mut reached = vec![vec![0u64; words]; star.routers()];
        routers.clone().for_each(|router| reached[router][router / 64] = 1 << (router % 64));
        for hops in 1..=3 {
            let before = reached.clone();
            for (router, own) in reached.iter_mut().enumerate() {
                for &next in star.neighbours(router) {
                    own.iter_mut().zip(&before[next]).for_each(|(own, theirs)| *own |= theirs);
                }
            }
            let count = |bits: &Vec<u64>| bits.iter().map(|word| word.count_ones() as usize).sum::<usize>();
            let is_complete = reached.iter().all(|bits| count(bits) == star.routers());
            assert_eq!(is_complete, hops == 3, "{} routers, in {hops} hops", star.routers());
        }
    }
}

/// Each lane sends `burst` pings to every lane in turn, and waits for their answers.
fn all_to_all(burst: u64) -> serde_json::Value {
    let code = format!(
        "li s0, 64; mv t2, s0; thread t1; label t0, 3f; 1: addi t2, t2, -1; event t0, t0, t2, 1; send 1, t0, t1; bnez t2, 1b; \
         2: wait; add s1, s1, a0; addi s0, s0, -1; bnez s0, 2b; mv a0, s1; ecall; \
         3: mv s1, a0; li s0, 64; li s3, 0; \
         4: csrr t2, 0xcc0; add t2, t2, s0; andi t2, t2, 63; label t0, 7f; event t0, t0, t2, 1; thread t1; li s2, {burst}; mv t2, s2; \
         5: send 1, t0, t1; addi t2, t2, -1; bnez t2, 5b; \
         6: wait; add s3, s3, a0; addi s2, s2, -1; bnez s2, 6b; addi s0, s0, -1; bnez s0, 4b; send 1, s1, s3; end; \
         7: csrr t0, 0xcc0; send 1, a0, t0; end"
    );
    let flags = "--lanes 64 --set lanes_per_accelerator=1 --set accelerators_per_node=1 --set node_link_latency_cycles=24";
    let (sum, report) = result(&assembled(&format!("li s1, 0; {code}")), flags);
    assert_eq!(sum as u64, 64 * burst * (0..64).sum::<u64>(), "each lane answered each ping once");
    report
}

#[test]
fn traffic_crosses_a_whole_polarstar_by_its_shortest_routes() {
    let star = PolarStar::smallest(64);
    let distances: Vec<Vec<u8>> = (0..64).map(|node| star.distances_to(node)[..64].to_vec()).collect();
    assert_eq!((star.routers(), distances.concat().into_iter().max()), (65, Some(3)));
    // A leaf, a spine and a hub at each end, and the routers of the PolarStar.
    let routers = |&hops: &u8| if hops == 0 { 1 } else { 7 + u64::from(hops) };
    let both_ways: u64 =
        distances.iter().chain(&distances[..1]).flatten().map(|hops| 2 * routers(hops)).sum();
    let report = all_to_all(1);
    // The host's own message passes one leaf.
    assert_eq!(report["counters"]["flit_hops"], both_ways + 1, "{}", report["counters"]);
    all_to_all(12);
}

/// The fewest and the most cycles of a read from each of some stacks.
fn read_latencies(lanes: u64, stacks: std::ops::Range<u64>) -> [f64; 2] {
    let code = format!(
        "li s1, {}; li s2, {}; li s3, -1; li s4, 0; \
         1: slli t0, s1, 48; li t1, 0x2000; add t0, t0, t1; li t1, 1; rdcycle s0; read t0, t1; wait; rdcycle t0; sub t0, t0, s0; \
         bgeu t0, s3, 2f; mv s3, t0; 2: bleu t0, s4, 3f; mv s4, t0; 3: addi s1, s1, 1; bne s1, s2, 1b; \
         slli a0, s3, 16; add a0, a0, s4; ecall",
        stacks.start, stacks.end
    );
    let both = result(&assembled(&code), &format!("--lanes {lanes}")).0;
    [both >> 16, both & 0xffff].map(|cycles| cycles as f64)
}

#[test]
fn a_read_takes_about_300_cycles_in_a_node_and_2200_beyond() {
    read_latencies(2048, 1..8).into_iter().for_each(|cycles| assert_near(cycles, 300.0));
    read_latencies(4096, 8..16).into_iter().for_each(|cycles| assert_near(cycles, 2200.0));
}

#[test]
#[ignore = "long"]
fn the_largest_machine_has_the_same_latencies() {
    for (stacks, designed) in [(0..1, 140.0), (1..8, 300.0), (8..128, 2200.0)] {
        read_latencies(32_768, stacks).into_iter().for_each(|cycles| assert_near(cycles, designed));
    }
}

/// Messages a cycle, while every `step`th of the first `senders` lanes runs `send` as fast as it can, from a
/// cycle by which all have started.
/// There `s2` is a new random word, and `s3` starts a thread that ends at once.
fn saturated_rate(lanes: u64, senders: u64, step: u64, send: &str, cycles: [u64; 2]) -> f64 {
    let [few, many] = cycles.map(|cycles| {
        let code = format!(
            "rdcycle a0; addi a0, a0, 1100; li a1, {senders}; \
             1: mv s0, a0; csrr s1, 0xcc0; li t2, {step}; \
             2: srli a1, a1, 1; bltu a1, t2, 3f; add t1, s1, a1; label t0, 1b; event t0, t0, t1, 1; send 2, t0, s0, a1; j 2b; \
             3: rdcycle t0; bltu t0, s0, 3b; li t0, {cycles}; add s0, s0, t0; li s4, 0x5851f42d4c957f2d; mul s2, s1, s4; label s3, 5f; \
             4: mul s2, s2, s4; addi s2, s2, 1; {send}; rdcycle t0; bltu t0, s0, 4b; bnez s1, 5f; li a0, 0; ecall; \
             5: end"
        );
        let folder = assembled(&code);
        folder.pass(&format!("exec p.elf --lanes {lanes} --report r.json"));
        folder.json("r.json")["messages"].as_f64().unwrap()
    });
    (many - few) / (cycles[1] - cycles[0]) as f64
}

#[test]
fn a_node_carries_about_a_message_a_lane_in_six_cycles() {
    // The even lanes send to the odd ones. One that did both would be slower than the network.
    let mut random = fastrand::Rng::with_seed(1);
    let sends = (0..16).map(|_| format!("; xori t1, t2, {}; send 2, t1", 2 * random.u32(..1024)));
    let send = "srli t1, s2, 53; ori t1, t1, 1; event t2, s3, t1, 1".to_owned() + &sends.collect::<String>();
    assert_near(saturated_rate(2048, 2048, 2, &send, [600, 1400]) / 2048.0, 0.17);
}

#[test]
#[ignore = "long"]
fn a_node_sends_about_2000_bytes_a_cycle_to_another() {
    let send = "srli t1, s2, 53; addi t1, t1, 2047; addi t1, t1, 1; event t0, s3, t1, 1; sendl 7, t0, x0";
    // Until the long links' buffers have filled, lanes send faster than the links carry.
    assert_near(4.0 * 32.0 * saturated_rate(4096, 2048, 8, send, [4000, 6000]), 2000.0);
}

#[test]
fn a_stack_shared_by_four_accelerators_moves_about_550_bytes_a_cycle() {
    let send = "li t0, 0x2000; writel 7, t0";
    assert_near(64.0 * saturated_rate(256, 256, 1, send, [1000, 2500]), 550.0);
}

#[test]
fn the_data_binding_keeps_memory_accesses_in_their_own_node() {
    let folder = Folder::with_rmat(8);
    let remote_share = |binding| {
        let four_nodes = "--set lanes_per_accelerator=2 --set accelerators_per_node=8";
        folder.pass(&format!(
            "run pagerank g.txt --iterations 1 --binding {binding} {four_nodes} --report r.json"
        ));
        let accesses = folder.json("r.json")["counters"]["memory_accesses"].take();
        let [stack, node, remote] =
            ["stack", "node", "remote"].map(|place| accesses[place].as_f64().unwrap());
        remote / (stack + node + remote)
    };
    assert!(remote_share("data") < 0.1 && remote_share("key") > 0.5);
}

#[test]
fn the_cost_of_a_small_job_grows_with_the_logarithm_of_the_lanes() {
    let folder = Folder::with("g.txt", "0 1\n");
    let [few, many] = [32, 1024].map(|lanes| {
        folder.pass(&format!("run bfs g.txt --lanes {lanes} --report r.json"));
        folder.json("r.json")["cycles"].as_u64().unwrap()
    });
    assert!(many < 2 * few, "{few} and {many} cycles");
}

#[test]
fn a_mesh_gives_the_same_answer_over_more_hops() {
    let folder = Folder::with_rmat(7);
    folder.pass("sweep bfs g.txt --lanes 64 --binding key --set lanes_per_accelerator=1 --vary topology=hubs,mesh --output s");
    let reports = folder.list("s/points").into_iter().map(|name| folder.json(&format!("s/points/{name}")));
    let hops = |report: serde_json::Value| {
        (report["config"]["topology"] == "mesh", report["counters"]["flit_hops"].as_u64())
    };
    let hops: std::collections::BTreeMap<_, _> = reports.map(hops).collect();
    assert!(hops[&true] > hops[&false] && folder.read("s/results.csv").contains(",mesh,"), "{hops:?}");
}
