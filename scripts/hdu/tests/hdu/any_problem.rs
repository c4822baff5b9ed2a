//! `test` with no problem and no workspace, and the ways to compare.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::{Printed, Testdata, add_problem, hdu, write};

pub static PARROT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/hdu/parrot.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("鹦鹉 parrot");
    let program = program.with_extension(EXE_EXTENSION);
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2021", "-o"])
        .args([&program, &source]);
    Printed::by(&mut rustc).exits(0);
    program
});

fn command(data: &Testdata) -> Command {
    let mut command = hdu(data.0.path());
    command.args(["test", "--testdata", ".", "--solution"]);
    command.arg(&*PARROT);
    command
}

fn without_cargo(data: &Testdata, options: &[&str]) -> Printed {
    Printed::by(
        command(data)
            .args(options)
            .env("PATH", "")
            .env_remove("CARGO"),
    )
}

fn checked(data: &Testdata, options: &[&str]) -> Printed {
    without_cargo(
        data,
        &[options, &["--checker", PARROT.to_str().unwrap()]].concat(),
    )
}

#[test]
fn a_folder_of_cases_is_judged_as_archives_lay_it_out() {
    let utf16 = "\u{feff}胜\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let data = (Testdata::new().case("t10", "a\n", "b\n"))
        .case("t2", utf16.collect::<Vec<_>>(), "胜\n")
        .case("t3", "jury\n", "left by a program\n")
        .file("t3.ans", "jury\n")
        .file("UP.IN", "a\n")
        .file("UP.OUT", "a\n")
        .file("unanswered.in", "")
        .file("a.out", "a program")
        .file("._t2.in", "")
        .file(".#t2.in", "")
        .case("below/1", "a", "b");
    without_cargo(&data, &[])
        .has_verdicts(&["AC", "AC", "AC", "WA", "FAIL"])
        .says("WA   t10")
        .says("unanswered.out is missing");
    without_cargo(&Testdata::new(), &[]).is_refusal("has no <case>.in and <case>.out or .ans");
}

#[test]
fn a_warning_is_given_once() {
    let source = "fn main() { std::hint::black_box(&mut [0_u8; 2 << 20]); println!(); }";
    let data = (Testdata::new().case("1", "", "\n").case("2", "", "\n")).file("deep.rs", source);
    let arguments = [
        "test",
        "--testdata",
        ".",
        "--solution=deep.rs",
        "--judge=hdu",
    ];
    let printed = Printed::by(hdu(data.0.path()).args(arguments));
    printed.has_verdicts(&["AC", "AC"]);
    assert_eq!(
        printed.stdout.matches("warning: ").count(),
        1,
        "{printed:#?}"
    );
}

#[test]
fn each_comparison_forgives_more() {
    let data = (Testdata::new().case("1", "1 \n", "1\n"))
        .case("2", "0.3333333 \n", "0.333333333\n")
        .case("3", "0.33\n", "0.333333333\n")
        .case("4", "1\n\n", "1\n");
    let exact = without_cargo(&data, &["--judge=hdu"]);
    exact.has_verdicts(&["PE", "WA", "WA", "PE"]);
    assert_eq!(exact.stdout.matches("problem 1073").count(), 1);
    for (how, verdicts) in [
        ("tokens", ["AC", "WA", "WA", "AC"]),
        ("float", ["AC", "AC", "WA", "AC"]),
        ("float:0.01", ["AC"; 4]),
    ] {
        without_cargo(&data, &["--compare", how]).has_verdicts(&verdicts);
    }
    without_cargo(&data, &["--compare", "float:-1"]).is_refusal("expected an EPS");
}

#[test]
fn a_manifest_sets_the_comparison_and_the_option_overrides_it() {
    let data = Testdata::new();
    let (root, source) = (data.0.path(), r#"fn main() { print!("0.5000001") }"#);
    add_problem(
        root,
        "half",
        "id = 1\ntitle = 'Half'\ncompare = 'float'",
        source,
    );
    for case in ["testdata/half/sample", "testdata/half/beyond/more"] {
        write(&root.join(case).with_extension("in"), "");
        write(&root.join(case).with_extension("out"), "0.5\n");
    }
    let with =
        |arguments: &[&str]| Printed::by(hdu(root).env_remove("CARGO_TARGET_DIR").args(arguments));
    with(&["test"]).has_verdicts(&["AC"]);
    with(&["test", "--compare", "exact"]).has_verdicts(&["WA"]);
    with(&["verify"])
        .exits(0)
        .says("passes 1 file")
        .says("1 input answered");
}

#[test]
fn a_checker_gets_clean_files_and_its_exit_code_is_the_verdict() {
    let mut data = Testdata::new().case("9", "crash", "0");
    for code in ["0", "1", "2", "4", "7", "8"] {
        data = data.case(code, "a\r\n", format!("\u{feff}{code}\r\n"));
    }
    checked(&data, &[])
        .has_verdicts(&["AC", "WA", "PE", "PE", "WA", "PE", "RE"])
        .says(r#"checker: saw "a\n" "a\n" "1\n""#);
}

#[test]
fn a_checker_that_fails_is_named_and_the_solution_is_not_blamed() {
    for (answer, time, cause) in [
        ("3", "1000", "saw"),
        ("abort", "1000", "saw"),
        ("raise", "1000", "it crashed"),
        ("hang", "200", "it did not finish in 2000 ms"),
    ] {
        let data = Testdata::new().case("case", "", answer);
        let printed = checked(&data, &["--time-limit-ms", time]);
        printed.complains(&format!(
            "on `case`: the checker {} failed",
            PARROT.display()
        ));
        printed.is_refusal(cause);
        assert_eq!(printed.stdout.lines().count(), 1, "{printed:#?}");
    }
    let data = Testdata::new().case("1", "", "").file("bad.rs", "nonsense");
    for checker in ["bad.rs", "absent.cpp"] {
        Printed::by(command(&data).args(["--checker", checker]))
            .is_refusal(&format!("the checker {checker} failed"));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_checker_is_compiled_as_written_with_the_header_beside_it() {
    let header = "#ifdef ONLINE_JUDGE\n#error not a solution\n#endif\nconst int WRONG = 1;\n";
    let data = (Testdata::new().case("1", "", ""))
        .file("my checker/testlib.h", header)
        .file(
            "my checker/check.cpp",
            "#include \"testlib.h\"\nint main() { return WRONG; }",
        );
    Printed::by(command(&data).args(["--checker", "my checker/check.cpp"]))
        .has_verdicts(&["WA"])
        .says("the checker gives no reason");
}
