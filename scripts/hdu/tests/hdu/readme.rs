//! Keeps the README's table, and each problem's own README, in step with the manifests.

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

/// What the problem's row must hold. A user's own is free, but for its name.
fn row(package: &Package) -> String {
    let (table, name) = (&package.metadata["hdu"], &package.name);
    if !is_supplied(package) {
        return format!("[`{name}`]");
    }
    let course = table.get("course").map_or("-".into(), ToString::to_string);
    let (id, topic) = (&table["id"], table["topic"].as_str().unwrap());
    let task = format!("problems/{name}/README.md");
    format!("| {course} | [{id}]({STATEMENT}{id}) | [`{name}`]({task}) | {topic} |")
}

#[test]
fn the_readme_has_one_row_for_each_problem() {
    let readme = fs::read_to_string(this_workspace().join("README.md")).unwrap();
    let mut missing: Vec<_> = problems().iter().map(row).collect();
    let mut stale = Vec::new();
    let is_row = |line: &&str| line.starts_with('|') && line.contains("](problems/");
    for line in readme.lines().filter(is_row) {
        match missing.iter().position(|row| line.contains(row)) {
            Some(index) => drop(missing.remove(index)),
            None => stale.push(line),
        }
    }
    assert!(
        missing.is_empty() && stale.is_empty(),
        "README.md and the manifests disagree.\n\nRows to add:\n{}\n\nRows to remove:\n{}\n",
        missing.join("\n"),
        stale.join("\n")
    );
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
