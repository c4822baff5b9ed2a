//! `--solution`: a user's file in each language, as it would be written for HDU.

use std::fs;

use tempfile::TempDir;

use crate::support::{FAKES, Printed, Testdata, hdu, write};

/// Judges the first of `files` on adding two numbers that need 64 bits.
pub fn judge(files: &[(&str, &[u8])], environment: &[(&str, &str)]) -> Printed {
    judge_with(&[], files, environment)
}

/// Checks too that the files stay as they were, and that no other is left anywhere.
pub fn judge_with(
    options: &[&str],
    files: &[(&str, &[u8])],
    environment: &[(&str, &str)],
) -> Printed {
    let data = Testdata::new().case("deaf/sum", "5000000000 7\n", "5000000007\n");
    let root = TempDir::new().unwrap();
    let folder = root.path().join("我的 code");
    for (name, source) in files {
        write(&folder.join(name), source);
    }
    let mut command = data.command(&["deaf"]);
    command.arg("--solution").arg(folder.join(files[0].0));
    let temporary = root.path().join("临时 files");
    fs::create_dir(&temporary).unwrap();
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|it| (it, &temporary)));
    let printed = Printed::by(command.args(options).envs(environment.iter().copied()));
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
    assert_eq!(folder.read_dir().unwrap().count(), files.len());
    for (name, source) in files {
        assert_eq!(fs::read(folder.join(name)).unwrap(), *source);
    }
    printed
}

#[track_caller]
pub fn passes(name: &str, source: impl AsRef<[u8]>) {
    judge(&[(name, source.as_ref())], &[]).has_verdicts(&["AC"]);
}

const OLD_C: &[u8] = b"#include <stdio.h>\r\n#include <math.h>\r\n#include <conio.h>\r\n\
    int y1; char word[3] = \"\xd5\\\", line[99];\r\n\
    void main() { __int64 a = 0i64; unsigned _int64 b; // \xd5\\\r\n\
    gets(line); sscanf(line, \"%I64d%20I64u\", &a, &b);\r\n\
    #ifdef ONLINE_JUDGE\r\n\
    printf(\"%1I64d\\n\", a + b + y1 + strlen(word) - 2); return;\r\n\
    #endif\r\n}\x1a";

#[test]
#[ignore = "needs gcc and g++"]
fn old_windows_code_works_as_c_and_as_cpp() {
    passes("甲.c", OLD_C);
    passes("甲.CPP", OLD_C);
    passes(
        "cpp.c",
        "#include <cstdio>\nint main() { std::puts(\"5000000007\"); }",
    );
}

#[test]
#[ignore = "needs g++"]
fn names_that_newer_libraries_took_are_free() {
    passes(
        "a.cpp",
        r#"#include <iostream>
        #include <vector>
        using namespace std;
        struct Edge { int next; } edge; int next[9], rank, data, size;
        main() { __int64 a, b; cin >> a >> b; vector<int> none;
            for (auto it : none) a += it;
            cout << a + __int64(b) + next[0] + edge.next + rank + data + size + none.size() << endl; }"#,
    );
}

