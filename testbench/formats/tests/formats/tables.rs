//! Triples, and tables of vertices.

use kvmsr_formats::{Graph, read_attributes, read_triples, read_vertices};

fn reading<T, E: ToString>(text: &str, read: impl Fn(&std::path::Path) -> Result<T, E>) -> Result<T, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("t.txt"), text).unwrap();
    read(&folder.path().join("t.txt")).map_err(|error| error.to_string())
}

fn facts(text: &str) -> Result<Vec<String>, String> {
    let triples = reading(text, read_triples)?;
    let name = |entity: u32| &triples.entities[entity as usize];
    let spell = |&[head, relation, tail]: &[u32; 3]| {
        format!("{}|{}|{}", name(head), triples.relations[relation as usize], name(tail))
    };
    Ok(triples.facts.iter().map(spell).collect())
}

#[test]
fn triples_are_read_as_people_save_them() {
    for text in [
        "b uses C#\na knows b\na knows b",
        "\u{feff}Head\tRelation\tTail\r\n\r\nb\tuses\tC#\r\na\tknows\tb\r\n",
        "Facts of 2020\nsubject;predicate;object\n;;\nb;uses;C#\na;knows;b\n",
        "# a comment\n\"b\", \"uses\", \"C#\"\na, knows, b,\n",
        ",head,tail,relation\n0,b,C#,uses\n1,a,b,knows\n",
        "b  uses  C# .\na  knows \"b\" .\n",
    ] {
        assert_eq!(facts(text).unwrap(), ["a|knows|b", "b|uses|C#"], "{text}");
    }
    assert_eq!(facts("Lee, Ann\tlives in\tRio\n").unwrap(), ["Lee, Ann|lives in|Rio"]);
    assert_eq!(facts("\"Lee, \"\"A\"\"\",lives in,Rio\n").unwrap(), ["Lee, \"A\"|lives in|Rio"]);
}

#[test]
fn a_line_that_is_a_whole_triple_is_no_comment() {
    let text = "# a comment\n#short\tcomment\n#go\tis\t%fast\nal\tlikes\t#go\n%fast\tis\tC#\n";
    assert_eq!(facts(text).unwrap(), ["#go|is|%fast", "%fast|is|C#", "al|likes|#go"]);
}

#[test]
fn n_triples_are_read_by_their_grammar() {
    let text = "# c\n<u:a><u:r>_:b.\n_:b\t<u:r> \"a, \\\"b\\\" # \\u0063\"@en . # c\n";
    assert_eq!(facts(text).unwrap(), ["<u:a>|<u:r>|_:b", "_:b|<u:r>|\"a, \\\"b\\\" # c\"@en"]);
    assert!(
        facts("<u:a> <u:r> <u:b> .\n<u:a> <u:r> .\n").unwrap_err().contains("t.txt:2: this is not N-Triples")
    );
}

#[test]
fn tables_of_named_vertices_use_the_names() {
    let graph = crate::support::read("g.csv", "source,target\nNew York,Rio\nRio,\"Rome, GA\"\n").unwrap();
    for text in
        ["New York\nRome, GA\n", "vertex\nRome, GA\nNew York\n", "name,size\nNew York,8\n\"Rome, GA\",1\n"]
    {
        assert_eq!(reading(text, |path| read_vertices(path, &graph)).unwrap(), [0, 2], "{text}");
    }
    assert!(
        reading("Ria\nRio\n", |path| read_vertices(path, &graph))
            .unwrap_err()
            .contains("t.txt:1: vertex \"Ria\"")
    );
    for text in ["Rio,big\nNew York,3.10\n", "Id,Label\nRio,big\nNew York,3.10\n"] {
        let values = reading(text, |path| read_attributes(path, &graph));
        assert_eq!(values.unwrap(), [Some("3.10".into()), Some("big".into()), None], "{text}");
    }
}

#[test]
fn a_bad_triple_is_refused_with_its_line() {
    for (text, message) in [
        ("a r b\n\nc r\n", "t.txt:3: expected a head"),
        ("a,r,b\nc,,d\n", "t.txt:2: expected a head"),
        ("a r b\nc r New York\n", "t.txt:2: expected a head"),
        ("My facts\na r b\n", "t.txt:1: expected a head"),
        ("head relation tail\n", "has no triples"),
        ("", "is empty"),
    ] {
        assert!(facts(text).unwrap_err().contains(message), "{text}: {:?}", facts(text));
    }
}

#[test]
fn tables_of_vertices_are_read_as_people_save_them() {
    let graph = Graph::from_edges([(10, 20), (20, 30)], false);
    for text in [
        "30 x\n10 C#\n",
        "Labels of each vertex\r\nVertex;Value\r\n30;x\r\n;\r\n10.0;C#",
        ",id,size,label\n0,30,5,x\n1,10,6,\"C#\"\n2,20,7,\n",
        "class\tnode\nx\t30\nC#\t10\n",
        "paper,topic\n30,x\n10,C#\n30,x\n",
    ] {
        let values = reading(text, |path| read_attributes(path, &graph));
        assert_eq!(values.unwrap(), [Some("C#".into()), None, Some("x".into())], "{text}");
    }
    for text in ["30\n10\n30", "vertex\tcovered\n30\t7\n10\t0\n", "% gone\nid\n\"10\"\n3e1\n"] {
        assert_eq!(reading(text, |path| read_vertices(path, &graph)).unwrap(), [0, 2], "{text}");
    }
    assert_eq!(reading("vertex\tcovered\n", |path| read_vertices(path, &graph)).unwrap(), [0; 0]);
}

#[test]
fn a_bad_table_of_vertices_is_refused_with_its_line() {
    let graph = Graph::from_edges([(10, 20)], false);
    for (text, message) in [
        ("10 a\n10 b\n", "t.txt:2: vertex 10 already has"),
        ("10 a\nx b\n", "t.txt:2: vertex id"),
        ("10 a\n20 two words\n", "t.txt:2: the row has 3 cells"),
        ("id,size,colour\n10,1,red\n", "t.txt:2: it is not clear"),
        ("id,size,colour\n", "t.txt:1: it is not clear"),
        ("10\n", "t.txt:1: expected `vertex value`"),
    ] {
        let error = reading(text, |path| read_attributes(path, &graph)).unwrap_err();
        assert!(error.contains(message), "{text}: {error}");
    }
    for text in ["10,20\n", "10 20 10\n"] {
        let error = reading(text, |path| read_vertices(path, &graph)).unwrap_err();
        assert!(error.contains("one vertex a line"), "{text}: {error}");
    }
}
