//! Keeps the README's table of problems in step with the manifests.

use std::fs;

use cargo_metadata::{MetadataCommand, Package};

const STATEMENT: &str = "https://acm.hdu.edu.cn/showproblem.php?pid=";

/// The package's row, if it is a problem.
fn row(package: &Package) -> Option<String> {
    let table = package.metadata.get("hdu")?;
    let course = table.get("course").map_or("-".into(), ToString::to_string);
    let (id, name) = (&table["id"], &package.name);
    let folder = package.manifest_path.parent()?.file_name()?;
    let idea = package.description.as_deref().unwrap_or("-");
    let idea = idea.replace('|', r"\|");
    let source = format!("problems/{folder}/src/main.rs");
    Some(format!(
        "| {course} | [{id}]({STATEMENT}{id}) | [`{name}`]({source}) | {idea} |"
    ))
}

#[test]
fn the_readme_has_one_row_for_each_problem() {
    let mut command = MetadataCommand::new();
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    let metadata = command.no_deps().exec().unwrap();
    let readme = fs::read_to_string(metadata.workspace_root.join("README.md")).unwrap();

    let mut missing: Vec<_> = metadata.packages.iter().filter_map(row).collect();
    assert!(!missing.is_empty(), "the workspace has no problems");
    let mut stale = Vec::new();
    let is_row = |line: &&str| line.starts_with('|') && line.contains(STATEMENT);
    for line in readme.lines().filter(is_row) {
        match missing.iter().position(|row| row == line.trim_end()) {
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
