//! `--sanitize`.

use crate::own_solution::judge_with;
use crate::support::Printed;

fn sanitized(files: &[(&str, &[u8])]) -> Printed {
    judge_with(&["--sanitize"], files, &[])
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc with sanitizers"]
fn a_leak_passes_and_an_overflow_does_not() {
    let leak = b"#include <stdlib.h>\nint main() { malloc(9); puts(\"5000000007\"); }";
    sanitized(&[("a.c", leak)]).has_verdicts(&["AC"]);
    let overflow = b"int main() { int big = 2000000000;\n printf(\"%d\", big + big); }";
    sanitized(&[("甲.c", overflow)])
        .has_verdicts(&["RE"])
        .says("signed integer overflow")
        .says("我的 code/甲.c:2");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++ with sanitizers"]
fn a_bad_index_deep_in_a_header_is_shown_in_a_few_lines() {
    let main = b"#include \"walk.h\"\nint main() { walk(900); }";
    let header = b"#include <vector>\nstd::vector<int> seen(3);\nint walk(int left) {\n\
        if (!left) return seen[3];\n return walk(left - 1); }";
    let printed = sanitized(&[("a.cpp", main), ("walk.h", header)]);
    (printed.has_verdicts(&["RE"]))
        .says("index out of range")
        .says("我的 code/walk.h:4\n");
    assert!(!printed.stdout.contains("hdu_copy"), "{printed:#?}");
}

#[test]
fn another_language_is_judged_without() {
    sanitized(&[("a.rs", b"fn main() { println!(\"5000000007\") }")])
        .has_verdicts(&["AC"])
        .complains("--sanitize does not apply");
}
