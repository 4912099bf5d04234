//! The applications of the thesis's table 6.1, on answers that are known without our references.

use std::collections::{BTreeMap, BTreeSet};

use kvmsr::formats::{Image, ImageFormat, read_graph, read_image, read_sequences};
use kvmsr_isa::binding::Binding;

use crate::support::{Folder, SMALL, Table, assert_close};

fn write_features(folder: &Folder, rows: usize, columns: usize) {
    let (mut random, mut bytes) = (fastrand::Rng::with_seed(1), Vec::new());
    let values = (0..rows * columns).map(|_| random.f64() - 0.5).collect();
    Image::new(rows, columns, values).write(ImageFormat::Npy, &mut bytes).unwrap();
    folder.write("f.npy", bytes);
}

/// Gives the folder each further file that an application of this graph needs, and returns their commands.
fn graph_commands(folder: &Folder, graph: &str) -> Vec<String> {
    let read = read_graph(&folder.path(graph), None, false).unwrap();
    let ids = read.ids();
    write_features(folder, ids.len(), 6);
    folder.write("gone.txt", ids.iter().step_by(9).map(|id| format!("{id}\n")).collect::<String>());
    folder.write("a.txt", ids.iter().map(|id| format!("{id} kind{}\n", id % 2)).collect::<String>());
    let fact =
        |(from, to): (usize, usize)| format!("v{}\tr{}\tv{}\n", ids[from], (from + 3 * to) % 8, ids[to]);
    folder.write("t.tsv", read.edges().map(fact).collect::<String>());
    let apps = [
        "gnn G --features f.npy --aggregate max",
        "multihop t.tsv --relations r1,r2",
        "influence G --seeds 2 --samples 100",
        "adjust G --remove gone.txt",
        "subgraph G --attributes a.txt --keep kind1",
        "split G --max-degree 5",
        "split G --max-degree 5 --store hash",
    ];
    apps.map(|app| app.replace('G', graph)).into()
}

#[test]
fn gnn_merges_the_features_of_out_neighbours() {
    let folder = Folder::with("g.txt", "10 20\n10 30\n30 30\n");
    folder.write("f.txt", "9 9 9 9 9\n-1 2 3 4 -8\n-3 0 5 4 -2\n");
    for (aggregate, first) in [
        ("sum", [-4.0, 2.0, 8.0, 8.0, -10.0]),
        ("MEAN", [-2.0, 1.0, 4.0, 4.0, -5.0]),
        ("max", [-1.0, 2.0, 5.0, 4.0, -2.0]),
    ] {
        folder.pass(&format!(
            "run gnn g.txt --features f.txt --aggregate {aggregate} --lanes 4 --output o.npy"
        ));
        let merged = read_image(&folder.path("o.npy")).unwrap();
        assert_close(merged.pixels(), [first, [0.0; 5], [-3.0, 0.0, 5.0, 4.0, -2.0]].as_flattened(), 0.0);
    }
}

#[test]
fn multihop_gives_each_pair_once() {
    let facts = "Ann Lee,parent,Bo\nAnn Lee,parent,Cy\nBo,uses,C#\nCy,uses,C#\nCy,uses,Ada\nDi,knows,Bo\n";
    let folder = Folder::with("t.csv", facts);
    let pairs = |chain| folder.pass(&format!("run multihop t.csv --lanes 4 --relations {chain} --output -"));
    assert_eq!(pairs("parent,uses"), "head\ttail\nAnn Lee\tAda\nAnn Lee\tC#\n");
    assert_eq!(pairs("knows"), "head\ttail\nDi\tBo\n");
    assert_eq!(pairs("uses,parent,uses"), "head\ttail\n");
}

#[test]
fn influence_picks_the_hub_of_a_star_and_adjust_then_removes_its_edges() {
    let star: String = (1..40).map(|leaf| format!("50 {leaf}\n")).collect();
    let folder = Folder::with("g.txt", star + "3 4\n");
    folder.pass("run influence g.txt --seeds 3 --samples 150 --probability 1 --lanes 8 --output picks.tsv");
    assert_eq!(folder.read("picks.tsv"), "vertex\tcovered\n50\t150\n1\t0\n2\t0\n");
    assert_eq!(folder.table("adjust g.txt --remove picks.tsv --lanes 8"), Table::parse("3 4"));
}

