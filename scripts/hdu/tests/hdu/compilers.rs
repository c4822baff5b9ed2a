//! The variables that name a compiler, and compilers that are old or run away.

use crate::own_solution::judge;
use crate::support::{Printed, Testdata, in_this_workspace};

#[test]
fn a_compiler_that_was_named_must_run() {
    for (file, variable) in [
        ("a.cpp", "CXX"),
        ("a.c", "CC"),
        ("a.py", "PYTHON"),
        ("a.java", "JAVAC"),
    ] {
        judge(&[(file, b"")], &[(variable, "/no/such/tool")])
            .is_refusal(&format!("{variable} is `/no/such/tool`"));
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn the_users_flags_win() {
    let source = b"#ifndef __OPTIMIZE__\nint main() { puts(\"5000000007\"); }\n#endif";
    judge(&[("a.cpp", source)], &[("CXX", "g++ -O0")]).has_verdicts(&["AC"]);
    let python = if cfg!(windows) { "python" } else { "python3" };
    let source = b"assert False\nprint(5000000007)";
    judge(&[("a.py", source)], &[("PYTHON", &format!("{python} -O"))]).has_verdicts(&["AC"]);
}

#[test]
#[ignore = "needs g++"]
fn a_library_is_found_as_by_the_compiler_alone() {
    let main = "#include \"../lib/add.h\"\n#include <show.h>\nint main() { show(); }";
    let show = "#pragma once\n#include \"add.h\"\nvoid show() { printf(\"%d\\n\", add()); }";
    let data = Testdata::new()
        .file("contest/a.cpp", main)
        .file("lib/add.h", "#pragma once\nint add() { return 7; }")
        .file("lib/show.h", show)
        .case("1", "", "7\n");
    for setting in [
        ("CXX", "g++ -I lib"),
        ("CXX", "g++ -Ilib"),
        ("CPATH", "lib"),
    ] {
        let mut command = in_this_workspace();
        command.args(["test", "--solution=contest/a.cpp", "--testdata=."]);
        Printed::by(command.envs([setting]).current_dir(data.0.path())).has_verdicts(&["AC"]);
    }
}

#[cfg(unix)]
pub mod mocks {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    use tempfile::TempDir;

    use crate::own_solution::{judge, judge_with};

    /// A compiler whose path has a space, and which then does as `script` says.
    pub fn mock(script: &str) -> (TempDir, String) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("mock g++");
        let version = r#"case "$*" in *--version*) echo mock; exit;; esac"#;
        fs::write(&path, format!("#!/bin/sh\n{version}\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        (folder, path.to_str().unwrap().into())
    }

    #[test]
    #[ignore = "needs g++"]
    fn an_old_compiler_shows_the_real_error() {
        let (_folder, old) = mock(
            r#"case "$1" in -std=gnu++1[47])
                echo "g++: error: unrecognized command line option '$1'" >&2; exit 1;; esac
            exec g++ "$@""#,
        );
        let source = b"int main() { auto it = [] {};\n first;\n second; }";
        let printed = judge(&[("a.cpp", source)], &[("CXX", &old)]);
        printed.has_verdicts(&["CE"]).says("a.cpp:2:");
        assert!(!printed.stdout.contains("unrecognized"), "{printed:#?}");
    }

    #[test]
    fn a_compiler_that_runs_away_is_tried_once() {
        let (_folder, flood) = mock(r#"echo once >>"$0.log"; yes & wait"#);
        let quoted = format!("\"{flood}\" -O0");
        let printed = judge(&[("a.c", b"")], &[("CC", &quoted), ("CXX", &flood)]);
        printed.has_verdicts(&["CE"]).says("was stopped");
        assert_eq!(fs::read_to_string(flood + ".log").unwrap(), "once\n");
    }

    #[test]
    fn a_compiler_without_sanitizers_is_named() {
        let (_folder, mingw) = mock("echo 'ld: cannot find -lasan' >&2; exit 1");
        judge_with(&["--sanitize"], &[("a.cpp", b"")], &[("CXX", &mingw)])
            .is_refusal("mock g++ has no sanitizers");
    }
}
