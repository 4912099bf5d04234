//! Runs under `mpirun`.

use crate::support::{Folder, Ran};

/// Four nodes of two stacks.
const MACHINE: &str = "--lanes 64 --set lanes_per_accelerator=2 --set accelerators_per_node=8";

fn on_ranks(folder: &Folder, ranks: u32, arguments: &str) -> Ran {
    let kvmsr = env!("CARGO_BIN_EXE_kvmsr");
    folder.run(&format!("--oversubscribe --allow-run-as-root -n {ranks} {kvmsr} {arguments}"))
}

#[test]
fn one_two_and_four_ranks_agree_to_the_cycle() {
    let folder = Folder::with_rmat(8).running("mpirun".into());
    for app in [
        "pagerank g.txt --iterations 2",
        "pagerank g.txt --iterations 2 --binding key",
        "bfs g.txt --undirected --binding key",
        "bfs g.txt --undirected --binding key --set dram_model=hbm2",
    ] {
        let [one, two, four] = [1, 2, 4].map(|ranks| {
            let ran = on_ranks(&folder, ranks, &format!("run {app} {MACHINE} --output - --report r.json"));
            assert_eq!(ran.status, 0, "{}", ran.stderr);
            let mut report = folder.json("r.json");
            report.as_object_mut().unwrap().retain(|key, _| !key.starts_with("host_"));
            (ran.stdout, report)
        });
        // The default binding keeps these accesses in their own stack, so only its messages cross.
        assert!(one.1["counters"]["memory_accesses"]["remote"] != 0 || !app.contains("--binding key"));
        assert!(one == two && one == four, "{app}");
    }
}

#[test]
fn a_refusal_or_a_fault_ends_every_rank() {
    let folder = Folder::with_rmat(4).running("mpirun".into());
    for (arguments, status, text) in
        [("absent.txt", 2, "absent.txt"), ("g.txt --max-cycles 900", 1, "--max-cycles")]
    {
        let ran = on_ranks(&folder, 2, &format!("run bfs {arguments} {MACHINE}"));
        assert_eq!((ran.status, ran.stderr.matches("kvmsr: ").count()), (status, 1), "{}", ran.stderr);
        assert!(ran.stderr.contains(text), "{}", ran.stderr);
    }
}