#[test]
fn influence_crosses_an_edge_as_often_as_it_is_told() {
    // The hub covers its own samples, a leaf's if that edge holds, and the sink's if both edges of any path do.
    let folder =
        Folder::with("g.txt", (1..40).map(|leaf| format!("0 {leaf}\n{leaf} 99\n")).collect::<String>());
    let covered = |flags| {
        folder.table(&format!("influence g.txt --samples 4100 --lanes 8 {flags}")).column::<f64>(1)[0]
    };
    let expected = 100.0 * (1.0 + 39.0 * 0.3 + (1.0 - (1.0f64 - 0.09).powi(39)));
    let [first, second] = ["--probability 0.3", "--probability 0.3 --seed 2"].map(covered);
    assert_close(&[first, second], &[expected; 2], 0.08);
    assert_ne!(first, second);
}

#[test]
fn subgraph_keeps_the_edges_whose_ends_both_have_the_value() {
    let folder = Folder::with("g.txt", "1 2\n2 3\n3 1\n3 3\n1 3\n4 1\n");
    folder.write("a.csv", "vertex,value\n1,1.20\n2,1.2\n3,1.20\n");
    assert_eq!(
        folder.table("subgraph g.txt --attributes a.csv --keep 1.20 --lanes 4"),
        Table::parse("1 3\n3 1\n3 3")
    );
    let ran = folder.run("run subgraph g.txt --attributes a.csv --keep 7 --lanes 4 --output -");
    assert!(
        ran.stdout == "source\ttarget\n" && ran.stderr.contains("no vertex has the value"),
        "{}",
        ran.stderr
    );
}

#[test]
fn subgraph_names_a_value_that_is_nearly_the_one_kept() {
    let folder = Folder::with("g.txt", "1 2\n");
    for (value, is_near) in [("Red", true), ("red.", true), ("ｒｅｄ", true), ("red", false), ("reed", false)]
    {
        folder.write("a.txt", format!("1 red\n2 {value}\n"));
        let said = folder.run("run subgraph g.txt --attributes a.txt --keep red --lanes 1").stderr;
        assert_eq!(said.contains("a.txt: vertex 2 is not kept"), is_near, "{value}: {said}");
    }
}

#[test]
fn split_keeps_every_edge_and_no_part_is_too_large() {
    let folder = Folder::with_rmat(6);
    let edges: BTreeSet<_> = Table::parse(&folder.read("g.txt"))
        .0
        .into_iter()
        .filter(|row| row[0].parse::<u64>().is_ok())
        .collect();
    for (degree, store) in [(1, "array"), (7, "array"), (7, "hash"), (1000, "hash")] {
        let Table(rows) =
            folder.table(&format!("split g.txt --max-degree {degree} --store {store} --lanes 8"));
        assert_eq!(rows.len(), edges.len());
        assert_eq!(
            rows.iter().map(|row| vec![row[0].clone(), row[2].clone()]).collect::<BTreeSet<_>>(),
            edges
        );
        assert!(rows.chunk_by(|a, b| a[..2] == b[..2]).all(|part| part.len() <= degree));
    }
}

fn reversed(letters: &str) -> String {
    letters
        .bytes()
        .rev()
        .map(|letter| b"TGCA"[b"ACGT".iter().position(|&base| base == letter).unwrap()] as char)
        .collect()
}

fn assert_gfa_spells_the_kmers(folder: &Folder, file: &str, k: usize) {
    let canonical = |letters: &str| reversed(letters).min(letters.into());
    let Table(rows) =
        Table::parse(&folder.pass(&format!("run macronodes {file} -k {k} --lanes 16 --output -")));
    assert_eq!(rows[0], ["H", "VN:Z:1.0"]);
    let segments: BTreeMap<_, _> =
        rows.iter().filter(|row| row[0] == "S").map(|row| (&row[1], &row[2])).collect();
    let spell = |row: &Vec<String>| {
        let read =
            |name, sign: &String| if sign == "+" { segments[name].clone() } else { reversed(segments[name]) };
        let (from, to) = (read(&row[1], &row[2]), read(&row[3], &row[4]));
        assert_eq!((&from[1..], &row[5]), (&to[..k - 2], &format!("{}M", k - 2)));
        canonical(&(from + &to[k - 2..]))
    };
    let mut spelled: Vec<_> = rows.iter().filter(|row| row[0] == "L").map(spell).collect();
    spelled.sort();
    // A segment that is its own reverse complement has its links twice.
    spelled.dedup();
    let genome =
        String::from_utf8(read_sequences(&folder.path(file)).unwrap().records().next().unwrap().into())
            .unwrap();
    let words = |length: usize| {
        BTreeSet::from_iter((length..=genome.len()).map(|end| canonical(&genome[end - length..end])))
    };
    assert_eq!(spelled, Vec::from_iter(words(k)));
    assert_eq!(segments.len(), words(k - 1).len());

    // The genome is a walk: it leaves each segment in the orientation in which it entered.
    let flip = |sign: &str| if sign == "+" { "-" } else { "+" };
    let mut links = BTreeSet::new();
    for row in rows.iter().filter(|row| row[0] == "L") {
        let (from, to) = (segments[&row[1]].clone(), segments[&row[3]].clone());
        links.insert(((from.clone(), &*row[2]), (to.clone(), &*row[4])));
        links.insert(((to, flip(&row[4])), (from, flip(&row[2]))));
    }
    let visit = |start: usize| {
        let word = &genome[start..start + k - 1];
        (canonical(word), if canonical(word) == word { "+" } else { "-" })
    };
    assert!((0..=genome.len() - k).all(|start| links.contains(&(visit(start), visit(start + 1)))));
}

