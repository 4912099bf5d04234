//! A damaged cache.

use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::assembly::assembled;
use crate::support::{Folder, SMALL, is_installed};

const REBUILT: &str = "has been rebuilt";

/// Runs a command that must pass with the folder's own cache. It returns how many entries were damaged.
#[track_caller]
fn rebuilt(folder: &Folder, arguments: &str) -> usize {
    let ran = folder.command(arguments).env("KVMSR_CACHE", folder.path("cache")).output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(ran.status.success(), "kvmsr {arguments}\n{said}");
    said.matches(REBUILT).count()
}

fn entries(folder: &Folder) -> Vec<PathBuf> {
    let names = folder.list("cache").into_iter().filter(|name| name != "tools" && !name.ends_with(".lock"));
    names.map(|name| folder.path("cache").join(name)).collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(items) => items.flat_map(|item| files_in(&item.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn truncate(file: &Path) {
    let file = File::options().write(true).open(file).unwrap();
    file.set_len(file.metadata().unwrap().len() / 2).unwrap();
}

#[test]
fn a_truncated_program_of_icarus_is_rebuilt() {
    if !is_installed("iverilog") {
        return;
    }
    let folder = assembled("li a0, 0; ecall");
    let run = "exec p.elf --lanes 1 --set link_latency_cycles=1 --engine icarus";
    assert_eq!(rebuilt(&folder, run), 0);
    truncate(&entries(&folder)[0].join("machine.vvp"));
    assert_eq!([rebuilt(&folder, run), rebuilt(&folder, run)], [1, 0]);
}

#[test]
#[ignore = "it builds the sysroot and a machine twice"]
fn every_kind_of_entry_is_rebuilt() {
    let folder = Folder::with("g.txt", "0 1\n");
    fs::create_dir(folder.path("cache")).unwrap();
    symlink(kvmsr_toolchain::cache::root().unwrap().join("tools"), folder.path("cache/tools")).unwrap();
    let run = format!("run bfs g.txt --lanes 1 --debug {SMALL}");
    rebuilt(&folder, &run);
    let (programs, others): (Vec<_>, Vec<_>) =
        entries(&folder).into_iter().partition(|entry| entry.join("firmware.elf").exists());
    let (libraries, others): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|entry| entry.join("libkvmsr_firmware.rlib").exists());
    // The library is spared at first, so that it must link with rebuilt crates that it depends on.
    for damaged in [[&programs[..], &others].concat(), libraries] {
        for (index, entry) in damaged.iter().enumerate() {
            let product =
                files_in(entry).into_iter().max_by_key(|file| file.metadata().unwrap().len()).unwrap();
            if index % 2 == 0 { truncate(&product) } else { fs::remove_file(product).unwrap() }
        }
        assert_eq!(rebuilt(&folder, &run), damaged.len());
    }
}
