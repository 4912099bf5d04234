//! `kvmsr run kmers`.

use std::collections::BTreeMap;

use crate::support::{Folder, SMALL, every_machine, random_machine};

/// The output without its header.
fn counts(fasta: &str, flags: &str) -> String {
    let output = Folder::with("s.fa", fasta).pass(&format!("run kmers s.fa {flags} --output -"));
    output.strip_prefix("kmer\tcount\n").unwrap().to_owned()
}

fn random(rng: &mut fastrand::Rng, alphabet: &str, length: usize) -> String {
    (0..length).map(|_| char::from(*rng.choice(alphabet.as_bytes()).unwrap())).collect()
}

fn fasta(records: &[String]) -> String {
    records.iter().map(|record| format!(">\n{record}\n")).collect()
}

fn assert_random_records_are_right(rng: &mut fastrand::Rng, k: usize, flags: &str) {
    let alphabet = "ACGTacgt".repeat(25) + "NnRU-";
    let lengths = [0, 1, 40, 100, 200].map(|most| rng.usize(..=most));
    let mut records = lengths.map(|length| random(rng, &alphabet, length)).to_vec();
    records.push(records[3].to_uppercase());

    let mut expected = BTreeMap::new();
    for window in records.iter().flat_map(|record| record.as_bytes().windows(k)) {
        let forward = String::from_utf8(window.to_ascii_uppercase()).unwrap().replace('U', "T");
        let complement = |letter| "TGCA".chars().nth("ACGT".find(letter)?);
        if let Some(reverse) = forward.chars().rev().map(complement).collect() {
            *expected.entry(forward.min(reverse)).or_insert(0) += 1;
        }
    }
    let expected: String = expected.iter().map(|(kmer, count)| format!("{kmer}\t{count}\n")).collect();
    assert_eq!(counts(&fasta(&records), &format!("-k {k} {flags}")), expected, "-k {k} {flags}");
}

#[test]
fn a_kmer_and_its_reverse_complement_are_one() {
    assert_eq!(counts(">\nAACGTT\n", "-k 3"), "AAC\t2\nACG\t2\n");
}

#[test]
fn a_palindrome_counts_once() {
    assert_eq!(counts(">\nACGT\n", "-k 2"), "AC\t2\nCG\t1\n");
}

#[test]
fn case_is_ignored_and_other_letters_break_windows() {
    assert_eq!(counts(">\naaaaNaaa\n", "-k 3"), "AAA\t3\n");
    assert_eq!(counts(">\nBDEFHIJKLMNOPQRSVWXYZbdefhijklmnopqrsvwxyz*-.\n", "-k 1"), "");
}

#[test]
fn no_key_is_reserved() {
    assert_eq!(counts(&fasta(&["A".repeat(32), "T".repeat(32)]), ""), "A".repeat(32) + "\t2\n");
}

#[test]
fn windows_cross_lines_but_not_records() {
    assert_eq!(counts(">a\nAA\nC\n>b\nCC\n", "-k 3"), "AAC\t1\n");
}

#[test]
fn bad_input_is_refused() {
    let folder = Folder::with("s.fq", "@a\nACGT\n+\nIII\n");
    folder.fail("run kmers s.fq", 2, &["s.fq:4", "4 letters but 3"]);
    for k in ["0", "33", "-1"] {
        folder.fail(&format!("run kmers s.fq -k {k}"), 2, &["1..=32"]);
    }
}

#[test]
fn every_machine_and_binding_gives_the_same_answer() {
    for flags in every_machine() {
        assert_random_records_are_right(&mut fastrand::Rng::with_seed(1), 21, &flags);
    }
}

#[test]
fn random_records_are_right_for_every_k() {
    let mut rng = fastrand::Rng::with_seed(2);
    for k in 1..=32 {
        let flags = random_machine(&mut rng);
        assert_random_records_are_right(&mut rng, k, &flags);
    }
}

#[test]
fn a_table_that_fills_drops_no_key() {
    // The table is sized for 64 lanes. This binding puts all of it on one, where it grows three times.
    let letters = random(&mut fastrand::Rng::with_seed(5), "ACGT", 4000);
    let output = counts(&fasta(&[letters.clone(), letters]), &format!("--binding serial {SMALL}"));
    assert_eq!(output.lines().filter(|row| row.ends_with("\t2")).count(), 4000 - 31);
}

fn instructions(records: &[String], flags: &str) -> f64 {
    let folder = Folder::with("s.fa", fasta(records));
    folder.pass(&format!("run kmers s.fa --report r.json {flags}"));
    folder.json("r.json")["instructions"].as_f64().unwrap()
}

#[test]
fn a_table_that_grows_stays_linear() {
    let mut rng = fastrand::Rng::with_seed(3);
    let [short, long] = [1000, 8000]
        .map(|length| instructions(&[random(&mut rng, "ACGT", length)], "--binding serial") / length as f64);
    assert!(long < 1.25 * short, "{short} and then {long} instructions a letter");
}

#[test]
fn kmers_that_share_most_letters_cost_no_more() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut cost = |before: usize, after: usize| {
        // Starting and ending with A makes each record the lesser of its two strands.
        let shared = "C".repeat(30 - before - after);
        let mut part = |length| random(&mut rng, "ACGT", length);
        let records: Vec<_> =
            (0..400).map(|_| format!("A{}{shared}{}A", part(before), part(after))).collect();
        instructions(&records, "--lanes 1")
    };
    let unrelated = cost(15, 15);
    for (before, after) in [(7, 0), (0, 7)] {
        let related = cost(before, after);
        assert!(related < 1.2 * unrelated, "{related} instructions for {unrelated}");
    }
}

#[test]
fn published_sequences_give_the_published_counts() {
    assert_published(&["example_dos.fastq", "lambda_virus.fa", "tricky.fastq"]);
}

#[test]
#[ignore = "long"]
fn published_reads_give_the_published_counts() {
    assert_published(&["reads.fastq.gz"]);
}

fn assert_published(files: &[&str]) {
    let Some(folder) = Folder::with_shared_data() else { return };
    for file in files {
        for k in [4, 32] {
            let published =
                folder.read(&format!("data/expected/{}.k{k}.tsv.gz", file.split_once('.').unwrap().0));
            assert!(
                folder.pass(&format!("run kmers data/dna/{file} -k {k} --output -")) == published,
                "{file}, -k {k}"
            );
        }
    }
}

#[test]
fn a_program_that_includes_this_one_builds_for_debugging() {
    Folder::with("r.fa", ">r\nACGTTGCA\n").pass("run macronodes r.fa -k 4 --lanes 1 --debug");
}
