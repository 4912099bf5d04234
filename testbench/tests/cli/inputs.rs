//! What the applications make of their inputs: names, the account of how a file was read, and a lack of memory.

use crate::support::Folder;

#[test]
fn every_application_uses_the_names_and_says_how_it_read_its_input() {
    let folder = Folder::with("g.csv", "from,to\nRio,\"Rome, GA\"\nRio,3.10\n3.10,Rio\n");
    for (name, text) in [
        ("gone.txt", "Rome, GA\n"),
        ("a.csv", "Rio,x\n3.10,x\n"),
        ("f.csv", "id,size\nRio,1\n\"Rome, GA\",2\n3.10,4\n"),
        ("t.txt", "x al r bo\n"),
        ("i.csv", "0,1,2\n9,9,9\n9,9,9\n9,9,9\n"),
        ("m.mtx", "%%MatrixMarket matrix array real general\n1 1\n5\n"),
        ("r.fa", ">r\nuUTt\n"),
    ] {
        folder.write(name, text);
    }
    for (command, part, read_as) in [
        ("bfs g.csv --source 3.10", "Rio\t1\t3.10\nRome, GA\t2\tRio\n", "named vertices"),
        ("pagerank g.csv --iterations 1", "\nRome, GA\t0.", "from column 1 to 2"),
        ("influence g.csv --probability 1 --samples 9", "\n3.10\t9\n", "header"),
        ("adjust g.csv --remove gone.txt", "target\n3.10\tRio\nRio\t3.10\n", "directed"),
        ("subgraph g.csv --attributes a.csv --keep x", "target\n3.10\tRio\nRio\t3.10\n", "edge list"),
        ("split g.csv --max-degree 1 --columns to,from", "Rome, GA\t0\tRio\n", "from column 2 to 1"),
        ("gnn g.csv --features f.csv", "1.0\n6.0\n0.0\n", "rows by their ids"),
        ("multihop t.txt --columns 4,3,2 --relations r", "bo\tal\n", "1 column ignored"),
        ("conv i.csv --header yes", "9.0\n", "header \"0 1 2\""),
        ("spmv m.mtx", "1\t5.0\n", "Matrix Market array"),
        ("kmers r.fa -k 3", "count\nAAA\t2\n", "U as T"),
        ("macronodes r.fa -k 3", "KC:i:2\n", "FASTA"),
    ] {
        let output = folder.pass(&format!("run {command} --lanes 1 --output - --report r.json"));
        assert!(output.contains(part), "{command} gave: {output}");
        let said = &folder.json("r.json")["facts"]["read_as"];
        assert!(said.as_str().unwrap().contains(read_as), "{command} said: {said}");
    }
}

#[test]
fn a_generated_graph_is_in_the_format_that_its_name_says() {
    let folder = Folder::new();
    let edges = ["g.txt", "g.mtx", "g.gr.zst", "g.graph"].map(|name| {
        folder.pass(&format!("gen rmat --scale 4 --output {name}"));
        folder.pass(&format!("run bfs {name} --undirected --lanes 1 --report r.json"));
        folder.json("r.json")["facts"]["edges"].as_u64().unwrap()
    });
    assert_eq!(edges, [edges[0]; 4]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_input_that_outgrows_the_address_space_is_refused() {
    let folder = Folder::with("g.gr", "p sp 268435456 1\na 1 2 1\n");
    folder.write("some.gr", "p sp 30000000 1\na 1 2 1\n");
    folder.write("one.txt", "1\n");
    let matrix = |size| format!("%%MatrixMarket matrix coordinate pattern general\n{size} 1\n1 1\n");
    folder.write("tall.mtx", matrix("268435456 1"));
    folder.write("wide.mtx", matrix("1 268435456"));
    folder.write("square.mtx", matrix("268435456 268435456"));
    for command in [
        "bfs g.gr",
        "influence some.gr",
        "betweenness some.gr",
        "components some.gr",
        "pagerank some.gr --baseline",
        "split some.gr --max-degree 2",
        "adjust some.gr --remove one.txt",
        "spmv tall.mtx",
        "spmv wide.mtx",
        "pagerank square.mtx",
    ] {
        let script = format!("ulimit -v 700000 && exec \"$0\" run {command} --lanes 1");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_kvmsr")]).current_dir(folder.path("."));
        let output = shell.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains("more memory"), "{command}: {message}");
    }
}
