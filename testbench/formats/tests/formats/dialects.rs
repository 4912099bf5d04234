//! Edge lists as data frames, databases and collections write them, and tables that only resemble one.

use crate::support::{assert_refused, read, read_told, spelt};

const PATH: &str = "5>7 7>9 7>11";

#[test]
fn a_header_decides_the_columns() {
    for text in [
        ",from,to,cost\n0,5,7,\n1,7,9,2\n2,7,11,2\n",
        "\tsrc\tdst\tseen\n0\t5\t7\t1999-12-31 23:59\n1\t7\t9\t1999-12-31 23:59\n2\t7\t11\t\n",
        "share,note,source,target\n5%,#a,5,7\n6 %,\"two\nlines, \"\"quoted\"\"\",7,9\n7%,# b,7,11\n",
        "note,source,target\n#1,5,7\n#2,7,9\n#3,7,11\n",
        "# a,b,c\nnote,source,target\nok,5,7\n# 2,7,9\n% of all,7,11\n",
        "id,source,target\n0,5,7\n# 1,7,8\n2,7,9\n3,7,11\n",
        "link_id;to_node;from_node\n1;7;5\n2;9;7\n3;11;7\n",
        ":END_ID(Town),:TYPE,town:START_ID(Town)\n7,ROAD,5\n9,ROAD,7\n11,ROAD,7\n",
        "creationDate|Person.id|Person.id\n2010-01-01T00:00|5|7\n2010-01-02T00:00|7|9\n2010-01-03T00:00|7|11\n",
        "id,node_1,node_2\n8,5,7\n3,7,9\n4,7,11\n",
        "edge_id,u,v\n8,5,7\n3,7,9\n4,7,11\n",
        "u,v,start_time,end_time\n5,7,1,2\n7,9,3,4\n7,11,5,6\n",
        "target,source\n7,5,1\n9,7,1\n11,7,1\n",
        "target,source,weight\n7,5\n9,7\n11,7\n",
        ",0,1\n0,5,7\n1,7,9\n2,7,11\n",
        " 0 1\n0 5 7\n1 7 9\n2 7 11\n",
        "Unnamed: 0,a,b\n4,5,7\n6,7,9\n8,7,11\n",
        "source target\n1 5 7\n2 7 9\n3 7 11\n",
        "# made today\n# weight target source\n1 7 5\n1 9 7\n1 11 7\n",
        "# source -> target\n5 7 1\n7 9 1\n7 11 1\n",
        "# Columns: source target\n5 7 1\n7 9 1\n7 11 1\n",
        "My graph\n5 7 1\n7 9 1\n7 11 1\n",
    ] {
        assert_eq!(spelt(read("g.txt", text)).as_deref(), Ok(PATH), "{text}");
    }
}

#[test]
fn a_file_that_says_it_is_undirected_is() {
    for (text, expected) in [
        ("% sym unweighted\n% 1 2 2\n5 7\n", "5>7 7>5"),
        ("% asym unweighted\n5 7\n", "5>7"),
        ("# Undirected graph: roads.txt\n5\t7\n", "5>7 7>5"),
        ("Source,Target,Type\n5,7,Undirected\n7,9,Directed\n", "5>7 7>5 7>9"),
        ("Source,Target,Type\n5,7,cites\n", "5>7"),
    ] {
        assert_eq!(spelt(read("g.txt", text)).as_deref(), Ok(expected), "{text}");
    }
    let refusal = spelt(read("g.txt", "Source,Target,Type\n5,7,Undirected.\n7,9,Undirected\n")).unwrap_err();
    assert!(refusal.contains("g.txt:2") && refusal.contains("--undirected"), "{refusal}");
}

#[test]
fn clean_lists_need_no_flag() {
    for text in [
        "0,1\n",
        "0,1\n1,2\n",
        "0\t1\n5\t0\n",
        "0 1\n2 3\n",
        "# c\n0\t1\n7\t8\n",
        "0 1 2\n1 2 3\n2 0 4\n",
        "1 2 3\n2 3 1\n3 1 2\n",
        "3 2\n2 1\n1 3\n",
    ] {
        let rows = text.lines().filter(|line| !line.starts_with('#')).count();
        assert_eq!(read("g.txt", text).map(|graph| graph.edge_count()), Ok(rows), "{text}");
    }
}

