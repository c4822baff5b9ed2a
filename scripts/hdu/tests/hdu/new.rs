//! `hdu new`, in a workspace that borrows the real libraries.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{FAKES, Printed, add_problem, borrow_libraries, hdu, write};

const ROW: &str =
    "| - | [1](https://acm.hdu.edu.cn/showproblem.php?pid=1) | [`old`](problems/old) | - |\n";

fn workspace() -> TempDir {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    add_problem(root, "old", "id = 1\ntitle = 'Old'", "fn main() {}");
    borrow_libraries(root);
    write(&root.join("README.md"), format!("{ROW}\nThe end.\n"));
    write(&root.join("testdata/old/case.in"), "");
    write(&root.join("testdata/old/case.out"), "");
    folder
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|it| it.unwrap().path()) {
        if path.is_dir() {
            all.extend(contents(&path));
        }
        all.insert(path.clone(), fs::read(path).unwrap_or_default());
    }
    all
}

#[test]
fn a_new_problem_builds_and_disturbs_nothing() {
    let root = workspace();
    let run = |arguments: &[&str]| Printed::by(hdu(root.path()).args(arguments));
    let title = r#"取 "石子" \ {id}"#;
    run(&["new", "fresh", "--id=2", "--title", title]).says("Added `fresh`");
    run(&["new", "bare", "--id=3", "--no-referee"]).says("Added `bare`");
    let contest_style = "use itertools::Itertools;
        #[proconio::fastout] fn main() { println!(\"{}\", (0..3).join(\" \")); }";
    write(
        &root.path().join("problems/bare/src/main.rs"),
        contest_style,
    );
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["check", "--locked", "--all-targets"]);
    cargo.arg("--target-dir").arg(FAKES.join("target"));
    let checked = Printed::by(cargo.current_dir(root.path()));
    checked.exits(0);
    assert!(!checked.stderr.contains("warning"), "{checked:#?}");

    run(&["list"]).says(title);
    let readme = fs::read_to_string(root.path().join("README.md")).unwrap();
    assert!(readme.lines().nth(1).unwrap().contains("[`fresh`]"));
    run(&["test"])
        .exits(0)
        .says("1 passed, 0 failed, 2 left out")
        .complains("`fresh` is left out");
    run(&["test", "fresh"])
        .has_verdicts(&["FAIL"])
        .says("no cases");

    write(&root.path().join("testdata/fresh/a.in"), "2\n3\n4\n");
    write(&root.path().join("testdata/fresh/a.out"), "No\nYes\n");
    run(&["test"]).says("2 passed, 0 failed, 1 left out");
    run(&["gen", "fresh"]).is_refusal("filled in");
    let verified = run(&["verify"]);
    verified.says("there is none").says("it is not filled in");
    let closing = "2 problems, 0 faults, 0 warnings, 2 not checked, 1 left out";
    assert_eq!(verified.says(closing).code, Some(0));
}

#[test]
fn a_refusal_or_a_failure_leaves_nothing_behind() {
    let root = workspace();
    let refuses = |name: &str, id: &str, complaint: &str| {
        let before = contents(root.path());
        Printed::by(hdu(root.path()).args(["new", name, "--id", id])).is_refusal(complaint);
        assert!(contents(root.path()) == before, "{name} left something");
    };
    for name in [
        "",
        "../up",
        "Upper",
        "1a",
        "石子",
        "fn",
        "com1",
        "std",
        "a_referee",
    ] {
        refuses(name, "2", "bad name");
    }
    write(&root.path().join("testdata/kept/notes"), "");
    for name in ["old", "proconio", "hdu_common", "kept"] {
        refuses(name, "2", "taken");
    }
    refuses("fresh", "1", "taken by `old`");
    refuses("fresh", "0", "--id");
    // Without the shared dependencies, cargo rejects the package after it has been written.
    add_problem(root.path(), "old", "id = 1\ntitle = 'Old'", "fn main() {}");
    refuses("fresh", "2", "nothing was changed");
}

#[test]
fn runs_at_once_take_turns_and_other_judges_have_their_own_ids() {
    let root = workspace();
    let runs = [
        "new a --id 2",
        "new b --id 2",
        "new c --id 1 --judge cses",
        "new d --id 1537D --judge Codeforces",
        "new e --id 7 --judge club --url https://club.example/(7)",
    ];
    let start = |run: &str| {
        let mut command = hdu(root.path());
        command.args(run.split(' '));
        std::thread::spawn(move || Printed::by(&mut command).code)
    };
    let mut codes = runs.map(start).map(|it| it.join().unwrap().unwrap());
    codes[..2].sort();
    assert_eq!(codes, [0, 2, 0, 0, 0]);
    let readme = fs::read_to_string(root.path().join("README.md")).unwrap();
    assert_eq!(readme.matches("](problems/").count(), 5, "{readme}");
    assert!(readme.contains("[CSES 1](https://cses.fi/problemset/task/1)"));
    assert!(readme.contains("[club 7](https://club.example/%287%29)"));

    let run = |line: &str| Printed::by(hdu(root.path()).args(line.split(' ')));
    run("show 1537D").says("d (Codeforces 1537D");
    for (line, address, table) in [
        (
            "new g --judge atcoder --id abc201_d",
            "atcoder.jp/contests/abc201/tasks/abc201_d",
            "2000\nmemory-limit-kib = 1048576\ncompare = \"tokens\"",
        ),
        (
            "new h --judge codeforces --id 102323L --time-limit-ms 3 --memory-limit-kib 4",
            "codeforces.com/gym/102323/problem/L",
            "3\nmemory-limit-kib = 4\ncompare = \"tokens\"",
        ),
    ] {
        run(line).exits(0);
        let read =
            |file| fs::read_to_string(root.path().join("problems").join(&line[4..5]).join(file));
        assert!(read("README.md").unwrap().contains(address));
        assert!(read("Cargo.toml").unwrap().contains(table));
    }
    run("new f --id 1537d --judge codeforces").is_refusal("taken by `d`");
    run("new f --id 1537D").is_refusal("add --judge");
    run("new f --id a\"b --judge x").is_refusal("bad --id");
    run("new f --id 9 --url x.example").is_refusal("bad --url");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_loses_nothing() {
    let root = workspace();
    let long = format!("{ROW}{}", "Words.\n".repeat(2000));
    // The README is too long to write, and then only the lock file.
    for readme in [long.as_str(), ROW] {
        write(&root.path().join("README.md"), readme);
        let before = contents(root.path());
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"ulimit -f 8; exec "$0" new fresh --id 2"#]);
        shell.arg(env!("CARGO_BIN_EXE_hdu")).current_dir(&root);
        Printed::by(shell.env("CARGO_TARGET_DIR", FAKES.join("target"))).is_refusal("cannot");
        assert!(contents(root.path()) == before);
    }
}