#[test]
#[ignore = "needs g++"]
fn new_code_may_fall_off_a_function_and_be_utf16() {
    let source = r#"#include <utility>
        std::pair<long long, long long> both;
        int fill() { scanf_s("%I64d%I64d", &both.first, &both.second); }
        int main() { fill();
        #if __GNUC__ >= 7 || __clang__
            auto [a, b] = both;
        #else
            auto a = both.first, b = both.second;
        #endif
            printf("%I64d\n", a + b); }"#;
    let units = [0xFEFF].into_iter().chain(source.encode_utf16());
    passes("a.cc", units.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs g++"]
fn local_headers_are_translated_too() {
    let main = b"\xef\xbb\xbf// CR\r#include \"sum.h\"\r#include \"sum.h\"\rint main() { sum(); }";
    let header = br#"#pragma once
        void sum() { __int64 a, b; scanf("%I64d%I64d", &a, &b); printf("%I64d\n", a + b); }"#;
    judge(&[("a.cpp", main), ("sum.h", header)], &[]).has_verdicts(&["AC"]);
}

#[test]
#[ignore = "needs g++"]
fn headers_are_found_as_windows_finds_them() {
    let main = b"#include <Stdio.h>\n#include \"String.h\"\n#include <sys\\types.h>\n\
        #include \".\\\xcd\xb7.H\"\nint main() { puts(SUM); }";
    let header = b"#define SUM \"5000000007\"";
    judge(&[("a.cpp", main), ("头.h", header)], &[]).has_verdicts(&["AC"]);
    let printed = judge(&[("a.cpp", b"#include <Stdio.h>\n#include <absent>")], &[]);
    printed.has_verdicts(&["CE"]).says("a.cpp:2:");
}

#[test]
#[ignore = "needs gcc and g++"]
fn windows_functions_work_and_may_be_the_programs_own() {
    let source = r#"#include <stdlib.h>
        #include <string.h>
        #define IS(text, expected) if (strcmp(text, expected)) return 1
        int main() { char a[40];
            IS(itoa(-12, a, 10), "-12"); IS(_itoa(-1, a, 16), "ffffffff");
            IS(strupr(_ltoa(171, a, 16)), "AB"); IS(_strlwr(a), "ab");
            if (strnicmp("Abc", "aBd", 2) || __max(1, 2) != 2) return 1;
            puts(strrev(_i64toa(7000000005LL, a, 10))); return 0; }"#;
    passes("a.c", source);
    passes("a.cpp", source);
    #[cfg(unix)]
    passes(
        "own.cpp",
        r#"int strrev(int it) { return it; }
        int main() { char a[9], b[20]; itoa(strrev(7), a, 10);
            strcpy_s(b, "500000000"); strcat_s(b, a); puts(b); }"#,
    );
    #[cfg(unix)]
    passes(
        "sizes.c",
        r#"int main() { char text[20], blank; int last;
            scanf_s("%9s%*c%c%d", text, 20, &blank, 1, &last); printf("%s%d\n", text, last); }"#,
    );
}

#[test]
#[ignore = "needs g++"]
fn a_wait_for_a_key_is_skipped_with_a_warning() {
    let source = br#"#include <cstdlib>
        #include <conio.h>
        int main() { puts("5000000007");
            std::system("PAUSE");
            getch();
        #ifndef ONLINE_JUDGE
            system("pause");
        #endif
        }"#;
    let printed = judge(&[("a.cpp", source)], &[]);
    (printed.has_verdicts(&["AC"]))
        .complains("a.cpp:4: system(\"pause\") is skipped")
        .complains("a.cpp:5: getch() is skipped");
    assert!(!printed.stderr.contains("a.cpp:7"), "{printed:#?}");
}

#[test]
#[ignore = "needs g++"]
fn headers_that_include_each_other_are_a_compile_error() {
    let twice = b"#include \"a.h\"\n#include \"a.h\"\n";
    judge(&[("a.cpp", twice), ("a.h", twice)], &[])
        .has_verdicts(&["CE"])
        .says("a.h:")
        .says("include each other");
}

#[test]
#[ignore = "needs python3"]
fn python_and_chinese_agree_under_any_code_page() {
    let gbk = b"print(5000000007)\n\n# \xcf\xc8\n";
    let printed = judge(&[("a.py", gbk)], &[]);
    printed.has_verdicts(&["CE"]).says("a.py as UTF-8");
    passes("a.py", [b"# coding: gbk\n", &gbk[..]].concat());
    let source = "raise ValueError('先手')".as_bytes();
    let printed = judge(&[("a.py", source)], &[("PYTHONUTF8", "0")]);
    printed.has_verdicts(&["RE"]).says("ValueError: 先手");
}

#[test]
#[ignore = "needs g++"]
fn a_compile_error_names_the_users_file_and_line() {
    judge(&[("错.cpp", b"int main() {\n\n  nonsense;\n}")], &[])
        .has_verdicts(&["CE"])
        .says("错.cpp:3:")
        .says("nonsense");
}

#[test]
#[ignore = "needs python3"]
fn python_runs_or_is_a_compile_error() {
    passes("甲.py", "print(sum(map(int, input().split())))");
    let printed = judge(&[("a.py", b"\nprint(")], &[]);
    printed.has_verdicts(&["CE"]).says("line 2");
}

#[test]
fn rust_runs_or_is_a_compile_error() {
    passes("甲 1.rs", "fn main() { println!(\"5000000007\") }");
    let printed = judge(&[("a.rs", b"fn main() { nonsense }")], &[]);
    printed.has_verdicts(&["CE"]).says("a.rs:1:");
}

#[test]
fn an_executable_is_found_in_the_current_folder() {
    let data = Testdata::new().case("deaf/case", "", "ok\n");
    data.judge(&["deaf"]).has_verdicts(&["AC"]);
    let mut command = data.command(&["deaf"]);
    command.current_dir(FAKES.join("target/release"));
    let name = format!("deaf{}", std::env::consts::EXE_SUFFIX);
    Printed::by(command.args(["--solution", &name])).has_verdicts(&["AC"]);
}

#[test]
fn what_cannot_be_tried_is_not_a_verdict() {
    Printed::by(hdu(&FAKES).args(["test", "deaf", "--solution=no.c"]))
        .is_refusal("cannot read no.c");
    judge(&[("a.pas", b"")], &[]).is_refusal("neither an executable");
    let rustc = std::path::Path::new(env!("CARGO")).with_file_name("rustc");
    let bare = [
        ("PATH", ""),
        ("CXX", ""),
        ("PYTHON", ""),
        ("JAVAC", ""),
        ("RUSTC", rustc.to_str().unwrap()),
    ];
    judge(&[("a.cpp", b"")], &bare).is_refusal("no C++ compiler");
    judge(&[("a.py", b"")], &bare).is_refusal("no Python");
    judge(&[("a.java", b"")], &bare).is_refusal("no JDK");
}
