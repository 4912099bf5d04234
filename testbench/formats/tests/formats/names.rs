//! Graphs whose vertices have names.

use kvmsr_formats::{GraphOptions, read_graph};

use crate::support::{assert_refused, read, read_with, spelt};

#[test]
fn names_are_text() {
    for (text, expected) in [
        ("al bo\nbo al\n", "al>bo bo>al"),
        ("al bo {}\nbo cy {'a': 1, 'b': 2}\n", "al>bo bo>cy"),
        ("al,bo,{}\nbo,cy,{'a': 1, 'b': 2}\n", "al>bo bo>cy"),
        ("al bo 0.5\ncy di 2\n", "al>bo cy>di"),
        ("who,whom,km\nal,bo,0.5\n", "al>bo"),
        ("\"from\" \"to\"\n\"1\" \"Le Mans\" \"Rio\"\n", "Le Mans>Rio"),
        ("from,to\n\"Rome, GA\",50 Cent\n", "Rome, GA>50 Cent"),
        ("from\tto\n3.1\t3.10\n3.10\t3\n3.2\t3.1\n", "3.1>3.10 3.10>3 3.2>3.1"),
        ("from,to\n007,bond\n7,bond\n7.0,bond\n", "007>bond 7>bond 7.0>bond"),
        ("# tags\nfrom,to\nal,#go\n#go,C#\n7,al\n", "#go>C# 7>al al>#go"),
        (",who,whom\n0,al,bo\n", "al>bo"),
        ("from,to\nal,1\n1,2\n2,al\n", "1>2 2>al al>1"),
        ("al,bo,1999-12-31\nbo,al,2000-01-01\n", "al>bo bo>al"),
        ("node1 node2\nnode2 node3\n", "node1>node2 node2>node3"),
        ("ab12 9f00\n9f00 3c4d\n3c4d 7a7a\n", "3c4d>7a7a 9f00>3c4d ab12>9f00"),
    ] {
        assert_eq!(spelt(read("g.txt", text)).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_name_finds_its_vertex_and_keeps_its_weights() {
    let text = "src,dst,weight\nsan,\"\"\"q\"\" r\",2\n9,san,3\n9,ann,4\n";
    let graph = read_with(|path| GraphOptions::default().read_weighted(path, false), "g", text).unwrap();
    assert_eq!(["9", "san", "San", "0"].map(|name| graph.find(name)), [Some(1), Some(3), None, None]);
    assert_eq!(graph.weights(1).unwrap(), [4.0, 3.0]);
    assert_eq!(graph.name(0).to_string(), "\"\"\"q\"\" r\"");
}

#[test]
fn a_program_that_knows_only_ids_is_not_given_names() {
    let message = read_with(|path| read_graph(path, None, false), "g", "al bo\nbo al\n").unwrap_err();
    assert!(message.contains("GraphOptions::read"), "{message}");
}

#[test]
fn damage_is_not_taken_for_names() {
    assert_refused(
        "g.txt",
        &[
            ("from,to\nal,bo\nfrom,to\nbo,al\n", 3, "header comes again"),
            ("from,to\nal,bo\nRome, GA,al\n", 3, "more cells than the header"),
            ("Rio Rome\nNew York Rio\n", 2, "row's length"),
            ("al knows bo\nbo knows al\n", 1, "--columns"),
            ("from,to\n\"a\tb\",c\n", 2, "control character"),
            ("1.23457E+11 1.23458E+11\n1.23458E+11 1.23459E+11\n", 1, "rounded"),
            ("(1, 2)\n(1, 3)\n", 1, "brackets"),
            ("0.5 1\n0.25 2\n0.75 3\n", 1, "not an integer"),
        ],
    );
}
