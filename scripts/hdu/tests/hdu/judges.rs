//! What differs from one judge to the next, and what a user's file gets on each.

use crate::own_solution::{judge, judge_with};
use crate::support::{Printed, Testdata, in_this_workspace};

/// Judges `source` with no problem named. The input is 3, and the answer 7.
fn loose(name: &str, source: &str, options: &[&str]) -> Printed {
    let data = Testdata::new().file(name, source).case("1", "3\n", "7\n");
    let mut command = in_this_workspace();
    command.args(["test", "--testdata=.", "--solution", name]);
    Printed::by(command.args(options).current_dir(data.0.path()))
}

#[test]
fn with_no_judge_the_limits_are_generous_and_white_space_names_the_way_out() {
    let hog = r#"fn main() { std::hint::black_box(vec![1_u8; 40 << 20]); println!("7") }"#;
    loose("a.rs", hog, &[]).has_verdicts(&["AC"]);
    loose("a.rs", hog, &["--judge=hdu"]).has_verdicts(&["MLE"]);
    let spaced = r#"fn main() { println!(" 7") }"#;
    let printed = loose("a.rs", spaced, &[]);
    (printed.has_verdicts(&["PE"]).says("--judge")).says("--compare tokens");
    loose("a.rs", spaced, &["--judge=AtCoder"]).has_verdicts(&["AC"]);
    loose("a.rs", spaced, &["--judge=luogu"]).has_verdicts(&["PE"]);
    loose("a.rs", spaced, &["--judge=atcodr"]).is_refusal("atcoder, cses");
}

#[test]
fn run_needs_no_problem() {
    let hog = r#"fn main() { std::hint::black_box(vec![1_u8; 40 << 20]); println!("7") }"#;
    let data = Testdata::new().file("a.rs", hog);
    let run = |judge| {
        let mut command = in_this_workspace();
        command.args(["run", "--solution=a.rs", "--judge", judge]);
        Printed::by(command.current_dir(data.0.path()))
    };
    run("cses").says("7\n").complains("Not checked").exits(0);
    run("hdu").complains("MLE").exits(1);
}

#[test]
#[ignore = "needs g++ 10"]
fn each_judge_has_its_own_cpp() {
    let new = "#include <set>\n#include <cstdio>\nint main() { printf(\"%d\\n\", 7 * std::set<int>{1}.contains(1)); }";
    let windows = "#include <cstdio>\nint main() { __int64 a = 7; printf(\"%I64d\\n\", a); }";
    let old = "#include <cstdio>\nvoid main() { puts(\"7\"); }";
    let eleven = "#include <cstdio>\nint main() { auto a = 7; printf(\"%d\\n\", a); }";
    for (source, passes, fails) in [
        (new, "cses", "hdu"),
        (windows, "codeforces", "atcoder"),
        (old, "poj", "codeforces"),
        (eleven, "hdu", "poj"),
    ] {
        loose("a.cpp", source, &["--judge", passes]).has_verdicts(&["AC"]);
        loose("a.cpp", source, &["--judge", fails]).has_verdicts(&["CE"]);
    }
    loose("a.cpp", new, &[]).has_verdicts(&["AC"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn long_is_as_wide_as_on_the_judge() {
    let sum = br#"#include <stdio.h>
        int main() { long a, b; scanf("%ld%ld", &a, &b); printf("%ld\n", a + b); return 0; }"#;
    for name in ["a.c", "a.cpp"] {
        judge(&[(name, sum)], &[]).has_verdicts(&["WA"]);
        judge_with(&["--judge=cses"], &[(name, sum)], &[]).has_verdicts(&["AC"]);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_narrow_long_raises_no_false_alarm() {
    let source = r#"#include <bits/stdc++.h>
        using namespace std;
        #define CHECK(it) if (!(it)) return puts(#it)
        #define READ "%ld"
        typedef long long ll;
        int kind(int) { return 1; } int kind(long) { return 1; } long global = 1L << 30;
        int kind(long long) { return 2; }
        template <class T> struct Wider;
        template <> struct Wider<int> { typedef ll type; };
        template <> struct Wider<long> { typedef ll type; };
        void show(char *to, int it) { sprintf(to, "%d", it); }
        void show(char *to, long it) {
            sprintf(to, "%ld", it);
        }
        void show(char *to, long long it) { sprintf(to, "%lld", it); }
        int main() {
            long n = -1, *at = &n; unsigned long int u = ULONG_MAX; long double half = 1e-1L * 5.0L;
            size_t size = -1; char text[30]; vector<long> all(2, LONG_MAX);
            scanf(READ, at); sscanf("4", "%lu", &size);
            static_assert(sizeof(long) == 4 && sizeof(long long) == 8, "");
            CHECK(u + 1 == 0 && all[1] == 2147483647 && size == 4 && fabsl(half - .5) < 1e-9);
            CHECK(max(n, 0L) == 3 && labs(-n) == 3 && __builtin_clzl(1UL) == 31);
            CHECK(kind(n) == 1 && kind(5000000000L) == 2 && sizeof(Wider<long>::type) == 8);
            show(text, int64_t(5000000000LL)); CHECK(string(text) == "5000000000");
            sprintf(text, "%" PRId64 " %lu", INT64_MAX, all.size()); CHECK(strlen(text) == 21);
            CHECK(max(int64_t(1), 0LL) == 1);
            printf("%ld\n", n + long(size));
        }"#;
    loose("a.cpp", source, &["--judge=hdu"]).has_verdicts(&["AC"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_needs_main_where_the_judge_does_and_is_one_file() {
    let source = "package a; class Sum { public static void main(String[] none) { System.out.println(7); } }";
    loose("a.java", source, &["--judge=codeforces"]).has_verdicts(&["AC"]);
    (loose("a.java", source, &["--judge=hdu"]).has_verdicts(&["CE"])).says("`a.Sum`");
    for main in [
        "import util.Plus; class Main {}",
        "class Main { Plus plus; }",
    ] {
        judge(
            &[
                ("Main.java", main.as_bytes()),
                ("Plus.java", b"class Plus {}"),
            ],
            &[],
        )
        .has_verdicts(&["CE"])
        .says("a submission is one file");
    }
}

#[test]
fn a_forgotten_file_is_neither_read_nor_overwritten_and_stderr_is_shown() {
    let source = r#"fn main() {
        eprintln!("my trace");
        print!("{}", std::fs::read_to_string("1.out").unwrap_or_default());
        std::fs::write("1.in", "").unwrap();
    }"#;
    (loose("a.rs", source, &[]).has_verdicts(&["WA"])).says("stderr: my trace");
}
