//! `judge` with proconio's own types, and with a solution that has a bug.

use std::io::Write;
use std::process::{Command, Stdio};

use proconio::marker::Usize1;

const AS_SOLUTION: &str = "JUDGE_TEST_AS_SOLUTION";

/// `judge` owns stdin and ends the process, so the test runs itself as the solution.
#[test]
fn bad_input_and_bugs_are_told_apart() {
    if std::env::var_os(AS_SOLUTION).is_some() {
        return common::judge::cases_until_end(|source, out| {
            proconio::input! { from source, index: Usize1, _ignored: i8 }
            out.line(["<one>", "<two>"][index]);
        });
    }
    for (second_case, code, message) in [
        (
            "2 300",
            2,
            "error: line 2: found \"300\", expected a value of type i8\n",
        ),
        (
            "0 1",
            2,
            "error: line 2: found \"0\", expected a number counted from 1\n",
        ),
        (
            "2",
            2,
            "error: line 2: found the end of the input, expected the rest of the case\n",
        ),
        ("3 1", 101, "index out of bounds"),
    ] {
        let mut solution = Command::new(std::env::current_exe().unwrap());
        solution.arg("--nocapture").env(AS_SOLUTION, "1");
        solution
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = solution.spawn().unwrap();
        write!(child.stdin.take().unwrap(), "1 -5\n{second_case}\n").unwrap();
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{stderr}");
        assert!(stderr.contains(message), "{stderr}");
        assert_eq!(stderr.contains("panicked"), code == 101, "{stderr}");
        assert!(String::from_utf8(output.stdout)
            .unwrap()
            .contains("<one>\n"));
    }
}
