//! What goes wrong between a host and a board.

use kvmsr_isa::link::FLAG;

use crate::cable::{Cable, Fault, SOUND};
use crate::support::Folder;
use crate::{Board, QUICK, outcome, ten_vertices};

#[test]
fn damaged_and_lost_bytes_change_no_result_and_no_cycle() {
    let (folder, board) = (ten_vertices(), Board::start(QUICK));
    let expected = outcome(&folder, "bfs g.txt", &board.port);
    let to_board: Fault = |at, byte| match at % 6000 {
        700 => Some(byte ^ 4),
        2500 => None,
        4400 => Some(FLAG),
        _ => Some(byte),
    };
    // Many of these hit the answer to flits that the board has taken.
    let from_board: Fault = |at, byte| Some(if at > 300 && at % 97 == 0 && at < 1500 { !byte } else { byte });
    let cable = Cable::new(&board.port, to_board, from_board);
    assert_eq!(outcome(&folder, "bfs g.txt", &cable.port), expected);
}

#[test]
fn a_link_that_goes_silent_ends_the_run_and_the_next_starts_afresh() {
    let (folder, board) = (ten_vertices(), Board::start(QUICK));
    let cable = Cable::new(&board.port, |at, byte| (at < 3000).then_some(byte), SOUND);
    folder.fail(
        &format!("run bfs g.txt --board {} --output o.tsv", cable.port),
        2,
        &["no answer after 4 tries"],
    );
    assert_eq!(folder.list(""), ["g.txt"]);
    drop(cable);
    std::thread::sleep(std::time::Duration::from_millis(500));
    let ran = folder.run(&format!("run bfs g.txt --board {}", board.port));
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    assert!(ran.stderr.contains("frames that the link had to repeat"), "half a frame was left on the board");
}

#[test]
fn a_link_that_is_all_noise_is_named() {
    let (folder, board) = (ten_vertices(), Board::start(QUICK));
    let cable = Cable::new(&board.port, |_, byte| Some(if byte == FLAG { byte } else { byte | 1 }), SOUND);
    folder.fail(&format!("run bfs g.txt --board {}", cable.port), 2, &["frames in a row were damaged"]);
}

#[test]
fn what_the_board_cannot_do_is_refused() {
    let board = Board::start(QUICK);
    let folder =
        Folder::with("g.mtx", "%%MatrixMarket matrix coordinate pattern general\n900000 900000 1\n1 2\n");
    let on_board = |flags| format!("run pagerank g.mtx --board {} {flags}", board.port);
    folder.fail(&on_board(""), 2, &["too large for the board", "25.17 MB"]);
    folder.fail(&on_board("--lanes 64"), 2, &["--lanes 64: the board has 2"]);
    folder.fail(&on_board("--set threads_per_lane=8"), 2, &["--board", "--set"]);
    folder.fail("run pagerank g.mtx --board absent", 2, &["--board absent: cannot open"]);
    folder.fail("board --lanes 16", 2, &["1, 2, 4 or 8"]);
    folder.fail(&on_board("--baud 2500000"), 2, &["cannot make 2500000 baud"]);
    folder.fail("board --baud 2500000", 2, &["USB port cannot make"]);
    folder.fail("board --baud 300", 2, &["the board cannot make 300 baud"]);
    folder.fail("board --divisor 1", 2, &["must be from 4"]);
}
