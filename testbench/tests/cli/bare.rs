//! `kvmsr exec`, and with it the lane's instructions and faults.

use crate::assembly::{assembled, much_arithmetic};
use crate::support::{Folder, SMALL};

/// What a program leaves in `a0`, and its report.
pub fn result(folder: &Folder, flags: &str) -> (i64, serde_json::Value) {
    let ran = folder.run(&format!("exec p.elf --max-cycles 1000000 --report r.json {flags}"));
    let printed = ran.stderr.split_once("a0 = ").unwrap_or_else(|| panic!("{}", ran.stderr)).1;
    assert_eq!(ran.status, 1);
    (printed.split(' ').next().unwrap().parse().unwrap(), folder.json("r.json"))
}

fn value(code: &str) -> i64 {
    result(&assembled(&format!("{code}; ecall")), "").0
}

#[test]
fn a_status_of_zero_passes() {
    let folder = assembled("li a0, 0; ecall");
    for program in ["p.elf", "program.rs"] {
        assert!(folder.pass(&format!("exec {program} --lanes 1")).contains("check pass"));
    }
}

#[test]
fn a_lane_computes_what_the_host_does() {
    let (folder, checksum) = much_arithmetic();
    assert_eq!(result(&folder, "--lanes 1").0, checksum);
}

#[test]
fn each_cycle_of_a_handler_is_counted_once() {
    let code =
        "li a0, 5; sd a0, -8(sp); sb a0, -8(sp); ld a1, -8(sp); add a0, a0, a1; bnez a0, 1f; nop; 1: ecall";
    let (_, report) = result(&assembled(code), "--lanes 1");
    let stalls = serde_json::json!({"hazard": 1, "unit": 1, "branch": 2, "dispatch": 1, "send": 0});
    assert_eq!((&report["instructions"], &report["counters"]["stalls"]), (&7.into(), &stalls));
    assert_eq!(report["busy_lane_cycles"], 12);
}

/// Each row of the table in `docs/isa.md`. Lock step holds every other program to the same rules.
#[test]
fn instructions_take_the_manuals_cycles() {
    let setup = "li s1, 0x4008000000000000; li s2, -1; li s3, 3; li s4, 0x4000000000000000";
    let float = |funct7: u32, sources: &str| format!(".insn r 0x53, 0, {funct7}, t0, {sources}");
    let used = |code: &str| format!("{code}; mv t1, t0");
    for (code, cycles) in [
        (used("add t0, s1, s2"), 2),
        (used("ld t0, -8(sp)"), 3),
        (used("mul t0, s1, s2"), 4),
        (used(&float(0x01, "s1, s1")), 5),
        (used(&float(0x09, "s1, s1")), 7),
        (used(&float(0x0d, "s4, s1")), 37),
        (used(&float(0x0d, "s1, s4")), 9),
        (used(&float(0x2d, "s1, x0")), 65),
        (used("divu t0, s3, s3"), 10),
        (used("divu t0, s2, s3"), 40),
        // Those that need no result pass a long instruction.
        (float(0x09, "s1, s1") + "; nop", 2),
        ("j 1f; 1: nop".into(), 2),
        ("beqz x0, 1f; nop; 1: nop".into(), 4),
        ("sb s1, -8(sp)".into(), 2),
        ("csrwi frm, 0; nop".into(), 3),
    ] {
        let timed = format!(
            "{setup}; sd x0, -8(sp); rdcycle s0; {code}; rdcycle a0; sub a0, a0, s0; addi a0, a0, -1"
        );
        assert_eq!(value(&timed), cycles, "{code}");
    }
}

#[test]
fn short_handlers_start_every_three_cycles() {
    // They queue up while the first handler runs, and the last one tells the time.
    let cycles = |count: u32| {
        value(&format!(
            "j 8f; 7: end; 9: rdcycle a0; ld t0, 64(x0); sub a0, a0, t0; ecall; 8: label t0, 7b; {} label t0, 9b; send 0, t0; \
             li t1, 200; 1: addi t1, t1, -1; bnez t1, 1b; rdcycle t0; sd t0, 64(x0); end",
            "send 0, t0; ".repeat(count as usize)
        ))
    };
    assert_eq!(cycles(30) - cycles(10), 3 * 20);
}

#[test]
fn a_long_message_brings_eight_operands_and_a_continuation() {
    let operands: String = (0..8).map(|index| format!("li a{index}, {}; ", 1 << index)).collect();
    let sum: String = (1..8).map(|index| format!("add a0, a0, a{index}; ")).collect();
    let code = format!(
        "li s2, 1000; label t0, 1f; li t1, 63; event t0, t0, t1, 1; thread t1; {operands} sendl 7, t0, t1; wait; \
         add a0, a0, s2; ecall; 1: li s2, 0; {sum} csrr t0, 0xcc3; send 1, t0, a0; end"
    );
    assert_eq!(value(&code), 1255);
}

#[test]
fn a_read_sees_an_earlier_write_at_any_alignment() {
    let operands: String = (0..8).map(|index| format!("li a{index}, {}; ", index + 1)).collect();
    let code = format!(
        "li s0, 0x2018; {operands} writel 7, s0; addi t0, s0, 8; li t1, 7; read t0, t1; wait; slli a0, a0, 8; add a0, a0, a6"
    );
    assert_eq!(value(&code), 0x208);
}

#[test]
fn an_unloaded_read_takes_about_140_cycles() {
    let cycles = value("li t0, 0x2000; li t1, 1; rdcycle s0; read t0, t1; wait; rdcycle a0; sub a0, a0, s0");
    assert!((135..=145).contains(&cycles), "{cycles}");
}