#[test]
fn the_gfa_of_a_genome_spells_its_kmers_and_no_other() {
    let mut random = fastrand::Rng::with_seed(1);
    let letters: String =
        (0..300).map(|_| random.choice("ACGT".as_bytes()).map(|&letter| letter as char).unwrap()).collect();
    let folder = Folder::with("g.fa", format!(">g\n{letters}ACGTACGT\n"));
    [2, 5, 6, 32].into_iter().for_each(|k| assert_gfa_spells_the_kmers(&folder, "g.fa", k));
}

#[test]
fn mistakes_are_refused_by_name() {
    let folder = Folder::with("g.txt", "1 2\n2 3\n");
    folder.write("f.txt", "1 2\n3 4\n");
    folder.write("t.txt", "a likes b\n");
    for (command, texts) in [
        ("gnn g.txt --features f.txt", &["f.txt", "2 rows", "3 vertices"][..]),
        ("gnn g.txt --features f.txt --aggregate min", &["--aggregate", "mean"]),
        ("multihop t.txt --relations likes,Likes", &["no relation \"Likes\""]),
        ("influence g.txt --seeds 4", &["--seeds 4", "3 vertices"]),
        ("influence g.txt --probability -0.1", &["--probability", "from 0 to 1"]),
        ("influence g.txt --probability nan", &["--probability"]),
        ("influence g.txt --samples 0", &["--samples"]),
        ("macronodes g.txt -k 1", &["-k"]),
        ("split g.txt --max-degree 0", &["--max-degree"]),
    ] {
        folder.fail(&format!("run {command}"), 2, texts);
    }
    folder.write("v.txt", "1 a\n9 b\n");
    folder.write("r.txt", "1\n9\n");
    folder.fail("run adjust g.txt --remove r.txt", 2, &["r.txt:2", "vertex 9 is not in the graph"]);
    folder.fail("run subgraph g.txt --attributes v.txt --keep a", 2, &["v.txt:2", "vertex 9"]);
}

#[test]
#[ignore = "long"]
fn each_gives_one_answer_under_every_binding_and_on_every_size() {
    let folder = Folder::with_rmat(5);
    folder.write("r.fa", ">r\nACGTTGCATTTTACGGAACGTTGCAGGATCCATTACAGATTACA\n");
    for command in graph_commands(&folder, "g.txt").into_iter().chain(["macronodes r.fa -k 6".into()]) {
        let first = folder.table(&command);
        assert!(!first.0.is_empty(), "{command}");
        for machine in ["--lanes 1", "--lanes 64", "--lanes 2048", &format!("--lanes 8 {SMALL}")] {
            for binding in Binding::ALL.iter().map(|binding| binding.name()) {
                assert_eq!(
                    folder.table(&format!("{command} {machine} --binding {binding}")),
                    first,
                    "{command}"
                );
            }
        }
    }
}

#[test]
#[ignore = "long"]
fn each_passes_on_published_graphs() {
    let Some(folder) = Folder::with_shared_data() else { return };
    graph_commands(&folder, "data/snap/wiki-Vote.txt")[1..]
        .iter()
        .for_each(|command| _ = folder.table(command));
    write_features(&folder, 2708, 16);
    folder.pass("run gnn data/cora/cora.cites --features f.npy --aggregate mean");
}

#[test]
#[ignore = "long"]
fn macronodes_passes_on_published_sequences() {
    let Some(folder) = Folder::with_shared_data() else { return };
    assert_gfa_spells_the_kmers(&folder, "data/dna/lambda_virus.fa", 21);
    folder.pass("run macronodes data/dna/reads.fastq.gz -k 15 --min-count 2");
}
