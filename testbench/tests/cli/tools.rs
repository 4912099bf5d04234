//! Other releases of Verilator and of Rust than those at hand.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::skip::skip;
use crate::support::{Folder, SMALL};

fn write_script(folder: &Folder, name: &str, text: &str) {
    fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    folder.write(name, format!("#!/bin/sh\n{text}\n"));
    fs::set_permissions(folder.path(name), Permissions::from_mode(0o755)).unwrap();
}

/// Its status and all that it printed, with the tools of the folder's own cache.
fn with_own_cache(folder: &Folder, arguments: &str) -> (Option<i32>, String) {
    let ran = folder.command(arguments).env("KVMSR_CACHE", folder.path("cache")).output().unwrap();
    (ran.status.code(), String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into())
}

#[test]
#[ignore = "it compiles two machines with each of two Verilators"]
fn the_newest_verilator_gives_the_same_cycles() {
    let newest = kvmsr_toolchain::cache::root().unwrap().join("tools/checks/newest-verilator");
    if !newest.join("bin/verilator").exists() {
        return skip("conda-forge's newest Verilator is not installed");
    }
    let folder = Folder::with_rmat(6);
    fs::create_dir_all(folder.path("cache/tools")).unwrap();
    symlink(newest, folder.path("cache/tools/verilator")).unwrap();
    let outcome = || {
        let mut report = folder.json("r.json");
        ["host_cpu_seconds", "host_wall_seconds"].iter().for_each(|key| drop(report[key].take()));
        (report, folder.read("o.tsv"))
    };
    // The tiles of 128 lanes are copies, under two leaves and a hub.
    for machine in ["--lanes 128", "--lanes 2 --engine flat --power-up-seed 1"] {
        for app in ["pagerank g.txt --iterations 2", "bfs g.txt"] {
            let run = format!("run {app} {machine} {SMALL} --report r.json --output o.tsv");
            folder.pass(&run);
            let usual = outcome();
            let (status, said) = with_own_cache(&folder, &run);
            assert_eq!(status, Some(0), "{said}");
            assert_eq!(outcome(), usual, "{run}");
        }
    }
}

#[test]
fn a_verilator_outside_the_supported_range_is_named() {
    let folder = Folder::with("g.txt", "0 1\n");
    for (version, state, complaint) in
        [("4.228", "too old", "5.006 or newer"), ("9.002", "untested", "newer than")]
    {
        let script = format!("test $1 = --version && echo Verilator {version} 2030-01-01");
        write_script(&folder, "cache/tools/verilator/bin/verilator", &script);
        let (status, said) = with_own_cache(&folder, &format!("run bfs g.txt --lanes 1 {SMALL}"));
        assert!(status == Some(2) && said.contains(version) && said.contains(complaint), "{said}");
        let (_, said) = with_own_cache(&folder, "doctor");
        assert!(said.lines().any(|line| line.starts_with(state) && line.contains(version)), "{said}");
    }
}

#[test]
fn firmware_builds_with_a_stable_rust_that_refuses_unstable_target_features() {
    let folder = Folder::with("g.txt", "0 1\n");
    let script = r#"case "$RUSTC_BOOTSTRAP $*" in
    " "*+zdinx*) echo "error: unstable feature specified for -Ctarget-feature" >&2; exit 1 ;;
esac
exec rustc "$@""#;
    write_script(&folder, "future-rustc", script);
    let mut command = folder.command("run bfs g.txt --lanes 1 --debug");
    let ran = command.env("RUSTC", folder.path("future-rustc")).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
}
