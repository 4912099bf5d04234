//! Energy and area.

use crate::support::{Folder, SMALL, is_installed};
use crate::sweep::column;

const TABLE: &str = "instruction = 1\nevent = 1e3\nflit_hop = 0.5\ndram_access = 0\n";

fn library(flip_flop_area: u32) -> String {
    let gate = |name: &str, inputs: &[&str], function: &str| {
        let pins: String = inputs.iter().map(|pin| format!("pin({pin}) {{ direction: input; }} ")).collect();
        format!(
            "cell({name}) {{ area: 1; {pins}pin(Y) {{ direction: output; function: \"{function}\"; }} }}\n"
        )
    };
    format!(
        "library(own) {{\n{}{}{}{}cell(DFF) {{ area: {flip_flop_area}; ff(IQ, IQN) {{ clocked_on: C; next_state: D; }} \
         pin(C) {{ direction: input; clock: true; }} pin(D) {{ direction: input; }} \
         pin(Q) {{ direction: output; function: \"IQ\"; }} }}\n}}\n",
        gate("BUF", &["A"], "A"),
        gate("NOT", &["A"], "!A"),
        gate("NAND", &["A", "B"], "!(A*B)"),
        gate("NOR", &["A", "B"], "!(A+B)"),
    )
}

#[test]
fn energy_is_counts_times_the_table_in_reports_and_sweeps() {
    let folder = Folder::with("g.txt", "0 1\n0 2\n1 3\n2 3\n");
    folder.write("e.toml", format!("\u{feff}# Mine\n{}", TABLE.to_uppercase().replace('\n', "\r\n")));
    let energy = |flags: &str, table: [f64; 5]| {
        folder.pass(&format!("run pagerank g.txt --lanes 2 --report r.json {flags}"));
        let report = folder.json("r.json");
        let get = |pointer: &str| report.pointer(pointer).unwrap().as_f64().unwrap();
        let counts = [
            "/instructions",
            "/counters/stalls/dispatch",
            "/counters/flit_hops",
            "/counters/dram_accesses",
            "/counters/merged_pairs",
        ];
        let parts = ["lanes", "event_queues", "network", "dram", "merge_units"]
            .map(|part| get(&format!("/energy_pj/{part}")));
        assert!(counts.iter().all(|count| get(count) > 0.0));
        assert_eq!(parts, std::array::from_fn(|index| get(counts[index]) * table[index]));
        assert!(report["labels"]["energy_pj"].as_str().unwrap().contains("estimate"));
        assert_eq!(get("/energy_pj/total"), parts.iter().sum::<f64>());
        get("/energy_pj/total")
    };
    energy("", [70.0, 80.0, 80.0, 998.4, 80.0]);
    folder.write("merge.toml", format!("{TABLE}\nmerge = 7"));
    energy("--energy merge.toml", [1.0, 1000.0, 0.5, 0.0, 7.0]);
    // It is as release 0.1.0 read it, with no figure for a merge.
    let own = energy("--energy e.toml", [1.0, 1000.0, 0.5, 0.0, 1000.0]);
    for (flags, is_own) in [("", false), ("--energy e.toml", true)] {
        folder.pass(&format!("sweep pagerank g.txt --lanes 2 --output s {flags}"));
        assert_eq!(column(&folder, "energy_pj").ends_with(&[format!("{own:.0}")]), is_own);
    }
}

#[test]
fn a_bad_table_is_refused_with_its_cause() {
    let folder = Folder::with("g.txt", "0 1\n");
    for (old, new, texts) in [
        ("0.5", "-1", &["e.toml:3", "flit_hop", "0 or more"][..]),
        ("0.5", "nan", &["e.toml:3"]),
        ("event = 1e3", "", &["e.toml", "missing", "event"]),
        ("event", "evnet", &["e.toml", "evnet"]),
        ("event", "format = 2\nevent", &["e.toml:2", "format 2"]),
    ] {
        folder.write("e.toml", TABLE.replace(old, new));
        folder.fail("run bfs g.txt --energy e.toml", 2, texts);
    }
    folder.fail("area --liberty absent.lib", 2, &["absent.lib"]);
}

#[test]
#[ignore = "long"]
fn area_follows_the_machine_and_the_library() {
    if !is_installed("yosys") {
        return;
    }
    let folder = Folder::with("g.txt", "0 1\n");
    folder.write("cells.lib", library(1_000_000));
    let machine = format!("{SMALL} --liberty cells.lib");
    let [one, two] = [1, 2].map(|lanes| {
        assert!(folder.pass(&format!("area --lanes {lanes} {machine} --report a.json")).contains("estimate"));
        folder.json("a.json")
    });
    let module =
        |name: &str| two["modules"].as_array().unwrap().iter().find(|row| row["module"] == name).unwrap();
    assert!(
        module("kvmsr_ram_scratchpad")["instances"] == 4
            && module("kvmsr_ram_scratchpad")["ram_bits"] == 32_768
    );
    assert!(module("kvmsr_multiplier")["cells"].as_u64() > Some(64 * 64));
    // Its one register is the sum.
    let adder = module("kvmsr_address_adder");
    assert_eq!(adder["flip_flops"], 64);
    assert_eq!((adder["area_um2"].as_f64().unwrap() / 1e6).floor(), 64.0);
    folder.pass(&format!("sweep bfs g.txt --lanes 1,2 {machine} --output s"));
    for name in ["cells", "flip_flops", "ram_bits", "area_um2"] {
        let totals = [&one, &two].map(|area| area["total"][name].as_f64().unwrap());
        assert!(
            totals[0] < totals[1] && column(&folder, name) == totals.map(|total| total.to_string()),
            "{name}"
        );
    }
    folder.fail(&format!("area --lanes 1 {SMALL} --liberty g.txt"), 2, &["g.txt"]);
}