/// Each lane's service makes `reads` reads of eight words before it waits, and one for each of the next
/// `more` replies, in pairs so as to outpace memory. Then it tells lane 0.
fn flood_of_reads(reads: u32, more: u32) -> Folder {
    assembled(&format!(
        "rdcycle s2; csrr s0, 0xcc1; mv t2, s0; thread t1; label t0, 3f; \
         1: addi t2, t2, -1; event t0, t0, t2, 1; send 1, t0, t1; bnez t2, 1b; \
         2: wait; addi s0, s0, -1; bnez s0, 2b; rdcycle a0; sub a0, a0, s2; ecall; \
         3: mv s1, a0; li s0, {reads}; mv t2, s0; li t0, 0x2000; li t1, 8; \
         4: read t0, t1; addi t2, t2, -1; bnez t2, 4b; li s2, {more}; li s3, 0x2000; li s4, 8; \
         6: wait; read s3, s4; wait; read s3, s4; addi s2, s2, -2; bnez s2, 6b; \
         5: wait; addi s0, s0, -1; bnez s0, 5b; send 0, s1; end"
    ))
}

#[test]
fn replies_that_do_not_fit_the_queue_spill_and_come_back() {
    let (_, report) = result(&flood_of_reads(64, 2), &format!("--lanes 8 {SMALL}"));
    assert!(report["counters"]["spilled_flits"].as_u64().unwrap() >= 8 * 4 * 32);
}

#[test]
fn a_stack_moves_about_550_bytes_a_cycle_or_what_it_is_set_to() {
    let bandwidth = |flags: &str| {
        let cycles = |more| result(&flood_of_reads(28, more), flags).0 as f64;
        64.0 * 64.0 * 200.0 / (cycles(250) - cycles(50))
    };
    assert!((468.0..=550.0).contains(&bandwidth("")), "{}", bandwidth(""));
    assert!((95.0..=105.0).contains(&bandwidth("--set dram_bytes_per_cycle=100")));
}

#[test]
fn lanes_that_block_sending_to_each_other_go_on() {
    // Both lanes send 500 services to the other from one handler; the last to run answers.
    let code = "thread a0; label t0, 1f; li t1, 1; event t1, t0, t1, 1; send 1, t0, a0; send 1, t1, a0; wait; mv s0, a0; wait; add a0, a0, s0; ecall; \
        1: csrr t1, 0xcc0; xori t1, t1, 1; label t0, 3f; event t0, t0, t1, 1; li t2, 500; sd x0, 0x100(x0); \
        2: addi t2, t2, -1; send 2, t0, a0, t2; bnez t2, 2b; end; \
        3: ld t0, 0x100(x0); add t1, t0, a1; li t2, 499; bne t1, t2, 5f; addi t0, t0, 1; sd t0, 0x100(x0); bnez a1, 4f; send 1, a0, t0; 4: end; \
        5: ebreak";
    assert_eq!(
        result(&assembled(code), &format!("--lanes 2 {SMALL}")).0,
        1000,
        "every message came, in order"
    );
}

#[test]
fn a_fault_names_its_cause_and_its_place() {
    for (code, cause) in [
        (".insn 4, 0x00b57553", "illegal instruction 0x00b57553"),
        ("csrwi frm, 5; fadd.d a0, a0, a0", "illegal instruction"),
        ("nop", "illegal instruction"),
        ("ebreak", "breakpoint"),
        ("jr x0", "jump outside the code"),
        ("ld a0, 0(x0)", "address outside the scratchpad: 0x0"),
        ("sd a0, 0(sp)", "address outside the scratchpad: 0x10000"),
        ("lw a0, 0x102(x0)", "misaligned scratchpad address: 0x102"),
        ("li t0, 0x2004; write 1, t0, t0", "misaligned global address: 0x2004"),
        ("li t0, -8; li t1, 2; read t0, t1", "address outside global memory"),
        ("li t0, 0x2000; li t1, 9; read t0, t1", "1 to 8 words"),
        ("send 0, x0", "not an event word"),
        ("label t0, _start; li t1, 8; event t0, t0, t1, 1; send 0, t0", "lane that does not exist: 8"),
        ("thread t0; send 0, t0; end", "dead thread"),
        ("wait", "come to rest"),
        ("1: j 1b", "--max-cycles"),
    ] {
        assembled(code).fail(
            "exec p.elf --lanes 8 --max-cycles 5000",
            1,
            &[cause, "lane 0, thread 0, pc 0x1000"],
        );
    }
}

#[test]
fn a_program_may_fill_both_memories_and_use_every_register() {
    let each = |line: fn(usize) -> String| (1..32).map(line).collect::<String>();
    let (load, add) = (each(|x| format!("li x{x}, {}; ", x * x)), each(|x| format!("add x1, x1, x{x}; ")));
    // The last instruction of the code and the last word of the scratchpad both count.
    let code = format!(
        ".option norelax; ld t0, -8(sp); sd t0, 0x40(x0); {load} j 1f; .org 32768 - 4 * 34; \
         1: {add} ld a0, 0x40(x0); add a0, a0, x1; ecall; .data; .fill (65536 - 0x40) / 8 - 1, 8, 1; .quad 100000"
    );
    let folder = assembled(&format!("{code}; .text; .reloc _start, R_RISCV_NONE, .data"));
    assert_eq!(result(&folder, "--lanes 1").0, 100_001 + (1..32).map(|x| x * x).sum::<i64>());
    folder.fail(&format!("exec p.elf {SMALL}"), 2, &["too large"]);
}

#[test]
fn a_file_that_a_lane_cannot_run_is_refused() {
    Folder::with("p.elf", "text").fail("exec p.elf", 2, &["p.elf", "not an ELF file"]);
    assembled(".fill 9000, 4, 0x13").fail("exec p.elf", 2, &["too large", "instruction_bytes"]);
}
