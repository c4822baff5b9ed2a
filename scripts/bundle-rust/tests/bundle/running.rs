//! What bundled programs do with a judge's input.

use crate::support::{Program, bundled};

fn assert_forgiving(main: &str) -> Program {
    let program = Program::compile(&bundled(&[("main.rs", main)]).unwrap());
    for input in [
        "6 2\n9 3\n",
        "6 2\r\n\r\n9 3\r\n\x1A",
        "6 2 9 3\x1A",
        "6 2 9 3 7",
    ] {
        assert_eq!(program.run(input), (0, "3\n3\n".into()), "{input:?}");
    }
    assert_eq!(program.run(""), (0, String::new()));
    assert_eq!(program.run("6 2 1 0"), (101, "3\n".into()));
    assert_eq!(
        program.run(&"000123456 1000\n".repeat(20_000)),
        (0, "123\n".repeat(20_000))
    );
    program
}

#[test]
fn an_ordinary_program_keeps_its_answers() {
    assert_forgiving(
        "use itertools::{iproduct, Itertools};
        use proconio::{fastout, input, marker::*};
        use std::io::{stdout, BufWriter, Write};
        #[fastout]
        fn main() {
            let mut out = BufWriter::new(stdout().lock());
            loop {
                input! { a: [u64; 1], b: Chars }
                let b: u64 = b.iter().join(\"\").parse().unwrap();
                for (a, b, _) in iproduct!(a, [b], 0..1).permutations(1).flatten() {
                    writeln!(out, \"{}\", a / b).unwrap();
                }
            }
        }",
    );
}

#[test]
fn a_program_on_judge_keeps_its_answers() {
    let program = assert_forgiving(
        "use common::judge::{self, Number};
        fn main() {
            judge::cases_until_zeros(2, |source, out| {
                proconio::input! { from source, a: Number, b: u64 }
                out.numbers([a / b]);
            });
        }",
    );
    assert_eq!(program.run("0 2 0 0 6 2"), (0, "0\n".into()));
    assert_eq!(program.run("6 2 x 1"), (2, "3\n".into()));
}

#[test]
fn signed_numbers_grids_and_case_numbers_work() {
    let source = r##"use common::judge::{self, Grid, List, Signed};
    fn main() { judge::single_case(|source, out| {
        proconio::input! { from source, grid: with Grid(2, 3, ".#"), numbers: List<Signed> }
        for (row, number) in grid.iter().zip(numbers) {
            out.case("Row ", ": ").signed(number).line(std::str::from_utf8(row).unwrap());
        }
    }) }"##;
    let answer = "Row 1: -9223372036854775808..#\nRow 2: 7#..\n";
    let program = Program::compile(&bundled(&[("main.rs", source)]).unwrap());
    let input = "..#\r\n#..\r\n2 -9223372036854775808 7";
    assert_eq!(program.run(input), (0, answer.into()));
    assert_eq!(program.run("..#"), (0, String::new()));
    assert_eq!(program.run("..# #x. 0"), (2, String::new()));
}

#[test]
fn only_input_that_ends_early_exits_0_and_every_buffer_is_flushed() {
    let source = r#"use proconio::{input, source::once::OnceSource};
    use std::{io::{stdout, BufWriter, Write}, panic, thread};
    fn unbuffered() { println!("first"); }
    #[proconio::fastout]
    fn echo() { println!("second"); unbuffered(); loop { input! { n: u8 } print!("{n}"); } }
    #[proconio::fastout]
    fn main() {
        let mode = std::io::stdin().lines().next().unwrap().unwrap();
        match mode.as_str() {
            "fast" => { print!("."); echo() }
            "string" => { input! { from OnceSource::from("1"), _: u8, _: u8 } }
            "caught" => { let _kept = panic::catch_unwind(echo); panic!("a bug") }
            "judge" => {
                let mut own = BufWriter::new(stdout());
                common::judge::counted_cases(|source, _| {
                    input! { from source, n: u8 }
                    write!(own, "{n}").unwrap();
                });
            }
            _ => thread::spawn(|| { input! { _: [u8; 9] } }).join().unwrap(),
        }
    }"#;
    let program = Program::compile(&bundled(&[("main.rs", source)]).unwrap());
    assert_eq!(program.run("fast\n1 2"), (0, "first\nsecond\n12.".into()));
    assert_eq!(program.run("fast\n1 x"), (101, "first\nsecond\n1.".into()));
    assert_eq!(program.run("judge\n3 4 5"), (0, "45".into()));
    assert_eq!(program.run("thread\n1"), (0, String::new()));
    assert_eq!(program.run("string\n").0, 101);
    assert_eq!(program.run("caught\n").0, 101);
}
