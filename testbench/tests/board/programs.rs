//! The applications, on a board.

use crate::assembly::{assembled, much_arithmetic};
use crate::support::Folder;
use crate::{Board, QUICK, outcome, ten_vertices};

#[test]
fn each_application_passes_its_check_on_one_board_without_a_restart() {
    let (folder, board) = (Folder::with_rmat(8), Board::start(QUICK));
    folder.write("i.txt", "1 2 3 4 5\n2 0 4 1 9\n7 7 0 3 1\n5 1 8 2 6\n");
    folder.write("m.mtx", "%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n1 1 0.5\n3 1 -2\n3 2 7\n");
    folder.write("r.fa", ">r\nACGTTGCATTTTACGGANACGTTGCA\n");
    for app in ["pagerank g.txt --undirected --iterations 1", "conv i.txt", "spmv m.mtx", "kmers r.fa -k 5"] {
        outcome(&folder, app, &board.port);
    }
    let report = folder.json("r.json");
    assert_eq!((&report["lanes"], &report["config"]["threads_per_lane"]), (&2.into(), &16.into()));
}

#[test]
fn a_run_that_is_cut_short_names_its_threads() {
    let (folder, board) = (ten_vertices(), Board::start(QUICK));
    let endless = "run pagerank g.txt --iterations 1000 --max-cycles 20000";
    folder.fail(&format!("{endless} --board {}", board.port), 1, &["after 20000 cycles", "at lane"]);
}

#[test]
#[ignore = "long"]
fn asynchronous_jobs_lists_and_new_arrays_work_in_memory_that_was_used_before() {
    let (folder, board) = (Folder::new(), Board::start(QUICK));
    folder.pass("gen rmat --scale 5 --weights --output g.txt");
    for app in ["triangles", "sssp", "betweenness", "components", "split --max-degree 2"] {
        outcome(&folder, &format!("{app} g.txt"), &board.port);
    }
}

#[test]
#[ignore = "long"]
fn the_shifter_and_the_shared_units_compute_what_the_host_does() {
    let ((folder, checksum), board) = (much_arithmetic(), Board::start(QUICK));
    folder.fail(&format!("exec p.elf --board {}", board.port), 1, &[&format!("a0 = {checksum} ")]);
}

#[test]
#[ignore = "long"]
fn a_lane_that_stops_tells_its_cause_and_place_but_no_value() {
    let board = Board::start(QUICK);
    for (code, told) in [
        ("nop; ld a0, 8(x0)", "address outside the scratchpad\n  at lane 0, thread 0, pc 0x100004"),
        ("li t0, 1 << 40 | 0x2000; write 1, t0, t0", "address outside global memory\n"),
    ] {
        assembled(code).fail(&format!("exec p.elf --board {}", board.port), 1, &[told]);
    }
}

#[test]
#[ignore = "long"]
fn four_lanes_run_a_real_graph_from_sdram_at_three_megabaud() {
    let Some(folder) = Folder::with_shared_data() else { return };
    let board = Board::start("");
    for app in ["bfs", "pagerank"] {
        let (_, figures) = outcome(&folder, &format!("{app} data/snap/p2p-Gnutella08.txt"), &board.port);
        println!("{app}: {} cycles", figures[0]);
    }
}

#[test]
#[ignore = "long"]
fn the_netlist_gives_the_results_and_cycles_of_the_rtl() {
    let netlist = concat!(env!("CARGO_MANIFEST_DIR"), "/../fpga/build/lanes-1/netlist.v");
    let folder = ten_vertices();
    std::os::unix::fs::symlink(netlist, folder.path("netlist.v")).unwrap();
    let flags = format!("--lanes 1 --netlist {}", folder.path("netlist.v").display());
    let (rtl, gates) = (Board::start("--lanes 1"), Board::start(&flags));
    for app in ["pagerank", "bfs"] {
        // Gates that are wrong may never end.
        let run = format!("{app} g.txt --max-cycles 500000");
        assert_eq!(outcome(&folder, &run, &gates.port), outcome(&folder, &run, &rtl.port), "{app}");
    }
}
