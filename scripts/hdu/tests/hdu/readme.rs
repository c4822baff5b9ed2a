//! Keeps the two tables of problems, and each problem's own README, in step with the manifests.

use std::fs;

use cargo_metadata::{MetadataCommand, Package};

use crate::support::this_workspace;

const STATEMENT: &str = "https://acm.hdu.edu.cn/showproblem.php?pid=";

fn problems() -> Vec<Package> {
    let mut command = MetadataCommand::new();
    command.current_dir(this_workspace());
    let mut packages = command.no_deps().exec().unwrap().packages;
    packages.retain(|it| it.metadata.get("hdu").is_some());
    assert!(packages.iter().any(is_supplied));
    packages
}

fn is_supplied(package: &Package) -> bool {
    package.metadata["hdu"]["supplied"] == true
}

/// The page that lists the problem, and what its row must hold. A user's own is free, but for its name.
fn row(package: &Package) -> (&'static str, String) {
    let (table, name) = (&package.metadata["hdu"], &package.name);
    if !is_supplied(package) {
        return ("README.md", format!("[`{name}`]"));
    }
    let (id, topic) = (&table["id"], table["topic"].as_str().unwrap());
    let (hdu, task) = (
        format!("[{id}]({STATEMENT}{id})"),
        format!("problems/{name}/README.md"),
    );
    match table.get("course") {
        Some(course) => (
            "README.md",
            format!("| {course} | {hdu} | [`{name}`]({task}) | {topic} |"),
        ),
        None => (
            "docs/problems.md",
            format!("| {topic} | {hdu} | [`{name}`](../{task}) |"),
        ),
    }
}

#[test]
fn the_tables_have_one_row_for_each_problem() {
    let mut missing: Vec<_> = problems().iter().map(row).collect();
    let mut stale = Vec::new();
    for page in ["README.md", "docs/problems.md"] {
        let text = fs::read_to_string(this_workspace().join(page)).unwrap();
        let is_row =
            |line: &&str| line.starts_with('|') && line.replace("../", "").contains("](problems/");
        for line in text.lines().filter(is_row) {
            match missing
                .iter()
                .position(|row| row.0 == page && line.contains(&row.1))
            {
                Some(index) => drop(missing.remove(index)),
                None => stale.push(format!("Remove from {page}: {line}")),
            }
        }
    }
    let missing = missing
        .iter()
        .map(|(page, row)| format!("Add to {page}: {row}"));
    let faults: Vec<_> = missing.chain(stale).collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn each_supplied_problem_has_its_task_and_then_a_folded_hint_and_idea() {
    for package in problems().iter().filter(|it| is_supplied(it)) {
        let table = &package.metadata["hdu"];
        let english = ("README.md", ["**Input.**", "**Output.**", "Hint", "Idea"]);
        let chinese = ("README.zh.md", ["**输入。**", "**输出。**", "提示", "思路"]);
        let chinese = table.get("course").map(|_| chinese);
        for (file, [input, output, hint, idea]) in chinese.into_iter().chain([english]) {
            let path = package.manifest_path.with_file_name(file);
            let text = fs::read_to_string(&path).unwrap_or_default();
            let link = format!("({STATEMENT}{})", table["id"]);
            let [hint, idea] = [hint, idea].map(|it| format!("<summary>{it}</summary>"));
            let mut rest = text.as_str();
            for part in [&link, input, output, "<details>", &hint, &idea] {
                let found = rest.split_once(part);
                rest = found.unwrap_or_else(|| panic!("{path} lacks {part}")).1;
            }
        }
    }
}
