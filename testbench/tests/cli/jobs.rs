//! Each job in the report, the summary and the page.

use serde_json::Value;

use crate::support::Folder;

const PROGRAM: &str = r#"use kvmsr_firmware::prelude::*;
pub fn main(graph: Graph) -> u64 {
    kv_map(graph.keys(), |_, _, ()| {}).run();
    let began = cycle_count();
    kv_map(graph, |_, _, edges| Sum(edges.iter().sum::<u64>())).named("<sums>").run();
    let cycles = cycle_count() - began;
    let [left, right] = [0..2, 2..4].map(|lanes| kv_map(indices(9), |_, _, ()| {}).on(Lanes::new(lanes)));
    join((left.named("left"), NoReduce), (right.named("right"), NoReduce));
    cycles
}"#;

#[test]
fn each_job_has_its_name_line_cycles_and_counters() {
    let folder = Folder::with_rmat(7);
    folder.write("p.rs", PROGRAM);
    let summary = folder.pass("run p.rs g.txt --lanes 4 --report r.json --html p.html");
    let report = folder.json("r.json");
    let (jobs, number) = (report["jobs"].as_array().unwrap(), |value: &Value| value.as_u64().unwrap());
    let names = Vec::from_iter(jobs.iter().map(|job| [&job["name"], &job["line"]]));
    assert_eq!(names, [["p.rs:3", "p.rs:3"], ["<sums>", "p.rs:5"], ["left + right", "p.rs:8"]]);
    assert!(summary.contains("<sums> (p.rs:5)") && folder.read("p.html").contains("&lt;sums&gt; (p.rs:5)"));

    let end = |job: &Value| number(&job["start"]) + number(&job["cycles"]);
    assert!(
        jobs.windows(2).all(|pair| end(&pair[0]) < number(&pair[1]["start"]))
            && end(&jobs[2]) < number(&report["cycles"])
    );
    let in_jobs: u64 = jobs.iter().map(|job| number(&job["cycles"])).sum();
    assert_eq!(in_jobs + number(&report["phases"][0]["cycles"]), number(&report["cycles"]));
    let (own, reported) = (number(&report["facts"]["answer"]), number(&jobs[1]["cycles"]));
    assert!((reported..reported + 150).contains(&own), "{own} and {reported}");

    // Only `main`'s last few instructions lie after the last job.
    let sum = |name: &str| jobs.iter().map(|job| number(&job["counters"][name])).sum::<u64>();
    assert!((sum("instructions")..sum("instructions") + 50).contains(&number(&report["instructions"])));
    assert_eq!(
        (sum("memory_reads"), sum("tasks")),
        (number(&report["counters"]["memory_reads"]), number(&report["counters"]["tasks"]))
    );
    assert!(
        number(&jobs[0]["counters"]["memory_reads"]) < 5
            && number(&jobs[1]["counters"]["memory_reads"]) > 200
    );
}

#[test]
fn compare_takes_any_number_of_reports_and_adds_up_each_jobs_runs() {
    let folder = Folder::with_rmat(5);
    for iterations in 1..=3 {
        folder.pass(&format!(
            "run pagerank g.txt --lanes 2 --iterations {iterations} --report {iterations}.json"
        ));
    }
    let table = folder.pass("compare 1.json 2.json 3.json");
    let row = |name| {
        Vec::from_iter(table.lines().find(|line| line.starts_with(name)).unwrap().split_whitespace().skip(1))
    };
    assert!(table.lines().next().unwrap().ends_with("3.json  B / A  C / A"), "{table}");
    assert_eq!(row("facts.iterations"), ["1", "2", "3", "2.00", "3.00"]);
    let last_job = table.lines().rfind(|line| line.starts_with("jobs.pagerank.rs:")).unwrap();
    assert!((2.5..3.5).contains(&last_job.rsplit(' ').next().unwrap().parse::<f64>().unwrap()), "{table}");
    assert!(folder.pass("compare 1.json").contains("cycles"));
}
