//! Which problem a query means, and what `show` prints of it.

use std::path::Path;

use tempfile::TempDir;

use crate::support::{Printed, add_problem, hdu, write};

fn workspace(problems: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, metadata) in problems {
        let metadata = format!("title = 'Title of {name}'\n{metadata}");
        add_problem(root.path(), name, &metadata, "fn main() {}");
    }
    root
}

fn show(root: &Path, arguments: &[&str]) -> Printed {
    Printed::by(hdu(root).arg("show").args(arguments))
}

#[test]
fn a_query_is_a_name_then_hdu_s_number_then_the_course_s_then_another_judge_s() {
    let root = workspace(&[
        ("first", "id = 1846\ncourse = 1001\nsupplied = true"),
        ("second", "id = 1847\ncourse = 1002\nsupplied = true"),
        ("mine", "id = 1002"),
        ("ours", "id = 5724\nsupplied = true"),
        ("theirs", "id = 5724"),
        ("finnish", "judge = 'CSES'\nid = 1846"),
        ("round", "judge = 'codeforces'\nid = '1537D'"),
        ("far", "judge = 'x'\nid = 1001\nurl = 'https://x.example/a'"),
    ]);
    for (query, name) in [
        ("1846", "first"),
        ("HDU1846", "first"),
        ("hdu-1846", "first"),
        ("http://acm.hdu.edu.cn/showproblem.php?pid=1846", "first"),
        ("1001", "first"),
        ("1002", "mine"),
        ("5724", "theirs"),
        ("ours", "ours"),
        ("cses1846", "finnish"),
        ("https://cses.fi/problemset/task/1846/", "finnish"),
        ("1537d", "round"),
        ("https://codeforces.com/problemset/problem/1537/D", "round"),
        ("https://x.example/a", "far"),
    ] {
        let printed = show(root.path(), &[query]);
        printed.exits(0).says(&format!("Title of {name} "));
    }
    show(root.path(), &["HDU1001"]).is_refusal("hdu new NAME --id 1001");
    show(root.path(), &["4000"]).is_refusal("--brute");
    show(root.path(), &["secnod"]).is_refusal("did you mean `second`");
}

#[test]
fn a_bad_manifest_or_a_shared_number_stops_only_what_needs_it() {
    let root = workspace(&[
        ("good", "id = 1"),
        ("bad", "id = 2\ntime-limit-ms = 'soon'"),
        ("twin_a", "id = 3"),
        ("twin_b", "id = 3"),
    ]);
    show(root.path(), &["good"]).exits(0);
    show(root.path(), &["twin_b"]).exits(0);
    show(root.path(), &["3"]).is_refusal("`twin_a` (HDU 3) or `twin_b` (HDU 3)");
    for query in ["bad", "2"] {
        show(root.path(), &[query]).is_refusal("`time-limit-ms` is \"soon\"");
    }
    let listed = Printed::by(hdu(root.path()).arg("list"));
    listed.says("Title of good").is_refusal("`time-limit-ms`");
}

#[test]
fn show_keeps_the_hint_until_asked_and_the_idea_for_good() {
    let root = workspace(&[("a", "id = 1")]);
    let root = root.path();
    let readme = |task: &str, label: &str| {
        format!(
            "\u{feff}# A\r\n\r\n[Sample](../../testdata/a/sample.in)\r\n\r\n**{task}** here.\r\n\r\n\
             <details>\r\n<summary>Idea</summary>\r\n\r\nSPOILER\r\n</details>\r\n\
             <details>\r\n<summary>{label}</summary>\r\n\r\nNudge.\r\n</details>\r\n"
        )
    };
    write(&root.join("problems/a/README.md"), readme("Rules", "Hint"));
    write(&root.join("testdata/a/sample.in"), "1 2\n");
    write(&root.join("testdata/a/sample.out"), "3\n");
    let plain = "Title of a (HDU 1, 1000 ms, 32768 KiB)\n\
        https://acm.hdu.edu.cn/showproblem.php?pid=1\n\n\
        Rules here.\n\nSample input:\n1 2\n\nSample output:\n3\n";
    assert_eq!(show(root, &["a"]).stdout, plain);
    let hinted = show(root, &["a", "--hint"]).stdout;
    assert_eq!(hinted, format!("{plain}\nHint:\nNudge.\n"));

    let chinese = ["a", "--lang", "zh", "--hint"];
    show(root, &chinese).says(plain).complains("in English");
    let path = root.join("problems/a/README.zh.md");
    write(&path, readme("规则", "提示"));
    show(root, &chinese)
        .says("规则 here.\n\n样例输入")
        .says("Nudge");
    write(&path, b"\xb9\xe6\xd4\xf2");
    show(root, &chinese).is_refusal("save it as UTF-8");
}
