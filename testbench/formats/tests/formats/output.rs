//! Output files.

use std::collections::BTreeMap;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;

use flate2::read::GzDecoder;
use kvmsr_formats::{Ledger, OutputFile, OutputFolder, read_image};
use tempfile::tempdir;

use crate::support::make_fifo;

fn write(path: &Path, text: &str) {
    let mut output = OutputFile::create(path).unwrap();
    output.write_all(text.as_bytes()).unwrap();
    output.commit().unwrap();
}

#[test]
fn nothing_changes_until_commit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.tsv");
    let state = || (fs::read_dir(&folder).unwrap().count(), fs::read_to_string(&path).unwrap());
    fs::write(&path, "older").unwrap();
    let ordinary = fs::metadata(&path).unwrap().permissions();

    let mut abandoned = OutputFile::create(&path).unwrap();
    abandoned.write_all(&vec![b'x'; 1 << 20]).unwrap();
    assert_eq!(state(), (1, "older".into()));
    drop(abandoned);
    assert_eq!(state(), (1, "older".into()));

    write(&path, "new");
    assert_eq!(state(), (1, "new".into()));
    assert_eq!(fs::metadata(&path).unwrap().permissions(), ordinary);
}

#[test]
fn bad_paths_are_refused_at_once_by_name() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("folder")).unwrap();
    symlink("cycle", folder.path().join("cycle")).unwrap();
    for name in ["missing/out.tsv", "missing/", "folder", "cycle", &"long".repeat(100)] {
        let path = folder.path().join(name);
        let message = OutputFile::create(&path).err().expect(name).to_string();
        assert!(message.contains(path.to_str().unwrap()), "{message}");
    }
}

#[test]
fn writes_through_a_link_whether_or_not_its_target_exists() {
    let folder = tempdir().unwrap();
    let link = folder.path().join("link");
    symlink("target", &link).unwrap();
    for text in ["first", "second"] {
        write(&link, text);
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(folder.path().join("target")).unwrap(), text);
    }
}

#[test]
fn a_gz_name_is_gzipped() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("out.tsv.gz");
    for text in ["", "1\t2\n"] {
        write(&path, text);
        assert_eq!(io::read_to_string(GzDecoder::new(File::open(&path).unwrap())).unwrap(), text);
    }
}

#[test]
fn a_fifo_gets_only_committed_output() {
    let folder = tempdir().unwrap();
    let fifo = folder.path().join("fifo");
    make_fifo(&fifo);
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read_to_string(&fifo).unwrap());
        let mut abandoned = OutputFile::create(&fifo).unwrap();
        abandoned.write_all(b"abandoned").unwrap();
        write(&fifo, "whole");
        drop(abandoned);
        assert_eq!(reader.join().unwrap(), "whole");
    });
    assert!(fs::metadata(&fifo).unwrap().file_type().is_fifo());
}

#[test]
fn a_redirected_descriptor_is_appended_to() {
    let mut log = tempfile::NamedTempFile::new().unwrap();
    log.write_all(b"before ").unwrap();
    write(Path::new(&format!("/dev/fd/{}", log.as_raw_fd())), "after");
    assert_eq!(fs::read_to_string(&log).unwrap(), "before after");
}

#[test]
fn a_replaced_file_keeps_its_permissions() {
    let folder = tempdir().unwrap();
    let (path, link) = (folder.path().join("out"), folder.path().join("link"));
    symlink("out", &link).unwrap();
    for (name, mode) in [(&path, 0o600), (&link, 0o775)] {
        fs::write(&path, "older").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        write(name, "new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_reader_refuses_an_output_though_no_flag_names_it_as_an_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "1 2 3\n4 5 6\n7 8 9\n").unwrap();
    let ledger = Ledger::open();
    let _output = OutputFile::for_flag("--output", file.path()).unwrap();
    let message = read_image(file.path()).err().unwrap().to_string();
    assert!(message.contains("the input and --output name the same file"), "{message}");
    drop(ledger);
    assert!(read_image(file.path()).is_ok());
}

#[test]
fn a_folder_takes_no_link_fifo_or_manifest_of_a_users_for_its_own() {
    let files = BTreeMap::from([("made".into(), "new".into())]);
    let write = |folder: &Path, force| OutputFolder::lock("--output", folder, force)?.write(&files, &[]);
    let [linked, piped, listed] = [(); 3].map(|()| tempdir().unwrap());
    symlink("absent", linked.path().join("made")).unwrap();
    make_fifo(&piped.path().join("made"));
    fs::write(listed.path().join(".kvmsr-files"), "mine").unwrap();
    for folder in [&linked, &piped, &listed] {
        assert_eq!(write(folder.path(), false).unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    }
    assert!(write(piped.path(), true).unwrap_err().to_string().contains("not a regular file"));
}
