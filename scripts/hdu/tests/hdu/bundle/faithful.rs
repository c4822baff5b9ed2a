//! The C answers as the native program does on input that its proof never saw, or it is refused.

use std::fs;

use super::Student;
use crate::support::{Printed, Testdata, hdu, write};

/// A program whose input is the number `n`.
fn reading(body: &str) -> String {
    format!(
        "#![allow(unused)]\nuse std::hint::black_box;\nfn main() {{
        let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        {body} }}"
    )
}

impl Student {
    fn add_to_manifest(&self, line: &str) {
        let path = self.0.join("problems/mine/Cargo.toml");
        let manifest = fs::read_to_string(&path).unwrap();
        write(&path, manifest.replace("id =", &format!("{line}\nid =")));
    }

    /// Within HDU's memory and stack, as each of these compilers builds it.
    #[track_caller]
    fn answers(&self, input: &str, output: &str, compilers: &[&str]) {
        self.bundle(&[]).exits(0);
        let data = Testdata::new().case("hidden", input, output);
        for compiler in compilers {
            let mut command = hdu(&self.0);
            command.args(["test", "--judge=hdu", "--time-limit-ms=20000"]);
            command.args(["--solution=out/mine.c", "--testdata"]);
            let printed = Printed::by(command.arg(data.0.path()).env("CC", compiler));
            assert!(!printed.has_verdicts(&["AC"]).stdout.contains("stack"));
        }
    }
}

const BOTH_WIDTHS: [&str; 2] = ["gcc -O0", "gcc -m32 -D_FORTIFY_SOURCE=3"];

#[test]
#[ignore = "needs rust-src and gcc -m32"]
fn usize_stays_wide_unless_the_largest_input_was_compared() {
    // Only with 32 bits would this table leave room to spare.
    let body = r#"let mut sums = vec![0_usize; 3_600_001];
        for i in 1..sums.len() { sums[i] = sums[i - 1] + i }
        print!("{}", sums[n]);"#;
    let student = Student::new("wide", &reading(body), &[("3", "6")]);
    student.add_to_manifest("usize-bits = 32");
    student.answers("100000", "5000050000", &BOTH_WIDTHS);
}

#[test]
#[ignore = "needs rust-src and gcc -m32"]
fn a_vector_costs_only_what_it_has_touched() {
    let body = r#"let (mut sums, mut wide) = (vec![0_u64], vec![0_u128]);
        for i in 1..=n { sums.push(sums[i - 1] + i as u64); wide.extend((i % 8 == 0).then_some(1)) }
        let sparse = black_box(vec![0_u8; 20 * n]);
        print!("{} {}", sums[n] + u64::from(sparse[n]), wide.iter().sum::<u128>());"#;
    let student = Student::new("push", &reading(body), &[("8", "36 1")]);
    student.answers("2100000", "2205001050000 262500", &BOTH_WIDTHS);
}

#[test]
#[ignore = "needs rust-src and gcc -m32"]
fn a_memo_goes_100_000_deep_and_a_frame_may_be_large() {
    // Taking 1 or 3, a heap's value is its parity.
    let body = r#"use std::collections::{HashMap, HashSet};
        fn value(n: usize, known: &mut HashMap<usize, usize>) -> usize {
            if let Some(&it) = known.get(&n) { return it }
            let next: HashSet<_> = [1, 3].iter().filter(|&&it| it <= n).map(|it| value(n - it, known)).collect();
            let mex = (0..).find(|it| !next.contains(it)).unwrap();
            known.insert(n, mex);
            mex
        }
        #[repr(align(64))] struct Large([u8; 2 << 20]);
        fn large(n: usize) -> usize {
            let own = black_box(&mut Large([1; 2 << 20])).0[n];
            if n > 0 { black_box(large(n - 1)) + usize::from(own) } else { 0 }
        }
        print!("{} {}", value(n, &mut HashMap::new()), large(n % 2));"#;
    let student = Student::new("memo", &reading(body), &[("2", "0 0")]);
    student.answers("100001", "1 1", &BOTH_WIDTHS);
}

#[test]
#[ignore = "needs rust-src and gcc"]
fn a_product_is_rounded_before_a_sum_with_no_pragma() {
    let body = r#"print!("{}", 1.0 / n as f64 * black_box(n) as f64 - 1.0 == 0.0);"#;
    let student = Student::new("fused", &reading(body), &[("1", "true")]);
    student.add_to_manifest("judge = 'luogu'");
    student.bundle(&["--lang=c"]).says("as C or C++ to Luogu");
    let text = fs::read_to_string(student.0.join("out/mine.c")).unwrap();
    assert!(!text.contains("#pragma"));
    let mut gcc = std::process::Command::new("g++");
    gcc.args(["-O2", "-march=native", "-xc++", "out/mine.c", "-o", "mine"]);
    Printed::by(gcc.current_dir(&student.0)).exits(0);
    assert_eq!(student.run_built("10").stdout, "true");
}

#[test]
#[ignore = "needs rust-src and gcc"]
fn a_question_about_the_system_is_refused_by_its_line() {
    for (code, complaint) in [
        ("let _ = cfg!(unix);", "main.rs:5: `cfg(unix)`"),
        (
            r#"#[cfg(not(target_family = "wasm"))] let n = 0;"#,
            "main.rs:5: `cfg(target_family",
        ),
        (
            "macro_rules! on { ($it:meta) => { cfg!($it) } } on!(unix);",
            "main.rs:5: `cfg(unix)`",
        ),
        (
            "std::env::consts::OS;",
            "main.rs:5: this uses std::env::consts",
        ),
    ] {
        Student::new("system", &reading(code), &[("1", "")]).is_refused(&[], complaint);
    }
    let alike = r#"let unix = cfg!(target_endian = "big") || cfg!(all(unix, hdu_submission));"#;
    (Student::new("system", &reading(alike), &[("1", "")]).bundle(&[])).exits(0);
}

#[test]
fn the_judge_chooses_the_language_the_size_and_the_edition() {
    let long = format!("fn main() {{}} // {}", "long ".repeat(14_000));
    let student = Student::new("for judges", &long, &[("", "")]);
    student
        .bundle(&["--judge=cses"])
        .says("mine.rs: 70")
        .says("as Rust to CSES");
    (student.bundle(&["--judge=codeforces"]).exits(1)).complains("Codeforces takes at most 65535");

    let source = "static mut ALL: Vec<u8> = Vec::new(); fn main() { unsafe { ALL.push(1) } }";
    let student = Student::new("for judges", source, &[("", "")]);
    student.bundle(&["--judge=kattis"]).exits(0);
    student.add_to_manifest("judge = 'luogu'");
    (student.bundle(&[]).exits(1)).complains("edition 2024, which Luogu uses");

    // From edition 2024 on, this gives the numbers and not references to them.
    let source = "fn main() { let _ = Box::<[u8]>::from([1]).into_iter().count(); }";
    let student = Student::new("for judges", source, &[("", "")]);
    (student.bundle(&["--judge=luogu"]).exits(1)).complains("may act otherwise");
}
