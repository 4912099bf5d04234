use std::path::Path;
use std::process::Command;

use crate::skip::skip;
use crate::support::{Folder, SMALL};

#[test]
fn two_machines_export_as_clean_modules_that_compile_together() {
    let folder = Folder::new();
    let quick = "--set link_latency_cycles=1 --set router_buffer_depth=2";
    folder.pass(&format!("verilog --lanes 2 {SMALL} {quick} --output rtl"));
    folder.pass("verilog --lanes 1 --set link_latency_cycles=1 --prefix big_ --output rtl");
    let listed = folder.read("rtl/big_kvmsr.f") + &folder.read("rtl/kvmsr.f");
    let files: Vec<_> = folder.list("rtl").into_iter().filter(|name| name.ends_with(".v")).collect();
    assert_eq!(Vec::from_iter(listed.lines()), files);
    for name in &files {
        let text = folder.read(&format!("rtl/{name}"));
        assert!(text.contains(&format!("\nmodule {} (", name.trim_end_matches(".v"))), "{name}");
        assert!(text.contains("\n`timescale 1ns / 1ps\n"), "{name}");
        assert!(!text.contains("initial") && !text.contains("`define"), "{name}");
    }
    assert!(folder.read("rtl/kvmsr_ram_scratchpad.v").contains("[0:511]"));
    assert!(folder.read("rtl/big_kvmsr_ram_scratchpad.v").contains("[0:4095]"));
    assert!(
        !folder.read("rtl/big_kvmsr_lane.v").contains("    kvmsr_"),
        "it holds none of the other's modules"
    );
    // It comes last, so that no file can inherit its time scale.
    folder.write("rtl/users.v", "`timescale 1ns / 1ps\nmodule users;\nendmodule\n");
    for top in ["kvmsr_axi", "big_kvmsr_top"] {
        let mut lint = kvmsr_verilated::verilator().unwrap();
        let lint = lint.current_dir(folder.path("rtl")).args(["--lint-only", "-Wall", "--top-module", top]);
        let lint = lint.args(&files).arg("users.v").output().unwrap();
        assert!(lint.status.success(), "{}", String::from_utf8_lossy(&lint.stderr));
    }
    folder.fail("verilog --prefix a;b --output other", 2, &["--prefix", "letters"]);
}

#[test]
fn the_fast_texts_compile_beside_the_export() {
    let folder = Folder::new();
    folder.pass(&format!("verilog --lanes 1 {SMALL} --fast --prefix my_ --output rtl"));
    let fast: Vec<_> = folder.list("rtl").into_iter().filter(|name| name.ends_with("_fast.sv")).collect();
    assert_eq!(fast.len(), 5, "one for each kind of tile");
    assert!(!folder.read("rtl/my_kvmsr.f").contains("_fast"), "they are not for synthesis");
    for name in &fast {
        let mut lint = kvmsr_verilated::verilator().unwrap();
        lint.current_dir(folder.path("rtl")).args(["--lint-only", "-Wall", "-f", "my_kvmsr.f"]).args(&fast);
        let lint = lint.args(["--top-module", name.trim_end_matches(".sv")]).output().unwrap();
        assert!(lint.status.success(), "{}", String::from_utf8_lossy(&lint.stderr));
    }
}

#[test]
fn the_descriptions_match_the_verilog() {
    let folder = Folder::new();
    folder.pass(&format!("verilog --lanes 2 {SMALL} --set link_latency_cycles=1 --output ."));
    let memories = folder.json("memories.json")["memories"].take();
    let memories = memories.as_array().unwrap();
    let is_ram = |name: &&String| name.ends_with(".v") && folder.read(name).contains(" [0:");
    assert_eq!(memories.len(), folder.list("").iter().filter(is_ram).count());
    for memory in memories {
        let text = folder.read(&format!("{}.v", memory["module"].as_str().unwrap()));
        let arrays =
            text.lines().filter_map(|line| line.trim().strip_prefix("reg [")?.split_once(":0] words"));
        let (depth, mut width) = (memory["depth"].as_u64().unwrap(), 0);
        for (top_bit, rest) in arrays {
            assert!(rest.ends_with(&format!("[0:{}];", depth - 1)), "{memory}");
            width += 1 + top_bit.parse::<u64>().unwrap();
        }
        assert!(
            memory["width"] == width && memory["read_ports"] == text.matches("if (read_").count(),
            "{memory}"
        );
    }
    let scratchpad = memories.iter().find(|memory| memory["module"] == "kvmsr_ram_scratchpad").unwrap();
    assert!(scratchpad["instances"] == 4 && scratchpad["bits"] == 4 * 8192);

    for module in folder.json("ports.json")["modules"].as_array().unwrap() {
        let text = folder.read(&format!("{}.v", module["module"].as_str().unwrap()));
        let listed = text.lines().skip_while(|line| !line.starts_with(' ')).take_while(|line| *line != ");");
        let declared: Vec<_> = listed.filter(|line| !line.trim_start().starts_with("///")).collect();
        let ports = module["ports"].as_array().unwrap();
        assert_eq!(declared.len(), ports.len());
        for (line, port) in declared.iter().zip(ports) {
            let words: Vec<_> = line.trim_end_matches(',').split_whitespace().collect();
            let bits = words[2]
                .strip_prefix('[')
                .map_or(1, |range| 1 + range.trim_end_matches(":0]").parse::<u64>().unwrap());
            assert!(
                port["direction"] == words[0]
                    && port["name"] == words[words.len() - 1]
                    && port["bits"] == bits,
                "{port}"
            );
            assert!(port["meaning"].is_string(), "{port}");
        }
    }

    folder.write("use.c", "#include \"kvmsr_axi.h\"\n_Static_assert(KVMSR_REG_SEND == 24 && KVMSR_STATUS_AT_REST == 4, \"\");\n");
    assert!(
        Command::new("cc")
            .args(["-Wall", "-Werror", "-fsyntax-only"])
            .arg(folder.path("use.c"))
            .status()
            .unwrap()
            .success()
    );
}

/// Runs a tool in `rtl-out/`, on all its files. It must have nothing to say.
fn reads_rtl_out(program: &str, arguments: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../rtl-out");
    let list = std::fs::read_to_string(folder.join("kvmsr.f")).unwrap();
    let Ok(output) = Command::new(program).current_dir(&folder).args(arguments).args(list.lines()).output()
    else {
        return skip(&format!("`{program}` is not installed"));
    };
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && said.is_empty(), "{said}");
}

#[test]
#[ignore = "long"]
fn icarus_reads_rtl_out() {
    for language in [&["-g2005", "-DSYNTHESIS"][..], &["-g2012"]] {
        reads_rtl_out("iverilog", &[language, &["-Wall", "-t", "null", "-s", "kvmsr_axi"]].concat());
    }
}

#[test]
#[ignore = "long"]
fn yosys_reads_rtl_out_and_finds_no_latch_or_loop() {
    let script = "hierarchy -check -top kvmsr_axi; proc; check -assert; select -assert-none t:$dlatch";
    reads_rtl_out("yosys", &["-q", "-p", script]);
}
