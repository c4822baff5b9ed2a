//! The `std` that the C is built with: memory, threads, and how a program ends.

use std::fs;

use super::Student;

#[test]
#[ignore = "needs the wasm target and gcc"]
fn the_allocator_in_c_keeps_blocks_apart_and_wastes_little() {
    let source = include_str!("../ordinary/allocations.rs");
    let student = Student::new("allocations", source, &[("", "intact\n")]);
    student.bundle(&[]).says("passed its 1 case");
    student.allow_narrow();
    student.bundle(&[]).says(" max)");
    let text = fs::read_to_string(student.0.join("out/mine.c")).unwrap();
    assert!(!text.contains("malloc"));
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn an_abort_in_c_flushes_first_and_only_short_input_is_forgiven() {
    let source = include_str!("../ordinary/endings.rs");
    let cases = [("global\n1 2\r\n\x1A", "1\n2\nown\n")];
    let student = Student::new("endings", source, &cases);
    let run = student.in_c();
    // The output is the native program's, which exits with 101 on short input too.
    for (input, code, output) in [
        ("global\n", 0, "own\n"),
        ("line source\n1\n2\n", 0, "1\n2\nown\n"),
        ("once source\n1\n2\n", 0, "1\n2\nown\n"),
        ("writers\n", 0, "12\n345-667own\n"),
        ("global\n1 x", 1, "1\nown\n"),
        ("once source\n1 x", 1, "1\nown\n"),
        ("string source\n1\n2 3\n", 1, "own\n"),
        ("bug after lines\n1\n", 1, "own\n"),
        ("bug after read_line\n1\n", 1, "own\n"),
        ("bug after tokens\n1\n", 1, "own\n"),
        ("memory\n", 3, "own\n"),
        ("exit\n", 7, "printed"),
        ("code\n", 9, "own\n"),
        ("error\n", 1, "own\n"),
    ] {
        let printed = run(input);
        assert_eq!(
            (printed.code, &*printed.stdout),
            (Some(code), output),
            "{input}"
        );
    }
    // Wherever the chunks of 64 KiB end, end marks are dropped only at the end.
    for length in 65_526..65_532 {
        let text = format!("count\n{}\0\x1A\n", "x".repeat(length));
        assert_eq!(run(&text).stdout, format!("{length} 1\nown\n"));
        assert_eq!(
            run(&(text + "x")).stdout,
            format!("{} 1\nown\n", length + 4)
        );
    }
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn the_judge_in_c_flushes_every_writer_and_forgives_only_short_input() {
    let source = r#"use std::io::{BufWriter, Write, stdout};
    fn main() { common::judge::counted_cases(|source, out| {
        let mut own = BufWriter::new(stdout());
        own.write_all(b">").unwrap();
        proconio::input! { from &mut *source, a: usize, b: usize }
        source.is_empty();
        out.line(["even", "odd"][a + b]);
    }) }"#;
    let cases = [("2 0 1 0", ">>odd\n"), ("2 0 1\r\n\x1A", ">odd\n")];
    let student = Student::new("judge", source, &cases);
    assert_eq!(student.in_c()("2\n0 0\n1 1\n").exits(1).stdout, ">>even\n");
}

#[test]
#[ignore = "needs the wasm target and gcc"]
fn a_thread_in_c_runs_in_place_or_aborts() {
    let source = include_str!("../ordinary/threads.rs");
    let cases = [("joined", "4\n5\n6 7\n"), ("queue", "8\n")];
    let student = Student::new("threads", source, &cases);
    let run = student.in_c();
    for input in ["channel", "local", "barrier", "detached"] {
        assert_eq!(run(input).exits(1).stdout, "");
    }
}