#[test]
fn what_is_ambiguous_is_refused_until_the_flag_that_is_named_settles_it() {
    for (text, cause, flag, expected) in [
        ("0,1\n5,7\n7,9\n7,11\n", "occur nowhere else", "--header yes", PATH),
        ("0,1\n5,7\n", "occur nowhere else", "--header no", "0>1 5>7"),
        ("0,1,2\n0,1,.5\n1,2,.5\n", "written otherwise", "--header yes", "0>1 1>2"),
        ("0,1,2\n0,0,1\n1,0,2\n2,0,1\n", "written otherwise", "--header no", "0>0 0>1 1>0 2>0"),
        ("a b\nb a\n1 2\n", "names stand above", "--header no", "1>2 a>b b>a"),
        ("from,to\n1,2,5\n2,3,7\n", "a cell short", "--columns 1,2", "1>2 2>3"),
        (":START_ID(Actor),:END_ID(Film)\n5,7\n", "id spaces", "--columns 1,2", "5>7"),
        ("5 7 9\n7 9 5\n", "two rows", "--columns 1,2", "5>7 7>9"),
        ("6 3\n1 4 9\n2 5 9\n3 6 9\n", "count", "--header yes", "1>4 2>5 3>6"),
        ("who whom\nal bo\n", "none of its words", "--header yes", "al>bo"),
        ("4 3\n5 7 1\n7 9 1\n7 11 1\n", "count", "--header yes", PATH),
        ("4 3\n5 7\n7 9\n7 11\n", "count", "--header yes", PATH),
        ("4\n5 7\n7 9\n7 11\n", "count", "--header yes", PATH),
        ("5 7\n7 9 11\n", "neighbours", "--format adjlist", PATH),
        ("al bo\nbo al 7\n", "neighbours", "--format adjlist", "al>bo bo>7 bo>al"),
        ("1 2\n2 3\n3 x\n", "mixed", "--format names", "1>2 2>3 3>x"),
        ("% bip unweighted\n5 7\n", "bipartite", "--format edges", "5>7"),
        ("0,1,1\n1,0,0\n1,1,0\n", "adjacency matrix", "--columns 1,2", "0>1 1>0 1>1"),
        ("1 2 3 4 5\n2 3 4 5 1\n", "two rows", "--columns 1,2", "1>2 2>3"),
    ] {
        let message = read("g.txt", text).unwrap_err();
        assert!(message.contains(cause) && message.contains(flag), "{text} gave: {message}");
        assert_eq!(spelt(read_told(flag, text)).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn columns_are_chosen_by_name_or_number() {
    for (text, flags) in [
        ("id,cited,citing\n1,7,5\n2,9,7\n3,11,7\n", "--columns citing,Cited"),
        ("target_page,source_user\n7,5\n9,7\n11,7\n", "--columns 2,1"),
        ("0,5,7\n1,7,9\n2,7,11\n", "--columns 2,3"),
        ("5,KNOWS,7\n7,KNOWS,9\n7,KNOWS,11\n", "--columns 1,3"),
        ("# id,a,b\n1,5,7\n2,7,9\n3,7,11\n", "--columns a,b"),
    ] {
        assert!(read("g.txt", text).unwrap_err().contains("--columns"), "{text}");
        assert_eq!(spelt(read_told(flags, text)).as_deref(), Ok(PATH), "{text}");
    }
    for columns in ["a", "a,c", "0,1", "1,3", "a,1", "1,2,1"] {
        let message = read_told(&format!("--columns {columns}"), "a,b\n5,7\n").unwrap_err();
        assert!(message.starts_with("g.txt:1: --columns"), "{message}");
    }
}

#[test]
fn a_matrix_is_no_edge_list() {
    let matrices = [
        "0 2 3\n4 0 0\n5 6 0\n",
        ",a,b,c\na,0,2,0\nb,0,0,3\nc,1,0,0\n",
        ",5,7,9\n5,0,2,0\n7,0,0,3\n9,1,0,0\n",
    ];
    assert_refused("g.txt", &matrices.map(|text| (text, 1, "adjacency matrix")));
}

#[test]
fn a_graph_says_how_it_was_read() {
    let graph = read("g.csv", "Roads\nkm;To;From;Type\n3;Rome;Pisa;Undirected\n").unwrap();
    assert_eq!(
        graph.read_as(),
        "edge list, undirected, from column 3 to 2, split on ';', header \"km To From Type\", \
         1 title line skipped, 1 column ignored, named vertices"
    );
}
