//! `docs/extending.md`, applied to a copy of the project.

use std::fs;
use std::path::Path;
use std::process::Command;

const GUIDE: &str = include_str!("../../../../docs/extending.md");
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn block(language: &str) -> &'static str {
    GUIDE.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

fn shell(folder: &Path, script: &str) -> String {
    let ran =
        Command::new("bash").current_dir(folder).args(["-euo", "pipefail", "-c", script]).output().unwrap();
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    assert!(ran.status.success(), "{script}\n{said}");
    said
}

fn patch(folder: &Path, flags: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, block("diff")).unwrap();
    shell(folder, &format!("git apply {flags} '{}'", file.path().display()))
}

/// The registry's crates are half of a build, and the patch leaves them as they are.
fn borrow_dependencies(copy: &Path) {
    let built = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release");
    let pack = format!(
        "tar --create --format=posix --exclude='*kvmsr*' -C '{}' .fingerprint build deps",
        built.display()
    );
    shell(
        copy,
        &format!(
            "test -d target || {{ mkdir -p target/release; {pack} | tar --extract -C target/release; }}"
        ),
    );
}

#[test]
fn the_patch_fits_the_source_and_changes_at_most_four_files() {
    // In a tree that has taken it, it fits in reverse.
    let is_taken = kvmsr_isa::instruction::INSTRUCTIONS.iter().any(|row| row.name == "andn");
    let files = patch(Path::new(ROOT), if is_taken { "--numstat --check -R" } else { "--numstat --check" });
    assert!((1..=4).contains(&files.lines().count()), "{files}");
}

#[test]
#[ignore = "long"]
fn the_new_instruction_runs_in_lock_step_and_is_counted() {
    // Its build is kept for the next time. Git leaves a file that is the same untouched, so Cargo does not compile it again.
    let (copy, fresh) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("extended"), tempfile::tempdir().unwrap());
    let extract = format!(
        "git ls-files -z | tar --create --null --files-from=- | tar --extract -C '{}'",
        fresh.path().display()
    );
    shell(Path::new(ROOT), &extract);
    patch(fresh.path(), "");
    fs::create_dir_all(&copy).unwrap();
    let git = format!("git --work-tree='{}'", fresh.path().display());
    shell(
        &copy,
        &format!(
            "git init --quiet; {git} add --all; tree=$(git write-tree); git add --all; git read-tree -u --reset $tree"
        ),
    );
    borrow_dependencies(&copy);
    fs::write(copy.join("andn.rs"), block("rust")).unwrap();
    let said = shell(&copy, &format!("unset CARGO_TARGET_DIR\n{}", block("sh")));
    assert!(said.contains("random_threads ... ok") && said.contains("\"and_nots\": 3"), "{said}");
}
